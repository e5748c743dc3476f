"""Telling one kind of file from another, for when one is given in another's place."""

import json
import re
from typing import NamedTuple

from pydantic import BaseModel


class Kind(NamedTuple):
    key: str
    """At the top level of this kind of file, and of no other."""
    name: str
    use: str


KINDS = (
    Kind("scenes", "a demo", "`wildride demo FILE` opens it."),
    Kind("road", "a board", "`--board FILE` and `wildride board check FILE` take it."),
    Kind("deck", "a rule set", "`--rules FILE` takes it."),
    Kind("races", "a saved game", "`wildride resume FILE` and `wildride replay FILE` open it."),
    Kind("places", "a score sheet", "`wildride score FILE` adds it up."),
    Kind("parties", "a server's table", "`wildride serve` reads it by itself."),
    Kind("last_players", "a settings file", "The game reads it by itself."),
)


def other_kind(text: str, model: type[BaseModel]) -> Kind | None:
    """What a file is, if it is plainly not what `model` describes."""
    if text.lstrip().startswith("{"):
        keys = _top_level_keys(text)
    else:
        keys = {key.lower() for key in re.findall(r"^(\w+) *:", text, re.MULTILINE)}
    required = {name for name, field in model.model_fields.items() if field.is_required()}
    if required - {"format"} and required <= keys:
        return None
    found = [kind for kind in KINDS if kind.key in keys]
    if any(kind.key in model.model_fields for kind in found):
        return None
    return found[0] if found else None


def _top_level_keys(text: str) -> set[str]:
    try:
        return set(json.loads(text))
    except (ValueError, RecursionError):
        return set()
