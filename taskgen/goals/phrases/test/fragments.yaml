# Everyday wordings of the phrases in ../literal/fragments.yaml, for the test split. Model-written, and held out.
in_section: {full: ["from their {name} department", "listed under {name}", "from the {name} category"]}
any_item: {full: ["one item (I don't mind which)", "just one product, no matter which", "whichever one item you like"]}
that_will: {full: ["that would {verb}", "which is going to {verb}", "which would {verb}"]}
by_sku: {full: ["item no. {number}", "the item with product code {number}", "product code {number}"]}
largest: {full: ["the largest {label} listed", "the biggest {label} they make", "their largest {label}"]}
smallest: {full: ["the smallest {label} listed", "the smallest {label} they make", "their smallest {label}"]}
second_choice: {full: ["the alternative", "the replacement", "my second pick"]}
fastest_way: {full: ["the fastest delivery they offer", "their speediest shipping", "whichever shipping arrives soonest"]}
slowest_way: {full: ["the slowest delivery they have", "the slowest service they offer", "whichever shipping takes longest"]}
order_number: {full: ["order no. {number}", "my order no. {number}", "the order numbered {number}"]}
order_with: {full: ["the order that included {what}", "my order containing {what}", "the order where I bought {what}"]}
from_order: {full: ["from order no. {number}", "on order #{number}", "(order no. {number})"]}
that_i_bought: {full: ["I purchased", "that they sent me", "I got here"]}
the_address: {full: ["the address details", "the name and street address", "the postal address"]}
the_email: {full: ["an email address", "my e-mail address", "my contact email"]}
the_card: {full: ["my card info", "the payment info", "the card I want to use"]}
the_password: {full: ["the password I've chosen", "the password I'd like", "the password to use"]}
the_text: {full: ["the words to have it personalized with", "the text for its personalization", "the message to personalize it with"]}
as_for: {full: ["in terms of {label}, {next}", "when it comes to the {label}, {next}", "regarding the {label}, {next}", "about the {label}, {next}"]}
in_one_not_another: {full: ["in {value} (I don't want {rival})", "(I'm after {value}, not {rival})", "in {value} as opposed to {rival}", "({value} please, not {rival})", "in {value} (definitely not {rival})"]}
in_any_but: {full: ["(just not {rival})", "(avoid {rival})", "(anything except {rival})"]}
from_brand: {full: ["from the {brand} range", "that {brand} makes", "from the brand {brand}"]}
from_any_but: {full: ["(any brand except {brand})", "(avoid {brand})", "from a brand other than {brand}"]}
for_at_most: {full: ["({amount} tops)", "costing {amount} at most", "that isn't over {amount}", "(my limit is {amount})"]}
for_between: {full: ["(anywhere from {least} to {most})", "priced from {least} to {most}", "costing between {least} and {most}"]}
with_stars: {full: ["({stars} stars minimum)", "with a rating of {stars} or above", "that gets {stars} stars or higher"]}
reduced: {full: ["that's been reduced", "(discounted ones only)", "at a sale price"]}
