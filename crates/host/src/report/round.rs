//! A round and a tally as JSON: what `replay --json` prints and the API answers.

use dicecup_rules::{
    Board as GameBoard, Date, Dice, Ending, Event, Move, Name, Next, Position, Rolls, Round, Rules,
    Seat, Tally, Values, phrase::Facts,
};
use dicecup_table::Recap;
use serde::{Serialize, Serializer};
use serde_json::Value;
use utoipa::ToSchema;

/// A round, with all that a client needs to draw it. Seats count from 1.
#[derive(Serialize, ToSchema)]
#[schema(as = Round)]
pub struct RoundReport<'a> {
    game: &'static str,
    /// The preset under whose name it is played, such as `farkle`.
    preset: Option<&'static str>,
    /// When it was played.
    #[schema(value_type = Option<String>, format = Date)]
    date: Option<Date>,
    #[schema(value_type = Vec<String>)]
    players: &'a [Name],
    /// Every house rule, by key.
    #[schema(value_type = Object)]
    rules: RulesReport,
    /// `real` or `virtual`.
    #[schema(value_type = String)]
    rolls: Rolls,
    /// Chips, banked points or tokens, before the winner collects. Without a referee, points may
    /// be below zero.
    holdings: Vec<i64>,
    pot: u32,
    /// What is due; null at the end.
    next: Option<NextReport>,
    #[schema(value_type = Option<u32>)]
    winner: Option<Seat>,
    #[schema(value_type = Option<u32>)]
    loser: Option<Seat>,
    abandoned: bool,
    /// Each seat's gain in chips, once a round for chips has a result.
    net: Option<Vec<i64>>,
    /// Each seat's place, once the round has a result. Level seats share one.
    places: Option<Vec<usize>>,
    /// How many moves have been made.
    moves: usize,
    rolling_for_first: bool,
    /// The dice last thrown, as they fell.
    #[schema(value_type = Vec<u8>)]
    dice: Dice,
    /// What the last move brought about.
    events: &'a [Event],
    /// What is particular to the game.
    #[serde(serialize_with = "write_facts")]
    #[schema(value_type = Board)]
    board: Facts,
    /// The hash of the seed of virtual dice at a table.
    commit: Option<&'a str>,
    /// What the players' devices added to the seed.
    entropy: &'a [String],
    /// The seed, once the round is over.
    seed: Option<&'a str>,
}

/// The move that is due.
#[derive(Serialize, ToSchema)]
#[schema(as = Next)]
#[serde(untagged)]
enum NextReport {
    /// The seat is to throw `roll` dice.
    Roll { seat: usize, roll: usize },
    /// The seat is to make one of the `choices`.
    Choice {
        seat: usize,
        choices: Vec<String>,
        /// What each of the `choices` comes to, in the same order.
        effects: Vec<EffectReport>,
    },
}

/// What a choice comes to.
#[derive(Serialize, ToSchema)]
#[schema(as = Effect)]
struct EffectReport {
    /// In Blitz, the points that it adds to the turn. In 421, the tokens that the figure is worth if
    /// the choice is to stop on it. Otherwise 0.
    points: u32,
    /// The dice that it leaves to throw. After a bank, those are the ones that may be picked up.
    dice_left: usize,
}

impl EffectReport {
    fn of(choice: Move, position: &Position) -> EffectReport {
        let (points, dice_left) = match position.board() {
            GameBoard::Blitz(board) => match (choice, board.offer()) {
                (Move::Keep(dice) | Move::Bank(dice), _) => (
                    board.rules().score(dice).unwrap_or(0),
                    board.dice_left(dice),
                ),
                (Move::PickUp, Some(offer)) => (offer.points, offer.dice),
                _ => (0, board.rules().dice as usize),
            },
            GameBoard::Four21(board) => match choice {
                Move::Keep(dice) => (0, board.hand().len() - dice.len()),
                _ => (board.rules().value(board.hand()), 0),
            },
            _ => (0, 0),
        };
        EffectReport { points, dice_left }
    }
}

