//! The felt: the seats in their true order, and the dice between them.

use dicecup_odds::{Fate, Method};
use dicecup_rules::{Event, Seat};
use dicecup_words::say;
use maud::{Markup, html};

use super::{Scene, podium::podium, score_sheet, seats::seats, tray::tray};
use crate::table::stream::CUT;

pub(crate) fn felt(scene: &Scene) -> Markup {
    let places = scene.round.places();
    let is_on_paper = scene.is_on_paper();
    let content = match &places {
        Some(places) if is_on_paper => html! {
            (podium(scene, places, html! {}))
            (score_sheet::editable(scene))
        },
        Some(places) => podium(scene, places, tray(scene)),
        None if is_on_paper => sheet_and_dice(scene),
        None => seats_and_dice(scene),
    };
    let finalists = scene.finalists();
    let move_number = scene.recap.last().map(|played| played.number);
    html! {
        section
            #felt
            .felt
            .over[scene.position().ending().is_some()]
            .paper[is_on_paper]
            aria-label=(say!(scene.words, "the-table"))
            data-beat=[move_number]
            data-flights=(flights(scene.last_events()))
            data-finalists=[finalists.map(|[one, other]| format!("seat-{one} seat-{other}"))]
            data-sound=[sound(scene)]
        { (content) }
    }
}

/// A round in play that is scored on paper. Dice are shown only during a turn that is being
/// entered throw by throw.
fn sheet_and_dice(scene: &Scene) -> Markup {
    let shows_dice = !scene.position().takes_totals() && scene.recap.throw.is_some();
    html! {
        (score_sheet::editable(scene))
        @if shows_dice {
            div.centre {
                div #board.board { (scene.board().centre(scene)) }
                (tray(scene))
            }
        }
    }
}

/// A round that has no places, because it is in play or was abandoned.
fn seats_and_dice(scene: &Scene) -> Markup {
    let is_abandoned = scene.position().ending().is_some();
    html! {
        (seats(scene))
        div.centre {
            @if is_abandoned {
                div.result {
                    h2 { (say!(scene.words, "result-abandoned")) }
                }
            } @else {
                div #board.board { (scene.board().centre(scene)) }
            }
            (CUT)
            (tray(scene))
            (odds_legend(scene))
        }
    }
}

/// What the percentages on the seats mean.
fn odds_legend(scene: &Scene) -> Markup {
    let Some(odds) = scene.odds else {
        return html! {};
    };
    let fate = scene.fate();
    let method = match odds.method {
        Method::Exact => "exact",
        _ => "estimated",
    };
    let text = say!(
        scene.words,
        "odds-legend",
        goal = fate.name(),
        method = method
    );
    html! {
        p.legend {
            span.chance.risk[fate == Fate::Lose] { "%" }
            " "
            (text)
        }
    }
}

/// Chips that the script animates from one element to another.
struct Flight {
    from: Holder,
    to: Holder,
    count: u32,
}

enum Holder {
    Seat(Seat),
    Pot,
}

impl Flight {
    fn of(event: &Event) -> Option<Flight> {
        let flight = |from, to, count| Some(Flight { from, to, count });
        match *event {
            Event::Passed {
                seat, to, chips, ..
            } => flight(Holder::Seat(seat), Holder::Seat(to), chips),
            Event::Gave { seat, to, tokens } => {
                flight(Holder::Seat(seat), Holder::Seat(to), tokens)
            }
            Event::Took { seat, from } => flight(Holder::Seat(from), Holder::Seat(seat), 1),
            Event::Paid { seat, chips } => flight(Holder::Seat(seat), Holder::Pot, chips),
            Event::TookPot { seat, chips } => flight(Holder::Pot, Holder::Seat(seat), chips),
            Event::Loaded { seat, tokens, .. } => flight(Holder::Pot, Holder::Seat(seat), tokens),
            _ => None,
        }
    }
}

impl Holder {
    fn element_id(&self) -> String {
        match self {
            Holder::Seat(seat) => format!("seat-{seat}"),
            Holder::Pot => "pot".to_owned(),
        }
    }
}

/// The chips that travel in `events`, each flight as `from>to>count`.
fn flights(events: &[Event]) -> String {
    let mut written = Vec::new();
    for Flight { from, to, count } in events.iter().filter_map(Flight::of) {
        written.push(format!("{}>{}>{count}", from.element_id(), to.element_id()));
    }
    written.join(" ")
}

/// The name of the sound for the last move. A remarkable moment goes before any event.
fn sound(scene: &Scene) -> Option<&'static str> {
    let played = scene.recap.last_with_skips().next()?;
    if let Some(moment) = played.moment {
        return Some(if moment.good { "cheer" } else { "groan" });
    }
    played.events.iter().rev().find_map(|event| match event {
        Event::Won { .. } | Event::Lost { .. } | Event::SharedFirst { .. } | Event::Placed => {
            Some("win")
        }
        Event::Blitzed { .. } | Event::NobodyWon { .. } => Some("loss"),
        Event::Banked { .. } | Event::Scored { points: 1.., .. } => Some("bank"),
        Event::Scored { .. } => Some("loss"),
        _ => None,
    })
}
