# This translation is model-written.

## The app, which has no server

keep-copy = Alles herunterladen
keep-copy-pitch = Deine Partien liegen nur auf diesem Gerät. Mit einer Kopie sicherst du sie oder nimmst sie auf ein anderes mit.
licences = Lizenzen
app-tagline = Vier Würfelspiele für einen Bildschirm oder eigene Würfel, ganz ohne Netz.
app-loading = Lädt …
app-too-old = Dieser Browser ist zu alt für die dicecup-App. Sie braucht ein iPhone oder iPad ab iOS 16.4, Chrome ab 97 oder Firefox ab 115. Aktualisiere ihn oder nimm ein anderes Gerät.
app-failed = Die App konnte nicht starten. Prüf die Verbindung und lade die Seite neu. Deine Partien sind noch auf diesem Gerät.
app-no-table = Diesen Tisch gibt es auf diesem Gerät nicht. Vielleicht wurde er gelöscht oder liegt in einem anderen Browser.
app-unreadable = Das lässt sich nicht lesen.
app-damaged = Was von diesem Tisch gespeichert ist, ist beschädigt. Es bleibt, wie es ist, und „Alles herunterladen“ enthält alles, was noch lesbar ist.
app-store-full = Auf diesem Gerät ist kein Platz mehr: Nichts wurde gespeichert oder geändert. Schaff Platz oder lösch alte Tische.
app-store-lost = Der Speicher des Browsers antwortet gerade nicht. Deine Partien sind noch darin. Wenn das so bleibt, schließ dicecup und öffne es neu.
app-store-forbidden = Dieser Browser lässt dicecup nichts speichern, und so lässt sich auch nicht spielen. Erlaube Websitedaten für diese Seite oder verlass den privaten Modus und lade sie neu.
app-update-waits = Eine neue Version von dicecup ist bereit. Deine Partien bleiben, wie sie sind.
app-update = Aktualisieren
app-install-first = Tipp vor der ersten Partie auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Die App dort bekommt die Partien von hier nicht, und Safari kann sie nach einer Woche löschen.
app-move-to-installed = Safari kann diese Partien nach einer Woche löschen. „Zum Home-Bildschirm“ unter „Teilen“ verhindert das, aber die App dort ist zuerst leer: Mach hier eine Kopie und öffne sie dort.
app-starts-empty = Hast du schon im Browser gespielt? Diese Partien sind noch dort. Mach dort eine Kopie und öffne sie hier.
app-at-risk = Dieser Browser hat nicht zugesagt, deine Partien zu behalten, und kann sie löschen, wenn der Platz knapp wird.
app-last-copy = Letzte Kopie: { $date }
app-no-copy = Du hast noch keine Kopie.
app-make-copy = Kopie machen
app-miscalculates = Dieser Browser rechnet falsch. Darum gibt es keine Chancen, keine Tipps, kein Training und keinen Rückblick, und ein Profi-Bot spielt wie ein lockerer. Aktualisiere den Browser oder das System, dann ist alles wieder da.
