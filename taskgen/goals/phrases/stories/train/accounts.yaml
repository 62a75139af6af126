# The stories of ../slots/accounts.yaml, for the train split.
remove:
  full:
    - "I ordered {what} somewhere else yesterday and forgot, so that can come out of my cart. I've still got to get {other_what}."
    - "No second thoughts about {other_what}, but I only added {what} because I was bored. Take that out of the basket."
    - "I was getting {what} for a friend who has since changed her mind, so delete that from my cart. I picked {other_what} for myself."
    - "I've read up on {other_what} and I'm happy, but what I read about {what} put me off. Could you take that out of my cart?"
    - "I only added {what} to see what the total would be. Clear that out of my basket; it's {other_what} I'm really here for."
    - "I'm still buying {other_what}, but I've gone off {what} since last night. Can you update my cart?"
    - "My toddler got hold of my phone and added {what}. Please take that back out of the cart. I chose {other_what} myself."
    - "Nothing against {what}, but I've already got something similar. Remove that from my cart and leave {other_what}."
    - "I got a bit carried away adding things last night. Could you take {what} back out of my cart?"
    - "Don't bother saving {what} to a wish list, I've lost interest. Just delete that from my basket."
  short:
    - "Like {what} but can't justify it. Remove from cart, keep {other_what}."
    - "Cart's right about {other_what}, but {what} was a misclick. Delete that."
  lasting:
    - "No second thoughts about {other_what}, but I've nowhere to keep {what}, so take that out of the basket."
  roundabout:
    full:
      - "I came here for {other_what} and got distracted by {what}. Take the impulse buy out of my cart, please."
      - "I love {what}, but that has to come out of my cart now the car needs repairs. I can't put off {other_what}."
      - "I was going to drop {other_what}, but I'd miss that much more than {what}. Take the one I can live without out of my cart."
      - "I put {what} in my cart when I meant to add {other_what}, and now I have both. Can you delete the mistake?"
      - "A friend has tried both {what} and {other_what}, and says the first was a waste of money. Remove it from my cart, please."
      - "I've got {other_what} and {what} in my cart, and I've just remembered buying the second one last week. You can take that out."
      - "I know I only just added {other_what}, but that stays. I've had {what} in the cart for weeks and lost interest, so delete that."
      - "I can't afford both {other_what} and {what} this month. The first one's a necessity, so take the other out of my cart."
    short:
      - "Still buying {other_what}, but got {what} elsewhere. Take that out."
    lasting:
      - "My neighbor is giving me {what} for nothing, so delete that from my cart. No such luck with {other_what}."
set_quantity:
  full:
    - "It turns out {count} of {what} is the right number, and my guess of {other_count} was off. Can you set my cart to match?"
    - "I had {other_count} of {what} in my head, but I've counted properly and it comes to {count}. Make that the quantity in my cart."
    - "The quantity's fine on {other_what}, but my finger slipped on {what}. My cart should have {count} of that."
    - "I mistyped the quantity for {what}, which should be {count} in total. Please fix my cart. I got {other_what} right."
    - "I've already sorted out {other_what}, but the page froze when I got to {what}. Can you change that quantity in my cart to {count}?"
    - "Can you change {what} to a total of {count} in my cart? I'd planned on {other_count} before I knew who else was ordering with me."
    - "I've lost track of how many times I clicked add on {what}. Whatever the cart says now, it should be {count}."
    - "I kept going back and forth between more and fewer of {what}. Let's make it {count} altogether in my cart."
  short:
    - "Make it {count} of {what} in my cart. {other_count} was a bad guess."
    - "{other_what} can stay, but change {what} to {count} in my cart."
  roundabout:
    full:
      - "I was told to get {other_count} of {what}, but a message has just come saying {count}. Set the quantity in my cart to the latest figure."
      - "The budget works out at {count} of {what}, though my sister keeps telling me to get {other_count}. Set my cart to what the budget allows."
more:
  full:
    - "I've got enough of {other_what} in the cart, but I undercounted {what}. Put that up by {count}."
    - "Add another {count} of {what} to what's in my cart. I did think about {other_count} extra, but then I went over my list again."
    - "I thought I needed {other_count} more of {what}, but I'd miscounted and my cart is actually {count} short. Can you top it up?"
    - "I forgot to count my sister's order when I added {what}. Put {count} more of that in my cart. I'm all right for {other_what}."
    - "My cart is {count} short on {what}, so please make up the difference. I nearly asked for {other_count} more, going by an old list."
    - "I always buy fewer than I end up needing. Add {count} more of {what} on top of what's in my cart."
    - "I was about to check out and realised I won't have enough of {what}. Put the quantity up by {count}."
  short:
    - "Considered {other_count} more of {what}, but make it {count} more."
  roundabout:
    full:
      - "A friend wants {count} of {what} as well, so add that many on top of what's in my cart. She passed on {other_what}."
      - "More of {other_what} would be nice, but that can wait. I've promised {what} to more people than I thought, so add {count} extra to my cart."
      - "My friend thinks I should add another {other_count} of {what}, but she's only guessing. I make it {count} more than I have in the cart, so add that."
