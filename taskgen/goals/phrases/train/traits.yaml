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
    - "[Make sure|Check that|Be certain] it's going to {verb}."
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
contrast:
  full:
    - "[Go with|Go for|Pick] {value} [rather than|instead of|over] {rival}."
    - "[Rather than|Instead of] {rival}, [I'll have|let's do|make it] {value}."
    - "I [thought about|considered] {rival}, but [I'm going with|I'll take] {value}."
    - "I've decided on {value}, so [ignore|don't get] {rival}."
    - "Make it {value} [rather than|instead of] {rival}."
    - "I need {value}, as {rival} won't do."
    - "[Skip|Forget|Pass on] {rival} and [get|take|choose] {value}."
    - "I'm after {value}, not {rival}."
    - "Don't pick {rival}, pick {value}."
    - "I [need|want] {value}, [and not|definitely not] {rival}."
    - "Not {rival}, please. I'd like {value}."
    - "I like {value} better than {rival}, so go with that."
    - "I don't like {rival}, so go with {value}."
    - "Please [choose|select] {value} over {rival}."
    - "Leave {rival} and go with {value}."
    - "I'll take {value} rather than {rival}."
    - "Please don't get {rival}, I need {value}."
    - "Make sure it's {value} and not {rival}."
    - "Rather than {rival}, I'd like {value}."
    - "Go with {value} and skip {rival}."
    - "I don't want {rival}, I want {value}."
    - "Can I have {value} rather than {rival}?"
    - "Get {value}, please, not {rival}."
    - "{rival} won't do, so make it {value}."
    - "I like {rival}, but I need {value}."
    - "I'll have {value} instead of {rival}."
  short:
    - "{value}, not {rival}."
    - "Not {rival}, {value} please."
    - "{value} over {rival}."
    - "Skip {rival}, [get|go with] {value}."
    - "Want {value}, don't get {rival}."
    - "Don't want {rival}, want {value}."
    - "{value} instead of {rival}."
    - "Instead of {rival}, get {value}."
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
quantity_corrected:
  full:
    - "I was going to get {rival}, but make it {count} of them."
    - "Make the quantity {count} [rather than|instead of] {rival}."
    - "I'll take {rival} of them. No, sorry, {count}."
    - "I need {count} of them rather than {rival}."
    - "I thought {rival} would do, but I actually need {count} of them."
    - "Please get {count} of them rather than {rival}."
    - "I wrote down {rival}, but I really need {count} of them."
    - "Get {count} of those, not {rival}."
    - "Instead of {rival} of them, let's do {count}."
    - "I want {count} of them instead of my usual {rival}."
    - "At first I wanted {rival}, but I'll take {count} of them."
    - "It's {count} of them I need, not {rival}."
  short: ["Qty {count}, not {rival}.", "{rival} of them, no wait, {count}.", "{count} of them instead of {rival}.", "Was going to get {rival}, but make it {count}."]
quantity_sum:
  full:
    - "Get {first} for me and {second} for my [brother|sister|neighbour]."
    - "My [friend|sister|cousin] wants {second} and I want {first}, so get them all."
    - "That's {first} for me, plus {second} for a [friend|coworker|colleague]."
    - "Get {second} for me to give away, plus {first} for myself."
    - "I need {first} for home and {second} for work."
    - "Besides {first} for me, I need {second} for my [aunt|uncle|neighbor]."
    - "I need {second} for my [brother|dad|mum] and {first} for me."
    - "I want {first} to use and {second} more to keep spare."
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
    - "[For|With] {thing}, {next}"
    - "[When it comes to|As for] {thing}, {next}"
    - "[About|Regarding] {thing}: {next}"
    - "Now for {thing}, {next}"
    - "Then for {thing}, {next}"
    - "Regarding {thing}, {next}"
    - "On {thing}, {next}"
    - "For {thing}: {next}"
    - "As far as {thing} goes, {next}"
    - "When you [get to|come to|look for] {thing}, {next}"
    - "Also, with {thing}, {next}"
    - "Then with {thing}, {next}"
    - "As for {thing}: {next}"
    - "When choosing {thing}, {next}"
    - "Also, on {thing}, {next}"
    - "And as for {thing}, {next}"
    - "This is just for {thing}: {next}"
    - "By the way, for {thing}, {next}"
    - "When you're [choosing|picking out] {thing}, {next}"
    - "[Just|Only] for {thing}: {next}"
    - "And about {thing}: {next}"
    - "Now, on {thing}, {next}"
  short:
    - "{thing}: {next}"
    - "Re {thing}: {next}"
    - "For {thing}, {next}"
    - "On {thing}: {next}"
    - "About {thing}, {next}"
    - "With {thing}, {next}"

