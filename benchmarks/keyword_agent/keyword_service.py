"""Errands that buy nothing: questions about policies, past orders and the account."""

import re
from datetime import date, timedelta

from keyword_catalog import Catalog, Thing
from keyword_learning import trained_chooser
from keyword_session import InfeasibleError, Session, Steps, call
from keyword_text import MONTH, MONTHS, Json, Mention, about, apart, find, fold, has, read_address, words
from keyword_wishes import Wish, conditions, fitting, read_wishes

QUESTIONS = {
    "restocking": r"restocking",
    "refund": r"after (?:all |any |the )*(?:fees|charges|deductions)|net refund|(?:how much|"
    r"what) .{0,60}(?:refunded|get back|recover)",
    "return_fee": r"(?:pay|charge|cost|fee|deduct|take).{0,40}(?:return (?:postage|shipping)|to (?:send|"
    r"post) .{0,14}back)|(?:goes|send\w*|return).{0,40}(?:pay|charge).{0,14}postage|"
    r"return (?:shipping|postage) (?:fee|cost)",
    "warranty": r"(?:months|how long).*(?:warrant|guarantee|covered)|(?:warrant|guarantee).*(?:months|how long)",
    "hours": r"(?:many|of|in) hours",
    "refund_days": r"^(?=.*(?:business|working) days)(?=.*(?:refund|money|repa[yi]|paid back|pay (?:me|up)|"
    r"they pay|pocket|reimburs|a return|returned|goods back))",
    "returnable": r"^(?=.*yes or no)(?=.*(?:return|back))",
    "ships": r"yes or (?:a )?no|yes/no|(?:do|does|will|can) (?:they|th\w+ (?:store|shop)) (?:ship|deliver|post|send)",
    "deadline": r"^(?=.*\b20\d\d\b)(?=.*(?:return|back\b.{0,20}\?))",
    "arrival": r"\b20\d\d\b",
    "days_left": r"days? ago",
    "method": r"(?:which|what)(?:'s| is)?(?: the)?(?: cheapest| least \w+| lowest-\w+| most \w+)? (?:shipping |"
    r"delivery )?(?:method|service|option|way)|cheapest (?:method|service|way).*days",
    "days": r"(?<!\d )(?:business|working) days",
    "window": r"(?:how many days|how long).*(?:back|return)|return (?:window|period).*\?",
    "shortfall": r"how much more|short of|on top of the|fall short|how far|much extra|gap",
    "threshold": r"(?:what|how much).*(?:free|no charge|waive|cover (?:the )?(?:deliver|ship|post))|"
    r"free (?:ship|deliver|post).*\?",
    "total": r"(?:plus|and|with|including) (?:the )?(?:\w+ )?(?:shipping|delivery|postage)(?: together|.*\?)|"
    r"what.*(?:bill|altogether|all in)",
    "cost": r"(?:what|how much|cost|fee|charge|price).*(?:shipping|delivery|postage).*\?",
}

SPEEDS = {
    "fastest": r"soon as|as (?:fast|quick)|speediest|soonest|earliest|asap|most rapid|(?:arrives|here|"
    r"there) first|least time|fewest days|shortest",
    "cheapest": r"costs? (?:the )?least|lowest|least expensive|as little|(?:not|n't) pay any more|keep the money",
}


def amount(pattern: str, text: str) -> int:
    found = find("money", about(pattern, text))
    return found[0].key if found else 0


