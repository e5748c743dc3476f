"""Measures the search on labelled questions: python -m tools.benchmarks.questions [-v]"""

import sys
from pathlib import Path

from wildride_tui.demos.questions.search import answers_to

ASKED = Path(__file__).with_name("asked")
SETS = ("tuned", "fresh")


def labelled(name):
    """Each question, with the rules that answer it."""
    lines = (ASKED / f"questions-{name}.txt").read_text("utf-8").splitlines()
    pairs = (line.split(" | ") for line in lines if not line.startswith("#"))
    return {question: set(rules.split()) for rules, question in pairs}


def off_topic(name):
    lines = (ASKED / f"off-topic-{name}.txt").read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def turned_away(questions):
    return sum(not answers_to(question).rules for question in questions)


def answered(question, rules, within):
    """Whether one of the first few scenes shows such a rule; for a rule with none, the rule."""
    found = answers_to(question)
    offered = {rule for scene in found.scenes[:within] for rule in scene.entry.rules}
    offered |= {rule.number for rule in found.rules[:within]} & WITHOUT_A_SCENE
    return bool(rules & offered)


WITHOUT_A_SCENE = {"V1", "V3", "V5", "V6"}
"""Ways to set a game up, over which there is nothing to argue."""

if __name__ == "__main__":
    for name in SETS:
        questions = labelled(name)
        first, three = (sum(answered(*each, n) for each in questions.items()) for n in (1, 3))
        print(f"{name}: of {len(questions)}, first {first}, in the first three {three}")
        others = off_topic(name)
        print(f"{name}: of {len(others)} about other things, {turned_away(others)} find nothing")
        for question, rules in questions.items() if "-v" in sys.argv else ():
            if not answered(question, rules, 1):
                print("  ", question, "->", [s.entry.title for s in answers_to(question).scenes])
