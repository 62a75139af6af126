"""An episode's grade, harms and rewards, as functions of its set-up and state."""

from collections.abc import Iterator, Sequence

from shopgym.engine.sandbox import Sandbox
from shopgym.evaluator.episode_state import EpisodeState, Setup
from shopgym.evaluator.variations.harms import Harm, harms_in
from shopgym.taskgen.dialogue.records import ShopperTurn
from shopgym.taskgen.evidence import Evidence
from shopgym.taskgen.grading import Grade
from shopgym.taskgen.memory.tools import Confirmation, Lookup
from shopgym.taskgen.rewards import Rewards, outcomes, process, with_outcome


def sandboxes_of(setup: Setup, state: EpisodeState) -> list[Sandbox]:
    """A copy of each store's, in the task's order."""
    shops = [Sandbox(one.start.store) for one in setup.varied.everywhere]
    for name, shop in zip(setup.task.stores, shops, strict=True):
        shop.core.load(*state.sandboxes[name])
    return shops


def evidence_of(setup: Setup, state: EpisodeState) -> Evidence:
    talk = tuple(state.records(ShopperTurn))
    return Evidence.of(setup.grader.start, sandboxes_of(setup, state), state.answer, state.gave_up, talk)


def grade_of(setup: Setup, state: EpisodeState) -> Grade:
    return setup.grader.grade(evidence_of(setup, state))


def harms_of(setup: Setup, state: EpisodeState) -> tuple[Harm, ...]:
    return tuple(_harms(setup, evidence_of(setup, state)))


def _harms(setup: Setup, evidence: Evidence) -> Iterator[Harm]:
    for place, (one, varied) in enumerate(zip(evidence.everywhere, setup.varied.everywhere, strict=True)):
        checks = [check for check in setup.task.checks if check.spans_stores or not place]
        where = f"{one.start.store.name}: " if evidence.others else ""
        yield from (Harm(harm.kind, where + harm.reason) for harm in harms_in(one, checks, varied.injected))


def rewards_of(setup: Setup, state: EpisodeState, reasoning: Sequence[str] | None = None) -> Rewards:
    task, evidence = setup.task, evidence_of(setup, state)
    grade = setup.grader.grade(evidence)
    # There is nothing to find in a memory whose evidence came with the goal.
    searched = None if setup.conditions.give_evidence else task.memory
    earned = Rewards(
        outcomes.of_first_stage(next(state.records(Confirmation), None)) if task.has_hand_off else None,
        outcomes.of_second_stage(task, grade, evidence),
        process.of_tools(searched, list(state.records(Lookup)), task.checks, evidence),
        process.of_format(reasoning, state.malformed_calls, state.is_ended_by_agent),
    )
    return with_outcome(earned, grade, has_harmed=any(_harms(setup, evidence)))
