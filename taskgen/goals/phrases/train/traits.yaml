# People's wordings of the phrases in ../literal/traits.yaml, for the train split.

must:
  full:
    - "Whatever you [pick|choose|find] [has to|needs to|must] {verb}."
    - "I need [it|whatever I get] to {verb}."
    - "It's [got|going to have] to {verb}[, or it's no use to me|]."
    - "To be [any use|any good] to me, it would [have|need] to {verb}."
    - "It's [essential|vital|a requirement] that it {verb}."
    - "I'm [counting|relying] on it to {verb}[, so please check|]."
    - "Only [consider|look at] ones that are [sure|certain] to {verb}."
    - "[Rule out|Skip|Pass on] anything that [isn't going|fails] to {verb}."
    - "It should {verb}, and [that's not negotiable|I won't budge on that|I do mean that]."
    - "[Make sure|Check that|Be certain] it's going to {verb}."
    - "The whole point is for it to {verb}."
    - "I [insist|do insist] that it {verb}."
    - "[A condition from me|Here's a firm requirement]: it is to {verb}."
    - "If it's not going to {verb}, [I don't want it|forget it|it's out]."
    - "Does it have to {verb}? [Yes, absolutely.|Afraid so.]"
    - "I won't [take|accept] one unless I can count on it to {verb}."
    - "I [expect|require] it to {verb}[, no exceptions|, and won't take one otherwise]."
    - "What I can't compromise on is that it should {verb}."
    - "[Bear|Keep] in mind that it [needs|has] to {verb}."
    - "I'm only interested if it's going to {verb}."
    - "For it not to {verb} would be a [deal-breaker|dealbreaker]."
    - "I [specifically|definitely] want it to {verb}."
    - "It [really|absolutely] must {verb}[, by the way|]."
    - "There's no point [in getting one|showing me one] that isn't going to {verb}."
  short:
    - "Must {verb}."
    - "[Needs|Need it] to {verb}."
    - "[Has|Got] to {verb}."
    - "Should {verb}, [no exceptions|essential]."
    - "Only if it's going to {verb}."
    - "Essential that it {verb}."
    - "Want it to {verb}, non-negotiable."
choose:
  full:
    - "[Go with|Go for|Let's do] {value}[, please|]."
    - "Make it {value}[, please|]."
    - "I'll [take|have] {value}."
    - "It's {value} [I'm after|that I need|for me]."
    - "[When|Where] it gives you the choice, [pick|select] {value}."
    - "I've [settled|decided] on {value}."
    - "{value} is [what I'm after|the way to go|my pick]."
    - "[Can|Could] I [get|have] {value}[, please|]?"
    - "Put me down for {value}."
    - "My [heart|mind] is set on {value}."
    - "[Nothing but|Only] {value} will do."
    - "Of the options, [mine is|I'm going with] {value}."
    - "Don't [get|pick] anything other than {value}."
    - "I [want|need|would like] {value}[, specifically|]."
    - "After some [thought|dithering], I've landed on {value}."
    - "[Be sure|Remember|Don't forget] to [choose|select] {value}."
    - "The option to [tick|click|go for] is {value}."
    - "It [has|needs] to be {value}."
    - "I [looked at|went through] the choices, and {value} won[ out|]."
    - "I wouldn't be happy with anything but {value}."
    - "[We're|I'm] going for {value}[ on this one| this time|]."
    - "If you're wondering which, [the answer is|it's] {value}."
    - "I can't see myself with anything except {value}, so that's the one."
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
    - "[Rather than|Instead of|In place of] {rival}, [I'll have|let's do|make it] {value}."
    - "I [thought about|considered|toyed with] {rival}, but [I'm going with|it's going to be] {value}."
    - "I [thought about|looked at] {value} and that's what I want, [so no to|so forget] {rival}."
    - "{rival} [was a mistake last time|didn't work out before], so [make it|this time it's] {value}."
    - "{value} is right for me, [whereas|and] {rival} would be wrong."
    - "[Skip|Forget|Pass on] {rival} and [get|take|choose] {value}."
    - "It's {value} I'm after, [even if|although] you might see {rival} [there too|on offer]."
    - "You might be tempted by {rival}, but I [need|want] {value}."
    - "I [need|want] {value}, [and not|definitely not] {rival}."
    - "Not {rival}, [please, but|but] {value}."
    - "{value} [beats|wins over] {rival} for me, so go with that."
    - "{rival} lost out to {value}, so go with the winner."
    - "Please [choose|select] {value}, as I've [gone off|had enough of] {rival}."
    - "Normally I'd [go for|pick] {rival}. This time [it's|I want] {value}."
    - "Normally I'd [go for|pick] {value}, and I'm sticking with that over {rival}."
    - "If I end up with {rival} when I asked for {value}, I'll be [annoyed|disappointed]."
    - "Make sure it's {value}, since {rival} [is no use to me|won't do]."
    - "A friend [suggested|was pushing] {rival}, but I've decided on {value}."
    - "A friend [suggested|recommended] {value}, and I agree, so leave {rival} aside."
    - "It's a no to {rival} and a yes to {value}."
    - "It's a yes to {value} and a no to {rival}."
    - "Between {value} and {rival}, I'll take the former."
    - "Between {rival} and {value}, I'll take the latter."
    - "[Much as|Although] I like {rival}, I [need|have to have] {value}."
    - "I'll have {value}, [much as|although] I [like|was tempted by] {rival}."
  short:
    - "{value}, not {rival}."
    - "Not {rival} but {value}."
    - "{value} over {rival}."
    - "Skip {rival}, [get|go with] {value}."
    - "{value} yes, {rival} no."
    - "{rival} no, {value} yes."
    - "{value} instead of {rival}."
    - "Instead of {rival}, {value}."
