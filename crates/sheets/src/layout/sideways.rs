//! Tabs with the names down the side, where each game is a band of rows.

use std::collections::HashMap;

use dicecup_rules::typed;

use super::view::{Row, View};
use crate::cells::{Cell, Value};

/// Each band of `view`, turned so that its names are across the top.
pub fn turned_views<'a>(view: &View<'a>) -> impl Iterator<Item = View<'a>> {
    let has_dates = |row: &Row| row.filled().filter_map(Cell::date).count() > 1;
    let bands = Bands {
        are_dated: view.rows.iter().any(has_dates),
    };
    let mut bounds = bands.starts(&view.rows);
    bounds.push(view.rows.len());
    (1..bounds.len()).map(move |index| {
        let band = &view.rows[bounds[index - 1]..bounds[index]];
        let (titles, rows) = band.split_at(bands.title_count(band));
        view.turned(titles, rows)
    })
}

/// What cuts a tab into bands.
struct Bands {
    /// Whether dates head the columns, so that 1, 2 and 3 after a name are places.
    are_dated: bool,
}

impl Bands {
    /// The index of the row at which each band starts. There are none if no row is a player's.
    fn starts(&self, rows: &[Row]) -> Vec<usize> {
        let mut starts = Vec::new();
        // The last row of each name.
        let mut seen: HashMap<String, usize> = HashMap::new();
        // The first title or heading since the last player's row.
        let mut heading = None;
        let mut last_gap = 0;
        for (index, row) in rows.iter().enumerate() {
            if row.follows_gap {
                last_gap = index;
            }
            let Some(name) = self.player_of(row) else {
                if heading.is_none() && self.starts_a_band(row) {
                    heading = Some(index);
                }
                continue;
            };
            let earlier = seen.insert(typed::word(&name.text), index);
            let heading = heading.take();
            match (starts.last(), heading, earlier) {
                (None, _, _) => starts.push(0),
                (Some(_), Some(heading), _) => starts.push(heading),
                // An empty row parts nothing, unless a name comes again after it.
                (Some(&start), None, Some(earlier)) if (start..last_gap).contains(&earlier) => {
                    starts.push(last_gap);
                }
                _ => {}
            }
        }
        starts
    }

    /// The name in `row`, if it is a name and then scores.
    fn player_of<'a>(&self, row: &Row<'a>) -> Option<&'a Cell> {
        let mut cells = row.filled().peekable();
        // A mark or a number may stand before the name.
        cells.next_if(|cell| cell.value == Value::Winner && !cell.is_name());
        cells.next_if(|cell| cell.count().is_some_and(|number| (1..50).contains(&number)));
        let name = cells.next()?;
        let is_player = (name.is_name() || name.is_initial()) && cells.any(Cell::is_score);
        (is_player && !self.numbers_turns(row)).then_some(name)
    }

    /// Whether the numbers of `row` are 1, 2, 3 and so on.
    fn numbers_turns(&self, row: &Row) -> bool {
        if self.are_dated && row.name_count() > 0 {
            return false;
        }
        let counts: Vec<i64> = row.filled().filter_map(Cell::count).collect();
        !counts.is_empty() && counts.iter().copied().eq((1..).take(counts.len()))
    }

    /// Whether `row`, which is no player's, is a title or a heading.
    fn starts_a_band(&self, row: &Row) -> bool {
        if row.has_scores() {
            return self.numbers_turns(row);
        }
        // A name alone may be somebody who did not play.
        let is_lone_name = row.filled().count() == 1 && row.name_count() == 1;
        !row.marks_a_winner() && (row.follows_gap || !is_lone_name)
    }

    /// How many rows at the start of `band` are a title, and not its heading or a player's.
    fn title_count(&self, band: &[Row]) -> usize {
        let count = band.iter().take_while(|row| !row.has_scores()).count();
        let is_heading =
            |row: &Row| row.filled().count() > 1 || row.filled().any(|cell| cell.label().is_some());
        let is_numbered_below = band.get(count).is_none_or(|row| self.numbers_turns(row));
        match band[..count].iter().rposition(is_heading) {
            Some(heading) if !is_numbered_below => heading,
            _ if count == band.len() => 0,
            _ => count,
        }
    }
}
