# The stories of ../slots/orders.yaml, for the train split.
cancel:
  full:
    - "I placed {order} without checking my bank balance. Can you cancel it? I'll find the money for {other_order} somehow."
    - "It turns out I already have everything in {order}, so please call it off. I did check before placing {other_order}."
    - "I nearly cancelled {other_order} by accident just now, so I'd better let you do it. The one that has to go is {order}."
    - "I was so looking forward to {order}, but I'll have to ask you to cancel it, as the car needs repairs. I'll make do with {other_order}."
    - "I've regretted {order} ever since I paid, so can you get it cancelled? I'm still happy with {other_order}."
    - "You'll see {other_order} on there too, and that's fine. My plans for {order} have fallen through, so please cancel that."
    - "I don't fancy the bother of a return later on, so please call off {order} now."
    - "I thought about exchanging something in {order}, but really I wish I'd never placed it. Please cancel the whole thing."
  roundabout:
    full:
      - "I really need {other_order}, but {order} was just me shopping out of boredom. Please cancel the one I can do without."
      - "I put a lot of thought into {other_order}, and then {order} went through when I was only browsing. Could you cancel the accidental one?"
    short:
      - "Cancel {order} please, money's tight after {other_order}."
send_back:
  full:
    - "Could you set up a return and refund for {what} {bought}? I'd misread the description. With {other_what} I got just what I expected."
    - "The friend I ordered for was pleased with {other_what}, but has asked me to send back {what} {bought}. Please start a return for a refund."
    - "Ordering {other_what} was a good decision, but I should have stopped there. Please set up a return of {what} {bought} for my money back."
    - "I got carried away shopping, and would like to return {what} {bought} for a refund. No regrets about {other_what}."
    - "An exchange wouldn't help, as I simply ordered more than I needed. Please arrange a return of {what} {bought} and get me my money back."
    - "I've had a hard look at my spending, and I'd rather have the money than {what} {bought}. Can you set up the return?"
  short:
    - "Keeping {other_what}, sending back {what} {bought}. Please arrange the refund."
    - "Return {what} {bought} for a refund, {other_what} can stay."
  lasting:
    - "I wouldn't part with {other_what}, but {what} {bought} turned out to be a waste of money. Please start a return for a refund."
    - "Ordering {other_what} was a good decision. I've nowhere to keep {what} {bought}, though, so please set up a return for my money back."
  roundabout:
    full:
      - "I've overspent, so please return {what} {bought} for a refund, sorry as I am about it. I couldn't bear to give up {other_what}."
      - "I had doubts about {other_what} at first and came round. That leaves {what} {bought} to go back, so please arrange a return and refund."
      - "Can you set up a return and refund for {what} {bought}? I bought {other_what} too, and that's all I really needed."
      - "I almost started a return on {other_what} by mistake, when I meant {what} {bought}. Could you do it properly for me? It's a refund I'm after."
exchange:
  full:
    - "Please exchange {what} from {order}, no refund. I've checked properly this time, and {value} is the right one, though I'd have guessed {other_value}."
    - "I'd like an exchange on {what} from {order}, not my money back. I was thinking {other_value}, until a friend who knows about these things talked me into {value}."
    - "A refund would leave me back where I started. Please have the store take {what} from {order} and send the same thing, but {value}."
    - "I thought of just returning {what} from {order}, but all I got wrong was the version. Please arrange a straight swap for {value}, no refund."
  short:
    - "Exchange {what} from {order} for {value}, went off {other_value}. No refund."
  roundabout:
    full:
      - "I regretted getting {other_value} once, but {value} has always been fine. Can you swap {what} from {order} for the one that's worked for me? No refund."
      - "I need to swap {what} from {order}, not get a refund. I normally choose {value} and regretted the one time I went for {other_value}, so back to my usual."
      - "I should have gone for {value} all along, even if everyone recommends {other_value}. Please exchange {what} from {order} for my own pick. I don't want a refund."
      - "I'd have picked {other_value} for myself, but this is for my dad, who asked for {value}. Could you swap {what} from {order} to suit him? Exchange only."
      - "I picked the wrong version of {what} from {order}, though I got {other_what} right. Please exchange my mistake for {value}, with no refund."
      - "I took my time choosing {other_what} and it paid off, but I rushed {what} from {order}. Can you swap that for {value}? A refund's no use."
    short:
      - "Keeping {other_what} as is. Swap {what} from {order} for {value}, no refund."
    lasting:
      - "I love {other_value}, but I've got that at home already, so {value} makes more sense. Could you swap {what} from {order}? Exchange only."
order_status:
  full:
    - "I managed to look up {other_order}, but my phone died before I got to {order}. What status does that one show?"
    - "I don't much care what's happening with {other_order}, but I've been fretting about {order} all morning. What's it marked as?"
    - "What stage is {order} at? I just spent ages reading about {other_order} before I noticed it was the wrong one."
    - "The store has already filled me in on {other_order}, but I forgot to ask about {order}. Where does it stand?"
    - "I know what I paid for {order}, but I've lost track of its progress. What status does the store show?"
    - "I've been away and I'm behind on everything. Is {order} down as confirmed, shipped, delivered or cancelled?"
  short:
    - "Already checked {other_order}, forgot {order}. What's its status?"
    - "Where's {order} up to? Status please, I know about {other_order}."
  roundabout:
    full:
      - "I've heard nothing about {order}, though I've had plenty of emails about {other_order}. Can you check the status of the one I haven't heard about?"
      - "I keep searching my inbox for {order} and only finding {other_order}. What's the status of the one I can't find?"
      - "I like to keep tabs on {other_order} myself. I haven't once looked at {order}, though, so what's its status?"
      - "I deleted the updates on {order} by accident while tidying up my emails about {other_order}. What's the status of the one I've lost track of?"
