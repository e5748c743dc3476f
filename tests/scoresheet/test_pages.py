"""Keeping the sheet, in a phone's window."""

from tests.files.kit import SAMPLES, write
from tests.records.kit import by_name
from tests.ui.keyboard import opened
from wildride_tui.art.targets import KeySpot
from wildride_tui.records.book import RecordBook
from wildride_tui.rules.cards import Car
from wildride_tui.scoresheet.pages.sheet import first_page
from wildride_tui.scoresheet.store import KeptSheet, kept_sheets, sheets_folder

PHONE = (40, 22)
KEPT = (SAMPLES / "sheet-1-kept.json").read_text("utf-8")


def kept_sheet(*, secret):
    """Ann has Black, Ben Blue and Cy Red; they bet on Blue, Black and Red; Red, Black, Blue."""
    text = KEPT.replace(',"revealed":true,"scored":true', "") if secret else KEPT
    return write(sheets_folder() / "kept.json", text)


async def tap(keyboard, *labels):
    for label in labels:
        await keyboard.click(label)


async def add_up(keyboard):
    await tap(keyboard, "Add it up")
    if "anyway" in keyboard.text:
        await tap(keyboard, "Add it up")
    await keyboard.until(lambda: keyboard.page.news.kept)


async def test_a_game_with_odds_is_kept_by_taps_from_the_names_to_the_records():
    async with opened(first_page, PHONE) as keyboard:
        await tap(keyboard, "Players")
        await keyboard.press(*"Ann", "enter", *"Ben", "enter", "enter")
        await tap(keyboard, "Rules", "Betting", "Bet lines", "Bet lines", "Done")
        await tap(keyboard, "Cars", "Red", "Ann", "$4M", "Blue", "Ben", "$6M", "Done")
        await tap(keyboard, "Bet 1", "Take the bets")
        assert "First enter the position" in keyboard.text
        await tap(keyboard, "Positions", "Green ", "Blue", "Red", "Black", "Orange", "Yellow")
        await tap(keyboard, "Done", "Take the bets")
        for name, car in (("Ann", "Red"), ("Ben", "Blue")):
            assert "Pass the keyboard" in keyboard.text and name in keyboard.text
            await tap(keyboard, KeySpot("space"), car)
        await tap(keyboard, "Done", "Finish", "Red", "Blue", "Done")
        await add_up(keyboard)
        assert "Final results" in keyboard.text
        assert keyboard.page.results.races[0].totals == (12 + 3 * 3 - 4, 9 + 2 * 2 - 6)
    assert by_name(RecordBook.local())["Ann"].wins == 1


async def test_no_page_tells_one_sealed_bet_from_another():
    async def screens(bet):
        path = kept_sheet(secret=True)
        path.write_text(path.read_text().replace('"bets":["blue"', f'"bets":["{bet}"'))
        async with opened(first_page, PHONE) as keyboard:
            seen = []
            for step in ("Bet 1", "Ann  ", KeySpot("space"), KeySpot("escape"), "Done"):
                await tap(keyboard, step)
                seen.append(keyboard.page.canvas.rows)
            return seen

    assert await screens("yellow") == await screens("green")


async def test_a_sheet_is_saved_as_it_goes_and_opens_where_it_was_left():
    async with opened(first_page, PHONE) as keyboard:
        assert not kept_sheets()
        await keyboard.press("enter", *"Ann", "enter", *"ann", "enter", "enter")
        assert "Two players are called" in keyboard.text
        await keyboard.press("up", "e")
    async with opened(first_page, PHONE) as keyboard:
        assert "Ann, anne" in keyboard.text


async def test_a_correction_replaces_the_game_in_the_records():
    kept_sheet(secret=True)
    async with opened(first_page, PHONE) as keyboard:
        await add_up(keyboard)
        assert "Cy wins" in keyboard.text
        await keyboard.press("escape")
        await tap(keyboard, "Finish", "Red", "Done")
        await add_up(keyboard)
        assert "Ann wins" in keyboard.text
    counted = {name: (each.games, each.wins) for name, each in by_name(RecordBook.local()).items()}
    assert counted == {"Ann": (1, 1), "Ben": (1, 0), "Cy": (1, 0)}


async def test_after_a_scored_sheet_comes_a_blank_one_and_the_old_one_can_be_opened():
    kept_sheet(secret=False)
    async with opened(first_page, PHONE) as keyboard:
        assert "Ann, Ben, Cy" in keyboard.text and "sold" not in keyboard.text
        await tap(keyboard, "Add it up")
        assert "Ann owns no car" in keyboard.text
        await tap(keyboard, "Earlier sheets", "Ann, Ben, Cy")
        assert "3 sold" in keyboard.text


async def test_a_damaged_sheet_is_named_and_left_as_it_is():
    path = write(sheets_folder() / "cut.json", KEPT[:80])
    async with opened(first_page, (120, 30)) as keyboard:
        assert "cut.json: it is damaged" in keyboard.page.problem
        await keyboard.press("enter", "A")
    assert path.read_text() == KEPT[:80] and len(kept_sheets()) == 2


def test_two_windows_on_one_sheet_both_keep_their_entries():
    path = kept_sheet(secret=True)
    windows = [KeptSheet.open(path), KeptSheet.open(path)]
    for price, window in enumerate(windows, 1):
        window.draft.sales[Car.GREEN] = (0, price)
        window.changed()
    prices = {KeptSheet.open(path).draft.sales[Car.GREEN][1] for path in kept_sheets()}
    assert prices == {1, 2}
