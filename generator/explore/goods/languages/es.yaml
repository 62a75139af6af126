# Spanish. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: first
plurals: -s, -es, z-ces
links: de, del, con, sin, para, en, por, a, al
packs: set, pack, kit, juego, caja, lote, par, paquete, conjunto, bolsa, botella, combo
extras: accesorios, repuestos, recambios, cuidado, regalos
gift_cards: tarjeta regalo, tarjeta de regalo, vale regalo, cheque regalo, bono regalo, certificado de regalo
no_goods: pie, pies, media, tape, cola, mate

goods:
  Adapter: adaptador
  Amplifier: amplificador
  Apple: manzana
  Apron: delantal
  Armchair: sillón, butaca
  Ashtray: cenicero
  Baby Bodysuit: body?, pelele, mameluco
  Baby Bottle: biberón, mamadera
  Backpack: mochila
  Bag: bolsa, bolso
  Baking Mold: molde
  Ball: pelota, balón
  Balloon: globo
  Balm: bálsamo
  Banana: plátano
  Basket: cesta, canasta, cesto
  Bathrobe: albornoz, bata
  Battery: batería, pila
  Bead: abalorio
  Beanie: gorro
  Beans: frijoles, alubias
  Bed: cama
  Bed Sheet: sábana
  Bedding: ropa de cama, funda nórdica
  Beef: ternera, res
  Beer: cerveza
  Belt: cinturón
  Bench: banco?
  Berry: fresa, arándano
  Bib: babero
  Bicycle: bicicleta
  Bikini: bikini
  Blanket: manta, cobija, frazada
  Blazer: americana?, blazer
  Blender: licuadora, batidora
  Blouse: blusa
  Board Game: juego de mesa
  Body Lotion: crema corporal, loción
  Body Scrub: exfoliante
  Body Wash: gel de ducha, gel de baño
  Book: libro, novela
  Boot: bota, botín
  Bottle: botella
  Bouquet: ramo
  Bowl: cuenco, bol, tazón
  Bra: sujetador, brasier, sostén
  Bracelet: pulsera, brazalete
  Brake Pad: pastilla de freno
  Bread: pan
  Brooch: broche
  Broth: caldo
  Brush: cepillo, brocha, pincel
  Building Blocks: bloques
  Burger: hamburguesa
  Butter: mantequilla
  Cabinet: aparador, gabinete
  Cable: cable
  Cake: tarta, pastel, torta, bizcocho
  Calendar: calendario
  Camera: cámara
  Candle: vela
  Candle Holder: portavelas, candelabro
  Candy: caramelos, golosina, gomitas
  Cap: gorra
  Cardigan: cárdigan, rebeca
  Carrot: zanahoria
  Case: funda
  Cat Food: pienso para gato, alimento para gato
  Cat Litter: arena para gato
  Chair: silla
  Chandelier: lámpara de araña
  Charger: cargador
  Cheese: queso
  Cheesecake: tarta de queso
  Chicken: pollo
  Chocolate: chocolate, bombón
  Cigar: habano
  Cleaner: limpiador
  Cleanser: limpiador facial
  Clock: reloj de pared, despertador
  Coaster: posavasos
  Coat: abrigo
  Coffee: café
  Coffee Maker: cafetera
  Coffee Table: mesa de centro
  Comb: peine
  Comic: cómic
  Computer: ordenador, computadora, computador
  Conditioner: acondicionador
  Container: recipiente, contenedor
  Cookie: galleta, alfajor
  Cooking Oil: aceite?
  Costume: disfraz
  Cover: cubierta
  Cup: pocillo
  Curtain: cortina
  Cushion: cojín
  Cutlery: cubiertos, cubertería
  Cutting Board: tabla de cortar
  Dairy Cream: nata
  Deodorant: desodorante
  Desk: escritorio
  Dessert: postre
  Detergent: detergente
  Diaper: pañal
  Diffuser: difusor
  Dishwasher: lavavajillas
  Dog Food: pienso para perro, alimento para perro
  Dog Harness: arnés?
  Doll: muñeca, muñeco
  Donut: dona, rosquilla
  Door: puerta
  Dress: vestido
  Dresser: cómoda
  Drill: taladro
  Drill Bit: broca
  Drink: bebida
  Drinking Glass: vaso, copa
  Drone: dron
  Dumbbell: mancuerna
  Dumpling: empanadilla
  Duvet: edredón
  Earrings: pendiente, arete, aro?, zarcillo
  Egg: huevos
  Essential Oil: aceite esencial
  Eyeglasses: gafas, lentes, anteojos
  Eyeshadow: sombra de ojos
  Fabric: tela?
  Face Mask: mascarilla?
  Fan: ventilador
  Faucet: grifo
  Fertilizer: fertilizante, abono
  Figurine: figura, estatua
  Filter: filtro
  Fish: pescado
  Fishing Rod: caña de pescar
  Flashlight: linterna
  Flour: harina
  Flower: flor?
  Flower Arrangement: arreglo floral, arreglo?
  Foundation: base de maquillaje
  Fruit: fruta?
  Game: juego?
  Gift Set: caja de regalo
  Gloves: guante
  Glue: pegamento, adhesivo
  Granola: granola
  Greeting Card: postal, tarjeta?
  Grill: barbacoa, parrilla
  Guitar: guitarra
  Hair Clip: pasador, horquilla
  Hair Dryer: secador
  Ham: jamón
  Hammer: martillo
  Handbag: bolso de mano
  Hat: sombrero
  Headband: diadema, cintillo
  Headlight: faro
  Headphones: auriculares, audífonos
  Heater: calefactor, estufa
  Helmet: casco
  Holder: soporte
  Honey: miel
  Hoodie: sudadera con capucha, polerón
  Hookah: cachimba
  Hose: manguera
  Ice Cream: helado
  Incense: incienso, sahumerio
  Jacket: chaqueta, cazadora, campera, chamarra
  Jam: mermelada
  Jar: tarro, frasco
  Jeans: vaquero, jeans
  Juice: zumo, jugo
  Jumpsuit: mono, enterizo
  Kebab: kebab
  Kettle: hervidor
  Keyboard: teclado
  Keychain: llavero
  Knife: cuchillo, navaja
  Ladder: escalera
  Lamp: lámpara
  Laptop: portátil?, laptop
  Lawn Mower: cortacésped
  Leash: correa?
  Leggings: mallas, leggins
  Lentils: lentejas
  Light Bulb: bombilla, foco
  Lighter: encendedor, mechero
  Lipstick: labial, pintalabios
  Liqueur: licor
  Lock: cerradura, candado
  Lure: señuelo
  Magazine: revista
  Magnet: imán
  Mascara: máscara de pestañas, rímel
  Massager: masajeador
  Mat: felpudo
  Mattress: colchón
  Meat: carne
  Meter: medidor
  Microphone: micrófono
  Microwave: microondas
  Milk: leche
  Mirror: espejo
  Moisturizer: crema hidratante, crema facial
  Monitor: monitor
  Motor Oil: aceite de motor
  Mouse: ratón?
  Mug: taza
  Multimeter: multímetro
  Mushroom: seta, champiñón
  Mustard: mostaza
  Nail Polish: esmalte
  Necklace: collar, gargantilla
  Nightstand: mesita de noche, velador
  Noodles: fideos
  Notebook: cuaderno, libreta
  Nuts: frutos secos, nueces, almendras~
  Oats: avena
  Oil: aceite
  Olive Oil: aceite de oliva
  Olives: aceitunas
  Onion: cebolla
  Orange: naranja
  Ornament: adorno
  Outfit: conjunto?
  Oven: horno
  Pacifier: chupete
  Paint: pintura
  Painting: cuadro
  Pajamas: pijama
  Panties: braga, tanga
  Pants: pantalón
  Pasta: pasta, espagueti
  Pastry: hojaldre, bollería
  Pen: bolígrafo, rotulador
  Pencil: lápiz
  Pendant: colgante, dije
  Perfume: perfume, colonia
  Pet Bed: cama para perro, cama?
  Pet Bowl: comedero
  Pet Collar: collar para perro, collar?
  Pet Food: pienso, croquetas?
  Phone: teléfono, móvil, celular
  Phone Case: carcasa, funda?
  Piano: piano
  Picture Frame: marco, portarretrato
  Pie: pay
  Pillow: almohada
  Pillowcase: funda de almohada
  Pitcher: jarra
  Pizza: pizza
  Plant: planta
  Planter: maceta, macetero
  Plate: plato
  Pliers: alicate
  Plush Toy: peluche
  Pork: cerdo
  Poster: póster, cartel, lámina
  Pot: olla, cazuela, cacerola
  Potato: patata, papa?
  Potato Chips: patatas fritas, papas fritas
  Pouch: neceser, estuche
  Pouf: puf
  Printer: impresora
  Projector: proyector
  Puffer: plumífero
  Pump: bomba
  Puzzle: rompecabezas, puzle
  Racket: raqueta
  Razor: afeitadora, maquinilla
  Refrigerator: frigorífico, nevera, refrigerador
  Rice: arroz
  Ring: anillo, sortija
  Rug: alfombra, tapete
  Rum: ron
  Saddle: sillín
  Sake: sake
  Salad: ensalada
  Salmon: salmón
  Salt: sal
  Sandal: sandalia, chancla
  Sandwich: bocadillo, sándwich
  Sauce: salsa
  Sausage: salchicha, embutido
  Saw: sierra
  Scarf: bufanda, pañuelo
  Scissors: tijera
  Scooter: patinete
  Screw: tornillo
  Screwdriver: destornillador
  Seasoning: especia, condimento, pimienta~
  Seeds: semillas
  Sensor: sensor, detector
  Serum: sérum, suero
  Shampoo: champú
  Shelf: estantería, estante, repisa
  Shirt: camisa
  Shoe: zapato, calzado
  Shorts: pantalón corto, bermuda, short
  Shrimp: gamba, camarón
  Sink: lavabo, fregadero
  Skillet: sartén
  Skin Cream: crema?
  Skirt: falda, pollera
  Sleeping Bag: saco de dormir
  Slipper: pantufla
  Snack Bar: barrita
  Sneaker: zapatilla, tenis
  Soap: jabón
  Socks: calcetín
  Soda: refresco, gaseosa
  Sofa: sofá
  Soup: sopa
  Sparkling Wine: espumoso
  Speaker: altavoz, parlante, bocina
  Spoon: cuchara
  Spread: untable
  Steak: filete, bistec
  Sticker: pegatina, calcomanía
  Stool: taburete
  Stroller: cochecito, carriola, silla de paseo
  Sugar: azúcar
  Suit: traje
  Suitcase: maleta
  Sunglasses: gafas de sol, lentes de sol
  Sunscreen: protector solar
  Supplement: suplemento, cápsulas?
  Sushi: sushi
  Sweater: suéter, jersey, chompa
  Sweatshirt: sudadera, buzo
  Swimsuit: bañador, traje de baño
  Switch: interruptor
  Syrup: jarabe, sirope
  T-Shirt: camiseta, playera, remera, polera
  TV: televisor, televisión
  Table: mesa
  Tablecloth: mantel
  Tablet: tableta?
  Tank Top: musculosa, camiseta de tirantes
  Tea: té, infusión
  Teapot: tetera
  Tent: tienda de campaña, carpa
  Thermometer: termómetro
  Tie: corbata
  Tights: medias, panty
  Tile: azulejo, baldosa
  Tire: neumático, llanta
  Tomato: tomate
  Toner: tónico?
  Tool: herramienta
  Toothbrush: cepillo de dientes
  Toothpaste: pasta de dientes, pasta dental
  Towel: toalla
  Toy: juguete
  Trash Can: papelera, cubo de basura
  Tray: bandeja
  Umbrella: paraguas
  Underwear: ropa interior, calzoncillo
  Vacuum Cleaner: aspiradora, aspirador
  Valve: válvula
  Vape: vapeador
  Vase: jarrón, florero
  Vegetable: verdura
  Vest: chaleco
  Vinegar: vinagre
  Vinyl Record: vinilo?
  Violin: violín
  Vitamin: vitamina
  Vodka: vodka
  Wallet: cartera, billetera, monedero
  Wallpaper: papel pintado
  Wardrobe: armario, ropero
  Washing Machine: lavadora
  Watch: reloj
  Water: agua mineral, agua?
  Water Bottle: cantimplora, termo
  Wheel: rueda
  Whisky: whisky
  Wig: peluca
  Wine: vino
  Wreath: corona?
  Wrench: llave?
  Yarn: ovillo, hilo, lana?
  Yoga Mat: esterilla
  Yogurt: yogur

axes:
  Age: edad
  Color: color
  Flavor: sabor
  Gender: género
  Height: altura
  Length: longitud, largo
  Material: material
  Model: modelo
  Pattern: estampado
  Quantity: cantidad
  Scent: fragancia
  Shape: forma
  Size: talla, tamaño, talle
  Style: estilo
  Volume: volumen, capacidad
  Weight: peso
  Width: ancho

values:
  Beige: beis
  Black: negro, negra
  Blue: azul, celeste
  Brown: marrón
  Gold: dorado, oro
  Gray: gris
  Green: verde
  Large: grande
  Medium: mediano
  Navy: azul marino
  One Size: talla única
  Orange: naranja
  Pink: rosa, rosado
  Purple: morado, violeta
  Red: rojo, roja
  Silver: plateado, plata
  Small: pequeño, chico
  White: blanco, blanca
  Yellow: amarillo
