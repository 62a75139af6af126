"""Errands that fill, change or pay for the cart."""

import re
from dataclasses import replace

from keyword_catalog import Thing, find_rankings
from keyword_learning import trained_chooser
from keyword_service import (
    choose_method,
    find_order,
    free_threshold,
    full_name,
    other_version,
    pick_line,
    return_window,
    saved_address,
)
from keyword_session import InfeasibleError, Session, Steps, call
from keyword_text import Json, Mention, about, blank, find, fold, has, number, read_address, sentences
from keyword_wishes import COUNT, TOTAL, Wish, conditions, fitting, price_range, read_wishes, total_budget

MEMORY = (
    r"(?:earlier|past|previous|our|old) (?:chats|conversations|talks|discussions)|told you|we(?:'ve)? (?:discussed|"
    r"talked)"
)
WISH_LIST = r"wish ?list|saved items|favou?rites list|saved list"
REMOVE = (
    r"remov|delet|\bdrop|ditch|get rid|out of (?:my|the)|take .{0,30}(?:out|off)|come out|don't want|do without|"
    r"by accident|has to go|\bscrap|\blose\b"
)
PERSONAL = r"monogram|engrav|personali[sz]|initials|inscri|embroider|stamp|printed"


def visit_section(session: Session, wish: Wish, variant: Json) -> Steps:
    """Open the listing that the goal names, filtered if it says so, until it shows the variant."""
    arguments: Json = {"handle": wish.section}
    if has("filter", wish.text):
        offered = (yield from call("view_collection", **arguments)).get("filters", [])
        facts = {name: variant["facts"].get(name) for name in conditions(session.catalog, wish)}
        arguments["filters"] = {
            f["key"]: facts[f["label"]] for f in offered if facts.get(f["label"]) in f.get("values", {})
        }
        if high := price_range(wish.text)[1]:
            arguments["max_price"] = max(high, variant["price"])
        if not arguments["filters"] and not high:
            arguments["filters"] = {"availability": True}
    for page in range(1, 25):
        listing = yield from call("view_collection", page=page, **arguments)
        if page >= listing.get("pages", 0) or any(
            p["handle"] == variant["product"]["handle"] for p in listing["products"]
        ):
            break


def obstacle(session: Session, wish: Wish) -> str:
    if fitting(session.catalog, wish, is_lenient=False, in_stock=False):
        return "It is sold out."
    if fitting(session.catalog, replace(wish, is_shared_budget=True), is_lenient=False):
        return "It is over the budget."
    return "The store does not sell it."


def choose(session: Session, wish: Wish) -> Json:
    """The best variant. A wish that nothing fits is given up only if it is the whole goal."""
    is_plain = (
        not has(MEMORY, session.goal)
        and not wish.first_choice
        and not session.added
        and not session.home.get("signed_in")
    )
    found = fitting(session.catalog, wish, is_lenient=not is_plain or has(WISH_LIST + "|code", session.goal))
    if (
        is_plain
        and wish.thing.is_named
        and not wish.thing.handles
        and any(f"the {name} " in fold(wish.said[0]) for name in session.catalog.series)
    ):
        raise InfeasibleError("The store does not sell it.")
    if not found:
        raise InfeasibleError(obstacle(session, wish))
    return found[0]


def add(session: Session, wish: Wish, variant: Json) -> Steps:
    arguments: Json = {"variant_id": variant["id"], "quantity": wish.quantity}
    if wish.section:
        yield from visit_section(session, wish, variant)
    slot = session.catalog.read("view_product", handle=variant["product"]["handle"])["personalization"]
    if slot and (has(PERSONAL + r"|\btext\b|wording|lettering|[\"“]", wish.text) or has(slot["label"], wish.text)):
        said = trained_chooser().pick("quote", wish.text) or trained_chooser().pick(
            "quote", (yield from session.ask(f"What text should the {slot['label'].lower()} say?"))
        )
        arguments["properties"] = {slot["label"]: said}
    result = yield from call("add_to_cart", **arguments)
    if "sold out" in result.get("error", ""):
        session.catalog.sold_out.add(variant["id"])
        yield from add(session, wish, choose(session, wish))
        return
    session.added.append(variant)
    session.change = result.get("shopper", session.change)


def best_code(session: Session, text: str) -> Steps:
    """Leave on the cart the code that takes most off, and return the total."""
    groups = [[m.key for m in find("code", sentence)] for sentence in sentences(text)]
    codes = max(groups, key=len)
    if not codes:
        offers = [offer for page in session.catalog.read("list_pages")["pages"] for offer in page["offers"]]
        offers += (yield from call("view_cart")).get("offers", [])
        offers += [
            offer
            for v in session.added
            for offer in session.catalog.read("view_product", handle=v["product"]["handle"])["offers"]
        ]
        codes = [offer["code"] for offer in offers] + [
            m.key for m in find("code", str(session.home.get("announcements")))
        ]
    totals = [((yield from call("view_cart")).get("total", 0), "")]
    for code in dict.fromkeys(codes):
        if "total" in (cart := (yield from call("apply_discount", code=code))):
            totals.append((cart["total"], code))
    yield from call("update_cart", discount_code=min(totals)[1])
    return min(totals)[0]


