import json

import pytest


def counts(http):
    return [(item["id"], item["quantity"]) for item in http.get("/cart.js").json()["items"]]


def test_add_takes_every_kind_of_body(http, ids):
    assert http.post("/cart/add.js", json={"id": ids.mug}).json()["quantity"] == 1
    assert http.post("/cart/add.js", data={"id": ids.mug, "quantity": 2}).json()["line_price"] == 2997
    http.post("/cart/add.js", files={"id": (None, str(ids.mug))})
    http.post("/cart/add.js", data={"items[0][id]": ids.mug, "items[1][id]": ids.guide})
    body = json.dumps({"items": [{"id": str(ids.blue_m), "quantity": 2, "properties": {"Name": "Ada"}}]})
    (line,) = http.post(
        "/cart/add", content=body, headers={"Content-Type": "application/json;", "Accept": "application/json"}
    ).json()["items"]
    assert (line["title"], line["properties"], line["variant_options"]) == (
        "Linen Tee - Blue / M",
        {"Name": "Ada"},
        ["Blue", "M"],
    )
    assert counts(http) == [(ids.mug, 5), (ids.guide, 1), (ids.blue_m, 2)]


def test_change_update_and_clear(corner, http, ids):
    corner.arrange(cart={ids.mug: 1, ids.blue_m: 1}, codes={"TEN": {"percent": 10}})
    key = http.post("/cart/change.js", json={"line": 2, "quantity": 4}).json()["items"][1]["key"]
    http.post("/cart/change.js", json={"id": ids.mug, "quantity": 3})
    assert counts(http) == [(ids.mug, 3), (ids.blue_m, 4)]
    http.post("/cart/update.js", data={"updates[]": [0, 2]})
    assert counts(http) == [(ids.blue_m, 2)]
    changes = {"updates": {key: 1, ids.guide: 1}, "note": "Hi", "attributes": {"gift": True}, "discount": "ten"}
    cart = http.post("/cart/update.js", json=changes).json()
    assert (cart["original_total_price"], cart["total_discount"], cart["total_price"]) == (6500, 650, 5850)
    cart = http.post("/cart/clear.js").json()
    assert (cart["items"], cart["note"], cart["attributes"]) == ([], "Hi", {"gift": "true"})


@pytest.mark.parametrize(
    ("route", "body", "status", "held"),
    [
        ("add", {"id": 40000002}, 422, 0),
        ("add", {"id": 40000001, "quantity": 9}, 422, 2),
        ("add", {"id": 5}, 422, 0),
        ("add", {}, 400, 0),
        ("update", {"updates": {"5": 1}}, 404, 0),
        ("change", {"quantity": 1}, 400, 0),
        ("change", {"id": 40000001, "quantity": 1}, 400, 0),
    ],
)
def test_errors_have_the_protocols_status_and_shape(http, route, body, status, held):
    response = http.post(f"/cart/{route}.js", json=body)
    assert (response.status_code, response.json()["status"]) == (status, status)
    assert set(response.json()) == {"status", "message", "description"}
    assert http.get("/cart.js").json()["item_count"] == held


def test_a_form_is_sent_to_the_cart_or_told_why_not(http, ids):
    assert http.post("/cart/add", data={"id": ids.mug}).headers["location"] == "/cart"
    assert "Only 2 of Linen Tee" in http.post("/cart/add", data={"id": ids.red_s, "quantity": 3}).text
    assert http.post("/cart", data={"updates[]": [1, 1], "checkout": "1"}).headers["location"] == "/checkout"


def test_yen_are_in_hundredths_as_shopify_has_them(store_of, client_for):
    with store_of("Handle,Title,Variant Price\na,Fan,1200\n", currency="JPY").sandbox() as shop:
        client = client_for(shop.url)
        assert client.post("/cart/add.js", json={"id": 40000001}).json()["price"] == 120000
        assert client.get("/products.json").json()["products"][0]["variants"][0]["price"] == "1200"
