# This translation is model-written.

## Small words

list = { $others } y { $last }
either = { $others } o { $last }
decimal-mark = ,
digit-group = {"\u202F"}
percent = { $number } %
under = menos de { $percent }
over = más de { $percent }
money = { $amount } { $currency }
date = { $day } { $month } { $year }
months = ene., feb., mar., abr., may., jun., jul., ago., sept., oct., nov., dic.
bust = { $name ->
    [blitz] Blitz
    [farkle] Farkle
    [ten-turns] Farkle
    [zilch] Zilch
   *[other] Fallo
    }
face-dot = punto
face-wild = Comodín
holding-lcr = { $count } { $count ->
    [one] ficha
   *[other] fichas
}
holding-blitz = { $count } { $count ->
    [one] punto
   *[other] puntos
}
holding-421 = { holding-lcr }
some-chips = { $chips ->
    [1] una ficha
    [2] dos fichas
    [3] tres fichas
   *[other] { $chips } fichas
    }
figure = { $kind ->
    [aces] tres ases
    [triple] trío de { $face }
    [two-aces] un { $face } y dos ases
    [run] la escalera { $digits }
   *[nenette] la nénette
}
figure-label = { $kind ->
    [aces] tres ases
    [triple] trío
    [two-aces] dos ases
    [run] escalera
   *[nenette] nénette
}
phase-loading = Carga
phase-unloading = Descarga

## What a player does. These follow the player's name, and join into one sentence.

does-rolled = saca { $dice }
kid-does-rolled = tira los dados
does-passed = { $take ->
    [0] le pasa { $amount } a { $to }
    [1] le regala { $amount } a { $to }
   *[other] le da { $amount } a { $to }
    }
does-paid = { $take ->
    [0] echa { $amount } al bote
    [1] engorda el bote con { $amount }
   *[other] deja { $amount } en el bote
    }
kid-does-paid = pone { $amount } en el centro
does-paid-neighbor = { $take ->
    [0] se libra de { $amount }
    [1] suelta { $amount }
   *[other] se quita { $amount } de encima
    }
kid-does-paid-neighbor = pone { $amount } en el centro
does-took = { $take ->
    [0] le roba una ficha a { $from }
    [1] le quita una ficha a { $from }
   *[other] se lleva una ficha de { $from }
    }
kid-does-took = toma una ficha de { $from }
does-took-pot = { $chips ->
    [0] encuentra el bote vacío
    [one] se lleva la única ficha del bote
   *[other] se lleva las { $chips } fichas del bote
}
kid-does-took-pot = { $chips ->
    [0] no encuentra nada en el centro
    [one] se lleva la ficha del centro
   *[other] se lleva las { $chips } fichas del centro
}
does-unmoved = { $take ->
    [0] se queda con todo
    [1] se salva
   *[other] no suelta ni una
    }
kid-does-unmoved = se queda con todas
does-unmoved-neighbor = { $take ->
    [0] no ayuda a nadie
    [1] no le atina a nadie
   *[other] tira en vano
    }
does-voided = repite la tirada, porque dos se quedarían sin fichas a la vez
does-kept = { $take ->
    [0] aparta { $dice } y lleva { $turn }
    [1] guarda { $dice }, con { $turn } en juego
   *[other] sigue con { $dice } y arriesga { $turn }
    }
does-banked = { $take ->
    [0] anota { $points } y ya tiene { $total }
    [1] se planta con { $points } y sube a { $total }
   *[other] suma { $points } y llega a { $total }
    }
does-held = { $count ->
    [0] recoge los tres dados
   *[other] guarda { $dice }
}
does-made = se queda con { $figure }
does-picked-up = hereda { $points }, con { $count } { $count ->
    [one] dado
   *[other] dados
} por tirar
does-started-fresh = empieza de cero
does-skipped = pierde el turno

## Whole sentences

event-tied = { $seats } empatan{ $contest ->
    [first] {" "}y vuelven a tirar.
    [win] : hay desempate.
    [best] {" "}con la mejor figura: desempate a una tirada.
   *[worst] {" "}con la peor figura: desempate a una tirada.
}
event-starts = Empieza { $seat }.
event-hot-dice = Vuelven todos los dados.
event-last-holder = Solo { $seat } tiene fichas: para ganar, no debe sacar L, C ni R.
event-blitzed = ¡{ $bust }! { $points ->
    [0] { $take ->
        [0] Nada para { $seat }.
        [1] { $seat } se va con las manos vacías.
       *[other] Mala suerte, { $seat }.
    }
   *[other] { $take ->
        [0] { $seat } pierde { $points }.
        [1] Adiós a los { $points } de { $seat }.
       *[other] A { $seat } le cuesta { $points }.
    }
    }
