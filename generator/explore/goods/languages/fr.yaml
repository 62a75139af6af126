# French. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: first
plurals: -s, eau-eaux, eu-eux, al-aux
links: de, d, du, des, à, au, aux, en, pour, avec, sans, sur, par
packs: lot, set, pack, kit, coffret, boîte, paire, ensemble, sachet, assortiment, duo, bouteille, pot, box
extras: accessoires, pièces, entretien, cadeaux
gift_cards: carte cadeau, bon cadeau, chèque cadeau, bon d'achat
no_goods: chair, pie, mat, net, the

goods:
  Adapter: adaptateur
  Amplifier: amplificateur, ampli
  Apple: pomme
  Apron: tablier
  Armchair: fauteuil
  Ashtray: cendrier
  Baby Bodysuit: body?, barboteuse, grenouillère
  Baby Bottle: biberon
  Backpack: sac à dos, cartable
  Bag: sac, sacoche
  Baking Mold: moule?
  Ball: balle, ballon?
  Balloon: ballon?
  Balm: baume
  Banana: banane
  Basket: panier, corbeille
  Bathrobe: peignoir
  Battery: batterie, pile
  Bead: perles?
  Beanie: bonnet
  Beans: haricots
  Bed: lit
  Bed Sheet: drap
  Bedding: linge de lit, parure de lit, housse de couette
  Beef: bœuf
  Beer: bière
  Belt: ceinture
  Bench: banc
  Berry: fraise, framboise
  Bib: bavoir
  Bicycle: vélo
  Bikini: bikini
  Blanket: couverture, plaid
  Blazer: blazer
  Blender: mixeur
  Blouse: blouse, chemisier
  Board Game: jeu de société
  Body Lotion: lait corporel
  Body Scrub: gommage
  Body Wash: gel douche
  Book: livre, roman
  Boot: botte, bottine
  Bottle: bouteille
  Bouquet: bouquet
  Bowl: bol, saladier
  Bra: soutien-gorge, brassière
  Bracelet: bracelet, jonc
  Brake Pad: plaquette de frein
  Bread: pain
  Brooch: broche
  Broth: bouillon
  Brush: brosse, pinceau
  Building Blocks: jeu de construction
  Burger: burger
  Butter: beurre?
  Cabinet: meuble?, buffet
  Cable: câble
  Cake: gâteau, entremets
  Calendar: calendrier
  Camera: appareil photo, caméra
  Candle: bougie
  Candle Holder: bougeoir, photophore
  Candy: bonbon, confiserie
  Cap: casquette
  Cardigan: cardigan, gilet
  Carrot: carotte
  Case: étui, boîtier
  Cat Food: croquettes pour chat, croquettes chat
  Cat Litter: litière
  Chair: chaise
  Chandelier: lustre
  Charger: chargeur
  Cheese: fromage
  Cheesecake: cheesecake
  Chicken: poulet
  Chocolate: chocolat
  Cigar: cigare
  Cleaner: nettoyant
  Cleanser: nettoyant visage, démaquillant
  Clock: horloge, réveil
  Coaster: dessous de verre
  Coat: manteau
  Coffee: café
  Coffee Maker: cafetière, machine à café
  Coffee Table: table basse
  Comb: peigne
  Comic: bande dessinée, bd
  Computer: ordinateur
  Conditioner: après-shampoing
  Container: boîte de rangement
  Cookie: biscuit, sablé
  Cooking Oil: huile?
  Costume: déguisement
  Cover: housse
  Cup: tasse, gobelet
  Curtain: rideau
  Cushion: coussin
  Cutlery: couverts
  Cutting Board: planche à découper
  Dairy Cream: crème fraîche
  Deodorant: déodorant
  Desk: bureau
  Dessert: dessert
  Detergent: lessive
  Diaper: couche
  Diffuser: diffuseur
  Dishwasher: lave-vaisselle
  Dog Food: croquettes pour chien, croquettes chien
  Dog Harness: harnais?
  Doll: poupée
  Donut: beignet
  Door: porte?
  Dress: robe
  Dresser: commode
  Drill: perceuse, visseuse
  Drill Bit: foret
  Drink: boisson
  Drinking Glass: verre?
  Drone: drone
  Dumbbell: haltère
  Dumpling: ravioli chinois
  Duvet: couette
  Earrings: boucles d'oreilles, boucle d'oreille, créole
  Egg: œufs
  Essential Oil: huile essentielle
  Eyeglasses: lunettes
  Eyeshadow: fard à paupières
  Fabric: tissu?
  Face Mask: masque?
  Fan: ventilateur
  Faucet: robinet, mitigeur
  Fertilizer: engrais
  Figurine: figurine, statuette
  Filter: filtre
  Fish: poisson?
  Fishing Rod: canne à pêche
  Flashlight: lampe torche
  Flour: farine
  Flower: fleur?
  Flower Arrangement: composition florale
  Foundation: fond de teint
  Fruit: fruit?
  Game: jeu?
  Gift Set: coffret cadeau
  Gloves: gant
  Glue: colle
  Granola: muesli
  Greeting Card: carte de vœux, carte postale, carte?
  Grill: barbecue
  Guitar: guitare
  Hair Clip: barrette, pince à cheveux
  Hair Dryer: sèche-cheveux
  Ham: jambon
  Hammer: marteau
  Handbag: sac à main
  Hat: chapeau, bob
  Headband: bandeau, serre-tête
  Headlight: phare
  Headphones: casque audio, écouteurs
  Heater: radiateur, chauffage
  Helmet: casque
  Holder: support
  Honey: miel
  Hoodie: sweat à capuche, hoodie
  Hookah: chicha, narguilé
  Hose: tuyau
  Ice Cream: glace?, crème glacée
  Incense: encens
  Jacket: veste, blouson
  Jam: confiture
  Jar: bocal
  Jeans: jean
  Juice: jus
  Jumpsuit: combinaison
  Kebab: kebab
  Kettle: bouilloire
  Keyboard: clavier
  Keychain: porte-clés, porte-clef
  Knife: couteau
  Ladder: échelle, escabeau
  Lamp: lampe, luminaire, lampadaire
  Laptop: ordinateur portable
  Lawn Mower: tondeuse à gazon
  Leash: laisse
  Leggings: legging
  Lentils: lentilles?
  Light Bulb: ampoule
  Lighter: briquet
  Lipstick: rouge à lèvres
  Liqueur: liqueur
  Lock: serrure, cadenas, antivol
  Lure: leurre
  Magazine: magazine, revue
  Magnet: aimant
  Mascara: mascara
  Massager: masseur
  Mat: paillasson
  Mattress: matelas
  Meat: viande
  Meter: mesureur
  Microphone: microphone
  Microwave: micro-ondes
  Milk: lait?
  Mirror: miroir
  Moisturizer: crème hydratante, crème visage
  Monitor: écran?, moniteur
  Motor Oil: huile moteur
  Mouse: souris?
  Mug: mug
  Multimeter: multimètre
  Mushroom: champignon
  Mustard: moutarde
  Nail Polish: vernis à ongles, vernis?
  Necklace: collier, sautoir
  Nightstand: table de chevet, chevet
  Noodles: nouilles
  Notebook: carnet, cahier
  Nuts: noix~, amandes~, noisettes~
  Oats: flocons d'avoine
  Oil: huile
  Olive Oil: huile d'olive
  Olives: olives
  Onion: oignon
  Orange: orange
  Ornament: boule de noël
  Outfit: ensemble?
  Oven: four
  Pacifier: tétine
  Paint: peinture
  Painting: tableau
  Pajamas: pyjama
  Panties: culotte, string
  Pants: pantalon
  Pasta: pâtes
  Pastry: pâtisserie, viennoiserie
  Pen: stylo, feutre
  Pencil: crayon
  Pendant: pendentif
  Perfume: parfum
  Pet Bed: panier pour chien, panier?
  Pet Bowl: gamelle
  Pet Collar: collier pour chien, collier?
  Pet Food: croquettes, pâtée
  Phone: téléphone
  Phone Case: coque
  Piano: piano
  Picture Frame: cadre
  Pie: tarte, tourte
  Pillow: oreiller
  Pillowcase: taie
  Pitcher: carafe, pichet
  Pizza: pizza
  Plant: plante
  Planter: cache-pot, jardinière, pot?
  Plate: assiette
  Pliers: pince?
  Plush Toy: peluche, doudou
  Pork: porc
  Poster: affiche, poster
  Pot: casserole, marmite, faitout
  Potato: pomme de terre
  Potato Chips: chips
  Pouch: pochette, trousse
  Pouf: pouf
  Printer: imprimante
  Projector: projecteur, vidéoprojecteur
  Puffer: doudoune
  Pump: pompe
  Puzzle: puzzle
  Racket: raquette
  Razor: rasoir
  Refrigerator: réfrigérateur, frigo
  Rice: riz
  Ring: bague, alliance
  Rug: tapis
  Rum: rhum
  Saddle: selle
  Sake: saké
  Salad: salade
  Salmon: saumon
  Salt: sel
  Sandal: sandale
  Sandwich: sandwich
  Sauce: sauce
  Sausage: saucisse, saucisson
  Saw: scie
  Scarf: écharpe, foulard
  Scissors: ciseaux
  Scooter: trottinette
  Screw: vis
  Screwdriver: tournevis
  Seasoning: épice, poivre~
  Seeds: graines, semences
  Sensor: capteur, détecteur
  Serum: sérum
  Shampoo: shampoing, shampooing
  Shelf: étagère, bibliothèque
  Shirt: chemise
  Shoe: chaussure
  Shorts: short, bermuda
  Shrimp: crevette
  Sink: lavabo, évier
  Skillet: poêle
  Skin Cream: crème?
  Skirt: jupe
  Sleeping Bag: sac de couchage
  Slipper: chausson, pantoufle
  Snack Bar: barre?
  Sneaker: basket
  Soap: savon
  Socks: chaussette
  Soda: limonade
  Sofa: canapé
  Soup: soupe, velouté
  Sparkling Wine: champagne~, crémant
  Speaker: enceinte, haut-parleur
  Spoon: cuillère
  Spread: pâte à tartiner, tartinade
  Steak: entrecôte
  Sticker: autocollant, sticker
  Stool: tabouret
  Stroller: poussette
  Sugar: sucre
  Suit: costume
  Suitcase: valise
  Sunglasses: lunettes de soleil
  Sunscreen: crème solaire
  Supplement: complément alimentaire, gélule
  Sushi: sushi
  Sweater: pull
  Sweatshirt: sweat, sweat-shirt
  Swimsuit: maillot de bain
  Switch: interrupteur
  Syrup: sirop
  T-Shirt: t-shirt, tee-shirt
  TV: téléviseur, télévision
  Table: table
  Tablecloth: nappe
  Tablet: tablette?
  Tank Top: débardeur
  Tea: thé, tisane, infusion
  Teapot: théière
  Tent: tente
  Thermometer: thermomètre
  Tie: cravate
  Tights: collant
  Tile: carrelage
  Tire: pneu
  Tomato: tomate
  Toner: tonique
  Tool: outil
  Toothbrush: brosse à dents
  Toothpaste: dentifrice
  Towel: serviette, drap de bain
  Toy: jouet
  Trash Can: poubelle
  Tray: plateau
  Umbrella: parapluie
  Underwear: sous-vêtement, caleçon
  Vacuum Cleaner: aspirateur
  Valve: vanne
  Vape: cigarette électronique
  Vase: vase
  Vegetable: légume
  Vest: veste sans manches
  Vinegar: vinaigre
  Vinyl Record: vinyle?
  Violin: violon
  Vitamin: vitamine
  Vodka: vodka
  Wallet: portefeuille, porte-monnaie
  Wallpaper: papier peint
  Wardrobe: armoire
  Washing Machine: lave-linge, machine à laver
  Watch: montre
  Water: eau minérale, eau?
  Water Bottle: gourde
  Wheel: roue, jante
  Whisky: whisky
  Wig: perruque
  Wine: vin
  Wreath: couronne
  Wrench: clé?
  Yarn: pelote, laine?
  Yoga Mat: tapis de yoga
  Yogurt: yaourt

axes:
  Age: âge
  Color: couleur, coloris
  Flavor: saveur, goût
  Gender: sexe
  Height: hauteur
  Length: longueur
  Material: matière, matériau
  Model: modèle
  Pattern: motif
  Quantity: quantité
  Scent: senteur, parfum
  Shape: forme
  Size: taille, pointure
  Style: style
  Volume: contenance
  Weight: poids
  Width: largeur

values:
  Beige: beige
  Black: noir, noire
  Blue: bleu, bleue
  Brown: marron
  Gold: doré
  Gray: gris, grise
  Green: vert, verte
  Large: grand
  Medium: moyen
  Navy: bleu marine
  One Size: taille unique
  Orange: orange
  Pink: rose
  Purple: violet
  Red: rouge
  Silver: argent, argenté
  Small: petit
  White: blanc, blanche
  Yellow: jaune
