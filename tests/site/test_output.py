"""A build replaces and deletes only what an earlier build wrote."""

import errno
import re
import shutil
from pathlib import Path

import pytest
from mkdocs.exceptions import PluginError

from tallgrass.site.output import RECORD, check_output_folder, publish
from tests.serving import contents, write_files

FIRST = {"index.html": "1", "hex/index.html": "1", "assets/app/1/main.js": "1", "old/a.html": "1"}
SECOND = {"index.html": "2", "hex/index.html": "1", "assets/app/2/main.js": "2", "404.html": "2"}
MINE = {"CNAME": "x", ".nojekyll": "", ".git/HEAD": "x", "hex/map.png": "x", "old/.notes": "x"}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def build(tmp_path_factory, out):
    """Publishes those files, and returns what the folder then holds."""

    def build(files):
        check_output_folder(out)
        publish(write_files(tmp_path_factory.mktemp("built"), files), out)
        return {name: text for name, text in contents(out).items() if name != RECORD}

    return build


def refusal(build, out):
    before = contents(out)
    with pytest.raises(PluginError) as refused:
        build(SECOND)
    assert contents(out) == before
    return str(refused.value)


def test_stale_files_go_and_the_users_stay(build, out):
    build(FIRST)
    write_files(out, MINE)
    (out / "empty").mkdir()
    assert build(SECOND) == SECOND | MINE
    assert (out / "empty").is_dir()
    assert not (out / "assets/app/1").exists()


def test_hidden_files_do_not_stop_a_first_build(build, out):
    hidden = {".DS_Store": "x", ".git/HEAD": "x", "desktop.ini": "x"}
    write_files(out, hidden)
    assert build(FIRST) == FIRST | hidden


@pytest.mark.parametrize(
    ("mine", "named"),
    [
        ("404.html", "404.html"),
        ("index.html", "index.html"),
        ("404.html/notes", "404.html"),
        ("assets/app/2", "assets/app/2/main.js"),
    ],
)
def test_a_file_in_the_way_is_named_and_nothing_changes(build, out, mine, named):
    build(FIRST)
    write_files(out, {mine: "mine"})
    assert f": {named}. Move" in refusal(build, out)


def test_a_stale_file_that_was_edited_stays(build, out):
    build(FIRST)
    write_files(out, {"old/a.html": "mine"})
    assert build(SECOND) == SECOND | {"old/a.html": "mine"}


def test_nothing_is_written_or_deleted_through_a_link(build, out, tmp_path):
    build(FIRST)
    (out / "assets").rename(tmp_path / "elsewhere")
    (out / "assets").symlink_to(tmp_path / "elsewhere")
    assert "assets/app/2/main.js" in refusal(build, out)
    build({"index.html": "3"})
    assert contents(tmp_path / "elsewhere") == {"app/1/main.js": "1"}


def test_a_full_disk_leaves_the_last_build_whole(build, out, monkeypatch):
    def copy(source, target, real=shutil.copyfile):
        if source.name == "index.html":
            raise OSError(errno.ENOSPC, "No space left on device")
        real(source, target)

    build(FIRST)
    before = contents(out)
    monkeypatch.setattr(shutil, "copyfile", copy)
    with pytest.raises(OSError, match="No space"):
        build(SECOND)
    assert contents(out) == before


def test_a_build_can_follow_an_interrupted_one(build, monkeypatch):
    def replace(source, target, real=Path.replace):
        if target.name == "index.html":
            raise KeyboardInterrupt
        real(source, target)

    build(FIRST)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", replace)
        build(SECOND)
    assert build({"index.html": "3"}) == {"index.html": "3"}


def test_a_build_with_no_list_of_its_files_is_refused_with_the_fix(build, out):
    write_files(out, FIRST | {RECORD: "tallgrass replaces this folder each time it builds.\n"})
    assert "delete the folder, and build again" in refusal(build, out)


def test_the_site_has_no_file_of_the_themes_that_no_page_asks_for(site):
    home = (site / "index.html").read_text("utf-8")
    asked = set(re.findall(r'(?:src|href)="([^"]+)"', home))
    themes = [name for name in contents(site) if re.match("assets/(javas|styles|images)", name)]
    assert themes
    assert [name for name in themes if name not in asked] == []
