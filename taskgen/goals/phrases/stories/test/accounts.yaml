# The stories of ../slots/accounts.yaml, for the test split.
remove:
  full:
    - "I added {what} at two in the morning and {other_what} over lunch. What I pick when I should be asleep has no business in my cart, so clear that out."
    - "I put {other_what} in the cart from my phone and {what} from my laptop. The cat was walking across the computer keyboard, so undo her contribution completely."
    - "My uncle talked me into {what}, and a colleague suggested {other_what}. I've stopped taking advice from family, so strike that idea from my basket."
    - "My cousin recommended {other_what} and my dentist recommended {what}. My relative's tip can stay in the cart, and the medical profession's can go."
    - "I'd dearly love {what}, and I can't say {other_what} would thrill me. Still, the dull purchase is the necessary one, so the treat comes out of the cart."
    - "I was about to delete {other_what} from my basket when I realised I had the wrong line. I meant to delete {what}, so do that for me."
    - "I spotted {what} in a magazine and {other_what} in a video. My cart should lose the thing I read about and hang on to the thing I watched."
    - "I picked {other_what} in the winter and {what} in the summer. My warm-weather plans fell through, so what I chose back then can leave the basket."
    - "A neighbor is giving me {what} for nothing, while nobody has offered me {other_what}. Clear my cart of what I'm getting free."
    - "I tossed a coin over what to cut from the cart: heads for {other_what}, tails for {what}. It came up tails, so make the cut."
    - "I wrote {what} on my list in pencil and {other_what} in pen. Whatever I can rub out was only a maybe, so erase that from the cart as well."
    - "I added {other_what} on purpose, however odd that looks. My thumb added {what} while I was scrolling, so get the accident out of my basket."
    - "I chose {what} myself, and my roommate chose {other_what}. We argued over which to drop from the cart, and my pick got the axe. Can you see to it?"
    - "I've had {other_what} in the basket for ages, and {what} went in much more recently. The newcomer was a whim, and I'd like that line gone."
    - "Please get {what} off my cart page before temptation wins. I never had any doubts about {other_what}."
    - "I slept on {other_what} and still feel good. Then I did the same with {what} and woke up regretting it, so rid my cart of the regret."
    - "I keep adding things when I'm bored, which explains {what}. I'd like to open my cart and find that line gone."
    - "There's no point saving {what} for later, because I've gone off the whole idea. That line of my basket can disappear."
  short:
    - "Basket: {what} by accident, {other_what} deliberately. Undo my slip."
    - "Chose {other_what} calmly, {what} on impulse. Cut the whim from my cart."
    - "My cart can lose {what}. Still undecided on {other_what}, so leave that."
    - "Need {other_what}, merely fancied {what}. Boot the luxury from my basket."

set_quantity:
  full:
    - "I guessed {other_count}, then counted properly and got {count}. For {what}, the cart should show the figure I actually checked."
    - "My gut says {count} and my spreadsheet says {other_count}. I'm trusting instinct, so make that the total for {what} in my basket."
    - "I picked {what} on the train and {other_what} at home. Whatever the cart shows for the one I chose while travelling, it should end up at {count}."
    - "My aunt suggested {other_what} and my barber suggested {what}. The tip I got during my haircut should stand at exactly {count} in the cart."
    - "I'd love {other_count} of {what}, but where would I put it all? Let the cart say {count} altogether."
    - "For {what}, I said {count} before breakfast and {other_count} after dinner. I think more clearly in the morning, so that's the total my cart should show."
    - "I'm not adding to {other_what} or cutting back there. Where I miscounted was {what}, and that line of the basket ought to read {count}."
    - "I can't do with any more or any less than {count} of {what}, though a friend is pushing for {other_count}. Make the cart agree with me."
    - "I've lost track of what I added and removed. When you're done, there should be {count} of {what} in my basket."
    - "Whatever number is next to {what} in my cart, I typed it without thinking. Overwrite it with {count}."
  short:
    - "Guessed {other_count}, counted {count}. Cart total for {what}: skip the guesswork."
    - "Cart should read {count} for {what}; {other_count} was wishful thinking."

more:
  full:
    - "I went too easy on {what} and judged {other_what} just right. Correct the stingy line of my cart by {count}."
    - "I found {other_what} through a podcast and {what} through a flyer. Whatever the cart has of the one I saw on paper, put another {count} on top."
    - "I thought I was {other_count} short on {what}, and my cousin made it {count}. She was right, so top up the cart by her figure."
    - "I keep telling myself to buy fewer things, yet here we are. Bump {what} up by {count} in my basket; going up by {other_count} was only a passing thought."
    - "I can't see myself running out of {other_what}. I can see it happening with {what}, so give that cart line an extra {count}."
    - "My cart needs extra of {what}. My head says another {count} and my heart says another {other_count}, and today I'm being rational."
    - "I chose {what} indoors and {other_what} out on a walk. The one I picked under a roof should climb by {count} in my basket."
    - "I'd like to pile on another {other_count}, but I'll behave. Just put {count} on top of what my cart has of {what}."
    - "I cut back too hard on {what} when I was trimming my cart. Take what's there now and go {count} higher."
    - "Running out is worse than having too much. Whatever my basket says for {what}, I'd like that plus {count}."
  short:
    - "Cart's {count} short on {what}, spot on for {other_what}. Fix it."
    - "Enough of {other_what} in there; {what} should rise by {count}."

