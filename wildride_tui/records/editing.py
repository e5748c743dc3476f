"""From what a user asks to a correction, and a sentence that says what it does."""

from __future__ import annotations

from typing import NamedTuple

from wildride_tui.files.names import caseless, name_key
from wildride_tui.phrases import counted, did_you_mean, listed, quote
from wildride_tui.records.corrections import Corrections, Deletion, Person, Rename, seat_label
from wildride_tui.records.game_record import SHORT_ID, GameRecord, day_of
from wildride_tui.records.store import Store
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.seating import BOT_PREFIX, persons_name

SHORTEST_ID = 4


class Edit(NamedTuple):
    corrections: Corrections
    """All of them, as they are to be."""
    said: str


class Listed(NamedTuple):
    """A person in the records."""

    player: int
    name: str
    typed: str
    owner: str


def rename(store: Store, old_name: str, new_name: str) -> Edit:
    old, new = _find(store, old_name), _find(store, new_name)
    if (not old and _is_a_bot(store, old_name)) or (not new and _is_a_bot(store, new_name)):
        raise WildRideError("A bot goes by its kind, and cannot be renamed or merged with.")
    if old is None:
        raise WildRideError(_nobody_called(store, old_name))
    if new and new != old:
        to = Person(name=new.typed, owner=new.owner)
        about = f"merging {old.name} into {new.name}"
        said = f"Merged {old.name} into {new.name}.{_shared_games(store, old, new)}"
    else:
        to = Person(name=persons_name(new_name), owner=old.owner)
        if to.name == old.name:
            raise WildRideError(f"{old.name} has that name already.")
        about, said = f"renaming {old.name} to {to.name}", f"Renamed {old.name} to {to.name}."
    correction = Rename(about=about, seats=_seats_of(store, old), to=to)
    return Edit(store.corrections().plus(correction), said)


def delete(store: Store, typed: str) -> Edit:
    """`typed` is a game's id, or the start of one."""
    start = typed.strip().lower()
    ids = [game_id for (game_id,) in store.db.execute("SELECT id FROM games")]
    found = [each for each in ids if len(start) >= SHORTEST_ID and each.startswith(start)]
    if not found:
        raise WildRideError(f"No game in the records has the id {quote(typed)}.")
    if len(found) > 1:
        raise WildRideError(f"The ids of {len(found)} games start with {start}. Give more of it.")
    game = describe(next(store.results("id = ?", found[0])))
    correction = Deletion(about=f"deleting {game}", game=found[0])
    return Edit(store.corrections().plus(correction), f"Deleted {game}.")


def restore(store: Store, record: GameRecord) -> Corrections:
    about = f"restoring {describe(record)}"
    return store.corrections().plus(Deletion(action="restore", about=about, game=record.id))


def undo(store: Store) -> Edit:
    made = store.corrections().made
    if not made:
        raise WildRideError("There is nothing to undo.")
    return Edit(Corrections(made=made[:-1]), f"Undid {made[-1].about}.")


def describe(record: GameRecord) -> str:
    return f"game {record.id[:SHORT_ID]} ({record.boards[0]}, {day_of(record.played)})"


def _people(store: Store) -> list[Listed]:
    query = "SELECT player, name, typed, owner FROM players WHERE bot IS NULL"
    return list(map(Listed._make, store.db.execute(query)))


def _find(store: Store, name: str) -> Listed | None:
    """The closest spelling decides, since O'Neil may be listed beside O’Neil."""
    people = _people(store)
    for spelling in (str, caseless, name_key):
        found = [each for each in people if spelling(each.name) == spelling(name.strip())]
        if len(found) > 1:
            names = listed((each.name for each in found), "or")
            raise WildRideError(f"{quote(name)} could be {names}. Spell it as the list does.")
        if found:
            return found[0]
    return None


def _is_a_bot(store: Store, name: str) -> bool:
    """As in 'Pro', 'Pro bot' or 'bot:pro'."""
    bots = store.db.execute("SELECT name FROM players WHERE bot IS NOT NULL")
    kind = name_key(name).removeprefix(BOT_PREFIX).removesuffix(" bot")
    return any(name_key(bot) == kind for (bot,) in bots)


def _nobody_called(store: Store, name: str) -> str:
    names = [each.name for each in _people(store)]
    fix = did_you_mean(name, names, "Give a name as the records list it.")
    return f"Nobody in the records is called {quote(name)}. {fix}"


def _seats_of(store: Store, person: Listed) -> tuple[str, ...]:
    theirs = "FROM seats JOIN games USING (game) WHERE player = ?"
    games = {each.id: each for each in store.results(f"id IN (SELECT id {theirs})", person.player)}
    seats = store.db.execute(f"SELECT id, seat {theirs}", [person.player])
    return tuple(sorted({seat_label(game, games[game].seats[seat]) for game, seat in seats}))


def _shared_games(store: Store, one: Listed, other: Listed) -> str:
    games = "SELECT game FROM seats WHERE player = ?"
    shared = store.value(
        f"SELECT COUNT(*) FROM ({games} INTERSECT {games})", one.player, other.player
    )
    if not shared:
        return ""
    return f" Both played in {counted(shared, 'game')}, where the better result now counts."
