from access.console.people import urls
from access.console.site import console

urls.add_to(console)
