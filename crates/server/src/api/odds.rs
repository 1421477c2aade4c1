//! Odds, hints and reviews. The keys are those of the commands' `--json`.

use axum::{extract::State, http::header, response::IntoResponse};
use dicecup_odds::{Fate, Odds};
use dicecup_table::Refusal;
use serde::Serialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{TablePath, body::Json};
use crate::{
    App,
    analysis::{Outlook, Question},
    pages::Query,
    problem::Problem,
    study::{self, Study},
    tables::{self, Visit},
    visitor::Visitor,
};

pub(super) fn routes() -> OpenApiRouter<App> {
    let router = OpenApiRouter::new().routes(routes!(odds)).routes(routes!(odds_csv)).routes(routes!(lengths_csv));
    router.routes(routes!(live_odds)).routes(routes!(advice)).routes(routes!(review))
}

/// Each seat's chances.
#[derive(Serialize, ToSchema)]
#[schema(as = Odds)]
struct OddsView {
    /// `exact` or `simulated`.
    method: &'static str,
    /// A bound where exact, and else the 95% half-width.
    error: f64,
    /// The chance of winning, by seat; not in 421.
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<Vec<f64>>,
    /// In 421: the chance of losing, by seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    lose: Option<Vec<f64>>,
    no_winner: f64,
    mean_turns: Option<f64>,
    /// For a whole game: pairs of a number of turns, and how many simulated games took that long.
    #[serde(skip_serializing_if = "Option::is_none")]
    lengths: Option<Vec<Vec<u64>>>,
}

fn by_fate<T>(fate: Fate, chances: T) -> (Option<T>, Option<T>) {
    if fate == Fate::Lose { (None, Some(chances)) } else { (Some(chances), None) }
}

impl From<Odds> for OddsView {
    fn from(odds: Odds) -> OddsView {
        let (win, lose) = by_fate(odds.fate, odds.chances);
        OddsView {
            method: odds.method.name(),
            error: odds.error,
            win,
            lose,
            no_winner: odds.no_winner,
            mean_turns: odds.mean_turns,
            lengths: None,
        }
    }
}

/// Documents the query, which takes each house rule as a key too.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code)]
struct StudyQuery {
    /// A game or a preset.
    #[param(example = "lcr")]
    game: String,
    /// A count, or names parted by commas. The default is 2.
    players: Option<String>,
}

async fn studied(app: &App, visitor: &Visitor, query: &Query) -> Result<Study, Problem> {
    Study::of(app, visitor, study::setup(query.pairs())?).await
}

/// The odds of a game
///
/// Each house rule, `first` and `start` may be added to the query. What cannot be solved in a moment is simulated.
#[utoipa::path(get, path = "/api/odds", params(StudyQuery), responses((status = 200, description = "The odds", body = OddsView)))]
async fn odds(State(app): State<App>, visitor: Visitor, query: Query) -> Result<Json<OddsView>, Problem> {
    let study = studied(&app, &visitor, &query).await?;
    let lengths = Some(study.sample.lengths().map(|(turns, games)| vec![turns, games]).collect());
    Ok(Json(OddsView { lengths, mean_turns: study.mean_turns(), ..study.odds.into() }))
}

fn spreadsheet(study: &Study, of: &str, text: String) -> impl IntoResponse + use<> {
    let name = format!("attachment; filename=\"{of}-{}-{}.csv\"", study.setup.game(), study.setup.players().len());
    ([(header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()), (header::CONTENT_DISPOSITION, name)], text)
}

/// The seats' chances, for a spreadsheet
#[utoipa::path(get, path = "/api/odds.csv", params(StudyQuery),
    responses((status = 200, description = "A row a seat", body = String, content_type = "text/csv")))]
async fn odds_csv(State(app): State<App>, visitor: Visitor, query: Query) -> Result<impl IntoResponse, Problem> {
    studied(&app, &visitor, &query).await.map(|study| spreadsheet(&study, "odds", study.seats_csv()))
}

/// The lengths of simulated games, for a spreadsheet
#[utoipa::path(get, path = "/api/lengths.csv", params(StudyQuery),
    responses((status = 200, description = "A row a length", body = String, content_type = "text/csv")))]
async fn lengths_csv(State(app): State<App>, visitor: Visitor, query: Query) -> Result<impl IntoResponse, Problem> {
    studied(&app, &visitor, &query).await.map(|study| spreadsheet(&study, "lengths", study.lengths_csv()))
}

