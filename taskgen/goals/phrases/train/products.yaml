# People's wordings of the phrases in ../literal/products.yaml, for the train split.

add:
  full:
    - "[Can|Could] you [pop|stick|drop|put] {what} in [my|the] [basket|cart][ for me|]?"
    - "I'm [after|looking for|in the market for] {what}. [Just|Please] [leave|put] {it} in [my|the] [cart|basket]."
    - "[Add|Go ahead and add] {what} to [the|my] [cart|basket|shopping cart][ for me|, would you|]."
    - "I need {what}. [Could|Can] you get {it} into my [cart|basket] so I can check out later?"
    - "[Look for|Find me|Look up] {what} and [leave {it} in|drop {it} in|stick {it} in] [my|the] [basket|cart]."
    - "Would you mind [putting|sticking|getting] {what} in [my|the] [shopping |][basket|cart]?"
    - "I'll [pay|check out|handle checkout] myself, so just [put|add] {what} in the [cart|basket]."
    - "Please get {what} into the [basket|cart][, and I'll do the rest|, but don't check out]."
    - "[Throw|Toss|Chuck] {what} [in|into] [my|the] [cart|basket][, please| for me|]."
    - "I've [decided|settled] on {what}, so [that can go in|please put {it} in|go ahead and drop {it} in] the [basket|cart]."
    - "Here's what I [want|need] in [my|the] [cart|basket]: {what}."
    - "[Let's|We can] [get|put] {what} [in|into] the [cart|basket][ for now|]."
    - "I'm [shopping|looking] for {what}. [Just add {it} to the cart, no need to check out.|Put {it} in the basket and I'll pay later.]"
    - "[Any chance you could|Do you think you could|Are you able to] [find|grab] {what} and [add {it} to|put {it} in] [my|the] [cart|basket]?"
    - "{what} [can|should] go [straight |][in|into] [my|the] [basket|cart][, please|]."
    - "I was hoping you could [find|pick out] {what} and [add {it} to|put {it} in] my [cart|basket]."
    - "Can you have {what} [waiting|ready] in my [cart|basket]? I'll [order|pay] later."
    - "I'm trying to get {what}. Could you add {it} to [my|the] [cart|basket] for me?"
    - "[Can you help me|Could you help me] get {what} into [my|the] [shopping |][cart|basket]?"
    - "I'd like {what} [added to|put in|placed in] [my|the] [basket|cart][, please| if you would|]."
    - "Don't [order|pay for] anything yet, just [add {what} to|put {what} in] my [cart|basket]."
    - "[What I'm after|What I need] is {what}. [Add {it} to the cart|Put {it} in the basket] and I'll take it from there."
    - "[Grab|Pick out] {what} and [add {it} to|put {it} in] [my|the] [cart|basket][, please|]."
    - "I [could use|could do with|keep meaning to get] {what}. [Can|Will|Could] you [stick|put|pop] {it} in [my|the] [basket|cart]?"
    - "It'd be [great|a help] if you could [add {what} to|get {what} into] my [cart|basket]."
    - "I'd like to get {what}, so please [put {it} in|add {it} to] [my|the] [cart|basket]."
  short:
    - "{what} [in|into|to] [cart|basket][ please|]."
    - "Add {what}[ to cart| to basket]."
    - "Put in [cart|basket] please: {what}."
    - "[Need|Want] {what}, [just add to cart|add to basket|put in cart]."
    - "[Stick|Pop|Drop|Put] {what} in [cart|the basket]."
    - "Add {what}, [don't check out|no checkout yet]."
    - "[Find|Grab] {what} for my [cart|basket]."
    - "Can I get {what} in my [cart|basket]?"
no_substitutes:
  full:
    - "If they don't have [exactly that|that exact thing], don't [get|pick] something [similar|else] in its place."
    - "It's that or nothing[ for me|]."
    - "[Close enough|Something similar|A near match] [won't do|is no use to me]."
    - "Please don't swap in [an alternative|a different product|anything else]."
    - "I'd [sooner|rather] go without than [end up with|get] something different."
    - "I don't want a [substitute|replacement] if it's not available."
    - "Stick to exactly what I've [asked for|described], please, and nothing else."
  short: ["That or nothing.", "No [subs|alternatives|swaps].", "Exact match only."]