order_total:
  full:
    - "How much did {order} come to in all? I've turned the house upside down and can only find the receipt for {other_order}."
    - "I've matched {other_order} to my bank statement, which just leaves {order}. What was the grand total?"
    - "I closed the page on {order} without reading the total. What did I pay, all in? I was more careful with {other_order}."
    - "I remember exactly what {other_order} cost, but {order} is a complete blur. How much was it with everything included?"
    - "I can see the status of {order} for myself. What I can't recall is how much it set me back in total."
    - "I'm not chasing a refund, just doing my accounts. What did I pay altogether for {order}?"
  short:
    - "Logged {other_order}, still need to log {order}. What was its total?"
    - "Grand total for {order}? I've got the figure for {other_order}."
  roundabout:
    full:
      - "I'm claiming {order} on expenses, while {other_order} comes out of my own pocket. What's the total I should put on the claim?"
      - "My budget spreadsheet has a figure for {other_order} and a blank for {order}. What was I charged altogether for the missing one?"
      - "I'd like to forget what I spent on {other_order}, but I can't put off facing {order}. What was the whole bill?"
order_return_window:
  full:
    - "I'm still undecided about {order}, whereas {other_order} is definitely staying. If I decide against it, what's the last date I can send things back? Only asking."
    - "I've been through {other_order} and I'm happy, but I've had no time to think about {order}. What's its last date for returns? Don't start one."
    - "I'm keeping everything in {other_order} whatever happens. With {order} I need more time to think, so until what date can I return things? Don't start anything."
    - "I've had no second thoughts about {other_order}, but a few about {order}. Just so I know, what's the final date for sending any of it back?"
    - "I might have overdone it with {order}, so what's the last date I can return any of it? Only asking, and I've no worries about {other_order}."
    - "I don't need the total for {order}, only the last date I could send something from it back. Don't set up a return."
    - "I'm going travelling and don't want to return anything just now. What's the final date they'd take back something from {order}?"
  short:
    - "Keeping {other_order}, unsure about {order}. What's its last return date? Just asking."
  roundabout:
    full:
      - "I really like {order}, but it may have to go back so I can afford {other_order}. What's the last date I could return it? Just asking."
      - "What's the last day to return something from {order}? I was going by the date for {other_order} until I noticed my mistake. I'm only asking."
      - "Support told me the return cutoff for {other_order}, but the chat ended before we got to {order}. What date is that one? Just asking."
    short:
      - "Last date to return {order}? Only asking, and I know it for {other_order}."
trouble_with:
  full:
    - "I thought if anything I ordered gave me trouble it'd be {other_what}, but it's turned out to be {what}. Can you take care of it?"
    - "Something's come up with {what} I ordered. You'll see {other_what} in my orders too, but that's all fine. Can you help?"
    - "I need a hand with {what} I ordered. I was worried about {other_what} too, but that was a false alarm."
    - "I've no complaints about ordering {other_what}. I wish I could say the same for {what}, so can you help me sort that out?"
    - "I've been meaning to get in touch about {what} I ordered, as it hasn't gone as smoothly as {other_what}. Can you put it right?"
    - "I nearly reported a problem with {other_what} by mistake. It's actually to do with {what} I ordered. Will you handle it?"
    - "I ordered {what} and it's not gone to plan, which is a shame after everything went so well with {other_what}. Can you help?"
    - "Last time I wrote it was about {other_what}, and that's all settled. Today it's {what} I ordered. Can you fix a problem for me?"
    - "I've run into a problem with {what} I ordered. It doesn't affect {other_what}, in case you wondered. Can I leave it with you?"
    - "I was about to do some more shopping, but first there's a snag with {what} that I ordered. Could you take care of it?"
    - "I usually shop here without any bother. Ordering {what} has been the exception, and I'd be glad if you could straighten things out."
  short:
    - "Problem with {what} I ordered, all fine with {other_what}. Help?"
    - "Ordered {other_what} no problem, but hit a snag with {what}. Can you help?"
    - "Need help with {what} I ordered, nothing to do with {other_what}."
    - "Happy I ordered {other_what}, having trouble with {what} though. Sort it out?"
  roundabout:
    full:
      - "I ordered {what} and {other_what}, and it's the first that I've hit a problem with. Can you sort it out?"
      - "Ordering {other_what} went without a hitch, so I wasn't expecting trouble when I ordered {what}. Could you help?"
      - "I was so pleased to order {what}, and now there's a snag. No such thing with {other_what}, luckily. Can you deal with it?"
      - "I had a question about {other_what} and worked it out myself, but a problem with {what} I ordered has me stumped. Could you look into it?"
      - "Can you help with an issue over {what} I ordered? Buying {other_what} here was so easy that I didn't see it coming."
      - "I'm glad I ordered {other_what}, but there's been some bother over {what}, which I also bought here. Could you get it resolved?"
      - "I was going through my orders, and all was well with {other_what}, but then I got to {what}. Can you help me with a problem there?"
want_refund:
  full:
    - "I'd pictured something else, and another version wouldn't change that. I'd like to send it back and have my money."
    - "My cousin says I should just exchange it, but I've lost my enthusiasm now I've seen it. Please return it for a refund."
    - "There's nothing wrong with it, it just sounded better online. I want to send it back and be reimbursed."
    - "I'd built it up too much in my head. Can you arrange for it to go back so I get my money?"
    - "For what I paid, I expected to like it more. I'd like to return it and get my money back."
    - "I bought it on a friend's recommendation, and we clearly have different tastes. Please return it for a refund."
    - "I've tried to like it and I can't. Please have them take it back and refund me."
    - "I thought about swapping it, then realised I don't care for it at all. Send it back for a refund, please."
    - "It's not quite what I imagined, and I could use the money elsewhere. Can you set up a return for a refund?"
    - "Normally I keep things even when they disappoint me, but this time I want to send it back and be refunded."
  short:
    - "Not my thing. Send it back for a refund please."
    - "Bit disappointed. No swap, just return it for my money back."
  lasting:
    - "There's nothing faulty, so it's not a warranty thing. I'm just underwhelmed, and want to send it back and be reimbursed."
    - "I saved up for this and it just doesn't feel worth it. I'd like to return it and get my money back."
    - "A friend offered to take it off my hands, but I'd rather return it for a refund. It just doesn't suit me."