fewer:
  full:
    - "I went overboard on {what}, though {other_what} came out about right. Take {count} off in my cart, please."
    - "I thought my cart had {other_count} too many of {what}, but I've recounted and it's {count} too many. Can you fix that?"
    - "I was ordering {what} for a group, and some have dropped out. Lower that by {count} in my cart. Everyone's still in for {other_what}."
    - "I kept tapping the plus button on {what} and overshot by {count}. Can you put my cart right?"
    - "I'd forgotten that I already have {count} of {what}, so my basket needs that many fewer."
  short:
    - "Too many of {what}, fine on {other_what}. Take {count} off."
  roundabout:
    full:
      - "The number's right for {other_what}, but I counted some people twice for {what}. Reduce that by {count} in my cart."
      - "Take {count} of {what} off what's in my cart. I was going to take off {other_count}, until I redid my budget."
      - "I meant to cut down on {other_what}, then thought better of it. I'll make the saving on {what}, so take {count} of that off my cart."
      - "My brother has already bought {count} of {what} for us, so take that many off my cart. He'd said {other_count}, but plans changed."
      - "I was about to ask for {other_count} fewer of {what}, but I'd done the math wrong. My cart has to go down by {count}."
    short:
      - "{count} fewer of {what} in my cart. Nearly took off {other_count}, miscounted."
    lasting:
      - "I'd happily have more of {what}, but there's no room. Lower that by {count} in my cart. I've got space for {other_what}."
save_for_later:
  full:
    - "I'm sure about {other_what} and still on the fence about {what}. Move that from my cart to my wish list, same options, while I think."
    - "I really want {what}, just not this month, so move that from my cart to my wish list as it is. I'm still getting {other_what}."
    - "I'm hoping to be given {what} for my birthday, so move that from cart to wish list as is. I'll treat myself to {other_what}."
    - "I still have some reading to do on {what}, so move that from my cart to my wish list, same options. I've made up my mind on {other_what}."
    - "If I just delete {what}, I'll forget what I picked. Move that from my cart to my wish list exactly as it is."
    - "I was all set to buy {what}, but it's bad timing. Can that go on my wish list as is, and out of my basket?"
  short:
    - "Move {what} from cart to wish list, as is. Still buying {other_what}."
    - "Keeping {other_what} in the cart. Move {what} to my wish list, as is."
  roundabout:
    full:
      - "I'll have to leave {what} until payday, but {other_what} can't wait. Move the one I'm putting off from my cart to my wish list, as is."
      - "I can justify {other_what}, but {what} would be pure indulgence. Shift the treat from my basket to my wish list, unchanged."
      - "I nearly put {other_what} on my wish list, but I'd miss that too much. Move {what} there from my cart, just as it is."
      - "I'm going ahead with {other_what}, but I picked {what} for plans that have been postponed. Move that from cart to wish list unchanged."
    lasting:
      - "I won't have room for {what} until I've had a clear-out, so move that from cart to wish list as is. There's space for {other_what}."
swap:
  full:
    - "I picked the wrong version of {what}. I wondered about {other_value}, but the description makes it clear that {value} is right for me. Change just that in my cart."
    - "I rushed the options on {what}, which should be {value}. Fix just that in my cart. I double-checked {other_what} already."
    - "I got {other_what} right, but clicked the wrong option on {what}. Make that {value} in my cart, same quantity and everything else."
    - "My sister first asked for {other_value}, then rang back to say {value}. It's for her, so switch {what} in my cart to match, nothing else changed."
    - "Can you change {what} in my cart to {value} and keep the rest the same? I almost said {other_value}, but I was reading the wrong line of my notes."
    - "I'm happy with {other_what}. For {what}, I guessed {other_value}, then checked and found it should be {value}. Change my cart to that, all else the same."
    - "No need to remove {what}, I just meant to click {value}. Fix that in my cart and leave the quantity and other options."
    - "I'd hate to deal with a return, so let's catch this now: {what} in my basket should be {value}, all else the same."
  short:
    - "Switch {what} in my cart to {value}, rest unchanged. Ruled out {other_value}."
    - "Fine with {other_what}, but {what} should be {value}. Otherwise the same."
  lasting:
    - "Can you change {what} in my cart to {value} and keep the rest the same? I almost said {other_value}, but I sent that back last time."
  roundabout:
    full:
      - "I chose {value} last time and was glad, while {other_value} was a mistake. Switch {what} in my cart to the one that worked out, everything else the same."
      - "I've never had a problem with {value}, and {other_value} would be a gamble. Change {what} in my cart to the safe choice, keeping the rest as is."
    lasting:
      - "I like {other_value}, but I've got that at home already and I've never tried {value}. Switch {what} in my cart to the one I don't have, nothing else changed."
