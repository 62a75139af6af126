# The stories of ../slots/orders.yaml, for the test split.
cancel:
  full:
    - "I placed {order} for a plan that's just fallen through, so please cancel it. I'll still have a use for {other_order}."
    - "I'd love to go through with {order}, but the boiler has eaten my savings, so please call it off. I'd already budgeted for {other_order}."
    - "You'll see {other_order} on record too, and that was deliberate. I placed {order} by accident, so can you cancel it?"
    - "I need to back out of {order}, as I've found the same for less elsewhere. No such luck with {other_order}, so leave that alone."
    - "I thought about cancelling {other_order}, then talked myself out of it. With {order} my mind's made up, so please go ahead and cancel."
    - "I got carried away and placed {order}. Rather than deal with a return, I'd like the whole thing called off."
    - "My shifts have been cut and I can't afford {order} any more. Please tell the store not to go ahead with it."
  short:
    - "Placed {order} by accident, please cancel. I did mean {other_order}."
    - "{other_order} can stay, but I've thought better of {order}. Please cancel it."
  roundabout:
    full:
      - "It turns out I already have everything in {order}, unlike {other_order}. Please cancel the one I don't need."
      - "I'd be sorry to lose {other_order}, but I can't remember why I even placed {order}. Please cancel the pointless one."
send_back:
  full:
    - "I don't regret ordering {other_what} for a second, but I could do without {what} {bought}. Can you return that for a refund?"
    - "I shopped in a rush, and now {what} {bought} will have to go back for a refund. Can you set that up? I chose well with {other_what}."
    - "I almost started a return on {other_what} by accident, when I meant {what} {bought}. Can you do it properly, for a refund?"
    - "I hate to part with {what} {bought}, but rent comes first, so please arrange a return and refund. I'm hanging on to {other_what}."
    - "I'd meant to return {other_what} as well, but I've had a change of heart. Please send back {what} {bought} for a refund."
    - "A friend says to try an exchange, but the cash is more use to me. Please return {what} {bought} for a refund."
    - "My plans got cancelled, so {what} {bought} can go back. Can you arrange the return and get me my money back?"
    - "The person I was shopping for has changed her mind, so please return {what} {bought} for a refund. I bought {other_what} for myself, and that stays."
  short:
    - "Returning {what} {bought}, keeping {other_what}. Set up the refund, please."
    - "No regrets about {other_what}. Please return {what} {bought} for a refund."
  lasting:
    - "I've run out of room, so please return {what} {bought} for a refund. I can just about squeeze in {other_what}."
  roundabout:
    full:
      - "I can spare {what} {bought}, whereas I've got plans for {other_what}. Please return what I can spare and get me my money back."
      - "I went over budget, so something has to go back for a refund. I'd miss {other_what} too much, which leaves {what} {bought}. Please arrange it."
exchange:
  full:
    - "Can you swap {what} from {order}? My first thought was {other_value}, but I've read up since, and {value} is right for me. No refund, please."
    - "I need {what} from {order} exchanged, not refunded. A friend suggested {other_value}, but once I'd explained what I need, we agreed on {value}."
    - "I chose fine with {other_what}, but with {what} from {order} I meant to click {value}. Can you get that exchanged? A refund won't do."
    - "Much as I like {other_value}, {value} makes more sense for me. Please exchange {what} from {order} for that. No refund."
    - "Please exchange {what} from {order} for {value}. I nearly asked for {other_value}, which would have been my second mistake. No refund, thanks."
    - "I was distracted when I chose {what} from {order} and clicked the wrong version. Please swap for {value}, and don't settle for a refund."
    - "I'm not after my money back. I'd just like to send back {what} from {order} and get the same thing, only {value}."
  short:
    - "Swap {what} from {order} for {value}, tempting as {other_value} is. No refund."
    - "Keeping {other_what}. Exchange {what} from {order} for {value}, no refund."
  roundabout:
    full:
      - "I'd like to exchange {what} from {order}, not get a refund. I've tried {value} and {other_value} since, and only the first one suited me."
      - "Please exchange {what} from {order}, no refund. I've always got on well with {value}, and my one try of {other_value} was a letdown, so I'll play safe."
      - "I picked the wrong version of {what} from {order}, though I got {other_what} right. Please swap the wrong one for {value}. I don't want a refund."
order_status:
  full:
    - "I've just checked on {other_order} myself, but my phone died before I got to {order}. Can you look up its status?"
    - "I keep opening {other_order} by mistake when I'm trying to check on {order}. Can you tell me its status?"
    - "I'm not cancelling {order}, I've just lost track of what stage it's at. Could you look? I'm up to date on {other_order}."
    - "I know what I paid for {order}, but I've deleted every update about it. What's its status now?"
    - "I've been away with no signal and I'm catching up on everything. What stage is {order} at?"
  short:
    - "What stage is {order} at? Already checked {other_order}."
    - "I know about {other_order}, but I've lost track of {order}. Status?"
  roundabout:
    full:
      - "I've lost all my emails about {order}, though I still have the ones for {other_order}. What's the status of the one I've lost track of?"
      - "I'm anxious about {order} and in no hurry at all for {other_order}. What status is the urgent one showing?"
      - "I like to keep an eye on {other_order} myself. I haven't a clue about {order}, though. What's its status?"
      - "My flatmate, who takes in my parcels, already knows about {other_order} but is asking about {order}. What status should I tell her?"
      - "I can't find any news of {order}, only emails about {other_order}. What's the status of the one I haven't heard about?"
