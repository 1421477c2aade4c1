## The games

game-lcr = Left Center Right
game-lcr-wild = LCR Wild
game-neighbor = Help Your Neighbor
game-blitz = Blitz
game-farkle = Farkle
game-10000 = 10,000
game-zilch = Zilch
game-tavern = Tavern dice
game-cinq-mille = Cinq mille
game-ten-turns = Ten turns
game-421 = 421
pitch-lcr = The dice pass your chips along. The last to hold any wins.
kid-pitch-lcr = The arrows pass your tokens on. The last with tokens wins.
pitch-lcr-wild = The dice pass your chips along, and a Wild steals one. The last with chips wins.
kid-pitch-lcr-wild = With a star that takes a token from a friend.
pitch-neighbor = Pay when your number comes up. The first to run out wins.
kid-pitch-neighbor = When your picture comes up, give up a token. The first with none wins.
pitch-blitz = Roll for points. Bank them, or push your luck.
pitch-farkle = Roll six dice, and bank your points before you lose them. A race to 10,000.
pitch-10000 = Also called Greed. Big sets double, and a full house scores.
pitch-zilch = Bank 300 at least. Three Zilches in a row cost you 500.
pitch-tavern = A quick race to 4,000, in which short straights score.
pitch-cinq-mille = The French way: five dice, and you must land on 5,000 exactly.
pitch-ten-turns = Ten turns each, and the highest score wins.
pitch-421 = The French café game. Do not end up with all the tokens.
player-range = { $least } to { $most } players

## How to play: a paragraph a line, under the house rules in force

how-lcr =
    Everyone starts with { $chips } { $chips ->
        [one] chip
       *[other] chips
    }. On your turn, roll one die for each chip that you hold, three at most.
    Each L passes a chip to your left, each R to your right, and each C to the pot in the centre. A dot does nothing.
    { $wild ->
        [true] For one or two Wilds, take a chip each from any other player. Three Wilds { $three-wilds ->
            [win] win the round at once.
           *[pot] take the whole pot, and play goes on.
        }
       *[false] {""}
    }
    With no chips you are skipped, but you are still in: a neighbour may pass you one.
    { $finish ->
        [dots] The last player with chips must then roll no L, C or R to win the pot. If the last chip goes to the pot, it all stays for the next round.
       *[last] The last player with chips wins, and collects the pot.
    }
    With ordinary dice: { $meanings }.
kid-how-lcr =
    Roll the dice. An arrow sends one of your tokens to the friend on that side.
    A basket sends one to the middle. A flower lets you keep it.
    { $wild ->
        [true] A star lets you take a token from a friend.
       *[false] {""}
    }
    No tokens left? Wait: a friend may send you one. The last with tokens wins!
how-neighbor =
    Everyone starts with { $chips } { $chips ->
        [one] chip
       *[other] chips
    } and owns some of the numbers 1 to 6: three each for two players, two each for three, and else one.
    On your turn, roll three dice. For each die, whoever owns its number pays a chip to the pot.
    { $safe-turns ->
        [true] On your own turn, your own numbers cost you nothing.
       *[false] {""}
    }
    The first player with no chips left wins, and collects the pot.
    { $ties ->
        [rethrow] A roll that would empty several players is void, and is thrown again.
       *[roll-off] If one roll empties several players, the roller throws again until one of them has their numbers show most.
    }
kid-how-neighbor =
    Everyone has their own pictures. Roll three dice.
    When your picture comes up, one of your tokens goes to the middle.
    The first with no tokens left wins!
how-blitz =
    Roll { $dice } dice. Set aside { $keep ->
        [all] every die that scores
       *[any] at least one die that scores
    }, then bank the turn's points or roll the rest for more.
    A 1 scores 100 and a 5 scores 50. Three 1s score { $three-ones }, and three of another face 100 times the face. Only dice of one throw combine.
    { $four-alike ->
        [0] {""}
       *[other] Four of a kind score { $four-alike }.
    }
    { $five-alike ->
        [0] {""}
       *[other] Five of a kind score { $five-alike }.
    }
    { $six-alike ->
        [0] {""}
       *[other] Six of a kind score { $six-alike }.
    }
    { $full-house ->
        [0] {""}
       *[other] A full house, three of a kind with a pair, scores { $full-house }.
    }
    { $by-face ->
        [false] {""}
       *[other] Six values in a row are for 1s to 6s.
    }
    { $straight ->
        [0] {""}
       *[other] A run of all the dice scores { $straight }.
    }
    { $low-straight ->
        [0] {""}
       *[other] 1 2 3 4 5 scores { $low-straight }.
    }
    { $high-straight ->
        [0] {""}
       *[other] 2 3 4 5 6 scores { $high-straight }.
    }
    { $three-pairs ->
        [0] {""}
       *[other] Three pairs score { $three-pairs }.
    }
    { $four-and-pair ->
        [0] {""}
       *[other] Four of a kind with a pair score { $four-and-pair }.
    }
    { $two-triples ->
        [0] {""}
       *[other] Two threes of a kind score { $two-triples }.
    }
    { $nothing ->
        [0] {""}
       *[other] A throw of all the dice in which nothing else scores is worth { $nothing }.
    }
    A throw in which nothing scores is a { $bust }: the turn's points are lost.
    { $three-blitzes ->
        [0] {""}
       *[other] Your third in a row also costs you { $three-blitzes }.
    }
    When every die has scored you have hot dice, and { $hot-dice ->
        [forced] must
       *[optional] may
    } roll them all again, adding on.
    { $opening ->
        [0] {""}
       *[other] Your first bank must be { $opening } or more. { $three-blitzes ->
            [0] {""}
           *[other] If a penalty takes you down to 0, you are off the board and need that much again.
        }
    }
    { $minimum ->
        [0] {""}
       *[other] Every bank must be { $minimum } or more.
    }
    { $piggyback ->
        [false] {""}
       *[other] After a bank, the next player, if on the board, may pick up its points and roll the dice that it left.
    }
    { $sudden-win ->
        [any] All the dice alike in one throw win at once.
        [ones] All 1s in one throw win at once.
        [sixes] All 6s in one throw win at once.
       *[none] {""}
    }
    { $ending ->
        [turns] Everyone has { $turns } { $turns ->
            [one] turn
           *[other] turns
        }, and the highest score wins.
        [exact-finish] The first to land on exactly { $target } wins. Dice that would take you past it cannot be set aside.
        [equal-turns] Once someone has { $target }, play goes on until all have had as many turns. The highest score wins.
        [final-round] Once someone has { $target }, everyone else has one more turn. The highest score wins.
       *[target] The first to bank { $target } wins.
    }
