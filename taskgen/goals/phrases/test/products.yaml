# Everyday wordings of the phrases in ../literal/products.yaml, for the test split. Model-written, and held out.
add:
  full:
    - "I'd love {what}, if you could get {it} into my [cart|basket]."
    - "[Do me a favor|Do us a favour] and [put|stick] {what} in the [cart|basket]."
    - "I'm buying {what}. Just get {it} into the [cart|basket] and I'll pay later."
    - "I'll finish the order myself later, if you could just find {what} and leave {it} in the [cart|basket]."
    - "Can you [hunt down|go and find|locate] {what} and add {it} to my [shopping bag|basket|cart]?"
    - "I came on here for {what}. Please add {it} to the [cart|basket]."
    - "Would you be able to add {what} to [my|the] [cart|basket|bag]?"
    - "I'd appreciate it if you put {what} in my [cart|basket]."
    - "I've been meaning to pick up {what}, so [could|can] you add {it} to my [cart|basket]?"
    - "[Mind|Do you mind] [adding {what} to|popping {what} in] my [cart|basket]?"
    - "This is what I need added to my [cart|basket]: {what}."
    - "Get {what} ready in my [cart|basket] so I can check out later."
    - "I'm putting an order together and need {what} in the [cart|basket]."
    - "I'm trying to get {what} into my [cart|basket]. Can you do it for me?"
    - "See if you can find {what}, and [add {it} to|pop {it} in] the [cart|basket]."
    - "I'm going to go with {what}. Into the [basket|cart], please."
    - "Don't check out yet, but [could|can] you put {what} in my [basket|cart]?"
    - "Save me a job and add {what} to the [cart|basket][, would you?|.]"
    - "I just need {what} [adding|added] to my [cart|basket][, thanks|]."
    - "They should have {what} on here. I'd like {it} in my [cart|basket]."
    - "Please make sure I have {what} in my [cart|basket]."
    - "Time I bought {what}. [Stick|Throw] {it} in the [cart|basket] for me."
    - "You put {what} in the [cart|basket], and I'll take care of checkout."
    - "I want to get {what}, so please add {it} to my [shopping cart|shopping basket]."
  short:
    - "Add to [cart|basket]: {what}."
    - "{what}, straight into the [basket|cart]."
    - "[Bung|Chuck|Toss] {what} in my [bag|basket] pls."
    - "Looking for {what}, add to [cart|basket]."
    - "Pls add {what} to [cart|basket]."
    - "Get {what} in my [basket|cart]."
    - "After {what}. Just add to [cart|bag]."
no_substitutes:
  full:
    - "I'm not interested in anything that's just similar."
    - "If they're out, don't get me the next best thing."
    - "I mean that exact one, not [an equivalent|something like it]."
    - "Almost the same won't [cut it|work for me]."
    - "If you can't get exactly that, just leave it."
    - "Please don't replace it with anything else."
  short:
    - "No [replacements|lookalikes]."
    - "Nothing similar, just that."
    - "That exact one or leave it."
any_will_do:
  full:
    - "Use your own judgment on the {label}."
    - "I'll be happy whatever the {label} is."
    - "The {label} makes no difference to me."
    - "I honestly don't care which {label}."
    - "Don't [stress|worry] over the {label}, I'd take any of them."
    - "I'll leave the {label} to you."
  short:
    - "{label} doesn't matter."
    - "You choose the {label}."
    - "Fine with any {label}."
personalize:
  full:
    - "There's a [box|space] for the {label}. Please put {text} in it."
    - "I'm having it personalized, with {text} for the {label}."
    - "Fill in the {label} as {text}[, spelled just like that|]."
    - "{text} is how I'd like the {label} to read."
    - "Ask for the {label} to say {text}."
    - "I want the {label} done too, and it needs to say {text}."
  short:
    - "{text} in the {label} box."
    - "{label} should be {text}."
    - "Use {text} for {label}."
