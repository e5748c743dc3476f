"""The rules: a page of the screen's help, or the answer to a question in a player's own words."""

from wildride_tui.files.typed import matches
from wildride_tui.plain.speech import read_aloud
from wildride_tui.words.help import TOPICS
from wildride_tui.words.reading import Unclear
from wildride_tui.words.text import spoken

ABOUT_THE_SCREEN = ("keys", "track", "replays", "sandbox", "review", "guests")
TOPIC_NAMES = [name for name in TOPICS if name not in ABOUT_THE_SCREEN]


def help_on(text: str) -> list[str]:
    if len(found := matches(text, TOPIC_NAMES)) == 1:
        topic = TOPICS[found[0]]
        paragraphs = (": ".join(spoken(each).split("\t")) for each in topic.paragraphs)
        return [topic.title, *map(read_aloud, paragraphs)]
    from wildride_tui.demos.questions.search import NOTHING_FOUND, answers_to  # Slow to load.

    if not (rules := answers_to(text).rules):
        raise Unclear(NOTHING_FOUND)
    return [read_aloud(str(rule)) for rule in rules]
