# The stories of ../slots/products.yaml, for the test split.
add:
  full:
    - "I was happy with {what}, then switched to {other_what} and have regretted it ever since. I'm switching back, so could you put my old choice in the cart?"
    - "I was loyal to {other_what} until my cousin got me to try {what}, and now I'm a convert. Add that to my basket, please."
    - "I've stuck with {other_what} for years, and much as I love it, I'm ready for a change. I've never tried {what}, so add that to my cart."
    - "I'd nearly settled on {other_what} when a colleague showed me {what}, and that changed my mind on the spot. Can you pop that in my basket?"
    - "I was going to get {other_what}, but my sister tried it and warned me off. She's been delighted with {what}, so add that to my basket."
    - "I've already got {other_what}, so watch you don't mix them up. It's {what} I'm missing. Into the basket, please."
    - "Could you put {what} in my cart? Last time I bought {other_what} by accident, so please check before you add anything."
    - "Getting {extra} last week reminded me that I still haven't got {what}. Add that to my basket before I forget again."
    - "I've finally made up my mind on {what}. Put {it} in my cart and I'll check out myself."
    - "I'm on my phone and keep tapping the wrong thing. Could you find {what} and put {it} in my basket?"
  short:
    - "Got a refund on {other_what}, trying {what} next. Add to cart."
    - "Put {what} in my cart, I've gone off {other_what}."
    - "Used to like {other_what}, switching to {what}. Cart please."
  roundabout:
    full:
      - "I ordered {what} from another shop and got sent {other_what} by mistake. They've refunded me, so please put what I actually ordered in my cart here."
      - "I never had a complaint about {what}, which is more than I can say for {other_what}. Put what served me well in my basket."
      - "My first thought was {what}. Then I wasted an evening reading about {other_what} and wasn't convinced, so add my original pick to the cart."
      - "I can't stop thinking about {what}, though everyone tells me to get {other_what}. I'm the one paying, so put my choice in the cart."
      - "Last time I asked for {other_what} by mistake, when I'd meant {what} all along. Let's get the right thing into my basket today."
      - "I liked the sound of {other_what}, but it turned out to be a letdown. I'm giving {what} a chance now, so that can go in my basket."
      - "I got {extra} from another shop this morning, but they didn't sell {what}. Could you add what I couldn't get to my basket?"
      - "I've had no luck finding {what} anywhere else, though I did manage to get {extra}. Please put what I'm still missing in the cart."
      - "I've been promising myself {what} for months, while {extra} only crossed my mind this morning. I'll skip the impulse buy, so just put what I'd planned in my basket."
      - "I ordered {what} somewhere else and they cancelled on me, though they did send {extra}. Add what never came to my cart here, would you?"
      - "My daughter has been asking for {what} all week. She's forgotten all about {extra}, thankfully. Put what she's asking for in my cart."
      - "We took a vote at home, and {other_what} lost to {what}. Add the winner to my basket."
      - "I promised my brother {what} for his birthday, and Mum is getting him {extra}. Put my present in the cart."
      - "I paid for {extra} last payday, and this time it's the turn of {what}. Could you put that in my basket?"
    short:
      - "Loved {what} but hated {other_what}. Add what I liked to cart."
      - "Couldn't find {what} elsewhere, only got {extra}. Add what's missing."
      - "Just got {extra} but forgot {what}. Add what I forgot to basket."
    lasting:
      - "I picked up {other_what} in town, thinking I'd found {what}, and had to take it back. Can you put the one I was really after in my basket?"
      - "I came across {what} on holiday and was delighted. I got {other_what} when I came home, and it just isn't the same. Put the holiday one in my cart."
      - "I've had {other_what}, which went back the next day, and {what}, which I was sorry to lose. Put the one I liked in my cart."
      - "I left {what} behind at my old job, and making do with {other_what} hasn't worked. Put a replacement for the one I left in my cart."
      - "I saw {what} in person at the weekend and was won over. Up close, {other_what} did nothing for me. Add the one that impressed me to my cart."
      - "When we moved, {what} went missing, though {extra} turned up safe in the last box. Can you put a replacement for what we lost in my cart?"
      - "I thought I needed {extra} until I cleared out the garage and found one. No sign of {what} in there, so add that to my cart."
      - "I'd love {extra}, but I've nowhere to put one. Finding room for {what} won't be a problem, so that can go in the cart."
      - "I did have {extra} on my list, but I won one in a raffle, of all things. That just leaves {what} to go in the basket."
      - "I lent {what} to a neighbour who has since moved away. At least I got {extra} back from him. Put a replacement for what he kept in my cart."
