# Everyday wordings of the phrases in ../literal/products.yaml, for the test split. Model-written, and held out.
add:
  full:
    - "Next time I [open|look in|click on] my [cart|basket], I'd like to [see|find] {what} [in there|sitting there]."
    - "[Do me a favor and|Be so kind as to] [load|fill] the [cart|basket] with {what}."
    - "Today's [errand|job] is {what}, [and only as far as the basket|up to the cart stage and no further]."
    - "I'll do the paying myself [later|afterwards], if you'd just [line up|set up] {what} in the [cart|basket]."
    - "Any chance you could [hunt down|dig out|track down] {what} and leave {it} in my [cart|basket|shopping bag]?"
    - "What I came for is {what}. [Once you've got {it} into the basket, that part's done.|Getting {it} into the cart is as far as you need go.]"
    - "[Have|Leave] {what} waiting for me in the [cart|basket|shopping bag][, would you?|.]"
    - "It'd be a help if {what} could [end up|land] in my [cart|basket]."
    - "I keep meaning to get {what} into my [cart|basket] and never [do|get round to it], so [over to you|I'm handing that to you]."
    - "[Mind|Would you mind] [slipping|tossing|bunging] {what} into the [cart|basket] for me?"
    - "Here's what [should be going|belongs] in the [cart|basket|trolley]: {what}."
    - "Get {what} ready for me to pay for, but [stop short of checking out|don't go past the cart]."
    - "I'm [putting together|building up] a [cart|basket] on this site, and [the thing to go in now is|I've got as far as needing] {what}."
    - "My [shopping bag|basket|cart] on this site could do with {what}. [See to that, would you?|Can you take care of that?]"
    - "How about you [locate|look out|round up] {what} and [park|drop] {it} in the [cart|basket] for me?"
    - "I've settled on {what}, so into the [basket|cart] with {it}[, please|]."
    - "Without going on to buy {it}, [could|can] you get {what} [into my shopping bag|as far as my basket]?"
    - "[You'd save me some clicking|It would spare me a job] by [getting|sticking] {what} in the [cart|basket]."
    - "This [one's|is] a [cart|basket] job rather than an order: {what}."
    - "Somewhere on this site they [sell|list] {what}. [That's what I'd like in the cart, please.|That's what should go in my basket.|My cart is where I want {it}.]"
    - "See that you've got {what} in my [cart|basket] by the time you're [through|finished]."
    - "Let's [have|get] {what} [sitting|waiting] in the [trolley|cart|shopping bag], [then|please]."
    - "The plan is that you [bring|fetch] {what} [to the basket|into the cart] and I take {it} through checkout myself."
    - "I was going to [chuck|throw] {what} in the [cart|basket] myself, but [you'll make a better job of it|you can do it for me]."
  short:
    - "[Basket|Cart] job: {what}."
    - "{what}, [straight|just] into the [basket|cart]."
    - "[Bung|Chuck|Toss] {what} in [the trolley|my shopping bag]."
    - "{what}, [cart|basket] stage only."
    - "Load [cart|basket] with {what}."
    - "Line up {what} in [basket|cart]."
    - "{what} waiting in my [cart|basket], please."
no_substitutes:
  full:
    - "Bringing me [a lookalike|a close relative of it] would count as getting it wrong."
    - "If you're tempted by [the next best thing|something that's nearly the same], don't be."
    - "I mean [precisely|specifically] what I've described, rather than [anything along those lines|some equivalent]."
    - "[Close enough|Almost the same] won't [cut it|count] here."
    - "I'd sooner go without than have [a stand-in|something different in its place]."
    - "Please don't [improvise with|fall back on] an alternative."
  short: ["No [stand-ins|lookalikes].", "Near enough won't do.", "That or go without."]
any_will_do:
  full:
    - "[Flip a coin|Toss a coin|Suit yourself] on the {label}."
    - "You won't hear me complain about the {label}, [whatever it turns out to be|whichever you go for]."
    - "When it gets to the {label}, [you have a free hand|it's all the same to me]."
    - "I have no [views|opinion] at all on {label}."
    - "Don't [agonize|lose any sleep] over the {label}, as I'd take any of them."
    - "You could pick the {label} blindfolded and I'd be content."
  short: ["{label}: dealer's choice.", "Free hand on {label}.", "No views on {label}."]
