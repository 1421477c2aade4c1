## A contest

contest = Torneo
run-contest = Organizar un torneo
run-contest-pitch = Muchas mesas, sorteo, clasificación y final.
way-contest = Un torneo
way-contest-help = Para una sala: ahora pegas los nombres y dicecup sortea las mesas y lleva la clasificación.
contest-round = Ronda { $number }
contest-final = La final
contest-table = Mesa { $number }
contest-people = Participantes: están { $present } de { $count }
contest-names = Escribe o pega los nombres, uno por línea
contest-tick = El próximo sorteo sienta a quienes estén marcados.
contest-format = Mesas, clasificación y reloj
option-size = Personas por mesa
option-ranking = Clasificar por
option-minutes = Minutos por ronda, o 0
measure-score = Puntos totales
measure-places = Puntos de puesto
place-points-help = Una ronda da 100 puntos de puesto por ganar a toda la mesa, y una parte por ganar a algunos.
final-ranks-first = Quienes jugaron la final van primero, en el orden de la final. Las cifras son las de las rondas anteriores.
draw-round = Sortear la ronda { $number }
draw-by-standings = Sentar por clasificación
seat-final = Sentar a los { $count } mejores
results-missing = { $count ->
    [one] Falta el resultado de una mesa. ¿Seguir de todos modos?
   *[other] Faltan los resultados de { $count } mesas. ¿Seguir de todos modos?
}
take-back-draw = Anular el sorteo
take-back-draw-confirm = ¿Anular este sorteo? Sus hojas y códigos QR dejarán de valer.
swap-people = Cambiar a dos personas
swap = Cambiar
start-clock = Poner el reloj
stop-clock = Parar el reloj
time-left = Tiempo restante
roll-off-question = Hay empate para la final y deben desempatar. ¿Quién ha ganado?
forget-roll-off = Olvidar el desempate
save-result = Guardar
result-is-in = guardado
result-not-saved = sin guardar
contest-standings = Clasificación
contest-champion = { $count ->
    [one] Gana el torneo
   *[other] Ganan el torneo
}
contest-waiting = Aún no se ha sorteado la primera ronda.
contest-slips = Mesas y hojas
contest-print = Imprimir
share-contest = Enlace para invitados
table-qr = Código QR de esta mesa
table-qr-help = Escanea esto para anotar o tirar en el móvil. El resultado llega solo.
pass-real = Anotar con nuestros dados
pass-virtual = Tirar en pantalla
pass-open = Esta mesa ya está jugando. Toma tu asiento en este móvil o solo mira.
pass-go = Ir a la mesa
pass-done = El resultado de esta mesa ya está. La organización puede corregirlo.
to-contest = Al torneo
refusal-no-contest = Esta mesa no tiene torneo.
refusal-two-contests = Los dos libros tienen un torneo, y un libro solo admite uno.
refusal-too-many-entrants = Un torneo admite como mucho { $entrants } personas.
refusal-too-many-rounds = Un torneo tiene como mucho { $rounds } rondas antes de la final.
refusal-too-few-present = Una ronda necesita al menos dos personas presentes.
refusal-final-is-seated = La final ya está formada y no puede haber otra ronda.
refusal-tie-at-cut = Hay empate por el último puesto de la final. Anota antes quién ganó el desempate.
refusal-has-result = Ya hay un resultado. Se puede corregir, o quitar en el libro.
refusal-no-contest-table = El torneo no tiene esa mesa. Puede que haya cambiado el sorteo: pregunta a la organización.
refusal-other-people = Esas no son las personas de esa mesa.
refusal-rules-are-set = Hasta que esta mesa tenga su resultado, valen el juego y las reglas del torneo.
draw-repeats = { $count ->
    [one] Una pareja se repite.
   *[other] Encuentros repetidos: { $count }.
}
draw-seed = El mismo sorteo se repite con --seed { $seed }.
error-draw-players = --players admite de 2 a { $most } personas, como número o como nombres separados por comas
error-draw-twice = { $name } aparece dos veces
