# Phrases for shopping talk. [a|b] is a choice, and speech.py gives the {words}. ">>" parts the shopper from the assistant.
# They must suit any goods, from a sofa to a cheese, and both the shopper ({i} is "I") and a relative ("she").
# What is said holds for this kind of product only, and no aside adds a wish.

greetings: ["", "", "", "", "", "", "Hi.", "Hey.", "Hello again.", "Quick one.", "Morning.", "Got a minute?", "Me again."]
turnings:
  - "[Different|Separate|Unrelated|New] question."
  - "[OK|Right|Alright], [something else|next thing|new topic]."
  - "[Thanks.|Good to know.|Got it.|Makes sense.] [One more thing.|Something else now.|Another thing.]"
  - "[While I have you, something else.|While I'm here, another thing.]"
  - "[Changing the subject.|Changing topic completely.|Totally unrelated.]"
  - "Oh, [I nearly forgot|before I forget]."
  - "[OK|Fine], moving on."
  - "[That helps.|Fair enough.|OK.] Can I ask about something else?"
  - "Sorry, my mind's all over the place today."
farewells:
  - "[Thanks|Thank you|Great, thanks][.|, that's all for now.|, that helps.]"
  - "[OK|Right|Alright], [I have to run|gotta go|that'll do for today]."
  - "[Perfect.|Good.|Got it.] Talk [later|soon]."

openings:
  own:
    - "I'm going to need {a_thing} [before long|at some point|sooner or later]."
    - "I've been [meaning|planning] to [buy|get|order] {a_thing} and keep putting it off."
    - "Can we talk {things} for a minute? [I'm not buying today.|I want to get it right next time.]"
    - "I [spent an hour|lost half an evening] looking at {things} online and [bought nothing|came away more confused]."
    - "Why is shopping for {things} so [confusing|tiring]? [There are too many to choose from.|I always end up guessing.]"
    - "Help me [think through|work out] what I actually want [from|when it comes to] {things}."
    - "[A coworker|A friend] was going on about {things} [today|at lunch], and it got me thinking about my own next purchase."
    - "Next on my [list|to-buy list] is {a_thing}."
    - "I [almost|nearly] bought {a_thing} [yesterday|over the weekend] and then talked myself out of it."
    - "I'm [weirdly|a bit|surprisingly] particular about {things}, it turns out."
    - "One of these days I'll ask you to order me {a_thing}, so [you may as well|you'd better] hear my thoughts."
    - "I keep getting ads for {things}, and annoyingly I [do need to buy|am in the market for] {a_thing}."
    - "I want to treat myself to {a_thing} [after payday|next month|when things calm down]."
    - "How do people choose {things} without [overthinking it|reading fifty reviews]?"
  gift:
    - "My {who} [wants|needs|has been hinting about] {a_thing}, and I said I'd [help|look into it]."
    - "I [might|may] get my {who} {a_thing} [as a present|as a surprise|as a thank-you]."
    - "I've been put in charge of finding {a_thing} for my {who}."
    - "My {who} [called|rang] and talked about {things} for twenty minutes. I think that was a hint."
    - "My {who} hates shopping online, so guess who gets to [order|find] {me} {a_thing}."
    - "I owe my {who} a present, and {i}{ve} mentioned {things} [more than once|a few times]."
    - "This one's for my {who}, who is after {a_thing} and has [opinions|strong views]."
    - "Help me keep track of what my {who} told me about {things}. I'll be the one buying."
openings_answers:
  - "[Happy to help.|Sure.|I can help with that.] What matters most to {you}?"
  - "It gets easier once a few things are settled. What do you know so far?"
  - "[Let's narrow it down.|We can narrow the field.] Is anything already decided?"
  - "There's a lot of choice in {things}, but most of it drops away quickly. Where do you want to start?"
  - "Past experience is usually the best guide. What has or hasn't worked before?"
  - "We can sort that out. What should I know?"
  - "[Go ahead, I'm listening.|Tell me what you have in mind.|Start wherever you like.]"
  - "A short list of must-haves will do most of the work. Are there any?"
returns:
  own:
    - "[Remember|You remember] we talked about {things}? I still haven't bought any."
    - "I've been thinking some more about the {thing} I'm planning to [get|buy]."
    - "[An update|Small update] on my hunt for {a_thing}."
    - "I was in a store [today|this week] and had a proper look at the {things}."
    - "{A_thing} [is still|remains] on my list, and I've had [more|some further] thoughts."
    - "About the {thing} I wanted for myself."
    - "I [never did|still need to] order the {thing} we discussed."
  gift:
    - "I talked to my {who} again about the {thing}."
    - "[An update|Small update] on the {thing} for my {who}."
    - "My {who} sent me another message about {things}."
    - "Remember the {thing} I was going to get my {who}? There's more."
