# People's wordings of the phrases in ../literal/traits.yaml, for the train split.

must:
  full:
    - "Whatever you [pick|choose|find] [has to|needs to|must] {verb}."
    - "I need [it|whatever I get] to {verb}."
    - "It's got to {verb}."
    - "I need this one to {verb}."
    - "It [absolutely|also] has to {verb}."
    - "I need it to {verb}, please."
    - "Only look at ones that will {verb}."
    - "[Pick|Choose] one that will {verb}."
    - "It needs to {verb}."
    - "[Make sure|Check that] it's going to {verb}."
    - "I'm looking for one that will {verb}."
    - "Please get one that'll {verb}."
    - "This one [has|needs] to {verb}."
    - "It must {verb}."
    - "Oh, and it [has|needs] to {verb}."
    - "Make sure it'll {verb}."
    - "Can you make sure it will {verb}?"
    - "I do need it to {verb}."
    - "[Bear|Keep] in mind that it [needs|has] to {verb}."
    - "I want it to {verb}."
    - "I need one that'll {verb}."
    - "I [specifically|definitely] want it to {verb}."
    - "It [really|definitely] has to {verb}."
    - "The one you pick has to {verb}."
  short:
    - "Must {verb}."
    - "[Needs|Need it] to {verb}."
    - "[Has|Got] to {verb}."
    - "Check it'll {verb}."
    - "Only want one that will {verb}."
    - "Need one that'll {verb}."
    - "Want it to {verb}."
choose:
  full:
    - "[Go with|Go for|Let's do] {value}[, please|]."
    - "Make it {value}[, please|]."
    - "I'll [take|have] {value}."
    - "I'm after {value}."
    - "[Pick|Select] {value}, please."
    - "I've [settled|decided] on {value}."
    - "{value} is what I [need|had in mind]."
    - "[Can|Could] I [get|have] {value}[, please|]?"
    - "I'd like {value}."
    - "I need {value} for this one."
    - "It does need to be {value}."
    - "I'm going with {value}."
    - "Please go with {value} for this one."
    - "I [want|need|would like] {value}[, specifically|]."
    - "Make that {value}."
    - "[Be sure|Remember|Don't forget] to [choose|select] {value}."
    - "{value}, please."
    - "It [has|needs] to be {value}."
    - "I'll go for {value}."
    - "Let's go with {value}."
    - "I'd like to go for {value}[ on this one| this time]."
    - "Could you make sure it's {value}?"
    - "Make sure it's {value}."
  short:
    - "{value}[ please|]."
    - "[Go|Going] with {value}."
    - "Make it {value}."
    - "{value} only."
    - "[Want|Need] {value}."
    - "[Pick|Select] {value}."
    - "{value} for me."
avoid:
  full:
    - "Anything [but|except|other than] {rival}[, please|]."
    - "[Steer clear of|Stay away from] {rival} for this one."
    - "For this one, anything but {rival}."
    - "It can be anything except {rival}."
    - "[Just|Please] don't [get|pick|go for] {rival}."
    - "It can't be {rival}."
    - "I don't mind, as long as it isn't {rival}."
    - "Don't pick {rival} for this one."
    - "I definitely don't want {rival}."
    - "I don't want it if it's {rival}."
    - "Just make sure it's not {rival}."
    - "I really don't want {rival}."
    - "I'm fine with anything except {rival}."
    - "Pick what you like [apart|aside] from {rival}."
    - "{rival} [won't do|won't work for me|would be no good]."
    - "Pick anything other than {rival}."
    - "Avoid {rival} on this one."
    - "[Could|Can] we go with something [besides|other than] {rival}?"
    - "It shouldn't be {rival}."
    - "I don't want {rival} for this one."
    - "Don't bother with {rival}, anything else is fine."
    - "Choose something other than {rival}."
  short:
    - "Not {rival}."
    - "Anything but {rival}."
    - "[Skip|Avoid] {rival}."
    - "{rival} is out."
    - "Please skip {rival}."
    - "Rule out {rival}."
    - "Something other than {rival} please."
