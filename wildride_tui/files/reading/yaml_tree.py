"""From YAML text to plain values and their lines, within limits.

Every scalar stays text, for the model to say what it means: a board may be called 1984 or No.
"""

from __future__ import annotations

import json
import re
from typing import Any, NamedTuple

import yaml

from wildride_tui.files.names import keyword
from wildride_tui.files.reading import pitfalls
from wildride_tui.files.reading.faults import Fault, Faults, Faulty, Where
from wildride_tui.phrases import quote, shown

DEEPEST = 20
MOST_VALUES = 50_000
"""Counting each alias as all that it stands for."""
NULLS = ("", "~", "null", "Null", "NULL")
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
FENCE = re.compile(r"^```\w*", re.MULTILINE)
ESCAPES = re.compile(r"\\\\|(\\ud[89ab]..\\ud[c-f]..)", re.IGNORECASE)
ODD_INDENT = re.compile(r" *+([^\S ])\s*+[^#]")
SYNTAX_FIX = "Check the indent, brackets and quotes. Text with a colon needs quotes."


class Node(NamedTuple):
    value: Any
    line: int
    children: dict[str | int, Node]
    """By index, or by the `keyword` of the key."""
    size: int = 1
    depth: int = 0

    def line_of(self, where: Where) -> int:
        """The line of a value, or of the nearest thing round it that the file has."""
        node = self
        for step in where:
            node = node.children.get(keyword(step) if isinstance(step, str) else step, node)
        return node.line


def parse_yaml(text: str, faults: Faults, doubts: list[Fault]) -> Node:
    """Repeated keys are added to `faults`. Anything that stops the reading raises Faulty."""
    text = _json_as_yaml(text)
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise _stop(line, f"{quote(control[0])} is a character that cannot be printed.", "Cut it.")
    # Text copied from a web page comes with no-break spaces, and sometimes with its code fence.
    text = FENCE.sub("", text.replace("\xa0", " ").replace("\u202f", " "))
    lines = [line.rstrip() for line in text.split("\n")]
    for number, content in enumerate(lines, 1):
        if indent := ODD_INDENT.match(content):
            kind = "a tab" if indent[1] == "\t" else f"a special space ({indent[1]!a})"
            faults.add((), f"This line is indented with {kind}.", "Use plain spaces.", number)
    faults.raise_any()
    try:
        return _Parser(lines, faults, doubts).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, len(lines)) from None


def _json_as_yaml(text: str) -> str:
    """Rewrite what JSON allows and YAML does not: tabs, and an emoji escaped in two halves."""
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return text
    return ESCAPES.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], text.replace("\t", " "))


def _stop(line: int, cause: str, fix: str = "") -> Faulty:
    return Faulty([Fault((), cause, fix, line)])


def _syntax_error(error: yaml.MarkedYAMLError, lines: int) -> Faulty:
    said = str(error.problem)
    if error.context and error.context_mark:  # Such as where an unclosed bracket was opened.
        said += f", {error.context} from line {error.context_mark.line + 1}"
    line = min(error.problem_mark.line + 1, lines) if error.problem_mark else 1
    return _stop(line, f"This is not YAML: {shown(said)}.", SYNTAX_FIX)


class _Parser:
    """Works from the stream of events, so that a limit stops it before the memory is spent."""

    def __init__(self, lines: list[str], faults: Faults, doubts: list[Fault]) -> None:
        self.events = yaml.parse("\n".join(lines), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.lines, self.faults, self.doubts = lines, faults, doubts
        self.anchors: dict[str, Node] = {}
        self.values = 0

    def document(self) -> Node:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        nodes = (self.node(next(self.events), 0) for _ in starts)
        filled = (node for node in nodes if node.value is not None)
        first, second = next(filled, None), next(filled, None)
        if first is None:
            raise _stop(1, "The file is empty.")
        if second:
            raise _stop(second.line, "A second document starts here.", "Cut the --- above it.")
        return first

    def node(self, event: Any, depth: int, key: object = "") -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                cause = f"{quote('*' + str(event.anchor))} stands for nothing above it."
                raise _stop(line, cause, "If it is text, quote it.")
            node = self.anchors[str(event.anchor)]
            self.count(node.size, depth + node.depth, line)
            return node._replace(line=line)
        self.count(1, depth, line)
        if event.tag and not event.tag.endswith((":str", ":int", ":float", ":bool")):
            raise _stop(line, f"{quote(event.tag)} is a YAML tag.", "Cut it, or quote the text.")
        if isinstance(event, yaml.ScalarEvent):
            node = Node(None if event.value in NULLS and not event.style else event.value, line, {})
        else:
            node = self.collection(event, line, depth, key)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def collection(self, start: Any, line: int, depth: int, key: object) -> Node:
        items: list[Node] = []
        events, keyed = [], isinstance(start, yaml.MappingStartEvent)
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            items.append(
                self.node(event, depth + 1, items[-1].value if keyed and len(items) % 2 else key)
            )
            events.append(event)
        if keyed:
            self.doubts += pitfalls.texts_cut_short(events, self.lines)
        elif start.flow_style and (split := pitfalls.cards_split(key, events)):
            # On one line they may well be cards of one colour each. On several they hardly are.
            (self.doubts if items[-1].line == line else self.faults).append(split)
        size = 1 + sum(item.size for item in items)
        below = 1 + max((item.depth for item in items), default=0)
        if not keyed:
            return Node([item.value for item in items], line, dict(enumerate(items)), size, below)
        values, children = self.mapping(items)
        return Node(values, line, children, size, below)

    def mapping(self, items: list[Node]) -> tuple[dict[str, Any], dict[str | int, Node]]:
        values: dict[str, Any] = {}
        children: dict[str | int, Node] = {}
        merged: list[Node] = []
        for key, item in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key.value, str):
                raise _stop(key.line, "A key must be a word.", "Look for a stray bracket or colon.")
            if key.value == "<<":
                merged += item.children.values() if isinstance(item.value, list) else [item]
            elif first := children.get(keyword(key.value)):
                cause = f"{quote(key.value)} is repeated: it is also on line {first.line}."
                self.faults.add((), cause, "Keep one, or start a new item with '- '.", key.line)
            else:
                values[key.value] = item.value
                children[keyword(key.value)] = item._replace(line=key.line)
        for other in merged:
            if not isinstance(other.value, dict):
                raise _stop(other.line, "'<<' can merge only keys and their values.")
            for name, value in other.value.items():
                if keyword(name) not in children:
                    values[name], children[keyword(name)] = value, other.children[keyword(name)]
        return values, children

    def count(self, values: int, depth: int, line: int) -> None:
        self.values += values
        if depth > DEEPEST:
            raise _stop(line, f"This is nested too deeply: the limit is {DEEPEST} levels.")
        if self.values > MOST_VALUES:
            cause = f"The file holds too much: the limit is {MOST_VALUES:,} values"
            raise _stop(line, f"{cause}, with each alias counted in full.")
