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
    - "I've been really happy using my {thing} from them. Put a matching one in the [basket|cart]."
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
for_the_trip:
  full:
    - "I want it with me on my trip. Go for {value} unless there's a problem, in which case {rival}."
    - "It's going in my suitcase for the trip. First choice is {value}, second is {rival}."
    - "I need it for my trip. I'd prefer {value}, but I'd take {rival} if need be."
  short: ["It's for my trip. Prefer {value}, {rival} if need be."]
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
    - "I hope my {who} likes surprises, because {what} is on its way to me and I'm giving it straight to them."
    - "Today I bought {what} to give to my {who}, who has been having a hard time."
news_of_a_trip:
  full:
    - "It's really happening: my trip begins on {day}."
    - "I've paid the deposit for the trip, and departure is {day}."
    - "I'm already counting down to the trip. We set off on {day}."
