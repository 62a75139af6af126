# The stories of ../slots/products.yaml, for the train split.
add:
  full:
    - "I do love {other_what}, but I've had nothing else for years. I've never tried {what}, so add that to my cart for a change."
    - "I came on here to get {extra}, then remembered I'd already ordered one elsewhere. That leaves {what} to go in the basket."
    - "I nearly asked you to add {other_what}, but I was looking at the wrong page. It's {what} that should go in my cart."
    - "People keep telling me to get {other_what}, but I tried that and couldn't see the appeal. I'll have {what} in my basket."
    - "I wanted {other_what} for ages, then got to try it and went right off the idea. Let's have {what} in the cart."
    - "It took me a week to choose {what} over {other_what}. Please add my choice to the cart before I start doubting myself."
    - "I was given {extra}, which is lovely, but I'd been hoping for {what}. I'll get that myself, so put it in my cart."
    - "I've had {what} in mind for months. Put {it} in my basket, and I'll do the ordering when I get home."
    - "I haven't got my card on me to check out, so just add {what} to the cart for now."
  short:
    - "{other_what} let me down, so {what} in my basket, please."
    - "Add {what} to my cart. Changed my mind about {extra}."
    - "Got {extra} yesterday but forgot {what}. Add that to my cart."
    - "{what} in the cart please, I've had enough of {other_what}."
    - "Was getting {other_what} until I saw {what}. Add that to my basket."
  lasting:
    - "I was set on {other_what} until I saw {what} in person. That won me over, so please add it to my cart."
    - "Could you put {what} in my cart? I was going to get {extra} too, but a neighbour had a spare."
  roundabout:
    full:
      - "I had {what} before with no complaints, then tried {other_what} and was sorry I did. I'm switching back, so add what I had before to my cart."
      - "I got {other_what} last year and was let down. A friend had much better luck with {what}, so put what she got in my basket."
      - "I can't stop thinking about {what}, however often people tell me to get {other_what}. Put my own pick in the basket."
      - "I never got round to buying {what}, though I did get {extra}. Could you add what I'm still missing to my cart?"
      - "I've had my eye on {what} for months, and a look at {other_what} last night didn't change my mind. Put my first choice in the cart."
      - "I'd like {extra} at some point, but there's no hurry. I've gone long enough without {what}, though, so pop that in my basket."
      - "I was perfectly happy with {what}, and I only ever bought {other_what} as a stopgap. Add my old favorite to the cart, please."
      - "My usual is {other_what}, but I bought {what} by accident once and I'm converted. Add the new favourite to my basket."
      - "I've just ordered {extra} from another site, and they didn't carry {what}. Can you add what I couldn't get to my cart here?"
      - "I've never gone wrong with {what}, and I don't feel like gambling on {other_what}. Put the safe choice in my basket."
      - "I keep meaning to buy {what} and getting distracted, last time by {extra}. Add what I actually need to my cart."
      - "My dad talked me out of {other_what} and into {what}. He's usually right, so add his suggestion to my basket."
      - "I had settled on {what} when my roommate started pushing {other_what}. I'm not convinced, so put my original choice in the cart."
      - "I promised myself {what} once my exams were over, and they are. Add my reward to the cart; {extra} was only a passing thought."
      - "My brother has already ordered {extra}, so I'm left with {what} to find. Put my part in the basket."
      - "My last basket emptied itself with {what} still in it. Could you put that back? I've since bought {extra} elsewhere."
    short:
      - "Miss having {what}, regret trying {other_what}. Add my old favorite to the cart."
    lasting:
      - "I tried {what} at my cousin's, and going home to {other_what} was a disappointment. Can you add what she has to my cart?"
      - "I thought I'd need {extra}, but one turned up at home. No sign of {what}, though, so add that to my cart."
      - "My sister has been happy with {what} for ages, while I've had nothing but trouble with {other_what}. Add the same as hers to my cart."
      - "The shop in town didn't have {what}, so I only came home with {extra}. Please put what I couldn't get in my basket."
      - "I've missed having {what} ever since I moved. I left {extra} behind too, but good riddance. Add what I miss to my cart."
      - "I returned {other_what}, and with {extra} already at home, all I'm short of is {what}. Add that to my basket, please."
add_another:
  full:
    - "I'd have gone for {other_what}, but my nephew had a bad time with that. Put {what} in the basket with the rest."
    - "Somehow {what} never made it into my cart. Please fix that; I've got {extra} coming from somewhere else."
    - "I thought I was done once I'd bought {extra} elsewhere, but there's still {what}. Add that to my cart too."
    - "I used to swear by {other_what}, but I've never looked back since trying {what}. Put that in the cart as well."
    - "I've just noticed my cart is missing {what}. Could you put that in for me?"
    - "To save placing a second order later, I'd like {what} in the basket along with what's there."
    - "I got sidetracked reading about {extra} and never added {what}, which is what I came for. Put that in with the rest of my cart."
  short:
    - "Also add {what} to my cart, {other_what} didn't suit me."
  lasting:
    - "There's still {what} to add to my basket. I also had {extra} on my list, but one turned up in the garage."
    - "I like {other_what}, but I already have that at home. I don't own {what} yet, so add that to my cart too."
  roundabout:
    full:
      - "I forgot {what} when I filled my cart, and left out {extra} on purpose. Can you add what I forgot?"
      - "I was impressed by {what} when a colleague had me try it, while {other_what} did nothing for me. Add the one I liked to my basket too."
