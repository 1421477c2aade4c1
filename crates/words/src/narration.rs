//! What happens in a round, told as a host would tell it, for the terminal and the pages alike.
//!
//! An event has one of two kinds of message. `does-…` is something that a player does, without
//! their name, so that several can share a sentence: "Ann passes one to Bob and pays one." Any
//! other event has `event-…`, which is a whole sentence. A remarkable move also has a moment, with
//! the messages `shout-…` and perhaps `line-…`.

use std::borrow::Cow;

use dicecup_rules::{Event, Move, Name, Round, Seat};
use dicecup_table::{Mover, PlayedMove, Revision};
use serde_json::Value;

use crate::{
    Args, Words,
    formats::{signed, with_minus},
    prize, say,
};

/// How many wordings a message may have. It picks one by its argument `$take`.
const WORDINGS: usize = 3;

/// One sentence of the telling of a move.
enum Sentence<'a> {
    /// What one player did, as one or more `does-…` messages.
    Actions { name: &'a str, actions: Vec<String> },
    /// An `event-…` message.
    Whole(String),
}

impl Words {
    /// What a move that was `played` in `round` brought about.
    pub fn tell(self, played: &PlayedMove, round: &Round) -> String {
        let mut sentences = self.tell_events(played, round);
        if let Some(line) = self.moment_message("line", played, round) {
            sentences.push(line);
        } else if is_win_on_equal_scores(played, round) {
            sentences.push(say!(self, "earlier-wins").into());
        }
        let told = sentences.join(" ");

        // Nobody but the host acts for the whole table, so that goes without saying.
        let made = round.moves().get(played.number - 1);
        let is_for_table = made.is_some_and(|made| made.is_for_table());
        match played.by {
            Mover::Host if !is_for_table => say!(self, "by-host", told = told).into(),
            Mover::Timer => say!(self, "by-timer", told = told).into(),
            _ => told,
        }
    }

    /// The dice of the move that was `played` in `round`, where [telling](Words::tell) it leaves
    /// them out. Somebody who cannot see them wants to hear them.
    pub fn untold_dice(self, played: &PlayedMove, round: &Round) -> Option<String> {
        match played.events.first() {
            Some(&Event::Rolled { dice, .. }) if leaves_roll_untold(played, round) => {
                Some(self.dice(&round.setup().rules(), dice))
            }
            _ => None,
        }
    }

    /// The two or three words that announce a move that was `played` in `round`, if it has a
    /// moment.
    pub fn shout(self, played: &PlayedMove, round: &Round) -> Option<String> {
        self.moment_message("shout", played, round)
    }

    /// A move that was `made` in `round`, as a score sheet has it.
    pub fn sheet_text(self, made: Move, round: &Round) -> String {
        match made {
            Move::Score(points) => points.to_string(),
            Move::Loss(points) => signed(-i64::from(points)),
            Move::Blitz => self.bust(round.setup()),
            Move::Skip => say!(self, "entry-skip").into(),
            Move::Adjust(_, points) => signed(points.into()),
            Move::Roll(dice) if !round.position().is_rolling_for_first() => {
                self.dice(&round.setup().rules(), dice)
            }
            other => self.localize(&round.write_move(other)),
        }
    }

    /// What a `revision` changed in `round`.
    pub fn revision(self, revision: Revision, round: &Round) -> String {
        let name = |seat: Seat| round.players()[seat.index()].as_str();
        let text = |made: Move| self.sheet_text(made, round);
        let told = match revision {
            Revision::Undone { seat, mv } => match mv {
                Move::Result(_) | Move::Places(_) | Move::Abandon => say!(self, "undone-ending"),
                _ => say!(self, "undone", name = name(seat), entry = text(mv)),
            },
            Revision::Corrected { seat, from, to } => {
                let name = name(seat);
                let from = text(from);
                match to {
                    Some(to) => say!(self, "corrected", name = name, from = from, to = text(to)),
                    None => say!(self, "undone", name = name, entry = from),
                }
            }
            Revision::Restored { seat, mv } => {
                say!(self, "restored", name = name(seat), entry = text(mv))
            }
            Revision::DealtIn { seat } => say!(self, "dealt-in", name = name(seat)),
            Revision::DealtOut => say!(self, "dealt-out"),
            Revision::RefereeDropped => say!(self, "referee-dropped"),
        };
        told.into()
    }

    /// The message with this `prefix` for the moment of the move that was `played`, if any.
    fn moment_message(self, prefix: &str, played: &PlayedMove, round: &Round) -> Option<String> {
        let moment = played.moment?;
        let names = moment
            .seats
            .iter()
            .map(|seat| &round.players()[seat.index()]);
        let mut args = Args::new();
        args.set("names", self.list(names));
        args.set("bust", self.bust(round.setup()));
        args.set("count", moment.seats.len());
        args.set("take", wording(played));
        let message = self.find(&format!("{prefix}-{}", moment.name), Some(&args))?;
        Some(message.into())
    }

