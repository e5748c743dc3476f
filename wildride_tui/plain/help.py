"""The rules, from the screen's help."""

from wildride_tui.plain.reading import named
from wildride_tui.plain.speech import for_the_ear
from wildride_tui.words.help import TOPICS

ABOUT_THE_SCREEN = ("keys", "track", "replays")
TOPIC_NAMES = [name for name in TOPICS if name not in ABOUT_THE_SCREEN]


def help_on(topic: str) -> list[str]:
    chosen = named(topic, {name: TOPICS[name] for name in TOPIC_NAMES}, "a topic of the help")
    return [chosen.title, *map(for_the_ear, chosen.paragraphs)]
