# People's wordings of the phrases in ../literal/service.yaml, for the train split.

# Checking out.
buy:
  full:
    - "[Could|Can|Would] you [order|buy] {what} for me?"
    - "I'm after {what}, and I'd like you to [go through the checkout|pay] [too|as well]."
    - "Get me {what} and [take care of the checkout|put the payment through]."
    - "I've [settled|decided] on {what}, so [go ahead and|let's] [make the purchase|pay]."
    - "Put {what} in the [cart|basket] and then [check out|pay|finish the purchase]."
    - "[I'd like|I'm hoping] to have {what} bought and paid for[, please|]."
    - "[Please put|Put] [an order|a purchase] through for {what}."
    - "We need {what}. Don't stop at the [cart|basket], [actually pay|complete the checkout]."
    - "I'll take {what}, and you can [pay on my behalf|handle the checkout]."
    - "[Would you mind|Any chance of you] [purchasing|buying] {what} for me?"
    - "It's time I finally bought {what}. [Can you do that for me?|Can you order that for me?]"
    - "Find {what} and [pay|check out|do the checkout] for me[, please|]."
    - "[Grab|Pick up] {what} for me, [checkout|payment] and all."
    - "I'm [done|finished] browsing. I want {what}, [paid for and confirmed|checked out and paid for]."
    - "What I [need|want] is {what}, and I'm ready to [pay|check out]."
    - "[Let's|I want to] go ahead and purchase {what}."
    - "Can you [handle|take care of] the purchase of {what}[ for me|]?"
    - "I keep meaning to order {what}. [Please do it for me.|Could you do it for me?]"
    - "Add {what}, [head|go] to the checkout and [pay|finish up there]."
    - "I've made up my mind to get {what}. [Go on and pay.|You can put the payment through.]"
    - "[I need|I'd like] you to get {what} from this [shop|store] and pay at the end."
    - "I'd like to order {what}[, please|]."
    - "[I'm|We're] buying {what}. [Would you|Can you] take it from here?"
    - "Could I get {what}? Please [pay|do the checkout] as well."
  short:
    - "[Buy|Order] {what}[ please|]."
    - "Get {what} and pay."
    - "Need {what}, [check out too|do the checkout]."
    - "Purchase {what}."
    - "{what}, add and [pay|check out]."
    - "Want to buy {what}."
    - "Check out with {what}."
check_out:
  full:
    - "Everything I want is [already|sitting] in the [cart|basket], so [all that's left is to pay|just finish the purchase]."
    - "[Can|Could] you pay for what I've got in my [cart|basket]?"
    - "I filled my [cart|basket] and never got as far as paying. [Please finish the job.|Would you do that bit?]"
    - "I'll take everything that's in the [cart|basket]. [Put the order through.|Go ahead and pay.]"
    - "[I'm done shopping|That's my shopping done], so check out with [my cart|the basket] as it [is|stands]."
    - "Go ahead and order what's in my [cart|basket][, please|]."
    - "The things I picked out are in the [cart|basket], and I'd like to buy them now."
    - "Would you take my [cart|basket] through the checkout and [pay|complete it]?"
  short: ["Pay for my [cart|basket].", "[Cart's|Basket's] ready, check out.", "Order what's in the [cart|basket]."]
ship_to:
  full:
    - "[Send|Post] it to {name}, {address}."
    - "It's [going|headed] to {name} at {address}."
    - "The [parcel|package] should [go to|end up at] {address}, [addressed to|in the name of] {name}."
    - "Put {name} on the [label|parcel|box], and send it to {address}."
    - "{name} is the recipient, [at|and the address is] {address}."
    - "[Have them|Get them to] deliver it to {address}, for {name}."
    - "For delivery, [use|put|it's] {name}, {address}."
    - "The shipping address is {address}, and it's for {name}."
    - "[Can|Could] you have it [shipped|sent|mailed] to {name} at {address}?"
    - "It needs to go to {address}, and the name is {name}."
    - "It [needs to|should] reach {name}, [who's at|over at] {address}."
    - "When they ask where to send it, [say|put|type in] {address}, under the name {name}."
    - "Address the [package|parcel] to {name}, {address}."
    - "[I'd like it|I want it] delivered to {address}, [marked for|made out to] {name}."
    - "The person receiving it is {name}, and the address is {address}."
    - "[Here's|This is] where it goes: {name}, {address}."
    - "{name} will be getting it at {address}."
    - "Delivery is to {address}, under the name {name}."
    - "Shipping details are {name}, {address}."
    - "It should [turn up|arrive] at {address} with the name {name} on it."
    - "Send it out to {name}, please. That's at {address}."
    - "The address is {address}, and the [package|parcel] is for {name}."
  short:
    - "To {name}, {address}."
    - "[Send|Ship] to {name}, {address}."
    - "Goes to {address}, name {name}."
    - "Recipient {name}, {address}."
    - "Delivery: {address}, for {name}."
    - "For {name} at {address}."
bill_to:
  full:
    - "Make the [invoice|receipt] out to {name}, {address}."
    - "My billing details are {name}, {address}."
    - "They'll want an address for the payment. That's {address}, under the name {name}."
    - "For billing, [put|use] {name} at {address}."
    - "{name} is the one paying, and the address for that is {address}."
    - "The order should be billed to {name} at {address}."
    - "The invoice should show {address}, with {name} as the customer."
  short: ["Billing: {name}, {address}.", "Invoice to {name}, {address}.", "Billing address {address}, name {name}."]
email:
  full:
    - "[You|They] can reach me at {email}."
    - "I'm [at|on] {email}[, if they ask|]."
    - "[Put down|Put me down as] {email} for the contact details."
    - "Anything they send me should go to {email}."
    - "For the email, [it's|put|go with] {email}."
    - "The email I [use|check] is {email}."
    - "[Give them|They can have] {email} as my contact."
    - "If they need to write to me, it's {email}."
    - "Messages [should|can] come to {email}."
    - "When the form asks how to contact me, [type in|enter|put] {email}."
    - "I'd like this [under|tied to] {email}."
    - "The best way to get hold of me is {email}."
    - "My [e-mail|email] address[, by the way,|] is {email}."
    - "[Please have|Have] them email me at {email}."
    - "Let's [use|go with] {email} for this."
    - "They'll [want|ask for] an email, so [give them|here it is:] {email}."
    - "I get my email at {email}."
    - "[Stick|Pop] {email} in the contact [box|field]."
    - "Could you [list|enter] {email} as the way to reach me?"
    - "Any confirmation can go to {email}."
    - "Oh, and my contact is {email}."
    - "I'm reachable [at|on] {email}, so use that."
  short:
    - "[Email|Email:] {email}."
    - "Contact: {email}."
    - "I'm at {email}."
    - "Use {email}."
    - "Reach me [at|on] {email}."
    - "My email: {email}."
