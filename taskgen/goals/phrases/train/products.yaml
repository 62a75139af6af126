# People's wordings of the phrases in ../literal/products.yaml, for the train split.

add:
  full:
    - "[Can|Could] you [pop|stick|drop|put] {what} in [my|the] [basket|cart][ for me|]?"
    - "I'm [after|looking for|in the market for] {what}. [Just|Please] [leave|put] {it} in [my|the] [cart|basket]."
    - "[Add|Go ahead and add] {what} to [the|my] [cart|basket|shopping cart][ for me|, would you|]."
    - "When I [next |][open|look at|check] my [cart|basket], I'd like to [see|find] {what} in there."
    - "[Track down|Look for|Dig out|Look up] {what} and [get {it} into|leave {it} in|drop {it} in] [my|the] [basket|cart]."
    - "Would you mind [putting|sticking|getting] {what} in [my|the] [shopping |][basket|cart]?"
    - "I'll [do the paying|check out|handle checkout] myself, so just [line up|set me up with] {what} in the [cart|basket]."
    - "Get {what} as far as the [basket|cart][ and stop there|, but no further|, without paying]."
    - "[Throw|Toss|Chuck] {what} [in|into] [my|the] [cart|basket][, please| for me|]."
    - "I've [decided|settled] on {what}, so [that can go in|please put {it} in|go ahead and drop {it} in] the [basket|cart]."
    - "Here's what [goes|I want|should go] in [my|the] [cart|basket]: {what}."
    - "[Let's|We can] [get|put] {what} [in|into] the [cart|basket][ for now|]."
    - "I'm [shopping|hunting] for {what}. [No need to check out, the cart is far enough.|Into the basket is all, I'm not paying yet.]"
    - "[Any chance you could|Do you think you could|Are you able to] [find|grab] {what} and [add {it} to|put {it} in] [my|the] [cart|basket]?"
    - "{what} [can|should] go [straight |][in|into] [my|the] [basket|cart][, please|]."
    - "I was hoping you'd [find|pick out] {what} and [leave {it} waiting in|park {it} in|put {it} in] my [cart|basket]."
    - "[Have|Leave] {what} [waiting|sitting|ready] in my [cart|basket][ for me|], [unpaid|but don't place the order|without checking out]."
    - "For [my|the] [cart|basket], I [need|want|could do with] {what}."
    - "[Help me|I need a hand to] get {what} into [my|the] [shopping |][cart|basket]."
    - "I'd like {what} [added to|put in|placed in] [my|the] [basket|cart][, please| if you would|]."
    - "Don't [order|pay for] anything, just [load my cart with|fill my basket with] {what}."
    - "[What I'm after|What I came for|What I need] is {what}. [Cart only, I'll take it from there.|Once that's in the basket, I'll take it from there.]"
    - "[Grab|Pick out|Fetch] {what} [and add {it} to|for] [my|the] [cart|basket][, please|]."
    - "I [could use|could do with|keep meaning to get] {what}. [Can|Will|Could] you [stick|put|pop] {it} in [my|the] [basket|cart]?"
    - "It'd be [great|a help] if you could [add {what} to|get {what} into] my [cart|basket]."
    - "I want to end up with {what} in [my|the] [cart|basket][, not ordered yet|]."
  short:
    - "{what} [in|into|to] [cart|basket][ please|]."
    - "Add {what}[ to cart| to basket]."
    - "[Cart|Basket|For the cart|For my basket]: {what}."
    - "[Need|Want] {what}, [just in the cart|basket only|cart only]."
    - "[Stick|Pop|Drop|Put] {what} in [cart|the basket]."
    - "{what}, [don't check out, just cart|in the basket, no checkout]."
    - "[Find|Grab] {what} for my [cart|basket]."
    - "Can I get {what} in my [cart|basket]?"
no_substitutes:
  full:
    - "If they don't have [exactly that|that exact thing], don't [get|pick] something [similar|else] in its place."
    - "It's that or nothing[ for me|]."
    - "[Close enough|Something similar|A near match] [won't do|is no use to me]."
    - "Please don't swap in [an alternative|a lookalike|anything else]."
    - "I'd [sooner|rather] go without than [end up with|get] something different."
    - "I don't want a [substitute|replacement] if that can't be had."
    - "Stick to exactly what I've [asked for|described], even if it means coming back empty-handed."
  short: ["That or nothing.", "No [subs|alternatives|swaps].", "Exact match only."]