too_much:
  full:
    - "That's more than I can spend. I came for {other_what}, and {what} was an afterthought, so drop that. Tell me the new total before paying."
    - "I'd love to keep {what}, but at that total it has to go. I can't do without {other_what}. What does it come to then? Don't pay yet."
    - "That's more than I thought. I won't really miss {what}, so remove that and leave {other_what}. Tell me the total before you pay."
    - "I can't stretch that far. I thought of dropping {other_what}, but let's lose {what}. Don't pay until you've told me the new total."
    - "That's a lot. My heart's set on {other_what}, so it'll have to be {what} that goes. Let me know the new total before paying."
    - "I was ready to say go ahead until I saw that number. Take {what} off and tell me the new total before you pay."
    - "That's more than I've got in the bank. Remove {what} and come back to me with the total before you charge anything."
  short:
    - "Too much. {what} can go, {other_what} can't. New total before paying, please."
    - "Ouch. {other_what} stays, {what} goes. New total before you pay."
  lasting:
    - "Too steep. I've been waiting ages for {other_what}, and I can always borrow {what}. Take that off and give me the new total before paying."
  roundabout:
    full:
      - "Ouch. I only added {what} for fun, whereas I'd be stuck without {other_what}. Take out the treat and tell me the new total before you pay."
      - "Too steep. I've been waiting ages for {other_what}, and I only spotted {what} today. Take off today's find and give me the new total before paying."
      - "Yikes. I can get {what} another month, unlike {other_what}. Take out the one that can wait, and tell me the new total before you pay."
remove_dearest:
  full:
    - "Taking out the cheap things won't save me much. Remove whichever product in my cart has the highest price."
    - "The car needs repairs, so the most expensive product in my basket has to come out altogether."
    - "I've been adding things all evening and it's got out of hand. Take the product that costs the most out of my cart."
    - "I like everything in my cart, but I can't afford it all. Drop the priciest product completely."
    - "I promised myself no splurges this month. Whatever has the biggest price tag in my basket, take it out."
    - "The cheaper bits in my cart can stay, but I can't justify the costliest product. Please delete it."
    - "Just delete the highest-priced product from my cart. If it goes on a wish list I'll only be tempted."
    - "I've just seen my bank balance. Can you find the dearest product in my basket and get rid of it?"
    - "My rent went up, so I'll have to do without the priciest product in my cart. Take it out entirely."
    - "I was hoping to find a discount code, but no luck. Remove whichever product in my cart costs the most."
  short:
    - "Money's tight, take the priciest product out of my cart."
    - "Cheap stuff can stay, remove my cart's highest-priced product."
note:
  full:
    - "I used to write {other_text}, but that was at my old place. Here it's {text}, so save that as the order note."
    - "Save {text} as the order note. I usually write {other_text}, but that doesn't apply this time."
    - "I was going to put {other_text} in the order note, but thinking about it, {text} matters more. Save just that."
    - "I've never had trouble when the order note says {text}, so save that again. My neighbor suggested {other_text}, but I'll stick with mine."
    - "I normally ask for {other_text}, but things have changed at home. This order's note should say {text}."
    - "The order note should read {text}. I tried {other_text} once and it only confused the driver."
    - "Whoever handles this should see {text}, so save those exact words as the order note."
    - "I always forget the note box until after I've paid. Please save {text} in it for this order."
  short:
    - "Order note should say {text}. {other_text} was for my last delivery."
    - "{other_text} didn't work last time, so make the order note {text}."
  roundabout:
    full:
      - "I put {text} on my last order and it worked perfectly, unlike {other_text} the time before. Save the one that worked as the order note."
      - "I'd like to put {other_text}, but I doubt anyone would take notice. Just save {text} as the order note."
