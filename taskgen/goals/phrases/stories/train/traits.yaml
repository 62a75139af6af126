# The stories of ../slots/traits.yaml, for the train split.
choose_color:
  full:
    - "My last one was {value} and I never got tired of it, which is more than I can say for {other_value}. Same again, please."
    - "I'd love {other_value}, if only it went with anything I own. I'll settle for {value}."
    - "I never thought I'd pick {value}, but after years of {other_value} I'm ready for a change."
    - "My roommate buys everything in {other_value} and I like to tell our things apart, so {value} for me."
    - "It has to match the rest of my things, which are all {value} now that the {other_value} stuff has gone."
    - "I came here meaning to get {other_value}, then saw a friend's in {value} and was completely won over."
    - "I ordered {other_value} by accident last time, when I meant {value}. Let's get it right this time."
    - "I held some swatches up at home, and {other_value} looked dreadful in daylight while {value} looked lovely, so that decided it."
    - "You can't go wrong with {value}, so that's my colour. I took a chance on {other_value} once and still regret it."
    - "I see {other_value} everywhere at the moment and I'm sick of it. {value} would make a nice change."
    - "I've been through {other_value} and {another_value} and got bored of both. It's time I gave {value} a go."
    - "{value} has been my favorite since I was a kid. I'd only be getting {other_value} to follow the trend, so I'll go with what I love."
    - "I always default to {other_value}, but my aunt suggested {value} and she has a good eye, so I'm taking her advice."
    - "I've stared at swatches all week, and nothing comes close to {value}."
    - "I wasn't sure about {value} at first, but it's grown on me, and that's the colour to get."
    - "My ex chose {other_value} for everything. Now that I get to pick, it's {value}."
  short:
    - "{value} like last time. {other_value} was a short-lived phase."
    - "Got too much {other_value} already, so {value}."
    - "{other_value} looked awful at home. Trying {value}."
    - "{value} would match my stuff, {other_value} wouldn't."
    - "Would love {other_value}, but it clashes. {value}, then."
    - "Can't resist {value}, even if {other_value} is more sensible."
  lasting:
    - "The one I have now is {other_value}, and I've wished it was {value} since the day I got it. Now's my chance."
    - "I've already got {other_value} and {another_value}, so {value} is the one missing from my set."
  roundabout:
    full:
      - "I bought {other_value} once and it clashed with everything, whereas {value} always fits right in. I'll play it safe."
      - "I was set on {value} until my sister started pushing {other_value}. I've slept on it, and I'm sticking with my own choice."
      - "I don't have anything in {value} yet and I've got more than enough in {other_value}, so let's fill the gap."
      - "I like {other_value} in photos, but in real life it does nothing for me. {value} has never disappointed."
      - "I'd narrowed it down to {value}, {other_value} and {another_value}, but the last two would clash with what I have."
      - "Nothing makes me as happy as {value}, so that one. I only ever bought {other_value} and {another_value} to be sensible."
      - "I have to look at {other_value} all day at work, so {value} will be a relief."
      - "I couldn't find {value} last time and ended up with {other_value}. This time I'm holding out for the color I was after."
      - "I do like {other_value}, on other people's things. This one can't be anything but {value}."
      - "We took a vote at home, and {value} beat {other_value} easily. I'm going with the winner."
    lasting:
      - "My old one was {value}. I've been making do with a spare in {other_value}, but I'd like my old color back."
      - "I got compliments on my {value} one for years, and nobody ever noticed the {other_value} one. Go with the color people liked."
      - "I've had one in {value} and one in {other_value}. The second went straight to the charity shop, so back to the first colour."
      - "The one that broke was {value}. My {other_value} one is fine, so I only need to replace the broken one, same color."
