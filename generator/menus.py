"""The main menu, made from the collections."""

from collections.abc import Sequence

from shopgym.engine.profile import MenuItem
from shopgym.generator.shelving import Shelf
from shopgym.specs.features import Navigation
from shopgym.specs.text import fold

_MOST_CHILDREN = 40
_MOST_LOOSE_TYPES = 6


def main_menu(shelves: list[Shelf], navigation: Navigation, department_order: Sequence[str]) -> tuple[MenuItem, ...]:
    def of_kind(*kinds: str) -> list[Shelf]:
        return [shelf for kind in kinds for shelf in shelves if shelf.collection.kind == kind]

    places = {title: place for place, title in enumerate(department_order)}
    departments = sorted(of_kind("department"), key=lambda shelf: places.get(shelf.collection.title, len(places)))
    titles = {shelf.collection.title for shelf in departments}
    narrow = of_kind("type", "cross", "tag")
    loose = [shelf for shelf in narrow if shelf.parent not in titles]
    items = [_link(shelf) for shelf in of_kind("new")] or [_link(shelves[0])]
    for department in departments:
        below = [shelf for shelf in narrow if shelf.parent == department.collection.title]
        items.append(_link(department).model_copy(update={"children": _sorted_links(below) if len(below) > 1 else ()}))
    # The largest of the rest stand in the bar itself where no departments do.
    in_bar = 0 if departments else _MOST_LOOSE_TYPES
    items += map(_link, loose[:in_bar])
    others = _sorted_links(loose[in_bar:])
    featured = (*map(_link, of_kind("all", "best", "theme")), *others)
    if vendors := of_kind("vendor"):
        items.append(MenuItem(title="Brands", url="/collections", children=_sorted_links(vendors)))
    if len(featured) > 1:
        items.append(MenuItem(title="Collections", url="/collections", children=featured))
    items += map(_link, of_kind("sale"))
    if navigation.depth == 1:
        items = [item for item in items if item.title != "Brands" or not item.children]
    if len(items) > navigation.max_items:
        cut = navigation.max_items - 1
        rest = tuple(MenuItem(title=item.title, url=item.url) for item in items[cut:] if item.url != "/collections")
        items[cut:] = [MenuItem(title="More", url="/collections", children=rest)]
    return tuple(item if navigation.depth > 1 else MenuItem(title=item.title, url=item.url) for item in items)


def _link(shelf: Shelf) -> MenuItem:
    return MenuItem(title=shelf.collection.title, url=shelf.collection.url)


def _sorted_links(shelves: list[Shelf]) -> tuple[MenuItem, ...]:
    return tuple(sorted(map(_link, shelves[:_MOST_CHILDREN]), key=lambda item: (fold(item.title), item.url)))
