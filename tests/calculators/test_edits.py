from random import Random

from tallgrass.calculators.address import shared_pairs, suffix
from tallgrass.calculators.edits import Draft, edited
from tallgrass.calculators.panels import Edit
from tests.support import BOOK, form


def after(call, *edits):
    kind, draft = type(form(call)), Draft(form(call).pairs())
    for edit in edits:
        draft = edited(kind(BOOK, draft.pairs), draft.opened, Edit(*edit), Random(0))
    return draft


def hexes(draft):
    return [text for name, text in draft.pairs if name == "hex"]


def test_editing_one_part_of_an_entry_keeps_the_others():
    draft = after(
        "hex-trip hex=sky hex=river:FOREST",
        ("set", "hex.1.option", "hurry"),
        ("set", "hex.1.route", "2,5"),
        ("set", "hex.1.river", "no"),
    )
    assert hexes(draft) == ["sky", "FOREST:hurry:route=2,5"]


def test_bad_text_in_a_part_stays_in_that_part_until_it_is_mended():
    typo = ("set", "hex.0.route", "2:river")
    assert hexes(after("hex-trip hex=forest", typo)) == ["forest:route=2%3Ariver"]
    assert hexes(after("hex-trip hex=forest", typo, ("set", "hex.0.route", ""))) == ["forest"]


def test_a_moved_entry_stays_open():
    draft = after("hex-trip hex=sky hex=forest hex=caves", ("earlier", "hex", "2"))
    assert (hexes(draft), draft.opened) == (["sky", "caves", "forest"], ("hex", 1))


def test_a_tap_on_an_entry_that_is_gone_changes_nothing():
    remove = ("remove", "hex", "1")
    draft = after("hex-trip hex=sky hex=forest", remove, remove, ("set", "hex.1.river", "yes"))
    assert hexes(draft) == ["sky"]


def test_dropping_a_value_finds_it_however_it_was_typed():
    assert after("hex-trip march=02 march=3", ("drop", "march", "2")).pairs == [("march", "3")]


def test_an_address_spells_out_a_flag_that_is_on_by_default_and_off_here():
    assert ("sun", "no") in shared_pairs(form("hex-food sun=off"))


def test_an_address_too_long_for_hosts_carries_its_inputs_after_a_hash():
    assert suffix(shared_pairs(form("hex-trip " + "hex=forest " * 20))).startswith("?hex=forest&")
    assert suffix(shared_pairs(form("hex-trip " + "hex=forest " * 200))).startswith("#hex=forest&")