first_choice:
  full:
    - "I'm hoping they have {first}. If they do, add that to my [cart|basket], and if not, add {second}."
    - "I'd accept {second}, but only if you can't get {first}. Put whichever it is in my [basket|cart]."
    - "Try to get {first} into the [cart|basket]. If you can't, {second} will do."
    - "Before you go for {second}, check for {first}, which I'd prefer. Only one of the two goes in the [basket|cart]."
    - "Preferably add {first} to my [cart|basket]. Otherwise I'll make do with {second}."
    - "Add {second} to my [cart|basket] if it turns out they can't sell me {first}. If they can, add that instead."
    - "Do they have {first}? If so, put that in my [cart|basket]. If not, go with {second}."
    - "Worst case I'll take {second}, but I'm really after {first}. Add the better option you can get to my [basket|cart]."
    - "As long as they've got {first}, that's what I want in the [cart|basket]. If they haven't, get {second}."
    - "Second best would be {second}. My favorite is {first}, so add that to the cart if you can, and the other if you can't."
    - "I'd much prefer {first} to {second}, so put my favourite in the [basket|cart] and only switch if it isn't available."
    - "I'm okay with {second} as a last resort, but look for {first} first. Add one or the other to my [cart|basket]."
  short:
    - "Add {first} to [cart|basket]. If they don't have it, {second}."
    - "Add {second} to [cart|basket] only if you can't get {first}, which I'd prefer."
    - "Ideally {first}, otherwise {second}. Add to [cart|basket]."
    - "{second} is ok as a last resort, but try {first} first. Add to cart."
same_as_first:
  full:
    - "If you do get the other one, it needs the same {labels} as my first pick."
    - "Check the {labels} on the one I wanted, and get the same in the replacement."
    - "The replacement should match my favorite on {labels}."
    - "I'll only take a different one if it has the original's {labels}."
    - "I don't want the {labels} to change if you end up getting the other one."
    - "Either way, I need the {labels} that my first pick has."
  short:
    - "Replacement needs the original's {labels}."
    - "Same {labels} as the first one either way."
browse:
  full:
    - "Don't use the search bar for this. Click through to {section} and add {what} from there to my [cart|basket]."
    - "I need {what} from {section} in my [cart|basket]. Follow the site's links to that section instead of searching."
    - "No searching, please. Go into {section} and put {what} from there in the [basket|cart]."
    - "Just click around rather than search: open {section}, and add {what} from that page to my [cart|basket]."
    - "You'll find {what} under {section}. Go to that page from the menu, without searching, and add that to my [basket|cart]."
    - "I never get on with site search, so don't use it. Browse to {section} and put {what} from there in my [cart|basket]."
    - "Please add {what} to my [cart|basket] from the {section} page. Use the navigation to get there, not the search."
    - "Go through the categories until you get to {section}, then add {what} to my [basket|cart] from there. Don't search for anything."
    - "I'd like {what} in the [basket|cart], but get there by browsing {section} and avoid the search box."
    - "Can you get to {section} without running a search? Then add {what} from that section to my [cart|basket]."
    - "I want {what} from {section} added to my [cart|basket]. Open that section through the menu, and don't type anything into search."
  short:
    - "Go to {section} without searching, add {what} from there to [cart|basket]."
    - "Add {what} to [basket|cart] from the {section} page. Browse, don't search."
    - "No search bar. Open {section} and put {what} from it in cart."
filter:
  full:
    - "The {section} page has filters. Use them to find {what}, and add that to my [cart|basket]."
    - "I'd like {what} in the [basket|cart]. Please set the filters in {section} rather than scrolling through everything."
    - "Narrow {section} down with the filter options, and put {what} in my [cart|basket]."
    - "I need {what} in my [cart|basket]. Go to {section} and filter out whatever doesn't match."
    - "There's no sense reading through all of {section}, so filter the list and add {what} to my [basket|cart]."
    - "Add {what} to my [cart|basket], and [be sure to|make sure you] use the filters under {section} to get there."
    - "Open {section} and refine the results with the options on the page. I'm looking for {what}, to go in the [cart|basket]."
    - "Can you add {what} to my [basket|cart], using the filter panel in {section}?"
    - "Pick the right filters on the {section} page first, then add {what} to my [cart|basket]."
    - "I'm shopping for {what}. Look in {section} with the filters on, and put what you find in the [cart|basket]."
    - "Could you apply some filters to {section} to find {what}? Then add that to my [cart|basket]."
  short:
    - "Use the filters in {section}, add {what} to [cart|basket]."
    - "Add {what} to cart, find it with the {section} filters."
    - "Go to {section}, set filters, put {what} in [basket|cart]."
