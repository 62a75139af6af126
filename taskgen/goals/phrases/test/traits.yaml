# Everyday wordings of the phrases in ../literal/traits.yaml, for the test split. Model-written, and held out.
must:
  full:
    - "Anything that [fails|turns out not] to {verb} is [out of the running|no use to me]."
    - "I'm [counting|relying] on it to {verb}, and I won't take it otherwise."
    - "[Something I won't bend on|A firm condition] is that it {verb}."
    - "Will it {verb}? [If the answer's no, keep looking.|Only a yes will do.]"
    - "For me to [accept|say yes to] it, it's going to [need|have] to {verb}."
    - "[Rule out|Cross off|Pass over] whatever [isn't going to|won't] {verb}."
    - "Call me stubborn, but I'm not taking one that won't {verb}."
    - "The whole point is for it to {verb}, so [don't give ground on that|hold firm there]."
    - "Only [look at|bother with] the ones that are [stated|listed] to {verb}."
    - "To [qualify|make the cut], a product is required to {verb}."
    - "I'd only end up sending it back if it [turned out not|failed] to {verb}."
    - "Check [before you settle on anything|the details to be sure] that it will {verb}, because I won't budge on that."
    - "It can't be [just any|any old] one, as I require it to {verb}."
    - "Unless it's going to {verb}, [I'm not interested|don't bother with it]."
    - "You can [forget|disregard] all but the ones that will {verb}."
    - "There's no wiggle room on this [bit|part]: it's to {verb}."
    - "I'd turn down [any|every] one that [wouldn't|wasn't going to] {verb}."
    - "Treat it as a [hard rule|given] that the one you pick will {verb}."
    - "It only gets a yes from me if it will {verb}."
    - "I promised myself that this one would {verb}, and I'm holding to that."
    - "[Whichever|Whatever] you come back with had better {verb}, or it's the wrong one."
    - "Part of the [brief|spec], and not an optional part, is that it should {verb}."
  short:
    - "Required to {verb}."
    - "Useless unless it'll {verb}."
    - "Hard rule: it's to {verb}."
    - "Skip any that won't {verb}."
    - "Only if it'll {verb}."
    - "Fails to {verb}? Then no."
    - "No deal unless it'll {verb}."
choose:
  full:
    - "The box to tick on my behalf is {value}."
    - "I've [landed|come down] on {value}, and that's final."
    - "When you get to the options, {value} is the one to [click|select]."
    - "After much [dithering|back and forth], it's going to be {value}."
    - "Anything other than {value} would be the wrong one."
    - "My mind's made up in favor of {value}."
    - "You'll be offered a choice, and my answer is {value}."
    - "{value} [gets my vote|wins], and I won't be talked out of it."
    - "I can't see myself accepting anything but {value}."
    - "Don't come back with anything except {value}."
    - "It's {value} I'm [holding out for|set on]."
    - "If it isn't {value}, it isn't what I asked for."
    - "I did look at the alternatives, and {value} is where I ended up."
    - "[Lock in|Stick to] {value}[, please| for this]."
    - "The version I'm [signing up for|committed to] is {value}."
    - "Be sure that what you've [ticked|got selected] is {value}."
    - "No need to [wonder|guess] which: {value}."
    - "There was never any question of it being anything other than {value}."
    - "Let's [do|say] {value}, and consider that settled."
    - "Where there's a choice, [steer|head] straight for {value} and ignore the others."
    - "I'd be sending it back unless it was {value}."
    - "For me it's a case of {value} or [not at all|don't bother]."
  short:
    - "Lock in {value}."
    - "{value}, final answer."
    - "Mind made up: {value}."
    - "Strictly {value}."
    - "Landed on {value}."
    - "{value} or don't bother."
    - "Tick {value}."
contrast:
  full:
    - "{rival} was in the lead for a while, but {value} [won out|is what I've settled on]."
    - "{value} was in the lead from the start, and {rival} [never stood a chance|is out]."
    - "Put me down for {value}, however tempting {rival} may look."
    - "However tempting {rival} may look, put me down for {value}."
    - "You might assume {rival}, [when in fact it's|but the right answer is] {value}."
    - "You might assume {value}, and you'd be right. {rival} would be wrong."
    - "Walk straight past {rival} and [stop at|pick up] {value}."
    - "It's a yes to {value} and a [pass|thumbs down] on {rival}."
    - "It's a [pass|thumbs down] on {rival} and a yes to {value}."
    - "Turn up with {rival} and I'll be sending it back. Turn up with {value} and we're fine."
    - "I'd keep {value}, whereas {rival} would go straight back, so get the one I'd keep."
    - "Between {value} and {rival}, it has to be the [former|first]."
    - "Between {rival} and {value}, it has to be the [latter|second]."
    - "{value} beats {rival} for me, and I'll only take the winner."
    - "{rival} loses to {value} for me, and I'll only take the winner."
    - "I've been talked out of {rival} and into {value}."
    - "I've been talked into {value} and out of {rival}."
    - "If the page opens on {rival}, change that, because I'm having {value}."
    - "Make sure of {value}, since it's easy to click {rival} by accident."
    - "I was this close to saying {rival}. {value} is my actual answer."
    - "Select {value}, and leave {rival} for somebody else."
    - "Somebody else can have {rival}. Mine's to be {value}."
    - "People keep telling me to get {rival}, but I'm [holding out for|sticking with] {value}."
    - "I'm [holding out for|sticking with] {value}, though people keep telling me to get {rival}."
  short:
    - "{value} in, {rival} out."
    - "{rival} out, {value} in."
    - "Pass on {rival}, lock in {value}."
    - "Lock in {value}, pass on {rival}."
    - "{rival}? Nope. {value}."
    - "{value}? Yep. {rival}? Nope."
    - "{rival} wrong, {value} right."
    - "{value} right, {rival} wrong."
