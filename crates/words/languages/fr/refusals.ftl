# This translation is model-written.

## Why a table says no

refusal-stranger = Cet appareil n’a pas de place à cette table : sa clé manque ou n’est plus valable.
refusal-host-only = Seul l’hôte peut faire cela.
refusal-owner-only = Seul le propriétaire de la table peut faire cela. Qui reprend le rôle d’hôte mène le jeu, mais ne peut pas modifier le palmarès.
refusal-deleted = { table-gone }
refusal-not-yours = C’est à { $name } ou à l’hôte de le faire.
refusal-locked = L’hôte a fermé cette table. Vous pouvez toujours regarder.
refusal-stale = La partie a avancé entre-temps. Regardez de nouveau, puis jouez.
refusal-outdated = Cela a changé entre-temps, et rien n’a été fait. Regardez de nouveau.
refusal-bid-pending = { $name } est déjà en train de devenir l’hôte.
refusal-name-has-history = Quelqu’un a déjà joué ici sous le nom de { $name }, qui garde ses scores et ses dettes. Est-ce la même personne ? Sinon, choisissez un autre nom.
refusal-old-commit = Cette empreinte n’est pas celle de la prochaine partie.
refusal-name-taken = Le nom { $name } est déjà pris à cette table. Si c’est votre place, demandez à l’hôte de vous la rendre.
refusal-name-added-twice = Deux personnes ne peuvent pas s’appeler { $name }. Donnez un autre nom à l’une d’elles.
refusal-full = La table est complète : { $most } places pour ce jeu.
refusal-no-such-seat = Aucune place n’a ce numéro.
refusal-in-play = Il faut attendre la fin de la partie.
refusal-no-round = Aucune partie n’est en cours.
refusal-real-dice = Cette partie se joue avec de vrais dés : saisissez les faces.
refusal-virtual-dice = C’est la table qui lance les dés : personne ne peut en choisir les faces.
refusal-nothing-to-undo = Il n’y a rien à reprendre. Un lancer virtuel et le coup d’un robot restent acquis.
refusal-too-many-moves = Une partie compte au plus { $most } coups ici. L’hôte peut l’abandonner.
refusal-round-changed-too-often = Les places et les réglages peuvent changer { $most } fois par partie. Commencez d’abord une autre partie.
refusal-too-many-corrections = Dans une partie, on peut corriger ou annuler { $most } fois au plus. Une fois qu’elle est finie, son résultat peut encore être corrigé.
refusal-under-opening = { $reason }. Notez un tour sans points.
refusal-no-device = Seule une personne avec un appareil peut être l’hôte.
refusal-file-too-long = La partie en cours est trop longue pour cette table, qui accepte au plus { $most } coups par partie.
refusal-out-of-range = { $key } doit aller de { $least } à { $most }.
not-a-game-file = La ligne { $line } contient « { $text } », qui n’existe pas dans un fichier de partie. Enregistrez-le en texte brut, et vérifiez cette ligne.
refusal-bad-entropy = entropy doit compter de 2 à 64 chiffres hexadécimaux.
refusal-no-game = Une nouvelle table a besoin d’un jeu, par exemple lcr.
refusal-too-many-names = Une table garde les résultats de { $most } personnes au plus. Ouvrez-en une autre.
refusal-players-have-seats = players ne vaut que pour une nouvelle table ; ensuite, chacun prend place.
refusal-not-correctable = L’entrée { $number } ne se corrige pas : seul ce qui a été saisi à la main le peut.
refusal-clash = Cela fausserait { $turn ->
        [0] l’entrée { $number }, de { $name }
       *[other] le tour { $turn } de { $name }
    } : { $reason }. Corrigez d’abord cette entrée.