choose_size:
  full:
    - "I've got {value} on right now and it's perfect, while anything in {other_value} never gets worn. Go with what fits."
    - "An online chart put me in {other_value}, but a tailor measured me as {value}, and I trust the tailor."
    - "I tried a friend's in {less_value} and it pinched, so go one size up from that."
    - "I borrowed one in {more_value} and it was loose on me. The next size down will be right."
    - "I'm back in {value} these days, after a couple of years in {other_value}."
    - "I wore {other_value} for ages before a proper fitting showed I'm really {value}."
    - "I'd like to say {less_value}, but who am I kidding? It's {value}."
    - "I never have trouble with {value}, so stay with that, even though my aunt keeps saying to get {other_value}."
    - "Normally I'd ask for {less_value}. I want some extra room this time, so take the size just above."
    - "My usual is {more_value}, but I'm after a closer fit. Come down by one size."
    - "I was {less_value} until last year, and I've gone up one size since."
    - "I almost typed {other_value}, but that's my brother's size. I take {value}."
    - "I was sure I'd need {other_value} until I got the tape measure out. Turns out I'm {value}."
    - "I can't squeeze into {less_value} anymore, sadly, so go one size larger."
    - "People always guess {other_value} when they look at me, but it's {value} that actually fits."
    - "It can't be anything but {value}. I did once try to get {more_value} to work, and it was far too big."
    - "I take {value}. I once talked myself into {less_value} and could hardly wear it."
    - "I wear {value} now, so if you see {other_value} on an old order, that's out of date."
    - "I've sent back enough things to learn that nothing except {value} fits."
    - "I didn't trust my memory, so I dug out the tape measure, and it says {value}."
  short:
    - "{less_value} was tight. One size up."
    - "{more_value} was roomy, so drop one size."
    - "{value} fits, {other_value} had to go back."
    - "Always thought {other_value}, just got measured: {value}."
    - "{value} these days, I've outgrown {less_value}."
    - "Can't go wrong with {value}. {more_value} was baggy."
  roundabout:
    full:
      - "Last time I ordered two sizes to compare, kept {value} and sent {other_value} back. Just the one I kept this time."
      - "I had to exchange {other_value} for {value} last time, so let's skip that step and start with the right size."
      - "{value} felt good all day, and {less_value} was digging in by lunchtime. Comfort wins."
      - "{more_value} kept slipping off me, while {value} stayed put, so that's the one."
      - "{less_value} squeezes me and {more_value} swims on me. The size in between is the one."
      - "I was given {more_value} for my birthday, and it was exactly one size too big. Get the size it should have been."
      - "My old one is {value} and fit beautifully until it wore out. The replacement in {other_value} never did, so back to the old size."
      - "I thought I might be {value}, and a fitting confirmed it, so I can stop wondering about {other_value}."
      - "{more_value} used to be right, but these days it's one size too big. Get what would fit me today."
      - "{value} fit straight out of the box last time, and {other_value} meant a trip to the post office to return it. Get the one that fit."
choose_measure:
  full:
    - "On {label}: I guessed {other_value} last time and guessed wrong. It should have been {value}."
    - "I'd estimated {other_value} for the {label}, but when I worked it out properly it came to {value}."
    - "I've never regretted {value} for the {label} and I'm having it again, though a friend keeps telling me to go for {other_value}."
    - "{label}: {more_value} turned out to be overkill, so go one number lower."
    - "On {label}, I put up with {other_value} for years before I discovered {value}, and I'm not going back."
    - "My plans have changed since I worked out {other_value} for the {label}. It comes to {value} now."
    - "I thought I could get away with {less_value}, and I couldn't. For the {label}, it really takes {value}."
    - "Careful with the {label}: it's {value}. I clicked on {other_value} by mistake once and had to order all over again."
    - "I got the {label} wrong once and won't again, so I've checked twice: {value}."
    - "It took a whole evening of reading, but I've settled the {label}. It's {value}."
    - "For the {label}, my note says {value}. I'd scribbled {other_value} first and crossed it out."
    - "Another shop only had {other_value}, which is why I've come here for {value}. That's the {label} I'm after."
    - "It's for my mother, who asked for {value}, so that's the {label}. Left to myself I'd have guessed {other_value}."
  short:
    - "{label}: {value} worked great, {other_value} was a mistake."
    - "{label}: thought {other_value}, checked, it's actually {value}."
    - "{label}: {value} again. Only tried {other_value} out of curiosity."
    - "{label}: can't beat {value}, learned that after trying {other_value}."
  lasting:
    - "About the {label}: the one I'm replacing is {value}. I did wonder about {other_value}, but I'll keep things as they were."
    - "I'd love {other_value}, but it wouldn't suit my setup, so for the {label} it'll have to be {value}."
    - "My current one is {other_value}, but my neighbor's is {value} and I get on much better with that, so that's the {label} to get."
    - "As to {label}, my old one says {value} on it, so match that. I'd been misremembering it as {other_value}."
    - "For the {label}, {value} did the job perfectly when I rented one, so there's no point in my going up to {more_value}."
  roundabout:
    full:
      - "For the {label}, I tried {less_value} and it fell just short. Take the next number up."
      - "I nearly asked for {more_value}, but that's one step too high. For the {label}, choose the next number down."
      - "When it comes to {label}, {less_value} no longer does it for me. Move me up to the next figure they do."
      - "I'm all set for {other_value}. It's {value} I keep finding myself without, so that's the {label}."
      - "For the {label}, {less_value} is too low a figure and {more_value} too high. Pick the one in between."
      - "With the {label}, I switched from {value} to {other_value} a while ago and have regretted it ever since. I'm switching back."
      - "I had {less_value} before and always wished I'd gone one number higher on the {label}. Let's do that this time."
      - "Last time I overdid the {label} with {more_value}. Step down to the closest figure under that."
      - "A friend recommended {value} for the {label}. I ignored her, bought {other_value} and regretted it, so this time I'm listening."
      - "I keep being told to get {other_value}, but only by people who've never tried {value}. I have, and that's the {label} for me."
      - "On {label}, I don't need more than {value} and I won't take less. {more_value} would be wasted on me."
      - "I tried out {value} and {other_value} side by side, and the first suited me far better, so go with that {label}."
    short:
      - "{label}: {less_value} wasn't quite enough, next number up."
      - "{label}: {more_value} was too much, one number down."
    lasting:
      - "As for the {label}, {value} served me well for years and {other_value} annoyed me from day one, so back to what worked."
      - "Regarding the {label}, I use {value} at work and it's ideal, while the {other_value} I have at home drives me mad. Match the work one."
      - "On {label}, I own both {value} and {other_value}, but the first gets all the use, so another of those."
