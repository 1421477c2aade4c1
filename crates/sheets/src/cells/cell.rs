//! What one cell says.

use dicecup_rules::typed;

use super::{Label, WrittenDate, label, number};

/// The most characters of a cell that are kept.
const MAX_CHARS: usize = 200;

/// The signs of which people draw a line.
const RULE_SIGNS: &str = "-–—−_=─━:+*~ ";

/// Marks for a turn without points, beside those that a game file takes.
const BUST_MARKS: [&str; 10] = ["z", "f", "b", "/", "ø", "×", "✗", "✘", "❌", "farkled"];

const SKIP_MARKS: [&str; 5] = ["skip", "skipped", "pass", "n/a", "absent"];

const WINNER_MARKS: [&str; 15] = [
    "winner",
    "win",
    "won",
    "w",
    "🏆",
    "sieger",
    "siegerin",
    "gewinner",
    "gewinnerin",
    "gagnant",
    "gagnante",
    "vainqueur",
    "ganador",
    "ganadora",
    "champion",
];

/// Signs that mark the winner only in a row that is a whole game.
const TICKS: [&str; 4] = ["✓", "✔", "✔\u{fe0f}", "✅"];

const LOSER_MARKS: [&str; 9] = [
    "l", "lost", "loss", "lose", "loser", "verloren", "perdu", "perdant", "perdedor",
];

/// Words that mean something in a sheet, and that people also go by.
const ALSO_NAMES: [&str; 7] = ["ronda", "max", "min", "skip", "win", "won", "champion"];

/// What a cell says by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Empty,
    Number(i64),
    /// A number that is not whole, as an average is.
    Fraction(f64),
    /// Text that starts as a number does, and is none: `5OO`.
    Garbled,
    /// A mark for a turn without points.
    Bust,
    /// A mark for a turn that was not played.
    Skip,
    /// A mark for first place.
    Winner,
    /// A piece of a line of dashes.
    Rule,
    Date(WrittenDate),
    /// A time of day, or a length of time.
    Time,
    Label(Label),
    /// The number of a turn or a game, with its label: `Turn 3`, `#3`, `3rd`.
    Counter(Label, i64),
    Text,
}

/// How somebody did in a game, where a cell says so without a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Won,
    Lost,
    /// A place that cannot be taken for points: `2nd`.
    Place(i64),
}

#[derive(Clone, Debug, Default)]
pub struct Cell {
    pub text: Box<str>,
    pub value: Value,
}

impl Cell {
    pub fn from_text(text: &str) -> Cell {
        let text = tidy(text);
        Cell {
            value: read_value(&text),
            text: text.into(),
        }
    }