how-421 =
    There are { $tokens } tokens, and you do not want them. In each bout everyone makes a figure with three dice, read from high to low.
    { $ladder ->
        [auto] Best is 421, worth { $top-value } tokens, then 111, worth 7. Then come { $order ->
            [aces-first] 611 and 666, 511 and 555
           *[triples-first] 666 and 611, 555 and 511
        } and so on down, worth their face; then the runs, worth 2; then the rest, worth 1, read as numbers: 652 beats 643. Worst is 221, the nénette.
       *[own] This table's figures, best first, with their tokens: { $ladder }. The rest are worth 1, and are read as numbers: 652 beats 643.
    }
    Loading: everyone throws once. The worst figure takes tokens from the pot, as many as the best figure is worth.
    Unloading starts when the pot is empty. The leader may throw up to three times, keeping any dice; the others throw { $throws ->
        [exactly] exactly
       *[at-most] at most
    } as many times. The best figure gives its worth in tokens to the worst.
    { $tie-stake ->
        [figure] {""}
       *[other] Where the best figure is shared, only 1 token moves.
    }
    { $nenette ->
        [0] {""}
       *[other] A nénette costs { $nenette } more.
    }
    The { $lead ->
        [worst] worst
       *[best] best
    } figure leads the next bout. With no tokens in unloading you are safe. Whoever ends up with them all loses.

## Rulings

rulings-lcr =
    With two players, left and right are the same person.
    L, C and R are paid first, then Wilds take their chips, and only then is the end checked.
rulings-neighbor =
    Four players ignore 5 and 6; five players ignore only 6. An ignored die is not rolled again.
    The dice of a roll-off move no chips.
rulings-blitz =
    Each die set aside must score. Three of a kind saves a throw that has no 1 or 5.
    Unless big sets have scores of their own, a fourth or fifth die of a kind scores only as a single 1 or 5, and six of a kind are two threes of a kind.
    Dice that can be counted in several ways count for the most. Of equal scores in a final round, the earlier wins.
rulings-421 =
    Where the leader is out, the next player leads.
    Ties are settled when all have thrown, by one throw each (a rampeau): first for best, then for worst. These throws never change how many tokens move.

## House rules: a label, a line of help, and a label for each word

