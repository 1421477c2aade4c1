# This translation is model-written.

## Places

import-row = Zeile { $number }
import-column = Spalte { $number }
import-at-row = Zeile { $number }
import-at-column = Spalte { $number }
import-tab = Blatt „{ $name }“

## What a row or a column is

import-role-heading = Überschrift
import-role-player = Spieler
import-role-turn = Zug
import-role-result = Spiel
import-role-totals = Summen
import-role-numbers = Nummern
import-role-dates = Datum
import-role-winner = Sieg
import-role-unsure = Unklar
import-role-other = Nicht gelesen
import-role-left-out = Weggelassen

## The summary

import-game = Spiel { $number }
import-winners = { $count ->
    [one] { $names } gewinnt.
   *[other] { $names } teilen sich den ersten Platz.
  }
import-tab-without-games = Auf { $tab } steht kein Spiel.

## Notes

import-did-not-play = { $player } hat keine Punkte und hat also nicht mitgespielt.
import-left = { $at }: { $player } hat keine Einträge mehr und wird ab hier übersprungen.
import-read-as-totals = { $at } ergibt sich aus den anderen und gilt daher als Summe oder Durchschnitt.
import-read-as-places = { $at } wurde als Plätze gelesen: Die 1 hat gewonnen.
import-not-a-player = { $at }: bei „{ $heading }“ stehen nicht die Punkte eines Spielers.
import-passed-over = { $at } wurde nicht gelesen.
import-kept-as-written = Das Spiel bleibt, wie es dasteht, ohne Schiedsrichter.
import-refused = { $at }: { $reason }. { import-kept-as-written }
import-played-on = { $at }: { $player } spielt nach dem Ende weiter. { import-kept-as-written }
import-other-score = { $at }: nach den Regeln hätte { $player } einen anderen Stand. { import-kept-as-written }
import-penalty = { $at }: die Regeln ziehen { $player } { $points } ab, für den dritten Zug in Folge ohne Punkte.
import-other-result = Mit diesen Summen lassen die Regeln kein Ergebnis zu. { import-kept-as-written }
import-other-winner = Die Tabelle hat andere Plätze als die Regeln, mit { $names } vorn. { import-kept-as-written }
import-ended-on-scores = Nach den Regeln war das Spiel nicht aus; es endet mit diesem Stand.
import-unfinished = Das Spiel ist nicht aus und hat daher kein Ergebnis.
import-no-date = „{ $text }“ ist kein eindeutiger Tag, daher hat das Spiel kein Datum.
import-only-places = Nur die Plätze werden übernommen, nicht die gewonnenen Chips.

## Questions, and their answers

import-turns-or-running = Sind das Punkte pro Zug, zusammen { $turns }, oder Zwischenstände, am Ende { $running }?
import-turns-or-games = Sind das die Endstände mehrerer Spiele oder die Züge eines Spiels?
import-places-or-scores = Sind diese kleinen Zahlen Plätze, bei denen die 1 gewinnt, oder Punkte?
import-did-all-play = { $at } zeigt nur, wer gewonnen hat. Sind das Plätze, bei denen alle anderen mitgespielt haben und gleichauf liegen?
import-winner-has-no-score = { $at }: { $player } hat gewonnen, hat aber keine Punkte. Gib die Punkte an, oder behalte nur die Plätze.
import-new-game = { $at } folgt auf Züge mit eigener Summe. Beginnt dort ein neues Spiel?
import-counts = { $at } könnte eine Summe oder Ähnliches sein. Zählt sie mit?
import-is-player = { $at }: spielt „{ $heading }“ mit?
import-where-are-names = Stehen die Namen oben oder an der Seite?
import-which-day = Ist „{ $text }“ der { $one } oder der { $other }?
import-answer-turn = Punkte pro Zug
import-answer-running = Zwischenstände
import-answer-final = Die Endstände jedes Spiels
import-answer-places = Die Plätze jedes Spiels
import-answer-top = Oben
import-answer-side = An der Seite
import-answer-day-first = Erst der Tag
import-answer-month-first = Erst der Monat
import-answer-take = { $line } mitzählen
import-answer-new-game = Ein neues Spiel beginnt
import-answer-same-game = Dasselbe Spiel geht weiter
import-answer-leave-out = { $line } weglassen
import-correct-cell = Zelle { $cell } korrigieren

## Refusals

