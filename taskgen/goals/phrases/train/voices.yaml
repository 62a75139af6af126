# The voices of the train split. Openings greet or ask for help, and closings thank or sign off.
voices:
  no_capitals:
    lowercase: true

  matter_of_fact: {}

  texter:
    length: short
    lowercase: true
    spelling: {please: pls, thanks: thx, you: u, your: ur, because: cos, though: tho, people: ppl, okay: ok, "don't": dont, "can't": cant, "i'm": im, "that's": thats, really: rly}
    chat: 0.2
    openings:
      - "[Hey|Heyy|Hiya]."
      - "[Yo|Hey], how's it going?"
      - "Hey, quick one."
      - "Hi, need a hand."
      - "Hey, can you help?"
      - "Hey, need a [favour|favor]."
      - "Hey, can you do this for me?"
    closings:
      - "Thanks[ a lot|]."
      - "[Ty|Tysm]."
      - "Cheers."
      - "Appreciate it."
      - "Ta."
      - "Thank youu."
      - "Cool, thanks."
      - "Thanks in advance."

  rambler:
    stories: 3
    chat: 0.45
    openings:
      - "[Hi|Hello], I hope your day is going well."
      - "Hello, could you lend me a hand?"
      - "Hi, could you take care of something for me?"
      - "Hello, I could do with your help."
      - "Hello there, I'm hoping you can help."
      - "Hi there, I was wondering if you could help me with something."
      - "Hello, I hope you don't mind me asking for a bit of help."
      - "Hi there, I'd be really glad of a hand with this."
    closings:
      - "Thanks for helping me out."
      - "I think that's everything, thank you."
      - "Thanks ever so much, it really is a help."
      - "Anyway, thanks a lot."
      - "I'll leave it with you, and thanks again."
      - "I really do appreciate the help with this."
      - "I think that covers it, thanks so much."
      - "Thanks for bearing with me."
      - "Many thanks for this."
      - "Anyhow, thanks a million."

  correspondent:
    chat: 0.2
    openings:
      - "Good [morning|afternoon]."
      - "I hope this message finds you well."
      - "I am writing to ask for your help."
      - "I wonder if you could help me."
      - "Hello, I would appreciate some assistance."
      - "I hope you are well."
      - "I would be grateful for your help."
      - "Good evening, I hope you can help."
    closings:
      - "Thank you for your assistance."
      - "[Kind|Best|Warm] regards."
      - "Thank you very much for your help."
      - "With many thanks."
      - "I appreciate your help with this."
      - "Thank you in advance."
      - "Have a pleasant day."
      - "With best wishes."

  neighborly:
    chat: 0.2
    spelling: {basket: cart, colour: color, favourite: favorite, neighbour: neighbor, neighbours: neighbors, mum: mom, parcel: package, fussed: picky, reckon: figure}
    openings:
      - "Hey there[, hope you're doing well|]!"
      - "Hi! How's your day going?"
      - "Hey, I could use a hand."
      - "Hello! Hoping you can help me out."
      - "Hey, got a quick favor to ask you."
      - "Hello, hope all's good on your end."
    closings:
      - "Thanks [so much|a bunch|a ton]!"
      - "I [really|sure] appreciate it."
      - "Have a [great|good] day!"
      - "Thanks for the help!"
      - "Thanks for doing this!"
      - "Take care!"
      - "Appreciate the help!"

  dry_brit:
    chat: 0.2
    spelling: {cart: basket, color: colour, favorite: favourite, neighbor: neighbour, neighbors: neighbours, mom: mum, vacation: holiday, coworker: colleague, coworkers: colleagues}
    openings:
      - "Morning, quick one for you."
      - "Hiya, you all right?"
      - "Hello, a small favour if you can."
      - "Sorry to bother you, but could you help?"
      - "Hello, could you give me a hand?"
      - "Hiya, just a quick one."
      - "Hello, hope you're keeping well."
    closings:
      - "Cheers[ for that|]."
      - "Ta very much."
      - "Thanks ever so much."
      - "That's all, ta."
      - "That's the lot, cheers."
      - "Cheers, that's a big help."
      - "All the best."

  between_meetings:
    chat: 0.15
    openings:
      - "Hi."
      - "Hello."
      - "Need a quick hand."
      - "Hi, quick request."
      - "Hi, could you handle this?"
      - "Hope you're well."
    closings:
      - "Thanks."
      - "Thank you."
      - "Many thanks."
      - "Best."
      - "Regards."
      - "That's it, thanks."
      - "Grateful for the help."
