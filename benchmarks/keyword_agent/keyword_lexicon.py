"""What the agent knows of English before it has seen a task."""


def table(text: str) -> dict[str, list[str]]:
    """Read entries of the form "word=other,other;"."""
    entries = (entry.strip().split("=") for entry in text.split(";"))
    return {key: others.split(",") for key, others in entries}


NOUNS = table("""
backpack=rucksack,knapsack; beanie=knit hat,woolly hat,winter hat; blazer=sport coat,suit jacket; wok=stir-fry pan;
climbing harness=harness; carabiner=karabiner,biner; saucepan=sauce pot; cap=baseball hat,ball cap;
cardigan=cardi,button-up sweater; coat=overcoat; dress=frock; hoodie=hoody,hooded sweatshirt,hooded top;
joggers=sweatpants,track pants,jogging bottoms; leggings=tights; pants=trousers,slacks; polo=golf shirt,polo shirt;
puffer=padded jacket,puffer jacket,down jacket; shirt=button-up,button-down; sneaker=trainer,tennis shoe;
sweater=jumper,pullover; t-shirt=tee,tshirt; tank top=tank,singlet,sleeveless top; tote=tote bag,shopper bag;
vest=gilet,bodywarmer,body warmer; loafer=slip-on; jeans=denims; bar soap=soap,soap bar;
body lotion=body moisturiser,body cream; body wash=shower gel; cleanser=face wash,facial wash;
hair dryer=blow dryer,hairdryer,blow-dryer; lipstick=lippy,lip colour,lip color; moisturizer=moisturiser,face cream;
perfume=fragrance,cologne; sunscreen=sun cream,sunblock,suncream; makeup sponge=beauty blender,blending sponge;
hand cream=hand lotion; baking dish=casserole dish,oven dish; cake pan=cake tin; chef's knife=cook's knife,chef knife;
colander=strainer; cutting board=chopping board; dutch oven=casserole,cocotte;
french press=cafetiere,coffee press,coffee plunger; grill pan=griddle pan,griddle;
loaf pan=loaf tin,bread tin,bread pan; muffin pan=muffin tin,cupcake tin,cupcake pan,muffin tray; mug=coffee cup;
pepper mill=pepper grinder; roasting pan=roasting tin,roaster; sheet pan=baking tray,baking sheet,cookie sheet;
skillet=frying pan,frypan; spatula=turner,flipper; stockpot=soup pot,stock pot; knife block set=knife set,knife block;
paring knife=peeling knife; font=typeface; e-book=ebook,digital book; video course=online class,online course;
icon set=icon pack; effect plug-in=plugin,plug-in; presentation template=slide deck,slide template;
website template=site theme,website theme,web template; tileset=tile pack,tile set; cable=cord,lead;
charger=power adapter,wall plug; earbuds=buds,earphones,in-ears; game controller=gamepad,controller,joypad;
headphones=headset,cans; laptop=notebook; microphone=mic; monitor=display,computer screen;
phone=smartphone,mobile phone,cell phone,handset; phone case=phone cover; power bank=battery pack,portable charger;
ssd=solid-state drive; speaker=loudspeaker; tv=television,telly; turntable=record player; drone=quadcopter;
smartwatch=smart watch; soundbar=sound bar; webcam=web camera; action camera=action cam;
armchair=easy chair,lounge chair; bookcase=bookshelf,shelving unit; cushion=throw pillow,pillow;
desk chair=office chair; dresser=chest of drawers; nightstand=bedside table,night table;
pendant light=hanging lamp,ceiling light,hanging light; rug=carpet; sideboard=buffet,credenza; sofa=couch,settee;
tv stand=media unit,tv unit,media console; wardrobe=closet,armoire; floor lamp=standing lamp; cookie=biscuit;
potato chips=crisps,chips; yogurt=yoghurt; potato=spud; jam=preserve; plant drink=plant milk,dairy-free milk;
sourdough loaf=sourdough; adjustable wrench=spanner,wrench; caulk=sealant; dimensional lumber=timber,lumber;
hard hat=safety helmet; level=spirit level; outlet=socket,receptacle; safety glasses=goggles,eye protection;
safety vest=hi-vis vest; tape measure=measuring tape; extension cord=extension lead;
interior paint=wall paint,emulsion; paint brush=paintbrush; headlamp=head torch,headtorch; cooler=ice chest,cool box;
hiking boot=walking boot; life jacket=pfd,life vest,buoyancy aid; rain shell=raincoat,rain jacket,waterproof jacket;
sleeping pad=sleeping mat,camping mat; trekking poles=hiking poles,walking poles;
trail runner=trail shoe,trail running shoe; paddleboard=sup,paddle board; camp stove=camping stove;
camp chair=camping chair; climbing shoe=rock shoe; daypack=day pack; water filter=water purifier""")

