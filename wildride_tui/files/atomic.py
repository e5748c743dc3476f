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
"""When each folder was last cleared of drafts, by the monotonic clock."""


def real_path(path: Path) -> Path:
    """Where a link leads. Path.resolve would raise at a loop."""
    return Path(os.path.realpath(path))


def file_stamp(path: Path) -> tuple[int, int, int] | None:
    """It differs once the file has been changed or replaced. None if there is no file."""
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_mtime_ns, stat.st_size


def write_private(
    path: Path, text: str | bytes, *, replace: bool = True, durable: bool = True
) -> None:
    """A link is written through. With `replace` off, raise FileExistsError rather than overwrite.

    `durable` also waits for the disk, so that the file outlives a power cut.
    """
    if replace and os.path.islink(path):  # noqa: PTH114 - Path.is_symlink can raise
        path = real_path(path)
    content = text if isinstance(text, bytes) else text.encode()
    try:
        _write(path, content, replace, durable)
    except FileNotFoundError:  # The date jumped, and another process cleared the live draft.
        _write(path, content, replace, durable)
    if durable:
        _sync_folder(path.parent)
    _clear_abandoned_drafts(path)


def _write(path: Path, content: bytes, replace: bool, durable: bool) -> None:
    with suppress(FileExistsError):  # If it is not a folder, the next line says so.
        path.parent.mkdir(mode=0o700, parents=True)
    handle, draft = tempfile.mkstemp(prefix=f".{path.name}.", suffix=".tmp", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(handle)
        if replace:
            Path(draft).replace(path)
        else:
            _move_to_new_name(Path(draft), path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    """Flush the folder, which holds the file's name. Not every system can."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _clear_abandoned_drafts(path: Path) -> None:
    """Delete old temporary files, once a minute at most.

    Outside the data folder, only those of this file and its numbered copies.
    """
    folder = path.parent
    if folder in _swept and time.monotonic() - _swept[folder] < ABANDONED_SECONDS:
        return
    _swept[folder] = time.monotonic()
    kin = re.escape(path.stem.rstrip("-0123456789")) + r"[-\d]*" + re.escape(path.suffix)
    draft = re.compile(rf"\.{'.+' if folder.is_relative_to(data_folder()) else kin}\.\w{{8}}\.tmp")
    with suppress(OSError), os.scandir(folder) as entries:
        now = path.stat().st_mtime  # By the clock that dated the drafts, which may not be ours.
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