any_will_do:
  full:
    - "[Pick|Choose|Go with] [whichever|whatever] {label} you like."
    - "I'm not [fussed|bothered|picky] about the {label}."
    - "[As for|On] the {label}, [surprise me|your call|I'm easy]."
    - "It doesn't matter to me which {label} [I get|you go for]."
    - "I have no [preference|strong feelings] [on|about] the {label}."
    - "You can [decide|choose] the {label}[ for me|]."
    - "I'm happy with any {label}[, honestly|]."
  short: ["[Any|Whatever] {label}.", "{label}: [your pick|don't care].", "Not fussed on {label}."]
personalize:
  full:
    - "I'd like {text} as the {label}."
    - "[Where it asks|When they ask] for the {label}, [type|enter|write] {text}."
    - "I want the {label} to [be|say] {text}."
    - "[Can|Could] you [make|have] the {label} [say|read] {text}[, please|]?"
    - "The wording for the {label} is {text}."
    - "Have them put {text} for the {label}[, just as I've typed it|]."
    - "Don't forget the {label}. It should [be|say] {text}."
  short: ["{label}: {text}.", "{text} [for|as] the {label}.", "{label} to say {text}."]
first_choice:
  full:
    - "Ideally I'd like {first}, so add that to my [cart|basket] if you can. Failing that, add {second}."
    - "[Put|Pop] {second} in my [basket|cart], but only if you can't add {first}, which I'd much rather have."
    - "Please add {first} to the [cart|basket] if they have any. If they don't, {second} will do."
    - "I'll settle for {second} if I have to, but try {first} first. Add whichever you can get to the [cart|basket]."
    - "See if they have {first}, and if so, put that in my [basket|cart]. If not, [go with|get] {second}."
    - "My [backup|fallback] is {second}, but check for {first} first, and add that to the [cart|basket] instead if it's in stock."
    - "[Could|Can] you put {first} in my [cart|basket]? If [that's unavailable|there's none left], I'll take {second}."
    - "Add {second} to the [basket|cart], unless they have {first} in stock, in which case add that instead."
    - "I'd prefer {first}, but I'm OK with {second} if you can't get that. Please put the one you get in my [cart|basket]."
    - "Only go for {second} if you can't get hold of {first}. Either way, put it in my [cart|basket]."
    - "Try adding {first} to my [basket|cart], and if you have no luck, add {second} instead."
    - "I could live with {second}, but what I really want is {first}. Put my first choice in the [cart|basket] if it's available, otherwise the other one."
  short:
    - "Add {first} to [cart|basket], or {second} if unavailable."
    - "Add {second} to [cart|basket] only if you can't add {first}."
    - "Try to add {first} to [cart|basket]. If you can't, {second}."
    - "{second} is my backup, but add {first} to cart instead if available."
same_as_first:
  full:
    - "If you go with the backup, match the {labels} to what I originally wanted."
    - "Either way, I want the same {labels} as my first choice."
    - "Make sure the [backup|alternative] has the same {labels} as my top pick."
    - "The replacement needs to match my first choice on {labels}."
    - "If you have to switch, keep the {labels} [unchanged|the same]."
    - "I only want the alternative if it has the same {labels} as the one I asked for."
  short: ["Same {labels} for the backup.", "Backup must match first choice on {labels}."]
