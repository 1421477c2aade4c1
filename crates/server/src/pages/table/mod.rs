//! The table's page. Its `<main>` is drawn again for each screen after every change, and sent down the socket.

mod dock;
mod felt;
mod keypad;
mod lobby;

use axum::{
    extract::{
        RawQuery,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    response::{IntoResponse, Redirect, Response},
};
use dicecup_rules::{Round, Seat};
use dicecup_table::{Device, Mover, Play, Story, Table, Words, say};
pub(super) use felt::felt;
pub(super) use lobby::{invitation, qr};
use maud::{Markup, html};

use super::{Query, boards, frame::Frame, panels, pieces::icon};
use crate::{
    analysis::{Outlook, Question},
    assets::EDITION,
    problem::Problem,
    socket,
    tables::{Snapshot, Visit},
};

/// One screen's view of a table.
pub(super) struct Screen<'a> {
    pub frame: Frame<'a>,
    pub words: Words,
    pub snapshot: &'a Snapshot,
    pub table: &'a Table,
    /// A TV has no device, even in the host's browser: it only shows.
    pub device: Option<&'a Device>,
    pub tv: bool,
    /// The link for others to join by, unless they cannot reach the server.
    pub link: Option<&'a str>,
}

/// A round, as it is drawn on the felt: live, or in a replay.
pub(super) struct Scene<'a> {
    pub words: Words,
    pub round: &'a Round,
    pub story: &'a Story,
    pub screen: Option<&'a Screen<'a>>,
    /// In whose name this screen can make the move that is due.
    pub control: Option<Mover>,
    pub chances: Option<(&'a [f64], bool)>,
    pub advice: Option<&'a dicecup_odds::Advice>,
}

impl Scene<'_> {
    pub fn name(&self, seat: Seat) -> &str {
        self.round.players()[seat.index()].as_str()
    }

    /// The host's means of moving for somebody else stay folded away until they are asked for.
    pub fn by_proxy(&self) -> bool {
        self.control == Some(Mover::Host) && self.round.notes().rolls == dicecup_rules::Rolls::Virtual
    }
}

pub(super) fn link(visit: &Visit) -> Option<String> {
    visit.app.site.shared_url(visit.visitor.host.as_deref()).map(|site| format!("{site}/t/{}", visit.live.code))
}

