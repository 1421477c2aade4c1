//! The felt: the seats in their true order, and the dice between them.

use dicecup_odds::{Fate, Method};
use dicecup_rules::{Dice, Ending, Event, Face, Move, Next, Rolls, Seat};
use dicecup_table::Throw;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    boards::{self, Board},
    coach,
    pieces::{chips, die, icon, pips},
    scene::Scene,
    stream::CUT,
};

pub(crate) fn felt(scene: &Scene) -> Markup {
    let (position, last) = (scene.round.position(), scene.story.last());
    let (board, events) = (boards::of(position), last.map_or(&[][..], |beat| &beat.events));
    html! {
        section #felt.felt.over[position.ending().is_some()] aria-label=(say!(scene.words, "the-table"))
            data-beat=[last.map(|beat| beat.number)] data-flights=(events.iter().filter_map(flight).collect::<Vec<_>>().join(" "))
            data-sound=[events.iter().rev().find_map(sound)]
        {
            ol.seats { @for index in 0..scene.round.players().len() { (CUT) (seat(scene, board, Seat::from_index(index))) } (CUT) }
            div.centre {
                @if let Some(ending) = position.ending() { (result(scene, ending)) } @else { div #board.board { (board.centre(scene)) } }
                (CUT) (tray(scene, board))
                @if let Some(odds) = scene.odds {
                    p.legend { span.chance.risk[scene.fate() == Fate::Lose] { "%" } " " (say!(scene.words, "odds-legend", goal = scene.fate().name(), method = if odds.method == Method::Exact { "exact" } else { "estimated" })) }
                }
            }
        }
    }
}

/// Chips that travel, as `from>to>count`.
fn flight(event: &Event) -> Option<String> {
    let (from, to, count) = match *event {
        Event::Passed { seat, to, chips, .. } => (Some(seat), Some(to), chips),
        Event::Gave { seat, to, tokens } => (Some(seat), Some(to), tokens),
        Event::Took { seat, from } => (Some(from), Some(seat), 1),
        Event::Paid { seat, chips } => (Some(seat), None, chips),
        Event::TookPot { seat, chips: count }
        | Event::Loaded { seat, tokens: count, .. }
        | Event::Won { seat, pot: count } => (None, Some(seat), count),
        _ => return None,
    };
    let place = |seat: Option<Seat>| seat.map_or("pot".to_owned(), |seat| format!("seat-{seat}"));
    Some(format!("{}>{}>{count}", place(from), place(to)))
}

fn sound(event: &Event) -> Option<&'static str> {
    match event {
        Event::Won { .. } => Some("win"),
        Event::Blitzed { .. } | Event::Lost { .. } | Event::NobodyWon { .. } => Some("loss"),
        Event::Banked { .. } | Event::HotDice { .. } => Some("bank"),
        _ => None,
    }
}

fn seat(scene: &Scene, board: &dyn Board, seat: Seat) -> Markup {
    let (words, position) = (scene.words, scene.round.position());
    let (name, count) = (&scene.round.players()[seat.index()], position.holdings()[seat.index()]);
    let (in_turn, won) = (position.next().seat() == Some(seat), position.ending() == Some(Ending::Winner(seat)));
    let in_chips = !position.rules().game().is_for_points();
    let takeable = scene.is_choosing() && position.choices().contains(&Move::Take(seat));
    html! {
        li.seat.turn[in_turn].winner[won].loser[position.ending() == Some(Ending::Loser(seat))]
            .empty[board.is_idle(scene, seat)].lit[board.is_lit(scene, seat)] #{ "seat-" (seat) } aria-current=[in_turn.then_some("true")]
        {
            (scene.badge(seat))
            bdi.name { (name) }
            span.holding { b { (count) } @if in_chips { (chips(count)) } }
            (board.seat(scene, seat))
            @if let Some(odds) = scene.odds {
                span.chance.risk[scene.fate() == Fate::Lose] { (words.live_chance(odds.chances.get()[seat.index()], odds.method == Method::Exact, 0)) }
            }
            @if won { span.crown role="img" aria-label=(say!(words, "winner")) { (icon("crown")) } }
            @if takeable {
                button.take.proxy[scene.by_proxy()] #{ "take-" (seat) } data-move={ "take " (seat) }
                    aria-label=(words.choice(Move::Take(seat), scene.round.players())) { (icon("hand")) (coach::note(scene, Move::Take(seat))) }
            }
        }
    }
}

fn result(scene: &Scene, ending: Ending) -> Markup {
    let words = scene.words;
    let (seat, headline) = match ending {
        Ending::Winner(seat) => (Some(seat), say!(words, "result-won", name = scene.name(seat))),
        Ending::Loser(seat) => (Some(seat), say!(words, "result-lost", name = scene.name(seat))),
        Ending::Abandoned => (None, say!(words, "result-abandoned")),
        _ => (None, say!(words, "result-nobody")),
    };
    html! {
        div #pot.result {
            @if let Some(seat) = seat {
                (scene.badge(seat))
            }
            h2 { (headline) }
            @if let Some(gain) = scene.round.net().zip(seat).map(|(net, seat)| net[seat.index()]).filter(|&gain| gain > 0 && !words.children) {
                p { "+" (words.holding(scene.round.setup().game(), gain as u32)) }
            }
        }
    }
}

/// The dice last thrown. Where this screen chooses among them, they are buttons.
fn tray(scene: &Scene, board: &dyn Board) -> Markup {
    let (rules, position) = (scene.round.setup().rules(), scene.round.position());
    let for_first = scene.story.throw.map_or(position.is_rolling_for_first(), |throw| throw.for_first);
    let drawing =
        |face| if for_first { pips(face) } else { boards::of_game(position).drawing(face, scene.words.children) };
    let Some(Throw { seat, dice, held, number, .. }) = scene.story.throw else {
        return html! { div #tray.tray.waiting { (icon("dice")) } };
    };
    let choices = position.choices();
    let kept = |step: &Move| if let Move::Keep(dice) | Move::Bank(dice) = step { Some(*dice) } else { None };
    let among_dice =
        matches!(position.next(), Next::Choice { .. }) && choices.iter().any(|choice| kept(choice).is_some());
    let chosen = scene.round.moves().last().and_then(kept).unwrap_or(Dice::NONE);
    let dice = held.and(dice);
    html! {
        div #tray.tray data-throw=(number) data-from={ "seat-" (seat) } data-faces=(Face::ALL.map(drawing).join(" ")) data-count=(dice.len()) data-real[scene.round.notes().rolls == Rolls::Real] {
            @for (index, face) in dice.into_iter().enumerate() {
                @let label = if for_first { face.pips().to_string() } else { scene.words.face(&rules, face) };
                @let alike_before = dice.faces()[..index].iter().filter(|&&other| other == face).count();
                @let dead = among_dice && !choices.iter().filter_map(kept).any(|dice| dice.count(face) > 0) || board.is_bust(scene);
                @if among_dice && scene.control.is_some() && !dead {
                    button.slot.held[index < held.len()] #{ "die-" (index) } data-again data-face=(face.pips()) aria-label=(label) aria-pressed="false" { (die(drawing(face))) }
                } @else {
                    span.slot.held[index < held.len()].dead[dead].chosen[alike_before < chosen.count(face)] role="img" aria-label=(label) { (die(drawing(face))) }
                }
            }
        }
    }
}