browse:
  full:
    - "Go to {section} [through|via] the menu, [without searching|not the search bar], and put {what} from there in my [cart|basket]."
    - "I'd like {what} from the {section} page in my [basket|cart]. Please click through to it instead of searching."
    - "Don't use the search [bar|box]. Open {section} and add {what} from there to the [cart|basket]."
    - "Skip the search [box|bar][ for this|]. Go into {section}, find {what} there and add that to my [cart|basket]."
    - "Can you add {what} to my [cart|basket] from the {section} [section|category]? Use the menus to get there, not search."
    - "Have a look [in|through] {section} and put {what} from there in the [basket|cart]. Just browse, please, no searching."
    - "You should find {what} under {section}. Go there from the menu, without searching, and add that to my [cart|basket]."
    - "Using only the [store's|shop's] menus and links, [head to|open] {section} and put {what} from that page in my [basket|cart]."
    - "I want {what} from the {section} collection. Open the collection itself, don't run a search, and add that to my [cart|basket]."
    - "Rather than searching for {what}, follow the menus to {section} and add that to my [cart|basket] from there."
    - "I'd rather you didn't use search. Click through to {section} and [stick|put] {what} from there in my [basket|cart]."
    - "Please add {what} to my [basket|cart] from the {section} page, and stick to the site's navigation links to get there."
  short:
    - "Open {section} from the menu, no search, and add {what} to [cart|basket]."
    - "Add {what} to [cart|basket] from the {section} page, no search."
    - "Click through to {section}, don't search, add {what} to cart."
filter:
  full:
    - "On the {section} page, narrow the list down with the filters until you find {what}, and put that in my [cart|basket]."
    - "I want {what} in my [basket|cart]. Open {section} and use the filters there to find it."
    - "[Head to|Open] {section} and set the filters to [show|bring up] {what}, then [pop|drop] that in the [basket|cart]."
    - "Could you find {what} by filtering {section}, and add that to my [cart|basket]?"
    - "Don't just scroll through {section}, use the filters. I'm looking for {what}, and it can go straight in my [cart|basket]."
    - "I'm after {what}. Go into {section}, apply the filters to find it, and add it to the [cart|basket]."
    - "There are filters on the {section} page. Use them to find {what}, and add that to my [basket|cart]."
    - "Put {what} in my [cart|basket], please. Use the filter options under {section} to find it."
    - "Start in {section}, pick the filters that get you to {what}, and [stick|put] that in the [basket|cart]."
    - "I need {what}. Can you go to {section}, refine the results with the filters and put it in my [basket|cart]?"
    - "Please filter the {section} page to find {what}, then add it to my [cart|basket]."
    - "I'd like {what} added to my [cart|basket]. Look in {section} and use the page's filters to narrow things down."
  short:
    - "Filter {section} for {what}, add to [cart|basket]."
    - "Add {what} to [cart|basket], use the filters in {section}."
    - "Go to {section}, use filters, put {what} in cart."
torn_between:
  full:
    - "My shortlist is {few}. Please put just one of them in the [cart|basket]."
    - "I keep going back and forth between {few}. Add only one to my [basket|cart]."
    - "Out of {few}, I only want one in my [cart|basket]."
    - "[Have|Take] a look at {few}, and [pop|drop] one of them in the [basket|cart]."
    - "It's come down to {few}. [Can|Could] you pick one and put it in my [cart|basket]?"
    - "I need one of these added to my [basket|cart]: {few}."
    - "[Check out|Look over] {few} for me, then add one of them to the [cart|basket]."
  short: ["Add one of {few} to [cart|basket].", "Choosing between {few}. Add just one to [cart|basket].", "Pick between {few} for my cart."]
cheapest:
  full:
    - "Go with [whichever|the one that] costs the least."
    - "I'd like to spend as little as [possible|I can] on it."
    - "[The cheapest|The least expensive] [one wins|is the one I want|will do]."
    - "Go by price, the lower the better."
    - "Money's a bit tight, so get the cheapest."
    - "I'll take the one with the lowest price."
    - "I'm [watching the pennies|trying to save money], so [take|pick] the lowest-priced."
    - "Just get whichever is least expensive."
    - "Check the prices and go for the lowest."
    - "I don't want to pay more than I have to, so choose the cheapest."
    - "See which is cheapest and [go with that|get that one]."
    - "Pick the most affordable one."
  short: ["Cheapest[ one| wins|].", "Lowest price[ wins|].", "Whichever costs least.", "Spend as little as possible."]