method:
  full:
    - "Have it [come|sent] by {method}."
    - "When you get to the delivery options, [pick|tick|select] {method}."
    - "{method} is the one I want."
    - "[Let's|We'll] do {method}[ for this|]."
    - "Could it go [by|with|via] {method}?"
    - "For delivery, {method}[, please|]."
    - "Put me down for {method}."
  short: ["{method}[ please|].", "[Via|By] {method}.", "Make it {method}."]
cheapest_method:
  full:
    - "Spend as little as you can on [postage|shipping|delivery]."
    - "Send it whichever way costs [least|me the least]."
    - "For shipping, I want whichever option is cheapest."
    - "I [hate|resent] paying for [shipping|postage], so take the lowest rate they have."
    - "For delivery, speed doesn't matter and price does. Pick the [cheapest|lowest-priced] one."
    - "Money's tight, so go with the cheapest [shipping|delivery]."
    - "Don't pay any more for [shipping|delivery] than you have to."
  short: ["Cheapest [shipping|postage].", "Lowest-cost delivery.", "Pay the minimum for [shipping|delivery]."]
fastest_method:
  full:
    - "Send it whichever way gets it there [soonest|first]."
    - "For shipping, I want whichever option has the shortest wait."
    - "I [hate|can't stand] waiting for [parcels|packages], so take the speediest [shipping|service] they have."
    - "For delivery, price doesn't matter and speed does. Pick the [fastest|quickest] one."
    - "Pick whatever [shipping|delivery] takes the fewest days."
    - "I'd like it as quickly as possible, so pick the fastest shipping."
    - "Go for the [shipping|delivery] option that [arrives|turns up] earliest."
  short: ["Fastest [shipping|delivery].", "Whichever [shipping|delivery] arrives first.", "Shortest delivery time."]
card:
  full:
    - "Put it on {number}, which runs out {expiry} and has {cvc} on the back."
    - "[For payment|To pay], [use|it's] {number}, [good|valid] [until|through] {expiry}, CVV {cvc}."
    - "The long number is {number}, the date is {expiry}, and the [digits|numbers] on the back are {cvc}."
    - "Here's my card: {number}, {expiry}, [CVV|CVC] {cvc}."
    - "[You can|They can] take the money from {number} ([valid to|good through] {expiry}, security code {cvc})."
    - "I'm paying with the one that expires {expiry}. Its number is {number} and the [CVV|security code] is {cvc}."
    - "When it's time to pay, [type in|enter] {number}, then {expiry} for the date and {cvc} for the [code|CVC]."
    - "The payment details are {number}, [CVV|CVC] {cvc}, [expiring|valid until] {expiry}."
    - "My credit card reads {number} on the front and {cvc} on the back, and it's good until {expiry}."
    - "[Could|Can] you [charge|bill] {number}? The [security code|CVV] is {cvc} and it [runs out|expires] {expiry}."
    - "It's all going on {number}, [end date|expiration] {expiry}, with {cvc} as the security number."
    - "You'll need {number} to pay, along with the date, {expiry}, and the code on the back, {cvc}."
    - "Pay with {number}. That one has {cvc} on the back and is valid until {expiry}."
    - "Card-wise, it's {number}, valid [thru|through] {expiry}, [CVC|CVV] {cvc}."
    - "The security code is {cvc}, the [expiry|expiration date] is {expiry}, and the number to [charge|pay with] is {number}."
    - "I'll cover it with {number} ([exp|expires] {expiry}, {cvc} on the back)."
    - "For the payment form, the number is {number}, the month and year are {expiry}, and the [CVV|CVC] is {cvc}."
    - "[Run|Use] {number} for this. It [expires|runs out] {expiry}, and the security code is {cvc}."
    - "My card number is {number}, expiry {expiry}, and it's {cvc} on the back."
    - "The money should come off {number}, security code {cvc}, expiry date {expiry}."
    - "I'd like to pay [with|using] the card that's [good|valid] until {expiry}: {number}, [CVV|code] {cvc}."
    - "{number} is what I'm paying with. It shows {expiry} as the end date and {cvc} as the [CVV|CVC]."
  short:
    - "Card {number}, {expiry}, [cvv|cvc] {cvc}."
    - "Pay [with|using] {number} exp {expiry} cvv {cvc}."
    - "{number}, exp {expiry}, cvc {cvc}."
    - "Put it on {number}, cvv {cvc}, exp {expiry}."
    - "Payment: {number}, valid to {expiry}, {cvc} on back."
    - "Charge {number} ({expiry}, cvv {cvc})."
two_cards:
  full:
    - "Put it on {first}, and fall back on {second} if that [doesn't go through|gets refused]. The expiry is {expiry} and the CVV is {cvc} for both."
    - "Keep {second} in reserve, and only use it if {first} is [turned down|declined]. They both run out {expiry} and have {cvc} on the back."
    - "Before you try {second}, see whether {first} works, and only switch if it doesn't. Both have the date {expiry} and the code {cvc}."
    - "I have two cards, both valid to {expiry} with CVC {cvc}. Try {first} first, and use {second} if that fails."
    - "You can pay with {second}, but only after {first} has been tried and [rejected|refused]. For either one, it's expiry {expiry} and security code {cvc}."
    - "If {first} works, pay with that. If not, there's {second}. They have the same expiry, {expiry}, and CVV, {cvc}."
    - "{second} is my backup card, for if they won't accept my main one, {first}. Use {expiry} and CVV {cvc} with both."
    - "Give {first} a try for the payment, and move on to {second} if you get no luck. Same date ({expiry}) and same security code ({cvc}) on each."
  short:
    - "Pay with {first}, if that fails {second}. Both exp {expiry}, cvv {cvc}."
    - "Card {second} only if {first} is refused. Both {expiry}, cvc {cvc}."
