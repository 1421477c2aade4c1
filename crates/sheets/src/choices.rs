//! What a person says about a sheet, as keys and values.

use std::collections::{BTreeMap, BTreeSet};

use dicecup_rules::{Date, Game, Name, Variant, typed};

use crate::{CellId, GameId, Line, Part, Problem};

/// Declares an enum whose variants are each written as one word.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$about])* $variant,)*
        }

        impl $name {
            /// The word by which it is chosen.
            pub fn word(self) -> &'static str {
                match self {
                    $($name::$variant => $word,)*
                }
            }

            fn parse(key: &str, text: &str) -> Result<$name, Problem> {
                match typed::word(text).as_str() {
                    $($word => Ok($name::$variant),)*
                    _ => Err(bad_choice(key, text, &[$($word),*])),
                }
            }
        }
    };
}

words! {
    /// What the cells of a sheet hold.
    Holds {
        /// Each turn's points.
        Turns = "turn",
        /// The score so far.
        Running = "running",
        /// The final scores, in a row for each game.
        Finals = "final",
        /// The places, or marks of who won, in a row for each game.
        Places = "places",
    }
}

words! {
    /// Where the players' names stand.
    Names {
        /// Across the top.
        Top = "top",
        /// Down the side.
        Side = "side",
    }
}

words! {
    /// How a date such as 3/4/2026 is meant.
    DateOrder {
        /// As 3 April.
        DayFirst = "day-first",
        /// As 4 March.
        MonthFirst = "month-first",
    }
}

/// What a sheet does not say itself, and what was misunderstood. Each field shows its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    /// `game`, and a key for each house rule.
    pub variant: Variant,
    /// `first`: who starts. Without it, the first column does.
    pub first: Option<String>,
    /// `start`: each seat's score at the start.
    pub start: Option<String>,
    /// `players`: the only people to read. Empty is everybody.
    pub players: Vec<Name>,
    /// `totals`: what the cells hold, in every game.
    pub holds: Option<Holds>,
    /// `totals.2:A5`: what the cells of one game hold.
    pub holds_of: BTreeMap<GameId, Holds>,
    /// `if-unsure`: the answer for each game that would ask whether it has turns or running totals.
    pub holds_if_unsure: Option<Holds>,
    /// `date`: the day of each game for which the sheet gives none, or of its only game.
    pub date: Option<Date>,
    /// `date.2:A5`: the day of one game.
    pub date_of: BTreeMap<GameId, Date>,
    /// `dates`: how to read one that can be two days.
    pub date_order: Option<DateOrder>,
    /// `names`: where they stand, on each tab that can be read so.
    pub names: Option<Names>,
    /// `name.Annie`: who a name in the sheet is.
    pub people: BTreeMap<String, Name>,
    /// `leave-out`: tabs, rows, columns and games.
    pub left_out: BTreeSet<Part>,
    /// `take`: rows and columns that are a turn or a player, whatever they look like.
    pub taken: BTreeSet<Part>,
    /// `new-game`: rows with which another game starts.
    pub new_games: BTreeSet<Part>,
    /// `cell.2:B3`: the text to read in place of a cell's own.
    pub cells: BTreeMap<CellId, String>,
    /// `end-last`: whether the last game is ended on its scores, as the others are.
    pub ends_last: bool,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices::new(Game::Blitz.into())
    }
}

impl Choices {
    /// No choice but that of the `variant`.
    pub fn new(variant: Variant) -> Choices {
        Choices {
            variant,
            first: None,
            start: None,
            players: Vec::new(),
            holds: None,
            holds_of: BTreeMap::new(),
            holds_if_unsure: None,
            date: None,
            date_of: BTreeMap::new(),
            date_order: None,
            names: None,
            people: BTreeMap::new(),
            left_out: BTreeSet::new(),
            taken: BTreeSet::new(),
            new_games: BTreeSet::new(),
            cells: BTreeMap::new(),
            ends_last: false,
        }
    }

