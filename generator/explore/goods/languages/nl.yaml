# Dutch. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: compound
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
  Amplifier: versterker
  Apple: appel
  Apron: schort
  Armchair: fauteuil
  Ashtray: asbak
  Baby Bodysuit: romper, rompertje
  Baby Bottle: babyfles
  Backpack: rugzak, rugtas
  Bag: tas, tassen
  Baking Mold: bakvorm
  Ball: bal
  Balloon: ballon
  Balm: balsem
  Banana: banaan
  Basket: mand
  Bathrobe: badjas
  Battery: batterij, accu
  Bead: kralen
  Beanie: muts
  Beans: bonen?
  Bed: bed, bedden
  Bed Sheet: laken
  Bedding: dekbedovertrek, beddengoed
  Beef: rundvlees
  Beer: bier
  Belt: riem
  Bench: bankje
  Berry: aardbei
  Bib: slab, slabbetje
  Bicycle: fiets
  Bikini: bikini
  Blanket: deken, plaid
  Blazer: colbert
  Blender: staafmixer
  Blouse: blouse
  Board Game: bordspel
  Body Lotion: bodylotion
  Body Scrub: scrub
  Body Wash: douchegel
  Book: boek
  Boot: laars, laarzen
  Bottle: fles
  Bouquet: boeket
  Bowl: kom, schaal
  Bra: bh, beha
  Bracelet: armband
  Brake Pad: remblok
  Bread: brood
  Brooch: broche
  Broth: bouillon
  Brush: borstel, kwast
  Building Blocks: bouwstenen
  Burger: burger
  Butter: boter
  Cabinet: kast
  Cable: kabel
  Cake: taart
  Calendar: kalender
  Camera: camera
  Candle: kaars
  Candle Holder: kandelaar
  Candy: snoep
  Cap: pet
  Cardigan: vest
  Carrot: wortel
  Case: hoes
  Cat Food: kattenvoer
  Cat Litter: kattenbakvulling
  Chair: stoel
  Chandelier: kroonluchter
  Charger: oplader, lader
  Cheese: kaas
  Cheesecake: kwarktaart
  Chicken: kip
  Chocolate: chocolade
  Cigar: sigaar
  Cleaner: reiniger
  Cleanser: gezichtsreiniger
  Clock: klok
  Coaster: onderzetter
  Coat: mantel
  Coffee: koffie, koffiebonen
  Coffee Maker: koffiezetapparaat, koffiemachine
  Coffee Table: salontafel
  Comb: kam
  Comic: stripboek
  Computer: computer
  Conditioner: crèmespoeling
  Container: opbergbox
  Cookie: koek, koekje
  Cooking Oil: olie?
  Costume: verkleedkleding
  Cover: overtrek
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
  Dishwasher: vaatwasser
  Dog Food: hondenvoer
  Dog Harness: tuig
  Doll: pop, poppen
  Donut: oliebol
  Door: deur
  Dress: jurk
  Dresser: ladekast
  Drill: boormachine
  Drill Bit: boor
  Drink: drank
  Drinking Glass: glazen?, glas?
  Drone: drone
  Dumbbell: halter
  Dumpling: dumpling
  Duvet: dekbed
  Earrings: oorbel, oorbellen, oorring
  Egg: eieren
  Essential Oil: etherische olie
  Eyeglasses: bril
  Eyeshadow: oogschaduw
  Fabric: stof?
  Face Mask: gezichtsmasker, masker?
  Fan: ventilator
  Faucet: kraan
  Fertilizer: meststof
  Figurine: beeldje
  Filter: filter
  Fish: vis?, haring
  Fishing Rod: hengel
  Flashlight: zaklamp
  Flour: meel
  Flower: bloem?
  Flower Arrangement: bloemstuk
  Foundation: foundation?
  Fruit: fruit?
  Game: spel
  Gift Set: cadeauset
  Gloves: handschoen
  Glue: lijm
  Granola: muesli
  Greeting Card: wenskaart, kaart?
  Grill: barbecue
  Guitar: gitaar
  Hair Clip: haarspeld
  Hair Dryer: föhn
  Ham: ham
  Hammer: hamer
  Handbag: handtas
  Hat: hoed
  Headband: haarband
  Headlight: koplamp
  Headphones: koptelefoon, oordopjes
  Heater: kachel
  Helmet: helm
  Holder: houder
  Honey: honing
  Hoodie: hoodie
  Hookah: waterpijp
  Hose: tuinslang
  Ice Cream: roomijs, ijs?
  Incense: wierook
  Jacket: jas, jack
  Jam: jam
  Jar: voorraadpot
  Jeans: spijkerbroek, jeans
  Juice: sap
  Jumpsuit: jumpsuit
  Kebab: shoarma
  Kettle: waterkoker
  Keyboard: toetsenbord
  Keychain: sleutelhanger
  Knife: mes, messen
  Ladder: ladder
  Lamp: lamp
  Laptop: laptop
  Lawn Mower: grasmaaier
  Leash: hondenriem, looplijn
  Leggings: legging
  Lentils: linzen
  Light Bulb: gloeilamp
  Lighter: aansteker
  Lipstick: lippenstift
  Liqueur: likeur
  Lock: slot
  Lure: kunstaas
  Magazine: tijdschrift
  Magnet: magneet
  Mascara: mascara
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
  Mouse: muis?
  Mug: mok, mokken, beker
  Multimeter: multimeter
  Mushroom: paddenstoel
  Mustard: mosterd
  Nail Polish: nagellak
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
  Ornament: kerstbal
  Outfit: setje?
  Oven: oven
  Pacifier: speen
  Paint: verf
  Painting: schilderij
  Pajamas: pyjama
  Panties: slip
  Pants: broek
  Pasta: pasta
  Pastry: gebak
  Pen: pen, pennen
  Pencil: potlood
  Pendant: hanger
  Perfume: parfum
  Pet Bed: hondenmand, mand?
  Pet Bowl: voerbak
  Pet Collar: halsband
  Pet Food: voer, brokken
  Phone: telefoon
  Phone Case: telefoonhoesje, hoesje
  Piano: piano
  Picture Frame: fotolijst
  Pie: vlaai
  Pillow: hoofdkussen
  Pillowcase: kussensloop, kussenhoes
  Pitcher: karaf
  Pizza: pizza
  Plant: plant
  Planter: bloempot
  Plate: bord
  Pliers: tang
  Plush Toy: knuffel
  Pork: varkensvlees
  Poster: poster
  Pot: kookpan
  Potato: aardappel
  Potato Chips: chips
  Pouch: etui
  Pouf: poef
  Printer: printer
  Projector: beamer
  Puffer: donsjas
  Pump: pomp
  Puzzle: puzzel
  Racket: racket
  Razor: scheermes
  Refrigerator: koelkast
  Rice: rijst
  Ring: ring
  Rug: vloerkleed, tapijt
  Rum: rum
  Saddle: zadel
  Sake: sake
  Salad: salade
  Salmon: zalm
  Salt: zout
  Sandal: sandaal, sandalen
  Sandwich: broodje
  Sauce: saus
  Sausage: worst
  Saw: zaag
  Scarf: sjaal
  Scissors: schaar
  Scooter: step
  Screw: schroef, schroeven
  Screwdriver: schroevendraaier
  Seasoning: kruiden, specerij
  Seeds: zaden
  Sensor: sensor
  Serum: serum
  Shampoo: shampoo
  Shelf: wandplank
  Shirt: overhemd
  Shoe: schoen
  Shorts: korte broek
  Shrimp: garnaal, garnalen
  Sink: wastafel
  Skillet: koekenpan
  Skin Cream: crème?
  Skirt: rok
  Sleeping Bag: slaapzak
  Slipper: pantoffel
  Snack Bar: reep
  Sneaker: sneaker
  Soap: zeep
  Socks: sok, sokken
  Soda: frisdrank
  Sofa: bank, zitbank
  Soup: soep
  Sparkling Wine: mousserende wijn
  Speaker: luidspreker
  Spoon: lepel
  Spread: smeersel
  Steak: biefstuk
  Sticker: sticker
  Stool: kruk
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
  Tea: thee
  Teapot: theepot
  Tent: tent
  Thermometer: thermometer
  Tie: stropdas
  Tights: panty
  Tile: tegel
  Tire: autoband, buitenband
  Tomato: tomaat, tomaten
  Toner: toner?
  Tool: gereedschap
  Toothbrush: tandenborstel
  Toothpaste: tandpasta
  Towel: handdoek
  Toy: speelgoed
  Trash Can: prullenbak
  Tray: dienblad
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
  Wallet: portemonnee
  Wallpaper: behang
  Wardrobe: kledingkast
  Washing Machine: wasmachine
  Watch: horloge
  Water: mineraalwater
  Water Bottle: drinkfles
  Wheel: wiel, velg
  Whisky: whisky
  Wig: pruik
  Wine: wijn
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
