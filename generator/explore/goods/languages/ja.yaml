# Japanese. goods/language.py explains the keys, and ../nouns.yaml the marks.
head: last
packs: セット
extras: アクセサリー, パーツ
gift_cards: ギフトカード, ギフト券, 商品券
no_goods: 茶色, コーヒー色, カラーリング, スターリング, ハイライト, ワインレッド, ライトブルー, ライトグレー, コンピューター, パーティー, ビューティー

goods:
  Adapter: アダプター
  Amplifier: アンプ
  Apple: りんご
  Apron: エプロン
  Armchair: アームチェア
  Ashtray: 灰皿
  Baby Bodysuit: ロンパース
  Baby Bottle: 哺乳瓶
  Backpack: リュック, バックパック
  Bag: バッグ, 鞄
  Baking Mold: ケーキ型
  Ball: ボール
  Balloon: 風船, バルーン
  Balm: バーム
  Banana: バナナ
  Basket: バスケット, かご
  Bathrobe: バスローブ
  Battery: バッテリー, 電池
  Bead: ビーズ
  Beanie: ニット帽
  Beans: 大豆
  Bed: ベッド
  Bed Sheet: シーツ
  Bedding: 寝具
  Beef: 牛肉, 和牛
  Beer: ビール
  Belt: ベルト
  Bench: ベンチ
  Berry: いちご
  Bib: スタイ
  Bicycle: 自転車
  Bikini: ビキニ
  Blanket: ブランケット, 毛布
  Blazer: ブレザー
  Blender: ミキサー
  Blouse: ブラウス
  Board Game: ボードゲーム
  Body Lotion: ボディローション
  Body Scrub: スクラブ
  Body Wash: ボディソープ
  Book: 書籍, 絵本
  Boot: ブーツ
  Bottle: ボトル
  Bouquet: 花束, ブーケ
  Bowl: ボウル, 茶碗, 鉢
  Bra: ブラジャー, ブラ
  Bracelet: ブレスレット, バングル
  Brake Pad: ブレーキパッド
  Bread: パン
  Brooch: ブローチ
  Broth: だし
  Brush: ブラシ
  Building Blocks: 積み木
  Burger: バーガー
  Butter: バター
  Cabinet: キャビネット
  Cable: ケーブル
  Cake: ケーキ
  Calendar: カレンダー
  Camera: カメラ
  Candle: キャンドル
  Candle Holder: キャンドルホルダー
  Candy: キャンディ, 飴
  Cap: キャップ
  Cardigan: カーディガン
  Carrot: にんじん
  Case: ケース
  Cat Food: キャットフード
  Cat Litter: 猫砂
  Chair: チェア, 椅子
  Chandelier: シャンデリア
  Charger: 充電器
  Cheese: チーズ
  Cheesecake: チーズケーキ
  Chicken: 鶏肉, チキン
  Chocolate: チョコレート, チョコ
  Cigar: 葉巻
  Cleaner: クリーナー
  Cleanser: 洗顔, クレンジング
  Clock: 時計
  Coaster: コースター
  Coat: コート
  Coffee: コーヒー, 珈琲
  Coffee Maker: コーヒーメーカー
  Coffee Table: ローテーブル
  Comb: 櫛
  Comic: コミック, 漫画
  Computer: パソコン
  Conditioner: コンディショナー
  Container: 保存容器
  Cookie: クッキー
  Cooking Oil: ごま油
  Costume: コスチューム
  Cover: カバー
  Cup: カップ, 湯呑
  Curtain: カーテン
  Cushion: クッション
  Cutlery: カトラリー
  Cutting Board: まな板
  Dairy Cream: 生クリーム
  Deodorant: デオドラント
  Desk: デスク
  Dessert: デザート, 和菓子
  Detergent: 洗剤
  Diaper: おむつ
  Diffuser: ディフューザー
  Dishwasher: 食洗機
  Dog Food: ドッグフード
  Dog Harness: ハーネス
  Doll: 人形
  Donut: ドーナツ
  Door: ドア
  Dress: ワンピース, ドレス
  Dresser: チェスト
  Drill: ドリル
  Drill Bit: ドリルビット
  Drink: ドリンク
  Drinking Glass: グラス
  Drone: ドローン
  Dumbbell: ダンベル
  Dumpling: 餃子
  Duvet: 布団
  Earrings: ピアス, イヤリング
  Egg: 卵
  Essential Oil: 精油
  Eyeglasses: メガネ, 眼鏡
  Eyeshadow: アイシャドウ
  Fabric: 生地
  Face Mask: フェイスマスク
  Fan: 扇風機
  Faucet: 蛇口
  Fertilizer: 肥料
  Figurine: フィギュア, 置物
  Filter: フィルター
  Fish: 干物, 魚
  Fishing Rod: 釣り竿
  Flashlight: 懐中電灯
  Flour: 小麦粉
  Flower: 生花
  Flower Arrangement: アレンジメント
  Foundation: ファンデーション
  Fruit: 果物
  Game: ゲーム
  Gift Set: ギフトセット
  Gloves: 手袋, グローブ
  Glue: 接着剤
  Granola: グラノーラ
  Greeting Card: ポストカード
  Grill: グリル
  Guitar: ギター
  Hair Clip: ヘアクリップ, バレッタ
  Hair Dryer: ドライヤー
  Ham: ハム
  Hammer: ハンマー
  Handbag: ハンドバッグ
  Hat: ハット, 帽子
  Headband: カチューシャ
  Headlight: ヘッドライト
  Headphones: ヘッドホン, イヤホン
  Heater: ヒーター
  Helmet: ヘルメット
  Holder: ホルダー, スタンド
  Honey: はちみつ, 蜂蜜
  Hoodie: パーカー
  Hookah: シーシャ
  Hose: ホース
  Ice Cream: アイスクリーム, ジェラート
  Incense: お香
  Jacket: ジャケット, ブルゾン
  Jam: ジャム
  Jar: キャニスター
  Jeans: ジーンズ, デニムパンツ
  Juice: ジュース
  Jumpsuit: オールインワン
  Kebab: ケバブ
  Kettle: ケトル
  Keyboard: キーボード
  Keychain: キーホルダー
  Knife: ナイフ, 包丁
  Ladder: 脚立
  Lamp: ランプ, ライト, 照明
  Laptop: ノートパソコン
  Lawn Mower: 芝刈り機
  Leash: リード?
  Leggings: レギンス
  Lentils: レンズ豆
  Light Bulb: 電球
  Lighter: ライター
  Lipstick: 口紅, リップ
  Liqueur: リキュール, 梅酒
  Lock: 南京錠
  Lure: ルアー
  Magazine: 雑誌
  Magnet: マグネット
  Mascara: マスカラ
  Massager: マッサージ器
  Mat: マット
  Mattress: マットレス
  Meat: 肉
  Meter: 測定器
  Microphone: マイク
  Microwave: 電子レンジ
  Milk: 牛乳
  Mirror: ミラー, 鏡
  Moisturizer: 乳液
  Monitor: モニター
  Motor Oil: エンジンオイル
  Mouse: マウス
  Mug: マグカップ, マグ
  Multimeter: テスター
  Mushroom: きのこ
  Mustard: マスタード
  Nail Polish: マニキュア
  Necklace: ネックレス
  Nightstand: ナイトテーブル
  Noodles: うどん, そば, 麺
  Notebook: ノート, 手帳
  Nuts: ナッツ
  Oats: オートミール
  Oil: オイル
  Olive Oil: オリーブオイル
  Olives: オリーブ?
  Onion: 玉ねぎ
  Orange: みかん
  Ornament: オーナメント
  Outfit: セットアップ
  Oven: オーブン
  Pacifier: おしゃぶり
  Paint: 塗料
  Painting: 絵画
  Pajamas: パジャマ
  Panties: ショーツ
  Pants: パンツ, ズボン
  Pasta: パスタ
  Pastry: 焼き菓子
  Pen: ボールペン, ペン, 万年筆
  Pencil: 鉛筆
  Pendant: ペンダント
  Perfume: 香水
  Pet Bed: ペットベッド
  Pet Bowl: フードボウル
  Pet Collar: 首輪
  Pet Food: ペットフード
  Phone: スマートフォン
  Phone Case: スマホケース
  Piano: ピアノ
  Picture Frame: フォトフレーム
  Pie: パイ, タルト
  Pillow: 枕
  Pillowcase: 枕カバー
  Pitcher: ピッチャー
  Pizza: ピザ
  Plant: 観葉植物, 苗
  Planter: 植木鉢, プランター
  Plate: プレート?, 皿
  Pliers: ペンチ
  Plush Toy: ぬいぐるみ
  Pork: 豚肉
  Poster: ポスター
  Pot: 鍋
  Potato: じゃがいも
  Potato Chips: ポテトチップス
  Pouch: ポーチ
  Pouf: オットマン
  Printer: プリンター
  Projector: プロジェクター
  Puffer: ダウンジャケット
  Pump: ポンプ
  Puzzle: パズル
  Racket: ラケット
  Razor: シェーバー
  Refrigerator: 冷蔵庫
  Rice: お米, 白米, 玄米
  Ring: リング, 指輪
  Rug: ラグ, カーペット
  Rum: ラム酒
  Saddle: サドル
  Sake: 日本酒, 吟醸, 純米
  Salad: サラダ
  Salmon: サーモン
  Salt: 塩
  Sandal: サンダル
  Sandwich: サンドイッチ
  Sauce: ソース, たれ, 醤油
  Sausage: ソーセージ
  Saw: のこぎり
  Scarf: マフラー, スカーフ, ストール
  Scissors: はさみ, ハサミ
  Scooter: キックボード
  Screw: ネジ
  Screwdriver: ドライバー?
  Seasoning: スパイス, 調味料
  Seeds: 種子
  Sensor: センサー
  Serum: 美容液, セラム
  Shampoo: シャンプー
  Shelf: シェルフ, 棚
  Shirt: シャツ
  Shoe: シューズ, 靴, パンプス
  Shorts: ショートパンツ
  Shrimp: 海老
  Sink: 洗面台
  Skillet: フライパン
  Skin Cream: クリーム?
  Skirt: スカート
  Sleeping Bag: 寝袋
  Slipper: スリッパ
  Snack Bar: シリアルバー
  Sneaker: スニーカー
  Soap: 石鹸, 石けん, ソープ
  Socks: ソックス, 靴下
  Soda: ソーダ
  Sofa: ソファ, ソファー
  Soup: スープ
  Sparkling Wine: スパークリングワイン
  Speaker: スピーカー
  Spoon: スプーン
  Spread: スプレッド
  Steak: ステーキ
  Sticker: ステッカー, シール
  Stool: スツール
  Stroller: ベビーカー
  Sugar: 砂糖
  Suit: スーツ
  Suitcase: スーツケース
  Sunglasses: サングラス
  Sunscreen: 日焼け止め
  Supplement: サプリメント, サプリ
  Sushi: 寿司
  Sweater: セーター, ニット
  Sweatshirt: スウェット, トレーナー
  Swimsuit: 水着
  Switch: スイッチ
  Syrup: シロップ
  T-Shirt: Tシャツ, カットソー
  TV: テレビ
  Table: テーブル
  Tablecloth: テーブルクロス
  Tablet: タブレット
  Tank Top: タンクトップ
  Tea: 紅茶, 緑茶, 煎茶, ほうじ茶, ティー, 茶
  Teapot: ティーポット, 急須
  Tent: テント
  Thermometer: 体温計
  Tie: ネクタイ
  Tights: タイツ
  Tile: タイル
  Tire: タイヤ
  Tomato: トマト
  Toner: 化粧水
  Tool: 工具
  Toothbrush: 歯ブラシ
  Toothpaste: 歯磨き粉
  Towel: タオル
  Toy: おもちゃ, 玩具
  Trash Can: ゴミ箱
  Tray: トレー, トレイ
  Umbrella: 傘
  Underwear: 下着
  Vacuum Cleaner: 掃除機
  Valve: バルブ
  Vape: 電子タバコ
  Vase: 花瓶, フラワーベース
  Vegetable: 野菜
  Vest: ベスト
  Vinegar: 酢
  Vinyl Record: レコード
  Violin: バイオリン
  Vitamin: ビタミン
  Vodka: ウォッカ
  Wallet: 財布, ウォレット
  Wallpaper: 壁紙
  Wardrobe: ワードローブ
  Washing Machine: 洗濯機
  Watch: 腕時計
  Water: ミネラルウォーター
  Water Bottle: 水筒
  Wheel: ホイール
  Whisky: ウイスキー
  Wig: ウィッグ
  Wine: ワイン
  Wreath: リース
  Wrench: レンチ
  Yarn: 毛糸
  Yoga Mat: ヨガマット
  Yogurt: ヨーグルト

axes:
  Age: 年齢
  Color: カラー, 色
  Flavor: 味, フレーバー
  Gender: 性別
  Height: 高さ
  Length: 長さ
  Material: 素材
  Model: モデル
  Pattern: 柄
  Quantity: 数量
  Scent: 香り
  Shape: 形状
  Size: サイズ
  Style: スタイル
  Volume: 容量, 内容量
  Weight: 重さ
  Width: 幅

values:
  Beige: ベージュ
  Black: ブラック, 黒
  Blue: ブルー, 青
  Brown: ブラウン, 茶色
  Gold: ゴールド
  Gray: グレー
  Green: グリーン, 緑
  Large: 大
  Medium: 中
  Navy: ネイビー, 紺
  One Size: フリーサイズ
  Orange: オレンジ
  Pink: ピンク
  Purple: パープル, 紫
  Red: レッド, 赤
  Silver: シルバー
  Small: 小
  White: ホワイト, 白
  Yellow: イエロー, 黄色
