"""Seeded games played through the table, and saves cut from them at any moment."""

from wildride_tui.files.boards.library import DEFAULT_BOARD
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.saves.store import save_text
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.thinking import think


def played_game(players, seed, board=DEFAULT_BOARD, **options):
    """A finished table, at which the rookie has answered for everyone."""
    table = SavedTable(GameSetup(load_rules(), tuple(players), board, seed=seed, **options).deal())
    while not table.finished:
        race = table.race
        decision = race.game.pending[0]
        view = race.view(decision.seat)
        table.answer(decision.seat, think("rookie", f"{seed}/{race.now}", view, decision))
    return table


def asked(table, kind):
    """Each moment at which a person had a real choice of this kind, with their answer."""
    for moment, answer in enumerate(table.race.answers):
        decision = answer.decision
        if isinstance(decision, kind) and decision.seat in table.humans and decision.options[1:]:
            yield moment, answer


def save_at(table, moment, path):
    """Write the game as it stood after so many answers."""
    save = table.to_save()
    (race,) = save.races
    cut = race.model_copy(update={"answers": race.answers[:moment]})
    path.write_text(save_text(SavedTable(save.model_copy(update={"races": (cut,)})).to_save()))
    return path
