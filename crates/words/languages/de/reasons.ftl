# This translation is model-written.

## Setting a game up

reason-NotAGame = „{ $text }“ ist kein Spiel; { $hint }
reason-UnknownRule = { $game } hat keine Einstellung „{ $text }“; { $hint }
reason-GivenTwice = { $key } ist doppelt angegeben; einmal reicht
reason-BadValue = { $key } kann nicht „{ $text }“ sein; erlaubt: { $expected }
reason-BadFirst = { $key } muss roll, ein Name oder ein Platz von 1 bis { $seats } sein: „{ $text }“ spielt nicht mit; { $hint }
reason-BadStart = { $key } geht so nicht: { $fault }
reason-OpeningOverTarget = { $key } kann nicht { $opening } sein; der Einstieg darf nicht über dem Ziel von { $target } liegen
reason-NoDotForWild = { $wild } braucht einen Punkt, der zum Joker wird, und { $key } { $faces } hat keinen

## Players

reason-NoPlayers = es fehlt, wer mitspielt (players); gib Namen oder eine Anzahl an
reason-PlayerCount = { $game } ist für { $least } bis { $most } Personen, nicht für { $count }
reason-OnePlayer = { $game } ist für { $least } bis { $most } Personen, nicht für eine; trenn die Namen mit Kommas
reason-BadName = „{ $text }“ geht nicht als Name: { $fault }
reason-SameName = zwei heißen { $name }; alle brauchen einen eigenen Namen
reason-NotAPlayer = „{ $text }“ spielt nicht mit; { $hint }
reason-NotABot = „{ $text }“ ist kein Bot; { $hint }
reason-BotNeedsPoints = { $bot } spielt nur Blitz; nimm best, casual oder random
reason-TooManyBots = es gibt mehr Bots als Plätze ({ $players })
reason-BotNamedTwice = { $name } steht zweimal unter bots

## Moves

reason-NotAMove = „{ $text }“ ist kein Zug; { $hint }
reason-NoSuchFace = kein Würfel zeigt „{ $text }“; erlaubt: { $expected }
reason-TooManyDice = „{ $text }“ sind zu viele Würfel; kein Spiel hat mehr als 6
reason-RoundOver = die Partie ist vorbei, es kann kein Zug mehr folgen
reason-OutOfTurn = { $due } ist dran, nicht { $mover }
reason-TotalNeedsRealDice = ein ganzer Zug lässt sich nur mit echten Würfeln eintragen; hier muss gewürfelt werden
reason-IllegalMove = { $player } { $objection }
reason-IllegalChoice = { $player } { $objection }; zur Wahl: { $choices }

## Game files

reason-FileTooLong = die Datei ist zu lang; eine Spieldatei hat höchstens { $rounds } Partien und { $moves } Züge
reason-FileTooLarge = die Datei ist zu groß; eine Spieldatei hat höchstens { $mebibytes } MiB
reason-NewerFormat = Format { $format } stammt von einem neueren dicecup; dieses liest Format { $known }
reason-NoHeader = hier steht kein Spiel; es fehlt eine Kopfzeile wie game = lcr
reason-HeaderWithoutGame = der Dateikopf nennt kein Spiel; es fehlt eine Zeile wie game = lcr
reason-UnknownKey = die Einstellung „{ $text }“ gibt es nicht; { $hint }
reason-NoEqualsSign = in „{ $text }“ fehlt das Gleichheitszeichen; schreib { $key } = und den Wert
reason-KeyAfterMove = „{ $text }“ steht nach dem ersten Zug, gehört aber in den Dateikopf
reason-RoundUnfinished = die Partie davor ist nicht zu Ende; es fehlt ihr nächster Zug oder abandon
reason-FileHasMoves = { $text } lässt sich nicht mehr ändern, weil die Datei schon Züge enthält

## Hints

reason-DidYouMean = meinst du { $word }?
reason-DidYouMeanMove = meinst du { $verb }?
reason-ExpectedOneOf = zur Wahl: { $words }
reason-RuleOfOtherGame = das ist eine Hausregel von { $game }
reason-BankAtRange = bei bank-at-N geht N von 0 bis { $most }
reason-ExpectedMove = gib den Wurf ein oder { $verbs }
reason-ExpectedAlone = { $verb } steht allein
reason-ExpectedDiceToKeep = es fehlen die Würfel, die liegen bleiben, wie in keep 4 2 oder keep none
reason-ExpectedPoints = es fehlen die Punkte, wie in score 350
reason-ExpectedPlayer = es fehlt, von wem du nimmst, wie in take Anna
reason-NoBank = sichern kann man nur bei Blitz

## What a value must be

reason-Number = eine Zahl von { $min } bis { $max }
reason-Multiple = ein Vielfaches von { $step } zwischen { $min } und { $max }
reason-AutoOr = auto oder { $values }
reason-OneOf = { $words }
reason-SixSigns = sechs Zeichen aus L, C, R und Punkt (.), darunter mindestens ein C
reason-NumberEach = { $seats } { $seats ->
    [one] Zahl
   *[other] Zahlen
}, eine pro Platz
reason-MoveCount = eine Anzahl von Schritten
reason-Hash = 64 Hex-Ziffern
reason-Entropy = 2 bis 64 Hex-Ziffern
reason-Pips = Augen von 1 bis 6
reason-PipsOrSigns = Zahlen oder Zeichen ({ $signs })

## What is wrong with a name

reason-ControlCharacter = er enthält ein Steuerzeichen
reason-Invisible = er enthält ein unsichtbares Zeichen
reason-Empty = er ist leer
reason-TooLong = er hat mehr als { $most } Zeichen
reason-Punctuation = ein Name enthält keines der Zeichen , : ; = #
reason-OuterQuote = er beginnt oder endet mit einem Anführungszeichen
reason-OnlyDigits = er hat nur Ziffern, wie eine Platznummer

