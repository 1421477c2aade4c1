//! The dock under the felt: what this screen can do now.

use dicecup_rules::{Bot, Next, Rolls, Seat};
use dicecup_table::Refusal;
use dicecup_words::{Medium, say};
use maud::{Markup, html};

use super::keypad;
use crate::{
    Screen, boards, coach,
    pieces::{badge, icon},
    scene::Scene,
};

pub(super) fn dock(screen: &Screen, scene: Option<&Scene>) -> Markup {
    let (words, room) = (screen.words, &screen.table.room);
    let turn = scene.and_then(|scene| Some((scene, scene.round.position().next().seat()?)));
    html! {
        section #dock.dock tabindex="-1" aria-label=(say!(words, "your-controls")) data-seat=[turn.map(|(_, seat)| seat)]
            data-mine[scene.is_some_and(|scene| scene.control.is_some() && !scene.by_proxy())]
        {
            @if let Some(claim) = &room.claim {
                div.claim #claim role="alert" {
                    (say!(words, "claim-notice", name = room.first_seat_of(Some(&claim.device)).map_or("", |sitter| sitter.name.as_str())))
                    @if screen.is_host() { button data-call="POST host" { (say!(words, "keep-hosting")) } }
                }
            }
            @if let Some((scene, seat)) = turn { (in_play(screen, scene, seat)) } @else { (between_rounds(screen)) }
            @for (number, sitter) in (1..).zip(&room.seats).filter(|(_, sitter)| sitter.bot.is_some() && sitter.is_held_by(screen.device)) {
                button.primary data-call={ "PATCH seats/" (number) } data-body=r#"{"bot":null}"# { (say!(words, "take-back", name = sitter.name.as_str())) }
            }
            @if !screen.tv && !room.knows(screen.device) { (join(screen)) }
        }
    }
}

fn undo(screen: &Screen) -> Markup {
    html! {
        @if screen.device.is_some_and(|device| screen.table.undoer(device).is_ok()) {
            button.minor #undo data-move="undo" { (icon("undo")) (say!(screen.words, "undo")) }
        }
    }
}

fn in_play(screen: &Screen, scene: &Scene, seat: Seat) -> Markup {
    let (words, room, name) = (screen.words, &screen.table.room, &scene.round.players()[seat.index()]);
    let own: Vec<_> = (1..).zip(&room.seats).filter(|(_, sitter)| sitter.is_held_by(screen.device)).collect();
    let (position, real) = (scene.round.position(), scene.round.notes().rolls == Rolls::Real);
    let only_mine = matches!(own[..], [(_, sitter)] if sitter.name == *name && sitter.bot.is_none());
    html! {
        div.status {
            p #turn {
                (badge(name, seat.index(), screen.table.sitter(seat).is_some_and(|sitter| sitter.bot.is_some()), words.children))
                span { @if only_mine { (say!(words, "your-turn")) } @else { (say!(words, "turn-of", name = name.as_str())) } }
            }
            @if let Some(deadline) = screen.table.deadline() {
                span.timer #timer data-left=(deadline.saturating_sub(screen.now)) data-keep role="timer" aria-label=(say!(words, "option-timer")) {}
            }
            (undo(screen))
            @if let ([(number, sitter)], false, true) = (&own[..], real, boards::of(position).can_roll_itself()) {
                button.minor #auto data-call={ "PATCH seats/" (number) } data-body={ r#"{"auto":"# (!sitter.auto) "}" } aria-pressed=(sitter.auto) {
                    (say!(words, "roll-for-me"))
                }
            }
        }
        @if let Some(thinker) = thinker(screen, scene, seat) { p.note.thinking #{ "thinking-" (scene.round.moves().len()) } { (thinker) } }
        @if scene.by_proxy() { button.minor.unproxy #proxy data-proxy { (say!(words, "move-for", name = name.as_str())) } }
        @if scene.control.is_some() {
            div.controls.proxy[scene.by_proxy()] #controls {
                @match position.next() {
                    Next::Roll { dice, .. } if real => (keypad::keypad(scene, dice)),
                    Next::Roll { dice, .. } => button.primary.big #roll data-move="roll" {
                        @if words.children { (badge(name, seat.index(), false, true)) }
                        (icon("dice")) (say!(words, "roll-dice", count = dice))
                    },
                    _ => { (coach::best_move(scene)) (boards::of(position).choices(scene)) },
                }
            }
        }
        @if !own.is_empty() && !own.iter().any(|(_, sitter)| scene.round.players().contains(&sitter.name)) {
            p.note { (say!(words, if own[0].1.out { "you-sit-out" } else { "you-play-next" })) }
        }
    }
}