order_total:
  full:
    - "I've matched {other_order} to my bank statement and I'm stuck on {order}. What did it come to, all in?"
    - "I don't dare guess what {order} set me back, all in, so please look it up. I've got the figure for {other_order}."
    - "My accountant is happy with {other_order} but has queried {order}. How much did I pay for it in total?"
    - "I'm updating my spending spreadsheet and there's a blank next to {order}. What did it cost, with every charge included?"
  short:
    - "Grand total of {order}? I can only find the receipt for {other_order}."
    - "Already logged {other_order}. What did {order} come to, all in?"
  roundabout:
    full:
      - "I can claim {order} on expenses, but {other_order} was personal. What's the grand total of the one I'm claiming?"
      - "My cousin is paying me back for {order}, while {other_order} is on me. What was the full total of the one she owes me for?"
      - "I printed the receipt for {other_order}, thinking it was {order}. What's the grand total on the one I meant to print?"
      - "I wanted the total for {other_order} too, until the receipt turned up. No such luck with {order}. What did I pay altogether?"
      - "I forgot to put {order} in my budget when I entered {other_order}. What's the grand total of the missing one?"
      - "I'm not after a refund, just checking my bank statement. How much was I billed altogether for {order}?"
order_return_window:
  full:
    - "My mind's made up about keeping {other_order}, but I go back and forth on {order}. What date does its return window close? Please don't act on it."
    - "I don't want anything done about {order} yet, just the last date I could send part of it back. I've no doubts about {other_order}."
    - "I worked out the last return date for {other_order} myself, but {order} has me confused. What date is it for that one? I'm only checking."
    - "Nothing in {other_order} is going back, but something from {order} might. What's the last date for that? Don't start anything yet."
    - "I'm filing my receipts and like to write the last return date on each. What is it for {order}? Don't start a return."
    - "I keep putting off deciding about {order}. What's the final date the store would take any of it back? I'm just asking for now."
  short:
    - "Last return date for {order}? Only asking, and I'm keeping {other_order}."
    - "Keeping {other_order}. Last date to send back {order}? Only asking."
  roundabout:
    full:
      - "I'm still undecided about {order}, whereas {other_order} is definitely staying. What's the last date to return anything from the one I'm unsure of? Only asking."
      - "I may have overdone it with {order}, though I need everything in {other_order}. What's the last date to return anything from the one I overdid? Just asking."
      - "I looked up the last return date for {other_order} when I meant to check {order}. Can you find the right date? Don't send anything back."
      - "I haven't had time to think about {order}, and I've already decided to keep {other_order}. What's the last return date for the undecided one? Only asking."
trouble_with:
  full:
    - "I ordered {what} and {other_what}, and I've run into a problem with the first. Can you sort it out?"
    - "Ordering {other_what} went smoothly, so I wasn't expecting a problem with my order for {what}. Could you deal with it?"
    - "My order for {what} has turned into a headache, unlike the one for {other_what}. Can you help me sort out the problem?"
    - "I started writing to you about {other_what}, but I'd mixed up my purchases. The problem is with {what}. Can you sort it out?"
    - "I was so pleased to order {what}, and now there's a problem. Can you help? I've no complaints about {other_what}."
    - "Something's come up with my order for {what}. You'll see {other_what} in my purchases too, and that's all fine. Can you help?"
    - "I've bought a few things here. No worries about {other_what}, but {what} turned out to be another story. Can you help me sort it out?"
    - "I thought I had two problems, but the one with {other_what} was just me misreading an email. Can you sort out the one with {what} I ordered?"
    - "I'm perfectly happy about ordering {other_what}. It's only {what} I'm having trouble with. Could you take care of it?"
    - "Please don't worry about {other_what}, which I also ordered. It's {what} I'm having a problem with. Can you help me sort it out?"
    - "I need a hand with a problem over {what} I ordered. I had a question about {other_what} as well, but I've answered that myself."
    - "I was checking on my order for {other_what}, which is fine, and noticed a problem with {what}. Can you fix it?"
    - "I've just come off a long shift and can't face this on my own. Something's up with my order for {what}. Will you take care of it?"
    - "My meeting's been cancelled, so I finally have a minute to raise a problem with {what} that I ordered. Can you get it resolved?"
  short:
    - "Trouble with {what} I ordered, none with {other_what}. Can you help?"
    - "Order for {other_what} is fine, the one for {what} isn't. Help?"
    - "Need help with {what} I ordered. All good with {other_what}."
    - "No issue with {other_what}, just with {what} I ordered. Please help."
  roundabout:
    full:
      - "I half expected trouble when I ordered {other_what}, but it's {what} I've ended up needing help with. Can you sort it out?"
      - "I wish my order for {what} were as straightforward as the one for {other_what}. Can you help me fix the problem?"
      - "Of my purchases here, only {what} gave me a problem. Even the order for {other_what}, which I'd worried about, is fine. Can you help?"
want_refund:
  full:
    - "I'd built it up too much in my head. I won't bother with an exchange, I'd just like to return it and get my money back."
    - "It just isn't for me. I thought about swapping it, but I'd rather send it back for a refund."
    - "I had pictured something different. Could you set up a return so I get my money back?"
    - "I'd been looking forward to it, and it doesn't live up to my hopes. Please return it for a refund."
    - "I expected to love it and I don't. Can I send it back and have my money back?"
    - "It's not my thing, and another version wouldn't change that. Please have them take it back and refund me."
    - "It's not to my taste after all. I thought of giving it away, but I'd sooner return it and get the money."
    - "It's no one's fault, it just isn't what I imagined. I'd like to return it and be paid back."
    - "I kept telling myself I'd warm to it, and I haven't. Please send it back for a refund."
    - "The description had me expecting more. I'd like to return it and have the money back."
  short:
    - "Not my cup of tea. Return it for my money back, please."
    - "Bit underwhelmed. No swap, just send it back for a refund."
  lasting:
    - "It's nothing to do with the warranty, I'm simply underwhelmed. I'd like to send it back and be reimbursed."
