//! Lines in and lines out, on a terminal or in a pipe.

use std::{
    env,
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Write},
    thread,
    time::Duration,
};

use anyhow::{Result, bail};
use dicecup_words::{Medium, Words};
use rustyline::{DefaultEditor, error::ReadlineError};

use crate::{
    failure::{Failure, explain},
    output::{BAD, BOLD, wrap},
    paint::Painter,
};

/// A line from a pipe is refused at this length, so that endless input cannot fill the memory.
const MAX_LINE_KIBIBYTES: usize = 64;

pub struct Console {
    pub painter: Painter,
    /// The line editor, which there is only on a terminal.
    editor: Option<DefaultEditor>,
}

impl Console {
    /// A console that draws pictures if it is a terminal that can show them.
    pub fn new(words: Words) -> Result<Console> {
        let mut console = Console::plain(words)?;
        let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
        console.painter.pictures = console.is_terminal() && !is_dumb;
        Ok(console)
    }

    /// A console that says everything in words.
    pub fn plain(words: Words) -> Result<Console> {
        let editor = if io::stdin().is_terminal() && io::stdout().is_terminal() {
            Some(DefaultEditor::new()?)
        } else {
            None
        };
        let painter = Painter {
            words,
            pictures: false,
        };
        Ok(Console { painter, editor })
    }

    pub fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    pub fn show(&self, text: impl Display) -> io::Result<()> {
        writeln!(anstream::stdout(), "{text}")
    }

    /// Shows the `reason` why an answer is refused, as a sentence.
    pub fn show_refusal(&self, reason: impl Display) -> io::Result<()> {
        let reason = reason.to_string();
        let mut sentence = wrap(&reason, "");
        if !reason.ends_with(['.', '?']) {
            sentence.push('.');
        }
        self.show(format!("{BAD}{sentence}{BAD:#}"))
    }

    /// Waits, so that people can follow the bots. In a pipe there is nobody to wait for.
    pub fn pause(&self, milliseconds: u64) {
        if self.is_terminal() {
            thread::sleep(Duration::from_millis(milliseconds));
        }
    }

    /// The answer to `question`, or `None` at the end of input or on Ctrl-C.
    pub fn ask(&mut self, question: &str) -> Result<Option<String>> {
        self.show(format!("{BOLD}{question}{BOLD:#}"))?;
        let line = match &mut self.editor {
            Some(editor) => read_from_terminal(editor)?,
            None => read_from_pipe()?,
        };
        Ok(line.map(|line| line.trim().to_owned()))
    }

    /// Asks `question` until `read` accepts the answer. It is `None` if the player leaves instead.
    pub fn ask_until<T>(
        &mut self,
        question: &str,
        read: impl Fn(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        let words = self.painter.words;
        while let Some(answer) = self.ask(question)? {
            if is_quit(&answer, words) {
                break;
            }
            match read(&answer) {
                Ok(value) => return Ok(Some(value)),
                Err(error) => self.show_refusal(explain(&error, words, Medium::Terminal))?,
            }
        }
        Ok(None)
    }
}

/// Whether `answer` is `quit`, in English or in the language of `words`.
fn is_quit(answer: &str, words: Words) -> bool {
    answer.eq_ignore_ascii_case("quit") || answer.eq_ignore_ascii_case(&words.localize("quit"))
}

fn read_from_terminal(editor: &mut DefaultEditor) -> Result<Option<String>> {
    match editor.readline("> ") {
        Ok(line) => {
            editor.add_history_entry(&line)?;
            Ok(Some(line))
        }
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

fn read_from_pipe() -> Result<Option<String>> {
    let limit = MAX_LINE_KIBIBYTES * 1024;
    let mut line = Vec::new();
    let mut input = io::stdin().lock().take(limit as u64);
    input.read_until(b'\n', &mut line)?;
    if line.len() >= limit {
        bail!(Failure::new("long-line").with("kibibytes", MAX_LINE_KIBIBYTES));
    }
    if line.is_empty() {
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
