//! The lesson for a tiny game: each of its positions, with the equation for its chance.

use dicecup_odds::{Equation, Fractions};
use dicecup_words::{Words, say};
use maud::{Markup, html};

pub(super) fn card(words: Words, fractions: &Fractions) -> Markup {
    let title = say!(words, "equations");
    html! {
        section.card.lesson {
            h2 { (title) }
            (by_seat(words, fractions))
            p.note { (say!(words, "equations-help")) }
            div.figures tabindex="0" role="region" aria-label=(title) {
                table {
                    thead {
                        tr {
                            th.equation scope="col" { (say!(words, "equations-chips")) }
                            th.equation scope="col" { (say!(words, "equations-mover")) }
                            th.equation scope="col" { (say!(words, "equations-equation")) }
                            th.equation scope="col" { (say!(words, "equations-solution")) }
                        }
                    }
                    tbody {
                        @for equation in &fractions.equations { (row(words, equation)) }
                    }
                }
            }
        }
    }
}

/// Each seat's chance. A fraction is never broken, and one that is too long for its line scrolls.
fn by_seat(words: Words, fractions: &Fractions) -> Markup {
    let title = say!(words, "equations-fractions");
    html! {
        div #fractions.figures tabindex="0" role="region" aria-label=(title) {
            table {
                @for (number, chance) in (1..).zip(&fractions.chances) {
                    tr {
                        th scope="row" { (say!(words, "seat-number", number = number)) }
                        td { (chance) }
                    }
                }
            }
        }
    }
}

fn row(words: Words, equation: &Equation) -> Markup {
    let position = &equation.position;
    let holdings: Vec<_> = position.holdings().iter().map(u32::to_string).collect();
    html! {
        tr {
            td.equation { (holdings.join(" ")) }
            td.equation {
                @if let Some(seat) = position.next().seat() {
                    (say!(words, "seat-number", number = seat.number()))
                }
            }
            td.equation { (equation) }
            td { (equation.chance) }
        }
    }
}
