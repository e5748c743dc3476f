"""Every action that is listed can be reached from the screen, and from plain mode."""

import pytest

from tests.plain.kit import Player
from tests.server.kit import dealt
from tests.ui.keyboard import opened
from wildride_tui.actions.action import Action, Place, every
from wildride_tui.actions.home import home_actions
from wildride_tui.actions.new_game import NewGame
from wildride_tui.features import LocalFeatures
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.settings.store import Settings
from wildride_tui.plain.actions import commands_for
from wildride_tui.plain.commands import obey
from wildride_tui.plain.console import Console, Quit
from wildride_tui.server.actions.company import CompanyActions
from wildride_tui.server.actions.lobby import LobbyActions
from wildride_tui.server.actions.seating import SeatingActions
from wildride_tui.server.rooms import admission
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.ui.kit.action_page import Menu, TextPage


def name_of(action):
    return action.verbs, action.subject


def spied(actions, done, whole=None):
    """The same actions, which only note that they were done. A part counts for its whole."""

    def spy(action):
        def note(*_):
            done.add(whole or name_of(action))

        owner = name_of(action) if action.read else whole
        return action._replace(
            do=action.do and note,
            read=action.read and note,
            choices=action.choices and action.choices._replace(change=note),
            field=action.field and action.field._replace(change=note),
            parts=action.parts and (lambda: spied(action.parts(), done, owner)),
        )

    return list(map(spy, actions))


async def try_every_row(keyboard, menu):
    for row in menu.rows()[:-1]:
        if row.field:
            row.field.insert("x")
        if row.step or row.take:
            row.step(1) if row.step else row.take()
        if menu in keyboard.app.screen_stack and (page := keyboard.app.screen) is not menu:
            await keyboard.settle()
            if isinstance(page, TextPage):
                page.field.set("x")
                page.rows()[0].take()
            else:
                await try_every_row(keyboard, page)
            if keyboard.app.screen is page:
                keyboard.app.pop_screen()
            await keyboard.settle()


async def check_both_front_ends(actions):
    open_now = [a for a in every(actions) if (a.do or a.read or a.choices) and not a.refusal]
    on_screen, typed = set(), set()
    async with opened() as keyboard:
        for action in spied(actions, on_screen):
            await keyboard.app.push_screen(menu := Menu("", lambda action=action: [action]))
            await try_every_row(keyboard, menu)
    console = Console(Player([]))
    commands = commands_for(console, lambda: spied(actions, typed), print)
    for action in open_now:
        value = action.choices.label if action.choices and not action.subject else ""
        rest = action.subject or ("for good" if action.grave else value)
        try:
            obey(console, f"{action.verbs.split()[0]} {rest}", commands, pytest.fail)
        except Quit:  # Every prompt has this command of its own.
            typed.add(("quit", ""))
    assert on_screen == typed == set(map(name_of, open_now))


async def test_at_home_and_at_the_set_up():
    await check_both_front_ends(home_actions()[0])
    game = NewGame(GameSetup(load_rules()), Settings(), ("Ann", "Ben"), dict)
    await check_both_front_ends(game.actions())


async def test_in_the_lobby_and_at_the_seating(venue):
    await venue.start()
    ann, ben = (await venue.guest("ann")).guest, (await venue.guest("ben")).guest
    room = venue.lobby.open_table(ann)
    await check_both_front_ends(LobbyActions(venue.lobby, ben)())
    await check_both_front_ends(SeatingActions(room, ann)())


async def test_at_a_table(venue):
    [ann] = await venue.seated(dealt(("Ann", "Ben", "bot:rookie")), 0)
    sam = (await venue.guest("sam")).guest
    venue.room.watch(sam)
    await check_both_front_ends(CompanyActions(venue.room, sam)())
    admission.ask_for_seat(venue.room, sam, 2)
    await check_both_front_ends(CompanyActions(venue.room, ann.guest)())


async def test_an_action_needs_only_a_label_and_something_to_do():
    await check_both_front_ends([Action("Shuffle the seats", "In any order.", print)])


async def test_every_place_at_home_has_a_page():
    places = {action.do() for action in every(home_actions()[0]) if action.do} - {Place.QUIT}
    async with opened():
        assert len({type(LocalFeatures().page_for(place)) for place in places}) == len(places)
