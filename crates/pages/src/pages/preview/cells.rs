//! The cells of one game, with what each row and column was taken for.

use dicecup_sheets::{Game, Line, Part, Role, Row, Tab};
use dicecup_words::{Words, say};
use maud::{Markup, html};

/// The most rows and columns of one game that are drawn. All of them are read.
const MOST_ROWS: usize = 200;
const MOST_COLUMNS: usize = 200;

/// The rows of `tab` that belong to `game`, and its columns.
pub(super) fn grid(words: Words, tab: &Tab, game: &Game) -> Markup {
    let mut rows = rows_of(game, tab);
    let mut columns = Vec::new();
    for (index, column) in tab.columns.iter().enumerate() {
        // Other games may have columns that this one leaves empty.
        let is_used = |row: &&Row| !cell(row, index).is_empty();
        if rows.iter().any(is_used) {
            columns.push((index, column.line));
        }
    }
    let is_cut = rows.len() > MOST_ROWS || columns.len() > MOST_COLUMNS;
    rows.truncate(MOST_ROWS);
    columns.truncate(MOST_COLUMNS);

    html! {
        div.scroll {
            table.cells {
                thead {
                    tr {
                        td {}
                        @for &(_, line) in &columns {
                            th scope="col" { (line_button(words, game, line, role(game, line))) }
                        }
                    }
                }
                tbody {
                    @for row in rows {
                        tr {
                            th scope="row" {
                                (line_button(words, game, row.line, row_role(game, row)))
                            }
                            @for &(index, column) in &columns {
                                td class=(look(row_role(game, row), role(game, column))) {
                                    (cell(row, index))
                                }
                            }
                        }
                    }
                }
            }
        }
        @if is_cut {
            p.note { (say!(words, "preview-cells-cut")) }
        }
    }
}

/// The headings of `game`, and every row from its first other to its last, read or not.
fn rows_of<'a>(game: &Game, tab: &'a Tab) -> Vec<&'a Row> {
    let mut rows = Vec::new();
    let mut body = Vec::new();
    for (line, &role) in &game.roles {
        let Ok(index) = tab.rows.binary_search_by_key(line, |row| row.line) else {
            continue;
        };
        // Other games may stand between the headings and this one.
        if role == Role::Heading && body.is_empty() {
            rows.push(&tab.rows[index]);
        } else {
            body.push(index);
        }
    }
    if let (Some(&first), Some(&last)) = (body.first(), body.last()) {
        // A row that has just been left out stays in sight, so that a second tap puts it back.
        let is_left_out = |row: &&Row| row.role == Role::LeftOut;
        let above = tab.rows[..first].iter().rev().take_while(is_left_out);
        let below = tab.rows[last + 1..].iter().take_while(is_left_out);
        rows.extend(&tab.rows[first - above.count()..=last + below.count()]);
    }
    rows
}

fn cell(row: &Row, index: usize) -> &str {
    row.cells.get(index).map_or("", String::as_str)
}

fn role(game: &Game, line: Line) -> Role {
    game.roles.get(&line).copied().unwrap_or(Role::Other)
}

/// A game knows nothing of a row that is left out of its whole tab.
fn row_role(game: &Game, row: &Row) -> Role {
    match row.role {
        Role::LeftOut => Role::LeftOut,
        _ => role(game, row.line),
    }
}

/// The class of a cell whose row and column have these roles.
fn look(row: Role, column: Role) -> &'static str {
    let has = |role| row == role || column == role;
    if has(Role::LeftOut) {
        "left-out"
    } else if has(Role::Unsure) {
        "unsure"
    } else if has(Role::Player) && (has(Role::Turn) || has(Role::Result)) {
        "counted"
    } else {
        "beside"
    }
}

/// The heading of a row or a column, which leaves it out or puts it back.
fn line_button(words: Words, game: &Game, line: Line, role: Role) -> Markup {
    let is_left_out = role == Role::LeftOut;
    html! {
        button
            type="button"
            data-choose[!is_left_out]
            data-withdraw[is_left_out]
            name="leave-out"
            value=(Part::of_game(game.id, line))
        {
            b { (line) }
            " "
            (words.sheet_role(role))
        }
    }
}
