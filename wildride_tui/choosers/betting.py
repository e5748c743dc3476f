"""Choosing a car to bet on."""

from wildride_tui.choosers.chooser import CarChooser
from wildride_tui.rules.cards import Car
from wildride_tui.words.options import bet_note
from wildride_tui.words.prompts import bet_prompt
from wildride_tui.words.text import Words


class BetChooser(CarChooser):
    topic, verb = "betting", "bet"

    def about(self, car: Car, width: int) -> Words:
        return [*super().about(car, width), bet_note(car, self.view)]

    def prompt(self) -> Words:
        return bet_prompt(self.view, self.choice)