at_most:
  full:
    - "I can go up to {amount} for one."
    - "[Skip|Rule out|Ignore] anything priced [above|over|higher than] {amount}."
    - "{amount} is my [limit|max] for one."
    - "It can't be more than {amount}."
    - "Keep the price to {amount} or [less|under]."
    - "It has to cost {amount} or less."
    - "I don't want to spend more than {amount} on one."
    - "I won't pay over {amount} for one."
    - "Anything up to {amount} each is fine."
    - "Nothing over {amount} each, please."
    - "My limit is {amount} each."
    - "[Could|Can] you stay within {amount} [per item|for one]?"
    - "I'm willing to pay up to {amount} for one."
    - "I can't stretch to more than {amount} for one."
    - "The most I'll [pay|spend] for one is {amount}."
    - "Don't go above {amount} for one."
    - "Price-wise, {amount} [tops|maximum] for one."
    - "Only look at ones that sell for {amount} or less."
    - "Keep it within {amount} each."
    - "It needs to be {amount} or cheaper."
    - "Please don't go over {amount} for one."
    - "My budget is {amount} [per item|for one]."
  short:
    - "{amount} [max|tops] [each|apiece|per item]."
    - "Up to {amount} for one."
    - "Nothing priced over {amount}."
    - "{amount} or less."
    - "Max {amount} per item."
    - "Can't go over {amount} each."
    - "No more than {amount} each."
price_between:
  full:
    - "I'm looking to spend between {least} and {most} on one."
    - "Don't go above {most} for one, or below {least}."
    - "The price needs to be at least {least} and no more than {most}."
    - "{most} is my limit for one, and I don't want anything under {least}."
    - "Skip anything priced under {least} or over {most}."
    - "I'll pay {most} at most for one, and no less than {least}."
    - "Keep it in the {least} to {most} [range|price range]."
    - "It has to cost from {least} to {most}."
  short: ["{least} to {most} each.", "Max {most} each, min {least}.", "Priced from {least} to {most}."]
on_sale:
  full:
    - "It has to be marked down."
    - "It needs to be [reduced|discounted] from its usual price."
    - "I only want something that's on sale[ right now|]."
    - "If it's not discounted, I don't want it."
    - "Stick to sale items for this one."
    - "Skip anything that's selling at its regular price."
    - "Make sure it's on sale."
  short: ["Sale items only.", "Must be marked down.", "Nothing full price."]
rated:
  full:
    - "It has to average at least {stars} stars."
    - "It needs a review score of {stars} or more."
    - "{stars} stars is the lowest rating I'll take."
    - "I only want one that's rated at least {stars}[ stars|]."
    - "Nothing rated below {stars} stars, please."
    - "Look for a rating of {stars} or [above|higher]."
    - "Make sure it's rated {stars} stars or more."
  short: ["{stars} stars and up.", "Min rating {stars}.", "Review score {stars} or more."]
brand:
  full:
    - "I only want one [made by|from] {brand}."
    - "Stick [to|with] {brand}[ for this|]."
    - "The brand [has|needs] to be {brand}."
    - "It needs to be made by {brand}."
    - "I want one by {brand}."
    - "Only look at {brand} products."
    - "It's {brand} or nothing[ for me|]."
    - "[Skip|Ignore] every brand [except|but|other than] {brand}."
    - "Get one made by {brand}."
    - "Make sure it's by {brand}."
    - "{brand} is the [make|brand] I'm after."
    - "Can you make sure it's from {brand}?"
  short: ["{brand} only.", "By {brand}.", "Brand: {brand}.", "Must be {brand}."]
avoid_brand:
  full:
    - "Pick a brand other than {brand} for this one."
    - "Any [make|brand] [except|but|other than] {brand}."
    - "Steer clear of {brand} for this one."
    - "It can't be by {brand}."
    - "I don't want this one from {brand}."
    - "Make sure it's not made by {brand}."
    - "It can be any brand but {brand}."
  short: ["No {brand}.", "Anyone but {brand}.", "Skip {brand} stuff."]
