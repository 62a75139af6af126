# Everyday wordings of the phrases in ../literal/fragments.yaml, for the test split. Model-written, and held out.
in_section: {full: ["from their {name} department", "listed under {name}", "from the {name} category"]}
any_item: {full: ["any single item you like", "one item of any kind", "whichever one item you like"]}
that_will: {full: ["that would {verb}", "which is going to {verb}", "which would {verb}"]}
by_sku: {full: ["item no. {number}", "the item with product code {number}", "product code {number}"]}
largest: {full: ["the largest {label} listed", "the biggest {label} they make", "their largest {label}"]}
smallest: {full: ["the smallest {label} listed", "the smallest {label} they make", "their smallest {label}"]}
second_choice: {full: ["the alternative", "the replacement", "the stand-in"]}
fastest_way: {full: ["the fastest delivery they offer", "their speediest shipping", "whichever shipping arrives soonest"]}
slowest_way: {full: ["the slowest delivery they have", "the slowest service they offer", "whichever shipping takes longest"]}
order_number: {full: ["order no. {number}", "my order no. {number}", "order ref {number}"]}
order_with: {full: ["the order that included {what}", "my order containing {what}", "the order where I bought {what}"]}
from_order: {full: ["from order no. {number}", "on order #{number}", "in order no. {number}"]}
that_i_bought: {full: ["I purchased", "that they sent me", "I got here"]}
the_address: {full: ["the address for this order", "the name and address to use", "the address this should go under"]}
the_email: {full: ["the email address I use", "my e-mail address", "my contact email"]}
the_card: {full: ["my card info", "my payment info", "the details of my card"]}
the_password: {full: ["the password I've chosen", "the password I'd like", "the password to use"]}
the_text: {full: ["the words to have it personalized with", "my text for personalizing it", "the personalized lettering I want"]}
as_for: {full: ["in terms of {label}, {next}", "as far as the {label} goes, {next}", "regarding the {label}, {next}", "about the {label}, {next}"]}
in_any_but: {full: ["in any version except {rival}", "in any option other than {rival}", "in anything apart from {rival}"]}
from_brand: {full: ["from the {brand} range", "that {brand} makes", "from the brand {brand}"]}
from_any_but: {full: ["from any brand except {brand}", "made by anyone but {brand}", "from any maker except {brand}"]}
for_at_most: {full: ["for {amount} tops", "costing {amount} at most", "that isn't over {amount}", "priced no higher than {amount}"]}
for_between: {full: ["for anywhere from {least} to {most}", "priced from {least} to {most}", "costing between {least} and {most}"]}
with_stars: {full: ["with a minimum of {stars} stars", "with a rating of {stars} or above", "that gets {stars} stars or higher"]}
reduced: {full: ["that's been reduced", "that's selling at a discount", "at a sale price"]}
in_any_packs: {full: ["{what} (exactly {count} units, in whichever packs)", "{what} (I need exactly {count}, so combine the packs as you like)", "{what} (packs that come to exactly {count})"]}
