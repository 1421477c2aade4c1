//! The routes of the pages, which `dicecup-pages` draws.

mod records;
mod trainer;

use axum::{
    Router,
    extract::{
        FromRequestParts, RawQuery, State,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::{StatusCode, Uri, header, request::Parts},
    response::{AppendHeaders, Html, IntoResponse, Redirect, Response},
    routing::{get, post},
};
use dicecup_host::study;
use dicecup_pages::{self as draw, Frame, Screen};
use dicecup_table::{Code, NewSeat, Refusal, Table};
use dicecup_words::Medium;

use crate::{
    App, Qr, Shared, now,
    problem::Problem,
    socket,
    tables::{self, Visit},
    visitor::{Visitor, new_token, token_cookies},
};

/// A table counts as open for this long after its last change, in milliseconds.
const OPEN_FOR: u64 = 6 * 3_600_000;

type Page = Result<Html<String>, Problem>;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home))
        .route("/join", get(join))
        .route("/new", get(setup))
        .route("/odds", get(odds))
        .route("/phones", post(let_phones_join))
        .route("/odds.csv", get(spreadsheet))
        .route("/lengths.csv", get(spreadsheet))
        .route("/t/{code}", get(table).post(sit_down))
        .route("/t/{code}/live", get(live))
        .route("/t/{code}/reactions/{picture}", post(react))
        .route("/t/{code}/qr.svg", get(qr))
        .route("/t/{code}/panels/{name}", get(panel))
        .route("/t/{code}/rounds/{round}", get(review))
        .route("/t/{code}/rounds/{round}/replay", get(replay))
        .merge(records::routes())
        .merge(trainer::routes())
}

/// A request's query.
pub(crate) struct Query(pub draw::Query);

impl FromRequestParts<App> for Query {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Query, Self::Rejection> {
        Ok(Query(draw::Query::parse(
            parts.uri.query().unwrap_or_default(),
        )))
    }
}

fn framed<T>(app: &Shared, visitor: &Visitor, draw: impl FnOnce(Frame) -> T) -> T {
    draw(Frame {
        words: visitor.words,
        site: &app.site.as_seen_by(visitor),
    })
}

fn on_screen<T>(visit: &Visit, query: &draw::Query, draw: impl FnOnce(&Screen) -> T) -> T {
    let (code, snapshot, device) = (visit.live.code, visit.live.now(), visit.device.as_ref());
    framed(&visit.app, &visit.visitor, |frame| {
        draw(&Screen::new(
            frame,
            code,
            &snapshot.view,
            device,
            query,
            now(),
        ))
    })
}

async fn home(State(app): State<App>, visitor: Visitor, Query(query): Query) -> Html<String> {
    let open = open_tables(&app).await;
    Html(framed(&app, &visitor, |frame| {
        draw::home::page(frame, &query, &open)
    }))
}

/// With `--lan`, the tables that anybody on the network may walk up to.
async fn open_tables(app: &App) -> Vec<(Code, Table)> {
    let mut open = Vec::new();
    if app.site.is_lan() {
        for code in app
            .store
            .changed_since(now().saturating_sub(OPEN_FOR), 8)
            .await
            .unwrap_or_default()
        {
            let table = tables::peek(app, code)
                .await
                .ok()
                .filter(|table| !table.room.options.locked);
            open.extend(table.map(|table| (code, table)));
        }
    }
    open
}

async fn join(
    State(app): State<App>,
    visitor: Visitor,
    Query(query): Query,
) -> Result<Redirect, Problem> {
    match query.get("code").and_then(Code::parse) {
        Some(code) => Ok(Redirect::to(&format!("{}/t/{code}", app.site.base()))),
        None if app.guards.guesses.allow(visitor.address) => Err(Problem::NoTable),
        None => Err(Problem::TooManyGuesses),
    }
}

/// For a visitor at this computer: opens the server to its network, or picks the address that the QR code carries.
async fn let_phones_join(
    State(app): State<App>,
    visitor: Visitor,
    Query(query): Query,
) -> Result<StatusCode, Problem> {
    match query.get("address") {
        Some(address) if visitor.local => app.site.pick(address),
        None if visitor.local && app.site.can_open() => {
            let (done, opened) = tokio::sync::oneshot::channel();
            let _ = app.openings.send(done).await;
            opened
                .await
                .ok()
                .filter(|&opened| opened)
                .ok_or(Problem::CannotOpen)?;
        }
        None if visitor.local && app.site.is_lan() => {}
        _ => return Err(Problem::NoPage),
    }
    Ok(StatusCode::NO_CONTENT)
}

async fn setup(State(app): State<App>, visitor: Visitor, Query(query): Query) -> Page {
    Ok(Html(framed(&app, &visitor, |frame| {
        draw::setup::page(frame, &query)
    })?))
}