personalize:
  full:
    - "There's a [box|space] for the {label}, and {text} is what goes in it."
    - "I've settled on {text} as the wording of the {label}."
    - "When it asks about the {label}, [type in|fill in] {text}[, letter for letter|]."
    - "{text} is how I'd like the {label} to come out."
    - "Have them do the {label} as {text}[, just as I've typed it|]."
    - "Don't leave the {label} blank: [it's to be|my wording is] {text}."
  short: ["{text} goes in the {label} box.", "{label} wording is {text}.", "Fill in {label} with {text}."]
first_choice:
  full:
    - "Plan A is {first} and plan B, only if that can't be had, is {second}. Whichever plan works goes in my [cart|basket]."
    - "I'd settle for {second}, but only if there's no getting {first}. [Leave whichever it turns out to be in the basket.|The cart should end up with whichever that comes to.]"
    - "Aim to get {first} into the [cart|basket]. Should that prove impossible, {second} can go in instead."
    - "Before you resort to {second}, see whether you can get {first}, which I'd prefer. Just the one of them goes in the [basket|cart]."
    - "Ideally my [cart|basket] ends up with {first}. Failing that, [I can live with|make do with] {second}."
    - "Keep {second} in reserve for if they can't supply {first}, and [leave|drop] the one you end up with in my [cart|basket]."
    - "Try your luck with {first} for my [cart|basket]. [No joy there?|Can't be had?] Then [it's|go with] {second}."
    - "The only reason to put {second} in my [basket|cart] would be that you can't get {first}, which is what should go in otherwise."
    - "As long as they can sell me {first}, that's what goes in the [cart|basket]. {second} can stand in if they can't."
    - "Runner-up: {second}. Favorite: {first}. Put the favorite in the cart, or the runner-up if the favorite isn't to be had."
    - "I like {first} more than {second}, so the latter should only go in my [basket|cart] when the former can't. Otherwise put the former in."
    - "My [fallback|safety net] is {second}, in case you draw a blank on {first}, which I'd like better. One or the other for the [cart|basket], please."
  short:
    - "[Basket|Cart] gets {first}, failing that {second}."
    - "Into [cart|basket]: {second} only if you can't get {first}, my top pick."
    - "For the [cart|basket], plan A {first}, plan B {second}."
    - "Reserve pick {second}, top pick {first}. Cart the best you can get."
same_as_first:
  full:
    - "Even if it comes to the fallback, the {labels} can't be any different from my top pick's."
    - "Whatever my preferred one has for {labels}, the stand-in needs too."
    - "Carry the {labels} of the one I really wanted over to the backup."
    - "A replacement only counts if it's identical to my favorite in {labels}."
    - "I don't want the {labels} changing just because you had to move from my top pick to the other."
    - "On {labels}, the reserve has to mirror the one I'd prefer."
  short: ["Fallback must mirror top pick's {labels}.", "Top pick's {labels} for the stand-in too."]
browse:
  full:
    - "Pretend the site has no search bar and click your way to {section}. From what's listed there, I'd like {what} in my [cart|basket]."
    - "My [cart|basket] needs {what} from {section}. Open that section by following the site's own links, with no searching at any point."
    - "Searching is [off limits|out of bounds] for this. [Work|Make] your way into {section} and [drop|leave] {what} from there in the [basket|cart]."
    - "Do this by clicking around and never by typing a query: open {section}, and get {what} from that page into my [cart|basket]."
    - "You'll find {what} under {section}, for my [basket|cart]. Go in through that page, by the site's navigation alone, and never look anything up by keyword."
    - "Take the long way round to {section}, meaning links only and nothing typed in the search bar. [Then|Once it's open,] load the [cart|basket] with {what} from it."
    - "I'd like {what} to land in my [cart|basket], picked off the {section} page. Reach that page by the menus, and don't run a single search."
    - "No keyword lookups, please. Click through the departments until you're in {section}, where you can get {what} into my [shopping bag|basket|cart]."
    - "Getting {what} into the [basket|cart] is the job, and the rule is that you do it from the {section} page and never use the site's search."
    - "Open up {section} the way you would if the search function were broken, since you're not to use it, and [toss|slip] {what} from that section into my [cart|basket]."
    - "For my [cart|basket] I want {what}, out of {section}. Visit that section itself, sticking to the navigation links and typing no queries."
  short:
    - "Click through to {section}, zero searching, {what} from there into [cart|basket]."
    - "{what} for the [basket|cart], off the {section} page. Links only, never search."
    - "Search is off limits. Open {section}, cart {what} from it."
