"""What a person does on the account pages, through Django's test client."""

import re

from django.db import connection

PASSWORD = "walnut ferry lantern"
NEW_PASSWORD = "copper meadow violin"


def post_login(client, username="alex", password=PASSWORD, address="192.0.2.1", **fields):
    data = {"username": username, "password": password, **fields}
    return client.post("/accounts/login/", data, REMOTE_ADDR=address)


def new_password(password=NEW_PASSWORD, again=None):
    return {"new_password1": password, "new_password2": again or password}


def accept(client, url, username="dana", **passwords):
    return client.post(url, {"username": username, **new_password(**passwords)})


def is_signed_in(client):
    return client.get("/accounts/").status_code == 200


def link_in(mail):
    return re.search(r"http\S+", mail.body).group()


def whole_database():
    with connection.cursor() as cursor:
        rows = []
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            rows += cursor.fetchall()
    return repr(rows)