quantity:
  full:
    - "Make it {count}[ of them| in all| altogether]."
    - "I'll [take|have] {count}[ of those| of them]."
    - "I want {count} of them."
    - "[Can|Could] I [get|have] {count} of [those|them]?"
    - "The quantity should be {count}."
    - "{count} of them, please."
    - "I'm going to need {count} of them."
    - "Please get {count} of those."
    - "I'm after {count} of them."
    - "I'd like {count} in total."
    - "Let's do {count} of those[, please|]."
  short: ["{count} of [them|those].", "Qty {count}.", "Need {count} of them.", "Quantity: {count}."]
quantity_sum:
  full:
    - "Get {first} for me and {second} for my [brother|sister|neighbour]."
    - "My [friend|sister|cousin] wants {second} and I want {first}, so get them all."
    - "That's {first} for me, plus {second} for a [friend|coworker|colleague]."
    - "Get {second} to give away, plus {first} for myself."
    - "I need {first} for home and {second} for work."
    - "Besides {first} for me, I need {second} for my [aunt|uncle|neighbor]."
    - "I need {second} for my [brother|dad|mum] and {first} for me."
    - "I want {first} to use now and {second} more as backup."
    - "Get {second} for my [colleague|friend] and {first} for myself."
    - "I'm buying {second} for a friend as well as {first} for me."
    - "I'd like {first} for myself, and {second} more for my [mom|sister|niece]."
  short: ["{first} for me, {second} for a friend.", "{second} for my brother plus {first} for me.", "Need {first}, plus {second} spare."]
quantity_each:
  full:
    - "I need one each for my {count} [nephews|nieces|cousins], plus one for me."
    - "I want one for myself and one each for {count} friends."
    - "Get enough for me and my {count} [colleagues|coworkers] to have one each."
    - "It's for me plus {count} others, one each."
    - "As well as my own, I need one each for {count} [neighbours|neighbors|friends]."
    - "I'm giving one to each of {count} relatives and keeping one."
    - "It's one per person, for {count} guests and me."
    - "Get one each for my {count} teammates and one for me."
    - "I'd like one each for {count} people, plus one for myself."
    - "Get one for me and one each for my {count} siblings."
    - "{count} friends and I all want one each."
  short: ["One each for me and {count} friends.", "Me plus {count} others, one each.", "{count} cousins get one each, plus one for me."]
about:
  full:
    - "For {thing}, {next}"
    - "For {thing}: {next}"
    - "About {thing}: {next}"
    - "As for {thing}: {next}"
    - "Regarding {thing}: {next}"
  short:
    - "Re {thing}: {next}"
    - "About {thing}: {next}"

vague_attribute:
  full:
    - "It [has|needs] to be the right {label} for me."
    - "Make sure it's the right {label}[ for me|]."
    - "I've settled on a {label}, so it has to be that one."
    - "I'm particular about the {label}[ this time|]."
    - "It's no good to me in the wrong {label}."
    - "Just make sure the {label} is right for me."
    - "Please don't get the wrong {label}."
    - "It has to be the {label} I need, of course."
    - "Only one {label} will do for me."
  short:
    - "Must be the right {label} for me."
    - "The {label} matters, only one will do."
vague_price:
  full:
    - "It can't go over my budget."
    - "Keep it within my budget[, please|]."
    - "Please don't go over my price limit."
    - "Stick to my spending limit."
    - "Make sure it's no more than I've budgeted."
    - "It can't cost more than I've set aside for it."
  short:
    - "Keep to my budget."
    - "Nothing over my price limit."
    - "Must fit my budget."
vague_brand:
  full:
    - "It needs to be from the right [brand|maker], though."
    - "I've settled on a brand, and it has to be that one."
    - "Only one brand will do for me."
    - "I'm particular about the [make|brand]."
  short:
    - "One brand only, I'm picky."
    - "Must be the right brand."
