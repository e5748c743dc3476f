"""From a scored sheet to the records. A typed sheet has no id, so what it says must give one."""

from __future__ import annotations

import json
from datetime import datetime
from time import time

from wildride_tui.files.doubts import doubt
from wildride_tui.files.names import caseless, name_key
from wildride_tui.files.saves.format import Player
from wildride_tui.records.book import RecordBook
from wildride_tui.records.game_record import GameRecord, digest, seat_records
from wildride_tui.records.result_files import ResultFiles
from wildride_tui.scoresheet.format import SheetFile
from wildride_tui.words.results import RecordNews, Results

DAY = 24 * 3600


def record_sheet(sheet: SheetFile, results: Results, *, restoring: bool = False) -> RecordNews:
    """`restoring` brings it back if it has been deleted from the records."""
    book = RecordBook.local()
    game_id = sheet.id or _typed_id(sheet, results.board, book.results)
    played = sheet.played
    if played and not sheet.id and played > time() + DAY:
        doubt("The sheet's date is in the future, so it is recorded as played today.")
        played = None
    if not played:
        earlier = book.results.read(game_id)
        played = earlier.played if earlier else int(time())
    record = GameRecord(
        id=game_id,
        played=played,
        boards=tuple(results.boards),
        seats=seat_records([Player(name=name) for name in results.names], results.races),
        likenesses=_likenesses(sheet),
    )
    return book.add_result(record, restoring=restoring)


def _typed_id(sheet: SheetFile, track: str, results: ResultFiles) -> str:
    """An id from the owners, finish, track and date, so that prices and bets can change."""
    old = results.read(_released_id(sheet))
    if old and name_key(old.boards[0]) == name_key(track) and sheet.played in (None, old.played):
        return old.id
    date = datetime.fromtimestamp(sheet.played).isoformat() if sheet.played else None
    return _digest(_owners(sheet), sheet.places, name_key(track), date)


def _released_id(sheet: SheetFile) -> str:
    """The id that version 0.1 gave a typed sheet."""
    owners = [(caseless(player.name), sorted(player.cars or ())) for player in sheet.players]
    return _digest(owners, sheet.places)


def _likenesses(sheet: SheetFile) -> tuple[str, ...]:
    """Digests that find the same game after its track, date, a name or finish is changed."""
    entries = sorted((sorted((p.cars or {}).items()), p.bets) for p in sheet.players)
    return (
        _released_id(sheet),
        _digest(_owners(sheet), sheet.places),
        _digest(entries, sheet.places),
        _digest(entries, _owners(sheet)),
    )


def _owners(sheet: SheetFile) -> list[object]:
    return [*sorted((name_key(p.name), sorted(p.cars or ())) for p in sheet.players)]


def _digest(*facts: object) -> str:
    return digest(json.dumps(facts))
