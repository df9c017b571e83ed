from access.operator.site import operator_site


def every_path(member, client):
    """Each of the site's URLs, about this member, their household and login, and this client."""
    routes = []
    for entry in operator_site.get_urls():
        routes += [str(one.pattern) for one in getattr(entry, "url_patterns", [entry])]
    routes.remove("login/")
    ids = {"households": member.household_id, "logins": member.user_id, "clients": client.pk}
    for route in routes:
        about = str(ids.get(route.partition("/")[0]))
        yield "/admin/" + route.replace("<object_id>", about).replace("<member_id>", member.pk)