ship_to:
  full:
    - "I live at {address} and work at {other_address}, but the office has banned personal parcels. Send it home, to {name}."
    - "My flat is at {other_address}, but I'm at {address} all day for work. Send it where I'll be in, to {name}."
    - "I've just handed back the keys to {other_address} and moved into {address}. Ship it to the new place, for {name}."
    - "I'm at {address}, and the move to {other_address} isn't until next year, so send it where I am now. The name's {name}."
    - "{other_address} would be handier, but the buzzer's broken. There's no such trouble at {address}, so ship it there, to {name}."
    - "The builders have taken over {other_address}, so I'm staying at {address} for a few months. Send it to me there, under {name}."
    - "I'm back home at {address} after a summer at {other_address}, so that's where it should come. I'm {name}."
    - "I've rented out {other_address} and am living at {address}. Send it to me, {name}, so it doesn't end up with the tenants."
    - "My bills still go to {other_address}, but I'm hardly ever there. Parcels reach me at {address}, under {name}."
    - "Send it to {name}, {address}. I used to use {other_address}, but the friend who lived there has moved."
    - "Address it to {name} at {address}. My roommate {other_name} usually signs for things but is away this month."
    - "The doorbell still says {other_name}, who lived here before me. I'm {name}, and it should come to me at {address}."
    - "The last parcel was addressed to my landlord, {other_name}, and I didn't see it for weeks. Send this one to {name}, {address}."
    - "It goes to {name} at {address}. {other_name} kindly offered to take it in, but there's no need."
    - "{name} will be in at {address}, so ship it there. I did ask {other_name} at {other_address} first, but they're on holiday."
    - "Last time it went to {other_name} at {other_address} and I had to drive over for it. Send it straight to me: {name}, {address}."
    - "My browser keeps filling in {other_address}, which I left years ago. I'm {name}, and these days my parcels go to {address}."
    - "I'm still at {address}, because the move to {other_address} fell through. Ship it to me, {name}."
    - "My friend {other_name} recommended this shop, so I'm giving it a try. Deliver to {name}, {address}."
    - "My last parcel from another shop went astray, so please copy this carefully. It goes to {name}, {address}."
    - "Someone's always in at {address}, so have it delivered there with {name} on the label."
  short:
    - "Ship to {name}, {address}. Nobody's ever in at {other_address}."
    - "Moved from {other_address} to {address}. Send it to {name}."
    - "Send to {name} at {address}, since {other_name} is away."
    - "{other_name} moved out, so address it to {name}, {address}."
    - "{address} please, name {name}. Parcels go missing at {other_address}."
    - "Would use {other_address} but I'm away. Ship to {name}, {address}."
  roundabout:
    full:
      - "Nothing has ever gone missing at {address}, while two parcels were stolen from {other_address}. Send it to the safe one, addressed to {name}."
      - "My aunt at {address} is happy to take it in, as there's never anyone home at {other_address}. Put {name} on the label."
      - "There's a doorman at {address}, and at {other_address} it would sit out in the rain. Send it where someone can take it in, for {name}."
      - "The mailroom at {other_address} takes a week to hand anything over. At {address} it comes right to my door, so ship it there, to {name}."
      - "Ship it to {address}. {name} works from home and {other_name} is out all day, so address it to the one who'll be in."
      - "{other_name} has left the front desk and {name} handles parcels now, so put the right name on it. It's going to {address}."
      - "The post office checks ID, and mine says {name}, although I work under {other_name}. Use the official name and ship to {address}."
      - "I'd normally have it sent to {other_name}, who's abroad at the moment. {name} is stepping in, at {address}."
      - "My studio at {address} is open every day, and {other_address} is only a storage unit. Deliver it where there's someone to sign, for {name}."
bill_to:
  full:
    - "My home is {address} and my office is {other_address}. Work isn't paying for this, so bill me at home, as {name}."
    - "I've moved from {other_address} to {address} and the bank knows, so bill the new one. The name's {name}."
    - "{other_name} paid last time, so it's my turn. Bill it to {name}, {address}."
    - "I haven't been at {address} long, but it's already my billing address, under {name}. Nothing goes to {other_address} any more."
    - "{other_name} offered to have it billed to {other_address}, but I'd rather pay my own way. I'm {name}, at {address}."
    - "There's nothing to ship, but for the invoice it's {name}, {address}."
    - "My bookkeeper is fussy about receipts, so this has to be made out to {name} at {address}."
  short:
    - "Bill {name} at {address}. I'm only visiting {other_address}."
    - "{other_name} isn't paying after all. Bill {name}, {address}."
  roundabout:
    full:
      - "My card is registered at {address}, though I spend most of my time at {other_address}. Bill {name} at the one the bank has."
      - "I live at {other_address}, but this is a business expense and the firm is at {address}. Make the invoice out to {name} there."
      - "{name} handles our invoices now that {other_name} has retired, so bill it accordingly. The address is {address}."
email:
  full:
    - "I check {email} every morning and {other_email} about once a year. Use the one I actually read."
    - "{other_email} is drowning in spam, so I set up {email} last spring. Put down the new one."
    - "I'm at my desk with {email} open all day and rarely get to {other_email}, so the work one is best."
    - "I keep {other_email} for family and have shops write to {email}. Same goes for this one."
    - "My favorite address is {other_email}, but I'm locked out. It'll have to be {email}."
    - "My roommates all know the password to {other_email}. Nobody else can get into {email}, so put that down."
    - "{email} is my email. You might see {other_email} pop up too, but I closed that account."
    - "My university shut down {other_email} when I graduated, which leaves {email}."
    - "Mail to {other_email} has been bouncing all week, while {email} is working fine, so give them that."
    - "My browser keeps suggesting {other_email}, which is a typo I made once. It's really {email}."
    - "I'm winding down {other_email} and moving everything over to {email}. May as well start with this."
    - "My email is still {email}. My nephew set up {other_email} for me, but I never got the hang of it."
    - "Everything from shops goes to {email}, where I can find it again. I'm trying to keep {other_email} clear for job applications."
    - "I usually give stores {other_email} and never look at it. I do want to see this, so they can have my main one, {email}."
    - "{other_email} got hacked last month, and I've been on {email} ever since."
    - "I'm back on {email} after trying {other_email} for a while and hating it."
    - "I nearly gave you {other_email} out of habit, but that went with my old job. I'm at {email} now."
    - "People often write to {other_email}, but that's someone else with my name. Mine is {email}."
    - "I'm hopeless at answering the phone, but I do read my email. It's {email}."
    - "Letters just pile up at my place, so email is best: {email}."
  short:
    - "{email} please, I never check {other_email}."
    - "{other_email} is full of spam, so {email}."
    - "Email's {email}, got locked out of {other_email}."
    - "Switched from {other_email} to {email}, use the new one."
    - "{email} is best, {other_email} keeps bouncing."
    - "{other_email} is just for work. {email} for this."
  roundabout:
    full:
      - "I've had {email} forever, and {other_email} is new and not working properly yet. Stick with the old one."
      - "My boss can read anything sent to {other_email}, whereas {email} is private. I'd like to keep this to myself."
      - "Only {email} is set up on my phone, and I'd need my computer for {other_email}. Use the one I can read on the go."
      - "I don't much like {email}, but it does the job. My nicer one, {other_email}, is just for friends."
      - "I've never lost a message at {email}, and half of what's sent to {other_email} vanishes. Use the reliable one."
      - "{email} still has plenty of room, but {other_email} is full and rejecting everything. Go with the one that'll get through."
      - "I'm keeping {email} and closing {other_email} next month, so use the one that'll still be around."
      - "People like to write to me at {other_email} and then wait weeks for a reply. I see {email} the same day, so use that."
      - "{email} is my spare, and that'll do here. I prefer to keep my main one, {other_email}, off shopping sites."
      - "I can still log in to {email}, but I've forgotten the password for {other_email}, so there's only one choice really."
