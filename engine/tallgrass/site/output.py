"""Put a finished build in its folder, where only what an earlier build wrote may be replaced.

The folder's record lists each file that was written, with a hash of its content. A file that is
not listed, or has been edited since, is the user's.
"""

import re
import shutil
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.exceptions import PluginError

from tallgrass.notation import listing

RECORD = ".tallgrass-build"

_HEADING = "# tallgrass wrote these files, and will replace no others.\n"
_ENTRY = re.compile(r"^([0-9a-f]{64})  (.+)$", re.MULTILINE)
_HIDDEN = (".", "desktop.ini", "Thumbs.db")
_MOST_NAMED = 3


def check_output_folder(folder: Path) -> None:
    """Refuse to scatter a first build through a folder that is in use for something else."""
    if folder.is_file():
        raise PluginError(f"{folder} is a file. Build into a new or empty folder.")
    if folder.is_dir() and not _recorded(folder):
        theirs = {path.name for path in folder.iterdir() if not path.name.startswith(_HIDDEN)}
        if theirs and (folder / RECORD).exists():
            raise PluginError(
                f"{folder} holds a build with no list of its files, as release 0.1.0 made them. "
                "Move out any files of your own, delete the folder, and build again."
            )
        if theirs:
            raise PluginError(
                f"{folder} holds no earlier build, but files that tallgrass did not make: "
                f"{_some(theirs)}. Build into a new or empty folder. What you add to it "
                "afterwards is kept."
            )


def publish(built: Path, folder: Path) -> None:
    """Make `folder` hold the site in `built`, and the user's files as they were."""
    folder = folder.resolve()
    new = _hashes(built, [path.relative_to(built).as_posix() for path in built.rglob("*")])
    earlier = _written_earlier(folder)
    present = _hashes(folder, list(new))
    changed = [name for name in new if present.get(name) != new[name]]
    if theirs := {name for name in changed if name not in earlier and _taken(folder, name)}:
        raise PluginError(
            f"Building would overwrite what tallgrass did not make, or what has been edited since, "
            f"in {folder}: {_some(theirs)}. Move that away, or build into a new folder."
        )
    folder.mkdir(parents=True, exist_ok=True)
    # Copying can fill the disk, so it is over before anything is replaced. Renaming cannot.
    with TemporaryDirectory(prefix=f"{RECORD}-", dir=folder) as beside:
        copies = {name: Path(beside, str(n)) for n, name in enumerate(changed)}
        for name, copy in copies.items():
            shutil.copyfile(built / name, copy)
        # Both builds are on record meanwhile, so the next one can follow an interrupted one.
        _record(folder, Path(beside), earlier, new)
        for name, copy in copies.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            copy.replace(folder / name)
        for name in earlier.keys() - new.keys():
            _remove(folder, name)
        _record(folder, Path(beside), new)


def _hashes(folder: Path, names: list[str]) -> dict[str, str]:
    """The hash of each that is a file, and is not reached through a link or a `..`."""
    root = folder.resolve()
    return {
        name: sha256(path.read_bytes()).hexdigest()
        for name in sorted(names)
        if (path := root / name).is_file() and path.is_relative_to(root) and path.resolve() == path
    }


def _recorded(folder: Path) -> set[tuple[str, str]]:
    record = folder / RECORD
    return set(_ENTRY.findall(record.read_text("utf-8", "replace") if record.exists() else ""))


def _written_earlier(folder: Path) -> dict[str, str]:
    """The files that are still as an earlier build left them."""
    entries = _recorded(folder)
    now = _hashes(folder, [name for _, name in entries])
    return {name: content for name, content in now.items() if (content, name) in entries}


def _record(folder: Path, beside: Path, *builds: dict[str, str]) -> None:
    lines = (f"{content}  {name}\n" for build in builds for name, content in build.items())
    (beside / RECORD).write_text(_HEADING + "".join(lines), "utf-8")
    (beside / RECORD).replace(folder / RECORD)


def _taken(folder: Path, name: str) -> bool:
    """Whether something stands at that name, or where one of its folders should be."""
    path = folder / name
    blocked = any((folder / parent).is_file() for parent in Path(name).parents)
    return blocked or path.exists() or path.resolve() != path


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    for parent in Path(name).parents[:-1]:
        if not any((folder / parent).iterdir()):
            (folder / parent).rmdir()


def _some(names: set[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
    return listing([*sorted(names)[:_MOST_NAMED], *more])
