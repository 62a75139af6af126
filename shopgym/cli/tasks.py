"""`shopgym tasks` and `shopgym audit`."""

import json
import re
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import shopgym
from shopgym.cli import model_flags
from shopgym.cli.spec_commands import AsJson
from shopgym.cli.store_loader import progress_bar
from shopgym.common.errors import quoted

if TYPE_CHECKING:
    from shopgym.taskgen.suite import Suite

SuiteArgument = Annotated[str, typer.Argument(metavar="SUITE", help="A suite's folder, or `core`.")]
Plugins = Annotated[
    list[str] | None, typer.Option("--plugin", help="A Python file or module with skills or checks of your own.")
]

Level = Annotated[str | None, typer.Option(metavar="N or N-M", help="Only these levels, such as 3 or 2-5.")]


def tasks(
    stores: Annotated[
        list[str],
        typer.Argument(metavar="STORE...", help="Bundled names, specs or built stores; `all` for every bundled one."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write.")],
    seed: Annotated[int, typer.Option(help="Decides which tasks are drawn.")] = 0,
    per_skill: Annotated[int, typer.Option(help="How many tasks of each skill, for each store.")] = 5,
    skills: Annotated[list[str] | None, typer.Option(help="Only these skills, with commas between.")] = None,
    level: Level = None,
    test_share: Annotated[
        float | None, typer.Option(help="The share of tasks in the test split; 0.2 if none is held out.")
    ] = None,
    hold_out: Annotated[
        list[str] | None, typer.Option(help="Stores that give only test tasks, with commas between.")
    ] = None,
    conversations: Annotated[int, typer.Option(help="How many unrelated conversations a history has.")] = 40,
    turns: Annotated[str, typer.Option(metavar="LEAST-MOST", help="The turns of one conversation.")] = "15-50",
    length: Annotated[int, typer.Option(help="How many lines the list of a task of level 5 has.")] = 12,
    plugins: Plugins = None,
    model: model_flags.Name = None,
    api_base: model_flags.ApiBase = None,
    max_cost: model_flags.MaxCost = None,
    price: model_flags.Price = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the suite if it exists.")] = False,
) -> None:
    """Make a suite of tasks, each proven solvable and strictly graded."""
    from shopgym.engine.formats import counted
    from shopgym.taskgen.suite_folder import check_folder

    check_folder(output, force)
    if not (span := re.fullmatch(r"([0-9]{1,9})[-,–]([0-9]{1,9})", turns.strip())):
        raise shopgym.SuiteError(f"--turns takes the least and the most, such as 15-50, and not {quoted(turns)}.")
    writer = model_flags.model_from(model, api_base, max_cost, price)

    try:
        with progress_bar("Drawn") as progress:
            suite = shopgym.make_suite(
                stores,
                seed,
                per_skill,
                skills=None if skills is None else names_in(skills),
                level=levels_in(level),
                test_share=test_share,
                hold_out=names_in(hold_out or []),
                conversations=conversations,
                turns=(int(span[1]), int(span[2])),
                length=length,
                model=writer,
                plugins=plugins or (),
                progress=progress,
            )
    finally:
        if writer:
            print(writer.usage, file=sys.stderr)
    _report_shortfalls(suite)
    if not suite.tasks:
        raise shopgym.SuiteError("No task could be made, so nothing was written.")
    suite.save(output, force=force)
    splits = Counter(task.split for task in suite.tasks)
    print(
        f"Wrote {output}: {counted(len(suite.tasks), 'task')} ({splits['train']:,} train, {splits['test']:,} test), "
        f"fingerprint {suite.fingerprint}"
    )


def levels_in(given: str | None) -> int | tuple[int, int] | None:
    if given is None:
        return None
    if not (found := re.fullmatch(r"([0-9]{1,9})(?:[-,–]([0-9]{1,9}))?", given.strip())):
        raise shopgym.SuiteError(f"--level takes one level or a range, such as 3 or 2-5, and not {quoted(given)}.")
    return (int(found[1]), int(found[2])) if found[2] else int(found[1])


def names_in(given: list[str]) -> list[str]:
    return [name.strip() for some in given for name in some.split(",") if name.strip()]


def _report_shortfalls(suite: "Suite") -> None:
    lines = [
        f"Dropped from {one['store']}: {one['goal'][:200]!r}. {one['reason']}" for one in suite.made.get("rejected", ())
    ]
    if dropped := suite.made["dropped"]:
        lines.append(f"Candidates dropped: {', '.join(f'{count:,} {kind}' for kind, count in dropped.items())}.")
    for what, counts in (("Goals", suite.made.get("goals")), ("Conversations", suite.made.get("conversations"))):
        if counts:
            lines.append(
                f"{what} rewritten: {counts.get('rewritten', 0):,}. "
                f"Kept as they were, since the model's version failed the checks: {counts.get('kept', 0):,}."
            )
    for one in suite.made["fewer"]:
        lines.append(
            f"{one['store']} has {one['tasks']} of {suite.made['per_skill']} `{one['skill']}` tasks: "
            f"{one['reason'].rstrip('.')}."
        )
    for line in lines:
        print(line, file=sys.stderr)


def open_suite(path: str, plugins: list[str] | None) -> "Suite":
    suite = shopgym.load_suite(path, plugins=plugins or ())
    for note in suite.notes:
        print(note, file=sys.stderr)
    return suite


def audit(
    suite: SuiteArgument,
    plugins: Plugins = None,
    as_json: AsJson = False,
) -> None:
    """Prove each task solvable and each grader strict. Exits with 1 if any is not."""
    opened = open_suite(suite, plugins)
    with progress_bar("Audited") as progress:
        report = shopgym.audit(opened, progress=progress)
    print(json.dumps(report.as_dict(), indent=2) if as_json else report)
    raise typer.Exit(0 if report.passed else 1)