choose_labelled:
  full:
    - "On {label}: I gave {other_value} a fair try and never took to it. Back to {value}."
    - "Part of me wants {other_value} for the {label}, but it wouldn't suit what I have in mind. It'll have to be {value}."
    - "I can't be talked out of {value} for the {label}, though my friends all go for {other_value}."
    - "For the {label}, I picked {value} by chance once and it suited me far better than my usual {other_value}. Time to switch for good."
    - "I tried {other_value} for a change and it only made me appreciate my usual, {value}. Keep to my usual {label}."
    - "For years I went with {other_value}, but last month I tried {value} and I'm converted, so that's the {label} to get."
    - "When it comes to {label}, {other_value} was right for what I was doing last time. This time calls for {value}."
    - "I almost said {other_value} out of habit, but for what I'm planning the {label} needs to be {value}."
    - "On {label}, {other_value} was a letdown and {another_value} wasn't much better, so I'm moving on to {value}."
    - "I've had enough of {other_value} and {another_value}, much as I liked them. For the {label}, it's {value} this time."
    - "With the {label}, I keep coming back to {value}. I experimented with {other_value} and {another_value}, and neither stuck."
    - "I'd planned on {other_value} until someone who does this for a living steered me to {value}. I'll take their advice on the {label}."
    - "In case you were going to suggest {other_value} for the {label}, I've been there and I'm much happier with {value}."
    - "I'm not usually fussy, but on {label} I won't hear of anything except {value}."
    - "I've had long enough to think about the {label}, and I keep landing on {value}. That settles it."
    - "On {label}, I'd have picked {other_value}, but the person I'm buying for asked for {value}, and it's their call."
    - "We agreed on {value} for the {label}. I argued for {other_value} and lost."
  short:
    - "{label}: {value} as usual, {other_value} didn't suit me."
    - "{label}: bored of {other_value}, switching to {value}."
    - "{label}: friends love {other_value}, but I'm sticking with {value}."
  roundabout:
    full:
      - "As for the {label}, I've been happy every time with {value} and let down every time by {other_value}, so stick with the reliable one."
      - "About the {label}: I started out with {value} and moved on to {other_value}. That was a mistake, so I'm going back."
      - "{label}: I asked another shop for {value} and got sent {other_value}. I'd still like the kind I asked for."
      - "I only went with {other_value} before because they were out of {value}. For the {label}, I'd like my first choice this time."
      - "For the {label}, I've tried {value}, {other_value} and {another_value}, and only the first was worth buying again."
      - "We have {other_value} at work, and that's enough to put me off it. For the {label}, I'll take {value}."
      - "For the {label}, I used to say I'd never have {value}, but it's won me over and I'm done with {other_value}."
      - "I'm so used to {value} that nothing else feels right, not even {other_value}, so keep to the {label} I know."
      - "My neighbour went for {other_value} and wishes she'd got {value}. I'll learn from her mistake on the {label}."
      - "The rest of what I have is {value}, so keep the {label} the same. {other_value} would be the odd one out."
    short:
      - "{label}: {value}. Been through {other_value} and {another_value} already."
      - "{label}: never regretted {value}, unlike {other_value}."
      - "{label}: miss {value}, wish I'd never changed to {other_value}."
    lasting:
      - "Regarding the {label}, my cousin has {value} and raves about it, and I've never got on with my own {other_value}. I'll have what she has."
      - "As to {label}, {value} got used every day and {other_value} is still in its box, so get the kind I'll actually use."
      - "The one I'm replacing was {value} and I had no complaints, so the same {label} again, tempting as {other_value} is."
      - "I was leaning towards {value} for the {label}, and hearing my brother moan about being stuck with {other_value} has settled it."
      - "About the {label}: {other_value} sounded great and turned out to be a pain, whereas {value} has never given me trouble. Get the hassle-free kind."
