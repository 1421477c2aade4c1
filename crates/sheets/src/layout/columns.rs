//! What each column of a section holds, going by its own cells and its heading.

use dicecup_rules::blitz::STEP;

use super::{
    places,
    rows::{BodyRow, RowKind},
    sections::Section,
    view::Row,
};
use crate::{
    Choices, Role,
    cells::{Cell, Label, Standing, Value},
};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The scores of the player whose name heads the column of this index.
    Player {
        named_in: usize,
    },
    /// Scores under no name, which may be totals.
    Nameless,
    /// The running total of the player in the column of this index.
    Running {
        of: usize,
    },
    /// The sum of each row.
    Sums,
    TurnNumbers,
    GameNumbers,
    Dates,
    /// The name of each game's winner.
    Winners,
    Notes,
    /// It could be a player's or not.
    Unsure,
    /// The choices leave it out of this section, or pick other players.
    LeftOut,
}

impl Kind {
    pub fn is_player(self) -> bool {
        matches!(self, Kind::Player { .. })
    }

    pub fn role(self) -> Role {
        match self {
            Kind::Player { .. } => Role::Player,
            Kind::Running { .. } | Kind::Sums => Role::Totals,
            Kind::TurnNumbers | Kind::GameNumbers => Role::Numbers,
            Kind::Dates => Role::Dates,
            Kind::Winners => Role::Winner,
            Kind::Notes => Role::Other,
            Kind::Nameless | Kind::Unsure => Role::Unsure,
            Kind::LeftOut => Role::LeftOut,
        }
    }
}

/// The kind of each column of `section`, whose body is `rows`.
pub fn sort(section: &Section, rows: &[BodyRow], choices: &Choices) -> Vec<Kind> {
    let has_entries = rows.iter().any(|row| row.kind == RowKind::Entry);
    let telling = if has_entries {
        RowKind::Entry
    } else {
        RowKind::Total
    };
    let rows: Vec<&BodyRow> = rows.iter().filter(|row| row.kind == telling).collect();

    let mut kinds = Vec::new();
    let mut named = Vec::new();
    for column in 0..section.view.columns.len() {
        let cells = rows.iter().map(|row| row.row.cells[column]);
        let is_telling = |cell: &&Cell| {
            !matches!(cell.value, Value::Empty | Value::Rule)
                && !matches!(cell.standing(), Some(Standing::Won | Standing::Lost))
        };
        let column = ColumnCells {
            index: column,
            top: section.names.cells[column],
            heading: section.heading(column),
            has_won: cells
                .clone()
                .any(|cell| cell.standing() == Some(Standing::Won)),
            cells: cells.filter(is_telling).collect(),
        };
        if section.is_among(&choices.left_out, section.view.columns[column.index].line) {
            kinds.push(Kind::LeftOut);
            continue;
        }
        if column.has_name() {
            named.push(column.index);
        }
        if is_chosen(section, column.index, choices) {
            kinds.push(column.as_player());
        } else {
            kinds.push(column.kind(choices.variant.rules.has_referee()));
        }
    }

    let rows: Vec<&Row> = rows.iter().map(|row| row.row).collect();
    find_players_without_scores(section, &rows, &named, choices, &mut kinds);
    kinds
}

/// Finds the players among the `named` columns where `rows` have places, or counts of wins. By
/// itself, such a column can look like a numbering.
fn find_players_without_scores(
    section: &Section,
    rows: &[&Row],
    named: &[usize],
    choices: &Choices,
    kinds: &mut [Kind],
) {
    let has_referee = choices.variant.rules.has_referee();
    let has_scores = |&column: &usize| {
        kinds[column].is_player()
            && rows
                .iter()
                .any(|row| row.cells[column].points() >= i64::from(STEP))
    };
    if has_referee && !named.iter().any(has_scores) {
        for &column in named {
            let is_word = section.names.cells[column].value == Value::Text;
            if column > 0 && is_word && kinds[column] == Kind::TurnNumbers {
                kinds[column] = Kind::Player { named_in: column };
            }
        }
    }
    let with_places = places::columns(rows, named, has_referee);
    if !with_places.is_empty() {
        for &column in named {
            if with_places.binary_search(&column).is_ok() {
                kinds[column] = Kind::Player { named_in: column };
            } else if kinds[column].is_player() && !is_chosen(section, column, choices) {
                kinds[column] = Kind::Unsure;
            }
        }
    }
}

/// Whether the choices say that `column` is a player's.
pub fn is_chosen(section: &Section, column: usize, choices: &Choices) -> bool {
    let view = section.view;
    let name = section.names.cells[column].name();
    section.is_among(&choices.taken, view.columns[column].line)
        || (!choices.players.is_empty() && choices.picks(name))
}

