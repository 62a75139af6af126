# Everyday wordings of the phrases in ../literal/fragments.yaml, for the test split. Model-written, and held out.
in_section: {full: ["out of their {name} range", "listed under {name}", "from the {name} category"]}
any_item: {full: ["one item (I don't mind which)", "just one product, no matter which", "whichever one item you like"]}
that_will: {full: ["that would {verb}", "which is going to {verb}", "which would {verb}"]}
by_sku: {full: ["item no. {number}", "the item with product code {number}", "product code {number}"]}
largest: {full: ["the largest {label} listed", "the biggest {label} they make", "their largest {label}"]}
smallest: {full: ["the smallest {label} listed", "the smallest {label} they make", "their smallest {label}"]}
second_choice: {full: ["the other option", "the replacement", "my second pick"]}
fastest_way: {full: ["the delivery that takes the fewest days", "their speediest shipping", "whichever shipping arrives soonest"]}
slowest_way: {full: ["the delivery that takes the most days", "the slowest service they offer", "whichever shipping takes longest"]}
order_number: {full: ["order no. {number}", "my order no. {number}", "order ref {number}"]}
order_with: {full: ["the order that included {what}", "my order containing {what}", "the order where I bought {what}"]}
from_order: {full: ["from order no. {number}", "on order ref {number}", "(order no. {number})"]}
that_i_bought: {full: ["I purchased", "that they sent me", "I got here"]}
the_address: {full: ["the address details", "the name and street address", "the postal address"]}
the_email: {full: ["an email address", "my e-mail address", "my contact email"]}
the_card: {full: ["my card info", "the payment info", "the card I want to use"]}
the_password: {full: ["the password I've chosen", "the password I'd like", "my choice of password"]}
the_text: {full: ["what it should say", "the text I have in mind", "the message to go on it"]}
as_for: {full: ["in terms of {label}, {next}", "when it comes to the {label}, {next}", "as far as the {label} goes, {next}", "about the {label}, {next}"]}
in_one_not_another: {full: ["in {value} (I already have {rival})", "(I got {rival} last time, but want {value} now)", "in {value} as opposed to {rival}", "(I don't want {rival}, I want {value})", "in {value} (I've gone off {rival})"]}
in_any_but: {full: ["(I can't stand {rival})", "(avoid {rival})", "(anything except {rival})"]}
from_brand: {full: ["from the {brand} range", "that {brand} makes", "with the {brand} name on it"]}
from_any_but: {full: ["(I don't buy {brand})", "(avoid {brand})", "from a brand other than {brand}"]}
for_at_most: {full: ["({amount} tops)", "costing {amount} at most", "that isn't over {amount}", "(my limit is {amount})"]}
for_between: {full: ["(at least {least}, {most} tops)", "priced from {least} to {most}", "(below {most} but above {least})"]}
with_stars: {full: ["({stars} stars minimum)", "with a rating of {stars} or above", "that gets {stars} stars or higher"]}
reduced: {full: ["that's been reduced", "(discounted ones only)", "at a sale price"]}
