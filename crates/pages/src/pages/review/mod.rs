//! A finished round: its chances over time, its luck and mistakes, a replay, and the check of its dice.

use dicecup_host::{
    feedback::{extreme_luck, turning_point},
    trainer::{Verdict, settings_at},
};
use dicecup_odds::{Decision, Method, Review};
use dicecup_rules::{Round, Seat};
use dicecup_table::{Code, Recap, fair, records::RoundId};
use dicecup_words::{Words, say};
use maud::{Markup, PreEscaped, html};

use crate::{
    Frame, Query, chart,
    coach::cost,
    felt::felt,
    fields,
    pieces::{icon, seat_badge, small_dice},
    query::encode,
    scene::Scene,
};

fn shown_move(query: &Query, round: &Round) -> usize {
    query
        .get("move")
        .and_then(|number| number.parse().ok())
        .unwrap_or(usize::MAX)
        .min(round.moves().len())
}

/// The review of one of a table's rounds. A page `for_host` looks out for bids to take over.
pub fn page(
    frame: Frame,
    query: &Query,
    code: Code,
    whence: RoundId,
    round: &Round,
    review: &Review,
    for_host: bool,
) -> String {
    let words = frame.words;
    let (number, shown) = (whence.number(), shown_move(query, round));
    let title = say!(
        words,
        if whence == RoundId::Played(number) {
            "review-title"
        } else {
            "review-of-past"
        },
        number = number
    );
    let address = frame.site.address(&format!("/t/{code}/rounds/{whence}"));
    let address = if query.get("move").is_some() {
        format!("{address}?move={shown}")
    } else {
        address
    };
    let contested = round.players().len() > 1;
    let body = html! {
        (frame.masthead())
        main class={ "sheet broad cloth-" (round.setup().game()) } {
            @if for_host {
                div #claim data-code=(code) {}
            }
            div.heading {
                div {
                    h1 { (title) }
                    p.note {
                        (words.title(round.setup()))
                        " · "
                        (words.list(round.players()))
                        @if let Some(date) = round.notes().date { " · " (words.date(date)) }
                    }
                }
                a.button href=(frame.url(&format!("/t/{code}"))) {
                    (icon("back"))
                    (say!(words, "back-to-table"))
                }
            }
            div.pair {
                @if contested {
                    section.card { (chances(words, round, review)) }
                }
                section.card {
                    h2 { (say!(words, "replay")) }
                    (stage(words, round, shown))
                    div.row.stepper {
                        button
                            .quiet
                            data-again
                            data-step="-1"
                            aria-label=(say!(words, "move-before"))
                        { (icon("back")) }
                        input
                            #step
                            type="range"
                            min="0"
                            max=(round.moves().len())
                            value=(shown)
                            aria-label=(say!(words, "move"));
                        button.quiet data-again data-step="1" aria-label=(say!(words, "move-after")) {
                            (icon("on"))
                        }
                    }
                }
            }
            @if contested {
                div.cards { (highlights(words, round, review)) }
            }
            div.pair {
                @if !review.decisions.is_empty() {
                    section.card { (mistakes(frame, round, review)) }
                }
                section.card {
                    h2 { (say!(words, "fair-dice")) }
                    (proof(words, round, code.as_str(), number))
                    a.button href=(frame.url(&format!("/api/tables/{code}/record"))) download {
                        (icon("file"))
                        (say!(words, "download"))
                    }
                }
            }
            @if !frame.site.is_app() { (fields::link(words, "share", &address)) }
        }
    };
    frame.page(&title, "review", body)
}

/// The replay, at the move that the query names.
pub fn replay(words: Words, query: &Query, round: &Round) -> String {
    stage(words, round, shown_move(query, round)).into_string()
}

