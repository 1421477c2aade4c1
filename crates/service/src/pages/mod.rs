//! The routes of the pages. They gather what a page shows, and `dicecup-pages` draws it.

mod alone;
mod contest;
mod home;
mod odds;
mod preview;
mod records;
mod table;
mod trainer;

use std::sync::Arc;

pub(crate) use contest::answer_pass;
use http::StatusCode;

use crate::{
    Follower, Problem, Reply, Request, Response, Service,
    route::{BookPage, Page, TablePage},
    tables::TableVisit,
};

/// Answers for a page that belongs to no table.
pub(crate) async fn answer(
    service: &Arc<Service>,
    request: &Request<'_>,
    page: Page,
) -> Result<Response, Problem> {
    match page {
        Page::Home => Ok(home::page(service, request).await),
        Page::Join => home::join(request),
        Page::Setup => home::setup(request),
        Page::Odds => Ok(odds::page(service, request).await),
        Page::Standings => Ok(records::joint_standings(service, request).await),
        Page::Trainer => trainer::page(request),
        Page::Drill => trainer::drill(service, request).await,
        Page::Progress => Ok(trainer::progress(request)),
        Page::Preview => preview::for_new_table(service, request).await,
        Page::Card => trainer::card(service, request).await,
        Page::Now => home::now(service, request).await,
        Page::Lesson => alone::lesson(request),
        Page::Puzzle => Ok(alone::puzzle_page(request)),
        Page::PuzzleStep => alone::puzzle_step(service, request).await,
        Page::Profile => Ok(alone::profile_page(request)),
        Page::ProfileCards => alone::profile_cards(service, request).await,
    }
}

/// Answers for a page of the table whose code the request spells as `written_code`.
pub(crate) async fn answer_at_table(
    mut visit: TableVisit<'_>,
    written_code: &str,
    page: TablePage<'_>,
) -> Result<Reply, Problem> {
    let response = match page {
        TablePage::Live => return Ok(Reply::Follow(Box::new(Follower::page(&visit)))),
        TablePage::Table => table::page(&visit, written_code).await?,
        TablePage::SitDown => table::sit_down(&mut visit).await?,
        TablePage::React { picture } => {
            visit.react(picture)?;
            Response::empty(StatusCode::NO_CONTENT)
        }
        TablePage::Pick { player } => {
            visit.pick(player).await?;
            Response::empty(StatusCode::NO_CONTENT)
        }
        TablePage::QrCode => table::qr_code(&visit, &visit.handle.path(""))?,
        TablePage::PassQrCode { table } => contest::pass_qr_code(&visit, table).await?,
        TablePage::Panel { name } => table::panel(&visit, name)?,
        TablePage::Preview => preview::for_book(&visit).await?,
        TablePage::Book(page) => book_page(&visit, page).await?,
    };
    Ok(response.into())
}

/// Answers for a link that only reads, and spells its key as `written_key`.
pub(crate) async fn answer_reader(
    service: &Arc<Service>,
    request: &Request<'_>,
    written_key: &str,
    page: BookPage<'_>,
) -> Result<Response, Problem> {
    let visit = TableVisit::begin_reading(service, request, written_key).await?;
    // A file is the same for everybody, and a TV must not be led to an address that has the code.
    let is_for_all = matches!(page, BookPage::ContestCsv | BookPage::ContestQrCode)
        || request.parse_query().get("tv").is_some();
    if is_for_all || !visit.is_known_by_secret() {
        return book_page(&visit, page).await;
    }
    // Whoever has a part at the table gets the page with all that they can do there.
    let rest: Vec<&str> = request.path.split('/').skip(3).collect();
    let mut location = format!("/t/{}/{}", visit.code(), rest.join("/"));
    if !request.query.is_empty() {
        location = format!("{location}?{}", request.query);
    }
    Ok(Response::redirect(location))
}

async fn book_page(visit: &TableVisit<'_>, page: BookPage<'_>) -> Result<Response, Problem> {
    match page {
        BookPage::Records => records::page(visit).await,
        BookPage::Contest => contest::page(visit).await,
        BookPage::ContestCsv => contest::csv(visit),
        BookPage::ContestQrCode => contest::qr_code(visit).await,
        BookPage::Result { id } => records::result(visit, id).await,
        BookPage::Review { round } => table::review(visit, round).await,
        BookPage::Replay { round } => table::replay(visit, round).await,
    }
}
