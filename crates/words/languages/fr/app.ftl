# This translation is model-written.

## The app, which has no server

keep-copy = Tout télécharger
keep-copy-pitch = Vos parties ne sont que sur cet appareil. Une copie les met à l’abri, ou les emporte sur un autre.
licences = Licences
app-tagline = Quatre jeux de dés sur un écran ou avec vos propres dés, sans réseau.
app-loading = Chargement…
app-too-old = Ce navigateur est trop ancien pour l’appli dicecup. Il faut un iPhone ou un iPad sous iOS 16.4 au moins, Chrome 97 au moins, ou Firefox 115 au moins. Mettez-le à jour, ou essayez un autre appareil.
app-failed = L’appli n’a pas pu démarrer. Vérifiez le réseau, puis rechargez la page. Vos parties sont toujours sur cet appareil.
app-no-table = Cette table n’est pas sur cet appareil. Elle a peut-être été supprimée, ou se trouve dans un autre navigateur.
app-unreadable = C’est illisible.
app-damaged = Ce qui est enregistré de cette table est abîmé. Tout est gardé tel quel, et « Tout télécharger » comprend ce qui peut encore être lu.
app-store-full = Cet appareil n’a plus de place : rien n’a pu être enregistré, et rien n’a changé. Libérez de l’espace ou supprimez d’anciennes tables.
app-store-lost = Le stockage du navigateur ne répond pas pour le moment. Vos parties y sont toujours. Si cela dure, fermez dicecup et rouvrez-le.
app-store-forbidden = Ce navigateur ne laisse rien enregistrer à dicecup : aucune partie ne peut être gardée ni jouée. Autorisez les données de ce site, ou quittez la navigation privée, puis rechargez.
app-update-waits = Une nouvelle version de dicecup est prête. Vos parties restent telles quelles.
app-update = Mettre à jour
app-install-first = Avant votre première partie, touchez Partager, puis « Sur l’écran d’accueil ». L’appli n’y reçoit pas les parties jouées ici, et Safari peut les effacer au bout d’une semaine.
app-move-to-installed = Safari peut effacer ces parties au bout d’une semaine. « Sur l’écran d’accueil », sous Partager, l’évite, mais l’appli y est d’abord vide : faites une copie ici, et ouvrez-la là-bas.
app-starts-empty = Vous avez déjà joué dans le navigateur ? Ces parties y sont toujours. Faites-y une copie, et ouvrez-la ici.
app-at-risk = Ce navigateur n’a pas promis de garder vos parties, et peut les effacer s’il manque de place.
app-last-copy = Dernière copie : { $date }
app-no-copy = Vous n’avez pas encore de copie.
app-make-copy = Faire une copie
app-miscalculates = Ce navigateur calcule mal. Il n’y a donc ni probabilités, ni conseils, ni entraînement, ni analyse, et un robot expert joue comme un robot tranquille. Mettez à jour le navigateur ou le système pour les retrouver.
