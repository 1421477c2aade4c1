//! What happens in a round, told as a host would tell it, for the terminal and the pages alike.

use dicecup_rules::{Event, Move, Name, Round, Seat, phrase::Moment};
use dicecup_table::{Mover, PlayedMove, Revision};
use serde_json::Value;

use crate::{Args, Words, say};

/// How many wordings a message may have, by its `$take`.
const TAKES: usize = 3;

/// The wording for a move. It follows from the move alone, so every screen has the same, and it does not stay the same
/// for a player however many sit at the table.
fn take(beat: &PlayedMove) -> usize {
    (beat.number + beat.number / TAKES + beat.number / 7) % TAKES
}

impl Words {
    /// What one move brought about. Events that are one player's doing share a sentence.
    pub fn tell(self, beat: &PlayedMove, round: &Round) -> String {
        let line = beat
            .moment
            .and_then(|moment| self.of_moment("line", moment, beat, round));
        let scores = round.position().holdings();
        let is_level = |seat: Seat| {
            scores
                .iter()
                .filter(|&&score| score == scores[seat.index()])
                .count()
                > 1
        };
        let on_a_tie = matches!(beat.events[..], [.., before, Event::Won { seat, .. }]
            if round.setup().game().is_for_points() && is_level(seat) && !matches!(before, Event::SuddenWin { .. }));
        let line = line.or_else(|| on_a_tie.then(|| say!(self, "earlier-wins").into()));
        let told = self
            .sentences(beat, round)
            .into_iter()
            .chain(line)
            .collect::<Vec<_>>()
            .join(" ");
        // Nobody but the host acts for the whole table.
        let for_table = round
            .moves()
            .get(beat.number - 1)
            .is_some_and(|input| input.is_for_table());
        match beat.by {
            Mover::Host if !for_table => say!(self, "by-host", told = told).into(),
            Mover::Timer => say!(self, "by-timer", told = told).into(),
            _ => told,
        }
    }

    /// The two or three words over a move's moment.
    pub fn shout(self, beat: &PlayedMove, round: &Round) -> Option<String> {
        self.of_moment("shout", beat.moment?, beat, round)
    }

    fn of_moment(
        self,
        part: &str,
        moment: Moment,
        beat: &PlayedMove,
        round: &Round,
    ) -> Option<String> {
        let names = self.list(
            moment
                .seats
                .iter()
                .map(|seat| &round.players()[seat.index()]),
        );
        let mut args = Args::from_iter([("names", names), ("bust", self.bust(round.setup()))]);
        args.set("count", moment.seats.len());
        args.set("take", take(beat));
        self.find(&format!("{part}-{}", moment.name), Some(&args))
            .map(String::from)
    }

    fn sentences(self, beat: &PlayedMove, round: &Round) -> Vec<String> {
        let (rules, players) = (round.setup().rules(), round.players());
        let name = |seat: &Value| {
            seat.as_u64()
                .and_then(|number| players.get(number as usize - 1))
                .map_or("", Name::as_str)
        };
        // Where chips move, what they do says all that the dice would.
        let dice_go_unsaid =
            rules.game().is_for_chips() && !beat.for_first && beat.events.len() > 1;
        let mut parts: Vec<(Option<&str>, Vec<String>)> = Vec::new();
        for event in beat
            .events
            .iter()
            .filter(|event| !(dice_go_unsaid && matches!(event, Event::Rolled { .. })))
        {
            // An event's JSON fields are its message's arguments, so a new event needs only words.
            let fields = serde_json::to_value(event).unwrap_or_default();
            let mut args = Args::from_iter([("take", take(beat))]);
            for (key, value) in fields.as_object().into_iter().flatten() {
                match (key.as_str(), value) {
                    ("seat" | "to" | "from" | "best", seat) => args.set(key, name(seat)),
                    ("seats", Value::Array(seats)) => {
                        args.set(key, self.list(seats.iter().map(name)))
                    }
                    (_, Value::String(word)) => args.set(key, word.as_str()),
                    (_, number) => args.set(key, number.as_i64().unwrap_or(0).unsigned_abs()),
                }
            }
            match *event {
                Event::Rolled { dice, .. } if !beat.for_first => {
                    args.set("dice", self.dice(&rules, dice))
                }
                Event::Rolled { dice, .. }
                | Event::Kept { dice, .. }
                | Event::Held { dice, .. } => {
                    args.set("dice", dice.to_string());
                    args.set("count", dice.len());
                }
                Event::Made { figure, .. } => args.set("figure", self.figure(figure)),
                Event::Blitzed { .. } | Event::Penalised { .. } => {
                    args.set("bust", self.bust(round.setup()))
                }
                Event::Adjusted { points, .. } => {
                    args.set("sign", if points > 0 { "plus" } else { "minus" })
                }
                _ => {}
            }
            let kind = fields["type"]
                .as_str()
                .unwrap_or_default()
                .replace('_', "-");
            let keys = [
                format!("does-{kind}-{}", rules.game()),
                format!("does-{kind}"),
            ];
            match (
                keys.iter().find_map(|key| self.find(key, Some(&args))),
                parts.last_mut(),
            ) {
                (Some(deed), Some((Some(doer), deeds))) if *doer == name(&fields["seat"]) => {
                    deeds.push(deed.into())
                }
                (Some(deed), _) => parts.push((Some(name(&fields["seat"])), vec![deed.into()])),
                (None, _) => parts.push((
                    None,
                    vec![self.say(&format!("event-{kind}"), Some(&args)).into()],
                )),
            }
        }
        let sentence = |(doer, deeds): (Option<&str>, Vec<String>)| match doer {
            Some(doer) => format!("{doer} {}.", self.list(deeds)),
            None => deeds.concat(),
        };
        parts.into_iter().map(sentence).collect()
    }

    /// A move as a score sheet has it.
    pub fn entry(self, entry: Move, round: &Round) -> String {
        match entry {
            Move::Score(points) => points.to_string(),
            Move::Blitz => self.bust(round.setup()),
            Move::Skip => say!(self, "entry-skip").into(),
            Move::Adjust(_, points) => format!("{points:+}").replace('-', "−"),
            Move::Roll(dice) if !round.position().is_rolling_for_first() => {
                self.dice(&round.setup().rules(), dice)
            }
            other => self.localize(&round.write_move(other)),
        }
    }

    /// What was changed in a round.
    pub fn revision(self, revision: Revision, round: &Round) -> String {
        let (name, text) = (
            |seat: Seat| round.players()[seat.index()].as_str(),
            |entry| self.entry(entry, round),
        );
        match revision {
            Revision::Undone {
                entry: Move::Result(_) | Move::Abandon,
                ..
            } => say!(self, "undone-ending"),
            Revision::Undone { seat, entry } => {
                say!(self, "undone", name = name(seat), entry = text(entry))
            }
            Revision::Corrected {
                seat,
                from,
                to: Some(to),
            } => {
                say!(
                    self,
                    "corrected",
                    name = name(seat),
                    from = text(from),
                    to = text(to)
                )
            }
            Revision::Corrected { seat, from, .. } => {
                say!(self, "undone", name = name(seat), entry = text(from))
            }
            Revision::Restored { seat, entry } => {
                say!(self, "restored", name = name(seat), entry = text(entry))
            }
            Revision::DealtIn { seat } => say!(self, "dealt-in", name = name(seat)),
        }
        .into()
    }
}