/// The felt after so many moves.
fn stage(words: Words, whole: &Round, count: usize) -> Markup {
    let mut round = Round::new(whole.setup().clone());
    round.notes_mut().clone_from(whole.notes());
    whole.moves()[..count]
        .iter()
        .for_each(|&input| _ = round.play(input));
    let story = Recap::of(&round);
    let told = story
        .last()
        .map_or(say!(words, "before-first-move").into(), |beat| {
            words.tell(beat, &round)
        });
    html! {
        div #replay {
            div.stage { (felt(&Scene::still(words, &round, &story))) }
            p.told aria-live="polite" {
                b { (say!(words, "move-of", number = count, count = whole.moves().len())) }
                " "
                (told)
            }
        }
    }
}

fn chances(words: Words, round: &Round, review: &Review) -> Markup {
    let (title, names) = (
        say!(words, "chances-over-time", goal = review.fate.name()),
        round.players().iter().map(|name| name.as_str()),
    );
    let marked = turning_point(round, review).map(|point| (point.index + 1, point.seat.index()));
    let lines = chart::lines(
        &title,
        &names.collect::<Vec<_>>(),
        &review.chances,
        marked,
        &say!(words, "move"),
        |chance| words.percent(chance, 0),
    );
    html! {
        div.chart { (PreEscaped(lines)) }
        @if review.method != Method::Exact {
            p.note { (say!(words, "review-estimated")) }
        }
    }
}

fn who(round: &Round, seat: Seat) -> Markup {
    let name = &round.players()[seat.index()];
    html! {
        p.who {
            (seat_badge(round, seat))
            bdi { (name) }
        }
    }
}

fn see_move(words: Words, index: usize) -> Markup {
    html! {
        a href={ "?move=" (index + 1) } data-go=(index + 1) {
            (say!(words, "see-move", number = index + 1))
        }
    }
}

fn highlights(words: Words, round: &Round, review: &Review) -> Markup {
    let extremes = [
        ("luckiest", extreme_luck(round, review, 1.0)),
        ("unluckiest", extreme_luck(round, review, -1.0)),
    ];
    html! {
        @if let Some(point) = turning_point(round, review) {
            @let [before, after] = [point.index, point.index + 1]
                .map(|row| match review.chances[row][point.seat.index()] {
                    chance if row == round.moves().len() => words.percent(chance, 0),
                    chance => words.open_chance(chance, 0),
                });
            section #turning-point.card {
                h2 { (say!(words, "turning-point")) }
                (who(round, point.seat))
                p {
                    ({
                        say!(
                            words, "turning-point-text", goal = review.fate.name(),
                            before = before, after = after
                        )
                    })
                    " "
                    (see_move(words, point.index))
                }
            }
        }
        @for (key, (seat, luck)) in extremes.into_iter().filter_map(|(key, extreme)| Some((key, extreme?))) {
            section #(key).card {
                h2 { (say!(words, key)) }
                (who(round, seat))
                p {
                    ({
                        say!(
                            words, "luck-text", goal = review.fate.name(), gain = if luck
                            >= 0.0 { "yes" } else { "no" }, points = (100.0 * luck.abs())
                            .round() as u32
                        )
                    })
                }
            }
        }
    }
}

/// Every mistake of every player, the costliest first.
fn mistakes(frame: Frame, round: &Round, review: &Review) -> Markup {
    let words = frame.words;
    let told = |made: &Decision| {
        let [played, best] =
            [made.played, made.best].map(|choice| words.choice(choice, round.players()));
        html! {
            p {
                ({
                    say!(
                        words, "mistake-text", played = played, best = best, cost =
                        cost(words, review.unit, made.cost)
                    )
                })
                // The move before shows the dice that there were to choose from.
                " "
                (see_move(words, made.index.saturating_sub(1)))
                " · "
                a   href=({
                        frame
                            .url(
                                &format!(
                                    "/train?{}",
                                    encode(&settings_at(round, made.index)),
                                ),
                            )
                    })
                { (say!(words, "try-again")) }
            }
        }
    };
    let of_seat = |seat: Seat| {
        let own = || {
            review
                .decisions
                .iter()
                .filter(move |made| made.seat == seat)
        };
        let mut mistakes: Vec<_> = own()
            .filter(|made| made.is_mistake() && made.cost >= Verdict::LEAST_MISTAKE)
            .collect();
        mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        html! {
            (who(round, seat))
            @match &mistakes[..] {
                [] => p.note {
                    ({
                        say!(
                            words, if own().next().is_some() { "no-mistake" } else {
                            "no-decision" }
                        )
                    })
                },
                [worst] => (told(worst)),
                [worst, others @ ..] => {
                    (told(worst))
                    details {
                        summary { (say!(words, "more-mistakes", count = others.len())) }
                        div.prose {
                            @for made in others { (told(made)) }
                        }
                    }
                }
            }
        }
    };
    html! {
        h2 { (say!(words, "costliest")) }
        ul.mistakes {
            @for index in 0..round.players().len() {
                li { (of_seat(Seat::from_index(index))) }
            }
        }
    }
}

