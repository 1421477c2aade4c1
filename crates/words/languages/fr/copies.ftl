# This translation is model-written.

## Copies

keep-copy-pitch-server = Une copie des tables où vous avez joué ici, avec vos règles et votre entraînement.
copy-making = Copie en cours…
copy-made = La copie est faite
copy-made-in-part = La copie ne contient pas tout
copy-not-saved = La copie n’a pas été enregistrée
file-ready = Le fichier est prêt.
save-file = L’enregistrer
copy-tables = Tables copiées :
copy-left-out = Elle n’est pas dans la copie.
copy-partial = La table était abîmée : la copie n’a que ce qui pouvait encore être lu.

## What came of a copy

copy-reading = Reprise de la copie…
copy-taken-in = Ce que la copie a apporté
copy-taken-in-part = La copie n’a pas été reprise en entier
copy-refused = La copie n’a pas été reprise
copy-again = Gardez le fichier. Si vous le reprenez, seul ce qui manque sera ajouté.
copy-new-table = Une nouvelle table.
copy-nothing-new = Rien de nouveau.
copy-results-added = Résultats ajoutés :
copy-results-changed = Résultats modifiés :
copy-results-taken-out = Résultats repris, mais retirés :
copy-doubles-found = Résultats déjà au palmarès, qui ne comptent qu’une fois :
copy-people-added = Personnes ajoutées :
copy-people-changed = Personnes renommées, réunies ou séparées :
copy-settlements-added = Règlements ajoutés :
copy-rounds-set-aside = Parties gardées comme inachevées :
copy-round-taken = La partie en cours de la copie continue ici.
copy-settings-changed = Les réglages, le prochain jeu ou les places ont changé.
copy-cancelled = Laissée telle quelle, car aucune partie n’a été choisie.
copy-not-listed = Ce navigateur n’a pas pu l’ajouter à vos dernières tables : gardez son lien.
copy-rules-added = Ajoutées :
copy-rules-changed = Modifiées ou oubliées :
copy-grades-added = Notes ajoutées :
copy-puzzles-added = Jours de défi ajoutés :
copy-mistakes-added = Erreurs à travailler :
copy-mistakes-changed = Erreurs corrigées :
copy-unreadable = Éléments abîmés, laissés de côté :
not-stored = Cela n’a pas été gardé : ce navigateur n’a plus de place, ou ne laisse rien enregistrer à dicecup.

## Two rounds in play

which-round = Quelle partie continue ?
round-at-table = La partie de la table
round-in-copy = La partie de la copie
moves-so-far = Coups joués :

## Copies on the Records page

copy-file = Le fichier de la copie
join-books = Réunir deux palmarès
join-books-help = Les personnes, les résultats et les dettes de l’autre palmarès entrent dans celui-ci. Un même nom compte pour une seule personne, et une partie présente dans les deux compte une fois.
other-book = L’autre palmarès
other-book-file = Ou celui d’une copie
pick-book = Choisir une table
join-books-button = Réunir les palmarès
join-books-confirm = Réunir le palmarès de { $table } à celui-ci ? C’est définitif.
books-joined = Les palmarès sont réunis
books-not-joined = Les palmarès n’ont pas été réunis
delete-other = Supprimer l’autre table
delete-other-confirm = Supprimer { $table } ? Ses résultats restent dans ce palmarès.
other-deleted = L’autre table est supprimée.
other-changed = L’autre table a changé depuis, et n’a donc pas été supprimée. Réunissez d’abord à nouveau les palmarès.

## Setting up a game for people who have a book

book-offer = Vous avez déjà un palmarès
book-offer-help = Jouez à cette table, et la partie comptera avec les précédentes. Ceux que vous n’avez pas nommés ne jouent pas.
book-in-play = Une partie est encore en cours à cette table. Terminez-la ou abandonnez-la, et la suivante comptera dans le même palmarès.
play-there = Jouer à cette table
go-there = Aller à cette table
play-apart = Ouvrir une nouvelle table