add_another:
  full:
    - "My cart still hasn't got {what}, so pop that in. I left out {extra} on purpose, as I bought one yesterday."
    - "Checking my list, I've missed {what}. I've got {extra} coming from another store, so just add what I missed to my basket."
    - "I'd like {extra} eventually, just not in this order. I can't leave without {what}, though, so add that to what's in my basket."
    - "The doorbell went while I was filling my cart, and I never got as far as {what}. Could you add that?"
    - "I spent so long taking things out of my basket that I forgot I came for {what}. That should go in too."
  short:
    - "Forgot {what}, add that too. Already have {extra}."
    - "Nearly added {other_what} by mistake, meant {what}. Add that too."
  roundabout:
    full:
      - "I meant to add {what} earlier and got sidetracked looking at {other_what}, which I can live without. Could you put in what I forgot?"
      - "I almost added {other_what}, then remembered how little I liked it last time. I've never regretted {what}, so put that in with the rest."
      - "I needed {extra} as well, but I got one from another shop. They didn't have {what}, so please add that to my cart too."
      - "A friend tried {other_what} and gave up, then did much better with {what}. Add the one that worked out for her to my cart too."
      - "I've always been happy with {what}, and my one experiment with {other_what} went badly. Put the safe bet in my cart as well."
buy:
  full:
    - "I started out with {other_what} and never really got on with it. Trying {what} was a revelation, so go ahead and order that."
    - "Yesterday I'd have said {other_what}, but I slept on it and woke up sure about {what}. Please put the order through."
    - "I've never had a bad experience with {what}, so go ahead and check out with that. I liked the look of {other_what}, but I'm playing safe."
    - "People assume I'll want {other_what} because it's what I've always had. Actually I'm moving on to {what}, so place that order, please."
    - "I had {other_what} in mind until a friend told me how much she regretted it. That leaves {what}, so go ahead and order."
    - "I was going to treat myself to {extra}, but I've decided the money is better spent on {what}. Go ahead and make the purchase."
    - "I'm ready to pay for {what}, so take that right through checkout. I talked myself out of {extra} on the way home."
    - "My sister beat me to {extra} as Dad's present, so I'm giving him {what}. Place the order for my gift, please."
    - "Things sit in my cart for months if it's left to me. Please order {what} and be done with it."
    - "I've had my eye on {what} long enough, and I've just been paid. Go ahead and place the order."
  short:
    - "Going back to {what} after {other_what} disappointed me. Order please."
    - "Tried {other_what}, wasn't impressed. Order {what} this time."
    - "Order {what} please, turns out I already have {extra}."
    - "Managed to get {extra}, couldn't find {what}. Buy that here."
  roundabout:
    full:
      - "I was perfectly happy with {what} until someone talked me into {other_what}. Never again. Please place an order for what I had before."
      - "I was impressed when I tried {what}, whereas {other_what} fell flat. Please order the winner for me."
      - "I'd get {other_what} if I hadn't been disappointed twice already. I've no such worries about {what}, so buy that for me."
      - "I can't put off getting {what} any longer, whereas {extra} can wait. Please place the order for what's urgent."
      - "I owe a friend {what} after losing a bet. If I'd won, I'd be getting {extra}. Please order what I owe her."
    lasting:
      - "The courier lost my parcel with {what} from another shop, and all they could offer was {other_what}. I said no, so please order what I originally chose."
      - "I gave away {what} in a clear-out and kept {other_what}, and I got it the wrong way round. Please order what I gave away."
      - "A leak ruined {what} but somehow missed {extra} right next to it. Could you order a replacement for what got wet?"
      - "I need {extra} too, but I'd rather choose that in person. I don't have to see {what} first, so order that now."
      - "Work is supplying {extra}, but they won't cover {what}. Please order the one I have to pay for myself."
wish_list:
  full:
    - "I'm not ready to buy {what}, so keep that on my account's wish list. I did like {other_what} too, but the novelty has worn off."
    - "I like {what}, but anything in my cart ends up getting bought. Save that to the wish list in my account."
    - "I'll order {what} some day, and by then I'll have forgotten the name. Can you save that to my account's wish list?"
  short:
    - "Gone off {other_what}. Put {what} on my account's wish list."
  lasting:
    - "I used to want {other_what}, but after trying {what} at a friend's I'm saving up for that. Add it to the wish list in my account."
  roundabout:
    full:
      - "I can't justify {what} this month, and I've only just treated myself to {extra}. Put the one that has to wait on my account's wish list."
      - "I'm buying {extra} elsewhere tomorrow, so {what} will have to wait. Save that to my account's wish list so I don't forget."
      - "I keep coming back to {what}, long after losing interest in {other_what}. Put the one I still like on the wish list in my account."
      - "I've got {other_what} for now, and one day I'd like to move on to {what}. Could you save that to my account's wish list?"
      - "I came on here for {extra}, thought better of it, and spotted {what} along the way. Save what I spotted to my account's wish list."
      - "I took ages to track down {what}, as I kept landing on {other_what} by mistake. Put the right one on my account's wish list."
    short:
      - "Can't buy {what} yet, just bought {extra}. Save to account wish list."
