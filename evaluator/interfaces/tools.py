"""`tools`: the store's actions as typed calls."""

from shopgym.engine.actions import Action
from shopgym.engine.profile import Profile
from shopgym.engine.rules.door import ACTIONS
from shopgym.engine.sandbox import Sandbox
from shopgym.evaluator.errors import ActionError
from shopgym.evaluator.interfaces.base import Interface, Sight, repertoire_of
from shopgym.evaluator.interfaces.results import result_of, welcome
from shopgym.specs.errors import quoted, suggest
from shopgym.taskgen.calls import Call


class Tools(Interface):
    example = 'search(query="linen")'

    def __init__(self, shop: Sandbox) -> None:
        self.shop = shop
        self.repertoire = repertoire_of(_offered(shop.store.profile))
        self.result = welcome(shop)

    def do(self, call: Call) -> None:
        if call.name not in ACTIONS:
            raise ActionError(f"There is no tool {quoted(call.name)}. {suggest(call.name, self.repertoire.parameters)}")
        self.result = result_of(self.shop.do(call.name, **call.arguments))

    def look(self) -> Sight:
        """A result is shown once, so that an error never stands beside an earlier call's."""
        result, self.result = self.result, "{}"
        return Sight(result)


def _offered(profile: Profile) -> tuple[type[Action], ...]:
    features = profile.features
    offered = {
        "dismiss": False,  # nothing lies over a tool's result
        "register sign_in sign_out view_account update_account save_address remove_address": features.accounts,
        "view_wish_list add_to_wish_list remove_from_wish_list": features.wish_list,
        "view_reviews write_review": features.reviews,
        "view_blog view_article": profile.content.posts,
        "subscribe": features.newsletter,
        "send_message": "contact" in profile.content.pages,
    }
    absent = {name for names, is_offered in offered.items() if not is_offered for name in names.split()}
    return tuple(action for name, action in ACTIONS.items() if name not in absent)
