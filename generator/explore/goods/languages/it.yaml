# Italian. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: first
plurals: o-i, a-e, e-i, io-i, ca-che, ga-ghe, co-chi, go-ghi, cia-ce
links: di, d, da, del, della, dei, con, senza, per, in, a, al, alla, ai, alle, dal
packs: set, kit, confezione, paio, coppia, pacco, scatola, bottiglia, box
extras: accessori, ricambi, cura, regali
gift_cards: buono regalo, carta regalo, buono acquisto
no_goods: ale, pie, mano, case, pile

goods:
  Adapter: adattatore
  Amplifier: amplificatore
  Apple: mela
  Apron: grembiule
  Armchair: poltrona
  Ashtray: posacenere
  Baby Bodysuit: tutina, body?
  Baby Bottle: biberon
  Backpack: zaino
  Bag: borsa
  Baking Mold: stampo, teglia
  Ball: palla, pallone
  Balloon: palloncino
  Balm: balsamo
  Banana: banana
  Basket: cesto, cestino
  Bathrobe: accappatoio
  Battery: batteria
  Bead: perline
  Beanie: berretto
  Beans: fagioli
  Bed: letto
  Bed Sheet: lenzuolo, lenzuola
  Bedding: copripiumino
  Beef: manzo
  Beer: birra
  Belt: cintura
  Bench: panca
  Berry: fragola, mirtillo
  Bib: bavaglino
  Bicycle: bicicletta, bici
  Bikini: bikini
  Blanket: coperta
  Blazer: blazer
  Blender: frullatore
  Blouse: blusa, camicetta
  Board Game: gioco da tavolo
  Body Lotion: crema corpo
  Body Scrub: scrub
  Body Wash: bagnoschiuma
  Book: libro, romanzo
  Boot: stivale, stivaletto
  Bottle: bottiglia
  Bouquet: mazzo, bouquet
  Bowl: ciotola
  Bra: reggiseno
  Bracelet: bracciale, braccialetto
  Brake Pad: pastiglie freno
  Bread: pane
  Brooch: spilla
  Broth: brodo
  Brush: spazzola, pennello
  Building Blocks: costruzioni
  Burger: hamburger
  Butter: burro
  Cabinet: credenza, mobile?
  Cable: cavo
  Cake: torta
  Calendar: calendario
  Camera: fotocamera, telecamera
  Candle: candela
  Candle Holder: portacandela
  Candy: caramella
  Cap: cappellino
  Cardigan: cardigan
  Carrot: carota
  Case: custodia
  Cat Food: crocchette per gatti
  Cat Litter: lettiera
  Chair: sedia
  Chandelier: lampadario
  Charger: caricatore, caricabatterie
  Cheese: formaggio, pecorino, parmigiano
  Cheesecake: cheesecake
  Chicken: pollo
  Chocolate: cioccolato, cioccolatino
  Cigar: sigaro
  Cleaner: detergente
  Cleanser: detergente viso
  Clock: orologio da parete, sveglia
  Coaster: sottobicchiere
  Coat: cappotto
  Coffee: caffè
  Coffee Maker: macchina da caffè, caffettiera
  Coffee Table: tavolino
  Comb: pettine
  Comic: fumetto
  Computer: computer
  Conditioner: balsamo capelli
  Container: contenitore
  Cookie: biscotto
  Cooking Oil: olio?
  Costume: travestimento
  Cover: copertura
  Cup: tazzina
  Curtain: tenda
  Cushion: cuscino
  Cutlery: posate
  Cutting Board: tagliere
  Dairy Cream: panna
  Deodorant: deodorante
  Desk: scrivania
  Dessert: dolce?
  Detergent: detersivo
  Diaper: pannolino
  Diffuser: diffusore
  Dishwasher: lavastoviglie
  Dog Food: crocchette per cani
  Dog Harness: pettorina
  Doll: bambola
  Donut: ciambella
  Door: porta?
  Dress: vestito, abito
  Dresser: cassettiera
  Drill: trapano, avvitatore
  Drill Bit: punta?
  Drink: bevanda, bibita
  Drinking Glass: bicchiere, calice
  Drone: drone
  Dumbbell: manubri?
  Dumpling: raviolo
  Duvet: trapunta
  Earrings: orecchino
  Egg: uova
  Essential Oil: olio essenziale
  Eyeglasses: occhiali
  Eyeshadow: ombretto
  Fabric: tessuto?
  Face Mask: maschera?
  Fan: ventilatore
  Faucet: rubinetto, miscelatore
  Fertilizer: concime
  Figurine: statuetta, statua
  Filter: filtro
  Fish: pesce?
  Fishing Rod: canna da pesca
  Flashlight: torcia
  Flour: farina
  Flower: fiore?
  Flower Arrangement: composizione floreale
  Foundation: fondotinta
  Fruit: frutta?
  Game: gioco?
  Gift Set: confezione regalo
  Gloves: guanto
  Glue: colla
  Granola: muesli
  Greeting Card: cartolina, biglietto?
  Grill: barbecue
  Guitar: chitarra
  Hair Clip: fermaglio
  Hair Dryer: asciugacapelli
  Ham: prosciutto
  Hammer: martello
  Handbag: borsetta
  Hat: cappello
  Headband: cerchietto
  Headlight: faro
  Headphones: cuffie, auricolari
  Heater: stufa
  Helmet: casco
  Holder: supporto
  Honey: miele
  Hoodie: felpa con cappuccio
  Hookah: narghilè
  Hose: tubo da giardino
  Ice Cream: gelato
  Incense: incenso
  Jacket: giacca, giubbotto
  Jam: marmellata, confettura
  Jar: barattolo
  Jeans: jeans
  Juice: succo
  Jumpsuit: tuta
  Kebab: kebab
  Kettle: bollitore
  Keyboard: tastiera
  Keychain: portachiavi
  Knife: coltello
  Ladder: scala?
  Lamp: lampada
  Laptop: portatile?, notebook
  Lawn Mower: tosaerba
  Leash: guinzaglio
  Leggings: leggings
  Lentils: lenticchie
  Light Bulb: lampadina
  Lighter: accendino
  Lipstick: rossetto
  Liqueur: liquore
  Lock: serratura, lucchetto
  Lure: esca
  Magazine: rivista
  Magnet: calamita
  Mascara: mascara
  Massager: massaggiatore
  Mat: tappetino, zerbino
  Mattress: materasso
  Meat: carne
  Meter: misuratore
  Microphone: microfono
  Microwave: microonde
  Milk: latte
  Mirror: specchio
  Moisturizer: crema viso
  Monitor: monitor
  Motor Oil: olio motore
  Mouse: mouse?
  Mug: tazza
  Multimeter: multimetro
  Mushroom: fungo
  Mustard: senape
  Nail Polish: smalto
  Necklace: collana, girocollo?
  Nightstand: comodino
  Noodles: noodles
  Notebook: quaderno, taccuino
  Nuts: noci, mandorle~, nocciole~
  Oats: avena
  Oil: olio
  Olive Oil: olio extravergine, olio d'oliva, olio extra vergine
  Olives: olive?
  Onion: cipolla
  Orange: arancia
  Ornament: addobbo
  Outfit: coordinato?
  Oven: forno
  Pacifier: ciuccio
  Paint: vernice, pittura
  Painting: quadro, dipinto
  Pajamas: pigiama
  Panties: slip, perizoma
  Pants: pantalone
  Pasta: pasta
  Pastry: pasticcino, cornetto
  Pen: penna, pennarello
  Pencil: matita
  Pendant: ciondolo
  Perfume: profumo
  Pet Bed: cuccia
  Pet Bowl: ciotola?
  Pet Collar: collare
  Pet Food: crocchette, mangime
  Phone: telefono, cellulare
  Phone Case: cover?, custodia?
  Piano: pianoforte
  Picture Frame: cornice
  Pie: crostata
  Pillow: guanciale?
  Pillowcase: federa
  Pitcher: caraffa, brocca
  Pizza: pizza
  Plant: pianta
  Planter: fioriera, portavaso
  Plate: piatto
  Pliers: pinza?
  Plush Toy: peluche
  Pork: maiale
  Poster: poster
  Pot: pentola, casseruola
  Potato: patata
  Potato Chips: patatine
  Pouch: astuccio, pochette
  Pouf: pouf
  Printer: stampante
  Projector: proiettore
  Puffer: piumino
  Pump: pompa
  Puzzle: puzzle
  Racket: racchetta
  Razor: rasoio
  Refrigerator: frigorifero
  Rice: riso
  Ring: anello
  Rug: tappeto
  Rum: rum
  Saddle: sella
  Sake: sakè
  Salad: insalata
  Salmon: salmone
  Salt: sale marino
  Sandal: sandalo
  Sandwich: panino, piadina
  Sauce: salsa, sugo
  Sausage: salsiccia, salame
  Saw: sega
  Scarf: sciarpa, foulard
  Scissors: forbici
  Scooter: monopattino
  Screw: vite
  Screwdriver: cacciavite
  Seasoning: spezia, pepe~
  Seeds: semi?, sementi
  Sensor: sensore
  Serum: siero
  Shampoo: shampoo
  Shelf: scaffale, mensola, libreria
  Shirt: camicia
  Shoe: scarpa, calzatura
  Shorts: pantaloncino, bermuda
  Shrimp: gambero
  Sink: lavabo, lavello
  Skillet: padella
  Skin Cream: crema?
  Skirt: gonna
  Sleeping Bag: sacco a pelo
  Slipper: pantofola, ciabatta
  Snack Bar: barretta
  Sneaker: sneaker
  Soap: sapone, saponetta
  Socks: calzino, calza
  Soda: gassosa
  Sofa: divano
  Soup: zuppa
  Sparkling Wine: spumante
  Speaker: altoparlante
  Spoon: cucchiaio
  Spread: crema spalmabile
  Steak: bistecca
  Sticker: adesivo
  Stool: sgabello
  Stroller: passeggino
  Sugar: zucchero
  Suit: completo?
  Suitcase: valigia
  Sunglasses: occhiali da sole
  Sunscreen: crema solare
  Supplement: integratore
  Sushi: sushi
  Sweater: maglione, maglia
  Sweatshirt: felpa
  Swimsuit: costume da bagno
  Switch: interruttore
  Syrup: sciroppo
  T-Shirt: maglietta, t-shirt
  TV: televisore
  Table: tavolo
  Tablecloth: tovaglia
  Tablet: tablet
  Tank Top: canotta, canottiera
  Tea: tè, tisana, infuso
  Teapot: teiera
  Tent: tenda da campeggio
  Thermometer: termometro
  Tie: cravatta
  Tights: collant
  Tile: piastrella
  Tire: pneumatico
  Tomato: pomodoro
  Toner: tonico?
  Tool: utensile, attrezzo
  Toothbrush: spazzolino
  Toothpaste: dentifricio
  Towel: asciugamano, telo
  Toy: giocattolo
  Trash Can: pattumiera
  Tray: vassoio
  Umbrella: ombrello
  Underwear: intimo, mutanda
  Vacuum Cleaner: aspirapolvere
  Valve: valvola
  Vape: sigaretta elettronica
  Vase: vaso
  Vegetable: verdura
  Vest: gilet
  Vinegar: aceto
  Vinyl Record: vinile?
  Violin: violino
  Vitamin: vitamina
  Vodka: vodka
  Wallet: portafoglio
  Wallpaper: carta da parati
  Wardrobe: armadio
  Washing Machine: lavatrice
  Watch: orologio
  Water: acqua minerale, acqua?
  Water Bottle: borraccia
  Wheel: ruota, cerchio?
  Whisky: whisky
  Wig: parrucca
  Wine: vino
  Wreath: ghirlanda
  Wrench: chiave?
  Yarn: filato, gomitolo
  Yoga Mat: tappetino yoga
  Yogurt: yogurt

axes:
  Age: età
  Color: colore
  Flavor: gusto
  Gender: genere
  Height: altezza
  Length: lunghezza
  Material: materiale
  Model: modello
  Pattern: fantasia
  Quantity: quantità
  Scent: fragranza
  Shape: forma
  Size: taglia, misura
  Style: stile
  Volume: capacità
  Weight: peso
  Width: larghezza

values:
  Beige: beige
  Black: nero, nera
  Blue: blu, azzurro
  Brown: marrone
  Gold: oro
  Gray: grigio
  Green: verde
  Large: grande
  Medium: medio
  Navy: blu navy
  One Size: taglia unica
  Orange: arancione
  Pink: rosa
  Purple: viola
  Red: rosso, rossa
  Silver: argento
  Small: piccolo
  White: bianco, bianca
  Yellow: giallo
