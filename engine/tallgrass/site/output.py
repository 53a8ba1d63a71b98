"""MkDocs empties the folder that it builds into. Let it do that only to an earlier build."""

from pathlib import Path

from mkdocs.exceptions import PluginError

# MkDocs leaves hidden files alone when it empties a folder, so the mark survives a failed build.
MARK = ".tallgrass-build"


def check_output_folder(folder: Path) -> None:
    if folder.is_file():
        raise PluginError(f"{folder} is a file. Build into a new or empty folder.")
    if folder.is_dir() and any(folder.iterdir()) and not (folder / MARK).exists():
        raise PluginError(
            f"{folder} holds files that tallgrass did not make, and building would delete them. "
            "Build into a new or empty folder."
        )


def claim_output_folder(folder: Path) -> None:
    check_output_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARK).write_text("tallgrass replaces this folder each time it builds.\n", "utf-8")