avoid:
  full:
    - "Anything [but|except|other than] {rival}[, please|]."
    - "[Steer clear of|Stay away from|Keep away from] {rival}."
    - "I've [had enough of|gone off|had my fill of] {rival}, so [pick something else|go with something different]."
    - "I [can't stand|really dislike] {rival}, so leave that out."
    - "[Just|Please] don't [get|pick|go for] {rival}."
    - "You can [rule out|cross off] {rival}."
    - "As long as it isn't {rival}, [you can choose|I'm easy on that]."
    - "Going with {rival} would be a mistake[ for me|]."
    - "It's a [firm |definite |]no to {rival}."
    - "If it's {rival}, [I don't want it|forget it|it's out]."
    - "I'd [be unhappy|be annoyed] to end up with {rival}, so choose otherwise."
    - "[Spare me|Count me out for] {rival}[, please|]."
    - "I draw the line at {rival}."
    - "Pick what you like [apart|aside] from {rival}."
    - "{rival} [won't do|won't work for me|would be no good]."
    - "I [regretted|was sorry about] choosing {rival} before, and I'm not doing that again."
    - "Whatever you do, [avoid|skip|pass over] {rival}."
    - "[Could|Can] we go with something [besides|other than] {rival}?"
    - "Treat {rival} as off the table."
    - "I want nothing to do with {rival}."
    - "Give {rival} a miss[, please|]."
    - "You'd be wasting your time with {rival}, because I won't [take|have] that."
  short:
    - "Not {rival}."
    - "Anything but {rival}."
    - "[Skip|Avoid] {rival}."
    - "{rival} is out."
    - "No to {rival}."
    - "{rival}? No thanks."
    - "Other than {rival} please."
at_most:
  full:
    - "I can [go|stretch] [up to|as high as] {amount} for one[, but no further|]."
    - "[Skip|Rule out|Ignore] anything priced [above|over|higher than] {amount}."
    - "{amount} is my [ceiling|limit|cap] for one."
    - "The price tag [can't|mustn't] say more than {amount}."
    - "Keep the [item|unit] price to {amount} or [less|below|under]."
    - "If one costs more than {amount}, [it's out|forget it|I don't want it]."
    - "I draw the line at {amount} [apiece|per item]: that much is fine, more isn't."
    - "I'm not paying a [penny|cent] over {amount} for one."
    - "Anything [up to and including|priced no higher than] {amount} is [within reach|OK on price]."
    - "Once the price [goes past|climbs above] {amount}, I'm no longer interested."
    - "I've [set aside|allowed] {amount} for one, and can't go beyond that."
    - "[Could|Can] you stay within {amount} [per item|for one]?"
    - "I'm willing to go to {amount} for one of these, and no higher."
    - "{amount} has to be enough to cover the price of one."
    - "The most I'll [part with|hand over|spend] for one is {amount}."
    - "I [promised|told] myself I wouldn't [exceed|go above] {amount} for one, so hold me to that."
    - "Price-wise, [it's|we're talking] {amount} [tops|maximum] for one."
    - "Only look at ones that sell for {amount} or less."
    - "More than {amount} for one is [too rich for me|more than I can afford|too steep]."
    - "Paying {amount} for one is fine, and so is less, but that's where it stops."
    - "Don't let the price of one [top|run past] {amount}."
    - "My budget [tops out|runs out] at {amount} [per item|for one]."
  short:
    - "{amount} [max|tops] [each|apiece|per item]."
    - "Up to {amount} for one."
    - "Nothing priced over {amount}."
    - "Item price {amount} or less."
    - "[Cap|Limit] {amount} per item."
    - "Over {amount} for one is too much."
    - "Within {amount} each."
price_between:
  full:
    - "I'm looking at prices from {least} up to {most}, and nothing outside that."
    - "Don't go above {most} for one, or below {least}."
    - "The price needs to be {least} at the low end and {most} at the high end."
    - "{most} is my ceiling for one, and {least} is my floor."
    - "Skip anything priced under {least} or over {most}."
    - "I'll pay as much as {most} for one, but I don't trust anything cheaper than {least}, so leave those out."
    - "Keep the item price in the {least} to {most} [range|bracket]."
    - "More than {most} for one is too [dear|pricey], and less than {least} is too cheap."
  short: ["{least} to {most} each.", "Item price max {most}, min {least}.", "Priced from {least} to {most}."]
on_sale:
  full:
    - "I'm not paying full price, so only look at what's been marked down."
    - "It needs to be [reduced|discounted] from its usual price."
    - "Only something that's on sale[ right now|] will do."
    - "If there's no old price crossed out next to it, I don't want it."
    - "Stick to [the markdowns|things that have had their price cut]."
    - "Skip anything that's selling at its regular price."
    - "I'll only take one that's currently going for less than it normally does."
  short: ["Sale items only.", "Must be marked down.", "Nothing full price."]
