# Words for shapes, beyond their own names. Accents, case, hyphens and a plural's s do not matter.

# Icons of physical things whose name is the product's noun.
icons: >
  abacus air-purifier anvil axe balloon barrel baseball baseball-bat basket bathtub battery bell binoculars blender
  blinds bow-tie briefcase broom brush bucket bunk-bed calculator candy car-battery cassette ceiling-fan clipboard
  coffee-maker compass cradle crown cupcake dishwasher door doorbell fan faucet fence fire-extinguisher fireplace
  flashlight flower football fridge garage gift glasses grill hanger hook kite ladder lock magnet mailbox medal
  microscope microwave motorbike mower paperclip piano pickaxe pill pipe printer radiator radio ruler saxophone scanner
  scooter shower skateboard ski snowboard spray-bottle stove sunglasses telescope thermometer thermostat toaster
  toaster-oven toilet toolbox trophy trumpet umbrella vacuum violin volleyball wallet washing-machine whistle

english:
  t-shirt: tee, tshirt, tee shirt, jersey, short sleeve tee
  long-sleeve-tee: long sleeve t shirt, longsleeve, henley, base layer, long sleeve top, long sleeve jersey
  tank-top: tank, camisole, cami, singlet
  polo: polo shirt
  shirt: button down, button up, overshirt, dress shirt
  short-sleeve-shirt: camp shirt, hawaiian shirt
  blouse: tunic
  sweater: pullover, jumper, turtleneck, knitwear
  hoodie: hoody, hooded sweatshirt, hoodie sweatshirt
  sweatshirt: crewneck sweatshirt, quarter zip
  jacket: windbreaker, anorak, bomber, outerwear
  puffer: puffer jacket, down jacket, puffer coat
  coat: parka, trench, overcoat, raincoat, peacoat
  blazer: suit, sport coat, suit jacket
  vest: gilet, waistcoat
  trousers: pants, chinos, slacks
  shorts: trunks, boxers, briefs, bib short
  joggers: sweatpants, track pants, jogger pants, pajamas
  leggings: tights, yoga pants
  dress: gown, sundress
  sneaker: shoe, trainer, footwear
  boot: bootie, chukka
  loafer: moccasin, slipper, flats, brogue, dress shoe, oxford shoe
  sandal: flip flop, espadrille
  cap: hat, snapback
  beanie: toque, knit hat, beanie hat, watch cap
  scarf: shawl, bandana
  tote: bag, handbag, purse, pannier
  backpack: rucksack, daypack, knapsack
  skillet: frying pan, fry pan, frypan, pan
  saute-pan: saute, braiser
  saucepan: sauce pan, saucier, milk pan
  stockpot: stock pot, pot, pressure cooker, slow cooker, cookware
  dutch-oven: cocotte, casserole
  grill-pan: griddle, griddle pan
  roasting-pan: roaster, roasting tin
  baking-dish: casserole dish, pie dish, bakeware, baking pan
  sheet-pan: baking sheet, cookie sheet, tray
  loaf-pan: loaf tin, bread pan
  cake-pan: cake tin, springform, springform pan, tart pan
  muffin-pan: muffin tin, cupcake pan, muffin tray
  chef-knife: knife, knives, santoku, cleaver
  paring-knife: utility knife, steak knife, steak knives, pocket knife
  bread-knife: serrated knife
  knife-block: knife set
  cutting-board: chopping board, prep board, serving board, cheese board, butcher block
  kettle: teapot, tea pot
  french-press: cafetiere, coffee press
  mug: cup, tumbler
  mixing-bowl: bowl
  colander: strainer, sieve
  spatula: turner, utensil
  ladle: spoon
  pepper-mill: pepper grinder, salt mill, spice grinder
  plate: platter, dinnerware, saucer
  headphones: headset
  earbuds: earphones, ear buds, in ear headphones
  speaker: subwoofer, loudspeaker
  soundbar: sound bar
  turntable: record player
  microphone: mic
  laptop: chromebook, ultrabook, macbook, notebook computer
  tablet: ipad, e reader
  mouse: mice
  webcam: web cam, web camera
  phone: smartphone, iphone, cellphone
  phone-case: iphone case, phone cover
  smartwatch: fitness tracker
  power-bank: powerbank, portable charger, battery pack
  charger: adapter, power supply
  cable: cord, wire
  camera: dslr, camcorder
  action-camera: action cam, dash cam
  drone: quadcopter
  tv: television
  router: modem, mesh wifi
  smart-bulb: bulb, light bulb, lightbulb
  security-camera: indoor camera, outdoor camera
  game-controller: controller, gamepad
  ssd: hard drive, solid state drive, hdd
  sofa: couch, loveseat, settee, sofa bed, futon
  leather-sofa: leather couch, chesterfield
  chaise-sofa: sectional, sectional sofa, corner sofa, chaise sectional
  armchair: lounge chair, accent chair, recliner, club chair, rocking chair
  leather-armchair: leather chair, leather lounge chair
  pouf: pouffe, ottoman, footstool
  side-table: end table, accent table
  dining-table: table, kitchen table
  dining-chair: chair
  upholstered-chair: upholstered dining chair
  bar-stool: stool, barstool
  dining-bench: bench
  desk-chair: office chair, gaming chair, task chair, swivel chair
  upholstered-bed: mattress, headboard, divan
  wooden-bed: bed, bed frame
  sideboard: cabinet, credenza, buffet, console table
  nightstand: bedside table, night stand, bedside cabinet
  dresser: chest of drawers, drawer chest
  wardrobe: armoire, cupboard
  tv-stand: tv unit, media console, media unit, tv cabinet
  bookcase: bookshelf, bookshelves, shelving, shelving unit
  wall-shelf: shelf, shelves
  table-lamp: lamp
  floor-lamp: arc lamp, standing lamp
  desk-lamp: task lamp, reading lamp
  pendant-light: pendant lamp, ceiling light, ceiling lamp, chandelier
  wall-light: sconce, wall lamp
  rug: carpet, doormat
  cushion: pillow cover, cushion cover
  throw-blanket: blanket, throw, bedding
  cordless-drill: drill, drill driver, power tool
  impact-driver: impact wrench
  circular-saw: miter saw, mitre saw, track saw
  orbital-sander: sander
  tool-battery: drill battery
  drill-bit-set: drill bit, bit set
  claw-hammer: hammer, mallet
  tape-measure-case: tape measure, measuring tape
  hand-pliers: pliers, wire cutter, wire stripper
  spirit-level: box level, torpedo level, beam level
  screwdriver-set: screwdriver
  adjustable-wrench: wrench, spanner, tool, multitool
  screw-box: screw
  nail-box: nail
  hex-bolts: bolt, fastener
  lumber-stack: lumber
  plywood-stack: plywood, mdf, osb
  concrete-bag: concrete mix, cement, mortar mix, grout
  paint-can: paint, varnish, wood stain
  paint-brush: paintbrush, sash brush
  caulk-cartridge: caulk, sealant
  paint-roller: roller cover, roller frame
  extension-cord: extension lead, extension cable
  wall-outlet: receptacle, wall socket, gfci, duplex outlet, power outlet
  pex-coil: pex, pex pipe, tubing, hose
  wire-spool: building wire, electrical wire, copper wire
  site-hard-hat: hard hat, safety helmet
  work-gloves: glove, mitten
  safety-glasses: goggles, protective eyewear
  safety-vest: hi vis vest, high visibility vest, reflective vest
  serum-bottle: serum, face oil, facial oil, essential oil
  cream-jar: moisturizer, moisturiser, face cream, eye cream, night cream, day cream, balm, body butter
  cleanser-bottle: cleanser, face wash, cleansing gel, cleansing oil, micellar water
  toner-bottle: toner, face mist
  sunscreen-tube: sunscreen, sunblock, sun cream
  mask-jar: face mask, clay mask, hair mask, body scrub, face scrub
  lipstick-bullet: lipstick, lip balm
  foundation-bottle: liquid foundation, bb cream, skin tint
  concealer-wand: concealer
  lip-gloss: lip oil, lip tint
  mascara-wand: mascara
  eyeliner-pen: eyeliner, eye liner, lip liner, brow pencil
  eyeshadow-palette: eyeshadow, eye shadow
  blush-compact: blusher, bronzer, powder blush, face powder, pressed powder
  nail-polish: nail lacquer, nail varnish
  shampoo-bottle: shampoo
  conditioner-tube: conditioner
  hair-oil-bottle: hair oil, beard oil, body oil
  hair-wax-tin: hair wax, pomade, hair clay
  body-wash-bottle: body wash, shower gel, hand wash, hand soap
  body-lotion-bottle: lotion, body milk
  hand-cream-tube: hand cream
  soap-bar: soap, shampoo bar
  perfume-bottle: perfume, cologne, eau de parfum, eau de toilette
  perfume-roller: perfume oil, rollerball
  scented-candle: candle
  reed-diffuser: diffuser
  makeup-brush: powder brush, foundation brush, blush brush, eyeshadow brush
  makeup-sponge: blending sponge
  blow-dryer: hair dryer, hairdryer
  hairbrush: hair brush, paddle brush
  curling-iron: curling wand, curler, straightener, flat iron
  dome-tent: tent
  pyramid-tent: tipi, teepee
  cabin-tent: family tent
  sleeping-pad: sleeping mat, camping mat
  camp-hammock: hammock
  trekking-pack: backpacking pack, hiking backpack, trekking backpack
  camp-headlamp: headlamp, head torch
  trekking-poles: hiking poles, walking poles
  camp-lantern: lantern
  canister-stove: backpacking stove
  stove-system: cooking system
  two-burner-stove: camp stove, camping stove
  trail-bottle: water bottle, flask, thermos, insulated bottle
  camp-cooler: cooler, cool box, ice chest
  camp-chair: camping chair, folding chair, camp stool
  camp-pot: camping pot, cookset
  squeeze-filter: water filter
  trail-boot: hiking boot, walking boot
  trail-runner: trail shoe, trail running shoe, hiking shoe
  rain-shell: rain jacket, hardshell
  belay-jacket: insulated jacket
  climbing-harness: harness
  climbing-rope: rope
  climbing-carabiner: carabiner, quickdraw
  kayak: canoe
  life-jacket: life vest, pfd, buoyancy aid
  dry-bag: dry sack
  kayak-paddle: paddle
  paddleboard: paddle board, surfboard
  fresh-tomatoes: tomatoes
  fresh-citrus: clementines, grapefruit, tangerine
  fresh-potatoes: potato, potatoes
  berry-basket: berries, strawberries, blueberries, raspberries, blackberries
  banana-bunch: banana
  carrot-bunch: carrot
  sourdough-loaf: sourdough, bread, loaf, baguette
  sliced-bread: sandwich bread, sandwich loaf, sliced loaf
  croissant: pastry, pastries
  frosted-cake: cake, cheesecake
  cheese-wedge: cheese, cheddar, brie, gouda, parmesan
  milk-bottle: milk
  egg-carton: egg
  yogurt-tub: yogurt, yoghurt, ice cream
  butter-block: salted butter, unsalted butter, margarine
  plant-drink-carton: oat milk, almond milk, soy milk, oat drink, almond drink
  pasta-bag: pasta, penne, fusilli, rigatoni, macaroni
  spaghetti-packet: spaghetti, linguine, noodles
  jam-jar: jam, marmalade, chutney, peanut butter
  honey-jar: raw honey, wildflower honey
  olive-oil-bottle: olive oil, vinegar, cooking oil
  granola-box: granola, muesli, cereal
  rice-bag: rice, flour, quinoa
  chocolate-bar: dark chocolate, milk chocolate
  potato-chip-bag: potato chips, tortilla chips, crisps, popcorn
  cookie-stack: cookie, biscuit, shortbread
  nut-pouch: cashews, hazelnuts, pistachios, peanuts, mixed nuts, trail mix
  wine-with-glass: wine bottle, red wine, white wine, rose wine, pinot, sauvignon, chardonnay, riesling
  sparkling-wine-with-glass: sparkling wine, prosecco, cava
  beer-with-glass: beer, lager, ale, pilsner, milk stout
  beer-can: ipa
  coffee-bag: coffee beans, ground coffee, whole bean coffee, roast coffee
  tea-box: tea bags, green tea, black tea, herbal tea, loose leaf tea
  juice-bottle: juice, lemonade, smoothie, kombucha
  bicycle: bike, fixie, ebike
  gift-card: gift certificate, gift voucher, giftcard
  font-specimen: font, typeface
  icon-set-sheet: icon set, icon pack
  spot-illustration-cards: illustration, clipart, clip art
  repeat-pattern-swatches: seamless pattern, pattern pack
  website-template-screens: website template, website theme, landing page
  slide-deck-template: presentation template, slide deck, pitch deck
  social-post-templates: social media template
  resume-template-pages: resume, resume template, cv template
  photo-preset-prints: preset
  video-lut-screen: lut
  digital-brush-tablet: digital brushes, brush pack
  surface-texture-swatches: texture pack
  audio-sample-sleeve: sample pack, loop pack
  sound-effects-case: sound effects, sfx
  audio-effect-window: plugin, vst
  virtual-instrument-window: virtual instrument
  pixel-tileset-map: tileset
  pixel-sprite-sheet: sprite pack, sprite sheet
  low-poly-diorama: 3d model
  game-interface-panel: ui kit, game ui
  ebook-cover-reader: ebook, e book
  video-course-player: video course, online course, masterclass
  printable-planner-pages: printable planner, digital planner
  printable-art-poster: poster, wall art
  mdi:air-purifier: air conditioner, humidifier, dehumidifier
  mdi:bag-suitcase: suitcase, luggage, trolley, duffel
  mdi:book-open-variant: magazine
  mdi:bottle-soda-classic: bottle
  mdi:bottle-tonic: lubricant, chain oil
  mdi:bottle-wine: whisky, whiskey, vodka
  mdi:cards-playing: playing cards, card game
  mdi:clock-time-four: clock
  mdi:cog: cog
  mdi:desktop-tower: desktop, desktop computer, gaming pc
  mdi:dice-5: dice
  mdi:fridge: refrigerator, freezer
  mdi:gift: gift set, gift box
  mdi:glass-wine: wine glass, wine glasses, glassware
  mdi:guitar-acoustic: guitar, ukulele
  mdi:guitar-electric: electric guitar, bass guitar
  mdi:hand-saw: saw
  mdi:image-frame: picture frame
  mdi:lightbulb: light, lighting
  mdi:flashlight: torch, headlight
  mdi:link-variant: chain
  mdi:lock: padlock
  mdi:silverware-fork-knife: cutlery, flatware, silverware
  mdi:soccer: ball
  mdi:stove: oven, cooker, hob, cooktop
  mdi:teddy-bear: toy
  mdi:tire: wheel
  mdi:tumble-dryer: dryer
  mdi:washing-machine: washer

