# Ukrainian. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: first
plurals: -и, -і, а-и, а-і, я-і, ь-і, о-а, ок-ки, ець-ці, ий-і, а-і, е-і
links: для, з, зі, із, на, в, у, без, від, під, до
packs: набір, комплект, упаковка
extras: аксесуари, запчастини, догляд, подарунки
gift_cards: подарунковий сертифікат, подарункова карта, подарункова картка

goods:
  Adapter: адаптер, перехідник
  Amplifier: підсилювач
  Apple: яблуко
  Apron: фартух
  Armchair: крісло
  Ashtray: попільничка
  Baby Bodysuit: боді
  Baby Bottle: пляшечка
  Backpack: рюкзак
  Bag: сумка
  Baking Mold: форма для випічки
  Ball: м'яч
  Balloon: повітряна кулька
  Balm: бальзам
  Banana: банан
  Basket: кошик
  Bathrobe: халат
  Battery: акумулятор, батарейка
  Bead: намистини, бісер
  Beanie: шапка
  Beans: квасоля
  Bed: ліжко
  Bed Sheet: простирадло
  Bedding: постільна білизна
  Beef: яловичина
  Beer: пиво
  Belt: ремінь
  Bench: лавка
  Berry: полуниця, малина
  Bib: слинявчик
  Bicycle: велосипед
  Bikini: бікіні
  Blanket: плед, покривало
  Blazer: піджак, жакет
  Blender: блендер
  Blouse: блузка, блуза
  Board Game: настільна гра
  Body Lotion: лосьйон
  Body Scrub: скраб
  Body Wash: гель для душу
  Book: книга, книжка
  Boot: чоботи, черевики
  Bottle: пляшка
  Bouquet: букет
  Bowl: миска, салатник
  Bra: бюстгальтер
  Bracelet: браслет
  Brake Pad: гальмівні колодки
  Bread: хліб, булочка
  Brooch: брошка
  Broth: бульйон
  Brush: щітка, пензель
  Building Blocks: конструктор
  Burger: бургер
  Butter: вершкове масло
  Cabinet: вітрина
  Cable: кабель
  Cake: торт
  Calendar: календар
  Camera: камера, фотоапарат
  Candle: свічка
  Candle Holder: свічник
  Candy: цукерки, мармелад
  Cap: кепка, бейсболка
  Cardigan: кардиган
  Carrot: морква
  Case: чохол
  Cat Food: корм для котів
  Cat Litter: наповнювач
  Chair: стілець, стільці
  Chandelier: люстра
  Charger: зарядний пристрій
  Cheese: сир
  Cheesecake: чизкейк
  Chicken: курка
  Chocolate: шоколад
  Cigar: сигара
  Cleaner: очищувач
  Cleanser: пінка
  Clock: настінний годинник
  Coaster: костер
  Coat: пальто, плащ
  Coffee: кава
  Coffee Maker: кавоварка, кавомашина
  Coffee Table: журнальний стіл, столик
  Comb: гребінець
  Comic: комікс
  Computer: комп'ютер
  Conditioner: кондиціонер для волосся
  Container: контейнер
  Cookie: печиво, пряник
  Cooking Oil: олія?
  Costume: карнавальний костюм
  Cover: накидка
  Cup: чашка
  Curtain: штора, тюль
  Cushion: декоративна подушка
  Cutlery: столові прибори
  Cutting Board: обробна дошка
  Dairy Cream: сметана, вершки
  Deodorant: дезодорант
  Desk: письмовий стіл
  Dessert: десерт
  Detergent: пральний порошок
  Diaper: підгузки
  Diffuser: дифузор
  Dishwasher: посудомийна машина
  Dog Food: корм для собак
  Dog Harness: шлея
  Doll: лялька
  Donut: пончик
  Door: двері
  Dress: сукня, плаття
  Dresser: комод
  Drill: дриль, шуруповерт, перфоратор
  Drill Bit: свердло
  Drink: напій, напої
  Drinking Glass: склянка, келих
  Drone: квадрокоптер, дрон
  Dumbbell: гантелі
  Dumpling: пельмені, вареники
  Duvet: ковдра
  Earrings: сережки
  Egg: яйця
  Essential Oil: ефірна олія
  Eyeglasses: окуляри
  Eyeshadow: тіні
  Fabric: тканина
  Face Mask: маска?
  Fan: вентилятор
  Faucet: змішувач
  Fertilizer: добриво
  Figurine: статуетка, фігурка
  Filter: фільтр
  Fish: риба, оселедець
  Fishing Rod: вудка, спінінг
  Flashlight: ліхтар, ліхтарик
  Flour: борошно
  Flower: квіти?
  Flower Arrangement: квіткова композиція
  Foundation: тональний крем
  Fruit: фрукти?
  Game: гра
  Gift Set: подарунковий набір
  Gloves: рукавички, рукавиці
  Glue: клей
  Granola: мюслі, гранола
  Greeting Card: листівка
  Grill: гриль, мангал
  Guitar: гітара
  Hair Clip: заколка
  Hair Dryer: фен
  Ham: шинка
  Hammer: молоток
  Handbag: сумочка
  Hat: капелюх, панама
  Headband: обруч
  Headlight: фара
  Headphones: навушники
  Heater: обігрівач
  Helmet: шолом
  Holder: тримач, підставка
  Honey: мед
  Hoodie: худі, толстовка
  Hookah: кальян
  Hose: шланг
  Ice Cream: морозиво
  Incense: пахощі
  Jacket: куртка, вітровка
  Jam: варення, джем
  Jar: банка
  Jeans: джинси
  Juice: сік, соки, морс
  Jumpsuit: комбінезон
  Kebab: шаурма, шашлик
  Kettle: чайник
  Keyboard: клавіатура
  Keychain: брелок
  Knife: ніж, ножі
  Ladder: драбина
  Lamp: світильник, лампа, торшер
  Laptop: ноутбук
  Lawn Mower: газонокосарка
  Leash: повідець
  Leggings: легінси, лосини
  Lentils: сочевиця
  Light Bulb: лампочка
  Lighter: запальничка
  Lipstick: помада
  Liqueur: лікер, настоянка
  Lock: замок
  Lure: воблер, блешня
  Magazine: журнал
  Magnet: магніт
  Mascara: туш
  Massager: масажер
  Mat: килимок
  Mattress: матрац
  Meat: м'ясо
  Meter: вимірювач
  Microphone: мікрофон
  Microwave: мікрохвильова піч
  Milk: молоко
  Mirror: дзеркало
  Moisturizer: крем для обличчя
  Monitor: монітор
  Motor Oil: моторна олива
  Mouse: миша?
  Mug: кухоль, горнятко
  Multimeter: мультиметр
  Mushroom: гриби
  Mustard: гірчиця
  Nail Polish: лак для нігтів, гель-лак
  Necklace: кольє, намисто, ланцюжок
  Nightstand: тумба
  Noodles: локшина
  Notebook: блокнот, зошит
  Nuts: горіхи
  Oats: вівсянка, пластівці
  Oil: олія
  Olive Oil: оливкова олія
  Olives: оливки
  Onion: цибуля
  Orange: апельсин
  Ornament: ялинкова іграшка
  Outfit: спортивний костюм
  Oven: духова шафа
  Pacifier: пустушка
  Paint: фарба
  Painting: картина
  Pajamas: піжама
  Panties: трусики
  Pants: штани, брюки
  Pasta: макарони, паста?, спагеті
  Pastry: тістечко, еклер
  Pen: ручка
  Pencil: олівець
  Pendant: підвіска, кулон
  Perfume: парфуми, парфумована вода, туалетна вода
  Pet Bed: лежак
  Pet Bowl: миска?
  Pet Collar: нашийник
  Pet Food: корм
  Phone: смартфон, телефон
  Phone Case: чохол?
  Piano: піаніно
  Picture Frame: фоторамка
  Pie: пиріг, пироги
  Pillow: подушка
  Pillowcase: наволочка
  Pitcher: глечик
  Pizza: піца
  Plant: рослина, саджанець
  Planter: кашпо, горщик
  Plate: тарілка
  Pliers: плоскогубці
  Plush Toy: м'яка іграшка
  Pork: свинина
  Poster: постер, плакат
  Pot: каструля
  Potato: картопля
  Potato Chips: чипси
  Pouch: косметичка
  Pouf: пуф
  Printer: принтер
  Projector: проектор
  Puffer: пуховик
  Pump: насос
  Puzzle: пазл
  Racket: ракетка
  Razor: бритва
  Refrigerator: холодильник
  Rice: рис
  Ring: каблучка, перстень
  Rug: килим
  Rum: ром
  Saddle: сідло
  Sake: саке
  Salad: салат
  Salmon: лосось
  Salt: сіль
  Sandal: сандалі, босоніжки
  Sandwich: сендвіч
  Sauce: соус
  Sausage: ковбаса, сосиски
  Saw: пила
  Scarf: шарф, хустка
  Scissors: ножиці
  Scooter: самокат
  Screw: саморіз, шуруп
  Screwdriver: викрутка
  Seasoning: приправа, спеції
  Seeds: насіння
  Sensor: датчик
  Serum: сироватка
  Shampoo: шампунь
  Shelf: полиця, стелаж
  Shirt: сорочка
  Shoe: туфлі, взуття
  Shorts: шорти
  Shrimp: креветки
  Sink: раковина, мийка
  Skillet: сковорода, пательня
  Skin Cream: крем?
  Skirt: спідниця
  Sleeping Bag: спальний мішок
  Slipper: капці
  Snack Bar: батончик
  Sneaker: кросівки, кеди
  Soap: мило
  Socks: шкарпетки
  Soda: лимонад
  Sofa: диван
  Soup: суп, борщ
  Sparkling Wine: шампанське, ігристе
  Speaker: колонка
  Spoon: ложка
  Spread: урбеч
  Steak: стейк
  Sticker: наліпка
  Stool: табурет
  Stroller: коляска
  Sugar: цукор
  Suit: костюм
  Suitcase: валіза
  Sunglasses: сонцезахисні окуляри
  Sunscreen: сонцезахисний крем
  Supplement: дієтична добавка
  Sushi: суші, рол, макі, нігірі, гункан, сет?
  Sweater: светр, джемпер
  Sweatshirt: світшот
  Swimsuit: купальник
  Switch: вимикач
  Syrup: сироп
  T-Shirt: футболка
  TV: телевізор
  Table: стіл, столи
  Tablecloth: скатертина
  Tablet: планшет
  Tank Top: майка
  Tea: чай
  Teapot: заварник
  Tent: намет
  Thermometer: термометр
  Tie: краватка
  Tights: колготки
  Tile: плитка
  Tire: шина, покришка
  Tomato: помідор, томат
  Toner: тонік?
  Tool: інструмент
  Toothbrush: зубна щітка
  Toothpaste: зубна паста
  Towel: рушник
  Toy: іграшка
  Trash Can: смітник
  Tray: таця
  Umbrella: парасолька
  Underwear: труси, білизна
  Vacuum Cleaner: пилосос
  Valve: клапан
  Vape: вейп
  Vase: ваза
  Vegetable: овочі
  Vest: жилет
  Vinegar: оцет
  Vinyl Record: вінілова платівка
  Violin: скрипка
  Vitamin: вітамін
  Vodka: горілка
  Wallet: гаманець
  Wallpaper: шпалери
  Wardrobe: шафа
  Washing Machine: пральна машина
  Watch: годинник
  Water: мінеральна вода, вода?
  Water Bottle: термос
  Wheel: колесо
  Whisky: віскі
  Wig: перука
  Wine: вино
  Wreath: вінок
  Wrench: ключ?
  Yarn: пряжа
  Yoga Mat: килимок для йоги
  Yogurt: йогурт

axes:
  Age: вік
  Color: колір
  Flavor: смак
  Gender: стать
  Height: висота
  Length: довжина
  Material: матеріал
  Model: модель
  Pattern: візерунок
  Quantity: кількість
  Scent: аромат
  Shape: форма
  Size: розмір
  Style: стиль
  Volume: об'єм
  Weight: вага
  Width: ширина

values:
  Beige: бежевий
  Black: чорний, чорна
  Blue: синій, синя, блакитний
  Brown: коричневий
  Gold: золотий
  Gray: сірий, сіра
  Green: зелений, зелена
  Large: великий
  Medium: середній
  Navy: темно-синій
  One Size: універсальний
  Orange: помаранчевий
  Pink: рожевий, рожева
  Purple: фіолетовий
  Red: червоний, червона
  Silver: срібний
  Small: малий
  White: білий, біла
  Yellow: жовтий