refusal-ends-earlier = Avec cela, la partie aurait fini plus tôt. L’hôte peut l’arrêter là, ce qui retire ce qui a été noté ensuite.
refusal-not-on-paper = Un retardataire n’entre en cours de partie que si l’on marque les points de vrais dés.
refusal-keeps-referee = Seule une partie aux points, arbitrée, avec de vrais dés et sans robots peut passer au simple décompte des points.
refusal-no-stand-in = Avec de vrais dés, un robot ne peut pas jouer à la place de quelqu’un. L’hôte peut saisir ses tours, ou cette personne peut ne pas jouer.
refusal-mid-turn = Laissez d’abord finir ce tour.
refusal-rename-first = Changez d’abord le nom, puis faites entrer la personne dans la partie.
refusal-no-such-picture = Cette image n’existe pas ; au choix : { $pictures }.
refusal-wrong-key = Ce lien d’hôte est faux, ou a été remplacé.
refusal-two-people = { $one } et { $other } ne sont pas la même personne : les deux ont joué une même partie, ou ont une place.
refusal-not-in-book = Personne ne s’appelle { $name } dans le palmarès.
refusal-book-full = Le palmarès est plein : il garde jusqu’à { $most } parties et { $megabytes } Mo. Rien n’y est perdu. Ouvrez une autre table pour continuer.
refusal-no-result = Aucune de ces parties n’a de résultat.
refusal-no-such-round = Le palmarès de cette table n’a pas cette partie.
refusal-no-such-join = Ces deux noms ne comptent pas pour une seule personne.
refusal-alone = Un résultat demande au moins deux joueurs.
refusal-no-total = Il manque quelque chose pour { $name }. Donnez à chacun un total, ou à chacun une place.
refusal-no-scores = Ce jeu n’a pas de totaux. Donnez une place à chaque joueur.
refusal-other-seats = Cette partie avait { $count } joueurs, et son résultat doit en avoir autant. Vous pouvez changer qui ils étaient.
refusal-not-a-copy = Ce fichier n’est pas une copie faite par dicecup.
refusal-cut-copy = Cette copie s’arrête avant la fin, et rien n’en a été repris. Téléchargez-la ou envoyez-la de nouveau.
refusal-newer-copy = Cette copie vient d’un dicecup plus récent. Mettez celui-ci à jour, puis réessayez.
refusal-not-one-table = Cette copie contient { $count } tables. Envoyez-les une par une.
refusal-bad-copy = Cette copie est abîmée ou a été modifiée, et rien de cette table n’a été repris. L’erreur se trouve sous « { $part } ».
refusal-other-book = C’est la copie d’un autre palmarès. Elle peut ouvrir sa propre table, ou être réunie à celui-ci.
refusal-two-rounds = La table et la copie ont chacune une partie en cours. Choisissez celle qui continue ; l’autre est gardée comme inachevée.
refusal-no-such-table = Aucune table n’a le code { $code }.

## Why the rules say no

at-line = ligne { $line } : { $reason }
field = « { $label } »

## Why the server says no

problem-no-table = Aucune table n’a ce code. Vérifiez-le : un code compte six lettres et chiffres.
problem-no-page = Il n’y a rien à cette adresse.
problem-wrong-method = Cette adresse n’accepte pas cette méthode.
problem-foreign-origin = Cette requête vient de la page d’un autre site.
problem-malformed = La requête est illisible : { $detail }
problem-invalid = La requête ne convient pas : { $detail }
problem-too-large = C’est trop gros : la limite est de { $detail } octets.
problem-too-slow = La requête a mis trop de temps à arriver.
problem-switched-off = L’hôte a désactivé cela.
problem-too-many-tables = Trop de tables ont été ouvertes depuis cette adresse. Réessayez plus tard.
problem-too-many-guesses = Trop de codes erronés sont venus de cette adresse. Réessayez dans une minute.
problem-too-many-changes = Trop de changements sont venus de cette adresse. Réessayez dans une minute.
problem-too-many-sockets = Trop d’écrans sont connectés. Fermez-en un, puis réessayez.
problem-table-too-long = Cette table a atteint sa limite de coups. Téléchargez son fichier et ouvrez-en une autre.
problem-busy = Le serveur est occupé à d’autres calculs. Réessayez dans un instant.
problem-cannot-open = Cet ordinateur ne laisse pas dicecup écouter son réseau. Vérifiez son pare-feu ou fermez les autres serveurs, puis réessayez.
problem-storage = Le serveur ne peut pas utiliser sa base de données pour l’instant : rien n’a changé. Réessayez dans un instant.
problem-damaged = L’enregistrement de cette table est endommagé. Il a été conservé pour la personne qui gère le serveur.
