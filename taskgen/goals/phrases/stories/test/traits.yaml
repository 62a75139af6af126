# The stories of ../slots/traits.yaml, for the test split.
choose_color:
  full:
    - "Make it {value}. I know {other_value} is pretty, but I'd be tired of it in a month."
    - "I was set on {other_value} until a friend showed me hers in {value}. Now I have to have the same."
    - "I've had my heart set on {value} for weeks, nice as {other_value} looks."
    - "I thought {other_value} would be fun, but it got on my nerves. I'm much happier with {value}."
    - "I'd have picked {other_value}, but a friend with a better eye steered me to {value}, and she's right."
    - "I've had {other_value} and I've had {another_value}, and neither got much use. It's always {value} I reach for, so get that."
    - "To my eye {another_value} looks muddy and {other_value} looks washed out, but {value} looks great. That's the one."
    - "I still need it in {value}. I've got {other_value} and {another_value} covered."
    - "I've stared at color charts until my eyes hurt, and {value} is where I've landed."
    - "I know it's only a color, but {value} makes me happy, so it has to be that."
  short:
    - "In {value} please, had plenty of {other_value} lately."
    - "Got {other_value} by mistake last time, meant {value}."
    - "Can't go wrong with {value}. Regretted {other_value}."
    - "Used to love {other_value}, more into {value} now."
    - "Make it {value}, since {other_value} does nothing for me."
    - "Bored of {other_value}, so trying {value}."
  lasting:
    - "Everything I own is {other_value} and I'm bored stiff of it. Time I gave {value} a go."
    - "I'm gradually switching everything to {value}, now that I've gone off {other_value}. This should be the new color too."
    - "It has to be {value}, as that goes with nearly everything I own."
  roundabout:
    full:
      - "I've been kicking myself for passing up {value} last time and settling for {other_value}. Let's put that right."
      - "I ordered {other_value} once and spent weeks wishing it were {value}. I won't make that mistake twice."
      - "I've seen {value} in person and it's lovely. I've only seen {other_value} in photos, and I don't want to gamble."
      - "I find {other_value} a bit much first thing in the morning, but I never tire of {value}. Get the one I won't get sick of."
      - "I've never regretted buying {value}, which is more than I can say for {other_value}. I'll play it safe."
      - "I'm done with {other_value} now that everyone has it. You hardly ever see {value}, and I'd like to stand out."
      - "People keep giving me things in {other_value}, and I'm too polite to say my color is {value}. This time I get to choose."
      - "I asked for {value} for my birthday and was given {other_value}. Now I'm buying the color I actually asked for."
      - "My sister says {value} is dull and I should try {other_value}. Dull suits me fine."
      - "I flipped a coin, and {value} beat {other_value}. I'm going with the winner."
      - "My first thought was {value}, and then I started wondering about {other_value}. I'll trust my first instinct."
      - "I loved {other_value} as a teenager, and {value} is my favorite now. Go by today's taste."
      - "I'd like {other_value} one day, but I promised myself {value} first."
      - "Seeing {value} always cheers me up, and {other_value} reminds me of school. I could do with cheering up."
    lasting:
      - "Most of my things are {value} these days, so {other_value} would look out of place. I'd like it to match."
      - "I keep losing things in {other_value}, whereas I can always spot {value}. Get the color I'll be able to find."
      - "I love {other_value}, but my roommate has that and we'd mix them up. There'd be no confusion with {value}."
      - "My old one was {value} and I was sorry to see it go. The {other_value} replacement never grew on me, so back to the original color."
      - "I held up swatches at home, and {other_value} clashed with everything while {value} fit right in. That settled it."
      - "The {value} one I had got compliments all the time, and nobody ever noticed the {other_value} one. I'll take the compliments."
      - "It's hard to keep {value} looking nice, but I don't care, I'm having it. I only ever bought {other_value} to be sensible."
      - "I'm building up a set in {value}, and the one piece in {other_value} already bugs me. Keep to the set's color."
