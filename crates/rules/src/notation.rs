//! Reading a move as people type it.

use crate::{
    Detail, Dice, Error, ErrorKind, Move, Name, Places, Position, Reason, Seat, blitz::Totals,
    hint, name, parse,
};

/// The verbs that a refusal lists.
const COMMON_VERBS: [&str; 7] = ["keep", "bank", "stop", "take", "score", "blitz", "abandon"];

/// The verbs that a refusal suggests only for a slip of one.
const RARE_VERBS: [&str; 6] = ["skip", "adjust", "result", "places", "pick-up", "fresh"];

/// What people write for a turn without points, beside 0 and a dash.
const NO_POINTS_WORDS: [&str; 6] = ["x", "bust", "blitz", "farkle", "farkel", "zilch"];

/// What may end a move without changing it, as in `bank!`.
const END_PUNCTUATION: [char; 2] = ['!', '.'];

/// Dice can be typed as letters, as in `LCR`. More letters than this were meant as a word.
const MAX_LETTER_DICE: usize = 3;

/// Reads `text`, which has no `Name:` in front, as a move of `players` from `position`. The move
/// may still be illegal.
pub(crate) fn read_move(text: &str, position: &Position, players: &[Name]) -> Result<Move, Error> {
    let text = parse::unquote(text);
    let verb_end = text
        .find(|character: char| !character.is_alphabetic())
        .unwrap_or(text.len());
    let (verb, rest) = text.split_at(verb_end);
    let typed = TypedMove {
        text,
        verb: parse::fold(verb),
        rest: rest.trim(),
        position,
        players,
    };
    typed.read()
}

/// Reads a whole turn as it is written on paper: its points, or a mark for none.
pub(crate) fn read_whole_turn(text: &str) -> Option<Move> {
    match parse::number(text) {
        Some(0) => Some(Move::Blitz),
        Some(points) => Some(Move::Score(points)),
        None if means_no_points(text) => Some(Move::Blitz),
        None => None,
    }
}

/// Whether `text` is a mark for a turn without points, such as `-` or `bust`.
pub fn means_no_points(text: &str) -> bool {
    let is_dash = text.strip_prefix(parse::MINUS_SIGNS) == Some("");
    let word = parse::fold(text.trim_end_matches(END_PUNCTUATION));
    is_dash || NO_POINTS_WORDS.contains(&word.as_str())
}

/// The text of one move, split after its first word, with all that is needed to read it.
struct TypedMove<'a> {
    text: &'a str,
    /// The letters with which `text` starts, folded. It is empty before dice or points in digits.
    verb: String,
    /// What follows the verb.
    rest: &'a str,
    position: &'a Position,
    players: &'a [Name],
}

