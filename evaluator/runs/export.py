"""A run's successful trajectories as chats with tool calls, for fine-tuning."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from shopgym.common.files import atomically, check_output
from shopgym.engine.actions import Action
from shopgym.evaluator import action_parser, memory_stages
from shopgym.evaluator.agents.llm.history import opening, told
from shopgym.evaluator.errors import ActionError, EvaluationError
from shopgym.evaluator.interfaces import actions_of
from shopgym.evaluator.interfaces.base import action_set_of
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.providers.endings import ENDINGS
from shopgym.evaluator.reports.run import Run, load_run
from shopgym.evaluator.results.folder import OBSERVATIONS, SUITE, read_texts
from shopgym.evaluator.results.records import Result, Step
from shopgym.taskgen.dialogue.records import AskShopper
from shopgym.taskgen.memory.actions import ACTIONS, LOOKUPS
from shopgym.taskgen.plugins import Plugin
from shopgym.taskgen.suite import Suite
from shopgym.taskgen.suite_loader import load_suite
from shopgym.taskgen.visits import VisitStore

Chat = dict[str, Any]


def export(
    run: Run | str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    split: str | None = None,
    plugins: Iterable[Plugin] = (),
    force: bool = False,
) -> dict[str, int]:
    """Writes a run's successful episodes as chats, one a line, and gives their number by split.

    The first stage of a memory task counts as successful if its list is exactly right.

    Args:
        run: A run that was written to a folder, or that folder.
        output: The file to write.
        split: `train` or `test`, to write only the tasks of that split.
        plugins: The modules or files that define any checks of your own.
        force: Whether to replace a file that is there.
    """
    opened = run if isinstance(run, Run) else load_run(run)
    if opened.folder is None:
        raise EvaluationError("This run kept no observations. Give `evaluate` an `output`.")
    check_output(Path(output), force)
    suite = load_suite(opened.folder / SUITE, plugins=plugins).only(split=split)
    wanted, counts = {task.id for task in suite.tasks}, Counter[str]()
    with atomically(Path(output)) as draft, draft.open("w", encoding="ascii", newline="\n") as file:
        for result in opened.episodes:
            for chat in _chats(opened, opened.folder, suite, result) if result.task in wanted else ():
                file.write(json.dumps(chat) + "\n")
                counts[chat["split"] or "no split"] += 1
        if not counts:
            raise EvaluationError("No episode of this run succeeded, so nothing was written.")
    return dict(counts)


def _chats(run: Run, folder: Path, suite: Suite, result: Result) -> Iterator[Chat]:
    hand_off = result.memory and result.memory.hand_off
    # One that never ends, or that does harm on its way, is nothing to learn from.
    has_passed = result.passed and result.ending in ("finished", "gave_up") and not result.harms
    if not (has_passed or (hand_off and hand_off.is_exact)):
        return
    task, conditions = suite.task(result.task), run.manifest.conditions_of(result.arm)
    if len(texts := read_texts(folder, result.key)) != len(result.steps) + 1:
        raise EvaluationError(f"The observations of {task.id} are not in {folder / OBSERVATIONS}. Run it again.")
    shopping: tuple[type[Action], ...] = (
        *actions_of(conditions, suite.stores[task.store].profile),
        *([VisitStore] if task.other_stores else []),
        AskShopper,
        *ENDINGS,
    )
    recalling = ACTIONS.values() if task.has_hand_off else LOOKUPS if task.memory else ()
    everything = action_set_of((*recalling, *shopping))
    first = Observation(
        memory_stages.first_goal(task, conditions.give_evidence),
        texts[0],
        "" if conditions.interface == "tools" else "/",
        tools=json.loads(everything.schemas),
    )
    seen = [first]
    seen += [
        replace(first, text=text, url=one.url, error=one.error)
        for one, text in zip(result.steps, texts[1:], strict=True)
    ]
    labels = {"task": task.id, "skill": task.skill, "level": task.level, "split": task.split}
    chat = partial(_chat, everything.parameters)
    if not hand_off:
        yield labels | {"stage": None} | chat(list(map(memory_stages.without_hand_off, seen)), result.steps)
        return
    before, after = result.steps[: hand_off.step], result.steps[hand_off.step :]
    if {action_parser.name_of(step.action) for step in before} & {action.name for action in shopping}:  # so no stages
        if has_passed:
            yield labels | {"stage": None} | chat(seen, result.steps)
        return
    if hand_off.is_exact:
        yield labels | {"stage": 1} | chat(list(map(memory_stages.in_first_stage, seen)), before)
    if has_passed:
        lookups = () if conditions.hint == "none" else LOOKUPS
        tools = json.loads(action_set_of((*lookups, *shopping)).schemas)
        goal = memory_stages.second_goal(task.goal, list(hand_off.preferences), hand_off.reply)
        rest = [replace(one, goal=goal, tools=tools) for one in seen[hand_off.step :]]
        yield labels | {"stage": 2} | chat(rest, after)


def _reasoning_of(step: Step) -> str:
    """A run keeps only the start of a long one, and a model must not learn to leave the tag open."""
    text = step.reasoning or ""
    return f"{text}</think>" if text.startswith("<think>") and "</think>" not in text else text


def _chat(parameters: Mapping[str, Sequence[str]], seen: Sequence[Observation], steps: Sequence[Step]) -> Chat:
    """A step that was no call of an offered tool changed nothing, and is left out."""
    offered = {tool["function"]["name"] for tool in seen[0].tools}
    thinks = any("<think>" in (step.reasoning or "") for step in steps)
    messages = opening(seen[0], told(seen[0]), calls_tools=True, vision=False, thinks=thinks)
    for number, (step, after) in enumerate(zip(steps, seen[1:], strict=False), 1):
        try:
            call = action_parser.from_message(action_parser.read(step.action, parameters, ""))
        except ActionError:
            continue
        if call.name in offered:
            function = {"name": call.name, "arguments": json.dumps(call.arguments, ensure_ascii=False)}
            made = {"id": f"call{number:05}", "type": "function", "function": function}
            messages.append({"role": "assistant", "content": _reasoning_of(step), "tool_calls": [made]})
            messages.append({"role": "tool", "tool_call_id": made["id"], "content": told(after)})
    return {"messages": messages[:-1], "tools": seen[0].tools}