method:
  full:
    - "I normally pick {other_method} without thinking, but {method} suits me better this time."
    - "I like {other_method} as a rule, but I've never tried {method}, so let's give that a go."
    - "Send it by {method}, same as always. My friend keeps recommending {other_method}, but I see no reason to switch."
    - "I almost chose {other_method} because I had the two mixed up. It's {method} I meant."
    - "I'm not comparing what's cheapest or fastest today. Just send it by {method}."
    - "I've read through the delivery options, and {method} will do nicely."
  short:
    - "{method} please, had trouble with {other_method} before."
    - "Usually go with {other_method}, but {method} this time."
  roundabout:
    full:
      - "{method} has never let me down, and my one try with {other_method} was a mess. Send it the way that's worked."
      - "I had a bad time with {other_method} on my last order, while {method} went smoothly before that. Let's go back to the one that worked."
      - "My first thought was {method}, then I wondered about {other_method}. I'll stick with my first choice."
      - "My neighbor had no complaints about {method} and plenty about {other_method}, so I'll take the one she was happy with."
cheapest_method:
  full:
    - "I usually pay for the fastest delivery, but this can take its time. Pick whichever option costs least."
    - "I paid for express once and the box sat unopened for a week. Just send it the cheapest way."
    - "I'm in no hurry, so take the delivery option with the smallest charge."
    - "I've spent quite enough already, so keep the shipping cost as low as it goes."
    - "Quick or slow, I don't mind. Go with whatever delivery is least expensive."
    - "It'd be nice to have it soon, but I'm watching every penny. Choose the lowest-priced shipping."
    - "Paying for postage annoys me more than waiting does, so pick the one that costs the least."
    - "Don't worry about arrival dates, just choose the delivery that adds least to the bill."
    - "I nearly picked the quickest shipping, but I'd sooner keep the money. Whichever is cheapest."
    - "Money's a bit tight this month, so I want to pay as little for delivery as I can."
  short:
    - "No rush, whichever delivery costs least."
    - "Needn't be fast, just the lowest shipping charge."
fastest_method:
  full:
    - "I normally take the cheapest delivery, but I'm too impatient today. Pick whichever gets it here first."
    - "I should have ordered this weeks ago, so choose the shipping with the shortest wait."
    - "Never mind what the delivery costs. I want the option that gets here soonest."
    - "I went for the least expensive shipping once and regretted it all week. This time, the quickest they have."
    - "I don't mind paying for delivery, as long as it's the fastest option there is."
    - "I'm thrifty about most things, but I hate waiting. Send it the speediest way."
    - "Don't worry about the shipping prices, just pick the one that takes the fewest days."
    - "Even free shipping wouldn't tempt me to wait longer. Send it by whatever arrives earliest."
    - "I'm really looking forward to this, so use whichever delivery is quickest."
    - "I was going to save on postage, but I haven't the patience. Ship it as fast as they can."
  short:
    - "Don't care about cost, whichever delivery arrives first."
    - "In a hurry, so the quickest shipping please."
only_with_code:
  full:
    - "I've already used {other_code}, so that leaves {code}. Only place the order if it applies."
    - "I did want to use {other_code}, but I've promised it to a friend. I won't order without {code}, so stop if that's rejected."
    - "Only buy if {code} goes through at checkout. I've got {other_code} too, but I'm saving that for another order."
    - "I wrote down {other_code} ages ago and only got {code} today. Try just the new one, and leave the order if it doesn't work."
    - "I was about to use {other_code}, but I was looking at an old email. The latest one says {code}, and I'm only buying if that works."
    - "The code is {code}, and I don't want the order unless it applies. I nearly gave you {other_code}, which I'm keeping for next time."
    - "I'm only buying because I have the code {code}. If the checkout turns it down, don't place the order."
    - "I'd hate to have to cancel afterwards, so enter {code} first and only order if it's accepted."
  short:
    - "Only order if {code} works. Already used {other_code}."
    - "Saving {other_code} for later. No order unless {code} works."
  roundabout:
    full:
      - "My cousin sent me {code}, so I can hang on to my own {other_code} for now. Enter hers, and if it's refused, don't order."
      - "I got {code} from a friend and {other_code} from a site I don't trust. Use my friend's, and only order if it's accepted."
