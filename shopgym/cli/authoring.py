"""`shopgym new`, `build`, `list` and `schema`."""

import json
import shlex
from pathlib import Path
from typing import Annotated

import typer

from shopgym.cli.loading import StoreArgument, load_with_progress

Output = Annotated[Path, typer.Option("--output", "-o", help="The file to write.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def new(
    output: Output,
    category: Annotated[
        str | None, typer.Option(help="A bundled category. Apparel for seed 0, and otherwise drawn.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Decides the design, the name, the catalog and the policies.")] = 0,
    products: Annotated[int, typer.Option(help="How many products.")] = 200,
    force: Force = False,
) -> None:
    """Write a commented spec to start from."""
    from shopgym.generator.files import atomically, check_output
    from shopgym.generator.starter import starter_spec

    check_output(output, force)
    text = starter_spec(category, seed, products)
    with atomically(output) as partial:
        partial.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {output}. Try: shopgym serve {shlex.quote(str(output))} --reload")


def build(store: StoreArgument, output: Output, force: Force = False) -> None:
    """Freeze a store into one file."""
    from shopgym.generator.files import check_output
    from shopgym.generator.loading import freeze, inputs_of

    check_output(output, force, inputs_of(store))
    built = load_with_progress(store)
    freeze(built, output)
    counts = f"{built.profile.products:,} products, {built.profile.variants:,} variants"
    print(f"Wrote {output}: {built.name}, {counts}, fingerprint {built.fingerprint}")


def list_bundled(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """Name the bundled stores, themes, categories and skills."""
    from shopgym.specs.bundled import CATEGORIES, PRESETS, STORES, names_in
    from shopgym.taskgen.skills import BUILT_IN

    names = {"stores": names_in(STORES), "themes": names_in(PRESETS), "categories": names_in(CATEGORIES)}
    names["skills"] = [skill.name for skill in BUILT_IN]
    if as_json:
        print(json.dumps(names | {"variations": []}, indent=2))
    else:
        print("\n".join(f"{kind}: {', '.join(listed)}" for kind, listed in names.items()))


def schema() -> None:
    """Print the JSON Schema of specs, for editors."""
    from shopgym.specs.schema import schema_text

    print(schema_text(), end="")
