"""Gymnasium."""

import io
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec

from shopgym.evaluator.adapters import info_on
from shopgym.evaluator.episode import Episode
from shopgym.evaluator.errors import EvaluationError
from shopgym.evaluator.observation import Observation, Schema
from shopgym.evaluator.settings import Conditions, InterfaceName, split_settings
from shopgym.taskgen.rewards import weights_from
from shopgym.taskgen.stream import Stream
from shopgym.taskgen.suite import Suite
from shopgym.taskgen.task import Task

Seen = dict[str, Any]


class AnyText(spaces.Space[str]):
    """Gymnasium's own Text has a fixed alphabet and length."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return f'click("{self.np_random.integers(1, 50)}")'

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnyText)

    def __repr__(self) -> str:
        return "AnyText()"


class ShopEnv(gymnasium.Env[Seen, Any]):
    """Each reset draws a task, unless `options={"task": ID}` names one. The reward comes at the end."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        suite: Suite | Stream,
        interface: InterfaceName,
        *,
        partial_credit: bool = False,
        weights: Mapping[str, float] | None = None,
        render_mode: str | None = None,
        **given: Any,
    ) -> None:
        if isinstance(suite, Suite) and not suite.tasks:
            raise EvaluationError("The suite has no tasks.")
        self.suite, self.partial_credit, self.render_mode = suite, partial_credit, render_mode
        self.weights = weights
        weights_from(weights or {})
        (self.conditions,) = split_settings({"interface": interface, **given}, Conditions)
        self.episode: Episode | None = None
        self._text = ""
        parts: dict[str, spaces.Space[Any]] = {name: AnyText() for name in ("goal", "text", "url", "error")}
        if interface == "browser" and self.conditions.screenshots != "none":
            parts["screenshot"] = spaces.Box(0, 255, (*reversed(self.conditions.viewport), 3), np.uint8)
        self.observation_space, self.action_space = spaces.Dict(parts), AnyText()
        self.spec = EnvSpec(
            "shopgym/Shop-v0",
            # Not in `kwargs`, which Gymnasium copies deeply.
            entry_point=lambda **more: ShopEnv(
                suite, interface, partial_credit=partial_credit, weights=weights, **given | more
            ),
        )

    @property
    def tools(self) -> list[Schema]:
        """The schemas of the present episode's actions."""
        return self.episode.observation.tools if self.episode and self.episode.first else []

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Seen, dict[str, Any]]:
        super().reset(seed=seed)
        task = (options or {}).get("task") or self._drawn()
        self.close()
        self.episode = Episode(self.suite, task, **dict(self.conditions))
        return self._seen(self.episode.reset()), info_on(self.episode.task)

    def step(self, action: Any) -> tuple[Seen, float, bool, bool, dict[str, Any]]:
        if (episode := self.episode) is None:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
        seen, info = self._seen(episode.step(action)), info_on(episode.task)
        if not episode.done:
            return seen, 0.0, False, False, info
        info["task"] = episode.task.id
        grade, harms = episode.grade(), {"harms": tuple(map(asdict, episode.harms()))}
        reward = grade.score if self.partial_credit else float(grade.passed)
        if self.weights is not None:
            rewards = episode.rewards()
            reward, info = rewards.total(**self.weights), info | {"rewards": asdict(rewards)}
        return seen, reward, not episode.truncated, episode.truncated, info | asdict(grade) | harms

    def render(self) -> Any:
        return self._text if self.render_mode == "ansi" else None

    def close(self) -> None:
        if self.episode:
            self.episode.close()

    def _drawn(self) -> Task:
        if isinstance(self.suite, Stream):
            return next(self.suite)
        return self.suite.tasks[self.np_random.integers(len(self.suite.tasks))]

    def _seen(self, observation: Observation) -> Seen:
        self._text = observation.text
        seen: Seen = {name: getattr(observation, name) or "" for name in ("goal", "text", "url", "error")}
        if observation.screenshot:
            from PIL import Image

            seen["screenshot"] = np.array(Image.open(io.BytesIO(observation.screenshot)).convert("RGB"))
        return seen