shopping_list:
  full:
    - "I had {extra} on the list until a friend bought me one. That leaves {what}, all for the basket. Feel free to use the site's promo codes."
    - "I can't do without {what}, so add all that to my cart, using any code the shop advertises. I'd like {extra} too, but that can wait."
    - "I've crossed off {extra} to keep the cost down, which leaves {what}. Put the lot in my cart, and use a store code if it helps."
    - "I'd like to get it all in one go: {what}. Fill the cart and I'll check out myself. If a code on the site helps, use it."
    - "I've been through what I have, and I still need {what}. Put the lot in my basket, and use any discount code the shop advertises."
  short:
    - "Still missing {what}, already got {extra}. Add what's missing, store codes fine."
    - "Don't need {extra} anymore, just {what}. Add all, any advertised code okay."
  roundabout:
    full:
      - "I'm still without {what}, though I did get {extra} at the weekend. Put everything I'm missing in my cart, with any advertised code that helps."
      - "The week has run away with me and I still haven't bought {what}. At least {extra} is taken care of. Add the rest to my cart. Any advertised code is fine."
      - "My partner is buying {extra}, and I said I'd cover {what}. Put all of my share in the basket, with any of the store's codes you need."
      - "I sat down last night to buy {what}, but somehow ordered only {extra}. Add everything I meant to buy to my cart. You can use any code on the site."
      - "Another shop sent {extra} and cancelled the rest of my order, which was {what}. Put all they cancelled in my cart here, with an advertised code if useful."
price_of:
  full:
    - "What do they charge for {what}? I'm only wondering, as I've got a bit left over after buying {extra}."
    - "I've shelved the idea of {extra} and started wondering about {what}. Tell me what I'd be paying, and don't add anything."
    - "I'm only doing my sums, so nothing in the basket yet. What are they asking for {what}?"
    - "Before I even think of ordering, how much would {what} set me back? Just the answer, thanks."
  short:
    - "How much for {what}? Only asking, already priced {extra}."
    - "Just bought {extra}, now curious about {what}. Price only, don't add."
  roundabout:
    full:
      - "I've no idea what to set aside for {what}, though I've already budgeted for {extra}. Can you tell me the missing price? Don't add anything."
      - "I overpaid for {extra} once by not checking first. So what would {what} cost me here? I'm only asking."
      - "I want {extra} and know what that costs, but I can't say the same for {what}. How much would that be? I'm not buying yet."
      - "A friend recommended {what} while I was buying {extra}, but couldn't remember the price. What does her suggestion cost here? Leave my cart alone."
      - "My sister has paid me back for {extra}, and now she's asking what {what} would cost. What shall I tell her? Don't add anything."
    lasting:
      - "My insurer needs a price for {what}. They've already accepted my receipt for {extra}. Just tell me the figure they're waiting for, nothing in the cart."
      - "I'm selling {extra} and hoping to put the money towards {what}. How much does that cost here? Just the answer for now."
recommend:
  full:
    - "I picked {extra} without asking anyone and regretted it. Now that I'm after {what}, I'd like your advice first."
    - "I need {what} and don't know where to begin. My aunt helped me choose {extra}, but she's no use on this. What do you suggest?"
    - "I want {extra} and know exactly which, but I haven't a clue about {what}. Which would you pick?"
    - "Can you point me to {what}? Another shop kept trying to sell me {extra}, which is no use to me."
    - "I came here for {extra}, but I've gone off the idea and started thinking about {what}. What would you go for?"
    - "I got {extra} last week, so that's ticked off. Next on my list is {what}. What would be a good choice?"
    - "Getting {extra} is a job for another day. What I can't put off is finding {what}. Any ideas?"
    - "I've put things in my cart on impulse too often. This time I'd like your suggestion for {what} first."
    - "I'm looking for {what}, and the more I read the less sure I get. Tell me which you'd go for."
  short:
    - "Needed {extra}, found one. No luck with {what}. Ideas?"
    - "Suggest {what} please, I've dropped the idea of {extra}."
    - "Got {extra} yesterday, now after {what}. What would you pick?"
  roundabout:
    full:
      - "I'm out of my depth shopping for {what}, though choosing {extra} last month was easy enough. What would you suggest?"
      - "A friend steered me right when I needed {extra}, but she knows nothing about {what}. Can you suggest something?"
      - "Every time I search for {what} I end up being shown {extra}. Could you suggest something that's actually what I'm looking for?"
      - "I've spent all week hunting for {what} and got nowhere, while {extra} took me five minutes. Any suggestion for the one I'm stuck on?"
      - "I've just had a refund on {extra}, and I'm putting the money towards {what}. What should I be looking at?"
      - "I've never shopped for {what} before, so I'd welcome a suggestion. I'm getting {extra} too, but there I know what I like."
      - "I set out to find {what}, got distracted and bought {extra}. Back to what I came for: which would you suggest?"
      - "Nobody I know can help me find {what}, though they all had opinions when I bought {extra}. What would you pick?"
      - "I was given {extra} for my birthday, when I'd been hoping for {what}. I'll get my own, so can you suggest one?"
    short:
      - "Stumped finding {what}, already chose {extra}. Any suggestions?"
