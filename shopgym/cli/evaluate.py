"""`shopgym eval`, `shopgym report`, `shopgym replay` and `shopgym export`."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import shopgym
from shopgym.cli import condition_flags, explore, model_flags
from shopgym.cli.spec_commands import AsJson, Force
from shopgym.cli.store_loader import progress_bar
from shopgym.cli.tasks import Level, Plugins, SuiteArgument, levels_in, names_in, open_suite
from shopgym.evaluator import defaults

if TYPE_CHECKING:
    from shopgym.evaluator.reports.run import Run

RunArgument = Annotated[Path, typer.Argument(metavar="RUN", help="A run's folder.")]
Split = Annotated[str | None, typer.Option(help="Only the train or the test tasks.")]
OneProcess = Annotated[bool, typer.Option("--one-process", help="Play every episode in this process.")]

_INTERRUPTED = 130
_PROBLEM_HEADINGS = {
    "agent_error": "The agent's first exception",
    "crashed": "The agent's first crash",
    "refused": "The model's first refusal",
    "cut_off": "The first reply that was cut off",
    "no_action": "The first episode in which the model stopped acting",
    "fault": "The first fault",
}


def evaluate(
    command: typer.Context,
    suite: SuiteArgument,
    agent: Annotated[
        str,
        typer.Option(
            help="oracle, noop, random, forgetful, hasty, llm:MODEL, companion:MODEL, module:name or file.py:name. "
            "For a chat assistant, chat:module:name or chat:file.py:name."
        ),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write, or the run to resume.")],
    interface: condition_flags.Interface = None,
    repeats: Annotated[int, typer.Option(help="How many times each task is played.")] = defaults.REPEATS,
    workers: Annotated[
        int | None, typer.Option(help="How many episodes at once: 1, or with --ray the cluster's CPUs.")
    ] = None,
    one_process: OneProcess = False,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Ray cluster.")] = None,
    split: Split = None,
    skills: Annotated[list[str] | None, typer.Option(help="Only these skills, with commas between.")] = None,
    level: Level = None,
    stores: Annotated[list[str] | None, typer.Option(help="Only these stores, with commas between.")] = None,
    task: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this task. It can be repeated.")] = None,
    theme: condition_flags.Theme = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="A,B",
            help="Play each task clean and under each of these, as in popups,faults:0.8,drift+nudges. "
            "`all` is each one alone, and then all combined. `shopgym list` names them.",
        ),
    ] = None,
    vary_seed: Annotated[int, typer.Option(help="Decides what the variations do.")] = defaults.VARY_SEED,
    max_steps: condition_flags.MaxSteps = None,
    open_routes: condition_flags.OpenRoutes = False,
    screenshots: condition_flags.Screenshots = defaults.SCREENSHOTS,
    viewport: condition_flags.Viewport = condition_flags.DEFAULT_VIEWPORT,
    hint: Annotated[
        str,
        typer.Option(
            metavar="none|low|high|person", help="The shopper's reply in memory tasks. With commas, each in turn."
        ),
    ] = defaults.HINT,
    retrieval: Annotated[
        str, typer.Option(metavar="lexical|embeddings", help="How the memory is searched.")
    ] = defaults.RETRIEVAL,
    give_evidence: Annotated[
        bool, typer.Option("--give-evidence", help="Hand over the conversations that bear on a memory task.")
    ] = False,
    one_stage: Annotated[bool, typer.Option("--one-stage", help="The companion shops with no hand-off.")] = False,
    time_limit: Annotated[
        float, typer.Option(help="The seconds that the agent may take in one episode.")
    ] = defaults.TIME_LIMIT,
    seed: Annotated[int, typer.Option(help="For the random agent.")] = defaults.SEED,
    max_cost: model_flags.MaxCost = None,
    api_base: model_flags.ApiBase = None,
    price: model_flags.Price = None,
    vision: Annotated[bool, typer.Option("--vision", help="Show the model the screenshots.")] = False,
    tool_calls: Annotated[
        str, typer.Option(metavar="auto|yes|no", help="Whether the model makes tool calls.")
    ] = defaults.TOOL_CALLS,
    context: Annotated[
        int, typer.Option(help="The most characters of the episode that the model is shown.")
    ] = defaults.CONTEXT,
    temperature: Annotated[float | None, typer.Option(help="The model's own if left out.")] = None,
    max_tokens: Annotated[int | None, typer.Option(help="The most tokens of one reply.")] = None,
    reasoning_effort: Annotated[
        str | None, typer.Option(metavar="none|minimal|low|medium|high|xhigh|max", help="The model's own if left out.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(help="The seconds that one request to the model may take.")
    ] = defaults.TIMEOUT,
    think_tags: Annotated[
        bool, typer.Option("--think-tags", help="Ask the companion for reasoning in <think> tags, as training does.")
    ] = False,
    live: Annotated[
        str | None, typer.Option(metavar="URL", help="Play a twin's tasks in the store that it came from.")
    ] = None,
    delay: explore.Delay = defaults.DELAY,
    same_origin: explore.SameOrigin = False,
    ignore_robots: explore.IgnoreRobots = False,
    plugins: Plugins = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the run if it exists, and do not resume it.")] = False,
    resume: Annotated[
        bool, typer.Option("--resume", help="Resume the run on your word that your agent has not changed.")
    ] = False,
) -> None:
    """Run an agent on a suite. The same command resumes a run that was stopped."""
    from shopgym.evaluator.settings import EvaluationOptions

    tasks = open_suite(suite, plugins).only(
        split=split,
        skill=skills and names_in(skills),
        store=stores and names_in(stores),
        task=task,
        level=levels_in(level),
    )
    # Each setting has a flag of its name.
    settings: dict[str, Any] = {name: command.params[name] for name in EvaluationOptions.__annotations__}
    settings |= {"viewport": condition_flags.viewport_in(viewport), "price": model_flags.prices_in(price), "vary": vary}
    settings |= {"ray": ray, "processes": False if one_process else None}
    if workers is None:
        del settings["workers"]
    try:
        with nullcontext() if "person" in hint else progress_bar(None) as progress:
            run = shopgym.evaluate(
                agent, tasks, interface, output=output, force=force, resume=resume, progress=progress, **settings
            )
    except KeyboardInterrupt:
        print(f"Stopped. {_same_command(output, force, resume)} resumes {output}.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None
    if left_out := len(tasks.tasks) - len(run.manifest.tasks):
        print(f"{left_out:,} of {len(tasks.tasks):,} tasks cannot be played live, and are left out.", file=sys.stderr)
    if earlier := len(run.episodes) - run.played:
        played = f"{run.played:,} played now" if run.played else "Nothing was played"
        print(f"{played}; {earlier:,} kept from the run that began on {run.manifest.started[:10]} in {output}.\n")
    print(run, f"Wrote {output / 'report.html'}", sep="\n")
    _report_problems(run, _same_command(output, force, resume))


def _same_command(output: Path, force: bool, resume: bool) -> str:
    """In words, the command that goes on with the run."""
    from shopgym.evaluator.runs.provenance import needs_vouching

    if needs_vouching(output) and not resume:
        return "The same command, with --resume in place of --force," if force else "The same command, with --resume,"
    return "The same command, without --force," if force else "The same command"


def _report_problems(run: "Run", same_command: str) -> None:
    for ending, heading in _PROBLEM_HEADINGS.items():
        first = next((result for result in run.episodes if result.ending == ending), None)
        if first and not (ending == "fault" and run.stopped):
            print(f"{heading}, in {first.task}:\n{first.detail}", file=sys.stderr)
    if refused := next(((one.task, step) for one in run.episodes for step in one.steps if step.error), None):
        print(f"The first action that failed, in {refused[0]}: {refused[1].error}", file=sys.stderr)
    if run.stopped or not run.summary["tasks"]:
        sys.exit(f"Stopped early. {run.stopped}" if run.stopped else "No episode could be scored.")
    if run.summary["errors"]:
        print(f"{same_command} plays again those that ended in a fault.", file=sys.stderr)


def report(
    run: RunArgument,
    other: Annotated[Path | None, typer.Argument(metavar="[OTHER_RUN]", help="A later run, to compare.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Where to write the page.")] = None,
    fail_on_regression: Annotated[
        bool,
        typer.Option(
            "--fail-on-regression",
            help="Exit with 1 if OTHER_RUN is significantly worse, overall or under a variation.",
        ),
    ] = False,
    as_json: AsJson = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the file of --output if it exists.")] = False,
) -> None:
    """Report on a run, or compare two task by task."""
    from shopgym.common.files import check_output
    from shopgym.evaluator.reports.page import write_comparison, write_report
    from shopgym.evaluator.results.folder import COMPARISON, REPORT

    if fail_on_regression and other is None:
        raise shopgym.EvaluationError("--fail-on-regression needs two runs: the earlier one, and then the later.")
    if output:
        check_output(output, force)
    first = shopgym.load_run(run)
    if other is None:
        write_report(first, page := output or run / REPORT)
        print(json.dumps(first.summary, indent=2) if as_json else first)
    else:
        second = shopgym.load_run(other)
        comparison = shopgym.compare(first, second)
        write_comparison(comparison, first, second, page := output or other / COMPARISON)
        print(json.dumps(comparison.as_dict(), indent=2) if as_json else comparison)
    print(f"Wrote {page}", file=sys.stderr if as_json else sys.stdout)
    if fail_on_regression and comparison.caveats:
        sys.exit("A regression cannot be ruled out until both runs are whole. The same `shopgym eval` resumes one.")
    raise typer.Exit(int(fail_on_regression and comparison.is_regression))


def replay(
    run: RunArgument,
    workers: Annotated[int, typer.Option(help="How many episodes at once.")] = defaults.WORKERS,
    one_process: OneProcess = False,
    plugins: Plugins = None,
) -> None:
    """Play a run's actions again and grade them anew, with no agent. Exits with 1 on any difference."""
    processes = False if one_process else None
    with progress_bar("Replayed") as progress:
        found = shopgym.replay(run, plugins=plugins or (), workers=workers, processes=processes, progress=progress)
    print(found)
    raise typer.Exit(int(bool(found.differences)))


def export(
    run: RunArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="The JSONL file to write.")],
    split: Split = None,
    plugins: Plugins = None,
    force: Force = False,
) -> None:
    """Write a run's successful trajectories as chats with tool calls, for fine-tuning."""
    from shopgym.engine.formats import counted

    counts = shopgym.export(run, output, split=split, plugins=plugins or (), force=force)
    splits = ", ".join(f"{count:,} {name}" for name, count in sorted(counts.items()))
    print(f"Wrote {output}: {counted(sum(counts.values()), 'chat')} ({splits})")
    if "test" in counts and split is None:
        print("A model that is trained on it has seen test tasks. --split train leaves them out.", file=sys.stderr)
