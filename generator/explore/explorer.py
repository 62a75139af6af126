"""Explores one store: reads its overview, runs each job, and gathers their facts."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from shopgym.clients.chromium import ChromiumError
from shopgym.clients.crawler import Crawler, CrawlPolicy, Skipped
from shopgym.clients.crawler.crawled_tab import CrawledRequests, crawled_tab
from shopgym.clients.crawler.errors import CrawlLimitReached, RateLimited
from shopgym.clients.models import Model
from shopgym.common.errors import ShopgymError
from shopgym.common.progress import Progress
from shopgym.generator.explore.anonymity import SeenNames
from shopgym.generator.explore.evidence import EvidenceFolder
from shopgym.generator.explore.facts import Fragment, Hedge
from shopgym.generator.explore.jobs import JOBS
from shopgym.generator.explore.jobs.context import JobContext
from shopgym.generator.explore.model_agent import ask_about_the_rest
from shopgym.generator.explore.overview import read_overview
from shopgym.generator.explore.site import Site
from shopgym.generator.explore.site_names import names_seen


@dataclass
class Exploration:
    evidence: EvidenceFolder
    names: SeenNames
    facts: dict[str, Any] = field(default_factory=dict)
    hedges: dict[str, Hedge] = field(default_factory=dict)
    """Of the facts that are bounds or estimates."""
    by_model: list[str] = field(default_factory=list)
    sample: int | None = None
    """How many products the statistics are from, if not from the whole catalog."""
    notes: list[str] = field(default_factory=list)
    """For the terminal only, since they may hold the store's addresses."""
    was_slowed: bool = False
    """Whether the store's rate limit ended the visit, which a later one can then take up."""

    def add(self, fragment: Fragment) -> list[str]:
        """Those of its facts that are new. What was found earlier stands."""
        new = [key for key in fragment.facts if key not in self.facts]
        self.facts |= {key: fragment.facts[key] for key in new}
        self.hedges |= {key: fragment.hedges[key] for key in new if key in fragment.hedges}
        return new


def explore_one(url: str, policy: CrawlPolicy, folder: Path, model: Model | None, progress: Progress) -> Exploration:
    crawler = Crawler(url, policy)
    progress("Reading the catalog", 0, len(JOBS) + 1)
    evidence_key = [crawler.home, {key: value for key, value in asdict(policy).items() if isinstance(value, bool)}]
    text = crawler.open_home().text
    site = Site(crawler, EvidenceFolder(folder, evidence_key), text)
    overview = read_overview(site)
    sample = len(overview.products) if overview.catalog.is_sample else None
    found = Exploration(site.evidence, names_seen(overview), sample=sample)
    requests = CrawledRequests(crawler)
    with crawled_tab(requests) as tab:
        context = JobContext(overview, tab, requests)
        for done, (area, job) in enumerate(JOBS.items(), 1):
            progress(f"Inspecting: {area}", done, len(JOBS) + 1)
            found.add(_fragment(context, area, partial(job.inspect, context), found))
        if model:
            progress("Asking the model", len(JOBS), len(JOBS) + 1)
            ask = partial(ask_about_the_rest, model, context, found.facts, found.notes)
            found.by_model = found.add(_fragment(context, "model", ask, found))
    if cut_off := overview.catalog.cut_off:
        bound = f" {overview.catalog.count:,} products is a lower bound." if overview.catalog.hedge else ""
        found.notes.append(cut_off + bound)
    found.was_slowed = isinstance(site.limit_reached, RateLimited)
    if found.was_slowed:
        found.notes.append(f"{site.limit_reached} Within a day, the same command with --force goes on from here.")
    elif site.limit_reached:
        found.notes.append(f"{site.limit_reached} With a higher --max-pages or --max-minutes it would see more.")
    if crawler.disallowed:
        paths = ", ".join(list(crawler.disallowed)[:12])
        found.notes.append(f"robots.txt kept it from {paths}. The store's owner can lift that with --ignore-robots.")
    if not overview.products:
        if not found.was_slowed:
            site.evidence.finish()
        raise ShopgymError(
            " ".join([f"No products were found at {crawler.home}, so no spec was written.", *found.notes])
        )
    return found


def _fragment(context: JobContext, area: str, inspect: Callable[[Fragment], None], found: Exploration) -> Fragment:
    """A job that is cut short keeps what it had found, and runs again if the exploration is resumed."""
    if kept := found.evidence.fragment(area):
        return kept
    fragment = Fragment()
    context.has_opened = False
    try:
        inspect(fragment)
    except CrawlLimitReached as limit_reached:
        context.site.limit_reached = limit_reached
    except Skipped as skipped:
        if "robots.txt" not in str(skipped):
            found.notes.append(f"The look at the {area} was cut short. {skipped}")
    except ChromiumError as error:
        found.notes.append(f"The look at the {area} was cut short. {error}")
    else:
        if context.has_opened:
            with suppress(ChromiumError):
                found.evidence.keep_picture(area, context.tab.screenshot())
        if not context.site.limit_reached:
            found.evidence.keep_fragment(area, fragment)
    return fragment