avoid:
  full:
    - "You have a free hand there, [short of|barring] {rival}."
    - "The only way to get that choice wrong is to come back with {rival}."
    - "[Cross|Strike] {rival} off the list of possibilities, and pick from what's left."
    - "Turn up with {rival} and I'll be sending it back."
    - "I've had my fill of {rival}, so [make it something different|pick another]."
    - "Somebody else can have {rival}. Any of the others will suit me."
    - "As you go down the options, [hop|skip] over {rival}."
    - "I'm vetoing {rival}, and that's as far as my opinion on it goes."
    - "Walk straight past {rival}, and take whichever other you like."
    - "If the page opens on {rival}, change that to [any other|something else]."
    - "Whatever you land on, [don't let it be|see that it isn't] {rival}."
    - "It's a [thumbs down|firm pass] on {rival} from me."
    - "I draw the line at {rival}, though the alternatives are all fine."
    - "People keep telling me to get {rival}, and I flatly refuse."
    - "Pretend they don't even [offer|make] {rival}."
    - "I could live with any of them, with the exception of {rival}."
    - "Spare me {rival}, and I'll be content with whatever else."
    - "Count {rival} as [off the table|out of the running]."
    - "I've been talked out of {rival} for good, so choose among the others."
    - "You couldn't pay me to take {rival}."
    - "I promised myself I'd stay away from {rival}, and I'm holding to that."
    - "So long as I don't [end up with|get landed with] {rival}, I'm easy on that score."
  short:
    - "Veto on {rival}."
    - "Hop over {rival}."
    - "Barring {rival}, any."
    - "{rival}? Nope. Others fine."
    - "Thumbs down to {rival}."
    - "Cross off {rival}."
    - "{rival}: off the table."
at_most:
  full:
    - "I can stretch to {amount} for one, and no further."
    - "If the price tag says more than {amount}, [walk away|keep looking]."
    - "{amount} for one is where I [tap out|stop]."
    - "Anything dearer than {amount} apiece is out of the running."
    - "I've [put by|earmarked] {amount} for one of these, and there's no topping it up."
    - "You have {amount} to play with for one. Coming in lower is fine, and going over isn't."
    - "I'd [balk|draw the line] at any price above {amount}."
    - "One of them needs to be gettable for {amount} or some smaller sum."
    - "Don't let the price of one creep past {amount}."
    - "Pretend that everything priced beyond {amount} doesn't exist."
    - "I promised myself I wouldn't go north of {amount} on one of these, and I'm holding to that."
    - "A price of {amount} would just about be acceptable, but [a penny|a cent] more wouldn't."
    - "{amount} has to be enough to cover the listed price of one."
    - "They can ask what they like for one, up to and including {amount}."
    - "Once the ticket price goes above {amount}, [you've lost me|it's a no]."
    - "I can't justify parting with more than {amount} for one."
    - "[Cross off|Rule out] the ones that would set me back over {amount} each."
    - "Is it priced within {amount}? Only a yes will do."
    - "The sticker price mustn't [top|overshoot] {amount}."
    - "There's {amount} in the kitty for one of these, so its price has to fit inside that."
    - "Think of {amount} as the very top of what I'll hand over for one."
    - "Look only at the part of the range that runs as far as {amount} and no higher."
  short:
    - "Can stretch to {amount} apiece, no further."
    - "Pricier than {amount}? Then no."
    - "{amount} for one is where I stop."
    - "Not north of {amount} apiece."
    - "Price tag within {amount}."
    - "Tapping out above {amount} each."
    - "{amount} must cover one."
price_between:
  full:
    - "I can stretch to {most} for one, but I won't look at anything cheaper than {least}."
    - "Below {least} I wouldn't trust it, and above {most} I can't justify it, so stay inside those prices."
    - "{most} is the ceiling on the price of one, and {least} is the floor."
    - "Look only at the part of the range that starts at {least} and runs as far as {most}."
    - "Cross off whatever's priced over {most}, and likewise whatever's under {least}."
    - "The price tag needs to reach {least} without overshooting {most}."
  short: ["Price floor {least}, ceiling {most}.", "Not north of {most} or south of {least} apiece."]
on_sale:
  full:
    - "I refuse to pay full price, so stick to what's currently reduced."
    - "Only look at the ones with an old price crossed out."
    - "If they haven't knocked anything off its regular price, it's a no."
    - "It needs to be going for less than its usual price right now."
    - "Anything that hasn't had a markdown is out of the running."
    - "Pick from among the items the shop has cut the price of, and nowhere else."
  short: ["Must show a price cut.", "Full price? Then no.", "Markdowns and nothing else."]
rated:
  full:
    - "Anything that buyers score below {stars} out of five on average is out of the running, and so is anything unscored."
    - "Its star average needs to reach {stars}, and higher is fine."
    - "I only trust things that customers have given an average of {stars} stars and upward."
    - "Treat {stars} stars as the pass mark for its customer score."
    - "Does it manage an average of {stars} stars, if not more? Only a yes will do."
    - "The floor for its review score is {stars} out of five."
  short: ["Pass mark is {stars} stars.", "Star average must reach {stars}.", "Customer score floor: {stars} stars."]
brand:
  full:
    - "I'm loyal to {brand}, and won't look at any other maker's."
    - "If the name on it isn't {brand}, keep looking."
    - "Pretend {brand} is the only make they carry."
    - "Every maker other than {brand} is out of the running."
    - "Stay within what {brand} [makes|puts out]."
    - "I've been talked into {brand}, so nobody else's will do."
    - "Who makes it matters here, and the answer needs to be {brand}."
    - "My money's going to {brand} and to none of their competitors."
    - "You can disregard all but the {brand} ones."
    - "I'd only send it back if it turned out not to be a {brand} product."
    - "{brand} has never let me down, so it's theirs or I go without."
  short: ["Maker: strictly {brand}.", "{brand} or I go without.", "Stay within the {brand} range."]
