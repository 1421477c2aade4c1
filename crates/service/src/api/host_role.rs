//! The two ways to become a table's host: a bid that the host does not turn down, and the private
//! host link.

use dicecup_host::report::TableReport;
use dicecup_table::Command;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Empty,
    document::{SeenQuery, TablePath},
    run,
};
use crate::{Problem, Response, tables::TableVisit, token::new_secret};

/// Bid to take over as host
///
/// The bid succeeds after a wait, unless the host turns it down by making this same call. The
/// table's owner gets the role back at once.
#[utoipa::path(
    post,
    path = "/api/tables/{code}/host",
    params(TablePath, SeenQuery),
    security(("token" = [])),
    request_body = Option<Empty>,
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn claim_host(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    visit.request.json::<Empty>()?;
    run(visit, Command::ClaimHost).await
}

/// Take back a bid to take over, or turn it down (host)
#[utoipa::path(
    delete,
    path = "/api/tables/{code}/host",
    params(TablePath, SeenQuery),
    security(("token" = [])),
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn withdraw_claim(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    run(visit, Command::WithdrawClaim).await
}

/// What makes a device the host. A page takes it as `/t/{code}#host={key}`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct HostKey {
    key: String,
}

/// Make the key of the private host link, in place of any other (owner)
///
/// Only its hash is kept, so this is the one time that it is shown.
#[utoipa::path(
    post,
    path = "/api/tables/{code}/host-key",
    params(TablePath),
    security(("token" = [])),
    request_body = Option<Empty>,
    responses((status = 200, description = "The key", body = HostKey))
)]
pub(super) async fn make_key(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    visit.request.json::<Empty>()?;
    let key = new_secret(&*visit.service.runtime);
    visit.run(Command::SetHostKey(Some(key.clone()))).await?;
    Ok(Response::json(&HostKey { key }))
}

/// Have no private host link (owner)
#[utoipa::path(
    delete,
    path = "/api/tables/{code}/host-key",
    params(TablePath),
    security(("token" = [])),
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn drop_key(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    run(visit, Command::SetHostKey(None)).await
}

/// The device that is now the host.
#[derive(Serialize, ToSchema)]
struct NewHost {
    /// The token that was sent, or else a new one.
    token: String,
}

/// Become the owner and the host by that key
#[utoipa::path(
    post,
    path = "/api/tables/{code}/host-key/uses",
    params(TablePath),
    security((), ("token" = [])),
    request_body = HostKey,
    responses((status = 200, description = "The host's token", body = NewHost))
)]
pub(super) async fn use_key(visit: &mut TableVisit<'_>) -> Result<Response, Problem> {
    let HostKey { key } = visit.request.json()?;
    become_owner(visit, Command::UseHostKey(key)).await
}

/// Makes whoever keeps the whole store the owner, as after they have lost their cookies.
pub(super) async fn take_ownership(visit: &mut TableVisit<'_>) -> Result<Response, Problem> {
    become_owner(visit, Command::TakeOwnership).await
}

async fn become_owner(visit: &mut TableVisit<'_>, command: Command) -> Result<Response, Problem> {
    let token = visit.admit()?;
    visit.run(command).await?;
    let new_host = NewHost { token: token.text };
    Ok(Response::json(&new_host).granting(token.grant))
}
