## The odds page: sweeps, fractions and exact lengths

sweep = Essayer plusieurs tables
sweep-help = Donnez un intervalle, comme 2..6, pour voir toutes ces parties dans un tableau et un graphique.
sweep-range = { $count }, de… à…
sweep-bad-range = Écrivez un intervalle avec deux nombres, le plus petit d’abord, comme 2..6.
sweep-too-many = Ces intervalles font plus de { $most } parties. Réduisez-en un.
sweep-not-in-game = Ce jeu n’a aucun des nombres pour lesquels un intervalle est donné.
sweep-estimated = Calcul exact, sauf les valeurs marquées ≈, simulées à { $error } près (95 fois sur 100).
chance-of-first = { $goal ->
    [lose] Le risque de perdre à la place 1
   *[win] Les chances de gagner à la place 1
}
length-exact = { $mean } tours en moyenne ; la moitié des parties en comptent { $median } ou moins. Le graphique est exact.
odds-solving = Un calcul plus précis est en cours, et s’affichera ici.
equations = Positions et équations
equations-help = Chaque lettre est la chance de gagner de la place 1 depuis une position. Son équation dit où mène le prochain lancer.
equations-fractions = En fractions
equations-chips = Jetons, par place
equations-mover = Qui lance
equations-equation = Équation
equations-solution = Solution
rule-is-off = { $rule } : non
seat-starts = La place { $number } commence.
roll-starts = Le plus fort dé commence.
odds-first-help = Le numéro d’une place, ou roll : le plus fort dé commence.