want_cancel:
  full:
    - "I meant to save it for later and hit pay. Please cancel the order. Returning it is no good to me, and nor is anything else."
    - "My cat walked over the keyboard at checkout. I need the order cancelled, and I won't take a return or exchange instead."
    - "I was only checking the total and bought it by accident. Please call the order off. That's the only outcome I'll accept."
    - "I ordered it by accident. A friend says to just send it back, but for me it's a cancellation or nothing."
    - "I tapped buy without meaning to. Can you get the order stopped? No other fix will do."
    - "I never meant to place it, and I can't be dealing with a return. Cancelling the order is the only thing I'll agree to."
    - "I had several tabs open and paid in the wrong one. Tell the store not to go ahead with the order, and don't arrange anything else."
    - "It went through while my phone was in my pocket. I just want the order cancelled, with no swap or return."
    - "I was half asleep and ordered it in error. Please cancel the order, and if you can't, don't try anything else."
    - "I was showing my dad how checkout works and accidentally finished it. Please call the order off. I'm not open to alternatives."
  short:
    - "Bought it by accident. Cancel the order, a return won't do."
    - "Never meant to order it. Call it off, nothing else."
want_exchange:
  full:
    - "I clicked the wrong one. I keep hearing {other_value} is popular, but {value} is what I set out to buy, so swap it for that. No refund."
    - "I ticked the wrong box. I was about to ask for {other_value}, then double-checked, and {value} is what I need. Please exchange it, as a refund is no use."
    - "I was rushing and picked the wrong version. Can they send {value} in its place? Getting my money back wouldn't help."
    - "My mistake, I went for the wrong one. I'm not cancelling and I won't take a refund, I'd just like it swapped for {value}."
  short:
    - "Wrong version. Swap for {value}, I've gone off {other_value}. No refund."
    - "Picked wrong. {other_value} wouldn't suit either, so exchange for {value}. No refund."
  roundabout:
    full:
      - "I chose the wrong version. My notes say {value}, with {other_value} crossed out. Please exchange it to match my notes. A refund won't do."
      - "Wrong version, my fault. I was asked to get {value}, and I'm told {other_value} won't do either. Exchange it for what I was asked for, no refund."
      - "I picked the wrong one and need a swap, not my money. Going for {other_value} would leave me no better off, while {value} would solve it."
      - "I chose the wrong version. I can't go wrong with {value}, and {other_value} would be another guess. Please exchange it, and turn down any refund."
      - "I got the wrong version. I tried {other_value} once and regretted it, and I've never regretted {value}, so swap it for that. I don't want a refund."
      - "I selected the wrong option. I should have stuck with {value}, and I won't risk {other_value} now. Exchange only, please, no money back."
want_exchange_or_refund:
  full:
    - "I ticked the wrong option. I'm tempted by {other_value}, but {value} is more practical for me, so let's be sensible. Exchange if they do that, otherwise refund."
    - "I clicked the wrong one. It was supposed to be {value}, and I wouldn't settle for {other_value}. If they don't do exchanges, send it back for a refund."
    - "I picked the wrong version. My brother says to get {other_value}, but I'm the one it's for, and {value} suits me. Swap it, or refund me if they don't swap."
    - "I'm not looking to cancel, I just chose the wrong version. See if they'll send {value} in its place, and if they don't do that, get my money back."
    - "I'll take a refund if it comes to that, since I picked the wrong one. First, though, try exchanging it for {value}."
  short:
    - "Wrong version. Swap for {value}, as {other_value} wouldn't help. Failing that, refund."
    - "Wrong one. Considered {other_value}, settled on {value}. Exchange if possible, else refund."
  roundabout:
    full:
      - "I chose the wrong version. {value} has always worked for me and {other_value} never has, so swap it for my usual. If they don't exchange, get me a refund."
      - "Wrong one, my fault. {other_value} would be just as wrong for me, but {value} would be perfect. Exchange it if they allow that, otherwise refund me."
      - "I picked the wrong one. I've since tried {value} and it won me over, so I've stopped considering {other_value}. Swap it if they can, or else get a refund."
      - "I chose the wrong version. I'll take a refund only if they won't swap it for {value}. I did like {other_value} too, but I've ruled that out."
      - "I got the wrong version. I was leaning towards {other_value}, until the reviews convinced me to try {value}. Exchange if possible, or else get my money back."
want_rid_of_it:
  full:
    - "I've gone off the idea. Stop the order if they still can, and if they can't, send it back for a refund."
    - "An exchange wouldn't help, as I no longer have a use for it. Cancel the order if there's time, or else return it for my money back."
    - "My plans fell through and I don't need it. I'll return it for a refund if I have to, but try cancelling the order first."
    - "It was a whim and it's worn off. See if the order can still be cancelled, and if not, return it and get me my money back."
    - "I'd sooner have the cash now. Please cancel the order if that's possible. Otherwise, set up a return for a refund."
    - "I slept on it and realised I don't want it. Call the order off if they'll let you, and if not, send it back for a refund."
    - "I'm trying to buy less and I've changed my mind. If it's too late to cancel the order, return it for a refund, but otherwise just cancel."
    - "It was for a get-together that's been called off. Cancel the order if it isn't too late, and if it is, return it for a refund."
    - "A big bill has just come in, so I'll do without. Have the order stopped if they still can, or else send it back for a refund."
    - "It turns out my partner had already bought the same thing. Try to cancel my order, and if they won't, return it for a refund."
  short:
    - "Gone off it. Cancel if you can, otherwise return for a refund."
    - "No longer needed. Stop the order, or failing that, return and refund."
  lasting:
    - "I'm downsizing and don't want it after all. Cancelling would be easiest, but if that's no longer allowed, return it for a refund."
    - "A friend has given me hers, so I don't need it now. Call the order off if you can. Failing that, send it back for a refund."
    - "I found one I'd forgotten I had, so I don't need it. Ideally the order gets cancelled. If it's too late for that, return it for a refund."