rule-players = Players
help-players = Names parted by commas, or a count.
rule-first = Who starts
help-first = A seat number, a name, or roll: the highest die starts.
rule-start = Head start
help-start = What each seat holds at the start, such as 3, 0, 2.
help-start-points = The score that each seat has at the start, such as 500, 0, 1000.
rule-chips = Chips each
help-chips = How many chips each player starts with.
rule-faces = Faces of the dice
help-faces = What 1 to 6 mean: six of L, C, R and a dot, with at least one C.
rule-finish = How it ends
help-finish = last: the last holder wins. dots: they must still roll no L, C or R.
value-finish-last = The last with chips wins
value-finish-dots = The last must also roll only dots
rule-pot = Chips already in the pot
help-pot = Chips that are in the pot at the start.
rule-wild = Play with a Wild
help-wild = The first dot becomes a Wild, which takes a chip from any player.
rule-three-wilds = Three Wilds
help-three-wilds = pot: take the pot and play on. win: win the round at once.
value-three-wilds-pot = Take the pot, and play on
value-three-wilds-win = Win at once
rule-safe-turns = Safe turns
help-safe-turns = On your own turn, your own numbers cost you nothing.
rule-ties = When several run out at once
help-ties = When one roll empties several players: a roll-off, or a rethrow of that roll.
value-ties-roll-off = A roll-off decides
value-ties-rethrow = The roll is thrown again
rule-target = Points to win
help-target = The score that wins.
rule-opening = Points to get on the board
help-opening = The least first bank; 0 for none.
rule-dice = Number of dice
help-dice = Five dice or six.
rule-keep = Dice to set aside
help-keep = any: choose among the scoring dice. all: set every one aside.
value-keep-any = Any that score
value-keep-all = All that score
rule-hot-dice = When every die has scored
help-hot-dice = optional: you may bank when every die has scored. forced: you must roll on.
value-hot-dice-optional = You may roll them again
value-hot-dice-forced = You must roll them again
rule-final-round = Final round
help-final-round = Once someone reaches the target, each other player has one more turn.
rule-three-ones = Three 1s score
help-three-ones = Points for three 1s.
rule-big-sets = Four, five, six of a kind
help-big-sets = Four, five, six of a kind. double: 2, 4, 8 times the three. flat: 1000, 2000, 3000.
value-big-sets-none = No bonus
value-big-sets-double = Double with each die
value-big-sets-flat = 1000, 2000, 3000
rule-straight = A straight scores
help-straight = Points for a run of all the dice; 0 is off.
rule-three-pairs = Three pairs score
help-three-pairs = Points for three pairs, with six dice; 0 is off.
rule-two-triples = Two triples score
help-two-triples = Points for two threes of a kind, with six dice; 0 is off.
rule-tokens = Tokens
help-tokens = How many tokens there are: 21, or 11 for a short game.
rule-top-value = 421 is worth
help-top-value = The value of 421. auto is 10, or 8 with 11 tokens or fewer.
rule-order = Which is better
help-order = triples-first: 666 beats 611. aces-first: 611 beats 666, as is common in France.
value-order-triples-first = 666 beats 611
value-order-aces-first = 611 beats 666
rule-lead = Who leads the next bout
help-lead = Whether the best or the worst figure leads the next bout.
value-lead-best = The best figure
value-lead-worst = The worst figure
rule-throws = After the leader
help-throws = at-most: the others may stop sooner than the leader. exactly: they may not.
value-throws-at-most = Throw at most as often
value-throws-exactly = Throw exactly as often
rule-nenette = Extra tokens for a nénette
help-nenette = Extra tokens for the worst figure when it is 221.
rule-four-and-pair = Four and a pair score
help-four-and-pair = Points for four of a kind with a pair. auto is as three pairs; 0 is off.
rule-four-alike = Four of a kind score
help-four-alike = Points, x2 for twice the three, or +100; or six values, for 1s to 6s.
rule-five-alike = Five of a kind score
help-five-alike = Points, x3 for three times the three, or +200; or six values, for 1s to 6s.
rule-six-alike = Six of a kind score
help-six-alike = Points, x4 for four times the three, or +300; or six values, for 1s to 6s.
rule-low-straight = 1 2 3 4 5 scores
help-low-straight = Points for 1 2 3 4 5; 0 is off.
rule-high-straight = 2 3 4 5 6 scores
help-high-straight = Points for 2 3 4 5 6; 0 is off.
rule-full-house = A full house scores
help-full-house = Points, or +250 for the three of a kind plus so many; 0 is off.
rule-nothing = A throw of nothing scores
help-nothing = Points for a throw of all the dice in which nothing else scores; 0 is off.
rule-sudden-win = Wins at once
help-sudden-win = A throw of all the dice, all alike and of that face, wins at once.
rule-minimum = The least for every bank
help-minimum = The least for every bank; 0 for none.
rule-three-blitzes = Three bad turns in a row cost
help-three-blitzes = What a player's third Blitz in a row costs; 0 is off.
rule-piggyback = Piggybacking
help-piggyback = After a bank, the next player, if they have a score, may pick up its points and dice. With real dice, enter the faces.
rule-equal-turns = Equal turns
help-equal-turns = Once someone reaches the target, play goes on until all have had as many turns.
rule-exact-finish = Exact finish
help-exact-finish = Only the target itself wins.
rule-turns = Turns each
help-turns = Above 0: each player has so many turns, and the target is ignored.
rule-referee = Referee
help-referee = Off: just keep the score. The sheet takes any number and applies no rule. For real dice and people only.
rule-ladder = The café's own figures
help-ladder = Best first, with their tokens, as in 421:8, 111:7, 611:6. auto is the usual ladder.
rule-tie-stake = When the best figure is shared
help-tie-stake = figure: its value moves, as ever. one: only 1 token does.
value-sudden-win-none = Nothing does
value-sudden-win-any = All the dice alike
value-sudden-win-ones = All 1s
value-sudden-win-sixes = All 6s
value-tie-stake-figure = Its full value moves
value-tie-stake-one = Only 1 token moves
rule-date = Date
rule-ending = How it ends
value-ending-target = The first to the target wins
value-ending-final-round = The others get one more turn
value-ending-equal-turns = All get as many turns
value-ending-exact-finish = Land on the target exactly
value-ending-turns = A fixed number of turns
group-scoring = What scores
group-turn = Banking, hot dice and penalties
how-to-play = How to play
house-rules = House rules
rulings = Points that people argue about
