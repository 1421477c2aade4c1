//! What can go wrong in a command, in the user's language, and the status that it ends with.

use std::{
    error::Error,
    fmt,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use dicecup_words::{Args, Medium, Words, say};

use crate::output::BAD;

/// One of the `error-…` messages, to be put into words when it is shown.
#[derive(Debug)]
pub struct Failure {
    key: &'static str,
    args: Vec<(&'static str, String)>,
    /// Wrong usage that the argument parser cannot see.
    usage: bool,
}

impl Failure {
    pub fn new(key: &'static str) -> Failure {
        Failure {
            key,
            args: Vec::new(),
            usage: false,
        }
    }

    pub fn usage(key: &'static str) -> Failure {
        Failure {
            usage: true,
            ..Failure::new(key)
        }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Failure {
        self.args.push((name, value.to_string()));
        self
    }

    fn say(&self, words: Words) -> String {
        words
            .say(
                &format!("error-{}", self.key),
                Some(&Args::from_iter(self.args.iter().cloned())),
            )
            .into()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.say(Words::default()))
    }
}

impl Error for Failure {}

/// An error with its causes.
pub fn explain(error: &anyhow::Error, words: Words, medium: Medium) -> String {
    let cause = |cause: &(dyn Error + 'static)| match (
        cause.downcast_ref(),
        cause.downcast_ref().map(io::Error::kind),
    ) {
        (Some(refusal), _) => words.error(refusal, medium),
        (_, Some(ErrorKind::NotFound)) => say!(words, "error-not-found").into(),
        (_, Some(ErrorKind::PermissionDenied)) => say!(words, "error-not-allowed").into(),
        (_, Some(ErrorKind::StorageFull)) => say!(words, "error-disk-full").into(),
        (_, Some(ErrorKind::IsADirectory)) => say!(words, "error-not-a-file").into(),
        _ => cause.to_string(),
    };
    // A failure is always outermost, whether it is the error itself or the context of another.
    let own = error
        .downcast_ref::<Failure>()
        .map(|failure| failure.say(words));
    let causes = error.chain().skip(own.iter().len()).map(cause);
    own.into_iter()
        .chain(causes)
        .collect::<Vec<_>>()
        .join(&say!(words, "colon"))
}

/// Reports an error, and gives the status: 1 for bad input, 2 for wrong usage. A closed pipe is no error.
pub fn exit_code(words: Words, result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    // With standard error closed too, the status is all that can be said.
    let _ = writeln!(
        anstream::stderr(),
        "{BAD}{}{BAD:#} {}",
        say!(words, "error"),
        explain(&error, words, Medium::Program)
    );
    ExitCode::from(
        if error
            .downcast_ref::<Failure>()
            .is_some_and(|failure| failure.usage)
        {
            2
        } else {
            1
        },
    )
}