saved_address:
  full:
    - "I work in {city} and live in {other_city}, and there's nobody home in the daytime. Send it to my saved work address."
    - "My saved {other_city} address is only for weekends, and I'm at the {city} one all week. Send it where I'll be on weekdays."
    - "The last parcel to my {other_city} address was stolen off the step. That's never happened at my saved {city} one, so send it there."
    - "I'm in {city} for months yet before I head to {other_city}, so ship it to my saved address here."
    - "The {other_city} house is full of builders, so I'm staying at the {city} address in my account. It had better come there."
    - "No need to type a new address or change my default. Send this to the {city} one in my account."
    - "I'll be in {city} when this turns up, so use the address I have saved there."
  short:
    - "Ship to my saved {city} address, nobody's at the {other_city} one."
    - "Away from {other_city}, so send to my saved {city} address."
  roundabout:
    full:
      - "I should be at my {other_city} place by now, but I'm stuck in {city} for a while, so use the address saved for there."
      - "I'm back in {city} after a month in {other_city}. Both addresses are in my account, so deliver to where I am now."
      - "Parcels never go missing at my saved {city} address, which is more than I can say for {other_city}. Use the safe one."
default_address:
  full:
    - "I live in {city} and only go to {other_city} for work. Make my saved home address the default."
    - "I'd like to keep my {other_city} address on file, but I'm tired of picking {city} by hand every time. Make that the default."
    - "I'm only at the {other_city} address in summer and in {city} the rest of the year, so that should be my primary one."
    - "My {city} address should be the default from now on. I still love the place in {other_city}, but I rarely get there."
    - "I don't need a new address added. Just make my saved {city} one the default."
    - "I keep forgetting to choose my {city} address at checkout. Can you make it the main one on my account?"
  short:
    - "Make {city} my default address, I'm rarely in {other_city}."
    - "Only visiting {other_city} these days, so default address to {city}."
  roundabout:
    full:
      - "Parcels to my {other_city} address sit there for days, while someone's always in at the {city} one. Make that my default."
      - "I'm hardly ever away from {city} now and only visit {other_city}. Set the address where I mostly am as my default."
      - "Nearly everything I order goes to my {city} address and hardly anything to {other_city}. Can you make the one I use most my main address?"
      - "I nearly made {other_city} my default address, but then the job came through in {city}. Set it to the one there."
remove_address:
  full:
    - "I've sold the place in {city} and just have the one in {other_city} now. Delete the old address from my account."
    - "I loved living in {city}, but you can delete that saved address now. I'm not done with the {other_city} one."
    - "My cousin in {city} has emigrated, so that address can come off my account. My friend's still at the {other_city} one."
    - "The {other_city} address is current, but the {city} one is from my student days. Can you clear it off my account?"
    - "This isn't about the default. I just don't want my {city} address saved any more."
    - "I was going to correct my saved {city} address, but I'll never be back there. Just delete it."
  short:
    - "Moved out of {city}, delete that address. {other_city} stays."
    - "Still use {other_city}, but my saved {city} address can go."
  roundabout:
    full:
      - "I have {other_city} saved for family and {city} for work. I've quit that job, so take its address off my account."
      - "I hardly go to {other_city}, but I still get mail there. I've left {city} for good, so remove that saved address."
      - "I meant to pick my {other_city} address once and sent a parcel to {city}, where I don't know anyone now. Delete the address it wrongly went to from my account."
      - "My lease in {city} has ended and I've renewed the one in {other_city}. Remove the saved address I've given up."
correct_street:
  full:
    - "I thought it was {other_street}, but the post office tells me it's {street}. Update just the street on my saved {city} address."
    - "I typed my {city} address in a hurry, and the street should be {street}. The rest is right, and so is my {other_city} one."
    - "I nearly took a flat at {other_street} but ended up at {street}. Put that as the street on my saved {city} address, and leave the rest."
    - "The street on my saved {city} address should be {street}, with nothing else changed. If you see {other_street} anywhere, that's my old office."
    - "I've checked my {other_city} address and it's fine. The {city} one has the wrong street, so change just that to {street}."
    - "Don't delete my {city} address, it only needs the street changed to {street}. The rest is fine."
    - "Couriers keep knocking at the wrong door in {city}. The street on my saved address there should be {street}; everything else is right."
  short:
    - "Street on my {city} address should be {street}. {other_city} is fine."
    - "Thought it was {other_street}, it's {street}. Fix just my saved {city} street."
  roundabout:
    full:
      - "My lease says {street}, though I've been telling people {other_street}. Correct the street on my saved {city} address to match the lease, nothing else."
      - "Mail reaches my saved {other_city} address but goes astray at the {city} one. Change only its street, to {street}."
      - "The sign on the building says {street}, and couriers get lost when I give {other_street}. Make just the street of my saved {city} address match the sign."
