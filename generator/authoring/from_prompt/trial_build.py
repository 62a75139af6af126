"""Tests a draft of a spec: it is written as YAML, read back, and built."""

from collections.abc import Iterator, Mapping
from typing import Any

from shopgym.common.errors import KeyPath, Problem, ShopgymError, SpecError
from shopgym.common.files import temporary_folder
from shopgym.common.progress import silent
from shopgym.generator.authoring.yaml_writer import as_yaml
from shopgym.generator.build.builder import write_store
from shopgym.generator.llm_content.text_rules import UnusableReply, text_problems
from shopgym.specs.bundled import deep_merge
from shopgym.specs.loader import load_spec
from shopgym.specs.product_type import PLACEHOLDER
from shopgym.specs.safety import refuse_outside_references

# Enough to stock every type. The vocabulary's problems do not depend on the catalog's size.
_MAX_PRODUCTS = 200
_MAX_PROBLEMS = 10
_FILLED_KEYS = ("titles", "text", "details")


def try_build(data: dict[str, Any]) -> None:
    """Raises UnusableReply, in words that the model can act on."""
    small = deep_merge(data, {"catalog": {"products": min(data["catalog"]["products"], _MAX_PRODUCTS)}})
    try:
        refuse_outside_references(data)
        if problems := list(_text_problems(data, ())):
            raise SpecError(problems)
        with temporary_folder() as folder:
            path = folder / "shop.yaml"
            path.write_text(as_yaml(small), encoding="utf-8")
            write_store(load_spec(path), path.with_suffix(".store"), silent)
    except SpecError as error:
        lines = [f"{problem.key.removeprefix('catalog.category.')}: {problem.message}" for problem in error.problems]
        raise UnusableReply("\n".join(lines[:_MAX_PROBLEMS])) from None
    except OSError as error:
        raise ShopgymError(f"The store cannot be tried out: {error}. Set TMPDIR to a folder with room.") from None


def _text_problems(value: Any, path: KeyPath) -> Iterator[Problem]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _text_problems(key, path)
            yield from _text_problems(item, (*path, key))
    elif isinstance(value, list):
        for item in value:
            yield from _text_problems(item, path)
    elif isinstance(value, str):
        yield from (Problem(path, f"{problem}; leave it out") for problem in text_problems(value))
        is_pattern = bool(path) and path[-1] in _FILLED_KEYS
        if set("{}") & set(PLACEHOLDER.sub("", value) if is_pattern else value):
            remedy = "write a placeholder as one word, such as {body_wood}" if is_pattern else "leave them out"
            yield Problem(path, f"the braces in {value[:60]!r} would be shown as they are; {remedy}")