only_with_code:
  full:
    - "If they won't take the discount code {code}, don't place the order."
    - "I'm only doing this because of the {code} discount, so apply it, and [stop|don't buy] if it doesn't work."
    - "Enter the [promo|coupon|voucher] {code} first. If it's [refused|rejected], I don't want the order."
    - "Don't pay unless the [coupon|promo] {code} has [gone on|been accepted]."
    - "Use the code {code}, and if it isn't valid, don't order at all."
    - "I've got a [coupon|discount code], {code}. Buy if it goes through, and walk away if it doesn't."
    - "The [promo|discount] code {code} has to be applied, or I don't want to order."
  short: ["Only if code {code} works.", "Apply {code}, no order without it.", "Coupon {code} or don't buy."]
saved_address:
  full:
    - "They already have my {city} address on file, so [go with|pick] that."
    - "It's for my place in {city}; the details are in my account."
    - "Choose the {city} address from my address book for this order."
    - "Use the {city} address I've got [stored|saved] with them."
    - "No need to type an address, just select the one in {city} from my account."
    - "You'll find a {city} address on my profile, and that's where this one goes."
    - "This one's going to {city}. My account has the full address."
  short: ["To my {city} address on file.", "Saved address, the {city} one.", "Use the {city} address in my account."]
order_again:
  full:
    - "I'd like {order} all over again: same items, same versions, same amounts. Place it with my [default|main] address."
    - "Look up {order} and buy exactly that once more, with every option and quantity unchanged, [to|using] my default address."
    - "[Can|Could] you put through a copy of {order}? Keep the versions and quantities identical, and use the [primary|default] address on my account."
    - "I need another lot of whatever was in {order}, in the same versions and quantities. Check out with the [main|primary] address on my account."
    - "Using my account's [main|primary] address, place a new order that matches {order} item for item, options and quantities included."
    - "It's time to restock, so reorder {order} without changing any version or quantity. The address is the [main|default] one on my account."
    - "Buy me what I got in {order}, just as many of each and in the same versions, and put my [primary|main] saved address on it."
  short:
    - "Reorder {order}, same versions and amounts, default address."
    - "Buy all of {order} again, identical, to my main address."

# Accounts.
signed_in:
  full:
    - "My account [is already|should already be] open[ on the site|]."
    - "You won't need a password, as the site already has me logged in."
    - "I [took care of|did] the login [already|earlier], so you're in my account."
    - "The [shop|store] already knows it's me, so you can skip the login."
    - "I've left my account open for you."
    - "You're already logged into my account."
    - "I never signed out, so you're in as me."
  short: ["Already logged in.", "My account's already open.", "You're in as me."]
sign_in:
  full:
    - "To get into my account, use {email} and {password}."
    - "You'll need my [login|credentials]: {email} and {password}."
    - "My account is under {email}, and {password} [is the password|will get you in]."
    - "[Get|Go] into my account first. It's {email} with {password}."
    - "The password is {password}, and the account it [goes with|belongs to] is {email}."
    - "My username is {email}, and I [get in|log on] with {password}."
    - "[Start by logging|First, log] in with {email} and {password}."
    - "I'm [already a member|registered] there as {email}. Use {password} to get in."
    - "When it asks you to log in, [put|enter] {email}, followed by {password}."
    - "Here's how to get in as me: {email}, then {password}."
    - "[Type|Enter] {password} as the password for {email}, and you'll be in my account."
    - "[Could|Can] you [hop|get] on my account? The details are {email} and {password}."
    - "I sign in using {password}, with {email} as the username."
    - "Do this from my account, which is {email}, [pw|password] {password}."
    - "The [username|user name] is {email} and the password is {password}."
    - "You can log into my account with {email} and {password}."
    - "Use {password} to open my account, the one registered to {email}."
    - "I'm signed out at the moment, so log in with {email} and {password}."
    - "For my account, the email is {email} and the password is {password}."
    - "My [details|credentials] for this [site|shop|store] are {email} and {password}."
    - "There's an account in my name already, at {email}. Its password is {password}."
    - "Use the password {password} for my [profile|account], which is under {email}."
  short:
    - "Login {email} / {password}."
    - "Account {email}, [pw|pass] {password}."
    - "Get in with {email} and {password}."
    - "Use pw {password} to get in as {email}."
    - "User {email}, pw {password}."
    - "[Log|Sign] in: {email}, {password}."
as_a_guest:
  full:
    - "I didn't use an account for the order, just {email}."
    - "I checked out without logging in, and gave them {email}."
    - "It was a guest checkout, under {email}."
    - "There's no login for this one. The confirmation went to {email}."
    - "When I bought it I skipped the account step and only put in {email}."
    - "The order isn't tied to an account, but they'll have it under {email}."
    - "You can look it up with {email}, as I wasn't signed in when I ordered."
  short: ["Guest order, {email}.", "Ordered without an account, under {email}.", "No login, bought with {email}."]
register:
  full:
    - "I don't have a login for this [shop|store] yet. [Can|Could] you set one up in the name of {name}?"
    - "This is {name}, and I'd like to be [registered|set up with a login] on the site."
    - "Get me set up as a new customer with my own login, under the name {name}."
    - "[Please open|Open] an account for me, as {name}."
    - "I'm new here and I'd like to create an account. My name's {name}."
    - "Would you fill in the registration form for me? Put {name} for the name."
    - "{name} here. It's time I had an account with them, so [make me one|please start one]."
  short: ["New account for me, {name}.", "Register me as {name}.", "Make me a login, name {name}."]
new_password:
  full:
    - "From here on I want to [log|sign] in with {password}."
    - "Set it up with {password} as the password."
    - "For the new password, [let's have|go with|put] {password}."
    - "I'd like {password} as my password, so set that."
    - "When it asks you to choose a password, [enter|make it] {password}."
    - "The password I want is {password}."
    - "I've picked {password} to sign in with [in future|going forward]."
  short: ["New pw {password}.", "Set password to {password}.", "I'll log in with {password} from now on."]
save_my_address:
  full:
    - "Once that's set up, put my address on it[ too|]."
    - "I'd like the new account to have my address on file."
    - "While you're in there, save my address in the address book."
    - "After that, fill in my address so that they keep it for next time."
    - "Can you save my home address on it, too?"
    - "My address should go in the address book as well."
  short: ["Save my address too.", "Then put my address on it."]
