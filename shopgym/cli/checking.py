"""`shopgym check`."""

import json
import sys
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shopgym.cli.authoring import Force
from shopgym.cli.loading import StoreArgument, load_with_progress, progress_bar
from shopgym.specs.errors import ShopgymError

if TYPE_CHECKING:
    from shopgym.generator.checking.report import Report


def check(
    store: StoreArgument,
    browser: Annotated[
        bool, typer.Option("--browser", help="Check in Chromium too, and write a contact sheet.")
    ] = False,
    theme: Annotated[str | None, typer.Option(help="A preset to use in place of the store's theme.")] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="KEY", help="Check only what lies under this key of the spec.")
    ] = None,
    sheet: Annotated[Path | None, typer.Option(help="Where the contact sheet goes, as a JPEG.")] = None,
    force: Force = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Verify a store against its spec. Exits with 1 if anything is found."""
    from shopgym.clients.browser import NoBrowser
    from shopgym.generator import checking
    from shopgym.generator.files import check_output
    from shopgym.generator.loading import inputs_of

    if sheet and not browser:
        raise ShopgymError("The contact sheet is made in a browser. Add --browser.")
    if browser:
        sheet = sheet or _sheet_for(Path(store).stem, force)
        check_output(sheet, force, inputs_of(store))
    opened = load_with_progress(store, theme)
    try:
        with progress_bar("Checked") as advance:
            report = checking.check(opened, browser=browser, keys=only or (), progress=advance)
    except NoBrowser as missing:
        raise ShopgymError(str(missing)) from None
    print(json.dumps(report.as_dict(), indent=2) if as_json else report)
    if sheet and report.screenshots:
        _write_sheet(report, sheet)
    raise typer.Exit(0 if report.passed else 1)


def _sheet_for(name: str, force: bool) -> Path:
    paths = (Path(f"{name}-sheet{f'-{number}' * (number > 1)}.jpg") for number in count(1))
    return next(path for path in paths if force or not path.exists())


def _write_sheet(report: "Report", path: Path) -> None:
    from shopgym.clients.inspection import contact_sheet
    from shopgym.generator.files import atomically

    with atomically(path) as partial:
        partial.write_bytes(contact_sheet(report.screenshots))
    print(f"Wrote {path}.", file=sys.stderr)
