"""From plain values to any pydantic model: easy on spelling, exact about what is wrong."""

from __future__ import annotations

from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from wildride_tui.files.names import keyword
from wildride_tui.files.reading.faults import Fault, Faults, Faulty, Where
from wildride_tui.files.typed import matches
from wildride_tui.phrases import did_you_mean, listed, nearest, quote, shown

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

M = TypeVar("M", bound=BaseModel)

KINDS = {
    "int": ("a whole number", "Write it in digits, such as 3."),
    "float": ("a number", "Write it in digits, such as 3 or 4.5."),
    "finite": ("a finite number", "Write it in digits, such as 3 or 4.5."),
    "bool": ("true or false", ""),
    "string": ("text", "Put it in quotes."),
    "tuple": ("a list", "Write it as [a, b], or with '- ' before each item."),
    "list": ("a list", "Write it as [a, b], or with '- ' before each item."),
    "model": ("keys with values", "Write each as 'key: value'."),
    "dict": ("keys with values", "Write each as 'key: value'."),
}
AFTER_COLON = "Put a space after the colon."
BRACKETS = "A list needs brackets, as in [a, b, c]."
BOUNDS = {"ge": "at least", "gt": "more than", "le": "at most", "lt": "less than"}


class NewerFormat(Faulty):
    """The file is of a format that this version does not know."""


def check_format(data: object, model: type[BaseModel]) -> None:
    """Raise NewerFormat for a file from a later version, whose other faults mean nothing."""
    field = model.model_fields.get("format")
    if not field or not isinstance(data, dict):
        return
    newest = max(get_args(field.annotation))
    written = next((str(value) for key, value in data.items() if keyword(key) == "format"), "")
    if written.isdecimal() and int(written[:9]) > newest:
        cause = f"A newer version of wildride wrote this: it is format {written[:9]}, not {newest}."
        raise NewerFormat([Fault(("format",), cause, "Upgrade wildride to open it.")])


