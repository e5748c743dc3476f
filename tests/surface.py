"""Print all that another program can lean on, as JSON. Each release freezes it in samples/.

python -m tests.surface
"""

import inspect
import json
from enum import Enum

from typer.main import get_command

from wildride_tui import api
from wildride_tui.cli.commands import app


def shapes():
    """For each public name, its members and parameters, in order."""
    for name in api.__all__:
        value = getattr(api, name)
        if isinstance(value, type) and issubclass(value, Enum):
            yield name, [member.value for member in value]
        elif hasattr(value, "_fields"):
            yield name, list(value._fields)
        elif inspect.isfunction(value) or inspect.isfunction(getattr(value, "__init__", None)):
            parameters = inspect.signature(value).parameters.values()
            yield name, [p.name for p in parameters if p.kind is p.POSITIONAL_OR_KEYWORD]
        else:
            yield name, []


def flags(command, words="wildride"):
    options = (option for parameter in command.params for option in parameter.opts)
    yield words, sorted(option for option in options if option.startswith("-"))
    for name, below in getattr(command, "commands", {}).items():
        yield from flags(below, f"{words} {name}")


def surface():
    return {"api": dict(shapes()), "commands": dict(flags(get_command(app)))}


if __name__ == "__main__":
    print(json.dumps(surface()))