choose_size:
  full:
    - "I was measured last week and came out as {value}, after years of buying {other_value}. Go by the measurement."
    - "An online quiz put me in {other_value} and it fit terribly. I'm going back to {value}."
    - "I'm {value} now, though half my wardrobe is still {other_value}. It needs to fit me today."
    - "I've been telling people I'm {other_value}, but I just checked the label on my best fit and it says {value}. Go with that."
    - "I was {other_value} before I took up running, and I've been {value} ever since. I'll need my current size."
    - "My mother keeps buying me {other_value}, bless her, but I've been {value} for years."
    - "I need {value}. Buying {other_value} and hoping it would fit one day hasn't worked out."
    - "I take {value}, though people tend to guess {other_value} from looking at me."
    - "I had too much room in {more_value} last time, so let's go one size smaller."
    - "I squeezed into {less_value} for a party and regretted it all night. Get me the next size up."
    - "I was happy in {less_value} for years, but I've gone up one size since the winter."
    - "I used to wear {more_value} and have since dropped a size, so get what fits me now."
    - "Normally I'm {less_value}, but I'd like this a bit loose, so make it one size bigger."
    - "I always order {more_value} to be safe and then wish I'd gone one smaller. Let's do that for once."
    - "I have {less_value} already and it pinches. One size larger would be just right."
    - "I finally had myself measured properly, and it turns out I'm {value}, so go by that."
    - "I've worn {value} since college and see no reason to change."
  short:
    - "Outgrew {less_value}, need the next one up."
    - "Swimming in {more_value}, so one size down."
    - "Just got measured as {value}, always thought {other_value}."
    - "Used to wear {other_value}, these days {value}."
    - "I'm {value}, ordered {other_value} by accident before."
    - "Need {value}, had to return {other_value}."
  roundabout:
    full:
      - "I ordered two sizes last time to compare, and {value} stayed while {other_value} went straight back. Same size as I kept, please."
      - "I've got {other_value} in the closet with the tags still on, and {value} that I wear every week. Get the size I actually wear."
      - "I borrowed {value} from a friend and it fit better than my own, which is {other_value}. Get the size I borrowed."
      - "I'd like to think I'm still {other_value}, but the fitting room says {value}, and there's no use arguing."
      - "I haven't had to return {value} yet, whereas {other_value} has gone back twice. Stick with what works."
      - "They issued me {other_value} at work and I had to swap it for {value}, which fits. That size, please."
      - "I can wear {value} all day and forget it's on. In {other_value} I'm forever adjusting things, so get the comfortable size."
      - "The assistant in a shop brought me {value} when I'd asked for {other_value}, and she turned out to be right. Get the size she picked."
      - "I took {other_value} on holiday and was uncomfortable all week, until I bought {value} out there. That size again."
      - "My last one was {value} and I wore it to pieces. The one in {other_value} never left the closet, so repeat the well-worn size."
      - "My brother's hand-me-downs are {more_value} and always one size too big on me. I'd like my own size for once."
      - "I know {value} is a close fit on me, but that's how I like it. In {more_value} I feel sloppy."
      - "I can get into {less_value}, but by evening I'm longing for {value}. Comfort comes first."
choose_measure:
  full:
    - "On {label}, I guessed {other_value} last time and got it wrong. I've checked properly now, and it's {value}."
    - "As for the {label}, {value} suited me for years, and switching to {other_value} was a mistake. I'm switching back."
    - "For the {label}, I've had no complaints with {value}, so I'm ignoring the article that says to get {other_value}."
    - "On {label}, I'd written down {other_value}, but I double-checked this morning and got {value}. Use the corrected figure."
    - "As for the {label}, I liked the idea of {other_value} until I tried it. Then {value} turned out just right, so that again."
    - "On {label}, I was going to get {other_value}, but a friend who knows about these things told me {value}, and I trust her."
    - "As for the {label}, I tried {more_value} and it was a bit much. Get the next number down that they sell."
    - "On {label}, I've been getting by with {less_value}, and I'm ready for the next number up."
    - "On {label}, I picked {less_value} before and it wasn't quite enough. Go one step up from that."
    - "About the {label}: {value} is plenty for me. I paid for {more_value} once and never got the benefit."
    - "On {label}, it's going to take {value}. I'd hoped {less_value} would do, and it didn't."
    - "As for the {label}, I checked twice to be sure, and it has to be {value}."
    - "For the {label}, I've always had {value} and it's never given me a reason to change."
    - "For the {label}, I worked it out carefully and got {value}. My dad's {other_value} was only a guess, so use my figure."
    - "As for the {label}, I'd planned on {other_value}, but plans have changed and now call for {value}."
  short:
    - "On {label}, {less_value} wasn't enough, next number up please."
    - "For {label}, {value}. Tried {other_value} and regretted it."
    - "On {label}, thought {other_value}, but checked and it's {value}."
    - "Need {value} for {label}, {other_value} didn't work out."
    - "For {label}, had {other_value} before, switching to {value}."
  lasting:
    - "Regarding the {label}, {other_value} suited my old place, but since the move I need {value}."
  roundabout:
    full:
      - "About the {label}: a salesman talked me into {other_value} once, when I'd gone in for {value}. This time I'm getting what I came for."
      - "Regarding the {label}, I ordered {value} from another shop and they sent {other_value}. I'm still after what I ordered."
      - "About the {label}: I was all set on {more_value}, but that's more than I need. Make it the next lower figure on offer."
      - "For the {label}, {less_value} fell just short last time, so go to the next higher number they have."
      - "Regarding the {label}, my niece bought {more_value} and wishes she'd gone one step lower. I'll take that next number down."
      - "As for the {label}, {more_value} is just over what I can use, so I need the highest figure they have below that."
      - "For the {label}, I always buy {less_value} and always wish I'd gone one higher. Get the next figure up this time."
      - "On {label}, last year's list says {other_value} and this week's says {value}. Go by the newer one."
      - "About the {label}: I order {value} every time, apart from one slip when I clicked {other_value}. The usual, please."
    short:
      - "For {label}, next number below {more_value}, which was too much."
    lasting:
      - "For the {label}, my neighbor lent me {value} and it suited me far better than my own {other_value}. I'll have the same as his."
      - "On {label}, I've already got {other_value} and it's great. What I'm missing is {value}."
      - "As for the {label}, the one that broke was {value}, and I've been making do with {other_value}. I need a proper replacement for the broken one."
      - "About the {label}: I use my {value} one constantly and hardly touch the {other_value} one. Get another of the useful one."
      - "For the {label}, everything else I have is {value}, and {other_value} would be the odd one out. Keep them all the same."
      - "About the {label}: I thought my old one was {other_value}, but the packaging says {value}. I need the same again."
      - "As for the {label}, I got used to {value} at work, and {other_value} at home now feels wrong. Match the work one."
      - "For the {label}, {other_value} was fine when I was starting out, but I've moved on to {value}."
      - "On {label}, I gave away my {value} one and have missed it ever since, as {other_value} just isn't the same. I'd like what I had."