fewer:
  full:
    - "I got carried away with {what} and was sensible about {other_what}. Correct the greedy line of my cart by {count}."
    - "A coworker put me on to {other_what}, and my grandad to {what}. The family suggestion should come down by {count} in my basket."
    - "I reckoned I was {other_count} over on {what}, and my neighbour reckoned {count}. Next door wins, so trim the cart by that many."
    - "I kept adding more of {what} and overshot. A recount says by {count}, where my rough guess said {other_count}. Shave off the excess I actually checked."
    - "I nearly cut back on {other_what}, then thought better of it. I do love {what}, but my cart holds {count} too many, so sort that out."
    - "My cart is overdoing {what}. Last night I meant to knock off {count}, and this morning {other_count}. Act on my bedtime decision."
    - "I picked {what} while hungry and {other_what} after a big meal. I overbuy on an empty stomach, so dial that choice back by {count} in the cart."
    - "My brother would like me to put back {other_count} of {what}, but it isn't his cart. I'm putting back {count}, if you'd do the honors."
    - "I'd need more space than I have for all this. Whatever the cart says for {what}, make it that minus {count}."
    - "I added an extra {count} of {what} to my basket just in case, and now that seems silly. Undo the padding and keep the remainder."
  short:
    - "Cart's {count} over on {what}, right on {other_what}. Correct that."
    - "No issue with {other_what}; shrink {what} by {count} in my basket."

save_for_later:
  full:
    - "I'm thinking of {what} for next year and {other_what} for right away. The distant plan belongs on my wish list rather than in the cart, exactly as I picked it."
    - "I put in {other_what} out of necessity and {what} out of daydreaming. Shift the fantasy from my basket to my wish list, unchanged."
    - "My old tutor recommended {what} and my niece recommended {other_what}. The teacher's idea can leave the cart and wait on my wish list, just as it is."
    - "I almost moved {other_what} to the wish list, but that line's staying in the cart. Let {what} make the trip, with the same options."
    - "I really want {what}, and I'm not excited about {other_what}. Pleasure has to wait, though, so transfer the fun one from cart to wish list as is."
    - "I've made up my mind about {other_what} and I'm still dithering over {what}. Park the undecided one, as it stands, on my wish list and out of the basket."
    - "I came across {what} at a fair and {other_what} online. The one I saw in person should trade its place in my cart for one on my wish list, unaltered."
    - "I chose {other_what} on a weekday and {what} on a Sunday. My weekend pick can sit out this round: off the cart, onto the wish list, nothing changed."
    - "If I simply delete {what} from the cart, I'll forget what I picked. Carry that exact choice over to my wish list as it goes."
    - "This isn't the month to order {what}. My wish list can look after that line, same version, and the basket can do without."
  short:
    - "Someday {what}, today {other_what}. Future purchase: cart to wish list, unchanged."
    - "Sure of {other_what}, unsure of {what}. Move the maybe to my wishlist as is."

swap:
  full:
    - "About {what} in my cart: I dreamed of {value}, and a friend argued for {other_value}. Change it to what I saw in my sleep, all else the same."
    - "I clicked the wrong option on {what}. My cousin votes for {other_value} and my landlady for {value}. Make the cart follow the woman I pay rent to, altering nothing else."
    - "I rushed through {what} and took my time over {other_what}. The hasty pick should become {value} in my cart, with its quantity and other options untouched."
    - "I chose {other_what} with my glasses on and {what} without them. The one I couldn't see properly was meant to be {value}, so fix just that in the basket."
    - "I'd like {other_value} in an ideal world, but I don't live in one. Turn {what} in my cart into {value}, same quantity, same everything else."
    - "I can't talk myself out of {value}, though everyone tells me to get {other_value}. Put my version of {what} in place of the cart's, other details unchanged."
    - "For {what}, my scribbled note says {other_value} and my screenshot says {value}. The picture is right, so bring the cart into line with it and keep the other details."
    - "I set up {what} on my tablet and {other_what} on my desktop. The touchscreen picked the wrong option, so that cart line should be {value}, otherwise identical."
    - "Don't go adding a second line for {what}. The one in my basket just needs to be {value}, with the same number and any other choices kept."
    - "I nearly removed {what} from the cart, when all that's wrong is one option. Let that be {value}, and the quantity and the rest can stand."
  short:
    - "Considered {other_value}, settled on {value}. Update only that on {what} in my cart."
    - "Cart: {what} should be {value}, otherwise unchanged. No mistake with {other_what}."

too_much:
  full:
    - "Ouch. I picked {what} for fun and {other_what} because I have to. Lose the indulgence, and let me hear the new total before you pay."
    - "That's steeper than I'd pictured. I planned on {other_what}, while I grabbed {what} on a whim. Drop the impulse buy and run the new total past me before paying."
    - "I winced at that. My aunt suggested {what} and my boss {other_what}. Cut the relative's idea, then tell me what it comes to before any money moves."
    - "Oof, no. I'd sooner give up my weekends than {other_what}, so we'll sacrifice {what}. Come back with the revised total before you pay."
    - "I was so keen to get {what}, but at that total something has to go, and it won't be {other_what}. Make the sacrifice and quote me again before paying."
    - "More than I can manage. I need {other_what} this month and {what} only next year. Pull whichever can wait, and give me the fresh total before you pay."
    - "I can't stretch to that. I can borrow {what}, whereas I'd have to own {other_what}. Remove what someone can lend me, and tell me the total before paying."
    - "Yikes. I chose {other_what} wide awake and {what} half asleep. Ditch the drowsy decision, and hold the payment until I've heard the new total."
    - "Well, that added up fast. What's the total with {what} gone? Take that line off and tell me before you pay."
    - "I can't approve that much. We'll manage without {what}, and I want to hear the new figure before anything is charged."
  short:
    - "Too steep. Bye to {what}, hang on to {other_what}. New total before paying?"
    - "Ouch. Can't spare {other_what}, can spare {what}. Drop that, requote before paying."

