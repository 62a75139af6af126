# Swedish. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: compound
plurals: -ar, -er, -r, -n, a-or, e-ar, el-lar
links: med, utan, för, till, i, av, på, från
packs: set, paket, pack, par
extras: tillbehör, reservdelar, presenter
gift_cards: presentkort, gåvokort
no_goods: >-
  bra, mat, lager, förvaring, montering, isolering, servering, belysning, frost, rost, post, kost, höst, pris

goods:
  Adapter: adapter
  Amplifier: förstärkare
  Apple: äpple
  Apron: förkläde
  Armchair: fåtölj
  Ashtray: askfat
  Baby Bodysuit: body?
  Baby Bottle: nappflaska
  Backpack: ryggsäck
  Bag: väska, påse
  Baking Mold: bakform
  Ball: boll
  Balloon: ballong
  Balm: salva
  Banana: banan
  Basket: korg
  Bathrobe: morgonrock, badrock
  Battery: batteri
  Bead: pärlor?
  Beanie: mössa
  Beans: bönor?
  Bed: säng
  Bed Sheet: lakan
  Bedding: påslakan
  Beef: nötkött
  Beer: öl
  Belt: bälte
  Bench: bänk
  Berry: jordgubbe
  Bib: haklapp
  Bicycle: cykel, cyklar
  Bikini: bikini
  Blanket: filt, pläd
  Blazer: kavaj
  Blender: stavmixer
  Blouse: blus
  Board Game: brädspel
  Body Lotion: kroppslotion
  Body Scrub: skrubb
  Body Wash: duschgel
  Book: bok, böcker
  Boot: stövel, stövlar, känga
  Bottle: flaska
  Bouquet: bukett
  Bowl: skål
  Bra: bh
  Bracelet: armband
  Brake Pad: bromsbelägg
  Bread: bröd
  Brooch: brosch
  Broth: buljong
  Brush: borste, pensel
  Building Blocks: byggklossar
  Burger: burgare
  Butter: smör
  Cabinet: skåp
  Cable: kabel
  Cake: tårta
  Calendar: kalender
  Camera: kamera
  Candle: doftljus, stearinljus, ljus?
  Candle Holder: ljusstake
  Candy: godis
  Cap: keps
  Cardigan: kofta
  Carrot: morot
  Case: fodral
  Cat Food: kattfoder, kattmat
  Cat Litter: kattsand
  Chair: stol
  Chandelier: ljuskrona
  Charger: laddare
  Cheese: ost
  Cheesecake: ostkaka
  Chicken: kyckling
  Chocolate: choklad
  Cigar: cigarr
  Cleaner: rengöring
  Cleanser: ansiktsrengöring
  Clock: väggklocka
  Coaster: glasunderlägg
  Coat: kappa, rock
  Coffee: kaffe
  Coffee Maker: kaffebryggare
  Coffee Table: soffbord
  Comb: kam
  Comic: seriealbum
  Computer: dator
  Conditioner: balsam
  Container: behållare
  Cookie: kaka, kex
  Cooking Oil: olja?
  Costume: maskeraddräkt
  Cover: överdrag
  Cup: kopp
  Curtain: gardin
  Cushion: kudde
  Cutlery: bestick
  Cutting Board: skärbräda
  Dairy Cream: grädde
  Deodorant: deodorant
  Desk: skrivbord
  Dessert: efterrätt
  Detergent: tvättmedel
  Diaper: blöja
  Diffuser: doftpinnar
  Dishwasher: diskmaskin
  Dog Food: hundfoder
  Dog Harness: sele?
  Doll: docka
  Donut: munk
  Door: dörr
  Dress: klänning
  Dresser: byrå
  Drill: borrmaskin
  Drill Bit: borr
  Drink: dryck
  Drinking Glass: glas?
  Drone: drönare
  Dumbbell: hantel
  Dumpling: dumpling
  Duvet: täcke
  Earrings: örhänge
  Egg: ägg
  Essential Oil: eterisk olja
  Eyeglasses: glasögon
  Eyeshadow: ögonskugga
  Fabric: tyg
  Face Mask: ansiktsmask
  Fan: fläkt
  Faucet: blandare
  Fertilizer: gödsel
  Figurine: figur
  Filter: filter
  Fish: fisk?, sill
  Fishing Rod: fiskespö
  Flashlight: ficklampa
  Flour: mjöl
  Flower: blomma?
  Flower Arrangement: blomsterarrangemang
  Foundation: foundation?
  Fruit: frukt?
  Game: spel
  Gift Set: presentset
  Gloves: handske, vante
  Glue: lim
  Granola: müsli
  Greeting Card: vykort, kort?
  Grill: grill
  Guitar: gitarr
  Hair Clip: hårspänne
  Hair Dryer: hårtork
  Ham: skinka
  Hammer: hammare
  Handbag: handväska
  Hat: hatt
  Headband: pannband
  Headlight: strålkastare
  Headphones: hörlurar
  Heater: värmare
  Helmet: hjälm
  Holder: hållare
  Honey: honung
  Hoodie: huvtröja, hoodie
  Hookah: vattenpipa
  Hose: slang
  Ice Cream: glass
  Incense: rökelse
  Jacket: jacka
  Jam: sylt, marmelad
  Jar: burk
  Jeans: jeans
  Juice: juice
  Jumpsuit: overall
  Kebab: kebab
  Kettle: vattenkokare
  Keyboard: tangentbord
  Keychain: nyckelring
  Knife: kniv
  Ladder: stege
  Lamp: lampa
  Laptop: bärbar dator
  Lawn Mower: gräsklippare
  Leash: koppel
  Leggings: leggings
  Lentils: linser?
  Light Bulb: glödlampa
  Lighter: tändare
  Lipstick: läppstift
  Liqueur: likör
  Lock: lås
  Lure: fiskedrag
  Magazine: tidning
  Magnet: magnet
  Mascara: mascara
  Massager: massageapparat
  Mat: dörrmatta
  Mattress: madrass
  Meat: kött
  Meter: mätare
  Microphone: mikrofon
  Microwave: mikrovågsugn
  Milk: mjölk
  Mirror: spegel
  Moisturizer: ansiktskräm, dagkräm
  Monitor: bildskärm
  Motor Oil: motorolja
  Mouse: mus?
  Mug: mugg
  Multimeter: multimeter
  Mushroom: svamp
  Mustard: senap
  Nail Polish: nagellack
  Necklace: halsband
  Nightstand: sängbord
  Noodles: nudlar
  Notebook: anteckningsbok
  Nuts: nötter
  Oats: havregryn
  Oil: olja
  Olive Oil: olivolja
  Olives: oliver
  Onion: lök
  Orange: apelsin
  Ornament: julgranskula
  Oven: ugn
  Pacifier: napp
  Paint: målarfärg
  Painting: tavla
  Pajamas: pyjamas
  Panties: trosa
  Pants: byxa
  Pasta: pasta
  Pastry: bakelse, bulle
  Pen: penna
  Pencil: blyertspenna
  Pendant: hängsmycke, berlock
  Perfume: parfym
  Pet Bed: hundbädd
  Pet Bowl: matskål
  Pet Collar: hundhalsband, halsband?
  Pet Food: foder
  Phone: mobiltelefon
  Phone Case: mobilskal, skal?
  Piano: piano
  Picture Frame: fotoram
  Pie: paj
  Pillow: huvudkudde
  Pillowcase: örngott, kuddfodral
  Pitcher: kanna
  Pizza: pizza
  Plant: växt
  Planter: kruka
  Plate: tallrik
  Pliers: tång
  Plush Toy: gosedjur
  Pork: fläsk
  Poster: affisch, poster
  Pot: kastrull, gryta
  Potato: potatis
  Potato Chips: chips
  Pouch: necessär
  Pouf: sittpuff
  Printer: skrivare
  Projector: projektor
  Puffer: dunjacka
  Pump: pump
  Puzzle: pussel
  Racket: racket
  Razor: rakhyvel
  Refrigerator: kylskåp
  Rice: ris
  Ring: ring
  Rug: matta
  Rum: rom
  Saddle: sadel
  Sake: sake
  Salad: sallad
  Salmon: lax
  Salt: salt
  Sandal: sandal
  Sandwich: smörgås
  Sauce: sås
  Sausage: korv
  Saw: såg
  Scarf: halsduk, sjal
  Scissors: sax
  Scooter: sparkcykel
  Screw: skruv
  Screwdriver: skruvmejsel
  Seasoning: krydda
  Seeds: frö, fröer
  Sensor: sensor
  Serum: serum
  Shampoo: schampo
  Shelf: hylla
  Shirt: skjorta
  Shoe: sko
  Shorts: shorts
  Shrimp: räka
  Sink: handfat
  Skillet: stekpanna
  Skin Cream: kräm?
  Skirt: kjol
  Sleeping Bag: sovsäck
  Slipper: toffla
  Snack Bar: bar?
  Sneaker: sneaker
  Soap: tvål
  Socks: strumpa, socka
  Soda: läsk
  Sofa: soffa
  Soup: soppa
  Sparkling Wine: mousserande
  Speaker: högtalare
  Spoon: sked
  Spread: bredbart pålägg
  Steak: biff
  Sticker: klistermärke
  Stool: pall
  Stroller: barnvagn
  Sugar: socker
  Suit: kostym
  Suitcase: resväska
  Sunglasses: solglasögon
  Sunscreen: solkräm
  Supplement: kosttillskott
  Sushi: sushi
  Sweater: tröja
  Sweatshirt: sweatshirt
  Swimsuit: baddräkt
  Switch: strömbrytare
  Syrup: sirap
  T-Shirt: t-shirt
  TV: tv
  Table: bord
  Tablecloth: bordsduk
  Tablet: surfplatta
  Tank Top: linne?
  Tea: te
  Teapot: tekanna
  Tent: tält
  Thermometer: termometer
  Tie: slips
  Tights: strumpbyxa
  Tile: kakel
  Tire: däck
  Tomato: tomat
  Toner: ansiktsvatten
  Tool: verktyg
  Toothbrush: tandborste
  Toothpaste: tandkräm
  Towel: handduk
  Toy: leksak
  Trash Can: soptunna
  Tray: bricka
  Umbrella: paraply
  Underwear: kalsong, underkläder
  Vacuum Cleaner: dammsugare
  Valve: ventil
  Vape: e-cigarett
  Vase: vas
  Vegetable: grönsak
  Vest: väst
  Vinegar: vinäger
  Vinyl Record: vinylskiva
  Violin: fiol
  Vitamin: vitamin
  Vodka: vodka
  Wallet: plånbok
  Wallpaper: tapet
  Wardrobe: garderob
  Washing Machine: tvättmaskin
  Watch: klocka, armbandsur
  Water: mineralvatten
  Water Bottle: vattenflaska
  Wheel: hjul, fälg
  Whisky: whisky
  Wig: peruk
  Wine: vin
  Wreath: krans
  Wrench: skiftnyckel
  Yarn: garn
  Yoga Mat: yogamatta
  Yogurt: yoghurt

axes:
  Age: ålder
  Color: färg
  Flavor: smak
  Gender: kön
  Height: höjd
  Length: längd
  Material: material
  Model: modell
  Pattern: mönster
  Quantity: antal
  Scent: doft
  Shape: form
  Size: storlek
  Style: stil
  Volume: volym
  Weight: vikt
  Width: bredd

values:
  Beige: beige
  Black: svart
  Blue: blå
  Brown: brun
  Gold: guld
  Gray: grå
  Green: grön
  Large: stor
  Medium: mellan
  Navy: marinblå
  One Size: onesize
  Orange: orange
  Pink: rosa
  Purple: lila
  Red: röd
  Silver: silver
  Small: liten
  White: vit
  Yellow: gul