any_will_do:
  full:
    - "[Pick|Choose|Go with] [whichever|whatever] {label} you like."
    - "I'm not [fussed|bothered|picky] about the {label}."
    - "[As for|On] the {label}, [surprise me|your call|I'm easy]."
    - "It's all the same to me which {label} [I get|you go for]."
    - "I have no [preference|strong feelings] [on|about] the {label}."
    - "You can [decide|choose] the {label}[ for me|]."
    - "One {label} is as good as another[ to me|, as far as I'm concerned]."
  short: ["[Any|Whatever] {label}.", "{label}: [your pick|don't care].", "Not fussed on {label}."]
personalize:
  full:
    - "I'd like {text} as the {label}."
    - "[Where it asks|When they ask] for the {label}, [type|enter|write] {text}."
    - "{text} is what [I want|should go] [for|as] the {label}."
    - "[Can|Could] you [make|have] the {label} [say|read] {text}[, please|]?"
    - "The wording for the {label} is {text}."
    - "Have them do {text} for the {label}[, just as I've typed it|]."
    - "Don't forget the {label}, which is to [be|say] {text}."
  short: ["{label}: {text}.", "{text} [for|as] the {label}.", "{label} to say {text}."]
first_choice:
  full:
    - "Ideally I'd have {first} in my [cart|basket]. Failing that, put {second} in."
    - "[Put|Pop] {second} in my [basket|cart], but only if you can't get {first}, which I'd [rather|sooner] have in there."
    - "Plan A is {first} and plan B is {second}. [Put|Drop] plan A in the [cart|basket] if they have it, plan B if they don't."
    - "I'll settle for {second} if I have to, but try for {first} before that. Whichever it ends up being goes in the [cart|basket]."
    - "See if they [have|can do] {first}, and if so, that goes in my [basket|cart]. No luck? Then {second}."
    - "My [backup|fallback] is {second}, in case there's no getting {first}. Put my preferred one in the [cart|basket] if you can, and the other if you can't."
    - "[Could|Can] you get {first} into my [cart|basket]? [Should that turn out to be unavailable|If there's none to be had], I'll take {second}."
    - "It's {second} for the [basket|cart], unless they have {first} in stock, in which case put that in instead."
    - "Given the choice I'd take {first} over {second}, so put the former in my [cart|basket], or the latter if the former can't be had."
    - "Only fall back on {second} if you can't get hold of {first}. Either way, I want just the one choice in my [cart|basket]."
    - "Try {first} for my [basket|cart], with {second} as the [reserve|stand-in] if they can't supply that."
    - "I could live with {second}, though what I really want is {first}. Put what I really want in the [cart|basket] if it's available, otherwise the other."
  short:
    - "{first} in [cart|basket], or {second} if unavailable."
    - "[Cart|Basket]: {second} only if you can't put in {first}, my top pick."
    - "Try {first}, failing that {second}, into [cart|basket]."
    - "Backup {second}, top pick {first}. Top pick in cart if available, else backup."
same_as_first:
  full:
    - "If it comes to the [backup|fallback], match the {labels} to what I originally wanted."
    - "Whichever I end up with, the {labels} should be as on the one I'd prefer."
    - "Carry the {labels} over from my top pick to the [backup|alternative]."
    - "The [fallback|stand-in] mustn't differ from my preferred one in {labels}."
    - "If you have to switch, keep the {labels} [unchanged|the same]."
    - "The alternative only works for me with the {labels} of the one I really wanted."
  short: ["Same {labels} for the backup.", "Fallback must match top pick on {labels}."]