/// What the table's screens are shown, with the round that it is about.
async fn outlook(visit: &Visit) -> Result<(Outlook, dicecup_rules::Round), Problem> {
    let snapshot = visit.live.now();
    let round = snapshot.table.in_play().ok_or(Refusal::NoRound)?.round.clone();
    let question = Question::of(&snapshot.table).ok_or(Problem::SwitchedOff)?;
    let _place = visit.app.analysis.queue(visit.visitor.address)?;
    Ok((visit.app.analysis.outlook(question, round.clone()).await?, round))
}

/// Each seat's chance in the round in play, unless the host has switched `odds` off
#[utoipa::path(get, path = "/api/tables/{code}/odds", params(TablePath), responses((status = 200, description = "The odds", body = OddsView)))]
async fn live_odds(visit: Visit) -> Result<Json<OddsView>, Problem> {
    Ok(Json(outlook(&visit).await?.0.odds.ok_or(Problem::SwitchedOff)?.into()))
}

/// Every legal choice, best first.
#[derive(Serialize, ToSchema)]
#[schema(as = Advice)]
struct AdviceView {
    seat: Option<usize>,
    method: &'static str,
    /// What `cost` is counted in: `chance`, or for Blitz alone `turns`.
    unit: &'static str,
    /// Empty unless a choice is due.
    choices: Vec<ChoiceView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Choice)]
struct ChoiceView {
    r#move: String,
    /// Of winning; in 421, of not losing.
    chance: f64,
    /// What it gives up against the best.
    cost: f64,
}

/// The coach's view of the choice that is due, where the host has switched `hints` on
#[utoipa::path(get, path = "/api/tables/{code}/advice", params(TablePath), responses((status = 200, description = "The advice", body = AdviceView)))]
async fn advice(visit: Visit) -> Result<Json<AdviceView>, Problem> {
    let (outlook, round) = outlook(&visit).await?;
    let advice = outlook.advice.ok_or(Problem::SwitchedOff)?;
    let choices = advice.choices.iter().map(|choice| ChoiceView {
        r#move: round.write_move(choice.step),
        chance: choice.chance,
        cost: choice.cost,
    });
    let seat = advice.seat.map(|seat| seat.number());
    Ok(Json(AdviceView { seat, method: advice.method.name(), unit: advice.unit.name(), choices: choices.collect() }))
}

/// A finished round, looked back on.
#[derive(Serialize, ToSchema)]
#[schema(as = Review)]
struct ReviewView {
    method: &'static str,
    /// What luck, skill and costs are counted in: `chance`, or for Blitz alone `turns`.
    unit: &'static str,
    /// The chances of winning by seat, before the first move and after each; not in 421.
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<Vec<Vec<f64>>>,
    /// In 421: the same for losing.
    #[serde(skip_serializing_if = "Option::is_none")]
    lose: Option<Vec<Vec<f64>>>,
    accounts: Vec<Account>,
    decisions: Vec<Decision>,
    turning_points: Vec<TurningPoint>,
}

#[derive(Serialize, ToSchema)]
struct Account {
    seat: usize,
    luck: f64,
    skill: f64,
    /// What came of the others' choices.
    gifts: f64,
}

#[derive(Serialize, ToSchema)]
struct Decision {
    /// The move's number, from 1.
    number: usize,
    seat: usize,
    r#move: String,
    best: String,
    cost: f64,
}

#[derive(Serialize, ToSchema)]
struct TurningPoint {
    number: usize,
    /// Whose chance changed most.
    seat: usize,
    swing: f64,
}

/// The review of a finished round
#[utoipa::path(get, path = "/api/tables/{code}/rounds/{round}/review", params(TablePath, ("round" = u32, Path, description = "Its number, from 1")),
    responses((status = 200, description = "The review", body = ReviewView)))]
async fn review(visit: Visit) -> Result<Json<ReviewView>, Problem> {
    let (_, round) = tables::finished_round(&visit).await?;
    let review = visit.app.analysis.review(visit.visitor.address, &round).await?;
    let (win, lose) = by_fate(review.fate, review.chances.clone());
    let accounts = (1..).zip(&review.accounts).map(|(seat, own)| Account {
        seat,
        luck: own.luck,
        skill: own.skill,
        gifts: own.gifts,
    });
    let decisions = review.decisions.iter().map(|made| Decision {
        number: made.index + 1,
        seat: made.seat.number(),
        r#move: round.write_move(made.played),
        best: round.write_move(made.best),
        cost: made.cost,
    });
    let points = review.turning_points.iter().map(|point| TurningPoint {
        number: point.index + 1,
        seat: point.seat.number(),
        swing: point.swing,
    });
    let (method, unit) = (review.method.name(), review.unit.name());
    Ok(Json(ReviewView {
        method,
        unit,
        win,
        lose,
        accounts: accounts.collect(),
        decisions: decisions.collect(),
        turning_points: points.collect(),
    }))
}
