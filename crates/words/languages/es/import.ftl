# This translation is model-written.

## Places

import-row = fila { $number }
import-column = columna { $number }
import-at-row = Fila { $number }
import-at-column = Columna { $number }
import-tab = pestaña «{ $name }»

## What a row or a column is

import-role-heading = Encabezado
import-role-player = Jugador
import-role-turn = Turno
import-role-result = Partida
import-role-totals = Totales
import-role-numbers = Numeración
import-role-dates = Fechas
import-role-winner = Ganador
import-role-unsure = Dudoso
import-role-other = No se lee
import-role-left-out = Excluido

## The summary

import-game = Partida { $number }
import-winners = { $count ->
    [one] Gana { $names }.
   *[other] { $names } comparten el primer puesto.
  }
import-tab-without-games = No hay ninguna partida en la { $tab }.

## Notes

import-did-not-play = { $player } no tiene puntuaciones, así que no jugó.
import-left = { $at }: { $player } no tiene más anotaciones, y desde aquí se salta su turno.
import-read-as-totals = { $at }: resulta de las demás, así que se leyó como totales o medias.
import-read-as-places = { $at } se leyó como puestos: el 1 es quien gana.
import-not-a-player = { $at }: las celdas de «{ $heading }» no son los puntos de un jugador.
import-passed-over = { $at }: no se leyó.
import-kept-as-written = La partida se guarda tal como está, sin árbitro.
import-refused = { $at }: { $reason }. { import-kept-as-written }
import-played-on = { $at }: { $player } sigue jugando después del final. { import-kept-as-written }
import-other-score = { $at }: según las reglas, { $player } tendría otra puntuación. { import-kept-as-written }
import-penalty = { $at }: las reglas le restan { $points } a { $player }, por el tercer turno seguido sin puntos.
import-other-result = Las reglas no admiten un resultado con estos totales. { import-kept-as-written }
import-other-winner = Los puestos de la hoja no son los de las reglas, y pone en cabeza a { $names }. { import-kept-as-written }
import-ended-on-scores = Según las reglas la partida no había acabado, así que termina con estas puntuaciones.
import-unfinished = La partida no ha acabado, así que no tiene resultado.
import-no-date = «{ $text }» no es un día claro, así que la partida no tiene fecha.
import-only-places = Solo se guardan los puestos, no las fichas ganadas.

## Questions, and their answers

import-turns-or-running = ¿Son los puntos de cada turno, que suman { $turns }, o el acumulado, que acaba en { $running }?
import-turns-or-games = ¿Son los resultados de varias partidas o los turnos de una sola?
import-places-or-scores = ¿Estos números pequeños son puestos, donde gana el 1, o puntos?
import-did-all-play = { $at } solo marca quién ganó. ¿Son puestos, en los que todos los demás jugaron y empataron?
import-winner-has-no-score = { $at }: { $player } ganó, pero no tiene puntuación. Indícala, o guarda solo los puestos.
import-new-game = { $at } viene tras unos turnos con sus propios totales. ¿Empieza ahí otra partida?
import-counts = { $at }: podría ser algo como un total. ¿Cuenta?
import-is-player = { $at }: ¿«{ $heading }» es un jugador?
import-where-are-names = ¿Los nombres están arriba o a un lado?
import-which-day = ¿«{ $text }» es el { $one } o el { $other }?
import-answer-turn = Los puntos de cada turno
import-answer-running = El acumulado
import-answer-final = El resultado de cada partida
import-answer-places = Los puestos de cada partida
import-answer-top = Arriba
import-answer-side = A un lado
import-answer-day-first = Primero el día
import-answer-month-first = Primero el mes
import-answer-take = Contar la { $line }
import-answer-new-game = Empieza otra partida
import-answer-same-game = Sigue la misma partida
import-answer-leave-out = Excluir la { $line }
import-correct-cell = Corregir la celda { $cell }

## Refusals