/// Who is waiting for analysis. The style shows it only once that takes a while, as when new rules are being solved.
fn thinker(screen: &Screen, scene: &Scene, seat: Seat) -> Option<String> {
    let (words, options) = (screen.words, &screen.table.room.options);
    if scene.is_choosing() && options.hints && !options.children && scene.advice.is_none() {
        return Some(say!(words, "coach-thinking").into());
    }
    let is_best = screen.table.sitter(seat)?.bot == Some(Bot::Best)
        && matches!(scene.round.position().next(), Next::Choice { .. });
    is_best.then(|| say!(words, "bot-thinking", name = scene.name(seat)).into())
}

fn between_rounds(screen: &Screen) -> Markup {
    let (words, room, play) = (screen.words, &screen.table.room, screen.table.play.as_ref());
    let obstacle = screen.table.next_round().err().map(|refusal| match &refusal {
        Refusal::Rules(error) if error.kind() == dicecup_rules::ErrorKind::Players => {
            let (least, most) = room.plan.rules.game().players().into_inner();
            say!(
                words,
                if room.lineup().count() < least { "need-players" } else { "too-many-players" },
                least = least,
                most = most
            )
            .into()
        }
        _ => words.refusal(&refusal, Medium::Page),
    });
    let next = words.title(&room.plan.rules);
    html! {
        div.status {
            p #turn {
                span {
                    @if let Some(obstacle) = &obstacle { (obstacle) }
                    @else if screen.is_host() { (say!(words, "ready-to-start", game = next.as_str(), count = room.lineup().count())) }
                    @else { (say!(words, "waiting-for-host", game = next.as_str())) }
                }
            }
            (undo(screen))
        }
        @if !screen.tv {
            div.controls #controls {
                @if screen.is_host() && obstacle.is_none() {
                    button.primary.big #start data-call="POST rounds" { (icon("play")) (say!(words, if play.is_some() { "next-round" } else { "start" })) }
                }
                div.row.links {
                    @if screen.is_host() {
                        button #edit-players data-panel="players" { (say!(words, "players")) }
                        button #edit-game data-panel="game" { (say!(words, "change-game")) }
                    }
                    @if let Some(play) = play.filter(|_| !words.children) {
                        a.button #review href=(screen.url(&format!("/rounds/{}", play.number))) { (say!(words, "review")) }
                        @if !screen.is_host() { button #see-tally data-panel="tally" { (say!(words, "scores")) } }
                    }
                }
            }
        }
    }
}

fn join(screen: &Screen) -> Markup {
    let (words, room) = (screen.words, &screen.table.room);
    let full = room.is_full();
    html! {
        @for sitter in room.seats.iter().filter(|sitter| sitter.open) {
            button.primary data-call="POST seats" data-body=(serde_json::json!({ "name": sitter.name })) { (say!(words, "i-am", name = sitter.name.as_str())) }
        }
        @if room.options.locked { p.note { (words.refusal(&Refusal::Locked, Medium::Page)) } } @else {
            form.row #join data-call="POST seats" {
                input name="name" aria-label=(say!(words, "your-name")) placeholder=(say!(words, "your-name")) required maxlength="48" autocomplete="given-name" enterkeyhint="go";
                @if full { input type="hidden" name="out" value="true"; }
                button.primary { (say!(words, "sit-down")) }
            }
        }
    }
}
