# This translation is model-written.

## Why a table says no

refusal-stranger = Este dispositivo no tiene asiento en esta mesa: falta su clave o ya no sirve.
refusal-host-only = Eso solo puede hacerlo quien dirige la mesa.
refusal-owner-only = Eso solo puede hacerlo la persona dueña de la mesa. Quien toma la dirección lleva el juego, pero no puede cambiar el historial.
refusal-deleted = { table-gone }
refusal-not-yours = Eso le toca a { $name } o a quien dirige la mesa.
refusal-locked = Quien dirige ha cerrado esta mesa. Aun así, puedes mirar.
refusal-stale = La partida avanzó mientras tanto. Vuelve a mirar y haz tu jugada.
refusal-outdated = Eso cambió mientras tanto, así que no se hizo nada. Vuelve a mirar.
refusal-bid-pending = { $name } ya está tomando el mando de la mesa.
refusal-name-has-history = Aquí ya jugó alguien como { $name }, y el nombre viene con sus resultados y sus deudas. ¿Es la misma persona? Si no, elige otro nombre.
refusal-old-commit = Ese hash no es el de la próxima partida.
refusal-name-taken = El nombre { $name } ya está ocupado en esta mesa. Si ese asiento es tuyo, pídele a quien dirige que te lo devuelva.
refusal-name-added-twice = No puede haber dos personas llamadas { $name }. Ponle otro nombre a una de ellas.
refusal-full = La mesa está llena: tiene { $most } asientos para este juego.
refusal-no-such-seat = No hay ningún asiento con ese número.
refusal-in-play = Para eso hay que esperar a que termine la partida.
refusal-no-round = No hay ninguna partida en curso.
refusal-real-dice = Esta partida se juega con dados reales: indica lo que salió.
refusal-virtual-dice = En esta partida los dados los tira la mesa, así que nadie puede elegir lo que sale.
refusal-nothing-to-undo = No hay nada que deshacer. Las tiradas en pantalla y las jugadas de un bot son definitivas.
refusal-too-many-moves = Aquí una partida tiene como máximo { $most } jugadas. Quien dirige puede abandonarla.
refusal-round-changed-too-often = Los asientos y los ajustes pueden cambiar { $most } veces por partida. Empieza antes una nueva.
refusal-too-many-corrections = En una partida se puede corregir o deshacer { $most } veces como máximo. Cuando termine, aún se podrá corregir su resultado.
refusal-under-opening = { $reason }. Anótalo como un turno sin puntos.
refusal-no-device = Solo puede dirigir una persona con dispositivo.
refusal-file-too-long = La partida en curso es demasiado larga: esta mesa admite como máximo { $most } jugadas por partida.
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
refusal-ends-earlier = Con eso, la partida habría terminado antes. Quien dirige puede terminarla ahí, y se quitan las anotaciones posteriores.
refusal-not-on-paper = Solo se puede entrar a media partida cuando se anotan los puntos de dados reales.
refusal-keeps-referee = Solo una partida a puntos con árbitro, dados reales y sin bots puede pasar a solo llevar la cuenta.
refusal-no-stand-in = Con dados reales, un bot no puede jugar por una persona. Quien dirige la mesa puede anotar sus turnos, o esa persona puede descansar.
refusal-mid-turn = Deja que termine este turno.
refusal-rename-first = Cambia primero el nombre y luego añade a la persona a la partida.
refusal-no-such-picture = Ese dibujo no existe; opciones: { $pictures }.
refusal-wrong-key = Ese enlace para dirigir es incorrecto o se cambió por otro.
refusal-two-people = { $one } y { $other } no pueden ser la misma persona: jugaron una misma partida o tienen cada cual su asiento.
refusal-not-in-book = En el historial nadie se llama { $name }.
refusal-book-full = El historial está lleno: admite hasta { $most } partidas y { $megabytes } MB. No se pierde nada. Abre otra mesa para seguir.
refusal-no-result = Ninguna de esas partidas tiene resultado.
refusal-no-such-round = El historial de esta mesa no tiene esa partida.
refusal-no-such-join = Esas dos personas no cuentan como una sola.
refusal-alone = Un resultado necesita al menos dos personas.
refusal-no-total = Falta algo para { $name }. Pon un total a todo el mundo, o un puesto a todo el mundo.
refusal-no-scores = Ese juego no tiene totales. Pon un puesto a cada persona.
refusal-other-seats = En esa partida jugaron { $count } personas, y su resultado debe tener las mismas. Sí puedes cambiar quiénes eran.
refusal-not-a-copy = Ese archivo no es una copia hecha por dicecup.
refusal-cut-copy = Esa copia se corta antes del final, así que no se ha incorporado nada. Descárgala o envíala otra vez.
refusal-newer-copy = Esa copia es de un dicecup más nuevo. Actualiza este y vuelve a intentarlo.
refusal-not-one-table = Esa copia tiene { $count } mesas. Envíalas de una en una.
refusal-bad-copy = Esa copia está dañada o se ha editado, así que no se ha incorporado nada de esta mesa. El fallo está en «{ $part }».
refusal-other-book = Esa copia es de otro historial. Puede abrir su propia mesa o unirse a este historial.
refusal-two-rounds = La mesa y la copia tienen cada una una partida en curso. Elige cuál sigue; la otra se guarda sin terminar.
refusal-no-such-table = No hay ninguna mesa con el código { $code }.

## Why the rules say no

at-line = línea { $line }: { $reason }
field = «{ $label }»

## Why the server says no

problem-no-table = No hay ninguna mesa con ese código. Revísalo: son seis caracteres, entre letras y números.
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
