# This translation is model-written.

## The app, which has no server

keep-copy = Alles herunterladen
keep-copy-pitch = Deine Partien liegen nur auf diesem Gerät. Mit einer Kopie sicherst du sie oder nimmst sie auf ein anderes mit.
licences = Lizenzen
app-loading = Lädt …
app-too-old = Dieser Browser ist zu alt für die dicecup-App. Sie braucht ein iPhone oder iPad ab iOS 16.4, Chrome ab 96 oder Firefox ab 115. Aktualisiere ihn oder nimm ein anderes Gerät.
app-failed = Die App konnte nicht starten. Prüf die Verbindung und lade die Seite neu. Deine Partien sind noch auf diesem Gerät.
app-no-table = Diesen Tisch gibt es auf diesem Gerät nicht. Vielleicht wurde er gelöscht oder liegt in einem anderen Browser.
app-unreadable = Das lässt sich nicht lesen.
app-damaged = Was von diesem Tisch gespeichert ist, ist beschädigt. Es bleibt, wie es ist, und „Alles herunterladen“ enthält alles, was noch lesbar ist.
app-store-full = Auf diesem Gerät ist kein Platz mehr: Nichts wurde gespeichert oder geändert. Schaff Platz oder lösch alte Tische.
app-store-lost = Der Speicher des Browsers antwortet gerade nicht. Deine Partien sind noch darin. Wenn das so bleibt, schließ dicecup und öffne es neu.
app-store-forbidden = Dieser Browser lässt dicecup nichts speichern, und so lässt sich auch nicht spielen. Erlaube Websitedaten für diese Seite oder verlass den privaten Modus und lade sie neu.
