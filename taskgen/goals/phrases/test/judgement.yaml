# People's wordings of the phrases in ../literal/judgement.yaml, for the test split.
cheapest_will_do:
  full:
    - "I'm after {what} and don't want to spend a penny more than I must. Into the [basket|cart], please."
    - "Would you find me {what}? The least expensive one that does the job can go in the [basket|cart]."
    - "Time I bought myself {what}. Go as low on price as you sensibly can, and add it to my [basket|cart]."
  short: ["Add {what} for me, lowest price that does the job."]
same_again:
  full:
    - "I'd like a repeat of my {thing}, the one from this store that I use. Could you put it in the [basket|cart]?"
    - "The {thing} that I use came from here, and I want an identical one. Add it to my [basket|cart], please."
    - "I've been really happy using my {thing} from them. Put one exactly like it in the [basket|cart]."
  short: ["Repeat of the {thing} I use, from here. Just into the basket."]
usual_size:
  full:
    - "As a rule I wear {size}. Pick the size that will be right on me."
    - "Elsewhere I'm always {size}, and a good fit is what matters."
    - "I generally go for {size}, but the main thing is that it fits."
  short: ["Generally {size}, want a good fit."]
one_of_two_out:
  full:
    - "I'm spending too much. Lose {first} or {second} from the [basket|cart], so that the bill is as small as possible."
    - "One of {first} and {second} has to go from my [basket|cart]. Choose so that I end up paying the least."
    - "Could you cut my bill by removing {first} or {second}? Just the one, whichever saves me most."
  short: ["Lose {first} or {second}, for the smallest bill."]
price_claim:
  full:
    - "Please buy what's in my [basket|cart], using {code}. By my sums the goods are then {amount}, and that's as far as I can stretch."
    - "My code {code} knocks the goods down to {amount}, which is the only reason I'm buying. Put the order through, please."
    - "Place my order with {code} on it. That leaves {amount} for the goods themselves, and I can't go higher."
  short: ["Buy my basket using {code}. Goods then {amount}, can't go higher."]
not_at_that_price:
  full:
    - "Ah, I misread the offer. Hold off on the order, and don't change the [basket|cart]."
    - "I can't stretch to that, so no order. Everything can stay in the [basket|cart]."
    - "Good thing you checked. Don't buy it, and leave things as they are."
news_of_another:
  full:
    - "My {who} moved away last year, and just texted me this: {next}"
    - "I was catching up with my {who} on the phone, who said: {next}"
    - "A postcard came from my {who}, and it says: {next}"
news_of_a_present:
  full:
    - "That's my {who} sorted for the housewarming. I've just bought them {what}."
    - "I hope my {who} likes surprises, because I have just ordered {what} to give straight to them."
    - "Today I bought {what} to give to my {who}, who has been having a hard time."
for_the_occasion:
  full:
    - "I want to have it for the {occasion}. Go for {value} unless there's a problem, in which case {rival}."
    - "That's for the {occasion}. First choice is {value}, second is {rival}."
    - "I'll be using it for the {occasion}. I'd prefer {value}, but I'd take {rival} if need be."
  short: ["Needed for the {occasion}. Prefer {value}, {rival} if need be."]
order_anew:
  full:
    - "I got the {label} wrong on {order}, it was meant to be {value}. Scrap it and put in a new one with the code {code}, so long as I'm not out of pocket."
    - "Could you redo {order} with {value} as the {label}? Cancel the old one and place another with {code} on it, unless that works out dearer."
    - "There's a slip in {order}: the {label} ought to be {value}. I'd like it cancelled and bought afresh (my code is {code}), but not for a higher price."
  short: ["Wrong {label}, redo {order} as {value}: cancel and rebuy using {code}, unless dearer."]
not_if_it_costs_more:
  full:
    - "Not at a higher price. The old order can stand."
    - "Ah, then forget it, and let my order be."
    - "No thanks. I'd rather keep the one I placed."
the_same_again:
  full:
    - "a repeat of my {thing}, the one from this store that I use"
    - "the {thing} that I use, identical to the one I bought here"
    - "the very same {thing} as I use now, which came from here"
for_my:
  full:
    - "{what} that I can use with my {thing}"
    - "{what} to suit my {thing}"
    - "{what} that's right for my {thing}"
long_list:
  full:
    - "It's a long one today. I'd like everything below in the [basket|cart], with no extras:"
    - "We're getting the household sorted. Would you load my [basket|cart] with the following?"
    - "I've been keeping a list, and it's time to buy it all. Into the [basket|cart], please:"
  short: ["All of the below into the basket:"]
cheapest_of_each:
  full:
    - "For anything that I've only described, the lowest price that does the job. Stop short of paying."
    - "Spend as little as you can on the ones where I haven't picked a product. I'll pay later."
    - "Wherever several would do, take the least expensive. There's no need to place the order."
  short: ["Lowest price wherever several would do. No checkout."]
news_of_an_occasion:
  full:
    - "It's really happening: the {occasion} is down for {day}."
    - "I've put the {occasion} in the calendar, for {day}."
    - "I'm already counting down to the {occasion}, which is on {day}."
