version: 1
name: Voltaria
seed: 23
currency: USD

theme: circuit

features:
  navigation: {depth: 2, max_items: 11}
  pagination: {page_size: 20}
  gift_cards: true

catalog:
  category: electronics
  products: 320
  price: {min: 9, median: 140, max: 3200}
  on_sale: 22%
  reviews: 22

policies:
  returns:
    window_days: 15
    restocking_percent: 10
    excluded_types: [Earbuds]
  cancel_hours: 1
  warranty_months: 24
