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
  Air Conditioner: ar condicionado
  Air Fryer: fritadeira
  Amplifier: amplificador
  Angle Grinder: esmerilhadeira
  Anklet: tornozeleira
  Apple: maçã
  Apron: avental
  Aquarium: aquário
  Armchair: poltrona
  Art Print: gravura
  Ashtray: cinzeiro
  Axe: machado
  Baby Bodysuit: body?
  Baby Bottle: mamadeira
  Backpack: mochila
  Bacon: toucinho
  Badge: botton
  Bag: bolsa, saco
  Baking Mold: forma?, assadeira
  Ball: bola
  Balloon: balão
  Balm: bálsamo
  Banana: banana
  Bandage: curativo
  Basket: cesto, cesta
  Bath Salt: sais de banho
  Bathrobe: roupão
  Bathtub: banheira
  Battery: bateria, pilha
  Bead: miçanga
  Beanie: gorro, touca
  Beans: feijão
  Bearing: rolamento
  Bed: cama
  Bed Sheet: lençol
  Bedding: jogo de cama
  Beef: picanha
  Beer: cerveja
  Belt: cinto
  Belt Bag: pochete
  Bench: banco?
  Berry: morango
  Bib: babador
  Bicycle: bicicleta
  Bike Saddle: selim
  Bikini: biquíni
  Binoculars: binóculo
  Blanket: manta, cobertor
  Blazer: blazer
  Blender: liquidificador
  Blind: persiana
  Blouse: blusa
  Board Game: jogo de tabuleiro
  Body Lotion: loção
  Body Oil: óleo corporal
  Body Scrub: esfoliante
  Body Wash: gel de banho
  Book: livro
  Boot: bota
  Bottle: garrafa
  Bottle Opener: abridor
  Bouquet: buquê
  Bowl: tigela
  Bra: sutiã
  Bracelet: pulseira
  Brake Pad: pastilha de freio
  Brandy: cachaça, aguardente
  Bread: pão, pães
  Brooch: broche
  Broom: vassoura
  Broth: caldo
  Brush: escova, pincel
  Bucket: balde
  Building Blocks: blocos de montar
  Burger: hambúrguer
  Butter: manteiga
  Cabbage: repolho
  Cabinet: armário
  Cable: cabo
  Cake: bolo
  Calendar: calendário
  Camera: câmera
  Candle: vela
  Candle Holder: castiçal
  Candy: bala, doces
  Cap: boné
  Car Seat: cadeirinha
  Cardigan: cardigã
  Carrot: cenoura
  Case: capa
  Cat Food: ração para gatos
  Cat Litter: areia para gatos
  Cat Tree: arranhador
  Chair: cadeira
  Chandelier: lustre
  Charger: carregador
  Cheese: queijo
  Cheesecake: cheesecake
  Chicken: frango
  Chocolate: chocolate, bombom
  Chopsticks: hashi
  Cider: sidra
  Cigar: charuto
  Clamp Meter: alicate amperímetro
  Cleaner: limpador
  Cleanser: gel de limpeza
  Clock: relógio de parede
  Clothes Hanger: cabide
  Coaster: porta-copos
  Coat: casaco
  Coffee: café
  Coffee Maker: cafeteira
  Coffee Table: mesa de centro
  Comb: pente
  Comic: quadrinhos
  Computer: computador
  Concealer: corretivo
  Conditioner: condicionador
  Condom: camisinha, preservativo
  Console Table: aparador
  Contact Lens: lentes de contato
  Container: recipiente
  Cookie: biscoito, bolacha
  Cooking Oil: óleo?
  Cooler: caixa térmica
  Costume: fantasia?
  Cover: cobertura
  Cracker: torrada
  Crib: berço
  Cucumber: pepino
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
  Dinnerware Set: aparelho de jantar
  Dishwasher: lava-louças
  Dog Food: ração para cães
  Dog Harness: peitoral
  Doll: boneca, boneco
  Donut: rosquinha
  Door: porta?
  Dress: vestido
  Dresser: cômoda
  Dried Fruit: frutas secas
  Drill: furadeira, parafusadeira
  Drill Bit: broca
  Drink: bebida
  Drinking Glass: copo, taça
  Drone: drone
  Drum: tambor
  Dumbbell: halter
  Dumpling: guioza
  Duvet: edredom
  E-Liquid: e-líquido
  Earrings: brinco
  Egg: ovos
  Electric Bike: bicicleta elétrica
  Envelope: envelope
  Essential Oil: óleo essencial
  Exhaust: escapamento
  Eyeglasses: óculos
  Eyeliner: delineador
  Eyeshadow: sombra?
  Fabric: tecido?
  Face Mask: máscara?
  Face Powder: pó compacto
  Fan: ventilador
  Faucet: torneira
  Fertilizer: adubo, fertilizante
  Figurine: estatueta
  Filter: filtro
  Fish: peixe?, bacalhau
  Fish Hook: anzol
  Fishing Reel: molinete, carretilha
  Fishing Rod: vara de pesca
  Flag: bandeira
  Flashlight: lanterna
  Flooring: piso?
  Flour: farinha
  Flower: flor?
  Flower Arrangement: arranjo
  Fork: garfo
  Foundation: base líquida
  Freezer: congelador
  Fries: batata frita
  Fruit: fruta?
  Game: jogo?
  Garland: varal de luzes
  Garlic: alho
  Generator: gerador
  Gift Set: kit presente
  Gloves: luva
  Glue: cola
  Granola: granola
  Graphics Card: placa de vídeo
  Grater: ralador
  Greeting Card: cartão?
  Grill: churrasqueira
  Guitar: guitarra, violão
  Hair Clip: presilha
  Hair Dryer: secador
  Hair Dye: coloração
  Hair Mask: máscara capilar
  Hair Oil: óleo capilar
  Hair Straightener: chapinha
  Ham: presunto
  Hammer: martelo
  Hammock: rede de descanso
  Hand Cream: creme para mãos
  Handbag: mala de mão
  Handlebar: guidão
  Hard Drive: disco rígido
  Hat: chapéu
  Headband: tiara
  Headboard: cabeceira
  Headlight: farol
  Headphones: fone de ouvido, fone, auscultadores
  Heater: aquecedor
  Heels: scarpin
  Helmet: capacete
  Hinge: dobradiça
  Holder: suporte
  Honey: mel
  Hoodie: moletom com capuz
  Hookah: narguilé
  Hose: mangueira
  Humidifier: umidificador
  Ice Cream: sorvete, gelado
  Incense: incenso
  Ink Cartridge: cartucho
  Inner Tube: câmara de ar
  Insole: palmilha
  Jacket: jaqueta
  Jam: geleia, compota
  Jar: pote
  Jeans: calça jeans
  Jersey: camisa de time
  Joggers: calça jogger
  Juice: suco, sumo
  Jumpsuit: macacão
  Kebab: espetinho
  Kettle: chaleira
  Keyboard: teclado
  Keychain: chaveiro
  Kimono: quimono
  Knife: faca
  Knife Sharpener: afiador, amolador
  Ladder: escada
  Lamp: luminária, abajur, candeeiro
  Lantern: lampião
  Laptop: notebook
  Lawn Mower: cortador de grama
  Leash: guia?, trela
  Leggings: legging
  Lens: lente?
  Lentils: lentilha
  Light Bulb: lâmpada
  Lighter: isqueiro
  Lip Balm: protetor labial
  Lipstick: batom
  Liqueur: licor
  Loafer: mocassim
  Lock: fechadura, cadeado
  Lubricant: lubrificante
  Lunch Box: marmita, lancheira
  Lure: isca
  Magazine: revista
  Magnet: ímã
  Mascara: rímel
  Mask: máscara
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
  Motorcycle: motocicleta
  Mouse: mouse?
  Mug: caneca
  Multimeter: multímetro
  Mushroom: cogumelo
  Mustard: mostarda
  Nail Polish: esmalte
  Napkin: guardanapo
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
  Orchid: orquídea
  Organizer: organizador
  Ornament: enfeite
  Outfit: conjunto?
  Outlet: tomada
  Oven: forno
  Overalls: jardineira
  Pacifier: chupeta
  Paint: tinta
  Painting: quadro
  Pajamas: pijama
  Pancake: panqueca
  Panties: calcinha
  Pants: calça
  Paper: papel?
  Parasol: guarda-sol
  Pasta: macarrão, massa
  Pastry: pastel
  Patch: patch?
  Pen: caneta
  Pencil: lápis
  Pendant: pingente
  Pendant Light: pendente
  Perfume: perfume, colônia
  Pet Bed: caminha, cama?
  Pet Bowl: comedouro
  Pet Collar: coleira
  Pet Food: ração
  Pet Treat: petisco
  Phone: celular, telemóvel
  Phone Case: capinha, capa?
  Piano: piano
  Pickle: picles
  Picture Frame: porta-retrato, moldura
  Pie: torta
  Pillow: travesseiro
  Pillowcase: fronha
  Pipe: cano, tubo?
  Pitcher: jarra
  Pizza: pizza
  Planner: agenda
  Plant: planta, muda
  Planter: cachepô
  Plate: prato
  Playing Cards: baralho
  Pliers: alicate
  Plush Toy: pelúcia
  Polo: polo
  Pork: carne suína
  Poster: pôster
  Pot: panela
  Potato: batata
  Potato Chips: salgadinho
  Potting Soil: substrato
  Pouch: estojo, necessaire
  Pouf: puff
  Power Bank: carregador portátil
  Printer: impressora
  Projector: projetor
  Protective Mask: máscara descartável
  Protein Powder: proteína?
  Puffer: puffer
  Pump: bomba
  Puzzle: quebra-cabeça
  Racket: raquete
  Raincoat: capa de chuva
  Rattle: chocalho
  Razor: barbeador
  Refrigerator: geladeira, frigorífico
  Remote Control: controle remoto
  Ribbon: fita de cetim
  Rice: arroz
  Ring: anel, aliança
  Rope: corda
  Rose: rosa
  Router: roteador
  Rug: tapete
  Rum: rum
  Sake: saquê
  Salad: salada
  Salmon: salmão
  Salt: sal
  Sandal: sandália
  Sandwich: sanduíche
  Sauce: molho
  Sausage: linguiça
  Saw: serra
  Scale: balança
  Scarf: cachecol, lenço
  Scissors: tesoura
  Scooter: patinete
  Screen Protector: película
  Screw: parafuso
  Screwdriver: chave de fenda
  Scrunchie: xuxinha
  Sculpture: escultura
  Seasoning: tempero, especiaria
  Seeds: sementes
  Sensor: sensor
  Serum: sérum
  Sewing Pattern: molde de costura
  Shampoo: xampu, champô
  Shelf: estante, prateleira
  Shirt: camisa
  Shock Absorber: amortecedor
  Shoe: sapato, calçado
  Shorts: bermuda, calção, short
  Shovel: pá
  Shrimp: camarão
  Sign: placa?
  Sink: pia, cuba
  Skateboard: skate
  Ski: esqui
  Skillet: frigideira
  Skin Cream: creme?
  Skirt: saia
  Sleeping Bag: saco de dormir
  Slipper: chinelo, pantufa
  Smartwatch: relógio inteligente
  Snack Bar: barrinha
  Sneaker: tênis, sapatilha
  Soap: sabonete, sabão
  Socks: meia
  Soda: refrigerante
  Sofa: sofá
  Solar Panel: painel solar
  Soup: sopa
  Spark Plug: vela de ignição
  Sparkling Wine: espumante
  Speaker: caixa de som
  Spoon: colher
  Spray: spray
  Spread: pasta de amendoim
  Steak: bife
  Steam Iron: ferro de passar
  Sticker: adesivo
  Stool: banqueta
  Stove: fogão
  Strap: alça
  Strings: encordoamento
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
  Tape: fita
  Tape Measure: trena
  Tea: chá
  Tea Towel: pano de prato
  Teapot: bule
  Teether: mordedor
  Tent: barraca
  Thermometer: termômetro
  Thread: linha?
  Tie: gravata
  Tights: meia-calça
  Tile: azulejo
  Tire: pneu
  Toaster: torradeira
  Toilet: vaso sanitário
  Toilet Paper: papel higiênico
  Tomato: tomate
  Toner: tônico?
  Tool: ferramenta
  Toothbrush: escova de dentes
  Toothpaste: creme dental
  Top: top, cropped
  Tote: ecobag, sacola
  Towel: toalha
  Toy: brinquedo
  Trash Can: lixeira
  Tray: bandeja
  Treadmill: esteira
  Tripod: tripé
  Tuna: atum
  Tunic: túnica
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
  Waffle: waffle
  Wall Light: arandela
  Wallet: carteira
  Wallpaper: papel de parede
  Wardrobe: guarda-roupa, roupeiro
  Washing Machine: máquina de lavar
  Watch: relógio
  Watch Strap: pulseira de relógio
  Water: água mineral, água?
  Water Bottle: garrafa térmica
  Watering Can: regador
  Wheel: roda
  Whisky: uísque
  Wig: peruca
  Wine: vinho
  Wipes: lenço umedecido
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
