"""What the models of every format share."""

import operator
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from wildride_tui.files.names import checked_name
from wildride_tui.phrases import is_printable, quote


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)


def _one_line(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if not is_printable(text):
        raise ValueError(f"{quote(text)} holds a character that cannot be printed. Cut it.")
    return text


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("A name cannot be empty. Write one, or cut the key.")
    return text


Added = Annotated[bool, Field(exclude_if=operator.not_)]
"""A switch added to a released format. It is written only when on, as older readers refuse it."""
Moment = Annotated[float, Field(ge=0, lt=2**35)]
"""In seconds since 1970."""
Sentence = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
"""One line of printable text."""
Name = Annotated[
    str,
    Field(max_length=40, json_schema_extra={"minLength": 1}),
    AfterValidator(_one_line),
    AfterValidator(_not_blank),
]
PlayerName = Annotated[str, AfterValidator(checked_name)]
