//! The OpenAPI document, and the parameters that several of its routes share.
//!
//! The parameter structs are never built. They exist for the document, and the handlers read the
//! parameters from the request.

use std::mem;

use utoipa::{
    IntoParams, OpenApi,
    openapi::{
        ContentBuilder, Ref, RefOr, Response, ResponseBuilder, Schema, Server,
        schema::AnyOf,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

use super::{contest, copies, deleting, host_role, odds, records, results, seats, tables};
use crate::problem::ProblemObject;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "dicecup",
        description = "Tables for four party dice games. A token stands for a device at one table."
    ),
    paths(
        tables::create,
        tables::import,
        tables::show,
        tables::configure,
        deleting::delete,
        deleting::restore,
        tables::start,
        tables::make_move,
        tables::correct,
        tables::record,
        tables::live,
        tables::add_entropy,
        tables::settle,
        seats::join,
        seats::change,
        seats::remove,
        seats::order,
        contest::show,
        contest::change,
        contest::draw,
        contest::change_draw,
        contest::take_back,
        contest::enter,
        host_role::claim_host,
        host_role::withdraw_claim,
        host_role::make_key,
        host_role::drop_key,
        host_role::use_key,
        odds::odds,
        odds::odds_csv,
        odds::lengths_csv,
        odds::live_odds,
        odds::advice,
        odds::review,
        records::standings,
        records::standings_csv,
        records::results_csv,
        results::list_results,
        results::show_result,
        results::change_result,
        results::add_result,
        results::add_past,
        results::take_out_past,
        results::merge,
        results::undo_merge,
        copies::make_copy,
        copies::open_from_copy,
        copies::take_in,
    ),
    components(schemas(ProblemObject))
)]
struct Document;

const CLIENT_ERRORS: &str = "400 unreadable; 401 or 403 the wrong person; 404 no such table; \
    409 a stale version; 422 an illegal move or setup; 408, 413 or 429 past a limit";

const SERVER_ERRORS: &str =
    "503 the database cannot be used just now; 500 this table's stored record is damaged";

/// The OpenAPI document of the public API, as JSON.
pub fn openapi() -> String {
    let mut document = Document::openapi();
    // It is served at `/api/openapi.json`, so this is the site's root under any sub-path.
    document.servers = Some(vec![Server::new("..")]);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("token", bearer);

    // Two kinds of event have the type `adjusted`, and `oneOf` would refuse whatever fits both.
    if let Some(RefOr::T(event)) = components.schemas.get_mut("Event")
        && let Schema::OneOf(kinds) = event
    {
        *event = Schema::AnyOf(AnyOf {
            items: mem::take(&mut kinds.items),
            description: kinds.description.take(),
            ..AnyOf::default()
        });
    }

    for path in document.paths.paths.values_mut() {
        let operations = [
            &mut path.get,
            &mut path.post,
            &mut path.patch,
            &mut path.delete,
        ];
        for operation in operations.into_iter().flatten() {
            // The tags would be the names of our modules, which mean nothing to a client.
            operation.tags = None;
            let responses = &mut operation.responses.responses;
            responses.insert("4XX".into(), problem_response(CLIENT_ERRORS).into());
            responses.insert("5XX".into(), problem_response(SERVER_ERRORS).into());
        }
    }
    document
        .to_json()
        .expect("the document has only strings as keys")
}

fn problem_response(description: &str) -> Response {
    let schema = Ref::from_schema_name("Problem");
    let content = ContentBuilder::new().schema(Some(schema)).build();
    ResponseBuilder::new()
        .description(description)
        .content("application/problem+json", content)
        .build()
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes parameters")]
pub(super) struct TablePath {
    /// The table's code, in any letter case.
    code: String,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes parameters")]
pub(super) struct SeatPath {
    /// Its place in the table's seats, from 1.
    seat: u32,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "it only describes parameters")]
pub(super) struct SeenQuery {
    /// The version that the caller saw. The call gets 409 if what it is about has changed since.
    version: Option<u64>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "it only describes parameters")]
pub(super) struct SheetQuery {
    /// Blitz or one of its presets.
    game: Option<String>,
    /// What its cells hold: each `turn`'s points, the `running` score, each game's `final` one, or
    /// `places`.
    totals: Option<String>,
    /// When it was played, where the file does not say.
    date: Option<String>,
    /// The tabs, rows, columns and games to leave out, such as `2:A5`. docs/score-sheets.md has
    /// the further keys.
    #[param(rename = "leave-out")]
    leave_out: Option<String>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "it only describes parameters")]
pub(super) struct AgainGamesQuery {
    /// `true` adds games even if they look like ones in the book. A game's id, such as `2:A5`,
    /// says that of one game, and may be given several times.
    again: Option<String>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "it only describes parameters")]
pub(super) struct RollsQuery {
    /// The dice from here on, in place of the file's: `real` or `virtual`.
    #[param(pattern = "^(real|virtual)$")]
    rolls: Option<String>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "it only describes parameters")]
pub(super) struct OddsQuery {
    /// A game or a preset.
    #[param(example = "lcr")]
    game: String,
    /// A count, or names parted by commas. The default is 2.
    players: Option<String>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "it only describes parameters")]
pub(super) struct StandingsQuery {
    /// One table's code, or up to 64 parted by commas.
    tables: String,
    /// Only this game with its presets, or this preset.
    game: Option<String>,
    /// Only rounds from this day on.
    since: Option<String>,
    /// Only rounds up to this day.
    until: Option<String>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes parameters")]
pub(super) struct ResultPath {
    /// Its id, as `results` and `results.csv` have it, or its number at the table.
    id: String,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "it only describes parameters")]
pub(super) struct AgainQuery {
    /// True adds a game even if it looks like one in the book.
    again: Option<bool>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "it only describes parameters")]
pub(super) struct TakeInQuery {
    /// Whose round goes on if both have one under way: that of the `table`, or of the `copy`. The
    /// other is kept as unfinished. Without this, such a copy gets 409 `two-rounds`.
    #[param(pattern = "^(table|copy)$")]
    round: Option<String>,
    /// True takes a copy of another record book too, and makes one book of the two.
    join: Option<bool>,
}