dearest:
  full:
    - "Go with [whichever|the one that] costs the most."
    - "I'm [splashing out|splurging], so [take|pick] the priciest."
    - "I feel like treating myself, so get the highest-priced one."
    - "I'll take the one with the highest price."
    - "Pick the top-priced one."
    - "Money's no object here, so choose the most expensive."
    - "Check the prices and go for the highest."
    - "See which is the most expensive and [go with that|get that one]."
    - "I know it sounds odd, but I want whichever they charge the most for."
    - "I [reckon|figure] you get what you pay for, so go for the highest price."
    - "Just get whichever is priciest."
  short: ["Get the priciest[ one|].", "Highest price[ wins|].", "Whichever costs most."]
best_rated:
  full:
    - "Go with [whichever|the one that] has the [best|highest] star rating."
    - "Check the ratings and go for the highest."
    - "I want the one that [buyers|customers] have rated highest."
    - "Pick the [top|best|highest]-rated[ of them| one]."
    - "Never mind how many reviews there are, take the one with the best average score."
    - "See which has the best review score and [go with that|get that one]."
    - "Choose the one people liked best, going by the star rating."
    - "I'll take the one with the highest average stars."
    - "Look at the average review scores and pick the best."
    - "I always go by the rating, so get the highest."
    - "Just get whichever scores best in the reviews."
  short: ["Top rated[ one|].", "Best star rating.", "Highest review score[ wins|]."]
most_reviewed:
  full:
    - "Go with [whichever|the one that] the most [people|customers] have reviewed."
    - "Never mind the stars, take the one with the biggest number of reviews."
    - "I want the one that has been rated the most times, whatever the score."
    - "Go by the number of reviews, the more the better."
    - "See which has the most customer reviews and [go with that|get that one]."
    - "Pick whichever has had the most reviews, good or bad."
    - "I'll take the one with the highest review count."
    - "Check how many ratings each has, and get the one with the most."
    - "Choose the most reviewed one."
    - "I feel safer when lots of people have reviewed something, so get the one with the most reviews."
    - "Just get whichever has been reviewed most often."
  short: ["Most reviews[ wins|].", "Highest number of ratings.", "Whichever most people rated."]
lightest:
  full:
    - "Go with [whichever|the one that] weighs the least."
    - "Go by weight, the lighter the better."
    - "I'll take the lightest [one|of them]."
    - "I don't like heavy things, so get the lightest."
    - "Check the weights and go for the lowest."
    - "See which is lightest and [go with that|get that one]."
    - "Weight matters to me, so pick the one that weighs least."
    - "Choose the one with the lowest listed weight."
    - "Check how heavy each one is, and pick the lightest."
    - "The most lightweight one is the one I want."
    - "I want it to weigh as little as possible."
  short: ["Lowest weight[ wins|].", "Whichever weighs least.", "Lightest by weight."]
every_version:
  full:
    - "Look at all the [options|variants] each one comes in, as long as they're in stock."
    - "Don't just go by the default option, check all the ones in stock."
    - "If they come in different sizes or versions, include all of those unless they're sold out."
    - "Any size or version counts, as long as it's in stock."
    - "When you compare, include every version that's available right now."
    - "Ignore any sold-out versions, but look at all the others."
  short: ["Any in-stock version counts.", "Check each available size or option."]
price_of:
  full:
    - "What [do they charge|are they asking] for {what}? I'm just [curious|wondering], so leave the [cart|basket] alone."
    - "[Can|Could] you find out what {what} would [set me back|cost]? Nothing goes in the [basket|cart]."
    - "Without adding anything to my [cart|basket], can you tell me the price of {what}?"
    - "I'm only browsing for now, but how much do they want for {what}?"
    - "Look up {what} and let me know the price. [That's all, I'm not getting anything yet.|No need to put anything in the cart.]"
    - "I just need a price [for now|at this point]. How much for {what}?"
    - "Before I decide on {what}, I'd like to know the cost. Just tell me, and don't [add|buy] anything."
  short: ["How much for {what}? Just asking.", "Price check only: {what}.", "Cost of {what}? Don't add."]
