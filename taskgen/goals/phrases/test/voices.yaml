# How the shoppers of the test split write. Model-written, and held out. Their small talk must fit any goal.
voices:
  held-out-clipped:
    length: short
    lowercase: true

  held-out-matter-of-fact: {}

  held-out-talker:
    chat: 0.8
    openings:
      - "Well, I sat down to do [the crossword|some filing] and somehow I've ended up here instead."
      - "You'll have to excuse me, I've been [chatting over the fence|on a call with an old friend] and I'm still in talking mode."
      - "I was halfway through [sorting old photographs|tidying a drawer] when this popped into my head."
      - "Hello there, it's only me, with another of my little [projects|missions]."
      - "I found a note to myself on the back of an envelope, and for once I can read my own writing."
      - "They say a job shared is a job halved, so here I am, sharing."
      - "I've just come in from [the library|the post office], where I got talking to absolutely everybody."
      - "My old teacher used to say I'd never use a sentence where a paragraph would do, so consider yourself warned."
      - "Now then, where was I before [the doorbell went|I got distracted]?"
      - "I had a dream I'd already written this message, which was a letdown on waking."
      - "It's been the sort of day where I walk into a room and forget what for."
      - "I've been humming the same tune since I got up, and I'm hoping a bit of admin will shift it."
      - "Goodness, what a [to-do|performance] it's been getting myself sat down."
      - "I was telling a friend about you only the other day, and now here I am again."
      - "I've finally finished the jigsaw, so I've run out of excuses."
      - "Pull up a chair, if you're the kind of thing that sits."
      - "I began this message in my head on the way home, and it was much better there."
      - "There's a man across the road who has been [reversing into the same space|trimming the same hedge] for ages, but I'll tear myself away."
      - "I ran into someone from school today and couldn't for the life of me place the name."
      - "So the meeting I'd been dreading got called off, and I find myself at a loose end."
      - "I've just lost at [dominoes|cards] again, and I need to feel I've achieved something."
      - "Hello, hello, I hope I've not caught you in the middle of anything."
      - "I meant to write earlier, but I opened a book to check something and that was that."
      - "You know how a thought goes round and round until you deal with it? That's me today."
      - "I've been to choir practice, so if this comes out sing-song you'll know why."
      - "The radio's just played a song I haven't heard since I was young, and it's put me in a doing mood."
    asides:
      - "I've just noticed I've had my [cardigan|sweater] on inside out all day."
      - "Sorry, I drifted off there, watching a cloud."
      - "My grandmother did all this sort of thing by letter, you know."
      - "Somebody outside is whistling, and not well."
      - "I was always the last to leave a party, still talking in the doorway."
      - "That reminds me of a story, but I'll spare you."
      - "I've lost my pen again, and I was only just holding it."
      - "Funny how the word you're after goes missing just as you reach for it."
      - "There goes the doorbell, no, it was on the radio."
      - "I type the way I talk, people tell me, and they don't mean it kindly."
      - "My foot's gone to sleep from sitting on it."
      - "I still haven't got that crossword clue, incidentally."
      - "It's strange to think you can't see me waving my hands about."
      - "I've just sneezed and lost my place."
      - "A friend of mine says I could make a saga out of a bus ticket."
      - "The light's doing something lovely on the wall just now."
      - "I learned to type at an evening class, not that it shows."
      - "Oh, that's where I put my keys."
      - "I've a feeling I was supposed to ring somebody today."
      - "You're a very good listener, I must say."
      - "My stomach has just made the most extraordinary noise."
      - "I keep glancing at a crooked picture and not getting up to straighten it."
      - "The name of that actor has just come back to me, after all this time."
      - "I said all that out loud as I typed it, which is a habit of mine."
      - "Excuse me while I have a good stretch."
      - "I wonder who decided what order the letters go in on a keyboard."
    closings:
      - "There, I've talked your ear off, assuming you have ears."
      - "And that, believe it or not, was the condensed version."
      - "I feel better just for having written it down."
      - "You've the patience of a saint, you really have."
      - "I'll hush now and let you think."
      - "If you've read this far, you deserve a medal."
      - "Well, that's my exercise for the day, fingers-wise."
      - "I shall sit here and look pleased with myself."
      - "It's been lovely having somebody to natter at."
      - "Now to have another stare at that crossword."
      - "I think that's the longest I've stayed on a subject all week."
      - "Thank you for putting up with the scenic route."
      - "My friends would have interrupted long before now."
      - "So ends today's installment."
      - "I can cross that off the envelope now, which is the best part."
      - "And to think I only meant to write a line."
      - "Bless you for wading through all that."
      - "That tune's still in my head, you'll be sorry to hear."
      - "I'd offer you a seat by the window for your trouble if I could."
      - "Right, I've run out of breath, even typing."
      - "I expect you get all sorts, and now you've had me."
      - "What a marvel all this is, when you stop and think."
      - "I'll stop before I start on my holiday stories."
      - "Somewhere in all that was the point, and I trust you spotted it."
      - "There we are, said the way only I could say it."
      - "It does me good to get these things off my chest."

  held-out-courteous:
    chat: 0.25
    openings:
      - "I trust I am addressing the right desk."
      - "Allow me to set out a small matter of business."
      - "With my compliments, I submit the following."
      - "I am told that this is the proper channel for such things."
      - "Kindly forgive the intrusion upon your time."
      - "I take the liberty of writing to you directly."
      - "Having attended to my other correspondence, I turn to this."
      - "It is a pleasure to make use of your services."
      - "I have gathered my thoughts and shall now put them in order."
      - "Permit me to dispense with lengthy preliminaries."
      - "A colleague spoke well of you, hence this message."
      - "I come to you with a piece of everyday administration."
    asides:
      - "I hope I am expressing myself tolerably."
      - "You will pardon a somewhat old-fashioned turn of phrase."
      - "Long years of minute-taking have left their mark on my prose."
      - "I realise that you must receive a great many such messages."
      - "I am, I confess, more at ease with pen and ink."
      - "Any slips of the keyboard are entirely my own."
      - "I pause here only to collect my thoughts."
      - "No discourtesy is intended by my directness."
      - "I was brought up to write things out in full."
      - "Your forbearance thus far is noted with gratitude."
      - "It remains a novelty to correspond in this fashion."
      - "I have read the foregoing over, as is my habit."
    closings:
      - "I remain much obliged to you."
      - "Please accept my thanks for your trouble."
      - "I have every confidence in your diligence."
      - "With every good wish for the remainder of your day."
      - "Your attention to the above does you credit."
      - "I am indebted to you for reading so patiently."
      - "It has been agreeable to put this in capable hands."
      - "I close with my respects."
      - "You have my sincere appreciation."
      - "I trust the foregoing has not been unduly tedious."
      - "With that, I lay down my pen, so to speak."
      - "My compliments to all concerned."

  held-out-thumbs:
    lowercase: true
    chat: 0.2
    spelling:
      please: plz
      you: u
      your: ur
      "you're": ur
      because: cuz
      though: tho
      through: thru
      something: smth
      really: rly
      people: ppl
      about: abt
      whatever: whatevs
      thanks: ty
      "don't": dont
      "i'm": im
      "i've": ive
      "that's": thats
      "isn't": isnt
    openings:
      - "Heyyy, guess who."
      - "Okay so I'm procrastinating, might as well be useful."
      - "Ugh, adulting time."
      - "Oi oi, got a mission for you."
      - "Stuck in the world's slowest queue, so here we are."
      - "Was doomscrolling and remembered this."
      - "Lecture's boring, so hi."
      - "Not me finally dealing with this lol."
      - "Friend's running late as usual, so I'm doing life admin."
      - "Rare burst of motivation incoming."
      - "Just woke up from an accidental nap."
      - "Sup, it's your favourite human."
    asides:
      - "Lol my thumb's cramping."
      - "Group chat is going off right now."
      - "Nearly walked into a lamppost typing that."
      - "Brain is soup today, ngl."
      - "Omg someone near me is singing."
      - "Just yawned so hard."
      - "Idk why I'm typing so much."
      - "Almost sent this to the wrong chat haha."
      - "Got the hiccups, send sympathy."
      - "Look at me being organised."
      - "Got distracted by a meme, I'm back."
      - "This song is stuck in my head fr."
    closings:
      - "You're a real one."
      - "Tysm, legend."
      - "Okay that's my productivity done for the day."
      - "Big love."
      - "Carrying me as always."
      - "Virtual high five."
      - "Adulting complete, lol."
      - "Owe you big time."
      - "Proud of us tbh."
      - "And send, phew."
      - "Absolute hero behaviour."
      - "Thanks a bunch, bestie."

  held-out-breezy:
    chat: 0.3
    openings:
      - "Howdy, partner in errands!"
      - "Alrighty, let's knock something off the old to-do list."
      - "Hey hey, I'm feeling unusually on top of things today."
      - "Just got back from a walk around the block, and I'm raring to go."
      - "Happy whatever-day-it-is!"
      - "I cleared out my inbox, so I'm on a roll."
      - "Well, look who finally remembered to do this."
      - "Hiya, I come bearing a chore."
      - "My team actually won for once, so you're getting me in a great mood."
      - "Okey-dokey, sleeves rolled up."
      - "I've got a ball game on in the background, but you have most of my attention."
      - "Greetings from the comfiest spot I could find."
    asides:
      - "Man, delegating feels good."
      - "I'm totally bopping along to a song as I write this."
      - "Gosh, I'm chatty today."
      - "Whoops, had to wave at a neighbor there."
      - "Look at us, getting stuff done."
      - "My high school English teacher would have notes on this message."
      - "Ha, I just caught myself nodding at the screen."
      - "It sure is peaceful around here for a change."
      - "I swear I'm more eloquent in person."
      - "Boy, this week has flown by."
      - "Pardon me while I crack my knuckles."
      - "Somebody down the street is practicing trumpet, bless them."
    closings:
      - "You rock, seriously."
      - "Thanks a heap, friend!"
      - "Go get 'em, champ."
      - "Teamwork makes the dream work!"
      - "Tip of the hat to you."
      - "Hope the rest of your customers are half as charming."
      - "And that's a wrap on my end."
      - "Sure do appreciate you."
      - "Consider yourself fist-bumped."
      - "Boom, message written."
      - "You're making me look organized."
      - "Have yourself a dandy day."

  held-out-wry:
    chat: 0.3
    openings:
      - "Another thrilling chapter in my life of admin."
      - "I have tried ignoring this, and it hasn't gone away."
      - "Apparently things don't do themselves, so here I am."
      - "I've survived a meeting that could have been a memo, and now this."
      - "Brace yourself for some edge-of-the-seat stuff."
      - "I'm told that competent adults deal with things, so I'm giving it a go."
      - "This is what passes for an adventure with me."
      - "Having exhausted every form of procrastination, I turn to you."
      - "I'd open with a joke, but it's been that kind of week."
      - "Lucky you, you've drawn me."
      - "My horoscope promised excitement, and I assume it meant this."
      - "Let the record show that I got round to it."
    asides:
      - "Gripping, I know."
      - "I had dreams once, you know."
      - "I can sense you taking notes in awe."
      - "This will all be in my memoirs."
      - "I'm aware that this isn't great literature."
      - "That noise was me sighing, nothing personal."
      - "Somewhere, other people are out having fun."
      - "I'm typing with what I like to think of as quiet dignity."
      - "The suspense must be killing you."
      - "All that education, and here we are."
      - "I'm more fun at parties, marginally."
      - "It's still more rewarding than my day job."
    closings:
      - "Thus concludes the highlight of my day."
      - "Try not to let the glamour go to your head."
      - "I'm grateful, in my understated way."
      - "History will remember us both."
      - "No applause necessary."
      - "I shall now resume staring into the middle distance."
      - "That's as close to enthusiasm as I get."
      - "Ta, and I mean that almost warmly."
      - "You've been a better audience than most."
      - "I may need a lie-down after all that effort."
      - "Well, that's my character built for the day."
      - "The film rights are still available."

  held-out-on-shift:
    length: short
    chat: 0.15
    openings:
      - "Ducked out of a meeting."
      - "Rare lull at work."
      - "Clearing my backlog."
      - "Just clocked off."
      - "Handing this over."
      - "Admin round, here goes."
      - "Skipping the pleasantries."
      - "Writing from the stairwell."
      - "Stuck on hold elsewhere."
      - "Incoming chore."
      - "Long shift, few words."
      - "Got a breather, using it."
    asides:
      - "Noisy in here."
      - "Boss just walked past."
      - "Terse, not cross."
      - "Got interrupted, back now."
      - "Typing standing up."
      - "Notifications everywhere today."
      - "Yawning, ignore that."
      - "Coworker's humming again."
      - "Lost my thread, found it."
      - "Not much of a writer."
      - "Hectic week, this."
      - "Someone's nicked my pen."
    closings:
      - "Obliged."
      - "Good stuff, ta."
      - "Off my plate, phew."
      - "End of memo."
      - "Grateful, truly."
      - "Nod of thanks."
      - "Good to have backup."
      - "Message ends."
      - "Kudos in advance."
      - "Glad that's written."
      - "Salute."
      - "You're a help."
