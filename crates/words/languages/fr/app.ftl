# This translation is model-written.

## The app, which has no server

keep-copy = Tout télécharger
keep-copy-pitch = Vos parties ne sont que sur cet appareil. Une copie les met à l’abri, ou les emporte sur un autre.
licences = Licences
app-loading = Chargement…
app-too-old = Ce navigateur est trop ancien pour l’appli dicecup. Il faut un iPhone ou un iPad sous iOS 16.4 au moins, Chrome 96 au moins, ou Firefox 115 au moins. Mettez-le à jour, ou essayez un autre appareil.
app-failed = L’appli n’a pas pu démarrer. Vérifiez le réseau, puis rechargez la page. Vos parties sont toujours sur cet appareil.
app-no-table = Cette table n’est pas sur cet appareil. Elle a peut-être été supprimée, ou se trouve dans un autre navigateur.
app-unreadable = C’est illisible.
app-damaged = Ce qui est enregistré de cette table est abîmé. Tout est gardé tel quel, et « Tout télécharger » comprend ce qui peut encore être lu.
app-store-full = Cet appareil n’a plus de place : rien n’a pu être enregistré, et rien n’a changé. Libérez de l’espace ou supprimez d’anciennes tables.
app-store-lost = Le stockage du navigateur ne répond pas pour le moment. Vos parties y sont toujours. Si cela dure, fermez dicecup et rouvrez-le.
app-store-forbidden = Ce navigateur ne laisse rien enregistrer à dicecup : aucune partie ne peut être gardée ni jouée. Autorisez les données de ce site, ou quittez la navigation privée, puis rechargez.