shopping_list:
  full:
    - "Add {what} to my [cart|basket]. You can use any promo code the [store|shop] advertises."
    - "Here's what I need in the [basket|cart]: {what}. If the site shows any discount codes, feel free to use one."
    - "You're welcome to use any code the [shop|store] is promoting. I want {what}, all in my [cart|basket]."
    - "[Could|Can] you find {what} and put everything in my [basket|cart]? Use any coupon they advertise if it helps."
    - "I need to get {what}, so put all of that in the [cart|basket], with one of the site's own offer codes if need be."
    - "If there's a discount code on the site, you can use it. I'd like {what} in my [basket|cart]."
    - "I've got a list for the [cart|basket]: {what}. I'm fine with you using any of the promo codes they advertise."
  short: ["Add {what} to [cart|basket]. Any advertised code is fine.", "Need {what} in [cart|basket]. OK to use the site's promo codes."]
budget:
  full:
    - "After any discount, it all has to come to {amount} or less{extras}."
    - "I've only got {amount} to cover everything{extras}."
    - "Don't let the total go over {amount} after discounts{extras}."
    - "I can spend up to {amount} altogether{extras}."
    - "{amount} is my limit for the whole [basket|cart]{extras}."
    - "I can't pay more than {amount} in total{extras}."
    - "Everything together needs to stay within {amount}{extras}."
  short: ["{amount} max in total{extras}.", "Total no more than {amount}{extras}.", "Up to {amount} for everything{extras}."]
or_nothing:
  full:
    - "It's all or nothing, so if that's not possible, leave the [cart|basket] empty."
    - "If you can't make it work, [just empty the basket|just empty the cart]."
    - "If that's not doable, I'd rather you left my [cart|basket] empty."
    - "If it turns out you can't, I don't want anything left in my [basket|cart]."
    - "If the numbers won't work, [take everything back out of|clear out] the [cart|basket]."
    - "Make sure the [basket|cart] is empty if you can't manage it."
  short: ["Empty the [cart|basket] if it's not doable.", "If impossible, nothing in [cart|basket]."]
best_code:
  full:
    - "Try the discount codes {codes}, and keep the one that gets the total lowest."
    - "I've got some promo codes: {codes}. Use the one that saves the most."
    - "Out of the coupons {codes}, apply the one that knocks the most off."
    - "Can you see which of the codes {codes} works out cheapest, and apply that one?"
    - "I want the biggest discount I can get from one of {codes}, so work out which and [enter|apply] it."
    - "I was sent the codes {codes}. Go with whichever gives the best discount."
  short: ["Try codes {codes}, keep the one that saves most.", "Use whichever of {codes} takes most off."]
rather:
  full:
    - "[Hang on|Hold on], ignore that one. What I really want is {what}."
    - "You know what, let's do {what} instead of that."
    - "No, I take that back. Make it {what}[ instead|]."
    - "Come to think of it, {what} would suit me better, so skip the one I just mentioned."
    - "Actually, I've changed my mind. Go for {what} instead."
    - "[Oops|Ugh], that's the wrong product. I meant {what}."
    - "On second thoughts, swap that for {what}."
  short: ["No wait, {what} instead.", "Scrap that, make it {what}.", "Sorry, I meant {what}, not that."]
rather_option:
  full:
    - "[Hang on|Hold on], same product, but let's go with {value}."
    - "Come to think of it, I'd [sooner|rather] have {value} than what I just said."
    - "[Oops|Sorry], I got that wrong. I meant {value}."
    - "You know what, switch that to {value}, and keep the rest as I said."
    - "Actually, {value} would be better, so go with that."
    - "On second thoughts, can I have {value} instead?"
  short: ["No wait, {value} instead.", "Correction: {value}.", "Actually, change that to {value}."]
