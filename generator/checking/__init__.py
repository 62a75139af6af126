"""Verifies a store against its spec, by using it as a shopper would."""

from collections.abc import Callable
from contextlib import ExitStack

from shopgym.clients.browser import chromium
from shopgym.engine.store import Store
from shopgym.generator.checking import (
    accounts,
    cart,
    catalog,
    codes,
    filters,
    home,
    links,
    listings,
    pages,
    policies,
    product,
    purchase,
    shell,
)
from shopgym.generator.checking.report import Report, Result
from shopgym.generator.checking.subject import Subject
from shopgym.generator.checking.trial import Probe, run

_STAGES = {
    "catalog": (catalog,),
    "shell and home": (shell, home),
    "collections": (listings,),
    "product": (product,),
    "cart": (cart,),
    "search and filters": (filters,),
    "policies and pages": (policies, pages),
    "purchase": (purchase, codes, accounts),
    "links": (links,),
}


def check(store: Store, *, browser: bool = False, progress: Callable[[str, int, int], None] | None = None) -> Report:
    """With `browser`, also in Chromium. `progress` hears each stage's name, the checks done, and their total."""
    subject = Subject(store)
    planned: list[tuple[str, Probe]] = [
        (stage, probe) for stage, modules in _STAGES.items() for module in modules for probe in module.probes(subject)
    ]
    shots: dict[str, bytes] = {}
    results: list[Result] = []
    with ExitStack() as stack:
        if browser:
            from shopgym.generator.checking import looks, scripts

            started = stack.enter_context(chromium())
            in_browser = [*looks.probes(subject, started, shots), *scripts.probes(subject, started)]
            planned += [("browser", probe) for probe in in_browser]
        for stage, probe in planned:
            if progress:
                progress(stage, len(results), len(planned))
            results.append(run(subject, stage, probe))
    return Report(store.name, tuple(results), shots)
