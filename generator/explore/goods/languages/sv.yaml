# Swedish. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: early
compounds: 3
plurals: -ar, -er, -r, -n, a-or, e-ar, el-lar
links: med, utan, för, till, i, av, på, från
packs: set, paket, pack, par
extras: tillbehör, reservdelar, presenter
gift_cards: presentkort, gåvokort
no_goods: >-
  bra, mat, lager, förvaring, montering, isolering, servering, belysning, frost, rost, post, kost, höst, pris

goods:
  Adapter: adapter
  Air Conditioner: luftkonditionering
  Air Fryer: fritös
  Amplifier: förstärkare
  Angle Grinder: vinkelslip
  Anklet: fotlänk
  Apple: äpple
  Apron: förkläde
  Aquarium: akvarium
  Armchair: fåtölj
  Art Print: konsttryck
  Ashtray: askfat
  Axe: yxa
  Baby Bodysuit: body?
  Baby Bottle: nappflaska
  Backpack: ryggsäck
  Bacon: bacon
  Badge: knappmärke
  Bag: väska, påse
  Baking Mold: bakform
  Ball: boll
  Balloon: ballong
  Balm: salva
  Banana: banan
  Bandage: plåster
  Basket: korg
  Bath Salt: badsalt
  Bathrobe: morgonrock, badrock
  Bathtub: badkar
  Battery: batteri
  Bead: pärlor?
  Beanie: mössa
  Beans: bönor?
  Bearing: kullager
  Bed: säng
  Bed Sheet: lakan
  Bedding: påslakan
  Beef: nötkött
  Beer: öl
  Belt: bälte
  Belt Bag: midjeväska
  Bench: bänk
  Berry: jordgubbe
  Bib: haklapp
  Bicycle: cykel, cyklar
  Bike Saddle: sadel
  Bikini: bikini
  Binoculars: kikare
  Blanket: filt, pläd
  Blazer: kavaj
  Blender: stavmixer
  Blind: rullgardin
  Blouse: blus
  Board Game: brädspel
  Body Lotion: kroppslotion
  Body Oil: kroppsolja
  Body Scrub: skrubb
  Body Wash: duschgel
  Book: bok, böcker
  Boot: stövel, stövlar, känga
  Bottle: flaska
  Bottle Opener: öppnare
  Bouquet: bukett
  Bowl: skål
  Bra: bh
  Bracelet: armband
  Brake Pad: bromsbelägg
  Brandy: konjak
  Bread: bröd
  Brooch: brosch
  Broom: kvast
  Broth: buljong
  Brush: borste, pensel
  Bucket: hink
  Building Blocks: byggklossar
  Burger: burgare
  Butter: smör
  Cabbage: kål
  Cabinet: skåp
  Cable: kabel
  Cake: tårta
  Calendar: kalender
  Camera: kamera
  Candle: doftljus, stearinljus, ljus?
  Candle Holder: ljusstake
  Candy: godis
  Cap: keps
  Car Seat: bilbarnstol
  Cardigan: kofta
  Carrot: morot
  Case: fodral
  Cat Food: kattfoder, kattmat
  Cat Litter: kattsand
  Cat Tree: klösträd
  Chair: stol
  Chandelier: ljuskrona
  Charger: laddare
  Cheese: ost
  Cheesecake: ostkaka
  Chicken: kyckling
  Chocolate: choklad
  Chopsticks: ätpinnar
  Cider: cider
  Cigar: cigarr
  Clamp Meter: strömtång
  Cleaner: rengöring
  Cleanser: ansiktsrengöring
  Clock: väggklocka
  Clothes Hanger: galge
  Coaster: glasunderlägg
  Coat: kappa, rock
  Coffee: kaffe
  Coffee Maker: kaffebryggare
  Coffee Table: soffbord
  Comb: kam
  Comic: seriealbum
  Computer: dator
  Concealer: concealer
  Conditioner: balsam
  Condom: kondom
  Console Table: avlastningsbord
  Contact Lens: kontaktlinser
  Container: behållare
  Cookie: kaka, kex
  Cooking Oil: olja?
  Cooler: kylväska
  Costume: maskeraddräkt
  Cover: överdrag
  Cracker: knäckebröd
  Crib: spjälsäng
  Cucumber: gurka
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
  Dinnerware Set: servis
  Dishwasher: diskmaskin
  Dog Food: hundfoder
  Dog Harness: sele?
  Doll: docka
  Donut: munk
  Door: dörr
  Dress: klänning
  Dresser: byrå
  Dried Fruit: russin
  Drill: borrmaskin
  Drill Bit: borr
  Drink: dryck
  Drinking Glass: glas?
  Drone: drönare
  Drum: trumma
  Dumbbell: hantel
  Dumpling: dumpling
  Duvet: täcke
  E-Liquid: e-juice
  Earrings: örhänge
  Egg: ägg
  Electric Bike: elcykel
  Envelope: kuvert
  Essential Oil: eterisk olja
  Exhaust: avgasrör
  Eyeglasses: glasögon
  Eyeliner: eyeliner
  Eyeshadow: ögonskugga
  Fabric: tyg
  Face Mask: ansiktsmask
  Face Powder: puder
  Fan: fläkt
  Faucet: blandare
  Fertilizer: gödsel
  Figurine: figur
  Filter: filter
  Fish: fisk?, sill
  Fish Hook: fiskekrok
  Fishing Reel: fiskerulle
  Fishing Rod: fiskespö
  Flag: flagga
  Flashlight: ficklampa
  Flooring: golv
  Flour: mjöl
  Flower: blomma?
  Flower Arrangement: blomsterarrangemang
  Fork: gaffel
  Foundation: foundation?
  Freezer: frys
  Fries: pommes frites
  Fruit: frukt?
  Game: spel
  Garland: girlang
  Garlic: vitlök
  Generator: elverk
  Gift Set: presentset
  Gloves: handske, vante
  Glue: lim
  Granola: müsli
  Graphics Card: grafikkort
  Grater: rivjärn
  Greeting Card: vykort, kort?
  Grill: grill
  Guitar: gitarr
  Hair Clip: hårspänne
  Hair Dryer: hårtork
  Hair Dye: hårfärg
  Hair Mask: hårinpackning
  Hair Oil: hårolja
  Hair Straightener: plattång
  Ham: skinka
  Hammer: hammare
  Hammock: hängmatta
  Hand Cream: handkräm
  Handbag: handväska
  Handlebar: styre
  Hard Drive: hårddisk
  Hat: hatt
  Headband: pannband
  Headboard: sänggavel
  Headlight: strålkastare
  Headphones: hörlurar
  Heater: värmare
  Heels: pumps
  Helmet: hjälm
  Hinge: gångjärn
  Holder: hållare
  Honey: honung
  Hoodie: huvtröja, hoodie
  Hookah: vattenpipa
  Hose: slang
  Humidifier: luftfuktare
  Ice Cream: glass
  Incense: rökelse
  Ink Cartridge: bläckpatron
  Inner Tube: cykelslang
  Insole: innersula
  Jacket: jacka
  Jam: sylt, marmelad
  Jar: burk
  Jeans: jeans
  Jersey: matchtröja
  Joggers: mjukisbyxa
  Juice: juice
  Jumpsuit: overall
  Kebab: kebab
  Kettle: vattenkokare
  Keyboard: tangentbord
  Keychain: nyckelring
  Kimono: kimono
  Knife: kniv
  Knife Sharpener: knivslip
  Ladder: stege
  Lamp: lampa
  Lantern: lykta
  Laptop: bärbar dator
  Lawn Mower: gräsklippare
  Leash: koppel
  Leggings: leggings
  Lens: objektiv
  Lentils: linser?
  Light Bulb: glödlampa
  Lighter: tändare
  Lip Balm: läppbalsam
  Lipstick: läppstift
  Liqueur: likör
  Loafer: loafer
  Lock: lås
  Lubricant: glidmedel
  Lunch Box: matlåda
  Lure: fiskedrag
  Magazine: tidning
  Magnet: magnet
  Mascara: mascara
  Mask: mask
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
  Motorcycle: motorcykel
  Mouse: mus?
  Mug: mugg
  Multimeter: multimeter
  Mushroom: svamp
  Mustard: senap
  Nail Polish: nagellack
  Napkin: servett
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
  Orchid: orkidé
  Organizer: förvaringslåda
  Ornament: julgranskula
  Outlet: eluttag
  Oven: ugn
  Overalls: hängselbyxa
  Pacifier: napp
  Paint: målarfärg
  Painting: tavla
  Pajamas: pyjamas
  Pancake: pannkaka
  Panties: trosa
  Pants: byxa
  Paper: papper
  Parasol: parasoll
  Pasta: pasta
  Pastry: bakelse, bulle
  Patch: tygmärke
  Pen: penna
  Pencil: blyertspenna
  Pendant: hängsmycke, berlock
  Pendant Light: taklampa
  Perfume: parfym
  Pet Bed: hundbädd
  Pet Bowl: matskål
  Pet Collar: hundhalsband, halsband?
  Pet Food: foder
  Pet Treat: hundgodis
  Phone: mobiltelefon
  Phone Case: mobilskal, skal?
  Piano: piano
  Pickle: inlagd gurka
  Picture Frame: fotoram
  Pie: paj
  Pillow: huvudkudde
  Pillowcase: örngott, kuddfodral
  Pipe: rör
  Pitcher: kanna
  Pizza: pizza
  Planner: almanacka
  Plant: växt
  Planter: kruka
  Plate: tallrik
  Playing Cards: kortlek
  Pliers: tång
  Plush Toy: gosedjur
  Polo: piké
  Pork: fläsk
  Poster: affisch, poster
  Pot: kastrull, gryta
  Potato: potatis
  Potato Chips: chips
  Potting Soil: planteringsjord
  Pouch: necessär
  Pouf: sittpuff
  Power Bank: powerbank
  Printer: skrivare
  Projector: projektor
  Protective Mask: munskydd
  Protein Powder: proteinpulver
  Puffer: dunjacka
  Pump: pump
  Puzzle: pussel
  Racket: racket
  Raincoat: regnjacka
  Rattle: skallra
  Razor: rakhyvel
  Refrigerator: kylskåp
  Remote Control: fjärrkontroll
  Ribbon: satinband
  Rice: ris
  Ring: ring
  Rope: rep
  Rose: rosor
  Router: router
  Rug: matta
  Rum: rom
  Sake: sake
  Salad: sallad
  Salmon: lax
  Salt: salt
  Sandal: sandal
  Sandwich: smörgås
  Sauce: sås
  Sausage: korv
  Saw: såg
  Scale: våg
  Scarf: halsduk, sjal
  Scissors: sax
  Scooter: sparkcykel
  Screen Protector: skärmskydd
  Screw: skruv
  Screwdriver: skruvmejsel
  Scrunchie: hårsnodd
  Sculpture: skulptur
  Seasoning: krydda
  Seeds: frö, fröer
  Sensor: sensor
  Serum: serum
  Sewing Pattern: symönster
  Shampoo: schampo
  Shelf: hylla
  Shirt: skjorta
  Shock Absorber: stötdämpare
  Shoe: sko
  Shorts: shorts
  Shovel: spade
  Shrimp: räka
  Sign: skylt
  Sink: handfat
  Skateboard: skateboard
  Ski: skidor
  Skillet: stekpanna
  Skin Cream: kräm?
  Skirt: kjol
  Sleeping Bag: sovsäck
  Slipper: toffla
  Smartwatch: smartklocka
  Snack Bar: bar?
  Sneaker: sneaker
  Soap: tvål
  Socks: strumpa, socka
  Soda: läsk
  Sofa: soffa
  Solar Panel: solpanel
  Soup: soppa
  Spark Plug: tändstift
  Sparkling Wine: mousserande
  Speaker: högtalare
  Spoon: sked
  Spray: spray
  Spread: bredbart pålägg
  Steak: biff
  Steam Iron: strykjärn
  Sticker: klistermärke
  Stool: pall
  Stove: spis
  Strap: rem
  Strings: strängar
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
  Tape: tejp
  Tape Measure: måttband
  Tea: te
  Tea Towel: kökshandduk
  Teapot: tekanna
  Teether: bitring
  Tent: tält
  Thermometer: termometer
  Thread: tråd
  Tie: slips
  Tights: strumpbyxa
  Tile: kakel
  Tire: däck
  Toaster: brödrost
  Toilet: toalettstol
  Toilet Paper: toalettpapper
  Tomato: tomat
  Toner: ansiktsvatten
  Tool: verktyg
  Toothbrush: tandborste
  Toothpaste: tandkräm
  Top: topp
  Tote: tygkasse
  Towel: handduk
  Toy: leksak
  Trash Can: soptunna
  Tray: bricka
  Treadmill: löpband
  Tripod: stativ
  Tuna: tonfisk
  Tunic: tunika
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
  Waffle: våffla
  Wall Light: vägglampa
  Wallet: plånbok
  Wallpaper: tapet
  Wardrobe: garderob
  Washing Machine: tvättmaskin
  Watch: klocka, armbandsur
  Watch Strap: klockarmband
  Water: mineralvatten
  Water Bottle: vattenflaska
  Watering Can: vattenkanna
  Wheel: hjul, fälg
  Whisky: whisky
  Wig: peruk
  Wine: vin
  Wipes: våtservett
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