never_mind:
  full:
    - "If nothing ticks every box, don't worry about the {label}."
    - "I can be flexible on the {label}, but only if there's no exact match in stock."
    - "If you can't find one like that in stock, ignore what I said about the {label}."
    - "If that leaves nothing in stock, any {label} will do."
    - "Try for all of that first, but drop the {label} if you have to."
    - "I'll compromise on the {label} if they don't have an exact match."
  short: ["No match in stock? Ignore {label}.", "Drop the {label} only if nothing fits."]
by_return_window:
  full:
    - "Check how long they normally give you to send things back. If it's {days} or more, add {first} to my [cart|basket], and if it's less, add {second}."
    - "Put {second} in my [basket|cart] if their standard return period is shorter than {days}. If it isn't, put in {first}."
    - "Do I normally get at least {days} to return something here? If so I'd like {first} in the [cart|basket], and if not, {second}."
    - "I want {second} in my [cart|basket], unless the [shop|store] ordinarily allows {days} or longer for returns, in which case make it {first} instead."
    - "As long as they usually take returns for {days} or more, [pop|put] {first} in the [basket|cart]. If it's less than that, go for {second}."
    - "Have a look at their normal return window. If it's under {days}, add {second} to the [cart|basket]. Otherwise I'll have {first}."
  short:
    - "If standard returns are {days} or more, add {first} to cart. If less, {second}."
    - "Add {second} to cart if usual return period is under {days}, otherwise {first}."
top_up:
  full:
    - "I'd like free delivery without using a code, so add {what} to the [cart|basket], just one, that costs enough to get me there."
    - "Find {what} that costs enough to get my [basket|cart] to the free delivery minimum, and add just that one item. No codes."
    - "My [cart|basket] is a bit short of free shipping. Add one item, {what}, that makes up the difference without a promo code."
    - "Can you get my [basket|cart] up to free [shipping|delivery] by adding {what}? Just the one item, and no coupons."
    - "I don't want to pay for shipping or use a code. Add one more thing, {what}, that brings the [cart|basket] up to the free shipping amount."
    - "Put {what} in my [cart|basket], only one, and make sure it costs enough to get me free shipping with no code."
  short:
    - "Add {what} to cart, just one, enough for free shipping without a code."
    - "Hit the free delivery minimum by adding {what}, just one, no codes."
also:
  full:
    - "[Oh, and|And] [another thing|something else]: {next}"
    - "While [you're at it|you're there|you're on the site], {next}"
    - "On a [different|separate] [note|subject], {next}"
    - "There's one other thing. {next}"
    - "[Before I forget|While I remember|While I think of it], {next}"
    - "Apart from all that, {next}"
    - "I've got another [thing|request] for you[ as well|]. {next}"
    - "[Apart|Aside] from that, {next}"
    - "[Next thing|Next up|Next on my list]: {next}"
    - "[Moving on|Other than that], {next}"
    - "This next [bit|part] is separate. {next}"
    - "On top of that, {next}"
    - "I [nearly|almost] forgot [the other thing|something]. {next}"
    - "[Since|As long as] I've got you[ here|], {next}"
    - "Oh, and while I'm here, {next}"
    - "[And also|Oh, also], {next}"
    - "[Unrelated|Different topic], but {next}"
    - "That's not all I need, sorry. {next}"
    - "[Can|Could] you help with something else [too|as well]? {next}"
    - "There's something else I need[ help with|]. {next}"
    - "[Right|Okay|All right], next thing. {next}"
    - "Sorry, [one other thing|I've got one more]. {next}"
  short:
    - "Also: {next}"
    - "[Plus|Oh and], {next}"
    - "Next: {next}"
    - "[Other|Another] thing: {next}"
    - "Unrelated: {next}"
    - "Oh also, {next}"
    - "Separate thing. {next}"

remove:
  full:
    - "I've changed my mind about {what}, so [delete that from|get that out of] my [cart|basket]."
    - "[Can|Could] you [get rid of|delete|ditch] {what} from the [basket|cart]?"
    - "I don't want {what} in my [cart|basket] any more."
    - "{what} shouldn't be in my [basket|cart]. Please [take that out|remove that]."
    - "I added {what} to the [cart|basket] by mistake, so that can go."
    - "I'd like {what} taken out of my [cart|basket][, please|]."
    - "I don't need {what} after all, so drop that from my [basket|cart]."
  short: ["Take {what} out of [cart|basket].", "[Drop|Ditch|Remove] {what} from cart.", "Get rid of {what} from basket."]
