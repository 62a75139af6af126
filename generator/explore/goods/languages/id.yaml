# Indonesian. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: first
links: untuk, dengan, dari, tanpa
packs: paket, set
extras: aksesoris
gift_cards: kartu hadiah, voucher belanja

goods:
  Abaya: abaya
  Backpack: ransel
  Bag: tas
  Battery: baterai
  Bed: ranjang
  Bedding: sprei
  Beer: bir
  Belt: ikat pinggang
  Bicycle: sepeda
  Blanket: selimut
  Blazer: jas
  Blouse: blus
  Book: buku
  Boot: sepatu bot
  Bottle: botol
  Bouquet: buket
  Bowl: mangkuk
  Bra: bh
  Bracelet: gelang
  Bread: roti
  Cabinet: lemari
  Cable: kabel
  Cake: kue, bolu
  Camera: kamera
  Candle: lilin
  Candy: permen
  Case: casing
  Chair: kursi
  Charger: pengisi daya
  Cheese: keju
  Chicken: ayam
  Chocolate: cokelat
  Cleanser: sabun wajah
  Coat: mantel
  Coffee: kopi
  Cookie: biskuit
  Curtain: gorden
  Diaper: popok
  Doll: boneka
  Dress: gaun, gamis
  Dried Fruit: kurma
  Drill: bor
  Earrings: anting
  Eyeglasses: kacamata
  Fan: kipas
  Flour: tepung
  Gloves: sarung tangan
  Guitar: gitar
  Hat: topi
  Headphones: earphone
  Helmet: helm
  Hijab: kerudung, jilbab
  Honey: madu
  Hoodie: hoodie
  Incense: dupa
  Jacket: jaket
  Jam: selai
  Jeans: celana jeans
  Juice: jus
  Keyboard: keyboard
  Keychain: gantungan kunci
  Knife: pisau
  Lamp: lampu
  Laptop: laptop
  Lipstick: lipstik
  Mattress: kasur
  Meat: daging
  Milk: susu
  Mirror: cermin
  Mug: cangkir
  Necklace: kalung
  Noodles: mie
  Notebook: buku tulis
  Nuts: kacang
  Oil: minyak
  Paint: cat tembok
  Painting: lukisan
  Pajamas: piyama
  Pants: celana
  Pasta: pasta
  Pen: pulpen
  Perfume: parfum
  Pet Food: pakan
  Phone: ponsel
  Pillow: bantal
  Pizza: pizza
  Plant: tanaman
  Plate: piring
  Polo: kaos polo
  Poster: poster
  Pot: panci
  Potato Chips: keripik
  Refrigerator: kulkas
  Rice: beras, nasi
  Ring: cincin
  Rug: karpet
  Salad: salad
  Sandal: sandal
  Sauce: saus, sambal
  Sausage: sosis
  Scarf: syal
  Seasoning: bumbu
  Seeds: benih
  Serum: serum
  Shampoo: sampo
  Shelf: rak
  Shirt: kemeja
  Shoe: sepatu
  Shorts: celana pendek
  Skillet: wajan
  Skin Cream: krim
  Skirt: rok
  Sneaker: sneakers
  Soap: sabun
  Socks: kaos kaki
  Sofa: sofa
  Soup: sup
  Speaker: speaker
  Sticker: stiker
  Stroller: kereta bayi
  Suit: setelan
  Sunglasses: kacamata hitam
  Sunscreen: tabir surya
  Supplement: suplemen
  Sweater: sweter
  Swimsuit: baju renang
  T-Shirt: kaos
  TV: televisi
  Table: meja
  Tea: teh
  Tent: tenda
  Tie: dasi
  Tire: ban mobil
  Towel: handuk
  Toy: mainan
  Underwear: celana dalam
  Vacuum Cleaner: penyedot debu
  Vase: vas
  Wallet: dompet
  Washing Machine: mesin cuci
  Watch: jam tangan
  Wine: anggur merah
  Yarn: benang

axes:
  Color: warna
  Flavor: rasa
  Material: bahan
  Size: ukuran
  Weight: berat

values:
  Black: hitam
  Blue: biru
  Brown: coklat
  Gray: abu-abu
  Green: hijau
  Pink: merah muda
  Red: merah
  White: putih
  Yellow: kuning