vague_quantity:
  full:
    - "Get enough for all of us."
    - "I need enough for my whole group."
    - "I need one for each of the kids."
    - "Make sure there's one for everyone who's coming."
    - "I'll need one for each person on my team."
    - "Get enough for everyone in my family to have one."
  short:
    - "Enough for all of us."
    - "One each for my team."
ask_me:
  full:
    - "Let me know if you need {detail}."
    - "If you don't have {detail}, just ask."
    - "Give me a shout if you need {detail} from me."
    - "Tell me if you're missing {detail}."
    - "I'm around if you need {detail}."
    - "I'm not sure you have {detail}, so ask if you don't."
  short:
    - "Shout if you need {detail}."
    - "Ask if you don't have {detail}."
vague_product:
  full:
    - "that [thing|item] I like"
    - "the [item|product] I'm interested in"
    - "the one I'm after"
    - "that [item|product] I want"
    - "the one I like"
vague_line: {full: ["one of the items", "one of the things", "an item"]}
vague_order:
  full:
    - "that order of mine"
    - "that order I placed"
    - "one of my orders here"
    - "an order of mine"
vague_country:
  full:
    - "my [brother's|cousin's|aunt's] country"
    - "my friend's country"
    - "my parents' home country"
    - "my home country"
    - "the country my [in-laws|relatives] live in"
    - "the country I'm moving to"
reply:
  full:
    - "That would be {value}."
    - "[Oh|Ah], sorry, {value}."
    - "I [mean|meant] {value}."
    - "I should have said: {value}."
    - "{value}, thanks for checking."
    - "[Right|Sure|Of course], it's {value}."
    - "Sorry, I forgot to say. It's {value}."
  short: ["{value}.", "[Oh|Sorry], {value}.", "That's {value}."]

changed_option:
  full:
    - "[Hang on|Hold on], [can|could] you switch {thing} to {value}?"
    - "I've had second thoughts about {thing}. Make it {value}[ instead|]."
    - "Sorry, I'd now like {value} for {thing}."
    - "Wait, {value} would be better for {thing}. Can you change it?"
    - "I know you've just added {thing}, but let's go with {value} instead."
    - "Actually, I want {value} for {thing}, so please swap it."
  short: ["Wait, switch {thing} to {value}.", "Actually {value} for {thing} instead."]
changed_quantity:
  full:
    - "[Hang on|Hold on], [can|could] you make it {count} of {thing} altogether?"
    - "I've had second thoughts about {thing}. Make it {count} in total."
    - "Sorry, I'd now like {count} of {thing} in total."
    - "Wait, please change the quantity of {thing} to {count}."
    - "I miscounted. I need {count} of {thing} in all."
    - "Actually, I need {count} of {thing} altogether."
  short: ["Wait, {count} total of {thing}.", "Change {thing} to qty {count}."]
changed_product:
  full:
    - "[Hang on|Hold on], [can|could] you replace {thing} with {what}?"
    - "I've had second thoughts, and I'd like {what} instead of {thing}."
    - "Sorry, can you remove {thing} and put in {what}?"
    - "Wait, I'd rather have {what}. Please take {thing} out."
    - "Actually, take out {thing} and go with {what}."
    - "Actually, {what} would suit me better than {thing}, so swap them over."
  short: ["Wait, swap {thing} for {what}.", "Actually {what} instead, remove {thing}."]
approval:
  full:
    - "Don't pay until you've told me the final amount and I've said yes."
    - "Run the final total past me first, and only pay once I give the go-ahead."
    - "Before you pay, let me know what it all comes to and wait for my OK."
    - "I want to see the final total and OK it before you pay."
    - "[Can|Could] you check the final total with me, and not pay until I confirm?"
    - "Send me the full amount first, and hold off paying until I say so."
  short: ["Tell me final total, pay only after my OK.", "Don't pay till I've seen and OKed the total."]
approved:
  full:
    - "[Yes|Yep], that works. Put it through."
    - "I'm happy with that, so you can pay now."
    - "[Sounds|Looks] [good|right], please finish the order."
    - "No problem with that amount. Go for it."
    - "Great, you can put the order through."
    - "[All right|Okay], you can pay."
  short: ["OK, pay.", "Yes, go ahead.", "Fine, put it through."]
