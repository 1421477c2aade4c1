## A contest

contest = Contest
run-contest = Run a contest
run-contest-pitch = Many tables, a draw, standings and a final.
way-contest = A contest
way-contest-help = For a hall: paste the names next, and dicecup draws the tables and keeps the standings.
contest-round = Round { $number }
contest-final = The final
contest-table = Table { $number }
contest-people = People: { $present } of { $count } are here
contest-names = Type or paste names, one to a line
contest-tick = The next draw seats those who are ticked.
contest-format = Tables, ranking and clock
option-size = People at a table
option-ranking = Rank by
option-minutes = Minutes for a round, or 0
measure-score = Total score
measure-places = Place points
place-points-help = A round gives 100 place points for beating everybody at the table, and a share for beating some.
final-ranks-first = The finalists come first, in the order of the final. The figures are those of the rounds before it.
draw-round = Draw round { $number }
draw-by-standings = Seat by the standings
seat-final = Seat the top { $count }
results-missing = { $count ->
    [one] One table has no result yet. Go on all the same?
   *[other] { $count } tables have no result yet. Go on all the same?
}
take-back-draw = Take the draw back
take-back-draw-confirm = Take this draw back? Its slips and QR codes will stop working.
swap-people = Swap two people
swap = Swap
start-clock = Start the clock
stop-clock = Stop the clock
time-left = Time left
roll-off-question = These are level for the final, and must roll off. Who has won?
forget-roll-off = Forget the roll-off
save-result = Save
result-is-in = saved
result-not-saved = not saved
contest-standings = Standings
contest-champion = { $count ->
    [one] Champion
   *[other] Champions
}
contest-waiting = The first round has not been drawn yet.
contest-slips = Seating and slips
contest-print = Print
share-contest = Link for guests
table-qr = QR code for this table
table-qr-help = Scan this to keep the score or roll on your phones. The result then arrives by itself.
pass-real = Keep the score of our own dice
pass-virtual = Roll on the screen
pass-open = This table is playing. Take your seat on this phone, or just look on.
pass-go = Go to the table
pass-done = This table’s result is in. The organiser can correct it.
to-contest = To the contest
refusal-no-contest = This table has no contest.
refusal-two-contests = Both books have a contest, and a book can keep only one.
refusal-too-many-entrants = A contest takes at most { $entrants } people.
refusal-too-many-rounds = A contest has at most { $rounds } rounds before its final.
refusal-too-few-present = A round needs at least two people who are here.
refusal-final-is-seated = The final has been seated, so no round can follow.
refusal-tie-at-cut = There is a tie for the last place in the final. Record who won the roll-off first.
refusal-has-result = A result is in already. It can be corrected, or taken out on the Records page.
refusal-no-contest-table = The contest has no such table. The draw may have changed, so ask the organiser.
refusal-other-people = Those are not the people who sit at that table.
refusal-rules-are-set = This table plays by the contest's game and rules until it has its result.
draw-repeats = { $count ->
    [one] One pair meets again.
   *[other] Meetings of pairs who have met before: { $count }.
}
draw-seed = The same draw comes again with --seed { $seed }.
error-draw-players = --players takes from 2 to { $most } people, as a number or as names with commas between them
error-draw-twice = { $name } is listed twice
