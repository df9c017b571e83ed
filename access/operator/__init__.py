"""/admin/, the site of the server's operator: households, logins and OAuth clients.

It runs with no viewer, so a query for anything that a household has recorded would raise.
"""
