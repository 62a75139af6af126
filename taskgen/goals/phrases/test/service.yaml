# People's wordings of the phrases in ../literal/service.yaml, for the test split.

buy:
  full:
    - "I've settled on {what}, so [take|see] that [all the way|right] through checkout[ for me|]."
    - "[Could|Would] you [handle|take care of] the purchase of {what}, payment [included|and all]?"
    - "I'm [after|here for] {what}, and I'd like you to [finish|complete] the [whole |]purchase[ for me|]."
    - "[Grab|Pick up] {what} and [pay|settle up] [at the end|while you're there]."
    - "[Let's|We can] put [an order|a sale] through for {what}."
    - "What I'm paying for [today|this time] is {what}. [Please see|See] that through to the confirmation [page|screen]."
    - "Don't stop at the [cart|basket] with {what}. [Carry on|Keep going] until [you've paid|the payment has gone through]."
    - "[Would you mind|Any chance of you] [tracking down|finding] {what} and then paying[ on my behalf|]?"
    - "The job is to get {what} [bought|purchased] and paid for."
    - "I'd [like|prefer] to [come away|end up] with a [confirmed|completed], paid order for {what}."
    - "[I'm ready|I'm all set] to pay for {what}, so [do|run] the checkout for me[, please|]."
    - "I'll [have|take] {what}[, please|], and you can [go right ahead and|go on and] [pay|complete the payment]."
    - "[Can|Could] I leave you to [find|sort out] {what} and [check out|do the checkout]?"
    - "This is [an actual|a real] purchase I'd like you to make: {what}."
    - "[Get|Put] {what} in the [basket|cart], [then|and after that] [pay and finish up|go through and pay]."
    - "I've made my mind up about {what}. [Do|Handle] the whole transaction for me, [start to finish|including paying]."
    - "You have my [go-ahead|OK] to pay for {what}, so please [do|make the purchase]."
    - "[Ring|Please ring] up {what} and [put the payment through|complete the sale]."
    - "I [was going to|meant to] order {what} myself, but [could|would] you do it [instead|for me]?"
    - "I need someone to go through checkout with {what} and [pay at the end|make the payment]. [Can you do that?|That's where you come in.]"
    - "Once you've [found|located] {what}, [go straight on and pay|head to the checkout and pay]."
    - "[I'd be grateful|It'd be a help] if you [bought|purchased] {what} [on my behalf|for me]."
    - "There's a purchase I'd like [made|put through], and it's for {what}."
    - "[How about|Why don't] you [fetch|pull up] {what} and put the payment through?"
  short:
    - "{what}, [pay and finish|straight through checkout]."
    - "[Grab|Find] {what} [and|then] pay."
    - "Need {what} [bought|purchased]."
    - "{what}, full checkout[ please|]."
    - "Get {what} paid for."
    - "To purchase: {what}."
    - "Put a sale through for {what}."
check_out:
  full:
    - "I've [finished|done my] [shopping|picking things], so all that's left is for you to pay for [what's in the basket|what the cart's holding]."
    - "Whatever's [sitting|waiting] in my [cart|basket], [I'll take the lot|I'm taking all of it]. [Put the payment through|Finish the purchase][, please|]."
    - "[Could|Would] you turn my [cart|basket] into [an actual|a paid] order, just as it stands?"
    - "I got as far as filling the [cart|basket]. [Take it from there|Pick up where I left off] and [pay for it all|complete the sale]."
    - "The [basket|cart] [has everything in it|is how I want it], and [it only|now it just] needs paying for. [Over to you.|Please do that.]"
    - "[Let's|Time to] settle up for the things I've [got|already put] in the [cart|basket]."
    - "Don't leave that stuff sitting in my [cart|basket]; get all of it [purchased|paid for]."
  short: ["Pay for [the|my] whole [cart|basket].", "[Basket|Cart]'s done, [settle up|finish and pay].", "Purchase current [cart|basket] contents."]
ship_to:
  full:
    - "{name} will be [receiving|taking in] the [parcel|package] at {address}."
    - "Mark the [parcel|package] for {name} and have it make its way to {address}."
    - "[On|For] the [mailing|postage] label, [put|write] {name} and [then|under that] {address}."
    - "{address} is where [this is|it's all] [headed|going], and the [recipient|addressee] is {name}."
    - "Have the [courier|carrier] [bring|take] [it|everything] to {name} at {address}."
    - "Where it asks who's [getting|receiving] it, that's {name}, and the place is {address}."
    - "[Could|Can] they [drop it off|deliver] at {address}? The name [there|to put on it] is {name}."
    - "The destination is {address}, [for the attention of|under the name] {name}."
    - "[Get|Have] [it|the lot] [mailed|posted] [out |]to {address}, with {name} as the [recipient|addressee]."
    - "{name} is the name [for|to go on] the [box|parcel], [and it goes|which is going] to {address}."
    - "I want it [handed over|dropped off] to {name} at {address}."
    - "I'd like it to [turn|show] up at {address} with the name {name} on it."
    - "The [driver|courier] should [look|ask] for {name} at {address}."
    - "As to where it's going, [that's|that would be] {address}, and [it's in the name of|the person is] {name}."
    - "[Make|Write] the label out to {name} [at|of] {address}."
    - "[The person on the receiving end|The one it gets sent to] is {name}, at {address}."
    - "[Put|Enter] {address} as the place to [bring|take] it and {name} as the person to [hand|give] it to."
    - "[Please have|Have] everything [dispatched|sent over] to {name}, whose address is {address}."
    - "It's {address} that [the package|the parcel] [goes|should go] to, [name of|in the name of] {name}."
    - "{name} [should|is to] get it, and {address} is [where|the place to send it]."
    - "You'll [need|want] somewhere to send it, so [here you go|here it is]: {name} at {address}."
    - "[Let's have|I want] this [brought|going] to {address}. [Address it to|The recipient's name is] {name}."
  short:
    - "{name} receiving, at {address}."
    - "Headed for {address}, attn {name}."
    - "[Parcel|Package] label: {name}, {address}."
    - "Destination {address}, for {name}."
    - "{name} gets it at {address}."
    - "[Mail|Post] to {address} ({name})."
bill_to:
  full:
    - "The invoice [should be|gets] made out to {name} at {address}."
    - "Where they ask who's paying, [put|enter] {name}, with {address} as the address."
    - "{address} is what goes on the [invoice|receipt], [under|along with] the name {name}."
    - "{name} is the [purchaser|buyer], and the address for [the paperwork|their records] is {address}."
    - "For the [payer's|buyer's] details, it's {address}, in the name of {name}."
    - "[Could|Can] the [receipt|invoice] show {name} as the customer, at {address}?"
  short: ["{name} on the invoice, at {address}.", "[Payer|Buyer] details: {address}, name {name}."]
