"""Slips of typing whose faults show up as something else. Each is proved by mending it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wildride_tui.files.reading.faults import Fault
from wildride_tui.files.reading.yaml_tree import NOT_YAML
from wildride_tui.phrases import counted


class Slip(NamedTuple):
    pattern: str
    mended: str
    cause: str
    fix: str
    always: bool = False
    """Whether it is a slip on any line. Otherwise, only on one that has a fault."""


LONGEST_LINE = 500
SLIPS = (
    Slip(
        r"^( *)[\u2010-\u2015\u2212\u2022\u00b7\u25e6*] +",
        r"\1- ",
        "This item starts with a long dash or a bullet, as a word processor makes.",
        "Start it with a plain hyphen and a space: '- '.",
        always=True,
    ),
    Slip(
        r"^( *)-(?=[^\W\d]|[{\[])",
        r"\1- ",
        "This item has no space after its hyphen.",
        "Start it with '- '.",
        always=True,
    ),
    Slip(
        r"(?:(?<=[:,-] )|(?<=[\[{,])|^)( *)[“”„‘’«]([^\"]*?)[“”‘’»](?= *(?:[,:\]}#]|$))",
        r'\1"\2"',
        "These are curly quotes, as a word processor makes, and YAML takes them for letters.",
        'Use straight ones: ".',
    ),
    Slip(r"[\u2010-\u2015\u2212](?=\d)", "-", "This minus is a long dash.", "Use '-'."),
    Slip("： ?", ": ", "This colon is a full-width one.", "Use ':' and a space."),
    Slip("[，、] ?", ", ", "This comma is a full-width one.", "Use ','."),
    Slip(
        r"(?<=: )([^\[\]{}:#,\"']+(?:,[^\[\]{}:#,\"']+)+?)(?=,? *(?:[}#]|$)|, *[\w-]+:)",
        r"[\1]",
        "This is a list without its brackets.",
        "Write it as [a, b, c].",
    ),
    Slip(
        r"(?<=- )(\d+(?:, *\d+)+)",
        r"[\1]",
        "This is a list without its brackets.",
        "Write it as [a, b, c].",
    ),
)


def with_causes(
    text: str, faults: Sequence[Fault], faults_of: Callable[[str], Sequence[Fault]]
) -> list[Fault]:
    """The faults of a text, with any that a slip explains replaced by that slip."""
    lines, causes = text.split("\n"), []
    for slip in SLIPS:
        suspect = {fault.line for fault in faults}
        mended = [
            re.sub(slip.pattern, slip.mended, line)
            if len(line) < LONGEST_LINE and (slip.always or number in suspect)
            else line
            for number, line in enumerate(lines, 1)
        ]
        changed = [n + 1 for n, line in enumerate(lines) if line != mended[n]]
        if faults and changed and _is_cure(faults, left := faults_of("\n".join(mended)), changed):
            first, *others = changed
            more = f" So too on {counted(len(others), 'more line')}." if others else ""
            causes.append(Fault((), slip.cause, slip.fix + more, first))
            lines, faults = mended, left
    return [*causes, *faults]


def _is_cure(before: Sequence[Fault], after: Sequence[Fault], changed: Sequence[int]) -> bool:
    if stopped := _stopped_at(before):  # The faults that lay beyond it are no mark against it.
        return not 0 < _stopped_at(after) <= stopped
    old, new = {fault.line for fault in before}, {fault.line for fault in after}
    return bool(old - new) and not (new - old) & set(changed) and not _stopped_at(after)


def _stopped_at(faults: Sequence[Fault]) -> int:
    return next((fault.line for fault in faults if fault.cause.startswith(NOT_YAML)), 0)
