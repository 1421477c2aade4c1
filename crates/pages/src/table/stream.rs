//! Keeping screens up to date cheaply: what they share is drawn once, and only what changed is sent.
//!
//! A drawing is a list of parts, which joined make its HTML. A message is the same list with [`CUT`] between the
//! parts, in which a part that the last message had is replaced by its index there. `table.js` reads it.

use std::{
    any::Any,
    fmt::Write,
    sync::{Arc, LazyLock, Weak},
};

use dicecup_words::Words;
use maud::{Markup, PreEscaped};
use memchr::memmem::Finder;

/// Where one part ends and the next begins. It is a comment, so a page can hold it too, and no escaped text has it.
pub(crate) const CUT: PreEscaped<&str> = PreEscaped("<!---->");

static FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(CUT.0));

pub(crate) type Part = Arc<str>;

pub(crate) fn cut(markup: Markup) -> Vec<Part> {
    let ends = FINDER
        .find_iter(markup.0.as_bytes())
        .chain([markup.0.len()]);
    ends.scan(0, |start, end| {
        Some(markup.0[std::mem::replace(start, end + CUT.0.len())..end].into())
    })
    .collect()
}

/// What one table's screens share.
#[derive(Default)]
pub struct SharedParts(Vec<Drawn>);

struct Drawn {
    /// What it was drawn from. While this is held, nothing else can come to have its address.
    source: Weak<dyn Any + Send + Sync>,
    name: &'static str,
    words: Words,
    parts: Vec<Part>,
}

impl SharedParts {
    /// The parts that `draw` makes, which must depend on nothing but `source` and `words`.
    pub(crate) fn once<T: Any + Send + Sync>(
        &mut self,
        name: &'static str,
        source: &Arc<T>,
        words: Words,
        draw: impl FnOnce(&mut SharedParts) -> Vec<Part>,
    ) -> &[Part] {
        let same = |drawn: &Drawn| {
            std::ptr::addr_eq(drawn.source.as_ptr(), Arc::as_ptr(source))
                && drawn.name == name
                && drawn.words == words
        };
        let place = self.0.iter().position(same).unwrap_or_else(|| {
            let parts = draw(self);
            self.0.retain(|drawn| drawn.source.strong_count() > 0);
            self.0.push(Drawn {
                source: Arc::downgrade(source) as _,
                name,
                words,
                parts,
            });
            self.0.len() - 1
        });
        &self.0[place].parts
    }
}

/// What one screen has been sent.
#[derive(Default)]
pub struct Stream(Vec<Part>);

impl Stream {
    pub(crate) fn message(&mut self, parts: Vec<Part>) -> String {
        let mut message = String::with_capacity(2048);
        for (place, part) in parts.iter().enumerate() {
            message += if place > 0 { CUT.0 } else { "" };
            // Most parts are the very ones that were sent, and their text need not be read.
            let kept = self.0.iter().position(|sent| Arc::ptr_eq(sent, part));
            match kept.or_else(|| {
                self.0
                    .get(place)
                    .filter(|&sent| sent == part)
                    .map(|_| place)
            }) {
                Some(index) => _ = write!(message, "{index}"),
                None => message += part,
            }
        }
        self.0 = parts;
        message
    }
}