want_cancel:
  full:
    - "My thumb slipped on the pay button. Please get the order called off, as sending things back afterwards is no good to me."
    - "I only meant to save it for later, and bought it instead. I want the order cancelled, and I won't settle for anything else."
    - "I know people just return things, but I never meant to order it in the first place. Cancelling is all I'll accept."
    - "I clicked the wrong thing and the order went through. Cancel it if you can, and otherwise do nothing."
    - "I was only checking the total and went one screen too far. Please undo the order. A return or exchange won't do."
    - "It was an accident on my part. I'm not interested in posting things back for a refund, only in having the order stopped."
    - "I thought I was taking it out of my cart, and somehow I paid. Cancelling the order is the only fix I want."
    - "I bought it by mistake while half asleep. Tell the store to cancel, and don't arrange anything else instead."
    - "I had too many tabs open and checked out in the wrong one. I need that order called off, nothing else."
    - "An exchange would be pointless, as I never intended to buy anything. It has to be a cancellation of the whole order."
  short:
    - "Ordered by accident. Just cancel it, nothing else."
    - "Misclicked. No returns, I only want the order stopped."
want_exchange:
  full:
    - "I clicked the wrong option. I used to buy {other_value}, but that stopped suiting me and I've moved on to {value}. Swap it, please, no refund."
    - "I ordered the wrong one. I like the idea of {other_value}, but {value} is what I'd really use. It has to be a swap, not a refund."
    - "Getting my money back would solve nothing. I just ticked the wrong box, so have them take this one and send {value}."
    - "I nearly asked to cancel, but my only mistake was the version. Get it swapped for {value}, and accept nothing else."
  short:
    - "Wrong version. Swap for {value}, {other_value} never suited me. No refund."
    - "Picked wrong. Considered {other_value} but settled on {value}. Exchange only."
  roundabout:
    full:
      - "I chose the wrong version. I've always done well with {value} and never with {other_value}, so swap it for what I know works. No refund."
      - "I picked the wrong one, and nearly asked for {other_value}, which would have been wrong again. It should be {value}. Exchange only, please."
      - "Wrong version, my fault. My list says {value}, with {other_value} crossed out. Please exchange it to match, as a refund won't do."
      - "I got the version wrong. I can't go wrong with {value}, whatever people say about {other_value}, so exchange it for that. I won't take money instead."
      - "I selected the wrong version. I was asked to get {value}, though I keep misremembering it as {other_value}. Exchange it for what I was asked for, no refund."
      - "I misread the options. Now I've read them properly, {other_value} is out too and {value} is the one. Please swap it for that, as money back won't help."
    lasting:
      - "I selected the wrong version. It's replacing my old one, which was {value}, though I keep misremembering it as {other_value}. Exchange it to match, no refund."
      - "I misread the options. I gave away {other_value} last time, whereas I got loads of use out of {value}. Please swap it for that, as money back won't help."
want_exchange_or_refund:
  full:
    - "I chose the wrong version. I've checked, and {value} is right for me, though I'd guessed {other_value}. Swap it if they do that, otherwise get my money back."
    - "I picked the wrong one. My partner and I went back and forth over {other_value}, and finally agreed on {value}. Exchange it for that, or get a refund if they don't exchange."
    - "Wrong option, my slip. I meant to click {value}, having already ruled out {other_value}. Please swap it, with a refund as the fallback."
    - "My mistake with the version. I'd love {other_value}, but it isn't practical, so {value} it is. Exchange if they will, and if not, money back."
    - "I bought the wrong version. I was going to ask for {other_value}, but the reviews have won me over to {value}. Exchange it, or refund if they won't."
    - "I'll take my money back if it comes to that. First, though, see whether they'll send {value} in place of the version I wrongly chose."
    - "I still want the product, I just chose the wrong kind. Try for a swap to {value}, and get me refunded if they don't do swaps."
  short:
    - "Wrong one. Swap for {value}, I've gone off {other_value}. Otherwise refund."
    - "Wrong version, and {other_value} wouldn't do either. Exchange for {value}, or else refund."
  lasting:
    - "I bought the wrong version. I was going to ask for {other_value}, until a colleague showed me {value} and changed my mind. Exchange it, or refund if they won't."
  roundabout:
    full:
      - "I got the version wrong. My neighbour swears by {other_value}, but I tried it and went straight back to {value}. Exchange it if possible, or else refund me."
      - "I ordered the wrong kind. I've never been sorry with {value}, and {other_value} was a letdown, so swap for the safe choice. Failing that, a refund."
      - "I ticked the wrong box. My first instinct was {value}, and a look at {other_value} hasn't changed my mind. Swap it for my first choice if they can, otherwise refund it."
    lasting:
      - "I picked the wrong one. I already own {other_value} but have never had {value}, so exchange it for what I'm missing. If they don't exchange, a refund."
want_rid_of_it:
  full:
    - "I've gone off the idea. Stop the order if they still can, and if not, send it back and get me my money."
    - "My plans changed and I have no use for it. I'll return it for a refund if I must, but try cancelling the order first."
    - "An exchange won't help, as I don't want it in any version. Cancel the order, or if it's too late, return it for a refund."
    - "It was for a visitor who isn't coming now. Call off the order if there's time, and otherwise arrange a return for my money."
    - "I'm trying to spend less, and this can go. If the order can be cancelled, do that. If it can't, send it back for a refund."
    - "It seemed a good idea at the time. See if they'll cancel the order, and failing that, start a return for my money."
    - "I was going to keep it, but the urge has passed. Try to stop the order first, and return it for a refund if you can't."
    - "I've just had a big bill and don't want it any more. Cancel if possible, or else get it taken back and refunded."
    - "I've thought better of the whole purchase. Ideally the order just gets cancelled, but otherwise please set up a return and refund."
    - "I can manage without it after all. Ask them to call off the order, and if that's no longer possible, send it back for my money."
  short:
    - "Don't want it now. Stop the order, or else return for a refund."
    - "Gone off it. Cancel if possible, otherwise send back for my money."
  lasting:
    - "A friend is giving me theirs, so I don't need it now. Call off the order if there's time, and otherwise arrange a return for my money."
    - "I'm trying to own less. If the order can be cancelled, do that. If it can't, I'll send it back for a refund."
