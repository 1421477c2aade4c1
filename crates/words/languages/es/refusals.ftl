# This translation is model-written.

## Why a table says no

refusal-stranger = Este dispositivo no tiene asiento en esta mesa: falta su clave o ya no sirve.
refusal-host-only = Eso solo puede hacerlo quien dirige la mesa.
refusal-not-yours = Eso le toca a { $name } o a quien dirige la mesa.
refusal-locked = Quien dirige ha cerrado esta mesa. Aun así, puedes mirar.
refusal-stale = La partida avanzó mientras tanto. Vuelve a mirar y haz tu jugada.
refusal-outdated = Eso cambió mientras tanto, así que no se hizo nada. Vuelve a mirar.
refusal-bid-pending = { $name } ya está tomando el mando de la mesa.
refusal-name-has-history = Aquí ya jugó alguien como { $name }, y el nombre viene con sus resultados y sus deudas. ¿Es la misma persona? Si no, elige otro nombre.
refusal-settle-first = Antes hay que saldar las deudas pendientes.
refusal-old-commit = Ese hash no es el de la próxima partida.
refusal-name-taken = El nombre { $name } ya está ocupado en esta mesa. Si ese asiento es tuyo, pídele a quien dirige que te lo devuelva.
refusal-full = La mesa está llena: tiene { $most } asientos para este juego.
refusal-no-such-seat = No hay ningún asiento con ese número.
refusal-in-play = Para eso hay que esperar a que termine la partida.
refusal-no-round = No hay ninguna partida en curso.
refusal-real-dice = Esta partida se juega con dados reales: indica lo que salió.
refusal-virtual-dice = En esta partida los dados los tira la mesa, así que nadie puede elegir lo que sale.
refusal-nothing-to-undo = No hay nada que deshacer. Las tiradas en pantalla y las jugadas de un bot son definitivas.
refusal-too-many-moves = Aquí una partida tiene como máximo { $most } jugadas. Quien dirige puede abandonarla.
refusal-round-changed-too-often = Los asientos y los ajustes pueden cambiar { $most } veces por partida. Empieza antes una nueva.
refusal-under-opening = { $reason }. Anótalo como un turno sin puntos.
refusal-no-device = Solo puede dirigir una persona con dispositivo.
refusal-file-too-long = El archivo es demasiado largo: una mesa admite como máximo { $most } { $part ->
    [moves] jugadas por partida
    [names] personas
   *[rounds] partidas por archivo
}.
refusal-out-of-range = { $key } debe estar entre { $least } y { $most }.
not-a-game-file = La línea { $line } dice «{ $text }», y eso no va en un archivo de partida. Guárdalo como texto simple y revisa esa línea.
refusal-bad-entropy = entropy debe tener de 2 a 64 dígitos hexadecimales.
refusal-no-game = Una mesa nueva necesita un juego, como lcr.
refusal-too-many-names = Una mesa guarda los resultados de { $most } personas como máximo. Abre otra.
refusal-players-have-seats = players solo sirve para una mesa nueva; después, cada cual toma asiento.
refusal-not-correctable = La anotación { $number } no se puede corregir: solo se corrige lo que se anotó a mano.
refusal-clash = Eso estropearía { $turn ->
        [0] la anotación { $number }, de { $name }
       *[other] el turno { $turn } de { $name }
    }: { $reason }. Corrige eso primero.
refusal-not-on-paper = Solo se puede entrar a media partida cuando se anotan los puntos de dados reales.
refusal-keeps-referee = Solo una partida a puntos con árbitro, dados reales y sin bots puede pasar a solo llevar la cuenta.
refusal-no-stand-in = Con dados reales, un bot no puede jugar por una persona. Quien dirige la mesa puede anotar sus turnos, o esa persona puede descansar.
refusal-mid-turn = Deja que termine este turno.
refusal-rename-first = Cambia primero el nombre y luego añade a la persona a la partida.
refusal-no-such-picture = Ese dibujo no existe; opciones: { $pictures }.
refusal-wrong-key = Ese enlace para dirigir es incorrecto o se cambió por otro.
refusal-two-people = { $one } y { $other } no pueden ser la misma persona: jugaron una misma partida o tienen cada cual su asiento.
refusal-not-in-book = En el historial nadie se llama { $name }.
refusal-book-full = Solo se pueden añadir partidas antiguas hasta que el historial tenga { $most }.
refusal-no-result = Ninguna de esas partidas tiene resultado.
refusal-no-such-table = No hay ninguna mesa con el código { $code }.

## Why the rules say no

at-line = línea { $line }: { $reason }
field = «{ $label }»

## Why the server says no

problem-no-table = No hay ninguna mesa con ese código. Revísalo: son seis caracteres, entre letras y números.
problem-no-such-round = Esta mesa no tiene ninguna partida terminada con ese número.
problem-no-page = No hay nada en esta dirección.
problem-wrong-method = Esta dirección no admite ese método.
problem-foreign-origin = Esta solicitud viene de una página de otro sitio.
problem-malformed = No se puede leer la solicitud: { $detail }
problem-invalid = La solicitud no es válida: { $detail }
problem-too-large = Es demasiado grande: el límite es de { $detail } bytes.
problem-too-slow = La solicitud tardó demasiado en llegar.
problem-switched-off = Quien dirige ha desactivado eso.
problem-too-many-tables = Se han abierto demasiadas mesas desde esta dirección. Inténtalo más tarde.
problem-too-many-guesses = Han llegado demasiados códigos incorrectos desde esta dirección. Inténtalo en un minuto.
problem-too-many-changes = Han llegado demasiados cambios desde esta dirección. Inténtalo en un minuto.
problem-too-many-sockets = Hay demasiadas pantallas conectadas. Cierra una y vuelve a intentarlo.
problem-table-too-long = Esta mesa llegó a su límite de jugadas. Descarga su archivo y abre otra.
problem-busy = El servidor está ocupado con otras tareas como esta. Inténtalo en un momento.
problem-cannot-open = Este equipo no deja que dicecup reciba conexiones de su red. Revisa el firewall o cierra otros servidores, y vuelve a intentarlo.
problem-storage = El servidor no puede usar ahora su base de datos, así que no cambió nada. Inténtalo en un momento.
problem-damaged = Los datos de esta mesa están dañados. Se conservan para que los revise quien maneja el servidor.