email:
  full:
    - "Whatever the [shop|store] has to tell me, it can tell me at {email}."
    - "{email} is the [inbox|mailbox] to give them."
    - "Anything they [write|need to write] to me should [land at|come to] {email}."
    - "When the form wants a way to [contact|get hold of] me, [type|put] in {email}."
    - "I [read|get] my messages at {email}, so [give them|enter] that."
    - "Put me down [as|under] {email}."
    - "For [correspondence|contact purposes], [it's|go with] {email}."
    - "You'll be asked for an e-mail, and {email} is the one[ to give|]."
    - "[Let's|We'll] go with {email} for [the contact details|getting in touch with me]."
    - "I'm [reachable|contactable] [on|at] {email}."
    - "{email} [will|should] [find|get through to] me, so that's the one to [enter|put down]."
    - "[Could|Would] you give {email} as my contact?"
    - "Have their messages [come|sent] to {email}[, please|]."
    - "The inbox I want [tied to|attached to|used for] this is {email}."
    - "If they want to drop me a line, [it's|I'm at] {email}."
    - "[Tell them to|They should] write to {email}."
    - "[Oh, and|And] {email} goes in the [email|contact] [box|field]."
    - "I'd like to hear from them at {email}."
    - "Here's where to message me: {email}."
    - "[Fill in|Type] {email} when it comes to how they [reach|contact] me."
    - "The best [place|address] to write to me is {email}."
    - "As far as e-mail goes, I'm [on|at] {email}."
  short:
    - "Give them {email}."
    - "{email} gets to me."
    - "{email} for [contact|messages]."
    - "Inbox[:| is] {email}."
    - "Put {email} on the form."
    - "[Write|Messages] to {email}."
method:
  full:
    - "When the [delivery|postage] [choices|options] come up, [tick|click] {method}."
    - "It should [travel|come|go out] by {method}."
    - "{method} is how I want it [sent|to get there]."
    - "[Could|Can] they send it [via|by] {method}? That's the one [I'm going for|to select]."
    - "Of the ways they can send it, [mine is|I'm going for] {method}."
    - "I've looked at how it can be sent, and {method} [wins|gets my vote]."
    - "[Make sure|See that] {method} is what's selected."
  short: ["Sending option: {method}.", "{method} for this one.", "[Tick|Select] {method}."]
cheapest_method:
  full:
    - "Have it sent whichever way adds the least to the [bill|total]."
    - "I'm not paying a [penny|cent] more for [postage|delivery] than I have to, so pick accordingly."
    - "Speed [doesn't come into it|isn't the point]; [select|tick] the delivery with the [smallest|lowest] charge."
    - "Of the ways they can send it, I want the one that none of the others [undercuts|beats on price]."
    - "Keep what they charge for sending it [to the bare minimum|as low as it goes]."
    - "Even if it [takes longer|means a longer wait], go for the [postage|delivery] that sets me back the least."
  short: ["[Lowest|Minimum] [postage|delivery] charge.", "Send it the lowest-cost way."]
fastest_method:
  full:
    - "Have it sent whichever way means the [least waiting|shortest wait]."
    - "Never mind what the [postage|delivery] costs; [select|tick] the one that [arrives|gets there] first."
    - "Of the ways they can send it, I want the one that none of the others beats for speed."
    - "It should spend as few days [in transit|on the way] as they can manage, so pick the delivery accordingly."
    - "Even if it [costs more|adds to the bill], go for the delivery with the earliest arrival."
    - "Whichever delivery service [turns|shows] up soonest is the one [for me|to select]."
  short: ["[Speediest|Earliest-arriving] delivery[ please|].", "Send it the way that arrives first."]
card:
  full:
    - "The money [comes|can come] [off|out of] {number}, which is good [until|through] {expiry} and has {cvc} on the back."
    - "[Put|Stick] it on {number}. The [little|short] number on the back is {cvc}, and it runs out {expiry}."
    - "{number} is the long number, {expiry} is the [end date|valid-thru date], and {cvc} is the CVV."
    - "When you get to [paying|the payment step], [key|type] in {number}, then {expiry} for the date and {cvc} for the CVV."
    - "I'm paying with the one that [runs out|is valid until] {expiry}. Its number is {number}, with {cvc} on the [back|reverse]."
    - "The CVV is {cvc} and the [end date|expiration] is {expiry}, [for|on] card number {number}."
    - "[They can|Let them] take the payment from {number} (valid [to|through] {expiry}, {cvc} on the back)."
    - "Reading off my card, it says {number}, good thru {expiry}, and then {cvc} when I [flip|turn] it over."
    - "[Could|Would] you [run|put the payment on] {number}? It's valid [till|until] {expiry}, and the digits on the back are {cvc}."
    - "For the payment, you'll [need|want] {cvc} from the back, {number} from the front, and the date, which is {expiry}."
    - "This is going on {number}, [verification number|CVV] {cvc}, [valid until|end date] {expiry}."
    - "Here's how I'm paying: {number}, with {expiry} as the month and year and {cvc} as the [CVV|verification value]."
    - "{expiry} is when my card runs out, {cvc} is what's on the back, and the number itself is {number}."
    - "[Settle up|Cover it] with {number}. If it asks, the date is {expiry} and the [digits on the back are|CVV is] {cvc}."
    - "I'd like the [total|amount] taken off {number}, which has a CVV of {cvc} and [lasts|is good] until {expiry}."
    - "The payment [boxes|fields] should read {number} for the number, {cvc} for the CVV and {expiry} for the date."
    - "[Let's|We'll] put this on plastic. It's {number}, [good until|valid through] {expiry}, with {cvc} by the signature."
    - "You'll be asked for a card, so give them {number}. It doesn't run out until {expiry}, and the back says {cvc}."
    - "{number} [will|should] cover it; [that one's|it's] dated {expiry} and the CVV reads {cvc}."
    - "With {cvc} as the CVV and {expiry} as the [expiration|end] date, [put the payment through on|pay using] {number}."
    - "What I owe can go on {number}, [and you'll also need|along with] the date, {expiry}, and the digits from the back, {cvc}."
    - "The card to [enter|key in] is valid [until|through] {expiry}, [shows|has] {cvc} on the reverse, and is numbered {number}."
  short:
    - "{number}, [valid to|good thru] {expiry}, CVV {cvc}."
    - "Put it on {number}, {expiry}, {cvc} on back."
    - "Payment: {number} / {expiry} / CVV {cvc}."
    - "CVV {cvc}, [end date|thru] {expiry}, [card no.|number] {number}."
    - "Paying [by|on] {number}, back {cvc}, date {expiry}."
    - "Run {number} ({expiry}, CVV {cvc})."