torn_between:
  full:
    - "I like {few}, but I'm only getting one. Please add it to my [cart|basket]."
    - "I'm choosing between {few}. Put just one in my [basket|cart]."
    - "I can't make up my mind between {few}, so pick one for me and add it to the [cart|basket]."
    - "Look at {few} side by side, and add only one to my [cart|basket]."
    - "Add exactly one of these to my [basket|cart]: {few}."
    - "I've been looking at {few} for ages. Help me choose, and put one in the [cart|basket]."
  short:
    - "Stuck between {few}. Add one to [cart|basket]."
    - "Add just one of these to [basket|cart]: {few}."
cheapest:
  full:
    - "Just get the one with the lowest price."
    - "Money's tight, so go for the least expensive."
    - "I don't want to spend more than I need to, so the cheapest, please."
    - "Compare the prices and take the lowest."
    - "Whichever costs the least is fine by me."
    - "I'll have the one that works out cheapest."
    - "Go for the most affordable one, meaning the lowest price."
    - "Save me as much money as you can on it."
    - "I'm on a budget, so pick the one they charge least for."
    - "It comes down to price for me, the cheaper the better."
    - "Which costs least? I'll take that one."
  short:
    - "Least expensive one."
    - "Whichever's cheapest."
    - "Go for the lowest price."
dearest:
  full:
    - "Just get the one with the highest price."
    - "I'm treating myself, so go for the most expensive."
    - "Compare the prices and take the highest."
    - "Money's no object, so get the one that costs the most."
    - "I'll have the priciest of them."
    - "I've regretted buying cheap before, so pick the one they charge most for."
    - "Go top of the range, by which I mean the highest price."
    - "Whichever is most expensive is the one I'm after."
    - "Which costs most? I'll take that one."
    - "I'm not looking for a bargain, I want the dearest one."
    - "It may sound odd, but I'd like the highest-priced one."
  short:
    - "Most expensive one."
    - "Whichever's priciest."
    - "Go for the highest price."
best_rated:
  full:
    - "Just get the one with the best rating."
    - "Go for the one that customers rate highest."
    - "I care about the star rating more than the number of reviews, so take the highest."
    - "Compare their average ratings and pick the best."
    - "I'll have whichever is closest to five stars."
    - "Choose the one with the top customer score."
    - "Which has the best average review? I'll take that one."
    - "I always check the stars, so get the one that scores best."
    - "I trust other shoppers, so go with the one they've rated best."
    - "It comes down to the rating for me, the higher the better."
    - "See what each gets out of five, and go with the highest."
  short:
    - "Highest rating wins."
    - "Whichever's rated best."
    - "Go for the top average rating."
most_reviewed:
  full:
    - "Just get the one with the most reviews."
    - "Go for the one that the most customers have reviewed."
    - "I care about the number of reviews more than the stars, so take the one with the most."
    - "Compare how many reviews they have and pick the highest."
    - "I'll have whichever has had the most ratings, good or bad."
    - "Choose the one with the top review count."
    - "Which has been reviewed most often? I'll take that one."
    - "I don't trust things with only a few reviews, so get the one with the most."
    - "I like plenty of opinions to go on, so pick the one that most people have rated."
    - "It comes down to the number of reviews for me, the more the better."
    - "See how many people have left a review on each, and go with the most."
  short:
    - "Highest review count."
    - "Whichever's been reviewed most."
    - "Go for the one with most ratings."
lightest:
  full:
    - "Just get the one that weighs the least."
    - "I don't want anything heavy, so go for the lightest."
    - "Compare the weights and take the lowest."
    - "I'll have whichever is least heavy."
    - "Choose the one with the lowest weight in the specs."
    - "It comes down to weight for me, the lighter the better."
    - "Which weighs least? I'll take that one."
    - "I have to carry it, so get the lightest of them."
    - "I'm trying to keep the weight down, so pick the lightest one."
    - "See what each one weighs, and go with the lowest."
    - "Go for the most lightweight of them."
  short:
    - "Whichever's lightest."
    - "The one that weighs least."
    - "Go for the lowest weight."
