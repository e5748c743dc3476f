"""Ranking the shipped scenes and the rules against a question."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple, TypeVar

from wildride_tui.demos.format import SceneEntry
from wildride_tui.demos.library import EXPANSION, LESSONS, TOPICS, topic_path
from wildride_tui.demos.loading import read_demo_file
from wildride_tui.demos.questions.vocabulary import (
    ASKING,
    Speller,
    is_about_the_game,
    is_our_own,
    is_plain_slip,
    known_words,
    subjects_of,
    terms_of,
    words_of,
)
from wildride_tui.demos.rulebook import RULES, Rule

T = TypeVar("T")

MOST_SCENES, MOST_RULES = 5, 3
LONGEST_QUESTION = 200
EVERYDAY = 0.6
"""What any other word is worth, beside one of the game's."""
OUR_OWN, STRANGE = 1.5, 1.5
"""How much more a word such as "ramp" says that a question is ours, and "pizza" that it is not."""
OFF_THE_SUBJECT = 0.7
"""What is left of a score for each subject, such as ramps, that only one side is about."""
NEAR_THE_BEST = 0.5
"""What scores less than this share of the best score is left out."""
NOTHING_FOUND = "Nothing here answers that. Try other words, such as: ramp, wild, tie, blocked."


class FoundScene(NamedTuple):
    topic: str
    number: int
    """From 1."""
    entry: SceneEntry


class Answers(NamedTuple):
    """The scenes and the rules that answer a question, the best first."""

    scenes: tuple[FoundScene, ...] = ()
    rules: tuple[Rule, ...] = ()


def answers_to(question: str, *, still_typing: bool = False) -> Answers:
    return _index().search(question[:LONGEST_QUESTION], still_typing)


class _Entry:
    """What a scene or a rule can be found by."""

    def __init__(self, questions: Sequence[str], text: str) -> None:
        self.text = " ".join([*questions, text])
        self.counts = Counter(terms_of(words_of(" ".join([*questions, self.text]))))
        self.questions = [terms_of(words_of(question)) for question in questions]
        self.subjects = {
            subject
            for subject in subjects_of(self.counts)
            if 2 * sum(subject in subjects_of(each) for each in self.questions) >= len(questions)
        }

    def score(self, terms: Sequence[str], rarity: dict[str, float]) -> float:
        """Half comes from terms anywhere in the entry, and half from its closest question."""
        anywhere = sum(rarity[term] * self.counts[term] / (self.counts[term] + 1) for term in terms)

        def likeness(question: list[str]) -> float:
            shared = sum(rarity[term] for term in terms if term in question)
            in_order = len(set(pairwise(terms)) & set(pairwise(question)))
            return shared * sqrt(shared / sum(map(rarity.__getitem__, set(question)))) + in_order

        score = anywhere + max(map(likeness, filter(None, self.questions)), default=0)
        asked = subjects_of(terms)
        strays = len(self.subjects - asked) + len(asked - subjects_of(self.counts))
        return score * OFF_THE_SUBJECT**strays


class _Index:
    def __init__(self) -> None:
        self.scenes = [
            FoundScene(topic, number, entry)
            for topic in TOPICS
            for number, entry in enumerate(read_demo_file(topic_path(topic)).scenes, 1)
            if topic in LESSONS or entry.answers
        ]
        self.of_scenes = list(map(_entry_of, self.scenes))
        self.of_rules = {n: _Entry([rule.title], rule.gist) for n, rule in RULES.items()}
        entries = [*self.of_scenes, *self.of_rules.values()]
        having = Counter(term for entry in entries for term in entry.counts)
        self.rarity = {
            term: log(1 + len(entries) / count) * (1 if is_about_the_game(term) else EVERYDAY)
            for term, count in having.items()
        }
        self.speller = Speller(known_words(" ".join(entry.text for entry in entries)))

    def search(self, question: str, still_typing: bool) -> Answers:
        typed = words_of(question)
        if numbers := [word.upper() for word in typed if word.upper() in RULES]:
            scenes = [scene for scene in self.scenes if set(numbers) & set(scene.entry.rules)]
            scenes.sort(key=lambda scene: scene.entry.rules[0] not in numbers)
            return Answers(tuple(scenes), tuple(RULES[n] for n in dict.fromkeys(numbers)))
        unfinished = len(typed) if still_typing and question[-1:].isalpha() else None
        words, sure, strange = [], [], 0
        for number, each in enumerate(typed, 1):
            mended = self.speller.mended(each, unfinished=number == unfinished)
            words += mended
            if "".join(mended) == each or number == unfinished or is_plain_slip(each, mended[0]):
                sure += mended
            else:
                strange += 1
        known = [term for term in dict.fromkeys(terms_of(words)) if term in self.rarity]
        return self._ranked(known) if known and self._is_ours(sure, strange) else Answers()

    def _is_ours(self, words: list[str], strange: int) -> bool:
        """Whether the words that the index knows outweigh the rest, and so many `strange` ones."""
        terms = terms_of([word for word in words if word not in ASKING])
        known = [term for term in terms if term in self.rarity]
        weight = sum(1 if is_about_the_game(term) else EVERYDAY for term in known)
        weight += OUR_OWN * sum(map(is_our_own, words))
        return weight > STRANGE * (strange + len(terms) - len(known))

    def _ranked(self, terms: list[str]) -> Answers:
        """A rule does as well as its own words, or as the best scene that shows it."""
        scenes = {n: entry.score(terms, self.rarity) for n, entry in enumerate(self.of_scenes)}
        rules = {n: entry.score(terms, self.rarity) for n, entry in self.of_rules.items()}
        for index, score in scenes.items():
            for rank, number in enumerate(self.scenes[index].entry.rules):
                rules[number] = max(rules[number], score * 0.9**rank)
        least = NEAR_THE_BEST * max([*scenes.values(), *rules.values()])
        return Answers(
            tuple(self.scenes[n] for n in _best(scenes, least)[:MOST_SCENES]),
            tuple(RULES[n] for n in _best(rules, least)[:MOST_RULES]),
        )


def _entry_of(scene: FoundScene) -> _Entry:
    entry = scene.entry
    if scene.topic == EXPANSION:  # The lessons have the fuller answers about ramps.
        return _Entry(entry.answers, "")
    gists = " ".join(RULES[number].gist for number in entry.rules[:1])
    text = f"{scene.topic} {entry.say} {entry.task} {entry.then} {gists}"
    return _Entry([entry.title, *entry.answers], text)


def _best(scores: dict[T, float], least: float) -> list[T]:
    return sorted((key for key in scores if scores[key] >= least), key=lambda key: -scores[key])


_index = cache(_Index)
