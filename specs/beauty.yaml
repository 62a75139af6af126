version: 1
name: Camellia Hour
seed: 52
currency: JPY
locale: ja_JP

theme: blush

features:
  navigation: {depth: 2, max_items: 10}
  pagination: {page_size: 16}
  gift_cards: true

catalog:
  category: beauty
  products: 180
  reviews: 30

policies:
  shipping:
    free_over: 8000
    countries: [JP]
  returns:
    window_days: 10
    sale_items: false
    exchanges: true
  cancel_hours: 0
  warranty_months: 0
