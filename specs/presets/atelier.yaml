# Warm paper, a display serif and room to breathe.
colors: {background: "#fdfbf7", text: "#22201c", accent: "#2c3a30", surface: "#efeae1", sale: "#a3341f"}
fonts: {heading: display-serif, body: sans}
density: regular
corners: square
slots:
  navigation: dropdowns
  search: inline
  filters: sidebar
  listing: cards
  paging: numbers
  gallery: thumbnails
  variants: buttons
  details: accordions
  cart: page
home: [hero, benefits, collections, products, story, products]