choose_labelled:
  full:
    - "On {label}, I've bought {other_value} out of habit for ages, and I'm finally going to try {value}."
    - "About the {label}: I can't fault {value}, so I'm staying put, however much my coworker raves about {other_value}."
    - "On {label}, I was leaning toward {other_value}, but after reading up I'm convinced {value} suits me better."
    - "On {label}, {value} is what I need right now. I'm curious about {other_value}, but that can wait."
    - "On {label}, I keep getting ads for {other_value}, but what I'm actually shopping for is {value}."
    - "About the {label}: I've had nothing but {other_value} lately and I'm ready for a change, so {value} it is."
    - "On {label}, I gave {other_value} a fair chance and missed {value} the whole time. I'm going back."
    - "Regarding the {label}, my aunt recommended {value} when I complained about {other_value}, and I'm taking her advice."
    - "As for the {label}, both {other_value} and {another_value} were a waste of my money. I've only ever been happy with {value}, so get that."
    - "For the {label}, {value} is the one I haven't tried yet, and I'm curious. I've had my fill of {other_value} and {another_value}."
    - "About the {label}: friends have suggested {other_value} and {another_value}, but I'm too attached to {value} to change."
    - "As for the {label}, I've dithered long enough, and I'm going with {value}."
    - "On {label} I'm a bit fussy, so it does have to be {value}."
    - "For the {label}, I went to bed thinking {other_value} and woke up sure about {value}. I'm glad I slept on it."
  short:
    - "For {label}, {value}. Didn't get on with {other_value}."
    - "On {label}, tired of {other_value}, trying {value}."
    - "Liked {other_value}, but need {value} for the {label} now."
    - "Can't beat {value} for {label}, and I've tried {other_value}."
    - "On {label}, misclicked {other_value} last time, meant {value}."
  lasting:
    - "About the {label}: I compared them in a shop, and {other_value} did nothing for me while {value} won me over."
  roundabout:
    full:
      - "As for the {label}, I had {value} for years without a complaint, then tried {other_value} and regretted it. Back to the old faithful."
      - "On {label}, {other_value} sounded great and turned out to be a letdown. I was pleasantly surprised by {value}, so that again."
      - "For the {label}, I started out with {value} and have never got used to {other_value}. Give me what I know."
      - "Regarding the {label}, a friend got me to try {value}, and I haven't been happy with {other_value} since. She's converted me."
      - "As for the {label}, I got {value} by accident once when I'd ordered {other_value}, and I liked it better. This time it's on purpose."
      - "Regarding the {label}, I only settled for {other_value} last time because I couldn't find {value}. I'm not settling again."
      - "As for the {label}, I came here because I couldn't find {value} anywhere else. The other shops only had {other_value}."
      - "Regarding the {label}, {other_value} made sense when I was a student, but {value} fits my life now."
      - "For the {label}, I used to turn my nose up at {value} and insist on {other_value}. I was wrong, and I've switched for good."
      - "For the {label}, {value} has always worked out for me, and {other_value} has been hit and miss. I'll take the sure thing."
      - "On {label}, {another_value} was a disappointment, {value} was just right, and {other_value} was only okay. Get the one that suited me."
      - "On {label}, I listed the pros and cons, and {value} came out well ahead of {other_value}. Get the winner."
    short:
      - "For {label}, {value} as usual, {other_value} was a one-off."
    lasting:
      - "About the {label}: I like {other_value}, but I've got plenty of that already and nothing in {value}. Let's fill the gap."
      - "For the {label}, my {other_value} one sat untouched while the {value} one got used daily. No point buying what I won't use."
      - "For the {label}, I ended up giving the {other_value} one away, but I'd never part with the {value} one. Another like that, please."
      - "As for the {label}, I'm replacing one that was {value}. I did wonder about {other_value}, but I'd rather have the same again."
