# The stories of ../slots/accounts.yaml, for the test split.
remove:
  full:
    - "My sister thinks I should drop {other_what}, but she's not the one paying. I'd sooner do without {what}, so take that out of my cart."
    - "I keep adding things when I'm bored, which explains {what}. Could you take that back out of my cart?"
    - "No need to save {what} for later, I've gone off the whole idea. Just delete that from my basket."
  short:
    - "My cart can lose {what}. Still thinking about {other_what}, so leave that."
    - "Happy with {other_what}, regret adding {what}. Take that out."
  roundabout:
    full:
      - "I put {what} and {other_what} in the cart, then found the first one cheaper elsewhere. Can you take that out?"
      - "I came here for {other_what} and somehow ended up with {what} in my basket too. Remove the one I didn't come for."
      - "It turns out I already have {what}, though I still haven't got {other_what}. Please take the one I have out of my cart."
      - "I'd love {what}, but the money has to go on {other_what} this month. Take the treat out of my cart."
      - "I nearly deleted {other_what} from my basket just now. I was aiming for {what}, so could you do it for me?"
      - "Someone at work has offered me {what} for free, though I'll still have to pay for {other_what}. Delete the one I'm being given from my cart."
      - "The more I read about {other_what}, the happier I get, but reading up on {what} put me right off. Drop that one from the cart."
      - "I'd forgotten that I already ordered {what} from another shop, so I only need {other_what} and the rest from here. Take the duplicate out of my cart."
      - "I added {other_what} on purpose, but {what} only got into my basket because my thumb slipped. Can you undo that?"
      - "I've now had a chance to try {what} and was disappointed. I'm still keen on {other_what}, so only remove the letdown from my cart."
      - "I'd really miss {other_what}, whereas I doubt I'd ever use {what}. The one that would go to waste can come out of my cart."
      - "Please get {what} out of my cart before I'm tempted. I never had any doubts about {other_what}."
      - "I only put {what} in the basket to compare with {other_what}. I'm done comparing, so the first one can come out."
      - "I've found a use for {other_what} after all, but the plans I had for {what} fell through. Clear that one from my cart."
    short:
      - "Added {what} by accident along with {other_what}. Remove the accidental one."
set_quantity:
  full:
    - "I guessed I'd need {other_count} of {what}, but I've worked it out properly and it's {count}. Set my cart to that."
    - "My list says {count} of {what}, so make that the total in my cart. I don't know why I was considering {other_count}."
    - "I typed the wrong quantity for {what} while I was busy checking {other_what}. My cart should have {count} in total."
    - "I got the number right for {other_what} but messed it up for {what}. That line of my cart should say {count}."
    - "A friend reckons I'll want {other_count} of {what}, but I'm the one who did the counting. Make it {count} altogether in the cart."
    - "I'm not sure yet about {other_what}, so leave that. I have made up my mind on {what}: {count} in the cart altogether."
    - "Can you change the quantity of {what} in my basket to {count}? I've already sorted out {other_what} myself."
    - "I've lost track of what I added and removed. I just want to end up with {count} of {what} in my basket."
    - "I didn't look at the quantity when I added {what}. Please correct it to {count}."
  short:
    - "Was thinking {other_count} of {what}, but set the cart to {count}."
    - "Need {count} total of {what} in the cart, {other_count} was a miscount."
  roundabout:
    full:
      - "We agreed at home on {count} of {what}, though I'd argued for {other_count}. Set the quantity in my cart to what we agreed."
more:
  full:
    - "I've got plenty of {other_what} in the cart, but I underestimated on {what}. Put that up by {count}."
    - "I thought my cart was {other_count} short on {what}, but I've recounted and it's {count} short. Can you top it up?"
    - "Another {count} of {what} on top of what's in my cart should do it. I did wonder about another {other_count}, but decided against."
    - "My notes said to add {other_count} more of {what}, but they're out of date. It's {count} on top of what's in the cart."
    - "I cut back too hard on {what} when I was trimming my cart. Put the quantity up by {count}."
    - "I read my own list wrong, so add {count} more of {what} to what's already in my basket."
  short:
    - "Cart's {count} short on {what}, fine on {other_what}. Top it up."
    - "Enough of {other_what} in the cart, but {what} should go up by {count}."
  roundabout:
    full:
      - "A friend wants in on {what} but passed on {other_what}. Add {count} more to my cart to cover her share."
      - "More of {other_what} would be nice, but I'm being good. It's {what} I can't risk being short of, so add {count} more to the cart."
      - "I lowered {what} by {count} in my basket by accident while checking {other_what}. Add that many back, please."
      - "I put in enough of {other_what} for everyone, but forgot the others when it came to {what}. Raise that by {count} in my cart."
    lasting:
      - "I'd like spares of {what}, while I can't see myself ever replacing {other_what}. Put {count} more in the cart as spares."
