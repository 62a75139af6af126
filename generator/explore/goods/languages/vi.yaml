# Vietnamese. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: first
tones: true
links: cho, với
packs: combo, set, hộp
gift_cards: thẻ quà tặng, phiếu quà tặng
no_goods: cao cấp

goods:
  Abaya: abaya
  Backpack: balo
  Bag: túi
  Battery: ắc quy
  Bed: giường
  Bedding: ga giường
  Beer: bia
  Belt: thắt lưng
  Bicycle: xe đạp
  Blanket: chăn
  Blazer: áo vest, áo blazer
  Blouse: áo kiểu
  Book: sách
  Boot: bốt
  Bottle: bình nước
  Bouquet: bó hoa
  Bowl: bát
  Bra: áo ngực
  Bracelet: vòng tay, lắc tay
  Bread: bánh mì
  Cabinet: tủ
  Cable: cáp
  Cake: bánh kem
  Camera: máy ảnh
  Candle: nến thơm
  Candy: kẹo
  Case: ốp lưng
  Chair: ghế
  Charger: củ sạc
  Cheese: phô mai
  Chicken: gà rán
  Chocolate: sô cô la
  Cleanser: sữa rửa mặt
  Coat: áo măng tô
  Coffee: cà phê
  Cookie: bánh quy
  Curtain: rèm
  Diaper: bỉm
  Doll: búp bê
  Dress: đầm, váy
  Dried Fruit: trái cây sấy
  Drill: máy khoan
  Earrings: bông tai, khuyên tai
  Eyeglasses: gọng kính
  Fan: quạt
  Flour: bột mì
  Gloves: găng tay
  Guitar: đàn guitar
  Hat: mũ, nón
  Headphones: tai nghe
  Helmet: mũ bảo hiểm
  Hijab: hijab
  Honey: mật ong
  Hoodie: áo hoodie, áo nỉ
  Incense: nhang
  Jacket: áo khoác
  Jam: mứt
  Jeans: quần jeans, quần jean
  Juice: nước ép
  Keyboard: bàn phím
  Keychain: móc khóa
  Knife: dao
  Lamp: đèn
  Laptop: máy tính xách tay
  Lipstick: son môi
  Mattress: nệm
  Meat: thịt
  Milk: sữa tươi
  Mirror: gương
  Mug: cốc
  Necklace: dây chuyền, vòng cổ
  Noodles: mì gói, bún
  Notebook: sổ tay
  Nuts: hạt điều
  Oil: dầu
  Paint: sơn nước
  Painting: tranh
  Pajamas: đồ ngủ
  Pants: quần dài, quần âu, quần tây, quần kaki
  Pasta: mì ý
  Pen: bút
  Perfume: nước hoa
  Pet Food: thức ăn cho chó, thức ăn cho mèo
  Phone: điện thoại
  Pillow: gối
  Pizza: pizza
  Plant: cây cảnh
  Plate: đĩa
  Polo: áo polo
  Poster: áp phích
  Pot: nồi
  Potato Chips: bim bim
  Refrigerator: tủ lạnh
  Rice: gạo, cơm
  Ring: nhẫn
  Rug: thảm
  Salad: gỏi
  Sandal: dép
  Sauce: nước sốt, nước mắm
  Sausage: xúc xích
  Scarf: khăn choàng
  Seasoning: gia vị
  Seeds: hạt giống
  Serum: tinh chất
  Shampoo: dầu gội
  Shelf: kệ
  Shirt: áo sơ mi, sơ mi
  Shoe: giày
  Shorts: quần short, quần đùi
  Skillet: chảo
  Skin Cream: kem dưỡng
  Skirt: chân váy
  Sneaker: giày thể thao
  Soap: xà phòng
  Socks: tất, vớ
  Sofa: ghế sofa
  Soup: súp
  Speaker: loa
  Sticker: nhãn dán
  Stroller: xe đẩy
  Suit: bộ vest
  Sunglasses: kính râm, kính mát
  Sunscreen: kem chống nắng
  Supplement: viên uống
  Sweater: áo len
  Swimsuit: đồ bơi
  T-Shirt: áo thun, áo phông
  TV: tivi
  Table: bàn ăn, bàn trà, bàn làm việc
  Tea: trà
  Tent: lều
  Tie: cà vạt
  Tire: lốp
  Towel: khăn tắm
  Toy: đồ chơi
  Underwear: quần lót
  Vacuum Cleaner: máy hút bụi
  Vase: bình hoa
  Wallet: ví da, bóp
  Washing Machine: máy giặt
  Watch: đồng hồ
  Wine: rượu vang
  Yarn: len sợi

axes:
  Color: màu sắc, màu
  Flavor: hương vị
  Material: chất liệu
  Size: kích thước, kích cỡ
  Weight: trọng lượng

values:
  Black: màu đen
  Blue: xanh dương
  Brown: nâu
  Gray: xám
  Green: xanh lá
  Pink: hồng
  Red: màu đỏ
  White: trắng
  Yellow: vàng
