# A story words a request together with the shopper's reason. It means just what the phrase of the same key means in
# ../../literal, whose slots it has. It may also have the decoys that are listed here: things that it mentions and does
# not ask for. `other_what` is a rival for the slot `what`, and so on.
# A key has `full` and `short` stories, which suit any goods and any list of them. Its `lasting` ones suit only a single
# thing that people keep, lend and wear out. Those under `roundabout` made a reader pause, and are told only from level 3.

# {other_what} is another product of the same kind, such as: the Orrin saucepan. {extra} is a thing of another kind, with
# its article, such as: a kettle. {what} may be a name, a description or a list. Later sentences may add its color or size.
add: [other_what, extra]
add_another: [other_what, extra]
buy: [other_what, extra]
wish_list: [other_what, extra]
shopping_list: [extra]
price_of: [extra]
recommend: [extra]
recommend_several: [extra, other_count]
top_up: [extra]
# {other_first} is a third product, which is not wanted in any case.
first_choice: [other_first]
# {other_few} is one more product, which is out of the running.
torn_between: [other_few]
browse: [other_section]
filter: [other_section]
by_return_window: [other_days]
# These have no decoy slots. They mention another way of ranking, which is not the one to go by.
cheapest: []
dearest: []
best_rated: []
most_reviewed: []
lightest: []
# {more_amount} is above the limit, and {less_amount} below it. {gap_amount} is {more_amount} less the limit, so a story
# with those two may leave {amount} out.
budget: [more_amount, less_amount, gap_amount]
# {other_codes} is one more code, which must not be used.
best_code: [other_codes]
personalize: [other_text]