avoid:
  full:
    - "I could live with {other_rival} or anything else, but I've had my fill of {rival}."
    - "I used to rule out {other_rival}, but that doesn't bother me now. The only thing I still can't stand is {rival}."
    - "Everyone tells me to get {rival}, and I tried it and hated it. Pick {other_rival} or whatever else you like."
    - "I happened to get {other_rival} last time, but I'm not fussy, so long as I don't end up with {rival}."
    - "I've seen enough of {rival} to last a lifetime, so surprise me with anything different."
    - "You have a free hand, except that {rival} would be wasted on me, so leave that out."
    - "I keep ending up with {rival} and I'm tired of it. Anything else would make a nice change, whether or not it's {other_rival}."
  short:
    - "Sick of {rival}. Anything else goes, even {other_rival}."
    - "Fine with {other_rival} or whatever, just skip {rival}."
  lasting:
    - "I do love {rival}, but I own too much of that already. Any other option is fine, {other_rival} included."
  roundabout:
    full:
      - "I had {rival} before and was sorry, whereas {other_rival} was no trouble. Anything's fine except the one I regretted."
      - "I've got along fine with {other_rival} and all the rest. Only {rival} has ever disappointed me, so skip that."
      - "I settled for {rival} once and regretted it. Whether it's {other_rival} or something else, just get me anything different."
brand:
  full:
    - "I left {brand} for {other_brand} a while ago, and it was a mistake. I'm going back, and no other maker will do."
    - "I was loyal to {other_brand} until their quality slipped for me. These days I buy nothing but {brand}."
    - "I'd planned on {other_brand} until a neighbor let me try something by {brand}. Now I won't take anything else."
    - "It has to be {brand}. I've got nothing against {other_brand}, I've just never been as happy with theirs."
    - "I like {other_brand}, but I've been meaning to try {brand} for ages, so this one has to be theirs."
    - "I bought {other_brand} as a substitute once, and it only made me miss {brand}. No substitutes this time."
    - "I can't fault what I've had from {brand}, so I'm sticking with them, tempting as {other_brand} looks."
    - "Another shop kept pushing {other_brand} when I'd asked for {brand}, which is why I'm here. Only what I asked for, please."
    - "I'm a creature of habit, and if anyone other than {brand} made it, I'm not interested."
    - "I promised myself I'd give {brand} a go, so leave out all the other makers."
  short:
    - "Nobody but {brand}, got burned by {other_brand}."
    - "Used to buy {other_brand}, strictly {brand} now."
    - "Has to be {brand}, {other_brand} wasn't the same."
    - "Tried {other_brand}, going back to {brand}."
  lasting:
    - "My parents always bought {brand}, and I'm the same, however much my friends love {other_brand}."
    - "Everything else I have is by {brand}, and I need this to match, so {other_brand} won't do."
  roundabout:
    full:
      - "When I had a problem, {brand} sorted it out the same day, and {other_brand} never wrote back. I'm only buying from the one that helped."
      - "I only know {other_brand} from ads, but I've bought from {brand} for years. It has to be the one I know."
      - "A friend of mine works for {brand} and I'd never hear the end of it if I bought {other_brand}. It must be from her company."
      - "I didn't expect much of {brand}, but I liked theirs far more than the one from {other_brand}. Only that maker from now on."
      - "I always mix up the names, but {other_brand} is the one that disappointed me and {brand} is the one I loved. It must be the one I loved."
      - "I got a sales pitch from {other_brand} and honest advice from {brand}. Only the honest one gets my money."
    lasting:
      - "My last order from {other_brand} arrived damaged, while {brand} has yet to let me down. It must be from the reliable one."