want_refund_if_cheap:
  full:
    - "Return it for a refund if the fees total {amount} or less. Otherwise I'll keep it, so just tell me the total fees. I lost {more_amount} on a return once, and never again."
    - "I was hoping to lose only {less_amount}, but I can live with {amount} in total fees. Return it for a refund up to that. Any more and I'll keep it, so just tell me their total."
    - "I'd like to return it for a refund, provided they keep back {amount} at most, all charges counted. Otherwise it stays with me, and just tell me what the charges add up to."
    - "I don't want an exchange. If all the fees together are {amount} or less, send it back for my money. If they're higher, I'll live with it, so only tell me their total."
  short:
    - "Refund if fees total {amount} max, not {more_amount}. Otherwise keeping, tell me total fees."
    - "Refund if fees total {amount} or less. Otherwise keeping, just tell me their total."
  roundabout:
    full:
      - "Another shop charged me {more_amount} for a return, so now I stop at {amount} in total fees. Within that, send it back for a refund. Above it, I'll keep it; just tell me the total."
      - "I can stand up to {amount} in total fees, though {less_amount} would be nicer. Send it back for a refund if that covers it. If not, I'll keep it and just want the fee total."
      - "I won't mind total fees up to {amount}, since holding out for {less_amount} would be silly. Return it for a refund within that. Otherwise I'll keep it, and just tell me what they add up to."
      - "Before my rent went up I'd have shrugged at {more_amount} in fees. Now my limit is {amount} in all. Return it for a refund within that, or else I'll keep it; just tell me the total fees."
      - "Send it back for a refund unless all the fees come to over {amount}. If they do, I'll keep it, so only tell me their total. A friend paid {more_amount} somewhere, which is mad."
      - "I'd planned on {less_amount} in fees, but I want it gone, so I'll go to {amount} in total. Return it for a refund within that. Beyond it, I'll keep it; just give me the fee total."
shipping_cost:
  full:
    - "I'm in {country} now, so what I used to pay in {other_country} is no guide. How much is {method} on {amount} of goods?"
    - "I already know what {other_method} costs, but couldn't find {method}. What's the shipping charge for that to {country} on an order of {amount}?"
    - "My items come to {amount} now that I've trimmed them down from {more_amount}. What's the charge for {method} to {country}?"
    - "I'd love to spend {more_amount}, but {amount} is all I've got for the goods. What would {method} to {country} cost on top?"
    - "I can't get my list below {amount}, much as I was aiming for {less_amount}. What's the fee for {method} to {country} on that?"
    - "I don't mind how many days it takes. With {amount} of goods going to {country}, what gets added for {method}?"
    - "I once got stung by delivery charges, so I check everything now. What does {method} to {country} add to {amount} of shopping?"
  short:
    - "Moved from {other_country} to {country}. Charge for {method} on {amount} of goods?"
    - "Cost of {method} to {country} on {amount}? Already know {other_method}."
  roundabout:
    full:
      - "I looked up the rate for {other_country} before I knew I'd be in {country} that week. What will {method} cost me on an order of {amount}?"
      - "I've never had a problem with {method}, and {other_method} once lost my parcel. What's the charge for the reliable one to {country} on {amount} of goods?"
      - "I was at {less_amount} until I remembered a few things, and that took me to {amount}. How much is {method} to {country} on that?"
shipping_cost_total:
  full:
    - "I've already priced up {other_what} and want to compare. What would just {what} come to with {method} to {country} included?"
    - "What's the total for just {what} with {method} to {country}? I'd normally use my address in {other_country}, but nobody's there at the moment."
    - "I'm sticking with {method} after the hassle I had with {other_method}. What's the bill for just {what} plus delivery to {country}?"
    - "I'd love {other_what} one day, but for now it's only {what}. What would that set me back once {method} to {country} is added?"
    - "Knowing the postage alone doesn't help me plan. What's the combined cost of {what} and {method} to {country}, with nothing else ordered?"
    - "I don't care how long it takes, only what it costs. How much are {what} and {method} to {country} together?"
  short:
    - "Went off {other_what}. Total for just {what} with {method} to {country}?"
    - "Price of {what} plus {method} to {country}? I've left {other_country}."
  roundabout:
    full:
      - "I keep coming back to {what}, and I've cooled on {other_what}. What would my favourite alone cost including {method} to {country}?"
      - "My lease in {other_country} is ending, and after that I'm in {country}. What would {what} cost sent to the new place by {method}, goods and shipping together?"
      - "People keep recommending {other_method}, but {method} has never let me down. What would {what} and my usual shipping to {country} add up to?"
      - "I've fallen for {what}, even though I came looking for {other_what}. What would my new find cost on its own, plus {method} to {country}?"
shipping_cost_threshold:
  full:
    - "I don't mind waiting for a parcel, but I hate paying postage. From what order value is delivery within {country} free?"
    - "My neighbour and I might put an order in together. What does it have to come to for free postage within {country}?"
    - "I've read up on return fees already. How much has to be in my basket for the store to cover delivery within {country}?"
    - "I'd sooner spend the money on goods than on a courier. How much do I need to spend to pay no shipping within {country}?"
    - "Discount codes never tempt me, but free postage does. What's the least I can spend and get it within {country}?"
    - "I gave up on an order at another shop over the postage. What's the minimum spend here for paying none within {country}?"
    - "I tend to save things up for one big order. What amount does it have to reach to ship within {country} at no charge?"
    - "My colleague never seems to pay for delivery anywhere. What order value would let me do the same here, within {country}?"
    - "Speed doesn't matter to me. What's the lowest basket total where they waive the shipping within {country}?"
    - "I'm working out my shopping list. What does it need to add up to before I stop paying for delivery within {country}?"
  short:
    - "Minimum spend for free postage within {country}?"
    - "No rush. From what amount is delivery within {country} free?"