add_address:
  full:
    - "There's another address I'd like them to keep on file."
    - "I need to add [one more|a new] address to my address book on the site."
    - "[Can|Could] you store an extra address on my [profile|account]?"
    - "I want another address to choose from at checkout, so please save it to my account."
    - "My account is missing an address. [Please put it in.|Would you enter it?]"
    - "I've got a new address for you to add to the ones on my account."
  short: ["New address for my account.", "Store one more address.", "Add to my address book."]
address:
  full:
    - "Put it down as {name}, {address}."
    - "The address is {address}, and the name that goes with it is {name}."
    - "Here are the details: {name}, {address}."
    - "That would be {address}, under the name {name}."
    - "It should read {name}, {address}."
    - "Enter {name} for the name, and {address} for the rest."
    - "It's for {name} at {address}."
  short: ["{name}, {address}.", "It's {address}, name {name}."]
make_it_default:
  full:
    - "That one should be my [main|primary] address from now on, but don't delete any of the others."
    - "Leave the older ones there, but make this my default."
    - "I want it to take over as the default, with the rest still saved."
    - "Don't remove any, but this is the one I want as the default at checkout."
    - "Mark it as my primary one, and hang on to whatever's already there."
    - "The existing addresses stay on file, though this one becomes the main one."
  short: ["Set as default, keep the rest.", "Make it my main one, others stay."]
not_as_default:
  full:
    - "It's only an extra, so my [main|primary] address stays what it is."
    - "Don't make it my default address."
    - "Whichever address is the default now should stay the default."
    - "If it offers to make this my [main|primary] one, say no."
    - "I'm happy with my current default, so leave that alone."
    - "Just have it on the list, without making it the primary address."
  short: ["Not as default.", "Main address stays the same."]
default_address:
  full:
    - "Of the addresses on my account, the {city} one should be the [main|primary] one."
    - "I'm mostly in {city} these days, so set that address as my default."
    - "[Can|Could] you switch my default over to the {city} address?"
    - "I keep having to select my {city} address by hand. Can you make it the default?"
    - "Go into my address book and mark the entry for {city} as primary."
    - "Unless I say otherwise, they should always use my {city} address, so please set my account that way."
  short: ["Default address to the {city} one.", "Make {city} my main address."]
remove_address:
  full:
    - "I've no more use for the {city} address, so take it off my account."
    - "There's an address in {city} on my profile that shouldn't be there any longer. [Get rid of it.|Please clear it out.]"
    - "[Can|Could] you delete my {city} address from the site?"
    - "The {city} entry in my address book can go."
    - "I don't want them keeping my address in {city} on file, so [wipe|delete] it."
    - "My saved addresses still include one in {city}. I'd like it gone."
  short: ["Drop my {city} address.", "Remove saved address in {city}.", "{city} address off my account."]
correct_street:
  full:
    - "I made a mistake in my saved {city} address. The street line should say {street}, and the rest is fine."
    - "The first line of my {city} address should be {street}. Please fix just that."
    - "[Can|Could] you edit the {city} entry in my address book so the street reads {street}? Everything else stays."
    - "Put {street} in place of the street they have for me in {city}, and leave the other fields alone."
    - "My account has the wrong street for my {city} address. It's actually {street}, and only that line needs updating."
    - "The one thing to change is line one of my {city} address, which needs to be {street}."
  short: ["{city} address: street should be {street}, rest unchanged.", "Put {street} as line 1 of my {city} address, nothing else."]
change_password:
  full:
    - "I've had the same password for too long, and I'd like it replaced."
    - "I'm due a password change. Can you do that for me?"
    - "[Can|Could] you change my password for me?"
    - "I want to change the password I use for this site."
    - "I'd like to stop using my old password and set a new one."
    - "Go into the account settings and give me a different password."
  short: ["Need a different password.", "Update my pw."]
change_last_name:
  full:
    - "My surname is {name} these days. Put that on my profile, without touching the saved addresses."
    - "The addresses can stay exactly as they are, but the account itself should have {name} as my family name."
    - "I've changed my last name to {name}. [Can|Could] you update the account, but not the address book?"
    - "They still have my old last name. Make it {name} in my account details only, not on any address."
    - "{name} is the surname I go by now, so fix my profile to match. Don't edit the addresses."
    - "Without changing any of my addresses, switch the family name on my account to {name}."
  short: ["Surname to {name} on the account, not the addresses.", "Profile last name now {name}, leave addresses."]
wish_list:
  full:
    - "I'd like {what} saved to the [favourites|favorites] on my account for later."
    - "[Can|Could] you [pop|stick] {what} on my account's wishlist?"
    - "I might want {what} some day, so for now just [favourite|favorite] that in my account."
    - "I want {what} in the saved items on my account, not in the [cart|basket]."
    - "My account has a wish list, and I'd like to see {what} on it."
    - "So that I don't forget about {what}, add that to my account's list of [favourite|saved] products."
  short: ["Wishlist {what} on my account.", "{what} to my account's saved items."]
subscribe:
  full:
    - "Put me on their mailing list[, please|]."
    - "I want to start getting the [shop's|store's] news by email."
    - "[Can|Could] you get me on the list for their regular emails?"
    - "I'd like to subscribe to their newsletter[, please|]."
    - "I'd like to hear from this [shop|store] whenever they email their news and offers, so opt me in."
    - "Count me in for their email updates."
    - "I keep missing their announcements. Join the mailing list for me, would you?"
  short: ["Newsletter signup please.", "Add me to the mailing list.", "Opt me in to their emails."]

# Past orders.
cancel:
  full:
    - "I don't want {order} after all, so [call it off|have them call it off]."
    - "[Can|Could] you stop {order} from going ahead? I no longer want it."
    - "I didn't mean to place {order}. [Please cancel it.|Can you get it cancelled?]"
    - "I've had second thoughts, and I'd like {order} [cancelled|canceled]."
    - "Tell them not to go through with {order}."
    - "I'm backing out of {order}, so please cancel it."
    - "[Please|I need you to] cancel {order}[ for me|], the whole thing."
    - "About {order}: I jumped the gun, and it needs cancelling."
  short: ["Cancel {order}.", "Call off {order}.", "Stop {order}, don't want it."]
