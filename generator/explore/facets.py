"""The filters and sort orders that a listing's markup offers."""

import re

from selectolax.lexbor import LexborNode

from shopgym.generator.explore.lexicon import generic_axis
from shopgym.generator.explore.product_cards import card_nodes
from shopgym.generator.explore.site import FetchedPage, text_of

_FIXED = {
    "availability": r"availab|\bstock\b|disponib|verfügbar",
    "price": r"price|prix|preis|precio|prezzo|preço|prijs|\bpris\b|\bcena\b|fiyat|цена|ціна|価格|价格",
    "type": r"^(product[ _])?(type|category|categories|class)$",
    "vendor": r"^(brands?|vendors?|sellers?|manufacturers?|makers?|designers?|producers?|marque|marke|marca)$",
    "tag": r"^tags?$",
}
_SHOPIFY = {"filter.v.availability": "availability", "filter.p.product_type": "type", "filter.p.tag": "tag"}
_FIELDS = "[type=checkbox][name], [type=radio][name], [type=number][name], [type=range], [name*=price]"
_FILTER_LINK = re.compile(r"[?&](selected_facets|filter[\w.\[\]%]*|refinements?|facets?|f)=", re.IGNORECASE)
_PANEL_LINKS = "[class*=filter] li a, [class*=facet] li a, [class*=layered] li a"
_NO_FILTER = re.compile(
    r"sort|order|quantity|qty|consent|cookie|newsletter|compare|^options\[|^id$|view", re.IGNORECASE
)
_SORT_LINK = re.compile(r"[?&](\w*sort|\w*order)\w*=", re.IGNORECASE)
_SORT_ITEMS = [f":is([class*=sort], [id*=sort]) {items}" for items in ("[value]", "[data-value]", "li")]
_ORDERS = {
    "best-selling": r"best.?sell|popular|top.?sell|\bsales\.desc",
    "price-descending": r"price.*(desc|high(est)?.{1,6}low)|desc\W.*price|highest price|most expensive",
    "price-ascending": r"price|cheapest",
    "title-descending": r"(title|name|alpha).*desc|z.{1,4}a\b",
    "title-ascending": r"title|\bname\b|alphabet|\ba.{1,4}z\b",
    "created-ascending": r"(created|date).*asc|old.{1,6}new|oldest",
    "created-descending": r"created|\bdate\b|\bnew(est|ness)?\b|latest|recent",
    "manual": r"manual|featured|default|recommended|menu order|relevan|position|sort order",
}


def facets_in(page: FetchedPage) -> dict[str, list[str]]:
    """Each filter's label, with those of its values."""
    facets: dict[str, list[str]] = {}
    labels: dict[str, str] = {}
    on_cards = {one.mem_id for card, _ in card_nodes(page) for one in card.css(_FIELDS)}  # swatches and quantities
    fields = [one for one in page.main.css(_FIELDS) if one.mem_id not in on_cards]
    for field in fields or [one for aside in page.tree.css("aside") for one in aside.css(_FIELDS)]:
        name = field.attributes.get("name") or ""
        if not _NO_FILTER.search(name) and field.attributes.get("type") != "hidden":
            if name not in labels:
                labels[name] = "price" if "price" in name else _SHOPIFY.get(name) or _label(field) or name
            vendor_said = name == "filter.p.vendor" and generic_filter(labels[name]) != "vendor"
            facets.setdefault("vendor" if vendor_said else labels[name], []).append(field.attributes.get("value") or "")
    below = page.url.partition("?")[0].rstrip("/") + "/"
    for select in page.main.css("select"):  # older themes of Shopify's list a collection's tags so
        tags = [text_of(one) for one in select.css("option") if (one.attributes.get("value") or "").startswith(below)]
        facets |= {"tag": tags} if len(tags) > 1 and "?" not in (select.html or "") else {}
    in_panels = {node.mem_id for node in page.tree.css(_PANEL_LINKS)}
    for link in page.links() if not facets else ():
        is_filter = _FILTER_LINK.search(link.url) or (link.node.mem_id in in_panels and "?" in link.url)
        if is_filter and (label := _label(link.node)):
            facets.setdefault(label, []).append(link.text)
    return facets


def generic_filter(label: str) -> str | None:
    fixed = (name for name, words in _FIXED.items() if re.search(words, label.strip(), re.IGNORECASE))
    return next(fixed, None) or generic_axis(label)


def _label(field: LexborNode) -> str | None:
    """The heading of the nearest group around it."""
    node: LexborNode | None = field
    for _ in range(8):
        if (node := node and node.parent) is None or node.tag in ("form", "main"):
            break
        heading = node.css_first("legend, summary, h2, h3, h4, h5, dt, [class*=title], [class*=header]")
        if heading is not None and heading.css_first("input") is None and (text := text_of(heading)):
            return re.sub(r"\s*[(:].*|\s*\d+ selected.*", "", text)[:60]
    return None


def sort_orders_in(page: FetchedPage) -> list[str | None]:
    """The default first. None stands for an order that our stores do not have, such as by rating."""
    groups = [[_said(one) for one in select.css("option")] for select in page.tree.css("select")]
    groups.append([_said(one) for one in page.tree.css("[type=radio][name*=sort]")])
    groups += [
        [_said(one) for one in page.tree.css(items) if one.tag not in ("option", "input")] for items in _SORT_ITEMS
    ]
    linked = [link for link in page.links() if _SORT_LINK.search(link.url)]
    groups.append([(link.url.partition("?")[2], link.text, False) for link in linked])
    # A control is known by its choices, since many have no name.
    readings = [[_order(value, label) for value, label, _ in _chosen_first(said)] for said in groups]
    sorting = [
        orders for orders in readings if len(set(orders) - {None}) > 1 and sum(map(bool, orders)) * 2 > len(orders)
    ]
    return max(sorting, key=lambda orders: len(set(orders) - {None}), default=[])


def _chosen_first(said: list[tuple[str, str, bool]]) -> list[tuple[str, str, bool]]:
    """Of several that are marked the last counts, as in a browser. The earlier one is a placeholder."""
    chosen = [one for one in said if one[2]][-1:]
    return chosen + [one for one in said if not one[2]]


def _said(node: LexborNode) -> tuple[str, str, bool]:
    """A choice's value and label, and whether it is the one in use."""
    held = (text for one in node.css("*") for name, text in one.attributes.items() if name.startswith("data-") and text)
    value = node.attributes.get("value") or node.attributes.get("data-value") or "&".join(held)
    is_chosen = {"selected", "checked"} & node.attributes.keys() or node.attributes.get("aria-selected") == "true"
    return value.rpartition("?")[2], text_of(node), bool(is_chosen)


def _order(value: str, label: str) -> str | None:
    text = f"{value} {label}".replace("_", " ")[:200]
    named = next((key for key in _ORDERS if re.search(rf"(^|[=&]){key}(&|$)", value)), None)
    return named or next((key for key, words in _ORDERS.items() if re.search(words, text, re.IGNORECASE)), None)