avoid_brand:
  full:
    - "I'm boycotting {brand}, but any other maker is fine."
    - "If the name on it is {brand}, keep looking."
    - "Pretend they don't carry {brand} at all."
    - "My money can go to any of their competitors, but never to {brand}."
    - "{brand} has let me down once too often, so it needs to be somebody else's."
    - "Whatever {brand} [makes|puts out] is out of the running."
  short: ["Boycotting {brand}.", "Any maker barring {brand}.", "Give the {brand} range a miss."]
quantity:
  full:
    - "Put me down for {count} altogether."
    - "Where it asks how many, the answer is {count}."
    - "I've done my sums, and it comes to {count} of these."
    - "By the end I should have {count} of these, no more and no fewer."
    - "The number to get is {count}, all told."
    - "It'll take {count} of these to see me right, so get that many."
    - "The how-many box for this item should read {count}."
    - "I have a use for exactly {count}, so that's how many."
    - "{count} is how many I'm getting of that."
    - "Let's call it {count} of the same thing."
    - "Stop when you reach {count} of them, and not before."
  short: ["{count} of those, all told.", "How many: {count}.", "Put me down for {count} of those.", "Number to get: {count}."]
quantity_corrected:
  full:
    - "I had {rival} in my head as the number to get, but a recount makes it {count}."
    - "A recount says to get {count}, where I'd first thought {rival}."
    - "Put me down for {count} altogether, and ignore the {rival} I originally had in mind."
    - "{rival} would be the wrong number of them. {count} would be the right one."
    - "The number to get is {count} these days, though it used to be {rival}."
    - "It was going to be {rival} of them until plans changed, and now it's {count}."
    - "Where it asks how many, enter {count}, even if {rival} seems likelier."
    - "I nearly told you {rival}, which was bad arithmetic. Get {count} in all."
    - "{count} is how many I'm getting. My first estimate of {rival} was off."
    - "My note says to get {rival}, but it's out of date, so go by {count}."
    - "I've revised how many to {count} from {rival}."
    - "I've revised how many from {rival} to {count}."
  short: ["Recount: get {count}, was {rival}.", "Thought {rival}, really {count} of them.", "How many: {count}. {rival} was a miscount."]
quantity_sum:
  full:
    - "I'm keeping {first} and passing {second} on to a neighbor, so get enough for both of us."
    - "A colleague has asked for {second}, on top of the {first} I want myself."
    - "Count {first} for my own use, then a further {second} for a friend."
    - "My neighbour is going in on this with me. Their share is {second} of them and mine is {first}, all got together."
    - "Get enough that I can give away {second} and be left with exactly {first}."
    - "I want {first} to use now, plus {second} to put by as spare."
    - "That's {second} for the office and, besides that, {first} for home."
    - "To work out how many, take my {first} and add a coworker's {second}."
    - "Besides the {second} I've promised to get a friend, I'm getting {first} for myself, so cover both."
    - "It started as {first} of them, and then a friend asked me to tack on another {second}, which I agreed to."
    - "They're being split, with {first} staying here and {second} going to a friend."
  short: ["{first} to keep plus {second} to give away.", "Friend's {second} on top of my {first}.", "Get my {first} and a coworker's {second}."]
quantity_each:
  full:
    - "{count} colleagues have asked for one apiece, and I'm having one as well."
    - "Count me in for one, and the same goes for each of my {count} teammates."
    - "There's me plus {count} friends, and everybody gets exactly one."
    - "Get enough that I can hand one each to {count} neighbors and have a single one left for myself."
    - "It's one per head, and the heads are mine and {count} other people's."
    - "Besides my own one, I've promised one apiece to {count} coworkers."
    - "I'm giving {count} of these away and keeping one more for myself."
    - "Everyone in my book group is to have one. That's {count} people before you count me, and do count me."
    - "My {count} friends each want their own, and so do I, so it's one all round."
    - "Work out how many from this: one for yours truly, then one per guest, with {count} guests."
    - "I'd hate to be the only one without, so get me one on top of one each for the {count} others in my class."
  short: ["One per head: me plus {count} friends.", "One apiece for {count} coworkers, plus my own.", "{count} to give away, one more to keep."]
about:
  full:
    - "This next bit [concerns|applies to] {thing}. {next}"
    - "Here's something to bear in mind [when you get to|while you're picking] {thing}. {next}"
    - "Some fine print for {thing}: {next}"
    - "I [wasn't finished with|have more to say on] {thing}. {next}"
    - "Let me [zoom in on|single out] {thing} for a second. {next}"
    - "File this under {thing}: {next}"
    - "[Circling|Doubling] back to {thing}: {next}"
    - "It's {thing} I have in mind with what follows. {next}"
    - "On the subject of {thing}, here's the detail: {next}"
    - "I left out a detail on {thing}. {next}"
    - "Now, {thing}, and only that. {next}"
    - "The following goes for {thing} [specifically|alone]. {next}"
    - "You'll need this when it's time to deal with {thing}. {next}"
    - "There's a [footnote|rider] to {thing}: {next}"
    - "Remember I mentioned {thing}? {next}"
    - "To [flesh out|pin down] what I meant by {thing}: {next}"
    - "Before you go off after {thing}, hear this. {next}"
    - "Think of {thing} as you read this next part. {next}"
    - "I should [spell something out|be clearer] on {thing}. {next}"
    - "That brings me to {thing}. {next}"
    - "[Pin|Attach] this to my request for {thing}: {next}"
    - "In the case of {thing}, here's how it is. {next}"
  short:
    - "Footnote on {thing}: {next}"
    - "Detail for {thing}: {next}"
    - "Applies to {thing}: {next}"
    - "Circling back to {thing}. {next}"
    - "Next bit's on {thing}. {next}"
    - "Zooming in on {thing}: {next}"
    - "Goes for {thing}: {next}"
