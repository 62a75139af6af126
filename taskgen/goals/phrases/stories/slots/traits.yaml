# Stories that follow a request and say more about its product, which they call "it", "one" or nothing.
# Those that start with `choose` mean: I want {value}. {other_value} and {another_value} are two that are not wanted.

# Values are such as: navy; burnt orange.
choose_color: [other_value, another_value]
# Clothes and shoes. Values are such as: size M; a medium; size 32. {more_value} is one size up from the wanted one, and
# {less_value} one size down, so a story with one of those may leave {value} out.
choose_size: [other_value, more_value, less_value]
# Values are bare, such as: 12 inch; 2 qt; 500 ml; 65 W. Each story has {label}, such as: size, capacity, length, power.
# {more_value} is the next higher figure in which the product is sold, and {less_value} the next lower, so a story with
# one of those may leave {value} out. Higher need not mean larger.
choose_measure: [label, other_value, more_value, less_value]
# Any other attribute. Each story has {label}, such as: material, lid, flavor, roast, connection, fit, file format.
# Values are bare, such as: linen; glass; lemon; dark; USB-C; relaxed; 6.
choose_labelled: [label, other_value, another_value]
# {rival} is not wanted, and anything else will do. {other_rival} is allowed like any other, and is not asked for.
avoid: [other_rival]
brand: [other_brand]
# {other_brand} is allowed like any other, and is not asked for.
avoid_brand: [other_brand]
# As for `budget`, but the limit is on the price of one.
at_most: [more_amount, less_amount, gap_amount]
# {more_most} is above the range, and {less_least} below it.
price_between: [more_most, less_least]
# {other_stars} is a lower rating, which is not enough.
rated: [other_stars]
on_sale: []
# Counts are such as: one, three, 4. {count} is two or more. {gap_count} is {more_count} less the number wanted, so a
# story with those two may leave {count} out.
quantity: [other_count, more_count, gap_count]
# Both are products, both orders or both places.
reply: [other_value]
changed_option: [other_value]
changed_quantity: [other_count]
changed_product: [other_what]
rather_option: [other_value]