browse:
  full:
    - "[Click|Find] your way to {section} [through|via] the menus, [with no searching|without typing in a search], and put {what} from there in my [cart|basket]."
    - "I'd like {what} in my [basket|cart], picked from the {section} page. Get there by [clicking links|the site's navigation] alone."
    - "Pretend the site has no search [bar|box]. Open {section} and [drop|pop] {what} from it into the [cart|basket]."
    - "[Stay out of|Keep away from|Skip] the search [box|bar][ for this|]: go into {section}, find {what} there and add that to my [cart|basket]."
    - "Can you get {what} into my [cart|basket] by way of the {section} [section|category]? Menus and links only, no typing to look things up."
    - "Have a look [round|through] {section} and put {what} from there in the [basket|cart]. Do it all by clicking through the [shop|store], never by keyword lookup."
    - "Under {section} you should find {what}, which I want in my [cart|basket]. Go to that page [the long way|by the menus] and don't search."
    - "Using nothing but the [store's|shop's] menus and links, [head to|open up] {section}, then put {what} from that page in my [basket|cart]."
    - "For my [cart|basket] I want {what} out of the {section} collection. Open the collection itself, and leave the search [feature|function] unused."
    - "Rather than typing anything in to find {what}, follow the menus to {section} and add [that|what I'm after] to my [cart|basket] from there."
    - "Searching is off limits [here|this time]. Work your way to {section}, and [stick|put] {what} from it in my [basket|cart]."
    - "Please pick {what} for my [basket|cart] off the {section} page, and get around by the navigation links only."
  short:
    - "Menus only: open {section}, {what} into [cart|basket]."
    - "{what} to [cart|basket] from the {section} page, no search."
    - "Click through to {section}, don't search, add {what} to cart."
filter:
  full:
    - "On the {section} page, [narrow|whittle] the list down with the filters until you get to {what}, and put that in my [cart|basket]."
    - "I want {what} in my [basket|cart]. Get there by opening {section} and using the page's own controls for narrowing the list."
    - "[Head to|Open] {section} and set the refine options there to [home in on|turn up] {what}, then [pop|drop] that in the [basket|cart]."
    - "Could you find {what} by filtering {section}, and leave that in my [cart|basket]?"
    - "Don't just scroll through {section}. Use the page's options for hiding what doesn't match, and put {what} in my [cart|basket]."
    - "For the [cart|basket], I'm after {what}. Go into {section} and apply the narrowing options they offer there to find that."
    - "The {section} page lets you cut the list down by ticking or setting what you want. Do that to find {what}, and add that to my [basket|cart]."
    - "Put {what} in my [cart|basket], and find that by refining the listing under {section} with the controls on that page."
    - "Start in {section}, switch on whichever filters lead to {what}, and [stick|put] that in the [basket|cart]."
    - "To get {what} into my [basket|cart], go to {section} and have the page show only the matching products, using its refine controls."
    - "Work with the narrow-your-results options in {section} to [reach|pin down] {what}. That then goes in my [cart|basket]."
    - "I'd like {what} added to my [cart|basket], once you've used the selectors on the {section} page to weed out the rest."
  short:
    - "Filter {section} for {what}, into [cart|basket]."
    - "{what} to [cart|basket], use the refine options in {section}."
    - "{section}, narrow it with the page controls, {what} in cart."
torn_between:
  full:
    - "My shortlist is {few}, and just one of them should go in the [cart|basket]."
    - "I keep going back and forth [over|between] {few}. Put [a single|only the] winner in my [basket|cart]."
    - "Out of {few}, [I only want one|there's only room for one] in my [cart|basket]."
    - "[Have|Take] a look at {few}, and [pop|drop] one of them in the [basket|cart]."
    - "It's come down to {few}. [Can|Could] you settle it and put one in my [cart|basket]?"
    - "One of these needs to end up in my [basket|cart], and only one: {few}."
    - "[Weigh up|Look over] {few} for me, then add one of them to the [cart|basket]."
  short: ["One of {few} in [cart|basket].", "Shortlist: {few}. Just one to [cart|basket].", "Pick between {few} for my cart."]
cheapest:
  full:
    - "Go with [whichever|the one that] [sets me back|costs me] the least."
    - "I'd like to spend as little as [possible|I can] on it."
    - "[The cheapest|The least expensive] [one wins|is the one I want|will do]."
    - "Let price decide, [and lower is better|the lower the better]."
    - "Don't pick one if another [that qualifies|of them] sells for less."
    - "Of those, I want the one with the smallest price tag."
    - "I'm [watching the pennies|trying to save money], so [take|pick] the lowest-priced."
    - "Whichever is [easiest|kindest] on my wallet, that's the one."
    - "Line them up from most to least expensive and take the last."
    - "I see no reason to pay a [penny|cent] more than I have to, so choose on that basis."
    - "Which is cheapest? [Go with that.|That's the one for me.]"
    - "Pick the one at the very bottom of the price range."
  short: ["Cheapest[ one| wins|].", "Lowest price[ wins|].", "Least money.", "Spend as little as possible."]