vague_attribute:
  full:
    - "I'm [fussy|picky|choosy] [about|when it comes to] the {label}."
    - "Not just any {label} will do."
    - "I have a [specific|definite|certain] {label} in mind."
    - "The {label} [has|needs] to be the right one[ for me|]."
    - "I want a particular {label}."
    - "I know exactly [what I want for the {label}|which {label} I'm after]."
    - "I really care about the {label}."
    - "Please ask me which {label} I want."
    - "I need a specific {label}."
    - "It has to be a specific {label}."
    - "I've already decided on the {label}."
    - "I'm picky about which {label} I get."
    - "The {label} really matters for this one."
    - "The {label} matters, so ask me."
    - "I'm quite specific about the {label}."
    - "There's a particular {label} I need."
    - "You'll need to know which {label} I'm after."
    - "The {label} matters to me."
    - "Check with me on the {label}."
    - "I'm after a particular {label}."
    - "I'm not flexible on the {label}."
    - "Ask me about the {label} before you pick."
  short:
    - "[Picky|Fussy] about {label}."
    - "{label} matters."
    - "Specific {label} in mind."
    - "Not just any {label}."
    - "Need the right {label}."
    - "Don't guess the {label}."
vague_price:
  full:
    - "There's a limit to what I can spend on this."
    - "I have a price limit."
    - "It can't go over my budget."
    - "I've only got so much to spend on it."
    - "I'm on a budget[ for this|]."
    - "I've got a spending limit for this."
    - "Please don't go over my price limit."
  short: ["Got a price limit.", "Can't go over my max spend.", "Must fit my budget."]
vague_brand:
  full:
    - "There's only one brand I'll [buy|accept] for this."
    - "I have a particular [make|brand] in mind."
    - "I only want it from one brand."
    - "Not just any [brand|make] will do."
    - "It needs to be from my [favourite|favorite] brand."
    - "It has to be my usual brand."
  short: ["My usual brand only.", "Specific brand in mind.", "Brand matters."]
vague_quantity:
  full:
    - "One won't be enough."
    - "I need a few of them."
    - "I'm getting more than one."
    - "I'll want a few, so ask me how many."
    - "I need enough for my whole group."
    - "I need quite a few of them, not just one."
  short: ["Need more than one.", "Need several.", "Want a few of them."]
ask_me:
  full:
    - "I'll give you {detail} when you ask."
    - "Come back to me for {detail}."
    - "[Give me a shout|Let me know] when you're ready for {detail}."
    - "Check with me when you need {detail}."
    - "When you need {detail}, just ask."
    - "Just ask and I'll send you {detail}."
    - "Message me for {detail} once you get to that step."
  short: ["Ask for {detail}.", "Will give {detail} when you ask.", "Ping me for {detail}."]
vague_product:
  full:
    - "[that|the] thing I've been meaning to get"
    - "that thing I was looking at"
    - "that thing I [spotted|saw] on the site"
    - "that thing I keep thinking about"
    - "the thing I was looking at [the other day|earlier]"
    - "that [item|product] I've been wanting"
vague_line:
  full:
    - "one of the [things|products]"
    - "one of my items"
    - "one of the things in there"
    - "one of the things I [picked|chose]"
    - "one of the products in there"
    - "one of the things I got"
vague_order:
  full:
    - "an order I placed[ with them| here|]"
    - "one of my orders here"
    - "one of the orders I've [made|placed]"
    - "an order of mine"
    - "one of my earlier orders"
    - "one of my past orders"
vague_country:
  full:
    - "the country my [brother|cousin|aunt] [lives in|moved to]"
    - "my [friend's|cousin's] country"
    - "my parents' home country"
    - "the country where my [in-laws|relatives] live"
    - "the country where I have family"
    - "the country my best friend lives in"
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

