"""WooCommerce's product export: a row for each product, and one for each variation, which names its parent."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, product

from shopgym.common.errors import CatalogError
from shopgym.common.numbers import parse_number
from shopgym.common.text import handleize
from shopgym.engine.drafts import MAX_VARIANTS
from shopgym.generator.importers.formats.row_format import Head, NumberedRows, RowFormat
from shopgym.generator.importers.formats.woocommerce_column_order import unit_in
from shopgym.generator.importers.formats.woocommerce_columns import places_in
from shopgym.generator.importers.normalize.collections import file_under
from shopgym.generator.importers.normalize.descriptions import composed
from shopgym.generator.importers.normalize.links import links_in
from shopgym.generator.importers.normalize.values import FLAGS, choice
from shopgym.generator.importers.parsers.delimited import Row
from shopgym.generator.importers.records import ProductRecord, VariantRecord
from shopgym.generator.importers.report import ImportReport
from shopgym.generator.importers.scratch import Fields, Spool

_PUBLISHED = {word: "" if is_on else "private" for word, is_on in FLAGS.items()} | {"-1": "draft", "2": "pending"}
_VISIBILITY = {"visible": "", "catalog": "", "search": "", "hidden": "hidden"}
_BACKORDERS = FLAGS | {"notify": True}
_IN_STOCK = FLAGS | {"backorder": True, "onbackorder": True, "instock": True, "outofstock": False}
_INHERITED = ("grams", "tax")
# Page builders wrap a description in codes such as [vc_row]. Words in brackets have no underscore.
_SHORTCODE = re.compile(r"\[/?(?:[a-z]+_\w+|caption|gallery|embed|video|audio)(?:\s[^\[\]]*)?\]")
_FORMULA_GUARD = re.compile(r"^'(?=[-=+@])")


def _is_variation(fields: Fields) -> bool:
    return "variation" in fields["kind"].lower() if "kind" in fields else "parent" in fields


class WooCommerceCsv(RowFormat):
    def __init__(self, head: Head, currency: str, report: ImportReport) -> None:
        super().__init__(head.names, places_in(head, report), currency, report)
        self.weight_unit = unit_in(head.names[self.places["grams"]]) if "grams" in self.places else ""
        self._attribute_numbers = [field.removeprefix("name") for field in self.places if field.startswith("name")]
        self._kinds: Counter[str] = Counter()

    def gather(self, rows: Iterable[Row], spool: Spool) -> None:
        super().gather(rows, spool)
        if not self._kinds["variation"] and self._kinds["variable"] * 2 > self._kinds.total():
            raise CatalogError(
                f"{self._kinds['variable']:,} of {self._kinds.total():,} products are variable, and the file has no "
                "variations, which hold their prices. Export all product types, with the variations."
            )

    def add(self, number: int, fields: Fields, spool: Spool) -> None:
        self._kinds["variation" if _is_variation(fields) else fields.get("kind", "").lower()] += 1
        fields = {field: _unguarded(text) for field, text in fields.items()}
        fields |= {field: _as_integer_text(fields[field]) for field in ("id", "published") if field in fields}
        if _is_variation(fields):
            spool.add(f"parent {fields.get('parent', '').casefold()}", number, fields)
            return
        spool.add(f"row {number}", number, fields)
        if "variable" in fields.get("kind", "variable").lower():
            for name in filter(None, [fields.get("id") and f"id:{fields['id']}", fields.get("sku")]):
                spool.alias(f"parent {name.casefold()}", f"row {number}")

    def product(self, numbered_rows: NumberedRows) -> ProductRecord | None:
        rows = list(numbered_rows)
        variations = [row for row in rows if _is_variation(row[1])]
        if len(variations) == len(rows):
            self.leave_out_orphans(rows)
            return None
        number, fields = next(row for row in rows if not _is_variation(row[1]))
        title = html.unescape(fields.get("title", ""))
        record = ProductRecord(self.where(number), title, handleize(title), self._withheld(number, fields))
        if record.withheld or not title:
            return record
        record.body = composed(
            [_description_html(fields.get("summary", "")), _description_html(fields.get("body", ""))]
        )
        record.vendor = next(iter(_split_list(fields.get("vendor", ""))), "").rpartition(">")[2]
        file_under(record, [path.split(">") for path in _split_list(fields.get("categories", ""))])
        record.tags = _split_list(fields.get("tags", ""))
        record.pictures = links_in(fields.get("picture", ""))
        varied = {name.casefold(): name for _, row in variations for name in self._attributes(row)}
        attributes = self._attributes(fields)
        offered = {name.casefold(): _split_list(values) for name, values in attributes.items()}
        hidden = {fields.get(f"name{n}") for n in self._attribute_numbers if fields.get(f"visible{n}") == "0"}
        record.attributes = {
            name: _split_list(values)
            for name, values in attributes.items()
            if name.casefold() not in varied and name not in hidden
        }
        record.option_names = tuple(varied.values())
        if variations:
            axes = {name: offered.get(name) or [""] for name in varied}
            record.variants = list(islice(self._variations(title, fields, variations, axes), MAX_VARIANTS + 1))
        elif "variable" not in fields.get("kind", "").lower():
            record.variants = [self._variant(title, number, fields, ())]
        return record

    def _withheld(self, number: int, fields: Fields) -> str:
        return (
            choice(self.cell(number, fields, "published"), _PUBLISHED, "", "1, 0 or -1")
            or choice(self.cell(number, fields, "visibility"), _VISIBILITY, "", "visible, catalog, search or hidden")
            or next((kind for kind in ("grouped", "external") if kind in fields.get("kind", "").lower()), "")
        )

    def _attributes(self, fields: Fields) -> dict[str, str]:
        numbers = (n for n in self._attribute_numbers if f"name{n}" in fields)
        return {fields[f"name{n}"]: fields.get(f"value{n}", "") for n in numbers}

    def _variations(
        self, title: str, parent: Fields, rows: list[tuple[int, Fields]], axes: dict[str, list[str]]
    ) -> Iterator[VariantRecord]:
        """A blank value means "any": it stands for each of the parent's values that no other variation has."""
        shown = []
        for number, fields in rows:
            given = {name.casefold(): _unescaped(value) for name, value in self._attributes(fields).items()}
            if choice(self.cell(number, fields, "published"), _PUBLISHED, "", "1, 0 or -1"):
                self.report.leave_out("variant", fields.get("title", title), self.where(number), "disabled")
            else:
                shown.append((number, fields, tuple(given.get(name, "") for name in axes)))
        taken = {values for _, _, values in shown if all(values)}
        for number, fields, values in shown:
            fields = {field: parent[field] for field in _INHERITED if field in parent} | fields
            # A variation with no count of its own draws on its parent's, though the export leaves the cell blank.
            if fields.get("stock") == "parent" or ("stock" not in fields and "stock" in parent):
                self.report.change("stock shared by variations given to each", title, self.where(number))
                fields |= {field: parent.get(field, "") for field in ("stock", "backorders")}
            choices = ([value] if value else every for value, every in zip(values, axes.values(), strict=True))
            for options in islice(product(*choices), MAX_VARIANTS + 1):
                if all(values) or options not in taken:
                    taken.add(options)
                    yield self._variant(title, number, fields, options)

    def _variant(self, title: str, number: int, fields: Fields, options: tuple[str, ...]) -> VariantRecord:
        return replace(
            self.variant_record(title, number, fields, options),
            stock=self._stock(number, fields),
            requires_shipping="virtual" not in fields.get("kind", "").lower(),
            taxable=fields.get("tax", "").lower() not in ("none", "shipping"),
        )

    def _stock(self, number: int, fields: Fields) -> int | None:
        if not choice(self.cell(number, fields, "in_stock"), _IN_STOCK, True, "1, 0 or backorder"):
            return 0
        backorders = choice(self.cell(number, fields, "backorders"), _BACKORDERS, False, "1, 0 or notify")
        is_counted = fields.get("stock") and not backorders
        return self.numbers.stock(self.cell(number, fields, "stock")) if is_counted else None


