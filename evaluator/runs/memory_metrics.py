"""The record of an episode's use of its memory."""

from collections.abc import Sequence

from shopgym.evaluator.action_parser import shown
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.providers.memory import confirmation_in
from shopgym.evaluator.results.records import HandOff, MemoryMetrics
from shopgym.evaluator.runs.agent_runner import Move
from shopgym.taskgen.memory.tools import Lookup


def memory_metrics_of(episode: Episode, moves: Sequence[Move], think_tags: bool) -> MemoryMetrics | None:
    """Without `think_tags` the agent was not asked for them, and the format reward does not look for them."""
    if not (memory := episode.task.memory) or not memory.needs:
        return None
    reasons = think_tags and any(move.reasoning is not None for move in moves)
    state = episode.state
    confirmation = confirmation_in(state)
    return MemoryMetrics(
        hint=episode.conditions.hint,
        wanted=sum(len(need.wanted) for need in memory.needs),
        hand_off=confirmation
        and HandOff(
            step=state.stage_start,
            preferences=tuple(confirmation.listed),
            reply=confirmation.reply,
            matched=confirmation.judgement.matched,
            is_exact=confirmation.judgement.is_exact,
        ),
        tool_calls=episode.steps - state.malformed_calls - state.is_ended_by_agent,
        memory_calls=len(list(state.records(Lookup))),
        characters=sum(len(move.reasoning or "") + len(shown(move.action)) for move in moves),
        rewards=episode.rewards([move.reasoning or "" for move in moves] if reasons else None),
    )
