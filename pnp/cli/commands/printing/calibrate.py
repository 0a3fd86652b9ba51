"""The `pnp calibrate` command."""

from pathlib import Path

import click

from components.language import Lang
from components.messages import tr
from layout.printers.calibration import SMALLEST, scales
from layout.printers.profiles import (
    is_printer_name,
    printer_names,
    printers_folder,
    read_printer,
    save_readings,
    twin_of,
)
from layout.sheets.paper import paper_size
from output.calibration import write_calibration
from pnp.cli.options.shared import json_option, lang_option, out_option
from pnp.cli.options.value_types import Millimetres
from pnp.cli.terminal import reporting, say, say_json, say_table


@click.command("calibrate")
@out_option
@click.option("--paper", default="a4", show_default=True, metavar="SIZE", help="B5 or larger.")
@click.option(
    "--printer", metavar="NAME", help="Print the page with this profile applied, to confirm it."
)
@click.option(
    "--save",
    metavar="NAME",
    help="Save the readings below as a profile. One that is left out stays as it was.",
)
@click.option(
    "--right", type=Millimetres(-15, 15), help="Where the hole lies on the grid; left is minus."
)
@click.option("--down", type=Millimetres(-15, 15), help="The same; up is minus.")
@click.option("--line-a", type=Millimetres(135, 165), help="The measured length of line A.")
@click.option("--line-b", type=Millimetres(180, 220), help="The measured length of line B.")
@click.option(
    "--flip", type=click.Choice(["long", "short"]), help="The word beside the other hole."
)
@click.option(
    "--stack",
    type=click.Choice(["same", "reversed"]),
    help="The order of manual backs; see pnp build.",
)
@click.option("--list", "listing", is_flag=True, help="Show the saved profiles.")
@lang_option
@json_option
def command(
    *,
    out: Path,
    paper: str,
    printer: str | None,
    save: str | None,
    right: float | None,
    down: float | None,
    line_a: float | None,
    line_b: float | None,
    flip: str | None,
    stack: str | None,
    listing: bool,
    lang: Lang,
    as_json: bool,
) -> None:
    """Print a page that shows how far off a printer is, and save its readings for pnp build.

    \b
    Examples:
      pnp calibrate
      pnp calibrate --save home --right 1.5 --down -0.5 --line-a 149.5 --line-b 200 --flip long
      pnp build --game sotsugyo --backs duplex --printer home
    """
    given = {"right": right, "down": down, "flip": flip, "stack": stack, **scales(line_a, line_b)}
    readings = {key: value for key, value in given.items() if value is not None}
    if readings and not save:
        raise click.UsageError("Give --save NAME to keep these readings.")
    with reporting(lang, as_json):
        if save:
            _save(save, readings)
        if save or listing:
            _show(lang, as_json)
        else:
            _write_page(out / "calibration.pdf", paper, printer, lang, as_json)


def _save(name: str, readings: dict[str, float | str]) -> None:
    if not is_printer_name(name):
        raise click.BadParameter("use letters, digits, spaces, - and _", param_hint="--save")
    if twin := twin_of(printers_folder(), name):
        raise click.BadParameter(
            f"'{twin}' exists, and many disks can't tell the two apart; use that name or another",
            param_hint="--save",
        )
    save_readings(printers_folder(), name, readings)


def _show(lang: Lang, as_json: bool) -> None:
    names = printer_names(printers_folder())
    profiles = [
        {"name": name, **read_printer(printers_folder(), name).model_dump(exclude={"version"})}
        for name in names
    ]
    if as_json:
        say_json({"ok": True, "printers": profiles})
    elif profiles:
        say_table([list(profiles[0]), *(list(profile.values()) for profile in profiles)])
        how = tr("Use one with: pnp build --printer NAME")
        say(how.of(lang))
    else:
        say(tr("No profile is saved yet.").of(lang))


def _write_page(path: Path, paper: str, printer: str | None, lang: Lang, as_json: bool) -> None:
    size = paper_size(paper)
    if size.width < SMALLEST.width or size.height < SMALLEST.height:
        raise click.BadParameter(
            f"the page needs {SMALLEST}, and this is {size}", param_hint="--paper"
        )
    profile = read_printer(printers_folder(), printer) if printer else None
    write_calibration(path, size, profile, lang)
    if as_json:
        say_json({"ok": True, "files": [{"kind": "calibration", "path": str(path), "pages": 2}]})
        return
    said = tr(
        "Wrote {path}. Print it two-sided at actual size (100%), and follow the steps on it.",
        path=path,
    )
    say(said.of(lang))
