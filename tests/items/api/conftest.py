import pytest
from django.test import Client
from drf_spectacular.generators import SchemaGenerator
from jsonschema import Draft202012Validator

from access.tokens import issue_token


def as_json_schema(node):
    """OpenAPI 3.0's "nullable", said as JSON Schema says it; and no undeclared fields."""
    if isinstance(node, list):
        return [as_json_schema(child) for child in node]
    if not isinstance(node, dict):
        return node
    schema = {key: as_json_schema(child) for key, child in node.items()}
    if "properties" in schema:
        schema["additionalProperties"] = False
    return {"anyOf": [schema, {"type": "null"}]} if schema.pop("nullable", False) else schema


@pytest.fixture(scope="session")
def schema():
    return as_json_schema(SchemaGenerator().get_schema(public=True))


class Api:
    """Calls the API with a person's token, and checks every answer against the schema."""

    def __init__(self, person, schema):
        self.schema = schema
        self.client = Client(headers={"Authorization": f"Bearer {issue_token(person.member)}"})

    def get(self, path, **query):
        return self._checked(self.client.get(f"/api/v1/{path}", query))

    def report(self, item_id, body=None, content_type="application/json", **fields):
        url = f"/api/v1/items/{item_id}/events/"
        return self._checked(self.client.post(url, fields if body is None else body, content_type))

    def post(self, path, **fields):
        return self._checked(self.client.post(f"/api/v1/{path}", fields, "application/json"))

    def _checked(self, response):
        route = "/" + response.resolver_match.route.replace("<str:", "{").replace(">", "}")
        operation = self.schema["paths"][route][response.request["REQUEST_METHOD"].lower()]
        declared = operation["responses"][str(response.status_code)]["content"]
        shape = {**declared[response["Content-Type"]]["schema"], **self.schema}
        Draft202012Validator(shape).validate(response.json())
        return response


@pytest.fixture
def api(schema, clock):
    return lambda person: Api(person, schema)


@pytest.fixture
def wallet(alex, clock):
    return alex.put("my wallet", "in my coat").item_id
