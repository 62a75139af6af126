# Words for shapes, beyond their own names. Accents, case, hyphens and a plural's s do not matter.

# Icons of physical things whose name is the product's noun.
icons: >
  abacus anvil axe balloon bandage barrel baseball baseball-bat basket basketball bathtub battery beer bell bench
  binoculars blender blinds bow-tie broom brush bucket bunk-bed cake calculator candle candy
  carabiner car-battery car-seat cassette ceiling-fan ceiling-light chandelier cheese clipboard coffee-maker compass
  cookie cradle crown cupboard cupcake curtains desk desk-lamp dishwasher door doorbell dresser dumbbell eraser
  fan faucet fence fire-extinguisher fireplace flashlight floor-lamp flower football fountain-pen fridge garage gift
  glasses grill hair-dryer hammer hanger hard-hat hook kettlebell kite ladder lamp lipstick lock magnet
  mailbox medal microscope microwave mirror motorbike mower nail necklace notebook paperclip pen pencil piano pickaxe
  pill pipe pliers printer puzzle radiator radio rake ring rug ruler saxophone scanner scooter screwdriver shovel shower
  skateboard ski snowboard sofa spray-bottle stool stove sunglasses teddy-bear telescope tent thermometer thermostat
  tire toaster toaster-oven toilet toolbox toothbrush trophy trumpet umbrella vacuum violin volleyball wallet wardrobe
  washing-machine watering-can whistle wrench air-purifier briefcase tape-measure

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
  coat: parka, trench, overcoat, raincoat, peacoat, robe
  blazer: suit, sport coat, suit jacket
  vest: gilet, waistcoat
  trousers: pants, chinos, slacks
  shorts: trunks, boxers, briefs, bib short, boardshorts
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
  cutting-board: chopping board, serving board, cheese board, butcher block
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
  smartwatch: watch, fitness tracker
  power-bank: powerbank, portable charger, battery pack
  charger: adapter, power supply
  cable: cord, wire
  camera: dslr, camcorder
  action-camera: action cam, dash cam
  drone: quadcopter
  tv: television
  router: modem, mesh wifi
  smart-bulb: bulb, light bulb, lightbulb
  security-camera: indoor camera, outdoor camera, baby monitor
  game-controller: controller, gamepad
  ssd: hard drive, solid state drive, hdd
  mdi:air-purifier: air conditioner, humidifier, dehumidifier
  mdi:bag-suitcase: suitcase, luggage, trolley, duffel
  mdi:bed-king: bed, mattress, duvet, bedding, comforter
  mdi:bicycle: bike, bicycle, fixie, ebike, frameset
  mdi:book-open-variant: book, novel, cookbook, magazine
  mdi:bottle-soda-classic: bottle, flask, thermos
  mdi:bottle-tonic: serum, perfume, cologne, lubricant, essential oil
  mdi:bottle-wine: wine bottle, champagne, whisky, vodka
  mdi:cards-playing: playing cards, card game
  mdi:chair-rolling: office chair, desk chair, gaming chair
  mdi:clock-time-four: clock
  mdi:cog: sprocket, chainring, cog, freewheel, crankset
  mdi:desktop-tower: desktop, desktop computer, gaming pc
  mdi:dice-5: board game, dice
  mdi:flower-tulip: bouquet, planter, plant pot, flower pot, vase
  mdi:fridge: refrigerator, freezer
  mdi:gift: gift card, gift set, gift box
  mdi:glass-wine: wine glass, wine glasses, glassware
  mdi:guitar-acoustic: guitar, ukulele
  mdi:guitar-electric: electric guitar, bass guitar
  mdi:hand-saw: saw
  mdi:image-frame: picture frame, poster, wall art, art print
  mdi:lightbulb: light, lighting, lantern
  mdi:flashlight: headlamp, torch, bike light, headlight, taillight, front light, rear light
  mdi:link-variant: chain
  mdi:lock: padlock, ulock
  mdi:lotion: lotion, soap, shampoo, conditioner, moisturizer, cleanser, sunscreen, skincare, balm, body wash
  mdi:mixed-martial-arts: gloves, mittens
  mdi:notebook: journal, planner, sketchbook
  mdi:necklace: pendant, bracelet, jewelry, jewellery
  mdi:pill: vitamins, supplement
  mdi:racing-helmet: helmet
  mdi:screw-machine-flat-top: screw, bolt
  mdi:silverware-fork-knife: cutlery, flatware, silverware
  mdi:soccer: ball
  mdi:sofa: couch, loveseat
  mdi:sofa-single: chair, armchair, recliner
  mdi:stove: oven, cooker, hob, cooktop
  mdi:table-furniture: table, nightstand, furniture
  mdi:teddy-bear: toy, plush
  mdi:tennis: racket, racquet
  mdi:tire: tyre, wheel, wheelset, inner tube
  mdi:tumble-dryer: dryer
  mdi:wardrobe: cabinet
  mdi:bookshelf: bookshelf, shelf, shelves, bookcase
  mdi:washing-machine: washer
  mdi:wrench: spanner, tool, multitool

