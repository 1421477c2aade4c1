# This translation is model-written.

## Setting a game up

reason-NotAGame = «{ $text }» no es un juego; { $hint }
reason-UnknownRule = { $game } no tiene el ajuste «{ $text }»; { $hint }
reason-GivenTwice = { $key } aparece dos veces; basta con una
reason-BadValue = { $key } no puede ser «{ $text }»; debe ser { $expected }
reason-BadFirst = { $key } debe ser roll, un nombre o un asiento del 1 al { $seats }: «{ $text }» no juega; { $hint }
reason-BadStart = { $key } no puede quedar así: { $fault }
reason-OpeningOverTarget = { $key } no puede ser { $opening }; los puntos para entrar no pueden superar la meta, { $target }
reason-NoDotForWild = { $wild } necesita un punto que haga de comodín, y { $key } { $faces } no tiene ninguno

## Players

reason-NoPlayers = falta quién juega (players); indica nombres o una cantidad
reason-PlayerCount = en { $game } juegan de { $least } a { $most } personas, no { $count }
reason-OnePlayer = en { $game } juegan de { $least } a { $most } personas, no una; separa los nombres con comas
reason-BadName = «{ $text }» no sirve como nombre: { $fault }
reason-SameName = dos personas se llaman { $name }; cada una necesita su propio nombre
reason-NotAPlayer = «{ $text }» no juega; { $hint }
reason-NotABot = «{ $text }» no es un bot; { $hint }
reason-BotNeedsPoints = { $bot } solo juega al Blitz; elige best, casual o random
reason-TooManyBots = hay más bots que asientos ({ $players })
reason-BotNamedTwice = { $name } aparece dos veces en bots

## Moves

reason-NotAMove = «{ $text }» no es una jugada; { $hint }
reason-NoSuchFace = ningún dado muestra «{ $text }»; usa { $expected }
reason-TooManyDice = «{ $text }» son demasiados dados; ningún juego tiene más de 6
reason-RoundOver = la partida terminó y ya no admite jugadas
reason-OutOfTurn = le toca a { $due }, no a { $mover }
reason-TotalNeedsRealDice = un turno entero solo se anota con dados reales; aquí hay que tirar
reason-IllegalMove = { $player } { $objection }
reason-IllegalChoice = { $player } { $objection }; opciones: { $choices }

## Game files

reason-FileTooLong = el archivo es demasiado largo; un archivo de partida tiene como máximo { $rounds } partidas y { $moves } jugadas
reason-FileTooLarge = el archivo es demasiado grande; un archivo de partida ocupa como máximo { $mebibytes } MiB
reason-NewerFormat = el formato { $format } es de un dicecup más nuevo; este lee el formato { $known }
reason-NoHeader = aquí no hay ninguna partida; falta un encabezado, como game = lcr
reason-HeaderWithoutGame = el encabezado no indica el juego; falta una línea como game = lcr
reason-UnknownKey = el ajuste «{ $text }» no existe; { $hint }
reason-NoEqualsSign = a «{ $text }» le falta el signo igual; escribe { $key } = y su valor
reason-KeyAfterMove = «{ $text }» viene después de la primera jugada; debe ir en el encabezado
reason-RoundUnfinished = la partida anterior no ha terminado; falta su siguiente jugada, o abandon
reason-FileHasMoves = { $text } no se puede cambiar, porque el archivo ya tiene jugadas

## Hints

reason-DidYouMean = ¿querías decir { $word }?
reason-DidYouMeanMove = ¿querías decir { $verb }?
reason-ExpectedOneOf = opciones: { $words }
reason-RuleOfOtherGame = es una regla de la casa de { $game }
reason-BankAtRange = en bank-at-N, N va de 0 a { $most }
reason-ExpectedMove = escribe los dados que salieron, o { $verbs }
reason-ExpectedAlone = { $verb } se escribe sin nada más
reason-ExpectedDiceToKeep = faltan los dados que guardas, como en keep 4 2 o keep none
reason-ExpectedPoints = faltan los puntos, como en score 350
reason-ExpectedPlayer = falta a quién le quitas, como en take Ana
reason-NoBank = solo se anotan puntos en el Blitz

## What a value must be

reason-Number = un número de { $min } a { $max }
reason-Multiple = un múltiplo de { $step } entre { $min } y { $max }
reason-AutoOr = auto o { $values }
reason-OneOf = { $words }
reason-SixSigns = una serie de seis signos entre L, C, R y el punto (.), con al menos una C
reason-NumberEach = un número por asiento, { $seats } en total
reason-MoveCount = un número de jugadas
reason-Hash = un valor de 64 dígitos hexadecimales
reason-Entropy = un valor de 2 a 64 dígitos hexadecimales
reason-Pips = caras del 1 al 6
reason-PipsOrSigns = números o signos ({ $signs })

## What is wrong with a name

reason-ControlCharacter = tiene un carácter de control
reason-Invisible = tiene un carácter invisible
reason-Empty = está vacío
reason-TooLong = tiene más de { $most } caracteres
reason-Punctuation = un nombre no lleva ninguno de los signos , : ; = #
reason-OuterQuote = empieza o termina con comillas
reason-OnlyDigits = solo tiene cifras, como un número de asiento

