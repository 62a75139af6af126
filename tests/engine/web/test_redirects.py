"""Nothing that a request holds leads off the store. These tests read Location headers and never follow them."""

import re
from urllib.parse import quote

import pytest
from selectolax.lexbor import LexborHTMLParser

ELSEWHERE = [
    *("//other.invalid", "///other.invalid", "/\\other.invalid", "\\\\other.invalid", "\\/other.invalid"),
    *("https://other.invalid", "http:other.invalid", "javascript:alert(1)", "data:text/html,x", "other.invalid"),
    *("/\t/other.invalid", "/\n/other.invalid", " //other.invalid", "\0//other.invalid", "/\r\nSet-Cookie: a=b"),
    *("/a\n", "", "?x", "#x", "/" + "a" * 9000),
]


@pytest.fixture
def locations(tab_on, corner_store, ids):
    """Where each route that takes a way onward leads, given one."""
    tab, customer = tab_on(corner_store, cart="drawer"), corner_store.customers[0]
    person = {"first_name": "A", "last_name": "B", "password": customer.password}
    forms = {
        "/cart/add": {"id": ids.mug},
        "/cart/change": {"line": 1, "quantity": 2},
        "/cart/update": {},
        "/cart/clear": {},
        "/wishlist/add": {"id": ids.mug},
        "/wishlist/remove": {"id": ids.mug},
        "/dismiss": {"overlay": "cookies"},
        "/account/register": person | {"email": "ada@example.com"},
        "/account/login": person | {"email": customer.email},
    }

    def ask(target):
        tab.shop.reset()
        responses = [tab.client.post(path, data=fields | {"return_to": target}) for path, fields in forms.items()]
        responses.append(tab.client.get("/account/login", params={"return_to": target}))
        responses.append(tab.client.get("/discount/NOPE", params={"redirect": target}))
        return [response.headers["location"] for response in responses]

    return ask


def test_a_way_off_the_store_is_ignored(locations):
    for target in ELSEWHERE:
        assert set(locations(target)) == {"/cart", "/wishlist", "/", "/account"}, target


@pytest.mark.parametrize("target", ["/products/tee?variant=1", "/%2Fother.invalid", "/／other.invalid", "/é x\u2028"])
def test_a_path_of_the_store_is_kept(locations, target):
    for location in locations(target):
        assert location.startswith(quote(target, safe="/?=%"))


def test_the_drawer_opens_whatever_the_fragment_holds(locations):
    assert locations("/search#a?b")[1] == "/search?cart=open"


@pytest.mark.parametrize("cart", ["drawer", "notification"])
@pytest.mark.parametrize("path", ["//other.invalid/", "/%2Fother.invalid", "/%5Cother.invalid", "/%09/other.invalid"])
def test_a_pages_own_path_makes_no_link_off_the_store(tab_on, corner_store, cart, path):
    tab = tab_on(corner_store, cart=cart)
    response = tab.client.get(f"{tab.shop.url}{path}?cart=open")
    links = [node.attributes["href"] for node in LexborHTMLParser(response.text).css("a[href]")]
    assert (response.status_code, [link for link in links if not re.match(r"#|/(?![/\\])", link)]) == (404, [])