returns_answers:
  - "[I remember.|Yes, we talked about that.] What's new?"
  - "[Go on.|Tell me.|I'm listening.]"
  - "Has anything changed since we last spoke about it?"
  - "Good timing, since nothing's been ordered yet. What should I know?"
ways_back:
  own: ["Back to the {thing}.", "[Anyway|OK], about the {thing} again.", "Sorry, I wasn't done with the {thing}.", "Oh, one more thing on the {thing}."]
  gift: ["Back to the {thing} for my {who}.", "Oh, one more thing about my {who} and the {thing}."]

stated:
  any:
    - "The {label} {has} to be {value}."
    - "[For|As for] the {label}, {i} [want|need]{s} {value}."
    - "{I}{ve} [settled|decided] on {value} for the {label}."
    - "{I} [only|definitely] want{s} {value} as far as the {label} [is concerned|goes]."
    - "[One thing|Something] {i} won't budge on is the {label}: {value}."
    - "The {label} {needs} to be {value}, or {i}{am} not interested."
    - "{Label} first. [Make it|It should be] {value}."
    - "If the listing doesn't say {value} under {label}, skip it."
    - "[Put down|Write down|Make a note of] {value} for the {label}."
    - "{I} always [go{es} for|end{s} up with] {value} [for|when it comes to] the {label}, and this time is no different."
    - "It probably sounds fussy, but the {label} really {has} to be {value}."
    - "{I} [went back and forth on|thought hard about] the {label}, and {value} won."
  look:
    - "{I} want{s} {it} in {value}[.|, nothing else.|, no question.]"
    - "It's {value} or nothing for {me}."
    - "{I}{ve} got {my} heart set on {value}."
    - "Only show me {things} in {value}."
    - "{I} keep{s} coming back to {value}, so that's what it should be."
    - "{Value}, please. {I}{ve} looked at the others and they don't do it for {me}."
  part:
    - "{I} [want|need]{s} {it} to have {part}."
    - "It's got to have {part}."
    - "{Part} {is} a must."
    - "{I}{am} only interested if it comes with {part}."
    - "{I}{ve} [decided|settled] on {part}."
    - "Look for {part}. {I} won't consider anything else."
    - "The {label} {has} to be {value}."
    - "{I} know{s} it's a small thing, but {i} really want{s} {part}."
  size:
    - "{I} [take|wear|need]{s} size {value} in {things}."
    - "In {things} {i}{am} a size {value}, whatever {i} wear{s} otherwise."
    - "{My} size in {things} is {value}."
    - "[Make sure it's|It'll have to be] size {value}."
    - "{I} checked the chart [carefully|twice], and it's size {value} for {me}."
  brand:
    - "For {things} {i} only [buy|trust|want]{s} {value}."
    - "It has to be {value}. {I} {dont} want to gamble on another brand for this."
    - "{I}{am} [loyal to|sticking with] {value} when it comes to {things}."
    - "Stick to {value} for this one, even if someone else is cheaper."
    - "{I} want{s} the {thing} to be from {value}."
  feature:
    - "{I} [need|want]{s} {it} to {be}."
    - "Whichever {one} we pick [has to|must|needs to] {be}."
    - "[One firm rule|Non-negotiable]: it's got to {be}."
    - "Whatever else, it has to {be}."
    - "It [really|absolutely] has to {be}. That's the whole point for {me}."
questions:
  any: ["Any thoughts on the {label}?", "What about the {label}?", "Is there a preference on the {label}?", "And the {label}?"]
  size: ["What size?", "Which size should I look for?", "Do you know the size?"]
  brand: ["Any particular brand?", "Does the brand matter?", "Is there a brand to stick to?"]
replies:
  - "{Value}, [definitely|for sure|no question]."
  - "[That's easy.|Easy one.] {Value}."
  - "[It has to be|It's got to be|Make it] {value}."
  - "[Hmm.|Let me think.] {Value}. Yes, [definitely|let's go with] {value}."
  - "{Value}, and {i} won't be talked out of it."
  - "{I} want{s} {value}."
echoes:
  any: ["{Value} it is.", "[Noted|Got it]: {value}.", "{Value} for the {label}, understood.", "OK, {value}. That narrows things down."]
  size: ["Size {value}, noted.", "Got it, size {value}.", "I'll look for size {value}."]
  brand: ["{Value} it is.", "I'll keep to {value} for this.", "Understood, only {value}."]
  feature: ["Understood, it has to {be}.", "Noted. I'll check that in the details."]
agreements:
  - "[Noted.|Understood.|Got it.|OK.]"
  - "[That narrows it down nicely.|That cuts the field quite a bit.|That helps.]"
  - "[Fair enough.|Makes sense.|That's clear.] I'll [keep it in mind|remember that]."
  - "Good to know. That's usually easy to check on the product page."
  - "I'll treat that as a requirement."
  - "Sure. Knowing that up front saves a lot of scrolling."
  - "All right, I'll go by that."

