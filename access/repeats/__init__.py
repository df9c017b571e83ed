"""A form that is sent twice does its work once, and both senders get the first one's answer.

Django masks the CSRF token afresh for each page, so the token already tells one showing of a form
from the next. A view or a template therefore has nothing to add.
"""
