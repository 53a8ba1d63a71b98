from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from tallgrass.campaign.journal.words import told
from tallgrass.campaign.store.journal import Entry, plain_entry, read_entry
from tallgrass.rules.grid import around, as_spots, spots_in, within
from tallgrass.rules.hex import events
from tallgrass.rules.hex.areas import area_chart
from tallgrass.rules.hex.exits import Go, exits
from tallgrass.rules.hex.on_map import step_on_map
from tallgrass.rules.hex.party import Party, Traveller
from tallgrass.rules.hex.sight import settled
from tallgrass.rules.hex.state import EndDay, Enter, FindWay, Hex, StartPhase, State
from tallgrass.rules.hex.step import step
from tallgrass.rules.play import Dice, DiceDue
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Area, Bearings, Feature, Place, Reveal
from tests.readings import reading
from tests.regions import drawn, random_region
from tests.support import BOOK

FIELD = "ggggg ggggg ggggg ggggg ggggg"


def typed(**dice):
    return Dice(tuple(dice.items()))


class Game:
    def __init__(self, region, at, rules=BOOK.hex, speed=5, **others):
        self.rules, self.region = rules, region
        self.party = Party((Traveller("ash", "Ash", overland=speed, survival=2, **others),))
        self.state, self.bearings = State(), Bearings()
        self.do(Place(at))

    def do(self, command):
        self.state, self.bearings, self.events = step_on_map(
            self.rules, self.party, self.region, self.state, self.bearings, command
        )
        return self

    def go(self, to, option="normal", **dice):
        return self.do(Go(to, option, dice=typed(**dice)))

    def astray(self, d6, compass=False):
        self.state = self.state.with_lost(True)
        return self.do(FindWay("ash", compass=compass, dc=99, dice=typed(check=2, direction=d6)))

    def exits(self, **how):
        found = exits(self.rules, self.party, self.region, self.state, self.bearings, Go("", **how))
        return {way.to: way for way in found}

    def costs(self, **how):
        return {to: way.cost for to, way in self.exits(**how).items()}

    def said(self, *, secret):
        return [line.text for line in told(self.events) if line.secret == secret]

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def known(self):
        return spots_in(self.bearings.known)


def test_each_neighbour_has_its_price_or_its_reason():
    game = Game(drawn(".f. cgm o.d"), "0202")
    assert game.costs() == {"0201": 3, "0302": 5, "0303": 3, "0103": None, "0102": 6}
    assert game.exits()["0103"].refusal.message == "No Swim speed for Ash."
    assert "in Desert" in game.exits(option="forage")["0303"].refusal.message
    strict = Game(game.region, "0202", reading("hex.strict_cap").hex, speed=2)
    assert "impassable" in strict.exits()["0302"].refusal.message
    assert game.go("0102").costs()["0202"] == 4


def test_a_river_is_crossed_by_entering_it_from_off_it_without_a_bridge():
    region = drawn(FIELD, "0301-0305 river", "0303-0503 river", "0304 bridge")
    assert [Game(region, "0202").costs()[to] for to in ("0302", "0203")] == [3, 2]
    assert Game(region, "0203").costs()["0304"] == 2
    assert [Game(region, "0302").costs()[to] for to in ("0303", "0202")] == [2, 2]


def test_a_routes_speed_holds_between_its_consecutive_hexes_if_it_is_followed():
    game = Game(drawn("mm mm", "0101-0201-0102 road", "0101-0201 trail"), "0101")
    assert game.costs() == {"0201": 1, "0102": 5}
    assert game.costs(follow_route=False) == {"0201": 5, "0102": 5}
    assert not game.go("0201", encounter=1).state.lost
    assert game.do(Go("0101", follow_route=False, dice=typed(encounter=1))).state.lost


def test_a_routes_dangers_are_told_to_the_gm_on_joining_it():
    region = drawn("ggg", '0101-0301 road "Pass"', '0201 town inn "Elm"')
    route = region.routes[0]._replace(difficulty=9, hazards="Rocks")
    game = Game(replace(region, routes=(route,)), "0101").go("0201")
    assert game.said(secret=True) == ["Pass. Difficulty 9. Hazards: Rocks."]
    place = ["You reach hex 0201.", "You follow Pass.", "Town: Elm. It has lodging."]
    assert game.said(secret=False)[-3:] == place
    assert game.do(EndDay("lodge")).go("0301").said(secret=True) == []
    with pytest.raises(RefusedError, match="no lodging"):
        game.do(EndDay("lodge"))


