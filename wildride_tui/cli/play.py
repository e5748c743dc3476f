"""The commands that play and replay games."""

from pathlib import Path


def home(speed: object, ascii_only: object, palette: object) -> None: ...


def play() -> None: ...


def resume() -> None: ...


def replay(files: list[Path], json: bool = False) -> None:
    import json as js

    from wildride_tui.table.export import export_race
    from wildride_tui.table.saving import SavedTable

    for path in files:
        table = SavedTable.open(path)
        for race in table.races:
            for event in export_race(race, table.names):
                print(js.dumps(event))