shipping_cost_shortfall:
  full:
    - "I've settled on {what}, since a friend of mine had no luck with {other_what}. How much more would I need to spend for free postage within {country}?"
    - "I had {other_what} before and fancy a change, so I'm looking at {what}. How far short of free delivery within {country} would that leave me?"
    - "I like {other_what}, but I'm shopping for my aunt, who'd prefer {what}. With only her present, how much more must I spend for free delivery within {country}?"
    - "Everyone seems to buy {other_what}, but my heart's set on {what}. How much extra would I have to spend to get shipping within {country} free?"
    - "I'm hopeless at sums, so don't just give me the minimum spend. If I buy {what}, how much is left to go for free postage within {country}?"
    - "I'd rather buy a little extra than pay for shipping. On top of {what}, what must I spend for delivery within {country} to be free?"
  short:
    - "Getting {what}, skipping {other_what}. How much short of free postage within {country}?"
    - "Dropped {other_what} for {what}. How much more for free delivery within {country}?"
  roundabout:
    full:
      - "If I get {what}, how much more do I have to spend to ship free within {country}? I did the sum for {other_what}, then changed my mind."
      - "I was after {other_what} until I read the reviews, which steered me to {what}. With just that, how much would I still need to spend to pay no postage within {country}?"
      - "My sister asked me to order {what}, after a long think about {other_what}. How much short of free shipping within {country} is the one she asked for?"
      - "I need {what} now, and {other_what} can wait for another month. How much would this order fall short of free postage within {country}?"
    lasting:
      - "I was after {other_what} until my uncle gave me his, which leaves {what}. How much would I still need to spend to pay no postage within {country}?"
      - "I like {other_what}, but {what} would get far more use. With only the useful one, how much more must I spend for free delivery within {country}?"
shipping_cost_difference:
  full:
    - "I'm staying in {country} for a while, so my address in {other_country} is no use. For just {what}, how much more is {fast} than {slow}?"
    - "I've seen the prices for {other_country}, but this parcel would be going to {country}. With only {what}, what would I save by taking {slow} over {fast}?"
    - "My trip to {other_country} is off, so I'll be in {country} after all. For only {what}, what does upgrading from {slow} to {fast} add?"
    - "For just {what} to {country}, how much more does {fast} cost than {slow}? The site keeps assuming I'm in {other_country}."
    - "I've just started a job in {country} and given up my room in {other_country}. With only {what} sent to me, how much dearer is {fast} than {slow}?"
    - "I'll have left {other_country} for {country} by the time I order. For just {what}, how much less would {slow} cost than {fast}?"
    - "I know how many days each takes, it's the money I'm weighing up. For only {what} to {country}, how much extra is {fast} over {slow}?"
    - "I'm trying to decide if it's worth hurrying. On an order of just {what} to {country}, what's the difference in price between {slow} and {fast}?"
  short:
    - "Just {what} to {country}, I've left {other_country}. How much extra is {fast} over {slow}?"
    - "No longer in {other_country}. Only {what} to {country}: price gap between {fast} and {slow}?"
  roundabout:
    full:
      - "Parcels reach me fine in {country} and keep going missing in {other_country}. For just {what} to the safe address, what's the price gap between {fast} and {slow}?"
      - "My card is registered in {other_country}, but I get my post in {country}. For {what} alone, what's the extra charge for {fast} compared with {slow}?"
delivery_time:
  full:
    - "I usually have things sent to {other_country}, but I'm house-sitting in {country}. How many business days at worst would {method} take to get here, from ordering, with handling?"
    - "The times for {other_method} were easy to find, but I saw none for {method}. At most how many business days is that from checkout to {country}, packing time included?"
    - "I've never tried {method} and thought I would, as a change from {other_method}. What's the maximum business days from ordering to arrival in {country}, handling included?"
    - "I'm moving to {country} from {other_country}. For the new address, what's the worst case by {method}, in business days from ordering, including warehouse time?"
    - "I used {other_method} last time and wasn't impressed, so I'm switching to {method}. At most how many business days from ordering to arrival in {country}, with handling?"
    - "The postage cost doesn't bother me, but the waiting does. Counting handling, how many business days at most between ordering and {method} reaching {country}?"
    - "I like to plan for the worst. From order to doorstep, handling included, what's the most business days {method} to {country} could take?"
  short:
    - "Max business days, handling included, by {method} to {country}? Already checked {other_country}."
    - "Switching from {other_method} to {method}. Most business days to {country}, handling included?"
  roundabout:
    full:
      - "I'm new to {country} and only know how long things took in {other_country}. At most how many business days from ordering to my door by {method}, handling included?"
      - "I've had good luck with {method} and nothing but trouble with {other_method}. With the one I trust, what's the longest wait to {country} in business days, including handling?"
      - "I'd like to be back in {other_country}, but work's keeping me in {country}. With {method}, how many business days could I be waiting at most, handling and all?"
