"""Reading the JSON files that the game writes, which may have been cut or edited since."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from wildride_tui.files.names import keyword
from wildride_tui.files.reading.faults import Fault, Faults, Faulty, report_doubts
from wildride_tui.files.reading.kinds import other_kind
from wildride_tui.files.reading.text import read_text
from wildride_tui.files.reading.validation import M, NewerFormat, check_format, tidy, validate
from wildride_tui.phrases import quote, shown
from wildride_tui.rules.errors import WildRideError

DAMAGED = "it has been edited or damaged"


class Unreadable(WildRideError):
    """The message is a clause, for the caller's own sentence: 'it is cut short'."""


def read_json(path: Path, model: type[M], kind: str, largest: int) -> M:
    """`kind` says what the file should be: 'a save'."""
    doubts: list[Fault] = []
    try:
        text = read_text(path, largest, doubts)
    except Faulty as error:
        raise Unreadable(_clause(error.faults[0].cause).replace("the file", "it", 1)) from None
    try:
        content = _read(text, model, kind)
    except Unreadable:
        if other := other_kind(text, model):
            raise Unreadable(f"it is not {kind}, but {other.name}. {other.use[:-1]}") from None
        raise
    report_doubts(doubts, path)
    return content


def _read(text: str, model: type[M], kind: str) -> M:
    data = _parse(text, kind)
    try:
        check_format(data, model)
        return _validate(data, model)
    except NewerFormat:
        raise Unreadable("a newer version of wildride wrote it; upgrade to open it") from None
    except Faulty as error:
        raise Unreadable(f"{DAMAGED}: {_placed(error.faults[0])}") from None


def _parse(text: str, kind: str) -> dict[str, Any]:
    text = text.rstrip("\0").rstrip()  # A crash can leave zeros where the end should be.
    if not text:
        raise Unreadable("it is empty")
    if not text.lstrip().startswith("{") and '"format"' not in text:
        raise Unreadable(f"it is not {kind}")
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if _is_cut(error):
            raise Unreadable("it is cut short") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"{DAMAGED}: it stops being JSON at {place}{_slip(error)}") from None
    except RecursionError:
        raise Unreadable(f"{DAMAGED}: it is nested too deeply") from None
    except ValueError:
        raise Unreadable(f"{DAMAGED}: it holds a number that is too long") from None
    if not isinstance(data, dict) or "format" not in map(keyword, data):
        raise Unreadable(f"it is not {kind}: it has no 'format'")
    return data


def _slip(error: json.JSONDecodeError) -> str:
    """What a person is likely to have typed there."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if re.match(r",\s*[]}]", before[-1:] + rest) or re.match(r",\s*[]}]", rest):
        return ", where a comma follows the last item"
    if rest.startswith(("//", "/*", "#")):
        return ", where there is a comment"
    if rest.startswith("```"):
        return ", where there is a code fence"
    return ", where the quotes are not straight double ones" if rest[:1] in "'‘’“”" else ""


def _is_cut(error: json.JSONDecodeError) -> bool:
    """Whether the text ran out in the middle of a value."""
    rest = error.doc[error.pos :]
    unended = error.msg.startswith("Unterminated") or not set(rest) & set(',"]}')
    return unended and not error.msg.startswith("Extra")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise Unreadable(f"{DAMAGED}: {quote(key)} is repeated")
        data[key] = value
    return data


def _validate(data: dict[str, Any], model: type[M]) -> M:
    try:
        return model.model_validate(data)  # As the game wrote it, it needs no tidying.
    except ValidationError:
        faults = Faults()
    content = validate(tidy(data, model, faults), model, faults)
    if content is None or faults:
        raise Faulty(faults)
    return content


def _placed(fault: Fault) -> str:
    """The game writes a save on one line, so the way to the value says more than a line would."""
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault.where)
    place = f" (at {shown(path[1:100])})" if fault.where[1:] else ""
    meant = re.fullmatch(r"Did you mean (.*)\?", fault.fix)
    return _clause(fault.cause) + place + (f"; perhaps {meant[1]} was meant" if meant else "")


def _clause(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:].rstrip(".")
