"""Asking a question: the scenes and rules that answer it appear as it is typed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_rows
from wildride_tui.art.targets import RowSpot, Target
from wildride_tui.demos.loading import load_topic
from wildride_tui.demos.pages.player import demo_page
from wildride_tui.demos.questions.search import (
    LONGEST_QUESTION,
    MOST_RULES,
    MOST_SCENES,
    NOTHING_FOUND,
    FoundScene,
    answers_to,
)
from wildride_tui.demos.rulebook import RULES, Rule
from wildride_tui.demos.words import with_car_names
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.kit.text_field import TextField
from wildride_tui.words.text import Words, dim, strong

WIDEST = 76
EXAMPLES = (
    "can I jump with one move left?",
    "do I have to move the full number?",
    "when does the elephant move?",
    "we both bid 6, who gets the car?",
    "can I use a wild on my own car?",
    "what if I run out of cards?",
)


class Offer(NamedTuple):
    """A row of the list, and what is said under it."""

    label: Words
    paragraphs: tuple[Words, ...]
    verb: str
    action: Callable[[], object]


class QuestionPage(Page):
    """Finds scenes and rules for a question. It reads no user's file, so guests may use it."""

    def __init__(self) -> None:
        super().__init__()
        self.field = TextField(
            longest=LONGEST_QUESTION, placeholder="in your own words", changed=self._search
        )
        self.offers: list[Offer] = []
        self.cursor = 0
        self._search("")

    def _ask(self, question: str) -> None:
        self.field.set(question)
        self._search(question)

    def _search(self, question: str) -> None:
        self.cursor = 0
        if question.strip():
            scenes, rules = answers_to(question, still_typing=True)
            self.offers = [*map(self._scene_offer, scenes[:MOST_SCENES])]
            self.offers += map(self._rule_offer, rules[:MOST_RULES])
        else:
            self.offers = [Offer([text], (), "ask", partial(self._ask, text)) for text in EXAMPLES]

    def _scene_offer(self, scene: FoundScene) -> Offer:
        entry = scene.entry
        paragraphs = [_told(RULES[number]) for number in entry.rules[:1]]
        story = with_car_names(f"{entry.say or entry.task} {entry.then}")
        paragraphs.append([strong("The scene. ", "accent"), *story])
        label: Words = [dim("Watch "), entry.title]
        return Offer(label, tuple(paragraphs), "watch", partial(self._watch, scene))

    def _rule_offer(self, rule: Rule) -> Offer:
        label: Words = [dim(f"{rule.number:<6}"), rule.title]
        if scenes := answers_to(rule.number).scenes:
            return Offer(label, (_told(rule),), "watch", partial(self._watch, scenes[0]))
        return Offer(label, (_told(rule),), "", partial(self.say, "This rule needs no scene."))

    def _watch(self, scene: FoundScene) -> None:
        self.app.push_screen(demo_page(load_topic(scene.topic), scene.number - 1))

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong("Ask about the rules")])
        width = min(canvas.width - 2, WIDEST)
        x, y = (canvas.width - width) // 2, max(2, (canvas.height - 22) // 3)
        labels: list[Words] = [[" ", *offer.label] for offer in self.offers]
        draw_rows(canvas, Box(x, y + 2, width, len(labels)), labels, self.cursor)
        below = y + 2 + len(labels) + bool(labels)
        said = self.offers[self.cursor].paragraphs if self.offers else ([NOTHING_FOUND],)
        for paragraph in said:
            box = Box(x, below, width, max(0, canvas.height - 1 - below))
            below = canvas.write_wrapped(box, paragraph) + 1
        canvas.fill(Box(x, y, width, 1), "card")
        canvas.write(x, y, [strong("/", "accent")])
        self.field.draw(canvas, Box(x + 2, y, width - 2, 1))

    def offered_keys(self) -> list[Key]:
        keys = [self.back_key()._replace(names="escape"), Key("f1", "help", self.show_help)]
        if not self.offers:
            return [Key("enter up down tab", "", lambda: None), *keys]
        offer = self.offers[self.cursor]
        return [
            Key("down tab", "pick", partial(self._move, 1), "↑↓", spare=True),
            Key("up shift+tab", "", partial(self._move, -1)),
            Key("enter", offer.verb, offer.action, care=Care.ONCE),
            *keys,
        ]

    def pressed(self, key: str, character: str | None) -> None:
        if not self.field.pressed(key, character):
            super().pressed(key, character)

    def pasted(self, text: str) -> None:
        self.field.insert(text)

    def hovering(self, target: Target | None) -> None:
        if isinstance(target, RowSpot) and target.number < len(self.offers):
            self.cursor = target.number

    def clicked(self, target: Target | None) -> None:
        """A first tap shows the answer in words, and a second plays it."""
        if target == RowSpot(self.cursor) and self.offers:
            self.offers[self.cursor].action()
        else:
            self.hovering(target)

    def _move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % len(self.offers)


def _told(rule: Rule) -> Words:
    return [strong(f"{rule.number} {rule.title}. ", "accent"), rule.gist]
