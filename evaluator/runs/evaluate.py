"""`evaluate` and `evaluate_async`, which run an agent on a suite."""

import os
from typing import Unpack

from shopgym.clients.event_loops import run_blocking
from shopgym.common.progress import Progress
from shopgym.evaluator.agents.base import AgentLike
from shopgym.evaluator.reports.run import Run
from shopgym.evaluator.runs.evaluation import prepared
from shopgym.evaluator.settings import EvaluationOptions
from shopgym.taskgen.suite import Suite


def evaluate(
    agent: AgentLike,
    suite: Suite,
    interface: str | None = None,
    *,
    output: str | os.PathLike[str] | None = None,
    force: bool = False,
    resume: bool = False,
    progress: Progress | None = None,
    processes: bool | None = None,
    ray: str | None = None,
    **settings: Unpack[EvaluationOptions],
) -> Run:
    """Plays every task of a suite with an agent, and gives the run. It also works where an event loop is running.

    Args:
        agent: A function from observation to action, an `Agent`, or the class of one, which is made anew for each
            episode. Each may be async. Or a name: `oracle`, `noop`, `random`, `forgetful`, `llm:MODEL`,
            `companion:MODEL`, `module:name` or `file.py:name`. With `chat:` before either of the last two, it is
            a chat assistant.
        suite: The tasks and their stores.
        interface: `tools`, `text` or `browser`. It is `tools` if left out, and `browser` in a live store.
        output: The folder to write the run to, as it goes. A run that is there already is resumed.
        force: Replaces the run in `output`.
        resume: Your word that a custom agent is the one that began the run, for when that cannot be verified.
        progress: Is called at the start and after each episode with a label, the number done and the total.
        processes: Whether episodes are shared among child processes. If left out, they are for a named agent.
        ray: The address of a Ray cluster to play on.
        settings: How the run is played: `repeats`, `workers` (the episodes at once), `time_limit`, `max_cost` and
            `seed`. Also the conditions of an `Episode`, and the settings of `llm:` and of a live store.

    Raises:
        EvaluationError: An argument is wrong, or `output` holds another run, which is left as it is.
    """
    # Outside the loop, so that an agent's module may run a loop of its own as it is imported.
    with prepared(
        agent, suite, interface, output, settings, force=force, resume=resume, processes=processes, ray=ray
    ) as evaluation:
        return run_blocking(evaluation.play(progress, shares_loop=False))


async def evaluate_async(
    agent: AgentLike,
    suite: Suite,
    interface: str | None = None,
    *,
    output: str | os.PathLike[str] | None = None,
    force: bool = False,
    resume: bool = False,
    progress: Progress | None = None,
    processes: bool | None = None,
    ray: str | None = None,
    **settings: Unpack[EvaluationOptions],
) -> Run:
    """As `evaluate`, on the caller's event loop. Cancelling it is like Ctrl-C: the run is saved, and can be resumed.

    `workers` episodes are played at once. An async agent runs on this loop, with no thread, so it must not block.
    A sync agent gets a thread for each episode.

    `agent`, `suite`, `interface`, `output`, `force`, `resume`, `progress`, `processes`, `ray` and `settings` are as
    `evaluate` describes them.
    """
    with prepared(
        agent, suite, interface, output, settings, force=force, resume=resume, processes=processes, ray=ray
    ) as evaluation:
        return await evaluation.play(progress, shares_loop=True)
