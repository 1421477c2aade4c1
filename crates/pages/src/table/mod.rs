//! The table's page. Its `<main>` is drawn again after every change, and streamed to each screen.

pub(crate) mod claim;
mod dock;
pub(crate) mod invitation;
mod keypad;
mod lobby;
pub mod panels;
pub(crate) mod screen;
pub(crate) mod stream;
pub(crate) mod tally;
mod waiting;

use std::sync::Arc;

use dicecup_table::{PlayedMove, Player, Table, TableRound, Variant};
use dicecup_words::say;
use maud::{Markup, PreEscaped, html};

use crate::{
    Screen, SharedParts, Stream,
    assets::EDITION,
    boards,
    felt::{felt, is_on_paper},
    invitation::invitation,
    pieces::icon,
    scene::Scene,
    scores,
    stream::{CUT, Part, cut},
};

/// The whole page.
pub fn page(screen: &Screen) -> String {
    let body = html! {
        (PreEscaped(parts(screen, &mut SharedParts::default()).concat()))
        dialog #panel.panel aria-labelledby="panel-title" {}
        (keypad::for_corrections(screen.words))
        div #announcer.unseen role="log" {}
        div #connection.connection role="status" {}
    };
    screen
        .frame
        .page(&screen.words.title(screen.variant()), "table", body)
}

/// The message that brings a screen up to date. All the screens of a table share one `canvas`.
pub fn update(screen: &Screen, canvas: &mut SharedParts, stream: &mut Stream) -> String {
    stream.message(parts(screen, canvas))
}

/// The message that shows a sitter's reaction, if the table allows that one. `party.js` reads it.
pub fn reaction(table: &Table, sitter: &Player, picture: &str) -> Option<String> {
    let seat = table
        .in_play()
        .and_then(|play| {
            (1..)
                .zip(play.round.players())
                .find(|(_, name)| **name == sitter.name)
        })
        .map(|(number, _)| number);
    (table.room.options.reactions && waiting::REACTIONS.contains(&picture)).then(|| {
        format!(
            "!{}",
            html! { div.reaction data-seat=[seat] { (icon(picture)) bdi { (sitter.name) } } }.0
        )
    })
}

fn parts(screen: &Screen, canvas: &mut SharedParts) -> Vec<Part> {
    let (words, view, room) = (screen.words, screen.view, &screen.table.room);
    let mut parts = Vec::with_capacity(32);
    let mut main = cut(main(screen)).into_iter();
    parts.extend(main.next());
    parts.extend_from_slice(canvas.once("bar", room, words, |_| cut(bar(screen))));
    let Some(play) = &screen.table.play else {
        return parts
            .into_iter()
            .chain(cut(lobby(screen)))
            .chain(main)
            .collect();
    };
    let scene = screen.scene(play);
    let watched = Scene {
        control: None,
        ..scene
    };
    if scene.is_choosing() {
        parts.extend(cut(felt(&scene)));
    } else {
        parts.extend_from_slice(canvas.once("felt", view, words, |_| cut(felt(&watched))));
    }
    parts.extend_from_slice(canvas.once("sentence", &view.table, words, |canvas| {
        cut(sentence(&watched, play, canvas))
    }));
    let mut own = cut(html! {
        (dock::dock(screen, Some(&scene)))
        aside #side.side {
            @if screen.tv && !room.options.locked { (invitation(screen)) }
            (CUT)
        }
    })
    .into_iter();
    parts.extend(own.next());
    parts.extend_from_slice(canvas.once("side", &view.table, words, |canvas| {
        side(screen, &watched, play, canvas)
    }));
    parts.extend(own.chain(main));
    parts
}

/// The element that holds the rest. `data-own` lists this screen's seats, which its script marks on the shared felt.
fn main(screen: &Screen) -> Markup {
    let (room, play) = (&screen.table.room, screen.table.play.as_ref());
    let own = room
        .seats
        .iter()
        .enumerate()
        .filter(|(_, sitter)| sitter.is_held_by(screen.device));
    let own = own.filter_map(|(index, sitter)| match play {
        Some(play) => play
            .round
            .players()
            .iter()
            .position(|name| *name == sitter.name),
        None => Some(index),
    });
    html! {
        main
            #table
            class={
                "table cloth-"
                (play.map_or(screen.rules().game(), |play| play.round.setup().game()))
                @if screen.tv { " tv" }
            }
            data-version=(screen.table.version)
            data-edition={ (*EDITION) (screen.words.children) }
            data-member[room.knows(screen.device)]
            data-host[screen.is_host()]
            data-seats=({
                room.seats
                    .iter()
                    .filter(|sitter| sitter.is_held_by(screen.device))
                    .count()
            })
            data-own={
                @for index in own { (index + 1) " " }
            }
            data-round=[play.map(|play| play.number)]
            data-changed=[play.map(|play| play.changed)]
        { (CUT) }
    }
}

