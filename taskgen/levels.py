"""The levels of tasks, and how some are chosen."""

from shopgym.common.errors import quoted
from shopgym.taskgen.errors import SuiteError

MAX_LEVEL = 5
LENGTH, MIN_LENGTH, MAX_LENGTH = 12, 6, 200  # the lines of a list at level 5. A cart holds 250.

Levels = int | tuple[int, int]


def levels_in(given: Levels | None) -> range:
    """One level, or the lowest and the highest. None stands for all."""
    match (1, MAX_LEVEL) if given is None else (given, given) if type(given) is int else given:
        case (int(lowest), int(highest)) if 1 <= lowest <= highest <= MAX_LEVEL:
            return range(lowest, highest + 1)
    raise SuiteError(f"The level must be from 1 to {MAX_LEVEL}, or a lowest and a highest, not {quoted(given)}.")


def check_length(length: int) -> None:
    if type(length) is not int or not MIN_LENGTH <= length <= MAX_LENGTH:
        raise SuiteError(f"A list can have {MIN_LENGTH} to {MAX_LENGTH} lines, not {quoted(length)}.")