# Words that often mean something else. They count only when no text has a surer one.
vague:
  t-shirt: apparel, clothing
  blouse: top
  shirt: flannel, chambray, oxford, plaid
  sweatshirt: crewneck, fleece
  sweater: knit
  long-sleeve-tee: long sleeve
  shorts: short
  dining-table: furniture
  lipstick-bullet: makeup
  cream-jar: skincare
  perfume-bottle: fragrance
  mdi:bottle-tonic: oil
  mdi:light-switch: switch

# Vague words that also name colours, makers or parts. They count only where a title or a type begins, never in a tag.
faint:
  spirit-level: level
  saw-blade: blade
  ball-valve: valve
  wall-outlet: outlet
  foundation-bottle: foundation, primer
  blush-compact: blush
  eyeshadow-palette: palette
  cream-jar: cream
  fresh-apples: apple, fruit
  fresh-citrus: lemon, lime, citrus
  fresh-tomatoes: tomato
  butter-block: butter
  honey-jar: honey
  chocolate-bar: chocolate
  potato-chip-bag: chips
  nut-pouch: almond
  wine-with-glass: wine, merlot
  sparkling-wine-with-glass: champagne
  coffee-bag: coffee, espresso
  tea-box: tea
  website-template-screens: template

# Spanish and French.
romance:
  t-shirt: camiseta, playera, remera, maillot
  tank-top: debardeur
  shirt: camisa, chemise
  blouse: blusa, chemisier
  sweater: sueter, chandail
  hoodie: sudadera, sweat a capuche
  jacket: chaqueta, cazadora, veste, blouson
  puffer: doudoune
  coat: abrigo, manteau
  vest: chaleco
  jeans: vaqueros
  trousers: pantalon, pantalones
  shorts: pantalon corto, pantalones cortos, bermuda
  skirt: falda, jupe
  dress: vestido, robe de soiree, robe longue, robe courte, robe d ete
  sneaker: zapatilla, zapato, chaussure
  boot: bota, botte, bottine
  sandal: sandalia, sandale
  cap: gorra, casquette
  beanie: gorro, bonnet
  scarf: bufanda, echarpe, foulard
  socks: calcetines, chaussettes
  belt: cinturon, ceinture
  tote: bolso, bolsa, sac, pochette
  backpack: mochila, sac a dos
  skillet: sarten, sartenes, poele
  saucepan: cazo, cacerola
  stockpot: olla, marmite, faitout
  chef-knife: cuchillo, couteau, couteaux
  cutting-board: tabla de cortar, planche a decouper
  kettle: hervidor, tetera, bouilloire, theiere
  mug: taza, tasse
  mixing-bowl: cuenco, saladier, bol
  plate: plato, assiette
  headphones: auriculares, audifonos, casque audio
  earbuds: ecouteurs
  speaker: altavoz, parlante, enceinte
  laptop: ordenador, ordinateur
  keyboard: teclado, clavier
  mouse: raton, souris
  phone: telefono, movil, celular
  phone-case: funda, coque
  charger: cargador, chargeur, adaptador
  cable: alambre, cordon
  camera: camara, appareil photo
  tv: televisor, televiseur
  smart-bulb: bombilla, bombillo, ampoule
  bicycle: bicicleta, velo
  box: caja, boite
  wooden-bed: cama
  scented-candle: vela, bougie
  claw-hammer: martillo, marteau
  table-lamp: lampara
  soap-bar: jabon, savon
  shampoo-bottle: champu, shampoing
  cream-jar: baume
  perfume-bottle: parfum
  armchair: sillon, fauteuil
  rug: alfombra, tapis
  mirror: espejo, miroir
  cushion: cojin, coussin
  cordless-drill: taladro, perceuse
  screw-box: tornillo
  dome-tent: tienda de campana, tente
  cheese-wedge: queso, fromage
  beer-with-glass: cerveza, biere
  hand-pliers: alicate, pinza, pince
  wall-outlet: toma, tomacorriente, enchufe
  screwdriver-set: destornillador, tournevis
  dining-chair: silla, chaise
  sofa: canape
  dining-table: mesa
  adjustable-wrench: llave, herramienta, outil
  mdi:bottle-soda-classic: botella, bouteille, gourde
  mdi:bottle-tonic: aceite, huile, lubrifiant, lubricante
  mdi:cards-playing: jeu de cartes, baraja
  mdi:ceiling-light: luminaria, panel led, plafonnier, reflector
  mdi:fridge: nevera, frigorifico, refrigerador, frigo, refrigerateur
  mdi:gift: regalo, cadeau, coffret
  mdi:glasses: gafas, lunettes
  mdi:guitar-acoustic: guitarra, guitare
  mdi:light-switch: interruptor, interrupteur, pulsador, breaker, disjoncteur
  mdi:locker: tablero, gabinete
  mdi:meter-electric: multimetro, medidor, pinza amperimetrica
  mdi:pipe: tubo, tuberia, tuyau
  mdi:teddy-bear: juguete, jouet
  mdi:washing-machine: lavadora, lave linge

