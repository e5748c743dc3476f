"""A model's JSON Schema, made as easy on spelling as `validation.tidy` is."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

DIALECT = "https://json-schema.org/draft/2020-12/schema"
NOTES = ("title", "description", "default")
SWITCHES = ("true", "false", "yes", "no", "on", "off", "y", "n", "t", "f", "0", "1")
QUOTED = {"integer": r"^\s*[-+]?\d+(\.0*)?\s*$", "number": r"^\s*[-+]?(\d+\.?\d*|\.\d+)\s*$"}


def schema_of(model: type[BaseModel]) -> Schema:
    """What takes a whole road to judge, such as whether a space is on it, is left to the loader."""
    schema = model.model_json_schema()
    parts = schema.pop("$defs", {})
    eased = {name: _eased(part, f"#/$defs/{name}") for name, part in parts.items()}
    return {"$schema": DIALECT, **_eased(schema, "#"), "$defs": eased}


def any_case(words: Iterable[object]) -> str:
    """A pattern for these keywords. JSON Schema's patterns have no flag for case."""

    def spelt(word: object) -> str:
        letters = re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", str(word))
        return letters.replace("_", "[-_ ]+")

    return f"({'|'.join(map(spelt, words))})"


def _eased(schema: Schema, pointer: str = "") -> Schema:
    schema = dict(schema)
    for key in ("anyOf", "oneOf", "prefixItems"):
        if key in schema:
            schema[key] = [_eased(part) for part in schema[key]]
    if "items" in schema:
        schema["items"] = _eased(schema["items"])
    if "properties" in schema:
        schema |= _keys(schema, pointer)
    if required := schema.pop("required", None):
        schema["allOf"] = [_has(key) for key in required]

    kind = schema.get("type")
    if words := schema.get("enum", [schema["const"]] if "const" in schema else []):
        return _either(schema, _spellings(words))
    if kind == "boolean":
        return _either(schema, _spellings(SWITCHES), {"enum": [0, 1]})
    if kind in QUOTED:
        return _either(schema, {"type": "string", "pattern": QUOTED[kind]})
    if kind == "string" and "pattern" not in schema:  # A board may be called 1984, or No.
        return schema | {"type": ["string", "number", "boolean"]}
    if "items" in schema and schema.get("minItems", 0) <= 1:  # One item needs no brackets.
        return _either(schema, {"allOf": [schema["items"]], "not": {"type": ["array", "object"]}})
    return schema


def _keys(schema: Schema, pointer: str) -> Schema:
    """Editors complete from `properties`. The patterns let in every other spelling."""
    properties = {}
    for key, value in schema["properties"].items():
        heading = value.get("type") == "array" or ("$ref" in value and "default" not in value)
        may_be_empty = key not in schema.get("required", ()) and (
            heading or value.get("default") == ""
        )
        properties[key] = (
            _either(_eased(value), {"type": "null"}) if may_be_empty else _eased(value)
        )
    patterns = {_whole(key): {"$ref": f"{pointer}/properties/{key}"} for key in properties}
    return {"properties": properties, "patternProperties": patterns}


def _has(key: str) -> Schema:
    """Some spelling of the key has a value."""
    absent = {"patternProperties": {_whole(key): {"type": "null"}}}
    return {"not": absent, "errorMessage": f"'{key}' is missing."}


def _either(schema: Schema, *others: Schema) -> Schema:
    notes = {key: schema[key] for key in NOTES if key in schema}
    usual = {key: value for key, value in schema.items() if key not in NOTES}
    return notes | {"anyOf": [usual, *others]}


def _spellings(words: Iterable[object]) -> Schema:
    return {"type": "string", "pattern": _whole(*words)}


def _whole(*words: object) -> str:
    return rf"^\s*{any_case(words)}\s*$"