/// What is particular to a game. Each key is there only in its own game.
#[derive(ToSchema)]
#[expect(
    dead_code,
    reason = "it documents the keys; each game fills in its own"
)]
struct Board {
    /// LCR: what 1 to 6 mean, as six of `L`, `C`, `R`, `.` and `W`.
    faces: Option<String>,
    /// LCR Wild: the chips that the roller may still take.
    takes: Option<usize>,
    /// Help Your Neighbor: each seat's numbers.
    numbers: Option<Vec<Vec<u8>>>,
    /// Help Your Neighbor: the seats in the roll-off.
    tied: Option<Vec<usize>>,
    /// Blitz: the points set aside in this turn.
    turn_points: Option<u32>,
    /// Blitz: whether the final round is on.
    final_round: Option<bool>,
    /// Blitz: the turns that are left to all players together, once that is known.
    turns_left: Option<usize>,
    /// Blitz: the points that the player in turn may pick up.
    offer_points: Option<u32>,
    /// Blitz: the dice that they would throw.
    offer_dice: Option<usize>,
    /// Blitz: each seat's Blitzes in a row, where the third costs points.
    blitzes: Option<Vec<u8>>,
    /// 421: `loading` or `unloading`.
    phase: Option<&'static str>,
    /// 421: each seat's figure in this bout; empty until it is made.
    figures: Option<Vec<Vec<u8>>>,
    /// 421: the dice in front of the player in turn.
    hand: Option<Vec<u8>>,
    /// 421: the worst figure so far in this bout, which is the one to beat; empty for the
    /// leader.
    to_beat: Option<Vec<u8>>,
    /// 421: the throws that the player in turn has left.
    throws_left: Option<usize>,
}

/// Writes `facts`, which are pairs, as one object.
fn write_facts<S: Serializer>(facts: &Facts, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(facts.iter().map(|(key, fact)| (key, fact)))
}

impl<'a> RoundReport<'a> {
    /// The report on `round`, whose latest moves are in `recap`.
    pub fn new(round: &'a Round, recap: &'a Recap) -> RoundReport<'a> {
        let setup = round.setup();
        let position = round.position();
        let notes = round.notes();
        let ending = position.ending();
        let winner = match ending {
            Some(Ending::Winner(seat)) => Some(seat),
            _ => None,
        };
        let loser = match ending {
            Some(Ending::Loser(seat)) => Some(seat),
            _ => None,
        };
        RoundReport {
            game: setup.game().name(),
            preset: setup.preset(),
            date: notes.date,
            players: round.players(),
            rules: RulesReport(setup.rules()),
            rolls: notes.rolls,
            holdings: position.scores(),
            pot: position.pot(),
            next: NextReport::of(round),
            winner,
            loser,
            abandoned: ending == Some(Ending::Abandoned),
            net: round.net(),
            places: round.places(),
            moves: round.moves().len(),
            rolling_for_first: position.is_rolling_for_first(),
            dice: recap.throw.map_or(Dice::NONE, |throw| throw.dice),
            events: recap.last().map_or(&[], |played| &played.events),
            board: position.facts(),
            commit: notes.commit.as_deref(),
            entropy: &notes.entropy,
            seed: notes.seed.as_deref(),
        }
    }
}

impl NextReport {
    /// What is due in `round`; `None` once it is over.
    fn of(round: &Round) -> Option<NextReport> {
        match round.position().next() {
            Next::Roll { seat, dice } => Some(NextReport::Roll {
                seat: seat.number(),
                roll: dice,
            }),
            Next::Choice { seat } => {
                let choices = round.position().choices();
                let effect = |&choice| EffectReport::of(choice, round.position());
                Some(NextReport::Choice {
                    seat: seat.number(),
                    choices: choices
                        .iter()
                        .map(|&choice| round.write_move(choice))
                        .collect(),
                    effects: choices.iter().map(effect).collect(),
                })
            }
            Next::Over(_) => None,
        }
    }
}

/// House rules as an object, with numbers and switches as JSON has them.
pub(super) struct RulesReport(pub Rules);

impl Serialize for RulesReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let RulesReport(rules) = self;
        // The settings come in the order in which the game declares its house rules.
        let declared = rules.game().house_rules().iter();
        let entries = declared
            .zip(rules.settings())
            .map(|(rule, (key, text))| (key, rule_value_json(rule.values, text)));
        serializer.collect_map(entries)
    }
}

/// The JSON for `text`, the written value of a house rule that takes these `values`: a boolean, a
/// number or a string.
pub fn rule_value_json(values: Values, text: String) -> Value {
    if let Values::Switch = values {
        return Value::Bool(text == "true");
    }
    match text.parse::<u32>() {
        Ok(number) => Value::from(number),
        Err(_) => Value::String(text),
    }
}

/// One player's results.
#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub struct StandingReport {
    #[schema(value_type = String)]
    pub(super) name: Name,
    /// Rounds played to a result.
    pub(super) played: u32,
    pub(super) won: u32,
    /// Rounds of 421 lost.
    pub(super) lost: u32,
    /// Chips gained.
    pub(super) net: i64,
}

/// Each player's results in `tally`.
pub fn standings(tally: &Tally) -> Vec<StandingReport> {
    tally
        .standings()
        .iter()
        .map(|line| StandingReport {
            name: line.name.clone(),
            played: line.played,
            won: line.won,
            lost: line.lost,
            net: line.net,
        })
        .collect()
}
