# People's words for the goods of grocery. The schema is in ../lexicon.py.
types:
  Apple: {train: [bag of eating apples], test: [pack of dessert apples]}
  Banana: {train: [bunch of bananas], test: [hand of bananas]}
  Beer: {train: [craft brew], test: [ale or lager]}
  Berry: {train: [punnet of berries], test: [tub of soft fruit]}
  Butter: {train: [block of butter], test: [pack of churned dairy spread]}
  Cake: {train: [gateau], test: [baked centrepiece for a birthday]}
  Carrot: {train: [], test: [bag of carrots]}
  Cheese: {train: [], test: [piece of cheese]}
  Chocolate Bar: {train: [slab of chocolate], test: [block of choc]}
  Citrus Fruit: {train: [net of citrus], test: [bag of fruit from the orange and lemon family]}
  Coffee: {train: [bag of coffee], test: [pack of java]}
  Cookie: {train: [pack of cookies], test: [packet of sweet biscuits]}
  Croissant: {train: [pack of croissants], test: [bag of crescent-shaped breakfast pastries]}
  Egg: {train: [box of eggs], test: [carton of hen's eggs]}
  Granola: {train: [bag of crunchy cereal], test: [pack of baked breakfast clusters]}
  Honey: {train: [jar of honey], test: [pot of the sweet stuff that bees make]}
  Jam: {train: [jar of fruit preserve], test: [pot of conserve]}
  Juice: {train: [bottle of juice], test: [pressed fruit or vegetable drink]}
  Milk: {train: [bottle of cow's milk], test: [jug of dairy milk]}
  Nuts: {train: [bag of nuts], test: [pack of snacking nuts]}
  Olive Oil: {train: [bottle of extra virgin], test: [bottle of EVOO]}
  Pasta: {train: [], test: [bag of dried pasta]}
  Plant Drink: {train: [non-dairy milk], test: [carton of milk substitute]}
  Potato: {train: [bag of spuds], test: [sack of taters]}
  Potato Chips: {train: [packet of crisps], test: [bag of crunchy fried spud slices]}
  Rice: {train: [], test: [bag of rice]}
  Sliced Bread: {train: [sandwich loaf], test: [ready-cut loaf for toast], also: [Sourdough Loaf]}
  Sourdough Loaf: {train: [loaf of naturally leavened bread], test: [bread raised with a wild starter]}
  Tea: {train: [box of teabags], test: [pack of bags for making a cuppa]}
  Tomato: {train: [], test: [pack of tomatoes]}
  Wine: {train: [], test: [vino]}
  Yogurt: {train: [pot of yoghurt], test: [tub of spoonable cultured dairy]}
attributes:
  Variety:
    asked_as: [cultivar, which apple, which banana, which carrot, which potato, which tomato, strain]
    vague: {train: [be the sort we always have], test: [be my favourite cultivar]}
    values:
      - value: Egremont Russet
        types: [Apple]
        train: {synonyms: ["the rough-skinned, nutty sort"], purposes: ["be the rough-skinned, nutty sort"]}
        test: {synonyms: [the matte brown heritage one], purposes: [have that sandpapery brown peel]}
      - value: Golden Delicious
        types: [Apple]
        train: {synonyms: [the mild yellow sort], purposes: [be the mild yellow sort]}
        test: {synonyms: ["the soft, honeyed, pale blond one"], purposes: ["have smooth, pale blond peel and soft, honeyed flesh"]}
      - value: Granny Smith
        types: [Apple]
        train: {synonyms: [the tart green sort], purposes: [be the tart green sort]}
        test: {synonyms: ["the sour, lime-coloured one"], purposes: ["be sour, with lime-coloured peel"]}
      - value: Cox
        types: [Apple]
        train: {synonyms: [Orange Pippin], purposes: [be an Orange Pippin]}
        test: {synonyms: ["the small, aromatic English classic"], purposes: ["be the small, aromatic English classic with a hint of pear"]}
      - value: Gala
        types: [Apple]
        also: [Braeburn]
        train: {synonyms: ["the mild, sweet red sort"], purposes: ["be the mild, sweet red sort"]}
        test: {synonyms: ["the thin-skinned, rosy lunchbox favourite"], purposes: ["be the thin-skinned, rosy one that children love"]}
      - value: Braeburn
        types: [Apple]
        also: [Cox, Gala]
        train: {synonyms: ["the crisp, sweet-sharp red sort"], purposes: ["be the crisp, sweet-sharp red sort"]}
        test: {synonyms: ["the dense, tangy New Zealand cultivar"], purposes: ["be the dense, tangy cultivar first found in New Zealand"]}
      - value: Baby
        types: [Banana]
        train: {synonyms: [mini], purposes: [be the mini sort]}
        test: {synonyms: [finger-length], purposes: [be only finger-length]}
      - value: Cavendish
        types: [Banana]
        train: {synonyms: [regular yellow], purposes: [be the regular yellow sort]}
        test: {synonyms: [the standard full-size supermarket one], purposes: [be the standard full-size supermarket one]}
      - value: Red
        types: [Banana]
        train: {synonyms: [maroon-skinned], purposes: [have maroon skin]}
        test: {synonyms: [the one with crimson peel], purposes: [have crimson peel]}
      - value: Nantes
        types: [Carrot]
        train: {synonyms: [regular long orange], purposes: [be the regular long orange sort]}
        test: {synonyms: [the slender everyday one], purposes: ["be the slender everyday one, in the usual colour"]}
      - value: Chantenay
        types: [Carrot]
        train: {synonyms: [short and stubby], purposes: [be short and stubby]}
        test: {synonyms: [the squat little one], purposes: [be the squat little one that you roast whole]}
      - value: Purple
        types: [Carrot]
        train: {synonyms: [violet], purposes: [be violet]}
        test: {synonyms: [aubergine-coloured], purposes: [be the colour of an aubergine]}
      - value: Yellow
        types: [Carrot]
        train: {synonyms: [golden], purposes: [be golden rather than orange]}
        test: {synonyms: [lemon-coloured], purposes: [be the colour of a lemon]}
      - value: Maris Piper
        types: [Potato]
        also: [King Edward]
        train: {synonyms: [the chip-shop favourite], purposes: [be the chip-shop favourite]}
        test: {synonyms: [the classic British one for fries], purposes: [be the classic British choice for fries]}
      - value: King Edward
        types: [Potato]
        train: {}
        test: {synonyms: [the one named after a monarch], purposes: [be the old sort named after a monarch]}
      - value: Desiree
        types: [Potato]
        train: {synonyms: [red-skinned], purposes: [have red skin all over]}
        test: {synonyms: [the solidly rosy one], purposes: [be the one with solid rosy peel]}
      - value: Vitelotte
        types: [Potato]
        train: {synonyms: [purple], purposes: [be purple]}
        test: {synonyms: [violet-fleshed], purposes: [be violet all the way through]}
      - value: Charlotte
        types: [Potato]
        train: {synonyms: [the salad sort], purposes: [be the salad sort]}
        test: {synonyms: ["the small, buttery one"], purposes: ["be the small, buttery one that stays whole when boiled"]}
      - value: Cherry
        types: [Tomato]
        train: {synonyms: [small and red], purposes: ["be small, round and red"]}
        test: {synonyms: [bite-size scarlet], purposes: [be bite-size scarlet globes]}
      - value: Yellow Cherry
        types: [Tomato]
        train: {synonyms: [small and golden], purposes: [be small and golden]}
        test: {synonyms: [bite-size and lemon-coloured], purposes: [be bite-size and lemon-coloured]}
      - value: Beefsteak
        types: [Tomato]
        train: {synonyms: [big and meaty], purposes: [be big and meaty]}
        test: {synonyms: [the giant slicing one], purposes: [cover a burger with a single slice]}
      - value: Vine
        types: [Tomato]
        train: {synonyms: [the sort on the stalk], purposes: [come still on the stalk]}
        test: {synonyms: [truss], purposes: [be sold attached to the truss]}
      - value: Plum
        types: [Tomato]
        train: {synonyms: [Roma], purposes: [be Roma-style]}
        test: {synonyms: [the oblong sauce one], purposes: [be the oblong one for making sauce]}
  Organic:
    asked_as: [organically, pesticide, pesticides, certified, conventional, farmed, grown]
    vague: {train: [be farmed the way I insist on], test: [meet my standards on how food is produced]}
    values:
      - value: "Yes"
        train:
          purposes: [be organically produced, come from certified pesticide-free farming]
          circumstances:
            - We eat nothing but organic food in this house.
            - I've promised my family that all our groceries will be organically produced.
        test:
          purposes: [be certified as farmed without synthetic chemicals, carry the eco-farming certification]
          circumstances:
            - Nothing enters our kitchen unless it is certified as farmed without synthetic sprays and fertilisers.
            - "My café's charter allows only produce certified as farmed without artificial chemicals, and I do all its shopping."
      - {value: "No", train: {purposes: [be conventionally produced]}, test: {purposes: ["come from ordinary, uncertified farming"]}}
  Storage:
    asked_as: [store, stored, keep, fridge, cupboard, pantry, chilled]
  Vegan:
    asked_as: [animal, animal products, plant-based, diet, dietary, animal-derived]
    vague: {train: [fit my diet], test: [suit the way we eat at home]}
    values:
      - value: "Yes"
        train:
          purposes: [contain nothing from animals, be free of animal products]
          circumstances:
            - I eat and drink nothing that comes from an animal.
            - "My partner gave up all animal products, and now our whole kitchen follows suit."
        test:
          purposes: [be entirely plant-based, "be made without dairy, eggs, honey or gelatine"]
          circumstances:
            - Our household has been strictly plant-based for years.
            - "I gave up meat, fish, dairy, eggs and honey for good, along with anything made using them."
  Vegetarian:
    asked_as: [veggie, meat, meat-free, rennet, diet, dietary]
    vague: {train: [fit what I do and don't eat], test: [be OK with my dietary rules]}
    values:
      - value: "Yes"
        train:
          purposes: [be suitable for veggies, be free of meat and slaughter by-products]
          circumstances:
            - "I'm a strict veggie, and I check labels for hidden animal bits."
            - Nobody in our house eats meat or any slaughter by-product.
        test:
          purposes: [be made without any animal being killed, "involve no flesh, gelatine or animal rennet"]
          circumstances:
            - "I'm fine with dairy and eggs, but never touch anything a creature had to die for."
            - "My faith forbids flesh of any kind, and that includes gelatine and calf rennet."
  Gluten Free:
    asked_as: [gluten, coeliac, celiac, intolerance, intolerant, diet, dietary]
    vague: {train: [be safe for my digestion], test: [suit a medical diet in our family]}
    values:
      - value: "Yes"
        train:
          purposes: [be safe for a coeliac, contain no gluten]
          circumstances: [My son has coeliac disease and we keep the whole house safe for him., Gluten makes me seriously ill.]
        test:
          purposes: ["suit someone who can't have wheat, barley, rye or ordinary oats", be OK for a person with celiac sprue]
          circumstances:
            - "My doctor has taken me off wheat, barley, rye and ordinary oats for life."
            - "An autoimmune condition means that the protein in wheat, barley and rye damages my gut."
  Allergens:
    asked_as: [allergy, allergies, allergic, allergen, react, avoid, intolerances]
    vague: {train: [be safe for everyone at our table], test: [be OK with the allergies in our house]}
    values:
      - value: None
        types: [Juice]
        train:
          purposes: [have no celery in it]
          circumstances: [I'm allergic to celery., "My daughter has a celery allergy, so we keep it out of the house."]
        test:
          purposes: [carry no allergy warning at all]
          circumstances: ["Celeriac and its stalky relative make my throat swell, even as a seasoning."]
      - value: None
        types: [Granola]
        train:
          purposes: [have no oats in it]
          circumstances: [I'm allergic to oats., "My son reacts badly to oats, so we keep them out of the house."]
        test: {purposes: [carry no allergy warning at all], circumstances: [The grain in porridge and flapjacks gives me hives.]}
      - value: None
        types: [Potato Chips]
        train: {purposes: [have neither milk nor barley in it], circumstances: [I'm allergic to both milk and barley.]}
        test:
          purposes: [carry no allergy warning at all]
          circumstances: ["Dairy and malt each send my daughter to hospital, so we buy nothing with either."]
      - value: None
        types: [Plant Drink]
        train:
          purposes: ["have no oats, soy or tree nuts in it"]
          circumstances: ["I'm allergic to oats, soy and tree nuts, though coconut is fine."]
        test:
          purposes: [carry no allergy warning at all]
          circumstances: ["Almonds, hazelnuts, soya and the porridge grain all give me hives."]
      - value: Soy
        types: [Chocolate Bar]
        train:
          purposes: [have no milk in it]
          circumstances: [I'm allergic to cow's milk., "My son has a milk allergy, so we keep it out of the house."]
        test:
          purposes: [be dairy-free]
          circumstances: [Dairy of any sort makes my throat swell., I carry an adrenaline pen because of casein and whey.]
      - value: Tree Nuts
        types: [Nuts]
        train: {purposes: [be safe with a peanut allergy], circumstances: ["I'm allergic to peanuts, though every other nut is fine."]}
        test:
          purposes: [be anything but groundnuts]
          circumstances: ["Groundnuts give me hives, but almonds, cashews and the like are no trouble."]
      - value: Peanuts
        types: [Nuts]
        train: {purposes: [be safe with a tree nut allergy], circumstances: ["I'm allergic to all tree nuts, though legumes are fine."]}
        test:
          purposes: ["be fine for someone who reacts to almonds, cashews, hazelnuts and pistachios"]
          circumstances: ["Almonds, cashews, hazelnuts and pistachios all give me hives, but groundnuts are no trouble."]
      - value: "Wheat, Milk, Eggs"
        types: [Cake, Croissant]
        train:
          purposes: [have neither nuts nor soy in it]
          circumstances: [I'm allergic to both nuts and soy., "My son has nut and soy allergies, so we keep both out of the house."]
        test:
          purposes: ["be safe for someone who reacts to soya and to almonds, walnuts and the like"]
          circumstances: ["Soya gives me hives, and so do almonds, walnuts and all their relatives."]
      - value: Wheat
        types: [Cookie]
        train: {purposes: [have neither milk nor eggs in it], circumstances: [I'm allergic to both milk and eggs.]}
        test: {purposes: [be free of dairy and nuts], circumstances: ["Dairy makes my throat swell, and so do almonds."]}
      - value: "Eggs, Tree Nuts"
        types: [Cookie]
        train: {purposes: [have no wheat in it], circumstances: [I'm allergic to wheat.]}
        test: {purposes: [be baked without ordinary flour], circumstances: [Anything made with ordinary flour gives me hives.]}
      - value: Eggs
        types: [Sliced Bread]
        train: {purposes: [have no wheat in it], circumstances: [I'm allergic to wheat.]}
        test: {purposes: [be baked without ordinary flour], circumstances: [Anything made with ordinary flour gives me hives.]}
      - value: Wheat
        types: [Sliced Bread]
        train: {purposes: ["have no eggs, soy or sesame in it"], circumstances: ["I'm allergic to eggs, soy and sesame."]}
        test:
          purposes: [list no allergen but the ordinary flour]
          circumstances: ["Omelettes, tofu and tahini each set off one of my allergies."]
      - value: Wheat
        types: [Sourdough Loaf]
        train: {purposes: ["have no nuts, rye or sesame in it"], circumstances: ["I'm allergic to nuts, rye and sesame."]}
        test:
          purposes: [list no allergen but the ordinary flour]
          circumstances: ["Walnuts, pumpernickel and tahini each set off one of my allergies."]
      - value: Barley
        types: [Beer]
        train: {purposes: [have neither wheat nor milk in it], circumstances: [I'm allergic to both wheat and milk.]}
        test:
          purposes: [list no allergen but the malt]
          circumstances: ["Dairy and ordinary bread flour both give me hives, though malt is fine."]
  Origin:
    asked_as: [country, where from, come from, comes from, region, source, sourced, provenance]
    vague: {train: [come from the country I prefer], test: [be from my favourite part of the world]}
    values:
      - value: United Kingdom
        train: {synonyms: [British], purposes: [be British], circumstances: [I buy only food that is produced in Britain.]}
        test:
          synonyms: [the sort from the UK]
          purposes: ["come from England, Scotland, Wales or Northern Ireland"]
          circumstances: ["I've sworn off any food from outside England, Scotland, Wales and Northern Ireland."]
      - {value: France, train: {}, test: {synonyms: [French], purposes: [be French]}}
      - value: Spain
        train: {synonyms: [Spanish], purposes: [be Spanish]}
        test: {synonyms: [Iberian], purposes: [come from the Iberian peninsula]}
      - {value: Italy, train: {}, test: {synonyms: [Italian], purposes: [be Italian]}}
      - value: Netherlands
        train: {synonyms: [Dutch], purposes: [be Dutch]}
        test: {synonyms: [the sort from Holland], purposes: [come from Holland]}
      - value: Greece
        train: {synonyms: [Greek], purposes: [be Greek]}
        test: {synonyms: [Hellenic], purposes: [come from the Hellenic mainland or islands]}
      - {value: Germany, train: {}, test: {synonyms: [German], purposes: [be German]}}
      - value: Hungary
        train: {synonyms: [Hungarian], purposes: [be Hungarian]}
        test: {synonyms: [Central European], purposes: [come from Central Europe]}
      - value: Morocco
        train: {synonyms: [Moroccan], purposes: [be Moroccan]}
        test: {synonyms: [North African], purposes: [come from North Africa]}
      - {value: Kenya, train: {synonyms: [Kenyan], purposes: [be Kenyan]}, test: {}}
      - {value: Kenya, also: [Ethiopia], train: {}, test: {synonyms: [East African], purposes: [come from East Africa]}}
      - {value: Ethiopia, train: {synonyms: [Ethiopian], purposes: [be Ethiopian]}, test: {}}
      - value: Ethiopia
        also: [Kenya]
        train: {}
        test: {synonyms: [the sort from the Horn of Africa], purposes: [come from the Horn of Africa]}
      - value: Guatemala
        train: {synonyms: [Guatemalan], purposes: [be Guatemalan]}
        test: {synonyms: [Central American], purposes: [come from Central America]}
      - {value: Colombia, train: {}, test: {synonyms: [Colombian], purposes: [be Colombian]}}
      - {value: Ecuador, train: {}, test: {synonyms: [Ecuadorian], purposes: [be Ecuadorian]}}
      - value: Brazil
        train: {synonyms: [Brazilian], purposes: [be Brazilian]}
        test: {synonyms: [the sort from South America's biggest country], purposes: [come from the biggest country in South America]}
      - {value: Argentina, train: {synonyms: [Argentinian], purposes: [be Argentinian]}, test: {}}
      - {value: Argentina, also: [Chile], train: {}, test: {synonyms: [South American], purposes: [come from South America]}}
      - {value: Chile, train: {}, test: {synonyms: [Chilean], purposes: [be Chilean]}}
      - value: United States
        train: {synonyms: [the sort from the USA], purposes: [come from the USA]}
        test: {synonyms: [North American], purposes: [be North American]}
      - value: Vietnam
        train: {synonyms: [Vietnamese], purposes: [be Vietnamese]}
        test: {synonyms: [Southeast Asian], purposes: [come from Southeast Asia]}
      - value: Thailand
        train: {synonyms: [Thai], purposes: [be Thai]}
        test: {synonyms: [Southeast Asian], purposes: [come from Southeast Asia]}
      - value: India
        train: {synonyms: [Indian], purposes: [be Indian]}
        test: {synonyms: [the sort from the subcontinent], purposes: [come from the subcontinent]}
      - value: New Zealand
        train: {synonyms: [the sort from NZ], purposes: [come from NZ]}
        test: {synonyms: [Kiwi], purposes: [be Kiwi-made]}
      - value: South Africa
        train: {synonyms: [South African], purposes: [be South African]}
        test: {synonyms: [the sort from the Cape], purposes: [come from the Cape winelands]}
  Weight:
    asked_as: [how much, how heavy, how big, size, grams, kilos, amount]
    vague: {train: [be the right amount for us], test: [come in the size I usually get]}
    values:
      - value: "250 g"
        train: {synonyms: [a quarter of a kilo], purposes: [weigh a quarter of a kilo]}
        test: {synonyms: [just under nine ounces], purposes: [come to just under nine ounces]}
      - value: "500 g"
        train: {synonyms: [half a kilo], purposes: [weigh half a kilo]}
        test: {synonyms: [just over a pound], purposes: [come to just over a pound]}
      - value: "1 kg"
        train: {synonyms: [a kilo], purposes: [weigh a kilo]}
        test: {synonyms: [a little over two pounds], purposes: [come to a little over two pounds]}
  Volume:
    asked_as: [how much, how big, size, litres, liters, ml, amount]
    vague: {train: [be the right amount for us], test: [come in the size I usually get]}
    values:
      - value: "250 ml"
        train: {synonyms: [a quarter of a litre], purposes: [hold a quarter of a litre]}
        test: {synonyms: [about a cup], purposes: [come to about a US cup]}
      - value: "500 ml"
        train: {synonyms: [half a litre], purposes: [hold half a litre]}
        test: {synonyms: [about a pint], purposes: [come to about a pint]}
      - value: "1 L"
        train: {synonyms: [a litre], purposes: [hold a litre]}
        test: {synonyms: [about a quart], purposes: [come to about a quart]}
      - value: "2 L"
        train: {synonyms: [two litres], purposes: [hold two litres]}
        test: {synonyms: [about half a gallon], purposes: [come to about half a gallon]}
  Ripeness:
    asked_as: [ripe, how ripe, green, when you will eat, how soon, ripen]
    vague: {train: [be as ripe as I like], test: [be at the right stage for when I'll have them]}
    values:
      - value: Ready to Eat
        train: {synonyms: [already ripe], purposes: [be ripe already]}
        test: {synonyms: [good for today], purposes: [be good to have the day it arrives]}
      - value: Ripen at Home
        train: {synonyms: [still green], purposes: [arrive still green]}
        test: {synonyms: [a few days off], purposes: [need a few more days in the fruit bowl]}
  Style:
    asked_as: [sort, version, which beer, which butter, which yogurt, which yoghurt]
    vague: {train: [be the sort I like], test: [be the version we usually have]}
    values:
      - value: Milk Stout
        types: [Beer]
        train: {synonyms: [dark and sweet], purposes: ["be dark, sweet and creamy"]}
        test: {synonyms: [black and roasty], purposes: [pour black and taste of coffee and cocoa]}
      - value: Pilsner
        types: [Beer]
        train: {synonyms: [lager], purposes: [be a lager]}
        test: {synonyms: [crisp and Czech-style], purposes: ["be crisp, golden and Czech-style"]}
      - value: Amber Ale
        types: [Beer]
        train: {synonyms: [copper-coloured and malty], purposes: [be copper-coloured and malty]}
        test: {synonyms: ["reddish, with toffee notes"], purposes: [pour reddish and taste of toffee]}
      - value: Wheat Beer
        types: [Beer]
        train: {synonyms: [hefeweizen], purposes: [be a hefeweizen]}
        test: {synonyms: [cloudy Bavarian weiss], purposes: [pour cloudy and taste of banana and clove]}
      - value: IPA
        types: [Beer]
        train: {synonyms: [India pale ale], purposes: [be an India pale ale]}
        test: {synonyms: [the hop bomb], purposes: ["be the strongest, most heavily hopped sort"]}
      - value: Pale Ale
        types: [Beer]
        also: [IPA]
        train: {synonyms: [golden and gently hoppy], purposes: ["be golden and gently hoppy, but not a lager"]}
        test: {synonyms: [APA-style], purposes: ["be a light-coloured, top-fermented session brew"]}
      - value: Unsalted
        types: [Butter]
        also: [Cultured]
        train:
          synonyms: [the sort without salt]
          purposes: [have no salt in it]
          circumstances: [My doctor has told me to cut out all added salt.]
        test:
          synonyms: [no added sodium]
          purposes: [have no added sodium]
          circumstances: [My kidney condition means that I can't have anything with sodium added.]
      - value: Salted
        types: [Butter]
        also: [Sea Salt Crystal]
        train: {synonyms: [the sort with salt], purposes: [have salt mixed in]}
        test: {synonyms: [the regular seasoned sort], purposes: [be the regular seasoned sort for toast]}
      - value: Cultured
        types: [Butter]
        train: {synonyms: [tangy], purposes: [have a tang to it]}
        test: {synonyms: [made from fermented cream], purposes: [be churned from fermented cream]}
      - value: Sea Salt Crystal
        types: [Butter]
        train: {synonyms: [the sort with crunchy salt], purposes: [have crunchy salt in it]}
        test: {synonyms: [the sort with fleur de sel-style flakes], purposes: [have savoury flakes that I can feel between my teeth]}
      - value: Greek-Style
        types: [Yogurt]
        train: {synonyms: [strained], purposes: [be strained]}
        test: {synonyms: [extra thick], purposes: [be thick enough to stand a spoon in]}
      - value: Whole Milk
        types: [Yogurt]
        also: [Greek-Style]
        train: {synonyms: [full-fat], purposes: [be full-fat]}
        test: {synonyms: [the sort with all the cream left in], purposes: [have all its cream left in]}
      - value: Low-Fat
        types: [Yogurt]
        train: {synonyms: [light], purposes: [be the light version], circumstances: [My doctor has told me to stick to reduced-fat dairy.]}
        test:
          synonyms: [skinny]
          purposes: [have most of the cream taken out]
          circumstances: [Since my gallbladder trouble I may only have the leanest dairy products.]
  Container:
    asked_as: [can, cans, bottle, bottles, packaging, glass, tin, serving size]
    vague: {train: [be packaged the way I like], test: [come in my usual serving]}
    values:
      - value: "500 ml Bottle"
        train: {synonyms: [bottled], purposes: [come in a bottle]}
        test: {synonyms: [in glass], purposes: [come in glass]}
      - value: "330 ml Can"
        train: {synonyms: [the small can], purposes: [come in the small can]}
        test: {synonyms: [a soda-size tin], purposes: [come in a soda-size tin]}
      - value: "440 ml Can"
        train: {synonyms: [the large can], purposes: [come in the large can]}
        test: {synonyms: [a tall tin], purposes: [come in a tall tin]}
  ABV:
    asked_as: [alcohol, strength, how strong, percent, percentage, boozy]
    vague: {train: [be the strength I like], test: [have the right amount of alcohol for me]}
    values:
      - value: "4.2%"
        types: [Beer]
        train: {purposes: [be under 4.5 percent]}
        test: {purposes: [have less than four and a half percent alcohol]}
      - {value: "6.2%", types: [Beer], train: {purposes: [be over 6 percent]}, test: {purposes: [have more than six percent alcohol]}}
      - {value: "11.0%", types: [Wine], train: {purposes: [be under 12 percent]}, test: {purposes: [have less than twelve percent alcohol]}}
      - value: "14.0%"
        types: [Wine]
        train: {purposes: [be 14 percent or more]}
        test: {purposes: [have at least fourteen percent alcohol]}
  Pack Size:
    asked_as: [how many, multipack, pack, count, number, bundle]
    vague: {train: [come in the right number for us], test: [be bundled the way I usually buy it]}
    values:
      - value: Single
        train: {synonyms: [just the one], purposes: [come on its own]}
        test: {synonyms: [sold individually], purposes: [be sold individually]}
      - value: Pack of 2
        train: {synonyms: [a two-pack], purposes: [come as a two-pack]}
        test: {synonyms: [a pair], purposes: [be sold as a pair]}
      - value: Pack of 4
        train: {synonyms: [a four-pack], purposes: [come as a four-pack]}
        test: {synonyms: [four together], purposes: [be sold in fours]}
      - value: Pack of 6
        train: {synonyms: [a six-pack], purposes: [come as a six-pack]}
        test: {synonyms: [half a dozen], purposes: [be sold by the half dozen]}
      - value: Pack of 12
        train: {synonyms: [a twelve-pack], purposes: [come as a twelve-pack]}
        test: {synonyms: [a dozen], purposes: [be sold by the dozen]}
  Case Size:
    asked_as: [how many, case, bottles, crate, by the bottle]
    vague: {train: [come in the right number for us], test: [be bundled the way I usually buy it]}
    values:
      - value: Single Bottle
        train: {synonyms: [just the one], purposes: [come on its own]}
        test: {synonyms: [sold individually], purposes: [be sold individually]}
      - value: Case of 6
        train: {synonyms: [a six-pack], purposes: [come as a six-pack]}
        test: {synonyms: [half a dozen], purposes: [be sold by the half dozen]}
  Box Size:
    asked_as: [how many, count, number, box, carton, dozen]
    vague: {train: [come in the right number for us], test: [last us as long as the usual box does]}
    values:
      - value: "6 Eggs"
        types: [Egg]
        train: {synonyms: [a box of six], purposes: [hold six]}
        test: {synonyms: [half a dozen], purposes: [be a half dozen]}
      - value: "12 Eggs"
        types: [Egg]
        train: {synonyms: [a box of twelve], purposes: [hold twelve]}
        test: {synonyms: [a dozen], purposes: [be a full dozen]}
      - value: "20 Bags"
        types: [Tea]
        train: {synonyms: [a box of twenty], purposes: [hold twenty]}
        test: {synonyms: [twenty cups' worth], purposes: ["make twenty cups, no more"]}
      - value: "40 Bags"
        types: [Tea]
        train: {synonyms: [a box of forty], purposes: [hold forty]}
        test: {synonyms: [forty cups' worth], purposes: ["make forty cups, no more and no fewer"]}
      - value: "80 Bags"
        types: [Tea]
        train: {synonyms: [a box of eighty], purposes: [hold eighty]}
        test: {synonyms: [eighty cups' worth], purposes: [make eighty cups]}
  Bottle Size:
    asked_as: [how big, volume, millilitres, ml, magnum, half bottle]
  Fruit:
    asked_as: [which fruit, which berry, which berries, which citrus]
    vague: {train: [be the fruit I like best], test: [be the one my recipe calls for]}
    values:
      - value: Strawberries
        types: [Berry]
        train: {synonyms: [strawbs], purposes: [be strawbs]}
        test: {synonyms: [the red ones with seeds on the outside], purposes: [be the red ones with their seeds on the outside]}
      - value: Raspberries
        types: [Berry]
        train: {synonyms: [the hollow red ones], purposes: [be the hollow red ones]}
        test: {synonyms: [the crimson cane fruit], purposes: [be the soft crimson fruit that grows on canes]}
      - value: Blueberries
        types: [Berry]
        train: {synonyms: [the round blue ones], purposes: [be the round blue ones]}
        test: {synonyms: [the little indigo ones for muffins], purposes: [be the smooth little indigo ones that go in muffins]}
      - value: Blackberries
        types: [Berry]
        train: {synonyms: [brambles], purposes: [be brambles]}
        test: {synonyms: [the dark hedgerow ones], purposes: ["be the dark, bumpy ones that grow in hedgerows"]}
      - value: Lemons
        types: [Citrus Fruit]
        train: {synonyms: [the sour yellow ones], purposes: [be the sour yellow ones]}
        test:
          synonyms: [the ones you squeeze over fish and pancakes]
          purposes: [be the sharp ones that come as a wedge with fish and chips]
      - value: Limes
        types: [Citrus Fruit]
        train: {synonyms: [the small green ones], purposes: [be the small green ones]}
        test: {synonyms: [the ones for mojitos], purposes: [be right for mojitos and margaritas]}
      - value: Navel Oranges
        types: [Citrus Fruit]
        train: {synonyms: [big sweet oranges], purposes: ["be big, sweet oranges"]}
        test: {synonyms: [the full-size ones for breakfast OJ], purposes: [be the full-size ones you squeeze for OJ]}
      - value: Clementines
        types: [Citrus Fruit]
        train: {synonyms: [easy peelers], purposes: [be easy peelers]}
        test: {synonyms: [little mandarins], purposes: [be little mandarins for a lunchbox]}
      - value: Pink Grapefruit
        types: [Citrus Fruit]
        train: {synonyms: [the big bitter ones], purposes: ["be the big, bitter ones"]}
        test: {synonyms: [the rosy ones you halve for breakfast], purposes: [be the rosy ones that you halve and eat with a spoon]}
  Unwaxed:
    asked_as: [wax, waxed, coating, zest, peel, rind]
    values:
      - {value: "Yes", train: {purposes: [have no wax on the skin]}, test: {purposes: ["have uncoated peel, for zesting"]}}
  Recipe:
    asked_as: [flavour, flavor, taste, which cake, which cookie, which biscuit, sponge]
    vague: {train: [be the flavor I like best], test: [taste the way my family likes]}
    values:
      - value: Raspberry & Vanilla
        types: [Cake]
        train: {synonyms: [berry and vanilla], purposes: [be vanilla with berries]}
        test: {synonyms: ["the pink, red-fruit one"], purposes: [have pink icing made with red fruit]}
      - value: Lemon
        types: [Cake]
        train: {synonyms: [citrus], purposes: [taste of citrus]}
        test: {synonyms: [sharp and zesty], purposes: ["be the sharp, zesty one"]}
      - value: Flourless Chocolate
        types: [Cake]
        train: {synonyms: [chocolate made without flour], purposes: ["be chocolate, made without flour"]}
        test: {synonyms: [a dense cocoa and ground-almond torte], purposes: [be a dense cocoa torte made with ground almonds]}
      - value: Chocolate Fudge
        types: [Cake]
        train: {synonyms: [fudgy], purposes: [be chocolate with fudgy icing]}
        test: {synonyms: [cocoa sponge with gooey frosting], purposes: [be layers of cocoa sponge with gooey frosting]}
      - value: Coffee & Walnut
        types: [Cake]
        train: {synonyms: [espresso and nuts], purposes: [taste of espresso and nuts]}
        test: {synonyms: ["the nutty, caffeinated one"], purposes: [be the nutty one with a shot of caffeine]}
      - value: Carrot & Walnut
        types: [Cake]
        train: {synonyms: [spiced carrot], purposes: [be spiced carrot with nuts]}
        test: {synonyms: [the one with grated root veg], purposes: [have grated root veg in it and cream cheese on top]}
      - value: Double Chocolate
        types: [Cookie]
        train: {synonyms: [chocolate on chocolate], purposes: [have chocolate in both the dough and the pieces]}
        test: {synonyms: [cocoa dough with chips], purposes: [be cocoa dough studded with chips]}
      - value: Chocolate Chunk
        types: [Cookie]
        also: [Double Chocolate]
        train: {synonyms: [choc chip], purposes: [be classic choc chip]}
        test: {synonyms: [plain dough with dark cocoa pieces], purposes: ["be plain dough with big, dark cocoa pieces"]}
      - value: Stem Ginger
        types: [Cookie]
        train: {synonyms: [gingery], purposes: [taste gingery]}
        test: {synonyms: [fiery candied spice], purposes: [have fiery bits of candied spice]}
      - value: Flourless Almond
        types: [Cookie]
        train: {synonyms: [amaretti-style], purposes: [be amaretti-style]}
        test: {synonyms: [nutty macaroon], purposes: [be a nutty macaroon]}
      - value: Shortbread
        types: [Cookie]
        train: {synonyms: [Scottish and buttery], purposes: [be the buttery Scottish sort]}
        test: {synonyms: [petticoat-tail style], purposes: ["be plain, sandy and pale, like petticoat tails"]}
      - value: Oat & Raisin
        types: [Cookie]
        train: {synonyms: [oatmeal raisin], purposes: ["be oaty, with raisins"]}
        test: {synonyms: [flapjack-like with dried fruit], purposes: ["be chewy, with dried fruit in it"]}
  Diameter:
    asked_as: [size, how big, how wide, how many people, serve, servings, inches, across]
    vague: {train: [be the right size for the party], test: [feed the number of guests I have]}
    values:
      - value: "15 cm"
        train: {synonyms: [six inches], purposes: [be about six inches across]}
        test: {purposes: [be under seven inches wide]}
      - value: "20 cm"
        train: {synonyms: [eight inches], purposes: [be about eight inches across]}
        test: {purposes: [be between seven and nine inches wide]}
      - value: "25 cm"
        train: {synonyms: [ten inches], purposes: [be about ten inches across]}
        test: {purposes: [be over nine inches wide]}
  Cheese Type:
    asked_as: [which cheese, variety, hard or soft, flavour, flavor]
    vague: {train: [be the cheese I like best], test: [work in the dish I am making]}
    values:
      - value: Mature Cheddar
        train: {synonyms: [sharp cheddar], purposes: [be a sharp cheddar]}
        test: {synonyms: [the strong Somerset classic], purposes: [be the strong English classic named after a Somerset village]}
      - value: Emmental
        train: {synonyms: [Swiss-style], purposes: [be Swiss-style]}
        test: {synonyms: [the one with big holes], purposes: [have big holes in it]}
      - value: Aged Gouda
        train: {synonyms: [old Dutch], purposes: [be an old Dutch one]}
        test: {synonyms: [the butterscotchy one from Holland], purposes: ["be the hard, butterscotchy one from Holland"]}
      - value: Red Leicester
        train: {synonyms: [the orange one], purposes: [be the mellow orange one]}
        test: {synonyms: [annatto-coloured], purposes: [be the English one coloured with annatto]}
      - value: Farmhouse Blue
        train: {synonyms: [Stilton-style], purposes: [be Stilton-style]}
        test: {synonyms: [mould-veined], purposes: [have veins of mould running through it]}
      - value: Brie
        train: {synonyms: [soft and French], purposes: [be soft and French]}
        test: {synonyms: ["gooey, with a white rind"], purposes: [be gooey inside a bloomy white rind]}
  Chocolate Type:
    asked_as: [milk or dark, how dark, which chocolate, bitter, sweet]
    vague: {train: [be the sort of chocolate I like], test: [be as sweet or bitter as I prefer]}
    values:
      - value: Dark
        also: [Extra Dark]
        train: {synonyms: [bittersweet], purposes: [be bittersweet]}
        test: {synonyms: ["plain, but not the most intense"], purposes: [be plain and dairy-free without being the most intense]}
      - value: Extra Dark
        train: {synonyms: [the very darkest], purposes: [be the very darkest sort]}
        test: {synonyms: [intensely bitter], purposes: [be intensely bitter and barely sweet]}
      - value: White
        train: {synonyms: [the pale sort], purposes: [be the pale sort made from cocoa butter]}
        test: {synonyms: [ivory-coloured], purposes: [be ivory-coloured]}
      - value: Milk
        train: {synonyms: [creamy and light brown], purposes: [be creamy and light brown]}
        test: {synonyms: [the ordinary sweet dairy one], purposes: ["be the ordinary sweet, tan-coloured dairy one"]}
  Added Flavor:
    asked_as: [flavour, flavor, flavoured, flavored, extras, bits, mix-ins]
    vague: {train: [have the flavoring I like], test: [taste the way I prefer]}
    values:
      - value: None
        train: {synonyms: [unflavoured], purposes: [be unflavoured]}
        test: {synonyms: [nothing mixed in], purposes: [have nothing extra mixed in]}
      - value: Sea Salt
        train: {synonyms: [salted], purposes: [be salted]}
        test: {synonyms: [the sort with savoury flakes], purposes: [have savoury flakes scattered on it]}
      - value: Raspberry
        train: {synonyms: [berry], purposes: [have berries in it]}
        test: {synonyms: [the sort with tart red fruit], purposes: [have bits of tart red fruit]}
      - value: Orange
        train: {synonyms: [citrus], purposes: [taste of citrus]}
        test: {synonyms: [zesty], purposes: ["have a zesty, marmalade-like note"]}
      - value: Mint
        train: {synonyms: [peppermint], purposes: [taste of peppermint]}
        test: {synonyms: [cool and menthol-fresh], purposes: ["leave a cool, menthol finish"]}
  Cocoa Solids:
    asked_as: [cocoa, cacao, percent, percentage, cocoa content]
    vague: {train: [have the cocoa level I like], test: [be the cacao percentage I usually go for]}
    values:
      - {value: "85%", train: {purposes: [be over 80 percent cocoa]}, test: {purposes: [be more than four-fifths cacao]}}
      - {value: "70%", train: {purposes: [be seventy percent cocoa]}, test: {purposes: [be between two-thirds and three-quarters cacao]}}
  Roast:
    asked_as: [roasted, how dark, roast level, light or dark, roasting]
    vague: {train: [be roasted the way I like], test: [be as toasty as I prefer]}
    values:
      - value: Dark
        train: {synonyms: [French roast], purposes: [be a French roast]}
        test: {synonyms: [deep and smoky], purposes: [taste deep and smoky from a long time in the roaster]}
      - value: Medium
        train: {synonyms: [a middling roast], purposes: [be a middling roast]}
        test: {synonyms: [neither blond nor smoky], purposes: ["be roasted to a balanced level, neither blond nor smoky"]}
      - value: Light
        train: {synonyms: [blonde], purposes: [be a blonde roast]}
        test: {synonyms: [pale and Nordic-style], purposes: ["be only gently roasted, to keep its bright acidity"]}
  Grind:
    asked_as: [ground, grinder, brew, brewer, brewing, machine, beans or ground, how you make]
    vague: {train: [work with my coffee maker], test: [suit the way I brew]}
    values:
      - value: Whole Bean
        train:
          synonyms: [unground]
          purposes: [come unground]
          circumstances:
            - I make all my coffee in a bean-to-cup machine that can't take it ready ground.
            - I always grind my own coffee just before brewing.
        test:
          synonyms: [left intact for my mill]
          purposes: [be left intact for my burr mill]
          circumstances:
            - Every morning starts with me cranking my hand mill for a fresh cup.
            - Our only coffee maker has a built-in mill and no chute for powder.
      - value: Coarse
        train:
          synonyms: [French press grind]
          purposes: [be ground for a French press]
          circumstances: [I make all my coffee in a French press and own no grinder., "I only ever make cold brew, and I have no grinder."]
        test:
          synonyms: [cafetière-ready]
          purposes: [go straight into a cafetière]
          circumstances:
            - "A cafetière is the only coffee kit in my kitchen, without so much as a mill."
            - At home I've just a plunger pot for coffee and nothing to mill beans with.
      - value: Medium
        train:
          synonyms: [drip grind]
          purposes: [be ground for a drip machine]
          circumstances:
            - I make all my coffee in a drip machine and own no grinder.
            - "Our office has an automatic drip brewer and no grinder, and I buy all its supplies."
        test:
          synonyms: [filter-ready]
          purposes: [go straight into a paper filter]
          circumstances:
            - "An electric filter jug is the only coffee kit in my kitchen, without so much as a mill."
            - At home I've just a flat-bottomed pour-over for coffee and nothing to mill beans with.
      - value: Fine
        train:
          synonyms: [espresso grind]
          purposes: [be ground for an espresso machine]
          circumstances:
            - I make all my coffee in an espresso machine and own no grinder.
            - "I was given a pump espresso maker, but I have no grinder."
        test:
          synonyms: [portafilter-ready]
          purposes: [go straight into a portafilter]
          circumstances:
            - "A lever machine for pulling shots is the only coffee kit in my kitchen, without so much as a mill."
            - "At home I only pull shots with a portafilter, and I've nothing to mill beans with."
  Filling:
    asked_as: [filled, inside, stuffed, flavour, flavor, sweet or savoury]
    vague: {train: [have what I like inside], test: [be the flavour I always order at the bakery]}
    values:
      - value: None
        train: {synonyms: [plain], purposes: [be plain]}
        test: {synonyms: [unfilled], purposes: [have nothing inside but pastry]}
      - value: Almond
        train: {synonyms: [frangipane], purposes: [be filled with frangipane]}
        test: {synonyms: [marzipan-like], purposes: [have a marzipan-like centre]}
      - value: Chocolate
        train: {synonyms: [choc], purposes: [be filled with choc]}
        test: {synonyms: [cocoa], purposes: [have a dark cocoa centre]}
      - value: Pistachio
        train: {synonyms: [green nut cream], purposes: [be filled with green nut cream]}
        test: {synonyms: [the green one], purposes: [have that pale green paste in the centre]}
      - value: Ham & Cheese
        train: {synonyms: [savoury], purposes: [be savoury]}
        test: {synonyms: [pork and Emmental], purposes: [have meat inside]}
  Farming:
    asked_as: [hens, welfare, kept, raised, reared, farm]
    vague: {train: [come from hens kept the way I approve of], test: [meet my welfare standards]}
    values:
      - value: Free-Range
        train: {synonyms: [outdoor hens on conventional feed], purposes: [come from outdoor hens on conventional feed]}
        test: {synonyms: [roaming birds without the eco certificate], purposes: ["be laid by roaming birds, without the eco certificate"]}
      - value: Organic Free-Range
        train: {synonyms: [organically reared], purposes: [come from organically reared hens]}
        test:
          synonyms: [roaming birds on certified chemical-free feed]
          purposes: [be laid by roaming birds on certified chemical-free feed]
  Shell:
    asked_as: [color, colour, shells, shade, hue]
    vague: {train: [have the color I like], test: [look right in my egg basket]}
    values:
      - value: White
        train: {synonyms: [snowy], purposes: [have snowy shells]}
        test: {synonyms: [ivory], purposes: ["be ivory on the outside, for dyeing"]}
      - value: Brown
        also: [Dark Brown]
        train: {synonyms: [ordinary tan], purposes: [have ordinary tan shells]}
        test: {synonyms: [everyday beige], purposes: [be the everyday beige on the outside]}
      - value: Dark Brown
        train: {synonyms: [chestnut], purposes: [have chestnut shells]}
        test: {synonyms: [chocolate-coloured], purposes: [be chocolate-coloured on the outside]}
      - value: Blue
        train: {synonyms: [pale turquoise], purposes: [have pale turquoise shells]}
        test: {synonyms: [sky-coloured], purposes: [be sky-coloured on the outside]}
  Egg Size:
    asked_as: [how big, how large, grade, small or large, size of egg]
    vague: {train: [be the size my recipes call for], test: [be as big as I like them]}
    values:
      - value: Medium
        train: {synonyms: [size M], purposes: [be size M]}
        test: {synonyms: [the grade below L], purposes: [be one grade below L]}
      - value: Large
        train: {synonyms: [size L], purposes: [be size L]}
        test: {synonyms: [big but not jumbo], purposes: [be big without being jumbo]}
      - {value: Very Large, train: {synonyms: [XL], purposes: [be size XL]}, test: {synonyms: [jumbo], purposes: [be jumbo]}}
  Mix:
    asked_as: [flavour, flavor, blend, ingredients, fruit or nut]
    vague: {train: [have the bits I like in it], test: [be the flavour I enjoy at breakfast]}
    values:
      - value: Blueberry & Buckwheat
        train: {synonyms: [blue berries and no oats], purposes: [have blue berries and no oats]}
        test: {synonyms: [kasha with little indigo fruit], purposes: [be toasted kasha with little indigo fruit]}
      - value: Strawberry
        train: {synonyms: [red berry], purposes: [have red berries in it]}
        test: {synonyms: [the sort with scarlet summer fruit], purposes: [have pieces of scarlet summer fruit]}
      - value: Honey & Almond
        train: {synonyms: [honey nut], purposes: [be honey nut]}
        test: {synonyms: [sweetened by bees], purposes: [be sweetened with what bees make]}
      - value: Dark Chocolate
        train: {synonyms: [chocolatey], purposes: [be chocolatey]}
        test: {synonyms: [cocoa], purposes: [have cocoa clusters]}
      - value: Maple & Pecan
        train: {synonyms: [maple nut], purposes: [be maple nut]}
        test: {synonyms: [Canadian syrup and nuts], purposes: [be sweetened with Canadian tree syrup]}
  Blossom:
    asked_as: [flower, flowers, floral source, nectar, variety, plant, flavour, flavor]
    vague: {train: [come from the flowers I like], test: [be made from my favourite nectar]}
    values:
      - value: Wildflower
        train: {synonyms: [mixed meadow], purposes: [come from mixed meadow flowers]}
        test: {synonyms: [polyfloral], purposes: [be gathered from many plants rather than one]}
      - value: Chestnut
        train: {synonyms: [dark and bitter], purposes: ["be the dark, bitter sort"]}
        test: {synonyms: [the sort from a nut tree], purposes: [be gathered from the tree whose nuts we roast at Christmas]}
      - value: Orange Blossom
        train: {synonyms: [citrus flower], purposes: [come from citrus flowers]}
        test: {synonyms: [the sort from Seville's fruit groves], purposes: [be gathered in the groves where marmalade fruit grows]}
      - value: Acacia
        train: {synonyms: [pale and runny], purposes: [be the very pale sort that stays runny]}
        test: {synonyms: ["the clearest, most delicate one"], purposes: ["be almost clear, delicate and slow to crystallise"]}
      - value: Heather
        train: {synonyms: [moorland], purposes: [come from moorland]}
        test: {synonyms: [the sort from the purple Highland shrub], purposes: [be gathered from the purple shrub of the Highlands]}
  Preserve:
    asked_as: [fruit, flavour, flavor, which jam, marmalade, made from]
    vague: {train: [be made from the fruit I like], test: [be my favourite on toast]}
    values:
      - value: Strawberry Jam
        also: [Raspberry Jam]
        train: {synonyms: [the classic red berry], purposes: [be the classic red berry one]}
        test: {synonyms: [the cream-tea favourite], purposes: [be the traditional one for scones and clotted cream]}
      - value: Raspberry Jam
        train: {synonyms: [the seedy red one], purposes: ["be the sharp, seedy red one"]}
        test: {synonyms: [crimson cane fruit], purposes: [be made of the crimson fruit that grows on canes]}
      - value: Orange Marmalade
        train: {synonyms: [citrus], purposes: [be made of citrus]}
        test: {synonyms: ["bitter, with shreds of peel"], purposes: [have bitter shreds of peel]}
      - value: Blackcurrant Jam
        train: {synonyms: [cassis], purposes: [taste of cassis]}
        test: {synonyms: ["the tart, deep purple one"], purposes: ["be the tart, deep purple one"]}
      - value: Apricot Jam
        train: {synonyms: [stone fruit], purposes: [be made of stone fruit]}
        test: {synonyms: [the golden one for glazing], purposes: [be the golden one that bakers glaze tarts with]}
  Sugar:
    asked_as: [sweet, sweetness, how sweet, sugary, light or regular]
    vague: {train: [be as sweet as I like], test: [have the right sweetness for me]}
    values:
      - value: Reduced
        train:
          synonyms: [less sweet]
          purposes: [be less sweet than usual]
          circumstances: [My doctor has told me to choose the lower-sugar version of everything.]
        test:
          synonyms: [the light version]
          purposes: ["be the light version, with the sweetening cut back"]
          circumstances: [Since my diabetes diagnosis I always have to take the less sweet option.]
      - value: Classic
        train: {synonyms: [full sugar], purposes: [have the full amount of sugar]}
        test: {synonyms: [traditionally sweet], purposes: [be as sweet as the traditional recipe]}
  Juice Type:
    asked_as: [flavour, flavor, which juice, fruit, made from, pressed from]
    vague: {train: [be the flavor I like best], test: [be what I usually drink at breakfast]}
    values:
      - value: Cloudy Apple
        train: {synonyms: [unfiltered apple], purposes: [be unfiltered apple and nothing else]}
        test: {synonyms: [something like American sweet cider], purposes: ["be like American sweet cider, with no veg added"]}
      - value: Orange
        train: {synonyms: [OJ], purposes: [be OJ]}
        test: {synonyms: [the mixer for mimosas], purposes: [be right for making mimosas]}
      - value: Apple & Beet
        train: {synonyms: [beetroot], purposes: [have beetroot in it]}
        test: {synonyms: [the purple root-veg blend], purposes: [be the earthy purple blend]}
      - value: Pink Grapefruit
        train: {synonyms: [bitter citrus], purposes: [be the bitter citrus one]}
        test: {synonyms: [the mixer for palomas], purposes: ["be tart, rosy and right for a paloma"]}
      - value: Spiced Tomato
        train: {synonyms: [savoury], purposes: [be the savoury one]}
        test: {synonyms: [Bloody Mary base], purposes: [be right for a Bloody Mary]}
  Fat Content:
    asked_as: [fat, creamy, how rich, skim, full-fat, percent]
    vague: {train: [be as creamy as I like], test: [have the richness we are used to]}
    values:
      - value: Skimmed
        train: {synonyms: [fat-free], purposes: [be virtually fat-free], circumstances: [My doctor allows me only fat-free dairy.]}
        test:
          synonyms: [the sort with all the cream removed]
          purposes: [have all the cream taken off]
          circumstances: [Since my pancreatitis I may only have dairy with all the cream removed.]
      - value: Semi-Skimmed
        train: {synonyms: [half-fat], purposes: [be half-fat]}
        test: {synonyms: [about two percent], purposes: ["have some, but not all, of the cream taken off"]}
      - value: Whole
        train:
          synonyms: [full-fat]
          purposes: [be full-fat]
          circumstances: ["The paediatrician says that our toddler must have full-fat dairy, so we buy no other."]
        test:
          synonyms: [the sort with all the cream left in]
          purposes: [have all its cream left in]
          circumstances: ["My dietitian has me gaining weight, and forbids dairy with any of the cream removed."]
  Lactose Free:
    asked_as: [lactose, intolerant, intolerance, digest, digestion, stomach]
    vague: {train: [agree with my stomach], test: [suit my digestion]}
    values:
      - value: "Yes"
        train:
          purposes: [have no lactose, suit someone who is lactose intolerant]
          circumstances: [I'm lactose intolerant., "My husband can't digest lactose, so we have none in the house."]
        test:
          purposes: [have its natural sugar already broken down, be treated with lactase]
          circumstances:
            - I lack the enzyme that digests the sugar in dairy.
            - "Ordinary dairy gives me cramps and bloating unless I take a lactase tablet, and I've stopped taking them."
  Preparation:
    asked_as: [roasted, salted, toasted, prepared, raw or roasted, seasoned]
    vague: {train: [be prepared the way I like], test: [be done the way I enjoy them]}
    values:
      - value: Raw
        train: {synonyms: [unroasted], purposes: [be unroasted]}
        test:
          synonyms: [natural and uncooked]
          purposes: ["come uncooked, just as they grew"]
          circumstances: [I follow a diet in which nothing I eat may have been cooked.]
      - value: Salted
        train: {synonyms: [the sort with salt], purposes: [have salt on]}
        test: {synonyms: [seasoned like a bar snack], purposes: ["be seasoned, like a bar snack"]}
      - value: Dry-Roasted
        train: {synonyms: [toasted without oil], purposes: [be toasted without oil or salt]}
        test: {synonyms: [oven-baked and unseasoned], purposes: [be oven-baked but unseasoned]}
  Nut:
    asked_as: [which nut, which nuts, variety, sort of nut]
    vague: {train: [be the nut I like best], test: [be the one my recipe calls for]}
    values:
      - value: Almonds
        train: {synonyms: [the marzipan nut], purposes: [be the nut for making marzipan]}
        test: {synonyms: [the ones for frangipane], purposes: [be right for frangipane and macarons]}
      - value: Pistachios
        train: {synonyms: [the green ones], purposes: [be the green ones]}
        test: {synonyms: [the ones in split shells], purposes: [be the ones that come in half-open shells]}
      - value: Peanuts
        train: {synonyms: [groundnuts], purposes: [be groundnuts]}
        test: {synonyms: [the ones for satay], purposes: [be right for satay sauce]}
      - value: Hazelnuts
        train: {synonyms: [filberts], purposes: [be filberts]}
        test: {synonyms: [cobnuts], purposes: [be the round ones that go into chocolate spread]}
      - value: Cashews
        train: {synonyms: [the kidney-shaped ones], purposes: [be the kidney-shaped ones]}
        test: {synonyms: ["the curved, buttery ones"], purposes: ["be the curved, buttery ones that go into korma"]}
  Olive:
    asked_as: [variety, cultivar, which olive, olives, varietal]
    vague: {train: [be pressed from the olive I like], test: [come from my favourite cultivar]}
    values:
      - value: Picual
        train: {synonyms: [the robust Spanish variety], purposes: [come from the robust Spanish variety]}
        test: {synonyms: [Andalusia's peppery cultivar], purposes: [be pressed from Andalusia's peppery cultivar]}
      - value: Arbequina
        train: {synonyms: [the mild Spanish variety], purposes: [come from the mild Spanish variety]}
        test: {synonyms: ["Catalonia's soft, buttery cultivar"], purposes: ["be pressed from Catalonia's soft, buttery cultivar"]}
      - value: Koroneiki
        train: {synonyms: [the Greek variety], purposes: [come from the Greek variety]}
        test: {synonyms: ["Crete's small, grassy cultivar"], purposes: ["be pressed from Crete's small, grassy cultivar"]}
      - value: Frantoio
        train: {synonyms: [the gentler Italian variety], purposes: [come from the gentler Italian variety]}
        test: {synonyms: [Tuscany's classic cultivar], purposes: [be pressed from Tuscany's classic cultivar]}
      - value: Coratina
        train: {synonyms: [the robust Italian variety], purposes: [come from the robust Italian variety]}
        test: {synonyms: [Puglia's bitter cultivar], purposes: [be pressed from Puglia's bitter cultivar]}
  Intensity:
    asked_as: [how strong, strength, peppery, bold, taste, flavour, flavor]
    vague: {train: [taste as strong as I like], test: [have the right amount of bite for my cooking]}
    values:
      - value: Robust
        train: {synonyms: [strong], purposes: [taste strong]}
        test: {synonyms: [bold and peppery], purposes: [be peppery enough to catch the throat]}
      - value: Mild
        train: {synonyms: [gentle], purposes: [taste gentle]}
        test: {synonyms: [soft and delicate], purposes: [be delicate enough for cakes and mayonnaise]}
      - value: Medium
        train: {synonyms: [moderate], purposes: [be moderate in strength]}
        test: {synonyms: [neither delicate nor bold], purposes: [be neither delicate nor bold]}
  Shape:
    asked_as: [shapes, which pasta, long or short, cut, form]
    vague: {train: [be the form I like], test: [suit the sauce I am making]}
    values:
      - value: Spaghetti
        train: {synonyms: [long round strands], purposes: ["be long, round strands"]}
        test: {synonyms: ["thin strings, not flat ones"], purposes: ["be the thin strings that go with meatballs, not flat ones"]}
      - value: Linguine
        train: {synonyms: [long flat strands], purposes: ["be long, flat strands"]}
        test: {synonyms: [narrow ribbons], purposes: [come as narrow ribbons]}
      - {value: Penne, train: {synonyms: [tubes], purposes: [be tubes]}, test: {synonyms: [quills], purposes: [be hollow quills]}}
      - value: Fusilli
        train: {synonyms: [spirals], purposes: [be spirals]}
        test: {synonyms: [corkscrews], purposes: [twist like corkscrews]}
      - value: Farfalle
        train: {synonyms: [bow ties], purposes: [be bow ties]}
        test: {synonyms: [butterflies], purposes: [look like butterflies]}
  Flour:
    asked_as: [made from, made of, grain, wholemeal, white or brown, semolina]
    vague: {train: [be made from the grain I prefer], test: [be milled from what suits me]}
    values:
      - value: Durum Wheat
        train: {synonyms: [regular white], purposes: [be the regular white sort]}
        test: {synonyms: [classic refined semolina], purposes: [be made of classic refined semolina]}
      - value: Whole Wheat
        train: {synonyms: [wholemeal], purposes: [be wholemeal]}
        test: {synonyms: [brown and high-fibre], purposes: ["be the brown sort, with the bran left in"]}
      - value: Corn & Rice
        train: {synonyms: [wheat-free], purposes: [have no wheat in it], circumstances: [I'm allergic to wheat.]}
        test:
          synonyms: [maize-based]
          purposes: [be based on maize]
          circumstances: ["My daughter is celiac, and we all eat what she eats."]
  Base:
    asked_as: [made from, made of, which plant, which milk, ingredient]
    vague: {train: [be made from the plant I like], test: [be the alternative I usually drink]}
    values:
      - value: Oat
        train: {synonyms: [oaty], purposes: [be oaty]}
        test: {synonyms: [cereal-based], purposes: [be made from the grain that goes into porridge]}
      - value: Soy
        train: {synonyms: [soya], purposes: [be made from soya]}
        test: {synonyms: [bean-based], purposes: [be made from the same bean as tofu]}
      - value: Almond
        train: {synonyms: [the marzipan nut], purposes: [be made from the marzipan nut]}
        test: {synonyms: [the amaretti nut], purposes: [come from the nut in amaretti and frangipane]}
      - value: Hazelnut
        train: {synonyms: [filbert], purposes: [be made from filberts]}
        test: {synonyms: [cobnut], purposes: [come from the round nut in chocolate spread]}
      - value: Coconut
        train: {synonyms: [coco], purposes: [be coco-based]}
        test: {synonyms: [tropical palm fruit], purposes: ["come from the big, hairy fruit of a tropical palm"]}
  Blend:
    asked_as: [version, sweetened, sugar, froth, foam, in coffee]
    vague: {train: [be the version I usually get], test: [suit what I pour it into]}
    values:
      - value: Unsweetened
        train:
          synonyms: [no added sugar]
          purposes: [have no added sugar]
          circumstances: [My doctor has told me to cut out all added sugar.]
        test:
          synonyms: [the sort with nothing sugary put in]
          purposes: [have nothing put in to make it sweeter]
          circumstances: [Because of my diabetes I buy only drinks that promise no syrup or sweetener.]
      - value: Barista
        train:
          synonyms: [made for coffee]
          purposes: [froth well for coffee]
          circumstances: [I only ever use milk alternatives for steaming into cappuccinos.]
        test:
          synonyms: [the foamable one]
          purposes: [steam into latte foam without splitting]
          circumstances: ["I run a latte cart, and whatever I pour has to hold a foam."]
      - value: Original
        train: {synonyms: [regular], purposes: [be the regular version]}
        test: {synonyms: ["the standard, lightly sugared one"], purposes: ["be the standard, lightly sugared one"]}
  Texture:
    asked_as: [floury or waxy, fluffy, firm, cook, cooking, mash, roast, boil]
    vague: {train: [suit the dish I am making], test: [cook up the way I need]}
    values:
      - value: Floury
        train: {synonyms: [fluffy], purposes: ["be the dry, fluffy sort"]}
        test: {synonyms: [starchy], purposes: [be high in starch and fall apart when boiled]}
      - value: Waxy
        train: {synonyms: ["firm, for salads"], purposes: [be the firm sort for salads]}
        test: {synonyms: [low-starch], purposes: [be low in starch and stay whole when boiled]}
      - value: All-Purpose
        train: {synonyms: [an all-rounder], purposes: [be an all-rounder]}
        test: {synonyms: [versatile], purposes: ["do equally well mashed, baked or boiled"]}
  Flavor:
    asked_as: [flavour, flavoured, flavored, taste, seasoning, flavouring]
    vague: {train: [be the one I like the taste of], test: [taste the way my family likes]}
    values:
      - value: Plain
        types: [Yogurt]
        train: {synonyms: [natural], purposes: [be natural and unflavoured]}
        test: {synonyms: [nothing added], purposes: ["have no fruit or sweetening, so that I can make tzatziki"]}
      - value: Strawberry
        types: [Yogurt]
        train: {synonyms: [red berry], purposes: [taste of red berries]}
        test: {synonyms: [the pink one], purposes: ["be the pink, summer-fruit one"]}
      - value: Blueberry
        types: [Yogurt]
        train: {synonyms: [blue fruit], purposes: [taste of little blue berries]}
        test: {synonyms: [the purple compote one], purposes: [have a layer of purple compote]}
      - value: Honey
        types: [Yogurt]
        train: {synonyms: [honeyed], purposes: [be honeyed]}
        test: {synonyms: [sweetened by bees], purposes: [be sweetened with what bees make]}
      - value: Lemon
        types: [Yogurt]
        train: {synonyms: [citrus], purposes: [taste of citrus]}
        test: {synonyms: [sharp and zesty], purposes: ["be the sharp, zesty one"]}
      - value: Sea Salt
        types: [Potato Chips]
        train: {synonyms: [ready salted], purposes: [be ready salted]}
        test: {synonyms: [the plain original], purposes: ["be the plain, original sort"]}
      - value: Salt & Malt Vinegar
        types: [Potato Chips]
        train: {synonyms: [vinegary], purposes: [be vinegary]}
        test: {synonyms: ["sharp, chip-shop style"], purposes: [have that sharp chip-shop tang]}
      - value: Cheddar & Onion
        types: [Potato Chips]
        train: {synonyms: [cheese and onion], purposes: [taste of cheese and onion]}
        test: {synonyms: [cheesy], purposes: [be the cheesy sort]}
      - value: Sweet Chili
        types: [Potato Chips]
        train: {synonyms: [sweet and spicy], purposes: [be sweet and spicy]}
        test: {synonyms: [something like Thai dipping sauce], purposes: [taste like that sticky red Thai dipping sauce]}
      - value: Sour Cream & Chive
        types: [Potato Chips]
        train: {synonyms: [creamy and herby], purposes: [be creamy and herby]}
        test: {synonyms: [something like a cool ranch-style dip], purposes: [taste like a cool white dip with green flecks]}
      - value: Cracked Black Pepper
        types: [Potato Chips]
        train: {synonyms: [peppery], purposes: [be peppery]}
        test: {synonyms: [ground peppercorn], purposes: [be seasoned with ground peppercorns]}
  Cut:
    asked_as: [thickness, how thick, crinkle, ridges, sliced, crunch]
    vague: {train: [be sliced the way I like], test: [have the crunch I prefer]}
    values:
      - value: Ridged
        train: {synonyms: [crinkle-cut], purposes: [be crinkle-cut]}
        test: {synonyms: [wavy], purposes: [have grooves for holding dip]}
      - value: Thick Cut
        train: {synonyms: [chunky but flat], purposes: [be chunky but flat]}
        test: {synonyms: [hefty and smooth], purposes: [be hefty slices with no grooves]}
      - value: Thin Cut
        train: {synonyms: [finely sliced], purposes: [be finely sliced]}
        test: {synonyms: [wafer-like], purposes: [be light and wafer-like]}
  Grain:
    asked_as: [which rice, variety, long or short, dish]
    vague: {train: [suit the dish I am making], test: [be the sort my recipe calls for]}
    values:
      - value: Arborio
        train: {synonyms: [risotto rice], purposes: [be right for risotto]}
        test: {synonyms: ["plump, creamy and Italian"], purposes: ["turn creamy as I stir in stock, the Italian way"]}
      - value: Jasmine
        train: {synonyms: [Thai fragrant], purposes: [be the fragrant Thai sort]}
        test: {synonyms: ["soft, aromatic hom mali"], purposes: ["be the soft, aromatic white one served with green curry"]}
      - value: Sushi
        train: {synonyms: [Japanese short-grain], purposes: [be Japanese-style short-grain]}
        test: {synonyms: [the sticky one for maki], purposes: [hold together in maki and nigiri]}
      - value: Basmati
        train: {synonyms: [white Indian long-grain], purposes: [be white Indian long-grain]}
        test: {synonyms: [the polished one for biryani], purposes: [be the polished sort for biryani]}
      - value: Brown Basmati
        train: {synonyms: [wholegrain Indian long-grain], purposes: [be wholegrain Indian long-grain]}
        test: {synonyms: [the biryani one with its bran on], purposes: ["be the biryani sort, with its bran left on"]}
      - value: Black
        train: {synonyms: [forbidden rice], purposes: [be so-called forbidden rice]}
        test: {synonyms: [the inky one], purposes: [cook to a deep purple]}
  Loaf:
    asked_as: [which bread, flour, white or brown, sort of bread, grain, dough]
    vague: {train: [be the bread we like], test: [be baked from the dough I prefer]}
    values:
      - value: Seeded
        train: {synonyms: [the sort with seeds], purposes: [have seeds in it]}
        test: {synonyms: ["sunflower, pumpkin and sesame"], purposes: ["be studded with sunflower, pumpkin and sesame"]}
      - {value: Whole Wheat, train: {synonyms: [wholemeal], purposes: [be wholemeal]}, test: {}}
      - value: Whole Wheat
        also: [Dark Rye]
        train: {}
        test: {synonyms: [plain high-fibre brown], purposes: ["be plain brown, with the bran left in"]}
      - value: Gluten-Free White
        types: [Sliced Bread]
        train: {synonyms: [the coeliac-safe one], purposes: [be the coeliac-safe one]}
        test: {synonyms: [made with rice flour and tapioca], purposes: [be baked from rice flour and tapioca]}
      - value: Brioche
        types: [Sliced Bread]
        train: {synonyms: [sweet and buttery], purposes: [be sweet and buttery]}
        test: {synonyms: [the enriched French one], purposes: [be the French one enriched with egg]}
      - value: Farmhouse White
        types: [Sliced Bread]
        train: {synonyms: [ordinary soft white], purposes: [be ordinary soft white]}
        test: {synonyms: ["the plain, pale wheat one"], purposes: ["be the plain, pale one of refined wheat flour"]}
      - value: Country White
        types: [Sourdough Loaf]
        train: {synonyms: [plain white], purposes: [be plain white]}
        test: {synonyms: [the classic pale one], purposes: ["be the classic pale one of refined flour, with nothing added"]}
      - value: Dark Rye
        types: [Sourdough Loaf]
        train: {synonyms: [pumpernickel-style], purposes: [be pumpernickel-style]}
        test: {synonyms: ["dense, Nordic black bread"], purposes: ["be a dense, Nordic-style black bread"]}
      - value: Walnut
        types: [Sourdough Loaf]
        train: {synonyms: [the sort with nuts], purposes: [have nuts in it]}
        test: {synonyms: [pain aux noix], purposes: [be the nut-studded one for a cheeseboard]}
  Slicing:
    asked_as: [sliced, slices, cut, thickness, how thick, whole or sliced]
    vague: {train: [be cut the way I like], test: [arrive the way I prefer as to slices]}
    values:
      - value: Unsliced
        train: {synonyms: [whole], purposes: [come whole]}
        test: {synonyms: [in one piece], purposes: ["arrive in one piece, for me to carve"]}
      - value: Medium Sliced
        train: {synonyms: [regular slices], purposes: [come in regular slices]}
        test: {synonyms: [standard sandwich cut], purposes: [be cut to standard sandwich width]}
      - value: Thick Sliced
        train: {synonyms: [chunky slices], purposes: [come in chunky slices]}
        test: {synonyms: [doorstep cut], purposes: [be cut into doorsteps]}
  Tea Type:
    asked_as: [which tea, blend, flavour, flavor, herbal, black or green, variety]
    vague: {train: [be the tea I like best], test: [make the cup I usually drink]}
    values:
      - value: Earl Grey
        train: {synonyms: [bergamot], purposes: [be flavoured with bergamot]}
        test: {synonyms: [citrus-scented black], purposes: [be the citrus-scented black one]}
      - value: English Breakfast
        train: {synonyms: [builder's], purposes: [make a proper builder's brew]}
        test: {synonyms: ["strong, malty, everyday black"], purposes: ["be the strong, malty black one for mornings"]}
      - value: Jasmine Green
        train: {synonyms: [floral green], purposes: [be a floral green]}
        test: {synonyms: [the blossom-scented Chinese one], purposes: [be the blossom-scented one served with dim sum]}
      - value: Peppermint
        train: {synonyms: [minty], purposes: [be minty]}
        test: {synonyms: [the cooling menthol one], purposes: ["be the cooling, menthol one for after dinner"]}
      - value: Chamomile
        train: {synonyms: [camomile flowers], purposes: [be made of camomile flowers]}
        test: {synonyms: [the daisy-like bedtime one], purposes: [be the bedtime one made of little daisies]}
      - value: Rooibos
        train: {synonyms: [redbush], purposes: [be redbush]}
        test: {synonyms: [the South African one], purposes: [be the South African infusion]}
  Caffeine Free:
    asked_as: [caffeine, decaf, caffeinated, awake, stimulant, bedtime, evening]
    vague: {train: [suit the time of day when I drink it], test: [have the effect on my sleep that I want]}
    values:
      - value: "Yes"
        train:
          purposes: [have no caffeine, be uncaffeinated]
          circumstances: [My cardiologist has told me to give up caffeine completely., Even a little caffeine gives me palpitations.]
        test:
          purposes: [not keep me awake, contain no stimulant]
          circumstances:
            - "I'm under doctor's orders to avoid every stimulant, even in hot drinks."
            - "I had to give up coffee, cola and everything else with that buzz in it, because of my heart."
      - {value: "No", train: {purposes: [have caffeine in it]}, test: {purposes: [give me a proper stimulant kick in the morning]}}
  Wine Style:
    asked_as: [red or white, colour, color, still or sparkling, fizz, sort of wine]
    vague: {train: [be the sort of wine I like], test: [suit the meal I have planned]}
    values:
      - {value: Red, train: {synonyms: [rouge], purposes: [be a vin rouge]}, test: {synonyms: [tinto], purposes: [pour a deep ruby]}}
      - value: White
        train: {synonyms: [a still blanc], purposes: [be a still blanc]}
        test: {synonyms: [pale and without bubbles], purposes: ["pour straw-coloured, without bubbles"]}
      - {value: Rosé, train: {synonyms: [pink], purposes: [be pink]}, test: {synonyms: [blush], purposes: [pour a pale salmon colour]}}
      - value: Sparkling
        train: {synonyms: [fizz], purposes: [be fizzy]}
        test: {synonyms: [bubbly], purposes: [have bubbles for a toast]}
  Grape:
    asked_as: [varietal, variety, grapes, made from]
    vague: {train: [be made from the variety I like], test: [be my favourite varietal]}
    values:
      - value: Chardonnay
        train: {synonyms: [the Chablis grape], purposes: [be made from the Chablis grape]}
        test: {synonyms: [the white Burgundy variety], purposes: [use the same variety as white Burgundy]}
      - value: Sauvignon Blanc
        train: {synonyms: [the Sancerre grape], purposes: [be made from the Sancerre grape]}
        test:
          synonyms: [Marlborough's gooseberry-scented variety]
          purposes: [use the gooseberry-scented variety that Marlborough is known for]
      - value: Glera
        train: {synonyms: [the Prosecco grape], purposes: [be made from the Prosecco grape]}
        test: {synonyms: [the variety of Venetian fizz], purposes: [use the variety behind the Veneto's famous fizz]}
      - value: Pinot Grigio
        train: {synonyms: [Pinot Gris], purposes: [be made from Pinot Gris]}
        test: {synonyms: ["Italy's light, crisp, still white"], purposes: ["use the variety behind Italy's best-known light, still white"]}
      - value: Cabernet Sauvignon
        train: {synonyms: [cab sav], purposes: [be a cab sav]}
        test: {synonyms: [the Napa and left-bank Bordeaux red], purposes: [use the red variety that Napa is famous for]}
      - value: Malbec
        train: {synonyms: [Argentina's signature red], purposes: [be Argentina's signature red]}
        test: {synonyms: [the Mendoza variety], purposes: [use the variety that Mendoza is famous for]}
      - value: Pinot Noir
        train: {synonyms: [the red Burgundy grape], purposes: [be made from the red Burgundy grape]}
        test: {synonyms: ["the pale, silky red of Oregon fame"], purposes: ["use the pale, silky red variety that Oregon is famous for"]}
      - {value: Grenache, train: {}, test: {synonyms: [Garnacha], purposes: [be made from Garnacha]}}
      - value: Riesling
        train: {synonyms: [Germany's signature white], purposes: [be Germany's signature white]}
        test: {synonyms: [the Mosel variety], purposes: [use the variety that the Mosel is famous for]}
      - value: Chenin Blanc
        train: {synonyms: [Chenin], purposes: [be a Chenin]}
        test: {synonyms: [the Vouvray variety], purposes: [use the Loire variety of Vouvray]}
      - value: Tempranillo
        train: {synonyms: [the Rioja grape], purposes: [be made from the main Rioja grape]}
        test: {synonyms: [Spain's flagship red variety], purposes: [use Spain's flagship red variety]}
  Vintage:
    asked_as: [year, harvest, how old, age, how young]
    vague: {train: [be from the year I have in mind], test: [come from the right harvest]}
    values:
      - {value: "2021", train: {}, test: {synonyms: [the '21], purposes: [be from the '21 harvest]}}
      - {value: "2022", train: {}, test: {synonyms: [the '22], purposes: [be from the '22 harvest]}}
      - {value: "2023", train: {}, test: {synonyms: [the '23], purposes: [be from the '23 harvest]}}
      - {value: "2024", train: {}, test: {synonyms: [the '24], purposes: [be from the '24 harvest]}}
      - value: Non-Vintage
        train: {synonyms: [NV], purposes: [be an NV]}
        test: {synonyms: [a blend of several years], purposes: [have no year on the label]}
  Fining:
    asked_as: [fined, clarified, clarifying, cleared, fining agent]
    vague: {train: [be clarified in a way I approve of], test: [be cleared by the method I prefer]}
    values:
      - value: Unfined
        train: {synonyms: [not clarified], purposes: [be bottled without clarifying]}
        test: {synonyms: [left to settle by itself], purposes: [have had nothing added to clear it]}
      - value: Bentonite
        train: {synonyms: [clay-clarified], purposes: [be clarified with clay]}
        test: {synonyms: [cleared with a mineral], purposes: [have been cleared with a mineral]}
      - value: Gelatin
        train: {synonyms: [animal-clarified], purposes: [be clarified with animal protein]}
        test: {synonyms: [cleared with collagen], purposes: [have been cleared with collagen]}
  Body:
    asked_as: [how heavy, weight, rich, richness, bold, mouthfeel, full-bodied]
    vague: {train: [be as weighty as I like], test: [feel the way I prefer in the mouth]}
    values:
      - value: Full
        train: {synonyms: [big and bold], purposes: [be big and bold]}
        test: {synonyms: [rich and heavy], purposes: [feel rich and heavy in the mouth]}
      - value: Light
        train: {synonyms: [delicate], purposes: [be delicate]}
        test: {synonyms: [lean and easy-drinking], purposes: [feel lean and airy in the mouth]}
      - value: Medium
        train: {synonyms: [mid-weight], purposes: [be mid-weight]}
        test: {synonyms: [neither lean nor heavy], purposes: [feel neither lean nor heavy in the mouth]}
