"""The sound inputs that are mutated."""

TABLES = [
    "Handle,Title,Body (HTML),Vendor,Type,Tags,Status,Option1 Name,Option1 Value,Variant SKU,Variant Grams,"
    "Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Image Src\n"
    'tee,Tee,"<p>A <a href=""/a"">tee</a></p>",Acme,Shirt,"a, b",active,Color,Red,T1,200,shopify,2,20.00,25.00,a.jpg\n'
    "tee,,,,,,,,Blue,T2,200,shopify,0,21.00,,https://shop.example/b.jpg\n",
    "ID,Type,SKU,Name,Published,In stock?,Stock,Weight (kg),Sale price,Regular price,Categories,Parent,"
    'Attribute 1 name,Attribute 1 value(s)\n1,variable,apron,Apron,1,1,9,0.25,,,Kitchen > Aprons,,Color,"Red, Blue"\n'
    "2,variation,,Apron - Red,1,1,4,,18,20,,id:1,Color,Red\n",
    "Price list\n\nName;Colour;Price;MSRP;Qty;Weight (oz);Category\nMug;Red;1.234,50 $;2.000,00;3;12;Cups\n",
    "id\titem_group_id\ttitle\tprice\tavailability\tcolor\nt1\tt\tTee - Red\t20.00 USD\tin stock\tRed\n",
    '<?xml version="1.0" encoding="UTF-8"?><rss xmlns:g="http://base.google.com/ns/1.0"><channel><item><g:id>t1</g:id>'
    "<g:item_group_id>t</g:item_group_id><title>Tee</title><link>https://shop.example/products/tee</link>"
    "<g:price>20.00 USD</g:price><g:sale_price>18.00 USD</g:sale_price><g:color>Red</g:color>"
    "<g:shipping_weight>0.2 kg</g:shipping_weight><description><![CDATA[<b>Soft</b>]]></description></item>"
    "</channel></rss>",
]
DUMPS = [
    '{"products": [{"id": 7, "title": "Mug", "handle": "mug", "body_html": "<p>Big</p>", "tags": ["a"], "created_at": '
    '"2024-03-01T12:00:00+02:00", "options": [{"name": "Size"}], "images": [{"src": "https://shop.example/a.jpg", '
    '"variant_ids": [70]}], "variants": [{"id": 70, "option1": "S", "price": "9.5", "grams": 3, "available": true}]}]}',
    '[{"asin": "B01", "name": "Dress", "brand": "Brand: Lumo", "pricing": "$19.99 - $27.99", "images": ["a.jpg"], '
    '"product_category": "Women › Dresses", "customization_options": {"Size": [{"value": "S", "price": 24.5}]}}]',
    '{"parent_asin": "B02", "title": "Kettle", "price": 1.5, "store": "Lumo", "categories": ["Home"], "features": '
    '["Quiet"], "images": [{"large": "a.jpg"}], "details": {"Color": "Red", "Date First Available": "May 7, 2021"}}',
]
ANSWERS = [
    "Answer: $1,234.50, not 12 dollars and 5 cents. So 3 x $4.00 = **USD 12**",
    "It takes 3-5 business days, or two weeks (twenty-one days at most), i.e. 1.5 months; a dozen reviews",
    "Yes, you can. No, it isn't free, I think.",
    "By Tuesday, March 3rd, 2026, 03/04/26, 2026-03-05 or the 6th of March, tomorrow",
    'The "Linen Tee" is cheaper than the Café Mug:\n- Linen Tee: 20,00 €\n- Café Mug: 1.5k',
]
VARIED = ["popups,faults:0.8", "drift+nudges=30%", "all", "all:0.2, combined:1", "layout:1+messy-markup,dark-patterns"]
ADDRESS = "first_name=Ada&last_name=Quill&address1=12 Elm St&city=Portland&province=OR&zip=97205&country=US&phone=555"
CARD = "card_number=4242 4242 4242 4242&expiry=12/30&cvc=123&token="
# A path with its query, and for a POST a body after the bar.
REQUESTS = f"""\
/?cart=open&added=VARIANT
/collections/all/new+sale?page=1&sort_by=price-ascending&filter.v.price.gte=1.5&filter.v.option.size=M,L
/search?q="linen shirt" -red&page=1&filter.v.availability=1&filter.v.price.lte=90&sort_by=relevance
/search/suggest?q=shi
/search/suggest.json?q=shi&resources[type]=product,page&resources[limit]=4
/recommendations/products.json?product_id=PRODUCT&intent=related&limit=4
/products/HANDLE?variant=VARIANT&options[OPTION]=VALUE&reviews_page=1&reviews_rating=5
/products/HANDLE.js
/collections/all/products.json?limit=2&page=1
/collections.json?limit=2&page=1
/sitemap_products_1.xml
/pages/stores?near=97205
/blogs/journal?page=1
/policies/refund-policy
/chat?question=can I return it after 30 days
/assets/theme.js?v=1
/cdn/shop/products/HANDLE_1_1.jpg?width=100
/cart?country=US&zip=97205
/cart/VARIANT:1,VARIANT:2?discount=TEN
/discount/TEN?redirect=/cart
/orders?number=ORDER&email=EMAIL
/orders/ORDER?email=EMAIL&placed=1
/cart/add|id=VARIANT&quantity=1&properties[Name]=Ada&options[OPTION]=VALUE&return_to=/products/HANDLE&add_on=VARIANT
/cart/add.js|items[0][id]=VARIANT&items[0][quantity]=2&items[][id]=VARIANT
/cart/change|line=1&quantity=2
/cart/change.js|id=VARIANT&quantity=0
/cart/update.js|updates[VARIANT]=2&note=Hello&attributes[gift]=yes&discount=TEN
/cart|updates[]=3&checkout=1
/cart/update|gift_card=GIFT
/checkout|email=EMAIL&{ADDRESS}&method=METHOD&quoted_country=US&{CARD}
/checkout?address=1|email=EMAIL&{ADDRESS}&discount=TEN&remove=gift_card&update=1
/checkout/shipping|method=METHOD
/checkout/payment|{CARD}
/account/login|email=EMAIL&password=secret123&return_to=/account
/account/register|email=bo@example.com&password=secret123&first_name=Bo&last_name=Ek
/account|first_name=Bo&last_name=Ek&password=secret123
/account/addresses/new|{ADDRESS}&default=1
/orders/ORDER/cancel|email=EMAIL
/orders/ORDER/return|email=EMAIL&items[VARIANT][quantity]=1&items[VARIANT][exchange_for]=&reason=Small
/products/HANDLE/reviews|rating=5&title=Good&text=It fits well&author=Ada
/wishlist/add|id=VARIANT&options[OPTION]=VALUE&return_to=/
/contact|author=Ada&email=EMAIL&text=Hello
/newsletter|email=EMAIL
/dismiss|overlay=cookies&accept=1&return_to=/"""
VERBS = ['click("3")', "fill(bid='9', value=\"a\")", 'select_option("12", ["M"])', 'press("9", "Enter")', "go_back()"]
VERBS += ['goto("http://store.test:80/search?q=a#b")', "```python\nscroll(0, -1.5e2)\n```", 'finish("28 days")']
SMALL = {"seed": 1, "catalog": {"category": "apparel", "products": 24}, "discounts": [{"code": "TEN", "percent": 10}]}
SMALL["features"] = {"accounts": True, "wish_list": True, "gift_cards": True, "newsletter": True}
SMALL["policies"] = {"cancel_hours": 24}