want_refund_if_cheap:
  full:
    - "Return it for a refund if the fees total {amount} or less. I lost {more_amount} on a return elsewhere and swore never again. If it's more, I'll keep it, so just tell me the total fees."
    - "I'd hoped to lose only {less_amount}, but I can live with {amount} in total fees. Within that, return it for a refund. Otherwise I'll keep it, so just tell me their total."
    - "Another shop once kept {more_amount} of my refund, so now I allow {amount} in total fees at most. Return it for a refund if they're within that. Otherwise I'll keep it, and just want to know the total."
    - "I'd like to return it for a refund, no exchange, provided they hold back {amount} at most altogether. If it's more, I'll keep it, so just tell me the total they'd hold back."
    - "If returning it costs over {amount} in fees altogether, I'll keep it, and you can just tell me the total. Otherwise, go ahead and return it for a refund."
  short:
    - "Return and refund if fees total {amount} max. Otherwise I'll keep it; tell me their total."
    - "Return for a refund only if fees total {amount} or less. Otherwise just tell me their total."
  roundabout:
    full:
      - "I can spare {amount} for fees in all, though before my car bill I'd have said {more_amount}. If that covers them, return it for a refund. If not, I'll keep it; just tell me the total."
      - "A friend thinks even {more_amount} in fees is worth it, but I stop at {amount} altogether. Within my limit, return it for a refund. Over it, I'll keep it, so just give me the total."
      - "I won't grumble at total fees up to {amount}, though {less_amount} would be nicer. If they're within my limit, send it back for a refund. Otherwise I'll keep it; just tell me the total."
      - "I was going to cap the fees at {less_amount}, but I'd like this settled, so make it {amount} in all. Return it for a refund within that. Otherwise I'll keep it; just tell me the total."
      - "Send it back for a refund as long as all the fees come to {amount} or less. My first thought, {less_amount}, was a bit stingy. If they're higher, I'll keep it; just tell me their total."
shipping_cost:
  full:
    - "I'm in {country} these days, though my post still goes to {other_country}. What would {method} cost to where I actually am, on an order of {amount}?"
    - "I've already got the price for {other_method}, so I'm only missing {method}. What is it to {country}, on {amount} of goods?"
    - "My order is down to {amount} from {more_amount} now that I've dropped a few things. What's the charge for {method} to {country}?"
    - "I don't mind how long it takes, I'm just budgeting. What's the charge for {method} to {country} on goods worth {amount}?"
    - "I've been caught out by fees at checkout before. If my items come to {amount}, what gets added for {method} to {country}?"
  short:
    - "Left {other_country}, living in {country}. Cost of {method} here on {amount} of goods?"
    - "Cost of {method} to {country} on {amount} of goods? Already priced {other_method}."
  roundabout:
    full:
      - "Parcels keep going missing at my address in {other_country}, and I've never lost one in {country}. What's the charge for {method} to the safer one, on {amount} of goods?"
      - "I've had good luck with {method} elsewhere and nothing but trouble with {other_method}. What would the reliable one cost to {country} on an order of {amount}?"
      - "I wanted to spend just {less_amount}, but couldn't get the goods below {amount}. What would {method} to {country} add?"
      - "I've never tried {method} and I'm curious, as I always pick {other_method}. What would the new one cost to {country} on an order of {amount}?"
      - "Everything I'd like comes to {more_amount}, but I can only afford {amount} of it. On that much, what do they charge for {method} to {country}?"
shipping_cost_total:
  full:
    - "My lease in {other_country} has ended and I've settled in {country}. What would {what} come to, including {method} to my door?"
    - "I usually pick {other_method}, but a neighbour has talked me into trying {method}. With that, what would I pay for {what} and delivery to {country} together?"
    - "The postage by itself doesn't tell me much. What's the total for {what} and {method} to {country}, with nothing else in the order?"
    - "I've just had a refund from another shop and wonder if it'll cover this. What would {what} come to once {method} to {country} is added?"
  short:
    - "Total for {what} plus {method} to {country}? I've left {other_country}."
    - "Gone off {other_what}. Total for {what} with {method} to {country}?"
  roundabout:
    full:
      - "I could use {what} right away, while {other_what} would only go to waste. What would the useful one come to with {method} to {country} included?"
      - "I came for {other_what} but ended up falling for {what}. What would my new pick cost in total with {method} to {country}?"
      - "There's always someone in at my address in {country}, and nobody in {other_country}. What's the total for {what} plus {method} to where someone can sign?"
      - "Last time I shopped online, {method} went smoothly and {other_method} was a hassle. What's the total for {what}, sent to {country} by the one that went smoothly?"
      - "I can't get {what} out of my head, though everyone tells me to get {other_what}. What would my choice come to with {method} to {country}?"
      - "I've added up the cost of {other_what} myself and still have {what} to do. What's the total for that, with {method} to {country}?"
shipping_cost_threshold:
  full:
    - "I'd sooner spend on goods than on postage. How big must an order within {country} be to ship free?"
    - "My neighbour and I pool our orders to avoid delivery fees. What amount do we have to reach for that within {country}?"
    - "I'm in no hurry, so delivery time doesn't matter. From what order value does the store cover the postage within {country}?"
    - "I usually let my list build up until shipping costs nothing. At what amount does that happen for an order within {country}?"
    - "I haven't picked anything yet and I'd like a figure to aim for. How much do I need to spend to get the delivery charge waived within {country}?"
    - "I cancelled an order at another shop over the postage. What's the minimum order here for free delivery within {country}?"
    - "I hate paying for delivery. What do my items have to add up to for me to avoid it within {country}?"
    - "I'm comparing a few shops, and I've looked at returns already. At what order value does shipping within {country} become free here?"
    - "I can't tell whether to order now or wait until I need more. How much does an order within {country} have to be for there to be no shipping charge?"
  short:
    - "How much must I spend to pay no postage within {country}?"
    - "No rush on delivery. Minimum order for free shipping within {country}?"
  roundabout:
    full:
      - "I got stung by a return fee elsewhere, so I'm watching every charge. What's the least I can spend and pay nothing for delivery within {country}?"
