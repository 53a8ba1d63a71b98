"""The `tallgrass` command."""

import shlex
import sys
from collections.abc import Collection
from io import TextIOWrapper
from pathlib import Path
from textwrap import fill
from typing import NoReturn

import click

from tallgrass.calculators import calculator_ids, find_calculator, opened_with
from tallgrass.calculators.answer import Answer
from tallgrass.calculators.base import Calculator
from tallgrass.campaign.map.text_mapper import LONGEST_MAP, read_map
from tallgrass.forms.address import default_text, read_query
from tallgrass.forms.form import Pair
from tallgrass.house.public import has_notes
from tallgrass.house.texts import apart
from tallgrass.notation import listing, quoted
from tallgrass.render.text import answer_json, answer_text
from tallgrass.rules.book import Rulebook
from tallgrass.rules.grid import Spot, is_spot
from tallgrass.rules.loading import HouseRulesError, load_rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Region

house_rules_option = click.option(
    "--house-rules",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A TOML file that holds only the rule data that your table changes.",
)
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print the figures and steps as JSON."
)


def refuse(message: str) -> NoReturn:
    click.echo(f"tallgrass: {message}", err=True)
    sys.exit(2)


def rulebook(house_rules: Path | None) -> Rulebook:
    try:
        return load_rulebook(house_rules)
    except HouseRulesError as error:
        refuse(str(error))


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tallgrass")
def main() -> None:
    """Tall Grass: a handbook of travel and downtime rules, with calculators."""
    # A pipe on Windows is given an encoding that has no − and no ⅛.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. 0.0.0.0 lets phones on your network in.",
)
@house_rules_option
def serve(port: int, host: str, house_rules: Path | None) -> None:
    """Serve the handbook, and rebuild it when a page or a rule changes."""
    from tallgrass.site import commands  # noqa: PLC0415 (MkDocs would slow `calc` down)

    rulebook(house_rules)
    try:
        commands.serve(host, port, house_rules)
    except commands.CommandError as error:
        refuse(str(error))


@main.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="site",
    show_default=True,
    metavar="DIR",
    help="A new or empty folder, or one with an earlier build. Your own files in it are kept.",
)
@click.option(
    "--site-url",
    metavar="URL",
    help="Where the site will be published, such as https://you.github.io/tallgrass/.",
)
@house_rules_option
def build(out: Path, site_url: str | None, house_rules: Path | None) -> None:
    """Build the handbook as static files that any web host can serve."""
    from tallgrass.site import commands  # noqa: PLC0415 (MkDocs would slow `calc` down)

    noted = has_notes(rulebook(house_rules))
    try:
        commands.build(out, site_url, house_rules)
    except commands.CommandError as error:
        refuse(str(error))
    click.echo(f"Built the handbook in {out}")
    if noted:
        click.echo(
            f"The GM's notes in your charts and rules are left out. Keep {house_rules} to yourself."
        )


@main.command(add_help_option=False)
@click.argument("calculator_id", metavar="ID", required=False)
@click.argument("inputs", metavar="[NAME=VALUE]...", nargs=-1)
@json_option
@house_rules_option
@click.option("-h", "--help", "wants_help", is_flag=True, help="Show this, or the inputs of ID.")
def calc(
    calculator_id: str | None,
    inputs: tuple[str, ...],
    as_json: bool,
    house_rules: Path | None,
    wants_help: bool,
) -> None:
    """Run a calculator, and print its answer and working.

    \b
    Example: tallgrass calc hex-move terrain=forest option=comb night=yes
    """
    book, known = rulebook(house_rules), calculator_ids()
    if calculator_id is None and wants_help:
        click.echo(f"{click.get_current_context().get_help()}\n\nCalculators:")
        for name in known:
            click.echo(f"  {name:19}{find_calculator(name).about.question}")
        return
    if (name := (calculator_id or "").strip().lower()) not in known:
        cause = f"no calculator is {quoted(calculator_id)}" if calculator_id else "no ID given"
        refuse(f"{cause}. Choose {listing(known, 'or')}.")
    kind = find_calculator(name)
    if wants_help:
        click.echo(_inputs_help(kind, book))
        return
    calculator = opened_with(book, name, map(_pair, inputs))
    if (answer := calculator.solve()) is None:
        _refuse_input(calculator.problems[0], name)
    _print(calculator, answer, as_json)