fewer:
  full:
    - "I've got the right amount of {other_what}, but more of {what} than I'll ever use. Lower that by {count} in my cart."
    - "I added an extra {count} of {what} just in case, and now that seems silly. Take the extras out of my basket and keep the remainder."
    - "I counted some people twice, so I need {count} fewer of {what} than my cart says. Can you correct it?"
  short:
    - "No issue with {other_what}, but knock {count} off {what} in my basket."
  lasting:
    - "I haven't got room for all this. Whatever the cart says for {what}, bring it down by {count}."
  roundabout:
    full:
      - "I got carried away with {what}, though I was sensible about {other_what}. In my cart, take {count} off the one I overdid."
      - "I was going to cut {what} by {other_count}, but now that I've counted properly, my cart is {count} over. Please fix that."
      - "I thought about cutting back on {other_what} and couldn't face it. Much as I like {what}, I can manage with {count} fewer, so update my cart."
      - "My cart has {count} too many of {what}, so take those off. I'd made it {other_count} too many at first, but I added up wrong."
      - "My brother says I should put back {other_count} of {what}, but I'm the one paying. Take {count} off what's in the cart."
      - "I clicked plus too often on {what} while I was looking at {other_what}. Bring that down by {count} in my cart."
      - "Some of the people I was buying {what} for have dropped out, so lower that by {count} in my cart. Everyone's still in for {other_what}."
    short:
      - "Overdid {what} by {count}, got {other_what} right. Fix my cart."
    lasting:
      - "I've found {count} of {what} at home that I'd forgotten about, so take that many off the cart. No such luck with {other_what}."
save_for_later:
  full:
    - "If I just delete {what} from the cart, I'll forget what I picked. Move that exact version to my wish list."
    - "This isn't the month to order {what}. Can you take that out of my basket and keep it on my wish list, as it is?"
    - "I picked {what} for a birthday that's still ages away, so move that from my cart to my wish list, unchanged. I need {other_what} this week."
  short:
    - "Move {what} from cart to wishlist as is. This week's budget only covers {other_what}."
    - "{other_what} stays in my cart, but {what} can wait on my wish list, unchanged."
  lasting:
    - "I've nowhere to put {what} until I've had a clear-out, so move that from my cart to my wish list as is. There's room for {other_what}."
  roundabout:
    full:
      - "I won't need {what} for months, unlike {other_what}. Move the one that can wait from my cart to my wish list, as it is."
      - "I've gone without {other_what} long enough, but I can hold off on {what}. Move that from my basket to my wish list, unchanged."
      - "I really want {what}, but this week's money is going on {other_what}. Shift the one I can't afford yet from cart to wish list, same options."
      - "I'm still dithering over {what}, though I'm sure about {other_what}. Move the one I'm unsure of from my basket to my wish list as is."
      - "I've done my homework on {other_what} but haven't read a thing about {what}. Move that from the cart to my wish list, unchanged, until I have."
      - "I'll be using {other_what} straight away, whereas I'm only daydreaming about {what}. That one can go from the cart to my wish list, same version."
      - "I've had the go-ahead at home for {other_what}, but we're still discussing {what}. Until that's settled, move it from my cart to my wish list as is."
    lasting:
      - "I've saved up for {other_what}, but I'm not there yet with {what}. Move that one out of the cart to my wish list, with the options I picked."
swap:
  full:
    - "I've checked my cart, and I got {other_what} right but slipped up on {what}. That should be {value}, with nothing else changed."
    - "I was going to switch {what} in my cart to {other_value}, until a friend talked me into {value}. Make it that, and keep the other details."
    - "Can you change {what} in my basket to {value}, keeping the quantity and other options? I'm scared of messing up {other_what} if I try it myself."
    - "I don't need to add {what} again. The one in my basket just has to be {value}, with the quantity and any other options kept."
    - "I nearly removed {what} from the cart, but only one option is wrong. Make it {value} and keep the quantity and the rest."
  short:
    - "Considered {other_value}, settled on {value}. Change only that on {what} in my cart."
    - "{what} in my cart should be {value}, otherwise unchanged. {other_what} can stay."
  roundabout:
    full:
      - "I've had {value} before with no complaints, and {other_value} would be a gamble. Switch {what} in my cart to the one I know, everything else the same."
      - "I picked the wrong option for {what}. I tried {other_value} once and regretted it, while {value} suited me fine. Change just that in my cart."
      - "I rushed when I added {what}, though I took care over {other_what}. Change the rushed one to {value}, same quantity and other options."
      - "I like the idea of {other_value}, but {value} makes more sense for me. Change {what} in my cart to the sensible choice, all else the same."
      - "I keep coming back to {value}, even though my friends all say {other_value}. I'll go with my gut, so change just that on {what} in my cart."