dearest:
  full:
    - "Go with [whichever|the one that] [sets me back|costs me] the most."
    - "I'm [splashing out|splurging], so [take|pick] the [priciest|dearest]."
    - "Let price decide, [and higher is better|the higher the better]."
    - "Of those, I want the one with the biggest price tag."
    - "Pick the one at the very top of the price range."
    - "Don't pick one if another [that qualifies|of them] sells for more."
    - "Line them up by price, cheapest first, and take the last."
    - "Which is the most expensive? [Go with that.|That's the one for me.]"
    - "For once I'm not saving money: I want whichever they charge the most for."
    - "I [reckon|figure] you get what you pay for, so the highest price wins."
    - "Choose the one that makes the biggest dent in my wallet."
  short: ["[Priciest|Dearest][ one|].", "Highest price[ wins|].", "Whichever costs most."]
best_rated:
  full:
    - "Go with [whichever|the one that] has the [best|highest] star average."
    - "Let the stars decide, [and the top average wins|highest average first]."
    - "I want the one that [buyers|customers|reviewers] have scored highest on average."
    - "Pick the [top|best|highest]-rated[ of them| one]."
    - "Never mind how many reviews there are, take the one with the best average score."
    - "Which one gets closest to full marks from its reviewers? [Go with that.|That's the one for me.]"
    - "Of those, choose the one people were happiest with, going by average stars."
    - "Don't pick one if another [that qualifies|of them] averages more stars."
    - "Check what reviewers gave each on average, and take whichever comes out on top."
    - "I go by the rating, so the highest one wins."
    - "Whichever did best in its reviews, score-wise, is the one I want."
  short: ["Top rated[ one|].", "Best star average.", "Highest review score[ wins|]."]
most_reviewed:
  full:
    - "Go with [whichever|the one that] the most [people|customers] have [written about|left feedback on]."
    - "Never mind the stars, take the one with the biggest number of reviews."
    - "I want the one that has been rated the most times, whatever the score."
    - "Let the review count decide, [and higher is better|the higher the better]."
    - "Which one have the most [buyers|shoppers] [weighed in on|given an opinion on]? [Go with that.|That's the one for me.]"
    - "Pick whichever has [collected|racked up] the most customer write-ups, good or bad."
    - "Don't pick one if another [that qualifies|of them] has had more people rate it."
    - "Count how many ratings each has, and take whichever comes out on top."
    - "Of those, choose the most reviewed."
    - "I trust a crowd, so the one with the largest number of reviewers wins."
    - "Whichever has the longest list of customer feedback is the one I want."
  short: ["Most reviews[ wins|].", "Highest number of ratings.", "Whichever most people rated."]
lightest:
  full:
    - "Go with [whichever|the one that] [comes in|shows] lowest on the scales."
    - "Let weight decide, [and lower is better|the lower the better]."
    - "I want the least heavy [one|of them]."
    - "Don't pick one if another [that qualifies|of them] weighs less."
    - "Line them up by weight, heaviest first, and take the last."
    - "Which is lightest to [carry|lift]? [Go with that.|That's the one for me.]"
    - "Every [gram|ounce] counts, so take the one with the fewest."
    - "Of those, choose the one with the smallest listed weight."
    - "Check how heavy each is, and pick the one that's the least to [lug around|lift]."
    - "The most lightweight one [wins|is the one I want]."
    - "I don't want to carry an ounce more than I have to, so choose on that basis."
  short: ["Lowest weight[ wins|].", "Least heavy[ one|].", "Lightest by weight."]
every_version:
  full:
    - "Look at all the [options|variants] each one comes in, as long as they're in stock."
    - "Don't go only by the default option, since any that's available counts."
    - "If a product comes in different sizes or versions, each of them is in the running unless it's sold out."
    - "Anything they actually have in stock is fair game, whichever size or variant it is."
    - "When you compare, include every variation that can be bought right now."
    - "Leave out the sold-out variants, but take all the others into account."
  short: ["All in-stock variants count.", "Check each available size or option."]
