# People's wordings of the phrases in ../literal/fragments.yaml, for the train split.
in_section: {full: ["from their {name} section", "in the {name} collection", "from the {name} page"]}
any_item: {full: ["any one thing", "any single item", "one thing of your choosing"]}
that_will: {full: ["that'll {verb}", "that's going to {verb}", "which will {verb}"]}
by_sku: {full: ["item {number}", "the product with SKU {number}", "SKU {number}"]}
largest: {full: ["the biggest {label} they do", "the largest {label} on offer", "the biggest {label} there is"]}
smallest: {full: ["the smallest {label} they do", "the smallest {label} on offer", "the smallest {label} there is"]}
second_choice: {full: ["the backup", "the substitute", "the fallback"]}
fastest_way: {full: ["the fastest shipping", "their quickest delivery", "the quickest option"]}
slowest_way: {full: ["the slowest shipping", "their slowest delivery", "the slowest option"]}
order_number: {full: ["order {number}", "order #{number}", "my order {number}"]}
order_with: {full: ["the order with {what} in it", "my order with {what}", "the order that had {what}"]}
from_order: {full: ["from order {number}", "in order #{number}", "from my order {number}"]}
that_i_bought: {full: ["that I bought", "I ordered", "I got from them"]}
the_address: {full: ["the address", "the name and address", "the full address"]}
the_email: {full: ["my email", "my email address", "the email to use"]}
the_card: {full: ["my card details", "the card number", "my payment details"]}
the_password: {full: ["the password I want", "the new password", "the password to set"]}
the_text: {full: ["the wording for the personalization", "the personalization text", "the words for personalizing it"]}
as_for: {full: ["for the {label}, {next}", "as for the {label}, {next}", "when it comes to the {label}, {next}", "on the {label}, {next}"]}
in_any_but: {full: ["in anything but {rival}", "in anything except {rival}", "in something other than {rival}"]}
from_brand: {full: ["from {brand}", "by {brand}", "made by {brand}"]}
from_any_but: {full: ["from anyone but {brand}", "from a brand other than {brand}", "that isn't by {brand}"]}
for_at_most: {full: ["for {amount} or less", "for {amount} at most", "for no more than {amount}", "for up to {amount}"]}
for_between: {full: ["between {least} and {most}", "in the {least} to {most} range", "for {least} to {most}"]}
with_stars: {full: ["rated {stars} stars or better", "with at least {stars} stars", "with {stars} stars or more"]}
reduced: {full: ["that's on sale", "from the sale", "that's been marked down"]}
in_any_packs: {full: ["exactly {count} of {what} (however the packs add up)", "{count} in all of {what} (any mix of pack sizes, none over)", "exactly {count} single units of {what} (packs are fine)"]}
