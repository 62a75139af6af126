# Turkish. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: last
plurals: -lar, -ler, -i, -u, -si, -su, k-gi, k-gu, p-bi, -lari, -leri
packs: set, seti, takım, takımı, paket, adet
extras: aksesuar, aksesuarları, aksesuarlar, parça, bakım
gift_cards: hediye kartı, hediye çeki
no_goods: ham, mat, kahve rengi, top

goods:
  Adapter: adaptör
  Amplifier: amfi
  Apple: elma
  Apron: önlük
  Armchair: berjer
  Ashtray: küllük
  Baby Bodysuit: zıbın
  Baby Bottle: biberon
  Backpack: sırt çantası
  Bag: çanta
  Baking Mold: kek kalıbı
  Ball: futbol topu
  Balloon: balon
  Balm: balsam
  Banana: muz
  Basket: sepet
  Bathrobe: bornoz
  Battery: pil, batarya
  Bead: boncuk
  Beanie: bere
  Beans: fasulye
  Bed: karyola
  Bed Sheet: çarşaf
  Bedding: nevresim
  Beef: dana eti
  Beer: bira
  Belt: kemer
  Bench: bank?
  Berry: çilek
  Bib: mama önlüğü
  Bicycle: bisiklet
  Bikini: bikini
  Blanket: battaniye
  Blazer: blazer
  Blender: blender
  Blouse: bluz
  Board Game: kutu oyunu
  Body Lotion: losyon
  Body Scrub: peeling
  Body Wash: duş jeli
  Book: kitap
  Boot: bot, çizme
  Bottle: şişe
  Bouquet: buket
  Bowl: kase
  Bra: sütyen
  Bracelet: bileklik, bilezik
  Brake Pad: fren balatası
  Bread: ekmek
  Brooch: broş
  Broth: bulyon
  Brush: fırça
  Building Blocks: yapı blokları
  Burger: hamburger
  Butter: tereyağı
  Cabinet: dolap
  Cable: kablo
  Cake: pasta, kek
  Calendar: takvim
  Camera: kamera, fotoğraf makinesi
  Candle: mum
  Candle Holder: mumluk, şamdan
  Candy: şekerleme, lokum
  Cap: kep
  Cardigan: hırka
  Carrot: havuç
  Case: kılıf
  Cat Food: kedi maması
  Cat Litter: kedi kumu
  Chair: sandalye
  Chandelier: avize
  Charger: şarj aleti, şarj cihazı
  Cheese: peynir
  Cheesecake: cheesecake
  Chicken: tavuk
  Chocolate: çikolata
  Cigar: puro
  Cleaner: temizleyici
  Cleanser: yüz temizleme jeli
  Clock: duvar saati
  Coaster: bardak altlığı
  Coat: kaban, palto
  Coffee: kahve
  Coffee Maker: kahve makinesi
  Coffee Table: sehpa
  Comb: tarak
  Comic: çizgi roman
  Computer: bilgisayar
  Conditioner: saç kremi
  Container: saklama kabı
  Cookie: kurabiye, bisküvi
  Cooking Oil: ayçiçek yağı
  Costume: kostüm
  Cover: örtü
  Cup: fincan
  Curtain: perde
  Cushion: kırlent
  Cutlery: çatal kaşık
  Cutting Board: kesme tahtası
  Dairy Cream: kaymak
  Deodorant: deodorant
  Desk: çalışma masası
  Dessert: tatlı
  Detergent: deterjan
  Diaper: bebek bezi
  Diffuser: difüzör
  Dishwasher: bulaşık makinesi
  Dog Food: köpek maması
  Dog Harness: göğüs tasması
  Doll: oyuncak bebek
  Donut: donut
  Door: kapı
  Dress: elbise
  Dresser: şifonyer
  Drill: matkap
  Drill Bit: matkap ucu
  Drink: içecek
  Drinking Glass: bardak, kadeh
  Drone: drone
  Dumbbell: dambıl
  Dumpling: mantı
  Duvet: yorgan
  Earrings: küpe
  Egg: yumurta
  Essential Oil: uçucu yağ
  Eyeglasses: gözlük
  Eyeshadow: göz farı
  Fabric: kumaş
  Face Mask: maske?
  Fan: vantilatör
  Faucet: musluk
  Fertilizer: gübre
  Figurine: biblo
  Filter: filtre
  Fish: balık?
  Fishing Rod: olta
  Flashlight: el feneri
  Flour: un
  Flower: çiçek?
  Flower Arrangement: aranjman
  Foundation: fondöten
  Fruit: meyve?
  Game: oyun
  Gift Set: hediye seti
  Gloves: eldiven
  Glue: yapıştırıcı
  Granola: granola
  Greeting Card: kartpostal
  Grill: mangal
  Guitar: gitar
  Hair Clip: toka
  Hair Dryer: saç kurutma makinesi
  Ham: jambon
  Hammer: çekiç
  Handbag: el çantası
  Hat: şapka
  Headband: saç bandı
  Headlight: far
  Headphones: kulaklık
  Heater: ısıtıcı
  Helmet: kask
  Holder: tutucu
  Honey: bal
  Hoodie: kapüşonlu sweatshirt
  Hookah: nargile
  Hose: hortum
  Ice Cream: dondurma
  Incense: tütsü
  Jacket: ceket, mont
  Jam: reçel
  Jar: kavanoz
  Jeans: kot pantolon, jean
  Juice: meyve suyu
  Jumpsuit: tulum
  Kebab: kebap, dürüm
  Kettle: su ısıtıcısı
  Keyboard: klavye
  Keychain: anahtarlık
  Knife: bıçak
  Ladder: merdiven
  Lamp: lamba, abajur
  Laptop: dizüstü
  Lawn Mower: çim biçme makinesi
  Leash: gezdirme tasması
  Leggings: tayt
  Lentils: mercimek
  Light Bulb: ampul
  Lighter: çakmak
  Lipstick: ruj
  Liqueur: likör
  Lock: kilit
  Lure: suni yem
  Magazine: dergi
  Magnet: magnet
  Mascara: maskara
  Massager: masaj aleti
  Mat: paspas
  Mattress: yatak
  Meat: kıyma
  Meter: ölçer
  Microphone: mikrofon
  Microwave: mikrodalga
  Milk: süt
  Mirror: ayna
  Moisturizer: nemlendirici
  Monitor: monitör
  Motor Oil: motor yağı
  Mouse: fare?
  Mug: kupa
  Multimeter: multimetre
  Mushroom: mantar
  Mustard: hardal
  Nail Polish: oje
  Necklace: kolye
  Nightstand: komodin
  Noodles: erişte
  Notebook: defter
  Nuts: kuruyemiş, fındık~, ceviz~, badem~
  Oats: yulaf
  Oil: yağ
  Olive Oil: zeytinyağı
  Olives: zeytin
  Onion: soğan
  Orange: portakal
  Ornament: süs
  Outfit: eşofman
  Oven: fırın
  Pacifier: emzik
  Paint: boya
  Painting: tablo
  Pajamas: pijama
  Panties: külot
  Pants: pantolon
  Pasta: makarna
  Pastry: börek, poğaça
  Pen: kalem
  Pencil: kurşun kalem
  Pendant: kolye ucu
  Perfume: parfüm
  Pet Bed: kedi yatağı, köpek yatağı
  Pet Bowl: mama kabı
  Pet Collar: tasma
  Pet Food: mama
  Phone: telefon
  Phone Case: telefon kılıfı, kılıf?
  Piano: piyano
  Picture Frame: çerçeve
  Pie: turta
  Pillow: yastık
  Pillowcase: yastık kılıfı
  Pitcher: sürahi
  Pizza: pizza
  Plant: bitki, fidan
  Planter: saksı
  Plate: tabak
  Pliers: pense
  Plush Toy: peluş
  Pork: domuz eti
  Poster: poster
  Pot: tencere
  Potato: patates
  Potato Chips: cips
  Pouch: kese
  Pouf: puf
  Printer: yazıcı
  Projector: projeksiyon
  Puffer: şişme mont
  Pump: pompa
  Puzzle: yapboz
  Racket: raket
  Razor: tıraş makinesi
  Refrigerator: buzdolabı
  Rice: pirinç
  Ring: yüzük
  Rug: halı, kilim
  Rum: rom
  Saddle: sele
  Sake: sake
  Salad: salata
  Salmon: somon
  Salt: tuz
  Sandal: sandalet
  Sandwich: sandviç, tost
  Sauce: sos
  Sausage: sucuk, sosis
  Saw: testere
  Scarf: atkı, eşarp, şal
  Scissors: makas
  Scooter: scooter
  Screw: vida
  Screwdriver: tornavida
  Seasoning: baharat
  Seeds: tohum
  Sensor: sensör
  Serum: serum
  Shampoo: şampuan
  Shelf: raf, kitaplık
  Shirt: gömlek
  Shoe: ayakkabı
  Shorts: şort
  Shrimp: karides
  Sink: lavabo
  Skillet: tava
  Skin Cream: krem?
  Skirt: etek
  Sleeping Bag: uyku tulumu
  Slipper: terlik
  Snack Bar: bar?
  Sneaker: spor ayakkabı
  Soap: sabun
  Socks: çorap
  Soda: gazoz
  Sofa: kanepe, koltuk
  Soup: çorba
  Sparkling Wine: şampanya
  Speaker: hoparlör
  Spoon: kaşık
  Spread: ezme
  Steak: biftek
  Sticker: çıkartma
  Stool: tabure
  Stroller: bebek arabası
  Sugar: şeker
  Suit: takım elbise
  Suitcase: valiz
  Sunglasses: güneş gözlüğü
  Sunscreen: güneş kremi
  Supplement: takviye
  Sushi: suşi
  Sweater: kazak
  Sweatshirt: sweatshirt
  Swimsuit: mayo
  Switch: şalter
  Syrup: şurup, pekmez
  T-Shirt: tişört
  TV: televizyon
  Table: masa
  Tablecloth: masa örtüsü
  Tablet: tablet
  Tank Top: atlet
  Tea: çay
  Teapot: demlik, çaydanlık
  Tent: çadır
  Thermometer: termometre
  Tie: kravat
  Tights: külotlu çorap
  Tile: fayans
  Tire: lastik
  Tomato: domates
  Toner: tonik?
  Tool: el aleti
  Toothbrush: diş fırçası
  Toothpaste: diş macunu
  Towel: havlu
  Toy: oyuncak
  Trash Can: çöp kovası
  Tray: tepsi
  Umbrella: şemsiye
  Underwear: iç çamaşırı
  Vacuum Cleaner: süpürge
  Valve: vana
  Vape: elektronik sigara
  Vase: vazo
  Vegetable: sebze
  Vest: yelek
  Vinegar: sirke
  Vinyl Record: plak
  Violin: keman
  Vitamin: vitamin
  Vodka: votka
  Wallet: cüzdan
  Wallpaper: duvar kağıdı
  Wardrobe: gardırop
  Washing Machine: çamaşır makinesi
  Watch: kol saati, saat
  Water: maden suyu
  Water Bottle: matara, termos
  Wheel: jant, tekerlek
  Whisky: viski
  Wig: peruk
  Wine: şarap
  Wreath: kapı süsü
  Wrench: anahtar?
  Yarn: iplik
  Yoga Mat: yoga matı
  Yogurt: yoğurt

axes:
  Age: yaş
  Color: renk
  Flavor: aroma
  Gender: cinsiyet
  Height: yükseklik
  Length: uzunluk
  Material: malzeme
  Model: model
  Pattern: desen
  Quantity: adet
  Scent: koku
  Shape: şekil
  Size: beden, boyut, numara
  Style: stil
  Volume: hacim
  Weight: ağırlık
  Width: genişlik

values:
  Beige: bej
  Black: siyah
  Blue: mavi
  Brown: kahverengi
  Gold: altın
  Gray: gri
  Green: yeşil
  Large: büyük
  Medium: orta
  Navy: lacivert
  One Size: tek beden
  Orange: turuncu
  Pink: pembe
  Purple: mor
  Red: kırmızı
  Silver: gümüş
  Small: küçük
  White: beyaz
  Yellow: sarı