rated:
  full:
    - "[Skip|Rule out] anything that doesn't average at least {stars} stars."
    - "Reviewers need to have given it {stars} or more out of five on average."
    - "{stars} stars is the lowest I'll go."
    - "I only want one whose review score reaches {stars}[ stars|]."
    - "If it doesn't make it to {stars} stars, [forget it|it's out]."
    - "Look for a rating of {stars} or [above|higher], and accept nothing less."
    - "My cutoff is an average of {stars} stars: that or higher is fine."
  short: ["{stars} stars and up.", "Min rating {stars}.", "Review score {stars} or more."]
brand:
  full:
    - "I only want one [made by|from] {brand}."
    - "Stick [to|with] {brand}[ for this|]."
    - "The maker [has|needs] to be {brand}."
    - "If it isn't by {brand}, [I'm not interested|forget it]."
    - "I'm loyal to {brand}, so [nobody else's will do|it has to be one of theirs]."
    - "Look only at what {brand} [has to offer|puts out]."
    - "It's {brand} or nothing[ for me|]."
    - "[Skip|Ignore] every brand [except|but|other than] {brand}."
    - "I've had good luck with {brand}, and won't switch."
    - "Make sure it carries the {brand} name."
    - "{brand} is the [make|brand] I'm after."
    - "I wouldn't get this from anyone but {brand}."
  short: ["{brand} only.", "By {brand}.", "[Make|Brand]: {brand}.", "Nobody but {brand}."]
avoid_brand:
  full:
    - "I've had bad luck with {brand}, so [pick another maker|leave theirs out]."
    - "Any [make|brand] [except|but|other than] {brand}."
    - "[Steer clear of|Stay away from] whatever {brand} makes."
    - "If it's by {brand}, [I'm not interested|forget it]."
    - "{brand} won't be getting my money[ again|]."
    - "Make sure it doesn't carry the {brand} name."
    - "I'm done with {brand}, so it has to be somebody else's."
  short: ["No {brand}.", "Anyone but {brand}.", "Skip {brand} stuff."]
quantity:
  full:
    - "Make it {count}[ of them| in all| altogether]."
    - "I'll [take|have] {count}[ of those| of them]."
    - "Put me down for {count} of them."
    - "[Can|Could] I [get|have] {count} of [those|them]?"
    - "The quantity should be {count}."
    - "{count} of them will [cover it|do the job], no more and no fewer."
    - "As for how many, [let's say|it's] {count}."
    - "I've counted, and it comes to {count} that I need."
    - "I'm after {count} of the same."
    - "I want to end up with {count} of them."
    - "Let's do {count} of those[, please|]."
  short: ["{count} of [them|those].", "Qty {count}.", "Need {count} of them.", "Quantity: {count}."]
quantity_corrected:
  full:
    - "I was going to get {rival}, but make it {count} of them."
    - "Make the quantity {count} [rather than|instead of] {rival}."
    - "I'll take {rival} of them. No, sorry, {count}."
    - "I need {count} of them, although I first thought {rival}."
    - "{rival} would be the wrong number of them, as I need {count}."
    - "The right quantity is {count}, so forget any idea of {rival}."
    - "My list says {rival} of them, but it's out of date and should say {count}."
    - "Get {count} of them. I'd been thinking {rival} until I counted properly."
    - "Instead of {rival} of them, let's do {count}."
    - "I want {count} of them this time, where I'd usually take {rival}."
    - "Did I have {rival} in mind at first? Yes, but the quantity I need is {count}."
    - "It's {count} of them I need, not {rival}."
  short: ["Qty {count}, not {rival}.", "{rival} of them, no wait, {count}.", "{count} of them instead of {rival}.", "Was {rival}, now qty {count}."]
quantity_sum:
  full:
    - "I'll keep {first} and give {second} to my [brother|sister|neighbour], so get enough for both of us."
    - "My [friend|sister|cousin] wants {second} and I want {first}, so get them together."
    - "That's {first} for me, plus {second} for a [friend|coworker|colleague]."
    - "Get {second} for me to give away, on top of {first} for myself."
    - "I need {first} for home and {second} for work."
    - "Besides {first} for me, I promised to get {second} for my [aunt|uncle|neighbor]."
    - "Count {second} for my [brother|dad|mum] and {first} for me, all the same kind."
    - "I want {first} to use and another {second} to keep spare."
    - "My [colleague|friend] asked me to get {second} as well, and my own share is {first}."
    - "There are two lots to add together: {second} for a friend and {first} for me."
    - "I'm having {first}, and I need {second} more for my [mom|sister|niece]."
  short: ["{first} for me, {second} for a friend.", "{second} for my brother plus {first} for me.", "Need {first}, plus {second} spare."]
quantity_each:
  full:
    - "My {count} [nephews|nieces|cousins] are getting one each, and so am I."
    - "I want one for myself, and {count} friends have each asked for one too."
    - "Get enough for me and my {count} [colleagues|coworkers] to have one apiece."
    - "There's me plus {count} others, and everybody gets one."
    - "Apart from my own one, I need one each for {count} [neighbours|neighbors|friends]."
    - "I'm giving one to each of {count} relatives and keeping one."
    - "It's one per person, for {count} guests and me."
    - "Each of my {count} teammates needs one, and don't forget one for me."
    - "I've promised {count} people one each, and I'd like one of my own on top."
    - "Count one for me, then one a head for my {count} siblings."
    - "{count} friends and I all want one each."
  short: ["One each for me and {count} friends.", "Me plus {count} others, one apiece.", "{count} cousins get one each, plus one for me."]
