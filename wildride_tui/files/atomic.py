"""Writing a private file so that a crash at any moment leaves the old one or the new one."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path


def write_private(path: Path, text: str, *, replace: bool = True, durable: bool = True) -> None:
    """With `replace` off, raise FileExistsError rather than overwrite.

    `durable` also waits for the disk, so that the file outlives a power cut.
    """
    with suppress(FileExistsError):  # If it is not a folder, the next line says so.
        path.parent.mkdir(mode=0o700, parents=True)
    handle, draft = tempfile.mkstemp(prefix=f".{path.name}.", suffix=".tmp", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode())
            if durable:
                file.flush()
                os.fsync(handle)
        if replace:
            Path(draft).replace(path)
        else:
            _move_to_new_name(Path(draft), path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _move_to_new_name(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # A file system without hard links: claim the name, then fill it.
        path.touch(mode=0o600, exist_ok=False)
        draft.replace(path)
