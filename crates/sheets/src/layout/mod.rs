//! The second step: finding the names, the turns and the totals among a tab's cells.
//!
//! A tab is seen with its names across the top, which may take turning it. It is cut into sections
//! under each row of names, and each section into games. A row or a column is judged by its cells
//! before its label.

mod columns;
mod comparisons;
mod derived;
mod draft;
mod paper;
mod parts;
mod places;
mod results;
mod rows;
mod sections;
mod sideways;
mod stacks;
mod view;

pub use paper::{DateText, Mark, Paper, ScoreRow};

use crate::{
    Choices, Limit, Names, Problem, Question, Role,
    cells::{Grid, Label, Value},
};
use view::View;

/// The games on the tab with this `grid`, as they are written.
pub fn find_papers<'a>(grid: &'a Grid, choices: &Choices) -> Result<Vec<Paper<'a>>, Problem> {
    let view = View::new(grid, choices);
    if let Some(papers) = results::find_papers(&view, choices) {
        return papers;
    }

    let mut on_top = Attempt::default();
    on_top.add(&view, choices)?;
    let mut beside = Attempt::default();
    for turned in sideways::turned_views(&view) {
        beside.add(&turned, choices)?;
    }

    let mut papers = match where_names_are(&on_top, &beside, choices) {
        Some(Names::Top) => on_top.papers,
        Some(Names::Side) => beside.papers,
        None => {
            for paper in &mut on_top.papers {
                paper.problem = Some(Question::WhereAreNames.into());
            }
            on_top.papers
        }
    };
    carry_dates(&mut papers, &grid.name);
    Ok(papers)
}

/// What comes of looking for the names on one side.
#[derive(Default)]
struct Attempt<'a> {
    papers: Vec<Paper<'a>>,
    /// Whether a heading such as "Player" stands in line with the names.
    says_names: bool,
    /// Whether a heading such as "Turn" or "Notes" does.
    says_other: bool,
}

/// How much an attempt looks like a score sheet. The fields decide in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    has_several_players: bool,
    has_numbers_or_dates: bool,
    has_games: bool,
}

impl<'a> Attempt<'a> {
    fn add(&mut self, view: &View<'a>, choices: &Choices) -> Result<(), Problem> {
        for section in sections::find(view) {
            for cell in &section.names.cells {
                match cell.value {
                    Value::Label(Label::Name) => self.says_names = true,
                    Value::Label(Label::Turn | Label::Game | Label::Date | Label::Notes)
                    | Value::Winner => self.says_other = true,
                    _ => {}
                }
            }
            parts::add_papers(&section, choices, &mut self.papers)?;
            Limit::Games.check(self.papers.len())?;
        }
        Ok(())
    }

    fn likeness(&self) -> Likeness {
        let mut roles = self.papers.iter().flat_map(|paper| paper.roles.values());
        Likeness {
            has_several_players: self.papers.iter().any(Paper::has_several_players),
            has_numbers_or_dates: roles.any(|role| matches!(role, Role::Numbers | Role::Dates)),
            has_games: !self.papers.is_empty(),
        }
    }
}

/// Which of the two attempts is right, if that can be told.
fn where_names_are(on_top: &Attempt, beside: &Attempt, choices: &Choices) -> Option<Names> {
    let top = on_top.likeness();
    let side = beside.likeness();
    match choices.names {
        Some(Names::Top) if top.has_games => return Some(Names::Top),
        Some(Names::Side) if side.has_games => return Some(Names::Side),
        _ => {}
    }
    let is_side_labelled = side.has_several_players && beside.says_names;
    if is_side_labelled || side > top {
        return Some(Names::Side);
    }
    if top > side || !top.has_several_players || on_top.says_other {
        return Some(Names::Top);
    }
    None
}

/// Gives each of the `papers` that has no date that of the title above it, or of the tab's name.
fn carry_dates(papers: &mut [Paper], tab_name: &str) {
    let mut above = DateText::in_title(tab_name);
    for paper in papers {
        match &paper.date {
            None => paper.date = above.clone(),
            Some(date) if !date.is_in_column => above = Some(date.clone()),
            Some(_) => {}
        }
    }
}