# These also match as the end of a longer word.
german:
  shirt: hemd, hemden
  blouse: bluse
  sweater: pulli
  cardigan: strickjacke
  jacket: jacke, jacken
  coat: mantel
  vest: weste
  trousers: hosen, jogginghose, stoffhose, damenhose, herrenhose
  dress: kleid, kleider
  sneaker: schuh, schuhe
  boot: stiefel
  beanie: mutze
  scarf: schal
  socks: socken
  belt: gurtel
  tote: tasche
  skillet: pfanne
  stockpot: topf
  chef-knife: messer
  cutting-board: schneidebrett
  kettle: wasserkocher
  mug: becher
  mixing-bowl: schussel
  plate: teller
  headphones: kopfhorer
  speaker: lautsprecher
  keyboard: tastatur
  mouse: maus
  charger: ladegerat
  cable: kabel
  camera: kamera
  tv: fernseher
  bicycle: fahrrad
  wooden-bed: bett
  scented-candle: kerze
  table-lamp: lampe, leuchte
  soap-bar: seife
  armchair: sessel
  bookcase: bucherregal, wandregal
  wardrobe: kleiderschrank
  desk: schreibtisch
  rug: teppich
  mirror: spiegel
  cushion: kissen
  cordless-drill: bohrmaschine, akkuschrauber
  dome-tent: zelt
  sleeping-bag: schlafsack
  dining-chair: stuhl
  dining-table: tisch
  adjustable-wrench: werkzeug
  mdi:bottle-soda-classic: flasche
  mdi:fridge: kuhlschrank
  mdi:glasses: brille
  mdi:guitar-acoustic: gitarre
  mdi:washing-machine: waschmaschine