shipping_cost_shortfall:
  full:
    - "I had my eye on {other_what} until I saw {what}, which I like far more. With just that, how far am I from free delivery within {country}?"
    - "A friend had a bad time with {other_what}, so I'm playing safe with {what}. How much more would I need to spend for free postage within {country}?"
    - "I'm still saving up for {other_what}, so it's only {what} for now. How much more would I have to spend for shipping within {country} to cost nothing?"
    - "I'll only be buying {what}, as I've already picked up {other_what} in town. How far would I be from free shipping within {country}?"
    - "I'm bad at sums, so the minimum alone won't help me. If I buy {what}, how much more do I need for free delivery within {country}?"
    - "I'd sooner top up an order than pay postage. Starting with {what}, how much more would I have to spend to get the charge waived within {country}?"
  short:
    - "Getting {what}, dropped {other_what}. How far short of free shipping within {country}?"
    - "Skipping {other_what}. With {what}, how much more for free postage within {country}?"
  roundabout:
    full:
      - "I still need {what}, but I've just been given {other_what}. Buying only what I need, how much more must I spend for free shipping within {country}?"
      - "I can't resist {what}, and I've talked myself out of {other_what}. How far short of free delivery within {country} does that leave me?"
      - "I thought I needed {other_what}, but I'd confused that with {what}. If I buy the right thing, how much is left to spend before delivery within {country} is free?"
      - "I've been asked to get {what}, and someone else is seeing to {other_what}. With just my part, how much more would I have to spend for free shipping within {country}?"
    lasting:
      - "I've got room for {what} but nowhere to put {other_what}. If I buy what fits, how much would I have to add to avoid paying shipping within {country}?"
shipping_cost_difference:
  full:
    - "I'll be in {country} when it comes, and my place in {other_country} will be empty. For just {what}, how much more is {fast} than {slow}?"
    - "I'm staying on in {country}, as the move to {other_country} fell through. For {what} alone, what's the price difference between {fast} and {slow}?"
    - "I live in {country} and only my card is registered in {other_country}. To send just {what} to my home, how much more does {fast} cost than {slow}?"
    - "My job in {other_country} is over and I'm home in {country} again. If I order only {what}, how far apart in price are {slow} and {fast}?"
    - "I know how long each takes, I'm just wondering if it's worth it. For only {what} to {country}, how much more does {fast} cost than {slow}?"
    - "I might treat myself to quicker delivery. On {what} alone to {country}, how much extra is it to go from {slow} to {fast}?"
  short:
    - "Just {what} to {country} (I've left {other_country}). Price difference, {fast} versus {slow}?"
    - "Was in {other_country}, now {country}. Just {what}: extra cost of {fast} over {slow}?"
  roundabout:
    full:
      - "My office in {other_country} won't take personal parcels, so it would come to me in {country}. For just {what}, what would I save with {slow} over {fast}?"
      - "I checked this for {other_country} before remembering I'll be in {country} by then. For only {what}, how much dearer is {fast} than {slow}?"
      - "I'm stuck in {country}, much as I'd love to be back in {other_country}. For {what} alone, sent here, how much does upgrading from {slow} to {fast} add?"
      - "I wanted it sent to {other_country}, but nobody's there to take it in, which leaves {country}. With only {what} in the order, how much extra is {fast} over {slow}?"
delivery_time:
  full:
    - "I'm ordering for my flat in {country}, though I'm writing from {other_country}. At most how many business days does {method} take from ordering, handling included?"
    - "I was used to the wait in {other_country}, but {country} is new to me. How many business days at worst does {method} take here, from ordering, with handling?"
    - "I've settled on {method} after a bad experience elsewhere with {other_method}. At most how many business days from ordering until it reaches {country}, including handling?"
    - "My sister swears by {method}, so I'm switching to it from {other_method}. What's the longest wait from ordering to arrival in {country}, in business days, handling included?"
    - "I was meant to be in {other_country} by now, but work is keeping me in {country}. How many business days at most does {method} take to get here, from ordering, with handling?"
    - "I always used to pick {other_method}, but I'm giving {method} a try. Including handling, how many business days at most until an order reaches {country}?"
    - "The cost doesn't bother me, the waiting does. With {method} to {country}, how many business days at worst from ordering to delivery, handling included?"
    - "I once cancelled an order elsewhere because it took so long. Adding handling to transit, what's the most business days {method} to {country} can take?"
  short:
    - "{method} to {country}: most business days, handling included? I've given up on {other_method}."
    - "Left {other_country} for {country}. Most business days by {method}, with handling?"
  roundabout:
    full:
      - "I found the timing for {other_method} but got lost looking for {method}. What's the most business days it takes to {country}, counting handling time?"
      - "I can collect parcels in {country} any day, while I'm hardly ever in {other_country}. At most how many business days does {method} take to the handier address, handling included?"
delivery_time_date:
  full:
    - "I'm travelling on {less_day} and won't get to order until early on {day}. Leaving out holidays, what's the latest arrival date with {method} to {country}?"
    - "It's going to {country}, as I've given up my room in {other_country}. If I order early on {day} with {method}, what's the latest date it should arrive? Disregard holidays."
    - "I've worked it out for {other_method} and want to compare {method}. Ordering early on {day}, what's the latest date that would reach {country}, assuming no holidays?"
    - "I'm sticking with {method}, since {other_method} has let me down before. Ordering early on {day} to {country}, what's the latest arrival date, holidays aside?"
    - "My trip to {other_country} is off, so I'll be at home in {country}. If I order early on {day} with {method}, by what date at worst should it come? Ignore holidays."
    - "I always miscount business days, so give me a date. If I order early on {day} with {method} to {country}, when should it come at the latest, ignoring holidays?"
    - "I'm fine with the postage, I just need to be in for the parcel. Ordering on the morning of {day} with {method} to {country}, what's the latest arrival date, without holidays?"
  roundabout:
    full:
      - "I'll order on the morning of {day}, since leaving it until {more_day} makes me nervous. Ignoring holidays, what's the latest arrival date by {method} to {country}?"
      - "I'd planned to order on {less_day}, but my pay only comes in on {day}, so it'll be that morning. What's the latest it should reach {country} by {method}, holidays aside?"
      - "I'll now be ordering on the morning of {day}, as I can't hold out until {more_day}. With {method} to {country} and no holidays, what's the last date it should turn up?"
    short:
      - "Ordering early {day}, can't wait until {more_day}. Latest arrival date, {method} to {country}, ignoring holidays?"
      - "Can't order {less_day}, so early {day}. Latest arrival date, {method} to {country}, ignoring holidays?"
