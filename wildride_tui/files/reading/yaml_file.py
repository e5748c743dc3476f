"""Reading a YAML file into any pydantic model, with every fault given its file and line."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from wildride_tui.files.reading.faults import Fault, Faults, Faulty, report_doubts
from wildride_tui.files.reading.text import read_text
from wildride_tui.files.reading.validation import M, check_format, tidy, validate
from wildride_tui.files.reading.yaml_tree import Node, parse_yaml

SUFFIXES = (".yaml", ".yml")
LARGEST_YAML = 250_000

T = TypeVar("T")


def read_yaml(path: Path, model: type[M], build: Callable[[M], T]) -> T:
    """What `build` makes of the file. Raises Faulty, with all the faults that can be told.

    `build` makes the checks that a model cannot. It gathers what it finds in a `Faults`, each
    with the path to the value at fault, and calls `raise_any`.
    """
    doubts: list[Fault] = []
    text = read_text(path, LARGEST_YAML, doubts)
    try:
        built = _read(text, model, build, doubts)
    except Faulty as error:
        lines = {fault.line for fault in error.faults}
        faults = [*error.faults, *(doubt for doubt in doubts if doubt.line in lines)]
        raise Faulty(sorted(faults, key=lambda fault: fault.line), path) from None
    report_doubts(doubts, path)
    return built


def _read(text: str, model: type[M], build: Callable[[M], T], doubts: list[Fault]) -> T:
    faults = Faults()
    root = Node(None, 0, {})
    try:
        root = parse_yaml(text, faults, doubts)
        check_format(root.value, model)
        data = tidy(root.value, model, faults)
        content = validate(data, model, faults)
        built = build(content) if content else _check_the_rest(data, model, build, faults)
        faults.raise_any()
    except Faulty as error:
        found = dict.fromkeys([*faults, *error.faults])
        raise Faulty([f._replace(line=f.line or root.line_of(f.where)) for f in found]) from None
    return built


def _check_the_rest(data: Any, model: type[M], build: Callable[[M], T], faults: Faults) -> T:
    """Leave out the optional parts that are at fault, so that `build` can judge the others."""
    if isinstance(data, dict):
        rest, kept = _sound_parts(data, model, faults)
        if content := validate(rest, model, Faults()):
            try:
                build(content)
            except Faulty as error:
                faults.extend(_renumbered(fault, kept) for fault in error.faults)
    raise Faulty(faults)


def _sound_parts(
    data: dict[str, Any], model: type[BaseModel], faults: Faults
) -> tuple[dict[str, Any], dict[Any, list[int]]]:
    """The data without those parts, and for each list the indexes of the items left in it."""
    rest, kept = dict(data), {}
    for key, field in model.model_fields.items():
        spoilt = {fault.where[1:2] for fault in faults if fault.where[:1] == (key,)}
        if spoilt and not field.is_required():
            items = rest.pop(key, None)
            if isinstance(items, list) and () not in spoilt:
                kept[key] = [n for n in range(len(items)) if (n,) not in spoilt]
                rest[key] = [items[n] for n in kept[key]]
    return rest, kept


def _renumbered(fault: Fault, kept: dict[Any, list[int]]) -> Fault:
    match fault.where:
        case (key, int(index), *within) if key in kept:
            return fault._replace(where=(key, kept[key][index], *within))
    return fault
