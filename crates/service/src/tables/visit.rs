//! A request to one table: finding the table, knowing who asks, and running their commands.

use std::sync::Arc;

use dicecup_pages::{Query, Screen};
use dicecup_table::{Code, Command, Device, Handle, NewSeat, Refusal, Table};
use tokio::sync::MutexGuard;

use super::{Snapshot, live::LiveTable};
use crate::{
    Counted, Credentials, Problem, Request, Service, analysis::LatestForecast, token::Token,
};

/// A request whose table has been found.
pub(crate) struct TableVisit<'a> {
    pub service: &'a Arc<Service>,
    pub request: &'a Request<'a>,
    /// What the sender knows the table by.
    pub handle: Handle,
    /// The sender's device, which the table may or may not know.
    pub device: Option<Device>,
    pub(super) live: Arc<LiveTable>,
    /// The version that the sender says they saw, in `?version=`.
    pub seen: Option<u64>,
}

/// A seat that has just been taken.
pub(crate) struct TakenSeat {
    /// Its place at the table, from 1.
    pub number: usize,
    /// The token of the device that took it.
    pub token: Token,
}

impl<'a> TableVisit<'a> {
    /// Finds the table whose code the request spells as `written_code`.
    ///
    /// A code is all that it takes to see a table, so wrong guesses are limited. Past the limit, a
    /// right guess must look like a wrong one, but those who have a seat play on.
    pub async fn begin(
        service: &'a Arc<Service>,
        request: &'a Request<'a>,
        written_code: &str,
    ) -> Result<TableVisit<'a>, Problem> {
        let visit = TableVisit::begin_even_if_deleted(service, request, written_code).await?;
        if visit.table().is_deleted() {
            return Err(Problem::NoTable);
        }
        Ok(visit)
    }

    /// As [`TableVisit::begin`], but it also finds a deleted table that the sender can bring back.
    pub async fn begin_even_if_deleted(
        service: &'a Arc<Service>,
        request: &'a Request<'a>,
        written_code: &str,
    ) -> Result<TableVisit<'a>, Problem> {
        let seen = seen_version(&request.parse_query())?;
        let out_of_guesses = request.limits.is_spent(Counted::WrongCode);
        if out_of_guesses && request.credentials.is_anonymous() {
            return Err(Problem::TooManyGuesses);
        }

        let found = match Code::parse(written_code) {
            Some(code) => service.live_table(code).await,
            None => Err(Problem::NoTable),
        };
        let live = match found {
            Ok(live) => live,
            Err(Problem::NoTable) => return Err(request.count_wrong_code(Problem::NoTable)),
            Err(problem) => return Err(problem),
        };
        let token = request
            .credentials
            .token_at(live.code, &live.snapshot().table().room);
        let visit = TableVisit {
            service,
            request,
            handle: Handle::Code(live.code),
            device: token.as_ref().map(Token::device),
            live,
            seen,
        };
        if !visit
            .table()
            .exists_for(visit.device.as_ref(), service.runtime.now())
        {
            return Err(request.count_wrong_code(Problem::NoTable));
        }
        // Asked again, since the sender's other requests may have used the limit up meanwhile.
        if request.limits.is_spent(Counted::WrongCode) && !visit.is_known() {
            return Err(Problem::TooManyGuesses);
        }
        Ok(visit)
    }

    pub fn code(&self) -> Code {
        self.live.code
    }

    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.live.snapshot()
    }

    /// The table as it stands.
    pub fn table(&self) -> Arc<Table> {
        self.snapshot().table().clone()
    }

    /// The token that the sender has for this table.
    pub fn token(&self) -> Option<Token> {
        self.request
            .credentials
            .token_at(self.code(), &self.table().room)
    }

    /// Waits until no forecast of the table is under way, and gives the latest.
    pub async fn latest_forecast(&self) -> MutexGuard<'_, LatestForecast> {
        self.live.forecast.lock().await
    }

    /// Whether the sender is the host or has a seat.
    pub fn is_known(&self) -> bool {
        self.table().room.knows(self.device.as_ref())
    }

    pub fn is_host(&self) -> bool {
        self.table().room.is_host(self.device.as_ref())
    }

    /// Refuses anybody but the host, before any work is done for them.
    pub fn require_host(&self) -> Result<(), Refusal> {
        if self.is_host() {
            Ok(())
        } else if self.is_known() {
            Err(Refusal::HostOnly)
        } else {
            Err(Refusal::Stranger)
        }
    }

    /// Refuses anybody but the table's owner, before any work is done for them.
    pub fn require_owner(&self) -> Result<(), Refusal> {
        self.table().room.check_owner(self.device.as_ref())
    }

    /// Calls `draw` with the table as the sender sees it.
    pub fn on_screen<T>(&self, draw: impl FnOnce(&Screen) -> T) -> T {
        let snapshot = self.snapshot();
        let query = self.request.parse_query();
        let device = self.device.as_ref();
        let now = self.service.runtime.now();
        self.request.in_frame(|frame| {
            draw(&Screen::new(
                frame,
                self.code(),
                &snapshot.view,
                device,
                &query,
                now,
            ))
        })
    }

    /// Runs a command in the sender's name, and returns the table once the change is stored.
    pub async fn run(&self, command: Command) -> Result<Arc<Snapshot>, Problem> {
        self.run_as_of(command, self.seen).await
    }

    /// Runs a command that was made from the table at version `seen`. It is refused if what it is
    /// about has changed since.
    pub async fn run_as_of(
        &self,
        command: Command,
        seen: Option<u64>,
    ) -> Result<Arc<Snapshot>, Problem> {
        let device = self.device.clone().ok_or(Refusal::Stranger)?;
        // Moves are bounded by the length of a round, and so need no limit of their own.
        let is_move = matches!(command, Command::Move(_));
        if !is_move && !self.request.limits.allow(Counted::Change) {
            return Err(Problem::TooManyChanges);
        }
        self.live.run(device, command, seen).await
    }

    /// Gives the sender a device that the table can get to know, and returns its token.
    pub fn admit(&mut self) -> Result<Token, Refusal> {
        let credentials = &self.request.credentials;
        // A program that sends a wrong token should hear of it, and not get another seat.
        if matches!(credentials, Credentials::Bearer(_)) && !self.is_known() {
            return Err(Refusal::Stranger);
        }
        let new_token = || credentials.new_token(self.code(), &*self.service.runtime);
        let token = self.token().unwrap_or_else(new_token);
        self.device = Some(token.device());
        Ok(token)
    }

    /// Seats the sender, or for the host a bot.
    pub async fn join(&mut self, new_seat: NewSeat) -> Result<TakenSeat, Problem> {
        if new_seat.bot.is_some() {
            self.require_host()?;
        }
        let token = self.admit()?;
        let typed_name = new_seat.name.clone();
        let snapshot = self.run(Command::Join(new_seat)).await?;

        let name = typed_name.parse()?;
        let seats = &snapshot.table().room.seats;
        let index = seats.iter().position(|player| player.name == name);
        let number = index.ok_or(Refusal::NoSuchSeat)? + 1;
        Ok(TakenSeat { number, token })
    }

    /// Shows the sender's reaction on every screen that follows the table through this service.
    /// Nothing is stored.
    pub fn react(&self, picture: &str) -> Result<(), Problem> {
        let table = self.table();
        let player = table.room.first_seat_of(self.device.as_ref());
        let player = player.ok_or(Refusal::Stranger)?;
        let message = dicecup_pages::table::reaction_message(&table, player, picture);
        let message = message.ok_or(Problem::SwitchedOff)?;
        self.live
            .react(player.id, message, self.service.runtime.now())
    }

    /// Lets the sender pick whom the round will single out, by that player's id as `written`. Like
    /// a reaction, it is not stored.
    pub async fn pick(&self, written: &str) -> Result<(), Problem> {
        let device = self.device.clone().ok_or(Refusal::Stranger)?;
        let backed = written.parse().or(Err(Refusal::NoSuchSeat))?;
        if !self.request.limits.allow(Counted::Change) {
            return Err(Problem::TooManyChanges);
        }
        self.live.pick(device, backed).await?;
        Ok(())
    }
}

impl Request<'_> {
    /// Counts a wrong code against the sender. Returns `problem` while they are within the limit.
    pub(crate) fn count_wrong_code(&self, problem: Problem) -> Problem {
        if self.limits.allow(Counted::WrongCode) {
            problem
        } else {
            Problem::TooManyGuesses
        }
    }
}

fn seen_version(query: &Query) -> Result<Option<u64>, Problem> {
    let Some(text) = query.get("version") else {
        return Ok(None);
    };
    match text.parse() {
        Ok(version) => Ok(Some(version)),
        Err(_) => Err(Problem::Invalid("version must be a whole number".into())),
    }
}