vague_attribute:
  full:
    - "There's a right answer on the {label}, and so far it's only in my head."
    - "Get the {label} wrong and it'll be going straight back."
    - "I haven't told you the {label} yet, and it's far from all the same to me."
    - "The {label} is [make or break|a big deal], and I know just what I'm after there."
    - "Only one particular {label} is going to work for me."
    - "I wouldn't leave the {label} to [chance|luck], as I've already made up my mind on it."
    - "My heart's set on a certain {label}."
    - "A guess at the {label} would very likely miss what I've decided on."
    - "You don't have a free hand with the {label}, because I've got a definite one in mind."
    - "I've thought long and hard about the {label}, and I won't accept any but the one I chose."
    - "It can't be any old {label}. I have my reasons for needing a specific one."
    - "What I haven't gone into is the {label}, on which I have [firm|very fixed] views."
    - "Whether I keep it will come down to its having the {label} I'm picturing."
    - "Most of the choices of {label} would be no use to me, and I know which one would."
    - "Don't take my silence on the {label} to mean that anything goes."
    - "I've been caught out on the {label} before, so this time it has to be the very one I intend."
    - "There's still the matter of the {label}, where I've a requirement I haven't spelled out."
    - "Anyone who knows me could tell you which {label} it has to be."
    - "I settled on the {label} ages ago, and I'm not open to others."
    - "The {label} isn't a coin toss for me. There's exactly one I'd say yes to."
    - "I'd notice at once if the {label} weren't the one I'm hoping for, and I'd mind."
    - "A lot rides on the {label} matching what I've planned."
  short:
    - "Only one specific {label} works for me."
    - "Heart's set on a certain {label}."
    - "Wrong {label} and it goes back."
    - "Not any old {label}."
    - "Firm views on {label}, yet to tell you."
    - "{label} already decided, in my head."
    - "There's a right answer on {label}."
vague_price:
  full:
    - "There's a figure I won't go above, and so far it's only in my head."
    - "I've only put so much aside for this, and the price has to fit inside that."
    - "Past a certain price it's a no from me."
    - "Don't take my silence on cost to mean there's no ceiling, because there is one."
    - "I know exactly how far I can stretch on price, and it can't go further."
    - "It mustn't cost more than the sum I've earmarked."
  short: ["There's a price ceiling, yet to tell you.", "Can only stretch so far on price.", "Must fit the sum I've earmarked."]
vague_brand:
  full:
    - "I'm loyal to one maker, and won't look at anybody else's."
    - "There's a right answer on who makes it, and so far it's only in my head."
    - "Only one company's version is going to work for me."
    - "If it's not from my usual make, it'll be going straight back."
    - "Don't take my silence on the manufacturer to mean that any will do."
    - "My heart's set on a certain maker's."
  short: ["Loyal to one maker only.", "Must be my usual make.", "Maker already decided, in my head."]
vague_quantity:
  full:
    - "A single one won't be enough, and I know just how many will."
    - "I've worked out exactly how many to get, and it's more than one."
    - "These are for a group, so the number has to match my head count."
    - "I'm getting a batch of them, of a size I haven't told you yet."
    - "There's a right number of these to get, and it isn't one."
    - "I'll be wanting multiples, and the exact count matters."
  short: ["Multiples, exact count matters.", "More than one, number's in my head.", "A batch, count yet to come."]
ask_me:
  full:
    - "I've held back {detail} for now, so give me a shout when you reach that point."
    - "You'll be missing {detail}. Prompt me at that step, and I'll supply it."
    - "When the time comes for {detail}, come back to me."
    - "I'll hand over {detail} as soon as you tell me you've got that far."
    - "Say the word once you're ready for {detail}, and I'll type it out."
    - "For {detail}, you'll have to check in with me along the way."
  short: ["Shout when ready for {detail}.", "Prompt me for {detail} at that step.", "I'll hand over {detail} on request."]
vague_product:
  full:
    - "that item I keep going back to look at"
    - "a certain something I spotted here the other day"
    - "the product I've been mulling over"
    - "the one thing on this site I've set my heart on"
    - "that purchase I've been talking myself into"
    - "a specific product I came across earlier"
vague_line:
  full:
    - "a certain one of the products"
    - "one product in particular"
    - "a specific item out of the bunch"
    - "one of the things I picked out"
    - "a particular item among them"
    - "the particular item I'm thinking of"
vague_order:
  full:
    - "a certain order I placed with them"
    - "one particular purchase I made here"
    - "a specific order that I made"
    - "an order I put through with this shop"
    - "one of the purchases in my history"
    - "the order I've been thinking about"
vague_country:
  full:
    - "the country my old roommate moved to"
    - "my pen pal's home country"
    - "the country my in-laws have retired to"
    - "the country a friend of mine has settled in"
    - "the country where my godson is studying"
    - "the country my former colleague is based in now"
reply:
  full:
    - "Ah, I left that out, didn't I? {value}."
    - "The answer you're after is {value}."
    - "[Put down|Go by] {value} for that."
    - "I had {value} in mind."
    - "Fair question. I was thinking of {value}."
    - "{value}, and I ought to have said so at the start."
    - "To fill in that blank: {value}."
  short: ["{value}, forgot to mention.", "Put down {value}.", "Ah, {value}."]