## What is wrong with a head start

reason-NotAMultiple = { $score } no es múltiplo de { $step }
reason-TargetReached = la partida ya habría terminado, porque alguien está en la meta de { $target }
reason-NobodyHoldsChips = la partida ya habría terminado, porque nadie tiene fichas
reason-OneHoldsChips = la partida ya habría terminado, porque solo una persona tiene fichas
reason-OneHasNoChips = la partida ya habría terminado, porque alguien no tiene fichas
reason-OneHoldsAllTokens = la partida ya habría terminado, porque alguien tiene todas las fichas
reason-TooManyChips = nadie puede empezar con más de { $most } fichas
reason-TooManyTokens = eso suma { $held } fichas, y solo hay { $tokens }

## What is wrong with a move. These follow the player's name.

reason-WrongDiceCount = debe tirar { $due }, no { $thrown }
reason-MustRoll = debe tirar { $due }, y aún no tiene nada que decidir
reason-MustChoose = tiene que decidir primero
reason-NothingSetAside = debe apartar al menos un dado que puntúe
reason-NotThrown = no puede apartar { $dice } de una tirada de { $throw }
reason-NotScoring = no puede apartar { $dice }, porque cada dado apartado debe puntuar
reason-MustSetAsideAll = debe apartar todos los dados que puntúan
reason-MustThrowHotDice = tiene dados calientes y debe volver a tirarlos
reason-UnderOpening = necesita { $least } para entrar y lleva { $points }
reason-MidTurn = está a medio turno, y un total o blitz valen por un turno entero; escribe los dados que salieron
reason-ScoreOfZero = no puede anotar 0; un turno sin puntos se escribe blitz
reason-BadTotal = no puede anotar { $points }; debe ser un múltiplo de { $step }, hasta { $most }
reason-NothingToTake = solo puede quitarle a otra persona que tenga fichas
reason-MustThrowAgain = debe tirar { $throws } { $throws ->
    [one] vez
   *[other] veces
}, como quien abrió
reason-KeepsAll = no puede guardar los tres dados y volver a tirar
reason-NotInHand = no puede guardar { $dice } si tiene { $hand }
reason-OneDie = 1 dado
reason-Dice = { $count } { $count ->
    [one] dado
   *[other] dados
}
reason-DieForFirst = 1 dado para ver quién empieza

## Score sheets, dates and entries on paper

reason-TwoDates = «{ $text }» puede referirse a dos días; escribe { $one } o { $other }
reason-Date = un día como 2026-03-08 o 28/3/2026
reason-ExpectedAdjustment = hacen falta un nombre y los puntos con su signo, como en adjust Ana -500
reason-ExpectedScores = result va solo, o con una puntuación por asiento, { $seats } en total
reason-ExpectedTotals = deben ser múltiplos de { $step }, hasta { $most }
reason-SetScore = auto, una cifra como 2000, de x1 a x20, o +100; o seis de estos valores, para las caras del 1 al 6. Los puntos van de 50 en 50, hasta 100000
reason-PointsOrPlus = una cifra como 1500, o +250; de 50 en 50, hasta 100000
reason-Ladder = auto, o una lista de figuras distintas con 1 a 99 fichas cada una, como 421:8, 111:7
reason-Rung = tres caras y de 1 a 99 fichas, como 421:8, en lugar de «{ $text }»
reason-FigureOnce = cada figura una sola vez, pero { $figure } aparece dos veces
reason-TooManyPoints = nadie puede empezar con más de { $most } puntos
reason-UnderMinimum = necesita { $least } para anotar y lleva { $points }
reason-PastTarget = necesita justo { $room } para ganar, y con { $points } se pasa
reason-MustBank = llegó justo a la meta y solo puede anotar
reason-BonusReachesTarget = no puede llegar a la meta de { $target } con un premio
reason-LevelLeaders = comparte la puntuación más alta, así que aún no gana nadie
reason-NotSeated = no coincide con quienes juegan esta partida

## Without a referee, and places

reason-VirtualDiceNeedReferee = sin árbitro solo se lleva la cuenta, así que los dados deben ser reales
reason-BotsNeedReferee = sin árbitro solo se lleva la cuenta, así que no puede jugar ningún bot
reason-NoAnalysis = sin árbitro no se sabe con qué reglas se juega, así que no hay probabilidades, consejos, simulación ni análisis
reason-PlacesNeedRealDice = los puestos solo se pueden anotar con dados reales
reason-ExpectedWholeNumbers = se esperan números enteros de -{ $most } a { $most }
reason-ExpectedPlaces = se esperan { $seats } puestos, uno por persona, a partir de 1
reason-BelowZero = nadie puede empezar por debajo de 0
reason-TooFarFromZero = puede anotar de -{ $most } a { $most } cada vez
reason-LossNeedsNoReferee = solo puede perder puntos en un turno si no hay árbitro
reason-OnlyPoints = solo anota los puntos del turno, como 350, porque no hay árbitro
