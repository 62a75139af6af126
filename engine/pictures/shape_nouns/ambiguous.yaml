# Nouns whose meaning depends on the trade, and the words that are signs of each trade. Signs are looked for in the
# title, then the type, then the tags and the category, and then in the shop's other products. Without any, the noun
# means what another file says. If none does it is packaging, unless it stands alone and has only one meaning here,
# or is the name of a shape.
dogs:
  signs: dog, puppy, puppies, pup, canine, doggy
  nouns:
    dog-bed: bed, mattress, cushion, basket
    dog-harness: harness
    dog-collar: collar
    dog-leash: lead
    dog-food: food
    dog-treats: treat, biscuit, cookie
    dog-chew: chew, bone
    dog-ball: ball
    plush-dog-toy: toy, plush toy, plush
    dog-crate: crate
    dog-coat: coat, jacket, raincoat, parka, vest
    dog-bandana: bandana
    dog-bowl: bowl, dish, feeder
    pet-shampoo: shampoo
    pet-brush: brush
    pet-carrier: carrier
    pet-fountain: fountain
    pet-id-tag: tag

cats:
  signs: cat, kitten, kitty, feline, catnip
  nouns:
    cat-bed: bed, cave, basket
    dog-harness: harness
    dog-collar: collar
    cat-food: food
    cat-treats: treat
    cat-toy: toy, plush toy, mouse, mice
    cat-tree: tree, tower
    dog-bowl: bowl, dish, feeder
    pet-shampoo: shampoo
    pet-brush: brush
    pet-carrier: carrier
    pet-fountain: fountain
    pet-id-tag: tag
    box: ball

# Its meanings give way to those for one animal.
pets:
  signs: pet, dog, puppy, cat, kitten, leash, kibble, litter, kennel
  nouns:
    dog-bed: bed
    dog-harness: harness
    dog-collar: collar
    dog-bowl: bowl, dish, feeder
    pet-shampoo: shampoo
    pet-brush: brush
    pet-carrier: carrier
    pet-fountain: fountain
    pet-id-tag: tag

cycling:
  signs: >
    bike, bicycle, cycling, cyclist, fixie, fixed gear, mtb, bmx, 700c, 650b, 650c, presta, crank, crankset, wheelset,
    handlebar, seatpost, frameset, freewheel, chainring, derailleur, bottom bracket, pannier, velo, fahrrad, bicicleta
  nouns:
    bike-helmet: helmet
    bike-tire: tire, tyre
    bike-saddle: saddle
    bike-headset: headset
    bike-chain: chain
    bike-fork: fork
    bike-stem: stem
    bike-bell: bell
    bike-basket: basket
    bike-light: light, headlight, headlamp
    bike-wheelset: wheel
    bike-inner-tube: tube
    bike-pedals: pedal
    bike-grips: grip, grip set
    bike-crankset: crank
    bike-sprocket: cog
    bike-fenders: fender
    bike-frameset: frame
    bike-bottle-cage: bottle holder
    cycling-jersey: jersey
    box: cable, adapter

motoring:
  signs: car, truck, suv, motorcycle, motorbike, automotive, atv
  nouns:
    mdi:tire: tire, tyre
    mdi:racing-helmet: helmet
    box: wheel, headlight, headlamp, fender, mirror, belt, speaker, seat, shampoo

riding:
  signs: horse, pony, equestrian, dressage, equine, bridle
  nouns: {box: "saddle, helmet, harness, rug, blanket"}

climbing:
  signs: climbing, climber, belay, carabiner, mountaineering, bouldering
  nouns: {climbing-harness: harness, climbing-helmet: helmet, climbing-rope: rope}

paddling:
  signs: kayak, canoe, sup, paddling, paddleboard
  nouns: {kayak-paddle: paddle}

music:
  signs: guitar, piano, synth, synthesizer, midi keyboard, midi controller, drum, ukulele, overdrive, reverb pedal
  nouns: {box: "pedal, keyboard, controller, monitor, grip, bell, stem, fork"}

wearables:
  signs: smart, smartwatch, bluetooth, gps, amoled, wearable, heart rate, android, touchscreen, fitness, lte
  nouns: {smartwatch: "watch, reloj, montre"}

electronics:
  signs: >
    usb, hdmi, bluetooth, wireless, wifi, wi fi, gaming, laptop, computer, pc, 4k, 1080p, qhd, ips, hz, android, iphone,
    ipad, phone, audio, electronics, charging, ethernet, gb, mechanical, ergonomic
  nouns:
    headphones: headset
    monitor: monitor
    tablet: tablet
    mouse: mouse, mice
    router: router
    game-controller: controller
    cable: cable, cord
    laptop: notebook

wiring:
  signs: >
    electrical, awg, thhn, breaker, conduit, gfci, electrico, electrica, interruptor, enchufe, disyuntor, electrique
  nouns: {wire-spool: "cable, wire", light-switch: "switch, dimmer", wall-outlet: "outlet, socket"}

tools:
  signs: woodworking, carpentry, plunge, drywall, plumbing, hardware, tool, drill, galvanized, diy, interior, exterior
  nouns:
    spirit-level: level
    saw-blade: blade
    nail-box: nail
    hex-bolts: bolt
    paint-can: paint
    box: router, mouse, stud, ring, belt

health:
  signs: vitamin, supplement, mg, chewable, pharmacy, dietary, vitamina, proteina
  nouns: {supplement-bottle: "tablet, capsule, suplemento", box: monitor}

