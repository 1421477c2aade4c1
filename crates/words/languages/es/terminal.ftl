# This translation is model-written.

## The terminal

round-heading = Partida { $number }: { $game }
pot = Bote
tally = Recuento
tally-name = Nombre
tally-played = Jugó
tally-won = Ganó
tally-lost = Perdió
tally-net = Fichas
mean-place = Puesto medio
longest-streak = Racha
best-turn = Mejor turno
best-score = Récord
round-total = { $count } { $count ->
    [one] partida
   *[other] partidas
}
rounds-without-result = Omitidas por no tener resultado: { $count }. En Blitz, una última línea result termina la partida con sus puntos.
remark-owns = tiene { $value }
remark-figure = { $value }
remark-off-board = sin entrar
remark-blitzes = { $value } { $value ->
    [one] fallo
   *[other] fallos seguidos
}
remark-needs = necesita { $value }
remark-exactly = faltan { $value } justos
remark-turn-points = { $value } este turno
remark-to-beat = a superar: { $value }
remark-throws-left = { $value ->
    [one] queda { $value } tirada
   *[other] quedan { $value } tiradas
}
next-roll = A { $name } le toca tirar { $count } { $count ->
    [one] dado
   *[other] dados
}.
next-choice = A { $name } le toca elegir: { $choices }.
roll-for-first = Un dado por persona: empieza el más alto.
ask-game = ¿Qué juego? Un número o un nombre
ask-names = ¿Quién juega? Nombres separados por comas
ask-bots = ¿Cuántos bots se suman? Enter para 2
ask-again = ¿Otra partida? Enter para sí, n para no
ask-roll = { $name }: Enter tira { $count } { $count ->
    [one] dado
   *[other] dados
}
ask-faces = { $name }: escribe { $count ->
    [one] el dado que sacaste
   *[other] los { $count } dados que sacaste
}
ask-faces-or-total = { $name }: escribe el total del turno, blitz o { $count ->
    [one] el dado
   *[other] los { $count } dados
}
ask-total = { $name }: escribe los puntos del turno
play-offer-no-referee = ¿Juegas con otras reglas? Escribe sin-árbitro para solo llevar la cuenta.
play-offer-finish = { $name } ha llegado a { $target }. Escribe resultado para terminar.
ask-choice = { $name }: Enter para { $default }, o elige una letra
offer-keep = llevas { $points } y tiras { $count }
offer-bank = anotar { $points }
offer-stop = plantarse con { $figure }
offer-rethrow = tirar { $count }
offer-pick-up = heredas { $points } y tiras { $count }
play-intro = Escribe ayuda cuando quieras.
play-help =
    Enter       hace lo que dice la pregunta
    una letra   elige esa opción; o escribe una jugada, como guardar 1 5, anotar, plantarse o quitar Ana
    consejo     muestra la probabilidad de cada opción
    deshacer    anula una jugada, pero nunca una tirada virtual
    mesa        muestra cómo va cada cual
    reglas      explica cómo se juega
    abandonar   termina la partida sin resultado
    salir       cierra el juego
    En Blitz con dados reales: saltar, ajustar Ana -500, y resultado para terminar
    Con dados reales: puestos 2 1 2 termina cualquier juego, y sin-árbitro solo lleva la cuenta en Blitz
play-saved = Guardado en { $file }. Para seguir: dicecup play --from { $file } --save { $file }
play-no-hint = Aquí no hay nada que decidir.
hint-line = { $chance } de { $goal ->
    [win] ganar
   *[lose] no perder
}
hint-turns = { $turns } turnos más en promedio
hint-score = { $score } puntos al final, en promedio
hint-estimated = Estas probabilidades son estimadas.
rules-more = Para ver las reglas de un juego: dicecup rules JUEGO
bot-name = { $strategy ->
    [best] Bot experto
    [casual] Bot tranquilo
    [random] Bot al azar
   *[other] Bot de { $points }
}

## What is typed: each word's spellings, the usual one first

word-keep = guardar, guarda, apartar, aparta
word-bank = anotar, anota
word-stop = plantarse, plantarme, parar
word-take = quitar, quita, robar, tomar
word-score = puntos, total
word-abandon = abandonar
word-roll = tirar, tira, lanzar
word-none = nada, ninguno
word-undo = deshacer
word-help = ayuda
word-hint = consejo, pista
word-rules = reglas
word-board = mesa, marcador
word-quit = salir
word-yes = sí, si, s
word-no = no, n
word-skip = saltar, pasar
word-adjust = ajustar
word-result = resultado
word-places = puestos
word-no-referee = sin-árbitro, sin-arbitro
word-pick-up = heredar
word-fresh = empezar

## What goes wrong in a terminal

error = error:
error-cannot-read = no se puede leer { $file }
error-in-file = en { $file }
error-cannot-save = no se puede guardar en { $file }
error-cannot-copy = no se puede hacer una copia de { $file }
error-not-found = no existe ese archivo o carpeta
error-not-allowed = no hay permiso
error-disk-full = el disco está lleno
error-not-a-file = no es un archivo normal
error-save-exists = { $file } ya existe; para seguir con su partida, añade --from { $file }; si no, guarda con otro nombre
error-save-needs-file = --save necesita un archivo, no -
error-needs-game = indica un juego, como lcr, o usa --from ARCHIVO
error-in-moves = jugada { $number } de --moves
error-bots-too-late = --bots llega tarde, porque el archivo ya tiene jugadas; siguen jugando sus propios bots
error-too-many-players = { $count } personas son demasiadas
error-out-of-range = debe ser un número de { $least } a { $most }
error-long-line = una línea de entrada ocupa como máximo { $kibibytes } KiB
error-no-randomness = el sistema operativo no da números aleatorios; usa --seed
colon = {": "}

## Started with a double click

desktop-running =
    dicecup se está abriendo en tu navegador. Si no se abre, entra en { $url }.
    Deja esta ventana abierta mientras juegas. Para terminar, ciérrala o presiona Ctrl+C. No se pierde nada: tus mesas se guardan en { $database }.
    Para ver la ayuda y los demás comandos: dicecup --help
desktop-already-running = dicecup ya está funcionando en otra ventana. Se está abriendo en tu navegador, en { $url }.
desktop-press-enter = Presiona Enter para cerrar.
tables-none = No hay mesas en esta base de datos.
tables-damaged = dañada
tables-deleted = borrada