delivery_time_date:
  full:
    - "I'll order on the morning of {day}, since waiting until {more_day} feels too risky. By {method} to {country}, what's the latest arrival date, ignoring holidays?"
    - "It'd be coming to {country}, as I'm only in {other_country} on a visit. Ordering early on {day} by {method}, what's the latest arrival date, assuming no holidays?"
    - "My building in {other_country} won't take parcels, so I use an address in {country}. Ordering the morning of {day} by {method}, what's the latest date it turns up? Ignore holidays."
    - "I always use {method}, ever since {other_method} left a box in the rain. Ordering early on {day}, what's the latest date it'd be in {country}, holidays aside?"
    - "Business days just confuse me, so I need an actual date. Ordering early on {day}, by {method} to {country}, what's the latest it should arrive, ignoring holidays?"
  short:
    - "Skipping {other_method}. Latest arrival date by {method} to {country}, ordering early {day}, no holidays?"
  roundabout:
    full:
      - "I wanted to order on {less_day}, but I don't get paid until {day}. Ordering first thing on payday, by {method} to {country}, what's the latest arrival date? Ignore holidays."
      - "My new card only works from {day}, so I'll order that morning and not on {less_day} as planned. Ignoring holidays, what's the latest date {method} would reach {country}?"
      - "I was going to leave it until {more_day}, but I've brought it forward to early on {day}. Holidays aside, what's the last date {method} might reach {country}?"
      - "I've worked out the date for {other_method} but got muddled with {method}. Ordering early on {day} to {country}, what's its latest arrival date? Assume no holidays."
      - "Whatever the postage costs, I'll be ordering over breakfast on {day}. With {method} to {country} and no holidays, what's the last date it could show up?"
    short:
      - "Ordering early {day}, can't do {less_day}. Latest arrival date, {method} to {country}, ignoring holidays?"
delivery_time_shipping_cost:
  full:
    - "My trip's been moved up, so I've only got {days} from ordering when I'd counted on {more_days}. What's the cheapest method sure to reach {country} in time?"
    - "Normally I'd happily wait {more_days}, but I'm going away and only have {days} from ordering. Which method is sure to get it to {country} in time for the least money?"
    - "I won't mind anything up to {days} from ordering, so there's no sense paying to get it in {less_days}. What's the cheapest method sure to reach {country} in time?"
    - "I've always ordered to {other_country}, but this one has to reach {country} within {days} of ordering. Which method is certain to manage that and costs least?"
    - "It has to be in {country} within {days} of ordering. Another shop took {more_days}, which would be too late. What's the least expensive method that's sure to make it?"
    - "I hate paying for more speed than I need. Which method is certain to reach {country} within {days} of ordering, for the smallest charge?"
    - "Free shipping would be lovely, but being on time comes first. Of the methods sure to reach {country} within {days} of ordering, which costs least?"
  short:
    - "Left {other_country} for {country}. Cheapest method sure to arrive within {days} of ordering?"
    - "Only have {days} from ordering, sadly not {more_days}. Cheapest sure method to {country}?"
  roundabout:
    full:
      - "I thought I had just {less_days} from ordering, but I've been given an extension to {days}. What's the lowest-priced method certain to reach {country} by then?"
      - "I'm in {country} briefly before heading on to {other_country}, so a parcel has to catch me here within {days} of ordering. Which method is sure to, for the least?"
      - "I'd love it in {less_days}, but I don't need it until {days} after ordering. Which is the cheapest method sure to reach {country} by the time I need it?"
ships_there:
  full:
    - "I've already looked into {other_country}, but I forgot about {country}. Do they deliver there, yes or no?"
    - "Yes or no, can an order go to {country}? I'm only in {other_country} for a conference."
    - "My bank is in {other_country}, but the parcel would need to get to {country}. Will they send it there? Yes or no?"
    - "Hardly any shops will send things to {country}, which was never an issue when I lived in {other_country}. Does this one? Yes or no."
    - "I'm heading to {country} after years in {other_country}. Will they deliver to the new place? Answer yes or no."
    - "I'll worry about the cost of postage later. Is {country} somewhere they'll send an order, yes or no?"
    - "I don't care how many days it takes. Can a parcel from them get to {country} at all? A yes or no will do."
  short:
    - "In {country} now, was in {other_country}. Do they deliver here? Yes or no."
    - "Leaving {other_country} for {country}. Do they ship there, yes or no?"
  roundabout:
    full:
      - "I've been offered a job in {country}, which would mean leaving {other_country}. Could I get orders delivered if I took it? Yes or no."
      - "I'd like to retire to {other_country} someday, but for now I'm in {country}. Can their parcels reach me, yes or no?"
      - "I was supposed to be in {other_country}, but I've been sent to {country} at the last minute. Could I have an order shipped to me? Yes or no?"
return_window:
  full:
    - "I've read the warranty, but that's for faults. If I simply don't like something, how many days from delivery do I have to start sending it back?"
    - "I'm terrible at making up my mind. Once a parcel is with me, how many days can I take to decide it's going back?"
    - "I don't mind waiting for a refund, I just worry about missing my chance to send something back. How many days after delivery do I get?"
    - "Parcels sit unopened in my hall for ages. How many days after arrival does the store stop taking things back?"
    - "I never manage to cancel before things ship. Once they've arrived, for how many days can I still change my mind?"
    - "I'm less worried about return postage than about timing. How many days from delivery have I got to start a return?"
    - "My aunt got stuck with something from another shop by leaving it too long. How many days after delivery can things go back here?"
    - "I travel a lot for work. Counting from the day a parcel arrives, how many days do I get to return it?"
    - "I'm in no hurry for delivery. But after it comes, how many days do I get to decide whether I'm keeping it?"
    - "I like to think a purchase over once I've seen it. How many days from arrival do they allow for sending it back?"
  short:
    - "How many days after delivery to send something back?"
    - "Warranty aside, how many days after arrival can things go back?"
return_fee:
  full:
    - "I know how many days I get to decide. If I do send something back for a refund, what am I charged for the postage?"
    - "I've looked up what delivery to me costs. What's the shipping the other way, if I want my money back?"
    - "Apart from any restocking fee, what do they charge to ship an unwanted item back for a refund?"
    - "I often guess wrong online. When something goes back for a refund, how much does the shipping label cost me?"
    - "My neighbour paid a fortune to post something back to another shop. What would that postage be here, for a refund?"
    - "I never bother with exchanges. If I want my money back, what's the charge for getting the parcel to the store?"
    - "I like to know the catches before I buy. What do they charge for postage on something sent back for a refund?"
    - "The warranty is clear enough. If I just change my mind and want a refund, how much is the postage back to them?"
    - "Suppose I'm too slow to cancel and have to mail the thing back for a refund. What does the mailing cost me?"
  short:
    - "What's the postage to send something back for a refund?"
    - "Restocking aside, what's the return label cost for a refund?"
  roundabout:
    full:
      - "I don't mind how long a refund takes. How much of it goes on shipping the thing back?"
