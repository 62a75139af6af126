"""Reads for how many days a store takes returns."""

from collections.abc import Iterator

from shopgym.generator.explore.policies.claims import Claim
from shopgym.generator.explore.policies.sentences import Sentence, Time, has, without

_BY_LAW, _OWN, _EXTENDED = range(3)
_DAYS = {"d": 1, "c": 1, "w": 7, "m": 30}
_GIVES_BACK = "(?:RETURN(?! SHIPPING)|WITHDRAW|TRIAL)"
_SINCE = "^(?:AFTER |FROM )?(?:_ )?"
_PARTICULAR = "FAULT|SPECIAL|SALE|ABROAD"
_BESIDE = "(?:(?:POLICY|FREE|EXCHANGE|REFUND|CAN|WARRANTY|ORDER|WITHIN|[:(]) )*"
_REFUSES = (
    "NOT (?:(?:CAN|TAKES|ALL|NOT|(?:EXCHANGE|REFUND|CANCEL)(?: ,)?) )*RETURN"
    "|RETURN (?:(?:EXCHANGE|REFUND|CANCEL|,) )*NOT(?: CAN|$)"
    "|ALL FINAL"
)
_PLAIN = r"(?:NOT|CAN|TAKES|CHECK|ALL|RETURN|EXCHANGE|REFUND|CANCEL|CREDIT|FINAL|POLICY|EVERY|ORDER|[,:()]|\s)*"


def window_claims(text: list[Sentence]) -> list[Claim]:
    claims = [claim for sentence in text for claim in _claims(sentence)]
    own = [claim.value for claim in claims if claim.rank > _BY_LAW and claim.value]
    # A store's own window replaces the law's only if it is the longer.
    return [
        claim._replace(rank=_OWN) if claim.rank == _BY_LAW and own and claim.value > min(own) else claim
        for claim in claims
    ]


def is_window(sentence: Sentence, time: Time) -> bool:
    """Whether this is the shopper's time to decide, and not the store's to pay or the parcel's to travel."""
    before, after = time.before, time.after
    if time.least != time.most or _is_later_step(time):
        return False
    # "30-day returns"
    is_adjective = has(f"^(?:(?:FREE|CAN|EXCHANGE|_) )?(?:{_GIVES_BACK}|REFUND POLICY)", after)
    if is_adjective and not has("REFUND|WITHIN$", before):
        return True
    if _is_on_refund(before):
        # "A refund within 30 days" is a window only if it counts from the purchase.
        is_asked = has("CAN ~2 REFUND|RETURN ~3 REFUND", before) and not has("CANCEL|RECEIVE", before)
        return is_asked and has(f"{_SINCE}(?:ORDER|DELIVER|RECEIVE ORDER)", after)
    # "Return period: 30 days"
    if has(f"{_GIVES_BACK} {_BESIDE}$", f"{before} "):
        return not has("^(?:_ )?REFUND", after)
    if has("REFUND", after) and not has(_GIVES_BACK, f"{before} {after.partition('REFUND')[0]}"):
        return False
    is_counted = has(f"{_SINCE}(?:ORDER|DELIVER|RECEIVE)", after)
    if has(_GIVES_BACK, sentence.general):
        is_near = has(f"{_GIVES_BACK} ~12 $", f"{before} ") or has(rf"^(?:\S+ ){{0,12}}{_GIVES_BACK}", after)
        is_limit = has("(?:WITHIN|CAN|POLICY|AFTER|OVER|:)(?: _){0,2}$", before)
        return is_near and (is_counted or (is_limit and has("CAN|POLICY|LAW|IF NOT|REFUND$", sentence.general)))
    # "30 days from delivery", in answer to a question about returns
    is_answer = has(_GIVES_BACK, sentence.heading) and not has("REFUND|SHIPPING", sentence.heading)
    return is_answer and is_counted and not has("_|DELIVER|DISPATCH|SHIPPING|EXCHANGE|CANCEL|WARRANTY", before)


