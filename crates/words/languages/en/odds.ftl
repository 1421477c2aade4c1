## The odds page: sweeps, fractions and exact lengths

sweep = Try a range of tables
sweep-help = Give a range, such as 2..6, to see each of those games in one table and one chart.
sweep-range = { $count }, from and to
sweep-bad-range = Write a range as two numbers, the smaller first, such as 2..6.
sweep-too-many = Those ranges make more than { $most } games. Narrow one of them.
sweep-not-in-game = This game has none of the counts that are given a range.
sweep-estimated = Exact, except where marked ≈: those are simulated, to within { $error } (95% of the time).
chance-of-first = { $goal ->
    [lose] Seat 1’s chance of losing
   *[win] Seat 1’s chance of winning
}
length-exact = { $mean } turns on average; half the games take { $median } or fewer. The chart is exact.
odds-solving = A closer answer is being worked out, and will appear here.
equations = Positions and equations
equations-help = Each letter is seat 1’s chance of winning from one position. Its equation says where the next roll leads.
equations-fractions = As fractions
equations-chips = Chips, by seat
equations-mover = To roll
equations-equation = Equation
equations-solution = Solution
rule-is-off = { $rule }: no
seat-starts = Seat { $number } rolls first.
roll-starts = The highest die starts.
odds-first-help = A seat number, or roll: the highest die starts.