avoid_brand:
  full:
    - "I'm still waiting on a refund from {brand}, so they're not getting any more of my money. Anyone else is fine, {other_brand} included."
    - "I was a big fan of {brand} until my last order put me off for good. Go with {other_brand} or anybody else."
    - "I used to work for {brand} and it ended badly, so any other company, whether that's {other_brand} or someone I've never heard of."
    - "My last one was from {other_brand}, but any maker will do, apart from {brand}. They were so rude to me."
    - "I love {brand}, but I've bought nothing else for years and need a change. Any other make, {other_brand} or otherwise."
    - "I've no opinion on {other_brand} or the rest, but {brand} has let me down twice and isn't getting a third chance."
    - "I had a long dispute with {brand} and I'm done with them. Any of their competitors is fine."
    - "My last one came from {brand} and was a disappointment, so anybody else this time."
  short:
    - "Finished with {brand}. Anyone else, {other_brand} or whoever."
    - "Okay with {other_brand} or anyone except {brand}."
  roundabout:
    full:
      - "I've had decent things from {other_brand} and junk from {brand}. Any maker will do apart from the one that sold me junk."
      - "I blamed {other_brand} for a bad one I had, but it turned out to be from {brand}. Anyone's fine except the company that really made it."
at_most:
  full:
    - "I can manage {amount} for one at most. I paid {more_amount} last time and felt sick about it."
    - "I'd have gone to {more_amount} before my rent went up, but now {amount} each is as far as I can go."
    - "I was hoping to pay {less_amount}, but I've accepted it could take up to {amount} for one. No higher, though."
    - "I'm not going over {amount} for one, even though friends say I should spend {more_amount}."
    - "My limit for one was {less_amount} until some overtime came through and took it to {amount}."
    - "I'll go up to {amount} apiece this time, because capping it at {less_amount} got me something disappointing."
    - "There's {more_amount} in my account, but the bills haven't gone out yet, so one can't be more than {amount}."
    - "I usually stop at {less_amount}, but this is a bit of a treat, so anything up to {amount} each is fine."
    - "I promised myself no more than {amount} an item, after getting carried away and spending {more_amount} on one. Hold me to my promise."
    - "Anything up to {amount} each is okay. I'd love to pay {less_amount}, but I'm not counting on it."
    - "I paid {less_amount} years ago, and I know things have gone up, so I'm allowing as much as {amount} for one."
    - "My last one cost {amount} and I refuse to pay more for one now, even though I could afford {more_amount}."
    - "I thought I only had {less_amount} to spare, but I've checked and it's {amount}. One can cost up to that."
    - "I can spend up to {amount} on one today. It would be {more_amount} after payday, but I'm buying now."
    - "A colleague got hers for {less_amount}, but she's luckier than me. I'll pay as much as {amount} for one."
    - "I could stretch to {amount} for one, though no further. My first budget of {less_amount} was too tight."
    - "I'd set aside {more_amount}, then the dentist's bill came. Now {amount} each is my ceiling."
    - "I'd be thrilled with {less_amount}, and {more_amount} is out of the question. The most I'll pay for one is {amount}."
    - "I've been through my bank statement, and I really can't go above {amount} for one."
    - "I don't need the cheapest, just nothing that costs over {amount} each."
  short:
    - "Max {amount} each, overspent at {more_amount} before."
    - "Hoping for {less_amount} each, will stretch to {amount}."
    - "Can't top {amount} each. Wish I could go to {more_amount}."
    - "Raised my limit from {less_amount} to {amount} each."
    - "Up to {amount} apiece, since {less_amount} proved unrealistic."
  lasting:
    - "I sold my old one for {amount}, and I won't pay more than that for one, tempting as it is to go to {more_amount}."
  roundabout:
    full:
      - "I've got {amount} of my own, and could reach {more_amount} by asking my brother. Keep the price of one to what I can pay without borrowing."
      - "Another shop wanted {more_amount} for one and I said no. I'd have said yes to anything up to {amount}, and still would."
      - "I was expecting a refund of {more_amount} and only got {amount}. What I got back is all I can spend on one."
      - "I had {more_amount} put by, then {gap_amount} of it went on something else. What remains is the most one can cost."
      - "I owe a friend {gap_amount} out of the {more_amount} I have, so the price of one has to fit in what's left."
      - "I paid {more_amount} for one last time, and I need this to be at least {gap_amount} cheaper."
      - "Money's tight, so I'm knocking {gap_amount} off my usual limit of {more_amount} for one."
      - "I got {more_amount} for my birthday and have already spent {gap_amount}. One can cost whatever's left, but no more."
    short:
      - "Had {more_amount}, spent {gap_amount}. What's left is my max for one."
    lasting:
      - "I've saved {amount} so far, out of the {more_amount} I was aiming for. One can't cost more than I've actually saved."
