name: Larkspur Kitchen
seed: 3
currency: EUR
catalog:
  category: cookware
  products: 24
  price: {min: 9, median: 45, max: 220}
discounts:
  - {code: WELCOME, percent: 10}
features:
  accounts: true
  wish_list: true
  gift_cards: true
  newsletter: true
policies:
  cancel_hours: 24