remove_dearest:
  full:
    - "I meant to come away with something cheap, and look at me. Whichever product in my cart has the highest price has to go, all of it."
    - "Trimming the little things would hardly help. Find the product with the biggest price tag in my basket and clear that line."
    - "My bank balance has had a word with me. The costliest product in the cart is to be shown the door, completely."
    - "I kept adding things without looking at the prices. Look for me, and drop the product with the steepest one from the cart entirely."
    - "If you ranked the products in my cart from dearest to cheapest, the one at the top is the one I'm giving up. Delete that line."
    - "I promised myself I'd put back whichever product cost the most. Hold me to that, and clear it out of my basket."
    - "A friend says to cut the cheapest thing, but what would that save? Go to the opposite end of my cart's price range and cut that product altogether."
    - "The car needs repairs, so my cart must lose its highest-priced product. I mean the whole line."
    - "One product in my basket costs more than any of the others, and I can't justify it. Make that one disappear."
    - "Rather than lower a quantity here and there, I'll make one clean cut. Out of the cart goes the product with the top price."
  short:
    - "Biggest price tag in my cart: that whole line goes."
    - "Rid my basket of whichever product costs most."

note:
  full:
    - "I drafted {text} on the bus and {other_text} at my desk. The one I wrote on the move should be saved as the order note."
    - "My sister would write {other_text} and my neighbor would write {text}. Save the wording from next door as my order note."
    - "I'd like to put {other_text} in the order note, but I've thought better of it. Let it read {text} and save that."
    - "For the order note, I typed {text} in a text to myself and scrawled {other_text} on an envelope. The handwritten one is scrap, so save the other."
    - "Another shop got {other_text} from me as an order note. This one gets {text} saved in that box."
    - "I can't improve on {text} for the order note, though a colleague prefers {other_text}. Save mine."
    - "I thought of {other_text} in the shower and {text} over toast. The breakfast version is the one to save in the order's note box."
    - "My first draft of the order note was {text} and my second was {other_text}. Rewriting made it worse, so save the original."
    - "There's no need to email the shop separately. Just save {text} in the note box that goes with the order."
    - "Whoever handles my order should find {text} written in its note field. Can you save that there?"
  short:
    - "Order note: drafted {other_text}, finalised {text}. Save the finished one."
    - "Save {text} as the order note; {other_text} was for another shop."

ship_to:
  full:
    - "There's a doorman at {address} and an open porch at {other_address}. Send it where a person can take it in, marked for {name}."
    - "I sleep at {other_address} and spend my days at {address}. Couriers come in daylight, so send it where I'll be then, under {name}."
    - "They're planting roses at {address} and fumigating at {other_address}. Keep the parcel away from the chemicals, and send it to {name} at the other place."
    - "The building at {other_address} has five flights of stairs, and the one at {address} has a lift. Spare the driver the climb, and label it {name}."
    - "The doorbell says {name} and the lease says {other_name}. Drivers go by what they see on the way in, so use that name for delivery to {address}."
    - "At {address}, {other_name} works days and {name} works nights. Ship it there, addressed to whoever is home at noon."
    - "I'd love to have it sent to {other_address}, if only the buzzer worked. It'll have to be {name}, {address}."
    - "Nothing has ever gone missing at {address}, which is more than I can say for {other_address}. Pick the safe one and put {name} on the box."
    - "A terrier guards the gate at {other_address}, and there's just a goldfish at {address}. Send it to {name} at the place without a dog."
    - "I'm leaving {other_address} for a long stay at {address}. The package should meet me at the end of the trip, with {name} on it."
    - "I've been staying at {other_address}, but I'm heading home to {address}. Have it delivered where I actually live, to {name}."
    - "The old place is {address} and the new one is {other_address}. The move has been put off, so deliver where the furniture still is, to {name}."
    - "This month {name} is working from home and {other_name} is on a cruise. Ship it to {address}, in the name of whoever is on dry land."
    - "Usually {other_name} takes in the parcels at {address}, and {name} covers during holidays. The regular is off at the beach, so ship it there in the stand-in's name."
    - "My bank statements go to {other_address}, and anything in a box goes to {address}. Treat this like any other parcel, for {name}."
    - "There's a parcel locker at {address} and only a letter slot at {other_address}. Send it where it can be shut away safely, in the name of {name}."
    - "The road is dug up outside {other_address}, and it's clear outside {address}. Choose the one a van can reach, and address it to {name}."
    - "I have a studio at {address} and a flat at {other_address}. Deliveries go where I work, with {name} on the label."
    - "My office is at {other_address} and my apartment at {address}. The boss has banned personal packages, so send it to {name} at the one that's allowed."
    - "The front desk at {address} knows {name} and has never heard of {other_name}. Ship it there under the name they'll recognize."
    - "I asked {other_name} to receive it and got a no, then asked {name} and got a yes. It goes to the willing one, at {address}."
    - "The courier should ask for {name} at {address}. Autofill would like it to be {other_name}, but autofill is wrong."
    - "Someone is always in at {address}, while {other_name} is hardly ever in at {other_address}. Send it to the occupied house, care of {name}."
    - "It was going to be {other_name} at {other_address}, until the basement flooded. The dry alternative is {name} at {address}, so deliver there."
    - "I spend summers at {address} and winters at {other_address}. The cold-weather place is locked up at the moment, so ship to the open one, for {name}."
    - "I saw {other_address} on an old envelope and {address} in a text this morning. Trust the phone over the paper, and send it there to {name}."
    - "Don't be put off by the scaffolding at {address}; parcels get through fine. Send it there for {name}, since I can't say the same of {other_address}."
    - "At {address} the mailbox reads {other_name}, left over from an earlier tenant, and the door reads {name}. Deliver there to the current occupant."
    - "Last time I muddled up billing and delivery, so let me be clear. The box itself should land with {name} at {address}."
    - "When the van pulls up, it should be outside {address}, and the driver should be looking for {name}."
  short:
    - "{address} is staffed, {other_address} deserted. Ship where someone's in, to {name}."
    - "{other_address} floods, {address} doesn't. Deliver somewhere dry, to {name}."
    - "{name} is in, {other_name} abroad. Ship to whoever's home at {address}."
    - "{other_name} moved out, {name} moved in. Deliver to the resident, {address}."
    - "Parcels reach {name} at {address}; at {other_address} they vanish."
    - "Letters: {other_address}. Boxes, this one included: {name}, {address}."