too_much:
  full:
    - "Oof, no. I've waited too long for {other_what} to give up now, so it'll have to be {what} that goes. What's the total then? Don't pay yet."
    - "More than I can manage. I'm counting on {other_what}, but I can get {what} another time. Take that off and let me hear the total before you pay."
    - "Well, that added up fast. Take {what} off, and tell me what it comes to before you pay."
    - "I can't approve that much. I'll manage without {what}, and I want to hear the new total before anything is charged."
  short:
    - "Too steep. Lose {what}, I'd miss {other_what} more. New total before paying?"
    - "Ouch. Can't spare {other_what}, so drop {what}. New total before you pay?"
  roundabout:
    full:
      - "Ouch. I only added {what} for fun, whereas I actually need {other_what}. Take out the fun one and tell me the new total before you pay."
      - "That's steeper than I thought. I'd budgeted for {other_what} but not for {what}. Drop the extra, and give me the new total before paying."
      - "That's over my limit. I can live without {what}, but I'd struggle without {other_what}. Take out the one I can spare and tell me the total again before you pay."
      - "I was so looking forward to {what}, but at that total I'll have to go without, as I can't skip {other_what}. Make that change and tell me the new total before paying."
      - "Yikes. The whole point of this order was {other_what}, and I just threw in {what}. Lose the afterthought, and check the new total with me before paying."
      - "That's more than I've got. I promised someone {other_what}, while {what} was only for me. Take mine out and tell me the new total before you pay."
    lasting:
      - "I can't stretch to that. I could borrow {what}, but I'd have to buy {other_what}. Remove the one I can borrow and tell me the total before paying."
remove_dearest:
  full:
    - "I only meant to pick up something cheap. Take whichever product has the highest price out of my cart."
    - "Dropping the cheap things would hardly help. Remove the product with the biggest price tag from my basket."
    - "I've just seen my bank balance, and the costliest product in my cart has to go."
    - "I kept adding things without looking at the prices. Find the priciest product in my cart and take it out altogether."
    - "I'll come back for the most expensive product in my cart after payday. For now, just delete it."
    - "I promised myself I'd put back whichever product cost the most. Can you take it out of my basket?"
    - "The car needs repairs, so I'll have to do without the dearest product in my basket. Take it out completely."
    - "I can't justify whichever product in my cart costs more than all the others, so please get rid of it."
    - "I don't want to fiddle with quantities. Just take the product with the top price right out of the cart."
  short:
    - "Overspent, so the priciest product in my cart has to go."
    - "Money's tight, drop whichever product in my basket costs most."
  roundabout:
    full:
      - "I was going to drop the cheapest thing in my cart, but that saves next to nothing. Remove the highest-priced product."
note:
  full:
    - "I usually put {other_text} in the order note, but that doesn't apply this time. Save {text} there."
    - "A colleague suggested {other_text} in the order note, but it's my order, and I'm saying {text}. Can you save it?"
    - "I wrote {text} for the order note, then tried {other_text}. The first one says what I mean, so save that."
    - "The order note only needs to say {text}. I'd drafted {other_text} too, but one message is plenty."
    - "There's no need to email the shop separately. Just save {text} as the order note."
    - "I always forget the note box at checkout, so could you save {text} in it now?"
  short:
    - "Was going to put {other_text}, but save {text} as the order note."
    - "Save {text} as the order note, {other_text} was for another shop."
  roundabout:
    full:
      - "Putting {text} in the order note worked well at another shop, and {other_text} just got ignored. Save the one that worked."
      - "I'd like to put {other_text} in the order note, but I've thought better of it. Just save {text}."
      - "Please save {text} as the order note. If your browser suggests {other_text}, that's left over from something else I bought."
      - "The last time I wrote {other_text} on an order it caused a mix-up. Nobody has ever misread {text}, so save that as the note."
ship_to:
  full:
    - "I live at {other_address}, but I'm at {address} all day, which is when couriers come. Send it there, to {name}."
    - "I'm {name}, and I'm staying at {address} while the builders are in at {other_address}. Have it delivered where I'm staying."
    - "Two parcels have been stolen from {other_address}, so I've started using {address}. Address it to {name}."
    - "Ship it to {name} at {address}. The bell says {other_name}, but that's my landlord."
    - "My roommate {other_name} does most of the ordering at {address}, but this one should come there in my name, {name}."
    - "{other_address} would be handier, but the buzzer there is broken. It'll have to be {name}, {address}."
    - "I'll be house-sitting at {address} when it comes, and {other_address} will be empty. Send it where I'll be. I'm {name}."
    - "I've been visiting family at {other_address}, but I'll be home at {address} by the time it ships. Deliver it to me, {name}."
    - "I'm still at {address}, because my move to {other_address} has been put off. Send it to the current place, for {name}."
    - "It goes to {name} at {address}. My neighbour {other_name} sometimes signs for things, but needn't be on the label."
    - "I used to have parcels at {address} addressed to {other_name}, who has since moved out. Send it there to me, {name}."
    - "My bank statements still go to my parents at {other_address}, but I live at {address}. Ship it to my own place, under {name}."
    - "The road outside {other_address} is dug up and vans can't get through. They can reach {address}, so address it to {name} there."
    - "I'm {name}. I practically live at my studio, {address}, and only sleep at {other_address}, so the studio is the best place to deliver."
    - "I liked getting things at the office, {other_address}, until they banned personal packages. Now it's {name}, {address}."
    - "{other_name} offered to take it in for me, but I'll be home after all. Deliver it to {name}, {address}."
    - "The courier should ask for {name} at {address}. {other_name} owns the building but doesn't live there."
    - "Send it to {name} at {address}, where somebody's always in. At {other_address} I just get missed-delivery cards."
    - "It was going to go to my cousin {other_name} at {other_address}, but the house has flooded. Have it come straight to me: {name}, {address}."
    - "I'm at {address} for the season, and {other_address} is locked up until I'm back. The parcel should come to me, {name}."
    - "I keep typing {other_address} out of habit, though I sold it last year. Home is {address} now, so ship it there to {name}."
    - "The mailbox at {address} still says {other_name}, the last tenant. I'm {name}, and it should be delivered to me there."
    - "I've muddled up billing and delivery before, so to be clear, the parcel goes to {name} at {address}."
  short:
    - "I'll be at {address}, nobody's at {other_address}. Ship it to me, {name}."
    - "{other_address} is being renovated, so deliver to {name}, {address}."
    - "Ship to {name} at {address}, since {other_name} is away."
    - "{other_name} moved out, so it goes to {name}, {address}."
    - "Send it to {name}, {address}. Things vanish at {other_address}."
    - "Gave up my lease at {other_address}. Deliver to {name}, {address}."
  roundabout:
    full:
      - "There's a doorman at {address}, but at {other_address} things sit out on the step. Send it where someone can take it in, to {name}."
      - "Nothing has ever gone missing at {address}, which is more than I can say for {other_address}. Use the safe one, with {name} on the box."
      - "Drivers won't come past the dog at {other_address}. They've no trouble at {address}, so ship it there, to {name}."
      - "There's a parcel room at {address} and only a letter slot at {other_address}. Send it where there's space for it, to {name}."
      - "The front desk at {address} knows me as {name} and would turn away anything for {other_name}, my pen name. Ship it there under the one they know."
      - "Don't worry about the scaffolding at {address}, parcels get through fine. Send it there for {name}, as I can't get over to {other_address} these days."