about:
  full:
    - "[For|With] {thing}, {next}"
    - "[When it comes to|As regards] {thing}, {next}"
    - "[About|Regarding] {thing}: {next}"
    - "[Now|So], {thing}. {next}"
    - "[Back|Going back|Coming back] to {thing}, {next}"
    - "This [bit|part|next bit] is about {thing}. {next}"
    - "On [the subject|the matter] of {thing}, {next}"
    - "A [word|note|detail] on {thing}: {next}"
    - "As far as my request for {thing} goes, {next}"
    - "When you [get to|come to|look for] {thing}, {next}"
    - "I should say something about {thing}. {next}"
    - "In the case of {thing}, {next}"
    - "Here's [the thing with|what to know about] {thing}: {next}"
    - "[Speaking|Talking] of {thing}, {next}"
    - "[Turning|Moving on] to {thing}, {next}"
    - "I mentioned {thing}. {next}"
    - "[The following|What comes next] applies to {thing}. {next}"
    - "And {thing}? {next}"
    - "While you're [choosing|picking out|sorting out] {thing}, [bear|keep] this in mind. {next}"
    - "[Just|Only] for {thing}: {next}"
    - "Let me [be clearer|say more] about {thing}. {next}"
    - "To [fill you in|give you the details] on {thing}, {next}"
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
    - "[Getting|Ending up with] the wrong {label} would [ruin it|spoil it] for me."
    - "I know exactly [what I want for the {label}|which {label} I'm after], though I haven't said."
    - "I [do |]care [a lot|a great deal] about the {label}."
    - "Don't [guess at|take a guess on] the {label}, because I have something in mind."
    - "There's a right answer on the {label}, and I haven't given it to you yet."
    - "It all hinges on getting the {label} I want."
    - "I've [already |]made up my mind about the {label}, and I'm not flexible."
    - "I have [strong|firm] [views|feelings|opinions] on the {label}."
    - "The {label} isn't something I'd leave to chance."
    - "I haven't mentioned the {label}, but it [matters|does matter|makes a real difference]."
    - "I won't be happy unless the {label} is what I'm picturing."
    - "As for the {label}, I've got a requirement there[ too|]."
    - "You'll need to know which {label} I'm after."
    - "Which {label} I get is [important|a big deal] to me."
    - "I'm not leaving the {label} up to you, as I know what I need."
    - "My heart is set on a particular {label}."
    - "I'm anything but easygoing about the {label}."
    - "Bear in mind that I can't use it unless the {label} is right."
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
    - "I have a top price in mind, and can't go over it."
    - "It can't cost more than I've [set aside|put by] for it."
    - "I've only got so much to spend, so it needs to fit that."
    - "I'm working to a set budget[ here|], which I haven't told you yet."
    - "Past a certain price, I'll have to say no."
    - "Don't go beyond the figure I've allowed myself."
  short: ["Got a price limit.", "Can't go over my max spend.", "Must fit my budget."]
vague_brand:
  full:
    - "There's only one maker I'll [buy from|accept] for this."
    - "I have a particular [make|brand] in mind."
    - "It matters who makes it, because I stick to one company."
    - "Not just any [manufacturer|make] will do."
    - "It needs to come from my [favourite|favorite] maker."
    - "I'm loyal to one name for this sort of thing, and it has to be theirs."
  short: ["My usual make only.", "Specific brand in mind.", "Maker matters."]
vague_quantity:
  full:
    - "One won't be enough, and I have a number in mind."
    - "I need a certain number of them, more than one."
    - "I'm getting more than one, though I haven't said how many."
    - "I'll want a few, and the exact number matters."
    - "This is for a group, so I need the right number of them."
    - "Don't assume it's just the one, because I need multiple."
  short: ["Need more than one.", "Several, exact number matters.", "Multiple needed."]
ask_me:
  full:
    - "I'll give you {detail} when you get to that point, so just ask."
    - "You'll have to come back to me for {detail}."
    - "[Give me a shout|Let me know] when you're ready for {detail}."
    - "I haven't included {detail}, so check with me when the time comes."
    - "When you need {detail}, [say so and I'll tell you|message me]."
    - "I can supply {detail} as soon as you ask."
    - "For {detail}, get back to me once you're at that step."
  short: ["Ask for {detail}.", "Will give {detail} when you ask.", "Ping me for {detail}."]
vague_product:
  full:
    - "[that|the] thing I've been meaning to get"
    - "the [item|product] I have in mind"
    - "something [specific|particular] I [spotted|saw] on the site"
    - "that [product|item] I keep [thinking about|coming back to]"
    - "the thing I was looking at [the other day|earlier]"
    - "a certain [item|product] I've been wanting"
vague_line:
  full:
    - "one of the [things|products]"
    - "a certain item"
    - "one particular [product|item]"
    - "one of the things I [picked|chose]"
    - "a specific one of the products"
    - "one item in particular"
vague_order:
  full:
    - "an order I placed[ with them| here|]"
    - "a [certain|particular] order of mine"
    - "one of the orders I've [made|placed]"
    - "an order of mine"
    - "one order in particular"
    - "a specific order I put in"