struct ColumnCells<'a> {
    index: usize,
    /// Its cell in the row of names.
    top: &'a Cell,
    heading: &'a Cell,
    /// Whether any of its cells marks a winner.
    has_won: bool,
    /// Its cells that say something.
    cells: Vec<&'a Cell>,
}

impl ColumnCells<'_> {
    fn as_player(&self) -> Kind {
        Kind::Player {
            named_in: self.index,
        }
    }

    fn count(&self, is_wanted: impl Fn(&Cell) -> bool) -> usize {
        self.cells.iter().filter(|cell| is_wanted(cell)).count()
    }

    fn is_mostly(&self, is_wanted: impl Fn(&Cell) -> bool) -> bool {
        2 * self.count(is_wanted) > self.cells.len()
    }

    /// Whether its heading can be a name, as a mark such as X can.
    fn has_name(&self) -> bool {
        self.top.is_name() || matches!(self.top.value, Value::Bust | Value::Garbled | Value::Skip)
    }

    fn kind(&self, has_referee: bool) -> Kind {
        if self.is_mostly(|cell| cell.date().is_some()) {
            return Kind::Dates;
        }
        if self.is_numbering(has_referee) {
            let is_game = |cell: &Cell| matches!(cell.value, Value::Counter(Label::Game, _));
            let numbers_games =
                self.heading.label() == Some(Label::Game) || self.is_mostly(is_game);
            return if numbers_games {
                Kind::GameNumbers
            } else {
                Kind::TurnNumbers
            };
        }

        let numbers = self.count(Cell::is_numeric);
        let is_words = self.is_mostly(|cell| !cell.is_score());
        if self.heading.value == Value::Winner && numbers == 0 && is_words {
            return Kind::Winners;
        }
        if self.has_name() {
            return match numbers {
                _ if !is_words => self.as_player(),
                0 => Kind::Notes,
                _ => Kind::Unsure,
            };
        }
        match self.heading.label() {
            Some(Label::Date) if are_dice_scores(&self.cells) => Kind::Unsure,
            Some(Label::Date) => Kind::Dates,
            Some(Label::Aside) => Kind::Notes,
            _ if numbers == 0 || is_words => Kind::Notes,
            Some(Label::Notes) if numbers < self.cells.len() || self.top.is_empty() => Kind::Notes,
            Some(Label::Notes | Label::Name | Label::Turn | Label::Game)
                if !self.top.is_empty() =>
            {
                Kind::Unsure
            }
            _ => Kind::Nameless,
        }
    }

    fn is_numbering(&self, has_referee: bool) -> bool {
        if self.has_won && self.index > 0 && self.has_name() {
            return false;
        }
        let counts: Vec<i64> = self.cells.iter().filter_map(|cell| cell.count()).collect();
        if counts.is_empty() || 2 * counts.len() < self.cells.len() {
            return false;
        }
        if self.is_mostly(|cell| matches!(cell.value, Value::Counter(..))) {
            return true;
        }
        let says_numbers = matches!(self.top.label(), Some(Label::Turn | Label::Game));
        if says_numbers && !self.has_name() {
            // No dice make such scores, so the numbers may come in any order.
            return counts.iter().any(|count| count % i64::from(STEP) != 0);
        }
        let is_aside = self.heading.label() == Some(Label::Aside);
        if self.index > 0 && !says_numbers && (is_aside || counts.contains(&0)) {
            // It counts something else, such as busts or places.
            return false;
        }
        // Without a referee, somebody may well score 1, 2 and 3.
        let may_be_scores = !has_referee && self.index > 0 && self.has_name() && !says_numbers;
        !may_be_scores && counts_up(&counts)
    }
}

/// Whether `cells` are points that dice can make, and not all 0.
pub fn are_dice_scores(cells: &[&Cell]) -> bool {
    let is_made = |cell: &&Cell| cell.is_score() && cell.points() % i64::from(STEP) == 0;
    cells.iter().all(is_made) && cells.iter().any(|cell| cell.points() != 0)
}

/// Whether `numbers` go up or down by one, but for repeats, fresh starts and a few slips.
fn counts_up(numbers: &[i64]) -> bool {
    if numbers.iter().all(|&number| number == 1) {
        return true;
    }
    let mut by_one = 0;
    let mut slips = 0;
    for pair in numbers.windows(2) {
        match pair[1] - pair[0] {
            1 | -1 => by_one += 1,
            0 => {}
            _ if pair[1] == 1 => {}
            _ => slips += 1,
        }
    }
    by_one > 0 && 2 * slips <= by_one
}
