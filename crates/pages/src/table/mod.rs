//! The table's page. Its `<main>` is drawn again after every change, and streamed to each screen.

mod bar;
pub(crate) mod claim;
mod dock;
mod invitation;
mod lobby;
mod narration;
pub mod panels;
mod picks;
mod position;
mod reactions;
pub(crate) mod screen;
mod seating;
pub(crate) mod stream;
mod tally;

use dicecup_rules::{Move, Seat};
use dicecup_table::TableRound;
use dicecup_words::say;
use maud::{Markup, PreEscaped, html};
pub use reactions::reaction_message;

use self::{
    invitation::invitation,
    stream::{CUT, Enclosure, Part, Region, cut},
};
use crate::{
    Screen, SharedParts, Stream,
    assets::EDITION,
    round::{Scene, boards, felt::felt},
    site::frame::script_messages,
    widgets::{alone, pieces::cloth},
};

/// Enough room for the parts of most tables.
const USUAL_PART_COUNT: usize = 32;

/// How far back the script can find a total. Of an older one it asks the player.
const TOTALS_LISTED: usize = 24;

/// The keys of the messages that only a table's scripts show.
const SCRIPT_MESSAGES: &[&str] = &[
    "typed-not-there",
    "typed-waits",
    "total-overtaken",
    "totals-too-late",
    "shake-denied",
];

/// The whole page.
pub fn page(screen: &Screen) -> String {
    let main = parts(screen, &mut SharedParts::default()).concat();
    let body = html! {
        (PreEscaped(main))
        dialog #panel.panel aria-labelledby="panel-title" {}
        (dock::keypad::correction_dialog(screen.words))
        @if screen.options().alone { (alone::unfinished_question(screen.words)) }
        button #tell-position.unseen aria-keyshortcuts="?" { (say!(screen.words, "tell-position")) }
        div #announcer.unseen role="log" {}
        div #connection.connection role="status" {}
        (script_messages(screen.words, SCRIPT_MESSAGES))
    };
    let title = screen.words.title(screen.variant());
    screen.frame.page(&title, "table", body)
}

/// The message that brings `screen` up to date. Each screen has its own `stream`, and all the
/// screens of a table use the same `shared` parts.
pub fn update_message(screen: &Screen, shared: &mut SharedParts, stream: &mut Stream) -> String {
    stream.message(parts(screen, shared))
}

/// The page's `<main>`, in parts.
fn parts(screen: &Screen, shared: &mut SharedParts) -> Vec<Part> {
    let main = Enclosure::of(main_element(screen));
    let mut parts = Vec::with_capacity(USUAL_PART_COUNT);
    parts.push(main.opening);

    // The bar changes only with the room, which every new round replaces.
    let draw_bar = |_: &mut SharedParts| cut(bar::bar(screen));
    let bar = shared.get_or_draw(Region::Bar, &screen.table.room, screen.words, draw_bar);
    parts.extend_from_slice(bar);

    match screen.latest_round() {
        Some(table_round) => add_round(&mut parts, screen, table_round, shared),
        None => parts.extend(cut(lobby::lobby(screen))),
    }
    parts.push(main.closing);
    parts
}

/// Adds to `parts` all that lies under the bar once a round has been started.
fn add_round(
    parts: &mut Vec<Part>,
    screen: &Screen,
    table_round: &TableRound,
    shared: &mut SharedParts,
) {
    let words = screen.words;
    let view = screen.view;
    let own_scene = screen.scene(table_round);
    // What screens share is drawn as an onlooker sees it, whichever of them asks first.
    let scene = Scene {
        control: None,
        ..own_scene
    };

    if own_scene.is_choosing() {
        parts.extend(cut(felt(&own_scene)));
    } else {
        // The felt shows the odds, so it depends on the whole view and not only on its table.
        let draw_felt = |_: &mut SharedParts| cut(felt(&scene));
        parts.extend_from_slice(shared.get_or_draw(Region::Felt, view, words, draw_felt));
    }

    let draw_sentence = |shared: &mut _| cut(narration::sentence(&scene, table_round, shared));
    let sentence = shared.get_or_draw(Region::Sentence, &view.table, words, draw_sentence);
    parts.extend_from_slice(sentence);

    let shows_invitation = screen.is_tv && !screen.options().locked;
    let own = Enclosure::of(html! {
        (dock::dock(screen, Some(&own_scene)))
        @if shows_invitation { (invitation(screen)) }
        aside #side.side { (CUT) }
    });
    let draw_side = |shared: &mut _| side(screen, &scene, table_round, shared);
    parts.push(own.opening);
    parts.extend_from_slice(shared.get_or_draw(Region::Side, &view.table, words, draw_side));
    parts.push(own.closing);
}