recommend_several:
  full:
    - "I bought {extra} without looking around and regretted it. Now I need {what}, so suggest {count} different ones."
    - "I've been looking for {what} and keep being offered {extra}. Can you suggest {count} different products that actually fit?"
    - "Ordering can wait until I've mulled it over. Which {count} different products would you shortlist if I'm after {what}?"
    - "I like to have a choice. I'm shopping for {what}, so tell me {count} different ones that fit the bill."
  short:
    - "Stuck finding {what}, already have {extra}. Suggest {count} different ones."
    - "Need {what}. Usually compare {other_count}, but today suggest {count} different ones."
  roundabout:
    full:
      - "I'm after {what}. I asked for {other_count} suggestions last time and it didn't suit me, so make it {count} different products."
      - "I'm looking for {what}. I normally compare {count} different products, and the one time I tried {other_count} I chose badly, so suggest my usual number."
      - "I can't choose {what} without {count} different products to compare, so what would you suggest? Picking {extra} last week was much easier."
      - "I'm trying to find {what}. Could you name {count} different options? I was going to ask for {other_count}, but I've changed my mind."
      - "I'm in the market for {what}. People tell me to get {other_count} suggestions, but {count} has always worked for me, so name that many different products."
      - "I wanted {extra} and that's now on its way, but I'm still stuck on {what}. Which {count} different products would do?"
top_up:
  full:
    - "I can't stand paying postage, so add {what}, one that brings the cart up to free shipping without a code. I've gone off the idea of {extra}."
    - "I'd sooner spend on goods than on postage. Find {what} costing enough that my cart ships free with no code, and add just that one."
    - "The delivery charge always annoys me. Put {what} in the basket too, a single one that gets me to free shipping without any code."
  short:
    - "Add {what}, one, to reach free shipping without codes. Already have {extra}."
    - "Skipping {extra}. Add {what}, just one, so shipping's free without a code."
  roundabout:
    full:
      - "I once bought {extra} just to avoid postage and never touched it. I'd actually be glad of {what}, so add one that gets my cart to free shipping without a code."
      - "I wouldn't say no to {what}, so add one that's priced to reach free delivery with no code. I considered {extra}, but it would only go to waste."
      - "Add {what}, just one, at a price that gets my cart shipped free without codes. I thought of {extra} first, but I already have one."
      - "Last time I made up the amount with {extra}, and once was enough. This time add {what}, a single one that gets me free shipping without a code."
      - "I'll need {what} soon anyway, so add one that brings the cart to free shipping with no code. I'd have said {extra}, but I've only just bought one."
      - "My first idea for a filler was {extra}, but then I remembered I haven't got {what}. Add one of those that takes me to free delivery, no code."
    lasting:
      - "There's no room at home for {extra}, much as I want one. Make the last item {what}, just one, costing enough for free shipping without a code."
first_choice:
  full:
    - "I tried {other_first} and was sorry I had. A friend swears by {first}, so put that in my basket, or {second} if it's unavailable."
    - "Everyone tells me to get {other_first}, but nothing beats {first} for me. Put that in my cart, with {second} as the backup if it's unavailable."
    - "I liked {other_first} until I looked into it. Now my heart's set on {first}, so add that to my cart if you can, and otherwise {second}."
    - "I nearly asked for {other_first}, but I had the names mixed up: I mean {first}. Add that to my cart, or {second} if it's unavailable."
    - "Add {first} to my cart, or failing that, {second}. People always offer me {other_first} as a substitute, and I've never liked it."
    - "Please put {first} in my cart, or {second} if that isn't possible. My backup used to be {other_first}, until I actually tried it."
    - "I don't want to come away empty-handed. Add {first} to my cart if you can, and if there's no way, {second} will do."
  short:
    - "Add {first}, or {second} if unavailable. Already have {other_first}."
    - "Gone off {other_first}. Add {first} if available, otherwise {second}."
    - "Add {first} if you can, else {second}. Tried {other_first}, never again."
    - "Wanted {other_first}, changed my mind. Add {first}, or failing that {second}."
  roundabout:
    full:
      - "I got on really well with {first} and badly with {other_first}. Add the one I liked to my cart, or {second} if you can't get it."
      - "I'd settle for {second} in my cart, but only if you can't add {first}. I've tried {other_first}, and once was enough."
      - "I asked for {first} in another shop and was palmed off with {other_first}. Add what I asked for to my cart, or failing that, {second}."
      - "I keep daydreaming about {first}, so put that in the cart, or {second} if it can't be had. I did consider {other_first}, but I've ruled it out."
      - "I already have {other_first}, so that's no use as a substitute. Try to get {first} into my basket, and if you can't, add {second}."
      - "I used to have {first} and wish I'd never swapped to {other_first}. Put my old favourite in the cart if it's available, and {second} if not."
      - "My sister regrets buying {other_first} and wishes she'd got {first}. I'll learn from her mistake, so add that to my basket, or {second} if there's none."
      - "I've never been let down by {first}, unlike {other_first}. Put the one I trust in my cart, and only if it's unavailable add {second}."
      - "I've done my comparing, and {first} came out just ahead of {second}. Put the winner in my basket, or the runner-up if it's unavailable."
    lasting:
      - "I've had {other_first} for years and I'm bored of it. I'd like to try {first}, so add that to my basket, or {second} if you can't."
      - "I went to look at {other_first} and came away far keener on {first}. Add that to my cart if they have it, and otherwise {second}."