not_product:
  full:
    - "{rival} made my shortlist and then fell off it."
    - "You may come across {rival} along the way. [That's not what I'm here for.|Just keep walking.]"
    - "A friend was pushing {rival} on me, without success."
    - "I toyed with the idea of {rival}, but that's [all it was|passed]."
    - "For a while it was going to be {rival}. It isn't any more."
    - "I've already been over the page for {rival}, and I closed the tab."
    - "In case you're about to suggest {rival}, I got there first and said no."
    - "They keep advertising {rival} at me, and I keep not wanting any."
    - "Somebody else can have {rival}, as far as I'm concerned."
    - "I talked myself out of {rival} [last week|a while back]."
    - "Don't be sidetracked by {rival}, which I've [already dismissed|crossed off]."
    - "I came close to getting {rival}, and I'm glad I didn't."
    - "My browsing history is full of {rival}, but nothing's going to come of that."
    - "An earlier draft of this message asked for {rival}, before I thought better of it."
    - "I gave {rival} a fair hearing, and the verdict was no."
    - "If you're wondering about {rival}, that ship has sailed."
    - "My brief enthusiasm for {rival} has worn off."
    - "I've nothing against {rival}, but I won't be getting that."
    - "A coworker went for {rival}. I'm not following suit."
    - "The also-ran in all this was {rival}, which you can ignore."
    - "I slept on {rival} and woke up no longer interested."
    - "There was a time I'd have said {rival}, but I've moved on."
  short:
    - "{rival} fell off my shortlist."
    - "Talked myself out of {rival}."
    - "Toyed with {rival}, won't be getting."
    - "Don't get sidetracked by {rival}."
    - "Already dismissed {rival}."
    - "{rival}? Thought better of it."
    - "Moved on from {rival}."
keep_product:
  full:
    - "None of this [affects|touches] {rival}."
    - "You'll see {rival} in there as well, which I have no quarrel with."
    - "I've no second thoughts about {rival}, so hands off."
    - "Work around {rival}, where nothing needs doing."
    - "Don't let {rival} get caught up in this."
    - "I'm hanging on to {rival}, exactly as things stand."
  short: ["Hands off {rival}.", "No quarrel with {rival}.", "Hanging on to {rival} as is."]
keep_order:
  full:
    - "None of this [affects|touches] {rival}."
    - "You may notice {rival} as well, which I have no quarrel with."
    - "Don't let {rival} get caught up in this."
    - "{rival} is a different story and needs no attention."
    - "Take care not to mix this up with {rival}, where all is well."
    - "I've no complaint about {rival}, so let that one be."
  short: ["Hands off {rival}.", "All's well with {rival}.", "{rival} needs no attention."]
not_email:
  full:
    - "I stopped checking {rival} long ago, so keep it out of this."
    - "Anything sent to {rival} goes unread these days, so that's not the one to enter."
    - "If {rival} pops up anywhere, it's a leftover from years back and shouldn't be used."
    - "I've retired {rival}, so give that address a miss."
    - "People still write to me at {rival}, but it's defunct. Please don't put it down."
    - "The inbox at {rival} is one I've abandoned, and it's no good for this."
  short: ["{rival} is defunct, skip it.", "Retired {rival}, keep it out of this."]
not_place:
  full:
    - "I was reading about {rival} earlier, which is neither here nor there."
    - "A documentary on {rival} distracted me halfway through typing this, not that it's relevant."
    - "An old friend keeps sending me photos of {rival}, though that's beside the point."
    - "I once spent a summer in {rival}, which has no bearing on any of this."
    - "Totally off topic, but {rival} came up in a quiz I did."
    - "The novel I'm on is set in {rival}, not that you need to know."
  short: ["Off topic: been reading about {rival}.", "Once visited {rival}, beside the point."]
not_amount:
  full:
    - "Off topic, but I've just been stung for {rival} at the dentist."
    - "A friend finally paid back the {rival} I lent ages ago, which is neither here nor there."
    - "Our office raffle raised {rival}, not that it has any bearing on this."
    - "I'm still grumbling about a parking fine of {rival}, though that's another story."
    - "My neighbor claims to have won {rival} at a quiz, of all things."
    - "Someone at work was quoted {rival} for a haircut, which is beside the point."
  short: ["Off topic: parking fine of {rival} today.", "Office raffle raised {rival}, beside the point."]
not_asking:
  full:
    - "Any time spent on {topic} would be wasted on me."
    - "I'm already clear on {topic}, so that isn't the question."
    - "Don't mistake this for a query about {topic}."
    - "Some other day I may want to know about {topic}, but not today."
    - "Spare me the part about {topic}."
    - "If you run across something on {topic}, scroll on by."
    - "It might sound as though I mean {topic}, but I don't."
    - "My question lies elsewhere than {topic}."
    - "I've no curiosity at all about {topic} just now."
    - "Telling me about {topic} would be answering the wrong question."
    - "Set {topic} to one side, as it's a different matter."
  short: ["Spare me {topic}.", "Already clear on {topic}.", "Set aside {topic}."]
topic_warranty:
  full:
    - "the guarantee on their goods"
    - "how long they'll cover a product against faults"
    - "their cover for defects"
    - "what they guarantee if something breaks"
    - "the length of the product guarantee"
    - "their warranty terms"
topic_return_fee:
  full:
    - "the charge for mailing an item back"
    - "what I'd be docked for a return"
    - "the price of return postage"
    - "how far out of pocket a return would leave me"
    - "any fee they take on returns"
    - "what they bill for taking goods back"
topic_return_window:
  full:
    - "the point at which they stop accepting returns"
    - "how late they'll still take an item back"
    - "the time limit on returning goods"
    - "when it becomes too late for a return"
    - "the length of their returns period"
    - "the number of days allowed for mailing something back"
topic_delivery_time:
  full:
    - "how long a parcel spends on its way"
    - "how soon a package would turn up"
    - "the number of days in transit"
    - "the speed of their shipping"
    - "how quickly orders reach people"
    - "the gap between ordering and arrival"