bill_to:
  full:
    - "{other_name} offered to pay, but I'd rather cover it myself. Bill it to {name}, {address}."
    - "I'm claiming this as an expense, so bill {name} at my office, {address}. They rejected my last receipt for showing {other_address}."
    - "I rent a desk at {other_address} and live at {address}. This is a personal purchase, so bill it to my home, in the name of {name}."
    - "It's a download, so there's no delivery. For billing, I'm {name} of {address}."
    - "I keep all my receipts, so please have this one made out to {name} at {address}."
  roundabout:
    full:
      - "My bank has me at {address}, though I'm staying at {other_address}. The billing address should match the bank's, under {name}."
      - "My parcels usually go to {other_address} and my bills to {address}. This is only an invoice, so make it out to {name} where the bills go."
      - "Make the invoice out to {name}, {address}. My bookkeeper, {other_name}, will be filing it but shouldn't be named on it."
      - "There's nothing to ship, but the receipt needs {name}, {address}. I had a payment bounce once for giving {other_address}."
      - "I share {address} with {other_name}, who paid for our last order. It's my turn, so bill it there to {name}."
    short:
      - "Bill {name} at {address}. {other_name} only recommended it."
      - "I just rent out {other_address}, so bill {name} at {address}."
email:
  full:
    - "I made {other_email} as a teenager and I'm embarrassed by it, so please put {email}."
    - "I'd love to use {other_email}, if I could remember how to get into it. That leaves {email}."
    - "Shop emails always land in spam at {other_email}. I've never lost one at {email}, so let's use that."
    - "The university gave me {other_email}, but it's only meant for coursework. Everything else goes to {email}."
    - "Use {email}, as {other_email} came with my broadband and I'm about to change provider."
    - "Lots of people still write to {other_email}, and I find it weeks later. They'll reach me at {email}."
    - "Autofill may offer {other_email}, which is my dad's. Mine is {email}."
    - "I lost {other_email} when I left my job. It's {email} these days."
    - "It's {email}. I also have {other_email}, but that only forwards there, and not always."
    - "I've gone back to {email} after a year of fighting with {other_email}, so that's where to write."
    - "{other_email} has always been my favorite, but the provider is closing down. I've moved everything to {email}."
    - "I never pick up the phone, but they can reach me at {email}."
    - "I'm hopeless with paper mail, so it's best they have my email, {email}."
  short:
    - "{email} still works, {other_email} got shut down."
    - "{other_email} is shared, so better put {email}."
    - "I actually read {email}, hardly ever {other_email}."
    - "Locked out of {other_email}, so it's {email} for now."
    - "{email} please, I keep {other_email} for family."
    - "Wish {other_email} still worked. Make do with {email}."
  roundabout:
    full:
      - "I get {email} on my phone, while {other_email} only opens on my desktop. Use the one I'll see when I'm out."
      - "I've had {email} since school, and {other_email} never caught on with me. Stick with the old one."
      - "The whole household can see {other_email}, but {email} is just mine. I'd like some privacy."
      - "I check {email} every morning and {other_email} when I remember. Give them the one where I won't miss anything."
      - "I don't much like {email}, but it works, and {other_email} has been bouncing for weeks. Enter the one that gets mail."
      - "Everything from shops is filed at {email}, and I try to keep {other_email} for friends. Put this with the other shops."
      - "My inbox at {other_email} is full, and I can't face clearing it. There's plenty of room at {email}."
      - "I set up {email} for exactly this sort of thing, so that {other_email} would stay quiet."
      - "I'm job hunting from {other_email} and don't want anything else landing there. {email} will do for this."
      - "{email} will still be mine after I graduate, unlike {other_email}. Go with the one I get to keep."
      - "I keep meaning to switch from {email} to {other_email}, but I haven't yet. Put down the one I'm still using."
      - "Someone broke into {other_email} last month. Nobody has touched {email}, so give them that."
      - "Mail to {email} comes straight to me, while {other_email} goes through my assistant. I'll deal with this myself."
      - "{email} never gives me trouble, whereas {other_email} takes hours to deliver anything. Pick the reliable one."
      - "I gave {other_email} to one shop and now it's buried in junk. I'd actually notice a message at {email}, so put that."
      - "I can get into {email} from anywhere, but {other_email} blocks me abroad, and I travel a lot. Use whichever will work on the road."
      - "I look after {other_email} for my running club, and they don't need to hear about this. My own is {email}."