def validate(data: object, model: type[M], faults: Faults) -> M | None:
    """The model, from values that `tidy` has seen, or None with the reasons added to `faults`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        errors = error.errors(include_url=False)
    for details in errors:
        fault = _explain(details, data)
        # A list looks short once its faulty items are left out, and a union fails once a branch.
        echo = details["type"] == "too_short" and len(details["input"]) >= _least(details)
        if not echo and all(fault.where != other.where for other in faults):
            faults.add(*fault)
    return None


def tidy(value: Any, kind: Any, faults: Faults, where: Where = ()) -> Any:
    """Respell keys and keywords as the type `kind` has them. Unknown ones go to `faults`.

    A slip of the keys is then read as if it were mended, so that it hides no other fault.
    """
    if kind in (str, int, float, bool):
        return value.strip() if isinstance(value, str) else value
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return tidy(value, args[0], faults, where)
    if origin in (Union, UnionType):
        return tidy(value, max(args, key=lambda arg: _fit(value, arg)), faults, where)
    if value is None:
        return None
    if choices := _choices(kind):
        if (word := keyword(value).removesuffix(".0")) in choices:
            return choices[word]
        if isinstance(value, str) and (found := matches(word, choices, whole=True)):
            return choices[found[0]]
        fix = did_you_mean(word, map(str, choices.values()))
        faults.add(where, f"{_subject(where)} cannot be {_described(value)}.", fix)
        return choices.get(nearest(word, choices) or "", value)
    if origin in (tuple, list) and args:
        repeats = origin is list or args[-1] is ...
        items = [value] if repeats and isinstance(value, str | int) else value
        if isinstance(items, list):
            kinds = [args[0]] * len(items) if repeats else [*args, *[Any] * len(items)]
            return [tidy(item, kinds[n], faults, (*where, n)) for n, item in enumerate(items)]
    elif isinstance(value, dict) and _is_model(kind):
        return _tidy_keys(value, kind, faults, where)
    elif isinstance(value, dict) and len(args) == 2:
        cramped = [key for key, item in value.items() if ":" in key and item is None]
        for key in cramped:
            faults.add((*where, key), f"{quote(key)} has no value.", AFTER_COLON)
        return {
            tidy(key, args[0], faults, (*where, key)): tidy(item, args[1], faults, (*where, key))
            for key, item in value.items()
            if key not in cramped
        }
    return value


def _tidy_keys(data: dict[str, Any], model: Any, faults: Faults, where: Where) -> dict[str, Any]:
    fields = _fields(model)
    given = {keyword(key) for key in data}
    tidied = {}
    for key, value in data.items():
        name = keyword(key)
        if name not in fields:
            fix = AFTER_COLON if ":" in key else did_you_mean(key, fields)
            if value is None and ":" not in key and not nearest(key, fields):
                fix = BRACKETS  # In {spaces: 1, 2}, YAML takes the 2 for a key.
            faults.add((*where, key), f"{quote(key)} is not a key here.", fix)
            name = nearest(key, fields) or ""
            if not name or name in given or value is None:
                continue
        elif name in tidied:
            faults.add((*where, key), f"{quote(key)} is repeated.", "Keep one.")
        field = fields[name]
        # A heading with nothing under it yet is no fault, but a forgotten value is.
        heading = get_origin(field.annotation) in (tuple, list) or _is_model(field.annotation)
        if value is not None or field.is_required() or not (heading or field.default == ""):
            tidied[name] = tidy(value, field.annotation, faults, (*where, name))
    return tidied


@cache
def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _is_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


@cache
def _choices(kind: Any) -> dict[str, Any]:
    if get_origin(kind) is Literal:
        return {keyword(choice): choice for choice in get_args(kind)}
    if isinstance(kind, type) and issubclass(kind, Enum):
        return {keyword(choice.value): choice.value for choice in kind}
    return {}


def _fit(value: Any, kind: Any) -> int:
    """How likely it is that a value was meant for this branch of a union."""
    origin = get_origin(kind)
    if origin is Annotated:
        return _fit(value, get_args(kind)[0])
    if kind is NoneType:
        return -1
    if _is_model(kind):
        return 3 + len(_fields(kind).keys() & map(keyword, value)) if isinstance(value, dict) else 0
    if choices := _choices(kind):
        return 3 if keyword(value) in choices else 1
    if origin:
        return 3 if isinstance(value, list if origin in (tuple, list) else dict) else 0
    return 0 if isinstance(value, list | dict) else 2


def _explain(details: ErrorDetails, data: Any) -> Fault:
    kind, value, limits = details["type"], details["input"], details.get("ctx", {})
    where = _path(details["loc"], data)
    subject = _subject(where)
    if kind == "missing":
        key = details["loc"][-1]
        if isinstance(key, int):
            return Fault(where, f"{subject} has too few items.", f"Add item {key + 1}.")
        return Fault(
            (*where, key),
            f"{quote(key)} is missing.",
            f"Add '{key}: {1 if key == 'format' else '...'}'.",
        )
    if kind == "value_error":
        return Fault(where, str(limits["error"]))
    if value is None:
        return Fault(where, f"{subject} has no value.", "Give it one.")
    if kind.endswith(("too_short", "too_long")):
        unit = "characters" if isinstance(value, str) else "items"
        cause = f"{subject} has the wrong number of {unit}: {len(value):,}."
        if "max_length" in limits:
            return Fault(where, cause, f"It takes at most {limits['max_length']:,}.")
        return Fault(where, cause, f"It takes at least {_least(details)}.")
    if bounds := [f"{BOUNDS[key]} {limit:g}" for key, limit in limits.items() if key in BOUNDS]:
        fix = f"It must be {listed(bounds, 'and')}."
        return Fault(where, f"{subject} cannot be {quote(value)}.", fix)
    if expected := KINDS.get(kind.partition("_")[0]):
        cause = f"{subject} should be {expected[0]}, not {_described(value)}."
        is_list = isinstance(value, str) and ", " in value
        return Fault(where, cause, BRACKETS if is_list else expected[1])
    return Fault(where, f"{subject} cannot be {_described(value)}.", f"{shown(details['msg'])}.")


def _least(details: ErrorDetails) -> int:
    return int(details["ctx"]["min_length"])


def _path(location: Where, data: Any) -> Where:
    """The steps of a pydantic location that are in the data: it also names branches of unions."""
    where = []
    for step in location:
        keys = range(len(data)) if isinstance(data, list) else data
        if isinstance(data, list | dict) and step in keys:
            where.append(step)
            data = data[step]  # type: ignore[index]
    return tuple(where)


def _subject(where: Where) -> str:
    keys = [step for step in where if isinstance(step, str)]
    if not keys:
        return "The file"
    if isinstance(where[-1], int):
        return f"Item {where[-1] + 1} of {quote(keys[-1])}"
    return quote(keys[-1])


def _described(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "keys with values"
    return quote(value)
