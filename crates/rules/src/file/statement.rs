//! Cutting a file's text into statements.

use crate::parse::is_padding;

const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// A line of a file, or a part of one between semicolons, without its comment and its padding. It
/// is a line of the title, a setting or a move.
#[derive(Clone, Copy)]
pub(super) struct Statement<'a> {
    /// The number of its line, from 1.
    pub line: usize,
    pub text: &'a str,
}

/// A `key = value` statement.
#[derive(Clone, Copy)]
pub(super) struct Assignment<'a> {
    /// It is `None` for one that the caller laid over the file.
    pub line: Option<usize>,
    pub key: &'a str,
    pub value: &'a str,
}

impl<'a> Statement<'a> {
    fn as_assignment(self) -> Option<Assignment<'a>> {
        let (key, value) = self.text.split_once('=')?;
        // A title such as `=== Friday ===` has no key, and what follows a `Name:` is a move.
        if !key.contains(char::is_alphanumeric) || key.contains(':') {
            return None;
        }
        Some(Assignment {
            line: Some(self.line),
            key: key.trim(),
            value: value.trim(),
        })
    }
}

/// The statements of a file that have yet to be read. Cloning it is a cheap way to look ahead.
#[derive(Clone)]
pub(super) struct Statements<'a> {
    upcoming: Option<Statement<'a>>,
    /// The text after the upcoming statement.
    rest: &'a str,
    /// The number of the line on which `rest` starts.
    line: usize,
}

impl<'a> Statements<'a> {
    pub fn new(text: &'a str) -> Statements<'a> {
        let mut statements = Statements {
            upcoming: None,
            rest: text,
            line: 1,
        };
        statements.advance();
        statements
    }

    /// The next statement, without taking it.
    pub fn peek(&self) -> Option<Statement<'a>> {
        self.upcoming
    }

    /// Takes the next statement if it is an assignment.
    pub fn next_assignment(&mut self) -> Option<Assignment<'a>> {
        let assignment = self.upcoming?.as_assignment()?;
        self.advance();
        Some(assignment)
    }

    /// Takes the next statement if it is a line of the title or a move.
    pub fn next_unless_assignment(&mut self) -> Option<Statement<'a>> {
        let statement = self.upcoming?;
        if statement.as_assignment().is_some() {
            return None;
        }
        self.advance();
        Some(statement)
    }

    /// Finds the next statement that is not blank.
    fn advance(&mut self) {
        self.upcoming = None;
        while self.upcoming.is_none() && !self.rest.is_empty() {
            let line = self.line;
            let text = self.cut_statement().trim_matches(is_padding);
            // A spreadsheet saves an empty row as a run of commas.
            let is_blank = text
                .chars()
                .all(|character| character == ',' || is_padding(character));
            if !is_blank {
                self.upcoming = Some(Statement { line, text });
            }
        }
    }

    /// Takes the text up to the next semicolon, comment or line break, and skips that too.
    fn cut_statement(&mut self) -> &'a str {
        let is_end = |character| matches!(character, ';' | '#' | '\n' | '\r');
        let end = self.rest.find(is_end).unwrap_or(self.rest.len());
        let (text, rest) = self.rest.split_at(end);
        match rest.strip_prefix(';') {
            Some(after_semicolon) => self.rest = after_semicolon,
            None => {
                self.rest = after_line_break(rest);
                self.line += 1;
            }
        }
        text
    }
}

/// What follows the first line break of `text`, which may be LF, CR or both.
fn after_line_break(text: &str) -> &str {
    let Some(index) = text.find(LINE_BREAKS) else {
        return "";
    };
    let break_len = if text[index..].starts_with("\r\n") {
        2
    } else {
        1
    };
    &text[index + break_len..]
}