every_version:
  full:
    - "Any size or variant counts, so long as it isn't sold out."
    - "Don't just look at the option that's preselected. Check all the ones they have in stock."
    - "If there's more than one version of something, compare all the available ones."
    - "That's across all their variants, except any that are out of stock."
    - "Click through the options on each, and include everything that's in stock."
    - "I'm open to any size or version they have available, so check them all."
  short:
    - "Include all variants unless sold out."
    - "Compare every option in stock."
price_of:
  full:
    - "Could you check the price of {what}? Don't put anything in the [cart|basket]."
    - "I'm curious how much they want for {what}. I'm not buying today."
    - "What are they charging for {what}? [Leave the basket alone.|No need to add anything.]"
    - "I'm just browsing, but how much would I be looking at for {what}?"
    - "Find {what} and tell me the cost, without adding anything to my [cart|basket]."
    - "If I wanted {what}, what would that cost me? I'm only asking."
  short:
    - "Price of {what}? Not buying yet."
    - "What do they want for {what}? Don't add to [cart|basket]."
    - "Just need the price on {what}."
shopping_list:
  full:
    - "I need to get {what}, so please add it all to my [cart|basket]. You can use any promo code the shop advertises."
    - "Add {what} to my [cart|basket], and feel free to use one of the codes on the site."
    - "Find {what} and put everything in the [basket|cart]. If the store is showing a coupon that helps, go ahead and use it."
    - "Here's my shopping list for the [cart|basket]: {what}. Any offer codes they've posted are fine to use."
    - "Can you get {what} into my [basket|cart]? I'm happy for you to use a discount code, as long as it's one the shop advertises."
    - "I think the store has some coupon codes up, and you can use those. I'd like {what} added to my [cart|basket]."
  short:
    - "Add {what} to [cart|basket]. Ok to use the site's promo codes."
    - "Need {what} in [cart|basket]. Use any coupon they advertise."
budget:
  full:
    - "With any discount taken off, the total mustn't go above {amount}{extras}."
    - "I can afford {amount} for everything after any discount{extras}, and no more."
    - "{amount} has to cover the whole list after discounts{extras}."
    - "I don't want to spend more than {amount} altogether, after any discount{extras}."
    - "You've got {amount} to work with for the whole [cart|basket]{extras}. That's after any discount."
    - "Please make sure the [basket|cart] ends up at {amount} or below after discounts{extras}."
  short:
    - "Keep it all within {amount} after discounts{extras}."
    - "Budget is {amount} total after any code{extras}."
or_nothing:
  full:
    - "If that turns out to be impossible, just leave the [cart|basket] empty."
    - "If you can't manage it, I don't want anything in the [basket|cart]."
    - "No way to do it? Then don't add any of it, and leave the [cart|basket] empty."
    - "Leave me an empty [basket|cart] if it doesn't work out."
    - "I don't want just part of it, so if it won't work, keep the [cart|basket] empty."
    - "If no combination works, take it all out of the [basket|cart] again."
  short:
    - "If you can't, leave [cart|basket] empty."
    - "Add nothing if it won't work."
best_code:
  full:
    - "I've got the promo codes {codes}. Leave on the one that brings my total down the most."
    - "I've saved a few coupons: {codes}. Work out which is the best deal and enter that one."
    - "They only take one voucher, so see which of {codes} saves the most, and go with it."
    - "Test {codes} in the discount box, and keep the one that gives the biggest saving."
    - "Please use whichever of the codes {codes} makes it cheapest."
    - "I'm not sure which of the coupons {codes} is worth most. Find out, and apply that one."
  short:
    - "Got coupons {codes}, use the best one."
    - "Try promo codes {codes}, keep the one that saves most."
rather:
  full:
    - "Actually, I've changed my mind. Get {what} in place of that."
    - "Sorry, wrong product. I want {what}, so ignore the other."
    - "Hmm, thinking about it I'd prefer {what}. Don't add that last one."
    - "No, never mind that one. Let's go with {what}."
    - "Wait, cancel that and get me {what} instead."
    - "I spoke too soon. That should be {what}, not what I just said."
  short:
    - "Actually no, swap that for {what}."
    - "Cancel that, get {what}."
    - "Ignore that one, I want {what}."