buy:
  full:
    - "I can't put off getting {what} any longer, so please place the order. I'd like {extra} too, but that can wait."
    - "I got paid today, so I can finally buy {what}. Put that order through, and I'll leave {extra} for next month."
    - "Last month I treated myself to {extra}, and now it's the turn of {what}. Go ahead and place the order."
    - "My flatmate wants me to get {other_what}, but I've tried it and wasn't keen. I'll have {what}, so please place the order."
    - "I almost paid for {other_what} on another site before realising I'd mixed the two up. It's {what} I'm after, so order that."
    - "I'm forever leaving things in my basket and forgetting them. Please get {what} ordered and paid for."
    - "I've read enough reviews and my mind's made up. Go ahead and buy {what}."
    - "A friend surprised me with {extra}, so the money I'd set aside can go on {what}. Please put the order through."
  short:
    - "Order {what} please, I regretted {other_what} last time."
    - "Went off {other_what}, so buy me {what}."
    - "Place an order for {what}, {extra} can wait."
    - "Got {extra} elsewhere, but they didn't have {what}. Order that, please."
  lasting:
    - "I need {extra}, but I'm picking that up locally. Nobody round here sells {what}, so please place an order for that."
    - "Please order {what} for me. The plan was to get {extra} at the same time, but my aunt had one going spare."
    - "I've gone off {other_what}, and I've no room for {extra}, so it's only {what} today. Please place the order."
  roundabout:
    full:
      - "My grandad laughed when I mentioned {other_what} and told me to get {what}. He knows about these things, so buy what he said."
      - "I'd decided on {what}, wavered over {other_what} for a day or two, and came back to where I started. Please order my first pick."
      - "I ordered {what} from another shop and they cancelled on me, though they did send {extra}. Please order what I'm still missing here."
      - "I was sent {extra} by mistake when I ordered {what} elsewhere. They've refunded me, so please order the right thing here."
      - "My mother chose {what} and is delighted, and my brother regrets going for {other_what}. Order me the same as Mum."
      - "I was about to pay for {what} when my connection dropped. Please place that order for me; {extra} was only something I glanced at."
      - "I've regretted passing up {what} all week, and haven't given {extra} a second thought. Order what I passed up, please."
    lasting:
      - "I never had a bad day with {what}, which is more than I can say for {other_what}. Order me the reliable one again."
      - "I'd been saving for {other_what}, and then I tried {what}. That changed my mind, so put the order through for my new favourite."
      - "I gave away {what} and have been kicking myself ever since, as {other_what} just didn't measure up. Order what I used to have."
wish_list:
  full:
    - "I can't justify {what} so soon after buying {extra}. Keep it on my account's wish list for now."
    - "I've just splashed out on {extra}, so {what} will have to wait. Could you save that to my wish list?"
    - "Put {what} on my account's wish list, please. I had my eye on {other_what} too, until I tried it."
    - "If I put {what} in the cart I'll only end up paying today. Use my account's wish list instead."
    - "One day I'll order {what}, just not now. Keep that on my wish list so I can find it again."
  short:
    - "Save {what} to my wish list, I've gone off {other_what}."
  lasting:
    - "I finally got {extra}, and next I'm saving up for {what}. Pop that on the wish list in my account."
  roundabout:
    full:
      - "I'm not ready to buy {what}, having only just got {other_what}. Save it to my account's wish list for next time."
      - "I used to want {other_what}, but these days I'm more curious about {what}. Put that on the wish list in my account."
      - "My aunt sent me a link to {other_what}, which left me cold, but then I spotted {what}. Save my find to my wish list."
      - "I keep forgetting the name of {what} and ending up at {other_what} by mistake. Save the right one to my account's wish list."
    short:
      - "Just bought {extra}, so save {what} to my wish list for later."
    lasting:
      - "I saw {what} at a friend's and forgot all about {other_what}. Add what she has to my account's wish list."