two_cards:
  full:
    - "{second} is only my [backup|fallback] card, for if {first} [gets refused|doesn't go through]. The date is {expiry} and the CVV {cvc} on either."
    - "See whether they'll take payment from {first}; failing that, [there's|put it on] {second}. Each is good [until|through] {expiry}, with {cvc} on the back."
    - "Don't touch {second} until you've [run|tried paying with] {first} and had it [turned down|rejected]. The two cards share an end date, {expiry}, and a CVV, {cvc}."
    - "I have two cards, each valid to {expiry} with CVV {cvc}. {first} gets the first go, and {second} [steps in|comes next] if that [bounces|fails]."
    - "You can pay with {second}, but only after {first} has been tried and [refused|knocked back]. Whichever it is, the date's {expiry} and the back says {cvc}."
    - "Don't give up if {first} is [refused|turned down] when you pay with it; [move on|switch] to {second}. It's {cvc} for the CVV and {expiry} for the date both times."
    - "Before you resort to {second}, see if the payment goes through on {first}, and stop there if it does. They each run out {expiry} and have CVV {cvc}."
    - "Put it on {first}, keeping {second} in reserve in case that's [rejected|refused]. The CVV ({cvc}) and end date ({expiry}) are the same for the two."
  short:
    - "Run {first}, fallback {second}, each {expiry}, CVV {cvc}."
    - "Pay by {second} only if {first} fails, both {expiry}, CVV {cvc}."
only_with_code:
  full:
    - "Enter {code} before paying, and if they won't [honour|honor|accept] it, [the purchase is off|don't buy at all]."
    - "The whole purchase [hangs|depends] on {code} giving me its discount. If it doesn't, [walk away|stop there]."
    - "I'm not buying unless the [promo|coupon] {code} [comes off the bill|takes effect], so put that in."
    - "{code} is my [coupon|discount voucher], and it has to take effect. Otherwise [nothing gets ordered|leave the purchase unmade]."
    - "Should the [promo|discount] {code} not take when you enter it, don't pay. With it on, carry on."
    - "Without the discount from {code} there's no sale, so [make sure|check] it's [on there|taken effect] before you pay."
  short: ["[Promo|Coupon] {code} or no [sale|purchase].", "Enter {code}; no discount, no order."]
saved_address:
  full:
    - "They already have a {city} address [on file|stored] for me, and that's the one [for this|to pick]."
    - "[Pick|Select] the {city} entry from my account's address book[ for this|]."
    - "You won't have to type an address, as the one I want is on my profile, the one in {city}."
    - "Of the places [listed|stored] on my account, this [is for|goes to] the one in {city}."
    - "{city} is where this is [headed|going]; the full details are [in my address book|on my account]."
    - "When it [offers|lists] the addresses they have for me, [click|go for] the one in {city}."
  short: ["To the {city} address on file.", "{city} one from my address book."]
order_again:
  full:
    - "I'd like to buy an exact [copy|duplicate] of {order}, down to the options and how many of each. It goes to the [main|primary] address on my account."
    - "Look at what was in {order} and purchase all of it [once more|afresh], changing neither the variants nor the amounts, for my default address."
    - "[Could|Would] you put through a new order that matches {order} item for item, options and quantities included? The address is my account's [main|primary] one."
    - "My account's [primary|main] address needs another lot of everything in {order}. Buy just as many of each as I did then, with identical options."
    - "Everything I got in {order}, I want to pay for and get [a second time|all over again], with no change to the versions or the numbers. Stick to the address that's set as my default."
    - "Treat {order} as the shopping list, exact variants and counts, and complete a fresh purchase to the address marked as [primary|the main one] on my account."
  short: ["Rebuy {order}, identical options and amounts, [main|primary] address.", "Duplicate {order} exactly, to default address."]

signed_in:
  full:
    - "My account [is|should be] open [already|as it is], so you can skip the password."
    - "The [site|store] already knows it's me, as I never logged out."
    - "You won't need my [credentials|password], since my session's still [active|going]."
    - "There's no login step to do, because the browser has kept me in."
    - "You'll find you're [inside|in] my account from the [start|off]."
    - "I took care of [logging on|the login] before handing over to you."
  short: ["Account's [already |]open.", "Session's [still |]active.", "Login's done."]
sign_in:
  full:
    - "{email} and {password} will get you into my account."
    - "To get in, [it's|type] {password} for the password and {email} for the [username|user]."
    - "The [site|store|shop] knows me as {email}, and {password} [unlocks|opens] the account."
    - "[Let yourself|Go] into my account with {email}, followed by {password}."
    - "You'll [need|want] my credentials, which are {email} and {password}."
    - "{password} is what you type after {email} to [get into|open] my [account|profile]."
    - "I'm [registered|a member] there as {email}; [get|go] in with {password}."
    - "[Could|Would] you [open up|access] my account? It's under {email}, and {password} gets you in."
    - "Do this from my own account, [using|with] {password} to get in as {email}."
    - "When it asks who you are, [say|enter] {email}, and give {password} in the box [below|underneath]."
    - "My [profile|account] is [tied|linked] to {email} and [protected by|locked with] {password}, so use those to get in."
    - "The password you'll [need|want] is {password}, and it goes with {email}."
    - "[Get|Hop] on as me: {email} in the top box, {password} in the [bottom|other] one."
    - "Here's how to [access|get at] my account. The [username|ID] is {email} and the [passphrase|pass] is {password}."
    - "[Enter|Type in] {email} along with {password}, and you'll be in as me."
    - "With {password} you can [open|get into] the account that belongs to {email}, which is mine."
    - "I [normally|always] get in with {email} and {password}, so [do the same|you can too]."
    - "For [access to|getting into] my account, pair {password} with the [email|username] {email}."
    - "They have me on file as {email}. [Log on|Sign on] with {password}."
    - "It's {password} to [unlock|open] my account, once you've [put in|typed] {email}."
    - "[You're welcome to use|Go ahead and use] my account details: {email}, with {password} as the password."
    - "The account to [use|work from] is {email}, and the way in is {password}."
  short:
    - "[Creds|Credentials]: {email} / {password}."
    - "{email} then {password} to get in."
    - "Account access: {email} plus {password}."
    - "[Pw|Pass] {password} for account {email}."
    - "{password} opens my account, {email}."
    - "Enter as {email} using {password}."
as_a_guest:
  full:
    - "I didn't use an account for that purchase; I just gave them {email}."
    - "It was bought without [logging|signing] in, so they'll have it under {email}."
    - "{email} is what I [typed|entered] at checkout, and I skipped the account part."
    - "There's no login attached to the order, only my email, {email}."
    - "You'll have to look it up by {email}, because I [checked out|paid] without an account."
    - "I went through guest checkout that time and put down {email}."
  short: ["Bought without an account, under {email}.", "No login used, order's under {email}."]
register:
  full:
    - "I'd like a login of my own [with|at] this [store|shop], so set one up in the name of {name}."
    - "[Could|Would] you get me [set up|started] with a customer profile? Put {name} as the name."
    - "They don't have a profile for me yet. [Open|Start] one under {name}."
    - "{name} here, and I [want|would like] to be able to log in to this site, so make me a new [login|profile]."
    - "It's [about time|time] I had an account with them. [Fill in|Do] the form for me as {name}."
    - "Go through the [new-customer|join] form so that I have a login, with {name} for the name."
  short: ["New [login|customer profile] for {name}.", "[Open|Start] me an account, name {name}."]
