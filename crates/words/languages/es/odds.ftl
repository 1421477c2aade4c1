## The odds page: sweeps, fractions and exact lengths

sweep = Probar varias mesas
sweep-help = Un intervalo, como 2..6, muestra todas esas partidas en una tabla y un gráfico.
sweep-range = { $count }, desde y hasta
sweep-bad-range = Un intervalo son dos números, primero el menor, como 2..6.
sweep-too-many = Esos intervalos dan más de { $most } partidas. Hay que acortar alguno.
sweep-not-in-game = Este juego no tiene ninguna de las cantidades que llevan un intervalo.
sweep-estimated = Exacto, salvo los valores con ≈, simulados con un margen de { $error } (el 95 % de las veces).
chance-of-first = { $goal ->
    [lose] La probabilidad de perder del asiento 1
   *[win] La probabilidad de ganar del asiento 1
}
length-exact = { $mean } turnos en promedio; la mitad de las partidas dura { $median } o menos. El gráfico es exacto.
odds-solving = Se está calculando un resultado más preciso, que aparecerá aquí.
equations = Posiciones y ecuaciones
equations-help = Cada letra es la probabilidad de ganar del asiento 1 desde una posición. Su ecuación dice adónde lleva la próxima tirada.
equations-fractions = En fracciones
equations-chips = Fichas, por asiento
equations-mover = Tira
equations-equation = Ecuación
equations-solution = Solución
rule-is-off = { $rule }: no
seat-starts = Empieza el asiento { $number }.
roll-starts = Empieza el dado más alto.
odds-first-help = El número de un asiento, o roll: empieza el dado más alto.