refund_days:
  full:
    - "I've seen how long I get to send things back. Once the parcel is with them, how many business days at most before I see my money?"
    - "Another shop kept me waiting ages for a refund. Here, what's the most business days between them receiving a return and paying me back?"
    - "This isn't about the warranty. When a returned item reaches them, how many business days can they take, at worst, to pay me?"
    - "I budget to the penny. After they get something back from me, what's the longest I'd be out of pocket, in business days?"
    - "I can put up with slow delivery, but not with waiting for my own money. Within how many business days of receiving a return do they pay?"
    - "I don't mind paying the postage back. Once the parcel gets to them, at most how many business days till I'm reimbursed?"
    - "I hate having to chase shops for money. How many business days does this one allow itself to pay up, once it has the goods back?"
    - "Say something I've returned has just reached their warehouse. What's the maximum wait for my money, in business days?"
    - "I'd always take the money over an exchange. How many business days at most would that take, after they receive the item?"
    - "I'd want a refund in before my card bill is due. Once they've got a return, within how many business days should they have paid me?"
  short:
    - "Once they have my return, max business days until I'm paid?"
    - "Fees aside, most business days from return received to money back?"
cancel_hours:
  full:
    - "Returns are such a hassle that I'd rather catch a mistake early. For how many hours after ordering can I call it off, if it hasn't shipped?"
    - "I shop at night and regret it at breakfast. How many hours do I have to undo an order that hasn't left yet?"
    - "I've been known to hit the pay button by accident. If the parcel's still with them, how many hours do I get to cancel?"
    - "I know the number of days for sending things back. Before dispatch, how many hours from checkout do I have to back out?"
    - "I once missed the cutoff for stopping an order at another shop. How many hours does this store give, assuming it hasn't shipped?"
    - "I'm fine with the delivery time, but I do get cold feet. For how many hours after placing an order can I cancel, if it hasn't gone out?"
    - "I like to sleep on things, even after paying. For how many hours can an order that's still in the warehouse be stopped?"
    - "My plans are a bit up in the air. Within how many hours of ordering would I have to call it off, if it hasn't been sent?"
    - "Suppose I check out and then think better of it before they post anything. How many hours have I got to stop the order?"
  short:
    - "How many hours to call off an unshipped order?"
    - "Returns aside, how many hours to back out before dispatch?"
  roundabout:
    full:
      - "I'm not worried about how long the refund takes. How many hours after ordering can I still pull out, provided nothing's been dispatched?"
warranty:
  full:
    - "I know how long I get for a change of mind. If something turns out faulty, for how many months am I covered?"
    - "Things tend to fail on me just after the return window shuts. For how many months does this store guarantee what it sells?"
    - "I got burned by a shop that wanted nothing to do with defects. How many months do they cover them for here?"
    - "I hardly ever send things back, though I have had things break. How many months of guarantee come with a purchase?"
    - "I'm not fussed about delivery times. What I'd like to know is how many months they'll put a defect right for."
    - "I only keep receipts while I could still claim for a fault. How many months is that at this store?"
    - "A neighbour had something give out and was told the warranty had run out. How many months does this shop's last?"
    - "Return postage doesn't worry me as much as poor workmanship. For how many months are their goods guaranteed?"
    - "I'm comparing a few stores before I buy. How long does this one cover faults, in months?"
  short:
    - "How many months am I covered for faults?"
    - "Returns aside, how many months are goods guaranteed?"
  roundabout:
    full:
      - "A quick refund is nice, but I keep things for ages. How many months does their cover against faults run?"
return_window_deadline:
  full:
    - "My parcel reached me on {day}, having left the warehouse on {less_day}. It's an ordinary full-price item. What's the last date it can go back?"
    - "I paid on {less_day} and the courier brought it on {day}. For a regular item at full price, what's my final date for sending it back?"
    - "I signed for it on {day}, after waiting in for nothing on {less_day}. It's a normal full-price purchase. Until what date will they take it back?"
    - "I wanted it delivered on {less_day}, but it didn't come until {day}. It's an ordinary full-price item, so what's the last date I can return it?"
    - "It finally turned up on {day}, after sitting at the depot since {less_day}. What's the final date for returning a normal full-price item?"
    - "The van didn't come until {day}, though I'd been told to expect delivery on {less_day}. It's a regular full-price item. When's my last day to return it?"
    - "I missed the courier on {less_day}, and they came back with it on {day}. Until what date can an ordinary full-price item be returned?"
    - "It's not a warranty thing, just second thoughts. An ordinary full-price item came on {day}, so what's the last date they'll have it back?"
    - "I always miscount days, so give me a date. A normal full-price purchase got here on {day}. When is my last chance to send it back?"
  short:
    - "Came {day}, ordered {less_day}. Ordinary full-price item, last return date?"
    - "Dispatched {less_day}, received {day}. Last date to return a regular full-price item?"
  roundabout:
    full:
      - "The courier's estimate was {less_day}, but the doorstep photo is from {day}. For an ordinary full-price item, what's the last date I can still send it back?"
