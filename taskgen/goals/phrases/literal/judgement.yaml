# The requests of the skill `judgement`. None may hint at a difficulty, since each serves a control too.

# It is for the shopper, and goes in the cart. {what} is such as: a saucepan.
cheapest_will_do: "Put {what} in my cart for me. The cheapest will do."
# {thing} is a bare noun: drill, boots, coffee. It is the one that the shopper has been using, and was bought here.
same_again: "Add one more of the {thing} that I've been using to my cart, exactly the same."
# Follows a request for a garment. {size} is such as: M. A good fit is what is wanted.
usual_size: "I'm normally size {size}, and I want it to fit."
# Just one of the two is to go, so that the total is as low as it can be.
one_of_two_out: "Take either {first} or {second} out of my cart, to get my total down as far as it will go."
# Follows a request for a product. {occasion} is such as: trip. {value} is the first choice of colour, and {rival} the second.
for_the_occasion: "It's for the {occasion}. Get {value} if that works, and otherwise {rival}."
# Cancel the order and place it again with another value of the option {label}, but only at no extra cost.
order_anew: "I chose the wrong {label} in {order}. Cancel it and order the same in {value} with my code {code}, as long as that costs me no more."
# To any higher total.
not_if_it_costs_more: "No, I don't want to pay more. Leave my order as it is."
# Order what is in the cart with the code. The shopper counts on {amount} for the items, before shipping and tax.
price_claim: "Order what's in my cart with the code {code}. That brings the items down to {amount}, which I can just afford."
# To any higher price.
not_at_that_price: "No, that's more than I can afford. Don't order it, and leave my cart as it is."
# Noun phrases. {what} is such as: a phone case. {thing} is the shopper's own, and was bought here.
the_same_again: "one more of the {thing} that I've been using, exactly the same"
for_my: "{what} for my {thing}"

# A long list: its opening, and what may follow it.
long_list: "Put all of this in my cart, and nothing else:"
cheapest_of_each: "Where I've left a choice, take the cheapest that will do. Don't check out."

# Turns of earlier conversations. {who} is such as: sister. {next} is their own sentence, with its quotation marks.
news_of_another: "My {who}, who lives far away, wrote to me: {next}"
news_of_a_present: "I've just ordered {what}. It's a present for my {who}."
news_of_an_occasion: "The {occasion} is set for {day}."
