"""The hint's search, and where the highlight starts."""

from concurrent.futures import Future

from tests.ui.keyboard import asks, play_until, playing, table_for
from wildride_tui.rules.decisions import PlayCard
from wildride_tui.words.hints import Hint, hint


class HeldSearches:
    """Each search ends when the test says."""

    def __init__(self):
        self.futures = []

    def submit(self, *job):
        self.futures.append(Future())
        return self.futures[-1]


def racing():
    return play_until(table_for("Ann,bot:rookie"), asks(PlayCard, 0))


async def test_a_hint_highlights_the_searchs_choice_and_says_why():
    table = racing()
    choice, reason, _ = hint(table.race.view(0))
    async with playing(table, size=(160, 40)) as keyboard:
        await keyboard.press("right", "h", "h")
        await keyboard.until(lambda: "Hint" in keyboard.text)
        assert keyboard.chooser.choice == choice and reason in keyboard.text


async def test_play_goes_on_while_it_thinks_and_a_late_hint_is_dropped():
    async with playing(racing()) as keyboard:
        searches = keyboard.app.feature.searches = HeldSearches()
        card = keyboard.chooser.choice
        await keyboard.press("h", "h", "h", "right")
        assert "Thinking" in keyboard.text and keyboard.chooser.choice != card
        await keyboard.press("d")
        (search,) = searches.futures
        search.set_result(Hint(card, "Too late."))
        await keyboard.until(lambda: all(w.group != "hint" for w in keyboard.app.workers))
        await keyboard.breathe()
        assert "Thinking" not in keyboard.text and not keyboard.source.asker.remark


async def test_the_menu_makes_the_highlight_neutral_and_enter_still_finishes_the_game():
    stored, table = {}, table_for("Ann,bot:rookie", rules={"quick": True})
    async with playing(table, store=lambda changes: stored.update(changes)) as keyboard:
        await keyboard.press("m")
        next(row for row in keyboard.page.rows() if row.label == "Highlight").step(1)
        await keyboard.press("m", "enter")
        assert stored["neutral_highlight"]
        while not table.finished:
            chooser = keyboard.chooser
            skipped = chooser.items[: chooser.cursor]
            assert not any(item in chooser.advice.decision.options for item in skipped)
            assert not (skipped and isinstance(chooser.advice.decision, PlayCard))
            await keyboard.press("enter")
