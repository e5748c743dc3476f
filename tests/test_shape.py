"""What the import contracts in pyproject.toml cannot say."""

import ast
import pkgutil
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

import wildride_tui

MODULES = [found.name for found in pkgutil.walk_packages(wildride_tui.__path__, "wildride_tui.")]
DEEPEST = 3


def imports_of(module):
    """Those inside functions, and those for types alone, too."""
    for node in ast.walk(ast.parse(Path(find_spec(module).origin).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import."
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def depth(kind):
    if not kind.__module__.startswith("wildride_tui."):
        return 0
    return 1 + max(map(depth, kind.__bases__))


def test_no_module_imports_itself_by_any_way_round():
    try:
        TopologicalSorter({module: set(imports_of(module)) for module in MODULES}).prepare()
    except CycleError as error:
        pytest.fail(" <- ".join(error.args[1]))


def test_no_class_is_more_than_three_of_our_own_deep():
    values = [value for module in MODULES for value in vars(import_module(module)).values()]
    kinds = {value for value in values if isinstance(value, type)}
    assert {kind.__qualname__ for kind in kinds if depth(kind) > DEEPEST} == set()