set_quantity:
  full:
    - "The quantity for {what} in my [cart|basket] should be {count}."
    - "Please update {what} in my [basket|cart] so I have {count} in total."
    - "I want to end up with {count} of {what} in the [cart|basket]."
    - "[Can|Could] you [set|adjust] {what} to {count} in my [basket|cart]?"
    - "I got the amount wrong on {what} in my [cart|basket]. It's meant to be {count} altogether."
    - "I need {count} of {what} in total, so please correct my [cart|basket]."
  short: ["Make it {count} total of {what} in cart.", "Set {what} in cart to qty {count}."]
more:
  full:
    - "[Bump|Put] {what} up by {count} in my [cart|basket]."
    - "I need another {count} of {what}, on top of what's already in the [basket|cart]."
    - "I'm {count} short on {what} in my [cart|basket], so please top that up."
    - "Please increase the quantity of {what} in the [basket|cart] by {count}."
    - "I didn't put enough of {what} in my [cart|basket]. Add {count} more."
    - "[Can|Could] I have {count} more of {what} than the [basket|cart] shows now?"
  short: ["Need {count} extra of {what} in cart.", "Increase {what} in cart by {count}."]
fewer:
  full:
    - "[Knock|Bring] {what} down by {count} in my [cart|basket]."
    - "I've got {count} too many of {what} in the [basket|cart], so fix that."
    - "Please [lower|reduce] the quantity of {what} in the [cart|basket] by {count}."
    - "I put too many of {what} in my [basket|cart]. Take {count} out."
    - "My [cart|basket] has {count} more of {what} than I need. Can you take the extra out?"
    - "[Can|Could] you take {count} off the quantity of {what} in my [cart|basket]?"
  short: ["{count} less of {what} in cart.", "Lower qty of {what} in cart by {count}."]
swap:
  full:
    - "For {what} in my [cart|basket], I meant to pick {value}. Switch that, with the same quantity and other options."
    - "[Can|Could] I switch {what} in the [basket|cart] to {value}? The quantity and everything else can stay the same."
    - "I clicked the wrong option on {what} in my [cart|basket]. Make it {value} and don't change anything else about it."
    - "I'd rather have {value} for {what} in my [basket|cart]. Keep the same quantity and any other options."
    - "Please switch {what} in my [cart|basket] to {value}, same quantity and same everything else."
    - "I actually need {value} for {what} in the [cart|basket], so change just that."
  short: ["Switch {what} in cart to {value}, rest the same.", "{value} instead for {what} in cart, same qty and other options."]
remove_dearest:
  full:
    - "Whichever product in my [cart|basket] has the highest price, please remove it completely."
    - "Find the priciest product in the [basket|cart] and get rid of it completely."
    - "I need to cut back, so take the most expensive product out of my [cart|basket] entirely."
    - "I got carried away, so [delete|drop] the highest-priced product from my [basket|cart] altogether."
    - "Can you see which product in my [cart|basket] is the most expensive and delete it?"
    - "I'd like the highest-priced product taken out of my [basket|cart]."
  short: ["Remove priciest product from [cart|basket].", "Drop the top-priced product from cart entirely."]
add_another:
  full:
    - "I forgot to put {what} in the [basket|cart]. Can you add that?"
    - "I'd like to add {what} to what's in my [cart|basket]."
    - "[Can|Could] you [put|pop|throw] {what} in the [basket|cart] [too|as well]?"
    - "{what} should be in my [cart|basket] [too|as well]."
    - "I meant to get {what} as well, so put that in the [cart|basket]."
    - "I still need {what} added to the [basket|cart]."
  short: ["{what} in [cart|basket] too.", "Cart also needs {what}."]