price_between:
  full:
    - "Look between {least} and {most}. I spent {more_most} on one before and it wasn't worth it."
    - "I paid {less_least} once and got what I paid for, so this time start at {least} and stop at {most}."
    - "Spending {more_most} would leave me short for the month, so my range for one is {least} to {most}."
    - "Nothing below {least} or above {most}, even though my dad swears {less_least} is enough."
    - "I was going to allow {more_most} until the boiler broke. Now the top is {most}, and I still won't go under {least}."
    - "As a student I'd have looked at {less_least}, but these days I shop between {least} and {most}."
    - "I don't trust anything under {least}, and I can't go past {most}, much as I'd enjoy spending {more_most}."
    - "Under {least} I get suspicious, and over {most} I feel guilty, so keep it between the two."
    - "I always regret both bargains and splurges, so anywhere from {least} to {most}, please."
  short:
    - "From {least} to {most}, can't afford {more_most} anymore."
    - "Regretted going cheap at {less_least}, so {least} to {most}."
  roundabout:
    full:
      - "I've had good luck from {least} to {most} and none at around {less_least}, so stay in the range that's worked."
rated:
  full:
    - "I used to be content with {other_stars} stars. After one dud, I won't look at anything short of {stars}."
    - "It needs at least {stars} stars. I know plenty of people are happy with {other_stars}, but I hate doing returns."
    - "I'd accept {other_stars} stars if I could try it first, but buying online I need {stars} or better."
    - "My rule is {stars} stars and up. I broke it once for something rated {other_stars}, and never again."
    - "The last one I bought had {other_stars} stars, and I soon found out why. Make {stars} the minimum."
    - "My daughter says {other_stars} stars is good enough, but she's less picky. For me it's {stars} or higher."
    - "I don't care how many reviews there are, provided they average at least {stars} stars."
    - "I rely on other buyers more than on the photos, so if it's under {stars} stars, pass it by."
  short:
    - "Nothing under {stars} stars, {other_stars} won't cut it."
    - "Tried {other_stars} stars, regretted it. Minimum's now {stars}."
  roundabout:
    full:
      - "I've never been sorry with {stars} stars or more, but I have with {other_stars}. Keep to the ratings that have worked for me."
      - "I can't relax below {stars} stars, so don't be tempted by something with {other_stars}, however nice it looks."
on_sale:
  full:
    - "I paid full price last time and saw it reduced a week later, so I'm only buying if it's marked down."
    - "I don't need the cheapest, but it does have to be going for less than its regular price."
    - "I'm cutting back this year, so unless the store has knocked something off, I'm not having it."
    - "I was brought up to buy only what's been reduced, and I'm sticking to that here."
    - "Coupon codes never work for me, so the item itself has to be discounted."
    - "I can only justify this if it's on sale, so skip anything that isn't."
    - "It needn't be anything fancy, as long as it's been marked down."
    - "I usually go by the reviews, but today what matters is that the price has been reduced."
    - "I promised myself I'd hold out for a sale, so only consider what's discounted right now."
  short:
    - "Full price is a dealbreaker this month."
    - "Sale items only, the car ate my savings."
  roundabout:
    full:
      - "After the month I've had, anything at its normal price is out of the question."