/// The element that holds the rest, with a cut where that goes.
fn main_element(screen: &Screen) -> Markup {
    let table_round = screen.latest_round();
    let cloth = match table_round {
        Some(table_round) => cloth(table_round.round.setup()),
        None => cloth(screen.variant()),
    };
    let typed = table_round.and_then(typed_moves);
    let tv_class = if screen.is_tv { " tv" } else { "" };
    html! {
        main
            #table
            class={ "table " (cloth) " for-" (screen.words.stakes.play_for.name()) (tv_class) }
            data-version=(screen.table.version)
            data-edition={ (*EDITION) (screen.words.children) }
            data-member[screen.is_member()]
            data-host[screen.is_host()]
            data-owner[screen.is_owner()]
            data-can-drop-referee[screen.table.can_drop_referee()]
            data-bidding[claim::is_own(screen)]
            data-seats=(screen.own_players().count())
            data-own={
                @for number in own_seats_on_felt(screen) { (number) " " }
            }
            data-round=[table_round.map(|table_round| table_round.number)]
            data-changed=[table_round.map(|table_round| table_round.changed_version)]
            data-played=[typed.as_ref().map(Vec::len)]
            data-totals=[typed.as_deref().map(latest_totals)]
        { (CUT) }
    }
}

/// The throws, choices and totals of a round with real dice. By these the script tells whether a
/// typed move arrived, when its answer did not.
fn typed_moves(table_round: &TableRound) -> Option<Vec<&Move>> {
    if !table_round.has_real_dice() {
        return None;
    }
    // An adjustment, or the skips of a latecomer, can come between without ending the turn.
    let is_typed = |mv: &&Move| !mv.is_for_table() && **mv != Move::Skip;
    Some(table_round.round.moves().iter().filter(is_typed).collect())
}

/// The points of each of the latest `typed` moves, with `x` for one that is no total.
fn latest_totals(typed: &[&Move]) -> String {
    let latest = &typed[typed.len().saturating_sub(TOTALS_LISTED)..];
    let points_of = |mv: &&Move| match mv {
        Move::Score(points) => points.to_string(),
        Move::Loss(points) => format!("-{points}"),
        Move::Blitz => "0".to_owned(),
        _ => "x".to_owned(),
    };
    latest.iter().map(points_of).collect::<Vec<_>>().join(" ")
}

/// The numbers that this screen's players have on the felt. The felt is shared, so it is the
/// script that marks them there.
fn own_seats_on_felt(screen: &Screen) -> impl Iterator<Item = usize> {
    screen
        .own_players()
        .filter_map(|own| match screen.latest_round() {
            Some(table_round) => seating::seat_in(&table_round.round, own.player).map(Seat::number),
            None => Some(own.number),
        })
}

/// What stands beside the felt: the tally or something of the game's own, and the last few moves.
fn side(
    screen: &Screen,
    scene: &Scene,
    table_round: &TableRound,
    shared: &mut SharedParts,
) -> Vec<Part> {
    let top = if table_round.is_over() {
        tally::tally(screen.words, screen.table)
    } else if scene.is_on_paper() {
        // The score sheet is on the felt already.
        boards::presentation(&scene.position().rules()).scoring(screen.words)
    } else {
        scene.board().side(scene)
    };
    let undone_at = table_round.revision.map(|_| table_round.changed_version);
    let mut parts = cut(html! {
        (top)
        ol #log.log data-undone=[undone_at] aria-hidden="true" { (CUT) }
    });

    // The lines go at the last cut, since a score sheet above the log has cuts of its own.
    let end_of_log = parts.pop();
    for played in &table_round.recap.recent_moves {
        parts.extend_from_slice(narration::log_line(scene, played, shared));
    }
    parts.extend(end_of_log);
    parts
}
