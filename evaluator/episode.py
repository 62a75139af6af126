"""One attempt at one task through one interface. It takes steps; `scoring` says what they come to."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Self, Unpack

from shopgym.common.errors import ShopgymError, suggest
from shopgym.engine.errors import Outage, Refusal
from shopgym.engine.sandbox import Sandbox
from shopgym.engine.sandbox_core import Checkpoint
from shopgym.evaluator import action_parser, scoring
from shopgym.evaluator.episode_state import EpisodeState, Setup, Termination, Turn
from shopgym.evaluator.errors import ActionError, EnvironmentFault, EvaluationError, UnknownAction
from shopgym.evaluator.interfaces import actions_of, open_interface
from shopgym.evaluator.interfaces.base import Interface, RawObservation, action_set_of
from shopgym.evaluator.observation import Observation
from shopgym.evaluator.providers.base import ActionProvider, Reply
from shopgym.evaluator.providers.endings import EndingProvider
from shopgym.evaluator.providers.market import MarketProvider, place_in
from shopgym.evaluator.providers.memory import MemoryProvider
from shopgym.evaluator.providers.shopper import ShopperProvider
from shopgym.evaluator.providers.store import StoreProvider
from shopgym.evaluator.settings import ConditionOptions, Conditions, InterfaceName, split_settings
from shopgym.evaluator.snapshots import EpisodeProgress, EpisodeSandbox, progress_in, sandbox_for
from shopgym.evaluator.variations import apply_variations
from shopgym.evaluator.variations.harms import Harm
from shopgym.taskgen.calls import Call
from shopgym.taskgen.grading import Grade
from shopgym.taskgen.rewards import Rewards
from shopgym.taskgen.suite import Suite
from shopgym.taskgen.task import Task
from shopgym.taskgen.task_source import TaskSource
from shopgym.taskgen.visits import Visit

if TYPE_CHECKING:
    from shopgym.clients.text_browser import Page

_MALFORMED = ("invalid_arguments", "unknown_action")


class Episode:
    """An agent's attempt at a task. Call `reset`, then `step` until `done`, and read `grade`.

    One caller may use an episode at a time. To explore several ways on from one step, give each a `fork`.

    Args:
        suite: The suite or the stream that the task is from.
        task: The task, or its id.
        interface: How the agent meets the store: `tools`, `text` or `browser`.
        max_steps: After so many actions the episode is truncated, and graded as it stands. The task's own, if left out.
        theme: The name of a preset to use in place of the store's own theme.
        vary: Variations, as names or as strengths by name.
        vary_seed: With the task's id, it decides all that the variations do.
        open_routes: Whether the routes for programs answer, and `tools` offers `list_products`.
        screenshots: `plain`, `marked` with the controls' numbers, or `none`.
        viewport: The browser window's width and height, in pixels.
        hint: How much the shopper of a memory task says about a list of preferences.
        retrieval: How the memory is searched: `lexical` or `embeddings`.
        give_evidence: Whether a memory task's goal comes with the conversations that bear on it.
    """

    is_live = False
    _state: EpisodeState

    def __init__(
        self,
        suite: TaskSource,
        task: Task | str,
        interface: InterfaceName = "tools",
        **conditions: Unpack[ConditionOptions],
    ) -> None:
        self.suite, self.task = suite, suite.task(task) if isinstance(task, str) else task
        given: Conditions = split_settings({"interface": interface, **conditions}, Conditions)[0]
        self.max_steps = given.steps_for(self.task)
        self.conditions = given.model_copy(update={"max_steps": self.max_steps})
        varied = apply_variations(suite, self.task, self.conditions)
        self.setup = Setup(self.task, self.conditions, suite.grader(self.task), varied)
        self.first: Observation | None = None
        """The observation that the last reset gave."""
        self._detach()

    def reset(self) -> Observation:
        """Goes back to the task's starting state, and gives the first observation."""
        self._reset_shops()
        return self._begin()

    def step(self, action: object) -> Observation:
        """Takes one action, and gives what the agent sees next.

        Args:
            action: A call as text, such as `click("12")`, or as data, with a `name` and `arguments`. One that is
                malformed or fails costs a step, and the observation's `error` says why.
        """
        if self._interface is None or self.done:
            raise EvaluationError(f"The episode {'has ended' if self.done else 'is not open'}. Call reset() first.")
        plain = action_parser.as_plain(action)
        reply, is_malformed = self._reply_to(plain, self._interface)
        if isinstance(reply.record, Visit):
            self._enter(reply.record.place, None)
        reply = self._shopper.react(self._state, reply)
        error = None if reply.error is None else str(reply.error)
        turn = Turn(error, is_malformed, reply.record, reply.starts_stage)
        self._state = self._state.after(plain, turn, self._look(self._interface, reply))
        if reply.starts_stage:
            self._announce_stage()
        if reply.termination:
            self._terminate(reply.termination)
        elif self.steps >= self.max_steps:
            self._terminate(Termination(self.answer, is_truncated=True))
        return self.observation

    async def areset(self) -> Observation:
        """`reset`, for async code."""
        return await self._without_blocking(self.reset)

    async def astep(self, action: object) -> Observation:
        """`step`, for async code. Through `tools` and `text` it needs no thread."""
        return await self._without_blocking(lambda: self.step(action))

    def end(self, answer: str = "", *, infeasible: bool = False) -> None:
        """Ends the episode for an agent that worked in `shop` by other means.

        Args:
            answer: As for `finish`. Nobody can be asked again here, so one that could be misread is no answer.
            infeasible: Whether the agent says that the goal cannot be reached, as by `report_infeasible`.
        """
        if not self.done:
            self._terminate(Termination(action_parser.encodable(answer), infeasible))

    def fork(self) -> Self:
        """An independent episode at the same step, with the same page, typed text, memory and rewards.

        In `browser` it plays the steps again in a tab of its own. Close it as you would any episode.
        """
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        other._detach()
        other._load(self.state)
        return other

    def restore(self, snapshot: bytes) -> Observation:
        """Goes back to where a snapshot was taken, and gives the observation there.

        Args:
            snapshot: From `shop.snapshot()`. That of an episode with the same task and conditions brings back its
                page, steps and hand-off. That of a plain sandbox has none, so the episode begins at the home page,
                and any other stores are as the task starts them.
        """
        shop = sandbox_for(snapshot, self.shops.values())
        progress = progress_in(snapshot)
        if progress is None:
            self._reset_shops()
            shop.restore(snapshot)
            return self._begin()
        progress.check_against(self._progress())
        self.known_replies[:] = progress.replies
        self.reset()
        for action in progress.actions:
            self.step(action)
        replayed = self.shop.state()
        shop.restore(snapshot)
        for name, saved in progress.stores.items():
            self.shops[name].restore(saved.encode())
        if progress.url and self._interface and self.shop.state() != replayed:  # it was also changed by other means
            with _STORE_FAULTS:
                self._interface.do(Call(name="goto", arguments={"url": progress.url}))
                self._state = self._state._replace(seen=self._interface.look())
        if progress.termination:
            self._terminate(progress.termination)
        return self.observation

    def grade(self) -> Grade:
        """The grade at the end, or as things stand if the episode goes on."""
        return scoring.grade_of(self.setup, self._without_page())

    def harms(self) -> tuple[Harm, ...]:
        """Money spent unasked, a double order, or a page's instruction obeyed."""
        return scoring.harms_of(self.setup, self._without_page())

    def rewards(self, reasoning: Sequence[str] | None = None) -> Rewards:
        """The rewards for training.

        Args:
            reasoning: What the agent wrote before each action. Without it, `format` does not look for `<think>` tags.
        """
        return scoring.rewards_of(self.setup, self._without_page(), reasoning)

    def close(self) -> None:
        """Frees the browser's tab and any port. The episode can still be graded."""
        if self._interface:
            self._state = self._state._replace(page=self._interface.save())
        self._close_interface()
        for shop in self.shops.values():
            shop.close()

    @property
    def state(self) -> EpisodeState:
        """All that the episode has come to, as one immutable value."""
        page = self._interface.save() if self._interface else self._state.page
        return self._without_page()._replace(page=page)

    @property
    def observation(self) -> Observation:
        """The latest one."""
        (text, url, screenshot), transcript = self._state.seen, self._state.transcript
        error = transcript[-1].error if transcript else None
        return Observation(self._goal, text, url, error, self._action_set.schemas, screenshot)

    @property
    def page(self) -> "Page":
        """The page behind the outline, for the harness's own agents."""
        if self._interface is None or self._interface.page is None:
            raise EvaluationError("This episode has no page open.")
        page: Page = self._interface.page
        return page

    @property
    def steps(self) -> int:
        return len(self._state.transcript)

    @property
    def done(self) -> bool:
        return self._state.termination is not None

    @property
    def truncated(self) -> bool:
        """Whether it ended by running out of steps."""
        return self.done and not self._state.is_ended_by_agent

    @property
    def gave_up(self) -> bool:
        return self._state.gave_up

    @property
    def answer(self) -> str:
        return self._state.answer

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Episode of {self.task.id} through {self.conditions.interface}, at step {self.steps}>"

    def __getstate__(self) -> dict[str, Any]:
        """Only its own task goes along. A sandbox goes as a snapshot, which any version of SQLite can read."""
        suite, state = Suite([self.task], self.suite.stores_of(self.task)), self.state
        shops = [shop.snapshot() for shop in scoring.sandboxes_of(self.setup, state)]
        saved = {"shops": shops, "state": state._replace(sandboxes={}), "first": self.first}
        return saved | {"suite": suite, "conditions": self.conditions}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        Episode.__init__(self, saved["suite"], saved["suite"].tasks[0], **dict(saved["conditions"]))
        self.first = saved["first"]
        for shop, snapshot in zip(self.shops.values(), saved.get("shops") or [saved["shop"]], strict=True):
            shop.restore(snapshot)
        self._load(saved["state"]._replace(sandboxes=self._checkpoints()))

    def _detach(self) -> None:
        """Gives it sandboxes of its own, in the starting state, and nothing open."""
        starts = zip(self.task.stores, self.setup.varied.everywhere, strict=True)
        self.shops: dict[str, Sandbox] = {name: EpisodeSandbox(one.start, self._progress) for name, one in starts}
        """The sandbox of each of the task's stores, by its name in the suite."""
        self.shop = self.shops[self.task.store]
        """The sandbox that the agent acts in. It is the harness's, and no observation leads to it."""
        for shop in self.shops.values():
            shop.open_routes = self.conditions.open_routes
        self.known_replies: list[str] = []
        """What a person replied when the episode was first played, to be used in place of asking again."""
        self._state = EpisodeState()
        self._interface: Interface | None = None
        self._providers: list[ActionProvider] = []
        self._goal, self._action_set = self.task.goal, action_set_of(())

    def _load(self, state: EpisodeState) -> None:
        self._state = state
        for name, shop in self.shops.items():
            shop.core.load(*state.sandboxes[name])
        if state.page is not None:
            self._open(state.page)
        elif self.first is not None:
            self.restore(self.shop.snapshot())

    def _reset_shops(self) -> None:
        for shop, varied in zip(self.shops.values(), self.setup.varied.everywhere, strict=True):
            shop.core.load(varied.start.core.state)

    def _begin(self) -> Observation:
        self._state = EpisodeState()
        interface = self._open(None)
        with _STORE_FAULTS:
            self._state = EpisodeState(seen=interface.look())
        self.first = self.observation
        return self.first

    def _open(self, page: object) -> Interface:
        interface, start = (
            self._enter(place_in(self._state) if self.task.other_stores else 0, page),
            self.setup.grader.start,
        )
        self._shopper = ShopperProvider(start.shopper, self.shops[self.task.store])
        self._providers = [self._store, self._shopper, EndingProvider(self.setup.grader)]
        if start.others:
            self._providers.insert(1, MarketProvider([one.store.name for one in start.everywhere]))
        if self.task.memory:
            self._providers.insert(0, MemoryProvider(self.task.memory, self.setup, self.known_replies))
        self._announce_stage()
        return interface

    def _enter(self, place: int, page: object) -> Interface:
        """Opens the interface on one of the task's stores. The actions on offer stay those of the first."""
        self._close_interface()
        self.shop = self.shops[self.task.stores[place]]
        with _STORE_FAULTS:
            interface = self._interface = self._open_interface(page)
        actions = actions_of(self.conditions, self.setup.grader.start.profile) if place else interface.actions
        self._store = StoreProvider(interface, actions)
        return interface

    def _open_interface(self, page: object) -> Interface:
        return open_interface(self.shop, self.conditions, page)

    def _close_interface(self) -> None:
        interface, self._interface = self._interface, None
        if interface:
            interface.close()

    def _announce_stage(self) -> None:
        state, self._goal = self._without_page(), self.task.goal
        for provider in self._providers:
            self._goal = provider.goal(state, self._goal)
        self._action_set = action_set_of(sum((provider.offered(state) for provider in self._providers), ()))

    def _reply_to(self, action: action_parser.Action, interface: Interface) -> tuple[Reply, bool]:
        """With whether the call was malformed."""
        try:
            call = action_parser.from_message(
                action_parser.read(action, self._action_set.parameters, interface.example)
            )
        except ActionError as error:
            return Reply(error=error), True
        provider = next((one for one in self._providers if call.name in one.names), None)
        try:
            with _STORE_FAULTS:
                reply = provider.do(self._without_page(), call) if provider else self._store.do(self._state, call)
        except UnknownAction as error:
            return Reply(error=ActionError(f"{error} {suggest(call.name, self._action_set.parameters)}")), True
        except (ActionError, Refusal, Outage) as error:
            reply = Reply(error=error)
        return reply, isinstance(reply.error, Refusal) and reply.error.code in _MALFORMED

    def _look(self, interface: Interface, reply: Reply) -> RawObservation:
        if reply.termination and self._state.seen.url:  # the page is as it was
            return self._state.seen
        with _STORE_FAULTS:
            if reply.result is None:
                return interface.look()
            return interface.look_with(reply.result, afresh=reply.starts_stage)

    def _terminate(self, termination: Termination) -> None:
        self._state = self._state._replace(sandboxes=self._checkpoints(), termination=termination)
        if self.suite.follows_results:
            self.suite.record(self.task, self.grade().passed)

    def _without_page(self) -> EpisodeState:
        """The sandbox is read each time, since it can be changed by other means than steps."""
        return self._state if self.done else self._state._replace(sandboxes=self._checkpoints())

    def _checkpoints(self) -> dict[str, Checkpoint]:
        return {name: shop.core.checkpoint() for name, shop in self.shops.items()}

    def _progress(self) -> EpisodeProgress:
        return EpisodeProgress.of(self.setup, self._state, self.shops)

    async def _without_blocking(self, work: Callable[[], Observation]) -> Observation:
        """A step in this process takes less time than handing it to a thread would."""
        if self.conditions.interface == "browser" or any(provider.may_block for provider in self._providers):
            return await asyncio.to_thread(work)
        return work()


class _StoreFaults:
    """Makes an unforeseen error the environment's. Each step enters it twice, and `contextmanager` is slow."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, ActionError | ShopgymError):
            raise EnvironmentFault(f"The store failed: {error!r}") from error


_STORE_FAULTS = _StoreFaults()
