"""From a table to its file and back, and from a finished game to the archive."""

from __future__ import annotations

from time import time

from wildride_tui.files.names import name_key
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.phrases import is_printable
from wildride_tui.rules.scoring import score_tour, winners
from wildride_tui.server.chat import Line
from wildride_tui.server.guest import Group
from wildride_tui.server.rooms.archive import Holder, Outline
from wildride_tui.server.rooms.room import Room
from wildride_tui.server.rooms.room_file import RoomFile, SavedGroup, SavedLine, SavedSeating
from wildride_tui.server.rooms.score import with_game
from wildride_tui.server.rooms.seating import Pace, Seating
from wildride_tui.server.rooms.services import Services
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.seating import USUAL_BOT


def room_file(room: Room) -> RoomFile:
    table, match, (setup, bots, pace) = room.table, room.match, room.seating
    return RoomFile(
        parties=tuple(
            SavedGroup(
                seats=room.seats_of(each),
                code=each.code,
                key=each.key,
                owner=each.owner,
                caller=each.caller,
                nudge=each.nudge,
                called_for=each.called_for,
            )
            for each in room.groups
        ),
        stand_ins=tuple(table.stand_ins.items()) if table else (),
        resigned=tuple(match.resigned.items()) if match else (),
        game=table.to_save() if table else None,
        seating=SavedSeating(
            names=() if table else tuple(room.names),
            bots=bots,
            boards=setup.boards,
            rules=setup.rules,
            clock=pace.clock,
            slow=pace.slow,
        ),
        opened_by=room.opened_by,
        used_at=room.used_at,
        asked_at=tuple(match.asked_at.items()) if match else (),
        code=room.code,
        barred=tuple(sorted(room.barred)),
        helped=bool(match and match.helped),
        archived=room.archived,
        score=room.score,
        chat=tuple(
            SavedLine(at=x.at, text=x.text, speaker=x.speaker, mark=x.mark) for x in room.chat.said
        ),
    )


def restore(room: Room, kept: RoomFile, written_at: float) -> None:
    clock = room.services.clock
    room.groups = [
        Group(
            [kept.names[seat] for seat in each.seats],
            each.owner or each.key or each.code,
            each.key,
            each.code,
            caller=each.caller,
            nudge=each.nudge,
            called_for=each.called_for,
        )
        for each in kept.parties
    ]
    room.seating = _seating(kept, room.services).among(room.services.boards)
    room.opened_by, room.used_at = kept.opened_by, min(kept.used_at or written_at, clock.now())
    room.code, room.barred = kept.code, set(map(_mark, kept.barred))
    room.score = kept.score
    lines = [line for line in kept.chat if is_printable(line.speaker + line.text)]
    # Only their order matters now, and none of them is news.
    room.chat.said.extend(Line(n, x.text, x.speaker, x.mark) for n, x in enumerate(lines, 1))
    if kept.game:
        match = room.play(kept.game, dict(kept.stand_ins))
        match.helped, match.table.archived = kept.helped, kept.archived
        match.asked_at |= {
            seat: min(at, clock.now()) for seat, at in kept.asked_at if seat in match.asked_at
        }
        match.resigned = dict(kept.resigned)


def _mark(kept: str) -> str:
    """Older files have a login name as it was typed."""
    login, at, address = kept.rpartition("@")
    return name_key(login) + at + address


def archive(room: Room) -> None:
    """Put a table's finished game away, and add it to the evening's score."""
    assert room.match
    table = room.match.table
    holders = tuple(
        Holder(seats=room.seats_of(group), code=group.code, owner=group.owner, key=group.key)
        for group in room.groups
    )
    outline = Outline(
        table=room.number,
        ended=time(),
        kept_at=room.services.clock.now(),
        private=room.code is not None,
        stood_in=room.match.helped,
        holders=holders,
        resigned=tuple(room.match.resigned.items()),
        winners=winners(score_tour(table.results)),
        unrecorded=True,
    )
    game = room.services.archive.add(outline, table.to_save())
    # By owner, so that a player who steps out to the lobby between games keeps their score.
    owners = [game.owners.get(seat, name) for seat, name in enumerate(table.names)]
    who = [f"{owner}/{owners[:seat].count(owner)}" for seat, owner in enumerate(owners)]
    table.archived, room.score = game.number, with_game(room.score, table, who)
    room.services.records.catch_up()


def _seating(kept: RoomFile, services: Services) -> Seating:
    if saved := kept.seating:
        setup = GameSetup(saved.rules).on_boards(saved.boards)
        return Seating(setup, saved.bots, Pace(saved.clock, saved.slow))
    assert kept.game
    return seating_for(kept.game, services)


def seating_for(game: SaveFile, services: Services) -> Seating:
    """What must have been chosen for this game."""
    keys = {each.loaded.file.name: key for key, each in services.boards.items() if each.loaded}
    setup = GameSetup(game.rules).on_boards([keys.get(race.board.name, "") for race in game.races])
    bots = tuple(player.bot or USUAL_BOT for player in game.players)
    return Seating(setup, bots).among(services.boards)