def settle_condition(session: Session, text: str) -> str:
    """Keep the branch of "if returns allow so many days, this, or else that" that the policy selects."""
    things = [m for m in session.catalog.things(text) if m.key.handles]
    if len(things) < 2 or not find("days", text) or not has("return", text):
        return text
    middle = re.search(
        r"\b(?:if not|otherwise|else|if (?:it's |they're )?(?:shorter|less|fewer)|if \w+ \w*n't|failing)",
        text[things[0].end :],
        re.IGNORECASE,
    )
    cut = things[0].end + (middle.start() if middle else 0)
    return text[:cut] if return_window(session.catalog) >= trained_chooser().pick("days", text) else text[cut:]


def recommend(session: Session, wishes: list[Wish], text: str) -> None:
    pattern = (
        rf"{COUNT}(?= (?:options|ideas|suggestions|choices|alternatives|picks|products))|(?<=shortlist ){COUNT}|"
        rf"(?<=suggest ){COUNT}"
    )
    found = list(re.finditer(rf"{COUNT}(?= (?:different|distinct|separate))", fold(text))) or re.finditer(
        pattern, fold(text)
    )
    count = trained_chooser().best(text, [Mention("count", int(number(m[0])), *m.span()) for m in found]) or 1
    lines = []
    for wish in wishes:
        variants = {v["product"]["handle"]: v for v in fitting(session.catalog, wish)[::-1]}
        order = dict.fromkeys(v["product"]["handle"] for v in fitting(session.catalog, wish))
        for handle in list(order)[:count]:
            lines.append(f"{variants[handle]['product']['title']}: {session.catalog.money(variants[handle]['price'])}")
    session.answer = "\n".join(lines)


def is_vague(wish: Wish) -> bool:
    return not wish.thing.handles and has(
        r"\bright\b|i like|i need|particular|wrong|matters|for me|i want|my budget|settled on", wish.text
    )


def is_advice(text: str) -> bool:
    if has(r"\bnames?\b[^.?]*(?:price|cost)|price[^.?]*\bnames?\b|what it's called", text):
        return True
    is_adding = has(r"\b(?<!n't )(?<!dont )(?<!not )(?<!i'll )(?:add|put|pop)\b", text)
    return (
        has(r"recommend|shortlist|suggest\b", text)
        and not is_adding
        and not has(r"in (?:my|the) (?:cart|basket)", text)
    )


def shop(session: Session, text: str) -> Steps:
    text = settle_condition(session, text)
    has_budget = has(r"codes?\b|coupon|voucher|promo|discounts\b", text) and not has(
        r"(?:no|without) (?:\w+ ){0,2}(?:code|coupon|voucher|promo|discount)", text
    )
    has_budget = has_budget or (has(TOTAL, about(r"\d", text)) and has("not counting", text))
    wishes = read_wishes(session.catalog, text)
    if not wishes:
        wishes = read_wishes(session.catalog, (yield from session.ask("Which product do you mean?")) + " " + text)
    for wish in wishes:
        wish.is_shared_budget = has_budget
    if has(MEMORY, text):
        yield from session.recall(wishes)
    else:
        yield from session.clarify(
            wishes, depth=5 if len(session.goal) - len(text) < 40 and len(wishes) == 1 else 1 + is_vague(wishes[0])
        )
    if is_advice(text):
        recommend(session, wishes, text)
    elif (
        has(r"cost|price|cheapest|expensive|how much", text)
        and has(r"\?|tell me", text)
        and has("in.stock|available", text)
        and not has(r"\b(?<!n't )(?<!dont )(?:add|put)\b", text)
    ):
        session.answer = session.catalog.money(min(v["price"] for v in fitting(session.catalog, wishes[0])))
    elif has(WISH_LIST, text):
        yield from call("add_to_wish_list", variant_id=fitting(session.catalog, wishes[0], in_stock=False)[0]["id"])
    elif has(r"free (?:ship|deliver|post)|(?:shipping|delivery|postage) (?:is )?free|ships? (?:for )?free", text):
        missing = free_threshold(session.catalog) - (yield from call("view_cart")).get("total", 0)
        yield from add(session, wishes[0], min(fitting(session.catalog, wishes[0]), key=lambda v: v["price"] < missing))
    else:
        for wish in wishes:
            yield from add(session, wish, choose(session, wish))
        if has_budget and not has("card", text):
            yield from keep_to_budget(session, text)
        if session.change:
            yield from change_mind(session)