avoid:
  full:
    - "Whenever I've gone for {rival} I've regretted it, so anything but that. {other_rival} and the rest have never bothered me."
    - "I picked {rival} for so long that I can't face it again. Everything else is fair game, {other_rival} included."
    - "Everyone tells me to get {rival}, which is the one thing I refuse. I have nothing against {other_rival} or any of the rest."
    - "I always end up with {rival} and it's time for a change. Whether it's {other_rival} or something else is up to you."
    - "Choosing {rival} has never worked out for me. Surprise me with anything else."
    - "Plenty of people like {rival}, and they're welcome to it. I'll take whatever else there is."
  short:
    - "Sick of {rival}. Anything else, even {other_rival}."
  roundabout:
    full:
      - "I've had {other_rival} with no trouble, but I've never had any luck with {rival}. Skip what's let me down, and anything else is fine."
      - "I'm easy to please, and even {other_rival} would do. It's only {rival} that I've never been able to stand."
      - "I used to turn down {other_rival} as well, but these days I'm only put off by {rival}. Anything else goes."
      - "My dad warned me off {other_rival}, but that doesn't worry me. Just skip {rival}, which I've had bad luck with myself."
    short:
      - "No quarrel with {other_rival}. Only {rival} is out."
brand:
  full:
    - "I've never had a dud from {brand}, and I'm not leaving them, however often I'm told to get {other_brand}."
    - "I was all set on {other_brand} until a colleague let me try hers from {brand}. Now nothing else will do."
    - "I keep getting ads for {other_brand}, but it's {brand} I came for, and I won't take a substitute."
    - "My roommate loves {other_brand}, but I don't stray from {brand}."
    - "It has to be {brand}. I got them mixed up with {other_brand} last time and ended up with the wrong thing."
    - "I've given {other_brand} enough chances. {brand} got it right the first time, so they're the only ones I'll consider."
    - "I've had bad luck with nearly everyone, and {brand} is the only name I still trust with my money."
    - "If it doesn't say {brand} on it, I'm not interested."
  short:
    - "{brand} only, {other_brand} let me down."
    - "Gave up on {other_brand}, strictly {brand} these days."
    - "Nobody but {brand}, though friends love {other_brand}."
    - "Used to buy {other_brand}. Switched to {brand} for good."
  lasting:
    - "My last one came from {other_brand}, but the {brand} one I borrowed put it to shame, so it has to be that make now."
    - "Everything else I have is {brand}, and this has to be as well. I sold my last bit of {other_brand} ages ago."
    - "{other_brand} was fine while I was starting out, but I promised myself the next one would be {brand}, and this is the next one."
  roundabout:
    full:
      - "{brand} sorted out a problem for me in a day, and {other_brand} never even wrote back. Only the helpful one gets my money now."
      - "I've been let down twice by {other_brand} and not once by {brand}, so stick to the one I can rely on."
      - "I really wanted to like {other_brand}. It didn't take, so it's nobody but {brand} from here on."
      - "I started out with {brand}, and a few years of {other_brand} have only made me miss them. It has to be my old make."
      - "We used {brand} at my old job and nobody ever complained, unlike with {other_brand} at this one. Keep to the make that worked."
      - "I avoided {brand} for years, and now I won't buy anything else, not even my old favourite {other_brand}."
      - "I've bought from both {brand} and {other_brand}, and only the first lived up to the description. Keep to them."
avoid_brand:
  full:
    - "I've had no trouble with {other_brand} or anyone else, but {brand} sent me two duds in a row, so leave them out."
    - "I used to love {brand}, and now they're the one maker I won't touch. I've no quarrel with {other_brand} or anyone else."
    - "My sister keeps telling me to get {brand}, and I'd take any make but that. Even {other_brand} is allowed."
    - "I don't care whether it's {other_brand} or a name I've never heard of. I used to work for {brand} and won't buy from them."
    - "I was loyal to {brand} for years, and that's over. Any of their competitors will do."
    - "My whole family swears by {brand}, but I've never got on with them, so it has to come from somebody else."
  short:
    - "Done with {brand}. {other_brand} or anyone else is fine."
    - "Nothing against {other_brand}. Just keep {brand} out of it."
  roundabout:
    full:
      - "{brand} ignored my complaint for months, where {other_brand} at least apologised. Anyone's fine except the ones who ignored me."
      - "I'm not boycotting {other_brand}, whatever my friends do. The only company that has lost me for good is {brand}."
      - "I've forgiven {other_brand} for a muddled order, but {brand} still owes me a refund and gets no more of my money. Anyone else will do."
    lasting:
      - "The one I'm replacing is from {brand}, and once was enough. It can be {other_brand} or whoever, as long as it's a different make."