def test_an_areas_charts_hold_for_the_phases_start_the_hex_entered_and_the_camp():
    def area(name, spot):
        charts = (f"1-2 {name} {chart}" for chart in ("beast", "owl", "fog"))
        return Area(name, name, spot, *charts)

    areas = area("West", "0101"), area("East", "0201"), Area("c", "Plain", "0101 0201 0301")
    game = Game(drawn("ggg", areas=areas), "0101").go("0201", weather_1=1, encounter=1)
    assert (game.state.weather, game.of(events.Met)[0].text) == ("West fog", "East beast")
    assert game.do(StartPhase("", dice=typed(weather_2=1))).state.weather == "East fog"
    game.do(EndDay("camp", dice=typed(weather_night=1, watch_1=1)))
    assert (game.of(events.Weather)[0].text, game.of(events.Met)[0].text) == ("Starlit", "East owl")
    assert game.go("0301", encounter=7).of(events.Met)[0].text == "Quiet going"


def test_a_bad_chart_names_its_area_and_its_line():
    area = Area("a", "Fens", "0101", weather="1 Fog\n3 Rain")
    with pytest.raises(RefusedError, match=r"weather chart of “Fens”.*Line 2") as refused:
        area_chart(area, "weather")
    assert refused.value.name == "weather"
    with pytest.raises(RefusedError, match="Fens"):
        Game(drawn("gg", areas=(area,)), "0101").go("0201")


def test_the_partys_terrain_follows_a_repainted_hex():
    game = Game(drawn("gg"), "0101")
    game.region = drawn("cg")
    assert settled(game.region, game.state, game.bearings)[0].terrain == "caves"
    assert game.costs()["0201"] == game.go("0201").of(events.Entered)[0].cost == 4


def test_saving_up_is_for_one_hex_and_not_its_like():
    def saved_for_the_east():
        return Game(drawn("mgm"), "0201", speed=1).go("0301").do(EndDay("camp")).go("0301")

    assert saved_for_the_east().do(EndDay("camp")).go("0301").bearings.at == "0301"
    turned = saved_for_the_east().do(EndDay("camp")).go("0101")
    assert (turned.bearings.at, turned.of(events.PointsChanged)[0].cause) == ("0201", "turned")


def test_a_survey_reveals_its_rings_but_not_by_night():
    region = drawn("ggggg ggogg gggcg ggggg ggggg")
    assert Game(region, "0304").go("0303", "survey").known == {*within("0303", 1)}
    peak = drawn("ggggg ggggg ggmgg ggggg ggggg")
    assert Game(peak, "0304").go("0303", "survey").known == {*within("0303", 2)}
    night = Game(region, "0304").do(StartPhase("", night=True)).go("0303", "survey")
    assert night.known == {"0304", "0303"}


def test_mountains_are_seen_from_ten_hexes_above_ground():
    game = Game(drawn("cg" + "g" * 8 + "mmm"), "0101")
    assert game.known == {"0101"}
    assert game.go("0201").known == {"0101", "0201", "1101", "1201"}
    assert "You sight 2 more hexes." in game.said(secret=False)


def test_the_gm_reveals_and_hides_hexes():
    game = Game(drawn(FIELD), "0101").do(Reveal(["0505", "0404", "0101"]))
    assert game.said(secret=False) == ["You learn of 2 more hexes."]
    assert game.do(Reveal(["0404"], shown=False)).do(EndDay("camp")).known == {"0101", "0505"}


def test_a_lost_party_goes_by_the_d6_and_its_map_catches_up():
    game = Game(drawn(FIELD), "0304").go("0303", encounter=1)
    assert (game.bearings.thinks_at, game.known) == ("0303", {"0304", "0303"})
    game.astray(2).go("0302")
    assert game.bearings == Bearings("0402", "0303 0304", "0302", "0402")
    assert game.go("0301").bearings == Bearings("0401", "0303 0304", "0301", "0401 0402")
    found = Bearings("0401", "0303 0304 0401 0402")
    assert settled(game.region, game.state.with_lost(False), game.bearings)[1] == found
    game.do(FindWay("ash", compass=True, dc=5, dice=typed(check=12)))
    assert game.bearings == found
    assert "You turn out to be in hex 0401." in game.said(secret=False)


