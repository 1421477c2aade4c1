//! Events, dice and rules put into words, for the terminal and the pages alike.

use std::sync::LazyLock;

use dicecup_rules::{Dice, Event, Face, Game, Move, Name, Position, Rules, Seat, four21::Kind};
use dicecup_table::{Beat, Mover};
use serde_json::Value;

use crate::{Args, Medium, Words, say};

impl Words {
    /// What one move brought about. Events that are one player's doing share a sentence.
    pub fn tell(self, beat: &Beat, rules: &Rules, players: &[Name]) -> String {
        match (beat.by, self.sentences(beat, rules, players)) {
            // Nobody but the host can abandon a round.
            (Mover::Host, told) if beat.events != [Event::Abandoned] => say!(self, "by-host", told = told).into(),
            (Mover::Timer, told) => say!(self, "by-timer", told = told).into(),
            (_, told) => told,
        }
    }

    fn sentences(self, beat: &Beat, rules: &Rules, players: &[Name]) -> String {
        let name =
            |seat: &Value| seat.as_u64().and_then(|number| players.get(number as usize - 1)).map_or("", Name::as_str);
        let mut parts: Vec<(Option<&str>, Vec<String>)> = Vec::new();
        for event in &beat.events {
            // An event's JSON fields are its message's arguments, so a new event needs only words.
            let fields = serde_json::to_value(event).unwrap_or_default();
            let mut args = Args::new();
            for (key, value) in fields.as_object().into_iter().flatten() {
                match (key.as_str(), value) {
                    ("seat" | "to" | "from" | "best", seat) => args.set(key, name(seat)),
                    ("seats", Value::Array(seats)) => args.set(key, self.list(seats.iter().map(name))),
                    (_, Value::String(word)) => args.set(key, word.as_str()),
                    (_, number) => args.set(key, number.as_u64().unwrap_or(0)),
                }
            }
            match *event {
                Event::Rolled { dice, .. } if !beat.for_first => args.set("dice", self.dice(rules, dice)),
                Event::Rolled { dice, .. } | Event::Kept { dice, .. } | Event::Held { dice, .. } => {
                    args.set("dice", dice.to_string());
                    args.set("count", dice.len());
                }
                Event::Made { figure, .. } => args.set("figure", self.figure(figure)),
                _ => {}
            }
            let kind = fields["type"].as_str().unwrap_or_default().replace('_', "-");
            match (self.find(&format!("does-{kind}"), Some(&args)), parts.last_mut()) {
                (Some(deed), Some((Some(doer), deeds))) if *doer == name(&fields["seat"]) => deeds.push(deed.into()),
                (Some(deed), _) => parts.push((Some(name(&fields["seat"])), vec![deed.into()])),
                (None, _) => parts.push((None, vec![self.say(&format!("event-{kind}"), Some(&args)).into()])),
            }
        }
        let sentence = |(doer, deeds): (Option<&str>, Vec<String>)| match doer {
            Some(doer) => format!("{doer} {}.", self.list(deeds)),
            None => deeds.concat(),
        };
        parts.into_iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// What a face is called in this game.
    pub fn face(self, rules: &Rules, face: Face) -> String {
        match rules.sign(face) {
            None => face.pips().to_string(),
            Some('.') => say!(self, "face-dot").into(),
            Some('W') => say!(self, "face-wild").into(),
            Some(sign) => sign.into(),
        }
    }

    /// What is worth saying of a seat beside its holding.
    pub fn remarks(self, position: &Position, seat: Seat) -> Vec<String> {
        let remark =
            |(name, fact)| say!(self, format!("remark-{name}"), value = self.argument(&fact, Medium::Terminal)).into();
        position.remarks(seat).into_iter().map(remark).collect()
    }

    /// A throw as it is read aloud.
    pub fn dice(self, rules: &Rules, dice: Dice) -> String {
        dice.into_iter().map(|face| self.face(rules, face)).collect::<Vec<_>>().join(" ")
    }

    /// A figure of 421 in a sentence: its name, or else its digits.
    pub fn figure(self, figure: Dice) -> String {
        let digits = figure.falling().to_string().replace(' ', "");
        kind(figure).map_or(digits.clone(), |(kind, face)| {
            say!(self, "figure", kind = kind, face = face, digits = digits).into()
        })
    }

    /// What kind of figure it is, to stand beside its dice; nothing where the dice say it all.
    pub fn figure_label(self, figure: Dice) -> String {
        kind(figure).map(|(kind, _)| say!(self, "figure-label", kind = kind).into()).unwrap_or_default()
    }

    /// A choice as advice gives it: `keep 1 5 and roll on`.
    pub fn choice(self, choice: Move, players: &[Name]) -> String {
        match choice {
            Move::Keep(dice) => say!(self, "choice-keep", dice = dice.to_string(), count = dice.len()).into(),
            Move::Bank(dice) => say!(self, "choice-bank", dice = dice.to_string()).into(),
            Move::Take(seat) => say!(self, "choice-take", name = players[seat.index()].as_str()).into(),
            Move::Stop => say!(self, "choice-stop").into(),
            other => other.to_string(),
        }
    }

    /// The name of the game, or of the preset that these rules amount to.
    pub fn title(self, rules: &Rules) -> String {
        type Changes = Vec<(&'static str, String)>;
        static PRESETS: LazyLock<Vec<(&str, Changes)>> = LazyLock::new(|| {
            let presets = Game::ALL.iter().flat_map(|game| game.presets());
            presets.filter_map(|name| Some((name, name.parse::<Rules>().ok()?.changes().collect()))).collect()
        });
        let preset = PRESETS
            .iter()
            .find(|(_, changes)| changes.iter().all(|(key, value)| rules.get(key).as_ref() == Some(value)));
        say!(self, format!("game-{}", preset.map_or(rules.game().name(), |(name, _)| name))).into()
    }

    /// A count of what the players hold in this game: `3 chips`.
    pub fn holding(self, game: Game, count: u32) -> String {
        say!(self, format!("holding-{game}"), count = count).into()
    }

    /// How to play under these house rules, a paragraph each.
    pub fn how_to_play(self, rules: &Rules) -> Vec<String> {
        let mut args = Args::new();
        for (key, value) in rules.settings() {
            match value.parse::<u32>() {
                Ok(number) => args.set(key, number),
                Err(_) => args.set(key, value),
            }
        }
        rules.facts().iter().for_each(|(key, fact)| args.set(*key, self.argument(fact, Medium::Program)));
        let meaning = |face: Face| format!("{} = {}", face.pips(), self.face(rules, face));
        args.set("meanings", Face::ALL.map(meaning).join(", "));
        paragraphs(&self.say(&format!("how-{}", rules.game()), Some(&args)))
    }

    /// The points of a game that people argue about, and how they are settled here.
    pub fn rulings(self, game: Game) -> Vec<String> {
        paragraphs(&say!(self, format!("rulings-{game}")))
    }
}

/// The kind of a figure that has a name, and the face that it is named for.
fn kind(figure: Dice) -> Option<(&'static str, u8)> {
    match Kind::of(figure) {
        Kind::Aces => Some(("aces", 1)),
        Kind::Triple(face) => Some(("triple", face.pips())),
        Kind::TwoAces(face) => Some(("two-aces", face.pips())),
        Kind::Run => Some(("run", 0)),
        Kind::Nenette => Some(("nenette", 0)),
        _ => None,
    }
}

fn paragraphs(text: &str) -> Vec<String> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}