filter:
  full:
    - "The {section} page has controls for narrowing down what's shown. Work those until you reach {what}, which can then go in my [cart|basket]."
    - "I'd like {what} in the [basket|cart], and I want you to get there by setting the filters in {section} rather than by scrolling."
    - "Whittle {section} down with the page's own refine options, and [drop|leave] {what} in my [cart|basket]."
    - "My [cart|basket] needs {what}. Do it from the {section} page, switching on the options there that hide whatever doesn't match."
    - "Rather than reading through everything in {section}, make that page's filtering do the work, and [get|slip] {what} into my [basket|cart]."
    - "To get {what} into my [cart|basket], open {section} and [be sure to|make sure you] use its narrow-your-results controls."
    - "Start on the {section} page and cut the list down with the refinement options it offers. What I want out of it, for the [cart|basket], is {what}."
    - "{what} should end up in my [basket|cart], by way of the filter panel in {section}."
    - "Set the criteria on the {section} page so that it only lists what matches, then [load|fill] my [cart|basket] with {what}."
    - "What's going in the [cart|basket] is {what}. How you find that matters too: it has to be through the controls for narrowing results on the {section} page."
    - "Can you thin out the {section} listing using its built-in filters, and leave {what} waiting in my [cart|basket]?"
  short:
    - "{section} page, use its refine controls, {what} into [cart|basket]."
    - "Cart {what}, by way of {section} filtering."
    - "Whittle {section} down with its filter panel, then {what} into [basket|cart]."
torn_between:
  full:
    - "Only one out of {few} is going in my [cart|basket], and I'd like you to put it there."
    - "The [contenders|finalists] are {few}. [Drop|Leave] the winner, and only the winner, in my [basket|cart]."
    - "I keep [flip-flopping|dithering] over {few}, so settle it and get a single one into the [cart|basket]."
    - "Have a look at {few} side by side. Just one earns a place in my [cart|basket]."
    - "My [basket|cart] should end up with exactly one of these: {few}."
    - "I've had tabs open for {few} for ages. Time one of them went in the [cart|basket], so please see to it."
  short: ["Finalists: {few}. Winner into [cart|basket].", "Single one for the [basket|cart] out of {few}."]
cheapest:
  full:
    - "Let the price tag settle it: [smallest|lowest] wins."
    - "Go for the one that [does the least damage to|takes the smallest bite out of] my [bank balance|wallet]."
    - "If another of them can be had for less, that's the one I'd want, right down to the bottom price."
    - "Line them up by price and take the one at the [low|inexpensive] end."
    - "I see no reason to pay a [penny|cent] more than the least that any of them costs."
    - "The winner is whichever [sets me back|has me parting with] the least money."
    - "Of the ones that qualify, I just want the smallest outlay."
    - "Pick the one that none of the rest can undercut."
    - "I'm watching what I spend, so it's the one they're asking least for."
    - "Anything pricier loses out, until you're left with the one that costs least."
    - "Which will be easiest on my wallet? Make it that one."
  short: ["Smallest price tag wins.", "Least outlay, that one.", "Bottom of the price range, please."]
dearest:
  full:
    - "Let the price tag settle it: [biggest|steepest] wins."
    - "Go for the one that [does the most damage to|takes the biggest bite out of] my [bank balance|wallet]."
    - "Line them up by price and take the one at the [costly|high] end."
    - "I'm splashing out, so it's the one they're asking most for."
    - "If another of them costs more, that's the one I'd want, right up to the top price."
    - "The winner is whichever [sets me back|has me parting with] the most money."
    - "Odd as it sounds, I'm after the largest outlay of the lot."
    - "Anything cheaper loses out, until you're left with the one that costs most."
    - "Which will be hardest on my wallet? Make it that one."
    - "Forget saving money. Pick the one that's priced above all the rest."
    - "No bargain hunting this time: the steepest price gets it."
  short: ["Biggest price tag wins.", "Steepest price, that one.", "Very top of the price range, please."]