async fn odds(
    State(app): State<App>,
    visitor: Visitor,
    Query(query): Query,
) -> (StatusCode, Html<String>) {
    if let Some(wanted) = draw::odds::sweep::wanted(visitor.words, &query) {
        let say = |problem: Problem| {
            (
                problem.status_and_code().0,
                problem.say(visitor.words, Medium::Page),
            )
        };
        let swept = match wanted {
            Ok(wanted) => app
                .analysis
                .sweep(visitor.address, wanted)
                .await
                .map_err(say),
            Err(reason) => Err((StatusCode::UNPROCESSABLE_ENTITY, reason)),
        };
        let swept = swept
            .as_deref()
            .map_err(|(status, reason)| (*status, reason.as_str()));
        let page = framed(&app, &visitor, |frame| {
            draw::odds::sweep_page(frame, &query, swept.map_err(|(_, why)| why))
        });
        return (
            swept.err().map_or(StatusCode::OK, |(status, _)| status),
            Html(page),
        );
    }
    let (mut status, mut studies) = (StatusCode::OK, Vec::new());
    for setup in draw::odds::setups(&query) {
        let study = async { app.analysis.study(visitor.address, setup?).await }.await;
        status = study
            .as_ref()
            .err()
            .map_or(status, |problem| problem.status_and_code().0);
        studies.push(study.map_err(|problem| problem.say(visitor.words, Medium::Page)));
    }
    (
        status,
        Html(framed(&app, &visitor, |frame| {
            draw::odds::page(frame, &query, &studies)
        })),
    )
}

pub(crate) fn csv_file((name, text): (String, String)) -> Response {
    let name = format!("attachment; filename=\"{name}\"");
    (
        [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
            (header::CONTENT_DISPOSITION, name),
        ],
        text,
    )
        .into_response()
}

async fn spreadsheet(
    State(app): State<App>,
    visitor: Visitor,
    Query(query): Query,
    uri: Uri,
) -> Result<Response, Problem> {
    let study = app
        .analysis
        .study(visitor.address, study::setup(query.pairs())?)
        .await?;
    Ok(csv_file(draw::odds::download(
        visitor.words,
        &study,
        uri.path().trim_start_matches('/').trim_end_matches(".csv"),
    )))
}

fn to_table(visit: &Visit, query: Option<String>) -> Redirect {
    let query = query.map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::to(&format!(
        "{}/t/{}{query}",
        visit.app.site.base(),
        visit.live.code
    ))
}

async fn table(visit: Visit, Query(query): Query, RawQuery(raw): RawQuery) -> Response {
    if !visit.canonical {
        return to_table(&visit, raw).into_response();
    }
    let cookies = visit
        .device
        .is_none()
        .then(|| token_cookies(&visit.app, visit.live.code, &new_token()));
    (
        AppendHeaders(cookies.into_iter().flatten()),
        Html(on_screen(&visit, &query, draw::table::page)),
    )
        .into_response()
}

/// The form for sitting down, where it is sent before the scripts have loaded.
async fn sit_down(mut visit: Visit, form: String) -> Result<Response, Problem> {
    let form = draw::Query::parse(&form);
    let (name, out) = (
        form.get("name").unwrap_or_default().into(),
        form.get("out").is_some(),
    );
    let (_, token) = visit
        .join(NewSeat {
            name,
            out,
            returning: Some(false),
            ..NewSeat::default()
        })
        .await?;
    Ok((
        AppendHeaders(token_cookies(&visit.app, visit.live.code, &token)),
        to_table(&visit, None),
    )
        .into_response())
}

async fn live(
    visit: Visit,
    Query(query): Query,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    socket::open(visit, upgrade, Some(query))
}

/// Shows a player's reaction on every screen that follows the table at this server. Nothing is stored.
async fn react(visit: Visit) -> Result<StatusCode, Problem> {
    let table = visit.live.now().table.clone();
    let sitter = table
        .room
        .first_seat_of(visit.device.as_ref())
        .ok_or(Refusal::Stranger)?;
    let message =
        draw::table::reaction(&table, sitter, &visit.detail).ok_or(Problem::SwitchedOff)?;
    visit
        .live
        .react(sitter.id, message)
        .map(|()| StatusCode::NO_CONTENT)
}

async fn qr(visit: Visit) -> Result<impl IntoResponse, Problem> {
    let site = visit.app.site.shared_url(visit.visitor.host.as_deref());
    let qr = site
        .and_then(|site| Qr::new(&format!("{site}/t/{}", visit.live.code)))
        .ok_or(Problem::NoPage)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr.svg()))
}

async fn panel(visit: Visit, Query(query): Query) -> Page {
    let panel = on_screen(&visit, &query, |screen| {
        draw::panels::panel(screen, &visit.detail, || visit.app.site.lan_urls())
    });
    panel?.map(Html).ok_or(Problem::NoPage)
}

async fn review(visit: Visit, Query(query): Query) -> Page {
    let (number, round) = tables::finished_round(&visit).await?;
    let review = visit
        .app
        .analysis
        .review(visit.visitor.address, &round)
        .await?;
    let hosts = visit.live.now().table.room.is_host(visit.device.as_ref());
    let page = |frame: Frame| {
        draw::review::page(
            frame,
            &query,
            visit.live.code,
            number,
            &round,
            &review,
            hosts,
        )
    };
    Ok(Html(framed(&visit.app, &visit.visitor, page)))
}

async fn replay(visit: Visit, Query(query): Query) -> Page {
    let (_, round) = tables::finished_round(&visit).await?;
    Ok(Html(draw::review::replay(
        visit.visitor.words,
        &query,
        &round,
    )))
}

pub(crate) async fn not_found() -> Problem {
    Problem::NoPage
}

pub(crate) fn problem(app: &Shared, visitor: &Visitor, problem: &Problem) -> Response {
    let (reason, ask_code) = (
        problem.say(visitor.words, Medium::Page),
        matches!(problem, Problem::NoTable),
    );
    (
        problem.status_and_code().0,
        Html(framed(app, visitor, |frame| {
            draw::home::notice(frame, &reason, ask_code)
        })),
    )
        .into_response()
}
