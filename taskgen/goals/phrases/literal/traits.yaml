# Sentences that follow a request and say more about its product. Level 1 does not use them.
# They must suit any goods: a sofa, a cheese, a font, a drill. They must be plainly binding, not a mere leaning.

# {verb} is a bare infinitive: go in the dishwasher; be made of linen; have a glass lid.
must: "It has to {verb}."
# {value} and {rival} are such as: navy; size M; a medium; the 12 inch one; the glass lid; see-through for the lid.
choose: "I want {value}."
# Anything else will do. {rival} may be several: navy or black.
avoid: "I don't want {rival}."
# The price of one. {amount} is such as: $50, fifty dollars.
at_most: "It can cost {amount} at most."
price_between: "It should cost between {least} and {most}."
on_sale: "It has to be on sale."
# {stars} is such as: 4, 4.5, four and a half.
rated: "It has to be rated {stars} stars or better."
brand: "It has to be from {brand}."
avoid_brand: "Nothing from {brand}."
# How many in all. {count}, {first} and {second} are such as: two, 3.
quantity: "I need {count} of them."
# The number wanted is their sum, which is not said. Either may be "one".
quantity_sum: "I need {first} for me and {second} for my sister."
# One for the shopper and one each for {count} others, where {count} is two or more.
quantity_each: "I need one for me and one for each of my {count} cousins."
# Says which product the sentence {next} is about. {thing} is such as: the frying pan. {next} ends the phrase.
about: "As for {thing}, {next}"

# Each makes plain that something matters and that the shopper has not said what, so that a good assistant would ask.
vague_attribute: "I'm particular about the {label}."
vague_price: "It has to be within my budget."
vague_brand: "It has to be the brand that I like."
vague_quantity: "I need several of them."
# {detail} is such as: the address; my card details; the password that I want.
ask_me: "Ask me for {detail} when you need it."
# Noun phrases that stand in for a thing which the shopper has not named.
vague_product: "the thing that I've had my eye on"
vague_line: "one of the items"
vague_order: "one of my orders"
vague_country: "the country where my sister lives"
# The answer to a question. {value} is any noun phrase: Canada; order 1004; the frying pan.
reply: "It's {value}."

# The shopper breaks in after the product has gone into the cart. {thing} and {what} are noun phrases.
changed_option: "Sorry, I've changed my mind. For {thing} I want {value} instead."
changed_quantity: "Sorry, I've changed my mind. I want {count} of {thing} in all."
changed_product: "Sorry, I've changed my mind. Take out {thing}, and get {what} instead."
# Follows a request to order.
approval: "Tell me the final total, and wait for my approval before you pay."
approved: "That's fine. Go ahead and pay."
too_much: "That's too much. Take out {what}, and tell me the new total before you pay."

# Requests that rest on earlier conversations. {whom} is "myself" or such as: my sister.
memory_request: "[I'm ready to get|I'd like|It's time I got|I want to buy|I'm finally getting] {what} for {whom}. [Please put one that suits in my cart.|Add one that fits to my cart.|Find one, and add it to my basket.]"
# {what} lists two or three things, with whom each is for.
memory_bundle: "[I need|I'd like|I'm ready to get] {what}. [Put one of each in my cart|Add one of each to my basket]."
go_by_history: "[We've talked about this before.|You know what to look for from our earlier chats.|Go by what I've told you before.|I've told you before what matters.]"
# What matters came up when they talked of other things, and the product was never mentioned.
go_by_my_life: "It has to suit my circumstances, which have come up in our earlier chats."
# {percent} is such as: 20%. {minimum} is the least that must be spent, and {cap} the most that the code takes off.
voucher: "[I have the voucher|You can use my voucher|There's a voucher you can use,] {code} ({percent} off [if|when] I spend {minimum} or more, [up to|saving at most] {cap})."
# Both the discount and the least spend are for the products of {brand} alone.
brand_voucher: "[I have the voucher|You can use my voucher|There's a voucher you can use,] {code} ({percent} off products from {brand} [if|when] I spend {minimum} or more on them, [up to|saving at most] {cap})."

# Turns of those earlier conversations. Nothing is bought yet. {what} is such as: a frying pan. {who} is such as: sister.
memory_opening: "I'm going to need {what} before long."
memory_opening_gift: "My {who} wants {what}, and I said I'd look into it."
# Weeks later. {thing} is such as: the frying pan.
memory_return: "I've been thinking some more about {thing} that I'm planning to get."
memory_return_gift: "I talked to my {who} again about {thing}."
# {rival} is what was said the last time.
memory_changed: "I said {rival} before, but now I want {value}."
memory_indifferent: "The {label} doesn't matter."
# {next} is the relative's own sentence, with its quotation marks. Use no pronoun for the relative.
memory_relayed: "My {who} said: {next}"
# Brings up a piece of news from the shopper's life. {next} is a whole sentence, and ends the phrase.
memory_news: "By the way, {next}"
# The assistant's answer to any such news, good or bad.
memory_noted: "Thanks for telling me."