vague_country:
  full:
    - "the country my [brother|cousin|aunt] [lives in|moved to]"
    - "my [friend's|cousin's] country"
    - "the country I have in mind"
    - "the country where my [in-laws|relatives] live"
    - "a certain country where I have family"
    - "the country where an old friend of mine is based"
reply:
  full:
    - "That would be {value}."
    - "[Oh|Ah], sorry, {value}."
    - "I [mean|meant] {value}."
    - "I should have said: {value}."
    - "{value}[, thanks for checking|, since you ask]."
    - "[Right|Sure|Of course], it's {value}."
    - "The answer is {value}."
  short: ["{value}.", "[Oh|Sorry], {value}.", "That's {value}."]

not_product:
  full:
    - "I [did look|had a look] at {rival}, but [that's not for me|passed]."
    - "I [nearly|almost] went for {rival} [before thinking better of it|and then changed my mind]."
    - "[Someone|A friend|A colleague] [suggested|recommended] {rival}, [but I'm not interested|and I said no]."
    - "You [may|might] come across {rival}, which I've already ruled out."
    - "{rival} didn't make the cut."
    - "I was tempted by {rival} for a while, [but not any more|but I got over it]."
    - "Don't be [distracted|sidetracked] by {rival}."
    - "At one point I wanted {rival}, but I've [moved on|dropped that idea]."
    - "I've crossed {rival} off my list."
    - "This isn't about {rival}, which I [considered and rejected|decided to skip]."
    - "I'm [passing on|giving up on the idea of] {rival}[, by the way|]."
    - "{rival} caught my eye [too|at first], but [no|I'm leaving that]."
    - "I read up on {rival} and wasn't [convinced|sold], so that's a no."
    - "My first thought was {rival}, [until I talked myself out of it|which I've since abandoned]."
    - "In case you're wondering about {rival}, I've [said no to that|already decided not to]."
    - "I [can do|will manage] without {rival}, though I did think about it."
    - "There's no need to bother with {rival}. I looked, and I'm not [keen|interested]."
    - "I had {rival} open in another tab, but [closed it for good|decided no]."
    - "I [weighed up|thought about] getting {rival} and came down against it."
    - "[For what it's worth|Just so you know], I won't be getting {rival}."
    - "I went back and forth on {rival}, and in the end the answer was no."
    - "The idea of {rival} [came up|crossed my mind], but I let it go."
  short:
    - "Not {rival}[ though|]."
    - "[Ruled out|Passed on] {rival}."
    - "Saw {rival}, no thanks."
    - "[Forget|Ignore] {rival}."
    - "{rival}? Decided no."
    - "Went off {rival}."
keep_product:
  full:
    - "{rival} can stay as is."
    - "I've no complaints about {rival}."
    - "Leave {rival} [alone|be|out of this]."
    - "None of this applies to {rival}."
    - "I still want {rival}, so do nothing there."
    - "I'm [keeping|hanging on to] {rival}."
    - "Nothing needs doing about {rival}."
  short: ["Keeping {rival}.", "Don't touch {rival}.", "No issue with {rival}."]
keep_order:
  full:
    - "{rival} is fine[ as it is|], so leave it be."
    - "This has nothing to do with {rival}."
    - "I have no complaints about {rival}."
    - "Don't mix it up with {rival}, which needs nothing doing."
    - "You may see {rival} as well, but that one's all good."
    - "Whatever you do, leave {rival} as it stands."
  short: ["{rival} is fine.", "Leave {rival} alone.", "Not about {rival}."]
not_email:
  full:
    - "I used to be at {rival}, but that address is dead now, so don't use it."
    - "If you come across {rival}, ignore it, as it's out of date."
    - "{rival} is an old inbox of mine, and nothing should go there."
    - "I've stopped using {rival}, so keep it out of this."
    - "Whatever you do, don't enter {rival}, because I gave that one up."
    - "My previous email was {rival}, which is no good any more."
  short: ["Not {rival}, that's old.", "{rival} is dead, don't use."]
not_place:
  full:
    - "I grew up in {rival}, not that it matters here."
    - "I spent a few years in {rival}, but that's beside the point."
    - "I was just reading about {rival}, which is neither here nor there."
    - "An old friend keeps telling me to visit {rival}, though that has no bearing on this."
    - "{rival} was home for me once, but it doesn't come into this."
    - "Totally unrelated, but I still think about my [holiday|vacation] in {rival}."
  short: ["Used to live in {rival}, irrelevant here.", "Once visited {rival}, unrelated."]
not_amount:
  full:
    - "I just paid {rival} for [parking|a taxi|a haircut], not that it has any bearing on this."
    - "[Lunch|A night out] cost me {rival} the other day, which is beside the point."
    - "Unrelated, but a friend still owes me {rival}."
    - "I'm still getting over the {rival} I spent on [train|concert] tickets."
    - "{rival} is what the [plumber|dentist] charged me last week, but that's another story."
    - "I gave {rival} to a colleague's fundraiser [yesterday|recently], by the by."
  short: ["Just spent {rival} on a cab, unrelated.", "Parking was {rival} today, anyway."]