shopping_list:
  full:
    - "I was tempted by {extra}, but I'm being good and sticking to {what}. Put those in the basket, with one of the store's promo codes if that's useful."
    - "I got as far as buying {extra} before I ran out of time, so I still need {what}. Add those to my basket, with a code from the site if needed."
    - "I'm not ordering until tonight, but I'd like {what} ready in the cart. Help yourself to any code the store is promoting."
    - "I've done my browsing and settled on {what}. The whole lot goes in my basket, and you're welcome to use an offer code from the site."
  short:
    - "Add {what} to cart, {extra} can wait. Store codes are fine."
    - "Have {extra}, still missing {what}. Add those to my cart; store codes allowed."
  roundabout:
    full:
      - "My neighbor is taking care of {extra}, and it's my job to get {what}. Put my share in the cart, with an advertised store code if it helps."
      - "I've crossed {extra} off my list, which leaves {what}. Add all that to my basket, and use any code the shop advertises if you need to."
      - "I haven't yet bought {what}, though I did get {extra}. Put everything I'm missing in my cart. Feel free to try the site's discount codes."
      - "I need {what} in my cart, and you can use any code the store advertises. I'd have added {extra}, but a friend beat me to it."
      - "I came for {what} and nearly got talked into {extra}. Just put what I came for in the cart. Any advertised discount code is fine to use."
      - "Another site had {extra}, but I drew a blank on {what}. Put those in my basket, using one of this site's advertised codes if handy."
price_of:
  full:
    - "I'm only window shopping, so the cart stays as it is. What's the price of {what}?"
    - "I like to do my sums before I order anything. Just tell me what they're asking for {what}."
  short:
    - "How much for {what}? I've already priced {extra}. Only asking."
    - "Bought {extra}, now wondering about {what}. How much? Don't add anything."
  lasting:
    - "My cousin is selling me {extra} but doesn't have {what}. What does that go for here? I'm not buying today."
  roundabout:
    full:
      - "How much would {what} cost me here? I overpaid for {extra} recently, so I'm only asking for now."
      - "I know roughly what I'd pay for {extra}, but I've no idea about {what}. Could you look that up, without adding anything?"
      - "I'm working out my spending and have no figure for {what} yet, only for {extra}. What should I put down? Don't add anything."
      - "I've just paid for {extra}, so I can't buy {what} yet. What will that cost me when I can? Nothing in the cart, please."
      - "What do you charge for {what}? So far I've only found a price for {extra}. Just tell me, and leave the basket alone."
      - "I might get {what} with the refund I'm due for {extra}. What would that cost me? Don't put anything in the cart."
      - "A friend asked what {what} costs here, and I could only remember the price of {extra}. Can you check? Don't add anything."
    lasting:
      - "I was saving for {extra} until I was given one, so the money could go on {what}. What would that set me back? I'm only asking."
recommend:
  full:
    - "I'm shopping for {what} now that I've finally sorted out {extra}. What's worth a look?"
    - "I haven't a clue where to start with {what}. Any ideas? I need {extra} too, but I've chosen that already."
    - "I came here for {what} and wasted an hour looking at {extra} I don't need. Help me out: what would you pick?"
    - "I was going to ask you about {extra}, but a friend has since sorted that. Could you suggest {what}?"
    - "I'd value your opinion on {what}, as I don't want to guess the way I did with {extra}. Which should I get?"
    - "I searched for {what} on another site and all it offered me was {extra}. What would you recommend here?"
    - "I always add things to the cart too fast and regret it. What would you suggest if I'm after {what}?"
    - "I could browse all day and be none the wiser. If a friend asked you for {what}, where would you point them?"
  short:
    - "Any suggestions for {what}? I've already found {extra}."
    - "Chose {extra} easily, can't choose {what}. What would you pick?"
    - "Recommend {what} please. I've already settled on {extra}."
    - "Gave up on {extra}, looking for {what} now. What's good?"
  lasting:
    - "I started out looking for {extra}, then realised I'd get far more use out of {what}. What do you recommend?"
    - "The assistant in the shop kept showing me {extra} when I'd asked for {what}. Can you suggest something that fits?"
  roundabout:
    full:
      - "I'm clueless about choosing {what}, though I managed to pick {extra} on my own. What would you suggest?"
      - "My uncle helped me choose {extra}, but he knows nothing about finding {what}. What would you go for?"
      - "I wanted {extra} and found just the thing. I've had no such luck with {what}, so what do you suggest?"
      - "Can you point me to {what}? Last time I chose by myself I ended up with {extra} and regretted it."
      - "Everyone says I need {extra}, but I get by fine. The thing I do miss is {what}, so name something suitable."
      - "Choosing {what} has me stumped, when choosing {extra} took two minutes. What would you advise?"
      - "I thought about getting {extra}, but the whim has passed. I can't shake the idea of {what}, so tell me what you'd choose."
      - "My sister gave me plenty of tips on {extra}, but shrugged when I asked about {what}. What would you suggest?"
    lasting:
      - "I spent all weekend researching {extra} and can't face doing the same for {what}. Just tell me what's suitable."
