"""A store's pictures, drawn when first asked for."""

import threading
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from shopgym.engine.drafts import Look
from shopgym.engine.pictures import VIEWS, Wording, draw_product, draw_scene

if TYPE_CHECKING:
    from shopgym.engine.store import Store

PRODUCT_WIDTHS = (160, 480, 960)
SCENE_WIDTHS = (640, 1120)

# More at once would only keep pages waiting for the interpreter.
_DRAWING = threading.Semaphore(2)


class Pictures:
    def __init__(self, store: "Store") -> None:
        self.store = store
        self.backdrop = store.theme.colors.surface
        self.product = lru_cache(maxsize=1024)(self._product)
        self.collection = lru_cache(maxsize=128)(self._collection)

    def _product(self, handle: str, look: int, view: int, width: int) -> bytes | None:
        row = self.store.file.row_of_handle(handle)
        if row is None or view not in range(VIEWS):
            return None
        product = self.store.file.product(row)
        if look not in range(len(product.looks)):
            return None
        wording = Wording(product.title, product.attributes)
        with _DRAWING:
            return draw_product(
                product.looks[look], view=view, seed=product.id, size=width, backdrop=self.backdrop, wording=wording
            )

    def _collection(self, handle: str, width: int) -> bytes | None:
        if handle not in self.store.profile.collection_by_handle:
            return None
        is_hero = width == SCENE_WIDTHS[-1]
        items = self._varied(handle, 4 if is_hero else 3)
        with _DRAWING:
            return draw_scene(items, width=width, height=width * 3 // 4, backdrop=self.backdrop)

    def _varied(self, handle: str, count: int) -> list[tuple[Look, int, Wording]]:
        """Products from the front of a collection, as unlike in shape and colour as it allows."""
        products = map(self.store.file.product, islice(self.store.shelves.members(handle), 40))
        pool = [
            (look, product.id, Wording(product.title, product.attributes))
            for product in products
            for look in product.looks
        ]
        chosen: list[tuple[Look, int, Wording]] = []

        def likeness(item: tuple[Look, int, Wording]) -> int:
            return sum(2 * (look.shape == item[0].shape) + (look.color == item[0].color) for look, *_ in chosen)

        while pool and len(chosen) < count:
            chosen.append(min(pool, key=likeness))
            pool = [item for item in pool if item[1] != chosen[-1][1]]
        return chosen
