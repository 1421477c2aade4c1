# This translation is model-written.

## The games

game-lcr = Links Mitte Rechts
game-lcr-wild = LCR Joker
game-neighbor = Hilf dem Nachbarn
game-blitz = Blitz
game-farkle = Farkle
game-10000 = Zehntausend
game-zilch = Zilch
game-tavern = Tavernenwürfeln
game-cinq-mille = Cinq mille
game-ten-turns = Zehn Runden
game-421 = 421
pitch-lcr = Die Würfel schicken deine Chips weiter. Wer zuletzt noch welche hat, gewinnt.
kid-pitch-lcr = Die Pfeile schicken deine Chips weiter. Wer zuletzt noch welche hat, gewinnt.
pitch-lcr-wild = Die Würfel schicken Chips weiter, ein Joker klaut einen. Wer zuletzt noch welche hat, gewinnt.
kid-pitch-lcr-wild = Mit einem Stern darfst du dir von jemandem einen Chip nehmen.
pitch-neighbor = Fällt deine Zahl, gibst du ab. Wer zuerst blank ist, gewinnt.
kid-pitch-neighbor = Kommt dein Bild, gib einen Chip ab. Wer zuerst keinen mehr hat, gewinnt.
pitch-blitz = Würfle um Punkte. Sichere sie oder riskier noch einen Wurf.
pitch-farkle = Wirf sechs Würfel und sichere deine Punkte, bevor sie weg sind. Es geht bis 10.000.
pitch-10000 = Der Klassiker. Ab vier Gleichen wird verdoppelt, und Full House zählt.
pitch-zilch = Sichern erst ab 300. Dreimal Zilch in Folge kostet 500.
pitch-tavern = Ein schnelles Rennen bis 4.000, bei dem kleine Straßen zählen.
pitch-cinq-mille = Wie in Frankreich: fünf Würfel, und du musst genau 5.000 treffen.
pitch-ten-turns = Alle haben zehn Züge, die meisten Punkte gewinnen.
pitch-421 = Das Spiel aus dem Bistro. Bleib nicht auf allen Marken sitzen.
player-range = { $least } bis { $most } Personen

## How to play: a paragraph a line, under the house rules in force

how-lcr =
    Alle beginnen mit { $chips } { $chips ->
        [one] Chip
       *[other] Chips
    }. Bist du dran, wirfst du für jeden deiner Chips einen Würfel, höchstens drei.
    Jedes L schickt einen Chip nach links, jedes R nach rechts und jedes C (Center) in den Topf in der Mitte. Bei einem Punkt passiert nichts.
    { $wild ->
        [true] Für einen oder zwei Joker nimmst du je einen Chip, von wem du willst. Mit drei Jokern { $three-wilds ->
            [win] gewinnst du sofort.
           *[pot] bekommst du den ganzen Topf, und es geht weiter.
        }
       *[false] {""}
    }
    Ohne Chips setzt du aus, bist aber noch dabei: Von nebenan kann wieder einer kommen.
    { $finish ->
        [dots] Wer zuletzt noch Chips hat, braucht für den Topf noch einen Wurf ohne L, C und R. Landet der letzte Chip im Topf, bleibt alles für die nächste Partie stehen.
       *[last] Wer zuletzt noch Chips hat, gewinnt und bekommt den Topf.
    }
    Mit normalen Würfeln: { $meanings }.
kid-how-lcr =
    Würfle! Ein Pfeil schickt einen deiner Chips zu dem Kind auf dieser Seite.
    Ein Korb schickt einen in die Mitte. Bei einer Blume darfst du ihn behalten.
    { $wild ->
        [true] Bei einem Stern darfst du dir von jemandem einen Chip nehmen.
       *[false] {""}
    }
    Keine Chips mehr? Warte, vielleicht bekommst du wieder einen. Wer zuletzt noch welche hat, gewinnt!