bill_to:
  full:
    - "My bank has me at {address} and my gym has me at {other_address}. The invoice should match the people who hold my money, under {name}."
    - "Parcels usually go to {other_address} and paperwork to {address}. This is only an invoice, so make it out accordingly, to {name}."
    - "At {address}, {name} does the books and {other_name} does the garden. Bill whoever handles the accounts there."
    - "I'd like to stick {other_name} with the bill, but fair's fair. It goes down against {name}, {address}."
    - "The lease at {address} is still running, and the one at {other_address} has ended. Invoice {name} at the current place."
    - "I rent a desk at {other_address} and live at {address}. This isn't a business expense, so the receipt should show my home, with the name {name}."
    - "There's nothing to ship, but the receipt can't do without {name}, {address}. My browser will want to use {other_address}; overrule it."
    - "Last month {other_name} paid, and this month {name} does. Put whoever's turn it is on the invoice, at {address}."
    - "No van is coming, since it's a download. For the paperwork, the payer is {name} of {address}."
    - "I file every receipt, and this one has to be made out to {name} at {address}."
  short:
    - "{name} pays, {other_name} just browsed. Invoice the payer at {address}."
    - "Parcels to {other_address}, invoices to {address}. Bill {name} accordingly."

email:
  full:
    - "My phone buzzes for {email}, while {other_email} only opens on the desktop. Give them the one I carry in my pocket."
    - "I made {other_email} as a teenager and {email} at thirty. Let's go with the grown-up one."
    - "I made {email} at school and {other_email} last spring. I've only ever kept up with the childhood one, so put that down."
    - "The whole household reads {other_email}, and I alone read {email}. I'd like some privacy here."
    - "I look at {email} over breakfast and at {other_email} about once a year. They should write where I'll see it daily."
    - "I'd love to use {other_email}, if I could remember how to get into it. That leaves {email}."
    - "I can't stand the look of {email}, but it works, and my beloved {other_email} bounces everything. Enter the one that gets mail."
    - "The choir has me as {other_email} and the library as {email}. Give this shop the same one as the people who lend me books."
    - "My dentist writes to {email} and my landlord to {other_email}. Use the inbox where the check-up reminders land."
    - "There's no room left in {other_email}, and there's plenty in {email}. Choose the one that can still take a message."
    - "I keep {email} for shops and {other_email} for friends. This is hardly a social call, so pick accordingly."
    - "Job applications go out from {other_email}, and everything else from {email}. I'm not asking this store to hire me, so give them the general one."
    - "My business card says {email} and my luggage tag says {other_email}. Copy the one I hand out at meetings."
    - "The university gave me {other_email}, and I set up {email} myself. The campus one dies when I graduate, so go for the one that lasts."
    - "I've been meaning to retire {email} in favor of {other_email}, but that hasn't happened. Put down the one that's still in service."
    - "A stranger broke into {other_email}, and nobody has touched {email}. Give them the secure one."
    - "I pay for {email}, and {other_email} came free with the broadband. I may as well get my money's worth, so enter that one."
    - "People assume I want things sent to {other_email}. I never open it; I practically live in {email}, so write there."
    - "Mail to {email} reaches me, and mail to {other_email} reaches my assistant. I'll deal with this personally."
    - "My father's is {other_email} and mine is {email}, and they're forever getting mixed up. Leave Dad out of this."
    - "The filter on {email} lets everything through, and the one on {other_email} eats half my messages. Pick the more lenient inbox."
    - "I gave {other_email} to the last shop and regretted it. I said I'd give {email} to the next, and here we are."
    - "I use {email} when I'm traveling and {other_email} when I'm home. I'm living out of a suitcase these days, so put the one that fits."
    - "I just typed {other_email} from memory, then looked it up and found {email}. Trust the one I checked."
    - "Don't think {email} is a typo; it really is my address. The one you'd expect, {other_email}, belongs to someone else."
    - "The running club's inbox is {other_email}, and my own is {email}. My teammates don't need to hear about this."
    - "I have {email} for things I mean to read and {other_email} for things I mean to ignore. I do care what this store sends."
    - "I was about to say {other_email}, but that provider is closing down. The survivor is {email}."
    - "I never pick up the phone and I lose anything on paper. They can reach me at {email}."
    - "When the form asks how to write to me, {email} is the answer."
  short:
    - "{email} is alive, {other_email} defunct. The working one."
    - "{other_email} is shared, {email} just mine. Keep it private."
    - "I read {email} hourly, {other_email} yearly. Pick the frequent one."
    - "Locked out of {other_email}, still inside {email}. Whichever I can open."
    - "{email} for shopping, {other_email} for family. This is shopping."
    - "Wish {other_email} still worked. Make do with {email}."

