## What the chips stand for. A `stake-` message is used where that is money, sweets or presents.

amount-sweets = { $count ->
    [one] { $count } caramelo
   *[other] { $count } caramelos
}
amount-presents = { $count ->
    [one] { $count } regalo
   *[other] { $count } regalos
}
stake-does-took = le roba { $amount } a { $from }
stake-does-took-pot = { $chips ->
    [0] encuentra el bote vacío
   *[other] se lleva el bote de { $amount }
}
stake-event-last-holder = Solo a { $seat } le queda algo: para ganar, no debe sacar L, C ni R.
stake-event-won = { $pot ->
    [0] ¡Gana { $seat }!
   *[other] ¡{ $seat } gana { $amount }!
}
stake-event-nobody-won = A nadie le queda nada y no gana nadie. El bote de { $amount } queda para la próxima partida.
stake-shout-last-chip = ¡Sin nada!
stake-line-last-chip = ¡Aún hay esperanza, { $names }!
stake-tag-last-chip = ¡queda uno!
stake-idle-lcr = Sigues en juego: te puede llegar algo de al lado.
stake-tap-a-player = { $count ->
    [one] ¡Comodín! Toca a quien quieras robar.
   *[other] ¡Dos comodines! Toca a quien quieras robar primero.
}
option-play-for = Jugar por
play-for-chips = Fichas
play-for-money = Dinero
play-for-sweets = Caramelos
play-for-presents = Regalos
option-paid-first = Se pone antes
option-paid-first-help = Cada cual pone su dinero en la mesa, así nadie debe nada después.

## Picks and seats

pick-win = Apuesta por alguien
pick-lose = Adivina quién pierde
your-pick = Tu apuesta
pick-help = Puedes cambiar de idea. Quien lleve más tiempo acertando recibe un premio.
picked-by = Apuesta de { $names }
phone-gone = sin móvil
seat-order = ¿Quién se sienta dónde?
seat-order-help = Toca a cada cual en el orden en que están sentados, en el sentido del reloj. Toca un nombre otra vez para quitarlo.

## Awards

called-it = Lo vio venir
award-called-it-text = apostó antes que nadie por { $name }
comeback = Siete vidas
award-comeback-text = volvió de la nada { $figure } veces
award-luckiest-text = tuvo los dados de su parte
award-so-close-text = lo tuvo casi en el bolsillo

## By ear

you-hold = Tienes { $holding }.
name-holds = { $name } tiene { $holding }.
heard-best = Puntúa: { $dice }, por { $points }.
heard-picked = Elegido: { $dice }, por { $points }. Van { $turn } en este turno.
heard-kept = Elegido: { $dice }.
heard-turn-points = En este turno van { $points }.
heard-dice = En la mesa: { $dice }.
heard-pot = En el bote: { $holding }.
kid-heard-pot = En el centro: { $holding }.
tell-position = Decir cómo va (tecla: ?)
