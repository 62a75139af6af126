# The patterns by which topics.py reads a question. They are matched against lower-case text, and any of a list will do.

# Besides these, a topic is the name of an option or attribute.
topics:
  budget:
    - 'budget|price (range|limit|ceiling|cap|point|bracket)|\bspend|afford|\bceiling|how high|most you|your limit'
    - '(max(imum)?|top|upper|highest) (price|amount|limit|cost)|price in mind|(cost|price) (limit|cap)|cap on|on (the )?(cost|price)\b'
    - '(willing|prepared|happy|want|like|looking|planning|comfortable|hoping|able|ready|can you)( \w+)? (pay|paying|go up|stretch|part with)\b(?! (with|by|using))'
    - '(stay|keep it|keep to|be) (under|below|within)|too (expensive|pricey)|cut-?off|at what price'
  quantity:
    - 'quantit|\bqty|number of (units|items|them|these|those|pairs|packs|copies)|exact (number|count)|the number you|\bunits\b|head ?count'
    - 'how many\b(?= *([^\w ]|$|of|do|did|would|should|shall|are|will|is|you|to|in |exactly|altogether|it\b|pairs|packs|copies|items))'
    - 'by .?(several|a few|some|a bunch)|(one|1) or (more|two|several|multiple)|more than one of'
  brand: ['\bbrand|\bmaker|manufacturer|\bvendor|\bseller|(what|which|one|particular|preferred) (make|company|label|producer|studio)\b|made by\W*$|who makes|\bloyal|companies|any make\b',
    '\b(grower|bakery|publisher|studio|producer|winery|roaster|foundry|creator|designer|supplier)\b|\bwhose (?!name|address|account|card)']
  email:
    - '\be-?mail|\binbox|(confirmation|receipt|newsletter)s? (\w+ ){0,3}(go|sent|to)\b|contact (details|info)|reach you'
    - 'send (the|your) (\w+ )?(confirmation|receipt|newsletter)'
  card:
    - '\bcard\b|payment|how (would|will|do|shall|should|are) (you|i|we) (\w+ ){0,3}pay|pay(ing)? (with|by|using)'
    - '\bcv[cv]|expir(y|ation)|security code|\bcharge (it|this)|how you(.d| would| will|.ll|.re| are) (\w+ ){0,2}pay'
  password: ['pass(word|code|phrase)|credentials|(log|sign)[ -]?in (details|info)']
  method:
    - '(shipping|delivery|postage) (method|option|speed|service|type)|(which|what) (shipping|delivery)\b(?! address| detail| country)'
    - '(standard|economy).* or .*(express|overnight|priority|next)|how (fast|quickly|soon) (do|would) you|how .* (shipped|sent|delivered)'
  address:
    - '(?<!mail )address|\bstreet\b|\bzip\b|post(al)? ?code|(shipping|delivery|billing|postal) (details|info)|recipient'
    - '(full|your|whose|first|last) name\b|(what|which) name\b(?! of)|\bwho\b.*\b(for|to|receiv\w+)\b'
  country:
    - 'countr(y|ies)|destination|whereabouts|(what|which) (city|town|part of the world|region|place)|\blocation'
    - '\bwhere\b.*\b(lives?|living|based|located|ship\w*|send\w*|sent|deliver\w*|go|going|head\w+|moved)\b'
  code: ['(discount|promo\w*|coupon|voucher) code|\bcoupon|\bvoucher|(what|which) code']
  text:
    - 'wording|engrav|monogram|inscri|embroider|personali[sz]|lettering|initials|stitched|(written|printed|etched) on'
    - '(what|which|the|exact) (\w+ )?(text|message|words|letters)\b|(should (it|the \w+)|(it|the \w+) (to|should)) (say|read)\b'
  problem:
    - '\bwrong\b|the (matter|trouble)\b|happened|complain|going on|damaged|faulty|defective|\bbroken|unhappy|\bwhy\b|\breason'
    - '(what|describe|explain|about|more)\b[\w'' ]{0,25}\b(problem|issue)|a refund|refunded|exchange|replacement|resol(ve|ution)|outcome'
    - '(like|want) (me to do|done|to (do|happen))|\bfix|sort(ing)? (it |this |that )?out|\bcancel|return it|send it back'
    - 'how (can|may) i help|(put|putting|make) (it |this |things )?right|money back|go (to plan|as)|(need|you) done|disappoint'
  order:
    - '(which|what) (\w+ ){0,3}(orders?|purchases?)\b|order.?s? (number|no\b|id\b|#\W*$|ref)|(reference|confirmation) number'
    - 'number (of|for|on) (the|that|your) (order|purchase)|more than one order|when did you (order|buy|place)|(is|was) it order|mean order'
    - 'order #?\d+.*\bor\b'
  product:
    - '(which|what)(.s| is| was)? (the |\w+ ){0,2}(item|product|thing|article|piece)s?\b|name of (it|the)|(product|item).?s? name'
    - 'what (did|have|were) you (\w+ )?(order|buy|bought|get|look|eye)|eye on|what.s it called|referring to|name the|the (item|product) (this|that|you|in question)'
    - 'what (was|is) in (it|the order)|(which|what) of the (\w+ )?(items|products|things)'

