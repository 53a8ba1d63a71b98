"""The main jobs, in WebKit and Firefox. Each engine's tests share a browser and its Python."""

import json
from itertools import cycle, islice

from tests.browser.campaigns import SEEDED
from tests.browser.host import Host
from tests.browser.test_campaign import AS_VERSION_1
from tests.campaign.table import VERSION_1
from tests.serving import served

EVEN_ODDS = "tools/hex-lost/?terrain=forest&rank=3&dc=11"


def shows(phone, **figures):
    wanted = {name: str(value) for name, value in figures.items()}
    phone.until(lambda: phone.figures().items() >= wanted.items(), wanted)


def open_sample(phone, root):
    phone.go(root)
    phone.run(f"() => {SEEDED}")
    phone.tap("[role=button]", "Try the sample region")
    phone.see("[data-mark=party][data-at='0206']")
    shows(phone, day=1, stock=24)


def enter(phone, spot):
    phone.tap(f"[data-hex='{spot}']")
    phone.see(f"[data-mark=party][data-at='{spot}']")


def exported(phone):
    return phone.download(".tg-campaign__tabs [data-do=export]").decode()


def test_a_rule_link_lands_just_under_the_header(phone, root):
    phone.load(f"{root}r/hex/naturewalk/")
    phone.see("#naturewalk:target", "Naturewalk")
    phone.figures()
    phone.wait(
        """() => {
          const [heading, header] = ["#naturewalk", ".md-header"]
            .map((each) => find(each).getBoundingClientRect());
          return heading.top >= header.bottom && heading.top < header.bottom + 80;
        }"""
    )


def test_a_rule_link_is_rewritten_under_its_house_rules(phone, root):
    phone.load(f"{root}r/hex/rivers/?hex.cost.river=7")
    phone.see("[data-edition=settled] p > mark", "7 Movement Points")
    phone.tap(".tg-edition button", "Read my own")
    phone.see("[data-section='hex/rivers'] > p", "adds 1 Movement Point")


def test_a_calculator_answers_its_address_and_a_tap(phone, root):
    phone.go(root + EVEN_ODDS)
    shows(phone, chance=0.5)
    phone.tap("[name=rank][value='2']")
    shows(phone, chance=3 / 36)
    phone.wait("() => new URLSearchParams(location.search).get('rank') !== '3'")


def test_twenty_navigations_stay_in_one_document_and_each_is_answered(phone, root):
    stops = {
        "tools/hex-move/?terrain=mountain": {"cost": 5},
        "watch/pace/": {},
        EVEN_ODDS: {"chance": 0.5},
        "tools/hex-trip/?hex=forest&hex=mountain": {"day": 1, "phase": 2},
    }
    phone.go(root)
    opened = phone.run("() => window.opened = Math.random()")
    for path, figures in islice(cycle(stops.items()), 20):
        phone.go(root + path)
        shows(phone, **figures)
        assert phone.run("() => document.documentElement.scrollWidth <= innerWidth"), path
    assert phone.run("() => window.opened") == opened


def test_a_day_on_the_map_outlasts_a_reload_and_is_undone(phone, root):
    open_sample(phone, root)
    enter(phone, "0306")
    enter(phone, "0405")
    shows(phone, points=3)
    before = json.loads(exported(phone))
    phone.tap("[data-play=camp]")
    shows(phone, day=2, stock=18)

    phone.driver.refresh()
    shows(phone, day=2, stock=18)
    phone.see("[data-mark=party][data-at='0405']")
    assert len(json.loads(exported(phone))["journal"]) == len(before["journal"]) + 1
    phone.tap("[data-do=undo]", "Camp")
    shows(phone, day=1, stock=24, points=3)
    assert json.loads(exported(phone)) == before


def test_a_stroke_paints_the_map_and_its_image_is_saved(phone, root):
    open_sample(phone, root)
    phone.tap("[data-tab=map]")
    phone.tap("label", "Land")
    phone.tap("label", "Mountain")
    phone.figures()
    phone.drag("[data-hex='0108']", "[data-hex='0308']", "[data-hex='0508']")
    phone.see("[data-do=undo]", "Paint Mountain")
    for spot in ("0108", "0308", "0508"):
        phone.see(f"[data-hex='{spot}'][data-says*=Mountain]")
    phone.tap("button", "More")
    phone.tap("button", "Save or print")
    image = phone.download("[data-do=map-image]")
    assert image.startswith(b"\x89PNG")
    assert len(image) > 200_000  # a blank one, or one without its styles, packs far smaller


def test_the_players_link_is_copied_and_shows_the_days_play(phone, root):
    open_sample(phone, root)
    enter(phone, "0306")
    phone.tap("[data-tab=journal]")
    phone.tap("button", "Copy players' link")
    phone.see(".tg-toast", "Players' link copied")
    phone.load(phone.pasted())
    phone.see("[data-players] [data-mark=party][data-at='0306']")
    phone.tap("[data-hex='0405']")
    phone.see("#way", "You arrive on day 1")


def test_version_1_opens_whole_from_storage_and_is_upgraded(phone, site):
    text = VERSION_1.read_text("utf-8")
    with served(site) as root:  # another origin, so that its storage is empty
        phone.load(f"{root}a-z/")
        assert phone.run(AS_VERSION_1, {"state": {"campaign": text}}) is None
        phone.go(f"{root}campaign/")
        shows(phone, day=3, stock=12.5)
        assert exported(phone) == text
        phone.tap("[data-play=lodge]")
        shows(phone, day=4)
        after = json.loads(exported(phone))
        assert phone.run(AS_VERSION_1, {"state": {"campaign": "{}"}}) == "VersionError"
    assert (after["version"], len(after["journal"]), len(after["downtime"]["clocks"])) == (3, 3, 3)


def test_once_saved_a_calculator_and_the_map_work_with_the_server_stopped(phone, site):
    with Host(site).running() as root:
        phone.load(root)
        phone.see("[data-offline-status]", "The rules work offline")
        phone.tap("button", "Save for offline (")
        phone.see("[data-offline-status]", "Saved:")
    phone.load(root + EVEN_ODDS)
    shows(phone, chance=0.5)
    open_sample(phone, root)
    enter(phone, "0306")