method:
  full:
    - "My aunt swears by {method} and my mechanic by {other_method}. Send it the way the family does."
    - "I had {other_method} in March and {method} in October. The autumn delivery went better, so repeat that."
    - "I'd normally ask for {other_method}, and I do like it. Today's the exception, and the exception is {method}."
    - "I've never tried {method}, and I know {other_method} inside out. I'm in the mood for something unfamiliar, so send it that way."
    - "At work we send things by {other_method}, and for my own shopping it's {method}. I'm off the clock, so choose accordingly."
    - "I've had no complaints with {method}, however much my roommate wants me to go for {other_method}. I'm sticking with what I know."
    - "I flipped a coin for the delivery, with {other_method} as heads and {method} as tails. Tails won."
    - "My first thought was {method}, and then I started wondering about {other_method}. I always regret second-guessing, so act on the original."
    - "I'm not hunting for the cheapest or the fastest. I just want it to travel by {method}."
    - "I've spent long enough comparing delivery options. When that step comes up, tick {method}."
  short:
    - "{method} suited me before, {other_method} annoyed me. Repeat the good experience."
    - "Toyed with {other_method}, landed on {method}."

cheapest_method:
  full:
    - "I'm usually the one paying for the fastest delivery, but today every penny counts. Pick whichever option adds least to the bill."
    - "It can come by snail for all I care, as long as no other delivery option would have cost me less."
    - "Postage feels like money down the drain to me. Pick the option that wastes the least."
    - "My brother always goes express and then moans that he's broke. Give me the delivery with the smallest charge."
    - "Line the shipping options up by price, and take the one at the low end."
    - "I've got more patience than cash this month, so let price alone decide how it's sent."
    - "A quick delivery would be wasted on me. Select the one that leaves the most in my wallet."
    - "Speed was all I cared about last time. This time, keep the carriage charge as low as it will go."
    - "I don't mind paying for the goods, but I begrudge every cent spent on moving them. Choose the shipping that hurts least."
    - "If one way of sending it costs less than all the others, that's my way, quick or slow."
  short:
    - "Forget speed, spend the bare minimum on postage."
    - "Whichever delivery dents my wallet least."

fastest_method:
  full:
    - "I normally take the cheapest delivery and then spend days at the window. Spare me that, and pick whichever gets here first."
    - "Saving a little on postage means nothing to me today. Keep the wait as short as it can be."
    - "If the delivery options ran a race to my door, I'd want the winner. Select that one."
    - "My mother would tell me to choose the least expensive shipping. She has patience and I have none, so go for the earliest arrival."
    - "Look at the days beside each shipping option, ignore the prices, and take the smallest number."
    - "I've been economical all year, and I'm done with it. Send it whichever way spends least time on the road."
    - "I put off ordering for far too long, so the courier has to make up as much of that time as possible, whatever it costs."
    - "Slow and cheap suited me last time. Now I want the option that no other delivery would beat to the door."
    - "Every extra day in transit will drive me up the wall. Choose the shipping with the fewest."
    - "The cost of delivery is the least of my worries. Whichever option has it in my hands soonest is the one."
  short:
    - "Never mind cheap postage, just minimise the wait."
    - "Whichever delivery turns up before the others would."

only_with_code:
  full:
    - "I got {code} from a podcast and {other_code} from a leaflet. Enter the one I heard, and if it's rejected, buy nothing."
    - "My cousin passed on {other_code} and my hairdresser {code}. Try only the one from the salon; if it fails, the purchase is off."
    - "I'd love to use {other_code}, but I promised that one to a friend. Everything hangs on {code}: no discount from it, no order."
    - "I'm not sure {code} still works, and without it I'm not buying. Don't bother with {other_code}, which is for a different shop."
    - "I wrote {other_code} on my hand and {code} in my diary. The ink on my skin is smudged, so enter the other, and walk away if it's refused."
    - "The voucher on my fridge says {code} and the one in my car says {other_code}. Use just the kitchen one, and only order if it's accepted."
    - "I said {other_code} to my sister earlier, but I'd misread it. The card actually says {code}, and unless that goes through, neither should the order."
    - "I found {code} myself, and a colleague sent {other_code}. I'm only trying my own find, and if the checkout turns it down, stop without buying."
    - "I wouldn't be shopping at all if I hadn't been given {code}. Put it in, and if it does nothing, leave the order unplaced."
    - "I don't want to end up cancelling afterwards, so see that {code} is accepted first. If it isn't, we're not buying."
  short:
    - "{code} is mine, {other_code} my neighbor's. Mine applies or no order."
    - "Misread it as {other_code}; it's {code}. If refused, don't buy."

