# German. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: compound
plurals: -e, -n, -en, -s, -er
links: mit, ohne, für, aus, von, im, in, zum, zur, inkl, auf
packs: set, paket, pack, packung, paar, stück, flasche, glas, dose, beutel
extras: zubehör, ersatzteile, pflege, geschenke
gift_cards: gutschein, geschenkgutschein, geschenkkarte, wertgutschein, einkaufsgutschein
no_goods: >-
  hat, boot, lager, stand, preis, kreis, schwein, streifen, schutz, beispiel, sicherheit, barock, kunststoff, gebühr,
  hersteller, begleiter, geheimnis, schalen, erfrischung, lieferung, tischlerei, praktisch, romantisch, automatisch,
  fantastisch, authentisch, asiatisch, exotisch, elastisch, magnetisch, synthetisch, aromatisch, optisch, glanz,
  edelweiss, baumwolle, schurwolle, merinowolle

goods:
  Adapter: adapter
  Amplifier: verstärker
  Apple: apfel, äpfel
  Apron: schürze
  Armchair: sessel
  Ashtray: aschenbecher
  Baby Bodysuit: strampler, body?
  Baby Bottle: babyflasche
  Backpack: rucksack
  Bag: tasche, beutel
  Baking Mold: backform
  Ball: ball, bälle
  Balloon: luftballon
  Balm: balsam, salbe
  Banana: banane
  Basket: korb, körbe
  Bathrobe: bademantel
  Battery: batterie, akku
  Bead: perlen?
  Beanie: mütze
  Beans: bohnen?
  Bed: bett
  Bed Sheet: laken
  Bedding: bettwäsche
  Beef: rindfleisch
  Beer: bier
  Belt: gürtel
  Bench: sitzbank, bank?
  Berry: beere
  Bib: lätzchen
  Bicycle: fahrrad, fahrräder
  Bikini: bikini
  Blanket: decke
  Blazer: sakko
  Blender: standmixer, stabmixer
  Blouse: bluse
  Board Game: brettspiel
  Body Lotion: körperlotion, bodylotion
  Body Scrub: peeling
  Body Wash: duschgel
  Book: buch, bücher, roman
  Boot: stiefel, stiefelette
  Bottle: flasche
  Bouquet: blumenstrauß, strauß
  Bowl: schüssel, schale
  Bra: bh
  Bracelet: armband, armbänder, armreif
  Brake Pad: bremsbelag, bremsbeläge
  Bread: brot, brötchen
  Brooch: brosche
  Broth: brühe
  Brush: bürste, pinsel
  Building Blocks: bausteine, bauklötze
  Burger: burger
  Butter: butter
  Cabinet: schrank, schränke
  Cable: kabel
  Cake: kuchen, torte
  Calendar: kalender
  Camera: kamera
  Candle: kerze
  Candle Holder: kerzenhalter, kerzenständer
  Candy: bonbon, süßigkeiten, fruchtgummi
  Cap: kappe, cap
  Cardigan: strickjacke
  Carrot: möhre, karotte
  Case: hülle, gehäuse
  Cat Food: katzenfutter
  Cat Litter: katzenstreu
  Chair: stuhl, stühle
  Chandelier: kronleuchter
  Charger: ladegerät, netzteil
  Cheese: käse
  Cheesecake: käsekuchen
  Chicken: hähnchen, huhn
  Chocolate: schokolade, praline
  Cigar: zigarre
  Cleaner: reiniger
  Cleanser: reinigungsgel, reinigungsschaum
  Clock: wanduhr, wecker
  Coaster: untersetzer
  Coat: mantel
  Coffee: kaffee, kaffeebohnen
  Coffee Maker: kaffeemaschine, kaffeevollautomat
  Coffee Table: couchtisch
  Comb: kamm
  Comic: comic
  Computer: computer, rechner
  Conditioner: spülung
  Container: behälter, dose
  Cookie: keks, plätzchen
  Cooking Oil: speiseöl, rapsöl, sonnenblumenöl, leinöl, öl?
  Costume: kostüm
  Cover: bezug, abdeckung
  Cup: espressotasse
  Curtain: vorhang, vorhänge, gardine
  Cushion: kissen
  Cutlery: besteck
  Cutting Board: schneidebrett
  Dairy Cream: sahne, schmand
  Deodorant: deo
  Desk: schreibtisch
  Dessert: nachtisch
  Detergent: waschmittel
  Diaper: windel
  Diffuser: diffusor
  Dishwasher: geschirrspüler
  Dog Food: hundefutter
  Dog Harness: hundegeschirr, geschirr?
  Doll: puppe
  Donut: krapfen
  Door: tür
  Dress: kleid
  Dresser: kommode
  Drill: bohrmaschine, akkuschrauber, bohrhammer
  Drill Bit: bohrer
  Drink: getränk
  Drinking Glass: trinkglas, gläser, glas?
  Drone: drohne
  Dumbbell: hantel
  Dumpling: maultasche, knödel
  Duvet: bettdecke
  Earrings: ohrring, ohrstecker, creole, ohrhänger
  Egg: eier
  Essential Oil: ätherisches öl
  Eyeglasses: brille
  Eyeshadow: lidschatten
  Fabric: stoff?, meterware
  Face Mask: gesichtsmaske, maske?
  Fan: ventilator
  Faucet: wasserhahn, armatur
  Fertilizer: dünger
  Figurine: figur
  Filter: filter
  Fish: fisch?, hering, forelle
  Fishing Rod: angelrute, rute
  Flashlight: taschenlampe
  Flour: mehl
  Flower: blume?
  Flower Arrangement: gesteck
  Foundation: foundation?
  Fruit: obst
  Game: spiel
  Gift Set: geschenkset, geschenkbox
  Gloves: handschuh
  Glue: kleber, leim
  Granola: müsli
  Greeting Card: grußkarte, postkarte, klappkarte, karte?
  Grill: grill
  Guitar: gitarre
  Hair Clip: haarspange, haarklammer
  Hair Dryer: haartrockner, föhn
  Ham: schinken
  Hammer: hammer
  Handbag: handtasche
  Hat: hut, hüte
  Headband: stirnband, haarreif
  Headlight: scheinwerfer
  Headphones: kopfhörer
  Heater: heizung, heizlüfter
  Helmet: helm
  Holder: halter, halterung, ständer
  Honey: honig
  Hoodie: hoodie, kapuzenpullover
  Hookah: wasserpfeife
  Hose: schlauch
  Ice Cream: eiscreme, speiseeis, eis?
  Incense: räucherstäbchen
  Jacket: jacke
  Jam: marmelade, konfitüre, fruchtaufstrich, gelee
  Jar: vorratsglas, vorratsdose
  Jeans: jeans
  Juice: saft, säfte, nektar
  Jumpsuit: overall
  Kebab: döner
  Kettle: wasserkocher
  Keyboard: tastatur
  Keychain: schlüsselanhänger
  Knife: messer
  Ladder: leiter
  Lamp: lampe, leuchte
  Laptop: laptop, notebook
  Lawn Mower: rasenmäher
  Leash: leine
  Leggings: leggings
  Lentils: linsen?
  Light Bulb: glühbirne, leuchtmittel
  Lighter: feuerzeug
  Lipstick: lippenstift
  Liqueur: likör, schnaps
  Lock: schloss
  Lure: köder
  Magazine: zeitschrift
  Magnet: magnet
  Mascara: wimperntusche
  Massager: massagegerät
  Mat: matte
  Mattress: matratze
  Meat: fleisch
  Meter: messgerät
  Microphone: mikrofon
  Microwave: mikrowelle
  Milk: milch
  Mirror: spiegel
  Moisturizer: gesichtscreme, tagescreme, nachtcreme
  Monitor: bildschirm, monitor
  Motor Oil: motoröl
  Mouse: maus?
  Mug: tasse, becher
  Multimeter: multimeter
  Mushroom: pilz
  Mustard: senf
  Nail Polish: nagellack
  Necklace: halskette, kette, collier
  Nightstand: nachttisch
  Noodles: instantnudeln
  Notebook: notizbuch, heft
  Nuts: nüsse, mandeln~
  Oats: haferflocken, flocken
  Oil: öl
  Olive Oil: olivenöl
  Olives: oliven
  Onion: zwiebel
  Orange: orange
  Ornament: christbaumkugel, baumschmuck
  Outfit: zweiteiler
  Oven: backofen
  Pacifier: schnuller
  Paint: wandfarbe, lack
  Painting: gemälde, wandbild, leinwandbild
  Pajamas: schlafanzug, pyjama
  Panties: slip
  Pants: hose
  Pasta: nudeln, teigwaren, spätzle
  Pastry: gebäck
  Pen: kugelschreiber, füller, stift
  Pencil: bleistift, buntstift
  Pendant: anhänger
  Perfume: parfüm, parfum
  Pet Bed: hundebett, katzenbett, bett?
  Pet Bowl: napf
  Pet Collar: halsband
  Pet Food: futter
  Phone: handy, telefon
  Phone Case: handyhülle, hülle?
  Piano: klavier
  Picture Frame: bilderrahmen
  Pie: pastete?
  Pillow: kopfkissen
  Pillowcase: kissenbezug, kissenhülle
  Pitcher: krug, karaffe
  Pizza: pizza
  Plant: pflanze, staude
  Planter: blumentopf, übertopf, pflanzkübel
  Plate: teller
  Pliers: zange
  Plush Toy: kuscheltier, plüschtier
  Pork: schweinefleisch
  Poster: poster, plakat
  Pot: kochtopf, topf, töpfe
  Potato: kartoffel
  Potato Chips: chips
  Pouch: etui
  Pouf: pouf
  Printer: drucker
  Projector: beamer
  Puffer: daunenjacke
  Pump: pumpe
  Puzzle: puzzle
  Racket: schläger
  Razor: rasierer
  Refrigerator: kühlschrank
  Rice: reis
  Ring: ring
  Rug: teppich
  Rum: rum
  Saddle: sattel
  Sake: sake
  Salad: salat
  Salmon: lachs
  Salt: salz
  Sandal: sandale
  Sandwich: sandwich
  Sauce: soße, sauce
  Sausage: wurst, würste, würstchen
  Saw: säge
  Scarf: schal, halstuch
  Scissors: schere
  Scooter: roller, tretroller
  Screw: schraube
  Screwdriver: schraubendreher
  Seasoning: gewürz, gewürzmischung, pfeffer~
  Seeds: samen, saatgut
  Sensor: sensor
  Serum: serum
  Shampoo: shampoo
  Shelf: regal
  Shirt: hemd
  Shoe: schuh
  Shorts: shorts
  Shrimp: garnele
  Sink: waschbecken, spüle
  Skillet: pfanne
  Skin Cream: creme?
  Skirt: rock
  Sleeping Bag: schlafsack
  Slipper: hausschuh
  Snack Bar: riegel
  Sneaker: sneaker, turnschuh, laufschuh
  Soap: seife
  Socks: socke, strümpfe
  Soda: limonade, schorle
  Sofa: sofa, couch
  Soup: suppe, eintopf
  Sparkling Wine: sekt
  Speaker: lautsprecher
  Spoon: löffel
  Spread: aufstrich
  Steak: steak
  Sticker: aufkleber, sticker
  Stool: hocker
  Stroller: kinderwagen
  Sugar: zucker
  Suit: anzug
  Suitcase: koffer
  Sunglasses: sonnenbrille
  Sunscreen: sonnencreme
  Supplement: nahrungsergänzung, kapseln?
  Sushi: sushi
  Sweater: pullover, pulli
  Sweatshirt: sweatshirt
  Swimsuit: badeanzug
  Switch: schalter
  Syrup: sirup
  T-Shirt: t-shirt, shirt, tee?
  TV: fernseher
  Table: tisch
  Tablecloth: tischdecke
  Tablet: tablet
  Tank Top: tanktop
  Tea: tee
  Teapot: teekanne
  Tent: zelt
  Thermometer: thermometer
  Tie: krawatte
  Tights: strumpfhose
  Tile: fliese
  Tire: reifen
  Tomato: tomate
  Toner: gesichtswasser
  Tool: werkzeug
  Toothbrush: zahnbürste
  Toothpaste: zahnpasta
  Towel: handtuch, handtücher, badetuch, duschtuch
  Toy: spielzeug
  Trash Can: mülleimer
  Tray: tablett
  Umbrella: regenschirm
  Underwear: unterwäsche, unterhose
  Vacuum Cleaner: staubsauger
  Valve: ventil
  Vape: e-zigarette
  Vase: vase
  Vegetable: gemüse
  Vest: weste
  Vinegar: essig
  Vinyl Record: schallplatte
  Violin: geige
  Vitamin: vitamin
  Vodka: wodka
  Wallet: geldbörse, portemonnaie, geldbeutel
  Wallpaper: tapete
  Wardrobe: kleiderschrank
  Washing Machine: waschmaschine
  Watch: armbanduhr, uhr
  Water: mineralwasser, wasser?
  Water Bottle: trinkflasche
  Wheel: felge, laufrad
  Whisky: whisky
  Wig: perücke
  Wine: wein
  Wreath: kranz
  Wrench: schraubenschlüssel
  Yarn: garn, wolle?
  Yoga Mat: yogamatte
  Yogurt: joghurt, jogurt

axes:
  Age: alter
  Color: farbe
  Flavor: geschmack
  Gender: geschlecht
  Height: höhe
  Length: länge
  Material: material
  Model: modell
  Pattern: muster, motiv
  Quantity: menge, anzahl
  Scent: duft
  Shape: form
  Size: größe, groesse
  Style: stil, ausführung
  Volume: inhalt, volumen
  Weight: gewicht
  Width: breite

values:
  Beige: beige
  Black: schwarz
  Blue: blau, hellblau, dunkelblau
  Brown: braun
  Gold: gold
  Gray: grau, hellgrau, dunkelgrau, anthrazit
  Green: grün, hellgrün, dunkelgrün
  Large: groß
  Medium: mittel
  Navy: marineblau
  One Size: einheitsgröße
  Orange: orange
  Pink: rosa
  Purple: lila, violett
  Red: rot
  Silver: silber
  Small: klein
  White: weiß
  Yellow: gelb
