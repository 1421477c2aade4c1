# This translation is model-written.

## Places

import-row = ligne { $number }
import-column = colonne { $number }
import-at-row = Ligne { $number }
import-at-column = Colonne { $number }
import-tab = onglet « { $name } »

## What a row or a column is

import-role-heading = En-tête
import-role-player = Joueur
import-role-turn = Tour
import-role-result = Partie
import-role-totals = Totaux
import-role-numbers = Numéros
import-role-dates = Dates
import-role-winner = Vainqueur
import-role-unsure = Incertain
import-role-other = Non lu
import-role-left-out = Écarté

## The summary

import-game = Partie { $number }
import-winners = { $count ->
    [one] { $names } gagne.
   *[other] { $names } se partagent la première place.
  }
import-tab-without-games = Aucune partie n’a été trouvée dans l’{ $tab }.

## Notes

import-did-not-play = { $player } n’a aucun score, et n’a donc pas joué.
import-left = { $at } : { $player } n’a plus de marque, et passe son tour à partir d’ici.
import-read-as-totals = { $at } : elle découle des autres, et a donc été lue comme des totaux ou des moyennes.
import-read-as-places = { $at } a été lue comme un classement, où 1 désigne qui a gagné.
import-not-a-player = { $at } : les cases de « { $heading } » ne sont pas les scores d’un joueur.
import-passed-over = { $at } : elle n’a pas été lue.
import-kept-as-written = La partie est gardée telle quelle, sans arbitre.
import-refused = { $at } : { $reason }. { import-kept-as-written }
import-played-on = { $at } : { $player } joue encore après la fin. { import-kept-as-written }
import-other-score = { $at } : les règles donneraient un autre score à { $player }. { import-kept-as-written }
import-penalty = { $at } : les règles retirent { $points } à { $player }, pour le troisième tour de suite sans points.
import-other-result = Les règles n’admettent pas de résultat avec ces totaux. { import-kept-as-written }
import-other-winner = Les places de la feuille ne sont pas celles des règles, et elle met { $names } en tête. { import-kept-as-written }
import-ended-on-scores = Selon les règles la partie n’était pas finie ; elle s’arrête sur ces scores.
import-unfinished = La partie n’est pas finie, et n’a donc pas de résultat.
import-no-date = « { $text } » n’est pas un jour certain, la partie n’a donc pas de date.
import-only-places = Seules les places sont gardées, pas les jetons gagnés.

## Questions, and their answers

import-turns-or-running = Est-ce les points de chaque tour, qui font { $turns }, ou les scores cumulés, qui finissent à { $running } ?
import-turns-or-games = Est-ce les scores finaux de plusieurs parties, ou les tours d’une seule ?
import-places-or-scores = Ces petits nombres sont-ils des places, où le 1 gagne, ou des points ?
import-did-all-play = { $at } indique seulement qui a gagné. Est-ce un classement où tous les autres ont joué et sont à égalité ?
import-winner-has-no-score = { $at } : { $player } a gagné, mais n’a pas de score. Indiquez-le, ou ne gardez que les places.
import-new-game = { $at } suit des tours qui ont leurs propres totaux. Une autre partie commence-t-elle là ?
import-counts = { $at } : c’est peut-être une sorte de total. Faut-il la compter ?
import-is-player = { $at } : « { $heading } » est-il un joueur ?
import-where-are-names = Les noms sont-ils en haut, ou sur le côté ?
import-which-day = « { $text } », est-ce le { $one } ou le { $other } ?
import-answer-turn = Les points de chaque tour
import-answer-running = Les scores cumulés
import-answer-final = Les scores finaux de chaque partie
import-answer-places = Les places de chaque partie
import-answer-top = En haut
import-answer-side = Sur le côté
import-answer-day-first = Le jour d’abord
import-answer-month-first = Le mois d’abord
import-answer-take = Compter la { $line }
import-answer-new-game = Une autre partie commence
import-answer-same-game = La même partie continue
import-answer-leave-out = Écarter la { $line }
import-correct-cell = Corriger la cellule { $cell }

## Refusals

