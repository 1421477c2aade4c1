//! Which route a request is for. Every path of the site is in this file.

use std::borrow::Cow;

use http::Method;
use percent_encoding::percent_decode_str;

use crate::{Problem, Request};

/// What a request asks for.
#[derive(Debug, PartialEq)]
pub(crate) enum Route<'a> {
    Page(Page),
    Api(Call),
    /// A page of the table whose code was written so.
    TablePage(&'a str, TablePage<'a>),
    /// A page of a record book, by a link that only reads and whose key was written so.
    Reading(&'a str, BookPage<'a>),
    /// The way into one of a contest's tables, by such a link and with its pass in the query.
    Pass {
        key: &'a str,
        table: &'a str,
    },
    /// The game file, by such a link.
    ReadingGameFile(&'a str),
    /// A call to the table whose code was written so.
    TableApi(&'a str, TableCall<'a>),
}

/// A page that belongs to no table.
#[derive(Debug, PartialEq)]
pub(crate) enum Page {
    Home,
    Join,
    Setup,
    Odds,
    Standings,
    Trainer,
    Drill,
    Progress,
    Card,
    Now,
    Lesson,
    Puzzle,
    PuzzleStep,
    Profile,
    ProfileCards,
    Preview,
}

/// A page of one table.
#[derive(Debug, PartialEq)]
pub(crate) enum TablePage<'a> {
    Table,
    SitDown,
    Live,
    React { picture: &'a str },
    Pick { player: &'a str },
    QrCode,
    PassQrCode { table: &'a str },
    Panel { name: &'a str },
    Preview,
    Book(BookPage<'a>),
}

/// A page of one table that only shows what has been played.
#[derive(Debug, PartialEq)]
pub(crate) enum BookPage<'a> {
    Records,
    Contest,
    ContestCsv,
    ContestQrCode,
    Result { id: &'a str },
    Review { round: &'a str },
    Replay { round: &'a str },
}

/// A call of the API that names no table in its path.
#[derive(Debug, PartialEq)]
pub(crate) enum Call {
    OpenTable,
    Import,
    Odds,
    OddsCsv,
    LengthsCsv,
    Standings,
    StandingsCsv,
    ResultsCsv,
    ListTables,
    OpenFromCopy,
}

/// A call of the API to one table.
#[derive(Debug, PartialEq)]
pub(crate) enum TableCall<'a> {
    Show,
    Configure,
    Delete,
    Restore,
    Live,
    Record,
    StartRound,
    Move,
    Correct,
    AddEntropy,
    Settle,
    Join,
    ChangeSeat { seat: &'a str },
    RemoveSeat { seat: &'a str },
    OrderSeats,
    ClaimHost,
    WithdrawClaim,
    MakeHostKey,
    DropHostKey,
    UseHostKey,
    TakeOwnership,
    AddPastGames,
    RemovePastGame { id: &'a str },
    ListResults,
    AddResult,
    ShowResult { id: &'a str },
    ChangeResult { id: &'a str },
    Merge,
    UndoMerge { id: &'a str },
    ShowContest,
    ChangeContest,
    DrawRound,
    ChangeDraw { round: &'a str },
    TakeBackDraw { round: &'a str },
    EnterResult { table: &'a str },
    MakeCopy,
    TakeInCopy,
    Odds,
    Advice,
    Review { round: &'a str },
}

/// Whether the body of a request to `path` is a whole file, and so may be large.
pub fn takes_upload(path: &str) -> bool {
    let segments: Vec<&str> = path.split('/').skip(1).collect();
    matches!(
        match_route("POST", &segments),
        Some(
            Route::Page(Page::Preview)
                | Route::TablePage(_, TablePage::Preview)
                | Route::Api(Call::Import | Call::OpenFromCopy)
                | Route::TableApi(_, TableCall::AddPastGames | TableCall::TakeInCopy)
        )
    )
}

/// The parts of `path` between its slashes, with their percent escapes undone.
pub(crate) fn decode_path(path: &str) -> Vec<Cow<'_, str>> {
    path.split('/')
        .skip(1)
        .map(|segment| percent_decode_str(segment).decode_utf8_lossy())
        .collect()
}

impl<'a> Route<'a> {
    /// The route of `request`, whose path has these `segments`.
    pub fn find(request: &Request, segments: &[&'a str]) -> Result<Route<'a>, Problem> {
        let find_for = |method: &Method| {
            // A HEAD request is answered as a GET, and the shell leaves the body out.
            let method = if method == Method::HEAD {
                "GET"
            } else {
                method.as_str()
            };
            match_route(method, segments)
                .filter(|route| !route.is_for_keeper_only() || request.is_from_keeper())
        };
        if let Some(route) = find_for(&request.method) {
            return Ok(route);
        }

        let mut allowed = vec![
            Method::GET,
            Method::HEAD,
            Method::POST,
            Method::PATCH,
            Method::DELETE,
        ];
        allowed.retain(|method| find_for(method).is_some());
        if allowed.is_empty() {
            Err(Problem::NoPage)
        } else {
            Err(Problem::WrongMethod(allowed))
        }
    }

    /// Whether it exists only for whoever keeps the whole store.
    fn is_for_keeper_only(&self) -> bool {
        matches!(
            self,
            Route::Api(Call::ListTables) | Route::TableApi(_, TableCall::TakeOwnership)
        )
    }
}

fn match_route<'a>(method: &str, segments: &[&'a str]) -> Option<Route<'a>> {
    let route = match segments {
        ["api", "tables", code, rest @ ..] => Route::TableApi(code, table_call(method, rest)?),
        ["api", name] => Route::Api(call(method, name)?),
        ["t", code, rest @ ..] => Route::TablePage(code, table_page(method, rest)?),
        ["r", key, "game-file"] if method == "GET" => Route::ReadingGameFile(key),
        ["r", key, "tables", table] if ["GET", "POST"].contains(&method) => {
            Route::Pass { key, table }
        }
        ["r", key, rest @ ..] if method == "GET" => Route::Reading(key, book_page(rest)?),
        // A page's downloads are the API's, in its reader's form of CSV.
        [name] if name.ends_with(".csv") => Route::Api(call(method, name)?),
        ["preview"] if method == "POST" => Route::Page(Page::Preview),
        _ if method == "GET" => Route::Page(page(segments)?),
        _ => return None,
    };
    Some(route)
}

fn page(segments: &[&str]) -> Option<Page> {
    let page = match segments {
        [""] => Page::Home,
        ["join"] => Page::Join,
        ["new"] => Page::Setup,
        ["odds"] => Page::Odds,
        ["standings"] => Page::Standings,
        ["train"] => Page::Trainer,
        ["train", "drill"] => Page::Drill,
        ["train", "progress"] => Page::Progress,
        ["card"] => Page::Card,
        ["now"] => Page::Now,
        ["learn"] => Page::Lesson,
        ["puzzle"] => Page::Puzzle,
        ["puzzle", "step"] => Page::PuzzleStep,
        ["profile"] => Page::Profile,
        ["profile", "cards"] => Page::ProfileCards,
        _ => return None,
    };
    Some(page)
}

/// `segments` are those after `/t/{code}`.
fn table_page<'a>(method: &str, segments: &[&'a str]) -> Option<TablePage<'a>> {
    let page = match (method, segments) {
        ("GET", []) => TablePage::Table,
        ("POST", []) => TablePage::SitDown,
        ("GET", ["live"]) => TablePage::Live,
        ("POST", ["reactions", picture]) => TablePage::React { picture },
        ("POST", ["picks", player]) => TablePage::Pick { player },
        ("GET", ["qr.svg"]) => TablePage::QrCode,
        ("GET", ["tables", table, "qr.svg"]) => TablePage::PassQrCode { table },
        ("GET", ["panels", name]) => TablePage::Panel { name },
        ("POST", ["preview"]) => TablePage::Preview,
        ("GET", rest) => TablePage::Book(book_page(rest)?),
        _ => return None,
    };
    Some(page)
}

/// `segments` are those after `/t/{code}` or `/r/{key}`.
fn book_page<'a>(segments: &[&'a str]) -> Option<BookPage<'a>> {
    let page = match segments {
        ["records"] => BookPage::Records,
        ["contest"] => BookPage::Contest,
        ["contest.csv"] => BookPage::ContestCsv,
        ["contest", "qr.svg"] => BookPage::ContestQrCode,
        ["results", id] => BookPage::Result { id },
        ["rounds", round] => BookPage::Review { round },
        ["rounds", round, "replay"] => BookPage::Replay { round },
        _ => return None,
    };
    Some(page)
}

/// `name` is the segment after `/api`.
fn call(method: &str, name: &str) -> Option<Call> {
    let call = match (method, name) {
        ("POST", "tables") => Call::OpenTable,
        ("POST", "imports") => Call::Import,
        ("GET", "odds") => Call::Odds,
        ("GET", "odds.csv") => Call::OddsCsv,
        ("GET", "lengths.csv") => Call::LengthsCsv,
        ("GET", "standings") => Call::Standings,
        ("GET", "standings.csv") => Call::StandingsCsv,
        ("GET", "results.csv") => Call::ResultsCsv,
        ("GET", "tables") => Call::ListTables,
        ("POST", "copies") => Call::OpenFromCopy,
        _ => return None,
    };
    Some(call)
}

/// `segments` are those after `/api/tables/{code}`.
fn table_call<'a>(method: &str, segments: &[&'a str]) -> Option<TableCall<'a>> {
    let call = match (method, segments) {
        ("GET", []) => TableCall::Show,
        ("PATCH", []) => TableCall::Configure,
        ("DELETE", []) => TableCall::Delete,
        ("POST", ["restoration"]) => TableCall::Restore,
        ("GET", ["live"]) => TableCall::Live,
        ("GET", ["record"]) => TableCall::Record,
        ("POST", ["rounds"]) => TableCall::StartRound,
        ("POST", ["moves"]) => TableCall::Move,
        ("POST", ["corrections"]) => TableCall::Correct,
        ("POST", ["entropy"]) => TableCall::AddEntropy,
        ("POST", ["settlements"]) => TableCall::Settle,
        ("POST", ["seats"]) => TableCall::Join,
        ("PATCH", ["seats", seat]) => TableCall::ChangeSeat { seat },
        ("DELETE", ["seats", seat]) => TableCall::RemoveSeat { seat },
        ("POST", ["order"]) => TableCall::OrderSeats,
        ("POST", ["host"]) => TableCall::ClaimHost,
        ("DELETE", ["host"]) => TableCall::WithdrawClaim,
        ("POST", ["host-key"]) => TableCall::MakeHostKey,
        ("DELETE", ["host-key"]) => TableCall::DropHostKey,
        ("POST", ["host-key", "uses"]) => TableCall::UseHostKey,
        ("POST", ["owner"]) => TableCall::TakeOwnership,
        ("POST", ["past-games"]) => TableCall::AddPastGames,
        ("DELETE", ["past-games", id]) => TableCall::RemovePastGame { id },
        ("GET", ["results"]) => TableCall::ListResults,
        ("POST", ["results"]) => TableCall::AddResult,
        ("GET", ["results", id]) => TableCall::ShowResult { id },
        ("PATCH", ["results", id]) => TableCall::ChangeResult { id },
        ("POST", ["merges"]) => TableCall::Merge,
        ("DELETE", ["merges", id]) => TableCall::UndoMerge { id },
        ("GET", ["contest"]) => TableCall::ShowContest,
        ("PATCH", ["contest"]) => TableCall::ChangeContest,
        ("POST", ["contest", "rounds"]) => TableCall::DrawRound,
        ("PATCH", ["contest", "rounds", round]) => TableCall::ChangeDraw { round },
        ("DELETE", ["contest", "rounds", round]) => TableCall::TakeBackDraw { round },
        ("POST", ["contest", "tables", table]) => TableCall::EnterResult { table },
        ("GET", ["copy"]) => TableCall::MakeCopy,
        ("POST", ["copies"]) => TableCall::TakeInCopy,
        ("GET", ["odds"]) => TableCall::Odds,
        ("GET", ["advice"]) => TableCall::Advice,
        ("GET", ["rounds", round, "review"]) => TableCall::Review { round },
        _ => return None,
    };
    Some(call)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_openapi_document_describes_each_public_call_once() {
        let document: serde_json::Value = serde_json::from_str(&crate::openapi()).unwrap();
        let mut described = HashSet::new();
        for (path, operations) in document["paths"].as_object().unwrap() {
            let segments: Vec<&str> = path.split('/').skip(1).collect();
            for method in operations.as_object().unwrap().keys() {
                let route = match_route(&method.to_uppercase(), &segments)
                    .unwrap_or_else(|| panic!("{method} {path} is described, but has no route"));
                assert!(!route.is_for_keeper_only(), "{method} {path}");
                assert!(described.insert(format!("{route:?}")), "{method} {path}");
            }
        }

        // Each arm of `call` and of `table_call` is one route, and two are the keeper's.
        let source = include_str!("route.rs");
        let arms = source
            .lines()
            .filter(|line| line.trim_start().starts_with("(\""))
            .filter(|line| line.contains("Call::"))
            .count();
        assert_eq!(described.len(), arms - 2);
    }
}