quantity:
  full:
    - "My rough guess was {other_count}, but I've counted properly and it comes to {count}."
    - "I need {count}. My list says {other_count}, but I wrote that before plans changed."
    - "I normally order {other_count}, but this time is different and calls for {count}."
    - "The club has asked me for {count} this year. It was {other_count} last year, but go by the new request."
    - "I'd planned on {other_count}, but now the replies are in, there are {count} people to buy for. One each."
    - "We're {count} in the office now, where we used to be {other_count}, and everybody needs one."
    - "I was about to order {other_count} when my sister rang to say we need {count}, and she's the one who checked."
    - "No more and no fewer than {count}, though my roommate keeps telling me to get {other_count}."
    - "Last time I typed {other_count} by accident when I meant {count}. Let's get it right this time."
    - "I misread the organizer's message as {other_count}, but it says {count}, so that's how many."
    - "My neighbor got {count} and says it's the perfect number, so I'll copy her and forget my idea of {other_count}."
    - "It works out to {count} in all. I was getting {other_count} until I spotted a mistake in my math."
    - "The supply list said {other_count}, and then they sent a correction saying {count}. Follow the correction."
    - "I think {count} is plenty. I was tempted by {more_count}, but the rest would never get used."
    - "I need to end up with {more_count}, and I already have {gap_count}. Just make up the difference."
    - "My uncle is giving me {gap_count} toward the {more_count} I need, so I only have to buy the rest."
    - "I've counted twice, and I need {count} of them altogether."
    - "I hate having to reorder, so let's make it {count} in one go."
  short:
    - "Make it {count}, I miscounted at {other_count}."
    - "Was planning on {other_count}, turns out I need {count}."
    - "Need {more_count} overall, have {gap_count} already. Just the difference."
    - "Just {count} please, {more_count} was too many before."
    - "Usually get {other_count}, but {count} this time."
    - "Need {count} now, was {other_count} before plans changed."
  lasting:
    - "I'd have needed {other_count} at my old place, but the new one takes {count}."
    - "I'm replacing the {count} I lost in the move. I thought it was {other_count} until I did a proper count."
    - "There's nowhere to put {more_count}, but {count} will fit, so that many."
  roundabout:
    full:
      - "I bought {count} the first time and it was just right. Getting {other_count} the next time was a mistake, so repeat the first order."
      - "I ended up needing {count} last year, after estimating {other_count}. Get as many as I really needed."
      - "I told everyone I'd get {count}, so I'd better, even if {other_count} would suit me more."
      - "I have {count} definite takers, or {more_count} with the maybes. Just get one each for those who are sure."
      - "I over-ordered with {more_count} last time and only used {count}. Just as many as I used, please."
      - "We were a group of {more_count} until {gap_count} dropped out. It's one apiece for those of us who are left."
      - "Of the {more_count} people on my gift list, I've already bought for {gap_count}. One each for the others."
      - "I'd planned on {more_count}, then heard that a colleague has already bought {gap_count} for us, so get that many fewer."
      - "I bought {more_count} last time, and that was {gap_count} too many. Get the right number this time."
reply:
  full:
    - "It's {value}. I had {other_value} in my head for a moment, but that's wrong."
    - "I nearly typed {other_value}, because I was just looking that up. What I'm asking about is {value}."
    - "Sorry, I forgot to say it's {value}. I hope you weren't thinking of {other_value}."
    - "I keep mixing it up with {other_value}, but I've checked and it's {value}."
    - "This is about {value}. I may have a question about {other_value} another day."
    - "From memory I'd have said {other_value}, but I've looked it up and it's {value}."
    - "I meant {value}, though I can see why you might think of {other_value}."
    - "Last time I was asking about {other_value}. Today it's {value}."
    - "The email I'm looking at says {value}, so go with that. I'd wrongly remembered {other_value}."
    - "I first wrote down {other_value}, then had to correct it to {value}."
    - "It's definitely {value}. I only wondered about {other_value} because I was reading an old note."
    - "You can leave {other_value} out of this. I'm only concerned with {value}."
    - "I was thinking of {value} when I wrote. Nothing to do with {other_value}."
    - "The answer is {value}, even if I sometimes say {other_value} by mistake."
    - "I told someone {other_value} earlier and caused a muddle. The right answer is {value}."
    - "I'm sure it's {value}, because I've just ruled out {other_value}."
    - "Good thing you asked, or we might have ended up with {other_value}. I mean {value}."
    - "My question is about {value}. I only had {other_value} on my mind because someone just mentioned it."
    - "I thought it was {other_value} until I went back through my messages and found it's {value}."
    - "The one that matters here is {value}. I'll see to {other_value} separately."
    - "It was going to be {other_value}, but things changed and now it's {value}."
    - "I mean {value}. The last person I spoke to put down {other_value}, and I had to start over."
    - "I've got a tab open for {other_value} as well, which confused me, but this is for {value}."
    - "If you guessed {other_value}, that's my fault for being vague. It's {value}."
    - "Oh, I thought I'd told you. I was talking about {value} the whole time."
    - "Sorry, I hit send too soon. The bit I left out is {value}."
  short:
    - "Meant {value}, got distracted by {other_value}."
    - "Almost said {other_value}, but no, {value}."
    - "It's {value}, never mind about {other_value}."
    - "Thought {other_value}, checked, and it's {value}."
    - "Just {value}, {other_value} is a separate matter."
    - "Sorry, keep thinking {other_value} when it's {value}."
  roundabout:
    full:
      - "People tend to assume I mean {other_value}, but it's {value}."
      - "I should have told you at the start that it's {value}. You could easily have gone for {other_value}."
      - "I wish it were {other_value}, as that would be simpler for me, but it's {value}."
      - "My notes say {value}, and I trust them more than my vague memory of {other_value}."