fn proof(words: Words, round: &Round, code: &str, number: u32) -> Markup {
    let notes = round.notes();
    let checked = match fair::check(round) {
        Ok(checked) => checked,
        Err(doubt) if doubt.is_mismatch() => {
            return html! {
                p.warning { (say!(words, "dice-wrong")) }
            };
        }
        Err(_) => {
            return html! {
                p.note { (say!(words, "dice-unchecked")) }
            };
        }
    };
    let digits = |(index, dice): (usize, dicecup_rules::Dice)| {
        if index < notes.unchecked {
            "-".into()
        } else {
            dice.to_string().replace(' ', "")
        }
    };
    let (least, most) = checked.expected_range();
    let scale = 100.0 / checked.faces.into_iter().fold(most.max(1), usize::max) as f64;
    let height = |count: usize| format!("{:.1}", count as f64 * scale);
    html! {
        div #proof
            .prose
            data-code=(code)
            data-round=(number)
            data-commit=[&notes.commit]
            data-seed=[&notes.seed]
            data-unchecked=(notes.unchecked)
            data-entropy=(notes.entropy.join(","))
            data-rolls=(fair::rolls(round).map(digits).collect::<Vec<_>>().join(" "))
        {
            p.verdict {
                (icon("check"))
                span {
                    (say!(words, "dice-checked", count = checked.rolls))
                    @if checked.unchecked > 0 {
                        " "
                        (say!(words, "dice-imported", count = checked.unchecked))
                    }
                }
            }
            p.warning data-verdict="disagrees" hidden { (say!(words, "device-disagrees")) }
        }
        details {
            summary { (say!(words, "see-proof")) }
            div.prose {
                @for verdict in ["agrees", "contributed", "late"] {
                    p data-verdict=(verdict) hidden { (say!(words, format!("device-{verdict}"))) }
                }
                ol.counts {
                    @for (face, count) in dicecup_rules::Face::ALL.into_iter().zip(checked.faces) {
                        li {
                            svg .count
                                viewBox="0 -100 10 100"
                                preserveAspectRatio="none"
                                aria-hidden="true"
                                fill="currentColor"
                            {
                                rect
                                    y={ "-" (height(most)) }
                                    width="10"
                                    height=(height(most - least))
                                    opacity=".2" {}
                                rect x="3" y={ "-" (height(count)) } width="4" height=(height(count)) {}
                            }
                            (small_dice([face].into_iter().collect()))
                            b { (count) }
                            @if !(least..=most).contains(&count) {
                                small { (say!(words, "face-outside")) }
                            }
                        }
                    }
                }
                p.note {
                    (say!(words, "faces-caption", least = least, most = most))
                    " "
                    (say!(words, "fair-limit"))
                }
                p.note {
                    (say!(words, "commit"))
                    " "
                    code.hash { (notes.commit.as_deref().unwrap_or_default()) }
                    br;
                    (say!(words, "seed"))
                    " "
                    code.hash { (notes.seed.as_deref().unwrap_or_default()) }
                }
            }
        }
    }
}
