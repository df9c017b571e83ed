import re

from access.operator.site import operator_site


def every_path(member, client):
    """Each of the site's URLs, about this member, their household and login, and this client."""
    routes = []
    for entry in operator_site.get_urls():
        routes += [str(one.pattern) for one in getattr(entry, "url_patterns", [entry])]
    routes.remove("login/")
    ids = {"<household_id>": member.household_id, "<member_id>": member.pk}
    for route in routes:
        ids["<int:pk>"] = str(member.user_id if route.startswith("logins/") else client.pk)
        yield "/admin/" + re.sub("<.*?>", lambda argument: ids[argument[0]], route)