# Words that often mean something else. They count only when no text has a surer one.
vague:
  t-shirt: apparel, clothing
  blouse: top
  shirt: flannel, chambray, oxford, plaid
  sweatshirt: crewneck, fleece
  sweater: knit
  long-sleeve-tee: long sleeve
  shorts: short
  mdi:bottle-tonic: oil
  mdi:coffee: coffee, tea
  mdi:light-switch: switch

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
  smartwatch: reloj, montre
  charger: cargador, chargeur, adaptador
  cable: alambre, cordon
  camera: camara, appareil photo
  tv: televisor, televiseur
  smart-bulb: bombilla, bombillo, ampoule
  box: caja, boite
  mdi:bed-king: cama
  mdi:bicycle: bicicleta, velo
  mdi:book-open-variant: libro, livre
  mdi:bottle-soda-classic: botella, bouteille, gourde
  mdi:bottle-tonic: aceite, huile, parfum, lubrifiant, lubricante
  mdi:candle: vela, bougie
  mdi:cards-playing: jeu de cartes, baraja
  mdi:ceiling-light: luminaria, panel led, plafonnier, reflector
  mdi:fridge: nevera, frigorifico, refrigerador, frigo, refrigerateur
  mdi:gift: regalo, cadeau, coffret
  mdi:glasses: gafas, lunettes
  mdi:guitar-acoustic: guitarra, guitare
  mdi:hammer: martillo, marteau
  mdi:lamp: lampara
  mdi:light-switch: interruptor, interrupteur, pulsador, breaker, disjoncteur
  mdi:locker: tablero, gabinete
  mdi:lotion: jabon, champu, savon, baume, shampoing
  mdi:meter-electric: multimetro, medidor, pinza amperimetrica
  mdi:necklace: collier
  mdi:pipe: tubo, tuberia, tuyau
  mdi:pliers: alicate, pinza, pince
  mdi:power-socket-us: toma, tomacorriente, enchufe
  mdi:ring: anillo, bague
  mdi:screwdriver: destornillador, tournevis
  mdi:sofa-single: silla, chaise
  mdi:sofa: canape
  mdi:table-furniture: mesa
  mdi:teddy-bear: juguete, jouet, peluche
  mdi:washing-machine: lavadora, lave linge
  mdi:wrench: llave, herramienta, outil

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
  smartwatch: armbanduhr, uhr
  charger: ladegerat
  cable: kabel
  camera: kamera
  tv: fernseher
  mdi:bed-king: bett
  mdi:bicycle: fahrrad
  mdi:book-open-variant: buch
  mdi:bottle-soda-classic: flasche
  mdi:candle: kerze
  mdi:fridge: kuhlschrank
  mdi:glasses: brille
  mdi:guitar-acoustic: gitarre
  mdi:lamp: lampe, leuchte
  mdi:lotion: seife
  mdi:sofa-single: stuhl
  mdi:table-furniture: tisch
  mdi:washing-machine: waschmaschine
  mdi:wrench: werkzeug
