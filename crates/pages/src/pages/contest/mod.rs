//! A contest's page. Its organiser gets the controls, and a guest the same without them. With `tv`
//! it is for a hall's screen, and with `slips` for a printer.

mod next_round;
mod pass;
mod people;
mod round;
mod slips;
mod standings;
mod tv;

use dicecup_table::{
    Handle, Refusal,
    contest::{Contest, ContestFault, ContestRound},
};
use dicecup_words::{Words, say};
use maud::{Markup, html};
pub use pass::{pass_page, pass_path};

use crate::{
    Frame, Query, Reach, Screen, home,
    records::Access,
    widgets::{
        buttons,
        pieces::{cloth, icon},
    },
};

/// A contest, as one visitor sees it.
#[derive(Clone, Copy)]
struct Hall<'a> {
    screen: &'a Screen<'a>,
    frame: Frame<'a>,
    words: Words,
    access: Access,
    contest: &'a Contest,
    /// The round that is shown: the one asked for, or else the latest.
    round: Option<&'a ContestRound>,
}

/// The page of the contest of the table on `screen`, in the form that `query` asks for.
pub fn page(screen: &Screen, access: Access, query: &Query) -> Result<String, Refusal> {
    let contest = screen.table.book.contest().ok_or(ContestFault::NoContest)?;
    let asked = query
        .get("round")
        .and_then(|number| number.parse::<usize>().ok());
    let asked = contest
        .rounds
        .iter()
        .find(|round| Some(round.number) == asked);
    let frame = screen.frame.for_children(false);
    let hall = Hall {
        screen,
        frame,
        words: frame.words,
        access,
        contest,
        round: asked.or(contest.rounds.last()),
    };
    let (class, content) = if screen.is_tv {
        ("hall", tv::screen(hall))
    } else if query.has("slips") {
        ("sheet broad", slips::slips(hall))
    } else {
        ("sheet broad", hall.overview())
    };
    let books: Vec<_> = screen.room().book_ids().map(|id| id.to_string()).collect();
    let body = html! {
        @if !screen.is_tv { (frame.masthead()) }
        main
            #contest
            class={ (class) " " (cloth(screen.variant())) }
            data-code=[access.handle.code()]
            data-version=(screen.table.version)
            data-title=(hall.title())
            data-books=[screen.is_owner().then(|| books.join(" "))]
            data-owner[screen.is_owner()]
            data-host[screen.is_host()]
        { (content) }
        div #connection.connection role="status" {}
    };
    Ok(frame.page(&hall.title(), "contest", body))
}

/// What `round` is called.
fn round_name(words: Words, round: &ContestRound) -> String {
    if round.is_final {
        return say!(words, "contest-final").into();
    }
    say!(words, "contest-round", number = round.number).into()
}

impl Hall<'_> {
    fn title(self) -> String {
        let title = home::table_title(self.words, self.screen.table);
        if self.screen.options().name.is_empty() {
            return format!("{title} · {}", say!(self.words, "contest"));
        }
        title
    }

    /// Where a link points that adds `rest` to the address of the contest's page.
    fn url(self, rest: &str) -> String {
        self.access.url(self.frame, &format!("/contest{rest}"))
    }

    fn is_organiser(self) -> bool {
        self.screen.is_owner()
    }

    fn has_results(self) -> bool {
        self.contest.rounds.iter().any(|round| round.has_results())
    }

    fn has_scores(self) -> bool {
        self.screen.rules().game().is_for_points()
    }

    /// Whether phones can scan its QR codes.
    fn has_phones(self) -> bool {
        matches!(self.frame.site.reach, Reach::Network { .. }) && self.access.reading_key.is_some()
    }

    fn overview(self) -> Markup {
        let has_begun = self.round.is_some();
        html! {
            div.heading {
                h1 { (self.title()) }
                (self.clock())
            }
            (self.champions())
            @if self.is_organiser() && !has_begun { (people::people(self)) }
            @if let Some(round) = self.round { (round::round(self, round)) }
            @if self.is_organiser() { (next_round::next_round(self)) } @else if !has_begun {
                p.card { (say!(self.words, "contest-waiting")) }
            }
            @if self.has_results() { (standings::card(self)) }
            @if self.is_organiser() && has_begun { (people::people(self)) }
            (self.links())
        }
    }

    /// The time that the latest round has left, if its clock has been started.
    fn clock(self) -> Markup {
        let latest = self.contest.rounds.last();
        let unfinished = latest.filter(|round| round.missing_results() > 0);
        html! {
            @if let Some(due) = unfinished.and_then(|round| round.clock_ends) {
                span
                    .timer
                    .clock
                    role="timer"
                    aria-label=(say!(self.words, "time-left"))
                    data-due=(due)
                    data-left=(due.saturating_sub(self.screen.now))
                    data-keep {}
            }
        }
    }

    /// Who has won, once somebody has.
    fn champions(self) -> Markup {
        let champions = self.contest.champions();
        html! {
            @if !champions.is_empty() {
                section #champion.champion {
                    (icon("crown"))
                    p { (say!(self.words, "contest-champion", count = champions.len())) }
                    h2 { (self.words.list(champions.iter().map(|rank| &rank.name))) }
                }
            }
        }
    }

    fn links(self) -> Markup {
        let words = self.words;
        // A screen that everybody sees gets the link that only reads.
        let tv_handle = self
            .access
            .reading_key
            .map_or(self.access.handle, Handle::Key);
        let tv_url = self.frame.url(&tv_handle.path("/contest?tv"));
        let records_url = self.access.url(self.frame, "/records");
        html! {
            div.actions {
                a.button href=(tv_url) target="_blank" { (icon("tv")) (say!(words, "tv-view")) }
                ({
                    buttons::download(
                        &self.url(".csv"),
                        "download",
                        &say!(words, "download-csv"),
                    )
                })
                (buttons::link(&records_url, "book", &say!(words, "records")))
            }
            (self.access.reading_link(self.frame, "/contest", "share-contest"))
        }
    }
}
