# This translation is model-written.

## Every page

language-name = Français
language = Langue
tagline = Quatre jeux de dés entre amis : sur un seul écran, sur vos téléphones ou avec vos propres dés.
kid-tagline = Des dés à images, et rien à lire.
switch-theme = Clair ou sombre
needs-script = Il faut JavaScript pour jouer. Merci de l’activer pour ce site.
sorry = Désolé
go-home = Accueil
close = Fermer
done = Terminé
copy = Copier
copied = Copié.
forget = Oublier
reconnecting = Reconnexion…
offline = La table est injoignable pour l’instant. Réessayez dans un instant.
table-gone = Cette table a été supprimée.
colophon = Sans compte et sans argent : les jetons ne servent qu’à compter. Traduction écrite par un modèle de langage.
kid-colophon = Amuse-toi bien !

## Home

home-title = Prenez place
kid-home-title = On joue ?
continue = Reprendre
open-tables = Tables sur ce réseau
recent-tables = Vos tables et leur palmarès
have-a-code = Vous avez un code ?
table-code = Code de la table
join = Rejoindre
all-games = Tous les jeux
children-edition = Édition enfants
children-pitch = Dés à images, gros boutons, rien à lire.
odds-page = Les probabilités
odds-pitch = Quelle place est la meilleure ? Que change une règle ?
upload = Ouvrir un fichier
upload-pitch = Une feuille de marque d’un tableur, une copie ou un fichier de partie.
upload-example = Un fichier de partie est du texte simple, comme ceci :

## Setting up

way-screen = Un seul écran
way-phones = Téléphones et télé
way-real = Vrais dés
way-screen-help = Faites passer cet appareil. Des robots peuvent se joindre à vous.
way-phones-help = Vous recevez un code QR, et vos amis vous rejoignent avec leur téléphone.
several-phones = Jouer sur plusieurs téléphones
way-real-help = Lancez vos propres dés. Cet écran arbitre et tient le score.
who-plays = Qui joue ?
your-name-if-playing = Votre nom, si vous jouez aussi
player-number = Joueur { $number }
how-many = Vous êtes combien ?
bots = Robots
bot-names = Zanzi, Cornet, Gaston, Odette, Marcel, Paulette, Firmin, Lucette
bot-number = Robot { $number }
bot-level = Niveau du robot
bot-casual = Tranquille
bot-best = Atlas, expert
bot-random = Au hasard
lets-play = C’est parti
usual-rules = Règles habituelles
save-rules = Garder
rules-name = Un nom, pour les garder
rules-saved = Gardées sur cet appareil, pour un autre soir.
saved-rules = Règles enregistrées
first-usual = Comme d’habitude
first-roll = Le plus fort dé
table-settings = Réglages de la table
usual-currency = €
option-odds = Chances en direct
option-odds-help = Les chances de chacun, sur les écrans qui les demandent, et les prix.
option-hints = Conseils
option-hints-help = Montre le meilleur coup. Tout le monde voit que c’est activé.
option-timer = Minuteur
timer-seconds = { $seconds ->
    [0] Aucun
   *[other] { $seconds } secondes
}
option-chip-value = Un jeton vaut
option-currency = Symbole de la monnaie
option-rolls = Dés, dès la prochaine partie
rolls-virtual = Lancés à l’écran
rolls-real = Vrais dés
option-locked = Fermer la table
option-locked-help = Les nouveaux venus ne peuvent que regarder.
animal-cat = Chat
animal-frog = Grenouille
animal-bear = Ours
animal-owl = Hibou
animal-rabbit = Lapin
animal-pig = Cochon
animal-fox = Renard
animal-mouse = Souris
animal-panda = Panda
animal-chick = Poussin
animal-dog = Chien
animal-octopus = Pieuvre

## The table

