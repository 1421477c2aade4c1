## The score sheet

which-rules = Which rules?
score-sheet = Score sheet
cell-label = { $name }, turn { $turn }: { $entry }
correct = Correct
correct-to = The right points
end-it-there = End it there
typed-not-there = The table cannot be reached just now.
typed-waits = What you typed waits, and goes in by itself.
total-overtaken = The round has moved on meanwhile. Look at the sheet before you enter this:
totals-too-late = This was still waiting when the last round ended, and may not be on its sheet:
no-points = No points
skip-turn = Skipped
paper-more = More
skip-player = Skip { $name }'s turn
adjust-title = A penalty or a bonus
adjust-points = Points
adjust-penalty = Take off
adjust-bonus = Add on
latecomer = A latecomer
latecomer-name = Their name
deal-in = Deal { $name } in
finish-now = Finish now
finish-confirm = End the round on these scores? The highest wins.
turns-left = { $count ->
    [one] Last turns
    *[other] { $count } turns to go
    }
pick-up = Pick up { $points } and roll { $count }
start-fresh = Start fresh
bank-minimum = You need { $least } to bank
bring-sheet = Paste a score sheet
sheet-help = Copy the cells from a spreadsheet, with the names, and paste them here.
sheet-paste = The sheet, pasted
sheet-file = The file
sheet-cells = The cells hold
sheet-open = Open it at a table

## Just keeping the score, and ending on places

way-score = Just keep the score
way-score-help = Your own dice and your own rules. The sheet takes any number, and you say when it is over.
how-no-referee = There is no referee: the sheet takes any points, and you end the round yourselves. None of the rules below is enforced.
drop-referee = Just keep the score
drop-referee-offer = Playing by other rules?
drop-referee-confirm = Go on without a referee? The scores stay, and the sheet takes any number. There are no odds or review, and this round cannot have its referee back.
referee-dropped = From here on there is no referee, and the sheet takes any number.
minus = Minus
has-target = { $name } has reached { $target }.
enter-places = Enter the places
places-help = End the round now with a place for each player. Players can share one, and no chips change hands.
place-of = Place of { $name }
places-done = End the round
result-shared = { $names } share first place!
