## A contest

contest = Concours
run-contest = Organiser un concours
run-contest-pitch = Plusieurs tables, un tirage, un classement et une finale.
way-contest = Un concours
way-contest-help = Pour une salle : collez ensuite les noms, et dicecup tire les tables et tient le classement.
contest-round = Tour { $number }
contest-final = La finale
contest-table = Table { $number }
contest-people = Participants : { $present } sur { $count } sont là
contest-names = Tapez ou collez les noms, un par ligne
contest-tick = Le prochain tirage place les personnes cochées.
contest-format = Tables, classement et horloge
option-size = Personnes par table
option-ranking = Classer par
option-minutes = Minutes par tour, ou 0
measure-score = Total des points
measure-places = Points de place
place-points-help = Un tour donne 100 points de place à qui bat toute la table, et une part à qui en bat certains.
final-ranks-first = Les finalistes sont en tête, dans l’ordre de la finale. Les chiffres sont ceux des tours précédents.
draw-round = Tirer le tour { $number }
draw-by-standings = Placer selon le classement
seat-final = Placer les { $count } premiers
results-missing = { $count ->
    [one] Une table n’a pas encore de résultat. Continuer quand même ?
   *[other] { $count } tables n’ont pas encore de résultat. Continuer quand même ?
}
take-back-draw = Annuler le tirage
take-back-draw-confirm = Annuler ce tirage ? Ses fiches et ses codes QR ne serviront plus.
swap-people = Échanger deux personnes
swap = Échanger
start-clock = Lancer l’horloge
stop-clock = Arrêter l’horloge
time-left = Temps restant
roll-off-question = Ils sont à égalité pour la finale et doivent se départager. Qui a gagné ?
forget-roll-off = Oublier le barrage
save-result = Enregistrer
result-is-in = enregistré
result-not-saved = non enregistré
contest-standings = Classement
contest-champion = { $count ->
    [one] Remporte le concours
   *[other] Remportent le concours
}
contest-waiting = Le premier tour n’est pas encore tiré.
contest-slips = Plan et fiches
contest-print = Imprimer
share-contest = Lien pour les invités
table-qr = Code QR de cette table
table-qr-help = Scannez ceci pour marquer ou lancer sur vos téléphones. Le résultat arrive alors tout seul.
pass-real = Marquer avec nos dés
pass-virtual = Lancer à l’écran
pass-open = Cette table joue déjà. Prenez votre place sur ce téléphone, ou regardez.
pass-go = Aller à la table
pass-done = Le résultat de cette table est arrivé. L’organisateur peut le corriger.
to-contest = Vers le concours
refusal-no-contest = Cette table n’a pas de concours.
refusal-two-contests = Les deux registres ont un concours, et un registre n’en garde qu’un.
refusal-too-many-entrants = Un concours accepte au plus { $entrants } personnes.
refusal-too-many-rounds = Un concours a au plus { $rounds } tours avant sa finale.
refusal-too-few-present = Un tour demande au moins deux personnes présentes.
refusal-final-is-seated = La finale est placée : aucun tour ne peut suivre.
refusal-tie-at-cut = Il y a égalité pour la dernière place en finale. Notez d’abord qui a gagné le barrage.
refusal-has-result = Un résultat est déjà arrivé. On peut le corriger, ou le retirer du registre.
refusal-no-contest-table = Le concours n’a pas cette table. Le tirage a peut-être changé : demandez à l’organisateur.
refusal-other-people = Ce ne sont pas les personnes de cette table.
refusal-rules-are-set = Tant que cette table n’a pas son résultat, elle suit le jeu et les règles du concours.
draw-repeats = { $count ->
    [one] Rencontre répétée : { $count }.
   *[other] Rencontres répétées : { $count }.
}
draw-seed = Le même tirage revient avec --seed { $seed }.
error-draw-players = --players accepte de 2 à { $most } personnes, en nombre ou en noms séparés par des virgules
error-draw-twice = { $name } figure deux fois
