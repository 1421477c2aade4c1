//! The felt: the seats in their true order, and the dice between them.

use dicecup_odds::{Fate, Method};
use dicecup_rules::{Dice, Event, Face, Move, Next, Rolls, Seat};
use dicecup_table::{TableRound, Throw};
use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    boards::{self, Board},
    coach,
    pieces::{chips, die, icon, pips},
    podium::podium,
    scene::Scene,
    sheet,
    stream::CUT,
};

pub(crate) fn felt(scene: &Scene) -> Markup {
    let (position, last) = (scene.round.position(), scene.recap.last());
    let (board, events) = (
        boards::of(position),
        last.map_or(&[][..], |beat| &beat.events),
    );
    let (places, on_paper) = (scene.round.places(), is_on_paper(scene));
    let moment = last
        .and_then(|beat| beat.moment)
        .map(|moment| if moment.good { "cheer" } else { "groan" });
    html! {
        section
            #felt
            .felt
            .over[position.ending().is_some()]
            .paper[on_paper]
            aria-label=(say!(scene.words, "the-table"))
            data-beat=[last.map(|beat| beat.number)]
            data-flights=({
                events
                    .iter()
                    .filter(|_| places.is_none())
                    .filter_map(flight)
                    .collect::<Vec<_>>()
                    .join(" ")
            })
            data-sound=[moment.or_else(|| events.iter().rev().find_map(sound))]
        {
            @if let Some(places) = &places {
                (podium(scene, places, (!on_paper).then(|| tray(scene, board))))
            }
            @if on_paper {
                (sheet::grid(scene, true))
                @if {
                    places.is_none() && !position.takes_totals()
                        && scene.recap.throw.is_some()
                } {
                    div.centre {
                        div #board.board { (board.centre(scene)) }
                        (tray(scene, board))
                    }
                }
            } @else if places.is_none() {
                ol.seats {
                    @for own in scene.seats() { (CUT) (seat(scene, board, own)) }
                    (CUT)
                }
                div.centre {
                    @if position.ending().is_some() {
                        div.result {
                            h2 { (say!(scene.words, "result-abandoned")) }
                        }
                    } @else {
                        div #board.board { (board.centre(scene)) }
                    }
                    (CUT)
                    (tray(scene, board))
                    @if let Some(odds) = scene.odds {
                        p.legend {
                            span.chance.risk[scene.fate() == Fate::Lose] { "%" }
                            " "
                            ({
                                say!(
                                    scene.words, "odds-legend", goal = scene.fate().name(),
                                    method = if odds.method == Method::Exact { "exact" } else {
                                    "estimated" }
                                )
                            })
                        }
                    }
                }
            }
        }
    }
}

/// Whether the score sheet takes the place of the seats.
pub(crate) fn is_on_paper(scene: &Scene) -> bool {
    scene
        .table
        .and_then(|table| table.play.as_ref())
        .is_some_and(TableRound::is_on_paper)
}

/// Chips that travel, as `from>to>count`.
fn flight(event: &Event) -> Option<String> {
    let (from, to, count) = match *event {
        Event::Passed {
            seat, to, chips, ..
        } => (Some(seat), Some(to), chips),
        Event::Gave { seat, to, tokens } => (Some(seat), Some(to), tokens),
        Event::Took { seat, from } => (Some(from), Some(seat), 1),
        Event::Paid { seat, chips } => (Some(seat), None, chips),
        Event::TookPot { seat, chips: count }
        | Event::Loaded {
            seat,
            tokens: count,
            ..
        } => (None, Some(seat), count),
        _ => return None,
    };
    let place = |seat: Option<Seat>| seat.map_or("pot".to_owned(), |seat| format!("seat-{seat}"));
    Some(format!("{}>{}>{count}", place(from), place(to)))
}

fn sound(event: &Event) -> Option<&'static str> {
    match event {
        Event::Won { .. } | Event::Lost { .. } => Some("win"),
        Event::Blitzed { .. } | Event::NobodyWon { .. } => Some("loss"),
        Event::Banked { .. } => Some("bank"),
        _ => None,
    }
}