best_rated:
  full:
    - "Let the star average settle it: [top|highest] score wins."
    - "Go for the one that buyers have scored highest on average."
    - "It's how well they're reviewed that counts and not how often, so take the top average."
    - "Line them up by average stars and take the one at the high end."
    - "The winner is whichever comes closest to full marks from its customers."
    - "Pick the one that none of the rest can beat on customer score."
    - "Which have people been happiest with, going by average stars? Make it that one."
    - "Anything with a weaker star average loses out, until you're left with the strongest."
    - "I trust other shoppers' marks, so it's the one whose average is on top."
    - "However many people voted, I'm after the one with the strongest rating."
    - "Look at the score out of five on each, and go with the leader."
  short: ["Top star average wins.", "Strongest customer score, that one.", "Nearest to full marks from buyers."]
most_reviewed:
  full:
    - "Let the review count settle it: [biggest|largest] wins."
    - "Go for the one that the greatest number of buyers have left feedback on."
    - "It's how often they're reviewed that counts and not how well, so take the top tally."
    - "Line them up by how many customers have rated them, and take the one at the high end."
    - "The winner is whichever has collected the most customer write-ups, good or bad."
    - "Pick the one that none of the rest can beat for sheer number of ratings."
    - "Which have the most people bothered to leave a verdict on? Make it that one."
    - "Be it praise or complaint, I'm after the one that the most customers have weighed in on."
    - "I like plenty of opinions to go on, so it's the one with the largest pile of customer feedback."
    - "Count up the reviews on each, and go with the leader."
    - "Anything that fewer shoppers have rated loses out, until you're left with the one rated most often."
  short: ["Top review tally wins.", "Largest number of ratings, that one.", "Whichever most buyers left feedback on."]
lightest:
  full:
    - "Let the scales settle it: [smallest|lowest] weight wins."
    - "Go for the one that would be the least heavy to [lift|pick up]."
    - "Line them up by weight and take the one at the low end."
    - "Every [gram|ounce] counts against it, so pick the one with the fewest."
    - "The winner is whichever would register least on a set of scales."
    - "Anything heavier loses out, until you're left with the one that weighs least."
    - "Which has the least heft to it, going by the listed weight? Make it that one."
    - "Pick the one that all the rest outweigh."
    - "It's [grams|ounces] I'm trying to save here, so take the one with the lowest weight."
    - "Check how heavy each is, and go with the smallest figure."
    - "If another of them weighs less, that's the one I'd want, right down to the bottom weight."
  short: ["Least heavy wins.", "Fewest [grams|ounces], that one.", "Lowest on the scales, please."]
every_version:
  full:
    - "Each size or variant is a contender in its own right, so long as it isn't sold out."
    - "Don't stop at the option a page opens on. Any variant they currently have is in the running."
    - "Where a product comes in more than one form, weigh up all the forms that are available right now."
    - "That goes across all of their variants, leaving out only the ones they've run out of."
    - "Click through the options on each, because every one that's in stock takes part."
    - "Sold-out variants aside, I want all the sizes and versions considered."
  short: ["All variants are in the running unless sold out.", "Across every option they currently have."]
price_of:
  full:
    - "Without putting anything in the [cart|basket], find out what they're asking for {what}."
    - "I'm curious what {what} would set me back. The figure is all I'm after, so no shopping."
    - "Could you read me the price tag on {what}? [Leave the basket alone.|Nothing goes in the cart.]"
    - "This is window shopping and nothing more: what are they charging for {what}?"
    - "Look up {what} and report back with the cost, [and that's the end of it|without carting anything]."
    - "Supposing I wanted {what}, how much money are we talking? It's purely a question."
  short: ["Asking price for {what}? Info only.", "{what}, going for how much? Nothing in [cart|basket].", "Just the price tag on {what}, no shopping."]
shopping_list:
  full:
    - "I've jotted down {what}, and the whole lot should end up in my [cart|basket]. Any promo code the shop itself advertises is fair game."
    - "Feel free to lean on any of the codes the store is promoting while you load my [cart|basket] with {what}."
    - "Round up {what} and leave every bit of it in the [basket|cart]. If a coupon shown on the site comes in handy, go right ahead."
    - "Here's the haul for the [cart|basket]: {what}. You're allowed whatever offer codes they've posted."
    - "By the end, my [basket|cart] should hold {what}, with nothing missed. I've no objection to a money-off code, as long as it's one the shop displays."
    - "The store publicizes some coupon codes, and they're yours to use. The job is getting {what} into my [cart|basket], all of it."
  short: ["[Cart|Basket] the lot: {what}. Site's own promo codes are fair game.", "{what}, whole lot into [cart|basket]. Any coupon they advertise is allowed."]