price_of:
  full:
    - "What [do they charge|are they asking] for {what}? I'm just [curious|wondering], so leave the [cart|basket] alone."
    - "[Can|Could] you find out what {what} would [set me back|cost]? Nothing goes in the [basket|cart]."
    - "Without adding anything to my [cart|basket], tell me how much I'd need for {what}."
    - "I'm only window shopping, but what's the going price here for {what}?"
    - "Look up {what} and let me know the price. [That's all, I'm not getting anything yet.|No need to put anything in the cart.]"
    - "All I want [for now|at this point] is a figure: how much for {what}?"
    - "Before I decide on {what}, I'd like to hear what I'd be paying. Just tell me, and don't [add|buy] anything."
  short: ["How much for {what}? Just asking.", "Price check only: {what}.", "Cost of {what}? Don't add."]
shopping_list:
  full:
    - "Fill my [cart|basket] with {what}. Any promo code the [store|shop] advertises is fair game."
    - "Here's what should go in the [basket|cart]: {what}. If the site shows any discount codes, feel free to use one."
    - "You're welcome to use any code the [shop|store] is promoting. I want {what}, all in my [cart|basket]."
    - "[Could|Can] you round up {what} and put the lot in my [basket|cart]? Take advantage of any coupon they advertise if it helps."
    - "I'm stocking up on {what}, so get all of that into the [cart|basket], with one of the site's own offer codes if need be."
    - "With or without one of the codes advertised on the site, I'd like my [basket|cart] to have {what} in it."
    - "I've got a list for the [cart|basket]: {what}. They advertise money-off codes, and I'm fine with you using any."
  short: ["[Cart|Basket]: {what}. Any advertised code is fine.", "{what}, all in [cart|basket], site promo codes allowed."]
budget:
  full:
    - "After any discount, the whole lot has to come to {amount} or less{extras}."
    - "I've got {amount} to cover everything and no more{extras}."
    - "Don't let the [cart|basket] go [over|past] {amount} once any discount is off{extras}."
    - "All together, I can stretch to {amount} at the very most{extras}."
    - "{amount} is my ceiling for the [lot|whole cart]{extras}."
    - "If what I'd pay for it all is above {amount}{extras}, that's too much."
    - "Everything combined needs to fit within {amount}{extras}."
  short: ["{amount} max for the lot{extras}.", "Total no more than {amount}{extras}.", "Up to {amount} for everything{extras}."]
or_nothing:
  full:
    - "It's all or nothing, so if that's not possible I want the [cart|basket] left with nothing in it."
    - "Can't make it work? Then [the basket should be empty|empty the cart] when you finish."
    - "I'd rather come back to an empty [cart|basket] than one that doesn't manage that."
    - "Should that prove impossible, don't leave a single thing in my [basket|cart]."
    - "If the numbers won't work, [take everything back out of|clear out] the [cart|basket]."
    - "Either pull that off or leave the [basket|cart] bare."
  short: ["Not doable? Empty [cart|basket].", "If impossible, nothing in [cart|basket]."]
best_code:
  full:
    - "Try {codes} as discount codes, and leave on the one that gets the total lowest."
    - "I've [collected|picked up] some promo codes: {codes}. Use the single one that's worth the most to me."
    - "Out of the coupons {codes}, apply the one that knocks the most off."
    - "Which of the codes {codes} leaves me paying least? Put that one on."
    - "I want the biggest discount I can get from one of {codes}, so work out which and [enter|apply] it."
    - "There's {codes} to choose from for the promo box. Go with whichever does the most for my total."
  short: ["Codes {codes}, apply the biggest saver.", "Use whichever of {codes} takes most off."]
rather:
  full:
    - "[Hang on|Hold on], ignore that one. What I really want is {what}."
    - "You know what, let's do {what} and not what I just said."
    - "No, I take that back. Make it {what}[ instead|]."
    - "Come to think of it, {what} would suit me better, so drop the one I just mentioned."
    - "I've talked myself out of that already. Go for {what} in its place."
    - "[Oops|Ugh], that's the wrong product. I meant {what}."
    - "Having typed that, I'd like to replace it with {what}."
  short: ["No wait, {what} instead.", "Scrap that, make it {what}.", "Correction: {what}, not that."]
rather_option:
  full:
    - "[Hang on|Hold on], same product, but let's go with {value}."
    - "Come to think of it, I'd [sooner|rather] have {value} than what I just said."
    - "[Oops|Sorry], I got an option wrong there. I meant {value}."
    - "You know what, switch that to {value}, and keep the rest as I said."
    - "No, {value} would be better, so change that bit."
    - "I've already had a rethink on one detail, and it's now {value}."
  short: ["No wait, {value} instead.", "Correction: {value}.", "Change that bit to {value}."]
