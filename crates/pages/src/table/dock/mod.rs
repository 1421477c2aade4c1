//! The dock under the felt: what this screen can do now.

use dicecup_rules::{Bot, Next, Rolls, Seat};
use dicecup_table::{Player, Refusal};
use dicecup_words::{Medium, say};
use maud::{Markup, html};

use super::{keypad, waiting};
use crate::{
    Screen, boards, claim, coach, fields,
    pieces::{icon, picture_picker, timer},
    scene::Scene,
};

pub(super) fn dock(screen: &Screen, scene: Option<&Scene>) -> Markup {
    let (words, room) = (screen.words, &screen.table.room);
    let turn = scene.and_then(|scene| Some((scene, scene.round.position().next().seat()?)));
    html! {
        section
            #dock
            .dock
            tabindex="-1"
            aria-label=(say!(words, "your-controls"))
            data-seat=[turn.map(|(_, seat)| seat)]
            data-mine[scene.is_some_and(|scene| scene.control.is_some() && !scene.by_proxy())]
        {
            (claim::notice(screen))
            @if let Some(scene) = scene { (feedback(screen, scene)) }
            @if let Some((scene, seat)) = turn { (in_play(screen, scene, seat)) } @else {
                (between_rounds(screen))
            }
            @for (number, sitter) in {
                (1..)
                    .zip(&room.seats)
                    .filter(|(_, sitter)| {
                        sitter.bot.is_some() && sitter.is_held_by(screen.device)
                    })
            } {
                button.primary data-call={ "PATCH seats/" (number) } data-body=r#"{"bot":null}"# {
                    (say!(words, "take-back", name = sitter.name.as_str()))
                }
            }
            (open_seats(screen))
            @if !screen.tv && !room.knows(screen.device) { (join(screen)) }
        }
    }
}

/// The coach's word on this screen's last choice, and at the end its one player's grade, which the script keeps.
fn feedback(screen: &Screen, scene: &Scene) -> Markup {
    let Some(feedback) = scene.feedback else {
        return html! {};
    };
    let is_own = |seat: usize| {
        screen
            .table
            .player_at(Seat::from_index(seat))
            .is_some_and(|sitter| sitter.is_held_by(screen.device))
    };
    html! {
        @if let Some((_, verdict)) = {
            feedback
                .verdict
                .as_ref()
                .filter(|(seat, _)| is_own(*seat) && screen.table.room.options.verdicts)
        } {
            div #verdict aria-live="polite" {
                small.note { (say!(screen.words, "last-choice")) }
                (coach::verdict(scene, verdict))
            }
        }
        @for grade in {
            feedback
                .grades
                .iter()
                .filter(|grade| is_own(grade.seat) && screen.own_seat().is_some())
        } {
            @let mistakes: Vec<_> = grade
                .mistakes
                .iter()
                .map(|settings| crate::query::encode(settings))
                .collect();
            i   #grade
                hidden
                data-game=(scene.round.setup().game())
                data-cost=(grade.cost)
                data-mistakes=(mistakes.join(" ")) {}
        }
    }
}

fn undo(screen: &Screen) -> Markup {
    html! {
        @if screen.device.is_some_and(|device| screen.table.undoer(device).is_ok()) {
            button #take-back.minor data-move="undo" data-again {
                (icon("undo"))
                (say!(screen.words, "undo"))
            }
        }
    }
}