    /// Reads keys and values, as a query string or flags have them. A blank value counts as not
    /// given, and a later one replaces an earlier, except that `leave-out`, `take` and `new-game`
    /// add up. Any other key than those of the fields must be a house rule.
    pub fn from_pairs<K: AsRef<str>, V: AsRef<str>>(
        pairs: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Choices, Problem> {
        let mut choices = Choices::default();
        let mut house_rules = BTreeMap::new();
        for (key, value) in pairs {
            let key = key.as_ref();
            let value = value.as_ref().trim();
            if !value.is_empty() && !choices.set(key, value)? {
                house_rules.insert(key.to_owned(), value.to_owned());
            }
        }
        choices.variant = choices.variant.with_rules(house_rules)?;
        Ok(choices)
    }

    /// Sets `key` to `value`, and tells whether there is such a key.
    fn set(&mut self, key: &str, value: &str) -> Result<bool, Problem> {
        match key.split_once('.') {
            Some(("totals", id)) => {
                let holds = Holds::parse("totals", value)?;
                self.holds_of.insert(game_id("totals", id)?, holds);
            }
            Some(("date", id)) => {
                self.date_of.insert(game_id("date", id)?, value.parse()?);
            }
            Some(("cell", id)) => {
                self.cells.insert(game_id("cell", id)?, value.to_owned());
            }
            Some(("name", written)) => {
                self.people.insert(written.to_owned(), value.parse()?);
            }
            Some(_) => return Ok(false),
            None => return self.set_for_all(key, value),
        }
        Ok(true)
    }

    fn set_for_all(&mut self, key: &str, value: &str) -> Result<bool, Problem> {
        match key {
            "game" => self.variant = value.parse()?,
            "first" => self.first = Some(value.to_owned()),
            "start" => self.start = Some(value.to_owned()),
            "players" => self.players = items(value).map(str::parse).collect::<Result<_, _>>()?,
            "totals" => self.holds = Some(Holds::parse(key, value)?),
            "if-unsure" => match Holds::parse(key, value) {
                Ok(holds @ (Holds::Turns | Holds::Running)) => self.holds_if_unsure = Some(holds),
                _ => return Err(bad_choice(key, value, &["turn", "running"])),
            },
            "date" => self.date = Some(value.parse()?),
            "dates" => self.date_order = Some(DateOrder::parse(key, value)?),
            "names" => self.names = Some(Names::parse(key, value)?),
            "leave-out" => self.left_out.extend(parts(key, value)?),
            "take" => self.taken.extend(lines(key, value)?),
            "new-game" => self.new_games.extend(lines(key, value)?),
            "end-last" => {
                let either = || bad_choice(key, value, &["true", "false"]);
                self.ends_last = typed::switch(value).ok_or_else(either)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The keys and values from which [`Choices::from_pairs`] makes these choices again.
    pub fn pairs(&self) -> Vec<(String, String)> {
        let mut pairs = self.variant.settings();
        let players: Vec<&str> = self.players.iter().map(Name::as_str).collect();
        let for_all = [
            ("first", self.first.clone()),
            ("start", self.start.clone()),
            ("players", Some(players.join(","))),
            ("totals", self.holds.map(|holds| holds.word().into())),
            (
                "if-unsure",
                self.holds_if_unsure.map(|holds| holds.word().into()),
            ),
            ("date", self.date.map(String::from)),
            ("dates", self.date_order.map(|order| order.word().into())),
            ("names", self.names.map(|names| names.word().into())),
            ("leave-out", Some(joined(&self.left_out))),
            ("take", Some(joined(&self.taken))),
            ("new-game", Some(joined(&self.new_games))),
            ("end-last", self.ends_last.then(|| "true".into())),
        ];
        for (key, value) in for_all {
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                pairs.push((key.to_owned(), value));
            }
        }
        for (id, holds) in &self.holds_of {
            pairs.push((format!("totals.{id}"), holds.word().to_owned()));
        }
        for (id, date) in &self.date_of {
            pairs.push((format!("date.{id}"), date.to_string()));
        }
        for (id, text) in &self.cells {
            pairs.push((format!("cell.{id}"), text.clone()));
        }
        for (written, name) in &self.people {
            pairs.push((format!("name.{written}"), name.to_string()));
        }
        pairs
    }

    pub(crate) fn holds_for(&self, id: GameId) -> Option<Holds> {
        self.holds_of.get(&id).copied().or(self.holds)
    }

    pub(crate) fn leaves_out(&self, tab: usize, line: Line) -> bool {
        self.left_out.contains(&Part::Line(tab, line))
    }

    /// Whether any row or column of the tab of this number is left out.
    pub(crate) fn leaves_out_lines(&self, tab: usize) -> bool {
        let first = Part::Line(tab, Line::Row(0));
        let last = Part::Line(tab, Line::Column(usize::MAX));
        self.left_out.range(first..=last).next().is_some()
    }

    /// Who is meant by the name that is `written` in the sheet.
    pub(crate) fn person(&self, written: &str) -> Result<Name, dicecup_rules::Error> {
        if let Some(person) = self.people.get(written) {
            return Ok(person.clone());
        }
        let name: Name = written.parse()?;
        Ok(self.said_to_be(&name).cloned().unwrap_or(name))
    }

    /// Who `name` is said to be, in whatever letter case that was said.
    pub(crate) fn said_to_be(&self, name: &Name) -> Option<&Name> {
        let is_it = |written: &str| written.parse::<Name>().is_ok_and(|other| other == *name);
        let (_, person) = self.people.iter().find(|(written, _)| is_it(written))?;
        Some(person)
    }

    /// Whether `players` has the name that is `written` in the sheet, or the person whom it means.
    pub(crate) fn picks(&self, written: &str) -> bool {
        let names = [written.parse(), self.person(written)];
        let mut names = names.iter().flatten();
        names.any(|name| self.players.contains(name))
    }
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(',')
        .map(typed::unquote)
        .filter(|item| !item.is_empty())
}

fn joined(parts: &BTreeSet<Part>) -> String {
    let texts: Vec<String> = parts.iter().map(Part::to_string).collect();
    texts.join(",")
}

fn parts(key: &str, text: &str) -> Result<Vec<Part>, Problem> {
    let examples = ["5", "C", "2:5", "2:C", "2:A5", "2:"];
    let read = |item| Part::parse(item).ok_or_else(|| bad_choice(key, item, &examples));
    items(text).map(read).collect()
}

fn lines(key: &str, text: &str) -> Result<Vec<Part>, Problem> {
    let read = |item| match Part::parse(item) {
        Some(line @ (Part::Line(..) | Part::Column { .. })) => Ok(line),
        _ => Err(bad_choice(key, item, &["5", "C", "2:5", "2:C"])),
    };
    items(text).map(read).collect()
}

fn game_id(key: &str, text: &str) -> Result<GameId, Problem> {
    GameId::parse(text).ok_or_else(|| bad_choice(key, text, &["A5", "2:A5"]))
}

fn bad_choice(key: &str, text: &str, examples: &[&'static str]) -> Problem {
    Problem::BadChoice {
        key: key.to_owned(),
        text: typed::excerpt(text),
        examples: examples.to_vec(),
    }
}