def _unguarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from reading -1 as a formula."""
    return _FORMULA_GUARD.sub("", cell)


def _as_integer_text(cell: str) -> str:
    """An id or a status as WooCommerce wrote it, after a spreadsheet has made 44.0 of 44."""
    written = parse_number(cell)
    numbers = set(written.readings.values()) if written and not written.unit else set()
    return f"{number:.0f}" if len(numbers) == 1 and (number := numbers.pop()) == int(number) else cell


def _split_list(cell: str) -> list[str]:
    r"""A comma within a name is written as \,."""
    return list(dict.fromkeys(filter(None, map(_unescaped, re.split(r"(?<!\\),", cell)))))


def _unescaped(name: str) -> str:
    return html.unescape(name.replace("\\,", ",")).strip()


def _description_html(cell: str) -> str:
    r"""A line break is written as \n, with or without a real one beside it, and a true \n as \\n."""
    text = re.sub(r"\\\\n|\r?\n?\\n", lambda found: "\\n" if found[0] == "\\\\n" else "\n", cell)
    text = _SHORTCODE.sub("", text)
    # WordPress makes paragraphs of blank lines as it shows a page.
    return re.sub(r"(?<![>\s])\r?\n\r?\n(?=\s*\w)", "<p>", text) if re.search("</[a-z]", text) else text
