# This translation is model-written.

## Every page

language-name = Español
language = Idioma
tagline = Cuatro juegos de dados para jugar en grupo: en una pantalla, cada cual en su teléfono o con tus propios dados.
kid-tagline = Dados con dibujos y nada que leer.
switch-theme = Claro u oscuro
needs-script = Para jugar hace falta JavaScript. Actívalo en este sitio, por favor.
sorry = Lo sentimos
go-home = Inicio
close = Cerrar
done = Listo
copy = Copiar
copied = Copiado.
forget = Olvidar
reconnecting = Reconectando…
offline = Ahora no hay conexión con la mesa. Vuelve a intentarlo en un momento.
table-gone = Esta mesa se ha borrado.
colophon = Sin cuentas y sin dinero: las fichas solo sirven para contar. Traducción escrita por un modelo de lenguaje.
kid-colophon = ¡Diviértete!

## Home

home-title = Acerca una silla
kid-home-title = ¡A jugar!
continue = Continuar
open-tables = Mesas en esta red
recent-tables = Tus mesas y su historial
have-a-code = ¿Tienes un código?
table-code = Código de la mesa
join = Entrar
all-games = Todos los juegos
children-edition = Edición infantil
children-pitch = Dados con dibujos, botones grandes y nada que leer.
odds-page = Probabilidades
odds-pitch = ¿Qué asiento es el mejor? ¿Qué cambia con una regla de la casa?
upload = Abrir un archivo
upload-pitch = Una hoja de cálculo con puntos, una copia o un archivo de partida.
upload-example = Un archivo de partida es texto simple, como este:

## Setting up