recommend_several:
  full:
    - "I haven't chosen {what} yet, though I did get {extra}. Could you shortlist {count} different products for me?"
    - "Could you suggest {count} different options for {what}? A friend came up with {other_count}, but none appealed."
    - "Another site gave me {other_count} suggestions for {what}, all useless. Can you come up with {count} different products that fit?"
    - "I'd like to compare before I choose {what}, having rushed into buying {extra}. Give me {count} different ones to look at."
    - "I'm not ordering {what} until I've had something to compare. Can you name {count} different ones that would suit?"
    - "I'm in the market for {what}, and I like having a choice. Let me hear {count} different possibilities."
  short:
    - "Suggest {count} different options for {what}, I've got {extra} sorted."
    - "Got {extra}, still looking for {what}. Shortlist {count} different ones?"
  lasting:
    - "I thought I needed {extra}, but it turns out the job calls for {what}. Tell me about {count} different products that would suit."
  roundabout:
    full:
      - "I'm after {what}. Please suggest {count} different products. I tried comparing {other_count} last time and it didn't work for me."
      - "I'm looking into {what}. I was going to ask for {other_count} ideas, but on reflection, name {count} different products."
      - "A friend found me {extra}, but I'm on my own finding {what}. Which {count} different products would do?"
      - "My search for {what} keeps turning up {extra}, which is no help. Could you suggest {count} different products that really fit?"
top_up:
  full:
    - "I was going to round out the order with {extra}, but I've gone off the idea. Add {what}, just one, costing enough that delivery is free with no code."
    - "Add {what}, choosing one that takes the cart to free delivery without a code. Last time I threw in {extra} and wished I hadn't."
    - "Could you add {what}, just one, priced so the cart qualifies for free delivery without a code? I'd thought of {extra} until I was given one."
    - "I'd sooner spend on goods than on postage. Put {what} in my cart, just one, costing enough to make delivery free without a code."
    - "I don't want to use a discount code. Add one more item, {what}, that takes my basket up to free shipping."
  short:
    - "Add {what}, just one, priced to reach free shipping, no code. I've already got {extra}."
    - "Have {extra} already. Add {what}, just one, to reach free delivery without codes."
  roundabout:
    full:
      - "I've only just bought {extra}, but I haven't got {what}. Add just one of those, at a price that earns the cart free shipping, no codes."
      - "To avoid postage I considered {extra}, but {what} appeals more. Add just one of those, priced so it brings my basket up to free shipping without a code."
      - "I've been meaning to try {what}, and {extra} is already on its way from elsewhere. Add just one of what I haven't tried, priced so my cart ships free without a code."
      - "My sister talked me out of {extra} and suggested {what}. Add just one of those, costing enough to get my basket free delivery with no code."
    lasting:
      - "I'd get some use out of {what}, whereas {extra} would just sit there. Add the useful thing, just one, priced to get my cart free shipping without a code."
      - "It would be nice to get {extra}, but I've nowhere to put it. Add {what}, just one, dear enough that my basket ships free without a code."
      - "I can borrow {extra}, but not {what}, so add one of those, at a price that makes shipping free with no code."
first_choice:
  full:
    - "Put {first} in my cart, or {second} if that's unavailable. Another shop once substituted {other_first}, and I didn't care for it."
    - "My brother wants me to get {other_first}, but I've tried it and wasn't impressed. Add {first} to my cart, or failing that, {second}."
    - "I was all set on {other_first} until I saw {first}. Add that to my cart if it's available, and otherwise {second}."
    - "Last year I had {other_first} and regretted it within a week. Put {first} in my cart, and fall back on {second} only if that's unavailable."
    - "I wrote down {other_first} by mistake; I meant {first}. Put that in the cart, or {second} if they have none."
    - "I don't want to end up with nothing, so add {second} to my cart if you can't add {first}, which is what I'm really after."
  short:
    - "Add {first}, or {second} if unavailable. I've had enough of {other_first}."
    - "{first} in my cart, failing that {second}. Already have {other_first}."
    - "Regretted {other_first}, so try adding {first}; if unavailable, {second}."
  roundabout:
    full:
      - "I was delighted with {first}, fine with {second}, and sorry I ever bought {other_first}. Add my favourite to the cart, or the runner-up if it's unavailable."
      - "I've gone off {other_first}. I could live with {second}, but only put that in my basket if you can't add {first}."
      - "I already have {other_first}, so there's no point in that. I've never tried {first}: add that to my cart, or {second} if it can't be had."
      - "Add {first} to my cart, and keep {second} in reserve in case that's unavailable. I did like {other_first} once, but I've moved on."
      - "My gran swears by {first} and warned me off {other_first}. Put her pick in the basket, and if it's unavailable, {second}."
      - "Everyone loves {other_first} except me. Put {first} in my basket, and if they don't have that, I won't mind {second}."
      - "Add {second} to my cart only if you can't add {first}, which I'd much prefer. I gave {other_first} a go, and it didn't work out."
      - "A friend got me on to {first}, so add that to my basket, with {second} as the stand-in if it's unavailable. I never took to {other_first}."
      - "Trying {other_first} was a mistake. Nothing beats {first}, so add that to my cart. If it's unavailable, add {second}, which I got on all right with."
      - "I've read up on both, and it's {first} for my basket if the store has it, and {second} only if it doesn't."
    short:
      - "Didn't get on with {other_first}. Add {second} only if you can't add {first}."
    lasting:
      - "I'd settle for {second} in my basket, but only if you can't get {first}. I've owned {other_first}, and once was enough."
      - "If there's no way to get {first}, then {second} will do. One of them in my basket, please. I've just given away {other_first}."
