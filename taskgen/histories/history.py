"""Puts conversations together into a history."""

import datetime as dt
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from shopgym.taskgen.errors import Unlucky
from shopgym.taskgen.goals.product_requests import ProductRequest
from shopgym.taskgen.goals.speaker import Speaker
from shopgym.taskgen.histories.natural_talk import NaturalTalk
from shopgym.taskgen.histories.preferences import (
    Complication,
    PreferenceSet,
    sample_circumstances,
    sample_preferences,
    some_kind,
)
from shopgym.taskgen.histories.product_talk import Exchange, PhraseBank, Thread, threads_of
from shopgym.taskgen.histories.small_talk import SmallTalk
from shopgym.taskgen.memory.records import Conversation, Fact, Memory, Need
from shopgym.taskgen.scene import Scene, resample_unless
from shopgym.taskgen.stems import mentions, stems_of

COMPLICATIONS: tuple[Complication, ...] = ("none", "none", "changed", "for_another_too", "gift")

# So many histories share their unrelated conversations, which keeps a suite small and a model's bill low.
_HISTORIES_SHARING = 25
_SHOPPING_SHARE = 0.25
_KINDS_IN_A_LARGE_STORE = 14
_DAYS = 365
_LEAST_DAYS_BETWEEN = 5


class Chat(NamedTuple):
    conversation: Conversation
    told: dict[int, Exchange]  # those that tell of a preference, by turn
    subjects: list[int]


class ChatGroup(NamedTuple):
    """Conversations that belong together."""

    chats: list[Chat]
    preferences: PreferenceSet | None = None
    called: str | None = None  # the product's noun in them, if it is not its type


def memory_of(preference_sets: Sequence[PreferenceSet], speaker: Speaker) -> Memory:
    scene, speaker = speaker.scene, Speaker(speaker.scene, speaker.level, speaker.split, is_plain=True)
    talks = [NaturalTalk(speaker, one) if speaker.level > 1 else None for one in preference_sets]
    nouns = [*(one.kind for one in preference_sets), *(one.noun for one in talks if one and one.noun)]
    groups = [group for group in _past(speaker) if not _touches(group, preference_sets, nouns)]
    chats = [chat for group in groups for chat in group.chats]
    writer = _HistoryWriter(speaker, SmallTalk(scene, {one for chat in chats for one in chat.subjects}, nouns))
    chats += [writer.chat(writer.dates(1)[0]) for _ in range(scene.histories.unrelated - len(chats))]
    evidence = list(map(writer.group, preference_sets, talks))
    chats += [chat for group in evidence for chat in group.chats]
    scene.random.shuffle(chats)
    chats.sort(key=lambda chat: chat.conversation.date)
    indexes = {chat.conversation.id: index for index, chat in enumerate(chats)}
    needs = [
        Need(kind=one.kind, called=group.called, recipient=one.person.relation, facts=_facts(group, indexes))
        for one, group in zip(preference_sets, evidence, strict=True)
    ]
    return Memory(conversations=tuple(chat.conversation for chat in chats), needs=tuple(needs))


def history_with(
    speaker: Speaker, subjects: Sequence[PreferenceSet], nouns: Sequence[str], news: Sequence[tuple[str, int]]
) -> Memory:
    """One with no hand-off. Only `news`, which is turns with their ages in days, touches the subjects or the nouns."""
    scene, speaker = speaker.scene, Speaker(speaker.scene, speaker.level, speaker.split, is_plain=True)
    nouns = [*nouns, *(one.kind for one in subjects)]
    # So that the number of conversations does not tell whether one matters.
    count = max(scene.histories.unrelated - len(news), 0 if news else 1)
    groups = (group for group in _past(speaker) if not _is_personal(group) and not _touches(group, subjects, nouns))
    chats = [chat for group in groups for chat in group.chats][:count]
    writer = _HistoryWriter(speaker, SmallTalk(scene, {one for chat in chats for one in chat.subjects}, nouns))
    bearing = [
        writer.chat(
            scene.profile.date - dt.timedelta(days=age), Thread([Exchange(said, speaker.sentence("memory_noted"))])
        )
        for said, age in news
    ]
    chats += [*bearing, *(writer.chat(writer.dates(1)[0]) for _ in range(count - len(chats)))]
    chats.sort(key=lambda chat: chat.conversation.date)
    return Memory(conversations=tuple(chat.conversation for chat in chats), bearing=tuple(map(chats.index, bearing)))


