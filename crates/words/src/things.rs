//! Dice, choices and rules put into words, for the terminal and the pages alike.

use dicecup_rules::{Dice, Face, Game, Move, Name, Position, Rules, Seat, four21::Kind};
use dicecup_table::Variant;

use crate::{Args, Medium, Words, say};

impl Words {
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
        let remark = |(name, fact)| {
            say!(
                self,
                format!("remark-{name}"),
                value = self.argument(&fact, Medium::Terminal)
            )
            .into()
        };
        position.remarks(seat).into_iter().map(remark).collect()
    }

    /// A throw as it is read aloud.
    pub fn dice(self, rules: &Rules, dice: Dice) -> String {
        dice.into_iter()
            .map(|face| self.face(rules, face))
            .collect::<Vec<_>>()
            .join(" ")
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
        kind(figure)
            .map(|(kind, _)| say!(self, "figure-label", kind = kind).into())
            .unwrap_or_default()
    }

    /// A choice as advice gives it: `keep 1 5 and roll on`.
    pub fn choice(self, choice: Move, players: &[Name]) -> String {
        match choice {
            Move::Keep(dice) => say!(
                self,
                "choice-keep",
                dice = dice.to_string(),
                count = dice.len()
            )
            .into(),
            Move::Bank(dice) => say!(self, "choice-bank", dice = dice.to_string()).into(),
            Move::Take(seat) => {
                say!(self, "choice-take", name = players[seat.index()].as_str()).into()
            }
            Move::Stop => say!(self, "choice-stop").into(),
            Move::PickUp => say!(self, "choice-pick-up").into(),
            Move::Fresh => say!(self, "choice-fresh").into(),
            other => other.to_string(),
        }
    }

    /// The name of the game, or of the preset by which these rules are known.
    pub fn title(self, variant: impl Into<Variant>) -> String {
        say!(self, format!("game-{}", variant.into().known_as())).into()
    }

    /// What a throw in which nothing scores is called under this name: `Blitz`, `Farkle`.
    pub fn bust(self, variant: impl Into<Variant>) -> String {
        let variant = variant.into();
        let name = if variant.name == variant.rules.game().name() {
            variant.known_as()
        } else {
            variant.name
        };
        say!(self, "bust", name = name).into()
    }

    /// A count of what the players hold in this game: `3 chips`.
    pub fn holding(self, game: Game, count: u32) -> String {
        say!(self, format!("holding-{game}"), count = count).into()
    }

    /// How to play under these house rules, a paragraph each.
    pub fn how_to_play(self, variant: impl Into<Variant>) -> Vec<String> {
        let variant = variant.into();
        let (rules, mut args) = (
            &variant.rules,
            Args::from_iter([("bust", self.bust(variant))]),
        );
        for (key, value) in rules.settings() {
            match value.parse::<u32>() {
                Ok(number) => args.set(key, number),
                Err(_) => args.set(key, value),
            }
        }
        rules
            .facts()
            .iter()
            .for_each(|(key, fact)| args.set(*key, self.argument(fact, Medium::Program)));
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
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(str::to_owned)
        .collect()
}