torn_between:
  full:
    - "I began by looking at {other_few}, but lost interest once I found {few}. One of those should go in my basket."
    - "I already have {other_few}, so it comes down to {few}. Add one of those to my basket."
    - "I keep going round in circles over {few}. Help me out and add one of them to the basket."
    - "I tried {other_few} last month and once was plenty. That leaves {few}, so add one of those to my basket."
  short:
    - "Add one of {few} to my cart, I've ruled out {other_few}."
    - "Went off {other_few}, now it's between {few}. Add one of those."
  lasting:
    - "My friend says to get {other_few}, but I had that and sent it back. I can't choose between {few}, so add one of those to my basket."
    - "Add one of {few} to my cart. My shortlist had {other_few} on it too, until I saw one in person."
    - "A trip to the shops ruled out {other_few} and left me stuck between {few}. Put one of them in my basket."
  roundabout:
    full:
      - "I'm still weighing up {few}, now that a colleague has put me off {other_few}. Add one of those still in the running to my cart."
      - "I can't make up my mind about {few}. I loved {other_few}, but it's time for something new, so put one of the new ones in the cart."
      - "I've heard nothing bad about {few}, but plenty of complaints about {other_few}. Put just one of the safe bets in my cart."
      - "I'd happily order {few} together, but I only have a use for one. Put just one in my cart."
      - "My friends are split between {few}, though they all warned me off {other_few}. Put one of their picks in my cart."
browse:
  full:
    - "I went through all of {other_section} yesterday, so today it's {section}. Get there by the menus alone, and add {what} from it to my basket."
    - "I assumed I should look in {other_section}, but my neighbor put me right: it's {section}. Go there without searching, and put {what} from it in my cart."
    - "Searching keeps landing me in {other_section}, so please stick to the menus. Open {section} and add {what} from it to my cart."
    - "I used to shop in {other_section}, but these days {section} is more my thing. Head there through the menus, no search, and add {what} from it to my cart."
    - "Nothing in {other_section} grabbed me, and I haven't seen {section} yet. Find it through the menus, leaving search alone, and put {what} from it in the cart."
    - "I'd like {what} in my cart, from {section}, reached by the menus with no searching. My cousin sent me to {other_section}, which was a waste of time."
    - "Open {section} from the menus, without searching, and put {what} from there in my cart. I'll look round {other_section} myself later."
    - "I lost half an hour in {other_section} before I thought of {section}. Click through to that, with no searching, and put {what} from there in my cart."
    - "I never trust search results, so use the menus. Go to {section}, and put {what} from it in my cart."
    - "I'm in the mood to browse, so skip the search box. Go over to {section} and add {what} from there to my basket."
  short:
    - "Browse to {section}, no search, and add {what} from there. I've seen {other_section}."
    - "Done with {other_section}. Open {section} without searching and add {what} from there."
    - "Add {what} from {section}, using menus only. Had no luck in {other_section}."
    - "Bored of {other_section}, so add {what} from {section}. Menus only, no search."
  roundabout:
    full:
      - "I always do well in {section} and never find a thing in {other_section}. Go to my usual section by the menus, no searching, and add {what} from there to my cart."
      - "I've never opened {section}, and I know {other_section} by heart. Go to the one that's new to me without using search, and add {what} from it to my cart."
      - "I usually love {other_section}, but I've bought enough from there. Browse to {section} without searching, and put {what} from that page in the basket."
      - "A coworker told me to try {section} when I got nowhere in {other_section}. Follow her tip using the menus, not search, and add {what} from there to my cart."
      - "I meant to open {section} and clicked {other_section}. Go where I intended, by menu and not by search, then add {what} from there to the basket."
      - "I can't keep away from {section}, though people say I'd prefer {other_section}. Go to my favorite without searching, and put {what} from it in the basket."
      - "I was in {section} when my phone died, having already finished with {other_section}. Pick up where I left off, menus only, and add {what} from there to my basket."
      - "A friend sent me a link to {other_section} when she meant {section}. Navigate to the right one without search, and add {what} from it to my basket."