method:
  full:
    - "My last parcel by {other_method} ended up three doors down. That's never happened with {method}, so choose that."
    - "I'd normally ask for {other_method}, and I do like it, but {method} suits me better today."
    - "I've had no complaints with {method}, however much my uncle goes on about {other_method}. I'm sticking with what I know."
    - "I'm not bothered what's cheapest or fastest. Just send it by {method}."
    - "I've spent long enough comparing delivery options. {method} will do."
  short:
    - "Thought about {other_method}, but {method} is fine."
  roundabout:
    full:
      - "Things sent by {method} have always reached me in one piece, and {other_method} once brought me a crushed box. Go with the one I trust."
      - "I've never tried {method}, and I'm fed up with {other_method}. Let's give the new one a go."
      - "Work makes us send everything by {other_method}, but for my own shopping I pick {method}, and this is my own."
      - "I had my eye on {other_method}, until my mail carrier told me how well {method} works round here. I'll take her advice."
      - "I'd decided on {method} before I started wondering about {other_method}. I'm overthinking it, so keep to the original plan."
    short:
      - "{method} went fine before, {other_method} didn't. Use what worked."
cheapest_method:
  full:
    - "I usually pay for the fastest delivery, but today every penny counts. Pick whichever adds least to the bill."
    - "It can take as long as it likes, so choose the delivery that costs me least."
    - "Postage feels like money down the drain, so keep it as low as you can."
    - "I've spent enough on the order itself, so take the lowest-priced shipping."
    - "I've got more patience than cash this month. Send it whichever way costs least."
    - "A quick delivery would be wasted on me. Pick the one that saves me the most money."
    - "Speed was all I cared about last time. This time I want to pay as little for shipping as possible."
    - "I don't mind paying for the goods, but I hate paying for delivery. Spend the minimum on that."
    - "Quick or slow makes no difference to me, so just go by price and take the lowest shipping rate."
  short:
    - "No rush, spend the bare minimum on postage."
    - "Don't care about speed, whichever delivery costs least."
  roundabout:
    full:
      - "I paid for express once and the box sat unopened for a week. Give me the delivery with the smallest charge."
fastest_method:
  full:
    - "I normally take the cheapest delivery and then regret the wait. Pick whichever gets here first."
    - "Saving a little on postage doesn't matter today. Get it to me as soon as they can."
    - "I'm terrible at waiting for parcels, so choose the delivery that arrives soonest."
    - "I know the budget shipping is the sensible choice, but I'm too excited. Go for the earliest arrival."
    - "Never mind the shipping prices, just take the option with the shortest wait."
    - "I've been careful with money all year, so I'm treating myself to the speediest delivery they have."
    - "I put off ordering for far too long, so send it whichever way takes the least time."
    - "Slow and cheap suited me last time, but now the sooner it's here the better, whatever the shipping costs."
    - "I'll be checking the tracking every hour, so choose the shipping that takes the fewest days."
    - "I should have bought this weeks ago. Whichever delivery has it in my hands soonest, please."
  short:
    - "Forget cheap postage, get it here as soon as possible."
    - "In a hurry, so whichever delivery arrives first."
only_with_code:
  full:
    - "I've got {other_code} too, but I promised that one to a friend. Enter {code}, and don't buy anything unless it works."
    - "I'm not sure {code} still works, and without it I'm not buying. Don't bother with {other_code}, I'm saving that."
    - "I'm keeping {other_code} for a bigger shop later on. Today it's {code}, and if that's refused, leave the order."
    - "{code} is the reason I'm buying today, so only order if it's accepted. I've seen {other_code} around too, but I'm not interested."
    - "I had {other_code} in my head, but the voucher in front of me says {code}. Unless that goes through, don't place the order."
    - "I wouldn't be shopping at all if I hadn't been given {code}. Put it in, and if it doesn't apply, don't order."
    - "I don't want to end up cancelling, so check that {code} is accepted first. If it isn't, I'm not buying."
  short:
    - "Only order if {code} works, I'm saving {other_code} for later."
    - "Mixed it up with {other_code}, the code's {code}. If refused, don't buy."
  roundabout:
    full:
      - "I copied {code} down carefully, but I only half remember {other_code}. Try just the one I'm sure of, and if it's rejected, don't order."
      - "My niece keeps telling me to try {other_code}, but I've budgeted on {code}. Use mine, and if it doesn't apply, don't order."
      - "I was sent {code} myself, while {other_code} is really my colleague's. Only use my own, and if it's turned down, stop without buying."