def test_a_false_north_turns_every_heading():
    game = Game(drawn(FIELD), "0303").astray(3, compass=True)
    assert game.exits()["0402"].place.at == game.go("0402").bearings.at == "0304"
    assert (game.go("0401").bearings.at, game.bearings.thinks_at) == ("0404", "0401")


def test_a_lost_party_halted_short_of_a_hex_keeps_its_course():
    game = Game(drawn("gm gg"), "0101", speed=2).astray(1).go("0102", direction_1=3)
    assert (game.bearings.at, game.of(events.Halted)[0].secret) == ("0101", True)
    assert game.do(EndDay("camp")).go("0102").bearings.at == "0201"


def test_the_d6_is_rolled_again_off_the_map_or_where_the_party_cannot_go():
    game = Game(drawn("go gg"), "0101").astray(1)
    assert game.exits()["0102"][2:] == (None, None, None, None)
    assert [die.name for die in game.go("0102").of(DiceDue)] == ["direction_1"]
    game.go("0102", direction_1=3, direction_2=6, direction_3=4)
    assert (game.bearings.at, len(game.of(events.TurnedBack))) == ("0102", 3)
    for seed in range(20):
        rolled = Game(game.region, "0101").astray(1).do(Go("0201", dice=Dice(seed=seed)))
        assert rolled.bearings.at == "0102"
    with pytest.raises(RefusedError, match="cannot enter any hex"):
        Game(drawn("go"), "0101").astray(1).do(Go("0102", dice=Dice(seed=1)))


@pytest.mark.parametrize("secret", [False, True])
def test_entering_a_landmarks_hex_offers_the_check(secret):
    region = drawn(FIELD, features=(Feature("0302", "landmark", "Spire", secret=secret),))
    game = Game(region, "0303").astray(1).go("0304")
    assert game.state.check_due
    assert game.of(events.CheckOffered) == [events.CheckOffered("landmark", secret=secret)]
    assert "Spire" not in str(game.said(secret=False))


def near_a_town(*, known=True, secret=False):
    town, note = Feature("0302", "town", "Elm", secret=secret), Feature("0302", "note", "Trap")
    region = drawn("ggggg ggfgg ggggg ggggg", features=(town, note._replace(secret=True)))
    return Game(region, "0303").do(Reveal(["0302"] * known))


@pytest.mark.parametrize("encounter", [1, 8])
def test_entering_a_town_that_the_party_knows_ends_being_lost(encounter):
    game = near_a_town().astray(1).go("0304", encounter=encounter)
    assert game.state == game.state.with_lost(False)
    assert (game.bearings.at, game.bearings.thinks_at) == ("0302", "")
    said = game.said(secret=False)
    assert said[-2:] == [
        "You know this town, so you are no longer Lost.",
        "You turn out to be in hex 0302.",
    ]
    assert "Town: Elm." in said and "Trap" not in str(said)
    assert not game.of(events.CheckOffered)
    written = Entry("hex", 1, tuple(game.of(events.TownRecognised)))
    assert read_entry(plain_entry(written)) == written


@pytest.mark.parametrize("how", [{"known": False}, {"secret": True}])
def test_a_secret_town_or_one_off_the_partys_own_map_leaves_it_lost(how):
    game = near_a_town(**how).astray(1).go("0304", encounter=8)
    assert (game.state.lost, game.bearings.thinks_at) == (True, "0304")
    assert "town" not in str(game.said(secret=False)).lower()


@pytest.mark.parametrize("known", [True, False])
def test_the_roll_for_a_towns_hex_leaves_the_party_lost_only_if_it_did_not_know_the_town(known):
    assert near_a_town(known=known).go("0302", encounter=1).state.lost != known


