"""Feeds each parser mutations of sound inputs, in a child process with a cap on time and memory.

Run `python -m benchmarks.fuzz` from the root of the checkout. A finding is an exception that is not shopgym's own, an
HTTP 500, or an input that passes a cap. Each input follows from the seed, its parser's name and its number alone.
"""

import argparse
import copy
import datetime as dt
import gzip
import io
import json
import logging
import multiprocessing
import os
import re
import resource
import signal
import sys
import tempfile
import time
import traceback
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any, NoReturn, get_args
from urllib.parse import quote, quote_from_bytes

import openpyxl
import psutil

import shopgym
from shopgym.clients.reader.messages import Request
from shopgym.clients.reader.transport import AsgiTransport
from shopgym.engine.rules.door import ACTIONS
from shopgym.engine.state import snapshots
from shopgym.engine.web.keys import nested
from shopgym.evaluator import grammar
from shopgym.evaluator.errors import ActionError
from shopgym.evaluator.reports.page import write_comparison, write_report
from shopgym.evaluator.runs.arms import by_variation
from shopgym.evaluator.settings import Conditions
from shopgym.generator.importers import ImportReport, read_catalog
from shopgym.specs.bundled import CATEGORIES, STORES
from shopgym.specs.loading import load_spec
from shopgym.specs.safety import OUTSIDE_KEYS
from shopgym.taskgen import answers

SECONDS_AN_INPUT = 5  # of the processor's, so that a busy machine finds no false hangs
SILENT_SECONDS = 60  # by the clock, for a hang that no signal breaks into
MORE_BYTES = 2**30  # of address space, beyond what the child starts with

NUMBERS = [0, -1, 1, 2, 13, 255, 256, 10**6, 10**9, 10**12, 2**31, 2**63 - 1, 2**63, 10**30, 10**400, 0.001, 0.5, 1e308]
WORDS = [
    *"NaN inf -0 1e999 1e-999 1e999999999 0x10 1_0 1,5 1.2.3 ٣ ² ½ Ⅷ 100% null true ~ *a &a << !!a .. / \\ %ff".split(),
    *"{ } [ ] ( ) {a} {0} {{7}} ${a} <a> </ <!-- ]]> &#0; &#xD800; \" ' ` , ; : = + | # ? & - . ß İ ǅ 戸 🙂".split(),
    *"0001-01-01 9999-12-31 2026-02-30 0001-01-01T00:00:00+23:59 9999-12-31T23:59:59-23:59 JPY KWD ar_EG all".split(),
    *["", " ", "\0", "\t", "\n", "\r", "\x85", "\u2028", "\u0301", "\u200b", "\ufeff", "\ud800", "\\ud800"],
    *["9" * 5000, "a" * 300, "[" * 3000, '{"a":' * 3000, *map(str, NUMBERS)],
]
SHAPES = [None, True, False, [], {}, [[]], [None], [{}], {"": ""}, {"a": {"b": []}}, float("nan"), float("inf")]


