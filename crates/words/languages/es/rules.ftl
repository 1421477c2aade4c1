# This translation is model-written.

## The games

game-lcr = Izquierda Centro Derecha
game-lcr-wild = LCR Comodín
game-neighbor = Ayuda a tu vecino
game-blitz = Blitz
game-farkle = Farkle
game-10000 = Diez mil
game-zilch = Zilch
game-tavern = Dados de taberna
game-cinq-mille = Cinco mil
game-ten-turns = Diez turnos
game-421 = 421
pitch-lcr = Los dados hacen circular tus fichas. Gana quien conserve alguna al final.
kid-pitch-lcr = Las flechas pasan tus fichas. Gana quien tenga fichas al final.
pitch-lcr-wild = Los dados pasan las fichas y un comodín roba una. Gana quien conserve alguna.
kid-pitch-lcr-wild = Con una estrella que toma una ficha de alguien.
pitch-neighbor = Paga cuando salga tu número. Gana quien se quede antes sin fichas.
kid-pitch-neighbor = Si sale tu dibujo, suelta una ficha. Gana quien se quede antes sin ninguna.
pitch-blitz = Tira y suma puntos. Plántate o tienta a la suerte.
pitch-farkle = Tira seis dados y anota tus puntos antes de perderlos. Se juega a 10 000.
pitch-10000 = El de siempre: del póker en adelante se duplica, y el full puntúa.
pitch-zilch = Se anota desde 300. Tres Zilch seguidos te cuestan 500.
pitch-tavern = Una carrera rápida a 4000, donde puntúan las escaleras cortas.
pitch-cinq-mille = A la francesa: cinco dados, y hay que llegar justo a 5000.
pitch-ten-turns = Diez turnos por persona, y gana quien sume más.
pitch-421 = El juego de los cafés franceses. No te quedes con todas las fichas.
player-range = De { $least } a { $most } personas

## How to play: a paragraph a line, under the house rules in force

how-lcr =
    Cada cual empieza con { $chips } { $chips ->
        [one] ficha
       *[other] fichas
    }. En tu turno, tira un dado por cada ficha que tengas, tres como máximo.
    Cada L (left) pasa una ficha a tu izquierda; cada R (right), a tu derecha; y cada C, al bote del centro. Con un punto no pasa nada.
    { $wild ->
        [true] Con uno o dos comodines, le quitas una ficha por cada uno a quien quieras. Con tres comodines { $three-wilds ->
            [win] ganas la partida en el acto.
           *[pot] te llevas todo el bote, y la partida sigue.
        }
       *[false] {""}
    }
    Sin fichas no tiras, pero sigues en juego: te puede llegar una de al lado.
    { $finish ->
        [dots] La última persona con fichas aún debe tirar sin sacar L, C ni R para ganar el bote. Si la última ficha va al bote, todo queda para la próxima partida.
       *[last] La última persona con fichas gana y se lleva el bote.
    }
    Con dados normales: { $meanings }.
kid-how-lcr =
    Tira los dados. Una flecha manda una de tus fichas a quien está de ese lado.
    Una cesta manda una al centro. Con una flor, te la quedas.
    { $wild ->
        [true] Con una estrella, tomas una ficha de alguien.
       *[false] {""}
    }
    ¿No te quedan fichas? Espera: alguien puede mandarte una. ¡Gana quien tenga fichas al final!
how-neighbor =
    Cada cual empieza con { $chips } { $chips ->
        [one] ficha
       *[other] fichas
    } y tiene sus números del 1 al 6: tres si juegan dos personas, dos si juegan tres, y uno si son más.
    En tu turno, tira tres dados. Por cada dado, quien tenga ese número pone una ficha en el bote.
    { $safe-turns ->
        [true] En tu turno, tus propios números no te cuestan nada.
       *[false] {""}
    }
    Quien se quede antes sin fichas gana y se lleva el bote.
    { $ties ->
        [rethrow] Una tirada que dejaría sin fichas a varias personas se anula y se repite.
       *[roll-off] Si una tirada deja sin fichas a varias personas, quien tiró sigue tirando hasta que los números de una de ellas salgan más veces.
    }
kid-how-neighbor =
    Cada cual tiene sus dibujos. Tira tres dados.
    Si sale tu dibujo, una de tus fichas va al centro.
    ¡Gana quien se quede antes sin fichas!