def test_a_lighter_encounter_shows_its_bonus_in_the_disposition():
    rows = [row for row in BOOK.hex.charts.encounter if row.kind == "encounter"]
    for row in rows:
        game = Game(drawn(FIELD), "0303").go("0302", encounter=row.low, disposition=1)
        total = "1 + 2 = 3" if row.shade == "lighter" else "1"
        assert game.said(secret=False)[-1].endswith(f"(Disposition {total}).")
    assert len({row.shade == "lighter" for row in rows}) == 2


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (Go("0303"), "next to 0101"),
        (Go("0100"), "0100 is not on the map"),
        (Go("0102"), "Tundra, which has no cost"),
        (Enter(Hex("forest")), "next to 0101"),
        (Place("0909"), "not on the map"),
        (Reveal(["0909"]), "not on the map"),
    ],
)
def test_a_step_that_the_map_does_not_allow_is_refused(command, cause):
    region = drawn("g").with_terrain({"0101": "forest", "0102": "tundra"})
    with pytest.raises(RefusedError, match=cause):
        Game(region, "0101").do(command)


def test_off_the_map_play_is_as_without_one():
    game, command = Game(drawn("g"), "0101").do(Place("")), Enter(Hex("forest"), Dice(seed=3))
    plain = step(BOOK.hex, game.party, game.state, command)
    assert (game.do(command).state, game.events) == plain


def roam(game, seed, steps=25):
    """Each step of a seeded walk. What the party tries never depends on a secret."""
    dice = Random(seed)
    for _ in range(steps):
        roll = Dice(seed=dice.getrandbits(32))
        go = Go(dice.choice(around(game.bearings.believed)) or "", dice=roll)
        others = EndDay("camp", dice=roll), FindWay("ash", 0, dice.random() < 0.5, 10, roll)
        command = dice.choice([go, go, go, go._replace(option="survey"), *others])
        before = game.state, game.exits(option=getattr(command, "option", "normal"))
        try:
            game.do(command)
        except RefusedError:
            continue
        yield command, *before


def public(game, seed):
    return [line for _ in roam(game, seed) for line in game.said(secret=False)]


@pytest.mark.parametrize("seed", range(20))
def test_a_move_costs_what_was_shown_and_is_the_one_step(seed):
    game = Game(random_region(Random(seed), 6, 6), "0303", swim=3 * (seed % 2), fly=7)
    for command, state, shown in roam(game, seed):
        kept = Entry("hex", 1, tuple(e for e in game.events if not isinstance(e, DiceDue)))
        assert read_entry(plain_entry(kept)) == kept
        assert game.state.terrain == game.region.terrain[game.bearings.at]
        if isinstance(command, Go) and (way := shown[command.to]).place:
            assert (
                game.state == step(BOOK.hex, game.party, state, Enter(way.place, command.dice))[0]
            )
            assert (game.of(events.Entered) or game.of(events.Halted))[0].cost == way.cost


@pytest.mark.parametrize("seed", range(20))
def test_regions_that_differ_only_in_secrets_give_the_same_public_journal(seed):
    region = random_region(Random(seed), 8, 8, "gffwd")
    journal = public(game := Game(region, "0404", speed=2), seed)
    seen = game.known | spots_in(game.bearings.unplaced)
    alike = {"forest": "wetlands", "wetlands": "desert", "desert": "forest"}
    unseen = {s: alike.get(t, t) for s, t in region.terrain.items() if s not in seen}
    # A secret Landmark lets the GM call for a check, which is then made in the open.
    kinds = ["town", "note", *["landmark"] * ("You are Lost" not in str(journal))]
    other = replace(
        region.with_terrain(region.terrain | unseen),
        features=tuple(Feature(s, k, "Hush", secret=True) for s in region.terrain for k in kinds),
        routes=tuple(route._replace(difficulty=7, hazards="Hush") for route in region.routes),
        areas=(Area("a", "Hush", as_spots(unseen), night_encounter="1-2 Hush"),),
    )
    assert public(Game(other, "0404", speed=2), seed) == journal


def test_the_public_journal_is_the_same_wherever_a_lost_party_really_is():
    def journal(d6):
        region = drawn(FIELD + " ggggm", '0302 town "Elm"', '0303-0302 trail "Lane"')
        game = Game(region, "0303", speed=Fraction(9)).astray(d6)
        lines = game.said(secret=False) + game.go("0402", "survey", encounter=7).said(secret=False)
        return [line.replace("Route, ", "").replace(", Route", "") for line in lines], game.known

    assert all(journal(d6) == journal(1) for d6 in range(2, 7))
