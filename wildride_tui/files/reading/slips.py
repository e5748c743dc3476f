"""Slips of typing whose faults show up as something else. Each is proved by mending it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wildride_tui.files.reading.faults import Fault
from wildride_tui.rules.refusals import counted


class Slip(NamedTuple):
    pattern: str
    mended: str
    cause: str
    fix: str
    anywhere: bool = True
    """False if it is often no slip, and so is only looked for on a line that has a fault."""


LONGEST_LINE = 500
SLIPS = (
    Slip(
        r"^( *)[\u2010-\u2015\u2212\u2022\u00b7\u25e6*] +",
        r"\1- ",
        "This item starts with a long dash or a bullet, as a word processor makes.",
        "Start it with a plain hyphen and a space: '- '.",
    ),
    Slip(
        r"^( *)-(?=[^\W\d]|[{\[])",
        r"\1- ",
        "This item has no space after its hyphen.",
        "Start it with '- '.",
    ),
    Slip(
        r"(?:(?<=[:,-] )|(?<=[\[{,])|^)( *)[“”„‘’«]([^\"]*?)[“”‘’»](?= *(?:[,:\]}#]|$))",
        r'\1"\2"',
        "These are curly quotes, as a word processor makes, and YAML takes them for letters.",
        'Use straight ones: ".',
    ),
    Slip(r"[\u2010-\u2015\u2212](?=\d)", "-", "This minus is a long dash.", "Use '-'.", False),
    Slip("： ?", ": ", "This colon is a full-width one.", "Use ':' and a space.", False),
    Slip("[，、] ?", ", ", "This comma is a full-width one.", "Use ','.", False),
    Slip(
        r"(?<=: )([^\[\]{}:#,\"']+(?:,[^\[\]{}:#,\"']+)+?)(?=,? *(?:[}#]|$)|, *[\w-]+:)",
        r"[\1]",
        "This is a list without its brackets.",
        "Write it as [a, b, c].",
        False,
    ),
    Slip(
        r"(?<=- )(\d+(?:, *\d+)+)",
        r"[\1]",
        "This is a list without its brackets.",
        "Write it as [a, b, c].",
        False,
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
            if len(line) < LONGEST_LINE and (slip.anywhere or number in suspect)
            else line
            for number, line in enumerate(lines, 1)
        ]
        changed = [
            n for n, pair in enumerate(zip(lines, mended, strict=True), 1) if len(set(pair)) > 1
        ]
        if not changed or not faults:
            continue
        left = faults_of("\n".join(mended))
        cured = suspect - {fault.line for fault in left}
        if cured and not {fault.line for fault in left} & set(changed) - suspect:
            guilty = [number for number in changed if number in cured] or changed
            more = f" So too on {counted(len(guilty) - 1, 'more line')}." if guilty[1:] else ""
            causes.append(Fault((), slip.cause, slip.fix + more, guilty[0]))
            lines, faults = mended, left
    return [*causes, *faults]