order_again:
  full:
    - "I regretted {other_order} but was delighted with {order}, so that again, please. Same versions and quantities, to my default address."
    - "I can't fault {order}, so buy it all again, same versions and amounts, to my default address. I liked {other_order} too, but once was enough."
    - "I may want {other_order} again someday, but it's {order} I can't do without. Reorder it, same versions and quantities, to my default address."
    - "I picked the wrong things in {other_order} and got it right in {order}. Repeat that one, same versions and quantities, to my default address."
    - "Can you place {order} again, same versions and quantities, to my default address? I keep mixing it up with {other_order}, so check you have the right one."
    - "There's nothing wrong with {order}, I'd just like a second lot. Order the same versions and quantities to my default address."
    - "I don't have time to hunt for everything in {order} again. Just reorder it all, same versions and quantities, to my default address."
  short:
    - "Reorder {order} exactly, to my default address. {other_order} was a one-off."
    - "Enough of {other_order} already. Repeat {order} exactly, to my default address."
  roundabout:
    full:
      - "Everything in {order} was just right, unlike {other_order}. Order the good one again, same versions and quantities, to my default address."
      - "{order} is my regular order and {other_order} was a one-off. Place the usual again, same versions and quantities, to my default address."
      - "I almost reordered {other_order} by mistake when I meant {order}. Could you do it for me? Same versions and quantities, to my default address."
register:
  full:
    - "I'm {name}, and I've been borrowing my friend {other_name}'s login. It's time I had my own, so please set up an account."
    - "{other_name} recommended this store to me. I'm {name}, and I'd like to open an account."
    - "My ID says {name}, though I write as {other_name}. Open an account for me under my legal name."
    - "Can you create an account for {name}? That's my real name; {other_name} is just the one I perform under."
    - "I like to go by {other_name} online, but it causes trouble with deliveries. Register me under my real name, {name}."
    - "I'm {name} and I don't have an account yet, so please make me one. My roommate {other_name} has one, but I'd rather not share."
    - "This is {other_name}'s laptop, so ignore anything it autofills. I'm {name}, and I need an account of my own."
    - "I'm tired of checking out as a guest everywhere. Set me up with an account here, under {name}."
    - "I tried to sign in and realised I've never had an account. Can you make me one? The name is {name}."
  short:
    - "{name} here, {other_name} recommended you. Set me up an account."
    - "Used to be {other_name}, now {name}. Open me an account."
  roundabout:
    full:
      - "I was born {other_name} but go by {name} these days. Set up an account in the name I use now."
new_password:
  full:
    - "I was going to use {other_password} as the password, but I said it out loud at work. Nobody's heard {password}, so make it that."
    - "Make the password {password}. My nephew suggested {other_password}, but then he'd know it."
    - "My password manager has already saved {password} for this site, so use that. I'd been thinking of {other_password} before."
    - "{other_password} turned up in a data leak, so my password here had better be {password}."
    - "I've already written {password} down as the password, so let's stick with it, even if {other_password} is catchier."
    - "For the password, I've come up with one I can actually remember: {password}."
    - "I don't want the same password as my email, so make this one {password}."
  short:
    - "Password {password} please, I already use {other_password} elsewhere."
    - "I'd forget {other_password}, so make the password {password}."
  roundabout:
    full:
      - "I'll remember {password}, whereas {other_password} would be gone by morning. Set the password to the one I won't forget."
      - "I usually go for {other_password}, but that's my bank password too. I've never used {password} anywhere, so make that the password here."
      - "I keep mistyping {other_password} and have no trouble with {password}, so set the easier one as my password."
address:
  full:
    - "The move to {other_address} fell through, so it's still {address}. The name on it is {name}."
    - "I'd have liked to use {other_address}, but they don't accept parcels there. It's {name}, {address}."
    - "Mail used to go to {other_address}, but that place has been sold. These days it's {name}, {address}."
    - "It's {name}, {address}. My browser may suggest {other_address}, but that's years out of date."
    - "I've checked it against a utility bill, and it's {name}, {address}."
    - "Couriers get it wrong a lot, so please enter it exactly: {name}, {address}."
  short:
    - "Save {name}, {address}. The lease ran out at {other_address}."
    - "{other_address} is out of date, it's {name}, {address}."
  roundabout:
    full:
      - "Parcels always turn up at {address} and tend to go missing at {other_address}, so save the reliable one, under {name}."
      - "There's never anyone in at {other_address}, but there always is at {address}. Save that one, with the name {name}."
      - "Someone can sign for things at {address}, whereas {other_address} is only a mailbox. Save the first one, under {name}."
      - "{address} is permanent and {other_address} is only for a few weeks, so save the long-term one, for {name}."
add_address:
  full:
    - "The addresses I've saved are all correct, but I need to add one more."
    - "There's somewhere else I send parcels these days, and I'd like it saved in my account."
    - "I'm tired of typing the same address at checkout. Can you save it to my account?"
    - "I was checking my account details and noticed an address is missing. Please add it."
    - "I've got a new address to go in my account's address book."
    - "I went to edit an address in my account and realised I'd never saved it. Can you put it in as a new one?"
    - "I'm not ordering anything today, I just want another address saved on my account."
    - "Before I forget, there's a new delivery address I need stored in my account."
    - "I couldn't find the button for adding an address to my account. Could you do it for me?"
    - "I'd like one more address on my account, so it's there for future orders."
  short:
    - "Need another address saved on my account, please."
    - "Got a new address for my account's address book."