jewelry:
  signs: >
    jewelry, jewellery, necklace, earring, bracelet, diamond, sterling, 9k, 9ct, 10k, 14k, 18k, 18ct, vermeil, gold plated,
    gemstone, sapphire, emerald, ruby, pearl, zirconia, opal, birthstone, carat, signet
  nouns:
    finger-ring: ring
    necklace-pendant: pendant
    chain-necklace: chain
    choker-necklace: collar
    stud-earrings: stud
    hoop-earrings: hoop
    bracelet-charm: charm
    box: cap, belt, chocolate, honey, wine, coffee, champagne

furniture:
  signs: >
    furniture, sofa, armchair, nightstand, sideboard, dresser, oak, walnut, teak, wood, wooden, upholstered, dining,
    living room, bedroom, rattan, marble
  nouns: {dining-table: table, dining-chair: chair, dining-bench: bench, bar-stool: stool, sideboard: cabinet}

stationery:
  signs: stationery, notebook, journal, ink, writing, drawing, graphite, hb, nib, office, school
  nouns: {writing-pen: pen, graphite-pencil: pencil}

camping:
  signs: camp, camping, hiking, backpacking, tent, insulated, picnic
  nouns: {camp-cooler: cooler, trail-bottle: flask, camp-chair: "chair, stool", camp-pot: pot}

cleaning:
  signs: laundry, dish, carpet, upholstery, car wash, detailing, leather, cleaning
  nouns: {labelled-bottle: "shampoo, conditioner, soap"}

footwear:
  signs: shoe, footwear, sneaker, suede
  nouns: {sneaker: trainer}

bags:
  signs: tote, handbag, purse, leather, canvas
  nouns: {tote: bag}

lighting:
  signs: lighting, lamp, light, chandelier, sconce, ceiling, e27, e26, led
  nouns: {pendant-light: pendant, smart-bulb: bulb}

garden:
  signs: garden, gardening, plant, planter, seed, tulip, perennial, houseplant, terracotta, succulent
  nouns:
    garden-planter: pot
    flower-bulbs: bulb
    plant-saucer: saucer
    garden-hose: hose
    raised-garden-bed: bed
    potted-houseplant: plant
    young-tree: tree
    seed-packet: seed
    box: fork

kitchen:
  signs: >
    kitchen, cookware, dinnerware, tableware, dinner, dining, porcelain, stoneware, ceramic, nonstick, non stick, cast iron,
    enamel, enameled, serving, chef, mug, skillet, saucepan, induction, melamine, china
  nouns:
    plate: plate, platter, saucer
    stockpot: pot
    skillet: pan
    mixing-bowl: bowl
    mug: cup
    chef-knife: knife, knives
    box: fork

meals:
  signs: chicken, beef, pork, prawn, shrimp, salmon, tuna, creamy, fried, grilled, soup, salad, curry, pesto
  nouns: {box: "pasta, spaghetti, linguine, penne, noodles, rice, bowl, plate, platter, pot, cup, cheese, egg, potato"}

produce:
  signs: fresh, produce, fruit, vegetable, orchard, grocery, ripe, dozen, farm, range
  nouns:
    fresh-apples: apple
    fresh-citrus: lemon, lime, citrus, grapefruit, tangerine
    fresh-tomatoes: tomato
    banana-bunch: banana
    carrot-bunch: carrot
    egg-carton: egg

teas:
  signs: tea, rooibos, oolong, chai, matcha, tisane, herbal
  nouns: {labelled-pouch: "apple, lemon, lime, citrus, grapefruit, tangerine, banana, berries, chocolate, honey, almond"}

beauty:
  signs: >
    beauty, skincare, skin, face, facial, makeup, cosmetics, moisturizing, hydrating, serum, spf, lip, eye, cheek, manicure
  nouns:
    cream-jar: cream, balm
    foundation-bottle: foundation, primer
    blush-compact: blush
    eyeshadow-palette: palette
    toner-bottle: toner
    labelled-bottle: milk
    labelled-jar: butter
    box: pencil, pen, highlighter, nail, blade

printing:
  signs: printer, cartridge, laserjet, inkjet
  nouns: {box: "toner, ink"}

clothing:
  signs: >
    apparel, clothing, clothes, shirt, tee, hoodie, sweater, dress, skirt, blouse, jeans, pants, jacket, hat, headwear,
    womens, mens, women, men, unisex, cotton, linen, wool, baseball, trucker, panel
  nouns:
    cap: cap
    blouse: top
    tank-top: tank
    t-shirt: jersey
    blazer: suit
    box: chocolate, honey, wine, coffee, espresso, champagne, butter, almond

swimwear:
  signs: swim, swimwear, swimsuit, swimming, bikini, tankini, bandeau, beachwear
  nouns:
    bikini-top: top, bralette
    bikini-bottom: bottom, brief
    swim-cap: cap
    swim-goggles: goggles
    swim-trunks: trunks
    one-piece-swimsuit: suit

workwear:
  signs: ansi, workwear, ppe, construction
  nouns: {safety-glasses: goggles, site-hard-hat: helmet}

eyewear:
  signs: eyewear, optical, lens, lenses, prescription, blue light, acetate
  nouns: {mdi:glasses: glasses}

drinkware:
  signs: drinkware, glassware, barware, drinking, cocktail, whisky, whiskey, beer, wine
  nouns: {box: glasses}

blades:
  signs: folding, folder, edc, tanto, drop point, pocket
  nouns: {pocket-knife: "knife, knives"}

# Languages, for those of their nouns that are other words in English.
spanish:
  signs: de, del, con, para, y, mujer, hombre
  nouns: {dining-table: mesa, scented-candle: vela, shorts: bermuda}

french:
  signs: de, du, en, et, le, les, pour, avec, femme, homme
  nouns: {shirt: chemise, beanie: bonnet, sofa: canape, dining-chair: chaise, smart-bulb: ampoule}

german:
  signs: mit, und, aus, der, damen, herren
  nouns: {coat: mantel, plate: teller, wooden-bed: bett}