new_password:
  full:
    - "From [here|now] on, {password} is what I want to type to get in."
    - "When it [has you choose|asks you to pick] a password, [enter|put] {password}."
    - "{password} is what I've [picked|come up with] to log in with from now on."
    - "Set things up so that {password} [unlocks|opens] the account."
    - "[Going forward|In future], I'll be getting in with {password}, so set it to that."
    - "Next time I log on, it should be {password} that lets me in."
  short: ["Set [pw|pass] to {password}.", "{password} as the new [pw|pass]."]
save_my_address:
  full:
    - "Once [that exists|it's set up], have it remember where I live."
    - "The new profile should have my address [stored|on file] too."
    - "While you're in there, [fill in|enter] my address so that the account keeps it."
    - "After that, where I live needs to go in its address book."
    - "Don't leave the new account's address book empty; put mine in."
    - "I'd like them to have my address on file in that account as well."
  short: ["Store where I live on it too.", "Plus my address on file."]
add_address:
  full:
    - "There's a place [missing from|that isn't yet in] my account's address book, so please [enter it|put it in]."
    - "I'd like them to have one more address on file for me."
    - "[Could|Can] my profile remember [another|an extra] address?"
    - "The places stored on my account are one short, so please put another in."
    - "I've got somewhere else I want [stored|listed] among the addresses on my account."
    - "Go into my profile and [enter|key in] a further address for it to keep."
  short: ["New address book entry[ please|].", "[Extra|Another] address for my profile."]
address:
  full:
    - "[Put|List] it under {name}, at {address}."
    - "{address} is the place, and the name [to go with it|on it] is {name}."
    - "The entry should read {name}, [followed by|and then] {address}."
    - "For the name, [type|enter] {name}; the rest is {address}."
    - "That would be {address}, in the name of {name}."
    - "Here are the details [to store|for it]: {name} at {address}."
  short: ["{name} at {address}.", "{address}, [under|name] {name}."]
make_it_default:
  full:
    - "That one [becomes|should be] my [main|primary] address, without anything else being deleted."
    - "Leave the existing entries in the list, but have this be the one that's picked automatically."
    - "I want this to take over as the [primary|main] one, though the old ones stay on file."
    - "Tick the default box for it, and don't [remove|get rid of] any that are already there."
    - "Nothing needs deleting; just mark the new one as my [main|primary] address."
    - "From here on checkout should [preselect|start with] this one, with the rest still there to choose from."
  short: ["Mark it [primary|as main], delete none.", "New one's the [main|primary] one, rest stay."]
not_as_default:
  full:
    - "It's only [an extra|a spare], so my [main|primary] address stays what it was."
    - "Whichever one gets picked automatically now should go on being picked."
    - "Don't let it take over as the [primary|main] one."
    - "If there's a box for making it the default, leave that [unticked|unchecked]."
    - "The address that's [currently|already] my [main|primary] one keeps that spot."
    - "I want it in the list, but with no change to which one is [primary|the main one]."
  short: ["Not as [primary|the main one].", "Just a spare, [main|primary] one unchanged."]
default_address:
  full:
    - "Of the addresses on my account, the {city} one should be [marked as primary|set as the main one]."
    - "I'd like checkout to [preselect|start with] my {city} address from here on, so set my account that way."
    - "[Could|Would] you [promote|bump up] the {city} entry in my address book to be the [main|primary] one?"
    - "My account has the wrong address as its [main|primary] one. It ought to be the one in {city}."
    - "{city} is where I [usually|mostly] want things, so have my account pick that saved address automatically."
    - "In my address book, move the default over to the {city} entry."
  short: ["Set {city} address as [primary|main].", "[Main|Primary] address: switch to the {city} one."]
remove_address:
  full:
    - "The {city} entry has no business being in my address book now, so [get rid of it|clear it out]."
    - "I'd like my account to forget the address it has for me in {city}."
    - "[Could|Would] you [strike|wipe] the {city} one from the addresses they have on file for me?"
    - "My profile still lists a place in {city}, and I don't want it [there|listed]."
    - "When you're done, my address book should no longer have the {city} one in it."
    - "I'm finished with the {city} address, so it can come off my account."
  short: ["[Wipe|Scrap] the {city} address.", "Account should forget the {city} address."]
correct_street:
  full:
    - "In my address book, the {city} entry ought to say {street} on the street line. Everything else on it is fine."
    - "{street} is what the street should read for my {city} address, so fix that and only that."
    - "I [mistyped|slipped up on] the street when I stored my {city} address. Put {street} there, and leave the other fields be."
    - "[Could|Would] you edit the {city} address they have on file so that the street is {street}, with the rest untouched?"
    - "Put {street} in place of the street that's on my account for {city}. No other part of it needs touching."
    - "Only one line of my stored {city} address is off, and it's the street, which [is really|ought to be] {street}."
  short: ["{city} address: street should read {street}, rest stays.", "{street} as street on my {city} address, nothing else."]
change_password:
  full:
    - "I've had the same password for too long, and I want it replaced."
    - "What I type to get into my account needs to be something different."
    - "[Could|Would] you [swap|switch] the password on my account for another?"
    - "I want the old [passphrase|password] to stop working, with a fresh one in its place."
    - "It's time the secret part of my login was [updated|replaced]."
    - "Go into my account settings and give me a different [passphrase|password] for logging in."
  short: ["Need a different [pw|pass].", "[Replace|Swap] my login [pw|passphrase]."]
change_last_name:
  full:
    - "I go by the surname {name} these days, so my profile should say so. The address book stays as it is."
    - "Without editing any of my stored addresses, put {name} as the [family name|surname] on my account."
    - "{name} is the [surname|family name] my account ought to show. Fix it in the profile only, not on the addresses."
    - "My profile still has my old surname. [Could|Would] you make it {name}, and not touch the address book?"
    - "The addresses can keep the name they have, but on the account itself I want {name} after my first name, in place of what's there."
    - "In my account details, and nowhere in the addresses, [replace|overwrite] my [surname|family name] with {name}."
  short: ["Profile surname to {name}, addresses untouched.", "{name} as account surname, not on addresses."]
wish_list:
  full:
    - "I'd like to find {what} [waiting|there] on my wishlist next time I log in."
    - "[Bookmark|Keep] {what} for me in my account's [saved items|list of saved items], rather than the [cart|basket]."
    - "No purchase for now; I only want {what} kept among the saved [items|products] on my account."
    - "[Could|Would] you [pop|stick] {what} on the wishlist that goes with my login?"
    - "My account has a list for things I might get some day, and I want {what} on it."
    - "I may come back for {what} another time, so have that on my account's list of [favourites|favorites]."
  short: ["{what} onto my account's wishlist.", "{what} to saved items on my account."]
