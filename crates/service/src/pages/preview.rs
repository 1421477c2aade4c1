//! What would come of a file. Nothing here stores anything.

use dicecup_pages::{
    Query,
    preview::{self, BookOutlook, Preview},
};
use dicecup_table::Plan;

use crate::{
    Problem, Request, Response, Service,
    tables::TableVisit,
    upload::{self, PastUpload},
};

/// The preview of a file that would open a table.
pub(super) async fn for_new_table(
    service: &Service,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    let words = request.words;
    let query = request.parse_query();
    let bytes = request.body.clone();
    let draw = move || -> Result<String, Problem> {
        if let Some(file) = upload::rules_file(&bytes)? {
            let title = words.title(&Plan::from_rules_file(&file));
            return Ok(preview::house_rules_content(words, &title));
        }
        let choices = query.sheet_choices(None)?;
        let preview = Preview {
            reading: &upload::read_for_new_table(&bytes, &choices)?,
            choices: &choices,
            book: None,
        };
        Ok(preview::content(words, &preview, page_number(&query)))
    };
    let worker = service.analysis.reserve_for_files(request.limits).await?;
    Ok(Response::html(worker.run(draw).await??))
}

/// The preview of past games for the book of the table that is visited.
pub(super) async fn for_book(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    visit.require_owner()?;
    let worker = visit.reserve_for_files().await?;
    let words = visit.request.words;
    let query = visit.request.parse_query();
    let bytes = visit.request.body.clone();
    let table = visit.table();
    let service = visit.service.clone();
    let draw = move || -> Result<String, Problem> {
        let upload = PastUpload::read(&bytes, &query, &table)?;
        let book = BookOutlook {
            names: table.known_names(),
            verdicts: table.judge_past_games(&upload.games(), &service.context()),
            version: table.version,
        };
        let preview = Preview {
            reading: &upload.reading,
            choices: &upload.choices,
            book: Some(book),
        };
        Ok(preview::content(words, &preview, page_number(&query)))
    };
    Ok(Response::html(worker.run(draw).await??))
}

fn page_number(query: &Query) -> usize {
    let given = query.get("page").and_then(|text| text.parse().ok());
    given.unwrap_or(1)
}
