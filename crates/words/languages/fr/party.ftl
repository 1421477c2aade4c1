# This translation is model-written.

## The party

tag-last-chip = dernier !
kid-tag-last-chip = le dernier !
tag-one-to-go = plus qu’un !
tag-safe = à l’abri
tag-in-trouble = en danger
tag-two-busts = en danger
tag-leads = en tête
up-soon = { $count ->
    [0] Ensuite, c’est à vous !
    [one] Encore un joueur, puis vous
    *[other] Encore { $count } joueurs, puis vous
    }
idle-lcr = Vous êtes toujours en jeu : un voisin peut vous en passer un.
idle-neighbor = Le barrage va trancher.
idle-blitz = Votre tour se joue.
idle-421 = Vous êtes à l’abri. Profitez du spectacle !
your-picture = Votre image
react-laugh = Rire
react-gasp = Stupeur
react-heart = J’adore
react-star = Bravo
react-tears = Larmes
option-reactions = Réactions
option-reactions-help = En attendant leur tour, les joueurs peuvent envoyer une image sur tous les écrans.
option-pace = Rythme
pace-name = { $pace ->
    [slow] Lent
    [normal] Normal
    [quick] Rapide
    [fastest] Très rapide
    *[auto] Automatique
    }
option-roll-for-all = Lancer pour tout le monde
option-roll-for-all-help = La table lance, et les joueurs ne font que les choix.
switch-sound = Son
switch-odds = Les chances sur cet écran
switch-speech = Lire la partie à voix haute
switch-shake = Secouer pour lancer
shake-denied = Cet appareil ne laisse pas dicecup sentir les secousses : secouer pour lancer est donc désactivé.
boldest = Le cran
so-close = Si près
award-boldest-text = a relancé avec { $figure }
see-proof = Voir la preuve
