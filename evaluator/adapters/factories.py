"""The adapters' public functions. Each library is imported only when its adapter is used."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Unpack

from shopgym.evaluator.adapters import require
from shopgym.evaluator.settings import ConditionOptions, InterfaceName
from shopgym.taskgen.stream import Stream
from shopgym.taskgen.suite import Suite

if TYPE_CHECKING:
    from gymnasium.vector import VectorEnv

    from shopgym.evaluator.adapters.gym import ShopEnv
    from shopgym.evaluator.adapters.trl.grpo import Grpo


class EnvOptions(ConditionOptions, total=False):
    partial_credit: bool
    weights: Mapping[str, float] | None
    render_mode: str | None


def make_env(suite: Suite | Stream, interface: InterfaceName = "tools", **settings: Unpack[EnvOptions]) -> "ShopEnv":
    """A `gymnasium.Env` that draws one of the suite's tasks at each reset. The reward comes at the end.

    Args:
        suite: The tasks to draw from. A stream gives its next one, whatever seed the reset has.
        interface: As for an `Episode`, whose conditions can be given too.
        partial_credit: Whether the reward is the grade's score, and not 1 for a pass and else 0.
        weights: If given, the reward is `Rewards.total` with these weights.
        render_mode: `ansi`, for `render` to give the observation's text.
    """
    require("gymnasium", "gym")
    from shopgym.evaluator.adapters.gym import ShopEnv

    return ShopEnv(suite, interface, **settings)


def make_vector_env(
    suite: Suite | Stream,
    count: int,
    interface: InterfaceName = "tools",
    *,
    processes: bool = False,
    **settings: Unpack[EnvOptions],
) -> "VectorEnv[Any, Any, Any]":
    """Several environments of `make_env`, whose arguments it takes, as one Gymnasium vector.

    Args:
        count: How many.
        processes: Whether each has a process of its own. Each then has a shard of a stream, whose level follows its own
            results. If not, they are stepped in turn.
    """
    require("gymnasium", "gym")
    from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv

    sources = [suite.shard(at, count) if processes and isinstance(suite, Stream) else suite for at in range(count)]
    makers = [partial(make_env, source, interface, **settings) for source in sources]
    # Text of no fixed length cannot lie in shared memory, and a forked process would inherit threads' locks.
    return AsyncVectorEnv(makers, shared_memory=False, context="spawn") if processes else SyncVectorEnv(makers)


def make_grpo(
    suite: Suite | Stream,
    interface: InterfaceName = "tools",
    *,
    weights: Mapping[str, float] | None = None,
    thinks: bool = True,
    hand_offs: Mapping[str, Sequence[Mapping[str, Any]]] | None = None,
    **conditions: Unpack[ConditionOptions],
) -> "Grpo":
    """The rows, environments and reward functions that TRL's `GRPOTrainer` needs.

    Args:
        suite: The tasks to train on. With a stream, the rows are endless, and each is made when it is read.
        interface: As for an `Episode`, whose conditions can be given too.
        weights: By reward, with the defaults of `Rewards.total`.
        thinks: Whether the prompt asks for reasoning in `<think>` tags, and the format reward looks for them.
        hand_offs: By task id, the preferences that stage 2 begins with, in place of the right ones.
    """
    from shopgym.evaluator.adapters.trl.grpo import prepare

    return prepare(suite, weights or {}, thinks, hand_offs or {}, {"interface": interface, **conditions})


def register_browsergym(
    suite: Suite,
    *,
    theme: str | None = None,
    open_routes: bool = False,
    vary: str | Sequence[str] | Mapping[str, float] = (),
    vary_seed: int = 0,
) -> list[str]:
    """Registers each of the suite's tasks with BrowserGym, and gives the ids for `gymnasium.make`.

    The keywords are those conditions of an `Episode` that apply to BrowserGym's own browser.
    """
    require("browsergym", "browsergym")
    from shopgym.evaluator.adapters.browsergym import register

    return register(suite, {"theme": theme, "open_routes": open_routes, "vary": vary, "vary_seed": vary_seed})