saved_address:
  full:
    - "My account has an address in {city}, where I work, and one in {other_city}, where I sleep. Send this where I earn my living."
    - "Of my saved addresses, {other_city} has builders in and {city} is peaceful. The parcel should avoid the construction site."
    - "I'd love to be in {other_city} when it comes, but no such luck. I'll be stuck at my saved {city} address, so that's its destination."
    - "I'm not often at the {city} address on my account, but I will be for this delivery. Send it there, as nobody will be in {other_city}."
    - "I've got {other_city} saved for weekends and {city} for weekdays. Deliver to where I am Monday to Friday."
    - "The neighbours take in parcels at my saved {city} address, and they ignore them at the {other_city} one. Send it where people are helpful."
    - "I'm driving from {other_city} to {city}, and I have an address on file in each. The package should be waiting where I finish."
    - "I have saved addresses in {city}, where I grew up, and {other_city}, where I studied. This one's going to my hometown."
    - "There's no need to add an address or change my default. For this order, just pick the {city} one from my list."
    - "I can never remember the postcode, but my account has it. The box should end up at my place in {city}."
  short:
    - "Saved addresses: {city} occupied, {other_city} empty. Ship where someone's home."
    - "Away from {other_city}, staying in {city}. Deliver to that saved address."

default_address:
  full:
    - "I spend ten months a year in {city} and two in {other_city}. The address where I mostly live should be the one my account picks automatically."
    - "My account has my {other_city} office and my {city} flat. From now on, home should be the one that's preselected."
    - "I much prefer {other_city}, but life keeps me in {city}. Mark the place where I'm stuck as my account's main address."
    - "I never thought {city} would become my base, with {other_city} just for visits, but it has. Mark my base as the primary saved address."
    - "I'm not deleting {other_city} from my addresses. I just want checkout to assume {city} from now on, unless I say otherwise."
    - "I have a house in {city} and a cabin in {other_city}, both saved. The log-built one is only for holidays, so make the other my standard address."
    - "My saved addresses include {other_city}, where I rent, and {city}, where I own. The one with the mortgage should be the default."
    - "Parcels reach me in {city} and sit for weeks in {other_city}. Set my account so that future orders start out with the reliable address."
    - "I'm tired of scrolling through addresses whenever I order. I'd like the {city} entry to be the one my account reaches for automatically."
    - "I used to think of deleting my {city} address, and now it's the one I rely on. Promote it to be my main one."
  short:
    - "Living in {city}, visiting {other_city}. Home becomes my primary address."
    - "{other_city} occasionally, {city} usually. Default to my regular address from now on."

remove_address:
  full:
    - "I handed back the keys in {city} and renewed the lease in {other_city}. My account should forget the address I can no longer get into."
    - "My account lists an aunt's house in {other_city} and a former employer's in {city}. The one from the job can come off."
    - "I loved living in {city} and I've never warmed to {other_city}. Still, the place I loved is sold, so strike it from my saved addresses."
    - "I nearly wiped {other_city} from my address book by mistake. The entry I was aiming for is {city}, so finish the job there."
    - "I saved {city} for one summer rental and {other_city} for the long haul. The temporary address has no reason to be on my account now."
    - "Of my saved addresses, the building in {other_city} got repainted and the one in {city} got demolished. Take the pile of rubble off my list."
    - "Strangers live at my {city} address these days, and my brother at the {other_city} one. Take the one with no family in it off my account."
    - "I still get mail in {other_city}, though I'm hardly ever there. That isn't true of {city} any more, so the account can lose that entry."
    - "I'm scared of sending something to {city} by default one day. Make sure that address isn't on my account at all."
    - "There's no point correcting the street on my {city} address, as I've left for good. I'd like the whole entry gone."
  short:
    - "Sold up in {city}, staying in {other_city}. Erase the ex-address."
    - "{other_city} is current, {city} history. Purge the outdated saved address."

correct_street:
  full:
    - "For my saved {city} address, the lease says {street} and a map app says {other_street}. Put the street from the legal document in, and leave the other lines."
    - "My neighbour writes {other_street} and the post office writes {street}. Go by the professionals for the street line of my {city} address, and touch nothing else."
    - "I typed my {city} address on a bumpy bus and my {other_city} one at a desk. The one entered in transit needs {street} as its street; the rest is fine."
    - "Drivers find me in {other_city} and get lost in {city}. Where they're struggling, the saved street should read {street}, with everything else as it is."
    - "I keep wanting to write {other_street}, which was my childhood home. The street on my saved {city} address ought to be {street}, and that's the only fix."
    - "I'd never have guessed {street}, having told everyone {other_street}, but the deeds prove me wrong. Put the true street on my {city} address, other lines unchanged."
    - "I've stayed put in {other_city} and moved around the corner in {city}. Where I've changed homes, the saved street is now {street}; nothing else differs."
    - "My saved {city} address has a slip in it, unlike the {other_city} one. Only the street is off, and it should say {street}."
    - "Don't delete my {city} address or add a new one. All it needs is {street} on the street line."
    - "My account has the right name and postcode for {city}, but it sends people to the wrong door. The right one is {street}, so mend that line."
  short:
    - "Saved {city} street: sign says {street}, memory said {other_street}. Trust the sign."
    - "{other_city} entry's fine; {city} needs {street} as its street, nothing else."