too_much:
  full:
    - "That's more than I expected. Drop {what} and tell me the new total before paying."
    - "I can't go that high. Remove {what} and give me the new total before you pay."
    - "That's [a bit steep|too high], so don't pay yet. Remove {what} and tell me the new total."
    - "Let's bring that down by leaving out {what}. Give me the new total before you pay."
    - "No, that's too expensive. Get rid of {what}, and check the total with me again before paying."
    - "That's more than I want to spend. Take {what} off and give me the updated total before you pay."
  short: ["Too high. Drop {what}, tell me new total before paying.", "No, remove {what} and tell me the total first."]

memory_request:
  full:
    - "[Can|Could] you find {what} for {whom}? [Pop|Put] a suitable one in my [basket|cart]."
    - "Please pick out {what} for {whom} and put it in my [cart|basket]."
    - "I'd like you to choose {what} for {whom}. Add one that suits to the [cart|basket]."
    - "Find {what} that would work for {whom}, and [put|stick] it in my [basket|cart]."
    - "Would you look for {what} for {whom} and add the right one to my [cart|basket]?"
    - "It's time to get {what}. Find one that's right for {whom} and add it to the [basket|cart]."
    - "I'm ready to buy {what} now. Can you pick one for {whom} and put it in my [cart|basket]?"
    - "I need {what} that will suit {whom}. Please put one in the [cart|basket]."
    - "Can you choose {what} for {whom} and add it to the [basket|cart]?"
    - "I'm after {what} that's right for {whom}. Could you add one to my [cart|basket]?"
  short:
    - "Find {what} for {whom}, add a suitable one to [cart|basket]."
    - "Need {what} that suits {whom}. Add one to cart."
memory_bundle:
  full:
    - "I'm ready to buy {what}. [Pop|Put] one of each in my [basket|cart]."
    - "[Can|Could] you pick out {what}, and put one of each in my [cart|basket]?"
    - "I'm getting everything in one go: {what}. One of each in the [cart|basket], please."
    - "Here's what I need in the [basket|cart], one of each: {what}."
    - "I want {what}, so put one of each in my [cart|basket]."
    - "I'd like {what} added to my [cart|basket], one of each."
    - "I'm going ahead with {what}. Please add one of each to the [basket|cart]."
    - "Would you add {what} to my [cart|basket], one of each?"
    - "Put {what} in my [basket|cart], just one of each."
    - "I need {what}, one of each in the [cart|basket]."
  short: ["{what}, one each in [cart|basket].", "Need one of each in cart: {what}."]
go_by_history:
  full:
    - "I gave you the requirements in our earlier chats, so please follow those."
    - "Stick to the requirements I gave you in our past conversations."
    - "We went over what's needed in earlier conversations, so go by that."
    - "Please follow what I asked for in our previous chats."
    - "Check our earlier chats for the requirements, and make sure they're all met."
    - "Everything I asked for in our past conversations still applies, so go by that."
    - "The requirements are in our earlier conversations. Please stick to them."
  short:
    - "Follow the requirements from our past chats."
    - "Stick to what I asked for in earlier chats."
    - "Requirements are in our old chats, go by those."
go_by_my_life:
  full:
    - "It needs to work with what I've told you about my life."
    - "You know my situation from our other chats, so make sure it fits."
    - "It has to work for me, given what I've told you about myself."
    - "Make sure it's right for my situation, going by our past conversations."
    - "It has to suit what I've told you about my situation."
    - "It needs to fit the circumstances I've told you about."
  short: ["Must fit my situation, see past chats.", "Needs to suit what you know of my life."]
