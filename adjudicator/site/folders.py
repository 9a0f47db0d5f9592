"""Puts a site in its folder, and never removes a file that an earlier site did not put there."""

import shutil
from contextlib import suppress
from pathlib import Path

from adjudicator.errors import Fault, InputError

# It lists the site's files, one on each line.
MANIFEST = ".adjudicator-site"


def check(folder: Path) -> None:
    try:
        if folder.exists() and any(folder.iterdir()) and not (folder / MANIFEST).is_file():
            raise InputError(Fault("this holds files and is no site of ours; name a new or empty folder", str(folder)))
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _refusal(folder, error) from None


def install(built: Path, folder: Path) -> list[str]:
    files = sorted(path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file())
    manifest = folder / MANIFEST
    try:
        listed = set(manifest.read_text(encoding="utf-8", errors="replace").splitlines()) if manifest.exists() else ()
        old = [path for path in folder.rglob("*") if path.relative_to(folder).as_posix() in listed]
        # It is written first, so that a copy that is cut short is still known for ours.
        manifest.write_text("\n".join(sorted({*listed, *files})), encoding="utf-8")
        for path in old:
            path.unlink()
            with suppress(OSError):
                path.parent.rmdir()
        shutil.copytree(built, folder, dirs_exist_ok=True)
        manifest.write_text("\n".join(files), encoding="utf-8")
    except OSError as error:
        raise _refusal(folder, error) from None
    return files


def _refusal(folder: Path, error: OSError) -> InputError:
    return InputError(Fault(f"the site cannot be written here: {error.strerror or error}", str(folder)))