impl TypedMove<'_> {
    fn read(&self) -> Result<Move, Error> {
        let is_for_points = self.position.rules().game().is_for_points();
        if is_for_points && let Some(turn) = self.read_bare_points()? {
            return Ok(turn);
        }
        match self.verb.as_str() {
            "keep" => self.read_choice_of_dice(Move::Keep),
            "bank" if is_for_points => self.read_choice_of_dice(Move::Bank),
            "bank" => Err(self.refuse(Detail::NoBank)),
            "take" => self.read_player_to_take_from().map(Move::Take),
            "score" => self
                .read_turn(self.rest)
                .ok_or_else(|| self.refuse(Detail::ExpectedPoints)),
            "places" => self.read_places().map(Move::Places),
            "adjust" => self.read_adjustment(),
            "result" => self.read_totals().map(Move::Result),
            "stop" => self.require_alone(Move::Stop),
            "blitz" => self.require_alone(Move::Blitz),
            "abandon" => self.require_alone(Move::Abandon),
            "skip" => self.require_alone(Move::Skip),
            "fresh" => self.require_alone(Move::Fresh),
            "farkle" if self.is_verb_alone() => Ok(Move::Blitz),
            "pick" | "pickup" if self.is_pick_up() => Ok(Move::PickUp),
            _ => self.read_roll(),
        }
    }

    /// Reads `text` as a whole turn. Without a referee, its points may have a sign.
    fn read_turn(&self, text: &str) -> Option<Move> {
        if !self.position.board().has_referee()
            && let Some(points) = parse::integer(text)
        {
            return Some(Move::whole_turn(points));
        }
        read_whole_turn(text)
    }

    /// Reads a whole turn that has no `score` in front, or returns `None` if the text is not one.
    fn read_bare_points(&self) -> Result<Option<Move>, Error> {
        if !self.position.board().has_referee() {
            // No faces are entered, so every number is points.
            return Ok(self.read_turn(self.text));
        }
        // No die shows 0, so a number that ends in 0 is points, and any other is dice.
        if let Some(turn) = read_whole_turn(self.text) {
            let is_dice = matches!(turn, Move::Score(number) if number % 10 != 0);
            if !is_dice {
                return Ok(Some(turn));
            }
        }
        if parse::signed_number(self.text).is_some_and(|number| number % 10 == 0) {
            // These are points with a sign, but it is not said whose they are.
            return Err(self.refuse(Detail::ExpectedAdjustment));
        }
        Ok(None)
    }

    fn is_verb_alone(&self) -> bool {
        self.rest.trim_matches(END_PUNCTUATION).is_empty()
    }

    fn is_pick_up(&self) -> bool {
        matches!(parse::word(self.text).as_str(), "pickup" | "pick-up")
    }

    /// Returns `meaning`, unless anything follows the verb.
    fn require_alone(&self, meaning: Move) -> Result<Move, Error> {
        if self.is_verb_alone() {
            return Ok(meaning);
        }
        let verb = vec![self.verb.clone()];
        Err(self.refuse(Detail::ExpectedAlone { verb }))
    }

    /// Reads the dice after `keep` or `bank`, and makes a move of them with `choice`.
    fn read_choice_of_dice(&self, choice: fn(Dice) -> Move) -> Result<Move, Error> {
        if parse::word(self.rest) == "none" {
            return Ok(choice(Dice::NONE));
        }
        if !self.is_verb_alone() {
            return parse::fold(self.rest).parse().map(choice);
        }
        let Some(implied) = self.position.board().gameplay().implied_dice() else {
            return Err(self.refuse(Detail::ExpectedDiceToKeep));
        };
        let choices = self.position.choices();
        let first_legal = implied
            .iter()
            .find(|&&dice| choices.contains(&choice(dice)));
        // Where none is legal, the likeliest is taken, so that the refusal is about that one.
        let dice = first_legal.or(implied.first()).unwrap_or(&Dice::NONE);
        Ok(choice(*dice))
    }

    /// Reads `Ann` or `from Ann`.
    fn read_player_to_take_from(&self) -> Result<Seat, Error> {
        if self.rest.is_empty() {
            return Err(self.refuse(Detail::ExpectedPlayer));
        }
        // A name may itself start with "from", so the whole text is tried first.
        if let Some(seat) = name::seat_of(self.players, self.rest) {
            return Ok(seat);
        }
        let player = match self.rest.split_once(char::is_whitespace) {
            Some((word, player)) if parse::fold(word) == "from" => player,
            _ => self.rest,
        };
        name::require_seat(self.players, player, ErrorKind::Move)
    }

    /// Reads `Ann -500`.
    fn read_adjustment(&self) -> Result<Move, Error> {
        let malformed = || self.refuse(Detail::ExpectedAdjustment);
        // A name may hold a hyphen, so the sign of the points is the last one.
        let is_sign = |character| character == '+' || parse::MINUS_SIGNS.contains(&character);
        let sign_index = self.rest.rfind(is_sign).ok_or_else(malformed)?;
        let (player, points) = self.rest.split_at(sign_index);
        if player.is_empty() {
            return Err(malformed());
        }
        let points = parse::signed_number(points).ok_or_else(malformed)?;
        let seat = name::require_seat(self.players, player, ErrorKind::Move)?;
        Ok(Move::Adjust(seat, points))
    }

    /// Reads what follows `result`: a score for each seat, or nothing.
    fn read_totals(&self) -> Result<Totals, Error> {
        if self.rest.is_empty() {
            return Ok(Totals::default());
        }
        let seats = self.players.len();
        let Some(scores) = parse::list(self.rest, seats, parse::integer) else {
            return Err(self.refuse(Detail::ExpectedScores { seats }));
        };
        Totals::new(&scores, &self.position.rules()).map_err(|hint| self.refuse(hint))
    }

    /// Reads what follows `places`: a number from 1 for each seat.
    fn read_places(&self) -> Result<Places, Error> {
        let seats = self.players.len();
        match parse::numbers(self.rest, seats) {
            Some(numbers) if !numbers.contains(&0) => Ok(Places::ranked(&numbers)),
            _ => Err(self.refuse(Detail::ExpectedPlaces { seats })),
        }
    }

    /// Reads the whole text as dice, or else guesses what was meant.
    fn read_roll(&self) -> Result<Move, Error> {
        let dice = if self.position.is_rolling_for_first() {
            // This roll goes by pips, even in a game whose faces have signs.
            parse::fold(self.text).parse()
        } else {
            self.position.board().gameplay().read_dice(self.text)
        };
        match dice {
            Ok(dice) if dice.is_empty() => Err(self.refuse_with_verbs()),
            Ok(dice) => Ok(Move::Roll(dice)),
            Err(dice_error) => Err(self.explain_bad_roll(dice_error)),
        }
    }

    /// The best refusal of a text that has no known verb, and is refused as dice by `dice_error`.
    fn explain_bad_roll(&self, dice_error: Error) -> Error {
        let verbs = COMMON_VERBS.into_iter().chain(RARE_VERBS);
        if let Some(near) = hint::nearest(&self.verb, verbs) {
            let verb = vec![near.to_owned()];
            return self.refuse(Detail::DidYouMeanMove { verb });
        }
        if self.verb.chars().count() <= MAX_LETTER_DICE && self.position.board().has_referee() {
            return dice_error;
        }
        self.refuse_with_verbs()
    }

    fn refuse_with_verbs(&self) -> Error {
        if !self.position.board().has_referee() {
            return self.refuse(Detail::ExpectedPoints);
        }
        let verbs = COMMON_VERBS.map(String::from).to_vec();
        self.refuse(Detail::ExpectedMove { verbs })
    }

    fn refuse(&self, hint: Detail) -> Error {
        let text = hint::excerpt(self.text);
        Error::new(ErrorKind::Move, Reason::NotAMove { text, hint })
    }
}
