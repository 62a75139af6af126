import re

import pytest


@pytest.mark.parametrize(("scripts", "width"), [(True, 1440), (False, 1440), (True, 390), (False, 390)])
def test_a_shopper_searches_filters_picks_a_variant_and_orders(browser, shop, scripts, width):
    wanted = shop.fork().do(
        "search", query="linen shirt", filters={"size": "M", "availability": "1"}, sort_by="price-ascending"
    )
    product = shop.fork().do("view_product", handle=wanted.products[0].handle)
    variant = product.variants[-1]
    shop.arrange(stock={variant.id: 5})
    with browser.new_context(java_script_enabled=scripts, viewport={"width": width, "height": 900}) as context:
        page, faults, hosts = context.new_page(), [], set()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("response", lambda response: response.status in (404, 500) and faults.append(response.url))
        page.on("request", lambda request: hosts.add("/".join(request.url.split("/")[:3])))

        def arrive(pattern):
            page.wait_for_url(re.compile(pattern), wait_until="domcontentloaded")
            assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url

        page.goto(shop.url, wait_until="domcontentloaded")
        page.get_by_role("searchbox").fill("linnen shirts")
        page.get_by_role("searchbox").press("Enter")
        arrive("/search")
        on_phone = width < 800
        if scripts and on_phone:
            page.locator("summary", has_text="Filters").click()
        page.get_by_role("checkbox", name=re.compile(r"^M \(")).click()
        if on_phone or not scripts:
            page.get_by_role("button", name="Apply filters").click()
        arrive("size=M")
        page.get_by_label("Sort by").select_option(label="Price, low to high")
        if not scripts:
            page.get_by_role("button", name="Sort").click()
        arrive("size=M.*price-ascending")
        page.get_by_role("link", name=product.title, exact=True).click()
        arrive(f"{product.url}.variant=")
        for option, value in zip(product.options, variant.options, strict=True):
            link = page.get_by_role("group", name=option.name).get_by_role("link", name=re.compile(rf"^{value}\b"))
            with page.expect_navigation(wait_until="domcontentloaded"):
                link.click()
        page.get_by_role("button", name="Add to cart").click()
        arrive("/cart")
        with page.expect_navigation(wait_until="domcontentloaded"):
            page.get_by_role("button", name="One more").click()
        page.get_by_label("Order note").fill("Ring twice")
        page.get_by_role("button", name="Check out").click()
        arrive("/checkout$")
        details = {"Email": "ada@example.com", "First name": "Ada", "Last name": "Quill", "Address": "12 Elm Street"}
        for label, text in (details | {"City": "Salem", "State or province": "OR", "Postal code": "973"}).items():
            page.get_by_label(label, exact=True).fill(text)
        page.get_by_role("button", name="Continue to shipping").click()
        page.get_by_text("Enter a postal code such as").wait_for()
        page.get_by_label("Postal code").fill("97301")
        page.get_by_role("button", name="Continue to shipping").click()
        arrive("/checkout/shipping")
        page.get_by_role("radio", name="Express").check()
        page.get_by_role("button", name="Continue to payment").click()
        arrive("/checkout/payment")
        for label, text in {"Card number": "4242424242424242", "Expiry": "01/30", "Security code": "123"}.items():
            page.get_by_label(label).fill(text)
        page.get_by_role("button", name="place order").click()
        arrive("/orders/1001")
        shown = page.locator("main").inner_text()
    (order,) = shop.state()["orders"]
    assert [(line["variant_id"], line["quantity"]) for line in order["lines"]] == [(variant.id, 2)]
    assert (order["shipping"]["name"], order["note"], order["customer"]["city"]) == ("Express", "Ring twice", "Salem")
    assert shop.store.formats.money(order["totals"]["total"]) in shown
    assert (faults, hosts) == ([], {shop.url})


@pytest.mark.parametrize("scripts", [True, False])
def test_the_menu_and_the_gallery_work(browser, shop, scripts):
    with browser.new_context(java_script_enabled=scripts) as context:
        page = context.new_page()
        page.goto(f"{shop.url}/cart")
        menu = page.get_by_role("navigation", name="Main")
        assert not menu.get_by_text("Sneakers").is_visible()
        menu.get_by_text("Footwear", exact=True).click()
        menu.get_by_role("link", name="Sneakers").click()
        page.locator(".card a").first.click()
        page.get_by_role("link", name="Show picture 3").click()
        strip, picture = page.locator(".gallery-strip").bounding_box(), page.locator("#picture-3").bounding_box()
        assert picture["x"] == pytest.approx(strip["x"], abs=2)