import-bad-choice = «{ $text }» no vale para { $key }. Escríbelo como { $examples }.
import-in-game = La partida en { $id }: { $reason }
import-add-to-query = Para seguir, añade { $pairs } a la consulta.
import-split-it = Guarda las partidas en varios archivos más pequeños.
import-limit-file = El archivo es demasiado grande: una hoja ocupa como máximo { $most } MiB. { import-split-it }
import-limit-unpacked = El libro es demasiado grande: descomprimido puede ocupar como máximo { $most } MiB. { import-split-it }
import-limit-tabs = El libro tiene más de { $most } pestañas. { import-split-it }
import-limit-cells = El archivo tiene más de { $most } celdas. { import-split-it }
import-limit-games = El archivo tiene más de { $most } partidas. { import-split-it }
import-unreadable = El archivo está dañado, tiene contraseña o no es un libro. Guárdalo como .xlsx, .xls, .ods o CSV, sin contraseña.
import-open-quote = { $at }: unas comillas abarcan las filas siguientes. Ciérralas o quítalas.
import-no-sheet = Aquí no hay una hoja de puntos. Hacen falta nombres, arriba o a un lado, y los puntos de cada uno.
import-needs-points = { $game } no lleva hoja de puntos. Elige Blitz o una de sus variantes.
import-no-such-player = { $name } no tiene puntuaciones aquí. Elige a los jugadores por los nombres de la hoja.
import-no-such-cell = La celda { $cell } no se puede corregir, porque su fila o su columna está vacía.
import-rules = { $at }: { $reason }.
import-not-a-score = { $at }, { $player }: «{ $text }» no es una puntuación. Escribe puntos enteros, o 0 si el turno no tuvo.
import-not-places = { $at } no tiene puestos. Empiezan en 1 y solo saltan un número tras un empate.
import-no-name = { $at }: «{ $text }» no está bajo ningún nombre. Escribe uno en la { $other }.
import-wrong-total = { $at }, { $player }: el total dice { $total }, pero los turnos suman { $score }. Corrige uno de los dos.
import-wrong-sum = { $at }: el total de la { $other } dice { $total }, pero las celdas de los jugadores suman { $sum }. Corrige uno de los dos.
import-after-totals = { $at } tiene puntos y viene después de los totales.
import-side-by-side = { $at }: parece empezar otra partida junto a la primera. Pon una debajo de la otra, o elige a los jugadores de una.

## The command's own errors

error-games-not-read = partidas que no se leyeron ni se escribieron: { $count } de { $all }
error-all-left-out = todas las partidas están excluidas

## The preview

preview-title = Revísalo antes
preview-show = Mostrar
preview-reading = Leyendo el archivo…
preview-file-unreadable = Este dispositivo no pudo leer el archivo. Elígelo de nuevo.
preview-found = { $count ->
    [0] No queda ninguna partida.
    [one] Se encontró una partida.
   *[other] Se encontraron { $count } partidas.
  }
preview-house-rules = Este archivo tiene reglas de la casa para { $game } y aún no tiene jugadores.
preview-copy = Es una copia. Se añade lo que tenga de nuevo, y nada cuenta dos veces.
preview-copy-rules = Reglas de la casa guardadas:
preview-copy-trainer = Las notas y los errores del entrenador
preview-ask-all = Las celdas de { $count } partidas se pueden leer de dos maneras. Si todas se anotaron igual, ¿qué tienen?
preview-how-read = Cómo está organizada la hoja
preview-names-stand = Los nombres están
preview-as-found = Como se detectó
preview-who-is-who = Quién es quién
preview-new-person = Aún no está en el historial
preview-line-left-out = Se omite: { $place }
preview-leave-out = Omitir
preview-put-back = Incluir
preview-place = Puesto { $place }
preview-known = Esta partida ya está en el historial y no se añade otra vez.
preview-is-another = Es otra partida
preview-another = Se parece a una partida del historial y se añade como otra distinta.
preview-is-same = Es la misma partida
preview-unfinished = Esta partida no tiene resultado y no se añade.
preview-cells = Las celdas, tal como se leyeron
preview-cells-help = Toca el encabezado de una fila o una columna para omitirla.
preview-cells-cut = Hay más celdas de las que se ven aquí. Se leyeron todas.
preview-earlier = Anteriores
preview-later = Siguientes
preview-page = Página { $page } de { $count }
preview-add = { $count ->
    [0] Añadir
    [one] Añadir una partida
   *[other] Añadir { $count } partidas
  }
preview-in-the-way = { $count ->
    [one] Hay que aclarar u omitir una partida.
   *[other] Hay que aclarar u omitir { $count } partidas.
  }
preview-nothing-new = No hay nada que añadir.
preview-not-stored = No se guarda nada hasta que lo añadas.