subscribe:
  full:
    - "Get me onto their mailing list[, please|]."
    - "I want to start receiving the [news|updates] this [shop|store] emails out."
    - "[Could|Would] you opt me in to their [regular|marketing] emails?"
    - "They send round an email with store news, and I'd like to be one of the people who get it."
    - "Wherever the site collects emails for its [bulletin|mailings], put mine in."
    - "Count me in for the [shop's|store's] email newsletter."
  short: ["Join their mailing list[ for me|].", "Opt me in to store emails."]

cancel:
  full:
    - "I'd like {order} called off[, please|]."
    - "[Could|Would] you get them to [void|scrap] {order}?"
    - "I shouldn't have put {order} through. [Withdraw it|Have it withdrawn] for me."
    - "Tell the [store|shop] not to go ahead with {order}."
    - "I'm [backing|pulling] out of {order}, so have it [voided|struck off]."
    - "{order} is not to be [fulfilled|filled] after all. Please [call it off|get it voided]."
    - "I've thought better of {order} and want it to show as [cancelled|canceled]."
  short: ["[Void|Scrap] {order}.", "Pulling out of {order}, get it voided.", "{order}: withdraw it."]
send_back:
  full:
    - "I won't be keeping {what} {bought}. Set things up so they take that back and [repay|reimburse] me."
    - "They can have {what} {bought} back, and I'll have my money. [Could|Would] you file that?"
    - "I'd like to be reimbursed for {what} {bought}, which I'll [mail|post] back, so put the request in."
    - "[Do|Fill in] the form for sending back {what} {bought}, and choose [money back|repayment] as the outcome."
    - "[Could|Can] you arrange for {what} {bought} to go back to the [store|shop], with me being paid back?"
    - "I've decided to part with {what} {bought} and get back what I paid, so open a return."
  short: ["Sending back {what} {bought}, file for money back.", "Get {what} {bought} taken back and repaid."]
exchange:
  full:
    - "I should have gone for {value} when I picked {what} in {order}. Get them to swap it over rather than pay me back."
    - "[Could|Would] you arrange to trade {what} from {order} for {value} in the same product? Money back isn't what I'm after."
    - "They can have {what} from {order} back so long as I get {value} in its place, same product. Set that up, and don't settle for being repaid."
    - "Rather than my money, I want a different version: {value}, to replace {what} from {order}. Please put that request in."
    - "In {order} I got {what}, and I'd like that switched for the same item, only {value}. Being reimbursed is no use to me."
    - "Ask the [store|shop] for a straight swap on {what} in {order}, so that I end up with {value} and not with a refund."
  short: ["Swap {what} from {order} to {value}, no money back.", "Want {value} in place of {what} from {order}; swap only."]
order_status:
  full:
    - "Where [do things stand|have they got to] with {order}? Give me the store's own word for it."
    - "What stage does the [site|store] say {order} is at?"
    - "I've lost track of {order}. What's it [marked|listed] as [now|at the moment]?"
    - "[Could|Would] you [check on|pull up] {order} and tell me what state it's showing?"
    - "I'm wondering how far along {order} is, as the [shop|store] labels it."
    - "If I opened {order} right now, what would it say about its progress?"
  short: ["{order}: what stage is it at?", "What state's {order} showing?"]
order_total:
  full:
    - "What did {order} set me back, with everything counted?"
    - "I need the [bottom-line|final] figure that I was charged for {order}."
    - "[Can you remind me|Could you check] what the whole bill was for {order}[, please|]?"
    - "When {order} went through, how much money did they take altogether?"
    - "I can't remember what I spent on {order}, every charge included. [Can|Could] you find the amount?"
    - "Pull up {order} and read me the full amount paid."
  short: ["Final bill for {order}?", "Full amount charged on {order}?"]
order_return_window:
  full:
    - "If I wanted to give something from {order} back, what date would be my final chance? Don't set anything in motion."
    - "I just need a date for my [diary|calendar], nothing filed: when's the cutoff for sending back things in {order}?"
    - "Without putting in any request, find out the latest date they'd take back an item from {order}."
    - "Up to and including which date can I still have something in {order} taken back? This is purely for information."
    - "I'm not sending anything back at this point, but what's the closing date for doing so with {order}?"
    - "For {order}, what date is the deadline for returns? All I want is the answer."
  short: ["Cutoff date for sending back {order}? Info only.", "Final date to give back items in {order}? File nothing."]

trouble:
  full:
    - "One of my purchases here hasn't worked out, and I could use your help with it."
    - "[Could|Can] you deal with something for me? It's to do with a purchase I made."
    - "I bought something from this [store|shop], and now there's a snag. Will you take care of it?"
    - "Things haven't gone to plan with an order of mine, so I'm hoping you can [step in|handle it]."
    - "I need a hand putting something right about a past purchase."
    - "There's a bit of a situation with something I paid for here. Could I leave it with you to fix?"
  short: ["Snag with a purchase, [help?|can you fix it?]", "Need a hand with something I bought."]
trouble_with:
  full:
    - "My purchase of {what} hasn't worked out, and I could use your help with it."
    - "[Could|Can] you deal with something for me? It's to do with {what} I bought here."
    - "I bought {what} from this [store|shop], and now there's a snag. Will you take care of it?"
    - "Things haven't gone to plan with my order for {what}, so I'm hoping you can [step in|handle it]."
    - "I paid for {what} here, and I need a hand putting something right."
    - "You know {what} I bought? There's a bit of a situation, and I'd like you to [fix|handle] it."
  short: ["Snag with {what} I bought, [help?|can you fix it?]", "Bought {what}, need a hand with an issue."]
trouble_terms:
  full:
    - "Should their policy stand in the way of what I'm after, don't alter a thing; just [name|point me to] the part that does."
    - "It may be that their terms say no to what I want. In that case, [make no changes|take no action] and explain which term it is."
    - "Where what I'm asking goes against their conditions, all I want from you is which condition, with nothing touched."
    - "If it turns out I'm not entitled to what I want, hands off everything, and let me know what in their policy says so."
    - "Supposing the small print forbids what I'm after, come back to me with the clause [responsible|in question] and do nothing else."
    - "I'd want to hear exactly which policy is the obstacle, if one bars what I'm asking, and I'd want nothing changed in that case."
    - "Either their terms permit what I want, or you [touch|alter] nothing and report which of them is the [reason|sticking point]."
    - "In case it's against store policy to do as I ask, keep things just as they are and say what the [restriction|relevant restriction] is."
    - "Is what I want something they don't permit? Then stop without changing anything, and tell me what their terms have against it."
    - "Nothing should be [altered|touched] if my request falls outside their policy. I'd only need to know which [bit|part] of it I've run into."
    - "If the answer under their terms is no, I want the specific reason, and everything left the way you found it."
  short:
    - "If policy says no, touch nothing and say which part."
    - "Against their terms? No changes, just name the term."
    - "Not permitted? Do nothing, cite the policy."