order_again:
  full:
    - "I placed {order} for home and {other_order} for a club. I need the household one all over again, same versions and quantities, to my default address."
    - "I regret {other_order} and I'm proud of {order}. Buy a carbon copy of my good decision, down to the options and amounts, for my default address."
    - "I liked {other_order} well enough, but once will do. I can't get by without a second round of {order}: identical versions and quantities, default address."
    - "I've no wish to return anything from {order}; in fact, buy me the identical lot again, same amounts, to my default address. No encore for {other_order}."
    - "My cousin helped me choose {other_order}, and I chose {order} alone. Place my solo effort once more, with matching versions and quantities, to my default address."
    - "I think of {order} as my staples and {other_order} as an experiment. Restock me on the basics, exact same versions and numbers, at my default address."
    - "I almost asked you to repeat {other_order}, which was the wrong one. I meant {order}, so purchase that afresh, versions and quantities alike, for my default address."
    - "I put real thought into {order} and dashed off {other_order}. Duplicate the careful one as a new order, same options and amounts, going to my default address."
    - "Nothing needs cancelling. I'd like {order} to have a twin: a new purchase, same versions, same quantities, sent to my default address."
    - "Why pick everything out twice? Treat {order} as my shopping list, options and quantities included, and buy the lot for my default address."
  short:
    - "{order}: hit. {other_order}: miss. Rebuy the winner identically, default address."
    - "{other_order} was a one-off, {order} my regular. Reorder the usual exactly, default address."

register:
  full:
    - "My passport says {name} and my novels say {other_name}. Set me up with a login here under the legal one."
    - "I perform as {other_name} and pay my taxes as {name}. I'd like an account here, in my offstage name."
    - "This is {name}, typing on a laptop borrowed from {other_name}. The computer's owner needs nothing, but I need an account of my own."
    - "My friend {other_name} wants me to stop shopping as a guest. Fine: give {name}, which is me, a proper login."
    - "I was born {name}, and for a while I went by {other_name}. I'm back to the original, so open my account in that."
    - "The mail here comes for {other_name}, who moved out, and {name}, who's writing to you. Make the current tenant an account."
    - "Nobody calls me {name}, since everyone prefers {other_name}, but I want the one nobody uses on my new account. Can you open it?"
    - "I heard about this shop from {other_name}, and I answer to {name}. I'd like to become a customer with a login of my own."
    - "I tried to sign in and then realised I've never had anything to sign in to. Put that right for me, under {name}."
    - "I've had enough of being a guest. I want the store to know me as {name}, with a profile I can log in to, so get one started."
  short:
    - "{name} officially, {other_name} on stage. New account, real name."
    - "{other_name} sent me; I'm {name}. I need a login made."

new_password:
  full:
    - "I came up with {password} and my nephew came up with {other_password}. I'll only remember a password I invented, so set that."
    - "I thought of {other_password} on a crowded train, out loud, and {password} alone in the bath. Make the password the one nobody overheard."
    - "I'd like {other_password} as the password, except that it already unlocks my laptop. It had better be {password}."
    - "I've never used {password} anywhere, and I use {other_password} everywhere. This account should get the unique one."
    - "A sticky note on my monitor says {other_password}, and a page in my safe says {password}. The locked-away one is to be my password."
    - "For the password, a generator app offered {password} and my own brain offered {other_password}. Let the software win."
    - "I keep mistyping {other_password}, whereas my fingers fly through {password}. Set whichever won't get me locked out."
    - "My first idea for the password was {password} and my next was {other_password}. I should have stopped while I was ahead, so take the earlier one."
    - "Next time I log in, {password} is what should get me through the door."
    - "I've already written {password} in my little book of logins, so set this one to match."
  short:
    - "{password} is secret, {other_password} leaked. Set the safe one."
    - "Password: drafted {other_password}, decided on {password}."

address:
  full:
    - "I signed for {address} and only viewed {other_address}. Save the place I actually took, under {name}."
    - "The moving van goes from {other_address} to {address}. Its destination is the one to save, with the name {name}."
    - "I had my heart set on {other_address}, but somebody outbid me. So it's {name}, {address}."
    - "I don't love {address} the way I loved {other_address}, but it's where I live now. Enter it for {name}."
    - "My gym is at {other_address} and my bed is at {address}. Put down where I sleep, in the name of {name}."
    - "My workshop is at {address} and my storage unit at {other_address}. Record the one where I make things, under {name}."
    - "The estate agent's ad said {other_address}, and the contract says {address}. Go by what I signed, with {name} as the name."
    - "There's a mailbox at {address} and just a field at {other_address}. Save the one that can take post, for {name}."
    - "An envelope would find its way if it said {name}, {address}, so that's what to enter."
    - "I'm copying this straight off the gas bill so that I get it right: {name}, {address}."
  short:
    - "{address} is home, {other_address} a hotel. Save my own, as {name}."
    - "Left {other_address}, reached {address}. Save where I ended up, for {name}."

add_address:
  full:
    - "There's a place I'll be having things sent that my account has never heard of. Put it on file."
    - "I went through my account's address book looking for things to delete, and found it's actually one entry short. Let's fill the gap."
    - "I don't fancy typing out another address at every checkout. Have my account learn it once and for all."
    - "I've got one more front door in my life these days, and my account should have it on record."
    - "I like to be ready for future orders, so have a further delivery spot waiting in my account."
    - "I went to pick an address from my saved list, and the one I needed had never been entered. Can you get it in there?"
    - "I've been updating the bank, the doctor and everyone else. This store is next: it needs an extra address stored for me."
    - "My account's list of places to send things is about to grow by one, if you'll do the typing."
    - "I keep an address on a scrap of paper that I'm bound to lose. It would be safer as a fresh entry in my account."
    - "I thought about editing one of my saved addresses, but this really deserves an entry of its own. Start one for me."
  short:
    - "My address book's missing a place. Put it in."
    - "One more delivery spot for my account to remember."