import-bad-choice = „{ $text }“ geht nicht für { $key }. Schreib es wie { $examples }.
import-in-game = Das Spiel bei { $id }: { $reason }
import-add-to-query = Ergänze { $pairs } in der Abfrage, um fortzufahren.
import-split-it = Speichere die Spiele in mehreren kleineren Dateien.
import-limit-file = Die Datei ist zu groß: eine Tabelle hat höchstens { $most } MiB. { import-split-it }
import-limit-unpacked = Die Mappe ist zu groß: entpackt darf sie höchstens { $most } MiB haben. { import-split-it }
import-limit-tabs = Die Mappe hat mehr als { $most } Blätter. { import-split-it }
import-limit-cells = Die Datei hat mehr als { $most } Zellen. { import-split-it }
import-limit-games = Die Datei hat mehr als { $most } Spiele. { import-split-it }
import-unreadable = Die Datei ist beschädigt, hat ein Passwort oder ist keine Mappe. Speichere sie ohne Passwort als .xlsx, .xls, .ods oder CSV.
import-open-quote = { $at } hat ein Anführungszeichen, das die folgenden Zeilen einschließt. Schließ es oder lösch es.
import-no-sheet = Das ist kein Spielblock. Er braucht Namen, oben oder an der Seite, und zu jedem die Punkte.
import-needs-points = Bei { $game } wird nichts aufgeschrieben. Nimm Blitz oder eine seiner Varianten.
import-no-such-player = { $name } hat hier keine Punkte. Wähle die Spieler mit den Namen aus der Tabelle.
import-no-such-cell = Zelle { $cell } lässt sich nicht korrigieren, weil ihre Zeile oder Spalte leer ist.
import-rules = { $at }: { $reason }.
import-not-a-score = { $at }, { $player }: „{ $text }“ ist keine Punktzahl. Schreib ganze Punkte, oder 0 für einen Zug ohne Punkte.
import-not-places = { $at } enthält keine Plätze. Sie beginnen bei 1 und lassen nur nach einem geteilten Platz eine Zahl aus.
import-no-name = { $at }: „{ $text }“ steht bei keinem Namen. Schreib einen in { $other }.
import-wrong-total = { $at }, { $player }: als Summe steht da { $total }, die Züge ergeben aber { $score }. Berichtige eins von beiden.
import-wrong-sum = { $at }: als Summe steht in { $other } { $total }, die Spieler haben aber zusammen { $sum }. Berichtige eins von beiden.
import-after-totals = { $at } hat Punkte und steht nach den Summen.
import-side-by-side = In { $at } scheint neben dem ersten ein zweites Spiel zu beginnen. Setz sie untereinander, oder wähle die Spieler von einem.

## The command's own errors

error-games-not-read = nicht gelesene und daher nicht geschriebene Spiele: { $count } von { $all }
error-all-left-out = alle Spiele sind weggelassen

## The preview

preview-title = Erst prüfen
preview-show = Anzeigen
preview-reading = Die Datei wird gelesen …
preview-file-unreadable = Dieses Gerät konnte die Datei nicht lesen. Wähl sie noch einmal.
preview-found = { $count ->
    [0] Keine Partie ist übrig.
    [one] Eine Partie wurde gefunden.
   *[other] { $count } Partien wurden gefunden.
  }
preview-house-rules = Diese Datei hat Hausregeln für { $game } und noch keine Spieler.
preview-copy = Das ist eine Kopie. Was darin neu ist, kommt dazu, und nichts zählt doppelt.
preview-copy-rules = Gespeicherte Hausregeln:
preview-copy-trainer = Die Noten und Fehler des Trainers
preview-ask-all = Die Zellen von { $count } Partien lassen sich auf zwei Arten lesen. Wenn alle gleich geführt wurden: Was steht darin?
preview-how-read = Wie die Tabelle aufgebaut ist
preview-names-stand = Die Namen stehen
preview-as-found = Wie erkannt
preview-who-is-who = Wer ist wer
preview-new-person = Neu in dieser Chronik
preview-line-left-out = Weggelassen: { $place }
preview-leave-out = Weglassen
preview-put-back = Wieder dazu
preview-place = Platz { $place }
preview-known = Diese Partie steht schon in der Chronik und kommt nicht noch einmal dazu.
preview-is-another = Es ist eine andere Partie
preview-another = Das sieht aus wie eine Partie in der Chronik und kommt als weitere dazu.
preview-is-same = Es ist dieselbe Partie
preview-unfinished = Diese Partie hat kein Ergebnis und kommt nicht dazu.
preview-cells = Die Zellen, wie sie gelesen wurden
preview-cells-help = Tipp auf den Kopf einer Zeile oder Spalte, um sie wegzulassen.
preview-cells-cut = Es gibt mehr Zellen, als hier zu sehen sind. Alle wurden gelesen.
preview-earlier = Zurück
preview-later = Weiter
preview-page = Seite { $page } von { $count }
preview-add = { $count ->
    [0] Hinzufügen
    [one] Eine Partie hinzufügen
   *[other] { $count } Partien hinzufügen
  }
preview-in-the-way = { $count ->
    [one] Eine Partie musst du klären oder weglassen.
   *[other] { $count } Partien musst du klären oder weglassen.
  }
preview-nothing-new = Es gibt nichts hinzuzufügen.
preview-not-stored = Gespeichert wird erst, wenn du es hinzufügst.