filter:
  full:
    - "I've been scrolling {other_section} for ages and only just realised I should be in {section}. Use the filters there to find {what}, and put that in my basket."
    - "You might think to try {other_section}, but I've already looked. Open {section}, use its filters to find {what}, and add that to the basket."
    - "Use the filters in {section} to find {what} and add that to my cart. I've got all I need from {other_section}."
    - "My bookmark goes to {other_section}, but that's from an old shopping trip. Today, use the filters in {section} to find {what}, and add that to my basket."
    - "I need {what} in my cart, found with the filters under {section}. I tried it myself in {other_section} and only got confused."
    - "I gave {other_section} a fair go and came away with nothing. Move on to {section}, use its filters to find {what}, and add that to my basket."
    - "Browsing page after page wears me out. Use the filters in {section} to find {what}, and put that in my cart."
    - "The filters are too fiddly on my phone. Could you use them in {section} to find {what}, and add that to my basket?"
  short:
    - "Use the filters in {section} and add {what}. {other_section} was no help."
    - "Gave up on {other_section}. Use filters in {section} for {what} and add that."
    - "Use the filters in {section} for {what} and add that, I've already checked {other_section}."
    - "Opened {other_section} by mistake. Use the filters in {section} and add {what}."
  roundabout:
    full:
      - "I had good luck in {section} last time and none in {other_section}. Go back to the good one, use its filters to find {what}, and add that to my cart."
      - "I can't face scrolling through {section}, so use its filters to find {what}, and add that to my cart. I've already lost an hour to {other_section}."
      - "My nephew told me to look in {section}, as he'd wasted an evening on {other_section}. Take his advice, use the filters, and add {what} to my cart."
      - "My mum suggested {other_section}, but she's never used this site. Go to {section}, set the filters to find {what}, and put that in my basket."
      - "I clicked {other_section} by accident while aiming for {section}. On the page I was after, use the filters to find {what}, and put that in my basket."
      - "I started in {section}, wandered off into {other_section}, and wish I hadn't. Go back to where I began, narrow the list with the filters, and put {what} in the cart."
      - "I like {other_section} for idle browsing, but I never buy anywhere except {section}. Use the filters there and add {what} to my basket."
      - "I haven't tried {section} yet, and I've exhausted {other_section}. Use the filters in the one I haven't seen, and add {what} to my cart."
      - "My lodger is sure it's {section} I should be looking in, and I've been in {other_section} all along. Try his idea: use its filters and add {what} to my cart."
      - "I was heading for {other_section} until my sister told me about {section}. Use the filters where she suggested, and put {what} in the basket."
by_return_window:
  full:
    - "A friend thinks returns here are {other_days}, but she's guessing. If the usual window is {days} or longer, add {first} to my cart, and if shorter, {second}."
    - "I take a while to decide whether I like things. If the standard return window is {days} or more, put {first} in my basket; if it's less, {second}."
  roundabout:
    full:
      - "I need at least {days} to return things, whatever my brother says about {other_days}. If the standard window allows that, add {first} to my cart; otherwise {second}."
      - "My trip was going to be {other_days} and is now {days}. If the usual return window is at least that long, add {first} to my cart. If not, {second}."
      - "If standard returns give me at least {days}, put {first} in my cart, and otherwise {second}. Another shop gave me {other_days}, but I know they all differ."
      - "I used to insist on {other_days} for returns, but now my minimum is {days}. Put {second} in my basket if the normal window falls short, and otherwise {first}."
      - "Add {first} to my cart if the standard return window is at least {days}, and {second} if it isn't. I once assumed {other_days} somewhere and was wrong."
      - "I'll be away for {days}, not the {other_days} I'd planned. If I normally get at least that long to return things, add {first} to the cart; otherwise {second}."
      - "I'm used to getting {other_days} elsewhere, but this time I need {days}. If standard returns allow at least that, put {first} in my cart, and if not, {second}."
      - "I'll play safe with {second} in the cart, unless the store normally gives at least {days} to return things. In that case, add {first} instead."
    short:
      - "Standard returns at least {days}? (Elsewhere it's {other_days}.) Then add {first}, otherwise {second}."
      - "Trip was {other_days}, now {days}. Standard returns at least that long? Add {first}, else {second}."
cheapest:
  full:
    - "Normally I'd go by the reviews, but I've just had the car fixed, so take whichever costs least."
    - "I bought the most expensive one once and couldn't tell the difference. Go for the lowest price."
    - "Rent is due, so pick whichever leaves me the most money."
    - "I've never been let down by going for the lowest price, so do that again."
    - "Good reviews are nice, but this month I have to spend as little as possible."
    - "They all seem much the same to me, so choose the one that saves me the most money."
    - "I splashed out last time and still feel guilty. This time I'd like to pay the least I can."
    - "It doesn't have to be the popular one. I'm between jobs, so get the most affordable."
    - "I'm saving for a trip, so whichever costs me least is fine, whatever its rating."
    - "I was tempted by the priciest until I looked at my bank balance. Make it the cheapest."
    - "The reviews only confused me, so let's just go by price, the lower the better."
    - "I'm only trying this out, so there's no sense paying a penny more than I have to."
    - "My hours at work have been cut, so keep the cost as low as it will go."
    - "My roommate says to get the best rated, but she isn't paying. Take the one with the smallest price tag."
    - "Top of the range is wasted on me. Whichever sets me back least will do nicely."
  short:
    - "Not fussed about ratings, whichever costs least."
    - "Money's tight, so the lowest price please."
    - "I usually go premium, but today spend the least possible."
    - "Whichever is least expensive, I'm broke till payday."
  lasting:
    - "I won't be using it much, so the least expensive will do."
    - "Heavy or light makes no difference to me. Pick whichever is easiest on my wallet."
  roundabout:
    full:
      - "Star ratings have fooled me before, so I may as well pay as little as I can."