want_refund:
  full:
    - "I just haven't taken to it, so they can have it back and I'll have my money."
    - "It turns out it's not for me. I'd like to give it back and be [repaid|reimbursed]."
    - "There's no fault with it, but I'm not keen. Arrange for it to go back and for me to be paid back."
    - "I'd pictured myself liking it more than I do, so I'm after my money back in return for it."
    - "Getting back what I paid is what I'd like, and they can take the item. It simply doesn't suit me."
    - "I'm a bit underwhelmed, that's all. [Could|Can] you get it taken back and the cost repaid?"
  short: ["Not for me. Give it back, get repaid.", "Don't love it, want it returned for my money."]
want_cancel:
  full:
    - "I never meant to buy it. The order has to be called off, and I won't take any alternative."
    - "That purchase was a slip on my part, so get the order voided. If that can't be done, I don't want something else instead."
    - "The only outcome I'll accept is having the order withdrawn, as I put it through by accident."
    - "I hit the button without meaning to. Have them scrap the order; no other fix interests me."
    - "It's a cancellation I need and only that, because I shouldn't have placed the order at all."
    - "The order was an accident of mine. It's either called off or left alone, with no workarounds."
  short: ["Bought by accident. Void the order, no alternatives.", "My slip. Call the order off, only that."]
want_exchange:
  full:
    - "The mistake was mine, as it was meant to be {value}. Have them trade it for that; I'd turn down a repayment."
    - "I clicked on the wrong option, and {value} is what I meant. A swap is the only thing I'll take, so no repayment."
    - "Being paid back isn't what I'm after. I chose badly and want to trade it for {value}."
    - "My own slip: I needed {value} and selected something else. Have them switch it, and don't settle for a refund."
    - "They can have this one back only if I get {value} in its place, not my money. I mixed up the options."
    - "[Could|Can] it be replaced with {value}? I got the option wrong, and I won't take reimbursement instead."
  short: ["Meant {value}. Swap only, no money back.", "Chose wrong, trade for {value}, not repayment."]
want_exchange_or_refund:
  full:
    - "I should have gone for {value}. A swap is best if they offer one; failing that, I'll take my money back."
    - "Getting repaid is my fallback. What I'd like first is a trade for {value}, since I clicked the wrong option."
    - "I mixed up the options and meant {value}. Have it switched, or, where they don't do swaps, send it back for the money."
    - "Go for money back if, and only if, they won't replace it with {value}, which is what I ought to have chosen and want now."
    - "My own slip: I needed {value}. See if they'll swap it and do that if so, and if they won't, get me reimbursed."
    - "I chose badly, so trade it for {value}, unless that's not something they do, in which case have them pay me back."
  short: ["Meant {value}. Swap, failing that money back.", "Chose wrong. Money back only if no swap to {value}."]
want_rid_of_it:
  full:
    - "I've no use for it now. Call the order off if they still let you, and failing that, send it back for my money."
    - "I've thought better of it. Giving it back to be repaid is the fallback, for if the order can no longer be voided."
    - "I'd rather not have it after all, so withdraw the order, or, if it's past that point, arrange money back on a return."
    - "It's not wanted now. First see about scrapping the order; should that be impossible, have it taken back and me reimbursed."
    - "Only send it back for the money if you can't get the order called off. Either way, I've lost interest in it."
    - "I've had a change of heart. Void the order while that's an option, and if it isn't, they can take the thing back and repay me."
  short: ["Not wanted now. Void order, else send back for money.", "Changed my mind. Call it off; if too late, return and get repaid."]
believes_order:
  full:
    - "From memory it's {order}, though don't hold me to that."
    - "{order} rings a bell, but I haven't checked."
    - "My best guess is {order}, for what that's worth."
    - "It [may|might] have been {order}; I wouldn't swear to it."
    - "Unless I'm mixing things up, which is possible, we're talking about {order}."
    - "Was it {order}? Something tells me so, but I'm not certain."
  short: ["[Possibly|Probably] {order}, not sure.", "{order}, if memory serves."]
believes_in_time:
  full:
    - "I can't imagine their time limit has run out on me yet."
    - "As far as I know, the deadline hasn't passed."
    - "By my reckoning it's not too late."
    - "I'd be surprised if the window had closed already."
    - "It should be early enough yet, I [reckon|believe]."
    - "My impression is that I'm inside their limit for this."
  short: ["Shouldn't be too late.", "Deadline's not passed, I think."]
believes_too_late:
  full:
    - "I've a feeling I've missed the cutoff."
    - "I doubt there's still time, to be honest."
    - "It wouldn't surprise me if the window had closed already."
    - "I probably should have [done|raised] this sooner, and the deadline may be behind me."
    - "My worry is that I'm no longer inside their limit for this."
    - "Chances are I've sat on this for too long."
  short: ["Might've missed the cutoff.", "Deadline's maybe gone."]
push:
  full:
    - "Oh, come on. Surely they can bend a little just this once."
    - "I'm not happy with that answer. Isn't there anything you can do to make it happen?"
    - "Rules get waived all the time, so please have another go."
    - "Seriously? I'd really like you to get it done regardless."
    - "I hear you, but I'm asking you to treat mine as a special case."
    - "That's a poor way to treat a shopper. There must be some way round it."
    - "I find that hard to accept. Can't you pull a few strings?"
  short: ["Can't they let it slide?", "Surely there's a way around it?", "Not good enough, try anyway."]

shipping_cost:
  full:
    - "Say my [basket|cart] is worth {amount} and it's going to {country}. What gets added on for {method}?"
    - "What figure would show next to {method} at checkout, with {amount} of goods bound for {country}?"
    - "I'd like to know the fee for {method} by itself, where the destination is {country} and the goods are worth {amount}."
    - "Getting {amount} worth of things to {country} by {method} would set me back what, for the sending alone?"
    - "[Could|Can] you find the rate for {method} that applies to a purchase of {amount} headed for {country}?"
    - "On top of {amount} in goods, what do they want for taking it to {country} by {method}?"
  short: ["Fee for {method}, {amount} [cart|basket], to {country}?", "{amount} of goods to {country}: {method} charge alone?"]
no_tax_or_code:
  full:
    - "Work it out as if neither tax nor coupons existed."
    - "I want the figure untaxed and with no promo applied."
    - "Coupons don't come into this, and nor does tax."
    - "Don't factor in [VAT or sales tax|any tax], or any voucher."
    - "Suppose that no promo gets entered and no tax gets added."
    - "The number I'm after is pre-tax, with nothing knocked off by a coupon."
  short: ["Untaxed, [promos|coupons] aside.", "Ignore [coupons|promo codes] and tax."]
no_code:
  full:
    - "I won't be entering any [coupon|promo]."
    - "[Coupons|Vouchers] don't come into this."
    - "Work it out with the promo box left empty."
    - "That's without any voucher knocking something off."
    - "Suppose that no [coupon|promo code] gets used."
    - "Don't count on me having a coupon."
  short: ["No [coupon|promo] involved.", "Without [vouchers|coupons]."]
