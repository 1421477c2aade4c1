## The party

tag-last-chip = last chip!
kid-tag-last-chip = last one!
tag-one-to-go = one to go!
tag-safe = safe
tag-in-trouble = in trouble
tag-two-busts = on thin ice
tag-leads = in the lead
up-soon = { $count ->
    [0] You're next!
    [one] One more player, then you
    *[other] { $count } more players, then you
    }
idle-lcr = You're still in: a neighbour may pass you one.
idle-neighbor = The roll-off decides.
idle-blitz = Your turn is being played.
idle-421 = You're safe. Enjoy the show!
your-picture = Your picture
react-laugh = Laugh
react-gasp = Gasp
react-heart = Love it
react-star = Bravo
react-tears = Tears
option-reactions = Reactions
option-reactions-help = Players who are waiting can send a picture to every screen.
option-pace = Pace
pace-name = { $pace ->
    [slow] Slow
    [normal] Normal
    [quick] Quick
    [fastest] Fastest
    *[auto] Automatic
    }
option-roll-for-all = Roll for everyone
option-roll-for-all-help = The table rolls, and players make only the choices.
switch-sound = Sound
switch-odds = Odds on this screen
switch-speech = Read the game aloud
switch-shake = Shake to roll
shake-denied = This device does not let dicecup feel a shake, so shaking to roll is off.
boldest = Boldest
so-close = So close
award-boldest-text = rolled on with { $figure }
see-proof = See the proof
