# This translation is model-written.

## The score sheet

which-rules = ¿Qué reglas?
score-sheet = Hoja de puntos
cell-label = { $name }, turno { $turn }: { $entry }
correct = Corregir
correct-to = Los puntos correctos
end-it-there = Terminarla ahí
typed-not-there = Ahora mismo no hay conexión con la mesa.
typed-waits = Lo que escribiste queda en espera y se anotará solo.
total-overtaken = La partida avanzó mientras tanto. Mira la hoja antes de anotar esto:
totals-too-late = Esto seguía en espera cuando terminó la partida anterior, y quizá no esté en su hoja:
no-points = Sin puntos
skip-turn = Saltado
paper-more = Más
skip-player = Saltar el turno de { $name }
adjust-title = Castigo o premio
adjust-points = Puntos
adjust-penalty = Restar
adjust-bonus = Sumar
latecomer = Alguien llega tarde
latecomer-name = Su nombre
deal-in = Que entre { $name }
finish-now = Terminar ya
finish-confirm = ¿Terminar la partida así? Gana quien tenga más puntos.
turns-left = { $count ->
    [one] Última vuelta
   *[other] Quedan { $count } turnos
    }
pick-up = Heredar { $points } y tirar { $count }
start-fresh = Desde cero
bank-minimum = Necesitas { $least } para anotar
bring-sheet = Pegar una hoja de puntos
sheet-help = Copia las celdas de la hoja de cálculo, con los nombres, y pégalas aquí.
sheet-paste = Pega aquí la hoja
sheet-file = El archivo
sheet-cells = Las celdas tienen
sheet-open = Abrir en una mesa

## Just keeping the score, and ending on places

way-score = Solo llevar la cuenta
way-score-help = Tus dados y tus reglas. La hoja acepta cualquier número, y tú dices cuándo se acaba.
how-no-referee = No hay árbitro: la hoja acepta cualquier puntuación, y la partida termina cuando se decida. No se impone ninguna de las reglas siguientes.
drop-referee = Solo llevar la cuenta
drop-referee-offer = ¿Juegas con otras reglas?
drop-referee-confirm = ¿Seguir sin árbitro? Los puntos se conservan y la hoja acepta cualquier número. No habrá probabilidades ni análisis, y esta partida no podrá recuperar el árbitro.
referee-dropped = Desde ahora no hay árbitro, y la hoja acepta cualquier número.
minus = Menos
has-target = { $name } ha llegado a { $target }.
enter-places = Anotar los puestos
places-help = Termina la partida con un puesto para cada cual. Puede haber empates, y ninguna ficha cambia de manos.
place-of = Puesto de { $name }
places-done = Terminar la partida
result-shared = ¡{ $names } comparten el primer puesto!
