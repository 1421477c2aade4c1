# This translation is model-written.

## The record book

records = Palmarès
standings = Classement
option-name = Le nom de la table
option-name-help = Une table qui a un nom est gardée, pour tous les dimanches à venir.
since = Du
game-and-period = Jeu et période
until = Au
show = Afficher
race-of-wins = La course : victoires cumulées
rounds-axis = Parties
head-to-head = Face à face
head-to-head-help = Combien de fois le joueur de chaque ligne a fini devant l’autre, et derrière.
every-round = Toutes les parties
newer = Plus récentes
older = Plus anciennes
review-of-past = Retour sur la partie passée { $number }
download-standings = Classement en CSV
download-results = Résultats en CSV
keep-the-book = Tenir le palmarès
add-sheet = Ajouter des parties d’une feuille ou d’un fichier
add-totals = Ajouter une partie par ses totaux
past-added = Parties ajoutées :
strike-confirm = Retirer cette partie du palmarès ?
past-known = Déjà au palmarès :
past-unfinished = Écartées, faute de résultat :
same-person = Deux noms, une personne
same-person-confirm = Compter { $from } comme { $to } ? Cela ne s’annule pas.
name-that-goes = Le nom qui disparaît
name-that-stays = Le nom qui reste
join-names = Les réunir
host-link = Le lien privé de l’hôte
host-link-help = Qui l’ouvre devient l’hôte : gardez-le pour un téléphone neuf ou perdu. Il ne s’affiche qu’une fois, et un nouveau lien annule l’ancien.
host-link-make = Créer le lien
host-link-replace = Remplacer le lien
joint-standings = Classement général
joint-standings-pitch = Un seul classement pour plusieurs tables : un concours, une classe.
joint-standings-tables = Les codes des tables
joint-standings-help = Jusqu’à 64 codes, séparés par des virgules ou des espaces. Un même nom à deux tables désigne un seul joueur.
in-playing-order = Ordre de jeu
interval = Intervalle à 95 %
exact-odds = Chances exactes
estimated-odds = Chances estimées
