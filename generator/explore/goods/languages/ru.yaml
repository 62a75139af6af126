# Russian. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: first
plurals: -ы, -и, а-ы, а-и, я-и, ь-и, о-а, е-я, ок-ки, ый-ые, ий-ие, ой-ые, ая-ые, ая-ие, ое-ые
links: для, с, со, из, на, в, без, от, под, к, по
packs: набор, комплект, упаковка
extras: аксессуары, запчасти, уход, подарки
gift_cards: подарочный сертификат, подарочная карта

goods:
  Adapter: адаптер, переходник
  Amplifier: усилитель
  Apple: яблоко, яблоки
  Apron: фартук
  Armchair: кресло
  Ashtray: пепельница
  Baby Bodysuit: боди
  Baby Bottle: бутылочка
  Backpack: рюкзак
  Bag: сумка
  Baking Mold: форма для выпечки
  Ball: мяч
  Balloon: воздушный шар
  Balm: бальзам
  Banana: банан
  Basket: корзина
  Bathrobe: халат
  Battery: аккумулятор, батарейка
  Bead: бусины, бисер
  Beanie: шапка
  Beans: фасоль
  Bed: кровать
  Bed Sheet: простыня
  Bedding: постельное белье
  Beef: говядина
  Beer: пиво
  Belt: ремень
  Bench: скамья, банкетка
  Berry: клубника, малина
  Bib: нагрудник
  Bicycle: велосипед
  Bikini: бикини
  Blanket: плед, покрывало
  Blazer: пиджак, жакет
  Blender: блендер
  Blouse: блузка, блуза
  Board Game: настольная игра
  Body Lotion: лосьон
  Body Scrub: скраб
  Body Wash: гель для душа
  Book: книга
  Boot: сапоги, ботинки
  Bottle: бутылка
  Bouquet: букет
  Bowl: миска, салатник
  Bra: бюстгальтер
  Bracelet: браслет
  Brake Pad: тормозные колодки
  Bread: хлеб, булочка
  Brooch: брошь
  Broth: бульон
  Brush: щетка, кисть
  Building Blocks: конструктор
  Burger: бургер
  Butter: сливочное масло
  Cabinet: витрина
  Cable: кабель
  Cake: торт
  Calendar: календарь
  Camera: камера, фотоаппарат
  Candle: свеча
  Candle Holder: подсвечник
  Candy: конфеты, мармелад
  Cap: кепка, бейсболка
  Cardigan: кардиган
  Carrot: морковь
  Case: чехол
  Cat Food: корм для кошек
  Cat Litter: наполнитель
  Chair: стул, стулья
  Chandelier: люстра
  Charger: зарядное устройство
  Cheese: сыр
  Cheesecake: чизкейк
  Chicken: курица
  Chocolate: шоколад
  Cigar: сигара
  Cleaner: очиститель
  Cleanser: пенка, гель для умывания
  Clock: настенные часы, будильник
  Coaster: костер
  Coat: пальто, плащ
  Coffee: кофе
  Coffee Maker: кофеварка, кофемашина
  Coffee Table: журнальный стол, столик
  Comb: расческа
  Comic: комикс
  Computer: компьютер
  Conditioner: кондиционер для волос
  Container: контейнер
  Cookie: печенье, пряник
  Cooking Oil: подсолнечное масло
  Costume: карнавальный костюм
  Cover: накидка
  Cup: чашка
  Curtain: штора, тюль
  Cushion: декоративная подушка
  Cutlery: столовые приборы
  Cutting Board: разделочная доска
  Dairy Cream: сметана, сливки
  Deodorant: дезодорант
  Desk: письменный стол
  Dessert: десерт
  Detergent: стиральный порошок
  Diaper: подгузники
  Diffuser: диффузор
  Dishwasher: посудомоечная машина
  Dog Food: корм для собак
  Dog Harness: шлейка
  Doll: кукла
  Donut: пончик
  Door: дверь
  Dress: платье, сарафан
  Dresser: комод
  Drill: дрель, шуруповерт, перфоратор
  Drill Bit: сверло
  Drink: напиток, напитки
  Drinking Glass: стакан, бокал
  Drone: квадрокоптер, дрон
  Dumbbell: гантели
  Dumpling: пельмени, вареники, хинкали
  Duvet: одеяло
  Earrings: серьги
  Egg: яйца
  Essential Oil: эфирное масло
  Eyeglasses: очки
  Eyeshadow: тени
  Fabric: ткань
  Face Mask: маска?
  Fan: вентилятор
  Faucet: смеситель
  Fertilizer: удобрение
  Figurine: статуэтка, фигурка
  Filter: фильтр
  Fish: рыба, сельдь
  Fishing Rod: удочка, спиннинг
  Flashlight: фонарь, фонарик
  Flour: мука
  Flower: цветы?
  Flower Arrangement: цветочная композиция
  Foundation: тональный крем
  Fruit: фрукты?
  Game: игра
  Gift Set: подарочный набор
  Gloves: перчатки
  Glue: клей
  Granola: мюсли, гранола
  Greeting Card: открытка
  Grill: гриль, мангал
  Guitar: гитара
  Hair Clip: заколка
  Hair Dryer: фен
  Ham: ветчина
  Hammer: молоток
  Handbag: сумочка
  Hat: шляпа, панама
  Headband: ободок
  Headlight: фара
  Headphones: наушники
  Heater: обогреватель
  Helmet: шлем
  Holder: держатель, подставка
  Honey: мед
  Hoodie: худи, толстовка
  Hookah: кальян
  Hose: шланг
  Ice Cream: мороженое
  Incense: благовония
  Jacket: куртка, ветровка
  Jam: варенье, джем
  Jar: банка
  Jeans: джинсы
  Juice: сок, морс
  Jumpsuit: комбинезон
  Kebab: шаурма, шашлык
  Kettle: чайник
  Keyboard: клавиатура
  Keychain: брелок
  Knife: нож
  Ladder: лестница, стремянка
  Lamp: светильник, лампа, торшер
  Laptop: ноутбук
  Lawn Mower: газонокосилка
  Leash: поводок
  Leggings: легинсы, лосины
  Lentils: чечевица
  Light Bulb: лампочка
  Lighter: зажигалка
  Lipstick: помада
  Liqueur: ликер, настойка
  Lock: замок
  Lure: воблер, блесна
  Magazine: журнал
  Magnet: магнит
  Mascara: тушь
  Massager: массажер
  Mat: коврик
  Mattress: матрас
  Meat: мясо
  Meter: измеритель
  Microphone: микрофон
  Microwave: микроволновая печь
  Milk: молоко
  Mirror: зеркало
  Moisturizer: крем для лица
  Monitor: монитор
  Motor Oil: моторное масло
  Mouse: мышь?
  Mug: кружка
  Multimeter: мультиметр
  Mushroom: грибы
  Mustard: горчица
  Nail Polish: лак для ногтей, гель-лак
  Necklace: колье, ожерелье, цепочка
  Nightstand: тумба, тумбочка
  Noodles: лапша
  Notebook: блокнот, тетрадь
  Nuts: орехи
  Oats: овсянка, хлопья
  Oil: масло
  Olive Oil: оливковое масло
  Olives: оливки
  Onion: лук?
  Orange: апельсин
  Ornament: елочная игрушка
  Outfit: спортивный костюм
  Oven: духовой шкаф
  Pacifier: пустышка
  Paint: краска
  Painting: картина
  Pajamas: пижама
  Panties: трусики
  Pants: брюки, штаны
  Pasta: макароны, паста?, спагетти
  Pastry: пирожное, эклер
  Pen: ручка
  Pencil: карандаш
  Pendant: подвеска, кулон
  Perfume: духи, парфюм, туалетная вода, парфюмерная вода
  Pet Bed: лежанка
  Pet Bowl: миска?
  Pet Collar: ошейник
  Pet Food: корм
  Phone: смартфон, телефон
  Phone Case: чехол?
  Piano: пианино
  Picture Frame: фоторамка
  Pie: пирог
  Pillow: подушка
  Pillowcase: наволочка
  Pitcher: кувшин
  Pizza: пицца
  Plant: растение, саженец
  Planter: кашпо, горшок
  Plate: тарелка
  Pliers: плоскогубцы
  Plush Toy: мягкая игрушка
  Pork: свинина
  Poster: постер, плакат
  Pot: кастрюля
  Potato: картофель
  Potato Chips: чипсы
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
  Ring: кольцо, кольца
  Rug: ковер, ковры
  Rum: ром
  Saddle: седло
  Sake: саке
  Salad: салат
  Salmon: лосось
  Salt: соль
  Sandal: сандалии, босоножки
  Sandwich: сэндвич
  Sauce: соус
  Sausage: колбаса, сосиски
  Saw: пила
  Scarf: шарф, платок
  Scissors: ножницы
  Scooter: самокат
  Screw: саморез, шуруп
  Screwdriver: отвертка
  Seasoning: приправа, специи
  Seeds: семена
  Sensor: датчик
  Serum: сыворотка
  Shampoo: шампунь
  Shelf: полка, стеллаж
  Shirt: рубашка
  Shoe: туфли, обувь
  Shorts: шорты
  Shrimp: креветки
  Sink: раковина, мойка
  Skillet: сковорода
  Skin Cream: крем?
  Skirt: юбка
  Sleeping Bag: спальный мешок
  Slipper: тапочки
  Snack Bar: батончик
  Sneaker: кроссовки, кеды
  Soap: мыло
  Socks: носки
  Soda: лимонад
  Sofa: диван
  Soup: суп, борщ
  Sparkling Wine: шампанское, игристое
  Speaker: колонка
  Spoon: ложка
  Spread: урбеч
  Steak: стейк
  Sticker: наклейка, стикер
  Stool: табурет
  Stroller: коляска
  Sugar: сахар
  Suit: костюм
  Suitcase: чемодан
  Sunglasses: солнцезащитные очки
  Sunscreen: солнцезащитный крем
  Supplement: бад
  Sushi: суши, ролл, маки, нигири, гункан, сет?
  Sweater: свитер, джемпер
  Sweatshirt: свитшот
  Swimsuit: купальник
  Switch: выключатель
  Syrup: сироп
  T-Shirt: футболка
  TV: телевизор
  Table: стол
  Tablecloth: скатерть
  Tablet: планшет
  Tank Top: майка
  Tea: чай
  Teapot: заварочный чайник
  Tent: палатка
  Thermometer: термометр
  Tie: галстук
  Tights: колготки
  Tile: плитка
  Tire: шина, покрышка
  Tomato: помидор, томат
  Toner: тоник?
  Tool: инструмент
  Toothbrush: зубная щетка
  Toothpaste: зубная паста
  Towel: полотенце
  Toy: игрушка
  Trash Can: мусорное ведро
  Tray: поднос
  Umbrella: зонт
  Underwear: трусы, нижнее белье
  Vacuum Cleaner: пылесос
  Valve: клапан
  Vape: вейп
  Vase: ваза
  Vegetable: овощи
  Vest: жилет
  Vinegar: уксус
  Vinyl Record: виниловая пластинка
  Violin: скрипка
  Vitamin: витамин
  Vodka: водка
  Wallet: кошелек, портмоне
  Wallpaper: обои
  Wardrobe: шкаф
  Washing Machine: стиральная машина
  Watch: часы
  Water: минеральная вода, вода?
  Water Bottle: термос
  Wheel: колесо
  Whisky: виски
  Wig: парик
  Wine: вино
  Wreath: венок
  Wrench: ключ?
  Yarn: пряжа
  Yoga Mat: коврик для йоги
  Yogurt: йогурт

axes:
  Age: возраст
  Color: цвет
  Flavor: вкус
  Gender: пол
  Height: высота
  Length: длина
  Material: материал
  Model: модель
  Pattern: узор
  Quantity: количество
  Scent: аромат
  Shape: форма
  Size: размер
  Style: стиль
  Volume: объем
  Weight: вес
  Width: ширина

values:
  Beige: бежевый
  Black: черный, черная, черное
  Blue: синий, синяя, голубой
  Brown: коричневый
  Gold: золотой
  Gray: серый, серая
  Green: зеленый, зеленая
  Large: большой
  Medium: средний
  Navy: темно-синий
  One Size: единый размер
  Orange: оранжевый
  Pink: розовый, розовая
  Purple: фиолетовый
  Red: красный, красная
  Silver: серебряный
  Small: маленький
  White: белый, белая, белое
  Yellow: желтый
