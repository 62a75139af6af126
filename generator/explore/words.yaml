# With those of goods/ and of the bundled categories, the only words that can pass from a store into a spec.
# Those after a colon are other names for the one before it.

# Names of options and attributes.
axes: |
  Age, Amount, Band Size, Capacity, Color: colour: colors: colours, Cup Size, Denomination, Depth, Fabric, Finish
  Flavor: flavour, Format, Frame Size, Gender, Handedness, Height, Inseam, Length, Material, Metal, Model, Pack Size
  Pattern, Quantity, Ring Size, Roast, Scent, Shape, Size: sizes, Stone, Strength, Style, Voltage, Volume, Waist, Wattage
  Weight, Width

# Values of options and attributes, besides numbers with a unit.
values: |
  XXS, XS, S, M, L, XL, XXL, 2XL, 3XL, 4XL, Small, Medium, Large, Extra Large, One Size, Short, Long, Regular, Tall, Wide
  Narrow, Left, Right, Men, Women, Unisex, Kids, Single, Double, Queen, King, Twin, Light, Dark, Mild, Strong
  Beige, Black, Blue, Bronze, Brown, Clear, Copper, Cream, Gold, Gray: grey, Green, Ivory, Khaki, Navy, Orange, Pink
  Purple, Red, Rose Gold, Silver, Teal, Turquoise, White, Yellow, Bamboo, Brass, Ceramic, Cotton, Glass, Leather, Linen
  Metal, Plastic, Silk, Steel, Wood, Wool, Caramel, Chocolate, Cinnamon, Coconut, Lavender, Lemon, Mint, Strawberry
  Unscented, Vanilla, Hardcover, Paperback, Whole Bean, Ground

units: cl, cm, ct, fl oz, ft, g, GB, in, inch, kg, l, lb, lbs, m, mAh, mg, ml, mm, oz, pack, pcs, qt, TB, V, W

methods: |
  Standard, Express, Overnight, Ground, Priority, Economy, Expedited, Next Day, Same Day, Two Day, Tracked, Courier
  Freight, Curbside, Room of Choice, White Glove, Scheduled, Regular, Rush, Saver, Pickup, First Class, Parcel

# The words on controls.
wording:
  cart: cart, bag, basket
  add_to_cart: Add to cart, Add to bag, Add to basket, Buy now, Add
  checkout: Check out, Checkout, Proceed to checkout, Secure checkout, Go to checkout, Continue to checkout
  filters: Filters, Filter, Refine, Refine by, Filter by, Narrow results
  load_more: Load more, Show more, View more, See more, More products
  search: Search, Search the store, Search products, Search our store, What are you looking for?
  sign_in: Sign in, Log in, Login
  wish_list: Wish list, Wishlist, Favorites, Favourites, Saved items
  vendor: Brand, Vendor, Seller, Manufacturer, Maker, Designer, Producer