VALUES = table("""
xs=extra small,extra-small,x-small; s=a small,size small,in small; m=a medium,size medium,in medium;
l=a large,size large,in large; xl=extra large,extra-large,x-large;
xxl=double extra large,extra extra large,2xl,double xl; s/m=small/medium; m/l=medium/large; l/xl=large/extra large;
navy=dark blue,deep blue,midnight blue; burgundy=maroon,dark red,deep red,oxblood,claret;
olive=khaki green,army green,military green; charcoal=dark gray,dark grey,anthracite;
graphite=dark gray,dark grey,gunmetal; ecru=cream,off-white; ivory=cream,off-white; cream=off-white; sand=beige;
oat=oatmeal,beige; sage=light green,grey-green,gray-green,soft green,muted green;
forest=dark green,deep green,bottle green; forest green=dark green,deep green; pine green=dark green,deep green;
ochre=mustard,dark yellow,golden yellow; rust=reddish brown,terracotta,orange-brown,brick red; camel=light brown,tan;
tan=light brown; chocolate=dark brown,deep brown; teal=greenish blue,turquoise,blue-green; lavender=lilac,light purple;
blush=light pink,soft pink; dusty rose=dusky pink,dusty pink,soft pink; red=crimson,cherry red;
sky blue=pale blue,baby blue; heather gray=light gray,pale grey,marl grey; light gray=light grey,pale gray;
cobalt=bright blue,royal blue,deep blue; purple=violet; gray=grey; oversized=baggy,very loose;
slim=fitted,close-fitting,snug; relaxed=loose,roomy; lightweight=thin; heavyweight=thick; striped=stripes,stripy;
solid=plain,no pattern; checked=plaid,checks,tartan; floral=flowers,flowery; women's=ladies,woman;
men's=gents,for a man; wireless=cordless; long sleeve=long sleeves,long-sleeved;
short sleeve=short sleeves,short-sleeved; sleeveless=no sleeves; aluminum=aluminium; stainless steel=stainless;
single=on its own,just the one; matte=matt,no shine; vegan=animal,animals,plant-based;
fragrance-free=unscented,unperfumed,no scent,no perfume,no fragrance; dishwasher safe=dishwasher;
induction compatible=induction; oven safe=in the oven; gluten free=gluten,coeliac,celiac; lactose free=lactose;
caffeine free=caffeine,decaf; dimmable=dim,dimmer; waterproof=keep water out,keep the rain out;
refillable=refill,refilled; whole bean=unground,whole beans""")

ATTRIBUTES = table("""
color=colour,shade; license=licence,licensed; capacity=hold,amount; fit=cut; material=made of,made from,fabric;
length=long; weight=weigh,heavy; scent=smell; scent family=smell; origin=come from,country; edition=version;
height=tall; width=wide; storage=space; pattern=print; flavor=taste,flavour; fabric weight=thick; jacket=covering;
brand=make\\b(?! (?:sure|it|that)),maker,manufacturer,company,label; budget=price,afford,spend;
quantity=how many,enough,number of,each""")