not_product:
  full:
    - "I [did look|had a look] at {rival}, but [that's not for me|passed]."
    - "I [nearly|almost] went for {rival}, but changed my mind."
    - "[Someone|A friend|A colleague] [suggested|recommended] {rival}, [but I'm not interested|and I said no]."
    - "I've already ruled out {rival}."
    - "I did consider {rival}, but it's not what I want."
    - "I was tempted by {rival}, but I'll leave it."
    - "If you see {rival}, just ignore it."
    - "I no longer want {rival}."
    - "I've crossed {rival} off my list."
    - "I don't mean {rival}."
    - "I'm passing on {rival}[, by the way|]."
    - "{rival} caught my eye [too|at first], but I don't want it."
    - "I looked at {rival}, but I don't want that."
    - "I thought about {rival}, but I'll pass."
    - "I've already decided against {rival}."
    - "I don't need {rival}."
    - "Don't bother with {rival}."
    - "I was looking at {rival} earlier, but decided not to get it."
    - "I thought about getting {rival} and decided not to."
    - "I won't be getting {rival}."
    - "I'm skipping {rival}."
    - "I saw {rival} too, but didn't like the look of it."
  short:
    - "Not {rival}[ though|]."
    - "[Ruled out|Passed on] {rival}."
    - "Saw {rival}, no thanks."
    - "[Forget|Ignore] {rival}."
    - "Looked at {rival} but passed."
    - "Please skip {rival}."
keep_product:
  full:
    - "{rival} can stay as is."
    - "I've no complaints about {rival}."
    - "Leave {rival} alone[, please|]."
    - "Leave {rival} unchanged."
    - "I still want {rival}."
    - "I'm [keeping|hanging on to] {rival}."
    - "No changes needed for {rival}."
  short: ["Keeping {rival}.", "Don't touch {rival}.", "No issue with {rival}."]
keep_order:
  full:
    - "{rival} is fine[ as it is|], so leave it be."
    - "This has nothing to do with {rival}."
    - "I have no complaints about {rival}."
    - "Don't mix it up with {rival}, which is fine."
    - "{rival} is all good."
    - "Please leave {rival} as it is."
  short: ["{rival} is fine.", "Leave {rival} alone.", "Not about {rival}."]
not_email:
  full:
    - "Don't use my old email, {rival}."
    - "Ignore {rival}, it's my old email."
    - "{rival} is an old address of mine, so don't send anything there."
    - "I've stopped using {rival}, so please don't put that."
    - "Don't enter {rival}, I closed that account."
    - "My old email, {rival}, no longer works."
  short: ["Not {rival}, that's old.", "{rival} is dead, don't use."]
not_asking:
  full:
    - "I already know about {topic}, so skip that."
    - "You can leave {topic} out of your answer."
    - "I don't need to know about {topic}."
    - "Don't bother looking into {topic}."
    - "Never mind {topic}."
    - "I don't need to hear about {topic}."
    - "I don't mean {topic}."
    - "I've already looked up {topic}."
    - "No need to look up {topic}."
    - "You can skip the details on {topic}."
    - "No need to cover {topic}."
    - "I don't need any information on {topic}."
  short: ["Not about {topic}.", "Skip {topic}.", "No info needed on {topic}."]
topic_warranty:
  full:
    - "[the|their] guarantee"
    - "how long things are [guaranteed|under warranty]"
    - "the warranty [terms|period]"
    - "what's covered if something breaks"
    - "the warranty coverage"
    - "how long the guarantee lasts"
topic_return_fee:
  full:
    - "the [charge|fee] for [returns|sending things back]"
    - "what I'd pay to return something"
    - "the cost of return [postage|shipping]"
    - "whether it's free to send things back"
    - "how much a return costs"
    - "return shipping fees"
topic_return_window:
  full:
    - "the [deadline|time limit|cutoff] for sending things back"
    - "the return [period|window]"
    - "how many days I get to send something back"
    - "how long I've got to return something"
    - "when it's too late to send something back"
    - "the time allowed for returns"
topic_delivery_time:
  full:
    - "how [soon|quickly] things [arrive|get here]"
    - "the [delivery|shipping] time"
    - "how long a [parcel|package] takes to arrive"
    - "when an order would [turn up|show up]"
    - "how many days shipping takes"
    - "how long I'd wait for delivery"
topic_shipping_cost:
  full:
    - "the [delivery|postage] charge"
    - "what they charge to send an order out"
    - "the [price|cost] of [delivery|postage]"
    - "how much I'd pay to have things delivered"
    - "the shipping fee"
    - "how much shipping is"
