"""The catalog part of a spec: statistics to generate from, or a real export to read."""

from itertools import combinations
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from shopgym.specs.category import Category, category_named
from shopgym.specs.errors import Problem, quoted, suggest
from shopgym.specs.fields import Amount, Names, Part, RelativePath, Share, contradictions, invalid

MAX_PRODUCTS = 2_000_000

_GENERATED_ONLY = ("category", "products", "price", "options", "sold_out", "on_sale", "not_made")


def _unseparated(value: Any) -> Any:
    if isinstance(value, str) and "." in value:
        raise invalid(f"expected a whole number with no thousands separator, got {quoted(value)}")
    return value


class Prices(Part):
    """In the store's currency. What is left out follows from the category's price bands."""

    min: Annotated[Amount, Field(gt=0)] | None = None
    """The lowest price of any variant."""
    median: Annotated[Amount, Field(gt=0)] | None = None
    """The median over products of a product's lowest price."""
    max: Annotated[Amount, Field(gt=0)] | None = None
    """The highest price of any variant."""

    @model_validator(mode="after")
    def _rises(self) -> Self:
        given = [(key, value) for key, value in self if value is not None]
        problems = [
            Problem((low_key,), f"{low_key} ({low}) is above {high_key} ({high})")
            for (low_key, low), (high_key, high) in combinations(given, 2)
            if low > high
        ]
        if problems:
            raise contradictions(problems)
        return self


class Collections(Part):
    """Collections are chosen from departments, product types, themes, vendors and tags."""

    count: Annotated[int, Field(ge=0, le=500)] | None = None
    """How many there are besides `all`. If left out, every department, type and theme has one."""
    min_size: Annotated[int, Field(ge=1, le=MAX_PRODUCTS)] = 2
    """The fewest products that one may hold."""
    median_size: Annotated[int, Field(ge=1, le=MAX_PRODUCTS)] | None = None
    """The median size to aim for."""

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if self.median_size and self.min_size > self.median_size:
            raise invalid(f"min_size ({self.min_size}) is above median_size ({self.median_size})", "min_size")
        return self


class Catalog(Part):
    """What the store sells."""

    source: RelativePath | None = None
    """A Shopify product CSV or `/products.json` dump, relative to the spec. With it, nothing is generated."""
    category: Annotated[Category, BeforeValidator(category_named, json_schema_input_type=str | Category)] = Field(
        default_factory=lambda: category_named("apparel"), json_schema_extra={"default": "apparel"}
    )
    """A bundled category's name, or a vocabulary of your own."""
    products: Annotated[int, Field(ge=1, le=MAX_PRODUCTS), BeforeValidator(_unseparated)] = 200
    """How many products to generate."""
    price: Prices = Prices()
    """The price distribution."""
    options: Names | None = None
    """The option axes to keep, such as `[Size]`. All of the category's if left out."""
    sold_out: Share = 0.06
    """The share of products that are wholly sold out. Other products' variants sell out at the same rate."""
    on_sale: Share = 0.15
    """The share of products with a compare-at price."""
    not_made: Share = 0.08
    """The chance that a combination of options does not exist. Every value of a product stays on offer."""
    reviews: Annotated[float, Field(ge=0, le=100)] | None = None
    """The mean number of generated reviews a product. If left out, 9, or none for a real catalog."""
    pictures: RelativePath | None = None
    """A folder of your own pictures, relative to the spec: HANDLE, HANDLE_2, HANDLE_COLOUR, collections/HANDLE."""
    collections: Collections = Collections()
    """The number and size of collections."""

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        problems = []
        if self.source:
            problems += [
                Problem((key,), f"`{key}` is for generated catalogs, and `source` names a real one; remove one of them")
                for key in _GENERATED_ONLY
                if key in self.model_fields_set
            ]
        else:
            axes = {name.casefold(): name for _, recipe in self.category.recipes for name in recipe.options}
            problems += [
                Problem(
                    ("options", index), f"the category has no option {quoted(name)}. {suggest(name, axes.values())}"
                )
                for index, name in enumerate(self.options or ())
                if name.casefold() not in axes
            ]
            if (self.collections.median_size or 0) > self.products:
                message = f"median_size is above the number of products ({self.products})"
                problems.append(Problem(("collections", "median_size"), message))
        if problems:
            raise contradictions(problems)
        return self
