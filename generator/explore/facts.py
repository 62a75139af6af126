"""All that an exploration can learn, as typed facts. None of the types has room for a store's own words."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from shopgym.generator.explore import lexicon
from shopgym.specs.features import PageName, SortOrder
from shopgym.specs.locales import checked_country, checked_currency, checked_locale
from shopgym.specs.structure import Controls, OverlayName, SectionKind, Slots
from shopgym.specs.theme import Colors, Font, Layout

FIXED_FILTERS = ("availability", "price", "type", "vendor", "tag")


def _generic(kind: lexicon.Kind, text: str) -> str:
    if (word := lexicon.generic(kind, text)) is None:
        raise ValueError("not a generic word")
    return word


UNKNOWN_TYPE = "Item"

# Of a fact that was not observed whole: it is a bound, or an estimate from a sample or from markup alone.
Hedge = Literal["at least", "at most", "probably"]

TypeName = Annotated[str, AfterValidator(partial(_generic, "types"))]
AxisName = Annotated[str, AfterValidator(partial(_generic, "axes"))]
Values = Annotated[list[Annotated[str, AfterValidator(partial(_generic, "values"))]], Field(max_length=40)]
Money = Annotated[float, Field(ge=0, le=10**9, allow_inf_nan=False)]
HexColor = Annotated[str, Field(pattern="^#[0-9a-f]{6}$")]
Share = Annotated[float, Field(ge=0, le=1)]
Percent = Annotated[float, Field(ge=0, le=100)]
Days = Annotated[int, Field(ge=0, le=3650)]


class FactModel(BaseModel):
    model_config = ConfigDict(extra="forbid")


class MethodFacts(FactModel):
    name: Annotated[str, AfterValidator(partial(_generic, "methods"))]
    rate: Money | None = None
    days: tuple[Days, Days] | None = None


class ProductTypeFacts(FactModel):
    """One type of product."""

    name: Literal["Item"] | TypeName
    count: Annotated[int, Field(ge=1)] = 1
    price: tuple[Money, Money] | None = None
    options: Annotated[dict[AxisName, Values], Field(max_length=3)] = {}
    ships: bool = True


class SectionFacts(FactModel):
    """One section of the home page."""

    kind: SectionKind
    count: Annotated[int, Field(ge=1, le=48)] | None = None
    columns: Annotated[int, Field(ge=1, le=8)] | None = None
    scrolls: bool = False
    height: Annotated[int, Field(ge=200, le=1200)] | None = None
    background: HexColor | None = None


def _section(value: Any) -> Any:
    return {"kind": value} if isinstance(value, str) else value


def _under(prefix: str, model: type[BaseModel]) -> dict[str, Any]:
    return {f"{prefix}.{name}": field.annotation for name, field in model.model_fields.items()}


_KINDS: dict[str, Any] = {
    "currency": Annotated[str, AfterValidator(checked_currency)],
    "locale": Annotated[
        str, Field(pattern=r"^[a-z]{2,3}(_[A-Z][a-z]{3})?(_[A-Z]{2})?$"), AfterValidator(checked_locale)
    ],
    **dict.fromkeys(_under("theme.colors", Colors), HexColor),
    **dict.fromkeys(("theme.fonts.heading", "theme.fonts.body"), Font),
    "theme.density": Literal["compact", "regular", "airy"],
    "theme.corners": Literal["square", "soft", "round"],
    **_under("theme.layout", Layout),
    **_under("theme.slots", Slots),
    **_under("theme.controls", Controls),
    "theme.overlays": list[OverlayName],
    **{f"theme.wording.{control}": Literal[tuple(words)] for control, words in lexicon.wordings().items()},
    "theme.home": Annotated[
        list[Annotated[SectionFacts, BeforeValidator(_section)]], Field(min_length=1, max_length=30)
    ],
    "features.navigation.depth": Annotated[int, Field(ge=1, le=3)],
    "features.navigation.max_items": Annotated[int, Field(ge=2, le=12)],
    "features.filters": list[Literal[FIXED_FILTERS] | AxisName],  # type: ignore[valid-type]
    "features.sort_orders": Annotated[list[SortOrder], Field(min_length=1)],
    "features.pagination.page_size": Annotated[int, Field(ge=1, le=250)],
    **{f"features.{name}": bool for name in ("search.prefixes", "search.typos", "cart.note", "accounts", "reviews")},
    **{f"features.{name}": bool for name in ("wish_list", "gift_cards", "newsletter")},
    "features.pages": list[PageName],
    "catalog.types": Annotated[list[ProductTypeFacts], Field(min_length=1, max_length=500)],
    "catalog.attributes": dict[AxisName, Values],
    "catalog.products": Annotated[int, Field(ge=1, le=2_000_000)],
    **{f"catalog.price.{end}": Annotated[Money, Field(gt=0)] for end in ("min", "median", "max")},
    "catalog.sold_out": Share,
    "catalog.on_sale": Share,
    "catalog.collections.count": Annotated[int, Field(ge=0, le=500)],
    "policies.shipping.methods": Annotated[list[MethodFacts], Field(min_length=1, max_length=10)],
    "policies.shipping.free_over": Money | Literal["never"],
    "policies.shipping.countries": Annotated[
        list[Annotated[str, AfterValidator(checked_country)]], Field(min_length=1)
    ],
    "policies.shipping.international_surcharge": Money,
    "policies.shipping.international_extra_days": Days,
    "policies.shipping.handling_days": Days,
    "policies.tax.rate": Percent,
    "policies.tax.included": bool,
    "policies.tax.on_shipping": bool,
    "policies.returns.window_days": Days,
    "policies.returns.fee": Money,
    "policies.returns.restocking_percent": Percent,
    "policies.returns.refund_days": Annotated[Days, Field(ge=1)],
    "policies.returns.exchanges": bool,
    "policies.returns.sale_items": bool,
    "policies.returns.excluded_types": list[TypeName],
    "policies.cancel_hours": Annotated[int, Field(ge=0, le=720)],
    "policies.warranty_months": Annotated[int, Field(ge=0, le=1200)],
}
KEYS = tuple(_KINDS)


@cache
def _adapter(key: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[key])


def described(key: str) -> str:
    """The values that a fact can take, for a model."""
    schema = (TypeAdapter(list[SectionKind]) if key == "theme.home" else _adapter(key)).json_schema()
    choices = schema.get("enum") or schema.get("items", {}).get("enum")
    listed = f": {' | '.join(choices)}" if choices else ""
    return f"{schema.get('type', 'number')}{listed}"


def checked(facts: Mapping[str, Any]) -> dict[str, Any]:
    """Those that are facts of a known kind, as plain data. The rest are dropped."""
    kept = {}
    for key, value in facts.items():
        if key in _KINDS and value is not None:
            with suppress(ValidationError):
                adapter = _adapter(key)
                kept[key] = adapter.dump_python(adapter.validate_python(value), mode="json", exclude_defaults=True)
    return kept


class Fragment:
    """What one job found. `evidence` may hold the store's own words, and never leaves the evidence folder."""

    def __init__(
        self,
        facts: Mapping[str, Any] | None = None,
        evidence: Mapping[str, str] | None = None,
        hedges: Mapping[str, Hedge] | None = None,
    ) -> None:
        self.facts = checked(facts or {})
        self.evidence = dict(evidence or {})
        self.hedges = dict(hedges or {})

    def note(self, key: str, value: Any, evidence: str, hedge: Hedge | None = None) -> None:
        """The first that is noted stands. A value of None says that it could not be told."""
        if key not in _KINDS:
            raise KeyError(key)
        if key not in self.facts and (found := checked({key: value})):
            self.facts |= found
            self.evidence[key] = evidence[:400]
            self.hedges |= {key: hedge} if hedge else {}