delivery_time_shipping_cost:
  full:
    - "My deadline has moved up to {days} from ordering, when I'd been counting on {more_days}. What's the cheapest method sure to reach {country} in time?"
    - "I thought I needed it within {less_days} of ordering, but it turns out {days} is soon enough. Which method is sure to reach {country} in time for the least money?"
    - "I've packed up in {other_country} and need this at my new address in {country} within {days} of ordering. Which method is sure to manage that for the least?"
    - "I don't want to pay for more speed than I need. Which method costs least while being sure to reach {country} within {days} of my order?"
  roundabout:
    full:
      - "I can't wait beyond {days} from ordering, though I'd love to have {more_days} to play with. Which method is certain to reach {country} in time and costs least?"
      - "Having it in {less_days} would be nice, but I won't pay extra as long as it's within {days} of ordering. What's the cheapest method certain to reach {country} by then?"
      - "I'll be working in {country}, so my home in {other_country} is no good. What's the lowest-priced method sure to get it to me within {days} of ordering?"
      - "Anything up to {days} from ordering is fine, as there's no longer a rush to have it in {less_days}. What's the cheapest method sure to reach {country} in time?"
      - "Normally I'd happily wait {more_days}, but I go away {days} after ordering. Of the methods sure to reach {country} by then, which costs least?"
      - "If it's late I'd only have to return it, but I hate overpaying. What's the lowest-priced method certain to reach {country} within {days} of ordering?"
    short:
      - "Cheapest method sure to reach {country} within {days} of ordering? I've left {other_country}."
      - "Had {more_days}, now only {days} from ordering. Cheapest method sure to reach {country}?"
ships_there:
  full:
    - "I've taken a job in {country} and I'm leaving {other_country} for good. Could the store deliver to my new home, yes or no?"
    - "I'm only passing through {other_country}, and any order would go to my house in {country}. Do they deliver there? Yes or no."
    - "I can't work out if they ship to {country}, though I found the answer for {other_country}. Can you check? A yes or no will do."
    - "The site may think I'm in {other_country} because of my work laptop, but I live in {country}. Can they deliver to me, yes or no?"
    - "I'd like to stop having parcels forwarded from {other_country} and get them straight to {country}. Do they ship there, yes or no?"
    - "The course I wanted in {other_country} was full, so I'll be studying in {country}. Will the store send things there? Just yes or no."
    - "Before I get into cost or speed, is {country} somewhere they send orders to at all? Yes or no."
    - "Another shop cancelled on me once it saw my address. Does this one deliver to {country}? Yes or no, please."
  short:
    - "I live in {country}, just visiting {other_country}. Delivery home possible, yes or no?"
    - "No longer in {other_country}. Do they deliver to {country}, yes or no?"
  roundabout:
    full:
      - "I never expected to be living in {country}, and I still miss {other_country}. Do they send orders to where I am now? Yes or no."
      - "I have a proper address in {country}, but in {other_country} I'm only ever in hotels. Can they deliver where I have an address, yes or no?"
return_window:
  full:
    - "I'm slow to make up my mind. Once a parcel's here, how many days do I get to decide it's going back?"
    - "Boxes sit unopened in my hall for ages. How many days after delivery does the store stop taking things back?"
    - "I don't mind paying a fee to send something back, but I worry about missing the cutoff. How many days from delivery is it?"
    - "I like to take my time over whether to keep a purchase. For how many days after it comes can I still send it back?"
    - "I don't mind how long a refund takes. How many days from delivery do I have to say I'm not keeping something?"
    - "I keep the packaging for as long as I can still return things. How many days after delivery is that here?"
    - "I travel a lot and may not be home when a parcel comes. How many days after delivery can a purchase still go back?"
    - "Another shop turned me away for being a day late with an unwanted item. What's the limit for sending things back here, in days from delivery?"
    - "I can never tell from photos whether I'll like something. How many days after it arrives do I have to change my mind and send it back?"
    - "I've read the warranty, but what if I just don't like something? For how many days after it arrives will they take it back?"
  short:
    - "How many days after delivery do they stop taking things back?"
    - "Not sure I'll keep it. Days from delivery to send it back?"
return_fee:
  full:
    - "I've allowed for the delivery charge already. What do they charge for shipping something back for a refund?"
    - "I always decide quickly, so the deadline doesn't worry me. If something goes back for a refund, what do I pay for the postage?"
    - "Leaving any restocking fee aside, how much is just the label for posting a purchase back for a refund?"
    - "My neighbour returned something to another shop and the courier cost her a fortune. What does this store charge for shipping when you send something back for a refund?"
    - "I often guess wrong when I shop online. What does the postage cost me each time I send something back for a refund?"
    - "Nothing's faulty, I'm just checking before I buy. If I wanted my money back, what would they charge to ship the item back to them?"
    - "I've been surprised by postage coming out of a refund before. How much is it here when I send something back?"
    - "I don't mind waiting for the money. How much comes off a refund for mailing the goods back?"
    - "I'm on a tight budget, so I like to know the risk. How much should I allow for postage if I send something back for a refund?"
  short:
    - "What's the postage for sending something back for a refund?"
    - "Never mind the deadline, what does a return label cost for a refund?"
