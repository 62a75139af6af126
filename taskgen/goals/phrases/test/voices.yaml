# How the shoppers of the test split write. Model-written, and held out.
voices:
  held-out-clipped:
    length: short
    lowercase: true

  held-out-matter-of-fact: {}

  held-out-talker:
    stories: 3
    chat: 0.45
    openings:
      - "Hello, could you help me with something?"
      - "Hello there, I need a bit of help."
      - "Hello, I've a favour to ask."
      - "Hello, I do hope you can help."
      - "Hello, could you do this for me?"
      - "Hi, I'd love a hand with this."
      - "Hello, have you got a minute?"
      - "Hello, hope you're having a good day."
    closings:
      - "Thanks so much for this."
      - "That would be lovely, thanks."
      - "Thanks a lot for helping."
      - "Thanks, that would be a big help."
      - "Anyway, thanks ever so much."
      - "Thanks, that's kind of you."
      - "I really do appreciate the help."
      - "Bye for now, and thanks."
      - "Thanks, and have a lovely day."

  held-out-courteous:
    chat: 0.2
    openings:
      - "Good day."
      - "Hello, I wonder if you could assist me."
      - "I have a small request, if I may."
      - "Hello, I hope this finds you well."
      - "I would be glad of your help with something."
      - "Hello, and thank you for helping with this."
      - "Hello, may I ask a favour?"
      - "Hello, I hope you are able to help."
    closings:
      - "Thank you for your trouble."
      - "Many thanks for your assistance."
      - "Best wishes."
      - "Thank you for looking into this."
      - "Thank you kindly."
      - "With best regards."
      - "Your help is much appreciated."
      - "Thank you for taking the time."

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
      really: rly
      people: ppl
      about: abt
      thanks: ty
      "don't": dont
      "i'm": im
      "i've": ive
      "that's": thats
      "isn't": isnt
    openings:
      - "Heyy."
      - "Hey, need a favor."
      - "Hiii."
      - "Hey, you free?"
      - "Hey, help me out."
      - "Heyy, can you help me with something?"
    closings:
      - "Tysm."
      - "Thank uuu."
      - "That's all ty."
      - "Appreciate u."
      - "Ok thanks bye."
      - "Ty in advance."
      - "Cool thanks."
      - "Thanks a bunch."

  held-out-breezy:
    chat: 0.2
    openings:
      - "Hey, how's it going?"
      - "Hey there, got a job for you."
      - "Hi, hope your day's going well!"
      - "Hiya, could use your help."
      - "Hey, can you take this one?"
      - "Hey there, mind giving me a hand?"
    closings:
      - "You're awesome, thanks."
      - "Thanks a ton!"
      - "Thanks for handling it!"
      - "Really appreciate it!"
      - "That's all, thanks!"
      - "Thanks, you're a star."
      - "Big help, thank you."
      - "Have a great day!"

  held-out-wry:
    chat: 0.2
    openings:
      - "Small errand for you."
      - "Got a chore for you."
      - "Hello, I could use a second brain on this."
      - "Care to lend a hand?"
      - "Hello, mind if I hand this one to you?"
      - "Hi, some help would be welcome."
    closings:
      - "Thanks for taking it on."
      - "Much obliged."
      - "Thanks, as always."
      - "Thanks for saving me the job."
      - "Ta for that."
      - "Appreciated, as ever."
      - "I'll leave it with you."

  held-out-on-shift:
    chat: 0.15
    openings:
      - "Hi, can you sort this for me?"
      - "Small job for you."
      - "Hi, got a quick job if you can."
      - "Hi, can you pick this up for me?"
      - "Quick favour."
      - "Got a sec?"
    closings:
      - "Much appreciated, thanks."
      - "Thanks, that's all."
      - "Thanks for this."
      - "Thanks a lot, bye."
      - "Appreciate the help."
      - "Thanks for sorting it."
      - "Cheers for that."