event-final-round = { $seat } llega a la meta: al resto le queda un turno.
event-loaded = { $take ->
    [0] { $best } gana la mano, y { $seat } carga con { $tokens }.
    [1] { $seat } pierde la mano y se lleva { $tokens } gracias a { $best }.
   *[other] { $tokens } más para { $seat }, cortesía de { $best }.
    }
kid-event-loaded = { $best } tiene los mejores dados, así que { $seat } toma { $tokens } del centro.
event-unloading = El bote está vacío: empieza la descarga.
kid-event-unloading = El centro está vacío: ¡ahora, a regalar fichas!
event-gave = { $take ->
    [0] { $seat } le pasa { $tokens } a { $to }.
    [1] { $seat } gana la mano y le deja { $tokens } a { $to }.
   *[other] { $to } pierde la mano y recibe { $tokens } de { $seat }.
    }
event-safe = ¡{ $seat } se salva!
event-won = { $pot ->
    [0] ¡Gana { $seat }!
   *[other] ¡{ $seat } gana y se lleva el bote de { $pot }!
}
kid-event-won = ¡Gana { $seat }!
event-lost = { $seat } se queda con todas las fichas y paga la próxima ronda.
kid-event-lost = { $seat } tiene todas las fichas. ¡Gana el resto!
event-nobody-won = Se fue la última ficha y no gana nadie. El bote de { $pot } queda para la próxima partida.
kid-event-nobody-won = Todas las fichas están en el centro. Esta vez no gana nadie.
event-abandoned = Se abandona la partida.
event-equal-turns = { $seat } llega a la meta. Quienes van detrás aún tienen su turno.
event-penalised = El tercer { $bust } seguido cuesta { $points }: quedan { $total }.
event-sudden-win = ¡Todos iguales!
event-adjusted = { $sign ->
    [plus] Con un premio de { $points }, { $seat } sube a { $total }.
   *[minus] Con un castigo de { $points }, { $seat } baja a { $total }.
    }
event-called = Hasta aquí llegamos.
event-placed = La partida termina con los puestos indicados.
event-shared-first = ¡{ $seats } comparten el primer puesto!
event-came-last = { $seat } queda en último lugar.
does-scored = { $sign ->
    [plus] anota { $points } y queda en { $total }
   *[minus] pierde { $points } y queda en { $total }
    }
earlier-wins = En caso de empate, gana quien llegó antes.

## Moments: a shout on the felt, and for some a line after the move's own

shout-last-chip = ¡Sin fichas!
kid-shout-last-chip = ¡Se acabaron!
line-last-chip = { $take ->
    [0] No queda ni una, ¡pero aún se puede volver, { $names }!
    [1] Paciencia, { $names }: puede llegar una de al lado.
   *[other] ¡Sin fichas, pero en juego, { $names }!
    }
shout-comeback = ¡De vuelta!
line-comeback = { $take ->
    [0] ¡Hola de nuevo, { $names }!
    [1] ¡Otra oportunidad para { $names }!
   *[other] ¡Hay que contar con { $names }!
    }
shout-final-two = ¡Mano a mano!
line-final-two = Solo quedan { $names }.
shout-jackpot = ¡Premio gordo!
shout-one-to-go = ¡Falta una!
line-one-to-go = { $take ->
    [0] ¡Una más y ya está, { $names }!
    [1] ¡Solo una más para { $names }!
   *[other] ¡Ojo con { $names }!
    }
shout-hot-dice = ¡Dados calientes!
shout-big-blitz = ¡Tremendo { $bust }!
line-big-blitz = { $take ->
    [0] Ay.
    [1] Eso duele.
   *[other] Sobró una tirada.
    }
shout-takes-lead = ¡Qué remontada!
line-takes-lead = ¡Y de repente, { $names } va ganando!
shout-last-turns = ¡Última vuelta!
shout-top-figure = ¡421!
shout-nenette = ¡Nénette!
shout-first-safe = ¡A salvo!

## Changes to a round

entry-skip = turno saltado
undone = Se deshace para { $name }: { $entry }.
undone-ending = Se deshace el final: la partida sigue.
corrected = Corrección para { $name }: { $to } en vez de { $from }.
restored = Se deshace la corrección: { $name } vuelve a tener { $entry }.
dealt-in = { $name } entra en la partida.
dealt-out = Quien llegó tarde vuelve a quedar fuera de esta partida.

## Choices, as advice gives them

choice-keep = { $count ->
    [0] volver a tirar los tres
   *[other] guardar { $dice } y seguir
}
choice-bank = plantarse con { $dice }
choice-take = quitarle a { $name }
choice-stop = plantarse
choice-pick-up = heredar
choice-fresh = empezar de cero