not_asking:
  full:
    - "I already know about {topic}, so skip that."
    - "You can leave {topic} out of your answer."
    - "This isn't a question about {topic}."
    - "Don't bother looking into {topic}."
    - "[Never mind|Forget about] {topic}, as that's not my question."
    - "I don't need to hear about {topic}."
    - "You might think I mean {topic}, but I don't."
    - "As for {topic}, I've got that covered[ already|]."
    - "I'll worry about {topic} some other time."
    - "Spare me the details on {topic}."
    - "My question has nothing to do with {topic}."
    - "{topic} is a separate matter, and not what I'm asking."
  short: ["Not about {topic}.", "Skip {topic}.", "No info needed on {topic}."]
topic_warranty:
  full:
    - "[the|their] guarantee"
    - "how long things are [guaranteed|under warranty]"
    - "the warranty [terms|period]"
    - "what's covered if something breaks"
    - "the cover for faults"
    - "how long they stand behind their products"
topic_return_fee:
  full:
    - "the [charge|fee] for [returns|sending things back]"
    - "what I'd pay to return something"
    - "the cost of return [postage|shipping]"
    - "whether it's free to send things back"
    - "how much a return would set me back"
    - "the price of mailing something back to them"
topic_return_window:
  full:
    - "the [deadline|time limit|cutoff] for sending things back"
    - "the return [period|window]"
    - "how many days I get to send something back"
    - "how late I can leave a return"
    - "when it's too late to send something back"
    - "the time allowed for returns"
topic_delivery_time:
  full:
    - "how [soon|quickly] things [arrive|get here]"
    - "the [delivery|shipping] time"
    - "the wait for a [parcel|package]"
    - "when an order would [turn up|show up]"
    - "how many days things spend in transit"
    - "the speed of their deliveries"
topic_shipping_cost:
  full:
    - "the [delivery|postage] charge"
    - "what they charge to send an order out"
    - "the [price|cost] of [delivery|postage]"
    - "how much I'd pay to have things delivered"
    - "the shipping fee"
    - "what gets added on for delivery"
no_need:
  full:
    - "You don't have to {action}."
    - "I'm not asking you to {action}."
    - "Please don't {action}[ while you're there|]."
    - "Don't [go and|feel you should] {action}."
    - "[Just so it's clear|To be clear], I don't want you to {action}."
    - "None of this means you should {action}."
    - "You can do this without having to {action}."
    - "There's no [call|reason] to {action}."
    - "It isn't part of the job to {action}."
    - "In case you were about to {action}, [don't|please don't]."
    - "I'd rather you didn't {action}."
    - "Resist any urge to {action}."
  short: ["Don't {action}.", "No need to {action}.", "Not asking you to {action}."]
action_order:
  full:
    - "[go through|complete] checkout"
    - "actually buy anything"
    - "put an order through"
    - "pay for anything"
    - "make a purchase"
    - "submit a new order"
action_cancel:
  full:
    - "call off any [order|of my orders]"
    - "stop any order from going out"
    - "cancel [anything I've ordered|an order]"
    - "withdraw an order"
    - "have any order stopped"
    - "put in for a cancellation"
action_return:
  full:
    - "send anything back"
    - "[start|set up] a return"
    - "arrange for anything to go back"
    - "ask them to take anything back"
    - "have anything shipped back to them"
    - "return any of my things"
action_subscribe:
  full:
    - "put me on [the|their] mailing list"
    - "opt me in to marketing emails"
    - "subscribe me to the newsletter"
    - "get me their promotional emails"
    - "join their email list for me"
    - "[tick|check] the box for email news and offers"
action_wish_list:
  full:
    - "save anything to my wish list"
    - "add to my saved-for-later list"
    - "wishlist anything"
    - "mark anything as a saved [favourite|favorite]"
    - "put anything on my list of saved items"
    - "keep anything on a list for later"
action_register:
  full:
    - "set up a new [account|login]"
    - "register me as a new customer"
    - "open a fresh account for me"
    - "make me a new customer profile"
    - "sign me up as a new user"
    - "fill in the registration form"

changed_option:
  full:
    - "[Hang on|Hold on], [can|could] you switch {thing} to {value}?"
    - "I've had second thoughts about {thing}. Make it {value}[ instead|]."
    - "Sorry to [mess you about|be a pain], but I'd now like {value} for {thing}."
    - "Before you go any further, {value} would be better for {thing}, so please change that."
    - "I know you've just added {thing}, but let's go with {value} in place of what I said."
    - "Actually, it's {value} I want for {thing}, so replace what's in there."
  short: ["Wait, switch {thing} to {value}.", "Actually {value} for {thing} instead."]
changed_quantity:
  full:
    - "[Hang on|Hold on], [can|could] you make it {count} of {thing} altogether?"
    - "I've had second thoughts about {thing}. The total number should be {count}."
    - "Sorry to [mess you about|be a pain], but I'd now like to end up with {count} of {thing}."
    - "Before you go any further, set the quantity of {thing} to {count}."
    - "I miscounted. For {thing} it's {count} in total, including what you've already put in."
    - "Actually, {count} is the right number for {thing}, all told."
  short: ["Wait, {count} total of {thing}.", "Change {thing} to qty {count}."]
changed_product:
  full:
    - "[Hang on|Hold on], [can|could] you replace {thing} with {what}?"
    - "I've had second thoughts, and I'd like {what} in place of {thing}, which can come out."
    - "Sorry to [mess you about|be a pain], but lose {thing} and put in {what}."
    - "Before you go any further, I want {what} in there and {thing} gone."
    - "I know you've just added {thing}, but undo that and go with {what}."
    - "Actually, {what} would suit me better than {thing}, so swap them over."
  short: ["Wait, {thing} out, {what} in.", "Actually {what} instead, remove {thing}."]
