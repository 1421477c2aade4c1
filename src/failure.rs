//! What can go wrong in a command, in the user's language, and the status that it ends with.

use std::{
    error::Error,
    fmt,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use dicecup_words::{Args, Medium, Words, say};

use crate::output::BAD;

/// The exit status for input that is illegal or cannot be read.
const BAD_INPUT: u8 = 1;

/// The exit status for wrong usage, which is also the argument parser's.
pub const WRONG_USAGE: u8 = 2;

/// An error of the command's own. It holds the key of a message, and is put into words only when it
/// is shown, so the code that fails need not know the language.
#[derive(Debug)]
pub struct Failure {
    /// The message's key, without its prefix `error-`.
    key: &'static str,
    /// The message's variables, by name.
    args: Vec<(&'static str, String)>,
    status: u8,
}

impl Failure {
    /// A failure over bad input, with the message `error-{key}`.
    pub fn new(key: &'static str) -> Failure {
        Failure {
            key,
            args: Vec::new(),
            status: BAD_INPUT,
        }
    }

    /// Wrong usage that the argument parser cannot see, with the message `error-{key}`.
    pub fn usage(key: &'static str) -> Failure {
        Failure {
            status: WRONG_USAGE,
            ..Failure::new(key)
        }
    }

    /// Gives the message's variable `name` a `value`.
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Failure {
        self.args.push((name, value.to_string()));
        self
    }

    fn say(&self, words: Words) -> String {
        let key = format!("error-{}", self.key);
        let args = Args::from_iter(self.args.iter().cloned());
        words.say(&key, Some(&args)).into_owned()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.say(Words::default()))
    }
}

impl Error for Failure {}

/// Puts `error` and its causes into one line, from the outermost in.
pub fn explain(error: &anyhow::Error, words: Words, medium: Medium) -> String {
    let mut parts = Vec::new();
    let mut causes = error.chain();
    // A failure is always outermost, whether it is the error itself or the context of another. As
    // a context it cannot be recognised among the causes, but only through the whole error.
    if let Some(failure) = error.downcast_ref::<Failure>() {
        parts.push(failure.say(words));
        causes.next();
    }
    for cause in causes {
        parts.push(explain_cause(cause, words, medium));
    }
    parts.join(&say!(words, "colon"))
}

fn explain_cause(cause: &(dyn Error + 'static), words: Words, medium: Medium) -> String {
    if let Some(refusal) = cause.downcast_ref::<dicecup_rules::Error>() {
        return words.error(refusal, medium);
    }
    let message = match cause.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(ErrorKind::NotFound) => say!(words, "error-not-found"),
        Some(ErrorKind::PermissionDenied) => say!(words, "error-not-allowed"),
        Some(ErrorKind::StorageFull) => say!(words, "error-disk-full"),
        Some(ErrorKind::IsADirectory) => say!(words, "error-not-a-file"),
        _ => return cause.to_string(),
    };
    message.into_owned()
}

/// Reports the error in `result`, if there is one, and gives the status to end with.
pub fn exit_code(words: Words, result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    // A reader such as `head` closes the pipe when it has had enough, which is no error.
    if let Some(error) = error.downcast_ref::<io::Error>()
        && error.kind() == ErrorKind::BrokenPipe
    {
        return ExitCode::SUCCESS;
    }

    let label = say!(words, "error");
    let explanation = explain(&error, words, Medium::Program);
    // If standard error is closed too, the status is all that can be said.
    writeln!(anstream::stderr(), "{BAD}{label}{BAD:#} {explanation}").ok();

    match error.downcast_ref::<Failure>() {
        Some(failure) => ExitCode::from(failure.status),
        None => ExitCode::from(BAD_INPUT),
    }
}