topic_shipping_cost:
  full:
    - "the postage on an order"
    - "what they bill for getting a parcel to me"
    - "the price of having things delivered"
    - "how much delivery would set me back"
    - "their fee for sending an order out"
    - "the amount they tack on for delivery"
no_need:
  full:
    - "Nothing I've said should be taken as a request to {action}."
    - "You'd be overdoing it if you were to {action}."
    - "It's no part of this job to {action}."
    - "In case you were wondering whether to {action}, the answer's no."
    - "I'm not expecting you to {action}, so save yourself the trouble."
    - "You can get this done without having to {action}, so don't."
    - "Should you feel an urge to {action}, resist it."
    - "At no point am I looking for you to {action}."
    - "Don't go to the lengths of trying to {action}."
    - "I haven't come here to have you {action}."
    - "Nobody's waiting for you to {action}, so leave that be."
  short: ["Not your job to {action}.", "Not a request to {action}.", "Nobody expects you to {action}."]
action_order:
  full:
    - "put a purchase through"
    - "take anything through checkout"
    - "ring up a purchase for me"
    - "commit me to a purchase"
    - "hit the final buy button"
    - "complete a sale on my behalf"
action_cancel:
  full:
    - "put a halt to any order"
    - "withdraw an order I've made"
    - "have any purchase of mine voided"
    - "undo an order that's been placed"
    - "pull the plug on any order"
    - "get an existing order scrapped"
action_return:
  full:
    - "arrange for goods to go back"
    - "set a return in motion"
    - "have any item taken back by the shop"
    - "file for a return"
    - "ship any purchase back to them"
    - "open a return on my behalf"
action_subscribe:
  full:
    - "get me onto their mailing list"
    - "opt me in to their marketing emails"
    - "enroll me for the store's email updates"
    - "put my name down for their mailshots"
    - "have their newsletter sent to me"
    - "volunteer my inbox for their promotions"
action_wish_list:
  full:
    - "park any item on my wish list"
    - "wish-list anything"
    - "make additions to my wish list"
    - "stash products on the wish list"
    - "keep anything on a wish list for me"
    - "give my wish list any new entries"
action_register:
  full:
    - "set me up with a fresh login"
    - "open an account in my name"
    - "go through their account sign-up form"
    - "start a new customer profile for me"
    - "enroll me as a new account holder"
    - "get me a brand-new login on the site"
changed_option:
  full:
    - "Hold on, I've had a rethink on {thing}. Could you switch that over to {value}?"
    - "You'll hate me for this, but {value} is what I now want for {thing}, in place of what I told you."
    - "Now that I see {thing} in the [cart|basket], I wish I'd said {value}. Please make it so."
    - "A late amendment: let's have {value} for {thing}, replacing my earlier choice."
    - "I steered you wrong on {thing}. Redo it with {value}, would you?"
    - "It's dawned on me that {value} would be better, so trade {thing} in for that version."
  short: ["Rethink: {thing} over to {value}.", "Late amendment, {value} for {thing}."]
changed_quantity:
  full:
    - "Hold on, I've had a recount. The total for {thing} should come to {count}."
    - "You'll hate me for this, but {count} is the number I now want of {thing}, counting what's already there."
    - "Now that I see {thing} in the [cart|basket], I'd like the quantity to read {count}."
    - "A late amendment: let me end up with {count} of {thing} altogether."
    - "I steered you wrong on how many of {thing}. Adjust it so that there's {count}, all told."
    - "It's dawned on me that {count} is the right total for {thing}, so please overwrite the number."
  short: ["Recount: {thing} should total {count}.", "Late amendment, {count} of {thing} all told."]
changed_product:
  full:
    - "Hold on, I've had a rethink. Put {thing} back on the shelf, and let's have {what} as the replacement."
    - "You'll hate me for this, but I now want {what} where you've put {thing}, which can go."
    - "Now that I see {thing} in the [cart|basket], I've cooled on the idea. Trade that for {what}, please."
    - "A late amendment: {what} should go in, and {thing} should come out."
    - "I steered you wrong with {thing}. Strike that line, and bring in {what}."
    - "It's dawned on me that I'd be better off with {what}, so let that take the place of {thing}."
  short: ["Rethink: {thing} out, {what} in.", "Late amendment, {what} in, {thing} out."]
approval:
  full:
    - "Stop just short of paying and quote me the all-in figure. Nothing gets charged until I've said yes."
    - "I want the last word on this, so let me hear what it all comes to, and hold off on payment until I agree."
    - "No money is to move until you've shown me the bottom line and I've given the nod."
    - "Once you know the full amount to be charged, run it past me, and only pay if I okay it."
    - "Paying comes after I've signed off on the grand total, so bring me that figure first."
    - "Pause at the last step and report the complete cost. You can pay when I give the word, and not before."
  short: ["Quote me the all-in figure, pay only on my nod.", "Bottom line to me first. No charge till I sign off."]
approved:
  full:
    - "I can live with that figure, so put the payment through."
    - "You have my blessing. Finish the purchase."
    - "No objection to that amount. Let them charge it."
    - "That's about what I expected, so [seal the deal|complete the order]."
    - "Consider it signed off, and settle up."
    - "Yes, I'm comfortable with that. Press the button and pay."
  short: ["Signed off, settle up.", "No objection, charge it.", "Nod given, pay away."]
too_much:
  full:
    - "That's steeper than I can manage. Put {what} back, then quote me again before any money moves."
    - "Ouch, no. What does it come to once you've dropped {what}? Do that, and let me hear before you pay."
    - "I can't sign off on that. Strike {what} from the order, and hold the payment until I've seen the revised figure."
    - "Don't pay yet, because that's more than I bargained for. I'll do without {what}, so remove that and bring me the fresh total first."
    - "We'll have to trim it, and {what} can go. Run the new bottom line past me ahead of paying."
    - "At that price I need to lose {what}. Once that's done, report what it all comes to, still without paying."
  short: ["Too steep. Strike {what}, requote before paying.", "Ouch. {what} out, fresh total to me before any charge."]
