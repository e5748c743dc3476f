"""Ways to get at scenes, and to try every answer to a task."""

from tests.files.kit import SAMPLES
from wildride_tui.files.demo_library import TOPICS
from wildride_tui.table.demos.loading import load_topic
from wildride_tui.table.demos.take import VIEWER, Take

SAMPLE = SAMPLES / "demo-1.yaml"


def every_scene():
    return [scene for topic in TOPICS for scene in load_topic(topic).scenes]


def number_of(topic, title):
    return [scene.entry.title for scene in load_topic(topic).scenes].index(title)


def scene_called(topic, title):
    return load_topic(topic).scenes[number_of(topic, title)]


def every_try(scene):
    """The same take, at the end of each way that a viewer could go."""
    take = Take(scene, [VIEWER])

    def explore():
        if not take.asked:
            yield take
            return
        for option in take.asked.options:
            take.answer(option)
            yield from explore()
            take.undo()

    return explore()
