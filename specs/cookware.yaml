version: 1
name: Hearth & Tallow
seed: 11
currency: USD

theme:
  preset: atelier
  colors: {background: "#fffaf3", text: "#2b211b", accent: "#8f3b1f", surface: "#f4e8d8", sale: "#b02a1e"}
  fonts: {heading: serif, body: geometric}
  corners: round
  home: [hero, collections, products, story, products, benefits]

catalog:
  category: cookware
  products: 220
  price: {min: 8, median: 52, max: 480}
  on_sale: 12%

policies:
  shipping:
    free_over: 75
  returns:
    window_days: 45
    excluded_types: [Cutting Board]
  warranty_months: 60