memory_request:
  full:
    - "The day has come to sort out {what} for {whom}. Leave one that's right in my [cart|basket]."
    - "I've put off getting {what} for {whom} long enough, so see that a suitable one lands in the [basket|cart]."
    - "For {whom}, I'm now going ahead with {what}. Could you line up one that ticks the boxes in my [cart|basket]?"
    - "Let's stop talking and get {what} into the [cart|basket], one that'll do for {whom}."
    - "Would you pick out {what}, the right one for {whom}, and have it waiting in my [basket|cart]?"
    - "I'm shopping for {whom} today, and the item is {what}. One that fits the bill can go in the [cart|basket]."
    - "My [basket|cart] should end up with {what}, chosen to suit the person I'm buying for, namely {whom}."
    - "Enough dithering on my part. Track down {what}, one that would work for {whom}, and drop it in the [cart|basket]."
    - "With {whom} in mind, choose {what} to meet the requirements, and take it as far as the [basket|cart]."
    - "It's all systems go on {what} for {whom}, so slip one that matches into my [cart|basket]."
    - "I've got round to {what} for {whom} at last. Load the [cart|basket] with one that measures up."
  short:
    - "Going ahead with {what} for {whom}. Suitable one into [cart|basket]."
    - "For {whom}: {what}, one that ticks the boxes, into [basket|cart]."
    - "Line up {what} in [cart|basket], right for {whom}."
memory_bundle:
  full:
    - "The day has come to sort out {what}. Leave one apiece in my [cart|basket]."
    - "I'm doing these all in one go: {what}. The [basket|cart] should get a single one of each."
    - "Load the [cart|basket] with {what}, quantity one in every case."
    - "I've put off {what} long enough, so see that one of each lands in the [basket|cart]."
    - "Could you line up {what} in my [cart|basket]? It's just the one of each."
    - "One apiece of the following should be waiting in the [basket|cart] when you're done: {what}."
    - "Today's haul is {what}. Take a single one of each as far as the [cart|basket]."
    - "Let's stop talking and get {what} into the [cart|basket], with no doubles."
    - "I'm now going ahead with {what}, so track down one of each and drop them in my [basket|cart]."
    - "My [cart|basket] should end up holding {what}, one per item named."
    - "I've got round to {what} at last. Would you slip one apiece into the [basket|cart]?"
  short: ["One apiece into [cart|basket]: {what}.", "{what}. Single one of each, [basket|cart] stage."]
go_by_history:
  full:
    - "The requirements are all in our past conversations, so work from those."
    - "I won't repeat myself, as you've heard the details already."
    - "Cast your mind back to what I said on the subject, and follow that."
    - "You were briefed on this a while ago."
    - "Everything you need to choose well came up when we last discussed it."
    - "This shouldn't be news to you, so draw on what you remember."
    - "Our old messages will tell you what counts."
  short: ["You've been briefed already.", "Details are in our old messages.", "Work from what you remember."]
go_by_my_life:
  full:
    - "You've picked up a fair bit about my life from our other conversations, and it needs to work with that."
    - "Think back over what I've let slip about my situation, because the one you choose has to fit it."
    - "We never discussed this product, but things I've told you about myself decide which one is right."
    - "What you've heard from me about how I live will rule some of them out, so choose accordingly."
    - "It has to be workable for someone in my position, which you know from things I've said in passing."
    - "Put together what I've shared about my day-to-day in past chats, and only pick something compatible."
  short: ["Must work with what you've heard about my life.", "Fit it to my situation, as mentioned in passing before."]
voucher:
  full:
    - "I've been sitting on the coupon {code} {terms}, which is at your disposal."
    - "Should it come in handy, {code} {terms} is a voucher of mine."
    - "The promo code {code} {terms} is yours to use on my behalf."
    - "I dug out a coupon that you're welcome to enter: {code} {terms}."
    - "Bear in mind that I hold the money-off code {code} {terms}."
    - "They sent me {code} {terms}, a voucher you're free to draw on."
  short: ["Coupon at your disposal: {code} {terms}.", "Holding promo {code} {terms}, usable."]
memory_opening:
  full:
    - "At some point I'll be in the market for {what}, though not today."
    - "I've started daydreaming about {what}. It's only talk for now."
    - "Just so it's on your radar, {what} will be on my list one of these days."
    - "Sooner or later I'll have to get myself {what}."
    - "I'm in the early stages of thinking about {what} for myself."
    - "There's a purchase on the horizon for me, namely {what}."
    - "Nothing to do yet, but I can see myself buying {what} down the line."
    - "Can I think out loud about {what}? I'll be getting one eventually."
    - "I'm working up to buying {what}, without being quite there."
    - "One of my next buys is likely to be {what}, so let me lay the groundwork."
    - "The idea of getting {what} has been growing on me, for later on."
  short: ["On the horizon for me: {what}.", "In the market for {what} eventually.", "Early thoughts on getting {what}, not yet."]
memory_opening_gift:
  full:
    - "My {who} has been dropping hints about {what}, and I've taken on the research."
    - "At some point I'll be in the market for {what} on behalf of my {who}."
    - "The hunt for {what} for my {who} has landed in my lap, though it's not for today."
    - "Just so it's on your radar, my {who} is after {what}, and it falls to me to find one."
    - "Somehow I've volunteered to scout out {what} for my {who}."
    - "There's a purchase on the horizon for my {who}, namely {what}, and I'm doing the legwork."
    - "Nothing to buy yet, but my {who} could do with {what}, and I offered to help."
    - "Can I think out loud about {what}? It's my {who} who'd like one, and I'm helping."
    - "Word from my {who} is that {what} would be welcome, so I'm starting to explore."
    - "Down the line I'll be tracking down {what}, at the request of my {who}."
    - "My {who} fancies {what}, and I've promised to do the homework."
  short: ["Scouting {what} for my {who}, not buying yet.", "My {who} is after {what}. I'm on research duty."]
