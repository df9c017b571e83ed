from access.console.people import routes
from access.console.site import console

routes.add_to(console)