how-neighbor =
    Alle beginnen mit { $chips } { $chips ->
        [one] Chip
       *[other] Chips
    } und bekommen eigene Zahlen von 1 bis 6: zu zweit je drei, zu dritt je zwei, sonst eine.
    Bist du dran, wirfst du drei Würfel. Für jeden Würfel gilt: Wem die Zahl gehört, legt einen Chip in den Topf.
    { $safe-turns ->
        [true] Wenn du selbst würfelst, gibst du für deine Zahlen nichts ab.
       *[false] {""}
    }
    Wer zuerst keine Chips mehr hat, gewinnt und bekommt den Topf.
    { $ties ->
        [rethrow] Ein Wurf, nach dem mehrere zugleich fertig wären, gilt nicht und wird wiederholt.
       *[roll-off] Werden mehrere zugleich fertig, gibt es ein Stechen: Wer dran ist, würfelt weiter, bis die Zahlen einer dieser Personen am häufigsten fallen.
    }
kid-how-neighbor =
    Jedes Kind hat eigene Bilder. Würfle mit drei Würfeln.
    Kommt dein Bild, wandert einer deiner Chips in die Mitte.
    Wer zuerst keine Chips mehr hat, gewinnt!
how-blitz =
    Wirf { $dice } Würfel. Leg { $keep ->
        [all] alle Würfel heraus, die zählen
       *[any] mindestens einen Würfel heraus, der zählt
    }. Dann sicherst du die Punkte des Zugs oder würfelst mit dem Rest weiter.
    Eine 1 zählt 100, eine 5 zählt 50. Drei Einser zählen { $three-ones }, jeder andere Drilling das Hundertfache der Augenzahl. Kombinationen gelten nur aus einem Wurf.
    { $four-alike ->
        [0] {""}
       *[other] Vier Gleiche zählen { $four-alike }.
    }
    { $five-alike ->
        [0] {""}
       *[other] Fünf Gleiche zählen { $five-alike }.
    }
    { $six-alike ->
        [0] {""}
       *[other] Sechs Gleiche zählen { $six-alike }.
    }
    { $full-house ->
        [0] {""}
       *[other] Ein Full House, also Drilling und Paar, zählt { $full-house }.
    }
    { $by-face ->
        [false] {""}
       *[other] Wo sechs Werte stehen, gelten sie für Einser bis Sechser.
    }
    { $straight ->
        [0] {""}
       *[other] Eine Straße aus allen Würfeln zählt { $straight }.
    }
    { $low-straight ->
        [0] {""}
       *[other] 1 2 3 4 5 zählt { $low-straight }.
    }
    { $high-straight ->
        [0] {""}
       *[other] 2 3 4 5 6 zählt { $high-straight }.
    }
    { $three-pairs ->
        [0] {""}
       *[other] Drei Paare zählen { $three-pairs }.
    }
    { $four-and-pair ->
        [0] {""}
       *[other] Vier Gleiche und ein Paar zählen { $four-and-pair }.
    }
    { $two-triples ->
        [0] {""}
       *[other] Zwei Drillinge zählen { $two-triples }.
    }
    { $nothing ->
        [0] {""}
       *[other] Ein Wurf mit allen Würfeln, in dem sonst nichts zählt, bringt { $nothing }.
    }
    Ein Wurf, in dem nichts zählt, ist ein { $bust }: Die Punkte des Zugs sind weg.
    { $three-blitzes ->
        [0] {""}
       *[other] Der dritte in Folge kostet dich außerdem { $three-blitzes }.
    }
    Haben alle Würfel gezählt, hast du heiße Würfel: Du { $hot-dice ->
        [forced] musst
       *[optional] darfst
    } alle noch einmal werfen und weiterzählen.
    { $opening ->
        [0] {""}
       *[other] Zum Einstieg musst du mindestens { $opening } auf einmal sichern. { $three-blitzes ->
            [0] {""}
           *[other] Fällst du durch eine Strafe auf 0, musst du neu einsteigen.
        }
    }
    { $minimum ->
        [0] {""}
       *[other] Sichern darfst du immer erst ab { $minimum }.
    }
    { $piggyback ->
        [false] {""}
       *[other] Hat die Person vor dir gesichert und du den Einstieg geschafft, darfst du ihre Punkte übernehmen und mit den übrigen Würfeln weitermachen.
    }
    { $sudden-win ->
        [any] Zeigen in einem Wurf alle Würfel dasselbe, gewinnst du sofort.
        [ones] Zeigen in einem Wurf alle Würfel die 1, gewinnst du sofort.
        [sixes] Zeigen in einem Wurf alle Würfel die 6, gewinnst du sofort.
       *[none] {""}
    }
    { $ending ->
        [turns] Alle haben { $turns ->
            [one] einen Zug
           *[other] { $turns } Züge
        }, die meisten Punkte gewinnen.
        [exact-finish] Wer zuerst genau { $target } trifft, gewinnt. Würfel, mit denen du darüber kämst, darfst du nicht herauslegen.
        [equal-turns] Hat jemand { $target }, geht es weiter, bis alle gleich oft dran waren. Die meisten Punkte gewinnen.
        [final-round] Hat jemand { $target }, sind alle anderen noch einmal dran. Die meisten Punkte gewinnen.
       *[target] Wer zuerst { $target } gesichert hat, gewinnt.
    }
