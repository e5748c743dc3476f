"""docs/api.md, followed as a reader would."""

import re
import shlex
from pathlib import Path

from tests.files.kit import write
from wildride_tui import api

GUIDE = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")


def test_the_examples_run(wildride, opened, tmp_path, monkeypatch, capsys):
    bot, program = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
    write(tmp_path / "leadfoot.py", bot)
    monkeypatch.syspath_prepend(tmp_path)
    for line in re.findall(r"^wildride (.*)", GUIDE, re.MULTILINE):
        status, _, err = wildride(*shlex.split(line.replace("--games 200", "--games 2")))
        assert (status, err) == (0, "")
    exec(program, {})
    assert "Leadfoot backed" in capsys.readouterr().out
    assert wildride("replay", "--json", "leadfoot.json")[0] == 0


def test_every_public_name_is_described():
    assert [name for name in api.__all__ if not re.search(rf"\b{name}\b", GUIDE)] == []
