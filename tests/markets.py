"""Three small stores with overlapping goods, whose every task can be worked out by hand. Today is Monday, March 2."""

import pytest

import shopgym

HEAD = """\
Handle,Title,Vendor,Type,Option1 Name,Option1 Value,Variant Inventory Tracker,Variant Inventory Qty,Variant Price
"""
# In each store, the variants' ids count from 40000001.
SINGLE, PACK, MUG, OTHER = range(40000001, 40000005)
CORNER = """\
tea,Green Tea,Leaf Co,Tea,Pack,Single,shopify,9,4.00
tea,,,,,3-Pack,shopify,1,10.00
mug,Plain Mug,Brix,Mug,Title,Default Title,shopify,9,12.00
lid,Glass Lid,Brix,Lid,Title,Default Title,shopify,9,3.00
"""
BARN = """\
green,Green Tea by Leaf Co,Leaf Co,Tea,Pack,Single,shopify,9,3.00
green,,,,,3-Pack,shopify,1,8.00
cup,Plain Mug by Brix,Brix,Mug,Title,Default Title,shopify,9,10.00
mug,Plain Mug by Acme,Acme,Mug,Title,Default Title,shopify,9,1.00
"""
MART = """\
leaf,LEAF CO Green Tea,Leaf Co,Tea,Pack,Single,shopify,2,6.00
leaf,,,,,3-Pack,shopify,0,5.00
brix,BRIX Plain Mug,Brix,Mug,Title,Default Title,shopify,9,10.50
tall,BRIX Tall Plain Mug,Brix,Mug,Title,Default Title,shopify,9,2.00
"""
SHOPS = "Use Corner Shop, Bargain Barn and Quick Mart."
TEAS, MUGS = {"product": "tea", "packs": "Pack", "quantity": 6}, {"product": "mug", "quantity": 2}


def call(name, /, **arguments):
    return {"name": name, "arguments": arguments}


def add(variant, quantity=1):
    return call("add_to_cart", variant_id=variant, quantity=quantity)


def visit(store):
    return call("visit_store", store=store)


# $22 and $5 of shipping, and $21 with none.
BEST_LIST = [add(PACK), add(SINGLE, 3), visit("Quick Mart"), add(MUG, 2)]


def market_task(id, items, total, by=None, **more):
    goal = f"Buy 6 Green Tea, or 2 or 1 Plain Mug, by March 4. {SHOPS}"
    fields = {"store": "corner", "goal": goal, "other_stores": {"barn": (), "mart": ()}} | more
    return shopgym.Task(id=id, checks=[{"kind": "market", "items": items, "total": total, "by": by}], **fields)


@pytest.fixture(scope="session")
def market(store_of):
    def store(name, rows, handling, free_over, *methods):
        listed = [dict(zip(("name", "rate", "days"), method, strict=True)) for method in methods]
        shipping = {"methods": listed, "free_over": free_over, "handling_days": handling, "countries": ["US"]}
        policies = {"shipping": shipping, "tax": {"rate": 10, "included": False}}
        return store_of(HEAD + rows, name=name, policies=policies, discounts=[], features={"customers": 0})

    stores = {
        "corner": store("Corner Shop", CORNER, 1, 100, ("Standard", 5, [3, 5]), ("Express", 15, 1)),
        "barn": store("Bargain Barn", BARN, 2, "never", ("Ground", 12, [5, 8])),
        "mart": store("Quick Mart", MART, 0, 20, ("Saver", 6, [1, 2]), ("Courier", 9, 1)),
    }
    waiting = {"barn": (), "mart": {"back_orders": {MUG: "2026-03-04"}}}
    tasks = [
        market_task("list", [TEAS, MUGS], 4800),
        market_task("mug", [{"product": "mug"}], 1650),
        market_task("dated", [{"product": "mug"}], 2700, "2026-03-04", other_stores=waiting),
    ]
    return shopgym.Suite(tasks, stores)


@pytest.fixture(scope="session")
def generated_markets():
    """One of each errand."""
    return shopgym.make_suite("beauty", per_skill=5, skills=["market"], level=4, test_share=0)