refund_days:
  full:
    - "I'm always quick to post things back, and then shops keep me waiting. Once they have the parcel, how many business days at most until I'm repaid?"
    - "I can live with fees, but I hate being out of pocket for long. After a return reaches them, what's the longest they take to pay, in business days?"
    - "Another shop took forever to pay me back. Here, once they've received a return, within how many business days do I get the money?"
    - "I'm less worried about delivery time than about being paid back. How many business days at worst does that take after they receive a return?"
    - "I hate chasing too early. After they receive something I've sent back, how many business days should I give them at most to repay me?"
    - "Money's tight at the end of the month. If I send something back, how many business days at most from their receiving it to my being paid?"
    - "I'd want any refund in before my card bill is due. What's the longest they take to pay it, in business days, once they've got the item?"
    - "I usually ask for exchanges because I can't bear waiting for money. How many business days at most would a refund take here, once they have the goods?"
    - "I'd need the money from a return before buying a replacement. Once the parcel's back with them, how many business days could that take, at most?"
  short:
    - "Once they get my return, most business days until I'm paid?"
    - "Fees aside, maximum business days for a refund once goods are back?"
  roundabout:
    full:
      - "I've cancelled my overdraft, so timing matters now. From a return reaching the warehouse, what's the most business days before I'm reimbursed?"
cancel_hours:
  full:
    - "Returns are a chore, so I'd sooner catch my mistakes early. For how many hours after ordering can I call off an order that hasn't shipped?"
    - "I tend to shop at midnight and regret it at breakfast. If the parcel hasn't left, how many hours after ordering do I have to back out?"
    - "I don't mind waiting for the refund if I change my mind. How many hours after checkout can an unshipped order still be stopped?"
    - "My nephew sometimes gets hold of my phone. If he orders something, how many hours have I got to cancel, provided it hasn't gone out?"
    - "I'm not asking about returns, I mean before anything ships. How many hours do I get to withdraw an order?"
    - "My plans might change at short notice. While an order's still in the warehouse, for how many hours from placing it can I cancel?"
    - "I get cold feet a lot. Assuming nothing's been dispatched, how many hours after buying is it too late to stop the order?"
    - "I've ordered the wrong thing before and only noticed in the confirmation email. How many hours after ordering can I cancel here, if it hasn't been sent?"
    - "I paid return postage elsewhere because I was too slow to stop an order. How many hours does this store allow for stopping one that hasn't shipped?"
    - "I'd like to order now and still be able to think it over. Within how many hours must I pull out, if it's not yet on its way?"
  short:
    - "How many hours to back out of an order that hasn't shipped?"
    - "Rather not do a return. Hours allowed to cancel before it ships?"
warranty:
  full:
    - "I hardly ever return things, I use them until they give out. For how many months am I covered if something turns out faulty?"
    - "My last purchase elsewhere failed just after the cover ran out. How many months of cover against defects do I get here?"
    - "I'm unlikely to change my mind, but I do worry about manufacturing faults. For how many months am I protected against those?"
    - "I keep receipts until the guarantee runs out. How many months is that with this store?"
    - "I care less about quick refunds than about things lasting. How many months are their products guaranteed for?"
    - "My bank keeps offering me extended cover, and I'm not sure I need it. How many months does the store's own cover for faults run?"
    - "I've been burned by shops that won't stand behind what they sell. How long is the guarantee here, in months?"
    - "Suppose I'm past the return window and a flaw shows up. How many months does their cover for that last in all?"
    - "Things have a way of failing on me. For how many months could I make a claim over a defect here?"
  short:
    - "How many months are defects covered for?"
    - "Returns aside, how many months is the guarantee against faults?"
  roundabout:
    full:
      - "I don't mind slow delivery if the thing's well made. For how many months after buying will the store put defects right?"
return_window_deadline:
  full:
    - "My parcel turned up on {day}, and I'd been watching for it since {less_day}. It's an ordinary full-price item. What's the last date it can go back?"
    - "My card was charged on {less_day} and the courier brought the box on {day}. It's a regular item at full price. Until what date can I return it?"
    - "I signed for it on {day}, although the receipt is dated {less_day}. It's a standard item with no discount. What's my final date for sending it back?"
    - "I was hoping for it on {less_day}, but the driver didn't come until {day}. It's a standard, full-price item. What's the last date they'll take it back?"
    - "I thought it came on {less_day}, but that was a different shop's parcel, and this one came on {day}. It's an ordinary full-price item. Until what date can it go back?"
    - "The tracking says it was at the depot on {less_day} and on my porch on {day}. It's an ordinary item at full price. What's the last date I can return it?"
    - "There's nothing wrong with it, but I'm unsure about an ordinary full-price item that came on {day}. What date is my last chance to send it back?"
    - "I'd only miscount the days, so give me a date. A regular full-price purchase reached me on {day}. When is the last day it can go back?"
  short:
    - "Came {day}, paid {less_day}. Ordinary full-price item. Last date to return it?"
    - "Ordered {less_day}, received {day}. Regular full-price item. Final date for a return?"
  roundabout:
    full:
      - "It was delivered on {day}, after I'd waited in for nothing on {less_day}. For an ordinary full-price item, what's the final date for a return?"
      - "It didn't reach me until {day}, too late for when I needed it on {less_day}. It's a normal item bought at full price. What's the last date to return it?"