the-table = La table
your-controls = À vous de jouer
round-number = Partie { $number }
hints-on = conseils activés
menu = Menu
scores = Scores
players = Joueurs
host = hôte
sits-out = ne joue pas
winner = Gagnant
kid-pot = Milieu
scan-to-join = Code QR pour rejoindre cette table
scan-or-visit = Scannez, ou allez sur
welcome = Bienvenue !
welcome-help = Tapez votre nom ci-dessous pour prendre place.
needs-lan = Pour les téléphones, lancez le serveur avec --lan.
needs-network = Pour accueillir des téléphones, connectez cet ordinateur à leur Wi-Fi, puis rechargez cette page.
let-phones-join = Accueillir des téléphones
let-phones-join-help = Tout le monde sur ce réseau pourra voir les tables et s’y asseoir, jusqu’à l’arrêt de dicecup. Si le pare-feu le demande, autorisez-le.
just-watch = Ou regardez seulement, en vue télé
your-name = Votre nom
sit-down = M’asseoir
i-am = Je suis { $name }
i-am-confirm = Êtes-vous { $name } ? Cet appareil jouera alors pour cette place.
need-players = En attente de joueurs : il en faut { $least }.
too-many-players = Ce jeu a { $most } places : certains doivent passer leur tour.
ready-to-start = { $game }, { $count } à table : quand vous voulez.
waiting-for-host = L’hôte va lancer : { $game }.
start = Commencer
next-round = Partie suivante
kid-next-round = Encore !
change-game = Jeu et règles
review = Analyse
your-turn = À vous
kid-your-turn = À toi
turn-of = À { $name } de jouer
roll-dice = { $count ->
    [one] Lancer le dé
   *[other] Lancer { $count } dés
}
kid-roll-dice = Lance !
roll-for-me = Toujours lancer pour moi
roll-for-name = Toujours lancer pour { $name }
move-for = Jouer pour { $name }
take-back = Un robot joue pour { $name } : reprendre la place
you-play-next = Vous avez une place, et jouez dès la prochaine partie.
you-sit-out = Vous ne jouez pas. Pour jouer, ouvrez Joueurs dans le menu.
away-host-throws = { $name } n’est pas là. L’hôte lance les dés à sa place, ou termine la partie.
away-for-first = { $name } n’est pas là. L’hôte lance à sa place pour savoir qui commence ; ensuite, ses tours sont passés.
away-everybody = Il n’y a plus personne. L’hôte peut faire revenir quelqu’un, ou terminer la partie.
undo = Annuler
by-host = { $told } (Joué par l’hôte.)
by-timer = { $told } (Temps écoulé.)
claim-notice = { $name } devient l’hôte dans
own-claim-notice = Sauf refus de l’hôte, vous prenez sa place dans
cancel = Annuler
no-longer-host = Cet appareil n’est plus l’hôte de cette table.
bid-over = Vous ne prenez pas le relais. L’hôte reste le même.
seat-gone = Une place a quitté cet appareil : l’hôte l’a retirée, ou l’a passée à un autre téléphone.
next-lineup = À suivre : { $names }.
next-sitting-out = Sur le banc : { $names }.
you-wait = Ce jeu n’a pas encore de place pour vous. Vous jouerez dès qu’il en aura une.
waits = attend une place
lost-host = L’appareil de l’hôte est perdu ? Continuer sur une copie de cette table
close-seat = Annuler le transfert
open-seat-alone = La transférer, mais rester l’hôte
option-revalue = Aussi pour les parties passées
option-revalue-help = Donne cette valeur et ce signe à toutes les parties qui ne sont pas réglées.
option-chip-value-format = Un montant, comme 2 ou 0,50
settled = Déjà réglé
paid = { $from } a payé à { $to }
too-old = Ce navigateur est trop ancien pour dicecup, et la page risque de ne pas marcher. Il faut au moins iOS 15.4, Chrome 88 ou Firefox 115.
keep-hosting = Je suis toujours là
result-won = { $name } gagne !
result-lost = { $name } paie la tournée
kid-result-lost = { $name } les a tous !
result-nobody = Personne ne gagne
result-abandoned = Partie abandonnée
coach-best = Le mieux : { $choice } ({ $chance })
coach-best-alone = Le mieux : { $choice }
cost-in-turns = { $turns } tour
cost-in-points = { $points } points
coach-top = { $method ->
    [exact] le meilleur coup
   *[other] sans doute le meilleur
}
coach-equal = { $method ->
    [exact] tout aussi bien
   *[other] à peu près aussi bien
}
coach-cost = coûte { $cost }
coach-thinking = Le conseiller étudie ces règles…
bot-thinking = { $name } étudie ces règles…
odds-legend = { $goal ->
    [lose] Risque de perdre
   *[win] Chances de gagner
}{ $method ->
    [exact] , calcul exact
   *[other] , estimation
}

## Real dice

erase = Effacer
turn-total = Points du tour
tap-faces = { $count ->
    [one] Touchez la face
   *[other] Touchez les { $count } faces
}
enter-dice = Dés
enter-total = Total
score-it = Marquer

## The boards

