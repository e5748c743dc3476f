"""The rules: a page of the screen's help, or the answer to a question in a player's own words."""

from wildride_tui.files.typed import matches
from wildride_tui.plain.speech import read_aloud
from wildride_tui.words.help import RULES_TOPICS
from wildride_tui.words.reading import Unclear
from wildride_tui.words.text import spoken

TOPIC_NAMES = list(RULES_TOPICS)


def help_on(text: str) -> list[str]:
    if len(found := matches(text, TOPIC_NAMES)) == 1:
        topic = RULES_TOPICS[found[0]]
        paragraphs = (": ".join(spoken(each).split("\t")) for each in topic.paragraphs + topic.tips)
        return [topic.title, *map(read_aloud, paragraphs)]
    from wildride_tui.demos.questions.search import NOTHING_FOUND, answers_to  # Slow to load.

    if not (rules := answers_to(text).rules):
        raise Unclear(NOTHING_FOUND)
    return [read_aloud(str(rule)) for rule in rules]