way-screen = Una pantalla
way-phones = Teléfonos y tele
way-real = Dados reales
way-screen-help = Pasa este dispositivo de mano en mano. También pueden jugar bots.
way-phones-help = Recibes un código QR y cada cual entra desde su teléfono.
several-phones = Jugar en varios teléfonos
way-real-help = Tira tus propios dados. Esta pantalla arbitra y lleva la cuenta.
who-plays = ¿Quién juega?
your-name-if-playing = Tu nombre, si también juegas
player-number = Persona { $number }
how-many = ¿Cuántas personas?
bots = Bots
bot-names = Paco, Lola, Chispa, Pepa, Tito, Trébol, Nacho, Lupe
bot-number = Bot { $number }
bot-level = Cómo juega el bot
bot-casual = Tranquilo
bot-best = Atlas, experto
bot-random = A lo loco
lets-play = ¡A jugar!
usual-rules = Reglas normales
save-rules = Guardar
rules-name = Un nombre para guardarlas
rules-saved = Guardadas en este dispositivo, para otra noche.
saved-rules = Reglas guardadas
first-usual = Como siempre
first-roll = El dado más alto
table-settings = Ajustes de la mesa
usual-currency = €
option-odds = Probabilidades en vivo
option-odds-help = La probabilidad de cada asiento, en las pantallas que la pidan, y los premios.
option-hints = Consejos
option-hints-help = Muestra la mejor jugada. Todo el mundo ve que están activados.
option-timer = Tiempo por turno
timer-seconds = { $seconds ->
    [0] Sin límite
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
option-chip-value = Una ficha vale
option-currency = Símbolo de moneda
option-rolls = Dados, desde la próxima partida
rolls-virtual = En pantalla
rolls-real = Dados reales
option-locked = Cerrar la mesa
option-locked-help = Quien llegue después solo podrá mirar.
animal-cat = Gato
animal-frog = Rana
animal-bear = Oso
animal-owl = Búho
animal-rabbit = Conejo
animal-pig = Cerdito
animal-fox = Zorro
animal-mouse = Ratón
animal-panda = Panda
animal-chick = Pollito
animal-dog = Perro
animal-octopus = Pulpo

## The table

the-table = La mesa
your-controls = Tu jugada
round-number = Partida { $number }
hints-on = con consejos
menu = Menú
scores = Marcador
players = Quién juega
host = dirige
sits-out = descansa
winner = Gana
kid-pot = Centro
scan-to-join = Código QR para entrar en esta mesa
scan-or-visit = Escanea o entra en
welcome = ¡Hola!
welcome-help = Escribe tu nombre abajo para sentarte.
needs-lan = Para que entren teléfonos, inicia el servidor con --lan.
needs-network = Para que entren teléfonos, conecta este equipo a su wifi y recarga la página.
let-phones-join = Admitir teléfonos
let-phones-join-help = Cualquiera en esta red podrá ver las mesas y sentarse, hasta que se cierre dicecup. Si el firewall pregunta, dale permiso.
just-watch = O solo mira, en la vista de tele
your-name = Tu nombre
sit-down = Sentarme
i-am = Soy { $name }
i-am-confirm = ¿Eres { $name }? Este dispositivo jugará entonces por ese asiento.
need-players = Falta gente: este juego necesita { $least }.
too-many-players = Este juego tiene { $most } asientos: alguien tendrá que descansar.
ready-to-start = { $game } para { $count }: todo listo.
waiting-for-host = Esperando a que quien dirige empiece { $game }.
start = Empezar
next-round = Otra partida
kid-next-round = ¡Otra vez!
change-game = Juego y reglas
review = Repaso
your-turn = Te toca
kid-your-turn = Te toca
turn-of = Le toca a { $name }
roll-dice = { $count ->
    [one] Tirar el dado
   *[other] Tirar { $count } dados
}
kid-roll-dice = ¡Tira!
roll-for-me = Tirar siempre por mí
roll-for-name = Tirar siempre por { $name }
move-for = Jugar por { $name }
take-back = Un bot juega por { $name }: recuperar el asiento
you-play-next = Ya tienes asiento y juegas desde la próxima partida.
you-sit-out = Estás descansando. Para jugar, abre «Quién juega» en el menú.
away-host-throws = { $name } no está. Quien dirige la mesa tira en su lugar o termina la partida.
away-for-first = { $name } no está. Quien dirige la mesa tira en su lugar para ver quién empieza; después se saltan sus turnos.
away-everybody = No queda nadie. Quien dirige la mesa puede hacer volver a alguien o terminar la partida.
undo = Deshacer
by-host = { $told } (Jugada de quien dirige.)
by-timer = { $told } (Se acabó el tiempo.)
claim-notice = { $name } pasará a dirigir la mesa en
own-claim-notice = Si quien dirige no se opone, tomas el mando en
cancel = Cancelar
no-longer-host = Este dispositivo ya no dirige la mesa.
bid-over = No pasas a dirigir la mesa. Sigue dirigiéndola la misma persona.
seat-gone = Un asiento ya no está en este dispositivo: quien dirige lo quitó o lo pasó a otro teléfono.
next-lineup = En la próxima: { $names }.
next-sitting-out = Descanso para: { $names }.
you-wait = Aún no hay lugar para ti en este juego. Entrarás en cuanto lo haya.
waits = espera lugar
lost-host = ¿Se perdió el dispositivo que dirige? Seguir en una copia de esta mesa
close-seat = Cancelar el cambio
open-seat-alone = Pasarlo y seguir dirigiendo
option-revalue = También las partidas anteriores
option-revalue-help = Aplica este valor y este símbolo a todas las partidas sin saldar.
option-chip-value-format = Una cantidad, como 2 o 0,50
settled = Saldado
paid = { $from } le pagó a { $to }
too-old = Este navegador es demasiado antiguo para dicecup y puede que la página no funcione. Hace falta como mínimo iOS 15.4, Chrome 88 o Firefox 115.
keep-hosting = Sigo aquí
result-won = ¡Gana { $name }!
result-lost = { $name } paga la ronda
kid-result-lost = ¡{ $name } las tiene todas!
result-nobody = No gana nadie
result-abandoned = Partida abandonada
coach-best = Lo mejor: { $choice } ({ $chance })
coach-best-alone = Lo mejor: { $choice }
cost-in-turns = { $turns } turnos
cost-in-points = { $points } pts.
coach-top = { $method ->
    [exact] la mejor jugada
   *[other] parece la mejor
}
coach-equal = { $method ->
    [exact] igual de buena
   *[other] casi igual de buena
}
coach-cost = cuesta { $cost }
coach-thinking = Calculando los consejos para estas reglas…
bot-thinking = { $name } está estudiando estas reglas…
odds-legend = { $goal ->
    [lose] Probabilidad de perder
   *[win] Probabilidad de ganar
}{ $method ->
    [exact] , exacta
   *[other] , estimada
}

## Real dice

erase = Borrar
turn-total = Puntos del turno
tap-faces = { $count ->
    [one] Toca la cara
   *[other] Toca las { $count } caras
}
enter-dice = Dados
enter-total = Total
score-it = Anotar

## The boards

tap-a-player = { $count ->
    [one] ¡Comodín! Toca a alguien para quitarle una ficha.
   *[other] ¡Dos comodines! Toca a alguien para quitarle la primera ficha.
}
kid-tap-a-player = ¡Una estrella! Toca a alguien y toma una de sus fichas.
roll-off = Desempate
blitz-shout = ¡{ $bust }!
banked = anotados
this-turn = este turno
hot-dice = ¡Dados calientes!
race-to = Meta: { $target }
total = Total
tap-scoring = Toca dados que puntúen para apartarlos.
tap-all-scoring = Toca los dados que puntúan.
take-points = apartar por { $points }
keep-and-roll = { $count ->
    [0] Tirar todos
   *[other] Tirar { $count } más
}
bank-points = Anotar { $points }
bank-to-win = Anotar { $points } y ganar
bank-needs = Necesitas { $least } para entrar
bank-hot = Dados calientes: hay que tirar
rampeau = desempate
beat-this = A superar
tap-to-keep = Toca los dados que quieras guardar.
all-kept = Así guardas los tres.
rethrow = { $count ->
    [3] Tirar los tres
    [one] Tirar 1 dado
   *[other] Tirar { $count } dados
}
stop-on = Plantarse con { $figure }
must-throw = Debes tirar { $count } { $count ->
    [one] vez
   *[other] veces
}, como quien abrió
within-reach = Las mejores figuras a tu alcance, y sus fichas
aim-for = A tu alcance
figures = Figuras, de mejor a peor
other-figures = Luego el resto, que vale 1, del número más alto al más bajo.

## The menu

invite = Invitar gente
link = Enlace
tv-view = Vista de tele
leave-tv-view = Salir de la vista de tele
download = Descargar la partida
take-over = Dirigir la mesa
abandon = Abandonar la partida
abandon-confirm = ¿Abandonar esta partida? Quedará sin resultado.
loopback-only = Los teléfonos aún no pueden entrar: este servidor solo responde a su propio equipo. Ciérralo y vuelve a iniciarlo con --lan. La mesa seguirá aquí.
cannot-connect = ¿No se conectan los teléfonos?
cannot-connect-help =
    Conecta todos los teléfonos a la misma red wifi que el equipo, sin datos móviles si hace falta.
    Las redes de invitados aíslan los dispositivos. Usa la red principal o comparte la conexión de un teléfono.
    Apaga cualquier VPN, en el equipo y en los teléfonos.
    Si el firewall del equipo pregunta, permite dicecup en redes privadas.
other-addresses = Este equipo está en varias redes. Si los teléfonos no se conectan, elige otra de sus direcciones:
fair-dice = ¿Los dados son justos?
fair-promise = Antes de cada partida, la mesa muestra el hash de una semilla secreta, y cada dispositivo que juega aporta su propio azar. De ahí salen todas las tiradas. Al final se revela la semilla, y el repaso de la partida comprueba cada dado.
commit-now = Hash de esta partida:
commit-next = Hash de la próxima partida:

## Scores

no-results = Aún no ha terminado ninguna partida.
who-owes = Quién le debe a quién
owes = { $from } le debe a { $to }
settle = Dar por saldado
settle-confirm = ¿Ya pagó todo el mundo? Las deudas vuelven a cero.
look-back = Repasar

## Seats

add-player = Otra persona en este dispositivo
add = Añadir
add-bot = Añadir un bot
new-name = Nuevo nombre
rename = Renombrar
sit-out = Descansar
bring-in = Jugar
play-again = Otra partida
more-in-play = { $count ->
    [one] Otra partida en curso
   *[other] { $count } partidas más en curso
}
about-minutes = unos { $minutes } min
home-more = Más
give-to-bot = Que juegue un bot
stop-bot = Parar el bot
open-seat = Pasar a otro teléfono
seat-open = esperando su teléfono
leaving = se fue
bot-plays = bot
make-host = Dar el mando
remove = Quitar
remove-confirm = ¿Quitar a { $name } de la mesa?
remove-confirm-skipped = ¿Quitar a { $name } de la mesa? En esta partida se saltarán sus turnos.
remove-confirm-host-throws = ¿Quitar a { $name } de la mesa? En esta partida, quien dirige la mesa tirará en su lugar o la terminará.
delete-table = Borrar esta mesa
delete-confirm = ¿Borrar esta mesa, con todas sus partidas y sus puntos? Durante { $days } días puedes recuperarla en «Mesas borradas», en la página de inicio.
deleted-tables = Mesas borradas
deleted-help = Solo tú puedes verla todavía. Se elimina para siempre { $days } días después de borrarla.
restore-table = Recuperarla
erase-table = Eliminarla ahora
erase-confirm = ¿Eliminar esta mesa para siempre? No se podrá recuperar.
take-ownership = Recuperar la propiedad de la mesa

## The review

review-title = Repaso de la partida { $number }
back-to-table = Volver a la mesa
chances-over-time = { $goal ->
    [lose] La probabilidad de perder, jugada a jugada
   *[win] La probabilidad de ganar, jugada a jugada
}
move = Jugada
review-estimated = Las cifras de este repaso son estimadas.
review-error = Una probabilidad puede desviarse { $points } { $points ->
    [one] punto porcentual
   *[other] puntos porcentuales
}.
review-too-rough = Es demasiado para dibujar cómo cambiaron las probabilidades.
turning-point = El momento clave
turning-point-text = Su probabilidad de { $goal ->
    [lose] perder
   *[win] ganar
} pasó de { $before } a { $after }.
see-move = Ver la jugada { $number }
luckiest = Más suerte
unluckiest = Menos suerte
account = { $goal ->
    [lose] Así cambió su probabilidad de no perder:
   *[win] Así cambió su probabilidad de ganar:
}
account-start = Al empezar
account-luck = Todas las tiradas
account-skill = Sus decisiones
account-gifts = Las de los demás
account-end = Al final
costliest = Los errores de cada cual
mistake-text = Eligió { $played }; era mejor { $best }. Le costó { $cost }.
no-mistake = Ni un solo error.
no-decision = No tuvo nada que decidir.
replay = Repetición
move-of = Jugada { $number } de { $count }
move-before = Jugada anterior
move-after = Jugada siguiente
before-first-move = Antes de la primera jugada.
share = Enlace a este repaso
dice-checked = { $count ->
    [one] La única tirada sale
   *[other] Las { $count } tiradas salen
} de la semilla cuyo hash se mostró antes de la partida.
dice-imported = { $count } { $count ->
    [one] tirada importada queda
   *[other] tiradas importadas quedan
} sin comprobar.
dice-unchecked = Estos dados eran reales o importados, así que no hay nada que comprobar.
dice-wrong = Estos dados no salen de la semilla.
device-agrees = Este dispositivo vio ese hash antes de la partida y ha recalculado cada dado por su cuenta.
device-contributed = Su propio azar está en la mezcla.
device-late = Este dispositivo ha recalculado cada dado, pero no vio el hash antes de la partida.
device-disagrees = Atención: esto no es lo que este dispositivo vio o aportó antes de la partida.
faces-caption = Cuántas veces salió cada cara. Con dados justos, una cara sale de { $least } a { $most } veces en 19 de cada 20 partidas.
face-outside = fuera del margen
fair-limit = Esto no demuestra que quien maneja el servidor no haya mirado por adelantado. Para comprobarlo sin esta página, pásale el archivo de la partida a dicecup verify.
commit = Hash
seed = Semilla

## The odds page

odds-intro = La probabilidad de cada asiento y la duración de la partida, calculadas a partir de las reglas.
game = Juego
player-count = Personas
rules-a = Reglas A
rules-b = Reglas B
compare = Comparar con otras reglas
stop-comparing = Dejar de comparar
work-out = Calcular
seat-number = Asiento { $number }
player-total = { $count } { $count ->
    [one] persona
   *[other] personas
}
chance-by-seat = { $goal ->
    [lose] La probabilidad de perder, por asiento
   *[win] La probabilidad de ganar, por asiento
}
fair-share = A partes iguales: { $share }
no-best-seat = No se puede decir que un asiento sea mejor que otro.
best-seats = { $count ->
    [one] El mejor asiento es el { $seats }.
   *[other] Los mejores asientos son { $seats }, casi empatados.
}
game-length = La duración de la partida
turns = Turnos
method-exact = Cálculo exacto.
method-estimated = Estimado por simulación, con un margen de { $error } (el 95 % de las veces).
best-play = Todo el mundo juega lo mejor que sabe dicecup.
no-winner-chance = No gana nadie en { $chance } de los casos.
length-text = { $mean } turnos en promedio; la mitad de las partidas dura { $median } o menos. El gráfico sale de { $games } partidas simuladas.
download-csv = Descargar CSV
download-chart = Descargar el gráfico
share-odds = Enlace a este cálculo