no_need:
  full:
    - "You don't have to {action}."
    - "I'm not asking you to {action}."
    - "Please don't {action}[ while you're there|]."
    - "Don't {action}, please."
    - "I don't want you to {action}."
    - "Don't {action}, though."
    - "You shouldn't need to {action}."
    - "No need to {action}, though."
    - "You don't need to {action}."
    - "Be careful not to {action}."
    - "I'd rather you didn't {action}."
    - "No need to {action}, by the way."
  short: ["Don't {action}.", "No need to {action}.", "Not asking you to {action}."]
action_order:
  full:
    - "[go through|complete] checkout"
    - "actually buy anything"
    - "put an order through"
    - "pay for anything"
    - "make a purchase"
    - "place a new order"
action_cancel:
  full:
    - "cancel any of my orders"
    - "stop any order from going out"
    - "cancel [anything I've ordered|an order]"
    - "cancel any existing orders"
    - "have any orders cancelled"
    - "ask them to cancel an order"
action_return:
  full:
    - "send anything back"
    - "[start|set up] a return"
    - "arrange a return"
    - "ask for a return"
    - "send any items back"
    - "return any of my things"
action_subscribe:
  full:
    - "put me on [the|their] mailing list"
    - "opt me in to marketing emails"
    - "subscribe me to the newsletter"
    - "sign me up for promotional emails"
    - "add me to their email list"
    - "[tick|check] the box for email news and offers"
action_wish_list:
  full:
    - "save anything to my wish list"
    - "add any items to my wish list"
    - "save anything for later"
    - "add anything to my [favourites|favorites]"
    - "put anything in my saved items"
    - "save anything to a list"
action_register:
  full:
    - "set up a new [account|login]"
    - "register me as a new customer"
    - "open a new account for me"
    - "make me a new account"
    - "sign me up as a new user"
    - "fill in the registration form"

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
    - "I'm ready to buy {what} for {whom} now. [Pop|Put] a suitable one in my [basket|cart]."
    - "I'm picking out {what} for {whom}. [Can|Could] you put the right one in my [cart|basket]?"
    - "I'm shopping for {whom}, so please add {what} that suits to the [cart|basket]."
    - "I'm getting {what} for {whom}. Find one that works and [put|stick] it in my [basket|cart]."
    - "I'd like to get {what} for {whom}. Could you add a suitable one to my [cart|basket]?"
    - "I'm going ahead with {what} for {whom}. Choose one that works and add it to the [basket|cart]."
    - "I want to buy {what} for {whom}, so add the right one to the [cart|basket]."
    - "Let's get {what} for {whom} today. Would you put a suitable one in my [basket|cart]?"
    - "I've decided to get {what} for {whom}, so please put one that suits in the [cart|basket]."
    - "I need {what} for {whom}. Put one that fits in my [cart|basket]."
    - "I want to treat {whom} to {what}. Can you find the right one and add it to the [basket|cart]?"
  short: ["Getting {what} for {whom}, add a suitable one to [cart|basket].", "Need {what} for {whom}. Add one that fits to cart."]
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
    - "I've already given you the details."
    - "It's all in our past conversations."
    - "Go on what I told you in our past chats."
    - "You know what I need from our earlier chats."
    - "Use what you remember me telling you."
    - "Stick to the requirements I gave you before."
    - "Check our old messages for what's needed."
  short: ["As discussed[ before|].", "See our past chats.", "You know the details already."]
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
    - "If it helps, I've got a code, {code} {terms}."
    - "Feel free to use my voucher {code} {terms}."
    - "I was sent the coupon {code} {terms}, and you're welcome to use it."
    - "I've got a promo code you can use: {code} {terms}."
    - "Don't forget I have the coupon {code} {terms}."
    - "I can get a discount with {code} {terms}."
  short: ["Got code {code} {terms}.", "Voucher: {code} {terms}."]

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
  short: ["More on {thing} I'm planning.", "Re {thing} I'll be getting."]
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
    - "Make it {value}, even though I told you {rival} before."
    - "I've gone off {rival} since we spoke, and I'd like {value} now."
    - "I'd like {value} instead of {rival}, which is what I said last time."
    - "Please change {rival} to {value}."
    - "I'm going with {value} after all, so forget {rival}."
    - "Last time I said {rival}, but I've switched to {value}."
    - "I want {value} now, so ignore what I said about {rival}."
    - "I was wrong about {rival}. I actually need {value}."
    - "Can you change it from {rival} to {value}?"
    - "Change of plan: not {rival} any more, but {value}."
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
