"""Where things are kept."""

import os
from pathlib import Path

APP = "wildride"


def shipped_folder() -> Path:
    """boards/: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "boards" if (package / "boards").is_dir() else package.parent / "boards"


def data_folder() -> Path:
    if home := os.environ.get("WILDRIDE_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 - Path.expanduser can raise
    from platformdirs import user_data_path

    return user_data_path(APP, appauthor=False)


def settings_path() -> Path:
    if os.environ.get("WILDRIDE_HOME"):
        return data_folder() / "settings.json"
    from platformdirs import user_config_path

    return user_config_path(APP, appauthor=False) / "settings.json"


def saves_folder() -> Path:
    return data_folder() / "saves"


def user_boards_folder() -> Path:
    return data_folder() / "boards"
