//! Lines in and lines out, on a terminal or in a pipe.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Write},
    time::Duration,
};

use anyhow::{Result, ensure};
use dicecup_words::{Medium, Words};
use rustyline::{DefaultEditor, error::ReadlineError};

use crate::{
    draw::Painter,
    failure::{Failure, explain},
    output::{BAD, BOLD, wrap},
};

const MAX_LINE_BYTES: u64 = 64 << 10;

pub struct Console {
    pub painter: Painter,
    /// Present on a terminal.
    editor: Option<DefaultEditor>,
}

impl Console {
    pub fn new(words: Words, plain: bool) -> Result<Console> {
        let terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let pictures =
            terminal && !plain && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        Ok(Console {
            painter: Painter { words, pictures },
            editor: terminal.then(DefaultEditor::new).transpose()?,
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    pub fn show(&self, text: impl Display) -> io::Result<()> {
        writeln!(anstream::stdout(), "{text}")
    }

    /// Explains a wrong entry, as a sentence.
    pub fn object(&self, reason: impl Display) -> io::Result<()> {
        let reason = reason.to_string();
        let stop = if reason.ends_with(['.', '?']) {
            ""
        } else {
            "."
        };
        self.show(format!("{BAD}{}{stop}{BAD:#}", wrap(&reason, "")))
    }

    /// Lets people follow the bots.
    pub fn pause(&self, milliseconds: u64) {
        if self.is_terminal() {
            std::thread::sleep(Duration::from_millis(milliseconds));
        }
    }

    /// The answer to a question, or `None` at the end of input or on Ctrl-C.
    pub fn ask(&mut self, question: &str) -> Result<Option<String>> {
        self.show(format!("{BOLD}{question}{BOLD:#}"))?;
        let Some(editor) = &mut self.editor else {
            let mut line = Vec::new();
            let length = io::stdin()
                .lock()
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)?;
            ensure!(
                (length as u64) < MAX_LINE_BYTES,
                Failure::new("long-line").with("kibibytes", MAX_LINE_BYTES >> 10)
            );
            return Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned()));
        };
        match editor.readline("> ") {
            Ok(line) => {
                editor.add_history_entry(&line)?;
                Ok(Some(line.trim().to_owned()))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// Asks until `read` accepts the answer; `None` if the player leaves instead.
    pub fn ask_until<T>(
        &mut self,
        question: &str,
        read: impl Fn(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        let words = self.painter.words;
        while let Some(answer) = self.ask(question)?.filter(|answer| {
            !answer.eq_ignore_ascii_case("quit")
                && !answer.eq_ignore_ascii_case(&words.localize("quit"))
        }) {
            match read(&answer) {
                Ok(value) => return Ok(Some(value)),
                Err(error) => self.object(explain(&error, words, Medium::Terminal))?,
            }
        }
        Ok(None)
    }
}