def figure(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def return_window(catalog: Catalog) -> int:
    return figure(r"return an item within (\d+)", catalog.policy("refund-policy")[0])


def free_threshold(catalog: Catalog) -> int:
    return amount("is free when", catalog.policy("shipping-policy")[0])


def return_fees(catalog: Catalog, price: int) -> tuple[int, int]:
    """The return postage and the restocking fee."""
    policy = catalog.policy("refund-policy")[0]
    return amount("for return shipping", policy), (price * figure(r"(\d+)%", policy) + 50) // 100


def to_date(text: str) -> date:
    said = fold(text)
    day, year = re.findall(r"\d+", said)
    return date(int(year), MONTHS.split().index(re.findall(MONTH, said)[0][:3]) + 1, int(day))


def shipping_methods(catalog: Catalog, country: str | None, subtotal: int) -> list[Json]:
    """Each method's price and longest time, the cheapest first. There are none where the store does not ship."""
    policy, rows = catalog.policy("shipping-policy")
    places = [m.key for m in find("place", policy)]
    if country and country not in places:
        return []
    is_abroad = bool(country) and country != places[0]
    delay = figure(r"warehouse (\d+)", policy) + is_abroad * figure(r"allow (\d+)", policy)
    methods = [
        {
            "name": name,
            "days": int(re.findall(r"\d+", days)[-1]) + delay,
            "price": amount(".", rate) + is_abroad * amount("international orders cost", policy),
        }
        for name, days, rate in rows
    ]
    if not is_abroad and 0 < free_threshold(catalog) <= subtotal:
        methods[0]["price"] = 0
    return methods


def choose_method(text: str, methods: list[Json]) -> Json:
    speeds = [
        Mention("method", speed, *m.span())
        for speed, pattern in SPEEDS.items()
        for m in re.finditer(pattern, fold(text))
    ]
    found = apart(find("method", text) + speeds)
    if len(found) > 1 and has(r"(?:whichever|whatever)[^.,]*$", text[: found[-1].start]):
        found = found[-1:]
    said = trained_chooser().best(text, found) or ""
    named = [method for method in methods if said and fold(method["name"]).startswith(said)]
    is_fast = said in ("quickest", "fastest")
    return named[0] if named else methods[-1 if is_fast else 0]


def asked_product(session: Session, text: str) -> Steps:
    """The variant that a question is about, and the price of as many as are meant."""
    if not any(m.key.handles for m in session.catalog.things(text)):
        text = yield from session.ask("Which product do you mean?")
    wish = read_wishes(session.catalog, text)[0]
    variant = fitting(session.catalog, wish, in_stock=False)[0]
    return variant, variant["price"] * wish.quantity


def answer_returns(session: Session, kind: str, text: str) -> Steps:
    catalog = session.catalog
    policy, window = catalog.policy("refund-policy")[0], return_window(catalog)
    days = trained_chooser().pick("days", text) or 0
    if kind == "warranty":
        terms = " ".join(catalog.read("view_product", handle=next(iter(catalog.products)))["terms"])
        return f"{12 * figure(r'([0-9]+)-year', terms) or figure(r'([0-9]+)-month', terms)} months"
    if kind == "deadline":
        return str(max(to_date(m.key) for m in find("date", text)) + timedelta(window))
    if kind not in ("restocking", "refund", "returnable"):
        figures = {
            "hours": figure(r"(\d+) hour", policy),
            "refund_days": figure(r"(\d+) business", policy),
            "days_left": window - days,
            "window": window,
        }
        return str(figures.get(kind, catalog.money(return_fees(catalog, 0)[0])))
    variant, price = yield from asked_product(session, text)
    if kind == "returnable":
        is_final = (variant["compare_at_price"] and "final sale" in policy) or variant["product"][
            "product_type"
        ] in about("these types", policy)
        return "no" if is_final or days > window else "yes"
    postage, restocking = return_fees(catalog, price)
    return catalog.money(restocking if kind == "restocking" else price - postage - restocking)


def answer_shipping(session: Session, kind: str, text: str) -> Steps:
    catalog, chooser = session.catalog, trained_chooser()
    if kind in ("threshold", "shortfall"):
        spent = (yield from asked_product(session, text))[1] if kind == "shortfall" else 0
        return catalog.money(free_threshold(catalog) - spent)
    country = chooser.pick("place", text) or chooser.pick(
        "place", (yield from session.ask("Which country do you mean?"))
    )
    is_total = kind == "total" and not find("money", text)
    subtotal = (yield from asked_product(session, text))[1] if is_total else chooser.pick("money", text) or 0
    methods = shipping_methods(catalog, country, subtotal)
    if kind == "ships":
        return "yes" if methods else "no"
    if kind == "method":
        return next((m for m in methods if m["days"] <= chooser.pick("days", text)), methods[-1])["name"]
    method = choose_method(text, methods)
    if kind == "arrival":
        later = [to_date(chooser.pick("date", text)) + timedelta(n) for n in range(1, 60)]
        return str([day for day in later if day.weekday() < 5][method["days"] - 1])
    return str(method["days"]) if kind == "days" else catalog.money(method["price"] + subtotal * is_total)


def answer_question(session: Session, text: str) -> Steps:
    kind = next(kind for kind, pattern in QUESTIONS.items() if has(pattern, text))
    is_shipping = kind in ("ships", "arrival", "method", "days", "shortfall", "threshold", "total", "cost")
    session.answer = yield from (answer_shipping if is_shipping else answer_returns)(session, kind, text)


def is_line(thing: Thing, line: Json) -> bool:
    return line["handle"] in thing.handles if thing.handles else line["product_type"] == thing.kind


def pick_line(catalog: Catalog, text: str, lines: list[Json]) -> Json | None:
    """The line of a cart or an order that a text is about."""
    things, nouns = catalog.things(text), catalog.noun_table()
    for mention in trained_chooser().rank(text, things):
        kinds = nouns.get(fold(text[mention.start : mention.end]), [mention.key.kind])
        found = [line for line in lines if is_line(mention.key, line)] or [
            line for line in lines if line["product_type"] in kinds
        ]
        if found:
            return found[0]
    return None


def other_version(catalog: Catalog, line: Json, text: str) -> int:
    """The variant that differs from a line's only as the text says."""
    wanted = conditions(catalog, Wish(Thing(line["product_type"], (line["handle"],), True), [text]))
    options = dict(line.get("options", {}))
    for name, (ranked, _) in wanted.items():
        options[name] = next((value for value in ranked if value != options.get(name)), ranked[0])
    variants = catalog.products[line["handle"]]["variants"]
    return next((v["id"] for v in variants if v["chosen"] == options), line["variant_id"])


def find_order(session: Session, text: str, needs_line: bool) -> Steps:
    """The order that a text is about, and its line if one is named."""
    orders = []
    for summary in (yield from call("view_account")).get("orders", []):
        orders.append((yield from call("view_order", number=summary["number"])))
    questions = ["Which product do you mean?", "Which order do you mean?"]
    for question in [*(questions if needs_line else questions[::-1]), ""]:
        said = trained_chooser().pick("order", text)
        orders.sort(key=lambda order: (order["number"] < 1000 and needs_line, order["number"] != said))
        line = pick_line(session.catalog, text, [line for order in orders for line in order["lines"]])
        if line:
            return next(order for order in orders if any(line is other for other in order["lines"])), line
        if (said and not needs_line) or not question:
            break
        text = (yield from session.detail(question)) or text
    return orders[0], orders[0]["lines"][0]


def send_back(session: Session, order: Json, line: Json, text: str) -> Steps:
    count = 1 if has(r"(?:just|only) one|one of the (?!things|items|products)|a single", text) else line["quantity"]
    item = {"line": line["key"], "quantity": count}
    other = other_version(session.catalog, line, text)
    if has(r"swap|exchang|replace|switch|trade", text) and other != line["variant_id"]:
        result = yield from call("request_return", number=order["number"], items=[item | {"exchange_for": other}])
        if "error" not in result or not has(
            r"(?:otherwise|if not|or else|, or |failing that|if they can't)[^.]*(?:refund|money)", text
        ):
            return result
    elif find("money", text):
        fees = sum(return_fees(session.catalog, line["price"] * count))
        if fees > trained_chooser().pick("money", text):
            session.answer = session.catalog.money(fees)
            return {}
    return (yield from call("request_return", number=order["number"], items=[item]))


def resolve(session: Session, order: Json, line: Json, text: str) -> Steps:
    """Cancel, return or exchange, or name the rule that forbids it."""
    if has(r"cancel|order stopped|stop (?:it|the)|call(?:ed)? (?:it |\w+ order )?off", text):
        if "error" not in (yield from call("cancel_order", number=order["number"])):
            return
        if not (
            has(r"otherwise|or else|if i must|if not|failing|if (?:that|it|they|possible)|too late,", text)
            and has(r"return|refund|back", text)
        ):
            raise InfeasibleError("It is too late to cancel.")
    if error := (yield from send_back(session, order, line, text)).get("error"):
        rules = {"window": "The return window has closed.", "exchange": "The store makes no exchanges."}
        raise InfeasibleError(next((rule for word, rule in rules.items() if word in error), "The item is final sale."))


def order_errand(session: Session, text: str) -> Steps:
    if has(r"\brule|polic|terms", text):
        problem = yield from session.ask("What is the problem, and what would you like me to do?")
        order, line = yield from find_order(session, text, True)
        yield from resolve(session, order, line, problem)
        return
    is_date = has(r"\bdate\b|deadline|(?:last|final) day|until when|by when|how late", text)
    is_total = has(
        r"total|how much|did i (?:pay|spend)|charged|amount|come to|\bbill\b|what i (?:spent|paid)|\bcost", text
    )
    is_change = (
        has(r"cancel|return|refund|back\b|swap|exchang|call.{0,12} off|stop", text)
        and not is_date
        and not is_total
        and not has("status|stand", text)
    )
    order, line = yield from find_order(session, text, is_change and not has("cancel", text))
    if is_change:
        yield from resolve(session, order, line, text)
    else:
        session.answer = (
            order.get("return_by", "")
            if is_date
            else session.catalog.money(order["totals"]["total"])
            if is_total
            else order["status"]
        )


def full_name(text: str) -> Json:
    return dict(zip(("first_name", "last_name"), (trained_chooser().pick("name", text) or "").split(), strict=False))


def saved_address(text: str, addresses: list[Json]) -> Json | None:
    found = [
        Mention("city", a, *m.span()) for a in addresses for m in re.finditer(re.escape(fold(a["city"])), fold(text))
    ]
    return trained_chooser().best(text, found)


def address_errand(session: Session, text: str) -> Steps:
    addresses = (yield from call("view_account")).get("addresses", [])
    if not find("street", text) and not find("address", text) and not saved_address(text, addresses):
        text += " " + (yield from session.ask("Which address do you mean?"))
    is_default = has("default|main|primary", text) and not has(
        r"(?:n't|\bnot|dont|keep|leave|stay)[^.]*(?:default|main|primary)|(?:default|main|primary)[^.]*(?:stay|"
        r"as it is)",
        text,
    )
    if new := trained_chooser().pick("address", text):
        yield from call(
            "save_address", **read_address(new), **(full_name(text) or full_name(session.goal)), default=is_default
        )
        return
    old = saved_address(text, addresses) or addresses[0]
    if street := trained_chooser().pick("street", text):
        yield from call("save_address", **(old | {"address1": street}))
    elif is_default and not has(r"remove|delete|\boff\b", text):
        yield from call("save_address", **(old | {"default": True}))
    else:
        yield from call("remove_address", id=old["id"])


def account_detail(session: Session, kind: str, text: str) -> Steps:
    return trained_chooser().pick(kind, text) or trained_chooser().pick(
        kind, (yield from session.ask(f"Which {kind} should I use?"))
    )


def register(session: Session, text: str) -> Steps:
    email = yield from account_detail(session, "email", text)
    password = yield from account_detail(session, "password", text)
    name = full_name(" ".join(about(r"^(?!.*\d, |.*\d \w+ \w+,)", text).split(" ")))
    yield from call("register", email=email, password=password, **name)
    if find("address", text) or ("address" in words(text) and not has("e-?mail address", text)):
        address = yield from account_detail(session, "address", text)
        if address:
            yield from call("save_address", **read_address(address), **name)
