"""Writing a private file so that a crash at any moment leaves the old one or the new one."""

import os
import re
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from wildride_tui.files.folders import data_folder

ABANDONED_SECONDS = 60
"""No write takes this long, so a draft of this age was left by a process that was killed."""

_swept: dict[Path, float] = {}


def write_private(
    path: Path, text: str | bytes, *, replace: bool = True, durable: bool = True
) -> None:
    """With `replace` off, raise FileExistsError rather than overwrite.

    `durable` also waits for the disk, so that the file outlives a power cut.
    """
    with suppress(FileExistsError):  # If it is not a folder, the next line says so.
        path.parent.mkdir(mode=0o700, parents=True)
    _clear_abandoned_drafts(path)
    handle, draft = tempfile.mkstemp(prefix=f".{path.name}.", suffix=".tmp", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text if isinstance(text, bytes) else text.encode())
            if durable:
                file.flush()
                os.fsync(handle)
        if replace:
            Path(draft).replace(path)
        else:
            _move_to_new_name(Path(draft), path)
    finally:
        Path(draft).unlink(missing_ok=True)
    if durable:
        _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """The file's name is in the folder. Windows and some file systems cannot sync one."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _clear_abandoned_drafts(path: Path) -> None:
    """Now and then. In a folder of the user's, only drafts of this file and its numbered kin."""
    folder, now = path.parent, time.time()
    if abs(now - _swept.get(folder, 0)) < ABANDONED_SECONDS:
        return
    _swept[folder] = now
    kin = re.escape(path.stem.rstrip("-0123456789")) + r"[-\d]*" + re.escape(path.suffix)
    draft = re.compile(rf"\.{'.+' if folder.is_relative_to(data_folder()) else kin}\.\w{{8}}\.tmp")
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if draft.fullmatch(entry.name) and now - entry.stat().st_mtime > ABANDONED_SECONDS:
                Path(entry.path).unlink()


def _move_to_new_name(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # A file system without hard links: claim the name, then fill it.
        path.touch(mode=0o600, exist_ok=False)
        draft.replace(path)
