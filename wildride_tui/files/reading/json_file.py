"""Reading the JSON files that the game writes, which may have been cut or edited since."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from wildride_tui.files.names import keyword
from wildride_tui.files.reading.faults import Fault, Faults, Faulty, report_doubts
from wildride_tui.files.reading.text import read_text
from wildride_tui.files.reading.validation import M, NewerFormat, check_format, tidy, validate
from wildride_tui.phrases import shown
from wildride_tui.rules.errors import WildRideError


class Unreadable(WildRideError):
    """The message ends the caller's own sentence, after a colon: 'it is not a save.'"""


def read_json(path: Path, model: type[M], kind: str, largest: int) -> M:
    """`kind` says what the file should be: 'a save'."""
    doubts: list[Fault] = []
    try:
        text = read_text(path, largest, doubts)
    except Faulty as error:
        raise Unreadable(error.faults[0].cause) from None
    try:
        data = from_json(text.rstrip("\0").rstrip())  # A crash can leave zeros at the end.
    except ValueError as error:
        raise Unreadable(f"it is damaged, or not {kind}: {error}.") from None
    if not isinstance(data, dict) or "format" not in map(keyword, data):
        raise Unreadable(f"it is not {kind}: it has no 'format'.")
    try:
        check_format(data, model)
        content = _validate(data, model)
    except NewerFormat:
        raise Unreadable("a newer version of wildride wrote it; upgrade to open it.") from None
    except Faulty as error:
        fault = error.faults[0]
        cause = fault.cause if fault.cause.endswith((".", "?")) else f"{fault.cause}."
        raise Unreadable(f"it has been edited or damaged{_place(fault)}: {cause}") from None
    report_doubts(doubts, path)
    return content


def _validate(data: dict[str, Any], model: type[M]) -> M:
    try:
        return model.model_validate(data)  # As the game wrote it, it needs no tidying.
    except ValidationError:
        faults = Faults()
    content = validate(tidy(data, model, faults), model, faults)
    if content is None or faults:
        raise Faulty(faults)
    return content


def _place(fault: Fault) -> str:
    """The path to the value: a save is all on one line."""
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault.where)
    return f" (at {shown(path[1:100])})" if fault.where[1:] else ""
