"""A shopping agent with no model: patterns, word lists, and a ranker that it trains on the train split."""

import json
import re
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parent))

from keyword_catalog import catalog_of, store_names
from keyword_learning import trained_chooser
from keyword_lexicon import NEXT_ERRAND
from keyword_service import QUESTIONS, account_detail, address_errand, answer_question, order_errand, register
from keyword_session import InfeasibleError, Session, Steps, call, result_of
from keyword_shopping import MEMORY, WISH_LIST, check_out, edit_cart, is_about_cart, leave_note, shop
from keyword_text import Json, Mention, about, find, fold, has, sentences

CHECKOUT = (
    r"\d{4} \d{4} \d{4}|card (?:number|details|info)|payment (?:details|info|card)|(?:need|for|have|missing) (?:my|"
    r"the|a) card\b(?! on me)"
)
NEWSLETTER = r"newsletter|mailing list|email (?:updates|list)|subscri|their (?:emails|news)|marketing"
REGISTER = r"regist|account|sign me up"
SIGNED_IN = r"(?:logged|signed) (?:in|on)|(?:log|sign) in"
ADDING = (
    r"(?<!n't )(?<!dont )(?<!not )\b(?:add|put|pop)\b(?! (?:up|aside|off))[^.?]*(?:cart|basket)|"
    r"names? and (?:\w+ )?price|in-stock"
)


def errands(goal: str) -> list[str]:
    """Split a goal where the shopper turns to something else."""
    cuts = [0, *(m.start() for m in re.finditer(NEXT_ERRAND, fold(goal))), len(goal)]
    parts: list[str] = []
    for text in (goal[cuts[i] : cuts[i + 1]] for i in range(len(cuts) - 1)):
        is_request = has(
            r"cart|basket|\?|order|password|\bpw\b|address|wish|saved|note|\badd\b|more|remove|return", text
        )
        if parts and not is_request:
            parts[-1] += text
        elif text.strip():
            parts.append(text)
    return [re.sub(NEXT_ERRAND + r"(?:[^.?,:]{0,16}[.?,:])?", "", part, flags=re.IGNORECASE).strip() for part in parts]


def sign_in(session: Session) -> Steps:
    """Sign in if the goal gives an existing account, and return the goal without that part."""
    goal = session.goal
    parts = sentences(goal)
    for index, sentence in enumerate(parts):
        emails = find("email", sentence)
        span = 1 if find("password", sentence) else 2
        passwords = find("password", " ".join(parts[index : index + span]))
        if (
            emails
            and passwords
            and "error" not in (yield from call("sign_in", email=emails[0].key, password=passwords[0].key))
        ):
            session.home["signed_in"] = True
            return " ".join(parts[:index] + parts[index + span :])
    return " ".join(s for s in parts if not (has(SIGNED_IN, s) and len(s) < 60 and session.home.get("signed_in")))


def account_errand(session: Session, text: str) -> Steps | None:
    if not session.home.get("signed_in"):
        return None
    if has(r"surname|(?:last|first|family) name", text):
        return change_name(text)
    if has(r"password|\bpw\b", text):
        return change_password(session, text)
    if has(r"address|street|default", text) and not has(WISH_LIST + r"|cancel|refund|\brule|order #?\d", text):
        return address_errand(session, text)
    is_order = has(r"\border|bought|purchas|refund|return|\brule|polic|cancel|exchang", text)
    return order_errand(session, text) if is_order and not has(WISH_LIST + "|cart|basket", text) else None


def change_name(text: str) -> Steps:
    names = [Mention("name", m[0], *m.span()) for m in re.finditer(r"(?<=[\w,:] )[A-ZÀ-Ý][a-zà-ÿ]+", text)]
    field = "first_name" if has("first name", text) else "last_name"
    yield from call("update_account", **{field: trained_chooser().best(text, names)})


def change_password(session: Session, text: str) -> Steps:
    yield from call("update_account", password=(yield from account_detail(session, "password", text)))


def do_errand(session: Session, text: str) -> Steps:
    if has(r"\bnotes?\b", text) and (find("quote", text) or has("order", text)) and session.home.get("items_in_cart"):
        yield from leave_note(session, text)
    elif steps := account_errand(session, text):
        yield from steps
    elif has(NEWSLETTER, text) and not has("password|cart|basket", text.replace("the password", "")):
        yield from call("subscribe", email=(yield from account_detail(session, "email", text)))
    elif has(REGISTER, text) and has(r"password|\bpw\b", text):
        yield from register(session, text)
    elif (
        not has(ADDING + "|" + MEMORY + "|filter|menus", text)
        and has(r"\?|tell me|know|find out|look up|work out", text)
        and is_question(session, text)
    ):
        yield from answer_question(session, text)
    elif session.home.get("items_in_cart") and is_about_cart(
        session, text, (yield from call("view_cart")).get("lines", [])
    ):
        yield from edit_cart(session, text)
    else:
        yield from shop(session, text)


def is_question(session: Session, text: str) -> bool:
    is_policy = has(r"ship|deliver|post|return|refund|back\b|restock|warrant|guarantee|hours|days|send|reach", text)
    is_shopping = has(r"\b(?:add|put|pop)\b", about("cart|basket", text)) and session.catalog.things(text)
    return is_policy and not is_shopping and any(has(pattern, text) for pattern in QUESTIONS.values())


def play(session: Session) -> Steps:
    try:
        goal = yield from sign_in(session)
        if has(CHECKOUT, goal):
            yield from check_out(session, goal)
        else:
            for text in [goal] if has(MEMORY, goal) else errands(goal):
                yield from attempt(do_errand(session, text))
    except InfeasibleError as reason:
        for _ in range(3):
            yield from call("report_infeasible", reason=str(reason))
    for _ in range(3):
        yield from call("finish", answer=session.answer)


def attempt(steps: Steps) -> Steps:
    """Carry on after an errand that was misread so badly that something it needs is missing."""
    try:
        yield from steps
    except (LookupError, TypeError, ValueError):
        return


class KeywordAgent:
    """Plays each episode as a generator that yields actions and is sent their results."""

    def __init__(self) -> None:
        trained_chooser()
        self.steps: Steps | None = None
        self.goal = ""

    def reset(self) -> None:
        self.steps = None

    def act(self, observation: Any) -> Json:
        result: Json | None = result_of(observation.text, observation.error)
        if self.steps is None or not observation.goal.startswith(self.goal):
            self.goal = observation.goal
            home = json.loads(observation.text)
            catalog = catalog_of(store_names().get(home.get("store"), "marketplace"))
            catalog.sold_out.clear()
            self.steps, result = attempt(play(Session(catalog, self.goal, home))), None
        try:
            return self.steps.send(result)
        except StopIteration:
            return {"name": "finish", "arguments": {"answer": ""}}
