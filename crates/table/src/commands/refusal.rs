//! Why a table says no.

use dicecup_rules::{Detail, Error, ErrorKind, Name, Reason};

use crate::contest::ContestFault;

/// Why a command was refused. Nothing changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The table has been deleted.
    Deleted,
    /// The token is missing, or is not one of this table's.
    Stranger,
    /// Only the host may.
    HostOnly,
    /// Only the owner may, and the host has taken over from them.
    OwnerOnly,
    /// The seat or the move is this player's.
    NotYours(Name),
    /// The table takes no newcomers.
    Locked,
    /// The round has changed since the version that the move answers.
    RoundChanged,
    /// What the command is about has changed since the version that its sender saw.
    TableChanged,
    /// This player is bidding to take over already.
    BidPending(Name),
    /// Somebody who has left played under this name.
    NameHasHistory(Name),
    /// The entropy is for a seed that is no longer the next.
    OldCommit,
    /// Somebody at the table has this name, or has results under it.
    NameTaken(Name),
    /// The host has added somebody under the name of another who is at the table.
    NameAddedTwice(Name),
    /// The table has this many seats, and all are taken.
    Full(usize),
    /// This many people have played at the table, which is the most that can.
    TooManyNames(usize),
    /// No seat has that number.
    NoSuchSeat,
    /// That waits until the round is over.
    InPlay,
    /// No round has started.
    NoRound,
    /// The dice are real, so `roll` will not do.
    RealDice,
    /// The dice are virtual, so nobody may name their faces.
    VirtualDice,
    /// The dice are real, so no bot can play for a person.
    NoStandIn,
    /// No move can be taken back.
    NothingToUndo,
    /// The round has reached this many moves.
    TooManyMoves(usize),
    /// The seats and settings have changed this often since a round started.
    TooManyChanges(usize),
    /// The round has had this many corrections and undos.
    TooManyCorrections(usize),
    /// A round in a file has more than this many moves.
    FileTooLong(usize),
    /// A host must be a person with a device.
    NoDevice,
    /// A setting is out of range: its key, and the least and the most for its number or its length.
    OutOfRange(&'static str, u32, u32),
    /// The entropy is not hex digits.
    BadEntropy,
    /// A new table was given no game.
    NoGame,
    /// `players` was given to a table that has seats of its own.
    PlayersHaveSeats,
    /// The round has no move of this number that was made with real dice.
    NotCorrectable(usize),
    /// With that change, a later move would be illegal.
    Clash {
        /// Its number.
        number: usize,
        /// Whose it is.
        name: Name,
        /// Its row, where there is a score sheet.
        turn: Option<usize>,
        /// Why.
        error: Error,
    },
    /// With that change, the round would be over before its last moves.
    EndsEarlier,
    /// Only a round whose score is kept on paper takes a latecomer.
    NotOnPaper,
    /// Only a round that has a referee, is kept on paper and has no bots can go on without one.
    KeepsReferee,
    /// A turn that was picked up must end before the round is written again.
    MidTurn,
    /// One change cannot both rename a player and deal them in.
    RenameFirst,
    /// There is no such picture.
    NoSuchPicture,
    /// The private host link is wrong, or has been replaced.
    WrongKey,
    /// These two have played in one round, or both have a seat, so they are not one person.
    TwoPeople(Name, Name),
    /// Nobody in the record book has this name.
    NotInBook(Name),
    /// The record book would have too many rounds, or be too large.
    BookFull,
    /// None of the rounds has a result.
    NoResult,
    /// The record book has no such round.
    NoSuchResult,
    /// Nobody with that id is joined to another person.
    NoSuchJoin,
    /// A result that is only totals or places needs two players.
    Alone,
    /// This player lacks the score or the place that the others have.
    NoTotal(Name),
    /// The game is not played for points.
    NoScores,
    /// The round was played by this many, which no correction changes.
    OtherSeats(usize),
    /// The file is no copy.
    NotACopy,
    /// The copy breaks off before its end.
    CutCopy,
    /// The copy is from a later release.
    NewerCopy,
    /// The copy has this many tables, and a request takes one.
    NotOneTable(usize),
    /// The copy is damaged under this key.
    BadCopy(&'static str),
    /// The copy is of another record book than the table's.
    OtherBook,
    /// The table and the copy each have a round under way, and nobody has said which goes on.
    TwoRounds,
    /// This is no table's code.
    NoSuchTable(String),
    /// The contest says no.
    Contest(ContestFault),
    /// The rules say no.
    Rules(Error),
}

impl Refusal {
    /// Whether the referee has refused some points, which other house rules might allow.
    pub fn is_about_points(&self) -> bool {
        let Refusal::Rules(error) = self else {
            return false;
        };
        let is_unwritable = matches!(
            error.reason(),
            Reason::IllegalMove {
                objection: Detail::BadTotal { .. },
                ..
            }
        );
        is_unwritable || is_bank_refused(error)
    }

    /// A stable name for its kind.
    pub fn code(&self) -> &'static str {
        match self {
            Refusal::Stranger => "stranger",
            Refusal::HostOnly => "host-only",
            Refusal::Deleted => "deleted",
            Refusal::OwnerOnly => "owner-only",
            Refusal::NotYours(_) => "not-yours",
            Refusal::Locked => "locked",
            Refusal::RoundChanged => "stale",
            Refusal::TableChanged => "outdated",
            Refusal::BidPending(_) => "bid-pending",
            Refusal::NameHasHistory(_) => "name-has-history",
            Refusal::OldCommit => "old-commit",
            Refusal::NameTaken(_) | Refusal::NameAddedTwice(_) => "name-taken",
            Refusal::Full(_) => "full",
            Refusal::TooManyNames(_) => "too-many-names",
            Refusal::NoSuchSeat => "no-such-seat",
            Refusal::InPlay => "in-play",
            Refusal::NoRound => "no-round",
            Refusal::RealDice => "real-dice",
            Refusal::VirtualDice => "virtual-dice",
            Refusal::NoStandIn => "no-stand-in",
            Refusal::NothingToUndo => "nothing-to-undo",
            Refusal::TooManyMoves(_) => "too-many-moves",
            Refusal::TooManyChanges(_) => "round-changed-too-often",
            Refusal::TooManyCorrections(_) => "too-many-corrections",
            Refusal::FileTooLong(..) => "file-too-long",
            Refusal::NoDevice => "no-device",
            Refusal::OutOfRange(..) => "out-of-range",
            Refusal::BadEntropy => "bad-entropy",
            Refusal::NoGame => "no-game",
            Refusal::PlayersHaveSeats => "players-have-seats",
            Refusal::NotCorrectable(_) => "not-correctable",
            Refusal::Clash { .. } => "clash",
            Refusal::EndsEarlier => "ends-earlier",
            Refusal::NotOnPaper => "not-on-paper",
            Refusal::KeepsReferee => "keeps-referee",
            Refusal::MidTurn => "mid-turn",
            Refusal::RenameFirst => "rename-first",
            Refusal::NoSuchPicture => "no-such-picture",
            Refusal::WrongKey => "wrong-key",
            Refusal::TwoPeople(..) => "two-people",
            Refusal::NotInBook(_) => "not-in-book",
            Refusal::BookFull => "book-full",
            Refusal::NoSuchResult => "no-such-round",
            Refusal::NoSuchJoin => "no-such-join",
            Refusal::Alone => "alone",
            Refusal::NoTotal(_) => "no-total",
            Refusal::NoScores => "no-scores",
            Refusal::OtherSeats(_) => "other-seats",
            Refusal::NotACopy => "not-a-copy",
            Refusal::CutCopy => "cut-copy",
            Refusal::NewerCopy => "newer-copy",
            Refusal::NotOneTable(_) => "not-one-table",
            Refusal::BadCopy(_) => "bad-copy",
            Refusal::OtherBook => "other-book",
            Refusal::TwoRounds => "two-rounds",
            Refusal::NoSuchTable(_) => "no-such-table",
            Refusal::NoResult => "no-result",
            Refusal::Contest(fault) => fault.code(),
            Refusal::Rules(error) => code_of_rules_error(error),
        }
    }
}

fn code_of_rules_error(error: &Error) -> &'static str {
    if error.line().is_some() {
        return "bad-file";
    }
    if *error.reason() == Reason::NoAnalysis {
        return "no-referee";
    }
    if is_bank_refused(error) {
        return "under-opening";
    }
    match error.kind() {
        ErrorKind::Name => "bad-name",
        ErrorKind::Players => "bad-players",
        ErrorKind::Move => "bad-move",
        ErrorKind::File => "bad-file",
        _ => "bad-setting",
    }
}

/// Whether `error` refuses a turn for having too few points to bank, or too many. Such a turn can
/// be entered as one without points.
fn is_bank_refused(error: &Error) -> bool {
    let Reason::IllegalMove { objection, .. } = error.reason() else {
        return false;
    };
    matches!(
        objection,
        Detail::UnderOpening { .. } | Detail::UnderMinimum { .. } | Detail::PastTarget { .. }
    )
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal::Rules(error)
    }
}