how-421 =
    Es gibt { $tokens } { $tokens ->
        [one] Marke
       *[other] Marken
    }, und niemand will sie haben. In jedem Durchgang würfeln alle mit drei Würfeln eine Figur, gelesen von hoch nach niedrig.
    { $ladder ->
        [auto] Am besten ist 421 mit { $top-value } { $top-value ->
            [one] Marke
           *[other] Marken
        }, dann 111 mit 7. Es folgen { $order ->
            [aces-first] 611 und 666, 511 und 555
           *[triples-first] 666 und 611, 555 und 511
        } und so weiter, jeweils ihre Augenzahl wert; dann die Straßen mit 2; dann der Rest mit 1, als Zahl gelesen: 652 schlägt 643. Am schlechtesten ist 221, die Nénette.
       *[own] Die Figuren an diesem Tisch, die beste zuerst, mit ihren Marken: { $ladder }. Der Rest ist 1 wert und wird als Zahl gelesen: 652 schlägt 643.
    }
    Aufladen: Alle würfeln einmal. Die schlechteste Figur nimmt so viele Marken aus dem Topf, wie die beste wert ist.
    Ist der Topf leer, wird abgeladen. Wer vorlegt, darf bis zu dreimal würfeln und beliebige Würfel liegen lassen; die anderen würfeln { $throws ->
        [exactly] genauso
       *[at-most] höchstens so
    } oft. Die beste Figur gibt ihren Wert in Marken an die schlechteste.
    { $tie-stake ->
        [figure] {""}
       *[other] Haben mehrere die beste Figur, geht es nur um 1 Marke.
    }
    { $nenette ->
        [0] {""}
       *[other] Eine Nénette kostet { $nenette } extra.
    }
    Die { $lead ->
        [worst] schlechteste
       *[best] beste
    } Figur legt im nächsten Durchgang vor. Hast du beim Abladen keine Marken, bist du fein raus. Wer am Ende alle hat, verliert.

## Rulings

rulings-lcr =
    Zu zweit ist links und rechts dieselbe Person.
    Erst werden L, C und R abgegeben, dann nehmen die Joker ihre Chips, und erst danach zeigt sich, ob die Partie zu Ende ist.
rulings-neighbor =
    Zu viert zählen 5 und 6 nicht, zu fünft nur die 6 nicht. So ein Würfel wird nicht neu geworfen.
    Beim Stechen wandern keine Chips.
rulings-blitz =
    Jeder herausgelegte Würfel muss zählen. Ein Drilling rettet einen Wurf ohne 1 und 5.
    Ohne Bonus für vier und mehr Gleiche zählt der vierte oder fünfte nur als einzelne 1 oder 5, und sechs Gleiche sind zwei Drillinge.
    Lassen sich Würfel verschieden zählen, gilt der höchste Wert. Bei Gleichstand in der letzten Runde gewinnt, wer die Punkte zuerst hatte.
rulings-421 =
    Wer vorlegen müsste, aber schon raus ist, gibt an die nächste Person ab.
    Bei Gleichstand wird gestochen, sobald alle gewürfelt haben, mit je einem Wurf (Rampeau): erst um die beste, dann um die schlechteste Figur. An der Zahl der Marken ändert das nichts.

## House rules: a label, a line of help, and a label for each word