budget:
  full:
    - "Once any discount has come off, the bottom line mustn't [top|go past] {amount}{extras}."
    - "I can stretch to {amount} for the whole lot after any discount{extras}, and no further."
    - "{amount} has to cover everything on the list once any money off is applied{extras}."
    - "Added together, and less any discount, it all needs to fit within {amount}{extras}."
    - "You've got {amount} to play with across the whole [cart|basket]{extras}. It's the figure after any discount that counts."
    - "We've overshot if the [basket|cart], with any discount taken off, comes to more than {amount}{extras}."
  short: ["Whole lot within {amount} after discounts{extras}.", "Bottom line, after any code, {amount} tops{extras}."]
or_nothing:
  full:
    - "Should that turn out to be impossible, I'd like to come back to a [cart|basket] with nothing in it."
    - "It's all or nothing: either you manage it, or the [basket|cart] ends up bare."
    - "No way of making it work? Then not a single item should be left in the [cart|basket]."
    - "An empty [basket|cart] is what I want to see if this can't be pulled off."
    - "Don't leave me half a job. If it won't work out, finish with nothing in the [cart|basket]."
    - "In the event that no combination works, clear everything out of the [basket|cart]."
  short: ["Not doable? Bare [cart|basket] then.", "If it won't work, zero items in [basket|cart]."]
best_code:
  full:
    - "Out of the promo codes {codes}, leave on the one that brings my total down furthest."
    - "I've been hoarding coupons: {codes}. Work out which leaves me paying least, and enter that one."
    - "They'll only take a single voucher, so see which of {codes} gives the deepest cut, and go with it."
    - "Give {codes} a try in the discount box. The one that stays applied should be the one worth most to me."
    - "Whichever of the offer codes {codes} makes the biggest dent in the bill is the one I want used."
    - "I can't tell which is the most generous of the coupons {codes}. Find out, and put that one on."
  short: ["Coupons {codes}: enter the one that cuts deepest.", "Biggest dent in the bill out of promos {codes}, use it."]
rather:
  full:
    - "Hang on, I've talked myself out of that. [Let's have|Go with] {what} in its place."
    - "Reading that back, it's the wrong product. What I really want is {what}, so disregard the other."
    - "Hmm, {what} would suit me better, come to think of it. Pretend I never asked for that last one."
    - "No, I take that back. [Substitute|Swap in] {what} for it."
    - "Cross that one off and write in {what}."
    - "I spoke too soon. That should be {what}, and not what I just named."
  short: ["Spoke too soon, {what} in its place.", "Cross that off, {what} replaces it.", "Take that back. Swap in {what}."]
rather_option:
  full:
    - "Hang on, I've talked myself out of that option. Same product, but let's have {value}."
    - "Reading that back, {value} is what I should have put, so go by that."
    - "Hmm, {value} would suit me better, come to think of it. The other details stand."
    - "I spoke too soon on one detail. [Amend|Correct] it to {value}."
    - "One tweak to what I just said: switch over to {value}."
    - "No, I take back that choice, and I'm going with {value} for the same item."
  short: ["Spoke too soon, amend to {value}.", "Tweak that: {value}, same item.", "Hang on, switch it to {value}."]
never_mind:
  full:
    - "The {label} is the one thing I'll give up, and only if nothing in stock ticks every box."
    - "Should you come up empty, try again without my condition on the {label}."
    - "I can bend on the {label}, but only when they have nothing available that meets all of that."
    - "No full match to be had? Then the {label} can be anything."
    - "If that turns out to be asking too much of their stock, sacrifice the {label} and keep the rest."
    - "Hold out for all of it if you can. Where that's impossible, let the {label} go."
  short: ["No full match in stock? Sacrifice the {label}.", "Bend on {label} only if you come up empty."]