memory_return:
  full:
    - "My mind has wandered back to {thing} I mean to buy."
    - "Remember {thing} I was working up to? I have more to say."
    - "I still haven't bought {thing}, but my ideas have moved along."
    - "Let's reopen the subject of {thing} I'll be getting."
    - "Here's the latest on {thing} I've got in my sights."
    - "I've slept on {thing} a good few times since we spoke."
    - "It's me again, still chewing over {thing} I intend to get."
    - "Picking up where we left off with {thing} for me."
    - "A further thought has surfaced on {thing} I'll eventually buy."
    - "That plan of mine for {thing} is still alive, and I've been refining it."
    - "Can we revisit {thing} I told you I'd be wanting?"
  short: ["Still chewing over {thing} for me.", "Latest on {thing} I mean to buy.", "Revisiting {thing} I'm after."]
memory_return_gift:
  full:
    - "My {who} and I ended up back on {thing} the other evening."
    - "I've had another word with my {who} on {thing}."
    - "Remember {thing} for my {who}? We've been over it again."
    - "My {who} rang, and we got back onto {thing}."
    - "Here's the latest from my {who} on {thing}."
    - "Let's reopen the subject of {thing}, as I've since heard more from my {who}."
    - "I sounded my {who} out some more regarding {thing}."
    - "There's been a further round of discussion with my {who} over {thing}."
    - "{thing} got another airing when I caught up with my {who}."
    - "I'm back with fresh word from my {who} concerning {thing}."
    - "Can we revisit {thing}? My {who} and I have compared notes again."
  short: ["Fresh word from my {who} on {thing}.", "{thing} came up with my {who} once more."]
memory_changed:
  full:
    - "You'll have me down for {rival}. Update that to {value}."
    - "{value} has taken over from {rival} as what I'm after."
    - "I've cooled on {rival} since we spoke, and come round to {value}."
    - "Put me down for {value} from here on, and rub out {rival}."
    - "My earlier answer of {rival} is out of date, the current one being {value}."
    - "These days it's {value}, whatever I told you about {rival}."
    - "{rival} was then, and {value} is now."
    - "I've come round to {value}, so my vote for {rival} no longer stands."
    - "Where your notes say {rival}, they ought to say {value}."
    - "Your notes ought to say {value} where they currently say {rival}."
    - "Last time's {rival} has given way to {value}."
    - "I'm switching to {value} from {rival}."
  short: ["{value} supersedes {rival}.", "Cooled on {rival}, come round to {value}.", "Rub out {rival}, write in {value}.", "{value} from here on, no longer {rival}."]
memory_indifferent:
  full:
    - "The {label} can be whatever it happens to be."
    - "You can cross the {label} off the things to worry about."
    - "No choice of {label} would be a wrong one."
    - "Nothing rides on the {label}."
    - "When the time comes, flip a coin on the {label}."
    - "You could pick the {label} blindfolded for this."
    - "There's a free hand on the {label}."
    - "Don't let the {label} sway the choice either way."
    - "As far as the {label} goes, anything goes."
    - "The {label} is neither here nor there."
    - "Nobody's going to give the {label} a second thought."
  short: ["Nothing rides on {label}.", "{label}: coin toss.", "Anything goes on {label}."]
memory_relayed:
  full:
    - "Here it is in the words of my {who}: {next}"
    - "I'm pasting in what my {who} texted me: {next}"
    - "This comes straight from my {who}: {next}"
    - "The verdict from my {who} went like this: {next}"
    - "I jotted down how my {who} put it: {next}"
    - "A voice message from my {who} had this in it: {next}"
    - "Over to my {who}, word for word: {next}"
    - "When I raised it, my {who} came out with this: {next}"
    - "I'm only the messenger, and the message is from my {who}: {next}"
    - "You'd better hear it as my {who} told it to me: {next}"
    - "My {who} was quite definite: {next}"
  short: ["Verbatim from my {who}: {next}", "My {who}, word for word: {next}", "Passing on from my {who}: {next}"]
memory_news:
  full:
    - "Here's a bulletin from my end: {next}"
    - "I don't think I've filled you in on this. {next}"
    - "This has nothing to do with shopping, but here goes. {next}"
    - "Since we're chatting, you may as well hear the latest. {next}"
    - "There's been a development in my life. {next}"
    - "I've been telling everyone this, so why not you? {next}"
    - "A bit of background on how things are with me: {next}"
    - "Something's been on my mind. {next}"
    - "You asked for none of this, but I'll share it anyway. {next}"
    - "Let me catch you up on things here. {next}"
    - "While it's fresh in my head: {next}"
  short: ["Bulletin from my end: {next}", "Latest with me: {next}", "Catching you up: {next}"]
memory_noted:
  full:
    - "I appreciate being kept in the picture."
    - "That's useful to know, and I've taken it in."
    - "Understood. I'm glad you felt you could mention it."
    - "I hadn't known that, so thank you for filling me in."
    - "All right, that's registered with me."
    - "It helps to hear how things stand with you."
    - "I've taken that on board."
    - "Thank you for bringing me up to date."
    - "I see. That gives me a fuller picture."
    - "Message received, and I won't lose sight of it."
    - "So that's how things are. I'm listening."
  short: ["Taken on board.", "That's registered.", "I'm up to date now."]