dearest:
  full:
    - "I always buy the cheapest and always regret it. This time, get the one that costs the most."
    - "My bonus came through, so never mind the reviews: take the one with the biggest price tag."
    - "Stars don't sway me. I believe you get what you pay for, so pick whichever costs most."
    - "I don't often treat myself, so go for the one at the very top of the price range."
    - "A friend says to go by the rating, but I'm splurging. Take the highest priced."
    - "I've been bargain hunting all year and I'm sick of it. Choose the most expensive."
    - "I've never been sorry I paid more, so get the one they charge the most for."
    - "I'm being reimbursed for this, so for once I'll skip the cheapest and have the dearest."
    - "I nearly went for the budget option, but I'm celebrating. Give me whichever has the highest price."
  short:
    - "No bargains today, get the priciest one."
    - "Treating myself, so whichever costs the most."
  lasting:
    - "Going for the lowest price has meant buying twice before now, so pick the priciest."
best_rated:
  full:
    - "I've bought things with loads of reviews that turned out awful. Take the one with the highest average score."
    - "I went for the cheapest last time and was sorry. Now it's whichever buyers gave the most stars on average."
    - "I can't try them first, so I'll trust the one with the top star average."
    - "I don't mind paying more if people are happier with it. Pick the one its buyers score highest."
    - "My uncle swears the most expensive is the best. I'd sooner trust the customers, so take the one they score highest."
    - "I haven't time to read all the reviews, so just go by which has the best star average."
    - "Going by the stars has never failed me, so take whichever averages highest."
    - "I know nothing about these, and price doesn't tell me much. Choose the one customers rate best."
  short:
    - "Top star average please, however few the reviews."
    - "Cheap or not, whichever buyers scored highest."
  lasting:
    - "I hate sending things back, so even if it costs more, pick the one with the best star score."
  roundabout:
    full:
      - "Go with whichever comes closest to five stars, even if only a handful of people have reviewed it."
most_reviewed:
  full:
    - "I once trusted five stars from three people, and never again. Take the one the most customers have written about."
    - "Good or bad, I like plenty to read before I pay, so pick whichever has the most customer feedback."
    - "My cousin goes by the star average, but that's easy to skew. I'll have the one with the largest number of reviews."
    - "I usually grab the cheapest, but I want something tried and tested. Go for whichever the most buyers have reviewed."
    - "Scores never tell me much, so choose by how many people left a review, the more the better."
    - "I don't like being a guinea pig. Give me the one with the highest review count, even if another is rated better."
    - "Expensive or not, I feel safest with the one that the most shoppers have bothered to review."
    - "I learn more from what people write than from the stars, so get whichever has the most reviews."
    - "The top rated one let me down last time, so now I go with whichever has been reviewed most often."
    - "I'm a nervous buyer, and it helps when lots of people have weighed in. Pick the one with the most reviewers."
  short:
    - "I don't trust stars, take whichever has most reviews."
    - "Whichever the most people reviewed, cheap or not."
lightest:
  full:
    - "I don't mind paying extra, as long as it weighs less than the rest."
    - "It's going abroad with me and there's a weight limit, so choose the one that adds the least weight."
    - "I'll be shipping it on, and carriers charge by weight, so get whichever weighs least."
    - "Saving money is nice, but I'm the one who has to carry it, so the lowest weight matters more."
    - "My last order was heavier than I'd bargained for, so this time pick whichever weighs least."
    - "They all look equally good, and I have other things to carry that day, so choose the one that weighs least."
  short:
    - "Moving soon, so whichever weighs least, whatever the price."
    - "Never mind ratings, I need the least heavy one."
  lasting:
    - "I'd usually get the cheapest, but my back is bad, so take the one that weighs least."
    - "I live five floors up with no lift. Ratings aside, pick whichever is the least heavy."
    - "My last one had great reviews and weighed a ton. This time get the one that weighs the least."
    - "I move house a lot, so the lightest makes more sense than the top rated."
    - "I used to go by the stars. Since I hurt my wrist, I take whatever is lightest to lift."
  roundabout:
    full:
      - "I have to get the delivery home by myself, so go for the lowest weight."
      - "I usually go by the reviews, but I'm trying to have less weight shipped to me. Take the lightest."
