# The patterns by which topics.py reads a question. Each is matched against lower-case text, and any of a list will do.

# Besides these, a topic is the name of an option or attribute.
topics:
  budget:
    - 'budget|price (range|limit|ceiling|cap|point|bracket)'
    - '(max(imum)?|top|upper|highest) (price|amount|limit|cost)|\bspend|afford'
    - '(willing|prepared|happy|want|like|looking|planning|comfortable|hoping|able|ready)( \w+)? (pay|paying)\b(?! (with|by|using|for (it|this)\b))'
    - '\bceiling|how high|most you|(stay|keep it|be) (under|below|within)|too (expensive|pricey|much)'
    - 'your limit|price in mind|cost (limit|cap)'
  quantity:
    - 'quantit|\bqty'
    - 'how many(?! (business |working )?(day|hour|week|month|people|person|guest|seat|user|inch|quart|lit[er]))'
    - 'number of (units|items|them|these|those|pairs|packs|copies)|(exact|what) number\b(?! is| was)'
    - 'by .?(several|a few|some|a bunch)|(one|1) or (more|two|several|multiple)|just (the )?one\b.*\bor\b'
    - 'more than one|\bunits\b|\bcount\b'
  brand:
    - '\bbrand|\bmaker|manufacturer|\bvendor|\bseller|(what|which) (make|company|label)\b|made by|who makes'
  email:
    - '\be-?mail|\binbox|(confirmation|receipt|newsletter)s? (\w+ ){0,3}(go|sent|to)\b'
    - 'send (the|your) (\w+ )?(confirmation|receipt)|contact (details|info)|reach you'
  card:
    - '\bcard\b|payment|how (would|will|do|shall|should|are) (you|i|we) (\w+ ){0,2}pay'
    - 'pay(ing)? (with|by|using)|\bcvc|\bcvv|expir(y|ation)|security code|\bcharge (it|this)'
  password:
    - 'pass(word|code|phrase)|credentials|(log|sign)[ -]?in (details|info)'
  method:
    - '(shipping|delivery|postage) (method|option|speed|service|type)'
    - '(which|what) (shipping|delivery)\b(?! address| detail| country)|standard or'
    - 'or (express|standard|overnight)|how (fast|quickly|soon) do you'
  address:
    - '(?<!mail )address|\bstreet\b|\bzip\b|post(al)? ?code'
    - '(shipping|delivery|billing|postal) (details|info)|recipient'
    - '(full|your|whose|what|which|first|last) name\b(?! of)|who (is it|is this|should)'
  country:
    - 'countr(y|ies)|destination'
    - '\bwhere\b.*\b(live|lives|living|based|located|ship|shipped|shipping|send|sent|sending|deliver\w*|go|going|headed|to)\b'
    - 'whereabouts|(what|which) (city|town|part of the world|region|place)|\blocation'
  code:
    - '(discount|promo\w*|coupon|voucher) code|\bcoupon|\bvoucher|(what|which) code'
  text:
    - 'wording|engrav|monogram|inscri|embroider|personali[sz]|lettering|initials'
    - '(what|which) (\w+ )?(text|message|words|note)\b|should (it|the \w+) (say|read)'
    - '(it|note) to (say|read)|(written|printed) on'
  problem:
    - '\bwrong\b|problem|\bissue|the (matter|trouble)|happened|complain|going on|damaged|faulty|defective'
    - '\bbroken|unhappy|\bwhy\b|\breason|refund|exchange|replacement|resol(ve|ution)'
    - '(like|want) (me to do|done|to (do|happen))|\bfix|sort (it|this|that)|outcome|\bcancel|return it'
    - 'send it back|how (can|may) i help|put (it|this|things) right|make (it|this) right'
  order:
    - '(which|what) (\w+ ){0,3}(orders?|purchases?)\b|order (number|no\b|id\b|#\W*$|ref)'
    - '(reference|confirmation) number|when did you (order|buy|place)|(is|was) it order|mean order'
    - 'order #?\d+.*\bor\b'
  product:
    - '(which|what) (\w+ ){0,3}(item|product|thing|one|model|article|line)s?\b'
    - '(which|what) of (the|these|those|them|your)|name of (it|the)|product.?s? name'
    - 'what (did|do|have) you (\w+ )?(order|buy|bought|mean|get)|eye on|what (is|was) it\b|what.s it called'
    - 'referring to|what (was|is) in (it|the order)'

# What the store could tell.
on_the_store:
  - 'how much (is|are|does|do (they|these|those)|will|would (it|that|shipping)|for)\b'
  - 'what.?s? (is |are )?the (price|cost)s? (of|for)|what does .* cost|in stock|sold out\?|\bavailab'
  - '(does|do) (it|they|this|that|the [\w -]+) (come|have|ship|sell|carry|offer|accept|charge|deliver|take|include|weigh|work)'
  - '(return|refund|shipping|exchange|cancellation|store.s) (policy|window|fee|cost|rate)|warranty'
  - 'how long (does|will|is|do i)|how many (business |working )?days|status of'
  - '(has|did) (it|the order|your order|order \S+) (\w+ )?(ship|arrive|deliver)'
  - 'when (was|did|will) (it|the \w+|your \w+|order \S+) (be )?(deliver|arrive|ship)'
  - 'what.?s? (is )?(\w+ )?in (your|the) (cart|basket)|\breviews? (say|does|are)|rating (of|does)'
  - 'free shipping|(is|are) there (a|any) .*(code|sale|discount)'

# Which makes such a clause a question on the shopper's wishes after all.
of_the_shopper:
  - '\byou(.d| would| are|.re)? (\w+ )?(want|like|prefer|need|after|take|wear|mind|looking|fancy|pick|choose|mean|willing|have in mind)'
  - 'your (\w+ )?(budget|preferen|size|choice|limit|favou?rite|usual)|(should|shall) i|for you\b'

# Asks for permission or agreement.
asks_leave:
  - '\b(shall|should|may|can) (i|we)\b|(want|like) me to|go ahead|proceed|approv|\bconfirm|\bok(ay)?\b'
  - 'all ?right|acceptable|happy (with|for|to)|\binstead\b|(work|good|fine) (for|with) you|good to go'
  - 'sound good'

# A sentence that wants a reply.
request:
  - '\?'
  - '^(please |kindly |now |first,? |just )*(tell|give|send|share|provide|confirm|specify|choose|pick|state|let me)\b(?! know if)'
  - '\bplease (tell|give|send|share|provide|confirm|specify|choose|pick|state|approve|reply|advise)'
  - 'let me know (wh|your|the|how)'
  - '\bi(.ll| will| would|.d)? (still |also |just )?(need|require) (to know|your|the|a |an )'
  - '^(what|which|how|where|who|when|do you|would you|could you|can you)\b|please\W*$'

# One that only ends a message politely.
pleasantry:
  - '(anything|something) (else|more|further)( that)? (i|we) (can|could|may)'
  - '(help|assist)( you)? (with )?(anything|something|further)'
  - '^(is there |do you need |need |would you like )?anything else( you need| today)?\W*$'
  - 'any other questions|does (that|this) help'

# People's other words for the attributes that most goods have, by the last word of the attribute's name.
synonyms:
  color: [shade, hue, colorway, colourway, tone]
  size: [how big, how large, how small, sizing, dimensions, measurement, waist, fit, wear]
  material: [made of, made from, made out of, fabric]
  capacity: [how big, how large, size, volume, hold]
  length: [how long, size]
  flavor: [taste]
  scent: [smell, fragrance]
