"""The types that `/openapi.json` publishes, for checking answers against."""

import json
from functools import cache

import jsonschema_rs

from regalia.server.http.api import Api

DESCRIPTION = Api().openapi()


def closed(schema):
    """The same schema, in which a key that is not named is an error too."""
    if isinstance(schema, list):
        return [closed(own) for own in schema]
    if not isinstance(schema, dict):
        return schema
    is_record = schema.get("type") == "object" and "properties" in schema
    own = {key: closed(value) for key, value in schema.items()}
    return {"additionalProperties": False} | own if is_record else own


COMPONENTS = {"components": closed(DESCRIPTION["components"])}


@cache
def published(name):
    return jsonschema_rs.validator_for({"$ref": f"#/components/schemas/{name}"} | COMPONENTS)


@cache
def _answer_type(method, route, status):
    responses = DESCRIPTION["paths"][route][method.lower()]["responses"]
    content = (responses.get(str(status)) or responses[f"{status // 100}XX"])["content"]
    schema = content.get("application/json", {}).get("schema")
    return schema and jsonschema_rs.validator_for(schema | COMPONENTS)


def check_published(method, route, status, media_type, text):
    if validator := _answer_type(method, route, status):
        validator.validate(json.loads(text))
    else:
        assert media_type.startswith("text/"), route