tap-a-player = { $count ->
    [one] Joker ! Touchez un joueur pour lui prendre un jeton.
   *[other] Deux Jokers ! Touchez un joueur pour le premier jeton.
}
kid-tap-a-player = Une étoile ! Touche un ami pour lui prendre un jeton.
roll-off = Barrage
blitz-shout = { $bust } !
banked = marqués
this-turn = dans ce tour
hot-dice = Main pleine !
race-to = Course à { $target }
total = Total
tap-scoring = Touchez les dés qui comptent pour les garder.
tap-all-scoring = Touchez les dés qui comptent.
take-points = garder pour { $points }
keep-and-roll = { $count ->
    [0] Tout relancer
   *[other] En relancer { $count }
}
bank-points = Marquer { $points }
bank-to-win = Marquer { $points } et gagner
bank-needs = Il faut { $least } pour ouvrir
bank-hot = Main pleine : il faut relancer
rampeau = rampeau
beat-this = À battre
tap-to-keep = Touchez les dés à garder.
all-kept = Vous gardez les trois.
rethrow = { $count ->
    [3] Tout relancer
    [one] Relancer 1 dé
   *[other] Relancer { $count } dés
}
stop-on = Rester sur { $figure }
must-throw = Il faut lancer { $count } fois, comme le premier
within-reach = Les meilleures figures à portée, et leurs jetons
aim-for = À portée
figures = Les figures, par ordre de force
other-figures = Puis le reste, qui vaut 1, du plus grand nombre au plus petit.

## The menu

invite = Inviter des amis
link = Lien
tv-view = Vue télé
leave-tv-view = Quitter la vue télé
download = Télécharger le fichier de partie
take-over = Devenir l’hôte
abandon = Abandonner cette partie
abandon-confirm = Abandonner cette partie ? Elle n’aura pas de résultat.
loopback-only = Les téléphones ne peuvent pas encore se joindre : ce serveur ne répond qu’à son ordinateur. Arrêtez-le et relancez-le avec --lan. Cette table sera toujours là.
cannot-connect = Les téléphones ne se connectent pas ?
cannot-connect-help =
    Mettez chaque téléphone sur le même Wi-Fi que l’ordinateur, sans données mobiles au besoin.
    Un Wi-Fi invités isole les appareils. Prenez le réseau principal, ou le partage de connexion d’un téléphone.
    Coupez tout VPN, sur l’ordinateur comme sur les téléphones.
    Si le pare-feu de l’ordinateur le demande, autorisez dicecup sur les réseaux privés.
other-addresses = Cet ordinateur est sur plusieurs réseaux. Si les téléphones n’arrivent pas à se connecter, choisissez une autre de ses adresses :
fair-dice = Les dés sont-ils honnêtes ?
fair-promise = Avant chaque partie, la table montre l’empreinte d’une graine secrète, et l’appareil de chaque joueur y ajoute son propre hasard. Chaque lancer en découle. Ensuite la graine est révélée, et l’analyse de la partie vérifie chaque dé.
commit-now = Empreinte de cette partie :
commit-next = Empreinte de la prochaine partie :

## Scores

no-results = Aucune partie n’est encore terminée.
who-owes = Qui doit quoi
owes = { $from } doit à { $to }
settle = Marquer comme réglé
settle-confirm = Tout le monde a payé ? Les dettes repartent de zéro.
look-back = Revoir une partie

## Seats

add-player = Un autre joueur sur cet appareil
add = Ajouter
add-bot = Ajouter un robot
new-name = Nouveau nom
rename = Renommer
sit-out = Ne pas jouer
bring-in = Faire jouer
play-again = Rejouer
more-in-play = { $count ->
    [one] Une autre partie en cours
   *[other] { $count } autres parties en cours
}
about-minutes = environ { $minutes } min
home-more = Plus
give-to-bot = Laisser jouer un robot
stop-bot = Arrêter le robot
open-seat = Passer sur un autre téléphone
seat-open = attend son téléphone
leaving = a quitté la table
bot-plays = robot
make-host = Nommer hôte
remove = Retirer
remove-confirm = Retirer { $name } de la table ?
remove-confirm-skipped = Retirer { $name } de la table ? Ses tours seront passés dans cette partie.
remove-confirm-host-throws = Retirer { $name } de la table ? Dans cette partie, l’hôte lancera les dés à sa place, ou la terminera.
delete-table = Supprimer cette table
delete-confirm = Supprimer cette table, avec toutes ses parties et ses scores ? Pendant { $days } jours, « Tables supprimées », sur la page d’accueil, permet de la rétablir.
deleted-tables = Tables supprimées
deleted-help = Vous seul pouvez encore la voir. Elle est effacée pour de bon { $days } jours après sa suppression.
restore-table = La rétablir
erase-table = L’effacer maintenant
erase-confirm = Effacer cette table pour de bon ? Rien ne pourra la rétablir.
take-ownership = En redevenir propriétaire