saved_address:
  full:
    - "I'm working in {city} for a while and won't get back to {other_city}. Both addresses are saved, so send it where I'll be."
    - "My {other_city} place is full of builders, so this had better go to the {city} address on my account."
    - "I'm not often at my saved {city} address, but I will be for this delivery. Nobody will be in {other_city}."
    - "I'm about to leave {other_city} for a stay in {city}. Have it sent to my saved address there."
    - "No need to add an address or change my default. For this order, just pick the {city} one from my list."
    - "I can never remember the postcode, but it's in my account. Send it to my place in {city}."
  short:
    - "Ship to my saved {city} address, nobody's home in {other_city}."
    - "Away from {other_city}, staying in {city}. Deliver to that saved address."
  roundabout:
    full:
      - "I was hoping to be in {other_city} when it comes, but I'll be stuck in {city}. Use the address I have saved there."
      - "I'm only in {other_city} at weekends and in {city} the rest of the time. Deliver to my saved weekday address."
      - "The neighbours take in parcels at my saved {city} address, while in {other_city} they get left in the rain. Send it where it'll be looked after."
      - "It's needed in {city}, and I don't want to carry it over from {other_city}. Ship it straight there, to the address on my account."
default_address:
  full:
    - "My {other_city} address is just the office, and {city} is home. I'd like home to be the default from now on."
    - "I much prefer {other_city}, but my job keeps me in {city}, so that had better be my account's main address."
    - "I still use my {other_city} address now and then, so keep it. Checkout should just default to {city} from now on."
    - "I've rented out my place in {other_city} and I'm living at the {city} one. Can you make that my primary address?"
    - "I'm tired of scrolling through addresses whenever I order. Make the {city} one come up automatically."
  short:
    - "Living in {city}, only visiting {other_city}. Make home my default address."
    - "Hardly in {other_city} now, so make {city} my main address."
  roundabout:
    full:
      - "I spend ten months a year in {city} and two in {other_city}. Make the address where I mostly live my default."
      - "I never thought I'd settle in {city} and only visit {other_city}, but I have. Set my default address to match."
      - "Parcels reach me the day they arrive in {city}, but sit for weeks in {other_city}. Make the handier address my default."
      - "I send nearly everything to {city} these days, and only the odd thing to {other_city}. The one I use most may as well be my default address."
      - "I almost deleted my {city} address once, and now it's the one I rely on. Make it my main one."
remove_address:
  full:
    - "I'm tidying my address book. {other_city} is still good, but I haven't lived in {city} for years, so delete that one."
    - "My brother's still at the {other_city} address, but I don't know anyone at the {city} one any more. Remove that from my account."
    - "I'm scared of sending something to {city} by accident one day. Get that address off my account."
    - "There's no point correcting my {city} address, as I've left for good. Just get rid of it."
  short:
    - "Sold up in {city}, staying in {other_city}. Delete the old address."
    - "Still have {other_city}, gave up {city}. Remove that saved address."
  roundabout:
    full:
      - "I've handed back the keys in {city} and renewed my lease in {other_city}. Delete the address I've left from my account."
      - "The {other_city} address on my account is my aunt's, and the {city} one was an old job. Remove the work one, please."
      - "I loved living in {city} and I've never warmed to {other_city}, but the old place is sold. Take it off my saved addresses."
      - "I saved {city} for a summer rental, whereas I'm in {other_city} for good. The temporary address can come off my account."
      - "Strangers live at my {city} address now, and I'm afraid of picking it when I mean {other_city}. Please delete it."
      - "I'm hardly ever in {other_city}, but I do still get mail there. Nothing reaches me in {city} now, so drop that saved address."
correct_street:
  full:
    - "I made a typo in my {city} address, though I got {other_city} right. The street should be {street}, and the rest is fine."
    - "I ended up taking {street} after {other_street} fell through. Update the street on my saved {city} address, and leave the other lines."
    - "My saved {city} address needs {street} as its street, nothing more. I've checked {other_city} too, and there's no mistake there."
    - "Don't delete my {city} address or add a new one. All it needs is {street} on the street line."
    - "My saved {city} address has the right name and postcode but the wrong street. Change just that to {street}."
  short:
    - "Change just my saved {city} street to {street}. {other_street} is my office."
    - "{other_city} address is fine, {city} needs {street} as its street, nothing else."
  roundabout:
    full:
      - "My lease says {street}, though the map app insists on {other_street}. Correct the street of my saved {city} address to match the lease, and nothing else."
      - "Mail marked {other_street} gets sent back, and mail marked {street} arrives. Put the street that works on my saved {city} address, leaving the rest."
      - "Drivers find me in {other_city} but keep getting lost in {city}. The saved street there should be {street}, with everything else as it is."
      - "I keep wanting to write {other_street}, where I grew up. The street on my saved {city} address ought to be {street}, and that's the only fix."
      - "I've stayed put in {other_city} but moved around the corner in {city}. Change just the street on that saved address to {street}."