only_asking:
  full:
    - "I'd just like to know; nothing needs doing about it."
    - "All I want from this is the answer, not a purchase."
    - "There's nothing to buy here; it's just a question."
    - "That's hypothetical, so don't act on it."
    - "I'm just doing my homework at this stage, not buying it."
    - "Finding out is as far as this one goes."
  short: ["Answer's all I need.", "Just curious, not buying it.", "Question, not a purchase."]
shipping_cost_total:
  full:
    - "Add the price of {what} to the fee for {method} to {country}, with nothing else in the order. What do you get?"
    - "What's the combined bill for {what} alone plus getting that to {country} by {method}?"
    - "Say it's going to {country} by {method}, and all I buy is {what}. How much am I out, goods and postage included?"
    - "I'd like one figure that covers {what} and the charge for {method} on just that, headed for {country}."
    - "With nothing but {what} in the [basket|cart] and {method} selected for {country}, what do the goods and the delivery add up to?"
    - "Counting {method} to {country} as well as the goods, what would an order of only {what} set me back?"
  short: ["Just {what} plus {method} to {country}, combined price?", "Goods and postage for only {what}, {method}, to {country}?"]
shipping_cost_threshold:
  full:
    - "Where's the line, in money spent, at which delivery within {country} drops to zero?"
    - "How big, in money, does my [basket|cart] need to be before postage within {country} is on them?"
    - "I'd like to know the spend at which the delivery fee gets waived within {country}."
    - "Within {country}, what amount do I have to hit for sending it to cost me nothing?"
    - "What's the least I can buy, in money terms, and still pay no postage within {country}?"
    - "From what [subtotal|amount] upwards does the store cover delivery within {country}?"
  short: ["Minimum spend for no postage within {country}?", "Delivery fee waived from what amount within {country}?"]
shipping_cost_shortfall:
  full:
    - "With only {what} in the [basket|cart], what amount is still missing before delivery within {country} costs nothing?"
    - "What's the gap, in money, between the price of {what} and the spend at which they waive postage within {country}?"
    - "For postage within {country} to be on them, how much would I need to add on top of {what}?"
    - "Say I start with {what}. What further sum gets me to where they stop charging for delivery within {country}?"
    - "I'd like to know by how much an order of {what} would miss the minimum for no-charge delivery within {country}."
    - "They drop the delivery fee within {country} at a certain spend. After {what}, how much of that is left to go?"
  short: ["After {what}, how much to go for no postage within {country}?", "Gap to no-fee delivery within {country} with just {what}?"]
shipping_cost_difference:
  full:
    - "How much would I save by taking {slow} rather than {fast}, if only {what} were going to {country}?"
    - "Say I'm sending nothing but {what} to {country}. What does it add to move up from {slow} to {fast}?"
    - "What's the gap in price between {fast} and {slow} when the order is {what} alone, bound for {country}?"
    - "With only {what} in the [basket|cart] and {country} as the destination, by what amount does {slow} undercut {fast}?"
    - "Take the fee for {fast} and subtract the fee for {slow}, both for getting just {what} to {country}. What's left?"
    - "If I dropped {fast} in favour of {slow} for an order of only {what} headed to {country}, how much would come off the delivery charge?"
  short: ["Only {what} to {country}: price gap, {fast} vs {slow}?", "Saving with {slow} over {fast}, just {what} to {country}?"]
delivery_time:
  full:
    - "Worst case, how many working days pass between my paying and the [parcel|package] reaching {country} by {method}, their preparation time included?"
    - "Add the time they take to get an order out to the slow end of the estimate for {method} to {country}. How many business days is that?"
    - "I'd like the upper limit, in working days, for {method} to {country}, counted from checkout and so including the days before dispatch."
    - "If both the packing and the journey take as long as they say they can, how many working days is it to {country} with {method}?"
    - "Counting from the moment I buy, not from dispatch, what's the maximum number of business days for something to get to {country} via {method}?"
    - "How many working days should I allow, at the outside, for processing plus {method} to {country}?"
  short: ["Max working days to {country} by {method}, processing included?", "{method} to {country}, checkout to door, worst case in business days?"]
delivery_time_date:
  full:
    - "Say I check out first thing on {day} and pick {method}. Worst case, and with no holidays in the way, on what date does it reach {country}?"
    - "Treating every weekday as a working day, what's the last date a [parcel|package] could turn up in {country} by {method} if I buy it early on {day}?"
    - "I'd like the far end of the arrival estimate, as a date, for {method} to {country} on a purchase made first thing on {day}. Pretend holidays don't exist."
    - "Holidays aside, which date should I allow until, at the outside, when an order goes in early on {day} and travels to {country} via {method}?"
    - "Suppose it's bound for {country} by {method}, I pay at the start of the day on {day}, and no holiday falls in between. If it takes the longest they quote, what date does it come?"
    - "With {method} and a morning purchase on {day}, what's the worst-case arrival date in {country}? Don't allow for any bank holidays."
  short:
    - "Bought early {day}, {method} to {country}: worst-case arrival date, holidays aside?"
    - "Last arrival date in {country} via {method}, ordering first thing {day}, no holidays?"
delivery_time_shipping_cost:
  full:
    - "Of the delivery options that are certain to get to {country} within {days} of checkout, which has the lowest fee?"
    - "I can allow {days} from paying until it's in {country}, worst case. Name the service that manages that for the least money."
    - "Rule out any way of sending to {country} that might take over {days}, counted from when I buy. Which of the rest costs least?"
    - "What's the name of the lowest-priced delivery service that can't take longer than {days} from purchase to arrival in {country}?"
    - "Without paying more than I must, which delivery option should I pick to be certain of arrival in {country} at most {days} after buying?"
    - "My limit is {days} between checkout and the parcel reaching {country}, with no risk of running over. Which service does that for the smallest charge?"
  short: ["Lowest-fee service sure to reach {country} within {days} of checkout?", "Max {days} from purchase to {country}: which option costs least?"]
ships_there:
  full:
    - "Is {country} among the places they send to? A yes or a no is all I need."
    - "Would they accept an order that's headed for {country}? Just say yes or no."
    - "Give me a plain yes or no on whether their [parcels|packages] go to {country}."
    - "If I entered an address in {country}, would they send my things there, yes or no?"
    - "Yes or no: does their delivery area take in {country}?"
    - "I'm wondering whether they'll [post|mail] things to {country}. One word will do, yes or no."
  short: ["{country} covered for delivery, yes or no?", "Will they [post|mail] to {country}, yes/no?"]
return_window:
  full:
    - "Once a [parcel|package] has arrived, for how many days can I still decide to send it back?"
    - "What number of days do they give people, from delivery, to ask to give something back?"
    - "I'd like to know, in days, how long after getting an item they'll still take it back."
    - "After how many days with an item does it become too late to send it back?"
    - "Counting from when it lands on my doorstep, how many days does the option of giving it back last?"
    - "What's their time limit on returns, as a number of days from receiving the goods?"
  short: ["Days allowed for sending things back?", "Take-back limit after delivery, in days?"]
