//! `POST /phones`, by which somebody at the server's own computer lets phones join.

use axum::http::{Method, StatusCode};
use dicecup_pages::Query;
use dicecup_service::{Problem, Request, Response};
use tokio::sync::oneshot;

use super::visitor::Visitor;
use crate::server::Shared;

/// Opens the server to its network. With `?address=`, it picks the address that QR codes carry.
pub(super) async fn let_join(
    shared: &Shared,
    visitor: &Visitor<'_>,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    if request.method != Method::POST {
        return Err(Problem::WrongMethod(vec![Method::POST]));
    }
    if !visitor.is_local {
        return Err(Problem::NoPage);
    }

    let site = &shared.site;
    if let Some(address) = Query::parse(request.query).get("address") {
        site.pick_address(address);
    } else if site.can_open_to_lan() {
        open_to_lan(shared).await?;
    } else if !site.is_lan() {
        return Err(Problem::NoPage);
    }
    Ok(Response::empty(StatusCode::NO_CONTENT))
}

async fn open_to_lan(shared: &Shared) -> Result<(), Problem> {
    let (reply, answer) = oneshot::channel();
    shared
        .widen
        .send(reply)
        .await
        .or(Err(Problem::CannotOpen))?;
    match answer.await {
        Ok(true) => Ok(()),
        Ok(false) | Err(_) => Err(Problem::CannotOpen),
    }
}
