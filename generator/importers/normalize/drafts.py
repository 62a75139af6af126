"""Turns a product record into a checked product draft."""

import datetime as dt
from collections.abc import Iterable

from shopgym.common.errors import CatalogError, quoted
from shopgym.common.text import one_line
from shopgym.engine.drafts import MAX_VARIANTS, ProductDraft
from shopgym.generator.importers.limits import MAX_HTML_TAGS, MAX_TAGS
from shopgym.generator.importers.normalize.collections import groups_of
from shopgym.generator.importers.normalize.descriptions import Description, sanitize
from shopgym.generator.importers.normalize.handles import IdAllocator
from shopgym.generator.importers.normalize.option_names import OptionNames
from shopgym.generator.importers.normalize.sales import apply_sale_dates
from shopgym.generator.importers.normalize.variants import Variants, short_text
from shopgym.generator.importers.records import ProductRecord
from shopgym.generator.importers.report import ImportReport


class Normalizer:
    def __init__(self, currency: str, today: dt.date, ids: IdAllocator, report: ImportReport) -> None:
        self._currency = currency
        self._today = today
        self._ids = ids
        self._option_names = OptionNames(report)
        self._report = report

    def draft(self, record: ProductRecord) -> ProductDraft | None:
        """None for a product that is left out."""
        where = record.where
        self._merge_extra_options(record)
        title = short_text(record.title, where, self._report)
        reason = record.withheld or ("" if title else "untitled")
        if reason or self._ids.is_repeat(record):
            self._report.leave_out("product", title or record.handle, where, reason or "repeated product")
            return None
        if len(record.variants) > MAX_VARIANTS:
            raise CatalogError(f"{where}: {quoted(title)} has over {MAX_VARIANTS:,} variants. Split the product.")
        apply_sale_dates(record, self._today, self._report)
        variants = Variants(record, title, self._currency, self._report)
        if not variants.kept:
            self._report.leave_out("product", title, where, "no variant")
            return None
        for variant, its_record in variants.kept:
            variant.id = self._ids.id("variant", its_record.id, title, its_record.where)
        description = self._description(record, title)
        attributes = self._attributes(record)
        draft = ProductDraft(
            handle=self._ids.handle(record),
            title=title,
            variants=[variant for variant, _ in variants.kept],
            looks=[],
            body_html=description.html,
            body_text=description.text,
            vendor=short_text(record.vendor, where, self._report),
            product_type=short_text(record.product_type, where, self._report),
            tags=self._tags(record, title),
            option_names=self._option_names.unified(variants.option_names, title, where),
            attributes={label: ", ".join(values) for label, values in attributes.items()},
            lists={label: values for label, values in attributes.items() if len(values) > 1},
            created_at=record.created_at,
            id=self._ids.id("product", record.id, title, where),
        )
        category = self._distinct(record.category.split(">"), where)
        draft.groups = groups_of(draft, category, self._distinct(record.collections, where))
        return draft

    def _merge_extra_options(self, record: ProductRecord) -> None:
        """A store allows three. The third takes in those after it, so that no variant is lost: "Fit / Length"."""
        if len(record.option_names) > 3:
            self._report.change("options beyond the third merged into it", record.title, record.where)
            record.option_names = _as_three(record.option_names)
            for variant in record.variants:
                variant.options = _as_three(variant.options)

    def _description(self, record: ProductRecord, title: str) -> Description:
        if record.body.count("<") > MAX_HTML_TAGS:
            raise CatalogError(
                f"{record.where}: the description of {quoted(title)} has over {MAX_HTML_TAGS:,} HTML tags. Shorten it."
            )
        description = sanitize(record.body)
        if description.lost_markup:
            self._report.change("markup removed from the description", title, record.where)
        return description

    def _tags(self, record: ProductRecord, title: str) -> list[str]:
        tags = self._distinct(record.tags, record.where)
        if len(tags) > MAX_TAGS:
            self._report.change(f"tags beyond the first {MAX_TAGS} dropped", title, record.where)
        return tags[:MAX_TAGS]

    def _attributes(self, record: ProductRecord) -> dict[str, tuple[str, ...]]:
        found = {}
        for name, given in record.attributes.items():
            values = _distinct(map(one_line, [given] if isinstance(given, str) else given))
            if values and (label := short_text(name, record.where, self._report)):
                found[label] = tuple(values)
        return found

    def _distinct(self, texts: Iterable[str], where: str) -> list[str]:
        return _distinct(short_text(text, where, self._report) for text in texts)


def _distinct(texts: Iterable[str]) -> list[str]:
    by_folded: dict[str, str] = {}
    for text in filter(None, texts):
        by_folded.setdefault(text.casefold(), text)
    return list(by_folded.values())


def _as_three(texts: tuple[str, ...]) -> tuple[str, ...]:
    return (*texts[:2], " / ".join(filter(None, texts[2:])))
