# Dutch. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: early
compounds: 3
plurals: -en, -s, -je, -jes, -tje, -tjes
links: met, zonder, voor, van, in, op, uit
packs: set, pakket, paar, doos, stuks, fles
extras: accessoires, onderdelen, verzorging, cadeaus
gift_cards: cadeaubon, cadeaukaart, kadobon, waardebon, tegoedbon
no_goods: >-
  boot, lager, stand, net, voering, uitvoering, zekering, levering, besturing, verzekering, versiering, kunststof,
  formaat, welkom, ontwerpen, kopen, knopen, strepen, waterpas

goods:
  Adapter: adapter
  Air Conditioner: airco
  Air Fryer: friteuse
  Amplifier: versterker
  Angle Grinder: haakse slijper
  Anklet: enkelbandje
  Apple: appel
  Apron: schort
  Aquarium: aquarium
  Armchair: fauteuil
  Art Print: kunstprint
  Ashtray: asbak
  Axe: bijl
  Baby Bodysuit: romper, rompertje
  Baby Bottle: babyfles
  Backpack: rugzak, rugtas
  Bacon: spek
  Badge: speldje
  Bag: tas, tassen
  Baking Mold: bakvorm
  Ball: bal
  Balloon: ballon
  Balm: balsem
  Banana: banaan
  Bandage: pleister
  Basket: mand
  Bath Salt: badzout
  Bathrobe: badjas
  Bathtub: ligbad
  Battery: batterij, accu
  Bead: kralen
  Beanie: muts
  Beans: bonen?
  Bearing: kogellager
  Bed: bed, bedden
  Bed Sheet: laken
  Bedding: dekbedovertrek, beddengoed
  Beef: rundvlees
  Beer: bier
  Belt: riem
  Belt Bag: heuptas
  Bench: bankje
  Berry: aardbei
  Bib: slab, slabbetje
  Bicycle: fiets
  Bike Saddle: zadel
  Bikini: bikini
  Binoculars: verrekijker
  Blanket: deken, plaid
  Blazer: colbert
  Blender: staafmixer
  Blind: rolgordijn, jaloezie
  Blouse: blouse
  Board Game: bordspel
  Body Lotion: bodylotion
  Body Oil: massageolie
  Body Scrub: scrub
  Body Wash: douchegel
  Book: boek
  Boot: laars, laarzen
  Bottle: fles
  Bottle Opener: flesopener
  Bouquet: boeket
  Bowl: kom, schaal
  Bra: bh, beha
  Bracelet: armband
  Brake Pad: remblok
  Brandy: brandewijn
  Bread: brood
  Brooch: broche
  Broom: bezem
  Broth: bouillon
  Brush: borstel, kwast
  Bucket: emmer
  Building Blocks: bouwstenen
  Burger: burger
  Butter: boter
  Cabbage: kool
  Cabinet: kast
  Cable: kabel
  Cake: taart
  Calendar: kalender
  Camera: camera
  Candle: kaars
  Candle Holder: kandelaar
  Candy: snoep
  Cap: pet
  Car Seat: autostoel
  Cardigan: vest
  Carrot: wortel
  Case: hoes
  Cat Food: kattenvoer
  Cat Litter: kattenbakvulling
  Cat Tree: krabpaal
  Chair: stoel
  Chandelier: kroonluchter
  Charger: oplader, lader
  Cheese: kaas
  Cheesecake: kwarktaart
  Chicken: kip
  Chocolate: chocolade
  Chopsticks: eetstokjes
  Cider: cider
  Cigar: sigaar
  Clamp Meter: stroomtang
  Cleaner: reiniger
  Cleanser: gezichtsreiniger
  Clock: klok
  Clothes Hanger: kledinghanger
  Coaster: onderzetter
  Coat: mantel
  Coffee: koffie, koffiebonen
  Coffee Maker: koffiezetapparaat, koffiemachine
  Coffee Table: salontafel
  Comb: kam
  Comic: stripboek
  Computer: computer
  Concealer: concealer
  Conditioner: crèmespoeling
  Condom: condoom
  Console Table: sidetable
  Contact Lens: contactlenzen
  Container: opbergbox
  Cookie: koek, koekje
  Cooking Oil: olie?
  Cooler: koelbox
  Costume: verkleedkleding
  Cover: overtrek
  Cracker: beschuit
  Crib: ledikant, wieg
  Cucumber: komkommer
  Cup: kopje
  Curtain: gordijn
  Cushion: kussen
  Cutlery: bestek
  Cutting Board: snijplank
  Dairy Cream: slagroom
  Deodorant: deodorant
  Desk: bureau
  Dessert: toetje
  Detergent: wasmiddel
  Diaper: luier
  Diffuser: geurstokjes
  Dinnerware Set: servies
  Dishwasher: vaatwasser
  Dog Food: hondenvoer
  Dog Harness: tuig
  Doll: pop, poppen
  Donut: oliebol
  Door: deur
  Dress: jurk
  Dresser: ladekast
  Dried Fruit: rozijnen
  Drill: boormachine
  Drill Bit: boor
  Drink: drank
  Drinking Glass: glazen?, glas?
  Drone: drone
  Drum: trommel
  Dumbbell: halter
  Dumpling: dumpling
  Duvet: dekbed
  E-Liquid: e-liquid
  Earrings: oorbel, oorbellen, oorring
  Egg: eieren
  Electric Bike: elektrische fiets
  Envelope: envelop
  Essential Oil: etherische olie
  Exhaust: uitlaat
  Eyeglasses: bril
  Eyeliner: oogpotlood
  Eyeshadow: oogschaduw
  Fabric: stof?
  Face Mask: gezichtsmasker, masker?
  Face Powder: poeder?
  Fan: ventilator
  Faucet: kraan
  Fertilizer: meststof
  Figurine: beeldje
  Filter: filter
  Fish: vis?, haring
  Fish Hook: vishaak
  Fishing Reel: werpmolen
  Fishing Rod: hengel
  Flag: vlag
  Flashlight: zaklamp
  Flooring: laminaat
  Flour: meel
  Flower: bloem?
  Flower Arrangement: bloemstuk
  Fork: vork
  Foundation: foundation?
  Freezer: vriezer
  Fries: friet
  Fruit: fruit?
  Game: spel
  Garland: slinger
  Garlic: knoflook
  Generator: aggregaat
  Gift Set: cadeauset
  Gloves: handschoen
  Glue: lijm
  Granola: muesli
  Graphics Card: videokaart
  Grater: rasp
  Greeting Card: wenskaart, kaart?
  Grill: barbecue
  Guitar: gitaar
  Hair Clip: haarspeld
  Hair Dryer: föhn
  Hair Dye: haarverf
  Hair Mask: haarmasker
  Hair Oil: haarolie
  Hair Straightener: stijltang
  Ham: ham
  Hammer: hamer
  Hammock: hangmat
  Hand Cream: handcrème
  Handbag: handtas
  Handlebar: stuur
  Hard Drive: harde schijf
  Hat: hoed
  Headband: haarband
  Headboard: hoofdbord
  Headlight: koplamp
  Headphones: koptelefoon, oordopjes
  Heater: kachel
  Heels: pumps
  Helmet: helm
  Hinge: scharnier
  Holder: houder
  Honey: honing
  Hoodie: hoodie
  Hookah: waterpijp
  Hose: tuinslang
  Humidifier: luchtbevochtiger
  Ice Cream: roomijs, ijs?
  Incense: wierook
  Ink Cartridge: inktcartridge
  Inner Tube: binnenband
  Insole: inlegzool
  Jacket: jas, jack
  Jam: jam
  Jar: voorraadpot
  Jeans: spijkerbroek, jeans
  Jersey: wielershirt
  Joggers: joggingbroek
  Juice: sap
  Jumpsuit: jumpsuit
  Kebab: shoarma
  Kettle: waterkoker
  Keyboard: toetsenbord
  Keychain: sleutelhanger
  Kimono: kimono
  Knife: mes, messen
  Knife Sharpener: messenslijper
  Ladder: ladder
  Lamp: lamp
  Lantern: lantaarn
  Laptop: laptop
  Lawn Mower: grasmaaier
  Leash: hondenriem, looplijn
  Leggings: legging
  Lens: objectief
  Lentils: linzen
  Light Bulb: gloeilamp
  Lighter: aansteker
  Lip Balm: lippenbalsem
  Lipstick: lippenstift
  Liqueur: likeur
  Loafer: instapper
  Lock: slot
  Lubricant: glijmiddel
  Lunch Box: broodtrommel
  Lure: kunstaas
  Magazine: tijdschrift
  Magnet: magneet
  Mascara: mascara
  Mask: masker
  Massager: massageapparaat
  Mat: mat
  Mattress: matras
  Meat: vlees
  Meter: meetapparaat
  Microphone: microfoon
  Microwave: magnetron
  Milk: melk
  Mirror: spiegel
  Moisturizer: dagcrème, nachtcrème
  Monitor: monitor
  Motor Oil: motorolie
  Motorcycle: motorfiets
  Mouse: muis?
  Mug: mok, mokken, beker
  Multimeter: multimeter
  Mushroom: paddenstoel
  Mustard: mosterd
  Nail Polish: nagellak
  Napkin: servet
  Necklace: ketting, collier
  Nightstand: nachtkastje
  Noodles: noedels
  Notebook: notitieboek, schrift
  Nuts: noten
  Oats: havermout
  Oil: olie
  Olive Oil: olijfolie
  Olives: olijven
  Onion: uien
  Orange: sinaasappel
  Orchid: orchidee
  Organizer: organizer
  Ornament: kerstbal
  Outfit: setje?
  Outlet: stopcontact
  Oven: oven
  Overalls: tuinbroek
  Pacifier: speen
  Paint: verf
  Painting: schilderij
  Pajamas: pyjama
  Pancake: pannenkoek
  Panties: slip
  Pants: broek
  Paper: papier
  Parasol: parasol
  Pasta: pasta
  Pastry: gebak
  Patch: embleem
  Pen: pen, pennen
  Pencil: potlood
  Pendant: hanger
  Pendant Light: hanglamp
  Perfume: parfum
  Pet Bed: hondenmand, mand?
  Pet Bowl: voerbak
  Pet Collar: halsband
  Pet Food: voer, brokken
  Pet Treat: hondensnack
  Phone: telefoon
  Phone Case: telefoonhoesje, hoesje
  Piano: piano
  Pickle: augurk
  Picture Frame: fotolijst
  Pie: vlaai
  Pillow: hoofdkussen
  Pillowcase: kussensloop, kussenhoes
  Pipe: buis
  Pitcher: karaf
  Pizza: pizza
  Planner: agenda
  Plant: plant
  Planter: bloempot
  Plate: bord
  Playing Cards: speelkaarten
  Pliers: tang
  Plush Toy: knuffel
  Polo: polo
  Pork: varkensvlees
  Poster: poster
  Pot: kookpan
  Potato: aardappel
  Potato Chips: chips
  Potting Soil: potgrond
  Pouch: etui
  Pouf: poef
  Power Bank: powerbank
  Printer: printer
  Projector: beamer
  Protective Mask: mondkapje
  Protein Powder: eiwitpoeder
  Puffer: donsjas
  Pump: pomp
  Puzzle: puzzel
  Racket: racket
  Raincoat: regenjas
  Rattle: rammelaar
  Razor: scheermes
  Refrigerator: koelkast
  Remote Control: afstandsbediening
  Ribbon: lint
  Rice: rijst
  Ring: ring
  Rope: touw
  Rose: roos, rozen
  Router: router
  Rug: vloerkleed, tapijt
  Rum: rum
  Sake: sake
  Salad: salade
  Salmon: zalm
  Salt: zout
  Sandal: sandaal, sandalen
  Sandwich: broodje
  Sauce: saus
  Sausage: worst
  Saw: zaag
  Scale: weegschaal
  Scarf: sjaal
  Scissors: schaar
  Scooter: step
  Screen Protector: screenprotector
  Screw: schroef, schroeven
  Screwdriver: schroevendraaier
  Scrunchie: haarelastiek
  Sculpture: sculptuur
  Seasoning: kruiden, specerij
  Seeds: zaden
  Sensor: sensor
  Serum: serum
  Sewing Pattern: naaipatroon
  Shampoo: shampoo
  Shelf: wandplank
  Shirt: overhemd
  Shock Absorber: schokdemper
  Shoe: schoen
  Shorts: korte broek
  Shovel: schep
  Shrimp: garnaal, garnalen
  Sign: tekstbord
  Sink: wastafel
  Skateboard: skateboard
  Ski: ski
  Skillet: koekenpan
  Skin Cream: crème?
  Skirt: rok
  Sleeping Bag: slaapzak
  Slipper: pantoffel
  Smartwatch: smartwatch
  Snack Bar: reep
  Sneaker: sneaker
  Soap: zeep
  Socks: sok, sokken
  Soda: frisdrank
  Sofa: bank, zitbank
  Solar Panel: zonnepaneel
  Soup: soep
  Spark Plug: bougie
  Sparkling Wine: mousserende wijn
  Speaker: luidspreker
  Spoon: lepel
  Spray: spray
  Spread: smeersel
  Steak: biefstuk
  Steam Iron: strijkijzer
  Sticker: sticker
  Stool: kruk
  Stove: fornuis, kookplaat
  Strap: draagriem
  Strings: snaren
  Stroller: kinderwagen
  Sugar: suiker
  Suit: kostuum
  Suitcase: koffer
  Sunglasses: zonnebril
  Sunscreen: zonnebrand
  Supplement: supplement
  Sushi: sushi
  Sweater: trui
  Sweatshirt: sweatshirt
  Swimsuit: badpak
  Switch: schakelaar
  Syrup: siroop
  T-Shirt: t-shirt, shirt
  TV: televisie
  Table: tafel
  Tablecloth: tafelkleed
  Tablet: tablet
  Tank Top: hemdje
  Tape: plakband
  Tape Measure: rolmaat
  Tea: thee
  Tea Towel: theedoek
  Teapot: theepot
  Teether: bijtring
  Tent: tent
  Thermometer: thermometer
  Thread: naaigaren
  Tie: stropdas
  Tights: panty
  Tile: tegel
  Tire: autoband, buitenband
  Toaster: broodrooster
  Toilet: toiletpot
  Toilet Paper: toiletpapier
  Tomato: tomaat, tomaten
  Toner: toner?
  Tool: gereedschap
  Toothbrush: tandenborstel
  Toothpaste: tandpasta
  Top: top
  Tote: shopper
  Towel: handdoek
  Toy: speelgoed
  Trash Can: prullenbak
  Tray: dienblad
  Treadmill: loopband
  Tripod: statief
  Tuna: tonijn
  Tunic: tuniek
  Umbrella: paraplu
  Underwear: ondergoed, onderbroek
  Vacuum Cleaner: stofzuiger
  Valve: ventiel
  Vape: e-sigaret
  Vase: vaas, vazen
  Vegetable: groente
  Vest: bodywarmer
  Vinegar: azijn
  Vinyl Record: elpee
  Violin: viool
  Vitamin: vitamine
  Vodka: wodka
  Waffle: wafel
  Wall Light: wandlamp
  Wallet: portemonnee
  Wallpaper: behang
  Wardrobe: kledingkast
  Washing Machine: wasmachine
  Watch: horloge
  Watch Strap: horlogeband
  Water: mineraalwater
  Water Bottle: drinkfles
  Watering Can: gieter
  Wheel: wiel, velg
  Whisky: whisky
  Wig: pruik
  Wine: wijn
  Wipes: billendoekjes
  Wreath: krans
  Wrench: steeksleutel
  Yarn: garen, wol?
  Yoga Mat: yogamat
  Yogurt: yoghurt

axes:
  Age: leeftijd
  Color: kleur
  Flavor: smaak
  Gender: geslacht
  Height: hoogte
  Length: lengte
  Material: materiaal
  Model: model
  Pattern: patroon
  Quantity: aantal
  Scent: geur
  Shape: vorm
  Size: maat, formaat
  Style: stijl
  Volume: inhoud
  Weight: gewicht
  Width: breedte

values:
  Beige: beige
  Black: zwart
  Blue: blauw, lichtblauw, donkerblauw
  Brown: bruin
  Gold: goud
  Gray: grijs
  Green: groen
  Large: groot
  Medium: middel
  Navy: marineblauw
  One Size: één maat
  Orange: oranje
  Pink: roze
  Purple: paars
  Red: rood
  Silver: zilver
  Small: klein
  White: wit
  Yellow: geel
