//! Dice, choices and rules put into words, for the terminal and the pages alike.

use dicecup_rules::{Dice, Face, Game, Move, Name, Position, Rules, Seat, four21::Kind};
use dicecup_table::Variant;

use crate::{Args, Medium, Words, say};

impl Words {
    /// What `face` is called under these `rules`.
    pub fn face(self, rules: &Rules, face: Face) -> String {
        match rules.sign(face) {
            None => face.pips().to_string(),
            Some('.') => say!(self, "face-dot").into(),
            Some('W') => say!(self, "face-wild").into(),
            Some(sign) => sign.into(),
        }
    }

    /// What is worth saying of `seat` at `position`, beside its holding.
    pub fn remarks(self, position: &Position, seat: Seat) -> Vec<String> {
        let mut remarks = Vec::new();
        for (name, fact) in position.remarks(seat) {
            let value = self.argument(&fact, Medium::Terminal);
            remarks.push(say!(self, format!("remark-{name}"), value = value).into());
        }
        remarks
    }

    /// A throw of `dice` as it is read aloud under these `rules`.
    pub fn dice(self, rules: &Rules, dice: Dice) -> String {
        let faces: Vec<String> = dice
            .into_iter()
            .map(|face| self.face(rules, face))
            .collect();
        faces.join(" ")
    }

    /// A `figure` of 421 in a sentence: its name, or else its digits.
    pub fn figure(self, figure: Dice) -> String {
        let digits = figure.falling().to_string().replace(' ', "");
        let Some(FigureName { kind, face }) = FigureName::of(figure) else {
            return digits;
        };
        say!(self, "figure", kind = kind, face = face, digits = digits).into()
    }

    /// The kind of a `figure` of 421, to stand beside its dice. It is empty if the dice say it all.
    pub fn figure_label(self, figure: Dice) -> String {
        match FigureName::of(figure) {
            Some(name) => say!(self, "figure-label", kind = name.kind).into(),
            None => String::new(),
        }
    }

    /// A `choice` in a round of these `players`, as advice gives it: `keep 1 5 and roll on`.
    pub fn choice(self, choice: Move, players: &[Name]) -> String {
        let text = match choice {
            Move::Keep(dice) => {
                let count = dice.len();
                say!(self, "choice-keep", dice = dice.to_string(), count = count)
            }
            Move::Bank(dice) => say!(self, "choice-bank", dice = dice.to_string()),
            Move::Take(seat) => say!(self, "choice-take", name = players[seat.index()].as_str()),
            Move::Stop => say!(self, "choice-stop"),
            Move::PickUp => say!(self, "choice-pick-up"),
            Move::Fresh => say!(self, "choice-fresh"),
            other => return other.to_string(),
        };
        text.into()
    }

    /// The title of the game or preset by which `variant` is known.
    pub fn title(self, variant: impl Into<Variant>) -> String {
        let name = variant.into().known_as();
        say!(self, format!("game-{name}")).into()
    }

    /// What `variant` calls a throw in which nothing scores: `Blitz`, `Farkle`.
    pub fn bust(self, variant: impl Into<Variant>) -> String {
        let variant = variant.into();
        // A preset keeps its word whatever rules are changed. Under the plain game's name, the
        // rules say which preset it is.
        let is_preset = variant.name != variant.rules.game().name();
        let name = if is_preset {
            variant.name
        } else {
            variant.known_as()
        };
        say!(self, "bust", name = name).into()
    }

    /// A `count` of what the players hold in `game`: `3 chips`.
    pub fn holding(self, game: Game, count: i64) -> String {
        if game.is_for_chips() {
            return self.amount(count);
        }
        say!(self, format!("holding-{game}"), count = count).into()
    }

    /// How to play under the house rules of `variant`, in paragraphs.
    pub fn how_to_play(self, variant: impl Into<Variant>) -> Vec<String> {
        let variant = variant.into();
        let rules = &variant.rules;
        let mut args = Args::new();
        args.set("bust", self.bust(variant));
        for (key, value) in rules.settings() {
            // A number is passed as a number, so that the message can choose its plural.
            match value.parse::<u32>() {
                Ok(number) => args.set(key, number),
                Err(_) => args.set(key, value),
            }
        }
        for (key, fact) in rules.facts() {
            args.set(key, self.argument(&fact, Medium::Program));
        }
        let meanings =
            Face::ALL.map(|face| format!("{} = {}", face.pips(), self.face(rules, face)));
        args.set("meanings", meanings.join(", "));
        let text = self.say(&format!("how-{}", rules.game()), Some(&args));
        let mut all = paragraphs(&text);
        if !rules.has_referee() {
            all.insert(0, say!(self, "how-no-referee").into());
        }
        all
    }

    /// The points of `game` that people argue about and how they are settled, in paragraphs.
    pub fn rulings(self, game: Game) -> Vec<String> {
        paragraphs(&say!(self, format!("rulings-{game}")))
    }
}

/// The arguments by which a message names a figure of 421.
struct FigureName {
    kind: &'static str,
    /// The face that the figure is named for, or 0 if there is none.
    face: u8,
}

impl FigureName {
    /// The name of `figure`; `None` if it goes by its digits.
    fn of(figure: Dice) -> Option<FigureName> {
        let named = |kind, face| Some(FigureName { kind, face });
        match Kind::of(figure) {
            Kind::Aces => named("aces", 1),
            Kind::Triple(face) => named("triple", face.pips()),
            Kind::TwoAces(face) => named("two-aces", face.pips()),
            Kind::Run => named("run", 0),
            Kind::Nenette => named("nenette", 0),
            _ => None,
        }
    }
}

/// Each line of `text` is a paragraph. A rule that is switched off leaves an empty line.
fn paragraphs(text: &str) -> Vec<String> {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(str::to_owned)
        .collect()
}
