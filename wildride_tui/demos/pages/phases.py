"""How far a scene has got, and what its caption says then."""

from __future__ import annotations

from enum import Enum, auto

from wildride_tui.demos.checking import misses
from wildride_tui.demos.pages.panels import Caption
from wildride_tui.demos.scene_run import SceneRun
from wildride_tui.demos.words import with_car_names
from wildride_tui.words.text import Span


class Phase(Enum):
    POSITION = auto()
    PLAYING = auto()
    SHOWN = auto()
    TRYING = auto()
    RIGHT = auto()
    WRONG = auto()


OVER = (Phase.SHOWN, Phase.RIGHT, Phase.WRONG)
BADGES = {
    Phase.POSITION: Span(" Your turn ", "dark", "accent", True),
    Phase.TRYING: Span(" Your turn ", "dark", "accent", True),
    Phase.PLAYING: Span(" The answer ", "dark", "accent", True),
    Phase.SHOWN: Span(" The answer ", "dark", "accent", True),
    Phase.RIGHT: Span(" That's it ", "dark", "bet", True),
    Phase.WRONG: Span(" Not quite ", "dark", "warning", True),
}


def caption_for(run: SceneRun, phase: Phase, advice: str) -> Caption:
    """`advice` follows the reason for a wrong try."""
    entry = run.scene.entry
    if phase is Phase.WRONG:
        text = with_car_names(f"{misses(run)[0].reason} ", "warning") + with_car_names(advice)
    elif phase in OVER and entry.then:
        text = with_car_names(entry.then)
    else:
        text = with_car_names(entry.task or entry.say)
        text += with_car_names(f" {entry.tip}", "accent") if entry.tip else []
    return Caption(BADGES[phase] if entry.task else None, entry.title, text)
