# This translation is model-written.

## Copies

keep-copy-pitch-server = Una copia de las mesas en las que has jugado aquí, con tus reglas y tu entrenamiento.
copy-making = Haciendo la copia…
copy-made = La copia está hecha
copy-made-in-part = La copia no lo tiene todo
copy-not-saved = La copia no se guardó
file-ready = El archivo está listo.
save-file = Guardarlo
copy-tables = Mesas que contiene:
copy-left-out = No está en la copia.
copy-partial = La mesa estaba dañada, así que la copia solo tiene lo que aún se podía leer.

## What came of a copy

copy-reading = Importando la copia…
copy-taken-in = Lo que trajo la copia
copy-taken-in-part = No se importó toda la copia
copy-refused = La copia no se importó
copy-again = Guarda el archivo. Si lo importas otra vez, solo se añade lo que falta.
copy-new-table = Una mesa nueva.
copy-nothing-new = Nada nuevo.
copy-results-added = Resultados añadidos:
copy-results-changed = Resultados cambiados:
copy-results-taken-out = Resultados importados, pero retirados:
copy-doubles-found = Resultados que ya estaban en el historial y cuentan una sola vez:
copy-people-added = Personas añadidas:
copy-people-changed = Personas renombradas, unidas o separadas:
copy-settlements-added = Liquidaciones añadidas:
copy-rounds-set-aside = Partidas guardadas sin terminar:
copy-round-taken = La partida en curso de la copia sigue aquí.
copy-settings-changed = Cambiaron los ajustes, el próximo juego o los asientos.
copy-cancelled = Queda como estaba, porque no se eligió ninguna partida.
copy-not-listed = Este navegador no pudo añadirla a tus últimas mesas, así que guarda su enlace.
copy-rules-added = Añadidas:
copy-rules-changed = Cambiadas u olvidadas:
copy-grades-added = Notas añadidas:
copy-puzzles-added = Días de reto añadidos:
copy-mistakes-added = Errores para practicar:
copy-mistakes-changed = Errores corregidos:
copy-unreadable = Con daños, sin importar:
not-stored = No se guardó: este navegador no tiene espacio o no deja que dicecup guarde nada.

## Two rounds in play

which-round = ¿Qué partida sigue?
round-at-table = La partida de la mesa
round-in-copy = La partida de la copia
moves-so-far = Jugadas hasta ahora:

## Copies on the Records page

copy-file = El archivo de la copia
join-books = Unir dos historiales
join-books-help = Las personas, los resultados y las deudas del otro historial pasan a este. Quienes se llaman igual cuentan como una persona, y una partida que esté en los dos cuenta una vez.
other-book = El otro historial
other-book-file = O uno de una copia
pick-book = Elige una mesa
join-books-button = Unir los historiales
join-books-confirm = ¿Unir el historial de { $table } con este? No se puede deshacer.
books-joined = Los historiales están unidos
books-not-joined = Los historiales no se unieron
delete-other = Borrar la otra mesa
delete-other-confirm = ¿Borrar { $table }? Sus resultados se quedan en este historial.
other-deleted = La otra mesa está borrada.
other-changed = La otra mesa ha cambiado desde entonces, así que no se borró. Une antes los historiales otra vez.

## Setting up a game for people who have a book

book-offer = Ya hay un historial
book-offer-help = Si se juega en esta mesa, la partida cuenta con las anteriores. Quien no hayas nombrado descansa.
book-in-play = En esta mesa aún hay una partida en curso. Termínala o abandónala allí, y la siguiente contará en el mismo historial.
play-there = Jugar en esa mesa
go-there = Ir a esa mesa
play-apart = Abrir una mesa nueva