voucher:
  full:
    - "If it helps, I've got the code {code}, which takes {percent} off when I spend at least {minimum}, up to a maximum discount of {cap}."
    - "Feel free to use my voucher {code}. It's {percent} off if I spend {minimum} or more, and the most it takes off is {cap}."
    - "I was sent the coupon {code}, and you're welcome to use it. It gives {percent} off orders of {minimum} or more, but no more than {cap} off."
    - "I've got a promo code you can use, {code}. I have to spend at least {minimum}, and then it's {percent} off, with the discount capped at {cap}."
    - "You can use my coupon {code} for {percent} off. The minimum spend is {minimum} and the maximum discount is {cap}."
    - "If I spend {minimum} or more, my code {code} gets me {percent} off, though it won't take off more than {cap}."
    - "My voucher {code} is good for {percent} off once the order reaches {minimum}, and it saves me {cap} at most."
    - "There's also my discount code, {code}. It takes off {percent}, up to {cap} off, as long as I spend at least {minimum}."
  short:
    - "Got code {code} for {percent} off, min spend {minimum}, max discount {cap}."
    - "Voucher {code} gives {percent} off if I spend {minimum} or more, {cap} off at most."
brand_voucher:
  full:
    - "If it helps, I've got the code {code}, which takes {percent} off {brand} products when I spend at least {minimum} on them, up to a maximum discount of {cap}."
    - "Feel free to use my voucher {code}. It's {percent} off anything by {brand} if I spend {minimum} or more on that brand, and the most it takes off is {cap}."
    - "I was sent the coupon {code}, and you're welcome to use it. It gives {percent} off {brand} items if they come to {minimum} or more, but no more than {cap} off."
    - "I've got a promo code you can use, {code}. I have to spend at least {minimum} on {brand} products, and then those are {percent} off, with the discount capped at {cap}."
    - "You can use my coupon {code} for {percent} off things from {brand}. The minimum spend is {minimum} on that brand alone, and the maximum discount is {cap}."
    - "If I spend {minimum} or more on {brand} products, my code {code} gets me {percent} off them, though it won't take off more than {cap}."
    - "My voucher {code} is only for {brand} items. It takes {percent} off them once they add up to {minimum} or more, and it saves me {cap} at most."
    - "There's also my discount code, {code}. It takes {percent} off products by {brand}, up to {cap} off, as long as I spend at least {minimum} on them."
  short:
    - "Got code {code} for {percent} off {brand} items, min spend {minimum} on that brand, max discount {cap}."
    - "Voucher {code} gives {percent} off {brand} products if I spend {minimum} or more on them, {cap} off at most."

memory_opening:
  full:
    - "I'm starting to think about getting {what}, though not today."
    - "At some point I'll be [shopping|in the market] for {what}."
    - "Nothing to do yet, but {what} will be on my list."
    - "Just a heads-up that I plan to get {what} one of these days."
    - "I'll need {what} soon."
    - "Sooner or later I'll have to [sort out|pick up] {what}."
    - "I'm not buying yet, but I'm going to want {what}."
    - "Can we talk about {what}? I'll be buying later on."
    - "I'm planning to buy {what} fairly soon."
    - "For future reference, I'll be after {what}."
    - "I want to get {what}, but not today."
  short: ["Will need {what} at some point.", "Planning on {what}, not yet."]
memory_opening_gift:
  full:
    - "I promised my {who} I'd look into getting {what} at some point."
    - "My {who} has been [hinting|going on] about wanting {what}, and I've offered to look into it."
    - "At some point I'll be shopping for {what} for my {who}."
    - "Nothing to buy yet, but my {who} has asked me to help find {what}."
    - "I've been put in charge of finding {what} for my {who}, though not today."
    - "My {who} could use {what}, so I'll be looking for one."
    - "For future reference, my {who} is hoping for {what}, and I said I'd help."
    - "My {who} needs {what}, and I'll be finding one later."
    - "I'm starting to think about getting {what} for my {who}."
    - "I told my {who} I'd look for {what} sometime."
  short: ["My {who} wants {what}, looking into it for later.", "Will need {what} for my {who} sometime."]