    /// The sentences for the events of the move that was `played`.
    fn tell_events(self, played: &PlayedMove, round: &Round) -> Vec<String> {
        let skips_roll = leaves_roll_untold(played, round);
        let mut sentences = Vec::new();
        for event in &played.events {
            if skips_roll && matches!(event, Event::Rolled { .. }) {
                continue;
            }
            // The event's JSON names its message and its arguments, so a new event needs no code.
            let fields = serde_json::json!(event);
            let kind = fields["type"]
                .as_str()
                .unwrap_or_default()
                .replace('_', "-");
            let mut args = self.field_arguments(&fields, round);
            self.set_worded_arguments(&mut args, event, played, round);

            let Some(action) = self.action(&kind, round, &args) else {
                let whole = self.say(&format!("event-{kind}"), Some(&args));
                sentences.push(Sentence::Whole(whole.into()));
                continue;
            };
            let actor = name_at(&fields["seat"], round);
            match sentences.last_mut() {
                Some(Sentence::Actions { name, actions }) if *name == actor => {
                    actions.push(action.into());
                }
                _ => sentences.push(Sentence::Actions {
                    name: actor,
                    actions: vec![action.into()],
                }),
            }
        }
        let write = |sentence| match sentence {
            Sentence::Actions { name, actions } => format!("{name} {}.", self.list(actions)),
            Sentence::Whole(text) => text,
        };
        sentences.into_iter().map(write).collect()
    }

    /// The `does-…` message for an event of this `kind`. A game may have a wording of its own.
    fn action(self, kind: &str, round: &Round, args: &Args) -> Option<Cow<'static, str>> {
        let game = round.setup().game();
        self.find(&format!("does-{kind}-{game}"), Some(args))
            .or_else(|| self.find(&format!("does-{kind}"), Some(args)))
    }

    /// An argument for each of the JSON `fields` of an event. Seats become their players' names.
    fn field_arguments<'a>(self, fields: &'a Value, round: &'a Round) -> Args<'a> {
        let mut args = Args::new();
        let Some(fields) = fields.as_object() else {
            return args;
        };
        for (key, value) in fields {
            match (key.as_str(), value) {
                ("seat" | "to" | "from" | "best", seat) => args.set(key, name_at(seat, round)),
                ("seats", Value::Array(seats)) => {
                    let names = seats.iter().map(|seat| name_at(seat, round));
                    args.set(key, self.list(names));
                }
                (_, Value::String(word)) => args.set(key, word.as_str()),
                // A message says in words whether points are added or taken away.
                (_, number) => args.set(key, number.as_i64().unwrap_or(0).unsigned_abs()),
            }
        }
        args
    }

    /// Sets the arguments for `event` that its JSON lacks, or does not have in words.
    fn set_worded_arguments(
        self,
        args: &mut Args,
        event: &Event,
        played: &PlayedMove,
        round: &Round,
    ) {
        args.set("take", wording(played));
        match *event {
            // In the roll for first the dice are plain numbers, whatever the game's faces mean.
            Event::Rolled { dice, .. } if !played.for_first => {
                args.set("dice", self.dice(&round.setup().rules(), dice));
            }
            Event::Rolled { dice, .. } | Event::Kept { dice, .. } | Event::Held { dice, .. } => {
                args.set("dice", dice.to_string());
                args.set("count", dice.len());
            }
            Event::Passed { chips, .. }
            | Event::Paid { chips, .. }
            | Event::TookPot { chips, .. } => {
                args.set("amount", self.moved_amount(chips));
            }
            Event::Took { .. } => args.set("amount", self.moved_amount(1)),
            Event::Won { .. } => args.set("amount", self.moved_amount(prize(round).unwrap_or(0))),
            Event::NobodyWon { pot } => args.set("amount", self.moved_amount(pot)),
            Event::Made { figure, .. } => args.set("figure", self.figure(figure)),
            Event::Blitzed { .. } | Event::Penalised { .. } => {
                args.set("bust", self.bust(round.setup()));
            }
            Event::Adjusted { points, .. } => args.set("sign", sign_name(points)),
            Event::Scored { points, total, .. } | Event::AdjustedFreely { points, total, .. } => {
                args.set("sign", sign_name(points));
                args.set("total", with_minus(total));
            }
            _ => {}
        }
    }
}

/// Where chips move, telling that says all that the dice would.
fn leaves_roll_untold(played: &PlayedMove, round: &Round) -> bool {
    round.setup().game().is_for_chips() && !played.for_first && played.events.len() > 1
}

/// How a message is told whether `points` are added or taken away.
fn sign_name(points: i32) -> &'static str {
    if points > 0 { "plus" } else { "minus" }
}

/// Which wording the move that was `played` gets. It follows from the move's number alone, so
/// every screen has the same.
fn wording(played: &PlayedMove) -> usize {
    // With the number alone, each of three players would always get the same wording. The two
    // quotients keep it changing for any number of players.
    let number = played.number;
    (number + number / WORDINGS + number / 7) % WORDINGS
}

/// The name of the player in `round` whose seat an event's JSON gives as `seat_number`.
fn name_at<'a>(seat_number: &Value, round: &'a Round) -> &'a str {
    let Some(number) = seat_number.as_u64() else {
        return "";
    };
    let name = round.players().get(number as usize - 1);
    name.map_or("", Name::as_str)
}

/// Whether the move that was `played` won `round` for a player whose score another player has too.
fn is_win_on_equal_scores(played: &PlayedMove, round: &Round) -> bool {
    let [.., cause, Event::Won { seat, .. }] = played.events[..] else {
        return false;
    };
    let ignores_scores = matches!(cause, Event::SuddenWin { .. } | Event::Placed);
    if !round.setup().game().is_for_points() || ignores_scores {
        return false;
    }
    let scores = round.position().scores();
    let winning_score = scores[seat.index()];
    scores
        .iter()
        .filter(|&&score| score == winning_score)
        .count()
        > 1
}
