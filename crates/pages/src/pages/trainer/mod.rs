//! The trainer: drills, and a chart of progress. What a player has got wrong is kept on their device, by `trainer.js`.

pub mod card;

use dicecup_host::trainer::{Drill, Verdict};
use dicecup_rules::{Game, Name, Setup};
use dicecup_table::{Mover, Recap, Variant};
use dicecup_words::{Words, say};
use maud::{Markup, PreEscaped, html};

use crate::{
    Frame, Query, boards, chart, coach, felt::felt, fields, pieces::icon, query::encode,
    scene::Scene,
};

/// The page for some house rules. Its script fetches the drills.
pub fn page(frame: Frame, setup: &Setup) -> String {
    let (words, variant) = (frame.words, Variant::from(setup));
    let rules = encode(&variant.settings());
    let names = Game::names().filter(|name| {
        name.parse::<Variant>()
            .is_ok_and(|variant| variant.rules.has_choices())
    });
    let games = names.map(|name| (name.to_owned(), say!(words, format!("game-{name}")).into()));
    let body = html! {
        (frame.masthead())
        main
            #trainer
            class={ "sheet broad cloth-" (setup.game()) }
            data-game=(setup.game())
            data-rules=(rules)
        {
            div.heading {
                h1 { (say!(words, "trainer")) }
                form action=(frame.url("/train")) {
                    ({
                        fields::choice(
                            "game",
                            &say!(words, "game"),
                            variant.known_as(),
                            games,
                        )
                    })
                }
            }
            div.pair {
                section.card {
                    div #drill {
                        p.note { (say!(words, "coach-thinking")) }
                    }
                    button #next-drill.primary.big hidden { (say!(words, "next-drill")) }
                    p #due.note data-text=(say!(words, "mistakes-due")) {}
                    details {
                        summary { (say!(words, "how-to-play")) }
                        (crate::rules::how_to_play(words, variant))
                    }
                }
                section.card {
                    h2 { (say!(words, "progress")) }
                    div #progress {}
                    p.note { (say!(words, "progress-help")) }
                    div.actions {
                        a.button href=(frame.url(&format!("/new?{rules}&train"))) {
                            (icon("play"))
                            (say!(words, "play-graded"))
                        }
                        @if setup.game().is_for_points() {
                            a.button href=(frame.url(&format!("/card?{rules}"))) {
                                (icon("file"))
                                (say!(words, "card"))
                            }
                        }
                    }
                }
            }
        }
    };
    frame.page(&say!(words, "trainer"), "trainer", body)
}

/// A drill, with the coach's word on each choice hidden until it is made.
pub fn drill(words: Words, drill: Option<Drill>) -> String {
    let Some(Drill { mut round, advice }) = drill else {
        return html! {
            div #drill {
                p { (say!(words, "play-no-hint")) }
            }
        }
        .0;
    };
    let (mover, players) = (round.position().next().seat(), round.players().to_vec());
    for (index, name) in players.iter().enumerate() {
        let own = mover.is_some_and(|seat| seat.index() == index);
        let shown = if own {
            say!(words, "you")
        } else {
            say!(words, "player-number", number = index + 1)
        };
        let _ = shown
            .parse::<Name>()
            .and_then(|shown| round.rename(name, &shown));
    }
    let (story, position) = (Recap::of(&round), round.position());
    let scene = Scene {
        control: Some(Mover::Player),
        ..Scene::still(words, &round, &story)
    };
    let answers = advice
        .choices
        .iter()
        .filter_map(|choice| Some((choice.step, Verdict::of(position, &advice, choice.step)?)));
    let drill: Markup = html! {
        div #drill.column {
            p { (say!(words, "drill-task")) }
            div.stage { (felt(&scene)) }
            div #controls.controls { (boards::of(position).choices(&scene)) }
            div aria-live="polite" {
                @for (choice, verdict) in answers {
                    div data-answer=(choice) data-right[verdict.better.is_none()] hidden {
                        (coach::verdict(&scene, &verdict))
                    }
                }
            }
        }
    };
    drill.0
}

/// The chart of `costs`: for each round, the chance that was given up for each choice on average.
pub fn progress(words: Words, query: &Query) -> String {
    // The chart draws shares in whole percents, and these are mostly below one.
    const ZOOM: f64 = 20.0;
    let costs = query
        .get("costs")
        .unwrap_or_default()
        .split(',')
        .filter_map(|cost| cost.parse::<f64>().ok());
    let rows: Vec<_> = costs
        .filter(|cost| cost.is_finite())
        .take(500)
        .map(|cost| vec![(ZOOM * cost).clamp(0.0, 1.0)])
        .collect();
    let points = |share: f64| words.decimal(100.0 * share / ZOOM, 2);
    let chart = chart::lines(
        &say!(words, "progress-title"),
        &[&say!(words, "you")],
        &rows,
        None,
        &say!(words, "rounds-axis"),
        points,
    );
    html! {
        div #progress.chart {
            @if !rows.is_empty() { (PreEscaped(chart)) }
        }
    }
    .0
}
