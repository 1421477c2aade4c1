//! One game, from its setup to its end.

use crate::{
    Bot, Ending, Error, ErrorKind, Event, First, Move, Name, Notes, Position, Reason, Rolls, Rules,
    Seat, Setup, Variant, name, settings::Settings,
};

/// A setup and the moves made since. Everything else about a round follows from those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    setup: Setup,
    notes: Notes,
    moves: Vec<Move>,
    position: Position,
}

impl Round {
    /// A round with no moves yet.
    pub fn new(setup: Setup) -> Round {
        Round {
            position: setup.position().clone(),
            setup,
            notes: Notes::default(),
            moves: Vec::new(),
        }
    }

    /// How it was set up.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Name] {
        self.setup.players()
    }

    /// What its header says beside the rules.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The same, to change.
    pub fn notes_mut(&mut self) -> &mut Notes {
        &mut self.notes
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Reads one move as it is typed in a game file, checking its `Name:` if it has one. It may still be illegal.
    pub fn read_move(&self, text: &str) -> Result<Move, Error> {
        let Some((mover, text)) = text.split_once(':') else {
            return Move::read(text, &self.position, self.players());
        };
        let mover = name::find(self.players(), mover, ErrorKind::Move)?;
        let input = Move::read(text, &self.position, self.players());
        match self.position.next().seat() {
            Some(due)
                if due != mover && !input.as_ref().is_ok_and(|input| input.is_for_table()) =>
            {
                Err(Error::new(
                    ErrorKind::Move,
                    Reason::OutOfTurn {
                        due: self.name(due),
                        mover: self.name(mover),
                    },
                ))
            }
            _ => input,
        }
    }

    /// A move as a game file writes it, without the `Name:`.
    pub fn write_move(&self, input: Move) -> String {
        match input {
            Move::Take(seat) => format!("take {}", self.name(seat)),
            Move::Adjust(seat, points) => format!("adjust {} {points:+}", self.name(seat)),
            _ => input.to_string(),
        }
    }

    fn name(&self, seat: Seat) -> String {
        self.players()
            .get(seat.index())
            .map_or_else(|| seat.to_string(), Name::to_string)
    }

    /// Makes a move and tells what happened. An illegal move changes nothing.
    pub fn play(&mut self, input: Move) -> Result<Vec<Event>, Error> {
        let input = self.position.check(
            input,
            |seat| self.name(seat),
            |choice| self.write_move(choice),
        )?;
        if input.is_on_paper() && self.notes.rolls == Rolls::Virtual {
            return Err(Error::new(ErrorKind::Move, Reason::TotalNeedsRealDice));
        }
        let mut events = Vec::new();
        self.position.play_unchecked(input, &mut events);
        self.moves.push(input);
        Ok(events)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.position = self.setup.position().clone();
        self.moves
            .iter()
            .for_each(|&input| self.position.play_unchecked(input, &mut Vec::new()));
        Some(last)
    }

    /// Each move in order, with the position before it and what it brought about.
    pub fn history(&self) -> impl Iterator<Item = (Position, Move, Vec<Event>)> {
        self.moves
            .iter()
            .scan(self.setup.position().clone(), |position, &input| {
                let (before, mut events) = (position.clone(), Vec::new());
                position.play_unchecked(input, &mut events);
                Some((before, input, events))
            })
    }

    /// Each seat's gain in chips, the pot collected, once a round for chips has a result.
    pub fn net(&self) -> Option<Vec<i64>> {
        let ending = self
            .position
            .ending()
            .filter(|&ending| ending != Ending::Abandoned);
        let ending = ending.filter(|_| self.setup.game().is_for_chips())?;
        let stacks = self
            .position
            .holdings()
            .iter()
            .zip(self.setup.position().holdings());
        let mut net: Vec<i64> = stacks
            .map(|(&now, &start)| i64::from(now) - i64::from(start))
            .collect();
        if let Ending::Winner(seat) = ending {
            net[seat.index()] += i64::from(self.position.pot());
        }
        Some(net)
    }

    /// Each seat's place, from 1, once the round has a result. Level seats share one: 1, 2, 2, 4.
    pub fn places(&self) -> Option<Vec<usize>> {
        let ending = self
            .position
            .ending()
            .filter(|&ending| ending != Ending::Abandoned)?;
        let seats = || (0..self.players().len()).map(Seat::from_index);
        let (mut position, mut events, mut lasted) = (
            self.setup.position().clone(),
            Vec::new(),
            vec![0; seats().len()],
        );
        for (number, &input) in (1..).zip(&self.moves) {
            seats()
                .filter(|&seat| position.is_in(seat))
                .for_each(|seat| lasted[seat.index()] = number);
            events.clear();
            position.play_unchecked(input, &mut events);
        }
        let rank = |seat: Seat| {
            let merit = position
                .board()
                .gameplay()
                .merit(position.holdings()[seat.index()], lasted[seat.index()]);
            (
                ending == Ending::Winner(seat),
                ending != Ending::Loser(seat),
                merit,
            )
        };
        Some(
            seats()
                .map(|seat| 1 + seats().filter(|&other| rank(other) > rank(seat)).count())
                .collect(),
        )
    }

    /// Renames the player `from` as `to`. A name that is not at the table changes nothing, and one
    /// that is taken is refused.
    pub fn rename(&mut self, from: &Name, to: &Name) -> Result<(), Error> {
        self.rename_all([(from, to)])
    }

    /// Renames several players at once, each from the first name of a pair to the second, so that
    /// two can swap names. Nothing changes if two players would have the same name.
    pub fn rename_all<'a>(
        &mut self,
        renames: impl IntoIterator<Item = (&'a Name, &'a Name)>,
    ) -> Result<(), Error> {
        let mut players = self.players().to_vec();
        for (from, to) in renames {
            if let Some(index) = self.players().iter().position(|name| name == from) {
                players[index] = to.clone();
            }
        }
        self.setup = self.setup.with_players(players)?;
        Ok(())
    }

    /// The round after this one, of the same game, with the typed keys in `changes` changed.
    ///
    /// The players, the house rules, the kind of dice, the date and a pot that nobody won carry
    /// over, `first` moves on a seat, and `start` is dropped. The bots carry over unless `players`
    /// is given.
    pub fn following<K: AsRef<str>, V: AsRef<str>>(
        &self,
        changes: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Round, Error> {
        self.following_as(self.setup.name(), changes)
    }

    /// Like [`Round::following`], but of the game or preset of this `name`, as a game file's next
    /// header would set it up.
    #[doc(hidden)]
    pub fn following_as<K: AsRef<str>, V: AsRef<str>>(
        &self,
        name: &str,
        changes: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Round, Error> {
        let variant = self.carry_rules_into(name.parse()?);
        let settings = Settings::from_pairs(variant.rules.game(), changes)?;
        self.following_from_settings(variant, &settings)
    }

    /// The round after this one, from the parts that [`Setup::from_parts`] takes.
    ///
    /// The kind of dice and the date carry over, and the bots do not. Without `first`, the turn to
    /// start moves on a seat if the game is the same. The house rules are exactly those of
    /// `variant`; see [`Round::rules_left`] for a pot that nobody won.
    pub fn following_with(
        &self,
        variant: Variant,
        players: Vec<Name>,
        first: Option<First>,
        start: Option<Vec<u32>>,
    ) -> Result<Round, Error> {
        let first = first.or_else(|| self.setup.next_first(variant.rules.game(), &players));
        let setup = Setup::from_parts(variant, players, first, start)?;
        Ok(self.followed_by(setup))
    }

    /// The house rules as this round leaves them to the next: a pot that nobody won stays in them.
    pub fn rules_left(&self) -> Rules {
        let mut rules = self.setup.rules();
        if let Some(ending) = self.position.ending() {
            rules.carry_over(ending, self.position.pot());
        }
        rules
    }

    /// What the next header sets up if it says no more than the name of `named`.
    pub(crate) fn carry_rules_into(&self, named: Variant) -> Variant {
        if named.rules.game() != self.setup.game() {
            return named;
        }
        let rules = match (named.preset(), self.setup.preset()) {
            (None, _) => self.rules_left(),
            // A preset named again must not undo the house rules that were laid over it.
            (Some(preset), Some(previous)) if preset.name() == previous => self.rules_left(),
            (Some(preset), None) if preset.first_release => preset.laid_over(self.rules_left()),
            (Some(_), _) => named.rules,
        };
        Variant { rules, ..named }
    }

    /// The round after this one, with `settings` read over `variant`.
    pub(crate) fn following_from_settings(
        &self,
        variant: Variant,
        settings: &Settings,
    ) -> Result<Round, Error> {
        let setup = Setup::from_settings(variant, settings, Some(&self.setup))?;
        let mut round = self.followed_by(setup);
        if settings.get("players").is_none() {
            for (&seat, bot) in &self.notes.bots {
                // A bot that cannot play the new game gives way to one that plays them all.
                let bot = bot.check(variant.rules.game()).unwrap_or(Bot::Casual);
                round.notes.bots.insert(seat, bot);
            }
        }
        Ok(round)
    }

    /// A round of `setup` with the same kind of dice and the same date as this one.
    fn followed_by(&self, setup: Setup) -> Round {
        let mut round = Round::new(setup);
        round.notes.rolls = self.notes.rolls;
        round.notes.date = self.notes.date;
        round
    }
}
