"""Words a draft for its level and split: the goal, its parts, and all that the shopper holds back."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from shopgym.taskgen.catalog_view import CatalogView
from shopgym.taskgen.checks import Check, Infeasible, Item
from shopgym.taskgen.checks.items import items_in
from shopgym.taskgen.dialogue.records import Approval, Shopper
from shopgym.taskgen.errors import Unlucky
from shopgym.taskgen.evidence import Start
from shopgym.taskgen.goals.products import Described, Named
from shopgym.taskgen.goals.speaker import Phrase, Sentences, Speaker, Words
from shopgym.taskgen.lexicon import Split
from shopgym.taskgen.scene import Scene
from shopgym.taskgen.skill import Draft, Script

_MAX_COUNTED = 200


class NothingToWithhold(Unlucky):
    """The goal has no part that could be left for the agent to ask about."""


def literal_goal(draft: Draft, scene: Scene) -> str:
    return draft.goal if isinstance(draft.goal, str) else draft.goal.spoken(Speaker(scene, 1, "train"))


def worded(draft: Draft, scene: Scene, split: Split, start: Start) -> dict[str, Any]:
    """The fields of the task that depend on its wording."""
    if isinstance(draft.goal, str):
        return {"goal": draft.goal, "memory": draft.memory}
    script = draft.script or Script()
    if scene.level == 3 and not (draft.script or draft.memory):
        script = Script(withheld=_to_withhold(draft, scene, start.catalog))
    later = [*(words for _, words in script.details), script.change, script.objection and script.objection[1]]
    whole = Sentences(draft.goal, *later)
    speaker = Speaker(scene, scene.level, split, script.withheld)
    # From level 4 the difficulty is in the store, and the request is short.
    speaker.stories_left = {3: speaker.stories_left + 1, 4: 0, 5: 0}.get(scene.level, speaker.stories_left)
    speaker.gives_hints = not script.is_unannounced
    speaker.products = [one for one in whole.walk() if one.is_a_product]
    described = (variant for one in speaker.products if isinstance(one, Described) for variant in one.request.pool)
    in_cart = (start.catalog[line["variant_id"]] for line in start.state["cart"]["lines"])
    speaker.open_kinds = {variant.product.product_type for variant in (*described, *in_cart)}
    speaker.kinds = speaker.open_kinds | {one.kind for one in speaker.products if isinstance(one, Named)}
    goal = _goal(speaker, draft.goal)
    shopper = _shopper(speaker, script)
    fields: dict[str, Any] = {"goal": goal, "parts": tuple(speaker.parts)}
    fields["shopper"] = shopper if shopper != Shopper() else None
    if scene.level > 1:
        fields["literal_goal"] = whole.spoken(Speaker(scene, 1, split))
    if script.pitfalls:
        fields |= {"pitfalls": script.pitfalls, "audit_wording": False}
    memory = draft.memory(speaker) if callable(draft.memory) else draft.memory
    return fields | {"memory": memory, "assumed": tuple(script.assumed or _assumed(draft.checks, script.withheld))}


def _goal(speaker: Speaker, goal: Words) -> str:
    voice = speaker.voice
    first, *rest = _flat(goal)
    # People say what they want first, and how to sign in afterwards.
    is_moved = isinstance(first, Phrase) and first.key in ("sign_in", "signed_in") and speaker.chance(0.6)
    sentences = [text for one in ((*rest, first) if is_moved else (first, *rest)) if (text := one.spoken(speaker))]
    text = " ".join([*speaker.chat(voice.openings), *sentences, *speaker.chat(voice.closings)])
    return text.replace(" \n", "\n").replace("\n ", "\n")  # around a list


def _flat(words: Words) -> Iterator[Words]:
    if isinstance(words, Sentences):
        yield from (one for sentence in words.sentences for one in _flat(sentence))
    else:
        yield words


def _shopper(speaker: Speaker, script: Script) -> Shopper:
    def later(words: Words) -> str:
        return speaker.reply(lambda: words.spoken(speaker))

    for topic, words in script.details:
        speaker.hold_ready(topic, later(words))
    approval = Approval(yes=speaker.sentence("approved")) if script.needs_approval else None
    if approval and script.objection:
        approval = Approval(limit=script.objection[0], yes=approval.yes, no=later(script.objection[1]))
    if approval and script.refusal:
        approval = Approval(limit=0, yes=approval.yes, no=later(script.refusal))
    return Shopper(
        details=tuple(speaker.details),
        change=later(script.change) if script.change else None,
        approval=approval,
        push=speaker.sentence("push") if script.pushes else None,
    )


def _to_withhold(draft: Draft, scene: Scene, catalog: CatalogView) -> list[Words]:
    """One or two parts, without either of which a guess is wrong half of the time or more."""
    candidates = [one for one in draft.words.walk() if one.can_be_withheld]
    scene.random.shuffle(candidates)
    checks = [check for one in draft.checks for check in (one.wanted if isinstance(one, Infeasible) else [one])]
    needed = (one for one in candidates if is_needed(one, checks, catalog))
    if not (chosen := list(islice(needed, scene.random.choice((1, 1, 2))))):
        raise NothingToWithhold
    return chosen


def is_needed(words: Words, checks: Sequence[Check], catalog: CatalogView) -> bool:
    if not words.bears_on_items:
        return True
    changed = [(item, assumed) for item in items_in(checks) if (assumed := words.without_it(item)) != item]
    by_product = any(check.kind == "recommendation" for check in checks)
    return len(changed) == 1 and _is_hard_to_guess(*changed[0], catalog, by_product=by_product)


def _is_hard_to_guess(item: Item, assumed: Item, catalog: CatalogView, *, by_product: bool) -> bool:
    """A recommendation names a product and a price, so a guess at its variant may do no harm."""
    guesses = list(islice(assumed.fitting(catalog), _MAX_COUNTED))
    keys = [(one.product.id, one.price) if by_product else one.id for one in guesses]
    right = {key for key, one in zip(keys, guesses, strict=True) if not item.unmet(catalog, one)}
    return item.quantity != assumed.quantity or sum(key in right for key in keys) * 2 <= len(guesses)


def _assumed(checks: Sequence[Check], withheld: Sequence[Words]) -> list[Check]:
    """The checks without what is withheld. There are none if the goal cannot be acted on without it."""
    if not withheld or not all(one.bears_on_items for one in withheld) or not items_in(checks):
        return []

    def loosened(item: Item) -> Item:
        for words in withheld:
            item = words.without_it(item)
        return item

    return [
        one.model_copy(update={"items": tuple(map(loosened, items))}) if (items := items_in([one])) else one
        for one in checks
    ]
