"""The base class of formats in which each row is a whole variant: feeds and plain tables."""

import re
from dataclasses import replace
from itertools import islice, takewhile
from urllib.parse import unquote

from shopgym.common.text import handleize, one_line
from shopgym.engine.drafts import MAX_VARIANTS
from shopgym.generator.importers.formats.row_format import NumberedRows, RowFormat, name_key
from shopgym.generator.importers.normalize.descriptions import composed
from shopgym.generator.importers.normalize.labels import listed_in
from shopgym.generator.importers.normalize.links import links_in
from shopgym.generator.importers.normalize.values import FLAGS
from shopgym.generator.importers.records import ProductRecord, VariantRecord
from shopgym.generator.importers.scratch import Fields

# Each is an option where a product's rows differ in it, and otherwise an attribute.
TRAITS = ("color", "size", "variant", "material", "pattern", "size_type", "gender", "age_group", "condition")
# The start of a field that holds an option which the row itself names.
NAMED_OPTION = "option:"
_ALWAYS_OPTIONS = ("color", "size")
_IN_STOCK = (
    "instock available limitedavailability lowstock preorder backorder buildtoorder availablefororder auflager "
    "lieferbar verfugbar enstock disponible disponibile disponivel emestoque opvoorraad"
)
_SOLD_OUT = (
    "outofstock soldout unavailable notavailable discontinued nichtauflager ausverkauft nichtlieferbar epuise "
    "rupturedestock nondisponible agotado nodisponible esaurito nondisponibile esgotado uitverkocht nietopvoorraad"
)
AVAILABILITY = FLAGS | dict.fromkeys(_IN_STOCK.split(), True) | dict.fromkeys(_SOLD_OUT.split(), False)
_HANDLE_IN_LINK = re.compile(r"/products?/([^/?#.]+)/?(?:[?#]|$)")
_GAP = " -–—/|,:"
_BREAK = re.compile(r"( [-–—/|] |[,:] | \()")


class VariantRowFormat(RowFormat):
    def product(self, numbered_rows: NumberedRows) -> ProductRecord | None:
        # One variant past the limit is enough for the product to be refused.
        rows = list(islice(numbered_rows, MAX_VARIANTS + 1))
        shared = {field: text for _, row in reversed(rows) for field, text in row.items()}
        title = shared.get("group_title") or _shared_title([row["title"] for _, row in rows if "title" in row])
        linked = _HANDLE_IN_LINK.search(shared.get("link", ""))
        handle = handleize(unquote(linked[1]) if linked else title) or shared.get("sku", "")
        record = ProductRecord(self.where(rows[0][0]), title, handle)
        if not title:
            return record
        if not any("price" in row or "sale_price" in row for _, row in rows):
            record.withheld = "no price"
            return record
        record.body = composed([shared.get("body", "")], shared.get("highlights", "").split("\n"))
        record.vendor = shared.get("vendor", "")
        record.category = _category(shared)
        record.product_type = shared.get("type", "").rpartition(">")[2]
        record.tags = re.split("[,;|]", shared.get("tags", ""))
        record.pictures = links_in(rows[0][1].get("picture", ""), rows[0][1].get("more_pictures", ""))
        options = _options(title, [row for _, row in rows])
        record.option_names = tuple(map(self.trait_name, options))
        record.attributes = {
            self.trait_name(trait): listed_in(shared[trait])
            for trait in (*TRAITS, *_named_options([shared]))
            if self.trait_name(trait) not in record.option_names
            and len({one_line(row[trait]).casefold() for _, row in rows if trait in row}) == 1
        }
        record.variants = [
            self._variant(title, *row, tuple(values[place] for values in options.values()))
            for place, row in enumerate(rows)
        ]
        return record

    def trait_name(self, trait: str) -> str:
        return trait.removeprefix(NAMED_OPTION).replace("_", " ").capitalize()

    def _variant(self, title: str, number: int, fields: Fields, options: tuple[str, ...]) -> VariantRecord:
        if "currency" in fields:
            self.numbers.priced_in(fields["currency"], self.cell(number, fields, "currency"))
        return replace(self.variant_record(title, number, fields, options), stock=self.stock(number, fields))

    def stock(self, number: int, fields: Fields) -> int | None:
        if "availability" in fields:
            is_available = AVAILABILITY.get(name_key(fields["availability"].rpartition("schema.org/")[2]))
            if is_available is None:
                raise self.cell(number, fields, "availability").error(
                    "is not understood. Write in_stock, out_of_stock, preorder or backorder."
                )
            if not is_available:
                return 0
        word = name_key(fields.get("stock", "yes"))
        if word.isalpha() and word in AVAILABILITY:
            return None if AVAILABILITY[word] else 0
        return self.numbers.stock(self.cell(number, fields, "stock"))


def _category(fields: Fields) -> str:
    """The shop's own path, where it has one."""
    own = fields.get("type", "")
    return own if ">" in own else fields.get("category", "")


def _named_options(rows: list[Fields]) -> list[str]:
    return list(dict.fromkeys(field for row in rows for field in row if field.startswith(NAMED_OPTION)))


def _options(title: str, rows: list[Fields]) -> dict[str, list[str]]:
    """For each option, its value in each row."""
    named = _named_options(rows)
    columns = {trait: [one_line(row.get(trait, "")) for row in rows] for trait in named or TRAITS}
    options = {
        trait: [value or "Standard" for value in values]
        for trait, values in columns.items()
        if len({value.casefold() for value in values}) > 1
        or (len(rows) > 1 and trait in (named or _ALWAYS_OPTIONS) and values[0])
    }

    # Rows can differ in something that has no column, such as flavour. Then their titles or codes tell them apart.
    endings = [own_words(row.get("title", ""), title) for row in rows]
    return told_apart(options, {"style": endings, "item": [row.get("sku", "") for row in rows]})


def told_apart(options: dict[str, list[str]], spares: dict[str, list[str]]) -> dict[str, list[str]]:
    """The options, with the spare traits that part rows which they leave alike. Each has its value in each row."""
    options = dict(options)

    def kinds(*more: list[str]) -> int:
        return len({tuple(map(str.casefold, values)) for values in zip(*options.values(), *more, strict=True)}) or 1

    for trait, values in spares.items():
        if trait not in options and kinds(values) > kinds():
            options[trait] = [value or "Standard" for value in values]
    return options


def _shared_title(titles: list[str]) -> str:
    """The parts that all begin with, or else the words that all have: "Tee - Red" and "Tee - Rust" give "Tee"."""
    titles = list(dict.fromkeys(map(one_line, titles)))
    if len(titles) < 2:
        return "".join(titles)
    parts = zip(*(_BREAK.split(title) for title in titles), strict=False)
    start = [same[0] for same in takewhile(lambda same: len(set(map(str.casefold, same))) == 1, parts)]
    if start:
        return "".join(start).rstrip(_GAP + "(")
    common = set.intersection(*(set(title.casefold().split()) for title in titles))
    return " ".join(word for word in titles[0].split() if word.casefold() in common).strip(_GAP) or titles[0]


def own_words(title: str, shared: str) -> str:
    """What a variant's title adds to its product's."""
    known = {word.strip(_GAP) for word in shared.casefold().split()}
    words = (word for word in one_line(title).split() if word.casefold().strip(_GAP) not in known)
    text = " ".join(words).strip(_GAP)
    return text[1:-1] if text.startswith("(") and text.endswith(")") else text