fn seat(scene: &Scene, board: &dyn Board, seat: Seat) -> Markup {
    let (words, position) = (scene.words, scene.round.position());
    let (name, count) = (
        &scene.round.players()[seat.index()],
        position.holdings()[seat.index()],
    );
    let (in_turn, tag) = (position.next().seat() == Some(seat), board.tag(scene, seat));
    let in_chips = !position.rules().game().is_for_points();
    let takeable = scene.is_choosing() && position.choices().contains(&Move::Take(seat));
    html! {
        li  #{ "seat-" (seat) }
            .seat
            .turn[in_turn]
            .trouble[tag.is_some_and(|(_, good)| !good)]
            .empty[board.is_idle(scene, seat)]
            .lit[board.is_lit(scene, seat)]
            aria-current=[in_turn.then_some("true")]
        {
            (scene.badge(seat))
            bdi.name { (name) }
            span.holding {
                b { (count) }
                @if in_chips { (chips(count)) }
            }
            (board.seat(scene, seat))
            (scene.chance(seat))
            @if let Some((tag, _)) = tag {
                span.tag { (say!(words, tag)) }
            }
            @if takeable {
                button
                    #{ "take-" (seat) }
                    .take
                    .proxy[scene.by_proxy()]
                    data-move={ "take " (seat) }
                    aria-label=(words.choice(Move::Take(seat), scene.round.players()))
                { (icon("hand")) (coach::note(scene, Move::Take(seat))) }
            }
        }
    }
}

/// The dice last thrown. Where this screen chooses among them, they are buttons.
fn tray(scene: &Scene, board: &dyn Board) -> Markup {
    let (rules, position) = (scene.round.setup().rules(), scene.round.position());
    let for_first = scene
        .recap
        .throw
        .map_or(position.is_rolling_for_first(), |throw| throw.for_first);
    let drawing = |face| {
        if for_first {
            pips(face)
        } else {
            boards::of_game(position).drawing(face, scene.words.children)
        }
    };
    let Some(Throw {
        seat,
        dice,
        held,
        number,
        ..
    }) = scene.recap.throw
    else {
        return html! {
            div #tray.tray.waiting { (icon("dice")) }
        };
    };
    let choices = position.choices();
    let kept = |step: &Move| {
        if let Move::Keep(dice) | Move::Bank(dice) = step {
            Some(*dice)
        } else {
            None
        }
    };
    let among_dice = matches!(position.next(), Next::Choice { .. })
        && choices.iter().any(|choice| kept(choice).is_some());
    let chosen = scene
        .round
        .moves()
        .last()
        .and_then(kept)
        .unwrap_or(Dice::NONE);
    let dice = held.and(dice);
    html! {
        div #tray
            .tray
            data-throw=(number)
            data-from={ "seat-" (seat) }
            data-faces=(Face::ALL.map(drawing).join(" "))
            data-count=(dice.len())
            data-real[scene.round.notes().rolls == Rolls::Real]
        {
            @for (index, face) in dice.into_iter().enumerate() {
                @let label = if for_first {
                    face.pips().to_string()
                } else {
                    scene.words.face(&rules, face)
                };
                @let alike_before = dice
                    .faces()[..index]
                    .iter()
                    .filter(|&&other| other == face)
                    .count();
                @let dead = among_dice
                    && !choices.iter().filter_map(kept).any(|dice| dice.count(face) > 0)
                    || board.is_bust(scene);
                @if among_dice && scene.control.is_some() && !dead {
                    button
                        #{ "die-" (index) }
                        .slot
                        .held[index < held.len()]
                        data-again
                        data-face=(face.pips())
                        aria-label=(label)
                        aria-pressed="false"
                    { (die(drawing(face))) }
                } @else {
                    span
                        .slot
                        .held[index < held.len()]
                        .dead[dead]
                        .chosen[alike_before < chosen.count(face)]
                        role="img"
                        aria-label=(label)
                    { (die(drawing(face))) }
                }
            }
        }
    }
}
