//! Reading request bodies and queries, and writing JSON answers.

use axum::{
    body::{Body, Bytes},
    extract::{FromRequest, Request},
    http::{HeaderValue, header},
    response::{IntoResponse, Response},
};
use serde::{Serialize, de::DeserializeOwned};

use crate::{App, problem::Problem};

/// The listener has read the body already, within its limit.
pub(super) async fn whole(body: Body) -> Result<Bytes, Problem> {
    axum::body::to_bytes(body, usize::MAX)
        .await
        .map_err(|error| Problem::Malformed(error.to_string()))
}

/// A JSON object in a request, whatever its Content-Type says, or JSON in an answer. An empty body counts as `{}`.
pub(crate) struct Json<T>(pub T);

impl<T: DeserializeOwned> FromRequest<App> for Json<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &App) -> Result<Json<T>, Problem> {
        let bytes = whole(request.into_body()).await?;
        let text = if bytes.trim_ascii().is_empty() {
            b"{}"
        } else {
            bytes.trim_ascii()
        };
        match serde_json::from_slice(text) {
            Err(error) if !error.is_data() => Err(Problem::Malformed(error.to_string())),
            _ if !text.starts_with(b"{") => Err(Problem::Invalid("expected a JSON object".into())),
            Ok(value) => Ok(Json(value)),
            // Reading again is slower, and names the key.
            Err(error) => {
                let located = serde_path_to_error::deserialize::<_, T>(
                    &mut serde_json::Deserializer::from_slice(text),
                );
                Err(Problem::Invalid(
                    located
                        .err()
                        .map_or(error.to_string(), |error| error.to_string()),
                ))
            }
        }
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        raw_json(serde_json::to_vec(&self.0).unwrap_or_default())
    }
}

pub(super) fn raw_json(json: impl Into<Body>) -> Response {
    let mut response = Response::new(json.into());
    response.headers_mut().insert(
        header::CONTENT_TYPE,
        HeaderValue::from_static("application/json"),
    );
    response
}
