//! The routes of the pages. They gather what a page shows, and `dicecup-pages` draws it.

mod home;
mod odds;
mod preview;
mod records;
mod table;
mod trainer;

use http::StatusCode;

use crate::{
    Follower, Problem, Reply, Request, Response, Service,
    route::{Page, TablePage},
    tables::TableVisit,
};

/// Answers for a page that belongs to no table.
pub(crate) async fn answer(
    service: &Service,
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
        TablePage::Table => table::page(&visit, written_code),
        TablePage::SitDown => table::sit_down(&mut visit).await?,
        TablePage::React { picture } => {
            visit.react(picture)?;
            Response::empty(StatusCode::NO_CONTENT)
        }
        TablePage::QrCode => table::qr_code(&visit)?,
        TablePage::Panel { name } => table::panel(&visit, name)?,
        TablePage::Records => records::page(&visit).await?,
        TablePage::Preview => preview::for_book(&visit).await?,
        TablePage::Result { id } => records::result(&visit, id).await?,
        TablePage::Review { round } => table::review(&visit, round).await?,
        TablePage::Replay { round } => table::replay(&visit, round).await?,
    };
    Ok(response.into())
}
