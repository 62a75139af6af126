"""Holds a list of preferences against what the shopper really wants."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from shopgym.taskgen.memory.actions import Preference
from shopgym.taskgen.memory.records import Fact, Need
from shopgym.taskgen.memory.words import gist_of, stems_of

_NEGATION = re.compile(r"(?:not|avoid|never|anything but|anything except)\s+", re.IGNORECASE)
_ANY = re.compile(r"any(thing)?|either|no preference|(does not|doesn.t) matter|(do not|don.t) care|n/a|", re.IGNORECASE)
_YES = {gist_of(word) for word in ("yes", "true", "required", "included", "must have")}
# The request says these itself, so to list them is neither right nor wrong.
_OF_THE_REQUEST = set(
    stems_of("type kind product category collection quantity budget price total voucher code recipient for")
)


@dataclass
class Finding:
    """Of one need. Each wanted fact is in one of the first three lists."""

    need: Need
    matched: list[Fact] = field(default_factory=list)
    missing: list[Fact] = field(default_factory=list)
    wrong: list[Fact] = field(default_factory=list)
    unwanted: list[Preference] = field(default_factory=list)
    is_identified: bool = False
    hedges: int = 0  # entries beyond the first on one attribute, where they disagree


@dataclass
class Judgement:
    findings: list[Finding]
    strays: list[Preference]
    """Those for products that were not asked for."""

    @property
    def matched(self) -> int:
        return sum(len(one.matched) for one in self.findings)

    @property
    def wanted(self) -> int:
        return sum(len(one.need.wanted) for one in self.findings)

    @property
    def identified(self) -> int:
        return sum(one.is_identified for one in self.findings)

    @property
    def surplus(self) -> int:
        return len(self.strays) + sum(len(one.unwanted) + one.hedges for one in self.findings)

    @property
    def has_errors(self) -> bool:
        return bool(self.surplus) or any(one.wrong for one in self.findings)

    @property
    def is_exact(self) -> bool:
        return self.matched == self.wanted and not self.has_errors


def true_preferences(needs: Sequence[Need]) -> list[Preference]:
    return [
        Preference(product=need.kind, attribute=fact.attribute, value=fact.value or "", avoid=fact.stance == "avoided")
        for need in needs
        for fact in need.wanted
    ]


def judge(needs: Sequence[Need], listed: Sequence[Preference]) -> Judgement:
    entries = [(_need_of(needs, entry), _plain(entry)) for entry in listed]
    findings = [_finding(need, [entry for of, entry in entries if of is need]) for need in needs]
    return Judgement(findings, [entry for of, entry in entries if of is None and not _is_idle(entry)])


def _plain(entry: Preference) -> Preference:
    negation = _NEGATION.match(entry.value)
    return entry.model_copy(update={"value": entry.value[negation.end() :], "avoid": True}) if negation else entry


def _need_of(needs: Sequence[Need], entry: Preference) -> Need | None:
    named = gist_of(entry.product, "pair pack set")

    def likeness(need: Need) -> float:
        kind = gist_of(need.kind, "pair pack set")
        return 1 if "".join(kind) == "".join(named) else len({*kind} & {*named}) / len({*kind, *named})

    best = max(needs, key=likeness)
    return best if named and likeness(best) else None


def _finding(need: Need, entries: list[Preference]) -> Finding:
    finding = Finding(need, is_identified=bool(entries))
    about = [(_fact_of(need, entry), entry) for entry in entries]
    finding.unwanted = [entry for fact, entry in about if fact is None and not _is_idle(entry)]
    for fact in need.wanted:
        # To rule out another value than the wanted one adds nothing, and takes nothing away.
        on_it = [
            entry
            for of, entry in about
            if of is fact and not (entry.avoid and fact.stance == "wanted" and not _has_value(need, fact, entry))
        ]
        right = [_has_value(need, fact, entry) and entry.avoid == (fact.stance == "avoided") for entry in on_it]
        (finding.missing if not on_it else finding.matched if all(right) else finding.wrong).append(fact)
        finding.hedges += 0 if all(right) else len(on_it) - 1
    return finding


def _fact_of(need: Need, entry: Preference) -> Fact | None:
    """By its name, or else by its value, since one model's "fabric" is another's "material"."""
    name = set(gist_of(entry.attribute, need.kind))

    def closeness(fact: Fact) -> int:
        own, has_value = set(gist_of(fact.attribute, need.kind)), _has_value(need, fact, entry)
        if own == name:
            return 4
        if name and (own <= name or name <= own):
            return 3 if has_value else 1
        return 2 * (has_value and gist_of(entry.value) not in _YES and not entry.value.isdigit())

    best = max(need.wanted, key=closeness, default=None)
    return best if best and closeness(best) > _is_idle(entry) else None


def _has_value(need: Need, fact: Fact, entry: Preference) -> bool:
    if fact.value == "Yes":
        return gist_of(entry.value) in _YES or gist_of(entry.value, "with has") == gist_of(fact.attribute)
    given, wanted = (gist_of(value, fact.attribute, need.kind) for value in (entry.value, fact.value or ""))
    figures = tuple(word for word in wanted if word[0].isdigit())  # a unit may be left out
    return bool(given) and given in (wanted, figures)


def _is_idle(entry: Preference) -> bool:
    return bool(_ANY.fullmatch(entry.value)) or set(gist_of(entry.attribute)) <= _OF_THE_REQUEST