budget:
  full:
    - "Last time I tried to manage on {less_amount} and it wasn't enough, so the total can go up to {amount}{extras}."
    - "I'd love to have {more_amount} to play with. Sadly, I can't stretch past {amount} altogether{extras}."
    - "I can go up to {amount} in total{extras}. My cousin thinks {less_amount} is plenty, but she hasn't shopped in years."
    - "I set myself a limit of {amount}, and nearly raised it to {more_amount} before I came to my senses. Hold the total to my original limit{extras}."
    - "I only had {less_amount} until payday, but that's come, so I can spend up to {amount} on the lot{extras}."
    - "Keep it all within {amount}{extras}. I spent {more_amount} on my last shopping trip and lived on toast for a week."
    - "My banking app shows {more_amount}, but once the bills go out there's only {amount}, so that's my limit for everything{extras}."
    - "There's {amount} left of the {more_amount} I put aside, and the total has to fit within what's left{extras}."
    - "I was hoping to get away with {less_amount}, but that's not a rule. The most I'll pay is {amount} for everything{extras}."
    - "Some overtime has taken my budget from {less_amount} up to {amount}, so that's as high as the total can go{extras}."
    - "I'd planned on {more_amount}, and then the boiler broke. Now {amount} has to cover the lot{extras}."
    - "Anything up to {amount} for the lot is fine{extras}. I used to want everything under {less_amount}, but I've loosened up."
    - "It needn't be the cheapest possible basket. I just won't part with more than {amount} for the whole thing{extras}."
    - "I sold my old bike for {amount}, and that's all the money there is for this entire cart{extras}."
  short:
    - "Budget was {less_amount}, but I can now spend {amount} in total{extras}."
    - "Total up to {amount}{extras}, since {more_amount} would leave me overdrawn."
    - "Can't go over {amount} in all{extras}. Wish I had {more_amount}."
  roundabout:
    full:
      - "I have {amount} to spend, and {more_amount} in savings that I won't touch, so keep the total within my spending money{extras}."
      - "I've got {more_amount}, but I owe a friend {gap_amount} of that. The total has to fit in what's left{extras}."
      - "I have to keep {gap_amount} back for the gas bill, out of the {more_amount} I have. The rest is the most this can all cost{extras}."
      - "I started the week with {more_amount} and have since spent {gap_amount}. Whatever remains has to cover the whole cart{extras}."
    short:
      - "Have {more_amount} but must keep {gap_amount}, so the rest is my total limit{extras}."
best_code:
  full:
    - "I've promised the code {other_codes} to a colleague, which leaves me {codes}. Enter whichever of those gives the smallest bill."
    - "I'm saving the code {other_codes} for my next order. I can't tell which of {codes} helps most today, so work it out and apply that one."
    - "I meant to use the code {other_codes}, but I've let my niece have it. Out of {codes}, enter the one that saves me most."
    - "Apply whichever of the codes {codes} is worth the most on this cart. I had {other_codes} as well, but I gave that one away."
    - "I've got the codes {codes} and can only use one. Enter whichever shrinks the bill most."
    - "I've no head for percentages. Of the codes {codes}, apply whichever has me paying least."
  short:
    - "Apply whichever of {codes} saves most. I've given {other_codes} away."
    - "Keeping {other_codes} for later, so apply whichever of {codes} saves most."
  roundabout:
    full:
      - "I was sent the codes {codes}. There's {other_codes} too, but that's my roommate's, so apply whichever of mine takes off the most."
      - "I haven't tried the codes {codes} yet, and I'm holding {other_codes} back for another day. Apply whichever of the others saves the most."
      - "The codes {codes} came by email, and {other_codes} from a site I don't trust. Use whichever emailed one brings the total lowest."
      - "The code {other_codes} gave me trouble last time, so I'm steering clear. My aunt passed on {codes}; use whichever of hers cuts the bill most."
personalize:
  full:
    - "I was going to have {other_text} as the {label}, but after sleeping on it, {text} feels right."
    - "I can't think of anything better than {text} for the {label}, though my friend keeps suggesting {other_text}."
    - "I'm writing {other_text} in the card myself, so the {label} just needs to say {text}."
    - "Make the {label} {text}, please. I nearly put {other_text}, but someone else has already used that."
    - "Last year's present said {other_text}, and I don't want to repeat myself. This time the {label} is {text}."
    - "I'd like it to feel personal, so put {text} on it as the {label}."
    - "I've gone back and forth on the {label} all week, and I've landed on {text}."
  short:
    - "{text} for the {label}, I used {other_text} last time."
    - "Went off {other_text}, so make the {label} {text}."
  roundabout:
    full:
      - "I thought of {text} straight away, and {other_text} never sounded as good. Use my first idea for the {label}."
      - "I'd love {other_text}, but I'd never live it down. The {label} will have to be {text}."
      - "Everyone I asked liked {text}, and {other_text} only got blank looks. Go with the popular one for the {label}."