never_mind:
  full:
    - "If nothing they have ticks every box, the {label} is the bit I'll give up."
    - "I can bend on the {label}, but only if there's no full match in stock."
    - "Can't find one like that available? Then drop what I said about the {label}."
    - "Should that leave you with nothing in stock, any {label} will do."
    - "Try for all of that first, and let the {label} go if it can't be had."
    - "Where I'll compromise, if they've got no exact fit, is the {label}."
  short: ["No match in stock? Ignore {label}.", "Drop the {label} only if nothing fits."]
by_return_window:
  full:
    - "Check how long they normally give you to send things back. {days} or more means {first} for my [cart|basket], and anything less means {second}."
    - "Put {second} in my [basket|cart] if their standard return period is shorter than {days}. If it isn't, put in {first}."
    - "Do I normally get at least {days} to return something here? If so I'd like {first} in the [cart|basket], and if not, {second}."
    - "I want {second} in my [cart|basket], unless the [shop|store] ordinarily allows {days} or longer for returns, in which case make it {first} instead."
    - "Provided they usually take things back for {days} or more, [pop|put] {first} in the [basket|cart]. With less time than that, go for {second}."
    - "It's {second} for the [cart|basket] if their regular time limit on sending things back falls short of {days}, and {first} if it's that long or longer."
  short:
    - "Standard returns {days} or more: {first} in cart. Less: {second}."
    - "{second} to cart if usual return period is under {days}, else {first}."
top_up:
  full:
    - "I want delivery to cost me nothing, with no code involved, so add {what} to the [cart|basket], just the one, at a price that gets me there."
    - "Find {what} costing enough to lift my [basket|cart] to the free delivery mark, and put in only that one item. No codes."
    - "My [cart|basket] is short of the amount where shipping is free. Close the gap with a single item, {what}, and no promo code."
    - "Can you get my [basket|cart] to qualify for free [postage|delivery] by putting in {what}? One item only, and on spend alone, not a coupon."
    - "Without any code, I want the [cart|basket] to reach the point where they stop charging for shipping. Do it with one extra thing: {what}."
    - "Put {what} in with the rest of my [cart|basket], quantity one, and make sure its price is enough to earn free shipping with no code."
  short:
    - "One extra in cart, {what}, enough for free shipping, no code."
    - "Hit the free delivery minimum by adding {what}, just one, no codes."
also:
  full:
    - "[Oh, and|And] [another thing|something else]: {next}"
    - "While [you're at it|you're there|you're on the site], {next}"
    - "On a [different|separate] [note|subject], {next}"
    - "[That's not all|There's more][, though|]. {next}"
    - "[Before I forget|While I remember|While I think of it], {next}"
    - "[Now|And now] for something [unrelated|else]. {next}"
    - "I've got [another|a further] [thing|job|errand] for you[ as well|]. {next}"
    - "[Apart|Aside] from that, {next}"
    - "[Next thing|Next up|Next on my list]: {next}"
    - "[Changing the subject|Switching topics|Moving on], {next}"
    - "This [next bit|next part] is [separate|its own thing]. {next}"
    - "[On top of that|In addition|Besides that], {next}"
    - "I [nearly|almost] forgot [the other thing|something]. {next}"
    - "[Since|As long as] I've got you[ here|], {next}"
    - "Then there's [this|another matter]: {next}"
    - "[Oh|Ah], [and also|also], {next}"
    - "[Nothing to do with that|Unrelated to the above], but {next}"
    - "[So much for that|That's that part]. Here's [another|something else]. {next}"
    - "[Can|Could] you help with something else [too|as well]? {next}"
    - "There's something else I [came for|wanted to bring up]. {next}"
    - "[Right|Okay|All right], on to [the next thing|another matter]. {next}"
    - "[To save me writing again|So I don't have to send another message], here's another. {next}"
  short:
    - "Also: {next}"
    - "[Plus|Oh and], {next}"
    - "Next: {next}"
    - "[Other|Another] thing: {next}"
    - "Unrelated: {next}"
    - "And this too: {next}"
    - "Separate thing. {next}"

