"""Renders views with a store's theme. Fragments are cached by the value of what they show, so none can go stale."""

import hashlib
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from shopgym.engine import formats
from shopgym.engine.rules.policies import POLICIES
from shopgym.engine.rules.promises import announcement, home_shipping
from shopgym.engine.views import Card, Filter
from shopgym.engine.web.pictures import Pictures
from shopgym.specs.places import country_names
from shopgym.themes.assets import script, style_sheet
from shopgym.themes.environment import TEMPLATES

if TYPE_CHECKING:
    from shopgym.engine.store import Store


class Renderer:
    def __init__(self, store: "Store") -> None:
        self.store = store
        self.pictures = Pictures(store)
        self.style_sheet = style_sheet(store.theme)
        profile = store.profile
        # In every asset's URL, so that a browser never shows another store's or theme's from its cache.
        version = hashlib.sha256((store.fingerprint + self.style_sheet + script()).encode()).hexdigest()[:8]
        self._shared = {
            "store": profile,
            "theme": store.theme,
            "slots": {slot: f"slots/{slot}/{partial}.html" for slot, partial in store.theme.slots},
            "version": version,
            "formats": store.formats,
            "money": store.formats.money,
            "counted": formats.counted,
            "business_days": formats.business_days,
            "country_names": country_names(),
            "announcement": announcement(profile.facts, store.formats),
            "home_shipping": home_shipping(profile.facts),
            "policies": {handle: title for handle, (title, _) in POLICIES.items()},
            "card_html": lru_cache(maxsize=4096)(self._card),
            "filter_html": lru_cache(maxsize=1024)(self._filter),
        }

    def page(self, name: str, **context: Any) -> str:
        return TEMPLATES.get_template(f"pages/{name}.html").render(self._shared | self._frame | context)

    @cached_property
    def _frame(self) -> dict[str, Markup]:
        navigation = self._fragment(f"slots/navigation/{self.store.theme.slots.navigation}.html")
        return {"navigation_html": navigation, "footer_html": self._fragment("parts/footer.html")}

    def _card(self, card: Card) -> Markup:
        return self._fragment("parts/card.html", card=card)

    def _filter(self, shown: Filter) -> Markup:
        return self._fragment(
            "parts/filter_values.html", filter=shown, facet=self.store.profile.facet_by_key[shown.key]
        )

    def _fragment(self, template: str, **context: Any) -> Markup:
        return Markup(TEMPLATES.get_template(template).render(self._shared | context))