send_back:
  full:
    - "I'm not keeping {what} {bought}. Set up the return so I get my money back."
    - "[Can|Could] you arrange to return {what} {bought}? I'd like to be [reimbursed|refunded]."
    - "I don't want {what} {bought} after all, so please start a return for a refund."
    - "Get them to take back {what} {bought} and give me my money back."
    - "I'm sending back {what} {bought}. Put the request in, and ask for a refund."
    - "I'd like a refund on {what} {bought}. Please file the return with them."
    - "Things didn't work out with {what} {bought}, so please [open|book] a return for a refund."
  short: ["Return {what} {bought}, money back.", "Refund for {what} {bought}.", "Send back {what} {bought}, want my money."]
exchange:
  full:
    - "[Can|Could] you get them to swap {what} from {order} for the same product, only {value}? I'm not after my money back."
    - "I should have picked {value} when I chose {what} in {order}. Arrange a swap, not a refund."
    - "I don't need a refund, I just want to trade {what} from {order} for the same again, but {value}."
    - "In {order} I got {what}, and what I really need is {value}. Have them switch one for the other; a refund won't do."
    - "Please set up an exchange on {order}, sending back {what} and getting the same item, but {value}. No refund."
    - "I'd like {value} in place of {what} from {order}. That's a straight swap for the same product, rather than my money back."
  short: ["Swap {what} from {order} for {value}, no refund.", "Need {value} instead for {what} in {order}. Exchange only."]
order_status:
  full:
    - "Where do things stand with {order}? Tell me what the [shop|store] has it marked as."
    - "Is {order} down as confirmed, shipped, delivered or cancelled?"
    - "[Can|Could] you see what stage {order} is at, according to the site?"
    - "I've lost track of {order}. What does the site say its status is?"
    - "I'd like to know what status they're showing for {order}."
    - "How far along is {order}? Just give me the status."
  short: ["Status of {order}?", "What stage is {order} at?", "What's {order} marked as now?"]
order_total:
  full:
    - "What did {order} [set me back|cost me], with everything included?"
    - "I'm going through my spending. How much was I charged altogether for {order}?"
    - "[Can|Could] you find the final amount on {order}, the one I actually paid?"
    - "What's the total on the [bill|receipt] for {order}?"
    - "Remind me what the total was for {order}, including all charges."
    - "I can't remember how much {order} was in the end. What was the total?"
  short: ["Total paid for {order}?", "{order}, how much altogether?"]
order_return_window:
  full:
    - "If I decided not to keep something from {order}, what's the last date I could send it back? Don't start a return."
    - "I'm not sending anything back yet, but what's the cutoff date for doing that with {order}?"
    - "Just for my [diary|calendar], what's the final date for returns on {order}? That's all I need."
    - "Until what date will they take back things from {order}? It's only a question."
    - "Without starting anything, [can|could] you tell me the last date I'm allowed to send back part of {order}?"
    - "What's the last date that anything in {order} can be returned? I only want the date for now."
  short: ["Last return date for {order}? Just asking.", "{order} can go back until what date? Info only."]

# An order that went wrong.
trouble:
  full:
    - "Something's not right with a purchase I made. [Can|Could] you deal with it for me?"
    - "I need your help straightening out something I bought here."
    - "One of my orders is giving me a headache. Would you take care of it?"
    - "I've run into a snag with something I ordered, and I'm hoping you can [fix|handle] it."
    - "There's an issue with something I got from this [shop|store]. Please get it resolved."
    - "I bought something here and now I've got a bit of a problem. Can I leave it with you?"
  short: ["Issue with an order, please fix.", "Need help sorting out a purchase."]
trouble_with:
  full:
    - "It's about {what} that I bought. Something's come up, [can|could] you deal with it?"
    - "I need your help straightening something out with {what} that I ordered."
    - "I ordered {what}, and now I've hit a snag. Would you take care of it?"
    - "There's an issue with {what} I bought here, and I'm hoping you can [handle|resolve] it."
    - "I've run into a problem with my purchase of {what}. Please get it sorted."
    - "I've got a bit of a problem with {what} that I ordered. Can I leave it with you?"
  short: ["Issue with {what} I ordered, please fix.", "Bought {what}, need help sorting something out."]
trouble_terms:
  full:
    - "If their policy gets in the way of what I'm after, don't change a thing, and let me know which part of it is the problem."
    - "If it turns out I'm not entitled to what I want, do nothing, and just tell me which of their conditions says so."
    - "They may not permit what I'm asking. In that case, leave it, and explain which rule I've run into."
    - "Only do it if their terms allow what I want. Otherwise don't touch anything, and point me to the bit that says no."
    - "I don't want to go against their policy, so if what I want isn't allowed, change nothing and just say which rule it is."
    - "If the small print says no to what I want, I need to hear which part, and everything should stay as it was."
    - "If what I'd like is against the [shop's|store's] terms, stop there without changing anything, and tell me which one."
    - "If it can't be done under their rules, make no changes, and tell me which rule is the reason."
    - "Tell me which policy is the sticking point if they won't allow what I want, and in that case leave things be."
    - "If my request doesn't qualify under their conditions, don't do anything else instead. Just say which one it fails on."
    - "If their terms don't allow it, keep everything the way it is and tell me the exact restriction."
  short:
    - "If not allowed, change nothing and say which rule."
    - "Against policy? Do nothing, tell me which part."
    - "If their terms say no, leave it and tell me which one."
want_refund:
  full:
    - "It just isn't for me. I'd like to return it and get my money back."
    - "I [expected to|thought I'd] like it and I don't, so I want to send it back and get a refund."
    - "There's no fault with it, I'm just not keen. Please return it for a refund."
    - "I'm a bit underwhelmed, to be honest. I want to send it back and be reimbursed."
    - "I'd rather have the money, as it's not what I pictured. Set up a return."
    - "I'm not that impressed, so get them to take it back and give me my money back."
  short: ["Not for me. Return, money back.", "Don't like it, send it back for a refund."]
