# Stories about past orders, and questions on policy. None states what the store's policy is.

# {other_order} is another of the shopper's orders, and {other_what} another product that they ordered. Nothing is to be
# done with those, and nothing is known of their age or status, or of whether they have arrived.
cancel: [other_order]
send_back: [other_what]
# {other_value} is neither the version that was bought nor the wanted one.
exchange: [other_what, other_value]
order_status: [other_order]
order_total: [other_order]
order_return_window: [other_order]
trouble_with: [other_what]
want_refund: []
want_cancel: []
want_exchange: [other_value]
want_exchange_or_refund: [other_value]
want_rid_of_it: []
want_refund_if_cheap: [more_amount, less_amount]

# {country} and {other_country} are each a city or a country, and may be "the place where my sister lives". Either
# method may be the faster or the cheaper. {other_what} is another product of the same kind.
shipping_cost: [other_country, other_method, more_amount, less_amount]
shipping_cost_total: [other_what, other_country, other_method]
shipping_cost_threshold: []
shipping_cost_shortfall: [other_what]
shipping_cost_difference: [other_country]
delivery_time: [other_country, other_method]
# {less_day} is an earlier date, and {more_day} a later one.
delivery_time_date: [other_country, other_method, less_day, more_day]
# {more_days} is a longer time, and {less_days} a shorter one.
delivery_time_shipping_cost: [other_country, more_days, less_days]
ships_there: [other_country]
# These have no decoy slots. They touch on another of the store's terms, which is not what is asked.
return_window: []
return_fee: []
refund_days: []
cancel_hours: []
warranty: []
return_window_deadline: [less_day]
return_window_left: [more_days, less_days]
return_fee_refund: [other_what]
return_fee_restocking: [other_what]
return_window_allowed: [other_what, more_days, less_days]