at_most:
  full:
    - "I tried sticking to {less_amount} for one and got junk, so I'll go up to {amount} this time."
    - "I'd happily go to {more_amount} apiece, but my bank balance says to stop at {amount}."
    - "I can't go past {amount} for one. I did want to keep it to {less_amount}, but I've given up on that."
    - "Before payday I could only have managed {less_amount} for one, but my wages are in, so up to {amount} is fine."
    - "I once spent {more_amount} on one and it wasn't worth it. I've drawn the line at {amount} ever since."
    - "My limit for one is {amount}, now that a good month has let me raise it from {less_amount}."
    - "My dad thinks {less_amount} is plenty for one, but he hasn't shopped in years. I'll go as far as {amount}."
    - "I started out with a limit of {less_amount} each, and after looking around I've raised it to {amount}."
    - "I set myself a limit of {amount} each, and though I've been tempted to stretch to {more_amount}, I'm holding firm."
    - "As a student I never paid over {less_amount} for one. I'm working now and can go to {amount}, though no further."
    - "My friend says I need a budget of {more_amount} for one. She isn't paying, and I'm not going over {amount}."
    - "Anything up to {amount} apiece won't bother me. I used to stop at {less_amount}, and it was a false economy."
    - "{amount} apiece is my ceiling. I know some people get by on {less_amount}, but you don't have to go that low."
    - "I was hoping to get away with {less_amount} each. That was wishful thinking, so the cutoff is {amount}."
    - "Nothing over {amount} for one, however much I'd like to have {more_amount} to play with."
    - "I've promised myself that if one costs more than {amount}, I walk away."
    - "I'm not hunting for a sale, but {amount} for one is as far as my money stretches."
    - "We agreed at home on {amount} at most for one. I pushed for {more_amount} and got nowhere."
    - "Work used to cover only {less_amount} for one. They now pay up to {amount}, and I'm staying within that."
  short:
    - "{amount} each tops. Paid {more_amount} once, never again."
    - "Got a raise, so {amount} max each, up from {less_amount}."
    - "Wish I could do {more_amount} apiece. {amount} tops."
    - "Can't top {amount} each, already stretched from {less_amount}."
    - "Max {amount} apiece, the {more_amount} days are over."
  lasting:
    - "I can manage {amount} apiece at most. It would have been {more_amount} if the boiler hadn't broken."
    - "Keep it to {amount} apiece. My brother spent {more_amount} on his and barely touches it."
    - "For something I'd hardly use I'd stop at {less_amount}, but I'll get plenty out of this, so {amount} is my limit for one."
  roundabout:
    full:
      - "I paid {amount} for my last one and {more_amount} for the one before, which was no better. I won't go above last time's price."
      - "I'd set aside {more_amount} for one, but {gap_amount} of it has gone on something else. What's left is my limit."
      - "I'd planned on up to {more_amount} for one, but I'm cutting back, so knock {gap_amount} off that limit."
      - "I've got {more_amount} to spare and owe a friend {gap_amount} of it, so the rest is the most one can cost."
      - "I can spend {amount} on one without a second thought, while {more_amount} would make me wince. Don't go past the comfortable figure."
      - "My cousin paid {more_amount}, and I mean to pay at least {gap_amount} less than that for one."
    short:
      - "Had {more_amount}, spent {gap_amount}. The rest is my max for one."
    lasting:
      - "I have {amount} to spend on one. There's {more_amount} in my savings, but I'm not dipping into that."
      - "The car repair took {gap_amount} out of the {more_amount} I'd saved. One of these mustn't cost more than what remains."
      - "I sold my old one for {amount} and won't pay more than that for one now, even though it cost me {more_amount} new."
      - "I was expecting {more_amount} back in tax and only got {amount}. One can't cost more than what actually came."