impl<'a> Screen<'a> {
    pub fn new(visit: &'a Visit, snapshot: &'a Snapshot, tv: bool, link: Option<&'a str>) -> Screen<'a> {
        let frame = Frame::new(&visit.app, visit.visitor.words).for_children(snapshot.table.room.options.children);
        let device = visit.device.as_ref().filter(|_| !tv);
        Screen { frame, words: frame.words, snapshot, table: &snapshot.table, device, tv, link }
    }

    pub fn is_host(&self) -> bool {
        self.table.room.is_host(self.device)
    }

    pub fn url(&self, rest: &str) -> String {
        self.frame.url(&format!("/t/{}{rest}", self.snapshot.code))
    }

    /// The rules of the round on the felt, or else of the one to come.
    pub fn rules(&self) -> dicecup_rules::Rules {
        self.table.play.as_ref().map_or(self.table.room.plan.rules, |play| play.round.setup().rules())
    }

    pub fn scene(&'a self, play: &'a Play, outlook: Option<&'a Outlook>) -> Scene<'a> {
        let seat = play
            .round
            .position()
            .next()
            .seat()
            .filter(|&seat| self.table.sitter(seat).is_none_or(|sitter| sitter.bot.is_none()));
        let asked = Question::of(self.table);
        // Odds that are a move old stay up until the new ones come; advice must be for this very move.
        let recent =
            outlook.filter(|outlook| asked.is_some_and(|asked| asked.odds && asked.round == outlook.question.round));
        Scene {
            words: self.words,
            round: &play.round,
            story: &play.story,
            screen: Some(self),
            control: seat.zip(self.device).and_then(|(seat, device)| self.table.mover(device, seat).ok()),
            chances: recent.and_then(Outlook::chances),
            advice: outlook
                .filter(|outlook| Some(outlook.question) == asked)
                .and_then(|outlook| outlook.advice.as_ref()),
        }
    }

    fn main(&self, outlook: Option<&Outlook>) -> Markup {
        let (room, play) = (&self.table.room, self.table.play.as_ref());
        let scene = play.map(|play| self.scene(play, outlook));
        let names = self.words.list(room.seats.iter().take(6).map(|sitter| &sitter.name));
        html! {
            main #table class={ "table cloth-" (self.rules().game()) @if self.tv { " tv" } }
                data-code=(self.snapshot.code) data-version=(self.table.version) data-edition={ (*EDITION) (self.words.children) }
                data-title=(self.words.title(&self.rules())) data-names=(names) data-member[room.knows(self.device)]
                data-next-commit=(room.next_commit()) data-round=[play.map(|play| play.number)]
                data-commit=[play.and_then(|play| play.round.notes().commit.as_ref())]
                data-changed=[play.map(|play| play.changed)]
            {
                (self.bar())
                @if let Some((play, scene)) = play.zip(scene.as_ref()) {
                    (felt(scene))
                    @let sentence = self.sentence(play);
                    p #sentence.sentence.long[sentence.chars().count() > 75] { span { (sentence) } }
                    (dock::dock(self, Some(scene)))
                    (self.side(play, scene))
                } @else {
                    (lobby::felt(self))
                    p #sentence.sentence { span { (say!(self.words, format!("pitch-{}", self.rules().game()))) } }
                    (dock::dock(self, None))
                    aside #side.side { h2 { (say!(self.words, "how-to-play")) } div.prose tabindex="0" { @for text in self.words.how_to_play(&self.rules()) { p { (text) } } } }
                }
            }
        }
    }

    fn bar(&self) -> Markup {
        let (words, options) = (self.words, &self.table.room.options);
        let opener = |panel: &str, drawing: &str, label: &str| {
            html! { button.quiet #{ "open-" (panel) } data-panel=(panel) aria-label=(say!(words, label)) title=(say!(words, label)) { (icon(drawing)) } }
        };
        html! {
            header.bar {
                a.quiet href=(self.frame.url(if words.children { "/?children" } else { "/" })) aria-label=(say!(words, "go-home")) { (icon("cup")) }
                h1 {
                    span { (words.title(&self.rules())) }
                    small {
                        @if let Some(play) = &self.table.play { (say!(words, "round-number", number = play.number)) " · " }
                        (self.snapshot.code)
                        @if options.hints && self.rules().has_choices() { " · " b { (say!(words, "hints-on")) } }
                    }
                }
                (opener("rules", "help", "how-to-play"))
                (opener("tally", "trophy", "scores"))
                (opener("menu", "menu", "menu"))
            }
        }
    }

    fn sentence(&self, play: &Play) -> String {
        match (play.undone, play.story.last()) {
            (Some((seat, _)), _) => {
                say!(self.words, "undone", name = play.round.players()[seat.index()].as_str()).into()
            }
            (None, Some(beat)) => self.words.tell(beat, &self.rules(), play.round.players()),
            (None, None) if play.round.position().is_rolling_for_first() => say!(self.words, "roll-for-first").into(),
            (None, None) => say!(self.words, format!("pitch-{}", self.rules().game())).into(),
        }
    }

    fn side(&self, play: &Play, scene: &Scene) -> Markup {
        html! {
            aside #side.side {
                @if self.tv && !self.table.room.options.locked { (invitation(self)) }
                @if play.is_over() { (panels::results(self)) } @else { (boards::of(scene.round.position()).side(scene)) }
                ol #log.log data-undone[play.undone.is_some()] aria-hidden="true" {
                    @for beat in &play.story.beats { li data-number=(beat.number) { (self.words.tell(beat, &self.rules(), play.round.players())) } }
                }
            }
        }
    }
}

pub(super) async fn page(visit: Visit, query: Query, RawQuery(raw): RawQuery) -> Response {
    let (snapshot, link) = (visit.live.now(), link(&visit));
    let screen = Screen::new(&visit, &snapshot, query.get("tv").is_some(), link.as_deref());
    if !visit.canonical {
        return Redirect::to(&screen.url(&raw.map(|raw| format!("?{raw}")).unwrap_or_default())).into_response();
    }
    let body = html! {
        (screen.main(visit.live.outlook.borrow().clone().as_deref()))
        dialog #panel.panel aria-labelledby="panel-title" {}
        div #announcer.unseen role="log" {}
        div #connection.connection role="status" {}
    };
    screen.frame.page(&screen.words.title(&screen.rules()), "table", body).into_response()
}

pub(super) async fn live(
    visit: Visit,
    query: Query,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let (tv, link) = (query.get("tv").is_some(), link(&visit));
    let draw = move |visit: &Visit, snapshot: &Snapshot, outlook: Option<&Outlook>| {
        Screen::new(visit, snapshot, tv, link.as_deref()).main(outlook).into_string()
    };
    socket::open(visit, upgrade, Some(Box::new(draw)))
}