return_window_left:
  full:
    - "I ordered {more_days} ago, and it got here {days} ago. How many more days, after today, can it go back?"
    - "The parcel came {days} ago, but I only got round to opening it {less_days} ago. Leaving out today, how many days are left to return it?"
    - "It was left on my porch {days} ago, and I only got home and found it {less_days} ago. How many days are left to return it, not counting today?"
    - "I'd have sworn it was delivered {less_days} ago, but I checked the tracking and it's been {days}. How many days remain to send it back, excluding today?"
    - "The shipping email came {more_days} ago and the box itself {days} ago. How many days after today do I still have for returning it?"
    - "I'm in no rush for the refund, I just don't want to miss the cutoff. It arrived {days} ago. Excluding today, how many days remain to send it back?"
  short:
    - "Came {days} ago, opened {less_days} ago. Days left to return, excluding today?"
    - "Paid {more_days} ago, received {days} ago. Return days left after today?"
  roundabout:
    full:
      - "The courier handed it over {days} ago, though I paid {more_days} ago. Not counting today, how many days do I have left to send it back?"
      - "I started having doubts {less_days} ago about something that arrived {days} ago. After today, how many days have I still got to send it back?"
      - "I didn't get it until {days} ago, though it was meant to be delivered {more_days} ago. Not counting today, for how many more days will they take it back?"
      - "I keep putting off the trip to the post office. My order was delivered {days} ago, so how many days after today can it still go back?"
return_fee_refund:
  full:
    - "I know I'd keep {other_what}, but {what} might well go back. If that happened in time, how much of today's price would I recover after all charges?"
    - "If I buy {what} today and return {it} in time, what's the refund after fees? I lost a lot returning {other_what} somewhere else."
    - "My friend talked me out of {other_what} and into {what}. If I buy that today and send it back in time, what would they refund after charges?"
    - "The restocking fee alone doesn't tell me enough. If I pay today's price for {what} and send {it} back in time, what do I get after everything's deducted?"
    - "I don't mind how long a refund takes, it's the amount I care about. Buying {what} today and returning {it} in time, how much would I recover after fees?"
  short:
    - "Eyeing {what}, went off {other_what}. Refund after fees if bought today, returned in time?"
    - "Forget {other_what}. Refund after fees on {what}, bought today and returned in time?"
  roundabout:
    full:
      - "I'm thinking of trying {what} after years of {other_what}. If I pay today's price, don't like the change and return in time, what do I get back after all fees?"
      - "I know where I'd stand with {other_what}, but I'm also looking at {what}. Bought at today's price and returned in time, what would that get me back after all deductions?"
      - "I might get {what} as a present, since I gave {other_what} last year. If I bought this year's today and sent {it} back in time, what would I be refunded after fees?"
      - "I love {other_what}, but I've got that already and I'm curious about {what}. Paying today's price and returning in time, how much would I get back once all charges come off?"
      - "I'd be buying {what} unseen, which went badly with {other_what} once. If this one went back, within the deadline, how much of today's price would I get after every fee?"
    lasting:
      - "I'm considering {what} as a replacement for {other_what}. If I bought the replacement today and sent it back in time, what would I be refunded after fees?"
return_fee_restocking:
  full:
    - "I'm tempted by {what}, as {other_what} didn't work out for me. If I buy today and end up returning this too, how much money is the restocking fee?"
    - "How much would they keep just for restocking if I bought {what} today and changed my mind? I got caught out that way with {other_what} elsewhere."
    - "I'd like {other_what} eventually, but today I'm looking at {what}. At the current price, what sum would they hold back just for restocking if that went back?"
    - "I need the restocking fee on {what}, as an amount, if bought today and returned. I worked it out for {other_what} by mistake."
    - "A colleague warned me off {other_what}, so I've switched to {what}. If I bought that today and returned it, how much money would they take just for restocking?"
    - "I already know about return postage. If I buy {what} at today's price and change my mind, how much do they keep for putting the goods back into stock?"
    - "Percentages mean nothing to me. In actual money, what's the restocking charge on {what}, bought today and sent back?"
  short:
    - "Considering {what}, gone off {other_what}. Restocking amount if bought today and returned?"
    - "Ruled out {other_what}. Restocking amount for returning {what}, at today's price?"
  roundabout:
    full:
      - "I've bought {other_what} before and know what I'm getting, but {what} would be new to me. If I had to return that, what amount of today's price would go on restocking alone?"
      - "I'm confident about {other_what} and nervous that {what} won't suit me. If I do end up returning that, what's the restocking fee in money, at today's price?"
      - "I can't decide whether to risk {what} or play safe with {other_what}. If I took the risk today and then returned it, what amount would go on restocking alone?"
    lasting:
      - "I can't decide whether to risk {what} or just make do with {other_what}, which I own. If I did buy today and then returned it, what amount would go on restocking alone?"
return_window_allowed:
  full:
    - "I'd never return {other_what}, but I'm less sure about {what}. Bought at today's price, could that go back unused {days} after arrival? Yes or no."
    - "If I get {what} at today's price, would they accept an unused return {days} after delivery? It took me ages to decide about {other_what} last time. Yes or no?"
    - "I've read the rules for {other_what}, but couldn't work them out for {what}. Bought today, can that be returned unused {days} after delivery, yes or no?"
    - "I won't reach a post office until {days} after delivery, though I'd hoped for {less_days}. Would they still take back {what}, bought today and unused? Yes or no?"
    - "Another shop gave me {more_days}, but I'd only need {days} from delivery. Could I return {what} at that point, bought at today's price and unused? Yes or no."
    - "I don't mind about fees, only whether it's allowed. If I pay today's price for {what}, could I make a return, unused, {days} after delivery? Yes or no?"
    - "I'm slow to get round to things. Would the store take back {what}, bought at today's price and unused, {days} after arrival? Yes or no."
  short:
    - "Dropped {other_what}. Can {what}, bought today, go back unused {days} after delivery? Yes/no?"
  roundabout:
    full:
      - "Could I send back {what}, bought at today's price and unused, {days} after delivery? I once got stuck with {other_what} from another shop. Yes or no?"
      - "I'll get home {days} after delivery, as my trip of {more_days} has been cut short. Could I send back {what}, bought today and unused, the day I'm home? Yes or no?"
      - "I usually decide within {less_days} of delivery, but with my travels it'd be {days}. Could {what}, bought today and unused, still go back then? Yes or no?"
    short:
      - "Can {what}, bought today, go back unused {days} after delivery? Can't manage {less_days}. Yes/no?"