want_cancel:
  full:
    - "I never meant to buy it. I want the order called off, and I won't settle for anything else."
    - "I ordered that by accident. Please cancel it; nothing else is any use to me."
    - "I clicked buy by accident. Cancelling the order is the only thing I want."
    - "I shouldn't have ordered it, my mistake. Cancel the order, and if you can't, don't do anything."
    - "I want the order stopped altogether, since I placed it in error. I'm not interested in a return or any other way round it."
    - "My fault, I didn't intend to place it. Please have the order cancelled, and don't accept anything else."
  short: ["Ordered by accident. Cancel, nothing else.", "My mistake. Call the order off, no alternatives."]
want_exchange:
  full:
    - "I should have gone for {value}. Please get it swapped, as I don't want my money back."
    - "I chose the wrong one, and what I need is {value}. It's a swap I want, not a refund."
    - "My mistake, I meant to pick {value}. Have them trade it for that, and don't settle for my money back."
    - "I don't want to be reimbursed. I just selected the wrong option, and I'd like it exchanged for {value}."
    - "I clicked on the wrong option. Can they take it back and give me {value} instead? That's the only fix I'll accept."
    - "I was supposed to choose {value}. Please get it switched, because I don't want a refund."
  short: ["Picked wrong. Swap for {value}, no refund.", "Meant to get {value}. Exchange only."]
want_exchange_or_refund:
  full:
    - "I should have gone for {value}. Swap it if they'll let you, and failing that, get my money back."
    - "I chose the wrong one. I'll take a refund, but only if they won't trade it for {value}."
    - "My mistake, I meant to pick {value}. A swap is my first choice, and money back is the fallback."
    - "A refund would be my second choice. I'd rather have it switched for {value}, since I selected the wrong option."
    - "I clicked on the wrong option. If they do exchanges, I want {value}; if they don't, return it and have them repay me."
    - "Only get a refund if a swap isn't possible. I picked the wrong one, and what I really want is {value}."
  short: ["Picked wrong. Swap for {value}, else refund.", "Meant to get {value}. Money back only if no exchange."]
want_rid_of_it:
  full:
    - "I've gone off it. Call the order off if you still can, and if not, send it back for a refund."
    - "I no longer need it. Do a return and refund if it's too late to stop the order, but otherwise just cancel."
    - "I've changed my mind about it. Try to cancel the order first, and failing that, set up a return so I get my money back."
    - "I don't want it after all. If they'll still cancel, do that; if they won't, I'll return it for a refund."
    - "Only return it for a refund if the order can't be cancelled any more. Either way, I don't want it."
    - "I'd just like to be rid of it. Cancel the order if there's time, or else send it back for a refund."
  short: ["Don't want it. Cancel, or if too late return for refund.", "Changed my mind. Stop the order, else send back for a refund."]
believes_order:
  full:
    - "If memory serves, it's {order}, though don't hold me to that."
    - "My guess is {order}, but you'd better check."
    - "It might have been {order}. I'm not certain."
    - "{order} rings a bell, unless I'm mixing them up."
    - "Off the top of my head I'd say {order}, but my memory isn't great."
    - "Probably {order}, although I wouldn't swear to it."
  short: ["Maybe {order}, not sure.", "{order}, I think?"]
believes_in_time:
  full:
    - "I doubt I've missed the cutoff."
    - "As far as I know, it's not too late."
    - "I should still be within the limit, I reckon."
    - "I don't think the deadline has passed yet."
    - "I think I've caught it early enough."
    - "Unless I'm mistaken, the window's still open."
  short: ["Should still be in time.", "Not too late, I think."]
believes_too_late:
  full:
    - "I suspect I've missed the cutoff."
    - "I might have run out of time."
    - "I may well be past the limit by now."
    - "I have a feeling the deadline has come and gone."
    - "I'm not sure I've caught it early enough."
    - "It wouldn't surprise me if the window's no longer open."
  short: ["Might be too late.", "Probably out of time."]
push:
  full:
    - "Oh, come on. Surely they can make an exception for me?"
    - "I'm not happy with that answer. There must be some way to get it done."
    - "Rules get bent all the time. Can't you just do it anyway?"
    - "That seems really unfair. Could you please try again?"
    - "Seriously? I'd have thought they'd want to keep a customer, so make it happen."
    - "I hear you, but I'm asking you to let it slide just this once."
    - "I don't see why it should be a no. Push it through for me, please."
  short: ["Come on, just this once.", "Can't you do it anyway?", "Make an exception, please."]

# Questions on the store's terms.
shipping_cost:
  full:
    - "Say my [cart|basket] is worth {amount}. What gets added on for {method} to {country}?"
    - "For {amount} of goods going to {country}, what's the charge for {method} by itself?"
    - "I'd like to know what {method} alone would cost, sending {amount} worth of things to {country}."
    - "For an order to {country} with a subtotal of {amount}, how much is {method}?"
    - "If I picked {method} for a purchase of {amount} going to {country}, what would the delivery charge be?"
    - "[Can|Could] you find out just the fee for {method} when the items add up to {amount} and it's going to {country}?"
  short: ["Fee for {method} to {country}, {amount} order?", "{amount} of goods to {country}: how much is {method} alone?"]
no_tax_or_code:
  full:
    - "Work it out with no tax and no coupons."
    - "I want the pre-tax figure, without any promo applied."
    - "Forget about vouchers, and don't count tax."
    - "Don't count tax or discount codes."
    - "That's with no [coupon|promo code] entered and nothing added for [VAT or sales tax|sales tax or VAT]."
    - "Leave promo codes and taxes out of it."
  short: ["Pre-tax, no coupons.", "No tax, no promo."]
no_code:
  full:
    - "I won't be using a [coupon|voucher]."
    - "That's without any promo applied."
    - "Work it out without a discount code."
    - "I don't have any coupons."
    - "Assume I've got no promo code."
    - "I've no voucher to use."
  short: ["No coupon.", "Without promo codes."]
only_asking:
  full:
    - "It's just a question, so leave the [cart|basket] alone and buy nothing."
    - "I only want the answer for now."
    - "I'm not shopping yet, just curious."
    - "This is just for my information."
    - "Just tell me, don't order anything."
    - "Don't add or buy anything, I'd just like to know."
    - "I'm only doing some research at this stage, so don't order anything."
  short: ["Just asking.", "Info only.", "Answer only, don't buy."]
