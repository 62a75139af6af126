# Polish. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: first
plurals: -y, -i, -e, a-y, a-i, a-e, o-a, ek-ki, ec-ce, e-a
links: z, ze, do, dla, na, w, bez, od, pod
packs: zestaw, komplet, para, opakowanie, paczka
extras: akcesoria, części, pielęgnacja, prezenty
gift_cards: karta podarunkowa, bon podarunkowy, voucher podarunkowy, bon upominkowy
no_goods: ale, mat, ten

goods:
  Adapter: adapter
  Amplifier: wzmacniacz
  Apple: jabłko
  Apron: fartuch
  Armchair: fotel
  Ashtray: popielniczka
  Baby Bodysuit: body?, pajacyk, śpioszki
  Baby Bottle: butelka dla niemowląt
  Backpack: plecak
  Bag: torba
  Baking Mold: foremka, tortownica
  Ball: piłka
  Balloon: balon
  Balm: balsam
  Banana: banan
  Basket: kosz, koszyk
  Bathrobe: szlafrok
  Battery: bateria, akumulator
  Bead: koraliki
  Beanie: czapka
  Beans: fasola
  Bed: łóżko
  Bed Sheet: prześcieradło
  Bedding: pościel
  Beef: wołowina
  Beer: piwo
  Belt: pasek
  Bench: ławka
  Berry: truskawka, malina
  Bib: śliniak
  Bicycle: rower
  Bikini: bikini
  Blanket: koc, pled
  Blazer: marynarka, żakiet
  Blender: blender
  Blouse: bluzka
  Board Game: gra planszowa
  Body Lotion: balsam do ciała
  Body Scrub: peeling
  Body Wash: żel pod prysznic
  Book: książka
  Boot: botki, kozaki
  Bottle: butelka
  Bouquet: bukiet
  Bowl: miska, miseczka
  Bra: biustonosz, stanik
  Bracelet: bransoletka
  Brake Pad: klocki hamulcowe
  Bread: chleb, bułka
  Brooch: broszka
  Broth: bulion
  Brush: szczotka, pędzel
  Building Blocks: klocki
  Burger: burger
  Butter: masło
  Cabinet: szafka
  Cable: kabel, przewód
  Cake: tort, ciasto
  Calendar: kalendarz
  Camera: aparat, kamera
  Candle: świeca, świeczka
  Candle Holder: świecznik
  Candy: cukierki, żelki
  Cap: czapka z daszkiem
  Cardigan: kardigan
  Carrot: marchew
  Case: etui, pokrowiec
  Cat Food: karma dla kota, karma dla kotów
  Cat Litter: żwirek
  Chair: krzesło
  Chandelier: żyrandol
  Charger: ładowarka
  Cheese: ser
  Cheesecake: sernik
  Chicken: kurczak
  Chocolate: czekolada
  Cigar: cygaro
  Cleaner: środek czyszczący
  Cleanser: żel do mycia twarzy
  Clock: zegar
  Coaster: podkładka pod kubek
  Coat: płaszcz
  Coffee: kawa
  Coffee Maker: ekspres
  Coffee Table: stolik
  Comb: grzebień
  Comic: komiks
  Computer: komputer
  Conditioner: odżywka
  Container: pojemnik
  Cookie: ciastko, ciasteczka
  Cooking Oil: olej?
  Costume: przebranie
  Cover: osłona
  Cup: filiżanka
  Curtain: zasłona, firana
  Cushion: poduszka dekoracyjna
  Cutlery: sztućce
  Cutting Board: deska do krojenia
  Dairy Cream: śmietana
  Deodorant: dezodorant
  Desk: biurko
  Dessert: deser
  Detergent: proszek do prania
  Diaper: pieluchy, pieluszki
  Diffuser: dyfuzor
  Dishwasher: zmywarka
  Dog Food: karma dla psa, karma dla psów
  Dog Harness: szelki?
  Doll: lalka
  Donut: pączek
  Door: drzwi
  Dress: sukienka, suknia
  Dresser: komoda
  Drill: wiertarka, wkrętarka
  Drill Bit: wiertło
  Drink: napój
  Drinking Glass: szklanka, kieliszek
  Drone: dron
  Dumbbell: hantle
  Dumpling: pierogi
  Duvet: kołdra
  Earrings: kolczyk
  Egg: jaja, jajka
  Essential Oil: olejek eteryczny
  Eyeglasses: okulary
  Eyeshadow: cień do powiek
  Fabric: tkanina, dzianina
  Face Mask: maseczka, maska?
  Fan: wentylator
  Faucet: bateria umywalkowa, kran
  Fertilizer: nawóz
  Figurine: figurka
  Filter: filtr
  Fish: ryba?, śledź
  Fishing Rod: wędka
  Flashlight: latarka
  Flour: mąka
  Flower: kwiat?
  Flower Arrangement: kompozycja kwiatowa
  Foundation: podkład?
  Fruit: owoce?
  Game: gra
  Gift Set: zestaw prezentowy
  Gloves: rękawiczki, rękawice
  Glue: klej
  Granola: musli
  Greeting Card: kartka, pocztówka
  Grill: grill
  Guitar: gitara
  Hair Clip: spinka
  Hair Dryer: suszarka do włosów
  Ham: szynka
  Hammer: młotek
  Handbag: torebka
  Hat: kapelusz
  Headband: opaska
  Headlight: reflektor
  Headphones: słuchawki
  Heater: grzejnik
  Helmet: kask
  Holder: uchwyt, stojak
  Honey: miód
  Hoodie: bluza z kapturem
  Hookah: fajka wodna
  Hose: wąż ogrodowy
  Ice Cream: lody
  Incense: kadzidło
  Jacket: kurtka
  Jam: dżem, konfitura
  Jar: słoik
  Jeans: jeansy
  Juice: sok
  Jumpsuit: kombinezon
  Kebab: kebab
  Kettle: czajnik
  Keyboard: klawiatura
  Keychain: brelok
  Knife: nóż, noże
  Ladder: drabina
  Lamp: lampa, lampka
  Laptop: laptop
  Lawn Mower: kosiarka
  Leash: smycz
  Leggings: legginsy
  Lentils: soczewica
  Light Bulb: żarówka
  Lighter: zapalniczka
  Lipstick: szminka, pomadka
  Liqueur: likier, nalewka
  Lock: kłódka, zamek?
  Lure: przynęta
  Magazine: czasopismo
  Magnet: magnes
  Mascara: tusz do rzęs
  Massager: masażer
  Mat: mata
  Mattress: materac
  Meat: mięso
  Meter: miernik
  Microphone: mikrofon
  Microwave: mikrofalówka
  Milk: mleko
  Mirror: lustro
  Moisturizer: krem do twarzy
  Monitor: monitor
  Motor Oil: olej silnikowy
  Mouse: mysz?
  Mug: kubek
  Multimeter: multimetr
  Mushroom: grzyb
  Mustard: musztarda
  Nail Polish: lakier do paznokci, lakier hybrydowy
  Necklace: naszyjnik, łańcuszek
  Nightstand: szafka nocna
  Noodles: kluski
  Notebook: zeszyt, notes, notatnik
  Nuts: orzechy, migdały~
  Oats: płatki
  Oil: olej, olejek
  Olive Oil: oliwa
  Olives: oliwki
  Onion: cebula
  Orange: pomarańcza
  Ornament: bombka, ozdoba
  Outfit: dres
  Oven: piekarnik
  Pacifier: smoczek
  Paint: farba
  Painting: obraz
  Pajamas: piżama
  Panties: majtki, figi
  Pants: spodnie
  Pasta: makaron
  Pastry: drożdżówka
  Pen: długopis, pióro
  Pencil: ołówek, kredki
  Pendant: wisiorek, zawieszka
  Perfume: perfumy, woda perfumowana, woda toaletowa
  Pet Bed: legowisko
  Pet Bowl: miska?
  Pet Collar: obroża
  Pet Food: karma
  Phone: telefon, smartfon
  Phone Case: etui?
  Piano: pianino
  Picture Frame: ramka
  Pie: tarta
  Pillow: poduszka
  Pillowcase: poszewka
  Pitcher: dzbanek
  Pizza: pizza
  Plant: roślina, sadzonka
  Planter: doniczka, donica
  Plate: talerz
  Pliers: szczypce
  Plush Toy: maskotka, pluszak
  Pork: wieprzowina
  Poster: plakat
  Pot: garnek
  Potato: ziemniak
  Potato Chips: chipsy
  Pouch: kosmetyczka, saszetka
  Pouf: pufa
  Printer: drukarka
  Projector: projektor
  Puffer: kurtka puchowa
  Pump: pompa, pompka
  Puzzle: puzzle
  Racket: rakieta
  Razor: golarka
  Refrigerator: lodówka
  Rice: ryż
  Ring: pierścionek, obrączka
  Rug: dywan
  Rum: rum
  Saddle: siodełko, siodło
  Sake: sake
  Salad: sałatka
  Salmon: łosoś
  Salt: sól
  Sandal: sandały, klapki
  Sandwich: kanapka
  Sauce: sos
  Sausage: kiełbasa, parówki
  Saw: piła, pilarka
  Scarf: szalik, szal, chusta
  Scissors: nożyczki
  Scooter: hulajnoga
  Screw: wkręt, śruba
  Screwdriver: wkrętak, śrubokręt
  Seasoning: przyprawa, pieprz~
  Seeds: nasiona
  Sensor: czujnik
  Serum: serum
  Shampoo: szampon
  Shelf: półka, regał
  Shirt: koszula
  Shoe: buty, półbuty, obuwie
  Shorts: szorty, spodenki
  Shrimp: krewetka
  Sink: umywalka, zlew
  Skillet: patelnia
  Skin Cream: krem?
  Skirt: spódnica
  Sleeping Bag: śpiwór
  Slipper: kapcie
  Snack Bar: baton
  Sneaker: trampki, sneakersy
  Soap: mydło
  Socks: skarpetki, skarpety
  Soda: lemoniada, oranżada
  Sofa: sofa, kanapa, narożnik
  Soup: zupa
  Sparkling Wine: wino musujące
  Speaker: głośnik
  Spoon: łyżka, łyżeczka
  Spread: pasta kanapkowa
  Steak: stek
  Sticker: naklejka
  Stool: taboret, stołek, hoker
  Stroller: wózek
  Sugar: cukier
  Suit: garnitur
  Suitcase: walizka
  Sunglasses: okulary przeciwsłoneczne
  Sunscreen: krem przeciwsłoneczny
  Supplement: suplement
  Sushi: sushi
  Sweater: sweter
  Sweatshirt: bluza
  Swimsuit: strój kąpielowy
  Switch: włącznik
  Syrup: syrop
  T-Shirt: koszulka, t-shirt
  TV: telewizor
  Table: stół, stoły
  Tablecloth: obrus
  Tablet: tablet
  Tank Top: podkoszulek
  Tea: herbata, herbatka
  Teapot: imbryk
  Tent: namiot
  Thermometer: termometr
  Tie: krawat
  Tights: rajstopy
  Tile: płytka
  Tire: opona
  Tomato: pomidor
  Toner: tonik?
  Tool: narzędzie
  Toothbrush: szczoteczka
  Toothpaste: pasta do zębów
  Towel: ręcznik
  Toy: zabawka
  Trash Can: kosz na śmieci
  Tray: taca
  Umbrella: parasolka
  Underwear: bielizna, bokserki
  Vacuum Cleaner: odkurzacz
  Valve: zawór
  Vape: e-papieros
  Vase: wazon
  Vegetable: warzywa
  Vest: kamizelka
  Vinegar: ocet
  Vinyl Record: płyta winylowa
  Violin: skrzypce
  Vitamin: witamina
  Vodka: wódka
  Wallet: portfel
  Wallpaper: tapeta
  Wardrobe: szafa
  Washing Machine: pralka
  Watch: zegarek
  Water: woda mineralna, woda?
  Water Bottle: bidon, termos
  Wheel: felga, koło
  Whisky: whisky
  Wig: peruka
  Wine: wino
  Wreath: wianek
  Wrench: klucz?
  Yarn: włóczka
  Yoga Mat: mata do jogi
  Yogurt: jogurt

axes:
  Age: wiek
  Color: kolor
  Flavor: smak
  Gender: płeć
  Height: wysokość
  Length: długość
  Material: materiał
  Model: model
  Pattern: wzór
  Quantity: ilość
  Scent: zapach
  Shape: kształt
  Size: rozmiar
  Style: styl
  Volume: pojemność
  Weight: waga
  Width: szerokość

values:
  Beige: beżowy
  Black: czarny, czarna, czarne
  Blue: niebieski, niebieska
  Brown: brązowy
  Gold: złoty
  Gray: szary, szara
  Green: zielony, zielona
  Large: duży
  Medium: średni
  Navy: granatowy
  One Size: uniwersalny
  Orange: pomarańczowy
  Pink: różowy, różowa
  Purple: fioletowy
  Red: czerwony, czerwona
  Silver: srebrny
  Small: mały
  White: biały, biała, białe
  Yellow: żółty