/// It changes only with the room, which every new round replaces.
fn bar(screen: &Screen) -> Markup {
    let (words, room, play) = (screen.words, &screen.table.room, screen.table.play.as_ref());
    let (title, names) = crate::home::describe(words, screen.table);
    let opener = |panel: &str, drawing: &str, label: &str| {
        html! {
            button
                #{ "open-" (panel) }
                .quiet
                data-panel=(panel)
                aria-label=(say!(words, label))
                title=(say!(words, label))
            { (icon(drawing)) }
        }
    };
    html! {
        header
            #bar
            .bar
            data-code=(screen.code)
            data-title=(title)
            data-names=(names)
            data-next-commit=(room.next_commit())
            data-commit=[play.and_then(|play| play.round.notes().commit.as_ref())]
        {
            a   .quiet
                href=(screen.frame.url(if words.children { "/?children" } else { "/" }))
                aria-label=(say!(words, "go-home"))
            { (icon("cup")) }
            h1 {
                span { (title) }
                small {
                    @if !room.options.name.is_empty() { (words.title(screen.variant())) " · " }
                    @if let Some(play) = play {
                        (say!(words, "round-number", number = play.number))
                        " · "
                    }
                    (screen.code)
                    @if room.options.hints && screen.rules().has_choices() {
                        " · "
                        b { (say!(words, "hints-on")) }
                    }
                }
            }
            (opener("rules", "help", "how-to-play"))
            (opener("tally", "trophy", "scores"))
            (opener("menu", "menu", "menu"))
        }
    }
}

fn lobby(screen: &Screen) -> Markup {
    let words = screen.words;
    html! {
        (lobby::felt(screen))
        p #sentence.sentence {
            span { (say!(words, format!("pitch-{}", screen.variant().known_as()))) }
        }
        (dock::dock(screen, None))
        (CUT)
        aside #side.side {
            h2 { (say!(words, "how-to-play")) }
            div.prose tabindex="0" {
                @for text in words.how_to_play(screen.variant()) {
                    p { (text) }
                }
            }
        }
    }
}

/// A move's sentence, escaped. It is made once for all the updates that show it.
fn told(scene: &Scene, beat: &Arc<PlayedMove>, canvas: &mut SharedParts) -> PreEscaped<Part> {
    let tell = |_: &mut SharedParts| {
        cut(html! {
            (scene.words.tell(beat, scene.round))
        })
    };
    PreEscaped(canvas.once("told", beat, scene.words, tell)[0].clone())
}

fn sentence(scene: &Scene, play: &TableRound, canvas: &mut SharedParts) -> Markup {
    let words = scene.words;
    let text = match (play.revision, play.recap.recent_moves.back()) {
        (Some(revision), _) => html! {
            (words.revision(revision, scene.round))
        },
        (None, Some(beat)) => html! {
            @if let Some((moment, shout)) = beat.moment.zip(words.shout(beat, scene.round)) {
                b.moment.bad[!moment.good] aria-hidden="true" {
                    (icon(&format!("moment-{}", moment.name)))
                    (shout)
                }
            }
            (told(scene, beat, canvas))
        },
        (None, None) if play.round.position().is_rolling_for_first() => {
            html! {
                (say!(words, "roll-for-first"))
            }
        }
        (None, None) => {
            html! {
                ({
                    say!(
                        words, format!("pitch-{}", Variant::from(play.round.setup())
                        .known_as())
                    )
                })
            }
        }
    };
    html! {
        p #sentence.sentence {
            span { (text) }
        }
    }
}

fn side(screen: &Screen, scene: &Scene, play: &TableRound, canvas: &mut SharedParts) -> Vec<Part> {
    let mut parts = cut(html! {
        @if play.is_over() { (scores::results(screen.words, screen.table)) } @else if is_on_paper(scene) {
            (boards::of_game(scene.round.position()).pictures(screen.words))
        } @else { (boards::of(scene.round.position()).side(scene)) }
        ol #log.log data-undone=[play.revision.map(|_| play.changed)] aria-hidden="true" { (CUT) }
    });
    let end = parts.pop();
    for beat in &play.recap.recent_moves {
        let line = |canvas: &mut SharedParts| {
            cut(html! {
                li data-number=(beat.number) { (told(scene, beat, canvas)) }
            })
        };
        parts.extend_from_slice(canvas.once("line", beat, scene.words, line));
    }
    parts.extend(end);
    parts
}