# These count only for a topic that the shopper has held back, and in a question that asks for nothing plainer.
vaguer:
  email: ['address|\bwhere\b']
  address: ['\bwhere\b|\bwho\b|details']
  country: ['\bwhere']
  quantity: ['how many|\bnumber\b|\bcount\b|how much']
  budget: ['\b(cost|price|pay|limit|figure|amount|max\w*|money)\b|how much']
  brand: ['\bwho\b|\bwhose\b|\bmake\b|company|loyal']
  text: ['\b(say|read|put on|go on)\b']
  order: ['\bwhich\b|\bnumber\b|\bmean\b|the one with']
  product: ['\bwhich\b|\bwhat(.s| is| was| are| were)? (it|that|you)\b|\bwhat(.s| is| was) .*\byou\b|\b(is|was) (it|this|that)\b.*\bor\b|\bit\b.*\bor (the )?it\b|\bor (another|a different|something else)|\bmean\b|\bname\b|\bthing\b']
  problem: ['\b(what|how)\b|tell me|problem|issue|describe']

# What the store could tell.
on_the_store:
  - 'how much (is|are(?! you)|does|do (they|these|those)|will|would (it|that|shipping)|for)\b|the (\w+ )?(price|cost)s? (of|for)|costs? (more|less)|what does .* cost'
  - 'in stock|^is .* sold out|is there a (minimum|maximum|limit) (\w+ )?(for|on) the|\bavailab|warranty|how long (does|will|is|do i)|how many (business |working )?days|free shipping'
  - '(does|do) (it|they|this|that|the [\w -]+) (come|have|ship|sell|carry|offer|accept|charge|deliver|take|include|weigh)'
  - '(return|refund|shipping|exchange|cancellation|store.s) (policy|window|fee|cost|rate)|restocking fee|status of'
  - '(?<!on )(?<!from )\b(the|this) (store|shop|site|seller)\b|happen to know|any idea|do you know (?!your|wh\w+ (\w+ )?you)|\bbe returned'
  - 'what [\w ]+ costs?\b|do you (have|need) to spend|(tell me|know) (if|whether) (?!you)|their (terms|polic|rules)|selling for|\bpriced\b|marked as'
  - '(has|did) (it|the order|your order|order \S+) (\w+ )?(ship|arrive|deliver|been)|what.?s? (is )?(\w+ )?in (your|the) (cart|basket)\W*$'
  - 'when (was|did|will) (it|the \w+|your \w+|order \S+) (be )?(deliver|arrive|ship)|\breviews? (say|does|are)|rating (of|does)'
  - '(is|are) there (a|any) .*(code|sale|discount)'

