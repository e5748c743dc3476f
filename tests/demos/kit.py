"""Ways to get at scenes, and to try every answer to a task."""

from tests.files.kit import SAMPLES
from wildride_tui.demos.library import TOPICS
from wildride_tui.demos.loading import load_topic
from wildride_tui.demos.scene_run import VIEWER, SceneRun

SAMPLE = SAMPLES / "demo-1.yaml"


def every_scene():
    return [scene for topic in TOPICS for scene in load_topic(topic).scenes]


def number_of(topic, title):
    return [scene.entry.title for scene in load_topic(topic).scenes].index(title)


def scene_called(topic, title):
    return load_topic(topic).scenes[number_of(topic, title)]


def every_try(scene):
    """The same run, at the end of each way that a viewer could go."""
    run = SceneRun(scene, [VIEWER])

    def explore():
        if not run.asked:
            yield run
            return
        for option in run.asked.options:
            run.answer(option)
            yield from explore()
            run.undo()

    return explore()
