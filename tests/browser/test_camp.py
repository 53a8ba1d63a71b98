"""A camp on a phone, with four players' full teams."""

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import (
    SEEDED,
    book,
    downloaded,
    exported,
    link_to,
    load,
    open_campaign,
    press,
    touch,
    view,
)
from tests.campaign.camp import full_camp
from tests.campaign.table import Table


@pytest.fixture(autouse=True)
def phone(page):
    page.set_viewport_size({"width": 390, "height": 664})
    page.add_init_script(SEEDED)


@pytest.fixture
def camp(page, root):
    open_campaign(page, root)
    load(page, full_camp().encode())
    expect(page.locator("#camper-mira")).to_be_visible()
    return book(page)


@pytest.mark.parametrize("hiding", [0, 100], ids=["found", "hidden"])
def test_a_repeated_camp_with_four_clocks_takes_at_most_five_taps(page, root, hiding, capsys):
    open_campaign(page, root)
    load(page, full_camp(hiding=hiding).encode())
    for trainer in ("mira", "tomas", "wren", "joss"):
        expect(page.locator(f"#camper-{trainer}")).to_be_in_viewport(ratio=0.9)
    taps = 0
    while "Day 2" not in page.locator("[data-part=headline]").inner_text():
        taps += 1
        assert taps <= 5
        expect(page.locator("#play-main")).to_be_in_viewport(ratio=1)
        touch(page, "#play-main")
    with capsys.disabled():
        print(f"\nA repeated camp that is {'hidden' if hiding else 'not hidden'} takes {taps} taps")
    results = [len(clock["history"]) for clock in exported(page)["downtime"]["clocks"]]
    assert results == [1, 1, 1, 1, 0 if hiding else 1]
    expect(page.locator(".tg-play__status")).to_contain_text("+5 Stealth")


def test_a_double_tap_takes_one_step_and_a_reload_keeps_the_question(page, camp):
    page.locator("#play-main").dblclick()
    expect(book(page).locator("#play-main")).to_contain_text("Same as last camp")
    for _ in range(3):
        touch(page, "#play-main")
    page.locator("[name='hazards.bear']").uncheck()
    book(page)
    page.reload()
    expect(book(page).locator("[name='hazards.bear']")).not_to_be_checked()


def test_undo_takes_a_reveal_out_of_the_journal(page, camp):
    press(camp, "Clocks", exact=True).locator("[name='result.runes.roll']").fill("50")
    page.keyboard.press("Enter")
    expect(page.locator("#wheel-runes")).to_contain_text("They spell a name")
    assert "downtime.revealed" in downloaded(page)
    expect(press(book(page), "Undo").locator("#wheel-runes")).not_to_contain_text("They spell")
    assert exported(page)["journal"] == []


def test_a_lesson_is_made_without_leaving_play(page, camp):
    press(camp, "New lesson").get_by_label("Attack", exact=True).fill("Dig")
    expect(page.locator("[data-tab=play]")).to_have_attribute("aria-pressed", "true")
    expect(press(book(page), "Start the Clock").locator("#play-main")).to_contain_text("learns Dig")


def test_the_sample_opens_from_the_games_first_page_with_no_map_tab(page, root):
    page.goto(f"{root}downtime/")
    page.get_by_role("button", name="Try a sample camp").tap()
    expect(book(page).locator("#play-main")).to_contain_text("Camp tonight")
    expect(page.locator("[data-tab]:visible")).to_have_text(
        ["Play", "Party", "Clocks", "Journal", "Rules"]
    )


def test_the_clocks_address_opens_a_tab_that_the_game_does_not_show(page, root):
    expect(open_campaign(page, root).locator("[data-tab=clocks]")).to_be_hidden()
    expect(open_campaign(page, root, "#clocks").locator("#add-danger")).to_be_visible()
    expect(page.locator("[data-tab=clocks]")).to_have_attribute("aria-pressed", "true")


def test_a_second_tab_follows_the_camp(page, root, camp):
    other = page.context.new_page()
    open_campaign(other, root)
    touch(page, "#play-main")
    expect(other.locator("#play-main")).to_contain_text("Same as last camp")
    touch(other, "#play-main")
    expect(page.locator("#camper-joss")).to_contain_text("Cook")
    other.close()


def test_the_players_page_has_the_buff_and_only_what_is_revealed(page, root):
    table = Table(full_camp()).set("clock.runes", filled=1).play("again", "camp")
    page.goto(link_to(root, table.campaign))
    expect(view(page).locator("[data-fact=buff]")).to_contain_text("+5 Stealth")
    expect(page.locator("[data-revealed] p")).to_have_text(["They spell a name"])


def test_the_card_tells_every_roll_that_was_due(page, camp):
    for _ in range(3):
        touch(page, "#play-main")
    lines = page.locator("#play-result .tg-lines > li")
    expect(lines.last).to_contain_text("Zorua rolls")
    for line in [*lines.all(), page.locator("#play-main")]:
        expect(line).to_be_in_viewport(ratio=0.95)