    /// The cell of a workbook that holds `number`, which as text could be misread: `1.234`.
    pub fn from_number(number: f64) -> Cell {
        let value = number::from_float(number);
        let text = match value {
            Value::Number(whole) => whole.to_string(),
            _ => tidy(&number.to_string()),
        };
        Cell {
            text: text.into(),
            value,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.value == Value::Empty
    }

    pub fn number(&self) -> Option<i64> {
        match self.value {
            Value::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Its number, or else 0.
    pub fn points(&self) -> i64 {
        self.number().unwrap_or(0)
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.value, Value::Number(_) | Value::Fraction(_))
    }

    /// Whether it is written as a score is, though perhaps wrongly.
    pub fn is_score(&self) -> bool {
        self.is_numeric() || matches!(self.value, Value::Bust | Value::Skip | Value::Garbled)
    }

    /// The number of the turn or the game, if that is what it holds.
    pub fn count(&self) -> Option<i64> {
        match self.value {
            Value::Number(number) | Value::Counter(_, number) => Some(number),
            _ => None,
        }
    }

    pub fn label(&self) -> Option<Label> {
        match self.value {
            Value::Label(label) => Some(label),
            _ => None,
        }
    }

    pub fn date(&self) -> Option<WrittenDate> {
        match self.value {
            Value::Date(date) => Some(date),
            _ => None,
        }
    }

    /// What it says of a player, if its row is a whole game.
    pub fn standing(&self) -> Option<Standing> {
        let is_this = |mark: &&str| self.text.eq_ignore_ascii_case(mark);
        match self.value {
            Value::Winner => Some(Standing::Won),
            Value::Text if TICKS.iter().any(is_this) => Some(Standing::Won),
            Value::Text if LOSER_MARKS.iter().any(is_this) => Some(Standing::Lost),
            Value::Counter(Label::Turn, place) if self.text.starts_with(char::is_numeric) => {
                Some(Standing::Place(place))
            }
            _ => None,
        }
    }

    /// Whether it marks first place, if its row is a whole game.
    pub fn says_won(&self) -> bool {
        matches!(self.standing(), Some(Standing::Won | Standing::Place(1)))
    }

    /// Whether it looks like somebody's name.
    pub fn is_name(&self) -> bool {
        match self.value {
            // What stands in brackets is a unit or a remark.
            Value::Text => !self.text.starts_with(['(', '[']),
            Value::Label(_) | Value::Skip | Value::Winner => {
                let is_this = |name: &&str| self.text.eq_ignore_ascii_case(name);
                ALSO_NAMES.iter().any(is_this) || self.is_initial()
            }
            _ => false,
        }
    }

    /// Whether it is one dash, which can be a bust as well as a piece of a line.
    pub fn is_dash(&self) -> bool {
        self.value == Value::Bust && self.text.starts_with(['-', '−', '–', '—'])
    }

    /// Whether it is one letter, which can be a name as well as a mark.
    pub fn is_initial(&self) -> bool {
        self.text.len() == 1 && self.text.starts_with(char::is_alphabetic)
    }

    /// The name in a cell such as `Winner: Ann`.
    pub fn named_winner(&self) -> Option<&str> {
        let (mark, name) = self.text.split_once(':')?;
        let is_mark = WINNER_MARKS.contains(&typed::word(mark).as_str());
        (is_mark && !name.is_empty()).then_some(name.trim())
    }

    /// Its text as a name, after which some write a colon.
    pub fn name(&self) -> &str {
        self.text.trim_end_matches([':', ' '])
    }

    /// Its text for a message.
    pub fn excerpt(&self) -> String {
        typed::excerpt(&self.text)
    }
}

/// `text` on one line, cut short, and without what spreadsheets put round it.
pub(super) fn tidy(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(4 * MAX_CHARS)];
    let mut text = typed::unquote(start.trim_matches(typed::is_padding));
    // An apostrophe keeps a spreadsheet from taking text for a number or a formula.
    if let Some(rest) = text.strip_prefix('\'')
        && !rest.starts_with(char::is_alphabetic)
    {
        text = rest;
    }
    let spaced = typed::single_spaced(text);
    let shown = |sign| {
        if typed::is_control(sign) {
            '\u{fffd}'
        } else {
            sign
        }
    };
    spaced.chars().take(MAX_CHARS).map(shown).collect()
}

fn read_value(text: &str) -> Value {
    if text.is_empty() {
        return Value::Empty;
    }
    if text.contains(char::is_numeric) {
        return read_with_digits(text);
    }
    let word = typed::word(text.trim_end_matches(['!', '.', ':', ' ']));
    let word = word.as_str();
    if typed::means_no_points(text) || BUST_MARKS.contains(&word) {
        Value::Bust
    } else if text.chars().count() > 1 && text.chars().all(|sign| RULE_SIGNS.contains(sign)) {
        Value::Rule
    } else if SKIP_MARKS.contains(&word) {
        Value::Skip
    } else if WINNER_MARKS.contains(&word) {
        Value::Winner
    } else {
        label::read(text).map_or(Value::Text, Value::Label)
    }
}

fn read_with_digits(text: &str) -> Value {
    if let Some(number) = number::read(text) {
        return number;
    }
    if let Some(date) = WrittenDate::read(text) {
        return Value::Date(date);
    }
    if let Some(counter) = label::read_counter(text) {
        return counter;
    }
    let is_digit = |sign: char| sign.is_ascii_digit();
    if text.contains(':') && text.starts_with(is_digit) {
        Value::Time
    } else if text
        .trim_start_matches(['+', '-', '('])
        .starts_with(is_digit)
    {
        Value::Garbled
    } else {
        Value::Text
    }
}