torn_between:
  full:
    - "I had {other_few} before and wouldn't again, which leaves {few}. Add just one of those to my basket."
    - "I can't choose between {few}, and only one should go in my cart. I liked {other_few} too, but I've dropped it after asking around."
    - "I already have {other_few} and fancy a change, so I've been comparing {few}. Put one of them in the cart."
    - "My shortlist is down to {few}, now that a friend has talked me out of {other_few}. Add one of those that are left to my cart."
    - "Another shop has refunded me for {other_few}, and I can't make up my mind between {few} to take its place. Put one in my basket."
    - "I've gone round in circles over {few}, and I'll never get to ordering at this rate. Just put one of them in my cart."
    - "I like {few} about equally, but I only need one. Add one of them to my basket."
  short:
    - "Can't decide between {few}, ruled out {other_few}. Add one."
    - "Didn't like {other_few}, so it's between {few}. Add one."
  roundabout:
    full:
      - "I've heard good things about {few}, and nothing but complaints about {other_few}, so that's out. Put one of the others in my cart."
      - "I wanted {other_few} for ages, but trying it cured me of that. Now I can't decide between {few}. Add one of them to my cart."
      - "I'm looking at {few} to replace {other_few}, which I never got on with. One of the new ones goes in my basket."
browse:
  full:
    - "I usually go for {other_section}, but I've got enough of all that. Use the menus, not search, to reach {section}, and put {what} from there in my basket."
    - "I spent ages in {other_section} before a friend told me I should be in {section}. Go there without using search, and put {what} from it in my cart."
    - "Without searching, go to {section} and put {what} from there in my basket. I've already been through {other_section} and nothing caught my eye."
    - "My note says {other_section}, but I copied it down wrong and it should be {section}. Navigate there without search and add {what} from it to my basket."
    - "Leave the search box alone and find {section} in the menus, then add {what} from it to my cart. Searching is how I ended up lost in {other_section}."
    - "I've finished with {other_section}, so next up is {section}. Get there by the menus rather than search, and put {what} from that collection in my basket."
    - "I like to shop as if I'm walking the aisles, so keep off the search box. Click through to {section} and put {what} from there in my basket."
    - "Search results make my head spin. Take the menus to {section}, with no searching, and add {what} from that page to my cart."
  short:
    - "Browse to {section}, no search, add {what} from there. Already seen {other_section}."
    - "Tired of {other_section}. Open {section} without searching, add {what} from it."
    - "Menus only, no search: add {what} from {section}. Tried {other_section} already."
    - "Said {other_section}, meant {section}. Browse there without search and add {what} from it."
  roundabout:
    full:
      - "I always have luck in {section} and never in {other_section}. Go where I do well, using the menus and not search, and add {what} from there to my cart."
      - "I went through {other_section} yesterday and ran out of time before {section}. Open the one I missed by the menus, without searching, and add {what} from it."
      - "I never get round to {section}, as I'm always in {other_section}. For a change, click through to the one I neglect, no searching, and add {what} from it."
      - "I meant to open {section} and tapped {other_section} by accident. Get to the right one through the menus, without search, and add {what} from it to my cart."
      - "You might think of {other_section} first, but I've looked there. I haven't tried {section}, so browse to it without search and add {what} from that page."
      - "I came for {section} and got sidetracked by {other_section}. Go back to what I came for, by the menus with no searching, and add {what} from there."
      - "I love {other_section}, but I overspent there last month. Stick to {section}: get there without search and put {what} from it in my cart."
      - "I enjoyed browsing {section} last time, while {other_section} left me cold. Find the one I enjoyed in the menus, no searching, and add {what} from it."
      - "I haven't seen {section} yet, and I know {other_section} by heart. Open the one that's new to me, menus only, no search, and add {what} from there."
      - "I've spent enough in {other_section} lately and nothing at all in {section}, so click through to that without searching, and put {what} from there in the cart."
