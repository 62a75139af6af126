# Stories about the cart, checking out and accounts.

# {other_what} is another product in the cart, which stays as it is. Its quantity is unknown, and so is that of {what}.
remove: [other_what]
set_quantity: [other_what, other_count]
more: [other_what, other_count]
fewer: [other_what, other_count]
save_for_later: [other_what]
# {other_value} is neither the version in the cart nor the wanted one. Values are such as: navy; size L; the 12 inch one.
swap: [other_what, other_value]
too_much: [other_what]
remove_dearest: []
note: [other_text]

# {other_address} is a whole address with no name, and {other_name} a person. Neither goes on the order.
ship_to: [other_address, other_name]
bill_to: [other_address, other_name]
# It serves an order, a new account and a newsletter alike, so it says which of those in no way.
email: [other_email]
# Either method may be the faster or the cheaper.
method: [other_method]
cheapest_method: []
fastest_method: []
only_with_code: [other_code]
# {other_city} is that of another saved address, which stays as it is. Either may be the default now.
saved_address: [other_city]
default_address: [other_city]
remove_address: [other_city]
# {other_street} is neither the street that is saved nor the right one.
correct_street: [other_city, other_street]
# {other_order} is another of the shopper's orders. Nothing is known of its contents, age or status.
order_again: [other_order]

register: [other_name]
new_password: [other_password]
address: [other_address]
add_address: []
make_it_default: []
not_as_default: []
change_password: []
# {other_name} is a surname which is neither the old one nor the new.
change_last_name: [other_name]
subscribe: []
