"""The console at /console/: a site of the Django admin that any active member may use.

An app adds to it from its ``admin`` module, so no lower app has to import a higher one::

    from access.console.site import console

    console.add_page("people/", PeopleView.as_view(), name="people")    # "console:people"
    console.add_navigation("People", "people", order=40, shown=lambda viewer: viewer.is_caregiver)
    console.add_section("home", lost_things, order=20)    # viewer -> Section or None
    console.add_section("item", searches, order=20)       # viewer, item -> Section or None
    console.add_section("settings", spending, order=10)   # as "home"; so is "export"
    console.register(Item, ItemAdmin)                     # a ListAdmin: "console:items"

Pages are built on ``views.Page`` and ``views.FormPage``, lists on ``lists.ListAdmin``, and
templates on ``console/base.html``. Every request runs inside the viewer's scope and the household's
time zone, rendering included. ``NotFound`` becomes the one 404, and ``Forbidden`` a 403.

Messages travel in a cookie, so they are fixed sentences: never an item's name or place.

``site.PlainSite`` is the same shell without households, for another site to subclass; its pages
set ``site`` to that instance.
"""
