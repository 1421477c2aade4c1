# This translation is model-written.

## The trainer

trainer = Entrenamiento
trainer-pitch = Repasa tus errores e imprime una guía para jugar.
you = Tú
option-verdicts = Consejos tras la jugada
option-verdicts-help = Te dice cuánto costó tu última decisión, y por qué.
verdict-right = Lo correcto era { $played }. ¡Bien!
cost-in-chance = { $points } puntos porcentuales
last-choice = Tu última decisión:
verdict-fine = Hasta donde se sabe, no había nada mejor que { $played }.
verdict-wrong = Era mejor { $best }: { $margin } de diferencia.
verdict-risk = { $whose ->
    [played] Arriesgaste
   *[best] Así arriesgas
    } { $points } con { $dice } { $dice ->
    [one] dado, que falla
   *[other] dados, que fallan
    } en { $chance } de los casos.
verdict-chances = Tu probabilidad de { $goal ->
    [lose] no perder
   *[win] ganar
    } quedó en { $own }, y podía haber sido de { $best }.
more-mistakes = { $count } más
try-again = Reintentar
next-drill = Siguiente
drill-task = Te toca elegir. ¿Cuál es la mejor jugada?
drill-played = En tu partida elegiste { $played }. ¿Qué era mejor?
mistakes-due = Errores que te quedan por corregir:
progress = Tu progreso
progress-chance = Puntos de probabilidad perdidos por decisión
progress-turns = A solas: turnos perdidos por decisión
progress-points = A solas: puntos perdidos por decisión
progress-estimated = Algunas de estas notas son estimadas.
progress-help = Aquí se evalúa cada partida que terminas sin nadie más en este dispositivo, y sus errores vuelven como ejercicios. Cuanto más bajo, mejor.
play-graded = Jugar contra un bot, con consejos
card = Una guía para imprimir
no-card = Solo hay guía para el Blitz y sus variantes.
card-title = Guía rápida de { $game }
print = Imprimir
card-bank = Cuándo plantarse
card-bank-text = Cuenta los puntos del turno con los mejores dados que puedas apartar, y los dados que quedarían: todos, si no queda ninguno. Plántate a partir de esta cifra, si puedes.
card-opening = Para entrar necesitas además { $points }.
card-minimum = Nunca puedes plantarte con menos de { $points }.
card-dice-left = Dados por tirar
card-risk = Riesgo de { $bust }
card-bank-from = Anota desde
card-never = nunca
card-keep = Qué apartar
card-keep-text = Si vas a seguir y puntúan todos los dados, apártalos todos. Si no, aparta los que den más puntos por dado, y los menos posibles: un solo 1, antes que dos unos o un 1 y un 5.
card-keep-all = Todos los dados que puntúan: estas reglas no te dejan elegir.
card-pick-up = Hereda si { $dice ->
    [one] queda al menos un dado
   *[other] quedan al menos { $dice } dados
}, o si hay { $points } puntos o más.
card-end = La recta final
card-end-text = Plántate siempre que así llegues a { $target }. Si alguien tiene { $threat } o más y seguiría por delante, espera a tener { $times } veces la cifra habitual.
card-last-turn = Si el tuyo es el último turno de todos, tira hasta ponerte por delante y plántate.
card-fares = Entre dos, esta guía gana cerca de { $chance } de sus partidas contra el mejor juego de dicecup. Es una estimación, con un margen de { $error } puntos 95 de cada 100 veces.