remove:
  full:
    - "I've [gone off|thought better of] {what}, so [clear that from|get that out of] my [cart|basket]."
    - "[Can|Could] you [get rid of|delete|ditch] {what} from the [basket|cart]?"
    - "I don't want to see {what} in my [cart|basket] any more."
    - "{what} shouldn't be in my [basket|cart] at all. Please [fix that|sort that out]."
    - "Putting {what} in the [cart|basket] was a mistake, so [undo that|that can go]."
    - "I'd like my [cart|basket] without {what}[, please|]."
    - "Put {what} back on the shelf, as I don't need that in my [basket|cart] after all."
  short: ["{what} out of [cart|basket].", "[Drop|Ditch|Remove] {what} from cart.", "Cart minus {what}."]
set_quantity:
  full:
    - "For {what}, the number in my [cart|basket] should be {count}."
    - "Whatever my [basket|cart] says now for {what}, make it {count}."
    - "I want to end up with {count} of {what} in the [cart|basket], no more and no fewer."
    - "[Can|Could] you [set|adjust] {what} to {count} in my [basket|cart]?"
    - "I got the amount wrong on {what} in my [cart|basket]. It's meant to be {count} altogether."
    - "{count} in total is the right number of {what}, so please correct my [cart|basket]."
  short: ["Make it {count} total of {what} in cart.", "{what} in cart: qty {count}."]
more:
  full:
    - "[Bump|Put] {what} up by {count} in my [cart|basket]."
    - "On top of what's in the [basket|cart] already, I need {count} extra of {what}."
    - "My [cart|basket] is {count} short on {what}, so top it up."
    - "However many of {what} I've got in the [basket|cart], [raise|increase] that by {count}."
    - "I didn't put enough of {what} in my [cart|basket]. Add {count} to the number."
    - "[Can|Could] I have {count} more of {what} than the [basket|cart] shows now?"
  short: ["{count} extra of {what} in cart.", "{what} in cart: up by {count}."]
fewer:
  full:
    - "[Knock|Bring] {what} down by {count} in my [cart|basket]."
    - "I've got {count} too many of {what} in the [basket|cart], so fix that."
    - "However many of {what} I've got in the [cart|basket], [lower|reduce] that by {count}."
    - "I overdid it on {what} in my [basket|cart]. Take {count} off the number."
    - "My [cart|basket] has {count} more of {what} than I need. Please put that right."
    - "[Can|Could] you subtract {count} from the quantity of {what} in my [cart|basket]?"
  short: ["{count} less of {what} in cart.", "{what} in cart: down by {count}."]
swap:
  full:
    - "For {what} in my [cart|basket], I meant to pick {value}. Switch that, with the same quantity and other options."
    - "[Can|Could] I have {value} for {what} in the [basket|cart]? How many, and everything else about it, stays as it is."
    - "I clicked the wrong option on {what} in my [cart|basket]. Make it {value} and alter nothing else about it."
    - "Go with {value} in place of what I chose for {what} in my [basket|cart], keeping the number and any other choices."
    - "Same amount, same everything else, but {what} in my [cart|basket] should be switched to {value}."
    - "It's {value} I really want for {what} in the [cart|basket], so correct just that one detail."
  short: ["Switch {what} in cart to {value}, rest the same.", "{value} instead for {what} in cart, same qty and other options."]
remove_dearest:
  full:
    - "Whichever product in my [cart|basket] has the highest price, I don't want any of it."
    - "Find the [priciest|dearest] product in the [basket|cart] and get rid of it completely."
    - "Of everything in my [cart|basket], the product with the biggest price tag has to come out entirely."
    - "I got carried away, so [delete|drop] the top-priced product from my [basket|cart], all of it."
    - "Which product in my [cart|basket] is the most expensive? That one can go altogether."
    - "I'd like my [basket|cart] without its highest-priced product."
  short: ["Priciest product out of [cart|basket].", "Drop the top-priced product from cart entirely."]
add_another:
  full:
    - "I forgot to put {what} in the [basket|cart], so please do."
    - "Along with what's in my [cart|basket], I'd like {what} in there."
    - "[Can|Could] you [slip|pop|throw] {what} into the [basket|cart] [too|as well]?"
    - "{what} should be in my [cart|basket] [too|as well]."
    - "The [cart|basket] isn't complete without {what}, so put that in."
    - "I still need {what} to go in the [basket|cart]."
  short: ["{what} in [cart|basket] too.", "Cart also needs {what}."]