implied:
  any:
    - "With the best {one} {i} ever had, the {label} {was} {value}. [Nothing else has come close.|Every other kind has been a letdown.]"
    - "A friend had {a_thing} where the {label} {was} {value}. {I} tried {it} once, and {i}{ve} been unhappy with anything else since."
    - "{I}{ve} had both {rival} and {value} for the {label}. {I} regretted the first and loved the second."
    - "Last time the {label} {was} {value}, and that turned out to be exactly right. {I}'d be silly to change it."
    - "{I} went with {rival} for the {label} once and [gave it away|regretted it]. Then {i} tried {value} and finally saw the point."
    - "Looking back, every time {i}{ve} been happy with {a_thing}, the {label} {was} {value}."
    - "The only {one} {i} never complained about was the one where the {label} {was} {value}."
  look:
    - "{I} had {rival} once and never warmed to it. The {value} {one} is the only one {i} ever loved."
    - "{I} still miss the {value} {one} {i} used to have. Nothing else has felt right."
  part:
    - "{My} favorite {one} ever had {part}, and that was the whole reason {i} loved it."
    - "{I}{ve} tried {rival} and regretted it. The {one} with {part} is the one {i} loved."
    - "Ever since {i} had {a_thing} with {part}, everything else has felt wrong."
    - "The only {one} {i} never complained about had {part}, and that's no coincidence."
  size:
    - "{I} tried size {rival} and size {value} in a store. The {rival} was hopeless, and the {value} felt made for {me}."
    - "The last {one} {i} had was a size {value}, and [it fit perfectly|the fit was spot on]."
    - "{I} ordered size {rival} last time and had to exchange it for size {value}, which [fit like a glove|was just right]."
    - "{I} borrowed a friend's in size {value} and [couldn't believe how well it fit|it fit better than anything in the closet]."
    - "Size {rival} went straight back to the store. No such trouble with the {value}."
  brand:
    - "The only {things} {i} ever really liked came from {value}. Everyone else has let {me} down."
    - "{I}{ve} tried {things} from {rival} and from {value}. Only {value} left {me} wanting to order again."
    - "Every time {i} stray{s} from {value} for {things}, {i} regret{s} it."
    - "{My} last {one} was from {value}, and {i}{ve} been recommending them to everybody since. No reason to look elsewhere."
  feature:
    - "The last {one} {i} had {wasnt}, and {i} regretted it [the whole time|from day one]."
    - "{I} once had to give {a_thing} away because the {one} {i} picked {wasnt}. Lesson learned."
    - "{My} favorite {one} {was_so}, and {i} can't imagine going back."
    - "{I} didn't check last time, and it turned out the {one} {i} got {wasnt}. Such a waste of money."
implied_answers:
  - "Experience like that is worth more than any review."
  - "[That's useful to know.|That tells me a lot.|That's a good clue.]"
  - "It often takes a try or two to find that out."
  - "[I see.|Ah.] No need to run that experiment again, then."
  - "Sounds like that question has answered itself."
  - "It's good to have something real to go on."

avoided:
  any:
    - "For the {label}, anything but {value}."
    - "{I}{am} open on the {label}, as long as it isn't {value}."
    - "[Rule out|Cross off] {value} for the {label}. The rest are fine."
    - "The one thing {i} can't stand is when the {label} {is} {value}."
  look: ["Just not {value}, please. Anything else is fine.", "{I} really {dont} want {it} in {value}."]
  brand:
    - "Any brand is fine for this except {value}."
    - "Please leave {value} out when you look at {things}."
    - "No {things} from {value}. {I} {dont} mind who else."
disappointed:
  any:
    - "{I} once had {a_thing} where the {label} {was} {value}, and hated it for exactly that reason."
    - "Last time the {label} {was} {value}. [What a mistake that was.|That alone ruined it.]"
    - "{I} picked {value} for the {label} once and ended up giving the whole thing away because of it."
  part:
    - "{I} once had {a_thing} with {part}, and that was the one thing {i} couldn't stand."
    - "The last {one} had {part}, and that alone ruined it for {me}."
  look: ["{I} got {value} last time and [was sick of it within a week|regretted it right away]."]
  brand:
    - "The last {one} {i} got was from {value}, and it was [a real disappointment|nothing like the description]."
    - "{I}{ve} had {things} from {value} twice now and asked for a refund both times."
    - "Don't get me started on {value} and their {things}. {I}{am} still annoyed about the wasted money."
    - "{I} gave {value} a chance with {things} once. Once was plenty."
    - "Everyone raves about {value}, but their {things} let {me} down badly."