save_for_later:
  full:
    - "I'm not ready to buy {what} yet, so move that from the [cart|basket] to my wish list, same version."
    - "Take {what} out of my [basket|cart] for now and put the same version on my wish list."
    - "[Can|Could] you save {what} to my wish list, with the same options, and remove that from the [cart|basket]?"
    - "I'd like {what} out of the [basket|cart] but kept on my wishlist, with the options I picked."
    - "{what} can wait, so move that out of the [cart|basket] and onto my wish list as is."
    - "I'll get {what} another time. Please save that exact version to my wish list and take it out of my [cart|basket]."
  short: ["Move {what} from cart to wishlist, as is.", "Save {what} to wishlist, same version, and remove from cart."]
note:
  full:
    - "There's a box for a note with the order. Put {text} in it and save it."
    - "I'd like {text} saved as the note on my [cart|basket]."
    - "[Can|Could] you leave {text} as the order note?"
    - "Please write {text} in the order comments and make sure it's saved."
    - "The note on the order should say {text}."
    - "Add {text} in the order notes for the seller, and save it."
  short: ["Order note: {text}.", "Save {text} as the order comment."]
leave_the_rest:
  full:
    - "I'm happy with everything else[ in there|]."
    - "No other changes[, please|]."
    - "Anything I haven't mentioned can stay as it is."
    - "Apart from that, it's all fine."
    - "Keep the other things as they are."
    - "Nothing else needs changing."
  short: ["Leave the rest.", "Nothing else changes.", "Rest is fine."]

recommend:
  full:
    - "What would you [suggest|point me to] if I'm after {what}?"
    - "I'd like your advice on finding {what}[ here|]."
    - "[Have|Take] a look for {what} and tell me what you'd go for."
    - "[Can|Could] you recommend {what}?"
    - "If you were shopping here for {what}, what would you pick?"
    - "I'm [thinking about|considering] {what}, and could use a [suggestion|pointer]."
    - "I'm looking for {what}. Any recommendations?"
  short: ["Suggest {what}.", "Ideas for {what}?", "Need a recommendation for {what}."]
recommend_several:
  full:
    - "[Can|Could] you give me {count} different suggestions for {what}?"
    - "I'm after {what}, and I'd like {count} different products to choose from."
    - "Give me {count} different products to consider. I'm looking for {what}."
    - "If I wanted {what}, which {count} products would you recommend?"
    - "I need {what}. Can you put together a shortlist of {count} different products?"
    - "I'm thinking of getting {what}, so please suggest {count} different ones."
  short: ["Suggest {count} different products for {what}.", "Want {what}, suggest {count} different ones."]
recommend_terms:
  full:
    - "Just tell me what each is called and what it costs. Only mention things that fit, and don't add to my [cart|basket]."
    - "Don't put anything in the [basket|cart]. I just want the name and price of what you suggest, and leave out anything unsuitable."
    - "Stick to ones that match, tell me what they're called and how much they are, and leave the [cart|basket] alone."
    - "I'll add to the [cart|basket] myself. Just send me names and prices, and skip anything that doesn't quite fit."
    - "Please only mention what meets my requirements, with the name and price. No need to touch my [basket|cart]."
    - "[Can|Could] you reply with names and prices, for suitable products only, without putting anything in the [cart|basket]?"
    - "I'm only researching, so don't add anything to the [basket|cart]. Give me each name and price, and don't list any you ruled out."
    - "I don't need to hear about any that don't fit. Just give me the name and price of what you'd suggest, and don't put it in my [cart|basket]."
    - "I'm not buying yet, so nothing in the [cart|basket], please. Names and prices are enough, and only for ones that match."
    - "Only include products that tick every box, with names and prices, and don't add them to the [basket|cart]."
    - "Let me know the name and price of each. Leave out any that don't suit, and don't put anything in my [cart|basket]."
  short:
    - "Name and price, matches only, nothing in [cart|basket]."
    - "Don't add to cart. Only ones that fit, with name and price."
    - "Just names and prices of ones that match, leave cart alone."