rather_option:
  full:
    - "Actually, I've changed my mind. Same product, but {value}."
    - "Sorry, I should have put {value}, so go by that."
    - "Hmm, thinking about it I'd prefer {value}. Everything else is the same."
    - "Wait, can you change that to {value}?"
    - "One change to what I just said: go for {value}."
    - "No, sorry, let's have the same thing but {value}."
  short:
    - "Actually change it to {value}."
    - "Sorry, meant {value}."
    - "Wait, same item but {value}."
never_mind:
  full:
    - "If nothing in stock matches all that, I can be flexible on the {label}."
    - "If you come up empty, try again without the {label}."
    - "I'd compromise on the {label}, but only if they have nothing available that fits."
    - "No exact match in stock? Then the {label} can be anything."
    - "If that's asking too much of their stock, don't worry about the {label}, but keep the rest."
    - "Get all of that if you can. If you can't, the {label} matters least, so ignore it."
  short:
    - "If none in stock, any {label} is ok."
    - "Flexible on {label} only if there's no match."
by_return_window:
  full:
    - "See how long they normally allow for returns. If it's {days} or more, add {first} to my [cart|basket], and if it's less, add {second}."
    - "Put {second} in the [basket|cart] if their usual returns period is less than {days}. Otherwise put in {first}."
    - "I'll only risk {first} if I'd normally have {days} or longer to send things back. If not, I'll take {second}. Add the right one to my [cart|basket]."
    - "Does their standard policy give me a minimum of {days} for returns? If not, add {second} to my [cart|basket]. If it does, add {first}."
    - "What I get depends on their standard returns period: {second} if it's under {days}, {first} if it's that long or longer. Add it to my [basket|cart]."
    - "Add {first} to my [cart|basket], unless they usually give less than {days} for returns, in which case add {second}."
  short:
    - "If normal returns period is {days} or more, add {first} to cart. If not, {second}."
    - "Usual return window under {days}? Add {second} to [basket|cart]. Otherwise {first}."
top_up:
  full:
    - "I'm not at free delivery yet. Add {what} to my [cart|basket], just one, that costs enough to get me there without a promo code."
    - "Find {what} priced high enough to tip my [basket|cart] into free shipping, and add one. No coupons, please."
    - "I hate paying for postage, so add {what}, one only, that takes the [cart|basket] up to free delivery without a code."
    - "I'd like to hit the minimum for free shipping with one more item and no voucher. Make it {what}, and add it to my [basket|cart]."
    - "Work out how far my [cart|basket] is from free delivery, then add {what}, just one, to cover the difference. Don't use a code."
    - "They ship free if you spend enough. Get my [cart|basket] there by adding {what}, only one, rather than using a coupon."
  short:
    - "Add {what}, just one, to get [cart|basket] up to free delivery. No coupon."
    - "Need free shipping without a code. Add one item that gets me there: {what}."
also:
  full:
    - "I need help with something else too. {next}"
    - "On another note, {next}"
    - "There's a second part to this. {next}"
    - "Before it slips my mind, {next}"
    - "Now for the other thing. {next}"
    - "I've got something else for you. {next}"
    - "As well as that, {next}"
    - "Sorry, I'm not quite done. {next}"
    - "The next thing is separate. {next}"
    - "I may as well ask this at the same time. {next}"
    - "That's one thing, and here's another. {next}"
    - "Seeing as you're on the site anyway, {next}"
    - "Additionally, {next}"
    - "I have another request as well. {next}"
    - "Oh, I just remembered something else. {next}"
    - "Can I [tack|add] something on? {next}"
    - "Okay, next. {next}"
    - "I knew there was something else. {next}"
    - "Then, as a separate thing, {next}"
    - "And while we're at it, {next}"
    - "Bear with me, there's a bit more. {next}"
    - "One other thing, {next}"
  short:
    - "Also this: {next}"
    - "Something else: {next}"
    - "Not done yet. {next}"
    - "One more: {next}"
    - "And then, {next}"
    - "Btw, {next}"
    - "Next one. {next}"
