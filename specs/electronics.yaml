version: 1
name: Voltaria
seed: 23
currency: USD

theme:
  preset: atelier
  colors: {background: "#ffffff", text: "#12161f", accent: "#1a3fb5", surface: "#e9edf4", sale: "#c2181d"}
  fonts: {heading: grotesque, body: sans}
  density: compact
  corners: soft
  home: [hero, benefits, products, collections, products, products, story]

features:
  pagination: {page_size: 36}

catalog:
  category: electronics
  products: 320
  price: {min: 9, median: 140, max: 3200}
  on_sale: 22%

policies:
  returns:
    window_days: 15
    restocking_percent: 10
    excluded_types: [Earbuds]
  warranty_months: 24