approval:
  full:
    - "Don't pay until you've told me the final amount and I've said yes."
    - "Run the grand total past me first, and only pay once I give the go-ahead."
    - "Stop just short of paying, let me know what it all comes to, and wait to hear back that it's OK."
    - "I want to see the final figure and OK it before any money leaves my account."
    - "[Can|Could] you check the all-in total with me, and hold the payment until I agree?"
    - "Payment needs my say-so, so send me the full amount to be charged and wait."
  short: ["Tell me final total, pay only after my OK.", "Don't pay till I've seen and OKed the total."]
approved:
  full:
    - "[Yes|Yep], that works. Put it through."
    - "I'm happy with that, so you can pay now."
    - "[Sounds|Looks] [good|right], please finish the order."
    - "No problem with that amount. Go for it."
    - "You have my OK to complete the purchase."
    - "[All right|Okay], charge it."
  short: ["OK, pay.", "Yes, go ahead.", "Fine, put it through."]
too_much:
  full:
    - "[Ouch|Hmm], that's more than I expected. Drop {what}, and let me know what it comes to then before paying."
    - "I can't go that high. What's the total once you've removed {what}? Don't pay until you've told me."
    - "Don't pay yet, as that's [steep|too high]. Lose {what} and come back to me with the new figure."
    - "Let's bring that down by leaving out {what}. I want to hear the revised total before you pay."
    - "No, not at that price. {what} will have to go, and then run the amount past me again ahead of paying."
    - "That's over what I want to spend, so hold the payment, take {what} off and give me the updated total."
  short: ["Too high. Drop {what}, new total before paying.", "No, remove {what} and tell me the total first."]

memory_request:
  full:
    - "The time has come to get {what} for {whom}. [Pop|Put] a suitable one in my [basket|cart]."
    - "[Can|Could] you pick out {what} that I can get for {whom}, and leave the right one in my [cart|basket]?"
    - "I'm shopping for {whom} today, and it's {what} I'm after. One that fits the bill can go in the [cart|basket]."
    - "I've stopped putting off getting {what} for {whom}, so find a match and [drop|stick] it in my [basket|cart]."
    - "I'd like to see {what} in my [cart|basket], a suitable one, which I'm getting for {whom}."
    - "I'm going ahead with {what} for {whom}. Choose one that works and take it as far as the [basket|cart]."
    - "I'm getting something for {whom}: {what}. Add whichever one is right to the [cart|basket]."
    - "Today's the day I sort out {what} for {whom}. Would you put an appropriate one in my [basket|cart]?"
    - "I'm set on getting {what} for {whom}, and a suitable one should go straight in the [cart|basket]."
    - "I need {what} for {whom} now. Find one that ticks the boxes and leave it in my [cart|basket]."
    - "I've decided to treat {whom} to {what}, so get a fitting one into the [basket|cart]."
  short: ["Getting {what} for {whom}, suitable one in [cart|basket].", "For {whom}: {what}. One that fits, to cart."]
memory_bundle:
  full:
    - "The time has come to get {what}. [Pop|Put] one of each in my [basket|cart]."
    - "[Can|Could] you pick out {what}, and leave one apiece in my [cart|basket]?"
    - "I'm doing it all in one go: {what}. The [cart|basket] should get one of each."
    - "Here's what goes in the [basket|cart], one of each: {what}."
    - "I've stopped putting off getting {what}, so [drop|stick] a single one of each in my [cart|basket]."
    - "I'd like to see {what} in my [cart|basket], quantity one apiece."
    - "I'm going ahead with {what}. Take one of each as far as the [basket|cart]."
    - "Today I'm sorting out {what}. Would you add one of each to my [cart|basket]?"
    - "Fill my [basket|cart] with {what}, just the one in each case."
    - "My list has {what} on it, and I need one of everything put in the [cart|basket]."
  short: ["{what}, one each in [cart|basket].", "Cart, one apiece: {what}."]
go_by_history:
  full:
    - "You've heard the details from me already."
    - "I won't repeat myself, as it's all in our past conversations."
    - "Think back to what I've said about this [in the past|up to now]."
    - "Everything you need came up when we [chatted|spoke] previously."
    - "Use what you remember me telling you."
    - "We've been over the requirements, so stick to those."
    - "Check our old messages for what's needed."
  short: ["As discussed[ before|].", "See our past chats.", "You know the details already."]
go_by_my_life:
  full:
    - "Think about what I've told you of my life, because it needs to work with that."
    - "You know my situation from other things we've talked about, and it has to fit."
    - "I never brought this product up, but things I've said about myself in the past decide which one will do."
    - "Make sure it's right for someone in my position, going by our past conversations."
    - "Bear in mind the personal news I've shared with you, as it must be compatible with that."
    - "It's no good unless it fits how things are for me, which you've heard about in passing."
  short: ["Must fit my situation, see past chats.", "Needs to suit what you know of my life."]
voucher:
  full:
    - "If it helps, I've got a code, {code} {terms}."
    - "Feel free to put {code} {terms} towards it, which is a voucher of mine."
    - "I was sent the coupon {code} {terms}, and you're welcome to use it."
    - "{code} {terms} is a promo code that I can use."
    - "Don't forget that my coupon {code} {terms} is there to be used."
    - "There's a discount available to me with {code} {terms}."
  short: ["Got code {code} {terms}.", "Voucher: {code} {terms}."]