## The review

review-title = Analyse de la partie { $number }
back-to-table = Retour à la table
chances-over-time = { $goal ->
    [lose] Le risque de perdre, coup par coup
   *[win] Les chances de gagner, coup par coup
}
move = Coup
review-estimated = Les chiffres de cette analyse sont des estimations.
review-error = L’écart peut atteindre { $points } { $points ->
    [one] point
   *[other] points
} de pourcentage.
review-too-rough = C’est trop pour tracer l’évolution des chances.
turning-point = Le tournant
turning-point-text = { $goal ->
    [lose] Son risque de perdre passe
   *[win] Ses chances de gagner passent
} de { $before } à { $after }.
see-move = Voir le coup { $number }
luckiest = Le plus de chance
unluckiest = Le moins de chance
account = { $goal ->
    [lose] L’évolution de ses chances de ne pas perdre :
   *[win] L’évolution de ses chances de gagner :
}
account-start = Au départ
account-luck = Tous les lancers
account-skill = Ses choix
account-gifts = Ceux des autres
account-end = À la fin
costliest = Les erreurs de chacun
mistake-text = A choisi de { $played } ; mieux valait { $best }. Coût : { $cost }.
no-mistake = Aucune erreur à signaler.
no-decision = N’a eu aucun choix à faire.
replay = Revoir
move-of = Coup { $number } sur { $count }
move-before = Coup précédent
move-after = Coup suivant
before-first-move = Avant le premier coup.
share = Lien vers cette analyse
dice-checked = { $count ->
    [one] Le lancer découle
   *[other] Les { $count } lancers découlent
} de la graine dont l’empreinte a été montrée avant la partie.
dice-imported = { $count } { $count ->
    [one] lancer importé n’est pas vérifié
   *[other] lancers importés ne sont pas vérifiés
}.
dice-unchecked = Ces dés étaient réels ou importés : il n’y a rien à vérifier.
dice-wrong = Ces dés ne découlent pas de la graine.
device-agrees = Cet appareil a vu cette empreinte avant la partie, et a recalculé lui-même chaque dé.
device-contributed = Son propre hasard est dans le mélange.
device-late = Cet appareil a recalculé chaque dé, mais n’a pas vu l’empreinte avant la partie.
device-disagrees = Attention : ce n’est pas ce que cet appareil a vu ou donné avant la partie.
faces-caption = Le nombre de sorties de chaque face. Une face honnête sort de { $least } à { $most } fois, 19 parties sur 20.
face-outside = hors de la fourchette
fair-limit = Cela ne prouve pas que la personne qui gère le serveur n’a pas regardé à l’avance. Pour vérifier sans cette page, donnez le fichier de partie à dicecup verify.
commit = Empreinte
seed = Graine

## The odds page

odds-intro = Les chances de chaque place et la durée de la partie, calculées d’après les règles.
game = Jeu
player-count = Nombre de joueurs
rules-a = Règles A
rules-b = Règles B
compare = Comparer avec d’autres règles
stop-comparing = Ne plus comparer
work-out = Calculer
seat-number = Place { $number }
player-total = { $count } { $count ->
    [one] joueur
   *[other] joueurs
}
chance-by-seat = { $goal ->
    [lose] Le risque de perdre, par place
   *[win] Les chances de gagner, par place
}
fair-share = Part égale : { $share }
no-best-seat = Aucune place ne se détache.
best-seats = { $count ->
    [one] La place { $seats } est la meilleure.
   *[other] Les places { $seats } sont les meilleures, sans qu’on puisse les départager.
}
game-length = La durée de la partie
turns = Tours
method-exact = Calcul exact.
method-estimated = Estimé par simulation, à { $error } près (95 fois sur 100).
best-play = Chacun joue aussi bien que dicecup sait le faire.
no-winner-chance = Personne ne gagne dans { $chance } des cas.
length-text = { $mean } tours en moyenne ; la moitié des parties en comptent { $median } ou moins. Le graphique vient de { $games } parties simulées.
download-csv = Télécharger en CSV
download-chart = Télécharger le graphique
share-odds = Lien vers ces probabilités