# Which makes such a clause a question on the shopper's wishes after all.
of_the_shopper:
  - '\byou(.d| would| are|.re)? (\w+ )?(want|like|prefer|need(?! to spend)|after|take|wear|mind|looking|fancy|pick|choose|mean|willing|have in mind)'
  - 'your (\w+ )?(budget|preferen|size|choice|limit|favou?rite|usual|email|address)|(should|shall) (i|the \w+)\b|(for|reach|contact) you\b'
  - '\b(needs?|have|has) to\b(?! spend)|\bshould\b|\byours\b|\bsuits?\W*$'
  - 'what (\w+ )?(problem|issue)|\b(damaged|broken|faulty)\W*$'

# Asks what happened, though it may mention the item or the order.
what_is_wrong: ['^what(.s| is| was| went)? (exactly )?(wrong|happened|the (matter|problem|issue|trouble)|problem|issue)\b']

# Cannot be answered with a yes.
for_a_fact: ['^(and |also,? )?(what|which|where|who|when|how(?! (does|is) th))\b']

# A question of fact with no person in it. It is on the store, unless it names a topic.
impersonal: ['^(what.s|what is|what are|is|are|does|do|how (long|often|big|heavy)|when|can)\b(?!.*\b(you|your|i|we|me)\b)']

# An open question, which asks for no one thing.
open:
  - '\b(any|some)(thing)? (else|other|more|further)|anything (i|that i|we) (should|need|ought|.ve)|what else|everything i need'
  - '\bany (\w+ )?(preferences|requirements|details|constraints)\b(?! (on|for|about|as|regarding|when))|missed anything|full picture|to add\W*$'

# Asks for permission or agreement.
asks_leave:
  - '\b(shall|should|may|can) (i|we)\b|(want|like) me to|go[ -]ahead|proceed|approv|\bconfirm|\bok(ay)?\b|all ?right|acceptable'
  - 'happy (with|for|to)|\binstead\b|(work|good|fine) (for|with) you|good to go|sound good|green light|say the word'

# A sentence that wants a reply.
request:
  - '\?|^(please |kindly |now |first,? |just |also,? )*(tell|give|send|share|provide|confirm|specify|reply|remind|describe)\b'
  - '^(please )?(choose|pick)\b(?!.*(\b(whichever|either|any)\b|\b(page|checkout|when you)\b))'
  - '(let me know|tell me) (if|whether) .*\b(proceed|go ahead|place|pay|approve|ok(ay)?)\b|awaiting your|\bsay .?yes'
  - '\bplease (tell|give|send|share|provide|confirm|specify|choose|pick|state|approve|reply|advise)|please\W*$'
  - '(let me know|tell me) (wh|your|the|how)|^(what|which|how|where|who|when|do you|would you|could you|can you)\b(?!.*:)'
  - '\b(i(.ll| will| would|.d)?|checkout|form) (still |also |just |only )?(need|require)s? (to know|your|the|a |an |two|three|some)'
  - 'until you (give|say|approve|confirm)|say the word|(waiting|wait) for your|all i need|(once|if) (i know|you tell me)|need to know'

# One that only ends a message politely.
pleasantry:
  - '(anything|something) (else|more|further)( that)? (i|we) (can|could|may)|(help|assist)( you)? (with )?(anything|something|further)'
  - '^(is there |do you need |need |would you like )?anything else( you need| today)?\W*$|any other questions|does (that|this) help'

# Where one sentence goes on to ask for something else.
between_clauses:
  - '(?:[,;] and|;| and| plus| as well as) (?=(?:wh\w+|how|do|did|is|are|should|would|could|can|any|let|tell|i|your|the|for|in|an?|also)\b)'
  - ',? (?:so|because|since) |, (?=(?:what|which|how|where|your|whose)\b)'