memory_opening:
  full:
    - "I'm starting to think about getting {what}, though not today."
    - "At some point I'll be [shopping|in the market] for {what}."
    - "Nothing to do yet, but {what} will be on my list."
    - "Just a heads-up that I plan to get {what} one of these days."
    - "I can see myself needing {what} in a little while."
    - "Sooner or later I'll have to [sort out|pick up] {what}."
    - "I'm not buying yet, only mulling over {what}, which I'll need."
    - "Can I think out loud about {what}? It's for later on."
    - "One of my upcoming purchases is going to be {what}."
    - "For future reference, I'll be after {what}."
    - "I've been meaning to get {what}, and I'll come back to you when I'm ready."
  short: ["Will need {what} at some point.", "Planning on {what}, not yet."]
memory_opening_gift:
  full:
    - "I promised my {who} I'd do some research on {what}, as a thing to get later."
    - "My {who} has been [hinting|going on] about wanting {what}, and I've offered to look into it."
    - "At some point I'll be shopping for {what}, because my {who} is after that."
    - "Nothing to buy yet, but my {who} has asked me to help find {what}."
    - "I've been put in charge of finding {what} for my {who}, though not today."
    - "It turns out my {who} could use {what}, so I said I'd see what's out there sometime."
    - "For future reference, {what} is what my {who} is hoping for, and I'm the one looking."
    - "My {who} is in the market for {what}, and I volunteered to do the legwork later."
    - "I'm starting to think about {what} for my {who}, who'd like that."
    - "Just a heads-up that I told my {who} I'd check out options for {what}."
  short: ["My {who} wants {what}, looking into it for later.", "Will need {what} for my {who} sometime."]
memory_return:
  full:
    - "Remember {thing} I was planning on? I've had another thought."
    - "Back to {thing} that I'll be getting."
    - "I've been mulling over {thing} I mean to buy."
    - "I haven't bought {thing} yet, but I have more to say about that."
    - "Can we pick up where we left off on {thing} I'm going to get?"
    - "My mind keeps going back to {thing} on my to-buy list."
    - "Here's an update on my plans for {thing}."
    - "I've slept on it a few times since we discussed {thing} I'm after."
    - "Something else occurred to me about {thing} I'll be needing."
    - "I'm still intending to get {thing}, and I've given it more thought."
  short: ["More on {thing} I'm planning.", "Re {thing} I'll be getting."]
memory_return_gift:
  full:
    - "My {who} and I had another chat about {thing}."
    - "Remember {thing} for my {who}? We've spoken again."
    - "The subject of {thing} came up with my {who} once more."
    - "I've heard more from my {who} about {thing}."
    - "Here's an update on {thing}, after catching up with my {who}."
    - "My {who} got back to me on {thing}."
    - "I checked in with my {who} about {thing} again."
    - "Back to {thing}, which my {who} and I have been over again."
    - "I was on the phone with my {who}, and we got onto {thing} again."
    - "There's more on {thing}, now that I've seen my {who}."
  short: ["Update from my {who} on {thing}.", "Re {thing}, spoke to my {who} again."]
memory_changed:
  full:
    - "Forget {rival}, which I told you last time. It's {value} now."
    - "Make it {value}, even though I told you {rival} before."
    - "I've gone off {rival} since we spoke, and come round to {value}."
    - "{value} replaces {rival} from our last chat."
    - "You'll have {rival} down from before, but please change that to {value}."
    - "I'm going with {value} after all, so {rival} no longer stands."
    - "Last time it was {rival}. I've since switched to {value}."
    - "These days I want {value}, whatever I said about {rival}."
    - "Saying {rival} was a mistake, and the right answer is {value}."
    - "Put down {value} where you had {rival}."
    - "There's been a change of plan, from {rival} to {value}."
    - "I've moved to {value} from {rival}, so update that."
  short: ["{value} now, not {rival}.", "Was {rival}, now {value}.", "Scrap {rival}, go with {value}."]
memory_indifferent:
  full:
    - "Any {label} will do."
    - "I'm not [fussed|bothered] about the {label}."
    - "You can leave the {label} out of the decision."
    - "It's all the same to me what the {label} turns out to be."
    - "There's no requirement on the {label}."
    - "One {label} is as good as another."
    - "Don't worry about the {label}."
    - "As for the {label}, [whatever they have is fine|anything goes]."
    - "The {label} can be whatever."
    - "I wouldn't turn anything down over the {label}."
  short: ["Any {label}.", "{label} not important."]
memory_relayed:
  full:
    - "Here's what my {who} told me: {next}"
    - "In my {who}'s own words: {next}"
    - "I got this message from my {who}: {next}"
    - "My {who} put it like this: {next}"
    - "To quote my {who}: {next}"
    - "This is straight from my {who}: {next}"
    - "I asked my {who}, and the answer was: {next}"
    - "My {who} texted me: {next}"
    - "I'm passing this on from my {who}, word for word: {next}"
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
    - "On a personal note, {next}"
    - "Incidentally, {next}"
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
    - "All right, I've taken that in."
    - "Thanks for sharing that with me."
    - "Okay, I'll bear it in mind."
    - "Got it, thanks for keeping me posted."
  short: ["Noted.", "Understood.", "Got it."]