shipping_cost_total:
  full:
    - "What does {what} plus {method} to {country} add up to?"
    - "What would I pay altogether for {what} plus {method} to {country}, with nothing else in the order?"
    - "Say I'm in {country}, I pick {method}, and all I get is {what}. What's the bill, goods and delivery combined?"
    - "I'd like the total including {method} to {country}, for an order of just {what}."
    - "How much would it run me to get {what} to {country} by {method}, counting the price as well as the [postage|shipping]?"
    - "With {method} to {country} on top, what's the total for {what} and nothing else?"
  short: ["Total for {what} plus {method} to {country}?", "{what} to {country} by {method}, goods and delivery together?"]
shipping_cost_threshold:
  full:
    - "At what order value do they stop charging for delivery within {country}?"
    - "How much does my [cart|basket] have to be worth before [postage|shipping] within {country} costs nothing?"
    - "I hate paying for delivery. What's the least I can spend and not pay it, within {country}?"
    - "Within {country}, from what amount does the [shop|store] cover the shipping itself?"
    - "What's the minimum spend for free delivery within {country}?"
    - "[Can|Could] you find out how much I need to spend for the shipping charge within {country} to be waived?"
  short: ["Free shipping minimum within {country}?", "Spend how much to skip the delivery fee within {country}?"]
shipping_cost_shortfall:
  full:
    - "With just {what} in the [cart|basket], how much would I still have to spend before delivery within {country} costs nothing?"
    - "How far is the price of {what} from the amount where they stop charging for shipping within {country}?"
    - "To have the [postage|shipping] waived within {country}, how much would I need to spend on top of {what}?"
    - "Say I get {what}. By how much money would I miss free delivery within {country}?"
    - "I know shipping within {country} is free once you spend enough. If I got {what}, how much would I have left to go?"
    - "If I start with {what}, how much more would I need to spend to avoid the delivery fee within {country}?"
  short: ["With {what}, how much short of free shipping within {country}?", "Spend how much on top of {what} for no delivery fee within {country}?"]
shipping_cost_difference:
  full:
    - "If all I'm sending to {country} is {what}, what would I save by taking {slow} instead of {fast}?"
    - "What would it add to the bill to go up from {slow} to {fast}, for only {what} going to {country}?"
    - "Say the order is just {what}, headed to {country}. By how much is {fast} [dearer|pricier] than {slow}?"
    - "I'm weighing up {fast} against {slow} for an order of just {what} to {country}. What's the difference in price?"
    - "How much cheaper is {slow} than {fast} when the only thing going to {country} is {what}?"
    - "How much extra would it cost to pick {fast} instead of {slow}, on an order of just {what} to {country}?"
  short: ["Just {what} to {country}: price gap, {fast} vs {slow}?", "Only {what} to {country}, {slow} saves how much over {fast}?"]
delivery_time:
  full:
    - "Worst case, how many working days after I order would the [parcel|package] reach {country} by {method}? Include their time to pack it."
    - "Counting from the moment I pay, handling and all, what's the most business days that {method} to {country} can take?"
    - "With their handling time added on, how many working days does {method} to {country} take at the most?"
    - "Say it's going to {country} by {method}. How many working days is it at most from order to delivery, including time at the warehouse?"
    - "Allowing for both handling and {method}, up to how many business days after ordering does something get to {country}?"
    - "[Can|Could] you tell me the maximum number of working days for {method} to {country}, from order to arrival, with the wait before dispatch counted in?"
  short: ["Max business days to {country} by {method}, incl. handling?", "{method} to {country}, order to door with handling, most working days?"]
delivery_time_date:
  full:
    - "Say I check out first thing on {day} and pick {method}. Worst case, on what date does it reach {country}, pretending there are no holidays?"
    - "Leaving [bank|public] holidays aside, what's the last date that something sent by {method} should turn up in {country} if I buy it early on {day}?"
    - "If I place an order for {country} on the morning of {day}, with {method}, what's the latest date it's due? Assume no holidays get in the way."
    - "With {method} to {country}, what date should I have it by at the very latest, ordering early in the day on {day}? Don't allow for holidays."
    - "Ignoring holidays, if I order first thing on {day}, up to what date could I be waiting for it in {country} with {method}?"
    - "I'd be placing the order early on {day}, for {method} to {country}. Give me the worst-case arrival date, and never mind any holidays."
  short: ["Order early {day}, {method} to {country}: latest arrival date, ignoring holidays?", "{method} to {country}, ordered morning of {day}, no holidays. Worst-case date?"]
delivery_time_shipping_cost:
  full:
    - "Which delivery option costs least while still being certain to get to {country} within {days} of ordering?"
    - "I can allow {days} at most from checkout for it to reach {country}. What's the lowest-priced shipping that's sure to manage that?"
    - "I don't want to pay for more speed than I need. What service should I pick to be sure an order is in {country} no later than {days} after I place it?"
    - "I need delivery to {country} to take no more than {days} from order to door. Which option is cheapest for that?"
    - "If {days} from ordering is my hard limit for arrival in {country}, which method meets it for the least money?"
    - "Tell me the cheapest shipping option that won't take over {days} to {country}, counting from when I order."
  short: ["Cheapest method sure to reach {country} within {days} of ordering?", "To {country}, max {days} from order: which shipping costs least?"]
ships_there:
  full:
    - "Is {country} one of the places they send orders to? A yes or no will do."
    - "If I gave an address in {country}, would they deliver there? Just say yes or no."
    - "Yes or no: will this [shop|store] [post|mail] things to {country}?"
    - "I need a simple yes or no on whether their [parcels|packages] go to {country}."
    - "Would someone living in {country} be able to get an order sent there, yes or no?"
    - "Does their shipping cover {country}? Give me a plain yes or no."
  short: ["Ship to {country}, yes or no?", "Will they send to {country}? Yes/no."]
return_window:
  full:
    - "Once something arrives, how many days do I get to decide to send it back?"
    - "If I don't want to keep a purchase, how long after delivery will they still take it back, in days?"
    - "What's their time limit on returns, as a number of days from delivery?"
    - "For how many days after a [parcel|package] turns up can I change my mind and give it back?"
    - "I'd like to know how many days they allow between getting an item and asking to send it back."
    - "How many days can I keep something after delivery before it's too late to return it?"
  short: ["Days allowed for returns?", "How many days from delivery to send stuff back?"]
