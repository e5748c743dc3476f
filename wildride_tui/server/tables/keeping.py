"""From a table to its file and back, and from a finished game to the archive."""

from __future__ import annotations

from wildride_tui.files.names import is_printable
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.rules.scoring import score_tour, winners
from wildride_tui.server.chat import Line
from wildride_tui.server.guest import Party
from wildride_tui.server.tables.archive import Holder, Outline
from wildride_tui.server.tables.house import House
from wildride_tui.server.tables.room import Room
from wildride_tui.server.tables.room_file import RoomFile, SavedLine, SavedParty, SavedSeating
from wildride_tui.server.tables.score import with_game
from wildride_tui.server.tables.seating import USUAL_BOT, Pace, Seating
from wildride_tui.table.game_setup import GameSetup


def room_file(room: Room) -> RoomFile:
    table, match, (setup, bots, pace) = room.table, room.match, room.seating
    return RoomFile(
        parties=tuple(
            SavedParty(seats=room.seats_of(each), code=each.code, key=each.key, owner=each.owner)
            for each in room.parties
        ),
        stand_ins=tuple(table.stand_ins.items()) if table else (),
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
        chat=tuple(SavedLine(**line._asdict()) for line in room.chat.said),
    )


def restore(room: Room, kept: RoomFile, written_at: float) -> None:
    room.parties = [
        Party(
            [kept.names[seat] for seat in each.seats],
            each.owner or each.key or each.code,
            each.key,
            each.code,
        )
        for each in kept.parties
    ]
    room.seating = _seating(kept, room.house).among(room.house.boards)
    room.opened_by, room.used_at = kept.opened_by, kept.used_at or written_at
    room.code, room.barred = kept.code, set(kept.barred)
    room.score = kept.score
    room.chat.said.extend(
        Line(**line.model_dump()) for line in kept.chat if is_printable(line.speaker + line.text)
    )
    if kept.game:
        match = room.play(kept.game, dict(kept.stand_ins))
        match.helped, match.table.archived = kept.helped, kept.archived
        match.asked_at |= {seat: at for seat, at in kept.asked_at if seat in match.asked_at}


def archive(room: Room) -> None:
    """Put a table's finished game away, and add it to the evening's score."""
    assert room.match
    table = room.match.table
    holders = tuple(
        Holder(seats=room.seats_of(party), code=party.code, owner=party.owner, key=party.key)
        for party in room.parties
    )
    outline = Outline(
        table=room.number,
        ended=room.house.clock(),
        private=room.code is not None,
        stood_in=room.match.helped,
        holders=holders,
        winners=winners(score_tour(table.results)),
    )
    game = room.house.archive.add(outline, table.to_save())
    # By owner, so that a player who steps out to the lobby between games keeps their score.
    owners = [game.owners.get(seat, name) for seat, name in enumerate(table.names)]
    who = [f"{owner}/{owners[:seat].count(owner)}" for seat, owner in enumerate(owners)]
    table.archived, room.score = game.number, with_game(room.score, table, who)
    room.house.record_soon(table)


def _seating(kept: RoomFile, house: House) -> Seating:
    if saved := kept.seating:
        setup = GameSetup(saved.rules).on_boards(saved.boards)
        return Seating(setup, saved.bots, Pace(saved.clock, saved.slow))
    assert kept.game
    return seating_for(kept.game, house)


def seating_for(game: SaveFile, house: House) -> Seating:
    """What must have been chosen for this game."""
    keys = {each.loaded.file.name: key for key, each in house.boards.items() if each.loaded}
    setup = GameSetup(game.rules).on_boards([keys.get(race.board.name, "") for race in game.races])
    return Seating(setup, tuple(player.bot or USUAL_BOT for player in game.players)).among(
        house.boards
    )