sympathies:
  - "[That's frustrating.|That's annoying.|What a shame.] At least there are plenty of others."
  - "Sorry to hear it. That's worth knowing before the next order."
  - "[Ouch.|Oh dear.] Once is enough for that."
  - "That would put anyone off."
  - "An expensive way to find out, but useful."

indifferent:
  any:
    - "The {label} {is} [neither here nor there|not important] to {me}."
    - "{I} {dont} care about the {label}[.| at all.| one way or the other.]"
    - "Last time the {label} {was} {value}, but that was pure chance. Any will do."
    - "A friend swears by {value} for the {label}. {I} honestly can't see why it matters."
    - "Don't spend any time on the {label}. {Value} or anything else, it's all the same to {me}."
  look: ["{I} had {value} before, but {i}{am} not attached to it. Any {label} is fine."]
  brand:
    - "{I} {dont} care about the brand for this."
    - "People keep recommending {value}, but the brand makes no difference to {me} here."
    - "The last {one} happened to be from {value}. Any brand will do, though."
  feature: ["It doesn't need to {be}. Either way is fine.", "People say it should {be}, but {i} really {dont} mind either way."]
indifferent_answers:
  - "[Good, that leaves more to choose from.|That keeps the options open.]"
  - "[OK|Fine|Understood], I won't filter on that."
  - "One less thing to check, then."
  - "Plenty of people never notice the difference."

changed:
  any:
    - "I know I said {rival} for the {label}, but {i}{ve} changed {my} mind. Make it {value}."
    - "Forget what I told you about the {label}. {I} want{s} {value} now."
    - "On reflection, {rival} was the wrong call. The {label} should be {value} instead."
    - "Scratch {rival} for the {label}. After some reading, {i}{ve} come around to {value}."
    - "{I}{ve} had second thoughts about the {label}, and these days {i} prefer{s} {value}."
    - "The {label} {has} to be {value}, whatever I said before."
  look:
    - "{I}{ve} gone off {rival} completely. It's {value} from now on."
    - "{I} saw {value} in person and that was that. Never mind {rival}."
  size:
    - "{I} got measured properly, and {i}{am} not a {rival} anymore. It's size {value} now."
    - "The size I gave you is out of date. These days it's {value}."
    - "Size {rival} doesn't fit {me} now. {I} tried on a {value} and it was right."
  brand:
    - "I said {rival} before, but they've gone downhill. {I} want{s} {value} now."
    - "{I}{ve} switched sides on the brand. It's {value} for {things} from now on."
changed_answers:
  - "[Noted.|OK.|Understood.] That replaces what you told me earlier."
  - "Good thing nothing was ordered. I'll go by that from now on."
  - "[No problem.|That happens.] {Value} it is."
  - "Thanks for telling me. Everything else stays as it was."

asides:
  - "Do you think online reviews are worth reading for this sort of thing? >> The three-star ones are. They tend to say what was good and what wasn't, without the drama."
  - "Is it [silly|ridiculous] to put this much thought into {things}? >> Not really. A few minutes now is cheaper than a purchase you regret."
  - "I always get [decision fatigue|overwhelmed] about ten tabs in. >> That's common. Settle the few things that matter first, and take the first one that has them."
  - "Should I wait for a sale? >> Only if there's no hurry. Discounts come around often, but not always on the one you want."
  - "Does paying more actually get you better {things}? >> Up to a point. Past the middle of the range you're often paying for the name."
  - "I never know how far to trust product descriptions. >> The list of specifications is usually more reliable than the paragraph above it."
  - "What if it turns out to be the wrong choice? >> Read the store's return policy before ordering, since the terms vary a lot."
  - "Last time I ordered anything, the package sat at a neighbor's for a week. >> Tracking alerts help with that, and most carriers let you pick a safe place."
  - "[My cousin|A friend] would have bought the first thing [she|he] saw by now. >> That works for some people. You'll probably be happier having thought about it."
  - "The photos all look the same to me. >> They often do. The details underneath tell them apart better."
  - "Sorry if I'm rambling. >> Not at all. It's all useful."
  - "Is it better to buy this kind of thing in person? >> It helps when you don't know what you want. When you do, online is usually quicker."
  - "I really don't want to spend another evening on this. >> You shouldn't have to. With a couple of firm requirements there are rarely many left to compare."
  - "Why do stores make their filters so awkward? >> They're often built from whatever data the suppliers send. The product page is the safer thing to check."
endings:
  - "[Don't order anything yet.|No need to buy anything today.] >> [Understood.|Of course.] Just tell me when."
  - "That's all I can think of. >> That's enough to go on when the time comes."
  - "I'll [come back to it|pick this up again] [another day|when I'm ready]. >> Sure. There's no rush."
  - "OK, that's enough about {things}. >> Fine. I'll have it in mind when you want to order."
  - "[Keep that in mind|Hold on to that] for later, will you? >> I will."
  - "I feel better just having talked it through. >> Good. The actual buying should be quick now."