price_between:
  full:
    - "The one I got for {less_least} was a waste of money, so start at {least} this time, and stop at {most}."
    - "I'd love to have {more_most} to spend, but I don't. Stay somewhere from {least} to {most}."
    - "I won't go below {least} or above {most}. I once paid {less_least} and learned my lesson."
    - "Start at {least}. My top figure was {more_most} until I looked at my bank balance, and now it's {most}."
    - "I'd normally look at things from {less_least} up, but this one matters, so keep between {least} and {most}."
    - "Between {least} and {most} has always served me well, so stay in there. The time I splashed out {more_most}, it was no better."
    - "Under {least} I get suspicious, and over {most} I feel guilty, so somewhere in between."
    - "I don't need a bargain or a luxury, just something priced from {least} to {most}."
  short:
    - "{least} to {most}. Would love {more_most}, can't afford it."
  roundabout:
    full:
      - "I can go up to {most}, now that an expensive month has ruled out {more_most}. Nothing under {least}, though."
      - "One friend paid {less_least} and another {more_most}, and both regret it. I'm keeping between {least} and {most}."
    short:
      - "Tried {less_least}, regretted it. {least} up to {most}."
rated:
  full:
    - "I took a chance on something with {other_stars} stars and it went in the bin, so it's {stars} and up from now on."
    - "I used to be happy to get {other_stars} stars. These days I don't look below {stars}."
    - "I can't accept anything under {stars} stars, though my brother says all I need is {other_stars}."
    - "For odds and ends I'd take {other_stars} stars, but I care about this one, so it needs at least {stars}."
    - "My rule is {stars} stars or better. I bent it once for something with {other_stars}, and I won't again."
    - "I know {other_stars} stars sounds decent, but I've read those reviews, and I only relax at {stars} or more."
    - "Set the bar at {stars} stars. When I let it slip to {other_stars}, I spent the month sending things back."
    - "I don't care how many people reviewed it, as long as they gave it {stars} stars or more on average."
    - "If other buyers have scored it below {stars} out of five, count me out."
  short:
    - "{stars} stars minimum, got burned at {other_stars}."
    - "Used to accept {other_stars} stars. Nothing under {stars} anymore."
  roundabout:
    full:
      - "I've never been disappointed at {stars} stars and up, and I often have at {other_stars}. Stay in the safe range."
on_sale:
  full:
    - "I've made a resolution not to pay full price this year, and that includes this."
    - "Money's a bit tight after the move, so it has to be something that's been marked down."
    - "I'm not bothered about the reviews, as long as it's on sale."
    - "It doesn't have to be the cheapest, but it does have to be reduced from its usual price."
    - "I haven't got a coupon, so it needs to be one that's had its price cut already."
    - "I can only justify this if it's going for less than the store normally charges."
    - "I'm not loyal to any brand. I just won't buy unless there's a discount on it."
    - "I saw my last one reduced a week after I bought it, so this time I'm only buying at a sale price."
    - "At its regular price I'll pass. It needs to have had something knocked off."
    - "I paid full price last time and kicked myself, so this one has to be discounted already."
  short:
    - "Only if it's been marked down."
    - "Full price is a dealbreaker for me."
quantity:
  full:
    - "I was going to say {other_count}, but I've just checked my list and it's {count} I need."
    - "I'd love {more_count}, but I can't justify that many. I'll have to make do with {count}."
    - "I only need {count}. My roommate thinks we should get {more_count}, but the extra would be wasted on us."
    - "I guessed {other_count} on the way home, then counted properly and got {count}, so that many."
    - "It's {count} this time, although I usually get {other_count}."
    - "I had {other_count} on my list, but that was before the numbers changed. There are {count} of us now, and it's one each."
    - "I need {count}, now that my cousins have dropped out. It would have been {more_count} with them."
    - "I was buying for {more_count} people, but {gap_count} dropped out. I need one for each person who's left."
    - "The club first asked me for {other_count} and has now changed that to {count}, so go by the new number."
    - "My manager approved {count} of the {more_count} I asked for, so that's all I can get."
    - "I meant to get {other_count}, but they're for the office, and the final headcount is {count}. One per person."
    - "I've never regretted having {count}, so that's how many, even if my dad says to get {other_count}."
    - "You'd think I'd need {other_count}, but I've been over it twice and it comes to {count}."
    - "{count} will do it. I nearly told you {more_count}, but I'd counted some people twice."
    - "There are {more_count} in the class, but only {count} asked for one, and I'm just buying for them."
    - "One is never enough, as I found out last time, so let's have {count} altogether."
    - "I've been round and asked everybody, and it comes to {count}, mine included."
  short:
    - "Need {more_count} overall, already have {gap_count}. Get the rest."
    - "{count} of them, {more_count} was too many last time."
    - "Was {other_count}, but plans changed, so {count}."
    - "{count} this time, not my usual {other_count}."
    - "Would like {more_count}, but can only manage {count}."
    - "Just recounted and it's {count}. I'd guessed {other_count}."
  roundabout:
    full:
      - "{count} turned out to be just right last time, after I'd misjudged it with {other_count} the time before. Same again."
      - "I needed {more_count} in all, but a friend has since given me {gap_count}. Just get the rest."
      - "There are {more_count} of us and we each need one, but we already have {gap_count} between us. Get enough to cover the rest."
      - "I got {count} last time and it was exactly enough. The time before, {more_count} was too many, so repeat the number that worked."
      - "I bought {more_count} once and overdid it, whereas {count} would have been perfect. Let's get it right this time."
      - "I'd written down {more_count}, which turns out to be {gap_count} too many. Get the corrected number."
      - "My first thought was {count}. I wondered about {other_count} for a bit, but I had it right to begin with."
      - "I was going to get {more_count}, but my sister's picking up {gap_count} of those herself. I'm buying the remainder."
      - "Our team needs {count}. The team upstairs needs {other_count}, but they're ordering their own."
      - "{count} people have paid me for one so far, out of {more_count} who were interested. Only get them for those who've paid."
    lasting:
      - "I'm building up to a set of {more_count}, and I have {gap_count} at home. Make up the difference."
      - "I had {more_count}, and {count} of them went missing in the move. I'm only replacing the lost ones."
      - "I gave {count} to my daughter when she moved out, so I'm replacing those. No need to replace the {other_count} I kept."