rule-players = Wer spielt
help-players = Namen, mit Kommas getrennt, oder eine Anzahl.
rule-first = Wer anfängt
help-first = Eine Platznummer, ein Name oder roll: Der höchste Wurf fängt an.
rule-start = Vorsprung
help-start = Was jeder Platz zu Beginn hat, etwa 3, 0, 2.
help-start-points = Die Punkte jedes Platzes zu Beginn, etwa 500, 0, 1000.
rule-chips = Chips pro Person
help-chips = Mit wie vielen Chips alle anfangen.
rule-faces = Würfelseiten
help-faces = Was 1 bis 6 bedeuten: sechs Zeichen aus L, C, R und Punkt, darunter mindestens ein C.
rule-finish = Spielende
help-finish = last: Wer zuletzt Chips hat, gewinnt. dots: Dazu braucht es noch einen Wurf ohne L, C und R.
value-finish-last = Wer zuletzt Chips hat, gewinnt
value-finish-dots = Erst noch lauter Punkte würfeln
rule-pot = Chips schon im Topf
help-pot = Chips, die zu Beginn im Topf liegen.
rule-wild = Mit Joker spielen
help-wild = Der erste Punkt wird zum Joker: Damit nimmst du einen Chip, von wem du willst.
rule-three-wilds = Drei Joker
help-three-wilds = pot: Topf nehmen und weiterspielen. win: sofort gewinnen.
value-three-wilds-pot = Topf nehmen, weiterspielen
value-three-wilds-win = Sofort gewinnen
rule-safe-turns = Eigener Wurf ist frei
help-safe-turns = Wenn du selbst würfelst, gibst du für deine Zahlen nichts ab.
rule-ties = Wenn mehrere zugleich fertig sind
help-ties = Sind mehrere zugleich fertig: Stechen (roll-off) oder den Wurf wiederholen (rethrow).
value-ties-roll-off = Ein Stechen entscheidet
value-ties-rethrow = Der Wurf wird wiederholt
rule-target = Punkte zum Sieg
help-target = Mit so vielen Punkten gewinnt man.
rule-opening = Punkte zum Einstieg
help-opening = Das Minimum beim ersten Sichern; 0 für keins.
rule-dice = Anzahl der Würfel
help-dice = Fünf oder sechs Würfel.
rule-keep = Würfel herauslegen
help-keep = any: unter den Würfeln wählen, die zählen. all: alle davon herauslegen.
value-keep-any = Beliebige, die zählen
value-keep-all = Alle, die zählen
rule-hot-dice = Wenn alle Würfel zählen
help-hot-dice = optional: Du darfst sichern, wenn alle Würfel gezählt haben. forced: Du musst weiterwürfeln.
value-hot-dice-optional = Du darfst weiterwürfeln
value-hot-dice-forced = Du musst weiterwürfeln
rule-final-round = Letzte Runde
help-final-round = Erreicht jemand das Ziel, sind alle anderen noch einmal dran.
rule-three-ones = Drei Einser zählen
help-three-ones = Punkte für drei Einser.
rule-big-sets = Vier, fünf, sechs Gleiche
help-big-sets = Vier, fünf, sechs Gleiche. double: 2-, 4-, 8-mal der Drilling. flat: 1000, 2000, 3000.
value-big-sets-none = Kein Bonus
value-big-sets-double = Jeder Würfel verdoppelt
value-big-sets-flat = 1000, 2000, 3000
rule-straight = Eine Straße zählt
help-straight = Punkte für eine Straße aus allen Würfeln; 0 heißt aus.
rule-three-pairs = Drei Paare zählen
help-three-pairs = Punkte für drei Paare, bei sechs Würfeln; 0 heißt aus.
rule-two-triples = Zwei Drillinge zählen
help-two-triples = Punkte für zwei Drillinge, bei sechs Würfeln; 0 heißt aus.
rule-tokens = Marken
help-tokens = Wie viele Marken es gibt: 21, oder 11 für eine kurze Partie.
rule-top-value = Wert der 421
help-top-value = Was 421 wert ist. auto heißt 10, bei 11 oder weniger Marken 8.
rule-order = Was höher ist
help-order = triples-first: 666 schlägt 611. aces-first: 611 schlägt 666, wie oft in Frankreich.
value-order-triples-first = 666 schlägt 611
value-order-aces-first = 611 schlägt 666
rule-lead = Wer als Nächstes vorlegt
help-lead = Ob die beste (best) oder die schlechteste Figur (worst) im nächsten Durchgang vorlegt.
value-lead-best = Die beste Figur
value-lead-worst = Die schlechteste Figur
rule-throws = Nach der Vorlage
help-throws = at-most: Die anderen dürfen früher aufhören. exactly: Das dürfen sie nicht.
value-throws-at-most = Höchstens so oft würfeln
value-throws-exactly = Genauso oft würfeln
rule-nenette = Strafmarken für die Nénette
help-nenette = Zusätzliche Marken für die schlechteste Figur, wenn es 221 ist.
rule-four-and-pair = Vier Gleiche mit Paar zählen
help-four-and-pair = Punkte für vier Gleiche und ein Paar. auto: wie drei Paare; 0 heißt aus.
rule-four-alike = Vier Gleiche zählen
help-four-alike = Punkte, x2 für den doppelten Drilling oder +100; oder sechs Werte, für Einser bis Sechser.
rule-five-alike = Fünf Gleiche zählen
help-five-alike = Punkte, x3 für den dreifachen Drilling oder +200; oder sechs Werte, für Einser bis Sechser.
rule-six-alike = Sechs Gleiche zählen
help-six-alike = Punkte, x4 für den vierfachen Drilling oder +300; oder sechs Werte, für Einser bis Sechser.
rule-low-straight = 1 2 3 4 5 zählt
help-low-straight = Punkte für 1 2 3 4 5; 0 heißt aus.
rule-high-straight = 2 3 4 5 6 zählt
help-high-straight = Punkte für 2 3 4 5 6; 0 heißt aus.
rule-full-house = Ein Full House zählt
help-full-house = Punkte, oder +250 für den Drilling plus so viel; 0 heißt aus.
rule-nothing = Ein Nullwurf zählt
help-nothing = Punkte für einen Wurf mit allen Würfeln, in dem sonst nichts zählt; 0 heißt aus.
rule-sudden-win = Gewinnt sofort
help-sudden-win = Ein Wurf, in dem alle Würfel diese Zahl zeigen, gewinnt sofort.
rule-minimum = Minimum zum Sichern
help-minimum = Das Minimum bei jedem Sichern; 0 für keins.
rule-three-blitzes = Drei Fehlwürfe in Folge kosten
help-three-blitzes = Was der dritte Blitz in Folge kostet; 0 heißt aus.
rule-piggyback = Punkte übernehmen
help-piggyback = Nach dem Sichern darf die nächste Person, wenn sie Punkte hat, Punkte und Würfel übernehmen. Bei echten Würfeln die Augen eingeben.
rule-equal-turns = Gleich viele Züge
help-equal-turns = Erreicht jemand das Ziel, geht es weiter, bis alle gleich oft dran waren.
rule-exact-finish = Punktlandung
help-exact-finish = Nur wer das Ziel genau trifft, gewinnt.
rule-turns = Züge pro Person
help-turns = Über 0: Alle haben so viele Züge, und das Ziel gilt nicht.
rule-referee = Schiedsrichter
help-referee = Aus: nur aufschreiben. Der Block nimmt jede Zahl und wendet keine Regel an. Nur mit echten Würfeln und ohne Bots.
rule-ladder = Die Figuren des Hauses
help-ladder = Die beste zuerst, mit ihren Marken, etwa 421:8, 111:7, 611:6. auto ist die übliche Rangfolge.
rule-tie-stake = Wenn mehrere die beste Figur haben
help-tie-stake = figure: Es geht wie immer um ihren Wert. one: nur um 1 Marke.
value-sudden-win-none = Nichts
value-sudden-win-any = Alle Würfel gleich
value-sudden-win-ones = Lauter Einser
value-sudden-win-sixes = Lauter Sechser
value-tie-stake-figure = Ihr voller Wert zählt
value-tie-stake-one = Nur 1 Marke zählt
rule-date = Datum
rule-ending = Spielende
value-ending-target = Wer zuerst am Ziel ist, gewinnt
value-ending-final-round = Die anderen dürfen nachziehen
value-ending-equal-turns = Alle sind gleich oft dran
value-ending-exact-finish = Das Ziel genau treffen
value-ending-turns = Feste Zahl von Zügen
group-scoring = Was zählt
group-turn = Sichern, heiße Würfel und Strafen
how-to-play = So geht’s
house-rules = Hausregeln
rulings = Worüber gern gestritten wird
