"""Writes a file whole or not at all."""

import os
import secrets
from pathlib import Path

from adjudicator.errors import Fault, InputError


def replace_file(path: Path, data: bytes, mode: int = 0o666) -> None:
    """When this returns, the data is on the disk. A file that exists keeps its permissions."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(Fault(f"cannot write the file: {error.strerror}", str(path))) from None
