"""The values that a setting can take. Apart from store.py so that `--help` needs no pydantic."""

from enum import StrEnum


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class PaletteName(StrEnum):
    AUTO = "auto"
    TRUECOLOR = "truecolor"
    COLOURS_256 = "256"
    COLOURS_16 = "16"
    COLOUR_BLIND = "colour-blind"
    NONE = "none"


class Steering(StrEnum):
    ASK = "ask"
    BRISK = "brisk"