reply:
  full:
    - "It's {value}. I had {other_value} on my mind earlier too, but that's all sorted."
    - "I had it in my head as {other_value}, but I've just looked and it's {value}."
    - "I nearly said {other_value}, but that's a different matter altogether. It's {value}."
    - "Sorry, I never said: {value}. I keep wanting to say {other_value}, and that's wrong."
    - "I meant {value}. I can see why you might have guessed {other_value}."
    - "I was going to ask about {other_value} as well, but I've worked that out myself. So just {value}."
    - "From memory I'd have said {other_value}, but I wrote down {value} at the time, so go with that."
    - "It's {value}. My sister's the one who was asking about {other_value}, and she can do that herself."
    - "I told a friend it was {other_value} and she corrected me. She's right, it's {value}."
    - "I should have said {value} at the start. No need to do anything about {other_value}."
    - "If you're thinking of {other_value}, that was another time. This is about {value}."
    - "I'm here about {value}. Someone already helped me with {other_value} yesterday."
    - "I've dealt with {other_value} already, which just leaves {value}."
    - "{value}, sorry. I had a page open about {other_value} and got distracted."
    - "Last time I got in touch it was about {other_value}, but today it's {value}."
    - "I almost sent you off after {other_value}. Good thing you asked, because it's {value}."
    - "I didn't make that clear, did I? It's {value}, and I'll get to {other_value} some other day."
    - "{other_value} can wait. The one I'm asking about now is {value}."
    - "That would be {value}. I did have a question about {other_value}, but I found the answer."
    - "I got muddled and looked up {other_value} at first, when all along it was {value}."
    - "{value} is the one. Last time somebody thought I meant {other_value}, and it took ages to untangle."
    - "I'd jotted down {other_value}, but I copied that wrong. It should be {value}."
    - "Oh, {value}. I'm glad you checked, or you might have gone with {other_value}."
    - "Please don't worry about {other_value}, that's taken care of. I was talking about {value}."
    - "Sorry, I thought I'd mentioned it. I was thinking of {value}."
    - "I wasn't sure myself until I went and checked, but it's {value}."
  short:
    - "{value}, sorry. Already sorted {other_value} myself."
    - "Thought {other_value}, but just checked: {value}."
    - "Didn't I say? {value}. {other_value} can wait."
    - "Keep wanting to say {other_value}, but it's {value}."
    - "{value}. I always confuse it with {other_value}."
    - "Last time was {other_value}, this time it's {value}."
  roundabout:
    full:
      - "I thought it was {value}, then started wondering about {other_value}. I've checked, and I was right the first time."
      - "I always mix up {value} and {other_value}, so I've double-checked, and it's the first one."
      - "I've been going back and forth between {other_value} and {value}, but it's definitely the second."
      - "My notes say {value}, and they're more reliable than my memory, which had {other_value}."