filter:
  full:
    - "I was told to use {other_section}, which was bad advice. Try {section}, set the filters there to find {what}, and put that in my basket."
    - "Open {section}, use its filters to find {what}, and add that to my cart. I normally go for {other_section}, but I'm branching out."
    - "Browsing page after page wears me out. Use the filters in {section} to find {what}, then put that in my cart."
    - "Searching never gets me what I'm after. Open {section}, set its filters until you're down to {what}, and add that to my basket."
  short:
    - "Use the filters in {section} for {what} and add to cart. Already checked {other_section}."
    - "Tried {other_section}, no joy. Use the filters in {section}, add {what}."
    - "Use filters in {section} to add {what}. I clicked {other_section} by mistake."
    - "Done with {other_section}, on to {section}. Use filters for {what}, add to basket."
  roundabout:
    full:
      - "I was getting somewhere in {section} before I wandered off into {other_section}. Go back to where I started, use the filters to find {what}, and add that to my cart."
      - "I wasted my lunch break in {other_section} when I should have been in {section}. Use the filters on the right page to find {what} for my basket."
      - "I can't face scrolling through {section}, so use its filters to find {what} and add that to my cart. I've already done {other_section} the slow way."
      - "A proper look through {other_section} will have to wait for another day. For now, use the filters in {section} to find {what} and put that in my cart."
      - "My friend found hers under {section} after getting nowhere in {other_section}. Go where she had luck, use the filters to find {what}, and add that to my basket."
      - "I assumed I wanted {other_section}, but it turns out {section} is more my thing. Narrow that page with its filters and put {what} in my cart."
      - "I've never been disappointed by {section}, which I can't say for {other_section}. Use the filters in the one I trust, and add {what} to my cart."
      - "I keep clicking {other_section} out of habit when I mean {section}. Go to the one I mean, apply the filters, and add {what} to my cart."
      - "I started in {section}, tried {other_section}, and decided I was right the first time. Go back, use the filters to find {what}, and put that in the basket."
      - "I got everything I needed from {other_section} last week and forgot all about {section}. Use the filters there to find {what}, then add that to my cart."
      - "I still haven't picked anything from {section}, having spent all morning on {other_section}. Use the filters in the one I've yet to do, and add {what}."
      - "I bookmarked {other_section} by accident while looking for {section}. Open the one I was looking for, narrow it with the filters, and put {what} in my cart."
      - "I'd given up on {other_section} and just opened {section} when my phone died. Pick up where I left off, use its filters to find {what}, and add that to my basket."
      - "I used to shop in {other_section}, but my tastes have moved on to {section}. Use that page's filters to get to {what}, and put that in the cart."
by_return_window:
  full:
    - "I've been known to change my mind. If they normally give {days} or more for returns, put {first} in my basket. Otherwise make it {second}."
  roundabout:
    full:
      - "I need {days} to decide on things, though my brother reckons {other_days} is right. If the standard return window is at least what I need, add {first}; otherwise {second}."
      - "I used to insist on {other_days} for returns, but these days my minimum is {days}. If their usual window meets that, put {first} in my cart. If not, {second}."
      - "My regular shop allows {days} for returns, though it used to be {other_days}. If the standard window here at least matches what I get now, add {first}; otherwise {second}."
      - "My dad would want {other_days} for returns, but I just won't go below {days}. If their standard window meets my minimum, add {first} to my basket, and otherwise {second}."
      - "I'll be away for {days}, though it was meant to be {other_days}. If the usual return window is at least as long as my trip, add {first}; otherwise {second}."
      - "I thought I'd need {other_days} to make up my mind, but looking at my diary it's {days}. If they normally allow at least that for returns, add {first}, or else {second}."
      - "If the standard return window is {days} or more, put {first} in my cart, and otherwise {second}. A friend said to look for {other_days}, but I know my own pace."
      - "Another store gave me {other_days} for returns, but that's not what I'm going by. If this one normally gives at least {days}, add {first} to my cart. Otherwise add {second}."
      - "I hate being rushed. Add {second} to my cart if the usual time for returns is under {days}, and {first} if it's that long or longer."
    short:
      - "Add {first} if standard returns are at least {days}, else {second}. Used to ask for {other_days}."
      - "Thought {other_days}, actually need {days}. If usual returns allow that, add {first}, else {second}."
cheapest:
  full:
    - "I'd normally read all the reviews, but money's tight, so go with whichever costs least."
    - "The boiler has eaten my savings, so it has to be the lowest price, whatever the ratings."
    - "I bought the most expensive once and couldn't tell the difference. I'll pay as little as I can this time."
    - "I'm not fussy about star ratings. I just want to spend as little as possible."
    - "My rent has just gone up, so pick whichever leaves me the most money."
    - "The best rated would be nice, but all I can manage this month is the least expensive."
    - "Never mind how many people have reviewed them. I'm between jobs, so whichever is priced lowest."
    - "I only want to see if I like it, so there's no sense paying for top of the range. The lowest price will do."
    - "They're probably all much the same, so I may as well have the one that costs the least."
    - "I'm saving for a deposit and every penny counts. Take the one I'd pay least for."
    - "I went for the most popular last time and overspent. This time, the smallest price tag."
    - "I've had a run of big bills, so go for the most affordable of them."
    - "The priciest always catches my eye, but I've promised myself I'll take whichever is easiest on the wallet."
    - "I'm on a student loan, so whichever they charge the least for."
    - "Paying extra has never got me anything better. Go with the least expensive."
  short:
    - "Bit broke, so whichever costs me least."
    - "Lowest price please, reviews don't bother me."
    - "Usually go top-rated, but today spend as little as possible."
    - "Payday's ages off, so the least expensive one."
  lasting:
    - "I won't be carrying it anywhere, so weight doesn't matter. Just keep the price as low as it goes."
    - "I'll hardly ever use it, so pick the one at the very bottom of the price range."
  roundabout:
    full:
      - "I don't want to pay a penny more than I have to, even for the best rated."
