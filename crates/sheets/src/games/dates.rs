//! The day of each game.

use dicecup_rules::Date;

use crate::{Choices, DateOrder, Note, Problem, Question, cells::WrittenDate, layout::Paper};

/// What the whole file and the choices say about dates.
pub struct Calendar<'c> {
    choices: &'c Choices,
    /// How its dates are written, if that is known.
    order: Option<DateOrder>,
    has_one_game: bool,
}

impl<'c> Calendar<'c> {
    pub fn new(papers: &[Paper], choices: &'c Choices) -> Calendar<'c> {
        let order_of = |paper: &Paper| paper.date.as_ref()?.written?.order();
        let mut shown = papers.iter().filter_map(order_of);
        let first = shown.next();
        let agreed = first.filter(|&first| shown.all(|order| order == first));
        Calendar {
            choices,
            order: choices.date_order.or(agreed),
            has_one_game: papers.len() == 1,
        }
    }

    /// The day of `paper`, which is given a note if it has a date that is not understood.
    pub fn date_of(&self, paper: &mut Paper) -> Result<Option<Date>, Problem> {
        if let Some(&date) = self.choices.date_of.get(&paper.id) {
            return Ok(Some(date));
        }
        let for_all = self.choices.date;
        let Some(date) = &paper.date else {
            return Ok(for_all);
        };
        if self.has_one_game && for_all.is_some() {
            return Ok(for_all);
        }

        let text = date.text.clone();
        match (date.written, self.order) {
            (
                Some(WrittenDate::Either {
                    day_first,
                    month_first,
                }),
                None,
            ) => {
                // A title may have what only looks like a date, so that holds no game up.
                if date.is_in_column {
                    return Err(Question::WhichDay {
                        text,
                        day_first,
                        month_first,
                    }
                    .into());
                }
            }
            (Some(written), order) => {
                return Ok(Some(written.day(order.unwrap_or(DateOrder::DayFirst))));
            }
            (None, _) => {}
        }
        if for_all.is_none() {
            paper.notes.push(Note::NoDate { text });
        }
        Ok(for_all)
    }
}