def _is_later_step(time: Time) -> bool:
    """Whether it counts from a return that is under way, or is the time of the store or a carrier."""
    return (
        has("BACK|RECEIVE ~1 RETURN|AFTER ~2 (?:NOTICE|WITHDRAW)|PROCESS|CHECK|TAKES|BANK|OTHER|EXTRA$", time.before)
        or has("(?:^|, )RECEIVE WITHIN$|NOT(?: (?!CAN|CONTACT)[^ ,]+)* WITHIN$", time.before)
        or has("^(?:[^ ,]+ ){0,6}(?:NOTICE|BACK)|^(?:[^ ,]+ ){0,2}(?:PROCESS|CHECK|OTHER)", time.after)
        or has("^(?:AFTER|FROM|RECEIVE)(?: RECEIVE| DAY| _)? (?:RETURN|WITHDRAW)$", time.after)
        or (has("^(?:AFTER |FROM )?(?:RECEIVE|DELIVER) RETURN", time.after) and not has("CAN", time.before))
    )


def _is_on_refund(before: str) -> bool:
    is_either = has("(?:RETURN|EXCHANGE) REFUND|REFUND (?:EXCHANGE )?RETURN", before) and has("CAN|POLICY", before)
    return has("REFUND", before) and not is_either and not has("REFUND IF ~2 RETURN WITHIN$", before)


def _claims(sentence: Sentence) -> Iterator[Claim]:
    if _refuses(sentence):
        yield Claim(0, sentence, _OWN)
    elif has("RETURN ~3 ONLY ~4 FAULT|ONLY (?:CAN )?RETURN ~4 FAULT|ONLY FAULT ~3 RETURN", sentence.general):
        if not sentence.is_about("SPECIAL|SALE|ABROAD|FREE|COST|SHIPPING"):
            yield Claim(None, sentence, _OWN)
    elif not _is_particular(sentence):
        yield from _lengths(sentence)


def _lengths(sentence: Sentence) -> Iterator[Claim]:
    for time in sentence.times():
        is_extended = has("LONGER", time.before) and sentence.is_about(_GIVES_BACK) and not sentence.has("YEAR|REFUND")
        if not (is_window(sentence, time) or (is_extended and time.unit in "dc")):
            continue
        if has(_REFUSES, without("IF NOT", sentence.general)) and not has("(?:AFTER|OVER)$", time.before):
            continue
        is_by_law = sentence.has("WITHDRAW|LAW") or (has("WITHDRAW", sentence.heading) and not sentence.has("TRIAL"))
        if days := _calendar_days(time):
            yield Claim(days, sentence, _EXTENDED if is_extended else _BY_LAW if is_by_law else _OWN)


def _calendar_days(time: Time) -> int | None:
    """None for business days, which are another number of days."""
    if (time.most, time.unit) in ((1, "y"), (12, "m")):
        return 365
    if time.unit == "h":
        return time.most // 24 if time.most % 24 == 0 else None
    return time.most * _DAYS[time.unit] if time.unit in _DAYS and (time.unit != "m" or time.most <= 3) else None


def _is_particular(sentence: Sentence) -> bool:
    is_mixed = has("RETURN|WITHDRAW", sentence.heading) and has("FAULT", sentence.heading) and sentence.has("WITHDRAW")
    is_continued = has("IF ~6 FAULT", sentence.previous) and not sentence.has("WITHDRAW|TRIAL|POLICY")
    is_named = has("^(?:_ )+RETURN :|TIME.* _ ONLY$", sentence.general)  # such as "Strap returns: ..."
    return (
        has(_PARTICULAR, sentence.general)
        or is_continued
        or is_named
        or (has(_PARTICULAR, sentence.heading) and not is_mixed)
    )


def _refuses(sentence: Sentence) -> bool:
    """Only if it names no goods and no condition, since most stores refuse some returns."""
    said = without("BECAUSE(?: [^ ,]+)*? (?=,|NOT|ALL FINAL)|BECAUSE(?: [^ ,]+)*$|AFTER ORDER", sentence.general)
    said = without("^BUT|BUT(?!.*RETURN).*|(?:, |BUT )IF .*CONTACT.*|(?:(?:IF|CAN|BECAUSE) )*MIND.*", said)
    is_plain = has(_REFUSES, said) and has(f"^{_PLAIN}$", said) and not sentence.text.endswith(":")
    if not is_plain or sentence.has("UNLESS(?!.*(?:FAULT|LAW))") or has(f"{_PARTICULAR}|IF|TIME", sentence.previous):
        return False
    if sentence.is_heading and not sentence.has("FINAL|CAN"):  # such as "Non-returnable items"
        return False
    heading = sentence.heading
    is_general = not has("_", heading) or has("RETURN|REFUND|FINAL|POLICY|TERMS", heading)
    return is_general and not has(f"{_PARTICULAR}|UNLESS|NOT RETURN", heading)