@main.command()
@click.argument("map_file", metavar="MAP", type=click.Path(allow_dash=True))
@click.argument("start", metavar="FROM")
@click.argument("end", metavar="TO")
@click.argument("inputs", metavar="[NAME=VALUE]...", nargs=-1)
@click.option("--via", multiple=True, metavar="HEX", help="A stop on the way. Repeat it for more.")
@click.option(
    "--terrain",
    "words",
    multiple=True,
    metavar="WORD=TERRAIN",
    help="The terrain that a word of the map stands for. Repeat it for each word.",
)
@json_option
@house_rules_option
def route(
    map_file: str,
    start: str,
    end: str,
    inputs: tuple[str, ...],
    via: tuple[str, ...],
    words: tuple[str, ...],
    as_json: bool,
    house_rules: Path | None,
) -> None:
    """Find the way across a map that arrives earliest, at Normal and camping each night.

    MAP is Text Mapper text, or - for standard input. FROM and TO are hexes, such as 0304. The
    party's inputs are those of `tallgrass calc hex-trip --help`.

    \b
    Example: tallgrass route vale.txt 0101 0907 speed=5 eats=6 stock=20 --terrain hill=grassland
    """
    from tallgrass.games.hex.trips.planning import planned  # noqa: PLC0415 (it would slow `calc` down)

    pairs, spots = [*map(_pair, inputs)], [*map(_spot, (start, *via, end))]
    party = opened_with(rulebook(house_rules), "hex-trip", pairs)
    try:
        if party.problems:
            raise party.problems[0]
        region = _region(map_file, party.book, words)
        planner, answer = planned(party.book, apart(pairs)[0], region, spots)
    except RefusedError as problem:
        _refuse_input(problem, "route")
    _print(planner, answer, as_json)


def _spot(typed: str) -> Spot:
    if not is_spot(spot := typed.strip()):
        refuse(f"{quoted(typed)} is no hex. Give four digits, such as 0304 for column 3, row 4.")
    return spot


def _region(path: str, book: Rulebook, words: Collection[str]) -> Region:
    """What was skipped goes to standard error, so that JSON stays whole."""
    answers = dict(_pair(word, "--terrain as word=terrain, like hill=forest") for word in words)
    name = "the map" if path == "-" else path
    try:
        with click.open_file(path, encoding="utf-8-sig") as file:
            region, unknown, report = read_map(
                file.read(LONGEST_MAP + 1), book.hex.terrain, answers
            )
    except OSError as error:
        refuse(f"{name}: cannot be read: {error.strerror}.")
    except UnicodeDecodeError:
        refuse(f"{name}: is not UTF-8 text. Use Save As, with the encoding UTF-8.")
    except RefusedError as problem:
        refuse(f"{name}: {problem.message}")
    if region is None:
        named = listing(f"{quoted(each.word)} (as in {each.example})" for each in unknown)
        fix = f"Add --terrain WORD=TERRAIN for each, with {listing(book.hex.terrain, 'or')}."
        refuse(f"{name}: no terrain is known for {named}. {fix}")
    for skipped in report.skipped:
        click.echo(f"Skipped: {skipped}", err=True)
    return region.with_lines_revealed()  # there are no players to keep them from


def _refuse_input(problem: RefusedError, otherwise: str) -> NoReturn:
    cited = f" (rule {problem.rule})" if problem.rule else ""
    refuse(f"{problem.name or otherwise}: {problem.message}{cited}")


def _print(calculator: Calculator, answer: Answer, as_json: bool) -> None:
    changed = calculator.book.changes_to(calculator.game)
    click.echo((answer_json if as_json else answer_text)(answer, calculator.advice(), changed))


def _pair(argument: str, form: str = "input as name=value, like night=yes") -> Pair:
    name, equals, value = argument.partition("=")
    if not equals:
        refuse(f"{quoted(argument)} has no value. Write each {form}.")
    return name, value


def _inputs_help(kind: type[Calculator], book: Rulebook) -> str:
    blank = kind(book, ())
    lines = [f"Usage: tallgrass calc {kind.id} [NAME=VALUE]...", "", f"  {kind.about.question}", ""]
    width = max(map(len, kind.fields)) + 4
    for name, field in kind.fields.items():
        default = default_text(blank, name)
        text = f"{field.label}: {field.allowed(book)}." + (default and f" Default: {default}.")
        lines.append(
            fill(text, 88, initial_indent=f"  {name}".ljust(width), subsequent_indent=" " * width)
        )
    example = shlex.join(f"{name}={value}" for name, value in read_query(kind.about.example))
    return "\n".join([*lines, "", f"Example: tallgrass calc {kind.id} {example}"])
