"""The numbers that a built page takes from a table are those that a build with its rules shows."""

import re
from functools import cache

import pytest

from tallgrass.house.texts import with_texts
from tallgrass.pages.changes import PageChanges
from tests.house.tables import random_table
from tests.site.drafting import PAGES, Draft
from tests.support import BOOK

NUMBER = re.compile(r'<span data-n="(\w+)">([^<]*)')


@cache
def built(book):
    draft = Draft(book)
    return {page: draft.source(page) for page in PAGES}, draft.numbers.noted


def following(table):
    pages, noted = built(BOOK)
    numbers = PageChanges(BOOK, noted).under(table)["numbers"]
    return {
        page: NUMBER.sub(lambda n: f'<span data-n="{n[1]}">{numbers.get(n[1], n[2])}', source)
        for page, source in pages.items()
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_every_number_follows(seed):
    table = random_table(seed)
    theirs, ours = (
        dict(NUMBER.findall("".join(pages.values())))
        for pages in (built(table)[0], following(table))
    )
    both = theirs.keys() & ours.keys()
    assert len(both) > 200
    assert {n: ours[n] for n in both} == {n: theirs[n] for n in both}


@pytest.mark.parametrize(
    ("rule", "page", "cell"),
    [
        (("hex.size.mini", "2"), "hex/screen.md", "| Mini | 2 |"),
        (("hex.reading.per_head", "yes"), "hex/screen.md", "| Huge | 1 |"),
        (("watch.mode.call.navigation", "2"), "watch/screen.md", "Navigation +2."),
    ],
)
def test_a_cell_follows_whatever_sets_it(rule, page, cell):
    assert cell in re.sub(r"<[^>]*>", "", following(with_texts(BOOK, (rule,)))[page])
