# People's wordings of the phrases in ../literal/fragments.yaml, for the test split.
in_section: {full: ["out of their {name} range", "listed under {name}", "from among the {name} listings"]}
any_item: {full: ["one of whatever's there", "just one product, no matter which", "a single something, your pick"]}
that_will: {full: ["that can be counted on to {verb}", "that's sure to {verb}", "that would {verb}"]}
by_sku: {full: ["article no. {number}", "the thing with stock code {number}", "catalogue number {number}"]}
largest: {full: ["the top {label} in the range", "as big a {label} as it goes up to", "the maximum {label} listed"]}
smallest: {full: ["the bottom {label} in the range", "as small a {label} as it goes down to", "the minimum {label} listed"]}
second_choice: {full: ["the fallback", "the stand-in", "plan B"]}
fastest_way: {full: ["the service that takes the fewest days", "their speediest service", "whichever service gets there soonest"]}
slowest_way: {full: ["the service that takes the most days", "their least hurried service", "whichever service takes longest"]}
order_number: {full: ["purchase no. {number}", "my purchase numbered {number}", "order ref {number}"]}
order_with: {full: ["the purchase that included {what}", "whichever order {what} was part of", "the order I placed when I got {what}"]}
from_order: {full: ["out of purchase no. {number}", "on order ref {number}", "(order ref {number})"]}
that_i_bought: {full: ["from a while back", "that they sent me", "that I paid for"]}
the_address: {full: ["whose name and which street go on it", "the street, town and so on", "the postal details"]}
the_email: {full: ["the inbox to use", "the e-mail I go by", "an e-mail to reach me on"]}
the_card: {full: ["the digits off my card", "something to pay with", "the card I want charged"]}
the_password: {full: ["the password I've thought up", "what the password should become", "my choice of password"]}
the_text: {full: ["what it should say", "the inscription I have in mind", "the lettering I've decided on"]}
as_for: {full: ["{label}-wise, {next}", "when it comes to the {label}, {next}", "as far as the {label} goes, {next}", "now, the {label}. {next}"]}
in_one_not_another: {full: ["in {value} (I already have {rival})", "(I got {rival} last time, but now it's {value})", "in {value} as opposed to {rival}", "(I did say {rival} at first, but {value})", "in {value} (I went off {rival})"]}
in_any_but: {full: ["(I can't stand {rival})", "(steer clear of {rival})", "({rival} is out)"]}
from_brand: {full: ["out of the {brand} range", "(I stick to {brand})", "({brand} only)"]}
from_any_but: {full: ["(I'm done with {brand})", "(steer clear of {brand})", "({brand} is out)"]}
for_at_most: {full: ["({amount} tops)", "that I can get with {amount}", "within {amount}", "(my limit is {amount})"]}
for_between: {full: ["({least} at the low end, {most} tops)", "priced anywhere from {least} up to {most}", "(below {most} but above {least})"]}
with_stars: {full: ["({stars} stars minimum)", "that reviewers give {stars} or above", "scoring {stars} out of five or higher"]}
reduced: {full: ["that's had its price cut", "(discounted ones only)", "that's going for less than usual"]}
