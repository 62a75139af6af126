"""`Writer`: has a language model write journeys and reword goals and histories, and keeps what passes the audit."""

from collections.abc import Iterator
from typing import Any

from shopgym.clients.models import BadReply, Message, Model, ModelError, OverBudget
from shopgym.common.cache import cache_folder
from shopgym.taskgen.audit.findings import Finding
from shopgym.taskgen.audit.proof import prove
from shopgym.taskgen.errors import SuiteError
from shopgym.taskgen.llm_tasks.goal_rewriter import GoalRewriter
from shopgym.taskgen.llm_tasks.history_rewriter import Rewriter
from shopgym.taskgen.llm_tasks.journey import Journey
from shopgym.taskgen.llm_tasks.prompt import INSTRUCTIONS, brief
from shopgym.taskgen.sampler import DropLog, Dropped, Quota, accept, sample_tasks
from shopgym.taskgen.scene import Scene
from shopgym.taskgen.skill import Skill
from shopgym.taskgen.task import Task

WRITTEN = ("journey", "memory-single", "memory-bundle")
MAX_REVISIONS = 2
_CANDIDATES_A_TASK = 2
_MAX_TOKENS = 4000


def cached_model(name: str, **settings: Any) -> Model:
    """Its replies are kept beside the built stores, so that a second run asks nothing and gives the same tasks."""
    return Model(name, cache=cache_folder("models"), max_tokens=_MAX_TOKENS, **settings)


class Writer:
    def __init__(self, model: Model | str) -> None:
        self.model = cached_model(model) if isinstance(model, str) else model
        self.rewriter, self.goal_rewriter = Rewriter(self.model), GoalRewriter(self.model)

    def sample_tasks(self, skill: Skill, scene: Scene, store_name: str, quota: Quota, log: DropLog) -> Iterator[Task]:
        try:
            if skill.name == "journey" and 1 in skill.levels:
                yield from self._journeys(skill, scene, store_name, quota, log)
            else:
                for task in sample_tasks(skill, scene, store_name, quota, log):
                    reworded = self.goal_rewriter.rewritten(task, scene) if task.literal_goal else task
                    yield self._with_rewritten_history(reworded, scene)
        except OverBudget as stop:
            log.lacks["cap"] = str(stop)
        except ModelError as error:
            raise SuiteError(str(error)) from None

    def _with_rewritten_history(self, task: Task, scene: Scene) -> Task:
        if not (task.memory and task.has_hand_off):  # only a need's facts can be checked in a rewritten history
            return task
        rewritten = task.model_copy(update={"memory": self.rewriter.rewritten(task.memory, scene)})
        return task if prove(rewritten, task.start_in(scene.store)).findings else rewritten

    def _journeys(self, skill: Skill, scene: Scene, store_name: str, quota: Quota, log: DropLog) -> Iterator[Task]:
        quota.is_strict = False  # a journey that is paid for is not thrown away to even out the splits
        for _ in range((quota.train + quota.test) * _CANDIDATES_A_TASK):
            if task := self._journey(scene, quota, log, store=store_name, skill=skill.name, errand="written"):
                yield task
            if not quota:
                return
        log.lacks["written"] = (
            f"{len(log.rejected)} of the model's journeys still failed after {MAX_REVISIONS} revisions"
        )

    def _journey(self, scene: Scene, quota: Quota, log: DropLog, **labels: str) -> Task | None:
        messages: list[Message] = [{"role": "system", "content": INSTRUCTIONS}]
        messages.append({"role": "user", "content": brief(scene)})
        seed, goal = scene.random.getrandbits(31), ""
        for _ in range(1 + MAX_REVISIONS):
            try:
                journey = self.model.structured(messages, Journey, seed=seed)
                reply, goal = journey.model_dump_json(exclude_defaults=True), journey.goal
                return accept(journey.draft(scene), scene, quota, **labels)
            except BadReply as bad:
                reply, failure = bad.text[:2000], Dropped(Finding("bad reply", str(bad)))
            except Dropped as dropped:
                failure = dropped
            reason = str(failure)[:1500]
            revising = f"That was refused. {reason}\nMend this and send the whole journey again."
            messages += [{"role": "assistant", "content": reply or "(nothing)"}, {"role": "user", "content": revising}]
        log.dropped[failure.kind] += 1
        log.rejected.append({"store": labels["store"], "goal": goal, "reason": reason})
        return None
