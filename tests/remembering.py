"""Memory tasks that can be worked out by hand."""

import pytest

import shopgym

# Variant ids count from 40000001 in this order.
OUTFITTER = """\
Handle,Title,Vendor,Type,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant Inventory Tracker,\
Variant Inventory Qty,Variant Price
linen,Linen Shirt,Acme,Shirt,Color,Red,Size,S,shopify,9,20.00
linen,,,,,Red,,M,shopify,9,20.00
linen,,,,,Blue,,S,shopify,9,20.00
linen,,,,,Blue,,M,shopify,9,20.00
silk,Silk Shirt,Brix,Shirt,Color,Blue,Size,M,shopify,9,60.00
tin,Tin Mug,Acme,Mug,Title,Default Title,,,shopify,9,8.00
clay,Clay Mug,Brix,Mug,Title,Default Title,,,shopify,9,10.00
lid,Glass Lid,Corvo,Lid,Title,Default Title,,,shopify,9,5.00
"""
TALKS = [
    ("2024-01-05", "How long do I boil an egg?", "Seven minutes."),
    ("2024-02-05", "My next shirt has to be red.", "Noted."),
    ("2024-03-05", "My sister wants a shirt in size S.", "Noted."),
    ("2024-04-05", "My bicycle has a flat tire.", "Patch the tube."),
    ("2024-05-05", "I now want the shirt in blue.", "Blue it is.", "Size M fitted me well.", "Good to know."),
    ("2024-06-05", "That Acme mug cracked in a week.", "Sorry to hear it."),
    ("2024-07-05", "Is a red sky a sign of rain?", "In the morning, often."),
    ("2024-08-05", "Who wrote Emma?", "Jane Austen."),
]
SHIRT = {
    "kind": "Shirt",
    "facts": [
        {"attribute": "Color", "value": "Red", "stance": "outdated", "conversation": 1, "turn": 0},
        {"attribute": "Size", "value": "S", "stance": "not_theirs", "conversation": 2, "turn": 0},
        {"attribute": "Color", "value": "Blue", "conversation": 4, "turn": 0},
        {"attribute": "Size", "value": "M", "implied": True, "conversation": 4, "turn": 2},
    ],
}
MUG = {
    "kind": "Mug",
    "facts": [{"attribute": "Brand", "value": "Acme", "stance": "avoided", "conversation": 5, "turn": 0}],
}
ITEMS = [{"type": "Shirt", "has": {"Color": "Blue", "Size": "M"}}, {"type": "Mug", "not_vendor": "Acme"}]


class Remembered:
    """`single` is for a blue shirt in M, with evidence in 1, 2 and 4. `bundle` adds a mug not by Acme, from 5."""

    red_s, red_m, blue_s, blue_m, silk, tin, clay, lid = range(40000001, 40000009)
    blue = {"product": "shirt", "attribute": "color", "value": "blue"}
    red = blue | {"value": "red"}
    medium = {"product": "shirt", "attribute": "size", "value": "M"}
    no_acme = {"product": "mug", "attribute": "brand", "value": "Acme", "avoid": True}

    def __init__(self, store):
        self.store = store
        common = {"store": "outfitter"}
        talks = [{"date": date, "turns": turns} for date, *turns in TALKS]
        single = shopgym.Task(
            id="single",
            skill="memory-single",
            split="train",
            goal="Put a shirt for myself in my cart.",
            memory={"conversations": talks, "needs": [SHIRT]},
            checks=[{"kind": "cart", "items": ITEMS[:1]}],
            **common,
        )
        bundle = shopgym.Task(
            id="bundle",
            skill="memory-bundle",
            split="test",
            goal="Put a shirt and a mug in my cart for $28.00 or less. I have the voucher PERK (10% off).",
            setup={"codes": {"PERK": {"percent": 10}}},
            memory={"conversations": talks, "needs": [SHIRT, MUG]},
            checks=[{"kind": "cart", "items": ITEMS, "at_most": 2800, "any_code": True}],
            **common,
        )
        self.suite = self.suite_of(single, bundle)

    def suite_of(self, *tasks):
        return shopgym.Suite(tasks, {"outfitter": self.store})

    @staticmethod
    def confirm(*preferences):
        return {"name": "confirm_preferences", "arguments": {"preferences": list(preferences)}}

    @staticmethod
    def add(*variants):
        return [f"add_to_cart(variant_id={variant})" for variant in variants]


@pytest.fixture(scope="session")
def m(store_of):
    return Remembered(store_of(OUTFITTER, theme={"overlays": [], "slots": {"cart": "page"}}))


@pytest.fixture(scope="session")
def remembering():
    """Generated, so no test may depend on its words."""
    return shopgym.make_suite("apparel", seed=5, per_skill=6, skills=["memory-single", "memory-bundle"], level=1)