return_window_left:
  full:
    - "There's nothing wrong with my order, I just can't decide whether to keep it. The parcel came {days} ago. How many days after today can it still go back?"
    - "I'm trying to fit in a trip to the post office. My order reached me {days} ago. Excluding today, how many days are left for sending it back?"
  short:
    - "Received {days} ago, opened {less_days} ago. Days left to return, excluding today?"
    - "Paid {more_days} ago, came {days} ago. Return days left, not counting today?"
  roundabout:
    full:
      - "The box came {days} ago, though I paid for it {more_days} ago. Not counting today, how many days do I have left to send it back?"
      - "I only opened the parcel {less_days} ago, but the courier dropped it off {days} ago. After today, how many more days can it still go back?"
      - "My order was delivered {days} ago, and I got home from a trip and found it {less_days} ago. How many days remain to return it, excluding today?"
      - "I decided {less_days} ago that I might not keep my order, which has been here for {days}. How many days after today can I still send it back?"
      - "It didn't turn up until {days} ago, and I'd needed it {more_days} ago. Leaving today out, how many days until they stop taking it back?"
      - "The receipt is from {more_days} ago, but I signed for the parcel {days} ago. Not counting today, how many days have I got to return it?"
      - "I've had the parcel for {days} and been meaning to repack it for {less_days}. How many days, today excluded, do I have left to send it back?"
      - "I thought my order came {more_days} ago, but the delivery photo is from {days} ago, so I was wrong. How many days after today are left to return it?"
return_fee_refund:
  full:
    - "I don't mind how long the money takes. If I pay today's price for {what} and send {it} back in time, how much do I get back after every deduction?"
    - "There may be more than one fee, so I'd like the final figure. If I buy {what} at today's price and return {it} in time, how much of the price comes back to me?"
  short:
    - "Dropped {other_what}. If I buy {what} today and return in time, refund after fees?"
  roundabout:
    full:
      - "I've never tried {what}, whereas I know I like {other_what}. If I bought the untried one at today's price and returned that in time, how much would I get back after fees?"
      - "I've ruled out {other_what} and might take a chance on {what}. If I pay today's price and make a return in time, what's my refund after all fees?"
      - "I'm sure about {other_what} but in two minds about {what}. If the one I'm unsure of went back in time, how much of today's price would I get after fees?"
      - "I wasted money on {other_what} elsewhere, so I'm nervous about trying {what}. If I risk it at today's price and make a return in time, how much do I get back after fees?"
      - "I've done the sums for {other_what} and got muddled on {what}. For that one, bought at today's price and returned in time, what's the refund after all charges?"
      - "I'd like to try {what} now that I've gone off {other_what}. If I pay today's price and send the goods back in time, how much do I get back after fees?"
      - "I wanted {other_what} until I saw {what}, and I could change my mind again. If I buy my new favourite at today's price and return that in time, what's the refund after fees?"
      - "Reviews are mixed for {what} and glowing for {other_what}. If I risk the doubtful one at today's price and return that in time, what's the refund after fees?"
    short:
      - "Refund after fees on {what}, today's price, returned in time? Skipping {other_what}."
    lasting:
      - "I can't judge {what} from the photos, though I've seen {other_what} in person. If I buy the unseen one at today's price and return that in time, what's the refund after fees?"
return_fee_restocking:
  full:
    - "I've already tried {other_what}, and now I'm curious about {what}. If I bought that at today's price and made a return, how much money would go on restocking only?"
    - "A colleague talked me out of {other_what} and into {what}. In case she's wrong, what sum would the store keep for restocking on a return, at today's price?"
    - "I've allowed for the return postage already. If I bought {what} at today's price and made a return, what amount would they keep just for restocking?"
    - "Percentages only confuse me. In money, what's the restocking charge if I buy {what} at today's price and send the goods back?"
  roundabout:
    full:
      - "There's a fair chance I'd return {what}, and none that I'd return {other_what}. At today's price, what amount would they keep for restocking on the one that might go back?"
      - "I worked out the restocking fee on {other_what}, then realised I'd been meaning to buy {what}. What amount is it on the right product, at today's price?"
      - "I'd be gambling on {what} and playing safe with {other_what}. If the risky one went back, bought at today's price, how much money would they keep just for restocking?"
      - "I'd want to keep {other_what}, but I can't promise that about {what}. How much money is the restocking charge alone if that goes back, bought at today's price?"
      - "I'm leaning towards {what}, having tried {other_what} and been disappointed. If I'm disappointed again and make a return, what amount of today's price is kept for restocking alone?"
      - "I can't help liking {what}, although my friends say to get {other_what}. If I buy my choice at today's price and then return that, what amount goes on restocking alone?"
    short:
      - "Restocking fee amount on {what} at today's price? I've gone off {other_what}."
      - "Would keep {other_what}, might return {what}. Restocking fee amount at today's price?"
return_window_allowed:
  full:
    - "If I buy {what} at today's price, could I make a return {days} after delivery, unused, yes or no? I got used to having {more_days} at another shop."
    - "I'm tempted by {what}, now that I've decided against {other_what}. If I buy at today's price, could I make a return {days} after delivery, unused? Yes or no."
    - "I don't mind a fee, I just don't want to be refused. If I buy {what} at today's price, would the store take the goods back unused {days} after they arrive? Yes or no."
    - "I don't mean under warranty, just if I change my mind. Could I return {what}, bought at today's price and unused, {days} after delivery? Yes or no."
  short:
    - "Can {what}, bought today, go back unused {days} after delivery? Yes or no."
    - "Skipping {other_what}. Can I return {what}, bought today, unused, {days} after delivery? Yes or no?"
  roundabout:
    full:
      - "I might not end up needing {what}, though I'll certainly use {other_what}. Could the one I'm unsure of go back unused {days} after delivery, if bought at today's price? Yes or no."
      - "I've already checked for {other_what}, but the rules might differ for {what}. If I buy at today's price, can that go back unused {days} after delivery, yes or no?"
      - "I'd make up my mind within {less_days}, but I couldn't get to a post office until {days} after delivery. Could {what}, bought at today's price, go back unused then? Yes or no."
      - "I couldn't post anything until {days} after delivery, much as I'd like to manage it in {less_days}. Would they accept {what} back then, unused and bought at today's price? Yes or no."
      - "I once took {more_days} to return something elsewhere, but this time it'd be {days} after delivery. Would they take back {what} then, unused and bought at today's price? Yes or no."
      - "I nearly bought {other_what} before spotting {what}, which I'd get instead, at today's price. Would they take that back unused {days} after delivery, yes or no?"