## What is wrong with a head start

reason-NotAMultiple = { $score } ist kein Vielfaches von { $step }
reason-TargetReached = die Partie wäre schon vorbei, weil jemand das Ziel von { $target } erreicht hat
reason-NobodyHoldsChips = die Partie wäre schon vorbei, weil niemand Chips hat
reason-OneHoldsChips = die Partie wäre schon vorbei, weil nur eine Person Chips hat
reason-OneHasNoChips = die Partie wäre schon vorbei, weil jemand keine Chips hat
reason-OneHoldsAllTokens = die Partie wäre schon vorbei, weil jemand alle Marken hat
reason-TooManyChips = niemand kann mit mehr als { $most } Chips anfangen
reason-TooManyTokens = das macht { $held } Marken, es gibt aber nur { $tokens }

## What is wrong with a move. These follow the player's name.

reason-WrongDiceCount = muss { $due } werfen, nicht { $thrown }
reason-MustRoll = muss { $due } werfen und hat noch nichts zu entscheiden
reason-MustChoose = muss sich erst entscheiden
reason-NothingSetAside = muss mindestens einen Würfel herauslegen, der zählt
reason-NotThrown = kann aus dem Wurf { $throw } nicht { $dice } herauslegen
reason-NotScoring = kann { $dice } nicht herauslegen, denn jeder herausgelegte Würfel muss zählen
reason-MustSetAsideAll = muss alle Würfel herauslegen, die zählen
reason-MustThrowHotDice = hat heiße Würfel und muss alle noch einmal werfen
reason-UnderOpening = braucht { $least } zum Einstieg und hat erst { $points }
reason-MidTurn = ist mitten im Zug, und eine Summe oder blitz steht für einen ganzen Zug; gib den Wurf ein
reason-ScoreOfZero = kann nicht 0 aufschreiben; für einen Zug ohne Punkte schreibt man blitz
reason-BadTotal = kann nicht { $points } aufschreiben; erlaubt sind Vielfache von { $step } bis { $most }
reason-NothingToTake = kann nur von anderen nehmen, die einen Chip haben
reason-MustThrowAgain = muss { $throws }-mal würfeln, wie vorgelegt
reason-KeepsAll = kann nicht alle drei Würfel behalten und weiterwürfeln
reason-NotInHand = kann aus { $hand } nicht { $dice } behalten
reason-OneDie = 1 Würfel
reason-Dice = { $count } Würfel
reason-DieForFirst = zum Auslosen 1 Würfel

## Score sheets, dates and entries on paper

reason-TwoDates = „{ $text }“ kann zwei Tage meinen; schreib { $one } oder { $other }
reason-Date = ein Tag wie 2026-03-08 oder 28.3.2026
reason-ExpectedAdjustment = es braucht einen Namen und Punkte mit Vorzeichen, wie in adjust Anna -500
reason-ExpectedScores = result steht allein oder mit { $seats } { $seats ->
    [one] Punktzahl
   *[other] Punktzahlen
}, einer pro Platz
reason-ExpectedTotals = erlaubt sind Vielfache von { $step } bis { $most }
reason-SetScore = auto, Punkte wie 2000, x1 bis x20 oder +100; oder sechs solche Werte, für Einser bis Sechser. Punkte gehen in 50er-Schritten bis 100000
reason-PointsOrPlus = Punkte wie 1500 oder +250; in 50er-Schritten bis 100000
reason-Ladder = auto oder verschiedene Figuren mit je 1 bis 99 Marken, etwa 421:8, 111:7
reason-Rung = drei Augenzahlen und 1 bis 99 Marken, etwa 421:8, statt „{ $text }“
reason-FigureOnce = jede Figur nur einmal, aber { $figure } kommt zweimal vor
reason-TooManyPoints = niemand kann mit mehr als { $most } Punkten anfangen
reason-UnderMinimum = braucht { $least } zum Sichern und hat erst { $points }
reason-PastTarget = braucht genau { $room } zum Sieg, und { $points } sind zu viel
reason-MustBank = hat das Ziel genau getroffen und kann nur noch sichern
reason-BonusReachesTarget = kann das Ziel von { $target } nicht durch einen Bonus erreichen
reason-LevelLeaders = liegt nicht allein vorn, also hat noch niemand gewonnen
reason-NotSeated = passt nicht zur Besetzung dieser Partie

## Without a referee, and places

reason-VirtualDiceNeedReferee = ohne Schiedsrichter wird nur aufgeschrieben, also müssen die Würfel echt sein
reason-BotsNeedReferee = ohne Schiedsrichter wird nur aufgeschrieben, also kann kein Bot mitspielen
reason-NoAnalysis = ohne Schiedsrichter ist unbekannt, nach welchen Regeln gespielt wird, also gibt es weder Chancen noch Tipps, Simulation oder Rückblick
reason-PlacesNeedRealDice = Plätze lassen sich nur mit echten Würfeln eintragen
reason-ExpectedWholeNumbers = erwartet sind ganze Zahlen von -{ $most } bis { $most }
reason-ExpectedPlaces = erwartet sind { $seats } Plätze, einer pro Person, jeweils ab 1
reason-BelowZero = niemand kann unter 0 anfangen
reason-TooFarFromZero = kann auf einmal -{ $most } bis { $most } Punkte schreiben
reason-LossNeedsNoReferee = kann in einem Zug nur ohne Schiedsrichter Punkte verlieren
reason-OnlyPoints = gibt nur die Punkte des Zugs ein, etwa 350, denn es gibt keinen Schiedsrichter