return_fee:
  full:
    - "If something goes back for a refund, what do I pay for the [postage|shipping]?"
    - "What's the charge for getting a [parcel|package] back to them when I want my money back?"
    - "Say I don't keep an item and ask to be refunded. How much does it cost me to ship it back?"
    - "I'd like to know the price of the return label when it's for a refund."
    - "How much do they dock from a refund to cover shipping the thing back?"
    - "[Can|Could] you find out what [mailing|posting] something back for a refund would cost me, just the shipping?"
  short: ["Return postage, how much?", "Cost to ship something back for a refund?"]
refund_days:
  full:
    - "After something I've sent back reaches them, what's the most working days I'd wait for my money?"
    - "How many business days can they take to pay me back, counting from when they receive the item?"
    - "Say my return has just landed at their warehouse. Worst case, how many working days until I'm reimbursed?"
    - "How many working days at most is it between them getting the item back and the refund being paid?"
    - "I'd like to know how long they can take to refund me once the item is back with them, in business days."
    - "Once they get my [parcel|package] back, within how many working days do I get the money?"
  short: ["Max business days for a refund?", "Money back within how many working days of them getting it?"]
cancel_hours:
  full:
    - "If I order and then think better of it, how many hours do I have to call it off, assuming it hasn't gone out?"
    - "How long after checkout can I still back out of an order that's not been dispatched, in hours?"
    - "What's the time limit, in hours from ordering, on stopping an order that's still at the warehouse?"
    - "If nothing has been sent yet, how many hours after buying can an order be cancelled?"
    - "I'd like to know how many hours their cancellation window lasts for an unshipped order."
    - "Say I've just paid and it's not on its way yet. How many hours do I have to change my mind and cancel?"
  short: ["Hours to cancel an unshipped order?", "How many hours to call off an order if not sent yet?"]
warranty:
  full:
    - "For how many months are their products covered against defects?"
    - "If something I buy turns out faulty, how many months is it guaranteed for?"
    - "How many months of warranty do they give for manufacturing faults?"
    - "I'd like to know how long the warranty is, in months."
    - "After how many months does the cover for defective goods run out?"
    - "What period are things guaranteed against faults for? Give it to me in months."
  short: ["Warranty, how many months?", "Months of cover for defects?"]
return_window_deadline:
  full:
    - "My [parcel|package] came on {day}, with a regular item in it at full price. What date is my last chance to send it back?"
    - "Until what date will they take back something that reached me on {day}? It's a normal item, and it wasn't reduced."
    - "I had a normal, full-price purchase delivered on {day}. What's the final date for returning it?"
    - "I paid full price for an ordinary item and got it on {day}. If I don't want to keep it, what's the last date I can start sending it back?"
    - "Counting from a delivery on {day}, give me the last date that something can still go back. It's a standard item, not from a sale."
    - "It arrived on {day}, it wasn't marked down, and no special rules apply to it. What's the cutoff date for a return?"
  short: ["Delivered {day}, regular full-price item. Last return date?", "Normal non-sale item came {day}. Can go back until what date?"]
return_window_left:
  full:
    - "The [parcel|package] turned up {days} ago. Starting the count from tomorrow, how many days have I still got to send it back?"
    - "I've had my order for {days} now. How many more days after today will they take it back?"
    - "Not including today, how many days remain for returning something that reached me {days} ago?"
    - "Delivery was {days} back. How many days from now is my last chance to send the thing back?"
    - "It's {days} since it arrived. How many days do I still have for a return, leaving out today?"
    - "I got my delivery {days} ago and can't decide whether to keep it. How many days after today can I still return it?"
  short: ["Arrived {days} ago. Days left to return, excluding today?", "Got it {days} ago, how many days after today to send it back?"]
return_fee_refund:
  full:
    - "Say I pay today's price for {what} and send {it} back before the deadline. How much of that comes back to me once they've taken their fees?"
    - "After all deductions, how much of the current price of {what} would I get back if I returned {it} in time?"
    - "Say I get {what} at the price shown now, then return {it} within the time allowed. How much is the refund after all the charges?"
    - "At today's price for {what}, what would I be refunded on an on-time return, once they've taken off everything they charge?"
    - "I might buy {what} at the current price and not keep {it}. If I'm within the window, what's the refund, net of all fees?"
    - "How much would they actually reimburse on {what}, bought at today's price and sent back in good time, with any fees subtracted?"
  short: ["Net refund on {what} at today's price, returned in time, after fees?", "Buy {what} now, send {it} back on time: how much of the price do I get after fees?"]
no_tax:
  full:
    - "I want the pre-tax figure."
    - "Work it out as though there were no [VAT or sales tax|sales tax or VAT]."
    - "Don't count tax."
    - "Taxes shouldn't be included."
    - "Give me the amount without tax."
    - "Skip the tax part."
  short: ["Pre-tax.", "Ignore tax."]
return_fee_restocking:
  full:
    - "If I paid today's price for {what} and then made a return, how much money would they keep just as the restocking fee?"
    - "At the current price of {what}, what does the restocking charge on a return work out to, as an amount of money?"
    - "I see they charge for restocking. How much money would that fee alone be on {what}, at today's price?"
    - "Say I get {what} at the price shown now and later send that back. Leaving postage aside, what amount is held back for restocking?"
    - "I'd like the restocking fee on its own, as an amount rather than a percentage, for {what} at today's price."
    - "How much would the restocking charge by itself cost me on a return of {what}, bought at the current price?"
  short: ["Restocking fee amount on {what} at today's price?", "{what} at current price: how much money is the restock charge alone?"]
return_window_allowed:
  full:
    - "Say I pay today's price for {what} and leave everything unused. Is a return still possible {days} after delivery, yes or no?"
    - "Yes or no: would they accept {what} back, unused, {days} after delivery, if I bought at the current price?"
    - "I might get {what} at the price shown now. If I change my mind {days} after delivery, with nothing used, am I allowed a return? Just yes or no."
    - "Would I be allowed to send back {what}, bought at today's price and still unused, {days} after delivery? A yes or no will do."
    - "Suppose it's {days} since delivery, and I haven't used {what}, bought at today's price. Is sending that back an option, yes or no?"
    - "I just need a yes or no on whether I could return {what}, unused and bought at today's price, {days} after arrival."
  short: ["{what} at today's price, unused, {days} after delivery: returnable, yes or no?", "Buy {what} today, can I send back unused {days} after arrival? Yes/no."]