order_again:
  full:
    - "I liked {other_order} well enough, but once will do. It's {order} I need again: identical versions and quantities, to my default address."
    - "I almost asked you to repeat {other_order}, but I was looking at the wrong one. It's {order}, same versions and quantities, to my default address."
    - "Nothing needs returning, I just want everything in {order} again. Same versions, same quantities, sent to my default address."
    - "I can't face picking everything out again. Just buy what was in {order}, with the same options and quantities, for my default address."
  short:
    - "Reorder {order} exactly, to my default address. {other_order} was a mistake."
    - "{other_order} was a one-off, but repeat {order} exactly, to my default address."
  roundabout:
    full:
      - "I got {order} just right, and I wish I could say that of {other_order}. Repeat the good one, same versions and quantities, to my default address."
      - "I regret {other_order}, but I wouldn't change a thing about {order}. Buy that again, same options and amounts, for my default address."
      - "My parents would like everything I got in {order}, though nothing from {other_order}. Order their pick again, same versions and amounts, to my default address."
      - "I only placed {other_order} on a whim, while {order} was all things I need, and now I need a second lot. Repeat it, with matching versions and quantities, to my default address."
      - "{order} was a hit at home, and {other_order} was a flop. Order the popular one again, same versions and quantities, to my default address."
      - "I picked {order} carefully and rushed {other_order}. Reorder the one I took care over, with the same options and amounts, going to my default address."
register:
  full:
    - "My passport says {name}, though I write as {other_name}. Set up an account for me under my legal name."
    - "This is {name}, on a laptop borrowed from {other_name}, so ignore any autofill. Can you create an account for me?"
    - "My friend {other_name} has an account here and says it saves time. I'm {name}, and I'd like one too."
    - "My cousin {other_name} has been ordering for me, and it's time I had my own account. Register me as {name}."
    - "Please open an account for {name}, which is me. {other_name} was going to set it up but never got round to it."
    - "I heard about this shop from {other_name}. My name's {name}, and I'd like to set up a login of my own."
    - "I tried to sign in and realised I've never had an account. Can you make me one, under {name}?"
    - "I've had enough of checking out as a guest. I'm {name}, so please set me up with an account."
  short:
    - "{other_name} recommended this shop. I'm {name}, make me an account."
  roundabout:
    full:
      - "I perform as {other_name}, but offstage I'm {name}. I'd like an account here in my everyday name."
      - "I was born {name} and went by {other_name} for a while. I'm back to the original, so open my account in that name."
    short:
      - "New account for {name} please, {other_name} is just my stage name."
new_password:
  full:
    - "I was going to use {other_password}, but I said it out loud on the train. Nobody's heard {password}, so set that."
    - "I'd like {other_password} as the password, except that it already unlocks my laptop. It had better be {password}."
    - "My favorite, {other_password}, turned up in a data leak, so the password will have to be {password}."
    - "My password manager has already saved {password} for this site, so set that, even if {other_password} would be easier to remember."
    - "From now on I'd like to log in with {password}."
    - "I've already written {password} in my book of logins, so set the password to match."
  short:
    - "Make the password {password}, since {other_password} got leaked."
    - "Already use {other_password} elsewhere, so make it {password}."
  roundabout:
    full:
      - "I came up with {password}, and my nephew suggested {other_password}. I'll only remember my own, so make that the password."
      - "I've never used {password} anywhere, and I use {other_password} all over the place. This account should get a password of its own."
      - "I keep mistyping {other_password}, whereas I get {password} right every time. Set the one that won't get me locked out."
      - "Nobody would guess {password}, but half my family knows {other_password}. Make the safer one my password."
address:
  full:
    - "I did think of giving {other_address}, but nobody's ever in there. There's always someone at {address}, so enter that, with the name {name}."
    - "It's {name}, {address}. I used to give {other_address}, but they won't take parcels any more."
    - "I had {other_address} written down, but that was years out of date. It's {address}, in the name of {name}."
    - "There's no company name to put in, just {name}, {address}."
    - "I'm copying this off an envelope so that I get it right: {name}, {address}."
  short:
    - "It's {name}, {address}. {other_address} was only temporary."
    - "{other_address} has been sold, so save {name}, {address}."
  roundabout:
    full:
      - "I signed the lease on {address} after losing out on {other_address}. Save the one I got, under {name}."
      - "I had my heart set on {other_address}, but somebody outbid me. So it's {name}, {address}."
      - "The post office box is at {other_address}, but couriers need a front door, which is {address}. Save that for {name}."
      - "Deliveries are taken in at {address}, while {other_address} is only a storage unit. Put down the one that can take parcels, under {name}."
      - "Mail has never gone astray at {address}, and it kept disappearing at {other_address}. Save the dependable one, for {name}."
add_address:
  full:
    - "I'll be having things sent somewhere that isn't on my account yet. Can you save the address?"
    - "Nothing in my address book needs deleting, but there's one missing. Please put it in."
    - "I don't fancy typing out another address at every checkout, so let's store it in my account."
    - "I've started getting parcels at another place, and I'd like it saved on my account too."
    - "I'm not ordering today, I just want another delivery address ready in my account."
    - "I went to pick an address from my saved list, and the one I needed wasn't there. Can you add it?"
    - "I've been meaning to put another address on my account for ages. Could you do it for me?"
    - "My saved addresses are all correct, I just need one more on the list."
    - "I've got an address on a scrap of paper that I'm bound to lose. Please save it in my account."
    - "I thought about editing one of my saved addresses, but I still use them. Create a new one for me."
  short:
    - "My address book's missing one, please put it in."
    - "Need one more delivery address saved on my account."
