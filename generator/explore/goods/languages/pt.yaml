# Portuguese. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: first
plurals: -s, -es, ão-ões, l-is, el-eis, m-ns
links: de, do, da, dos, das, com, sem, para, em, por, p
packs: kit, conjunto, jogo, caixa, par, pacote, combo, pack, garrafa
extras: acessórios, peças, cuidados, presentes
gift_cards: vale presente, cartão presente, vale oferta, cartão oferta, vale compras
no_goods: meia manga, manga, meia estação

goods:
  Adapter: adaptador
  Amplifier: amplificador
  Apple: maçã
  Apron: avental
  Armchair: poltrona
  Ashtray: cinzeiro
  Baby Bodysuit: body?
  Baby Bottle: mamadeira
  Backpack: mochila
  Bag: bolsa, saco
  Baking Mold: forma?, assadeira
  Ball: bola
  Balloon: balão
  Balm: bálsamo
  Banana: banana
  Basket: cesto, cesta
  Bathrobe: roupão
  Battery: bateria, pilha
  Bead: miçanga
  Beanie: gorro, touca
  Beans: feijão
  Bed: cama
  Bed Sheet: lençol
  Bedding: jogo de cama
  Beef: picanha
  Beer: cerveja
  Belt: cinto
  Bench: banco?
  Berry: morango
  Bib: babador
  Bicycle: bicicleta
  Bikini: biquíni
  Blanket: manta, cobertor
  Blazer: blazer
  Blender: liquidificador
  Blouse: blusa
  Board Game: jogo de tabuleiro
  Body Lotion: loção
  Body Scrub: esfoliante
  Body Wash: gel de banho
  Book: livro
  Boot: bota
  Bottle: garrafa
  Bouquet: buquê
  Bowl: tigela
  Bra: sutiã
  Bracelet: pulseira
  Brake Pad: pastilha de freio
  Bread: pão, pães
  Brooch: broche
  Broth: caldo
  Brush: escova, pincel
  Building Blocks: blocos de montar
  Burger: hambúrguer
  Butter: manteiga
  Cabinet: armário
  Cable: cabo
  Cake: bolo
  Calendar: calendário
  Camera: câmera
  Candle: vela
  Candle Holder: castiçal
  Candy: bala, doces
  Cap: boné
  Cardigan: cardigã
  Carrot: cenoura
  Case: capa
  Cat Food: ração para gatos
  Cat Litter: areia para gatos
  Chair: cadeira
  Chandelier: lustre
  Charger: carregador
  Cheese: queijo
  Cheesecake: cheesecake
  Chicken: frango
  Chocolate: chocolate, bombom
  Cigar: charuto
  Cleaner: limpador
  Cleanser: gel de limpeza
  Clock: relógio de parede
  Coaster: porta-copos
  Coat: casaco
  Coffee: café
  Coffee Maker: cafeteira
  Coffee Table: mesa de centro
  Comb: pente
  Comic: quadrinhos
  Computer: computador
  Conditioner: condicionador
  Container: recipiente
  Cookie: biscoito, bolacha
  Cooking Oil: óleo?
  Costume: fantasia?
  Cover: cobertura
  Cup: xícara, chávena
  Curtain: cortina
  Cushion: almofada
  Cutlery: talher
  Cutting Board: tábua
  Dairy Cream: creme de leite
  Deodorant: desodorante
  Desk: escrivaninha
  Dessert: sobremesa
  Detergent: detergente
  Diaper: fralda
  Diffuser: difusor
  Dishwasher: lava-louças
  Dog Food: ração para cães
  Dog Harness: peitoral
  Doll: boneca, boneco
  Donut: rosquinha
  Door: porta?
  Dress: vestido
  Dresser: cômoda
  Drill: furadeira, parafusadeira
  Drill Bit: broca
  Drink: bebida
  Drinking Glass: copo, taça
  Drone: drone
  Dumbbell: halter
  Dumpling: guioza
  Duvet: edredom
  Earrings: brinco
  Egg: ovos
  Essential Oil: óleo essencial
  Eyeglasses: óculos
  Eyeshadow: sombra?
  Fabric: tecido?
  Face Mask: máscara?
  Fan: ventilador
  Faucet: torneira
  Fertilizer: adubo, fertilizante
  Figurine: estatueta
  Filter: filtro
  Fish: peixe?, bacalhau
  Fishing Rod: vara de pesca
  Flashlight: lanterna
  Flour: farinha
  Flower: flor?
  Flower Arrangement: arranjo
  Foundation: base líquida
  Fruit: fruta?
  Game: jogo?
  Gift Set: kit presente
  Gloves: luva
  Glue: cola
  Granola: granola
  Greeting Card: cartão?
  Grill: churrasqueira
  Guitar: guitarra, violão
  Hair Clip: presilha
  Hair Dryer: secador
  Ham: presunto
  Hammer: martelo
  Handbag: mala de mão
  Hat: chapéu
  Headband: tiara
  Headlight: farol
  Headphones: fone de ouvido, fone, auscultadores
  Heater: aquecedor
  Helmet: capacete
  Holder: suporte
  Honey: mel
  Hoodie: moletom com capuz
  Hookah: narguilé
  Hose: mangueira
  Ice Cream: sorvete, gelado
  Incense: incenso
  Jacket: jaqueta
  Jam: geleia, compota
  Jar: pote
  Jeans: calça jeans
  Juice: suco, sumo
  Jumpsuit: macacão
  Kebab: espetinho
  Kettle: chaleira
  Keyboard: teclado
  Keychain: chaveiro
  Knife: faca
  Ladder: escada
  Lamp: luminária, abajur, candeeiro
  Laptop: notebook
  Lawn Mower: cortador de grama
  Leash: guia?, trela
  Leggings: legging
  Lentils: lentilha
  Light Bulb: lâmpada
  Lighter: isqueiro
  Lipstick: batom
  Liqueur: licor
  Lock: fechadura, cadeado
  Lure: isca
  Magazine: revista
  Magnet: ímã
  Mascara: rímel
  Massager: massageador
  Mat: capacho
  Mattress: colchão
  Meat: carne
  Meter: medidor
  Microphone: microfone
  Microwave: micro-ondas
  Milk: leite
  Mirror: espelho
  Moisturizer: hidratante
  Monitor: monitor
  Motor Oil: óleo de motor
  Mouse: mouse?
  Mug: caneca
  Multimeter: multímetro
  Mushroom: cogumelo
  Mustard: mostarda
  Nail Polish: esmalte
  Necklace: colar, gargantilha
  Nightstand: mesa de cabeceira
  Noodles: miojo
  Notebook: caderno
  Nuts: castanha~, nozes
  Oats: aveia
  Oil: óleo
  Olive Oil: azeite
  Olives: azeitonas
  Onion: cebola
  Orange: laranja
  Ornament: enfeite
  Outfit: conjunto?
  Oven: forno
  Pacifier: chupeta
  Paint: tinta
  Painting: quadro
  Pajamas: pijama
  Panties: calcinha
  Pants: calça
  Pasta: macarrão, massa
  Pastry: pastel
  Pen: caneta
  Pencil: lápis
  Pendant: pingente
  Perfume: perfume, colônia
  Pet Bed: caminha, cama?
  Pet Bowl: comedouro
  Pet Collar: coleira
  Pet Food: ração
  Phone: celular, telemóvel
  Phone Case: capinha, capa?
  Piano: piano
  Picture Frame: porta-retrato, moldura
  Pie: torta
  Pillow: travesseiro
  Pillowcase: fronha
  Pitcher: jarra
  Pizza: pizza
  Plant: planta, muda
  Planter: cachepô
  Plate: prato
  Pliers: alicate
  Plush Toy: pelúcia
  Pork: carne suína
  Poster: pôster
  Pot: panela
  Potato: batata
  Potato Chips: salgadinho
  Pouch: estojo, necessaire
  Pouf: puff
  Printer: impressora
  Projector: projetor
  Puffer: puffer
  Pump: bomba
  Puzzle: quebra-cabeça
  Racket: raquete
  Razor: barbeador
  Refrigerator: geladeira, frigorífico
  Rice: arroz
  Ring: anel, aliança
  Rug: tapete
  Rum: rum
  Saddle: selim
  Sake: saquê
  Salad: salada
  Salmon: salmão
  Salt: sal
  Sandal: sandália
  Sandwich: sanduíche
  Sauce: molho
  Sausage: linguiça
  Saw: serra
  Scarf: cachecol, lenço
  Scissors: tesoura
  Scooter: patinete
  Screw: parafuso
  Screwdriver: chave de fenda
  Seasoning: tempero, especiaria
  Seeds: sementes
  Sensor: sensor
  Serum: sérum
  Shampoo: xampu, champô
  Shelf: estante, prateleira
  Shirt: camisa
  Shoe: sapato, calçado
  Shorts: bermuda, calção, short
  Shrimp: camarão
  Sink: pia, cuba
  Skillet: frigideira
  Skin Cream: creme?
  Skirt: saia
  Sleeping Bag: saco de dormir
  Slipper: chinelo, pantufa
  Snack Bar: barrinha
  Sneaker: tênis, sapatilha
  Soap: sabonete, sabão
  Socks: meia
  Soda: refrigerante
  Sofa: sofá
  Soup: sopa
  Sparkling Wine: espumante
  Speaker: caixa de som
  Spoon: colher
  Spread: pasta de amendoim
  Steak: bife
  Sticker: adesivo
  Stool: banqueta
  Stroller: carrinho de bebê
  Sugar: açúcar
  Suit: terno
  Suitcase: mala
  Sunglasses: óculos de sol
  Sunscreen: protetor solar
  Supplement: suplemento, cápsulas?
  Sushi: sushi
  Sweater: suéter, camisola
  Sweatshirt: moletom
  Swimsuit: maiô, fato de banho
  Switch: interruptor
  Syrup: xarope
  T-Shirt: camiseta
  TV: televisão
  Table: mesa
  Tablecloth: toalha de mesa
  Tablet: tablet
  Tank Top: regata
  Tea: chá
  Teapot: bule
  Tent: barraca
  Thermometer: termômetro
  Tie: gravata
  Tights: meia-calça
  Tile: azulejo
  Tire: pneu
  Tomato: tomate
  Toner: tônico?
  Tool: ferramenta
  Toothbrush: escova de dentes
  Toothpaste: creme dental
  Towel: toalha
  Toy: brinquedo
  Trash Can: lixeira
  Tray: bandeja
  Umbrella: guarda-chuva
  Underwear: cueca
  Vacuum Cleaner: aspirador
  Valve: válvula
  Vape: cigarro eletrônico
  Vase: vaso
  Vegetable: legume
  Vest: colete
  Vinegar: vinagre
  Vinyl Record: vinil?
  Violin: violino
  Vitamin: vitamina
  Vodka: vodca
  Wallet: carteira
  Wallpaper: papel de parede
  Wardrobe: guarda-roupa, roupeiro
  Washing Machine: máquina de lavar
  Watch: relógio
  Water: água mineral, água?
  Water Bottle: garrafa térmica
  Wheel: roda
  Whisky: uísque
  Wig: peruca
  Wine: vinho
  Wreath: guirlanda
  Wrench: chave?
  Yarn: novelo, fio?
  Yoga Mat: tapete de yoga
  Yogurt: iogurte

axes:
  Age: idade
  Color: cor
  Flavor: sabor
  Gender: gênero
  Height: altura
  Length: comprimento
  Material: material
  Model: modelo
  Pattern: estampa
  Quantity: quantidade
  Scent: fragrância
  Shape: forma
  Size: tamanho
  Style: estilo
  Volume: capacidade
  Weight: peso
  Width: largura

values:
  Beige: bege
  Black: preto, preta
  Blue: azul
  Brown: marrom, castanho
  Gold: dourado
  Gray: cinza, cinzento
  Green: verde
  Large: grande
  Medium: médio
  Navy: azul marinho
  One Size: tamanho único
  Orange: laranja
  Pink: rosa
  Purple: roxo
  Red: vermelho, vermelha
  Silver: prata, prateado
  Small: pequeno
  White: branco, branca
  Yellow: amarelo
