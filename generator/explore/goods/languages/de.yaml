# German. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: early
compounds: 3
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
  Air Conditioner: klimaanlage
  Air Fryer: fritteuse
  Amplifier: verstärker
  Angle Grinder: winkelschleifer
  Anklet: fußkettchen
  Apple: apfel, äpfel
  Apron: schürze
  Aquarium: aquarium
  Armchair: sessel
  Art Print: kunstdruck
  Ashtray: aschenbecher
  Axe: axt, beil
  Baby Bodysuit: strampler, body?
  Baby Bottle: babyflasche
  Backpack: rucksack
  Bacon: speck
  Badge: anstecker
  Bag: tasche, beutel
  Baking Mold: backform
  Ball: ball, bälle
  Balloon: luftballon
  Balm: balsam, salbe
  Banana: banane
  Bandage: pflaster, bandage
  Basket: korb, körbe
  Bath Salt: badesalz
  Bathrobe: bademantel
  Bathtub: badewanne
  Battery: batterie, akku
  Bead: perlen?
  Beanie: mütze
  Beans: bohnen?
  Bearing: kugellager
  Bed: bett
  Bed Sheet: laken
  Bedding: bettwäsche
  Beef: rindfleisch
  Beer: bier
  Belt: gürtel
  Belt Bag: bauchtasche
  Bench: sitzbank, bank?
  Berry: beere
  Bib: lätzchen
  Bicycle: fahrrad, fahrräder
  Bike Saddle: sattel
  Bikini: bikini
  Binoculars: fernglas
  Blanket: decke
  Blazer: sakko
  Blender: standmixer, stabmixer
  Blind: rollo, jalousie, plissee
  Blouse: bluse
  Board Game: brettspiel
  Body Lotion: körperlotion, bodylotion
  Body Oil: körperöl, massageöl
  Body Scrub: peeling
  Body Wash: duschgel
  Book: buch, bücher, roman
  Boot: stiefel, stiefelette
  Bottle: flasche
  Bottle Opener: öffner, korkenzieher
  Bouquet: blumenstrauß, strauß
  Bowl: schüssel, schale
  Bra: bh
  Bracelet: armband, armbänder, armreif
  Brake Pad: bremsbelag, bremsbeläge
  Brandy: weinbrand, obstbrand
  Bread: brot, brötchen
  Brooch: brosche
  Broom: besen
  Broth: brühe
  Brush: bürste, pinsel
  Bucket: eimer
  Building Blocks: bausteine, bauklötze
  Burger: burger
  Butter: butter
  Cabbage: kohl
  Cabinet: schrank, schränke
  Cable: kabel
  Cake: kuchen, torte
  Calendar: kalender
  Camera: kamera
  Candle: kerze
  Candle Holder: kerzenhalter, kerzenständer
  Candy: bonbon, süßigkeiten, fruchtgummi
  Cap: kappe, cap
  Car Seat: kindersitz
  Cardigan: strickjacke
  Carrot: möhre, karotte
  Case: hülle, gehäuse
  Cat Food: katzenfutter
  Cat Litter: katzenstreu
  Cat Tree: kratzbaum
  Chair: stuhl, stühle
  Chandelier: kronleuchter
  Charger: ladegerät, netzteil
  Cheese: käse
  Cheesecake: käsekuchen
  Chicken: hähnchen, huhn
  Chocolate: schokolade, praline
  Chopsticks: essstäbchen
  Cider: apfelwein
  Cigar: zigarre
  Clamp Meter: stromzange
  Cleaner: reiniger
  Cleanser: reinigungsgel, reinigungsschaum
  Clock: wanduhr, wecker
  Clothes Hanger: kleiderbügel
  Coaster: untersetzer
  Coat: mantel
  Coffee: kaffee, kaffeebohnen
  Coffee Maker: kaffeemaschine, kaffeevollautomat
  Coffee Table: couchtisch
  Comb: kamm
  Comic: comic
  Computer: computer, rechner
  Concealer: abdeckstift
  Conditioner: spülung
  Condom: kondom
  Console Table: konsolentisch
  Contact Lens: kontaktlinse
  Container: behälter, dose
  Cookie: keks, plätzchen
  Cooking Oil: speiseöl, rapsöl, sonnenblumenöl, leinöl, öl?
  Cooler: kühlbox
  Costume: kostüm
  Cover: bezug, abdeckung
  Cracker: knäckebrot, zwieback
  Crib: babybett, wiege
  Cucumber: gurke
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
  Dinnerware Set: geschirr, tafelservice
  Dishwasher: geschirrspüler
  Dog Food: hundefutter
  Dog Harness: hundegeschirr, geschirr?
  Doll: puppe
  Donut: krapfen
  Door: tür
  Dress: kleid
  Dresser: kommode
  Dried Fruit: trockenfrüchte, rosinen, datteln
  Drill: bohrmaschine, akkuschrauber, bohrhammer
  Drill Bit: bohrer
  Drink: getränk
  Drinking Glass: trinkglas, gläser, glas?
  Drone: drohne
  Drum: trommel, schlagzeug
  Dumbbell: hantel
  Dumpling: maultasche, knödel
  Duvet: bettdecke
  E-Liquid: liquid?
  Earrings: ohrring, ohrstecker, creole, ohrhänger
  Egg: eier
  Electric Bike: e-bike, pedelec
  Envelope: umschlag
  Essential Oil: ätherisches öl
  Exhaust: auspuff
  Eyeglasses: brille
  Eyeliner: kajal
  Eyeshadow: lidschatten
  Fabric: stoff?, meterware
  Face Mask: gesichtsmaske, maske?
  Face Powder: puder
  Fan: ventilator
  Faucet: wasserhahn, armatur
  Fertilizer: dünger
  Figurine: figur
  Filter: filter
  Fish: fisch?, hering, forelle
  Fish Hook: angelhaken
  Fishing Reel: angelrolle
  Fishing Rod: angelrute, rute
  Flag: flagge, fahne
  Flashlight: taschenlampe
  Flooring: laminat, parkett
  Flour: mehl
  Flower: blume?
  Flower Arrangement: gesteck
  Fork: gabel
  Foundation: foundation?
  Freezer: gefrierschrank
  Fries: pommes
  Fruit: obst
  Game: spiel
  Garland: girlande
  Garlic: knoblauch
  Generator: stromerzeuger
  Gift Set: geschenkset, geschenkbox
  Gloves: handschuh
  Glue: kleber, leim
  Granola: müsli
  Graphics Card: grafikkarte
  Grater: reibe
  Greeting Card: grußkarte, postkarte, klappkarte, karte?
  Grill: grill
  Guitar: gitarre
  Hair Clip: haarspange, haarklammer
  Hair Dryer: haartrockner, föhn
  Hair Dye: haarfarbe
  Hair Mask: haarmaske, haarkur
  Hair Oil: haaröl
  Hair Straightener: glätteisen
  Ham: schinken
  Hammer: hammer
  Hammock: hängematte
  Hand Cream: handcreme
  Handbag: handtasche
  Handlebar: lenker
  Hard Drive: festplatte
  Hat: hut, hüte
  Headband: stirnband, haarreif
  Headboard: kopfteil
  Headlight: scheinwerfer
  Headphones: kopfhörer
  Heater: heizung, heizlüfter
  Heels: pumps
  Helmet: helm
  Hinge: scharnier
  Holder: halter, halterung, ständer
  Honey: honig
  Hoodie: hoodie, kapuzenpullover
  Hookah: wasserpfeife
  Hose: schlauch
  Humidifier: luftbefeuchter
  Ice Cream: eiscreme, speiseeis, eis?
  Incense: räucherstäbchen
  Ink Cartridge: druckerpatrone, tintenpatrone
  Inner Tube: fahrradschlauch, schlauch?
  Insole: einlegesohle
  Jacket: jacke
  Jam: marmelade, konfitüre, fruchtaufstrich, gelee
  Jar: vorratsglas, vorratsdose
  Jeans: jeans
  Jersey: trikot
  Joggers: jogginghose
  Juice: saft, säfte, nektar
  Jumpsuit: overall
  Kebab: döner
  Kettle: wasserkocher
  Keyboard: tastatur
  Keychain: schlüsselanhänger
  Kimono: kimono
  Knife: messer
  Knife Sharpener: messerschärfer
  Ladder: leiter
  Lamp: lampe, leuchte
  Lantern: laterne
  Laptop: laptop, notebook
  Lawn Mower: rasenmäher
  Leash: leine
  Leggings: leggings
  Lens: objektiv
  Lentils: linsen?
  Light Bulb: glühbirne, leuchtmittel
  Lighter: feuerzeug
  Lip Balm: lippenbalsam
  Lipstick: lippenstift
  Liqueur: likör, schnaps
  Loafer: slipper?, mokassin
  Lock: schloss
  Lubricant: gleitgel
  Lunch Box: brotdose
  Lure: köder
  Magazine: zeitschrift
  Magnet: magnet
  Mascara: wimperntusche
  Mask: maske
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
  Motorcycle: motorrad
  Mouse: maus?
  Mug: tasse, becher
  Multimeter: multimeter
  Mushroom: pilz
  Mustard: senf
  Nail Polish: nagellack
  Napkin: serviette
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
  Orchid: orchidee
  Organizer: organizer
  Ornament: christbaumkugel, baumschmuck
  Outfit: zweiteiler
  Outlet: steckdose
  Oven: backofen
  Overalls: latzhose
  Pacifier: schnuller
  Paint: wandfarbe, lack
  Painting: gemälde, wandbild, leinwandbild
  Pajamas: schlafanzug, pyjama
  Pancake: pfannkuchen
  Panties: slip
  Pants: hose
  Paper: papier
  Parasol: sonnenschirm
  Pasta: nudeln, teigwaren, spätzle
  Pastry: gebäck
  Patch: aufnäher
  Pen: kugelschreiber, füller, stift
  Pencil: bleistift, buntstift
  Pendant: anhänger
  Pendant Light: pendelleuchte, hängelampe
  Perfume: parfüm, parfum
  Pet Bed: hundebett, katzenbett, bett?
  Pet Bowl: napf
  Pet Collar: halsband
  Pet Food: futter
  Pet Treat: leckerli, kausnack
  Phone: handy, telefon
  Phone Case: handyhülle, hülle?
  Piano: klavier
  Pickle: gewürzgurke
  Picture Frame: bilderrahmen
  Pie: pastete?
  Pillow: kopfkissen
  Pillowcase: kissenbezug, kissenhülle
  Pipe: rohr
  Pitcher: krug, karaffe
  Pizza: pizza
  Planner: terminplaner
  Plant: pflanze, staude
  Planter: blumentopf, übertopf, pflanzkübel
  Plate: teller
  Playing Cards: spielkarten, kartenspiel
  Pliers: zange
  Plush Toy: kuscheltier, plüschtier
  Polo: poloshirt
  Pork: schweinefleisch
  Poster: poster, plakat
  Pot: kochtopf, topf, töpfe
  Potato: kartoffel
  Potato Chips: chips
  Potting Soil: blumenerde, substrat
  Pouch: etui
  Pouf: pouf
  Power Bank: powerbank
  Printer: drucker
  Projector: beamer
  Protective Mask: mundschutz, schutzmaske, atemschutzmaske, maske?
  Protein Powder: proteinpulver
  Puffer: daunenjacke
  Pump: pumpe
  Puzzle: puzzle
  Racket: schläger
  Raincoat: regenmantel
  Rattle: rassel
  Razor: rasierer
  Refrigerator: kühlschrank
  Remote Control: fernbedienung
  Ribbon: schleifenband
  Rice: reis
  Ring: ring
  Rope: seil
  Rose: rose
  Router: router
  Rug: teppich
  Rum: rum
  Sake: sake
  Salad: salat
  Salmon: lachs
  Salt: salz
  Sandal: sandale
  Sandwich: sandwich
  Sauce: soße, sauce
  Sausage: wurst, würste, würstchen
  Saw: säge
  Scale: waage
  Scarf: schal, halstuch
  Scissors: schere
  Scooter: roller, tretroller
  Screen Protector: schutzfolie, panzerglas
  Screw: schraube
  Screwdriver: schraubendreher
  Scrunchie: haargummi
  Sculpture: skulptur
  Seasoning: gewürz, gewürzmischung, pfeffer~
  Seeds: samen, saatgut
  Sensor: sensor
  Serum: serum
  Sewing Pattern: schnittmuster
  Shampoo: shampoo
  Shelf: regal
  Shirt: hemd
  Shock Absorber: stoßdämpfer
  Shoe: schuh
  Shorts: shorts
  Shovel: schaufel, spaten
  Shrimp: garnele
  Sign: schild
  Sink: waschbecken, spüle
  Skateboard: skateboard
  Ski: ski
  Skillet: pfanne
  Skin Cream: creme?
  Skirt: rock
  Sleeping Bag: schlafsack
  Slipper: hausschuh
  Smartwatch: smartwatch
  Snack Bar: riegel
  Sneaker: sneaker, turnschuh, laufschuh
  Soap: seife
  Socks: socke, strümpfe
  Soda: limonade, schorle
  Sofa: sofa, couch
  Solar Panel: solarmodul
  Soup: suppe, eintopf
  Spark Plug: zündkerze
  Sparkling Wine: sekt
  Speaker: lautsprecher
  Spoon: löffel
  Spray: spray
  Spread: aufstrich
  Steak: steak
  Steam Iron: bügeleisen
  Sticker: aufkleber, sticker
  Stool: hocker
  Stove: herd, kochfeld
  Strap: gurt
  Strings: saiten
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
  Tape: klebeband
  Tape Measure: maßband
  Tea: tee
  Tea Towel: geschirrtuch
  Teapot: teekanne
  Teether: beißring
  Tent: zelt
  Thermometer: thermometer
  Thread: nähgarn
  Tie: krawatte
  Tights: strumpfhose
  Tile: fliese
  Tire: reifen
  Toaster: toaster
  Toilet: toilette
  Toilet Paper: toilettenpapier
  Tomato: tomate
  Toner: gesichtswasser
  Tool: werkzeug
  Toothbrush: zahnbürste
  Toothpaste: zahnpasta
  Top: oberteil, top
  Tote: stoffbeutel, shopper
  Towel: handtuch, handtücher, badetuch, duschtuch
  Toy: spielzeug
  Trash Can: mülleimer
  Tray: tablett
  Treadmill: laufband
  Tripod: stativ
  Tuna: thunfisch
  Tunic: tunika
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
  Waffle: waffel
  Wall Light: wandleuchte
  Wallet: geldbörse, portemonnaie, geldbeutel
  Wallpaper: tapete
  Wardrobe: kleiderschrank
  Washing Machine: waschmaschine
  Watch: armbanduhr, uhr
  Watch Strap: uhrenarmband
  Water: mineralwasser, wasser?
  Water Bottle: trinkflasche
  Watering Can: gießkanne
  Wheel: felge, laufrad
  Whisky: whisky
  Wig: perücke
  Wine: wein
  Wipes: feuchttücher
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