memory_return:
  full:
    - "Remember {thing} I was planning on? I've had another thought."
    - "Back to {thing} that I'll be getting."
    - "I've been thinking about {thing} I want to buy."
    - "I haven't bought {thing} yet, but I've thought of something else."
    - "Can we pick up where we left off on {thing} I'm going to get?"
    - "One more thing about {thing} I'm planning to buy."
    - "Here's an update on my plans for {thing}."
    - "I've had some more time to think about {thing} I'm after."
    - "Something else occurred to me about {thing} I'll be needing."
    - "I've given {thing} some more thought."
  short: ["More on {thing} I'm planning to get.", "Re {thing} I'll be getting."]
memory_return_gift:
  full:
    - "My {who} and I had another chat about {thing}."
    - "Remember {thing} for my {who}? We've spoken again."
    - "My {who} brought up {thing} again."
    - "I've heard more from my {who} about {thing}."
    - "Here's an update on {thing}, after catching up with my {who}."
    - "My {who} got back to me on {thing}."
    - "I checked in with my {who} about {thing} again."
    - "I went over {thing} with my {who} again."
    - "I was on the phone with my {who}, and we got onto {thing} again."
    - "I saw my {who} and we talked some more about {thing}."
  short: ["Update from my {who} on {thing}.", "Re {thing}, spoke to my {who} again."]
memory_changed:
  full:
    - "I said {rival} last time, but it's {value} now."
    - "I know I told you {rival} before, but make it {value}."
    - "I've gone off {rival} since we spoke, and I'd like {value} now."
    - "I'd like {value} instead of {rival}, which is what I said last time."
    - "Please change {rival} to {value}."
    - "I'm going with {value} after all, so forget {rival}."
    - "Last time I said {rival}, but I've switched to {value}."
    - "I want {value} now, so ignore what I said about {rival}."
    - "I was wrong about {rival}. I actually need {value}."
    - "Can you change it from {rival} to {value}?"
    - "Change of plan, I want {value} instead of {rival}."
    - "I've decided on {value} rather than {rival} after all."
  short: ["{value} now, not {rival}.", "Was {rival}, now {value}.", "Scrap {rival}, go with {value}."]
memory_indifferent:
  full:
    - "Any {label} will do."
    - "I'm not [fussed|bothered] about the {label}."
    - "I don't care about the {label}."
    - "The {label} makes no difference to me."
    - "I have no preference on the {label}."
    - "I'm happy with any {label}."
    - "Don't worry about the {label}."
    - "As for the {label}, [whatever they have is fine|anything goes]."
    - "The {label} can be whatever."
    - "I'm flexible on the {label}."
  short: ["Any {label}.", "{label} not important."]
memory_relayed:
  full:
    - "Here's what my {who} told me: {next}"
    - "These were my {who}'s exact words: {next}"
    - "I got this message from my {who}: {next}"
    - "My {who} put it like this: {next}"
    - "This is what I got back from my {who}: {next}"
    - "This is straight from my {who}: {next}"
    - "I asked my {who}, and the answer was: {next}"
    - "My {who} texted me: {next}"
    - "I'm just passing on what my {who} said: {next}"
    - "I wrote down what my {who} said: {next}"
  short: ["From my {who}: {next}", "My {who} says: {next}"]
memory_news:
  full:
    - "[Oh|Also], I haven't told you this yet. {next}"
    - "In other news, {next}"
    - "Here's what's going on with me: {next}"
    - "This is off topic, but {next}"
    - "A bit of a life update: {next}"
    - "While I think of it, {next}"
    - "I don't think I've mentioned this. {next}"
    - "I've got a bit of news. {next}"
    - "Oh, I meant to tell you, {next}"
    - "Just so you're up to date, {next}"
    - "Nothing to do with shopping, but {next}"
  short: ["[Btw|FYI], {next}", "News: {next}"]
memory_noted:
  full:
    - "I appreciate you letting me know."
    - "Understood, I'll keep that in mind."
    - "Thank you for the update."
    - "I see. I'll remember that."
    - "Noted, and thanks for filling me in."
    - "That's useful to know."
    - "All right, I'll make a note of that."
    - "Thanks for sharing that with me."
    - "Okay, I'll bear it in mind."
    - "Got it, thanks for keeping me posted."
  short: ["Noted.", "Understood.", "Got it."]
