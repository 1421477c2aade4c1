# This translation is model-written.

## The score sheet

which-rules = Quelles règles ?
score-sheet = Feuille de marque
cell-label = { $name }, tour { $turn } : { $entry }
correct = Corriger
correct-to = Les bons points
end-it-there = L’arrêter là
typed-not-there = La table est injoignable pour le moment.
typed-waits = Votre saisie attend, et sera notée toute seule.
total-overtaken = La partie a avancé entre-temps. Regardez la feuille avant de noter ceci :
totals-too-late = Ceci attendait encore à la fin de la dernière partie, et n’est peut-être pas sur sa feuille :
no-points = Aucun point
skip-turn = Passé
paper-more = Plus
skip-player = Passer le tour de { $name }
adjust-title = Une pénalité ou une prime
adjust-points = Points
adjust-penalty = Retirer
adjust-bonus = Ajouter
latecomer = Un retardataire
latecomer-name = Son nom
deal-in = Faire entrer { $name }
finish-now = Finir maintenant
finish-confirm = Finir la partie sur ces scores ? Le meilleur gagne.
turns-left = { $count ->
    [one] Derniers tours
    *[other] Encore { $count } tours
    }
pick-up = Reprendre { $points } et en lancer { $count }
start-fresh = Repartir de zéro
bank-minimum = Il faut { $least } pour marquer
bring-sheet = Coller une feuille de marque
sheet-help = Copiez les cases du tableur, avec les noms, et collez-les ici.
sheet-paste = La feuille, collée
sheet-file = Le fichier
sheet-cells = Les cases donnent
sheet-open = L’ouvrir à une table

## Just keeping the score, and ending on places

way-score = Juste compter les points
way-score-help = Vos dés et vos règles. La feuille accepte n’importe quel nombre, et vous dites quand c’est fini.
how-no-referee = Il n’y a pas d’arbitre : la feuille accepte tous les points, et vous terminez la partie vous-mêmes. Aucune des règles ci-dessous n’est imposée.
drop-referee = Juste compter les points
drop-referee-offer = Vous jouez autrement ?
drop-referee-confirm = Continuer sans arbitre ? Les scores restent, et la feuille accepte n’importe quel nombre. Il n’y a ni probabilités ni analyse, et cette partie ne retrouvera pas son arbitre.
referee-dropped = Il n’y a plus d’arbitre, et la feuille accepte n’importe quel nombre.
minus = Moins
has-target = { $name } a atteint { $target }.
enter-places = Saisir le classement
places-help = Terminez la partie en donnant une place à chacun. Les ex æquo sont permis, et aucun jeton ne change de mains.
place-of = Place de { $name }
places-done = Terminer la partie
result-shared = { $names } se partagent la première place !