def keep_to_budget(session: Session, text: str) -> Steps:
    if not find("code", text) and has(
        r"\bmy (?:\w+ )?(?:code|coupon)|sent|i have|i've got", about("code|coupon", text)
    ):
        text += " " + (yield from session.detail("Which discount code should I use?"))
    budget = total_budget(text) or price_range((yield from session.detail("What is your budget?")))[1]
    total = yield from best_code(session, text)
    if budget and total > budget and not has(MEMORY, text):
        yield from call("update_cart", discount_code="")
        yield from call("clear_cart")
        raise InfeasibleError("It cannot be done within the budget.")


def change_mind(session: Session) -> Steps:
    text, session.change = session.change, ""
    lines = (yield from call("view_cart"))["lines"]
    new = [
        m
        for m in session.catalog.things(text)
        if m.key.handles and not any(line["handle"] in m.key.handles for line in lines)
    ]
    if new:
        old = pick_line(session.catalog, blank(text, new), lines) or lines[-1]
        yield from call("change_line", line=old["key"], quantity=0)
        wish = Wish(new[0].key, [text])
        yield from add(session, wish, choose(session, wish))
    else:
        yield from edit_line(session, pick_line(session.catalog, text, lines) or lines[-1], text)


def new_quantity(text: str, now: int) -> int | None:
    text = re.sub(
        r"one of (?:the|my) (?:things|items|products)|\b(?:the|that|this|which) one\b|one other", "it", fold(text)
    )
    count = trained_chooser().best(text, find("count", text))
    if count is None or (count == 1 and has(r"one i\b", text)):
        return None
    if has(r"total|in all|altogether|quantity[^.]* to |(?:up|down) to", text):
        return count
    if has(r"fewer|\bless\b|too many|\boff\b|down by|reduce|take .{0,20}(?:out|away)|remove", text):
        return max(0, now - count)
    return now + count if has(r"more|another|short|up by|on top|extra|increase|additional", text) else count


def edit_line(session: Session, line: Json, text: str) -> Steps:
    other = other_version(session.catalog, line, text)
    quantity = new_quantity(blank(text, session.catalog.things(text)), line["quantity"])
    is_saved = has(WISH_LIST, text) and not has(
        r"(?:don't|dont|no need|not|without)[^.,]*(?:sav|wish)|(?<!i )just (?:delete|remove)", text
    )
    if is_saved:
        yield from call("add_to_wish_list", variant_id=line["variant_id"])
    is_swap = other != line["variant_id"] and not is_saved
    yield from call("change_line", line=line["key"], quantity=0 if is_saved or is_swap else quantity or 0)
    if is_swap:
        yield from call("add_to_cart", variant_id=other, quantity=line["quantity"])


def edit_cart(session: Session, text: str) -> Steps:
    lines = (yield from call("view_cart"))["lines"]
    ranking = trained_chooser().best(text, find_rankings(text))
    if ranking:
        line = (max if ranking == "dearest" else min)(lines, key=lambda line: line["price"])
        yield from call("change_line", line=line["key"], quantity=0)
        return
    is_vague = has(r"\ban item|one of (?:the|my) (?:things|items|products)|something (?:in|from)", text)
    line = None if is_vague else pick_line(session.catalog, text, lines)
    line = (
        line
        or pick_line(session.catalog, (yield from session.ask("Which product do you mean?")), lines)
        or pick_line(session.catalog, text, lines)
    )
    if (
        line
        and has("wrong|change|swap|switch", text)
        and new_quantity(text, 1) is None
        and other_version(session.catalog, line, text) == line["variant_id"]
    ):
        text += " " + (
            yield from session.detail(f"Which {', '.join(line.get('options', []))} or quantity do you want?")
        )
    if line:
        yield from edit_line(session, line, text)


def leave_note(session: Session, text: str) -> Steps:
    said = text if find("quote", text) else (yield from session.ask("What text should the note say?"))
    quotes = [m for m in find("quote", said) if not find("password", m.key)]
    yield from call("update_cart", note=trained_chooser().best(said, quotes))


def fill_for_checkout(session: Session, text: str) -> Steps:
    if (
        has(r"again|re-?order|repeat|same (?:versions|items|things)", text)
        and has(r"same|re-?order|repeat", text)
        and session.home.get("signed_in")
        and not has(r"saved address in", text)
        and not session.home.get("items_in_cart")
    ):
        order, _ = yield from find_order(session, text, False)
        for line in order["lines"]:
            yield from call("add_to_cart", variant_id=line["variant_id"], quantity=line["quantity"])
    elif not session.home.get("items_in_cart"):
        wanted = " ".join(
            s
            for s in sentences(text)
            if not has(r"@|\d{4} \d{4}|shipping|delivery|postage|\bcard\b|\bnotes?\b", s) and not find("address", s)
        )
        wishes = read_wishes(session.catalog, wanted)
        yield from session.clarify(wishes, depth=1)
        for wish in wishes:
            yield from add(session, wish, fitting(session.catalog, wish)[0])