how-blitz =
    Tira { $dice } dados. Aparta { $keep ->
        [all] todos los que puntúen
       *[any] al menos uno que puntúe
    }; luego plántate y anota los puntos del turno, o tira el resto para sumar más.
    Un 1 vale 100 y un 5 vale 50. Tres unos valen { $three-ones }, y cualquier otro trío, 100 veces su número. Solo se combinan dados de una misma tirada.
    { $four-alike ->
        [0] {""}
       *[other] Un póker (cuatro iguales) vale { $four-alike }.
    }
    { $five-alike ->
        [0] {""}
       *[other] Cinco iguales valen { $five-alike }.
    }
    { $six-alike ->
        [0] {""}
       *[other] Seis iguales valen { $six-alike }.
    }
    { $full-house ->
        [0] {""}
       *[other] Un full, es decir, un trío y un par, vale { $full-house }.
    }
    { $by-face ->
        [false] {""}
       *[other] Donde hay seis valores, son para las caras del 1 al 6.
    }
    { $straight ->
        [0] {""}
       *[other] Una escalera con todos los dados vale { $straight }.
    }
    { $low-straight ->
        [0] {""}
       *[other] 1 2 3 4 5 vale { $low-straight }.
    }
    { $high-straight ->
        [0] {""}
       *[other] 2 3 4 5 6 vale { $high-straight }.
    }
    { $three-pairs ->
        [0] {""}
       *[other] Tres pares valen { $three-pairs }.
    }
    { $four-and-pair ->
        [0] {""}
       *[other] Un póker con un par vale { $four-and-pair }.
    }
    { $two-triples ->
        [0] {""}
       *[other] Dos tríos valen { $two-triples }.
    }
    { $nothing ->
        [0] {""}
       *[other] Una tirada de todos los dados en la que no puntúa nada más vale { $nothing }.
    }
    Una tirada en la que nada puntúa es un { $bust }: se pierden los puntos del turno.
    { $three-blitzes ->
        [0] {""}
       *[other] El tercero seguido te cuesta además { $three-blitzes }.
    }
    Cuando todos los dados han puntuado, tienes dados calientes: { $hot-dice ->
        [forced] debes
       *[optional] puedes
    } volver a tirarlos todos y seguir sumando.
    { $opening ->
        [0] {""}
       *[other] Para entrar, la primera vez debes anotar { $opening } o más. { $three-blitzes ->
            [0] {""}
           *[other] Si una penalización te deja a 0, tienes que volver a entrar.
        }
    }
    { $minimum ->
        [0] {""}
       *[other] Solo puedes plantarte con { $minimum } o más.
    }
    { $piggyback ->
        [false] {""}
       *[other] Cuando alguien se planta, quien sigue puede, si ya entró, heredar esos puntos y tirar los dados que sobraron.
    }
    { $sudden-win ->
        [any] Si en una tirada salen todos los dados iguales, ganas en el acto.
        [ones] Si en una tirada sale 1 en todos los dados, ganas en el acto.
        [sixes] Si en una tirada sale 6 en todos los dados, ganas en el acto.
       *[none] {""}
    }
    { $ending ->
        [turns] Cada cual tiene { $turns ->
            [one] un turno
           *[other] { $turns } turnos
        }, y gana quien sume más.
        [exact-finish] Gana quien llegue antes justo a { $target }. No puedes apartar dados con los que te pasarías.
        [equal-turns] Cuando alguien llega a { $target }, se completa la vuelta para igualar los turnos. Gana quien sume más.
        [final-round] Cuando alguien llega a { $target }, al resto le queda un turno. Gana quien sume más.
       *[target] Gana quien llegue antes a { $target } anotados.
    }
how-421 =
    Hay { $tokens } { $tokens ->
        [one] ficha, y nadie la quiere
       *[other] fichas, y nadie las quiere
    }. En cada mano, cada cual forma una figura con tres dados, leídos de mayor a menor.
    { $ladder ->
        [auto] La mejor es 421, que vale { $top-value } { $top-value ->
            [one] ficha
           *[other] fichas
        }, y luego 111, que vale 7. Siguen { $order ->
            [aces-first] 611 y 666, 511 y 555
           *[triples-first] 666 y 611, 555 y 511
        }, etc., que valen su dado más alto; luego las escaleras, que valen 2; y luego el resto, que vale 1 y se lee como un número: 652 le gana a 643. La peor es 221, la nénette.
       *[own] Las figuras de esta mesa, de mejor a peor, con sus fichas: { $ladder }. El resto vale 1 y se lee como un número: 652 le gana a 643.
    }
    La carga: cada cual tira una vez. La peor figura se lleva del bote tantas fichas como vale la mejor.
    La descarga empieza cuando el bote se vacía. Quien abre puede tirar hasta tres veces y guardar los dados que quiera; el resto tira { $throws ->
        [exactly] exactamente
       *[at-most] como máximo
    } las mismas veces. La mejor figura le da su valor en fichas a la peor.
    { $tie-stake ->
        [figure] {""}
       *[other] Si hay empate en la mejor figura, solo se mueve 1 ficha.
    }
    { $nenette ->
        [0] {""}
       *[other] Una nénette cuesta { $nenette } más.
    }
    La { $lead ->
        [worst] peor
       *[best] mejor
    } figura abre la mano siguiente. Si no tienes fichas en la descarga, te salvas. Pierde quien se quede con todas.

