"""Writes the turns in which a shopper states or implies preferences."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from shopgym.specs.bundled import bundled_data
from shopgym.taskgen.histories import slot_words
from shopgym.taskgen.histories.natural_talk import NaturalTalk
from shopgym.taskgen.histories.preferences import AttributePreference, Person, PreferenceSet
from shopgym.taskgen.parts import Part
from shopgym.taskgen.scene import Scene


class Exchange(NamedTuple):
    """The shopper's turn and the assistant's."""

    said: str
    answer: str
    preference: AttributePreference | None = None
    implied: bool = False
    question: str = ""  # with which the assistant must have ended the turn before
    part: Part | None = None


class Thread(NamedTuple):
    exchanges: list[Exchange]
    way_back: str = ""  # what the shopper says on coming back to it from another subject


@cache
def phrases() -> dict[str, Any]:
    return bundled_data(Path(__file__).parent, "phrases")


class PhraseBank:
    """Samples phrases, and uses all that suit before it repeats one."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._decks: dict[tuple[str, ...], list[str]] = {}

    def say(self, part: str, words: slot_words.Slots | None = None, sorts: Sequence[str] = ()) -> str:
        words = words or {}
        options = phrases()[part]
        if sorts:
            options = [one for sort in sorts for one in options.get(sort, ())] or options["any"]
        deck = self._decks.setdefault((part, *sorts), [])
        while True:
            if not deck:
                deck += self.scene.random.sample(options, len(options))
            if "{rival}" not in (phrase := deck.pop()).lower() or "rival" in words:
                return self.scene.say(phrase, **slot_words.with_capitals(words))


def threads_of(
    bank: PhraseBank, preferences: PreferenceSet, most_exchanges: int, talk: NaturalTalk | None
) -> list[Thread]:
    """Each belongs in a conversation of its own, in this order. `talk` gives the shopper's turns from level 2."""
    chance, random = bank.scene.chance, bank.scene.random
    outdated = preferences.outdated
    changed = [one for one in preferences.wanted if outdated and one.attribute == outdated.attribute]
    rest = [*(one for one in preferences.wanted if one not in changed), *preferences.indifferent]
    random.shuffle(rest)
    split_share = 0.4 if changed else 0 if preferences.other else 0.3
    later = [rest.pop()] if len(rest) > 1 and chance(split_share) else []

    def thread(
        person: Person, opening: str, stated: list[AttributePreference], before: AttributePreference | None = None
    ) -> Thread:
        words = slot_words.of_kind(talk.noun if talk else preferences.kind) | slot_words.of_person(person)
        whose = ["gift" if person.relation else "own"]
        middle = [_telling(bank, words, one, before, partial(talk.telling, person) if talk else None) for one in stated]
        for _ in range(min(random.choice((0, 1, 1, 2)), most_exchanges - len(middle) - 2)):
            said, _, answer = bank.say("asides", words).partition(" >> ")
            middle.insert(random.randint(1, len(middle)), Exchange(said, answer))
        said = talk.opening(person, words, is_first=opening == "openings") if talk else bank.say(opening, words, whose)
        first = Exchange(said, bank.say(f"{opening}_answers", words))
        said, _, answer = bank.say("endings", words).partition(" >> ")
        last = [Exchange(said, answer)] if chance(0.6) else []
        return Thread(list(_joined([first, *middle, *last])), bank.say("ways_back", words, whose))

    first = [*rest, *filter(None, [outdated])]
    threads = [thread(preferences.person, "openings", random.sample(first, len(first)))]
    if changed or later:
        threads.append(thread(preferences.person, "returns", [*changed, *later], outdated))
    if preferences.other:
        threads.insert(random.randint(0, 1), thread(preferences.other[0], "openings", [preferences.other[1]]))
    return threads


def _telling(
    bank: PhraseBank,
    about: slot_words.Slots,
    preference: AttributePreference,
    before: AttributePreference | None,
    naturally: Callable[[AttributePreference, AttributePreference | None], tuple[str, Part | None]] | None,
) -> Exchange:
    """The exchange in which one preference comes out. `before` is an earlier one, which it may take back."""
    chance, sorts, stance = bank.scene.chance, slot_words.sorts_of(preference), preference.stance
    replaced = before if before and before.attribute == preference.attribute else None
    words = about | slot_words.of_preference(preference._replace(rival=replaced.value) if replaced else preference)
    if naturally:
        said, part = naturally(preference, replaced)
        answers = "indifferent_answers" if stance == "indifferent" else "agreements"
        return Exchange(said, bank.say(answers, words), preference, part=part)

    def exchange(said: str, answer: str, *, implied: bool = False) -> Exchange:
        return Exchange(bank.say(said, words, sorts), bank.say(answer, words), preference, implied)

    if replaced:
        return exchange("changed", "changed_answers")
    if stance == "indifferent":
        return exchange("indifferent", "indifferent_answers")
    if stance == "avoided":
        if slot_words.can_be_implied(preference) and chance(0.7):
            return exchange("disappointed", "sympathies", implied=True)
        return exchange("avoided", "agreements")
    if stance == "wanted" and slot_words.can_be_implied(preference) and chance(0.6 if sorts == ["size"] else 0.35):
        return exchange("implied", "implied_answers", implied=True)
    answer = bank.say("echoes", words, sorts) if chance(0.3) else bank.say("agreements", words)
    if sorts != ["feature"] and not words["value"].isdigit() and chance(0.3):
        return Exchange(bank.say("replies", words), answer, preference, question=bank.say("questions", words, sorts))
    return Exchange(bank.say("stated", words, sorts), answer, preference)


def _joined(exchanges: list[Exchange]) -> Iterator[Exchange]:
    """Puts each question in the turn before its reply, in place of any other question there."""
    for exchange, following in zip(exchanges, [*exchanges[1:], None], strict=True):
        if following and following.question:
            statement = exchange.answer.rpartition(". ")[0] if exchange.answer.endswith("?") else exchange.answer
            if statement and statement != exchange.answer:
                statement += "."
            exchange = exchange._replace(answer=f"{statement} {following.question}".strip())
        yield exchange