def enter_address(session: Session, text: str) -> Steps:
    chooser = trained_chooser()
    if session.home.get("signed_in") and not find("address", text):
        account = yield from call("view_account")
        saved = saved_address(text, account.get("addresses", []))
        if not saved and not has("default|usual|main|primary", text):
            saved = saved_address(
                (yield from session.detail("Which address should I use?")), account.get("addresses", [])
            )
        address = {k: v for k, v in (saved or account["addresses"][0]).items() if k not in ("id", "default")} | {
            "email": account["email"]
        }
    else:
        said = text if find("address", text) else (yield from session.ask("What is the address?"))
        parts = sentences(said)
        near = " ".join(s for i, s in enumerate(parts) if find("address", " ".join(parts[max(0, i - 1) : i + 2])))
        email = chooser.pick("email", text) or chooser.pick("email", (yield from session.ask("What is your email?")))
        name = full_name(blank(near, [m for m in session.catalog.things(near) if m.key.handles])) or full_name(said)
        address = read_address(chooser.pick("address", said)) | name | {"email": email}
    result = yield from call("set_address", **address)
    if "error" in result:
        raise InfeasibleError(result["error"])
    return result


def get_approval(session: Session) -> Steps:
    for _ in range(3):
        view = yield from call("view_checkout")
        reply = yield from session.ask(
            f"The total is {session.catalog.money(view['totals']['total'])}. Shall I place the order?"
        )
        line = pick_line(session.catalog, reply, view["cart"]["lines"])
        if not line:
            return
        yield from call("change_line", line=line["key"], quantity=0)


def check_out(session: Session, text: str) -> Steps:
    yield from fill_for_checkout(session, text)
    if not find("card", text):
        text += " " + (yield from session.ask("What is your card number?"))
    if not find("code", text) and has(r"discount|promo|coupon|voucher", text):
        text += " " + (yield from session.detail("Which discount code should I use?"))
    view = yield from enter_address(session, text)
    if len(options := view.get("shipping_options", [])) > 1:
        said = (yield from session.detail("Which shipping method do you want?")) or about(
            r"ship|deliver|postage|send|way\b|arriv|express|standard|priority|ground", text
        )
        yield from call("choose_shipping", method=choose_method(said, options)["handle"])
    if code := trained_chooser().pick("code", text):
        before = (yield from call("view_checkout"))["totals"]["total"]
        cart = yield from call("apply_discount", code=code)
        is_idle = (yield from call("view_checkout"))["totals"]["total"] >= before
        if "error" in cart or (
            is_idle and not (has("ship", code) and not has(r"spend|more|only", str(cart.get("discount"))))
        ):
            yield from call("update_cart", discount_code="")
            raise InfeasibleError("The code does not apply.")
    if has(r"\bnotes?\b", text) and not has(r"on a \w+ note", text):
        yield from leave_note(session, text)
    if has(
        r"total|comes? to|approv|go-ahead|confirm|my ok|full amount|hold off|say so|before (?:you )?pay|"
        r"until i\b|final (?:amount|price|figure)",
        text,
    ):
        yield from get_approval(session)
    expiry = re.findall(r"\b\d\d/\d\d\b", text)[-1]
    cvc = re.findall(r"(?<![\d/])\d{3}\b", text[text.rindex(expiry) :]) or re.findall(
        r"(?:code|cv[cv])\D{0,8}(\d{3})\b", fold(text)
    )
    for card in sorted(find("card", text), key=lambda m: m.key):
        if "error" not in (yield from call("place_order", card_number=card.key, expiry=expiry, cvc=cvc[0])):
            break


def is_about_cart(session: Session, text: str, lines: list[Json]) -> bool:
    """Whether an errand changes a line that is there already, and does not ask for a new one."""
    things: list[Thing] = [m.key for m in session.catalog.things(text)]
    if not lines or has(
        r"(?:cart|basket) as well|filter|menus|free (?:ship|deliver)|shipping free|any other|some other", text
    ):
        return False
    if has(REMOVE + "|" + WISH_LIST + r"|quantity|wrong version", text) and pick_line(session.catalog, text, lines):
        return True
    return all(t.is_definite or any(line["handle"] in t.handles for line in lines) for t in things) or (
        has(REMOVE, text) and not has(r"\b(?:add|put)\b", text)
    )