## Rulings

rulings-lcr =
    Entre dos, la izquierda y la derecha son la misma persona.
    Primero se entregan las fichas de L, C y R, luego los comodines toman las suyas, y solo entonces se mira si terminó la partida.
rulings-neighbor =
    Entre cuatro no cuentan el 5 ni el 6; entre cinco, solo queda fuera el 6. Un dado que no cuenta no se vuelve a tirar.
    Los dados de un desempate no mueven fichas.
rulings-blitz =
    Cada dado apartado debe puntuar. Un trío salva una tirada sin 1 ni 5.
    Sin premio por cuatro o más iguales, el cuarto o el quinto dado solo puntúa como un 1 o un 5 suelto, y seis iguales son dos tríos.
    Si los dados se pueden contar de varias formas, vale la más alta. Si hay empate en la última vuelta, gana quien llegó antes.
rulings-421 =
    Si quien debía abrir ya salió, abre quien le sigue.
    Los empates se resuelven cuando todo el mundo ha tirado, a una sola tirada (el rampeau): primero por la mejor figura y luego por la peor. Esas tiradas nunca cambian cuántas fichas se mueven.

## House rules: a label, a line of help, and a label for each word

rule-players = Quién juega
help-players = Nombres separados por comas, o una cantidad.
rule-first = Quién empieza
help-first = Un número de asiento, un nombre o roll: empieza el dado más alto.
rule-start = Ventaja inicial
help-start = Lo que tiene cada asiento al empezar, como 3, 0, 2.
help-start-points = Los puntos de cada asiento al empezar, como 500, 0, 1000.
rule-chips = Fichas por persona
help-chips = Con cuántas fichas empieza cada cual.
rule-faces = Caras de los dados
help-faces = Qué significan del 1 al 6: seis signos entre L, C, R y el punto, con al menos una C.
rule-finish = Cómo termina
help-finish = last: gana la última persona con fichas. dots: aún debe tirar sin sacar L, C ni R.
value-finish-last = Gana quien conserve fichas
value-finish-dots = Además debe sacar solo puntos
rule-pot = Fichas ya en el bote
help-pot = Las fichas que hay en el bote al empezar.
rule-wild = Jugar con comodín
help-wild = El primer punto pasa a ser un comodín, que le quita una ficha a cualquiera.
rule-three-wilds = Tres comodines
help-three-wilds = pot: llevarse el bote y seguir. win: ganar en el acto.
value-three-wilds-pot = Llevarse el bote y seguir
value-three-wilds-win = Ganar en el acto
rule-safe-turns = Turno protegido
help-safe-turns = En tu turno, tus propios números no te cuestan nada.
rule-ties = Si hay empate al terminar
help-ties = Si una tirada deja sin fichas a varias personas: desempate (roll-off) o repetirla (rethrow).
value-ties-roll-off = Decide un desempate
value-ties-rethrow = Se repite la tirada
rule-target = Puntos para ganar
help-target = La puntuación con la que se gana.
rule-opening = Puntos para entrar
help-opening = El mínimo para anotar la primera vez; 0 si no hay.
rule-dice = Número de dados
help-dice = Cinco o seis dados.
rule-keep = Dados que se apartan
help-keep = any: eliges entre los que puntúan. all: los apartas todos.
value-keep-any = Cualquiera que puntúe
value-keep-all = Todos los que puntúan
rule-hot-dice = Si puntúan todos los dados
help-hot-dice = optional: puedes plantarte cuando han puntuado todos. forced: debes seguir tirando.
value-hot-dice-optional = Puedes volver a tirarlos
value-hot-dice-forced = Debes volver a tirarlos
rule-final-round = Última vuelta
help-final-round = Cuando alguien llega a la meta, al resto le queda un turno.
rule-three-ones = Tres unos valen
help-three-ones = Los puntos por tres unos.
rule-big-sets = Cuatro, cinco, seis iguales
help-big-sets = Cuatro, cinco, seis iguales. double: 2, 4, 8 veces el trío. flat: 1000, 2000, 3000.
value-big-sets-none = Sin premio
value-big-sets-double = Cada dado duplica
value-big-sets-flat = 1000, 2000, 3000
rule-straight = La escalera vale
help-straight = Los puntos por una escalera con todos los dados; con 0 no cuenta.
rule-three-pairs = Tres pares valen
help-three-pairs = Los puntos por tres pares, con seis dados; con 0 no cuentan.
rule-two-triples = Dos tríos valen
help-two-triples = Los puntos por dos tríos, con seis dados; con 0 no cuentan.
rule-tokens = Fichas
help-tokens = Cuántas fichas hay: 21, u 11 para una partida corta.
rule-top-value = El 421 vale
help-top-value = El valor del 421. auto es 10, u 8 con 11 fichas o menos.
rule-order = Cuál es mejor
help-order = triples-first: 666 le gana a 611. aces-first: 611 le gana a 666, como es habitual en Francia.
value-order-triples-first = 666 le gana a 611
value-order-aces-first = 611 le gana a 666
rule-lead = Quién abre la mano siguiente
help-lead = Si abre la mano siguiente la mejor figura (best) o la peor (worst).
value-lead-best = La mejor figura
value-lead-worst = La peor figura
rule-throws = Después de quien abre
help-throws = at-most: el resto puede plantarse antes que quien abrió. exactly: no puede.
value-throws-at-most = Las mismas tiradas o menos
value-throws-exactly = Justo las mismas tiradas
rule-nenette = Fichas extra por la nénette
help-nenette = Fichas extra para la peor figura cuando es 221.
rule-four-and-pair = Un póker con un par vale
help-four-and-pair = Los puntos por cuatro iguales y un par. auto: como tres pares; con 0 no cuenta.
rule-four-alike = El póker vale
help-four-alike = Puntos, x2 para el doble del trío, o +100; o seis valores, para las caras del 1 al 6.
rule-five-alike = Cinco iguales valen
help-five-alike = Puntos, x3 para el triple del trío, o +200; o seis valores, para las caras del 1 al 6.
rule-six-alike = Seis iguales valen
help-six-alike = Puntos, x4 para cuatro veces el trío, o +300; o seis valores, para las caras del 1 al 6.
rule-low-straight = 1 2 3 4 5 vale
help-low-straight = Los puntos por 1 2 3 4 5; con 0 no cuenta.
rule-high-straight = 2 3 4 5 6 vale
help-high-straight = Los puntos por 2 3 4 5 6; con 0 no cuenta.
rule-full-house = El full vale
help-full-house = Puntos, o +250 para sumar esa cantidad al trío; con 0 no cuenta.
rule-nothing = Una tirada sin nada vale
help-nothing = Los puntos por una tirada de todos los dados en la que no puntúa nada más; con 0 no cuenta.
rule-sudden-win = Gana en el acto
help-sudden-win = Una tirada con todos los dados iguales y de esa cara gana en el acto.
rule-minimum = Mínimo para plantarse
help-minimum = El mínimo para anotar en cada turno; 0 si no hay.
rule-three-blitzes = Tres fallos seguidos cuestan
help-three-blitzes = Lo que cuesta el tercer Blitz seguido; con 0, nada.
rule-piggyback = Heredar puntos
help-piggyback = Tras anotar alguien, quien sigue, si tiene puntos, puede retomar sus puntos y dados. Con dados reales, introduce las caras.
rule-equal-turns = Mismos turnos
help-equal-turns = Cuando alguien llega a la meta, se completa la vuelta para igualar los turnos.
rule-exact-finish = Llegada exacta
help-exact-finish = Solo se gana llegando justo a la meta.
rule-turns = Turnos por persona
help-turns = Más de 0: cada cual tiene esos turnos, y la meta no cuenta.
rule-referee = Árbitro
help-referee = Desactivado: solo se lleva la cuenta. La hoja acepta cualquier número y no aplica ninguna regla. Solo con dados reales y sin bots.
rule-ladder = Las figuras de la casa
help-ladder = De mejor a peor, con sus fichas, como 421:8, 111:7, 611:6. auto es el orden habitual.
rule-tie-stake = Si hay empate en la mejor figura
help-tie-stake = figure: se mueve su valor, como siempre. one: solo 1 ficha.
value-sudden-win-none = Nada
value-sudden-win-any = Todos los dados iguales
value-sudden-win-ones = Todos unos
value-sudden-win-sixes = Todos seises
value-tie-stake-figure = Se mueve todo su valor
value-tie-stake-one = Solo se mueve 1 ficha
rule-date = Fecha
rule-ending = Cómo termina
value-ending-target = Gana quien llega antes a la meta
value-ending-final-round = Al resto le queda un turno
value-ending-equal-turns = Se completa la vuelta
value-ending-exact-finish = Hay que llegar justo a la meta
value-ending-turns = Un número fijo de turnos
group-scoring = Qué puntúa
group-turn = Plantarse, dados calientes y castigos
how-to-play = Cómo se juega
house-rules = Reglas de la casa
rulings = Lo que siempre se discute