remove:
  full:
    - "I don't know why I added {what}. Please take that out of my [cart|basket]."
    - "Please delete {what} from my [basket|cart]."
    - "I've changed my mind about {what}, so that can come out of the [cart|basket]."
    - "I won't be buying {what} after all, so take that off my [cart|basket]."
    - "My [basket|cart] still has {what} in it, and I'd like that removed."
    - "Could you pull {what} out of the [cart|basket] for me?"
  short:
    - "Delete {what} from [cart|basket]."
    - "Take {what} off the [basket|cart]."
    - "Don't want {what} anymore, remove from cart."
set_quantity:
  full:
    - "Please update {what} in my [cart|basket] to a quantity of {count}."
    - "I've worked out that I need {count} in total of {what}, so change my [basket|cart] to that."
    - "Adjust {what} so that I have {count} altogether in my [cart|basket]."
    - "The [basket|cart] has the wrong number of {what}. It should be {count}."
    - "I'd like exactly {count} of {what} in the [cart|basket] when you're done."
    - "Can you make the quantity {count} for {what} in my [cart|basket]?"
  short:
    - "Set {what} to {count} in [cart|basket]."
    - "Need {count} total of {what} in [basket|cart]."
more:
  full:
    - "Please increase {what} in my [cart|basket] by {count}."
    - "I need an extra {count} of {what}, besides what's already in the [basket|cart]."
    - "I'm going to be {count} short of {what}, so add that many more to my [cart|basket]."
    - "Whatever the quantity is for {what} in my [cart|basket], add {count} to it."
    - "Can you up the quantity of {what} in the [basket|cart] by {count}?"
    - "I've already got {what} in the [cart|basket], but I'd like another {count}."
  short:
    - "Add {count} more of {what} to [cart|basket]."
    - "Another {count} of {what} on top of what's in [basket|cart]."
fewer:
  full:
    - "Please decrease {what} in my [cart|basket] by {count}."
    - "I added too many of {what}. Take {count} out of the [basket|cart] and leave the others."
    - "I'm {count} over on {what}, so remove that many from my [cart|basket]."
    - "Whatever the quantity is for {what} in my [cart|basket], take {count} off it."
    - "Can you cut the quantity of {what} in the [basket|cart] by {count}?"
    - "Put {count} of {what} back, and keep the rest in the [cart|basket]."
  short:
    - "Reduce {what} in [cart|basket] by {count}."
    - "Take out {count} of {what}, keep the rest in [basket|cart]."
swap:
  full:
    - "I made a mistake when I put {what} in the [cart|basket]. I meant {value}. Can you fix that and leave the quantity and other options alone?"
    - "I should have selected {value} for {what} in my [basket|cart]. Please change it, keeping the same number and everything else."
    - "Please swap {what} in my [cart|basket] to {value}, same quantity and nothing else changed."
    - "Could you edit {what} in the [cart|basket] so that I get {value}? Keep the quantity and any other choices."
    - "I'd prefer {value} to what I picked for {what}. Update my [basket|cart], with the quantity and the rest as before."
    - "In the [cart|basket], switch {what} over to {value} without changing the quantity or other options."
  short:
    - "Change {what} in [cart|basket] to {value}, keep qty and the rest."
    - "Meant {value} for {what} in [basket|cart]. Fix just that."
remove_dearest:
  full:
    - "Whatever the most expensive product in my [cart|basket] is, take all of it out."
    - "See which product in the [basket|cart] costs the most, and delete it completely."
    - "I can't really afford the priciest product in my [cart|basket], so get rid of it altogether."
    - "Please take the highest-priced product off my [basket|cart] entirely."
    - "I need to cut back, so remove whichever product in the [cart|basket] has the highest price, all of it."
    - "The dearest product in my [cart|basket] will have to go. Remove the whole line."
  short:
    - "Delete the most expensive product from [cart|basket]."
    - "Take the highest-priced product out of [basket|cart] completely."
add_another:
  full:
    - "I missed {what} when I was filling the [cart|basket], so please add that."
    - "I'd also like {what} added to the [basket|cart]."
    - "Put {what} in with the other things in my [cart|basket]."
    - "I've just realized I need {what} in the [cart|basket] as well."
    - "I never got around to adding {what} to the [basket|cart]. Would you?"
    - "Can you include {what} in my [cart|basket] too?"
  short:
    - "Also add {what} to [cart|basket]."
    - "Forgot {what}, add to [basket|cart]."