make_it_default:
  full:
    - "The other addresses can stay, but the new one should be my default from now on."
    - "I thought about leaving my default as it is, but I'll use the new address far more, so switch to it. Keep the others."
    - "Most of my parcels will be going there, so make it my main address and keep the others as spares."
    - "I don't want to pick it by hand every time, so set it as the default. Don't delete the others."
    - "I hardly use my current default any more, so the new address can take over. Leave the old ones saved."
    - "It's my primary address from today, so mark it that way. I still need the rest now and then, so keep them."
    - "I'd like orders to go there by default, with my other addresses left on file."
    - "No need to remove anything, just make the new one my default."
    - "I'm there nearly every day, so set it as my main address. The older ones can stay."
    - "I'd hate for a parcel to go to the old place by accident, so make the new one the default, but keep the others."
  short:
    - "That's my main address now, keep the others too."
    - "Don't delete any, just make the new one default."
not_as_default:
  full:
    - "I thought about making it the default, but I use my current one more, so leave that as it is."
    - "It's only for the odd parcel, so my main address should stay the same."
    - "I'll pick it by hand when I need it. No need to change my default."
    - "It might become my primary address one day, but for now it's just a spare."
    - "If the form offers to make it my default, say no."
    - "Most of my orders will still go to my usual address, so keep that as the default."
    - "I'll only use it a couple of times a year, so don't make it the main one."
    - "Another shop once made a new address my default and everything went to the wrong place. Please leave mine as it is."
    - "It's just a backup. The default I have now is still right."
    - "I haven't moved, so my current default should stay."
  short:
    - "Just a spare, my main address stays the same."
    - "Won't use it much, so keep my current default."
change_password:
  full:
    - "Someone was looking over my shoulder when I signed in, so I'd better have a new password."
    - "My email and name are fine as they are. It's just the password I want changed."
    - "I've used the same password on too many sites. Can you give this account a different one?"
    - "I don't need a new account, just a new password on the one I've got."
    - "An old roommate still knows my password, so please replace it."
    - "I'm updating all my passwords, and this store's is next."
    - "I left my login on a sticky note at the library, so the password needs changing."
    - "I haven't forgotten my password, I'm just sick of typing it. Let's set another."
    - "My nephew guessed my password on the second try. Time to change it."
    - "I got a warning that my password was in a leak somewhere. Could you update it for me?"
  short:
    - "Same email, but I need a new password."
    - "Think someone knows my password, change it please."
change_last_name:
  full:
    - "I haven't moved, so leave the addresses alone, but the surname on my account is out of date. It's {name} now."
    - "My name change has finally come through, so my account's last name should be {name}. Leave the address book as it is."
  short:
    - "Account surname should be {name} now, {other_name} is my pen name. Leave addresses."
    - "Almost took {other_name}, went with {name}. Change my account surname, not the addresses."
  roundabout:
    full:
      - "I've taken my mother's surname, {name}, after thinking about my stepfather's, {other_name}. Update my account, but leave the addresses alone."
      - "We talked about both becoming {other_name} when we married, but ended up as {name}. Change the surname on my account, not on the addresses."
      - "My last name is legally {name} now, though the bank somehow put {other_name}. Put the right one on my account and don't touch the addresses."
      - "I'd have loved to take my grandmother's name, {other_name}, but I went with {name} in the end. Update my account's surname, leaving the addresses."
      - "My new passport says {name}, and I only use {other_name} for work. Make my account's last name match the passport; the addresses stay as they are."
      - "I go by {other_name} on social media, but my married name is {name}. Put that on my account, and leave the addresses as they are."
      - "I've changed my surname to {name}, though my editor wishes I'd picked {other_name}. Update my account and leave the addresses be."
      - "People keep calling me {other_name}, which is my partner's name, but the one I changed to is {name}. Update my account's surname, not the addresses."
subscribe:
  full:
    - "I keep hearing the store's news secondhand from a friend. Can you get me on their mailing list?"
    - "I don't need an account, I'd just like to get their newsletter."
    - "I've unsubscribed from nearly everything this year, but this shop's newsletter is one I'd read. Put me down for it."
    - "I'm not buying today, but I'd like to keep up with the store. Sign me up for their emails."
    - "My neighbor keeps forwarding me the store's newsletter, and it's time I got it myself."
    - "I don't usually let shops into my inbox, but you can add me to this one's mailing list."
    - "I always forget to check the site, so sign me up for their email updates."
    - "I couldn't find the newsletter box on the site. Could you subscribe me?"
    - "I like something to read over coffee, so have them send me their newsletter."
    - "I'm not on social media, so I miss all their news. Please put me on the email list."
  short:
    - "Put me on their mailing list, please."
    - "I'd like to start getting their newsletter."
