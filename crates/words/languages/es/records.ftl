# This translation is model-written.

## The record book

records = Historial
standings = Clasificación
option-name = Nombre de la mesa
option-name-help = Una mesa con nombre se conserva, domingo tras domingo.
since = Desde
game-and-period = Juego y periodo
until = Hasta
show = Ver
race-of-wins = La carrera: victorias acumuladas
rounds-axis = Partidas
head-to-head = Cara a cara
head-to-head-help = Cuántas veces la persona de cada fila quedó por delante de la otra, y cuántas por detrás.
every-round = Todas las partidas
newer = Más nuevas
older = Más antiguas
review-of-past = Repaso de la partida antigua { $number }
download-standings = Clasificación en CSV
download-results = Resultados en CSV
keep-the-book = Llevar el historial
add-sheet = Añadir partidas desde una hoja o un archivo
add-totals = Añadir una partida con sus totales
past-added = Partidas añadidas:
strike-confirm = ¿Quitar esta partida del libro?
past-known = Ya estaban en el historial:
past-unfinished = Omitidas por no tener resultado:
same-person = Dos nombres, una persona
same-person-confirm = ¿Contar a { $from } como { $to }? No se puede deshacer.
name-that-goes = El nombre que se va
name-that-stays = El nombre que se queda
join-names = Unirlos
host-link = El enlace privado para dirigir
host-link-help = Quien lo abra dirigirá la mesa: guárdalo por si cambias de teléfono o lo pierdes. Solo se muestra una vez, y uno nuevo anula el anterior.
host-link-make = Crear el enlace
host-link-replace = Cambiar el enlace
joint-standings = Clasificación general
joint-standings-pitch = Una sola clasificación para varias mesas: un torneo o una clase.
joint-standings-tables = Los códigos de las mesas
joint-standings-help = Hasta 64 códigos, separados por comas o espacios. El mismo nombre en dos mesas cuenta como una persona.
in-playing-order = Orden de juego
interval = Intervalo del 95 %
exact-odds = Prob. exacta
estimated-odds = Prob. estimada