save_for_later:
  full:
    - "I'm not ready for {what} yet, so shift that from the [cart|basket] to my wish list, in the same version."
    - "My wish list is a better place than my [basket|cart] for {what}. Move that across unchanged."
    - "[Can|Could] you park {what} on my wish list, exactly as chosen, and clear that from the [cart|basket]?"
    - "I'd like {what} out of the [basket|cart] but kept on my wishlist, with the options I picked."
    - "{what} can wait: out of the [cart|basket] and onto my wish list, with nothing altered."
    - "Instead of having {what} in my [cart|basket], I want the very same version on my wish list."
  short: ["{what}: cart to wishlist, as is.", "Wishlist {what}, same version, and out of cart."]
note:
  full:
    - "There's a box for a note with the order. Put {text} in it and save it."
    - "I'd like {text} saved as the message to the [shop|store] on my [cart|basket]."
    - "[Can|Could] you leave {text} as the order note?"
    - "In the [cart's|basket's] space for order comments, write {text} and make sure it's saved."
    - "{text} is what the note on the order should say."
    - "Have the seller see {text} in the order's notes field, and save that."
  short: ["Order note: {text}.", "Save {text} as the order comment."]
leave_the_rest:
  full:
    - "I'm happy with everything else[ in there|]."
    - "No other changes[, please|]."
    - "Whatever I haven't mentioned stays [put|the way it is]."
    - "Apart from that, [it's all fine as it stands|hands off]."
    - "The other things are just how I want them."
    - "That's all that should be different when you're done."
  short: ["Rest stays.", "Nothing else changes.", "Rest is fine."]

recommend:
  full:
    - "What would you [suggest|point me to] if I'm after {what}?"
    - "I'd like your advice on finding {what}[ here|]."
    - "[Have|Take] a look for {what} and tell me what you'd go for."
    - "[Can|Could] you recommend {what}?"
    - "Say you were shopping here for {what}. What would you pick?"
    - "I'm [thinking about|considering] {what}, and could use a [suggestion|pointer]."
    - "Tell me what they've got that would do for someone who wants {what}."
  short: ["Suggest {what}.", "Ideas for {what}?", "Need a tip for {what}."]
recommend_several:
  full:
    - "[Can|Could] you come up with {count} different products for someone who wants {what}?"
    - "I'm after {what}, and I'd like {count} separate products to choose from."
    - "Tell me about {count} different products, each of which would do as {what}."
    - "If I wanted {what}, which {count} distinct products would you point me to?"
    - "Draw up a shortlist of {count} different products for me. What I need is {what}."
    - "I'm thinking of getting {what}, so [suggest|name] {count} candidates, no two of them the same product."
  short: ["{count} different product ideas for {what}.", "Want {what}, suggest {count} separate products."]
recommend_terms:
  full:
    - "Just tell me what each is called and what it costs. Mention only things that fit, and keep my [cart|basket] as it is."
    - "Nothing goes in the [basket|cart]. I want the name and price of whatever you suggest, with no mention of anything unsuitable."
    - "Stick to real matches, say what they're called and how much they are, and leave the [cart|basket] alone."
    - "I'll do any adding to the [cart|basket] myself. Write back with product name and cost, and skip the near misses entirely."
    - "Don't bring up anything that falls short. For what does qualify I need the title and the price, in a message and not in my [basket|cart]."
    - "[Can|Could] you answer with names and prices, for suitable products only, without putting a thing in the [cart|basket]?"
    - "This is only research, so the [basket|cart] stays untouched. Name each pick, say what I'd pay, and don't list any you ruled out."
    - "If it doesn't meet what I asked, I don't want to hear about it. If you do suggest it, tell me what it's called and its price, but don't put it in my [cart|basket]."
    - "A reply is all I need, with nothing added to the [cart|basket]: which product, by name, for how much, and only ones that match."
    - "Keep your answer to products that tick every box, each named and priced, and hold off on the [basket|cart]."
    - "Let me know the name of each and what they charge for it. No also-rans that don't suit, and no filling my [cart|basket]."
  short:
    - "Name and price, matches only, nothing in [cart|basket]."
    - "Don't add to cart. Only ones that fit, named and priced."
    - "Just what it's called and cost, no near misses, leave cart alone."
