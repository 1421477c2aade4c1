## The odds page: sweeps, fractions and exact lengths

sweep = Mehrere Tische durchrechnen
sweep-help = Ein Bereich wie 2..6 zeigt alle diese Spiele in einer Tabelle und einem Diagramm.
sweep-range = { $count }, von und bis
sweep-bad-range = Ein Bereich besteht aus zwei Zahlen, die kleinere zuerst, etwa 2..6.
sweep-too-many = Diese Bereiche ergeben mehr als { $most } Spiele. Einer davon muss kleiner sein.
sweep-not-in-game = Dieses Spiel hat keine der Größen, für die ein Bereich angegeben ist.
sweep-estimated = Exakt, außer bei ≈: Diese Werte sind simuliert, auf { $error } genau (in 95 % der Fälle).
chance-of-first = { $goal ->
    [lose] Das Risiko von Platz 1, zu verlieren
   *[win] Die Siegchance von Platz 1
}
length-exact = Im Schnitt { $mean } Züge; die Hälfte der Partien braucht höchstens { $median }. Das Diagramm ist exakt.
odds-solving = Ein genaueres Ergebnis wird gerade berechnet und erscheint dann hier.
equations = Stellungen und Gleichungen
equations-help = Jeder Buchstabe ist die Siegchance von Platz 1 in einer Stellung. Seine Gleichung sagt, wohin der nächste Wurf führt.
equations-fractions = Als Brüche
equations-chips = Chips, nach Platz
equations-mover = Am Zug
equations-equation = Gleichung
equations-solution = Lösung
rule-is-off = { $rule }: nein
seat-starts = Platz { $number } fängt an.
roll-starts = Der höchste Wurf fängt an.
odds-first-help = Die Nummer eines Platzes, oder roll: Der höchste Wurf fängt an.
