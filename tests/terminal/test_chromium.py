"""Whole games on phones in Chromium, with the real program on a pty.

With WILDRIDE_NEED_CHROMIUM set, they fail where they would skip. WILDRIDE_REFEREE may name a
program that is to check each game too: it gets the board's export as a file, and the replay's
JSON on standard input.
"""

import json
import os
import re
import subprocess
from time import monotonic

import pytest

from tests.chromium import CHROMIUM, browser, is_asked, join, link_on, new_phone
from tests.pty_driver import ENTER
from wildride_tui.files.saves.store import read_save, saved_games
from wildride_tui.server.rooms.archive import GameFile
from wildride_tui.table.export import export_race, export_track
from wildride_tui.table.saving import SavedTable

LAYOUT_FAULTS = """() => [
  ...[...document.querySelectorAll("html, .scroll, footer")]
    .filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => `${each.tagName} is too wide`),
  ...[...document.querySelectorAll("button")]
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44 || !each.innerText.trim())
    .map((each) => `${each.outerHTML} is too small, or has no name`),
  ...[...document.querySelectorAll("#go")]
    .filter((each) => each.getBoundingClientRect().bottom > innerHeight)
    .map(() => "The button is out of sight"),
]"""


@pytest.fixture
def chromium():
    if not CHROMIUM and not os.environ.get("WILDRIDE_NEED_CHROMIUM"):
        pytest.skip("Chromium is not installed.")
    with browser() as opened:
        yield opened


def play_until(terminal, phones, condition):
    """By the large button alone."""
    deadline = monotonic() + 100
    while not condition():
        assert monotonic() < deadline, terminal.text
        terminal.settle(0.01)
        for phone in filter(is_asked, phones):
            assert not phone.evaluate(LAYOUT_FAULTS)
            phone.tap("#go")


def show_results(phones):
    return lambda: all(
        phone.get_by_role("heading", name="Final results").count() for phone in phones
    )


def check_game(save, phones, folder):
    """The save is played through the rules again, and must come to what the phones show."""
    table = SavedTable(save)
    events = list(export_race(table.race, table.names))
    for phone in phones:
        shown = re.findall(r"(-?)\$(\d+)M", phone.inner_text("table"))
        assert [int("".join(each)) for each in shown] == sorted(events[-1]["totals"], reverse=True)
        assert not phone.faults and not phone.evaluate(LAYOUT_FAULTS)
    if referee := os.environ.get("WILDRIDE_REFEREE"):
        (folder / "board.json").write_text(json.dumps(export_track(table.race.board.track)))
        lines = "\n".join(map(json.dumps, events))
        subprocess.run([referee, folder / "board.json"], input=lines, text=True, check=True)


def test_a_party_outlives_double_taps_reloads_second_tabs_and_a_kill(run, chromium, home):
    def answers():
        return read_save(saved_games()[0]).races[0].answers

    party = run("party", "--port", 0, "--seed", 3, "--board", "savanna", "--speed", "instant")
    link = link_on(party)
    ann = join(new_phone(chromium, "small"), link, "Ann")
    ben = join(new_phone(chromium, "large"), link, "W" * 24)
    cy = join(new_phone(chromium), link, "<b>Cy</b>")
    phones = [ann, ben, cy]
    party.wait_for("<b>Cy</b>")
    party.press(ENTER)

    for phone in (ben, cy):
        phone.tap("#go")
    ann.wait_for_selector("#go:enabled")
    party.wait_for("Waiting for Ann\n")
    # Hers is the last bid, so the next question is up before the second tap lands.
    ann.evaluate("""async () => {
      const tap = () => document.querySelector("#go")?.click();
      tap();
      setTimeout(tap, 150);
      await new Promise((done) => setTimeout(done, 400));
    }""")
    assert [seat for seat, _ in answers()].count(0) == 1

    ann.tap(".card:enabled[aria-pressed=false]")
    ann.wait_for_selector("#go:enabled")
    prompt, second_tab = ann.inner_text("#prompt"), ann.context.new_page()
    ann.reload()
    second_tab.goto(link)
    assert ann.inner_text("#prompt") == second_tab.inner_text("#prompt") == prompt
    second_tab.close()

    play_until(party, phones, lambda: len(answers()) > 40)
    party.process.kill()
    ann.get_by_text("Reconnecting").wait_for()
    assert not is_asked(ann)
    party = run("resume", "--speed", "instant")
    play_until(party, phones, show_results(phones))
    party.wait_for("Final results")
    check_game(read_save(saved_games()[0]), phones, home)
    party.type("q")
    assert party.wait_for_exit() == 0 and "Traceback" not in party.parting_words


def test_a_friend_elsewhere_plays_a_whole_game_on_a_server(run, chromium, home):
    server = run("serve", "--port", 0, "--web", 0, size=(100, 40))
    server.wait_until(lambda: "Ctrl+C" in server.text)
    passphrase = (home / "server" / "passphrase").read_text().strip()
    ann = join(new_phone(chromium, "small"), link_on(server), "Ann", passphrase=passphrase)
    play_until(server, [ann], show_results([ann]))
    path = home / "server" / "games" / "1.json"
    server.wait_until(path.exists)
    check_game(GameFile.model_validate_json(path.read_text()).game, [ann], home)
    server.process.terminate()
    assert server.wait_for_exit() == 0 and "Traceback" not in server.text