def raw(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def mutated(random: Random, data: bytes) -> bytes:
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        start = random.randint(0, len(data))
        end = start + random.choice([0, 1, 3, 20])
        words = list(re.finditer(rb"[\w.]+", data[:20_000]))
        if words and random.random() < 0.6:  # a whole word, so that the syntax around it often stays sound
            start, end = random.choice(words).span()
        piece = random.choice(
            [
                *(raw(word) for word in random.choices(WORDS, k=5)),
                random.choice(words)[0] if words else b"",
                random.randbytes(2),
                data[start : end + 1][:30] * random.choice([2, 50, 3000]),  # for what takes more than linear time
                b"",
            ]
        )
        data = data[:start] + piece + (data[end:] if random.random() < 0.95 else b"")
    return data


def mutated_text(random: Random, text: str) -> str:
    return mutated(random, raw(text)).decode(errors="surrogateescape")


def reshaped(random: Random, tree: Any) -> Any:
    """A copy of JSON data, with a value or two replaced, moved or gone."""
    root = [copy.deepcopy(tree)]
    for _ in range(random.choice([1, 1, 2])):
        places = list(_places(root))
        (parent, key), (other, other_key) = random.choices(places, k=2)
        old, way = parent[key], random.random()
        if way < 0.1 and parent is not root:
            del parent[key]
        elif way < 0.15 and isinstance(parent, dict):
            parent[random.choice(WORDS)] = parent.pop(key)
        elif way < 0.3:
            parent[key] = copy.deepcopy(other[other_key])
        elif way < 0.5 and isinstance(old, str):
            parent[key] = mutated_text(random, old)
        elif way < 0.7 and isinstance(old, int | float):
            parent[key] = random.choice(NUMBERS)
        else:
            parent[key] = copy.deepcopy(random.choice(random.choice([WORDS, NUMBERS, SHAPES])))
    return root[0]


def _places(node: Any) -> Iterator[tuple[Any, Any]]:
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from _places(node[key])


def mutated_json(random: Random, data: bytes) -> bytes:
    """Of one document, or of one on each line."""
    if random.random() < 0.25:
        return mutated(random, data)
    lines = data.splitlines() if data.startswith(b'{"') else [data]
    place = random.randrange(len(lines))
    lines[place] = json.dumps(reshaped(random, json.loads(lines[place]))).encode()
    return b"\n".join([*lines, b""])


TABLES = [
    "Handle,Title,Body (HTML),Vendor,Type,Tags,Status,Option1 Name,Option1 Value,Variant SKU,Variant Grams,"
    "Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Image Src\n"
    'tee,Tee,"<p>A <a href=""/a"">tee</a></p>",Acme,Shirt,"a, b",active,Color,Red,T1,200,shopify,2,20.00,25.00,a.jpg\n'
    "tee,,,,,,,,Blue,T2,200,shopify,0,21.00,,https://shop.example/b.jpg\n",
    "ID,Type,SKU,Name,Published,In stock?,Stock,Weight (kg),Sale price,Regular price,Categories,Parent,"
    'Attribute 1 name,Attribute 1 value(s)\n1,variable,apron,Apron,1,1,9,0.25,,,Kitchen > Aprons,,Color,"Red, Blue"\n'
    "2,variation,,Apron - Red,1,1,4,,18,20,,id:1,Color,Red\n",
    "Price list\n\nName;Colour;Price;MSRP;Qty;Weight (oz);Category\nMug;Red;1.234,50 $;2.000,00;3;12;Cups\n",
    "id\titem_group_id\ttitle\tprice\tavailability\tcolor\nt1\tt\tTee - Red\t20.00 USD\tin stock\tRed\n",
    '<?xml version="1.0" encoding="UTF-8"?><rss xmlns:g="http://base.google.com/ns/1.0"><channel><item><g:id>t1</g:id>'
    "<g:item_group_id>t</g:item_group_id><title>Tee</title><link>https://shop.example/products/tee</link>"
    "<g:price>20.00 USD</g:price><g:sale_price>18.00 USD</g:sale_price><g:color>Red</g:color>"
    "<g:shipping_weight>0.2 kg</g:shipping_weight><description><![CDATA[<b>Soft</b>]]></description></item>"
    "</channel></rss>",
]
DUMPS = [
    '{"products": [{"id": 7, "title": "Mug", "handle": "mug", "body_html": "<p>Big</p>", "tags": ["a"], "created_at": '
    '"2024-03-01T12:00:00+02:00", "options": [{"name": "Size"}], "images": [{"src": "https://shop.example/a.jpg", '
    '"variant_ids": [70]}], "variants": [{"id": 70, "option1": "S", "price": "9.5", "grams": 3, "available": true}]}]}',
    '[{"asin": "B01", "name": "Dress", "brand": "Brand: Lumo", "pricing": "$19.99 - $27.99", "images": ["a.jpg"], '
    '"product_category": "Women › Dresses", "customization_options": {"Size": [{"value": "S", "price": 24.5}]}}]',
    '{"parent_asin": "B02", "title": "Kettle", "price": 1.5, "store": "Lumo", "categories": ["Home"], "features": '
    '["Quiet"], "images": [{"large": "a.jpg"}], "details": {"Color": "Red", "Date First Available": "May 7, 2021"}}',
]
ANSWERS = [
    "Answer: $1,234.50, not 12 dollars and 5 cents. So 3 x $4.00 = **USD 12**",
    "It takes 3-5 business days, or two weeks (twenty-one days at most), i.e. 1.5 months; a dozen reviews",
    "Yes, you can. No, it isn't free, I think.",
    "By Tuesday, March 3rd, 2026, 03/04/26, 2026-03-05 or the 6th of March, tomorrow",
    'The "Linen Tee" is cheaper than the Café Mug:\n- Linen Tee: 20,00 €\n- Café Mug: 1.5k',
]
VARIED = ["popups,faults:0.8", "drift+nudges=30%", "all", "all:0.2, combined:1", "layout:1+messy-markup,dark-patterns"]
ADDRESS = "first_name=Ada&last_name=Quill&address1=12 Elm St&city=Portland&province=OR&zip=97205&country=US&phone=555"
CARD = "card_number=4242 4242 4242 4242&expiry=12/30&cvc=123&token="
# A path with its query, and for a POST a body after the bar.
REQUESTS = f"""\
/?cart=open&added=VARIANT
/collections/all/new+sale?page=1&sort_by=price-ascending&filter.v.price.gte=1.5&filter.v.option.size=M,L
/search?q="linen shirt" -red&page=1&filter.v.availability=1&filter.v.price.lte=90&sort_by=relevance
/search/suggest?q=shi
/search/suggest.json?q=shi&resources[type]=product,page&resources[limit]=4
/recommendations/products.json?product_id=PRODUCT&intent=related&limit=4
/products/HANDLE?variant=VARIANT&options[OPTION]=VALUE&reviews_page=1&reviews_rating=5
/products/HANDLE.js
/collections/all/products.json?limit=2&page=1
/collections.json?limit=2&page=1
/sitemap_products_1.xml
/pages/stores?near=97205
/blogs/journal?page=1
/policies/refund-policy
/chat?question=can I return it after 30 days
/assets/theme.js?v=1
/cdn/shop/products/HANDLE_1_1.jpg?width=100
/cart?country=US&zip=97205
/cart/VARIANT:1,VARIANT:2?discount=TEN
/discount/TEN?redirect=/cart
/orders?number=ORDER&email=EMAIL
/orders/ORDER?email=EMAIL&placed=1
/cart/add|id=VARIANT&quantity=1&properties[Name]=Ada&options[OPTION]=VALUE&return_to=/products/HANDLE&add_on=VARIANT
/cart/add.js|items[0][id]=VARIANT&items[0][quantity]=2&items[][id]=VARIANT
/cart/change|line=1&quantity=2
/cart/change.js|id=VARIANT&quantity=0
/cart/update.js|updates[VARIANT]=2&note=Hello&attributes[gift]=yes&discount=TEN
/cart|updates[]=3&checkout=1
/cart/update|gift_card=GIFT
/checkout|email=EMAIL&{ADDRESS}&method=METHOD&quoted_country=US&{CARD}
/checkout?address=1|email=EMAIL&{ADDRESS}&discount=TEN&remove=gift_card&update=1
/checkout/shipping|method=METHOD
/checkout/payment|{CARD}
/account/login|email=EMAIL&password=secret123&return_to=/account
/account/register|email=bo@example.com&password=secret123&first_name=Bo&last_name=Ek
/account|first_name=Bo&last_name=Ek&password=secret123
/account/addresses/new|{ADDRESS}&default=1
/orders/ORDER/cancel|email=EMAIL
/orders/ORDER/return|email=EMAIL&items[VARIANT][quantity]=1&items[VARIANT][exchange_for]=&reason=Small
/products/HANDLE/reviews|rating=5&title=Good&text=It fits well&author=Ada
/wishlist/add|id=VARIANT&options[OPTION]=VALUE&return_to=/
/contact|author=Ada&email=EMAIL&text=Hello
/newsletter|email=EMAIL
/dismiss|overlay=cookies&accept=1&return_to=/"""
VERBS = ['click("3")', "fill(bid='9', value=\"a\")", 'select_option("12", ["M"])', 'press("9", "Enter")', "go_back()"]
VERBS += ['goto("http://store.test:80/search?q=a#b")', "```python\nscroll(0, -1.5e2)\n```", 'finish("28 days")']
SMALL = {"seed": 1, "catalog": {"category": "apparel", "products": 24}, "discounts": [{"code": "TEN", "percent": 10}]}
SMALL["features"] = {"accounts": True, "wish_list": True, "gift_cards": True, "newsletter": True}
SMALL["policies"] = {"cancel_hours": 24}

Trial = Callable[[Random], bool | None]  # False for a refusal that is no exception


class Parsers:
    """Each method that `NAMES` lists makes its sound inputs, and gives a function that tries one mutation."""

    NAMES = "specs builds importers actions answers storefront snapshots suites runs vary".split()

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.given: Any = None  # the latest input, to show with a finding

    def specs(self) -> Trial:
        sound = [path.read_bytes() for path in sorted(STORES.glob("*.yaml"))]
        own = (CATEGORIES / "cookware.yaml").read_bytes().replace(b"\n", b"\n    ")
        sound.append(b"catalog:\n  category:\n    " + own)

        def trial(random: Random) -> None:
            load_spec(self._file("spec.yaml", mutated(random, random.choice(sound))))

        return trial

    def builds(self) -> Trial:
        """A spec that is accepted must also build and serve."""
        whole = load_spec(SMALL).spec.model_dump(mode="json", exclude={"catalog": {"category"}})
        whole["catalog"] |= {"category": "apparel", "products": 6}
        whole["policies"] = load_spec(STORES / "apparel.yaml").spec.policies.model_dump(mode="json")
        whole["policies"]["returns"]["excluded_types"] = []  # so small a catalog has none of them
        for part, key in OUTSIDE_KEYS:  # no mutation may name a file or a model
            del whole[part][key]
        _walk(shopgym.load(whole))

        def trial(random: Random) -> None:
            spec = reshaped(random, whole)
            self.given = _changes(whole, spec)
            if isinstance(spec, dict) and load_spec(spec).spec.catalog.products <= 300:  # a large build is no hang
                _walk(shopgym.load(spec))

        return trial

    def importers(self) -> Trial:
        book, packed = openpyxl.Workbook(), io.BytesIO()
        for row in (["Name", "Price", "Qty", "Added"], ["Mug", 9.5, 3, dt.date(2026, 1, 1)]):
            book.worksheets[0].append(row)
        book.save(packed)
        with zipfile.ZipFile(packed) as archive:
            parts = {name: archive.read(name) for name in archive.namelist() if not name.startswith("docProps")}

        def workbook(random: Random) -> bytes:
            chosen, output = random.choice([*parts, *["xl/worksheets/sheet1.xml"] * 5, None]), io.BytesIO()
            with zipfile.ZipFile(output, "w") as archive:
                for name, data in parts.items():
                    data = mutated(random, data) if name == chosen else data
                    archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
            return output.getvalue() if chosen else mutated(random, output.getvalue())

        def trial(random: Random) -> None:
            way = random.random()
            if way < 0.1:
                data = workbook(random)
            elif way < 0.15:
                data = mutated(random, gzip.compress(raw(random.choice(TABLES)), mtime=0))
            elif way < 0.2:
                data = mutated(random, random.choice(TABLES + DUMPS).encode("utf-16"))
            elif way < 0.6:
                data = mutated(random, raw(random.choice(TABLES)))
            else:
                data = mutated_json(random, raw(random.choice(DUMPS)))
            path = self._file("export", data)
            list(read_catalog(path, "USD", ImportReport()))
            if random.random() < 0.03:  # a build takes a hundred times as long
                _walk(shopgym.load({"catalog": {"source": str(path)}}))

        return trial

    def actions(self) -> Trial:
        calls = [call for task in self.suite.tasks for call in task.solution]
        defaults = {name: dict.fromkeys(action.model_fields, "1") for name, action in ACTIONS.items()}
        calls += [{"name": name, "arguments": arguments} for name, arguments in defaults.items()]

        def trial(random: Random) -> bool:
            task, interface = random.choice(self.suite.tasks), "text" if random.random() < 0.2 else "tools"
            played = random.randrange(len(task.solution)) if interface == "tools" else 0
            call = random.choice([task.solution[played], random.choice(calls)])
            texts = VERBS if interface == "text" else [grammar.shown(call), json.dumps(call)]
            is_data = interface == "tools" and random.random() < 0.6
            self.given = reshaped(random, call) if is_data else mutated_text(random, random.choice(texts))
            with shopgym.Episode(self.suite, task, interface) as episode:
                episode.reset()
                for action in (*task.solution[:played], self.given):
                    observation = episode.step(action)
                episode.grade()
            return observation.error is None

        return trial

    def answers(self) -> Trial:
        def trial(random: Random) -> bool:
            question = answers.Question(
                random.choice(get_args(answers.AnswerType)),
                "Which costs under $30 by March 9, the Linen Tee or the Café Mug?",
                *random.choice([("USD", "en_US"), ("EUR", "de_DE"), ("JPY", "ja_JP")]),
                today=dt.date(2026, 3, 2),
                unit=random.choice([None, "month", "review"]),
                choices=("Linen Tee", "Café Mug"),
            )
            text = mutated_text(random, random.choice(ANSWERS))[: random.choice([4000, 20_000])]
            self.given = question.type, question.locale, text
            if (value := answers.read(question, grammar.encodable(text)).value) is not None:
                answers.written(question, value)
            return value is not None

        return trial

    def storefront(self) -> Trial:
        shop = self.busy
        line, order = shop.do("view_cart").lines[0], shop.state()["orders"][0]
        names = {"VARIANT": line.variant_id, "HANDLE": line.handle, "PRODUCT": line.product_id}
        names |= {"OPTION": line.options[0][0], "VALUE": line.options[0][1]}
        names |= {"ORDER": order["number"], "EMAIL": order["account"], "METHOD": order["shipping"]["handle"]}
        sound = re.sub("|".join(names), lambda name: str(names[name[0]]), REQUESTS).splitlines()

        def trial(random: Random) -> bool:
            url, is_post, form = random.choice(sound).partition("|")
            if not is_post or random.random() < 0.15:
                url = "/" + quote_from_bytes(mutated(random, raw(url[1:])), safe="/?&=%+:,[]")[:60_000]
            kind, body = _body(random, form) if is_post else ("", b"")
            if random.random() < 0.05:
                kind = mutated_text(random, kind)
            headers = {"content-type": kind, "accept": random.choice(["text/html", "application/json"])}
            self.given = Request("POST" if is_post else "GET", url, body, headers)
            visitor = shop.fork()
            if "/return" in url:
                visitor.arrange(date=order["delivered_at"][:10])
            status = _send(visitor, self.given)
            if not visitor._is_untouched() and is_post:  # what was taken in must also be shown
                _send(visitor, Request("GET", random.choice(["/cart", "/cart.js", "/checkout", "/account"])))
                visitor.restore(visitor.snapshot())
            return status < 400

        return trial

    def snapshots(self) -> Trial:
        sound = self.busy.snapshot()
        header, body = sound.split(b"\n")

        def trial(random: Random) -> None:
            if random.random() < 0.3:
                self.given = mutated(random, sound)
            else:  # with a checksum that fits, to reach what lies behind it
                changed = mutated_json(random, body)
                self.given = b"%s%s\n%s" % (header[:-32], snapshots._checksum(changed), changed)
            self.store.sandbox().restore(self.given)

        return trial

    def suites(self) -> Trial:
        self.suite.save(folder := self.folder / "suite")
        lines = (folder / "tasks.jsonl").read_bytes().splitlines()

        def trial(random: Random) -> None:
            name = random.choice([*["tasks.jsonl"] * 8, "suite.json", "conversations.jsonl"])
            (folder / "tasks.jsonl").write_bytes(random.choice(lines))
            with self._damaged(random, folder / name):
                suite = shopgym.load_suite(folder)
                for task in suite.tasks:
                    suite.play(task, suite.solution(task))
                if random.random() < 0.1:
                    str(shopgym.audit(suite))

        return trial

    def runs(self) -> Trial:
        tasks = self.suite.tasks
        some = self.suite.only(task=[tasks[0].id, *[task.id for task in tasks if task.memory][:1]])
        folder, settings = self.folder / "run", {"vary": "faults", "processes": False}
        sound = shopgym.evaluate("oracle", some, output=folder, **settings)

        def trial(random: Random) -> None:
            with self._damaged(random, folder / random.choice(["run.json", "episodes.jsonl"])):
                run = shopgym.load_run(folder)
                str(run)
                write_report(run, self.folder / "report.html")
                if (way := random.random()) < 0.1:
                    str(shopgym.replay(run, suite=some, processes=False))
                elif way < 0.2:
                    shopgym.export(folder, self.folder / "chats.jsonl", force=True)
                else:
                    str(comparison := shopgym.compare(sound, run))
                    write_comparison(comparison, sound, run, self.folder / "comparison.html")

        return trial

    def vary(self) -> Trial:
        suite, path = self.suite, self.store.path

        def trial(random: Random) -> None:
            self.given = mutated_text(random, random.choice(VARIED))
            if random.random() < 0.2:
                shopgym.load(path, vary=self.given).sandbox()
            for name in by_variation(suite, Conditions(), [self.given]):
                name.encode()  # it goes into the run's files

        return trial

    @cached_property
    def store(self) -> shopgym.Store:
        return shopgym.load(SMALL)

    @cached_property
    def suite(self) -> shopgym.Suite:
        return shopgym.make_suite(self.store, per_skill=1, conversations=1)

    @cached_property
    def busy(self) -> shopgym.Sandbox:
        """Signed in, with an order placed and a cart ready to be paid for."""
        shop, email = self.store.sandbox(), self.store.customers[0].email
        variant = shop.do("view_collection", filters={"availability": True}).products[0].variant_id
        shop.arrange(stock={variant: 50}, cart={variant: 1}, account=email, gift_cards={"GIFT": 500})
        shop.do("set_address", email=email, **_fields(ADDRESS))
        shop.do("place_order", **_fields(CARD))
        shop.do("add_to_cart", variant_id=variant)
        shop.do("set_address", email=email, **_fields(ADDRESS))
        return shop

    def _file(self, name: str, data: bytes) -> Path:
        self.given = data
        (path := self.folder / name).write_bytes(data)
        return path

    @contextmanager
    def _damaged(self, random: Random, path: Path) -> Iterator[None]:
        sound = path.read_bytes()
        path.write_bytes(data := mutated_json(random, sound))
        self.given = path.name, data
        with suppress(ValueError, RecursionError):
            self.given = path.name, _changes(*(_documents(one) for one in (sound, data)))
        try:
            yield
        finally:
            path.write_bytes(sound)


def _documents(data: bytes) -> Any:
    with suppress(ValueError):
        return json.loads(data)
    return [json.loads(line) for line in data.splitlines()]


def _changes(old: Any, new: Any) -> Any:
    """Only the parts of `new` that differ."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {key: _changes(old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}


def _fields(form: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in form.split("&"))


def _body(random: Random, form: str) -> tuple[str, bytes]:
    way, fields = random.random(), _fields(form)
    if way < 0.4:
        return "application/json", mutated_json(random, json.dumps(nested(fields.items())).encode())
    if way < 0.55:
        part = '--b\r\nContent-Disposition: form-data; name="{}"\r\n\r\n{}\r\n'
        parts = "".join(part.format(*pair) for pair in fields.items())
        return "multipart/form-data; boundary=b; charset=utf-8", mutated(random, raw(f"{parts}--b--\r\n"))
    return "application/x-www-form-urlencoded", raw(quote_from_bytes(mutated(random, raw(form)), safe="&=%[]"))


def _send(shop: shopgym.Sandbox, request: Request) -> int:
    response = AsgiTransport(shop.app).send("http://store.test", request)
    if response.error or response.status == 500:
        raise RuntimeError(f"HTTP 500 at {request.url[:100]}") from response.error
    return response.status


def _walk(store: shopgym.Store) -> None:
    shop, product = store.plain_sandbox(), store.file.product(0)
    with suppress(shopgym.Refusal):
        shop.do("add_to_cart", variant_id=product.variants[0].id)
    for path in ("/", "/collections/all", f"/products/{quote(product.handle)}", "/products.json", "/checkout"):
        _send(shop, Request("GET", path))


class OverTime(BaseException):
    """No handler of the product's may take it for an error of its own."""


def _interrupt(*signalled: object) -> NoReturn:
    raise OverTime(f"it took over {SECONDS_AN_INPUT} s")


def _outcome(trial: Trial, random: Random) -> str | BaseException:
    signal.setitimer(signal.ITIMER_PROF, SECONDS_AN_INPUT)
    try:
        return "refused" if trial(random) is False else "accepted"
    except shopgym.EnvironmentFault as error:  # an exception in an episode, wrapped
        return error.__cause__ or error
    except (shopgym.ShopgymError, ActionError):
        return "refused"
    except (Exception, OverTime) as error:
        return error.__cause__ or error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _child(parsers: Parsers, trial: Trial, stream: str, numbers: range, until: float, pipe: Connection) -> None:
    room = psutil.Process().memory_info().vms + MORE_BYTES
    resource.setrlimit(resource.RLIMIT_AS, (room, room))
    signal.signal(signal.SIGPROF, _interrupt)
    for number in numbers:
        if time.monotonic() > until:
            break
        outcome = _outcome(trial, Random(f"{stream}/{number}"))
        if isinstance(outcome, str):
            pipe.send((outcome, "", ""))
            continue
        frames = traceback.extract_tb(outcome.__traceback__)
        ours = [frame for frame in frames if "shopgym" in Path(frame.filename).parts] or frames
        given = re.sub(r"(.{1,30}?)\1{20,}", r"\1\1...", ascii(parsers.given)[:20_000])[:600]
        place = f"{type(outcome).__name__} at {ours[-1].filename}:{ours[-1].lineno}"
        pipe.send(("findings", place, f"{str(outcome)[:200]!a}\n    {given}"))


def fuzz(parsers: Parsers, name: str, seed: int, numbers: range, seconds: float) -> Counter[str]:
    """Prints the first finding at each place in the code, and counts the outcomes."""
    trial, counts, places = getattr(parsers, name)(), Counter[str](), set()
    forking, until = multiprocessing.get_context("fork"), time.monotonic() + seconds
    while (left := numbers[counts.total() :]) and time.monotonic() < until:
        ours, theirs = forking.Pipe(duplex=False)
        child = forking.Process(target=_child, args=(parsers, trial, f"{seed}/{name}", left, until, theirs))
        child.start()
        theirs.close()
        for outcome, place, detail in _reports(ours, child):
            if place and place not in places:
                places.add(place)
                print(f"{name}, input {numbers.start + counts.total()}: {place}: {detail}", flush=True)
            counts[outcome] += 1
    return counts


def _reports(pipe: Connection, child: multiprocessing.process.BaseProcess) -> Iterator[tuple[str, str, str]]:
    with pipe, suppress(EOFError):
        while pipe.poll(SILENT_SECONDS):
            yield pipe.recv()
        child.kill()
    child.join()
    if child.exitcode:
        yield "findings", f"exit status {child.exitcode}", "the process crashed or hung"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="for each parser")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", choices=Parsers.NAMES, default=Parsers.NAMES)
    parser.add_argument("--first", type=int, default=0, help="the number of the first input")
    parser.add_argument("--inputs", type=int, default=10**9, help="the most for each parser")
    given, findings = parser.parse_args(), 0
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)  # it warns of each form that it refuses
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SHOPGYM_CACHE"] = folder  # so that its many builds push nothing out of the user's cache
        parsers = Parsers(Path(folder))
        for name in given.only:
            counts = fuzz(parsers, name, given.seed, range(given.first, given.first + given.inputs), given.seconds)
            told = ", ".join(f"{counts[kind]:,} {kind}" for kind in ("accepted", "refused", "findings"))
            print(f"{name}: {counts.total():,} inputs, {told}", flush=True)
            findings += counts["findings"]
    sys.exit(bool(findings))


if __name__ == "__main__":
    main()