changed_option:
  full:
    - "Hang on, switch {thing} to {value}. I've just remembered it worked out far better than {other_value} last time."
    - "Sorry, I've been rethinking {thing}. I toyed with {other_value}, but I know I'd regret it, so change it to {value}."
    - "Wait, I picked badly for {thing}. I half want {other_value}, but it wouldn't be sensible, so make it {value}."
    - "Sorry, I can't stop thinking about {value} for {thing}, so change to that, even if my friend would pick {other_value}."
    - "I gave you the wrong version of {thing}. It should be {value}, since I already have {other_value}."
    - "Can you change {thing}? I was about to say {other_value}, but that disappointed me once, so let's have {value}."
    - "Before you go on, please swap {thing} to {value}. I looked at {other_value} too, and it didn't grab me."
    - "I do still want {thing}, I only picked the wrong version. It should have been {value}."
    - "Sorry to be a pain. Now that I see {thing} in the cart, I realise it has to be {value}."
  short:
    - "Change {thing} to {value}, already have {other_value}."
    - "Wait, tempted by {other_value}, but no. Switch {thing} to {value}."
  roundabout:
    full:
      - "I got {thing} wrong, sorry. I've had {other_value} and hated it, and I've had {value} and loved it, so switch to the one I loved."
changed_quantity:
  full:
    - "Hang on, make it {count} of {thing} in all. I thought about {other_count}, but then I did the sums."
    - "Sorry, I gave the wrong number for {thing}. We needed {other_count} last year, but this year it's {count} altogether."
    - "Wait, I was about to change it to {other_count} of {thing}, but that's not right either. The total should be {count}."
    - "Sorry, I need to end up with {count} of {thing}. My friend said {other_count}, but she was going by the old plan."
    - "I've just recounted for {thing} and got {count}, so make that the total. It's lucky I checked, as I'd have guessed {other_count}."
    - "Plans have shifted for {thing}. For a moment it looked like {other_count} in all, but it's now confirmed as {count}."
    - "Change {thing} to {count} altogether, please. I'd have said {other_count}, but I've just heard back from everyone."
    - "One fix for {thing}: I usually get {other_count}, but this time is different, and the cart should have {count} in total."
    - "The version is fine, but I miscounted. When you're done there should be {count} of {thing}."
    - "Sorry, a message just came in that changes things. I need {count} of {thing} altogether."
  short:
    - "Make it {count} of {thing} total, not my usual {other_count}."
    - "Nearly said {other_count}, but no: {count} of {thing} in all."
changed_product:
  full:
    - "Someday I'll want {other_what}, but that can wait. For today, take out {thing} and put in {what}."
    - "Second thoughts on {thing}. I'd love {other_what} instead, but that's a treat for another month, so swap in {what}."
    - "Let's drop {thing} and have {what} instead. I considered {other_what} too, until I remembered I bought that last week."
    - "I was keen on {thing} five minutes ago, and it's worn off. Put {what} in the cart instead."
    - "Sorry, {what} slipped my mind, and that's what I really came for. Put that in, and take {thing} out."
  short:
    - "Replace {thing} with {what}. Already have {other_what}."
    - "Tempted by {other_what}, but no. Trade {thing} for {what}."
  roundabout:
    full:
      - "Hang on, I've gone off {thing}. Swap in {what} instead. My other idea was {other_what}, but that was only a whim."
      - "Sorry, {thing} can come back out. I thought of {other_what} as a replacement, but my sister's getting me that, so put in {what}."
      - "Wait, I can't do without {what}, so trade {thing} for that. My friend says to get {other_what}, but that would be wasted on me."
      - "I asked for {thing} by mistake. Replace that with {what}, the only thing left on my list now that I've been given {other_what}."
      - "I don't need {thing} after all. My aunt regrets buying {other_what} and swears by {what}, so replace it with the one she recommends."
rather_option:
  full:
    - "Hang on, change that to {value}. I'd have said {other_value}, but I've got that already."
    - "Wait, I spoke too soon. I do like {other_value}, but it isn't sensible, so it had better be {value}."
    - "No, hold on, I can't get {value} out of my head, so switch to that, whatever my sister says about {other_value}."
    - "Let me correct that to {value}. I wondered about {other_value} as well, but I'd only be kicking myself later."
    - "Now that I've typed it, it looks wrong. Same product, only {value}."
  short:
    - "Wait, make that {value}. Considered {other_value}, wouldn't suit."
    - "Oops. Nearly said {other_value}, but change it to {value}."
  lasting:
    - "Sorry, I've just checked the one I'm replacing. I half expected {other_value}, but it's {value}, so change to that."
  roundabout:
    full:
      - "Actually, that's not right. I tried {other_value} once and regretted it, while {value} was spot on, so switch to the one that worked."
      - "Scrap that choice. I never had a complaint with {value} and had plenty with {other_value}, so I'll go back to what I know works."
      - "Oops, wrong version. I had {other_value} years ago and {value} last month, and it's the recent one I meant."