by_return_window:
  full:
    - "See how long they normally give you to send things back. {days} or more means {first} for my [cart|basket], and anything shorter means {second}."
    - "Put {second} in the [basket|cart] if their ordinary returns period falls short of {days}. If it doesn't fall short, put in {first}."
    - "I'll only risk {first} if the shop's regular time limit for returns is {days} or longer, and otherwise it's {second}. Leave the right one in my [cart|basket]."
    - "Do shoppers normally get a minimum of {days} to send something back? A no puts {second} in my [cart|basket], and a yes puts {first} there."
    - "What goes in the [basket|cart] hangs on their standard returns period: {second} when it's under {days}, {first} when it's that long or longer."
    - "{first} should go in my [cart|basket], unless the usual time allowed for returns is less than {days}, in which case make it {second}."
  short:
    - "Normal returns period {days} or more: cart {first}. Shorter: {second}."
    - "Regular time to return under {days}? {second} into [basket|cart]. Otherwise {first}."
top_up:
  full:
    - "My [cart|basket] is short of the spend where delivery stops being charged. Close the gap with a single extra item, {what}, and no promo code."
    - "Find {what}, just the one, at a price high enough to tip my [basket|cart] over the free delivery line, and put it in. Coupons don't count."
    - "I'd sooner spend on goods than on postage, so slip in {what}, one only, costing enough for the [cart|basket] to ship free with no code involved."
    - "With no voucher, and with exactly one more thing in it, my [basket|cart] should reach the store's minimum for free shipping. Make that thing {what}."
    - "Work out how far my [cart|basket] is from qualifying for no-charge delivery, then put in {what}, a single one, that covers the difference. Don't use a code for it."
    - "There's a spend above which they waive shipping. Get my [cart|basket] there by adding {what}, quantity one, rather than by any coupon."
  short:
    - "Tip [cart|basket] over the free delivery line with {what}, one only, no coupon."
    - "Single extra in [basket|cart], {what}, pricey enough to hit the free postage minimum. No promo."
also:
  full:
    - "That's not the only reason I'm here. {next}"
    - "[Changing the subject|Changing tack] for a moment: {next}"
    - "There's a further bit to this, [unconnected with that|which stands on its own]. {next}"
    - "Before it slips my mind, here's a different matter. {next}"
    - "Now for [an unrelated errand|the next errand]. {next}"
    - "I've got something else for you on top of that. {next}"
    - "[Quite apart from|Over and above] all that: {next}"
    - "You're not off the hook yet, I'm afraid. {next}"
    - "Next on my [list|notepad], and nothing to do with the above: {next}"
    - "I may as well get this other thing dealt with in the same [go|sitting]. {next}"
    - "That's that bit. Here comes [another|a different one]. {next}"
    - "Seeing as you're on the site anyway, there's something further. {next}"
    - "[Switching gears|Moving along] now. {next}"
    - "What follows is [its own|a whole other] request. {next}"
    - "It [occurs to|strikes] me that you could handle this as well. {next}"
    - "Can I [tack|tag] another job on? {next}"
    - "So much for that [part|one], and on to the next. {next}"
    - "I knew there was something else. {next}"
    - "Then there's this, which is a matter of its own: {next}"
    - "Keep all of that, and here's [an extra|some more] to go with it. {next}"
    - "[Bear with me|Stay with me], because there's more. {next}"
    - "A fresh topic, in addition to the last: {next}"
  short:
    - "Next errand: {next}"
    - "Fresh topic. {next}"
    - "Not done yet. {next}"
    - "Tacking this on: {next}"
    - "Further job: {next}"
    - "New item of business: {next}"
    - "Switching gears. {next}"
remove:
  full:
    - "I don't know what I was thinking with {what}. My [cart|basket] can do without."
    - "When you're done, there should be no trace of {what} in the [basket|cart]."
    - "Put {what} back on the shelf, so to speak, and out of my [cart|basket]."
    - "I won't be buying {what} after all, so [strike|clear] that line from the [cart|basket]."
    - "My [basket|cart] still shows {what}, and [it shouldn't|I'd like it not to]."
    - "Could you [weed|fish] {what} out of the [cart|basket] [entirely|for me]?"
  short: ["[Cart|Basket] minus {what}, please.", "Strike {what} off the [basket|cart].", "{what}: out of my shopping bag."]