dearest:
  full:
    - "I've picked the cheapest all my life. Just once, give me the one with the biggest price tag."
    - "My bonus came through, so I'll have whichever they charge the most for, whatever its reviews."
    - "I don't trust ratings, but I do think you get what you pay for. Take the highest priced."
    - "I'm claiming this on expenses, so there's no need to hunt for a bargain. Pick the priciest."
    - "I'd normally want the best rated, but I'm celebrating, so go to the very top of the price range."
    - "I economised last time and was sorry within a week. This time I want the one with the highest price."
    - "It's been a rotten month and I feel like splashing out. Whichever is dearest, please."
    - "I don't buy this sort of thing often, so when I do I get the most expensive there is."
    - "My uncle is paying, and he told me to ignore the bargains. Take whichever costs the most."
  short:
    - "Done with cheap stuff, get the priciest."
    - "Treating myself, so highest price, whatever the stars say."
  lasting:
    - "Every time I go for the lowest price I end up buying twice. Get the one that costs the most."
    - "I've been saving up so I wouldn't have to compromise. Go for whichever costs most."
best_rated:
  full:
    - "A big pile of reviews doesn't mean people liked it. Take the one with the highest average stars."
    - "I can't try before I buy, so I'll trust other customers. Go with whichever they scored highest on average."
    - "I went for the cheapest last time and regretted it. Give me the one with the best average score."
    - "I don't mind if it's the priciest, as long as it's the one whose average is closest to five stars."
    - "I know nothing about these, so pick whichever gets the best marks from its buyers on average."
    - "I'd like to save money, but I hate being disappointed even more. Take the top star rating."
    - "Price makes no difference to me. I just want the one customers rate most highly."
    - "I once ignored a poor rating and learned the hard way. Whichever has the best star average, please."
    - "Go with whichever pleased its reviewers most on average, even if only a handful wrote in."
    - "I used to go by price, but the stars have been a better guide. Pick the one that scores highest."
  short:
    - "Best star average please, even with few reviews."
    - "Cheap let me down before, so highest customer score."
most_reviewed:
  full:
    - "A perfect rating from a couple of people tells me nothing. Take whichever the most customers have written about."
    - "I hate being the guinea pig, so pick the one with the largest number of reviews."
    - "I like plenty to read before I commit. Go with whichever has the most customer write-ups, good or bad."
    - "I fell for a five-star score once and it turned out to be a single review. Get the one the most people have reviewed."
    - "A few reviews are easy to fake, so I go by how many there are. Take the one with the most."
    - "It needn't be the cheapest. I feel safer with whichever has had the most customer feedback."
    - "Averages all look alike to me, so just choose the one with the biggest review count."
    - "Cost doesn't bother me. I want something tried and tested, so whichever has been reviewed most often."
    - "My friend says to get the top rated, but there's safety in numbers. Pick whichever the most buyers have left a review for."
    - "Paying top price hasn't worked out for me, so I'm following the crowd: the one with the most reviews."
  short:
    - "Whichever most people have reviewed, never mind the rating."
    - "Don't trust stars, go by highest review count."
lightest:
  full:
    - "It's going abroad with me and I'm near my weight allowance, so pick the one that adds the least weight."
    - "I'll be carrying it myself, so never mind the reviews, just take the lowest weight."
    - "I have to send it on afterwards and the carrier charges by weight, so pick the least heavy."
    - "I've enough to carry as it is. Whichever comes in at the lowest weight, please."
    - "A friend is taking it overseas for me, and I promised to keep the weight down. Pick whichever weighs least, whatever it costs."
    - "Choose the least heavy, whatever its rating. It's an uphill walk from where our deliveries get left."
    - "I'd usually go by the stars, but this is joining a shipment that's almost overweight. Take the one that weighs the least."
  short:
    - "Have to carry it, so lowest weight, cheap or not."
    - "Sending it abroad, so whichever is least heavy. Ratings don't matter."
  lasting:
    - "I'm on the fifth floor with no lift, so get whichever weighs least, even if it's the most expensive."
    - "I took the cheapest last time and hated carrying it. Give me the least heavy one."
    - "I move house a lot and do all the lifting myself. Choose whichever weighs the least, whatever the price."
    - "I used to think heavier meant better made, but my wrists disagree. Go for the one that weighs least."
    - "Price usually decides it for me, but I've just done my back in. Get the one with the lowest weight."
  roundabout:
    full:
      - "The lowest weight wins, even if it's the priciest. I pay by the kilo to get things over to our island."
    lasting:
      - "Ratings matter less to me than my bad shoulder. Pick the one with the least weight to lift."