def _is_personal(group: ChatGroup) -> bool:
    """A diet, a size or a view of a brand could hold for other kinds of product too."""
    if not (told := group.preferences):
        return False
    return told.is_circumstantial or bool(told.brands) or any("size" in one.attribute.lower() for one in told.wanted)


def _past(speaker: Speaker) -> list[ChatGroup]:
    """The unrelated conversations, which histories of one level and wording share for a while."""
    memo, key = speaker.scene.memo, ("past", speaker.level, speaker.level > 1 and speaker.split)
    groups, uses_left = memo[key] if key in memo and memo[key][1] else (_shared_chats(speaker), _HISTORIES_SHARING)
    memo[key] = groups, uses_left - 1
    return list(groups)


def could_be_confused(one: PreferenceSet, other: PreferenceSet) -> bool:
    """What is said of jackets could be meant of rain jackets, and what is said of a brand of all that it makes."""
    if mentions(one.kind, other.kind) or mentions(other.kind, one.kind):
        return True
    return stems_of(one.kind)[-1:] == stems_of(other.kind)[-1:] or bool(one.brands & other.brands)


def _touches(group: ChatGroup, preference_sets: Sequence[PreferenceSet], nouns: Sequence[str]) -> bool:
    if other := group.preferences:
        # A circumstance bears on any product that has the attribute, whatever that is called there.
        needs = (
            {one.value for one in other.wanted} | {one.attribute for one in other.wanted}
            if other.is_circumstantial
            else set()
        )
        features = {
            text
            for one in preference_sets
            for variant in one.request.pool
            for pair in variant.named_values
            for text in pair
        }
        if (needs - {"Yes"}) & features or any(could_be_confused(other, one) for one in preference_sets):
            return True
    return any(mentions(" | ".join(chat.conversation.turns), noun) for chat in group.chats for noun in nouns)


def _facts(group: ChatGroup, indexes: dict[str, int]) -> tuple[Fact, ...]:
    return tuple(
        Fact(
            attribute=preference.attribute,
            value=None if preference.stance == "indifferent" else preference.value,
            stance=preference.stance,
            implied=exchange.implied,
            part=exchange.part,
            conversation=indexes[chat.conversation.id],
            turn=turn,
        )
        for chat in group.chats
        for turn, exchange in chat.told.items()
        if (preference := exchange.preference)
    )


def _shared_chats(speaker: Speaker) -> list[ChatGroup]:
    """Some of it is talk about other products, or of other circumstances, written just as the evidence is."""
    scene, groups = speaker.scene, list[ChatGroup]()
    writer, count = _HistoryWriter(speaker, SmallTalk(scene)), scene.histories.unrelated

    def group() -> ChatGroup:
        if (
            speaker.level >= 3
            and scene.is_small
            and any(map(scene.lexicon.type_entry, scene.types))
            and scene.chance(0.3)
        ):
            preferences = sample_circumstances(scene)
        else:
            preferences = sample_preferences(scene, _other_kind(scene), scene.random.choice(COMPLICATIONS))
        resample_unless(not any(one.preferences and could_be_confused(one.preferences, preferences) for one in groups))
        return writer.group(preferences, NaturalTalk(speaker, preferences) if speaker.level > 1 else None)

    for _ in range(round(count * _SHOPPING_SHARE)):
        with suppress(Unlucky):
            groups.append(scene.retry(group, tries=speaker.level))
    left = count - sum(len(group.chats) for group in groups)
    return groups + [ChatGroup([writer.chat(writer.dates(1)[0])]) for _ in range(left)]