set_quantity:
  full:
    - "Whatever number the [cart|basket] shows for {what} at the moment, it ought to say {count}."
    - "I've done my sums, and {count} is the total I want in the [basket|cart] for {what}."
    - "Adjust the line for {what} until my [cart|basket] holds {count} altogether."
    - "The [basket|cart] has the wrong number of {what}. The right number is {count}."
    - "Let me end up with {count} of {what} in the [cart|basket], no more and no fewer."
    - "Next to {what} in my [cart|basket] there's a box for how many. [Make it read|Overwrite it with] {count}."
  short: ["[Cart|Basket] line for {what} should read {count}.", "End up with {count} total of {what} in [basket|cart]."]
more:
  full:
    - "I undercounted {what} by {count}, so raise the number in my [cart|basket] by that much."
    - "On top of however many of {what} the [basket|cart] already holds, I need an extra {count}."
    - "My [cart|basket] is {count} short on {what}. Please make up the difference."
    - "Whatever the [cart|basket] says for {what} now, go {count} higher."
    - "[Nudge|Push] the [basket|cart] quantity of {what} up by {count}."
    - "Another {count} of {what} should join what's in the [cart|basket] already."
  short: ["{what}: [cart|basket] quantity up by {count}.", "Extra {count} of {what} on top of what's in [basket|cart]."]
fewer:
  full:
    - "I overcounted {what} by {count}, so lower the number in my [cart|basket] by that much."
    - "From however many of {what} the [basket|cart] already holds, subtract {count}."
    - "My [cart|basket] is {count} over on {what}. Please trim off the excess."
    - "Whatever the [cart|basket] says for {what} now, go {count} lower."
    - "[Nudge|Knock] the [basket|cart] quantity of {what} down by {count}."
    - "Put {count} of {what} back on the shelf, and keep the remainder in the [cart|basket]."
  short: ["{what}: [cart|basket] quantity down by {count}.", "Subtract {count} from {what} in [basket|cart]."]
swap:
  full:
    - "My finger slipped when I put {what} in the [cart|basket], as I meant {value}. Fix that one detail, and leave the quantity and other options be."
    - "{value} is what I should have selected for {what} in my [basket|cart]. Put that right, with the same number and nothing else about it different."
    - "Same product, same quantity, same everything else, but {what} in the [cart|basket] should become {value}."
    - "Could you redo the [cart|basket] line for {what} so that I get {value}? How many, and any other choices, carry over."
    - "I'd be happier with {value} than with what I selected for {what}. Trade one for the other in my [basket|cart], like for like in quantity and all other respects."
    - "In the [cart|basket], move {what} over to {value} without disturbing the count or the remaining options."
  short: ["[Cart|Basket] fix: {what} over to {value}, count and rest unchanged.", "Meant {value} for {what} in [basket|cart]. Redo, all else equal."]
remove_dearest:
  full:
    - "Whichever product in my [cart|basket] carries the biggest price tag has to go, every last one of it."
    - "Look down the [basket|cart] for the product that costs more than any other, and strike that whole line."
    - "I've lost my nerve about the costliest product in the [cart|basket], so get rid of it completely."
    - "My [basket|cart] can do without its top-priced product. Clear that one out entirely."
    - "Rank what's in the [cart|basket] by price, and put the steepest back on the shelf, the entire line."
    - "One product in my [cart|basket] is dearer than all the rest, and I'd like no trace of it left there."
  short: ["Strike the top-priced product off the [cart|basket].", "Costliest product: out of [basket|cart], whole line."]
add_another:
  full:
    - "I overlooked {what} when I was filling the [cart|basket], so please put that right."
    - "Make room in the [basket|cart] for {what} too."
    - "{what} should [join|go in alongside] the things in my [cart|basket]."
    - "The [cart|basket] won't be complete until you've [slipped|tossed] in {what}."
    - "I never got as far as putting {what} in the [basket|cart]. Would you?"
    - "There's a late addition for the [cart|basket], namely {what}."
  short: ["Late addition for [cart|basket]: {what}.", "{what} to join the [basket|cart]."]