budget:
  full:
    - "I tried to do this on {less_amount} last time and it was a struggle, so I've allowed up to {amount} in all{extras}."
    - "I'd love to spend {more_amount}, but I can't let the total pass {amount}{extras}."
    - "I won't mind anything up to {amount} in all{extras}. I had hoped to get away with {less_amount}, but I've given up on that."
    - "I'd put aside {less_amount}, and some overtime has brought that up to {amount}. That's the most the total can be{extras}."
    - "I can stretch to {amount} now that I've been paid, where last week it would have been {less_amount}. Keep the total within what I can manage today{extras}."
    - "I usually stop at {less_amount}, but it's been a good month, so the total can go as high as {amount}{extras}."
    - "Don't go past {amount} for the lot{extras}. My brother says I need {more_amount}, but he isn't paying."
    - "My tax refund came to {amount}, when I'd only expected {less_amount}. I'm happy to spend all of it on this, but no more{extras}."
    - "I spent {more_amount} last time and felt awful, so I've promised myself the total won't top {amount}{extras}."
    - "It needn't be the cheapest of everything, as long as the whole lot doesn't go over {amount}{extras}."
    - "I've done my sums for the month, and {amount} is as far as the whole cart can stretch{extras}."
  short:
    - "Can't top {amount} altogether{extras}. Wish I had {more_amount}."
    - "Budget was {less_amount}, now up to {amount} total{extras}."
    - "Max {amount} in total{extras}, overspent at {more_amount} last time."
  roundabout:
    full:
      - "I have {amount} to spare, and I'm not dipping into the {more_amount} in my savings. Keep the total within my spare money{extras}."
      - "I've got {more_amount}, but {gap_amount} of that is owed to the electrician. The total has to fit within what's left{extras}."
      - "I thought I had {more_amount} until I checked my statement and saw {amount}. The total can't go over what's really there{extras}."
      - "I got {amount} for my old bike, though I was asking {more_amount}. The total has to stay within what it fetched{extras}."
      - "I owe my sister {gap_amount}, and that comes out of the {more_amount} I have. Whatever remains is the most this can come to{extras}."
      - "I planned on {amount}, and then a friend nearly talked me up to {more_amount}. I'm sticking to my own figure as the most for everything{extras}."
      - "My budget was {more_amount} until a vet's bill took {gap_amount} of it. The total mustn't be more than the remainder{extras}."
    short:
      - "Have {more_amount} but owe {gap_amount}, so total within what's left{extras}."
best_code:
  full:
    - "I found {other_codes} on a dodgy forum and won't risk it. I got {codes} by email, so use whichever of those takes most off."
    - "I have {codes} to choose from, now that I've given {other_codes} away to a neighbour. Enter the one that's worth the most."
    - "My aunt sent me {other_codes} and then said she needs it herself. That leaves {codes}, so put on the one with the biggest saving."
    - "Try {codes} and keep whichever cuts the total most. I wrote down {other_codes} as well, but it belongs to a friend, so leave it."
    - "It would be a waste to use {other_codes} now, with a bigger order coming up. Out of {codes}, apply the one that saves me most."
    - "I've been hoarding {codes}. Only one can go on, so make it the one that leaves the smallest bill."
    - "I'm no good at percentages. Work out which of {codes} saves me the most, and apply that one."
  short:
    - "Apply whichever of {codes} saves most. Keeping {other_codes} for later."
    - "Promised {other_codes} to my sister, so apply the best of {codes}."
  roundabout:
    full:
      - "I was sent {codes} myself, and I've seen {other_codes} too, but that's my colleague's personal one. Apply whichever of mine saves the most."
      - "I can't tell which of {codes} would knock the most off, so find out and apply it. There's {other_codes} too, but I've promised that to my brother."
      - "I'm holding on to {other_codes} for my next shop. I've no plans for {codes}, so apply whichever of those leaves me paying least."
personalize:
  full:
    - "I'd planned on {other_text} for the {label}, but someone else already put that on their present. Nobody's used {text}, so that's the one."
    - "I can't think of anything better than {text} for the {label}, even though my friend wants {other_text}. It's my present, so use my wording."
    - "It's tempting to have the {label} say {other_text}, but I doubt it would go down well. You can't go wrong with {text}, so put that."
    - "Last year's present said {other_text}, and I don't want to repeat myself. This time the {label} should be {text}."
    - "I've already written {other_text} in the card, which leaves {text} for the {label}."
    - "It's a present, and I've spent longer on the wording than on choosing it. I've landed on {text} for the {label}."
    - "I'll write the gift note by hand. On the thing itself, the {label} should read {text}."
  short:
    - "Put {text} for the {label}, I used {other_text} last time."
    - "Was going to say {other_text}, but make the {label} {text}."
  roundabout:
    full:
      - "I thought of {text} straight away for the {label}, then tried {other_text} and it didn't sound like me. Go with my first idea."
      - "For the {label}, my family loved {text} and groaned at {other_text}. Use the one that went down well."
      - "The last one had {text} as the {label} and was a big hit. I toyed with {other_text}, but let's keep it the same."
