from statistics import mean

import pytest

import shopgym

KINDS = ("praise", "quibbles", "complaints")
SAYS = {1: {"complaints"}, 2: set(KINDS[1:]), 3: {"praise", "complaints"}, 4: set(KINDS[:2]), 5: {"praise"}}


def reviews_by_product(store):
    shop = store.sandbox()
    for product in shop.do("list_products", limit=250).products:
        pages = range(1, shop.do("view_reviews", handle=product.handle).pages + 1)
        yield product, [one for n in pages for one in shop.do("view_reviews", handle=product.handle, page=n).reviews]


def test_the_words_fit_the_rating_and_the_product():
    opinions = {name: {kind: [f"{name}:{kind}:{n}." for n in (1, 2)] for kind in KINDS} for name in ("Pen", "Kite")}
    category = {"types": ["Pen", "Kite"], "reviews": opinions}
    ratings = set()
    for product, reviews in reviews_by_product(shopgym.load({"catalog": {"products": 30, "category": category}})):
        for review in reviews:
            said = {tuple(word.split(":")[:2]) for word in review.text.split() if ":" in word}
            assert said == {(product.product_type, kind) for kind in SAYS[review.rating]}
            ratings.add(review.rating)
    assert ratings == set(SAYS)


def test_reviews_are_as_many_as_stated_and_younger_than_their_product(apparel):
    found = list(reviews_by_product(shopgym.load({"catalog": {"products": 200, "reviews": 6}})))
    assert mean(len(reviews) for _, reviews in found) == pytest.approx(6, rel=0.2)
    assert 3.8 < mean(review.rating for _, reviews in found for review in reviews) < 4.5
    for product, reviews in found:
        dates = [apparel.profile.date, *(review.date for review in reviews), product.created_at.date()]
        assert dates == sorted(dates, reverse=True)
        assert {review.variant for review in reviews} <= {"", *(variant.title for variant in product.variants)}


def test_nobody_is_said_to_have_reviewed_a_real_product(corner_store):
    assert [reviews for _, reviews in reviews_by_product(corner_store)] == [[]] * 3


def test_reviews_leave_the_catalog_as_it_is():
    few, many = (shopgym.load({"catalog": {"products": 9, "reviews": count}}).sandbox() for count in (0, 30))
    assert few.do("list_products") == many.do("list_products")
