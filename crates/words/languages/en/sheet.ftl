## The score sheet

which-rules = Which rules?
score-sheet = Score sheet
cell-label = { $name }, turn { $turn }: { $entry }
correct = Correct
correct-to = The right points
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
bring-sheet = Bring a score sheet from a spreadsheet
sheet-help = A row of names, then a row for each turn. Paste it, or choose a file saved as CSV. A game file will do too.
sheet-paste = The sheet, pasted
sheet-file = Or a file
sheet-cells = The cells hold
sheet-cells-are = { $cells ->
    [turn] Each turn's points
    [running] The score so far
    *[other] Ask if it is unclear
    }
sheet-open = Open it at a table
