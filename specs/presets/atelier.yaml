# Warm paper, a display serif and room to breathe.
style: atelier
colors: {background: "#fdfbf7", text: "#22201c", accent: "#2c3a30", surface: "#efeae1", sale: "#a3341f"}
fonts: {heading: display-serif, body: sans}
density: regular
corners: square
slots:
  header: centered
  navigation: dropdowns
  search: inline
  filters: sidebar
  listing: cards
  paging: numbers
  gallery: thumbnails
  variants: buttons
  details: accordions
  cart: page
  checkout: steps
controls:
  announcement: plain
  apply_filters: at-once
  color_filter: checkboxes
  breadcrumbs: true
  predictive_search: true
  chips: true
  quick_add: false
  recommendations: true
  code_field: true
  upsells: true
  shipping_estimate: false
  shipping_progress: true
overlays: []
home: [hero, benefits, collections, products, story, products, testimonials, blog]