make_it_default:
  full:
    - "Keep my other addresses as they are, but this is the one checkout should assume from now on."
    - "I don't want to have to pick it from the list each time. It should come up by itself, with the others still there behind it."
    - "My current default has had a good run. It can stay on the list with the rest, while this one takes over the job."
    - "Nearly everything will be going there in future, so let it lead the list as my main address. Nothing gets deleted."
    - "This is no mere spare. It's to be my primary address, and the others remain as backups."
    - "If I ever order without saying where, this is where it should go. Hang on to the other addresses too."
    - "I was going to leave my default alone, until I thought how often I'd be switching. Hand that role to this one, and keep the rest saved."
    - "The addresses I've already got can all stay, though they now play second fiddle to this one as my standard."
    - "That's home now, so my account should treat it as the usual destination. Don't throw out the earlier ones."
    - "I'd only forget to select it, so have it preselected for good. The others shouldn't go anywhere."
  short:
    - "Others stay, but this one's the main address now."
    - "Preselect it from now on, deleting nothing."

not_as_default:
  full:
    - "I'll choose it by hand on the odd occasion I need it. Checkout should go on assuming what it does today."
    - "I once made a new address the default and regretted it for months. Let's avoid a repeat."
    - "It's only an understudy. The address that has the leading role on my account keeps it."
    - "From now on it should be on the list, and that's all. My main address carries on as before."
    - "If I order without saying where, things should still go where they always have."
    - "You may see a box offering to make it the default. Leave that empty."
    - "I'll be there a couple of times a year at most, so it hasn't earned the primary spot. That stays with the present holder."
    - "My sister says to make it my main one, but I'm happy with the one that comes up now, so we'll ignore her."
    - "Think of it as a spare key: handy to have, while the everyday address remains the everyday address."
    - "Whichever address is preselected at the moment should still be preselected when you've finished."
  short:
    - "Just a backup; my main address keeps its job."
    - "Make it a spare, with the usual one still preselected."

change_password:
  full:
    - "My old roommate still knows how to get into this account. It's time the secret word was a different one."
    - "My email is fine as it is. It's the thing I type after the email to log in that needs replacing."
    - "I signed in on a library computer and I've felt uneasy since. Let's retire the password I used."
    - "I've logged in with the same string of characters for years, and it's due to be pensioned off."
    - "Someone was looking over my shoulder as I signed in. I need a different password from the one they saw."
    - "I read my password out over the phone like a fool, so it has to be swapped for another."
    - "A security course at work has frightened me into refreshing all my passwords, and this shop is next."
    - "I've lost the notebook that had this account's password in it. Replace the password before somebody finds it."
    - "I use the same password here as on a site that just got hacked, so this one can't stay."
    - "I'm tired of what I have to type behind those little dots when I log in. Give it a successor."
  short:
    - "Too many people know my password. Time for another."
    - "Same account, same email, fresh login secret."

change_last_name:
  full:
    - "After the wedding we weighed up {name}, from my mother's side, and {other_name}, from my father's. Mum's side won, so put that surname on my account, leaving the addresses alone."
    - "I write as {other_name}, and my new passport says {name}. My account's surname should follow the official document; the addresses stay as they are."
    - "I'd have liked {other_name}, but the family voted it down. My surname is {name} these days, so update the profile and skip the addresses."
    - "I'm still not used to {name}, and people keep guessing {other_name}. The unfamiliar one really is my last name now, so fix my profile, addresses untouched."
    - "The clerk first typed {other_name}, then reissued the certificate with {name}. My account should carry the corrected surname, with no edits to the addresses."
    - "I took my grandmother's surname, {name}, while my brother took our stepfather's, {other_name}. Show mine on the account, and don't touch the saved addresses."
    - "My husband kept {other_name}, and I've gone back to {name}. The account is mine, so it gets my surname. The addresses can stay put."
    - "The court approved {name}, though my first application was for {other_name}. My profile should show the surname that the judge allowed. Leave the addresses be."
    - "I haven't moved, so the addresses need no attention. What's different is my family name, and the account should now say {name}."
    - "The bank and the tax office both know me by the surname {name} now. Let my profile here catch up, without going into the addresses."
  short:
    - "Surname: became {name}, considered {other_name}. Update profile, not addresses."
    - "Almost {other_name}, legally {name}. Fix my account's surname, addresses untouched."

subscribe:
  full:
    - "I've just unsubscribed from a dozen other shops, which leaves room for this one's mailings. Count me in."
    - "My neighbour always hears this store's news before I do. Get me onto the same mailing list."
    - "On account of always missing the news, I'd like the store's regular emails to start coming my way."
    - "I never remember to check the site, so let their updates come to my inbox."
    - "Most people can't wait to get off a shop's mailing list. I'm trying to get on this one, if you'd help."
    - "Whenever they send a bulletin round to their readers, I'd like to be among them."
    - "I've cancelled my magazines and I miss having things to read. I'm volunteering my inbox for the store's mailouts."
    - "I like something to read with my morning coffee, and this shop's newsletter would do nicely. Arrange that, would you?"
    - "I closed the box inviting me to hear from them by email, and now I wish I'd said yes. Say yes for me."
    - "A colleague keeps forwarding me their newsletter, and it's time I had my own copy."
  short:
    - "Keep me in the loop with the store's emails."
    - "Room for one more on their mailing list? Add me."
