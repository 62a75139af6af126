"""Reads a policy's facts on returns, refunds and cancellations."""

import re
from collections.abc import Iterator

from shopgym.generator.explore import lexicon
from shopgym.generator.explore.facts import Fragment
from shopgym.generator.explore.policies.claims import Claim, settle
from shopgym.generator.explore.policies.sentences import Sentence, has, values, without
from shopgym.generator.explore.policies.window import is_window, window_claims

_PARTICULAR = "FAULT|SPECIAL|ABROAD"
_EXCLUDED_TYPES = re.compile(r"(?:cannot be returned|non-returnable|final sale): (.+)", re.IGNORECASE)
_MAX_CANCEL_DAYS = 3


def returns(found: Fragment, policies: list[Sentence]) -> None:
    """The home page is not read for these, since its badges are often left over from the theme."""
    window = settle(found, "returns.window_days", window_claims(policies))
    settle(found, "cancel_hours", (claim for one in policies for claim in _cancel_hours(one)))
    if window == 0:
        return
    general = [one for one in policies if not one.is_about(_PARTICULAR)]
    for key, read in (
        ("fee", _fee),
        ("restocking_percent", _restocking),
        ("refund_days", _refund_days),
        ("exchanges", _exchanges),
    ):
        settle(found, f"returns.{key}", (claim for one in general for claim in read(one)))
    settle(found, "returns.sale_items", (claim for one in policies for claim in _sale_items(one)))
    settle(found, "returns.excluded_types", (claim for one in policies for claim in _excluded_types(one)))


def _cancel_hours(sentence: Sentence) -> Iterator[Claim]:
    if not sentence.has("CANCEL") or sentence.is_about("FAULT|SPECIAL|ABROAD|WITHDRAW|OTHER|LAW"):
        return
    for time in sentence.times():
        is_limit = has("(?:WITHIN|AFTER|CAN)(?: _)?$", time.before) and not has("REFUND|PROCESS|DISPATCH", time.before)
        is_other = sentence.has("RETURN") or has(
            "^(?:AFTER )?(?:_ )?(?:BEFORE|DELIVER|RECEIVE|DISPATCH|CANCEL)", time.after
        )
        if is_limit and not is_other and sentence.is_about("ORDER") and not has("IF ~4 NOT", time.before):
            is_short = time.unit == "d" and time.most <= _MAX_CANCEL_DAYS
            hours = time.most if time.unit == "h" else time.most * 24 if is_short else None
            yield Claim(hours if time.least == time.most else None, sentence)
    said = without("^.*BECAUSE(?: [^ ,]+)* ,|AFTER (?:EVERY )?ORDER", sentence.general)
    if has("^(?:(?:EVERY|ORDER|ALL|,) )*(?:NOT (?:CAN )*CANCEL(?: ORDER)?|CANCEL NOT CAN)(?: ,)?$", said):
        is_conditional = has("DISPATCH|PROCESS|TIME|IF", sentence.previous) or sentence.has("UNLESS")
        if not is_conditional and not sentence.is_heading:
            yield Claim(0, sentence, -1)
    elif sentence.has("CAN ~2 CANCEL") and not sentence.has("TIME|NOT"):
        yield Claim(None, sentence, -1)


def _refund_days(sentence: Sentence) -> Iterator[Claim]:
    is_bare = has("REFUND", sentence.heading) and has("^WITHIN TIME|BACK", sentence.tags)
    if not (sentence.has("REFUND") or is_bare) or sentence.has("CANCEL|OTHER|IF ~3 NOT"):
        return
    for time in sentence.times():
        if is_window(sentence, time) or has("(?:OVER|AFTER|EXTRA|IF)$|CAN REFUND|REFUND CAN", time.before):
            continue
        is_paid = has("REFUND", time.before) or has("^(?:[^ ,]+ ){0,4}REFUND", time.after) or is_bare
        is_limit = time.unit == "b" or time.least < time.most or has("(?:WITHIN|TAKES|POLICY|CHECK|:)$", time.before)
        if is_paid and is_limit and not has("^(?:AFTER )?(?:_ )?(?:ORDER|DELIVER)|^EXTRA", time.after):
            days = time.business_days
            # What a bank takes comes on top of the store's own time.
            is_bank_s = has("BANK", time.before) or has("^(?:_ )?BANK", time.after)
            yield Claim(days[1] if days and not is_bank_s else None, sentence, -is_bank_s)


def _fee(sentence: Sentence) -> Iterator[Claim]:
    if sentence.is_heading or (sentence.is_about("SALE|EXCHANGE|CREDIT") and not has("RETURN", sentence.heading)):
        return
    amounts = values("MONEY", without("(?:OVER|UNDER) MONEY", sentence.general))
    if sentence.has("RETURN (?:SHIPPING|COST)") and amounts and not sentence.has("RESTOCKING"):
        yield Claim(
            float(amounts[0]) if len(amounts) == 1 and not sentence.has("FROM|OVER|WITHIN MONEY|PERCENT") else None,
            sentence,
        )
    elif sentence.has("RETURN (?:SHIPPING )?FREE(?! SHIPPING)|FREE RETURN"):
        yield Claim(None if sentence.has("NOT|IF|MONEY|ONLY|CREDIT|UNLESS") else 0, sentence)
    elif sentence.has("RETURN (?:SHIPPING|COST)") and sentence.has("COST|_"):
        yield Claim(None, sentence, -1)


def _restocking(sentence: Sentence) -> Iterator[Claim]:
    if sentence.is_about("OTHER|CANCEL"):
        return
    if sentence.has("RESTOCKING") and (shares := values("PERCENT", sentence.tags)):
        is_sure = len(shares) == 1 and not sentence.has(r"IF|CAN|(?:WITHIN|OVER|\d) PERCENT")
        yield Claim(float(shares[0]) if is_sure else None, sentence)
    elif sentence.has("NOT (?:(?:COST|ALL) )*RESTOCKING"):
        yield Claim(0, sentence)


def _exchanges(sentence: Sentence) -> Iterator[Claim]:
    if sentence.is_heading or sentence.is_about("SALE"):
        return
    if has("^(?:, )?NOT (?:CAN )*(?:_ )?EXCHANGE$|^EXCHANGE NOT CAN$", sentence.general):
        yield Claim(False, sentence)
    elif sentence.has("(?:CAN|FREE) (?:RETURN )?EXCHANGE") and not sentence.has("NOT|ONLY|IF CAN"):
        yield Claim(True, sentence)


def _sale_items(sentence: Sentence) -> Iterator[Claim]:
    if has("SALE CAN (?:_ )?RETURN", sentence.general) and not sentence.has("CREDIT|ONLY|NOT ~2 SALE"):
        yield Claim(True, sentence)
    elif sentence.has(
        "SALE ~4 (?:FINAL|NOT (?:CAN )*(?:RETURN|REFUND)|NOT CAN$)|NOT (?:CAN )*(?:RETURN|REFUND) ~2 SALE"
    ):
        yield Claim(False, sentence)


def _excluded_types(sentence: Sentence) -> Iterator[Claim]:
    """Only a plain list, since many stores keep a template's examples of products that they do not sell."""
    if listed := _EXCLUDED_TYPES.search(sentence.text):
        named = (lexicon.generic("types", one) for one in re.split(",| and | or ", listed[1]))
        if types := list(filter(None, named)):
            yield Claim(types, sentence)