make_it_default:
  full:
    - "Keep my other addresses, but this is the one checkout should start with from now on."
    - "I hardly use my current default now. Leave it on the list with the rest, and let this one take over."
    - "Nearly everything will be going there in future, so make it my main address, without deleting any."
    - "It isn't just a spare. It should be my primary address, with the others kept as backups."
    - "I was going to leave my default alone, but I'd be switching on every order. Change it to this one, and keep the rest saved."
    - "I still need the old addresses now and then, but this will be my usual one, so set it that way."
    - "That's home now, so it should be the default. Don't throw out the earlier ones."
  short:
    - "Others stay, but this one's the main address now."
    - "I'll use it most, so make it primary. Keep the rest."
  roundabout:
    full:
      - "I don't want to pick it from the list each time, so have it come up automatically. The others can stay."
      - "If I ever order without choosing an address, this is where it should go. Hang on to the others too."
      - "I'd only forget to select it, so have it preselected from now on. The others stay on the list."
not_as_default:
  full:
    - "I once made a new address the default, and my parcels went astray for months. Let's not do that again."
    - "It's only for the occasional parcel. My main address is still my main address."
    - "I just want it on the list from now on, with the same default as before."
    - "If I order without choosing an address, things should still go where they always have."
    - "You may see a box offering to make it the default. Leave that unticked."
    - "I'll send things there twice a year at most, so there's no sense changing my primary address."
    - "I thought about making it my main one, but most things still go to the current one, so leave that."
    - "It's handy to have as a backup, but checkout should keep starting with my usual address."
    - "I'm not moving, so whichever address is the default now should stay that way."
  short:
    - "Just a backup, my main address stays the same."
    - "Only a spare, so keep my usual one as default."
  roundabout:
    full:
      - "I'll pick it myself on the odd occasion I need it, so my default can stay."
change_password:
  full:
    - "An old housemate still knows my password, so it's time for a different one."
    - "My email is fine as it is. It's the password that needs replacing."
    - "I signed in on a library computer and I've felt uneasy since. Let's update my password."
    - "I've had the same password for years, and I really ought to have a new one. Can you set it?"
    - "Someone was looking over my shoulder as I signed in. I need a different password."
    - "I read my password out over the phone like a fool, so please replace it."
    - "After a security course at work I'm redoing all my passwords, and this account is next."
    - "I've lost the notebook with my logins in it. Change this password before somebody finds it."
    - "I use the same password here as on a site that just got hacked, so it needs changing."
    - "I can sign in fine, but my password is a pain to type on a phone. I'd like to switch it."
  short:
    - "Too many people know my password. Time for a new one."
    - "Keep my email, but I need a different password."
change_last_name:
  full:
    - "My wife's surname is {other_name}, but I've gone back to {name}. Change my last name on the account, and leave the addresses be."
    - "My name change to {name} has come through, and I'm glad I didn't go with {other_name}. Fix the surname on my profile, but not the addresses."
    - "I haven't moved, so leave the addresses. It's my family name that has changed, and the account should now say {name}."
    - "The bank already has my new surname, {name}. Can you update my profile here too, without going into the addresses?"
  roundabout:
    full:
      - "We took {name} when we married, after a long time leaning toward {other_name}. Update my surname on the account, but leave the addresses alone."
      - "I use {other_name} professionally, but my new passport says {name}. My account's surname should match the passport, with the addresses left as they are."
      - "I'd have liked {other_name}, but the family talked me out of it. My surname is {name} now, so update my profile and skip the addresses."
      - "I'm still not used to being {name}, and people assume I took my husband's {other_name}. Put my actual surname on the account, addresses untouched."
      - "The clerk typed {other_name} by mistake and had to reissue my certificate as {name}. Change my account to the correct surname, with no edits to the addresses."
      - "I've taken my mother's surname, {name}, as I never felt like using my stepfather's, {other_name}. Update my account, but don't touch the saved addresses."
    short:
      - "Nearly took {other_name}, but I'm {name} now. Fix my account surname, not addresses."
subscribe:
  full:
    - "I've unsubscribed from most shops' emails, but I'd actually like to get this one's."
    - "I'm always the last to hear this store's news. Get me onto their mailing list."
    - "I don't need an account, I'd just like to start getting the store's regular emails."
    - "I never remember to check the site, so sign me up for their email updates."
    - "I'm not ready to order anything, but I'd like to be on their mailing list."
    - "I keep missing their announcements. Can you add me to the newsletter?"
    - "I've quit social media, so I'll need their newsletter to keep up. Put me down for it."
    - "I like something to read with my morning coffee. Could you have their newsletter sent to me?"
    - "I said no to their newsletter before, and now I wish I hadn't. Please sign me up."
    - "A colleague keeps forwarding me their newsletter, and it's time I got it myself."
  short:
    - "Keep me in the loop, sign me up for their emails."
    - "Not buying today, just add me to the mailing list."