def _other_kind(scene: Scene) -> ProductRequest:
    """Narrowing down a kind of a large store is slow, so its unrelated talk keeps to a few."""
    kinds: list[ProductRequest] = scene.memo.setdefault("other kinds", [])
    if not scene.is_small and len(kinds) >= _KINDS_IN_A_LARGE_STORE:
        return scene.random.choice(kinds)
    kinds[_KINDS_IN_A_LARGE_STORE - 1 :] = [some_kind(scene)]
    return kinds[-1]


class _HistoryWriter:
    def __init__(self, speaker: Speaker, subjects: SmallTalk) -> None:
        self.speaker, self.subjects, scene = speaker, subjects, speaker.scene
        self.scene = scene
        self.phrase_bank: PhraseBank = scene.memo.setdefault("phrase bank", PhraseBank(scene))

    def dates(self, count: int) -> list[dt.date]:
        while True:
            ages = sorted((self.scene.random.randint(1, _DAYS) for _ in range(count)), reverse=True)
            if all(older - newer >= _LEAST_DAYS_BETWEEN for older, newer in pairwise(ages)):
                return [self.scene.profile.date - dt.timedelta(days=age) for age in ages]

    def group(self, preferences: PreferenceSet, talk: NaturalTalk | None) -> ChatGroup:
        if talk and preferences.is_circumstantial:
            (said, part), answer = talk.news(preferences.wanted[0]), self.speaker.sentence("memory_noted")
            threads = [Thread([Exchange(said, answer, preferences.wanted[0], implied=True, part=part)])]
        else:
            threads = threads_of(self.phrase_bank, preferences, self.scene.histories.turns[1] // 2, talk)
        called = talk.noun if talk and talk.noun != preferences.kind else None
        return ChatGroup(list(map(self.chat, self.dates(len(threads)), threads)), preferences, called)

    def chat(self, date: dt.date, thread: Thread | None = None) -> Chat:
        random, (least, most) = self.scene.random, self.scene.histories.turns
        parts, subjects = [thread.exchanges] if thread else [], []
        aim = random.randint(least, most)
        while (room := aim // 2 - sum(map(len, parts))) > 1 or sum(map(len, parts)) * 2 + 1 < least or not parts:
            number, exchanges = self.subjects.deal(max(room, 1))
            subjects.append(number)
            parts.append(exchanges)
        random.shuffle(parts)
        exchanges = self._in_a_row(parts, thread)
        turns = [turn for exchange in exchanges for turn in (exchange.said, exchange.answer)]
        if len(turns) < least or (len(turns) < most and self.scene.chance(0.4)):
            turns.append(self.phrase_bank.say("farewells"))
        told = {index * 2: exchange for index, exchange in enumerate(exchanges) if exchange.preference}
        return Chat(Conversation(date=date, turns=tuple(turns)), told, subjects)

    def _in_a_row(self, parts: list[list[Exchange]], thread: Thread | None) -> list[Exchange]:
        """Shopping talk may break off for the next subject, and be taken up again."""
        leads = [self.phrase_bank.say("greetings"), *(self.phrase_bank.say("turnings") for _ in parts[1:])]
        if thread and thread.exchanges is not parts[-1] and self.scene.chance(0.3):
            own, index = thread.exchanges, parts.index(thread.exchanges)
            cuts = [at for at in range(2, len(own)) if own[at].preference and "?" not in own[at - 1].answer]
            if cuts:
                cut = self.scene.random.choice(cuts)
                parts[index : index + 2] = own[:cut], parts[index + 1], own[cut:]
                leads.insert(index + 2, thread.way_back)
        return [
            exchange._replace(said=f"{lead} {exchange.said}".strip()) if exchange is part[0] else exchange
            for lead, part in zip(leads, parts, strict=True)
            for exchange in part
        ]
