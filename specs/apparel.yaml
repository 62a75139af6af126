version: 1
name: Alder & Finch
seed: 7
currency: USD

theme: atelier

catalog:
  category: apparel
  products: 240
  price: {min: 12, median: 88, max: 420}
  sold_out: 6%
  on_sale: 15%

# Facts that are left out here are drawn from the seed.
policies:
  shipping:
    methods:
      - {name: Standard, rate: 7.00, days: [3, 5]}
      - {name: Express, rate: 18.00, days: [1, 2]}
    free_over: 125
    countries: [US, CA, GB]
  returns:
    window_days: 28
    sale_items: false
    excluded_types: [Socks]