fn in_play(screen: &Screen, scene: &Scene, seat: Seat) -> Markup {
    let (words, room, name) = (
        screen.words,
        &screen.table.room,
        &scene.round.players()[seat.index()],
    );
    let own: Vec<_> = (1..)
        .zip(&room.seats)
        .filter(|(_, sitter)| sitter.is_held_by(screen.device))
        .collect();
    let (position, real) = (
        scene.round.position(),
        scene.round.notes().rolls == Rolls::Real,
    );
    let only_mine =
        matches!(own[..], [(_, sitter)] if sitter.name == *name && sitter.bot.is_none());
    html! {
        div.status {
            p #turn {
                (scene.badge(seat))
                span {
                    @if only_mine { (say!(words, "your-turn")) } @else {
                        (say!(words, "turn-of", name = name.as_str()))
                    }
                }
            }
            @if let Some(deadline) = screen.table.deadline() { (timer(deadline, screen.now)) }
            (undo(screen))
            @if screen.is_host() && crate::felt::is_on_paper(scene) {
                button #open-paper.minor data-panel="paper" { (say!(words, "paper-more")) }
            }
            // The switch is there for as long as it is on, whatever the game has become.
            @for (number, sitter) in {
                own.iter()
                    .filter(|(_, sitter)| {
                        sitter.auto
                            || own.len() == 1 && !real && !room.options.roll_for_all
                                && boards::of(position).can_roll_itself()
                    })
            } {
                button
                    #{ "auto-" (number) }
                    .minor
                    data-call={ "PATCH seats/" (number) }
                    data-body={ r#"{"auto":"# (!sitter.auto) "}" }
                    aria-pressed=(sitter.auto)
                { (say!(words, "roll-for-me")) }
            }
        }
        @if let Some(thinker) = thinker(screen, scene, seat) {
            p #{ "thinking-" (scene.round.moves().len()) }.note.thinking { (thinker) }
        }
        @if scene.control.is_none() || scene.by_proxy() {
            div.waiting-room.unproxy {
                (waiting::how_soon(screen, scene, seat))
                (waiting::reactions(screen))
            }
        }
        @if scene.by_proxy() {
            button #proxy.minor.unproxy data-proxy { (say!(words, "move-for", name = name.as_str())) }
        }
        @if scene.control.is_some() {
            div #controls.controls.proxy[scene.by_proxy()] {
                @match position.next() {
                    Next::Roll { dice, .. } if real => (keypad::keypad(scene, dice)),
                    Next::Roll { dice, .. } => button #roll.primary.big data-move="roll" {
                        @if words.children { (scene.badge(seat)) }
                        (icon("dice"))
                        (say!(words, "roll-dice", count = dice))
                    },
                    _ => {
                        (coach::best_move(scene))
                        (boards::of(position).choices(scene))
                        @if real && position.takes_totals() { (keypad::totals(scene, false)) }
                    }
                }
            }
        }
        @if {
            !own.is_empty()
                && !own
                    .iter()
                    .any(|(_, sitter)| scene.round.players().contains(&sitter.name))
        } { (standing(screen, own[0].1)) }
    }
}

/// Who is waiting for analysis. The style shows it only once that takes a while, as when new rules are being solved.
fn thinker(screen: &Screen, scene: &Scene, seat: Seat) -> Option<String> {
    let (words, options) = (screen.words, &screen.table.room.options);
    if scene.is_choosing() && options.hints && !options.children && scene.advice.is_none() {
        return Some(say!(words, "coach-thinking").into());
    }
    let is_best = screen.table.player_at(seat)?.bot == Some(Bot::Best)
        && matches!(scene.round.position().next(), Next::Choice { .. });
    is_best.then(|| say!(words, "bot-thinking", name = scene.name(seat)).into())
}

