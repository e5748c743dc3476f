"""A finished race, ready to be told."""

from wildride_tui.table.race import Race
from wildride_tui.table.table import Table
from wildride_tui.words.results import Results
from wildride_tui.words.story import tell_story


def results_of(table: Table, race: Race) -> Results:
    views = [race.view(None, moment) for moment in range(race.now + 1)]
    return Results(
        table.names,
        [each.board.track.name for each in table.races],
        table.results[: table.races.index(race) + 1],
        views[-1].teams,
        tell_story(views, list(race.events())),
    )
