# A store for a category that shopgym does not bundle. Try: shopgym serve examples/guitars.yaml
name: Southpaw Strings
tagline: Guitars built for left-handed players.
currency: GBP
locale: en_GB

theme:
  colors: {accent: "#3b2a52"}
  fonts: {heading: condensed}

catalog:
  products: 36
  category:
    name: guitars
    vendors: [Marlin & Oak, Ferrule, Tidewater]
    attributes:
      Wood:
        values:
          - {name: Alder, text: "The {wood} body is light, with an even tone."}
          - {name: Mahogany, price: 1.4, text: "{wood} gives it a warm tone and a long sustain."}
    types:
      - name: Electric Guitar
        price: [350, 1400]
        grams: [3200, 4100]
        options: {Color: [Black, Red, Cream]}
        attributes: {Wood: all, Frets: [21, 22, 24]}
        titles: ["{line} {wood} {frets}-Fret Electric"]
        text: "The {line} is a left-handed electric with a {wood} body and {frets} frets."
      - name: Acoustic Guitar
        price: [220, 900]
        grams: [1800, 2400]
        attributes: {Wood: all}
      - {name: Ukulele, price: [45, 160], options: {Size: [Soprano, Concert, Tenor]}}
