"""Keeps the examples in docs/rules.md as `wildride demo --print` gives them.

To bring them up to date: python -m tools.manual
"""

import re
from pathlib import Path

from tests.demos.kit import scene_called
from wildride_tui.demos.printing import scene_text

DOCS = Path(__file__).parents[1] / "docs"
RULES = DOCS / "rules.md"
EXAMPLE = re.compile(r"(<!-- demo (\w+): (.+?) -->\n```text\n).*?(```)", re.DOTALL)


def brought_up_to_date(page):
    def printed(match):
        return f"{match[1]}{scene_text(scene_called(match[2], match[3]))}\n{match[4]}"

    return EXAMPLE.sub(printed, page)


if __name__ == "__main__":
    RULES.write_text(brought_up_to_date(RULES.read_text("utf-8")), "utf-8")