save_for_later:
  full:
    - "I'm putting off {what} for another day, so shift that exact version out of the [cart|basket] and onto my wish list."
    - "My wish list is a better home for {what} than the [basket|cart] is. Make the transfer with the same options."
    - "Let's have {what} leave the [cart|basket] and turn up on my wish list, options unchanged."
    - "I don't want to lose track of {what}, but I'm not paying for that today. Wish list instead of [cart|basket], please, exactly as selected."
    - "Demote {what} from the [basket|cart] to the wish list, keeping the very same version."
    - "When you're done, {what} should be on my wish list as currently selected, and gone from the [cart|basket]."
  short: ["{what}: off [cart|basket], onto wish list, same version.", "Wish list instead of [basket|cart] for {what}, options unchanged."]
note:
  full:
    - "There's a box for leaving the shop a note with the order. Fill it in with {text}, and make sure it sticks."
    - "I'd like whoever handles the order to read {text}, so store that as its note."
    - "{text} is the message to be saved in the order's note field."
    - "Where the [cart|basket] lets you write a note for the order, type {text} and save it."
    - "Attach these exact words to the order as its note: {text}."
    - "Could the note that goes with the order be saved as {text}?"
  short: ["{text} saved in the order's note box.", "Order's note field gets {text}."]
leave_the_rest:
  full:
    - "Whatever I haven't mentioned is there on purpose, and stays as it is."
    - "Beyond that, hands off the [cart|basket]."
    - "The remaining lines are just how I want them."
    - "That's the full extent of the changes to the [basket|cart]."
    - "In every other respect, the [cart|basket] should look the same afterwards."
    - "Mind you don't disturb the other things in there."
  short: ["Hands off the other lines.", "[Cart|Basket] otherwise undisturbed.", "Anything unmentioned stays put."]
recommend:
  full:
    - "If you were in the market for {what}, which would you point me to?"
    - "I could use a steer on {what}. Tell me what you'd go for."
    - "Have a look round for {what}, and write back with your pick."
    - "Say I wanted {what}. What would your advice be?"
    - "Be my adviser for a minute and put forward {what}."
    - "I'm at the ideas stage with {what}, so let me hear what you'd propose."
  short: ["Need a steer on {what}.", "Your tip for {what}?", "Point me to {what}."]
recommend_several:
  full:
    - "Draw me up a shortlist of {count} separate products, each of them {what}."
    - "If you were in the market for {what}, which {count} distinct products would you point me to?"
    - "I'd like {count} candidates to mull over, no product repeated, and each has to be {what}."
    - "I could use a steer on {what}. Write back with {count} possibilities, all different products."
    - "Put forward {count} products, none the same as another, that would each count as {what}."
    - "The brief is {what}, and I'd like to hear of {count} separate products that meet it."
  short: ["Shortlist {count} separate products, each {what}.", "{what}: tips for {count} distinct products?"]
recommend_terms:
  full:
    - "Say what each pick is called and what it costs. I don't want to hear about near misses, and my [cart|basket] stays untouched."
    - "This is talk only, so nothing goes in the [basket|cart]. Mention only what really qualifies, by title and with its price."
    - "Keep unsuitable products out of your answer and your hands off the [cart|basket]. For each thing you do pick, I need its name and cost."
    - "Your reply should identify anything you pick by name, with the price next to it, and bring up no product that falls short. I'll do any adding to the [cart|basket] myself."
    - "A message is all I want back, with no changes to my [basket|cart]: product title, what it sells for, and true matches only."
    - "Don't so much as mention a product that misses the mark, and don't put anything in the [cart|basket]. Just spell out what you've chosen and how much it is."
    - "I'll need the name and the price tag of anything you put forward. If it doesn't meet what I said, keep it to yourself, and either way leave the [cart|basket] be."
    - "Write it up rather than putting it in the [basket|cart], stating the title and cost of each pick. Comparisons with things that don't suit would only confuse me, so omit those."
    - "Only genuine matches belong in the answer, each named and priced, and none of them belongs in my [cart|basket]."
    - "What's it called, and how much is it? Answer that for each pick, skip over anything unsuitable in silence, and put nothing in the [cart|basket]."
    - "The [basket|cart] is off limits here. Stick to products that tick every box, and quote me each one's title and price."
  short:
    - "Title and cost of each, true matches only, [cart|basket] untouched."
    - "Named and priced, no near misses, hands off [basket|cart]."
    - "Zero in [cart|basket]. Only mention what qualifies, with title and price tag."