changed_option:
  full:
    - "I've been rethinking {thing}. I considered {other_value} for a minute, but please change it to {value}."
    - "Sorry, can you swap {thing} to {value}? My mother keeps recommending {other_value}, but I know what suits me."
    - "Second thoughts on {thing}: I'd regret not getting {value}, and I can do without {other_value}. Please switch it."
    - "I'd normally pick {other_value} for {thing}, but I'd like a change, so make it {value} after all."
    - "One change to {thing}: it needs to be {value}. I wondered about {other_value} too, but that didn't work out last time."
    - "Sorry, about {thing}, I've just read some reviews that put me off {other_value} and sold me on {value}. Could you update the cart?"
    - "I spoke too soon about {thing}. Could you redo that with {value} in place of what I said?"
    - "You did just as I asked, but I've had a change of heart. For {thing}, switch to {value}, sorry."
  short:
    - "Switch {thing} to {value}, decided against {other_value}."
    - "For {thing}, considered {other_value}, but change to {value}."
  lasting:
    - "Wait, I've checked at home, and for {thing} I already own {other_value}. What I'm missing is {value}, so change it to that."
  roundabout:
    full:
      - "Hang on, for {thing} I've just remembered how happy I was with {value}, and how little I used {other_value}. Switch to the one I liked."
      - "I've talked {thing} over with a friend, who made a good case for {value} and warned me off {other_value}. Please switch to her pick."
changed_quantity:
  full:
    - "Hold on, I've recounted and I need {count} of {thing} in all. I almost told you {other_count}, so I'm glad I checked."
    - "Sorry, I was about to say {other_count} of {thing}, but I've gone through it again and the total should be {count}."
    - "Please change it to {count} of {thing} altogether. My cousin says to get {other_count}, but she's only guessing."
    - "I've just remembered that {other_count} of {thing} didn't work out last time, and {count} did. Make that the total."
    - "Change of plan: it has to be {count} of {thing} in total, even though I usually buy {other_count}."
    - "About {thing}, my old list says {other_count}, but I've found the up-to-date one and it says {count}. Make that the total."
    - "On reflection, {count} of {thing} in all is right for me. I toyed with {other_count} as well, but no."
    - "I'd like {other_count} of {thing} in theory, but realistically it should be {count} altogether. Please fix the cart."
    - "My math was off, sorry. The cart should have {count} of {thing} altogether."
    - "Plans have shifted since I wrote, so bring the total for {thing} to {count}."
  short:
    - "Sorry, {count} of {thing} total. Nearly typed {other_count}."
    - "Thought about {other_count}, but make it {count} of {thing} total."
changed_product:
  full:
    - "Sorry, I've gone off {thing}, so swap that for {what}. My other idea was {other_what}, but that would be wasted on me."
    - "Take {thing} back out, please. I thought of getting {other_what} instead, but what I really need is {what}."
    - "I'd love {other_what} some other time. For today, just replace {thing} with {what}."
    - "Drop {thing} from the cart and add {what}. I did look at {other_what}, but I'd hardly use that."
    - "I don't need {thing} after all. I tried {other_what} once and wasn't impressed, so make the replacement {what}."
    - "I was too hasty with {thing}. Please take that out and put in {what}."
    - "Now that I see {thing} in the cart, I know I chose wrong. Trade that for {what}, would you?"
  short:
    - "Swap {thing} for {what}, decided against {other_what}."
    - "Remove {thing}. Considered {other_what}, but add {what}."
  roundabout:
    full:
      - "I've realized I can't put off buying {what}, while {other_what} can wait. Put the urgent one in the cart in place of {thing}."
      - "I've changed my mind about {thing}. I already have {other_what} but not {what}, so swap in the one I'm missing."
      - "Wait, I came here for {what} and got distracted, even looking at {other_what}. Remove {thing} and add what I came for."
rather_option:
  full:
    - "Hang on, make that {value}. I thought about {other_value} too, but I'd never use it."
    - "I take that back. I do like {other_value}, but {value} makes more sense for me, so get that."
    - "Sorry, scratch that. I've had {other_value} for years and it's time I tried {value}."
    - "Reading that back, I've asked for the wrong version. It ought to have said {value}."
    - "Oops, I typed that too fast. Same product, only {value}."
  short:
    - "Actually make it {value}, nearly said {other_value}."
    - "Wait, considered {other_value}, but change it to {value}."
  roundabout:
    full:
      - "Actually, I've just remembered that {other_value} let me down last time and {value} was spot on. Change it to the one that worked out."
      - "Then again, I'd be sorry not to have {value}, so switch to that, even if my brother swears by {other_value}."
      - "Wait, I've never had a bad experience with {value}, and I have with {other_value}. Change it to the safe choice."
      - "Let me correct that to {value}. I'd have said {other_value} a year ago, but my needs have changed."
      - "On second thought, my cousin chose {other_value} and wishes she'd got {value}. I'll learn from her and switch to that."
