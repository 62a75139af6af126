"""The command line. Commands import what they need when they run, so that `--help` is quick."""

import io
import sys
from typing import Annotated

import typer

import shopgym
from shopgym.cli import authoring, checking, evaluating, exploring, fidelity, hosting, importing, serving, tasks
from shopgym.specs.errors import ShopgymError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serving.serve)
app.command()(authoring.new)
app.command()(authoring.build)
app.command("import")(importing.import_catalog)
app.command()(exploring.explore)
app.command()(exploring.merge)
app.command()(checking.check)
app.command()(fidelity.fidelity)
app.command()(tasks.tasks)
app.command()(tasks.audit)
app.command("eval")(evaluating.evaluate)
app.command()(evaluating.report)
app.command()(evaluating.replay)
app.command()(evaluating.export)
app.command()(hosting.host)
app.command("list")(authoring.list_bundled)
app.command()(authoring.schema)


def _print_version(asked: bool) -> None:
    if asked:
        print(shopgym.__version__)
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Realistic, resettable online stores for testing and training shopping agents."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a store's name may be beyond the terminal's encoding
    try:
        app(prog_name="shopgym")
    except ShopgymError as error:
        sys.exit(str(error))
