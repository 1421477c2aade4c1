//! The profile of whoever plays alone on this device. Its script asks for the cards, since only the
//! device knows its table and its grades.

use dicecup_host::profile::{Duels, Profile};
use dicecup_rules::{Bot, Game, Variant};
use dicecup_table::Code;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Frame, Query,
    puzzle::PuzzleState,
    widgets::{alone, buttons, fields::game_title, pieces::opponent_badge},
};

/// The game that is offered to somebody who has played none.
const FIRST_GAME: &str = "farkle";

/// The page.
pub fn page(frame: Frame) -> String {
    let words = frame.words;
    let title = say!(words, "profile");
    let body = html! {
        (frame.masthead())
        main.sheet.profile {
            h1 { (title) }
            div #cards {}
            // The script fills in those in which the device has grades.
            @for game in Game::ALL {
                section.card data-graded=(game) hidden {
                    h2 { (game_title(words, game.name())) }
                }
            }
        }
        (alone::unfinished_question(words))
    };
    frame.page(&title, "profile", body)
}

/// The element that shows `profile`, which is from a `table` with that code and game. `query` has
/// the puzzle's `streak`, and as `likes` the opponents whom the latest grades name, the oldest first.
pub fn cards(
    frame: Frame,
    table: Option<(Code, Variant)>,
    profile: &Profile,
    query: &Query,
) -> String {
    let words = frame.words;
    let last_played = table
        .map(|(_, variant)| variant)
        .filter(|&variant| alone::is_duel(variant));
    let variant = last_played.unwrap_or_else(|| FIRST_GAME.parse().expect("it is a preset"));
    let markup = html! {
        div #cards.column {
            (figures(words, profile, PuzzleState::read(query).streak))
            section.card {
                h2 { (say!(words, "opponents")) }
                p.note { (say!(words, "tap-opponent", game = words.title(variant))) }
                ul.opponents {
                    @for duels in &profile.duels {
                        li {
                            ({
                                alone::play_button(
                                    words,
                                    variant,
                                    Some(duels.bot),
                                    "",
                                    opponent(words, duels),
                                )
                            })
                        }
                    }
                }
            }
            (grades(words, query))
            div.actions {
                (buttons::link(&frame.url("/train"), "bulb", &say!(words, "trainer")))
                @if let Some((code, _)) = table {
                    ({
                        buttons::link(
                            &frame.url(&format!("/t/{code}/records")),
                            "book",
                            &say!(words, "records"),
                        )
                    })
                }
            }
        }
    };
    markup.into_string()
}

fn figures(words: Words, profile: &Profile, puzzle_days: u32) -> Markup {
    let figure = |key: &str, number: u64| {
        html! {
            div {
                dt { (say!(words, key)) }
                dd { (words.count(number)) }
            }
        }
    };
    html! {
        dl.career {
            (figure("profile-played", profile.played as u64))
            (figure("profile-won", profile.won as u64))
            (figure("best-turn", profile.best_turn.unwrap_or(0).into()))
            (figure("profile-streak", profile.streak as u64))
            (figure("profile-longest", profile.longest_streak as u64))
            (figure("profile-puzzle", puzzle_days.into()))
        }
    }
}

fn opponent(words: Words, &Duels { bot, won, lost }: &Duels) -> Markup {
    html! {
        (opponent_badge(bot))
        strong { (words.opponent(bot).unwrap_or_default()) }
        small { (say!(words, format!("opponent-{bot}-about"))) }
        @if won + lost > 0 {
            span.record.beaten[won > 0] { (say!(words, "duel-record", won = won, lost = lost)) }
        }
    }
}

fn grades(words: Words, query: &Query) -> Markup {
    let written = query.get("likes").unwrap_or_default().rsplit(',');
    let mut likes = Vec::new();
    for bot in written.filter_map(|name| name.parse::<Bot>().ok()) {
        likes.extend(words.opponent(bot).map(|name| (bot, name)));
    }
    html! {
        @if !likes.is_empty() {
            section.card {
                h2 { (say!(words, "profile-grades")) }
                ol.likes {
                    @for (bot, name) in likes {
                        li {
                            (opponent_badge(bot))
                            small { (name) }
                        }
                    }
                }
            }
        }
    }
}