fn between_rounds(screen: &Screen) -> Markup {
    let (words, room, play) = (screen.words, &screen.table.room, screen.table.play.as_ref());
    let obstacle = screen
        .table
        .next_round()
        .err()
        .map(|refusal| match &refusal {
            Refusal::Rules(error) if error.kind() == dicecup_rules::ErrorKind::Players => {
                let (least, most) = room.plan.rules.game().players().into_inner();
                say!(
                    words,
                    if room.lineup().count() < least {
                        "need-players"
                    } else {
                        "too-many-players"
                    },
                    least = least,
                    most = most
                )
                .into()
            }
            _ => words.refusal(&refusal, Medium::Page),
        });
    let next = words.title(&room.plan);
    html! {
        div.status {
            p #turn.between {
                span {
                    @if let Some(obstacle) = &obstacle { (obstacle) } @else if screen.is_host() {
                        ({
                            say!(
                                words, "ready-to-start", game = next.as_str(), count = room
                                .lineup().count()
                            )
                        })
                    } @else { (say!(words, "waiting-for-host", game = next.as_str())) }
                }
            }
            (undo(screen))
        }
        @if play.is_some() {
            (lineup(screen))
            @if !screen.is_host() { (waiting::reactions(screen)) }
        } @else if let Some((number, own)) = screen.own_seat() {
            (picture_picker(words, number, own))
        }
        @if let Some(own) = {
            room.first_seat_of(screen.device)
                .filter(|_| {
                    !room.lineup().any(|sitter| sitter.is_held_by(screen.device))
                })
        } { (standing(screen, own)) }
        @if !screen.tv {
            div #controls.controls {
                @if screen.is_host() && obstacle.is_none() {
                    button #start.primary.big data-call="POST rounds" {
                        (icon("play"))
                        ({
                            say!(
                                words, if play.is_some() { "next-round" } else { "start" }
                            )
                        })
                    }
                }
                // A child who taps on must not land in a menu, so the grown-ups find these in the one at the top.
                @if !words.children || play.is_none() || obstacle.is_some() {
                    div.row.links {
                        @if screen.is_host() {
                            button #edit-players data-panel="players" { (say!(words, "players")) }
                            button #edit-game data-panel="game" { (say!(words, "change-game")) }
                        }
                        @if let Some(play) = play.filter(|_| !words.children) {
                            a #review.button href=(screen.url(&format!("/rounds/{}", play.number))) {
                                (say!(words, "review"))
                            }
                            @if !screen.is_host() {
                                button #see-tally data-panel="tally" { (say!(words, "scores")) }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Who plays the next round, where the felt does not show it.
fn lineup(screen: &Screen) -> Markup {
    let (words, room) = (screen.words, &screen.table.room);
    let (names, on_felt) = (
        || room.lineup().map(|sitter| &sitter.name),
        screen
            .table
            .play
            .iter()
            .flat_map(|play| play.round.players()),
    );
    let out: Vec<_> = room
        .seats
        .iter()
        .filter(|sitter| sitter.is_out() && !sitter.is_leaving())
        .map(|sitter| &sitter.name)
        .collect();
    html! {
        @if names().ne(on_felt) || !out.is_empty() {
            p #lineup.note {
                @if names().count() > 0 { (say!(words, "next-lineup", names = words.list(names()))) }
                @if !out.is_empty() { " " (say!(words, "next-sitting-out", names = words.list(out))) }
            }
        }
    }
}

/// Why this screen's player is not playing.
fn standing(screen: &Screen, own: &Player) -> Markup {
    let key = match (own.is_waiting(), own.is_out()) {
        (true, _) => "you-wait",
        (_, true) => "you-sit-out",
        _ => "you-play-next",
    };
    html! {
        p.note { (say!(screen.words, key)) }
    }
}

/// The open seats that this screen can take. The host gives them back in the list of players.
fn open_seats(screen: &Screen) -> Markup {
    html! {
        @for sitter in {
            screen
                .table
                .room
                .seats
                .iter()
                .filter(|sitter| sitter.is_open() && !screen.tv && !screen.is_host())
        } {
            button
                .primary
                data-call="POST seats"
                data-body=(serde_json::json!({ "name" : sitter.name }))
            { (say!(screen.words, "i-am", name = sitter.name.as_str())) }
        }
    }
}

fn join(screen: &Screen) -> Markup {
    let (words, room) = (screen.words, &screen.table.room);
    html! {
        @if room.options.locked {
            p.note { (words.refusal(&Refusal::Locked, Medium::Page)) }
            button #copy-table.minor { (say!(words, "lost-host")) }
        } @else {
            form #join.row method="post" action=(screen.url("")) data-call="POST seats" {
                (fields::newcomer(words, "your-name", room))
                button.primary { (say!(words, "sit-down")) }
            }
        }
    }
}