UNITS = {
    r"inch(?:es)?|in\.": ("length", 2.54),
    "cm|centimet(?:er|re)s?": ("length", 1),
    "mm|millimet(?:er|re)s?": ("length", 0.1),
    "ft|foot|feet": ("length", 30.48),
    "m|met(?:er|re)s?": ("length", 100),
    "ml|millilit(?:er|re)s?": ("volume", 1),
    "l|lit(?:er|re)s?": ("volume", 1000),
    "qt|quarts?": ("volume", 946),
    "gal|gallons?": ("volume", 3785),
    "fl oz|fluid ounces?|oz|ounces?": ("volume", 29.57),
    "g|grams?": ("mass", 1),
    "kg|kilos?|kilograms?": ("mass", 1000),
    "oz|ounces?": ("mass", 28.35),
    "lbs?|pounds?": ("mass", 453.6),
    "gb|gigs?|gigabytes?": ("data", 1),
    "tb|terabytes?": ("data", 1000),
    "w|watts?": ("power", 1),
    "v|volts?": ("voltage", 1),
    "users?|people|persons?|seats?|seater": ("people", 1),
    "pack|pieces?|count|bags": ("count", 1),
}

GOOD = (
    r"\b(?:love[sd]?|favou?rite|perfect\w*|ideal|prefer\w*|better|best|great|happ\w+|delight\w*|reliabl\w+|works|"
    r"worked|right|correct\w*|actually|really|now|today|meant|need\w*|want|must|stick\w*|settled|decided|chose|"
    r"choice|winner|won|beat|fits|suit\w*|comfortable|miss(?:ed|ing)?|kept|keep|still|turns out|new|current\w*|add|"
    r"put|use|go with|going with|make it|has to|have to|should|safe|good|fine|trust\w*|compliments?|like[sd]?|"
    r"enjoy\w*|adore\w*|swear|please|let's|after|only)\b"
)
BAD = (
    r"\b(?:hate[sd]?|regret\w*|wrong\w*|mistak\w+|accident\w*|awful|terrible|bad\w*|disappoint\w*|almost|nearly|"
    r"used to|old|former\w*|previous\w*|already|thought|tempt\w*|consider\w*|planned|planning|originally|initially|"
    r"was going|bored|sick|tired|gone off|let down|broke\w*|fail\w*|useless|waste\w*|pain|mess|clash\w*|too|sorry|"
    r"forget|ignore|skip|avoid|wait|later|someday|eventually|elsewhere|instead of|rather than|unlike|than|though|"
    r"although|despite|however|friends?|sister|brother|cousin|neighbou?r|roommate|colleague|people|everyone|"
    r"suggest\w*|says?|told|usual\w*|normal\w*|habit|last|once|ago|yesterday|typo|misread|guess\w*|assum\w*|lost|"
    r"stolen|spam|bounc\w*|closed|expired|cancel\w*|returned|gave|given|dud|trouble|problems?|complain\w*|enough|"
    r"plenty|dislike\w*|worse|fell|ditch\w*|drop\w*|mixed|confus\w*|at first|would have|i'd have)\b"
)
NEGATION = r"\b(?:not|never|no|nothing|nobody|hardly|without|cant|dont|wont|didnt)\b|n't"
NEXT_ERRAND = (
    r"(?:^|(?<=[.?!] )|(?<=[.?!]\" ))(?:oh,? (?:and|also)\b(?! it\b| make sure)|(?:and |just )?(?:another|one more|"
    r"one other|one last|a second|a separate) (?:thing|request|job|favou?r|errand)|there's (?:one other|another|"
    r"one more|something else)|on (?:a|an|another) ?(?:different|separate|unrelated|other)? (?:note|matter|subject|"
    r"topic)|before i forget|while (?:i'm|you're|we're|i have|i've got|i think|"
    r"i remember)\b(?! in there)[^,]{0,12},|(?:can|could) you (?:also )?help (?:me )?with (?:something else|"
    r"one more|another)|separately|(?:next|second|other|last|new) (?:thing|job|task|request|errand|item)[,:.]|"
    r"(?:and )?(?:one|something) more[,:.]|and (?:then|also)[,:]|while (?:i am|you are) (?:here|at it)|"
    r"changing the subject|once that's done|ps[,:. ]|also\b,?(?! it\b)|next(?: up)?[,:]|in addition|additionally|"
    r"by the way|btw|apart from that|besides that|on top of that|as well as that|after that,|secondly|lastly|"
    r"finally,|plus,|moving on|unrelated|something else|that reminds me|i (?:almost|nearly) forgot)"
)
NEXT_SUBJECT = (
    r"unrelated|something else|new topic|another thing|one more thing|next thing|moving on|different (?:subject|"
    r"topic|question)|chang\w+ (?:of |the )?(?:subject|topic)|switching"
)
RELATIVE = (
    r"\bmy (dad|mom|mum|mother|father|sister|brother|aunt|uncle|cousin|niece|nephew|son|daughter|partner|wife|"
    r"husband|friend|roommate|neighbou?r|co-?worker|colleague|grand\w+|boss)"
)
AVOID = (
    r"\b(?:apart from|(?<!brand )other than|(?:a|any) brand other than|fair game|everything else is|or whoever|"
    r"different (?:make|brand)|won't buy from|whether it's|something else is|just skip|i refuse|nothing against|"
    r"any of the rest|the rest (?:have|are)|don't want this|only \w+ that has lost|as long as it(?:'s| is) ?n|"
    r"not (?:from|by|made by)|exclude|leave out|keep away from anything|(?<!t be )any\w*(?: \w+)? (?:but|except|"
    r"other than|apart from)|avoid\b|steer clear|stay away|(?:sure|long as) it(?:'s| is) ?n[o']t|won't touch|"
    r"boycott|able to stand|can't (?:stand|bear|abide)|rule out|ruled out|off the table|no quarrel|anyone else|"
    r"anything else (?:is|will|goes)|(?:must|should|can)(?:n't|not|'t| not) be (?!talked|anything|beat|more)|"
    r"nothing (?:from|by|in) |any other (?:brand|make|colou?r)|don't want (?:it|one|anything))"
)
SIZE_UP = (
    r"move me up|up to the next|(?:size|number|one|step|notch|next) (?:up\b|larger|bigger|higher|above|longer)|"
    r"just above|next (?:larg|bigg|high)|go up|too (?:small|tight|short|snug)|outgr[eo]w"
)
SIZE_DOWN = (
    r"move me down|down to the next|(?:size|number|one|step|notch|next) (?:down\b|smaller|lower|below|shorter)|"
    r"just below|next (?:small|low)|go down|too (?:big|large|loose|long)"
)
RANKINGS = {
    "cheapest": r"saves me (?:the )?most|spend (?:the )?least|smallest bill|cheapest|least expensive|"
    r"lowest[- ](?:price|cost)\w*|costs? (?:me )?(?:the )?least|(?:spend|pay)\w* (?:the least|"
    r"as little)|cost as low|penny more|most affordable|least (?:costly|money|pricey)|"
    r"smallest price|price as low|best price",
    "dearest": r"(?:biggest|largest|top) price|priciest|most expensive|dearest|highest[- ]price\w*|"
    r"costs? (?:the )?most|costliest",
    "lightest": r"lightest|(?:lowest|least|smallest)(?: listed)? weight|least heavy|weighs? (?:the )?least",
    "most_reviewed": r"most \w+ (?:have )?(?:reviewed|rated|written)|(?:highest|largest|"
    r"biggest) (?:review count|number of \w+)|most[- ]review\w*|most (?:people|customers|"
    r"buyers|shoppers) have (?:review|rat)\w+|(?:number|loads|lots) of (?:reviews|ratings)|"
    r"most (?:customer |buyer )?(?:ratings|reviews|feedback|opinions|comments)|"
    r"reviewed (?:the )?most|review count",
    "best_rated": r"(?:best|top|highest)[- ](?:rat|review|average|scor|star|customer)\w*|(?:rate|score|"
    r"average)[sd]? (?:the )?(?:best|highest)|review scores and|most stars|highly rated",
}
SUBSTITUTE = (
    r"any other|some other|unavailable|failing that|none left|no luck|sold out|out of stock|can't be had|"
    r"can't (?:get|add) th|back-?up|substitute|second choice|fallback|runner-up|plan b"
)