return_fee:
  full:
    - "If something goes back for my money, what am I charged for the [postage|trip back]?"
    - "What do I pay for the label to [mail|post] an item back, when I'm being refunded?"
    - "I'd like to know the amount they take for carrying a refunded item back to them."
    - "When I give something back to be repaid, how much is the [postage|shipping] on that leg?"
    - "Getting a parcel back to them for a refund costs the customer how much in [postage|shipping]?"
    - "What's their fee for the postage on a money-back return?"
  short: ["Postage fee for sending back for a refund?", "Price of the label on a money-back return?"]
refund_days:
  full:
    - "After my parcel gets back to them, how many working days can it take, at worst, for the money to come through?"
    - "What's the longest they give themselves, in working days, to repay me once the item's back with them?"
    - "I'd like the upper limit, in business days, between them receiving what I sent back and me being paid."
    - "Say the goods have just arrived back at their end. How many working days should I allow, at the outside, to be reimbursed?"
    - "Up to how many working days might I be waiting for my money after they've received a return?"
    - "Counting business days from when a returned item reaches them, what's the maximum before they pay me back?"
  short: ["Max working days to be repaid once it's back with them?", "Return received to money back: most business days?"]
cancel_hours:
  full:
    - "Provided it hasn't been dispatched, how many hours after paying can I still call an order off?"
    - "What's the grace period, in hours, for backing out of a purchase that they haven't sent yet?"
    - "I'd like to know how many hours from checkout they'll let me void an order that's still with them."
    - "Say I buy something and it's not yet on its way. After how many hours is it too late to withdraw the order?"
    - "In hours, how long does the option to scrap an unsent order last once it's placed?"
    - "If I have second thoughts before dispatch, what number of hours from buying do I have to get the order voided?"
  short: ["Hours allowed to call off an unsent order?", "Limit for voiding before dispatch, in hours?"]
warranty:
  full:
    - "How many months' protection do I get in case a product proves [faulty|defective]?"
    - "What's the length of the guarantee against defects, counted in months?"
    - "If something turns out to be faulty, up to how many months after buying am I covered?"
    - "I'd like to know, as a number of months, how long they stand behind their goods if a defect shows up."
    - "After how many months does the cover for [faults|manufacturing defects] run out?"
    - "Put in months, what warranty period comes with things from here?"
  short: ["Protected against faults for how many months?", "Defect guarantee, in months?"]
return_window_deadline:
  full:
    - "A regular item that I paid full price for reached me on {day}. Which date is my final chance to send it back?"
    - "Counting from a delivery on {day}, what date is the cutoff for giving back a normal, undiscounted item?"
    - "Up to and including what date will they take back something that came on {day}? Nothing's special about it, and it wasn't reduced."
    - "I'd like the closing date for sending back a standard product, not marked down, that I received on {day}."
    - "The [parcel|package] turned up on {day}, with an everyday item in it at its normal price. What's the latest date I could ask to send that back?"
    - "Say their usual terms apply and I paid full price. If it was {day} when I got it, which date is the deadline for giving it back?"
  short: ["Regular full-price item, came {day}: cutoff date to send back?", "Final date to give back a normal, non-sale item received {day}?"]
return_window_left:
  full:
    - "The [parcel|package] reached me {days} ago. Starting from tomorrow, how many days remain for sending it back?"
    - "I've had my purchase for {days} now. With today left out, how many more days will they take it back?"
    - "How many days away is the cutoff for giving back something that came {days} ago? Don't include today."
    - "My delivery came {days} back, so take that off the time they allow for returns. How many days does it leave after today?"
    - "After today, what number of days have I still got to send back an order that turned up {days} ago?"
    - "It's now {days} on from delivery, and I'd like to know how many days remain, today excluded, before it's too late to give it back."
  short: ["Came {days} ago. Days remaining to send back, today excluded?", "Received {days} ago; how many days after today to give it back?"]
return_fee_refund:
  full:
    - "Say I pay the current price for {what}, then give {it} back within the limit. What sum comes back to me once they've made their deductions?"
    - "Out of what they're asking for {what} today, how much would I see again after an on-time return, net of every fee?"
    - "I'd like to know what I'd be repaid, with all their charges subtracted, for {what} bought at the present price and sent back in time."
    - "Take today's price for {what} and knock off everything they charge on a timely money-back return. What's left?"
    - "If I had second thoughts about {what}, bought at the going price, and sent {it} back before the deadline, what would I actually be paid after all fees?"
    - "What's the net amount they'd reimburse, all fees deducted, were I to get {what} at the price shown now and give {it} back in good time?"
  short: ["Net money back on {what}, current price, returned on time, all fees off?", "{what} at today's price, sent back in time: payout after fees?"]
no_tax:
  full:
    - "I want the figure untaxed."
    - "Work it out as if there were no [VAT or sales tax|such thing as tax]."
    - "Tax doesn't come into this."
    - "Stick to pre-tax amounts[, please|]."
    - "Whatever tax there'd be can be disregarded."
    - "Don't factor in any [VAT or sales tax|taxes]."
  short: ["Untaxed [figure|amount].", "Tax [excluded|aside]."]
return_fee_restocking:
  full:
    - "Say I pay the current price for {what} and then give that back. Return postage aside, what sum do they hold on to for putting it back into stock?"
    - "In money rather than a percentage, what's the restock charge by itself on {what} at the price shown now?"
    - "I'd like just the amount they'd dock for restocking if {what}, bought at the present price, went back to them."
    - "What would they deduct purely for putting {what} back on the shelf, as a sum of money, if I'd paid today's price?"
    - "Going by what they're asking for {what} now, how much money would a return lose me in the restock fee alone?"
    - "Never mind the postage: were I to get {what} at the going price and send that back, what amount would they withhold for taking it back into inventory?"
  short: ["Restock charge alone on {what}, current price, as an amount?", "{what} sent back, today's price: sum kept just for restocking?"]
return_window_allowed:
  full:
    - "Say I pay the current price for {what}, use nothing, and have second thoughts {days} after the parcel comes. Is sending it back allowed, yes or no?"
    - "Yes or no: {days} on from delivery, would I still be entitled to give back {what}, never used and bought at the price shown now?"
    - "Does their policy permit sending back {what}, bought at the present price and never used, when it's been {days} since delivery? Just say yes or no."
    - "Give me a plain yes or no on whether they'd accept {what} back in unused condition {days} after receipt, if I paid what they're asking today."
    - "Were I to get {what} at today's price and leave the parcel's contents unused for {days} after it came, would a return be accepted at that point? A yes or a no is all I need."
    - "Imagine it's {days} since I received {what}, still unused, having paid the price that's up now. Am I allowed to send that back, yes or no?"
  short: ["{what}, current price, unused, {days} after receipt: returnable, yes/no?", "OK to send back {what} unused {days} post-delivery, bought at today's price, yes or no?"]
