//! Every reason for a refusal, with its English.
//!
//! The other languages have theirs in `dicecup-words`.

use crate::{Bot, Date, Dice, Game, Name, Values, phrase::phrases};

phrases! {
    /// Why something was refused. It displays as the English sentence that each variant shows.
    ///
    /// A `text` is what somebody typed, cut short and without control characters. A `key` is that
    /// of a setting.
    Reason {
        NotAGame { text: String, hint: Detail } = "\"{text}\" is not a game; {hint}",
        UnknownRule { game: Game, text: String, hint: Detail } =
            "{game} has no key \"{text}\"; {hint}",
        GivenTwice { key: &'static str } = "{key} is given twice; expected it once",
        BadValue { key: &'static str, text: String, expected: Detail } =
            "{key} cannot be \"{text}\"; expected {expected}",
        BadFirst { key: &'static str, seats: usize, text: String, hint: Detail } =
            "{key} must be roll, a name or a seat from 1 to {seats}: \"{text}\" is not a player; \
             {hint}",
        BadStart { key: &'static str, fault: Detail } = "this {key} is impossible: {fault}",
        OpeningOverTarget { key: &'static str, opening: u32, target: u32 } =
            "{key} cannot be {opening}; the points to get on the board are at most the target, \
             {target}",
        TwoDates { text: String, one: Date, other: Date } =
            "\"{text}\" can be two days; expected {one} or {other}",
        NoDotForWild { wild: &'static str, key: &'static str, faces: String } =
            "{wild} needs a dot to become the Wild, and {key} {faces} has none",
        VirtualDiceNeedReferee =
            "without a referee only the score is kept, so the dice must be real",
        BotsNeedReferee = "without a referee only the score is kept, so no bot can play",
        NoAnalysis =
            "without a referee the rules that the players go by are unknown, so there are no odds, \
             advice, simulation or review",

        NoPlayers = "players is missing; expected names or a count",
        PlayerCount { game: Game, least: usize, most: usize, count: usize } =
            "{game} takes {least} to {most} players, not {count}",
        OnePlayer { game: Game, least: usize, most: usize } =
            "{game} takes {least} to {most} players, not 1; names are parted by commas",
        BadName { text: String, fault: Detail } = "\"{text}\" cannot be a name: {fault}",
        SameName { name: Name } = "two players are named {name}; each needs their own name",
        NotAPlayer { text: String, hint: Detail } = "\"{text}\" is not a player; {hint}",
        NotABot { text: String, hint: Detail } = "\"{text}\" is not a bot; {hint}",
        BotNeedsPoints { bot: Bot } = "{bot} plays only blitz; expected best, casual or random",
        TooManyBots { players: usize } = "there are more bots than the {players} players",
        BotNamedTwice { name: Name } = "bots names {name} twice",

        NotAMove { text: String, hint: Detail } = "\"{text}\" is not a move; {hint}",
        NoSuchFace { text: String, expected: Detail } =
            "no die shows \"{text}\"; expected {expected}",
        TooManyDice { text: String } = "\"{text}\" is too many dice; no game has more than 6",
        RoundOver = "the round is over, so no move can follow",
        OutOfTurn { due: String, mover: String } = "it is {due}'s move, not {mover}'s",
        TotalNeedsRealDice = "a whole turn can be entered only with real dice; expected a roll",
        PlacesNeedRealDice = "places can be entered only with real dice",
        IllegalMove { player: String, objection: Detail } = "{player} {objection}",
        IllegalChoice { player: String, objection: Detail, choices: Vec<String> as Moves } =
            "{player} {objection}; expected {choices}",

        FileTooLong { rounds: usize, moves: usize } =
            "the file is too long; a game file has at most {rounds} rounds and {moves} moves",
        FileTooLarge { mebibytes: usize } =
            "the file is too large; a game file has at most {mebibytes} MiB",
        NewerFormat { format: u32, known: u32 } =
            "format {format} is from a newer dicecup; this one reads format {known}",
        NoHeader = "there is no game here; expected a header, such as game = lcr",
        HeaderWithoutGame = "the header names no game; expected a line such as game = lcr",
        UnknownKey { text: String, hint: Detail } = "there is no key \"{text}\"; {hint}",
        NoEqualsSign { text: String, key: &'static str } =
            "\"{text}\" needs an equals sign; expected {key} = and its value",
        KeyAfterMove { text: String } =
            "\"{text}\" comes after the first move; expected it in the header",
        RoundUnfinished = "the round before is not over; expected its next move, or abandon",
        FileHasMoves { text: String } = "{text} cannot be changed, since the file has moves",
    }
}

phrases! {
    /// A clause of a [`Reason`]: a hint, what was expected, what is at fault, or an objection to
    /// follow a name.
    Detail {
        DidYouMean { word: String } = "did you mean {word}?",
        DidYouMeanMove { verb: Vec<String> as Moves } = "did you mean {verb}?",
        ExpectedOneOf { words: Vec<String> as Either } = "expected {words}",
        RuleOfOtherGame { game: Game } = "it is a house rule of {game}",
        BankAtRange { most: u32 } = "bank-at-N takes N from 0 to {most}",
        ExpectedMove { verbs: Vec<String> as Moves } = "expected the dice thrown, or {verbs}",
        ExpectedAlone { verb: Vec<String> as Moves } = "expected {verb} alone",
        ExpectedDiceToKeep = "expected the dice to keep, as in keep 4 2, or keep none",
        ExpectedPoints = "expected points, as in score 350",
        ExpectedPlayer = "expected a player to take from, as in take Ann",
        ExpectedAdjustment = "expected a player and points with their sign, as in adjust Ann -500",
        ExpectedScores { seats: usize } =
            "expected result alone, or with {seats} scores, one a seat",
        ExpectedTotals { step: u32, most: u32 } = "expected multiples of {step}, up to {most}",
        ExpectedWholeNumbers { most: u32 } = "expected whole numbers from -{most} to {most}",
        ExpectedPlaces { seats: usize } = "expected {seats} places, one a seat, each 1 or more",
        NoBank = "only Blitz has bank",

        Number { min: u32, max: u32 } = "a number from {min} to {max}",
        Multiple { step: u32, min: u32, max: u32 } = "a multiple of {step} from {min} to {max}",
        AutoOr { values: Values } = "auto or {values}",
        OneOf { words: Vec<String> as Either } = "{words}",
        SixSigns = "six of L, C, R and . with at least one C",
        SetScore =
            "auto, points such as 2000, x1 to x20, or +100; or six of these, for 1s to 6s. Points \
             go in steps of 50, up to 100000",
        PointsOrPlus = "points such as 1500, or +250; in steps of 50, up to 100000",
        Ladder = "auto, or different figures with 1 to 99 tokens each, as in 421:8, 111:7",
        Rung { text: String } =
            "three faces and 1 to 99 tokens, as in 421:8, in place of \"{text}\"",
        FigureOnce { figure: String } = "each figure once, but {figure} comes twice",
        Date = "a day such as 2026-03-08 or 8 March 2026",
        NumberEach { seats: usize } = "{seats} numbers, one a seat",
        MoveCount = "a number of moves",
        Hash = "64 hex digits",
        Entropy = "2 to 64 hex digits",
        Pips = "faces from 1 to 6",
        PipsOrSigns { signs: String } = "numbers or signs ({signs})",

        ControlCharacter = "it has a control character",
        Invisible = "it has a character that cannot be seen",
        Empty = "it is empty",
        TooLong { most: usize } = "it has more than {most} characters",
        Punctuation = "a name has none of , : ; = #",
        OuterQuote = "it starts or ends with a quote",
        OnlyDigits = "it has only digits, like a seat number",

        NotAMultiple { score: u32, step: u32 } = "{score} is not a multiple of {step}",
        BelowZero = "nobody can start below 0",
        TargetReached { target: u32 } =
            "the round is already over, since a player has the target of {target}",
        NobodyHoldsChips = "the round is already over, since nobody holds chips",
        OneHoldsChips = "the round is already over, since only one player holds chips",
        OneHasNoChips = "the round is already over, since a player has no chips",
        OneHoldsAllTokens = "the round is already over, since one player holds all the tokens",
        TooManyChips { most: u32 } = "a player can start with at most {most} chips",
        TooManyPoints { most: u32 } = "a player can start with at most {most} points",
        TooManyTokens { held: u32, tokens: u32 } =
            "that makes {held} tokens, and there are {tokens}",

        WrongDiceCount { due: Due, thrown: usize } = "must roll {due}, not {thrown}",
        MustRoll { due: Due } = "must roll {due}, and has no choice to make yet",
        MustChoose = "has a choice to make first",
        NothingSetAside = "must set aside at least one scoring die",
        NotThrown { dice: Dice, throw: Dice } = "cannot set aside {dice} from a throw of {throw}",
        NotScoring { dice: Dice } = "cannot set aside {dice}, since each die set aside must score",
        MustSetAsideAll = "must set aside every scoring die",
        MustThrowHotDice = "has hot dice, and must throw them again",
        UnderOpening { least: u32, points: u32 } =
            "needs {least} to get on the board, and has {points}",
        UnderMinimum { least: u32, points: u32 } = "needs {least} to bank, and has {points}",
        PastTarget { room: u32, points: u32 } =
            "needs exactly {room} to win, and {points} is too much",
        MustBank = "has landed on the target, and can only bank",
        BonusReachesTarget { target: u32 } = "cannot reach the target of {target} by a bonus",
        LevelLeaders = "shares the highest score, so there is no winner yet",
        NotSeated = "does not match the players of this round",
        MidTurn =
            "is in mid-turn, and a total or blitz stands for a whole turn; expected the dice \
             thrown",
        ScoreOfZero = "cannot score 0; a turn without points is written blitz",
        BadTotal { points: u32, step: u32, most: u32 } =
            "cannot score {points}; expected a multiple of {step}, up to {most}",
        TooFarFromZero { most: u32 } = "can score from -{most} to {most} at a time",
        LossNeedsNoReferee = "can lose points in a turn only where there is no referee",
        OnlyPoints = "enters only a turn's points, as in 350, since there is no referee",
        NothingToTake = "can take only from another player who has a chip",
        MustThrowAgain { throws: usize } = "must throw {throws} times, as the leader did",
        KeepsAll = "cannot keep all three dice and throw again",
        NotInHand { dice: Dice, hand: Dice } = "cannot keep {dice} from {hand}",
    }
}

phrases! {
    /// The throw that is due.
    Due {
        OneDie = "1 die",
        Dice { count: usize } = "{count} dice",
        DieForFirst = "1 die to see who starts",
    }
}
