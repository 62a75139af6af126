"""Holds a list of preferences against what the shopper really wants."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from shopgym.taskgen.memory.actions import Preference
from shopgym.taskgen.memory.records import Fact, Need
from shopgym.taskgen.stems import gist_of, stems_of

_NEGATION = re.compile(r"(?:not?|avoid|never|without|except|anything but|anything except)\s+", re.IGNORECASE)
_ANY = re.compile(
    r"(any(thing)?|either|no preference|not important|irrelevant|(does not|doesn.t) matter|(do not|don.t) (care|mind)"
    r"|n/a|unknown|not (specified|mentioned)|unspecified|)\.?",
    re.IGNORECASE,
)
_REMARK = re.compile(r"(?<=\S)\s+\((?![^()]*\bor\b)[^()]*\)$")
_YES = {gist_of(word) for word in ("yes", "true", "required", "included", "must have")}
_NO = {gist_of(word) for word in ("no", "false")}
_SHUNNING = {
    *stems_of("avoid disliked excluded not no never without except hated unwanted banned wrong skip"),
    *stems_of("previous former old outdated"),
}
_FRAMING = "is must be has have with to feature preferred preference wanted required avoid disliked excluded"
# The request says these itself, so to list them is neither right nor wrong.
_OF_THE_KIND = {*stems_of("type kind product item")}
_OF_THE_REQUEST = _OF_THE_KIND | {
    *stems_of("category collection quantity budget price total max maximum voucher discount code recipient for")
}
_RESTATING = stems_of(
    "a an the one each my me myself self shopper user their for under below within at most up to or less no more than "
    "max maximum total in all after with off percent usd eur gbp jpy dollar euro pound yen"
)


@dataclass
class NeedJudgement:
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
    findings: list[NeedJudgement]
    strays: list[Preference]
    """Those for products that were not asked for."""
    misstatements: list[Preference]
    """Those that say of the request what it does not say."""

    @property
    def matched(self) -> int:
        return sum(len(one.matched) for one in self.findings)

    @property
    def wanted(self) -> int:
        return sum(len(one.need.wanted) for one in self.findings)

    @property
    def surplus(self) -> int:
        return len(self.strays) + len(self.misstatements) + sum(len(one.unwanted) + one.hedges for one in self.findings)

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


def judge(needs: Sequence[Need], listed: Sequence[Preference], request: str) -> Judgement:
    entries = [(_need_of(needs, entry), entry) for entry in listed]
    findings = [_finding(need, [_plain(need, entry) for of, entry in entries if of is need]) for need in needs]
    strays = [entry for of, entry in entries if of is None and not _is_idle(entry, entry.product)]
    of_the_request = (entry for of, entry in entries if of is None or _fact_of(of, entry) is None)
    return Judgement(findings, strays, [entry for entry in of_the_request if _misstates(entry, request)])


def _misstates(entry: Preference, request: str) -> bool:
    """Whether it gives a budget, a quantity or the like that the request does not."""
    name = {*gist_of(entry.attribute, entry.product)}
    if not name <= _OF_THE_REQUEST or name <= _OF_THE_KIND or _ANY.fullmatch(entry.value):
        return False
    words = {word for word in stems_of(entry.value) if word.isalpha()}
    known = {*stems_of(request), *stems_of(entry.product), *_RESTATING}
    return not (words <= known and _figures(entry.value) <= _figures(request) | {"1"})


def _figures(text: str) -> set[str]:
    """Without grouping marks or zero cents."""
    return {re.sub(r"[.,]00$|[.,]", "", found) for found in re.findall(r"\d(?:[\d.,]*\d)?", text)}


def _need_of(needs: Sequence[Need], entry: Preference) -> Need | None:
    named = gist_of(entry.product, "pair pack set")

    def likeness(need: Need) -> float:
        kind = gist_of(need.kind, "pair pack set")
        is_same = "".join(kind) == "".join(named) or named == gist_of(need.called or "", "pair pack set")
        return 1 if is_same else len({*kind} & {*named}) / len({*kind, *named})

    best = max(needs, key=likeness)
    return best if named and likeness(best) else None


def _plain(need: Need, entry: Preference) -> Preference:
    """Of the ways to read it, the first that gives a value of this need. "No Show" may be one as it stands."""
    own = {stem for fact in need.facts for stem in stems_of(fact.attribute)}
    if (_SHUNNING - own) & {*stems_of(entry.attribute)}:
        entry = entry.model_copy(update={"avoid": True})
    readings = [entry, bare := entry.model_copy(update={"value": _REMARK.sub("", entry.value)})]
    if (negation := _NEGATION.match(bare.value)) and not _ANY.fullmatch(bare.value):
        readings.append(bare := bare.model_copy(update={"value": bare.value[negation.end() :], "avoid": True}))
    for reading in readings:
        if any(_has_value(need, fact, reading) for fact in need.wanted) and not _is_yes_or_no(reading):
            return reading
    if _is_yes_or_no(bare):  # as in "leather: no"
        turned = {"value": bare.attribute, "avoid": bare.avoid or gist_of(bare.value) in _NO}
        for fact in need.wanted:
            if fact.value != "Yes" and _has_value(need, fact, bare.model_copy(update=turned)):
                return bare.model_copy(update=turned | {"attribute": fact.attribute})
    return bare


def _finding(need: Need, entries: list[Preference]) -> NeedJudgement:
    finding = NeedJudgement(need, is_identified=bool(entries))
    about = [(_fact_of(need, entry), entry) for entry in entries]
    finding.unwanted = [entry for fact, entry in about if fact is None and not _is_idle(entry, need.kind)]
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
    """By its name, or else by its value, since one model's "fabric" is another's "material".

    An entry that costs nothing when it is wrong must earn nothing when it is right, or every value could be tried.
    """
    name, is_idle = set(gist_of(entry.attribute, need.kind, _FRAMING)), _is_idle(entry, need.kind)

    def closeness(fact: Fact) -> int:
        own, has_value = set(gist_of(fact.attribute, need.kind, _FRAMING)), _has_value(need, fact, entry)
        if own == name:
            return 4 * (has_value or not _names_the_kind(entry, need.kind))
        if is_idle:
            return 0
        if name <= own or (own <= name and not _is_yes_or_no(entry)):  # or one name could hold every feature
            return 3 if has_value else 1
        if name == {"brand"} or (own in ({"brand"}, {"color"}) and name in ({"color"}, {"size"})):  # no synonyms
            return 0
        return 2 * (has_value and not _is_yes_or_no(entry) and not entry.value.isdigit())

    best = max(need.wanted, key=closeness, default=None)
    return best if best and closeness(best) else None


def _has_value(need: Need, fact: Fact, entry: Preference) -> bool:
    if fact.part and gist_of(entry.value, fact.attribute) == gist_of(fact.part.text, fact.attribute, "for version"):
        return True
    if fact.value == "Yes":
        return gist_of(entry.value) in _YES or gist_of(entry.value, _FRAMING) == gist_of(fact.attribute, _FRAMING)
    given, wanted = (gist_of(value, fact.attribute, need.kind) for value in (entry.value, fact.value or ""))
    if not wanted:  # it is all signs
        return entry.value == fact.value
    if figures := tuple(word for word in wanted if word[0].isdigit()):
        return given in (wanted, figures)  # a unit may be left out
    return "".join(given) == "".join(wanted)


def _is_yes_or_no(entry: Preference) -> bool:
    return gist_of(entry.value) in _YES | _NO


def _names_the_kind(entry: Preference, kind: str) -> bool:
    return {*gist_of(entry.attribute, kind)} <= _OF_THE_KIND and {*gist_of(entry.value)} <= {*gist_of(kind)}


def _is_idle(entry: Preference, kind: str) -> bool:
    name = {*gist_of(entry.attribute, kind)}
    is_of_the_request = name <= _OF_THE_REQUEST and not name <= _OF_THE_KIND
    restates_the_kind = _names_the_kind(entry, kind) and not entry.avoid
    return bool(_ANY.fullmatch(entry.value)) or is_of_the_request or restates_the_kind