import-bad-choice = « { $text } » ne convient pas pour { $key }. Écrivez-le comme { $examples }.
import-in-game = La partie en { $id } : { $reason }
import-add-to-query = Pour continuer, ajoutez { $pairs } à la requête.
import-split-it = Enregistrez les parties dans plusieurs fichiers plus petits.
import-limit-file = Le fichier est trop gros : une feuille fait au plus { $most } Mio. { import-split-it }
import-limit-unpacked = Le classeur est trop gros : décompressé, il peut faire au plus { $most } Mio. { import-split-it }
import-limit-tabs = Le classeur a plus de { $most } onglets. { import-split-it }
import-limit-cells = Le fichier a plus de { $most } cases. { import-split-it }
import-limit-games = Le fichier a plus de { $most } parties. { import-split-it }
import-unreadable = Le fichier est abîmé, a un mot de passe, ou n’est pas un classeur. Enregistrez-le en .xlsx, .xls, .ods ou CSV, sans mot de passe.
import-open-quote = { $at } : un guillemet englobe les lignes suivantes. Fermez-le, ou ôtez-le.
import-no-sheet = Il n’y a pas de feuille de marque ici. Il faut des noms, en haut ou sur le côté, et les points de chacun.
import-needs-points = { $game } n’a pas de feuille de marque. Choisissez le Blitz ou l’une de ses variantes.
import-no-such-player = { $name } n’a pas de scores ici. Choisissez les joueurs par les noms de la feuille.
import-no-such-cell = La cellule { $cell } ne peut pas être corrigée, car sa ligne ou sa colonne est vide.
import-rules = { $at } : { $reason }.
import-not-a-score = { $at }, { $player } : « { $text } » n’est pas un score. Écrivez des points entiers, ou 0 pour un tour raté.
import-not-places = { $at } ne contient pas de places. Elles commencent à 1 et ne sautent un nombre qu’après une égalité.
import-no-name = { $at } : « { $text } » n’est sous aucun nom. Écrivez-en un dans la { $other }.
import-wrong-total = { $at }, { $player } : le total est de { $total }, mais les tours font { $score }. Corrigez l’un ou l’autre.
import-wrong-sum = { $at } : le total de la { $other } est de { $total }, mais les cases des joueurs font { $sum }. Corrigez l’un ou l’autre.
import-after-totals = { $at } contient des scores et vient après les totaux.
import-side-by-side = { $at } : une seconde partie semble commencer à côté de la première. Mettez-les l’une sous l’autre, ou choisissez les joueurs de l’une.

## The command's own errors

error-games-not-read = parties non lues, et donc non écrites : { $count } sur { $all }
error-all-left-out = toutes les parties sont écartées

## The preview

preview-title = Vérifiez d’abord
preview-show = Afficher
preview-reading = Lecture du fichier…
preview-file-unreadable = Cet appareil n’a pas pu lire le fichier. Choisissez-le de nouveau.
preview-found = { $count ->
    [0] Il ne reste aucune partie.
    [one] Une partie a été trouvée.
   *[other] { $count } parties ont été trouvées.
  }
preview-house-rules = Ce fichier a des règles maison pour { $game }, et pas encore de joueurs.
preview-copy = C’est une copie. Ce qu’elle a de nouveau est ajouté, et rien ne compte deux fois.
preview-copy-rules = Règles maison enregistrées :
preview-copy-trainer = Les notes et les erreurs de l’entraîneur
preview-ask-all = Les cases de { $count } parties peuvent se lire de deux façons. Si toutes ont été tenues de même, que donnent-elles ?
preview-how-read = La disposition de la feuille
preview-names-stand = Les noms sont
preview-as-found = Comme détecté
preview-who-is-who = Qui est qui
preview-new-person = Nouveau dans ce palmarès
preview-line-left-out = À l’écart : { $place }
preview-leave-out = Écarter
preview-put-back = Remettre
preview-place = Place { $place }
preview-known = Cette partie est déjà au palmarès, et n’est pas ajoutée de nouveau.
preview-is-another = C’est une autre partie
preview-another = Cela ressemble à une partie du palmarès, et s’ajoute comme une autre.
preview-is-same = C’est la même partie
preview-unfinished = Cette partie n’a pas de résultat, et n’est pas ajoutée.
preview-cells = Les cases, telles qu’elles ont été lues
preview-cells-help = Touchez l’en-tête d’une ligne ou d’une colonne pour l’écarter.
preview-cells-cut = Il y a plus de cases qu’on n’en voit ici. Toutes ont été lues.
preview-earlier = Précédentes
preview-later = Suivantes
preview-page = Page { $page } sur { $count }
preview-add = { $count ->
    [0] Ajouter
    [one] Ajouter une partie
   *[other] Ajouter { $count } parties
  }
preview-in-the-way = { $count ->
    [one] Une partie est à corriger ou à écarter.
   *[other] { $count } parties sont à corriger ou à écarter.
  }
preview-nothing-new = Il n’y a rien à ajouter.
preview-not-stored = Rien n’est enregistré avant que vous l’ajoutiez.
