"""The home page: the theme's sections, filled from the catalog."""

from collections.abc import Iterator

from shopgym.engine.actions import ViewHome
from shopgym.engine.catalog.bitmaps import Rows
from shopgym.engine.profile import Collection, Profile
from shopgym.engine.rules.browsing import default_order
from shopgym.engine.rules.cards import tile_of
from shopgym.engine.rules.promises import selling_points
from shopgym.engine.rules.visit import Visit
from shopgym.engine.views import HomeSection, HomeView
from shopgym.specs.theme import Section

_ROW_LENGTH = 4
_MOST_TILES = 6


def view_home(visit: Visit, action: ViewHome) -> HomeView:
    profile = visit.profile
    return HomeView(name=profile.name, currency=profile.currency, menu=profile.menu, sections=tuple(_sections(visit)))


def _sections(visit: Visit) -> Iterator[HomeSection]:
    profile = visit.profile
    for_rows = iter(_of_kinds(profile, "new", "best", "sale", "theme", "department", "type", "all"))
    for_stories = iter(_of_kinds(profile, "theme", "department", "type", "all"))
    shown = Rows()
    for section in visit.store.theme.home:
        named = profile.collection_by_handle.get(section.collection or "")
        if section.kind == "hero":
            yield _feature(section, profile.slogans.headline, profile.slogans.tagline, named or profile.collections[0])
        elif section.kind == "benefits":
            points = selling_points(profile.facts, visit.store.formats)
            yield HomeSection(kind=section.kind, title=section.title or "Our promises", points=points)
        elif section.kind == "collections" and (tiles := _tiles(profile)):
            title = section.title or "Shop by category"
            yield HomeSection(kind=section.kind, title=title, collections=tuple(map(tile_of, tiles)))
        elif section.kind == "story" and (section.text or profile.slogans.story):
            collection = named or next(for_stories, profile.collections[0])
            yield _feature(section, f"About {profile.name}", profile.slogans.story, collection)
        elif section.kind == "products" and (listed := named or next(for_rows, None)):
            members = visit.store.shelves.members(listed.handle)
            unseen = members - shown
            choice = unseen if len(unseen) >= _ROW_LENGTH else members
            rows = visit.store.shelves.first(choice, default_order(profile, listed), _ROW_LENGTH, visit.overlay)
            shown |= Rows(rows)
            cards = tuple(visit.store.shelves.card(row, visit.overlay) for row in rows)
            title = section.title or listed.title
            yield HomeSection(kind=section.kind, title=title, collection=tile_of(listed), products=cards)


def _feature(section: Section, title: str, text: str, collection: Collection) -> HomeSection:
    return HomeSection(
        kind=section.kind, title=section.title or title, text=section.text or text, collection=tile_of(collection)
    )


def _of_kinds(profile: Profile, *kinds: str) -> list[Collection]:
    return [collection for kind in kinds for collection in profile.collections if collection.kind == kind]


def _tiles(profile: Profile) -> list[Collection]:
    """Departments, with the largest other collections to fill the last row."""
    departments = _of_kinds(profile, "department")
    others = sorted(_of_kinds(profile, "type", "theme"), key=lambda collection: -collection.size)
    tiles = (departments + others + _of_kinds(profile, "tag", "vendor"))[:_MOST_TILES]
    return tiles[: len(tiles) - len(tiles) % 3] or tiles
