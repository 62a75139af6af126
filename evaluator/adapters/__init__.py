"""Episodes in the shapes that other libraries expect."""

from importlib.util import find_spec

from shopgym.evaluator.errors import EvaluationError


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise EvaluationError(f'{module} is not installed. In the checkout, run: pip install ".[{extra}]"')
