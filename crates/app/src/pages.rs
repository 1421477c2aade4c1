//! The routes of the pages, which are the server's.

use dicecup_host::{
    study::{self, Study},
    trainer::{Card, Request},
};
use dicecup_pages::{self as draw, Frame, Query, Screen};
use dicecup_rules::Round;
use dicecup_table::{
    Entry,
    records::{Filter, RoundId},
};
use dicecup_words::Medium;

use crate::{App, Reply, browser, code, failure::Failure, store, tables};

async fn finished_round(table: &str, whence: &str) -> Result<(RoundId, Round), Failure> {
    let (code, whence) = (code(table)?, whence.parse().or(Err(Failure::NoRound))?);
    let round = match whence {
        RoundId::Played(number) => store::round(code, number).await?.replay()?.last_round(),
        RoundId::Added(version, index) => {
            let entries = store::between(code, version..version + 1)
                .await?
                .entries(version)?;
            entries
                .iter()
                .flat_map(Entry::past_games)
                .nth(index as usize)
        }
    };
    Ok((
        whence,
        round
            .filter(|round| round.position().ending().is_some())
            .ok_or(Failure::NoRound)?,
    ))
}

impl App {
    pub(crate) async fn page(&mut self, route: &[&str], query: &Query) -> Result<Reply, Failure> {
        let frame = Frame {
            words: self.words,
            site: &self.site,
        };
        let page = match *route {
            [file @ ("odds.csv" | "lengths.csv")] => {
                let setup = study::setup(query.pairs())?;
                let study = Study::new(setup.clone(), self.solver.analyst(&setup).await);
                let (name, text) =
                    draw::odds::download(self.words, &study, file.trim_end_matches(".csv"));
                return Ok(Reply {
                    file: Some(name),
                    ..text.into()
                });
            }
            [] => Ok(draw::home::page(frame, query, &[])),
            [file @ ("standings.csv" | "results.csv")] => {
                let code = code(query.get("tables").unwrap_or_default())?;
                let book = store::book(code, &tables::load(code).await?).await?;
                let rounds = Filter::read(query.filter())?.apply(book.outcomes());
                let (name, text) = draw::records::download(self.words, file, &rounds);
                return Ok(Reply {
                    file: Some(name),
                    ..text.into()
                });
            }
            ["train"] => Ok(draw::trainer::page(
                frame,
                Request::read(query.pairs())?.setup(),
            )),
            ["train", "progress"] => Ok(draw::trainer::progress(self.words, query)),
            ["train", "drill"] => {
                let request = Request::read(query.pairs())?;
                let analyst = self.solver.analyst(request.setup()).await;
                Ok(draw::trainer::drill(self.words, request.drill(analyst)))
            }
            ["card"] => {
                let setup = draw::trainer::card::setup(query)?;
                Ok(draw::trainer::card::page(
                    frame,
                    &setup,
                    Card::new(&setup, self.solver.analyst(&setup).await).as_ref(),
                ))
            }
            ["new"] => Ok(draw::setup::page(frame, query)?),
            ["odds"] if let Some(wanted) = draw::odds::sweep::wanted(self.words, query) => {
                let swept =
                    wanted.map(|(sweep, setups)| dicecup_host::sweep::Swept::new(sweep, setups));
                Ok(draw::odds::sweep_page(
                    frame,
                    query,
                    swept.as_ref().map_err(String::as_str),
                ))
            }
            ["odds"] => {
                let mut studies = Vec::new();
                for setup in draw::odds::setups(query) {
                    studies.push(match setup {
                        Ok(setup) => {
                            Ok(Study::new(setup.clone(), self.solver.analyst(&setup).await).into())
                        }
                        Err(refusal) => Err(self.words.refusal(&refusal, Medium::Page)),
                    });
                }
                Ok(draw::odds::page(frame, query, &studies))
            }
            ["t", table, "rounds", number] => {
                let (number, round) = finished_round(table, number).await?;
                let review = self.solver.analyst(round.setup()).await.review(&round);
                Ok(draw::review::page(
                    frame,
                    query,
                    code(table)?,
                    number,
                    &round,
                    &review,
                    false,
                ))
            }
            ["t", table, "rounds", number, "replay"] => Ok(draw::review::replay(
                self.words,
                query,
                &finished_round(table, number).await?.1,
            )),
            ["t", table, ref rest @ ..] => {
                let (code, now) = (code(table)?, browser::context().now);
                let screen = Screen::new(
                    frame,
                    code,
                    self.tables.find(code).await?.view(),
                    Some(&tables::DEVICE),
                    query,
                    now,
                );
                match rest {
                    [] => Ok(draw::table::page(&screen)),
                    ["records"] => Ok(draw::records::page(
                        &screen,
                        query,
                        &store::book(code, screen.table()).await?,
                    )?),
                    ["panels", name] => {
                        draw::panels::panel(&screen, name, Vec::new)?.ok_or(Failure::NoPage)
                    }
                    _ => Err(Failure::NoPage),
                }
            }
            _ => Err(Failure::NoPage),
        };
        page.map(Reply::from)
    }
}