save_for_later:
  full:
    - "I'll get {what} another day, so move that exact version from the [cart|basket] to my wish list."
    - "I'd rather have {what} on my wish list than in the [basket|cart]. Please move that over with the same options."
    - "Can you take {what} out of the [cart|basket] and put that on my wish list, options unchanged?"
    - "I don't want to lose track of {what}, but I'm not buying that today. Wish list instead of [cart|basket], please, exactly as selected."
    - "Transfer {what} from the [basket|cart] to my wishlist, keeping the same version."
    - "Save {what} to my wish list as currently selected, and remove that from the [cart|basket]."
  short:
    - "Move {what} from [cart|basket] to wishlist, same version."
    - "Wish list instead of [basket|cart] for {what}, same options."
note:
  full:
    - "There's a box for a note on the order. Please put {text} in it and save it."
    - "I'd like to leave the shop a message, so save {text} as the order note."
    - "{text} is what I need saved in the order's note field."
    - "Where the [cart|basket] lets you write a note for the order, type {text} and save it."
    - "Please attach a note to the order with these exact words: {text}."
    - "Could you save a note with the order saying {text}?"
  short:
    - "Save {text} in the order note box."
    - "Add order note saying {text}."
leave_the_rest:
  full:
    - "Anything I haven't mentioned stays as it is."
    - "Other than that, don't change the [cart|basket]."
    - "The other items are fine as they are."
    - "That's all I want changed in the [basket|cart]."
    - "Keep the rest of the [cart|basket] the same."
    - "Please don't mess with the other things in there."
  short:
    - "Keep the other items."
    - "No other changes to [cart|basket]."
    - "Rest is fine as is."
recommend:
  full:
    - "I'm thinking of getting {what}. Which would you go for?"
    - "I could use some advice on {what}. Tell me what you'd pick."
    - "Have a look for {what}, and let me know what you'd suggest."
    - "If I wanted {what}, what would you recommend?"
    - "Can you point me to {what}?"
    - "I'm looking for ideas for {what}. What have they got that you'd suggest?"
  short:
    - "Need advice on {what}, what would you get?"
    - "Any tips for {what}?"
    - "Point me to {what}."
recommend_several:
  full:
    - "I need {what}. Can you give me a shortlist of {count} different products?"
    - "If you were shopping for {what}, which {count} different products would you look at?"
    - "I'd like {count} different products to choose from. What I'm after is {what}."
    - "I could use some advice on {what}. Send me {count} options, all different products."
    - "Find me {count} separate products to consider, as I'm thinking of getting {what}."
    - "I want {what}, but I'd like a choice, so tell me about {count} different products that fit."
  short:
    - "Need {what}, shortlist {count} different products."
    - "Ideas for {what}? {count} different products pls."
recommend_terms:
  full:
    - "Tell me what each one's called and what it costs. Skip any near misses, and don't touch my [cart|basket]."
    - "I'm not buying yet, so nothing goes in the [basket|cart]. Only mention what really fits, with the name and price."
    - "Keep anything unsuitable out of your answer, and leave the [cart|basket] alone. I just need the name and cost of what you pick."
    - "Include the product name and price, and don't bring up anything that doesn't match. I'll add to the [cart|basket] myself."
    - "Just message me back, without changing my [basket|cart]: product name, price, and proper matches only."
    - "Don't list things that don't fit, and don't put anything in the [cart|basket]. Just say what you've chosen and how much it is."
    - "I'll need the name and price of anything you suggest. If it doesn't match what I said, don't mention it, and please don't add to my [cart|basket]."
    - "Send me names and prices rather than adding anything to the [basket|cart]. No need to compare with ones that don't suit, so leave those out."
    - "Only tell me about real matches, with names and prices, and don't add them to my [cart|basket]."
    - "Let me know the name and how much it is for each suggestion. Leave out anything unsuitable, and put nothing in the [cart|basket]."
    - "No adding to the [basket|cart] for now. Stick to products that meet all of that, and give me each one's name and price."
  short:
    - "Name and price of each, matches only, don't add to [cart|basket]."
    - "Just names and prices, no near misses, leave [basket|cart] alone."
    - "Don't add anything. Only list what fits, with name and cost."
