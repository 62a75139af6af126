"""The commented spec that `shopgym new` writes."""

import json

from shopgym.generator.identity import store_name
from shopgym.specs.bundled import CATEGORIES, names_in
from shopgym.specs.errors import ShopgymError, quoted, suggest
from shopgym.specs.loading import load_spec


def starter_spec(category: str, seed: int, products: int) -> str:
    if category not in names_in(CATEGORIES):
        remedy = "For one of your own, start from any of them and replace `category` in the file."
        raise ShopgymError(
            f"There is no category {quoted(category)}. {suggest(category, names_in(CATEGORIES))} {remedy}"
        )
    spec = load_spec({"seed": seed, "catalog": {"category": category, "products": products}}).spec
    colors = "\n".join(f'  #   {name}: "{color}"' for name, color in spec.theme.colors)
    return f"""\
# A shopgym store. Every key has a default; remove the # before a line to use it.
# `shopgym schema` prints a JSON Schema, with which an editor can complete and check this file.
version: {spec.version}
name: {json.dumps(store_name(spec), ensure_ascii=False)}
seed: {seed}  # decides the catalog, and every policy fact that is left out
currency: {spec.currency}

# How it looks. Nothing here changes the catalog or the rules.
theme:
  preset: {spec.theme.preset}
  # colors:
{colors}
  # fonts: {{heading: serif, body: sans}}
  # density: airy
  # home: [hero, benefits, collections, products, story]

# What a shopper can do.
features:
  pagination: {{page_size: {spec.features.pagination.page_size}}}
  # filters: [availability, price, type, color]
  # sort_orders: [manual, price-ascending, price-descending]
  # search: {{typos: false}}

# What it sells. For a real catalog, replace this part with `catalog: {{source: products_export.csv}}`.
catalog:
  category: {category}
  products: {products}
  sold_out: {spec.catalog.sold_out:.0%}
  on_sale: {spec.catalog.on_sale:.0%}
  # price: {{min: 10, median: 60, max: 400}}

# Its terms. The policy pages, the banner and checkout are all made from these facts.
policies:
  # shipping:
  #   methods:
  #     - {{name: Standard, rate: 6.95, days: [3, 5]}}
  #     - {{name: Express, rate: 18.00, days: [1, 2]}}
  #   free_over: 75
  #   countries: [US, CA]
  # tax: {{rate: 8.25, included: false}}
  # returns: {{window_days: 30, fee: 0, sale_items: false}}
  # warranty_months: 12
"""
