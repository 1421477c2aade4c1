//! Keeping screens up to date cheaply: what they share is drawn once, and only changes are sent.
//!
//! A drawing is a list of parts, which joined make its HTML. A message is the same list with
//! [`CUT`] between the parts, in which a part that the last message had is replaced by its index
//! there. The table's script reads it.

use std::{
    any::Any,
    ptr,
    sync::{Arc, LazyLock, Weak},
};

use dicecup_words::Words;
use maud::{Markup, PreEscaped, Render};
use memchr::memmem::Finder;

/// Where one part ends and the next begins. It is a comment, so a page can hold it too, and no
/// escaped text has it.
pub(crate) const CUT: PreEscaped<&str> = PreEscaped("<!---->");

/// Enough room for most messages, in bytes.
const USUAL_MESSAGE_SIZE: usize = 2048;

static CUT_FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(CUT.0));

/// A stretch of HTML, which need not be whole elements.
pub(super) type Part = Arc<str>;

/// Splits `markup` at each [`CUT`]. There is always at least one part.
pub(super) fn cut(markup: Markup) -> Vec<Part> {
    let html = markup.into_string();
    let mut parts = Vec::new();
    let mut start = 0;
    for end in CUT_FINDER.find_iter(html.as_bytes()) {
        parts.push(html[start..end].into());
        start = end + CUT.0.len();
    }
    parts.push(html[start..].into());
    parts
}

/// The two ends of some markup that other parts go into.
pub(super) struct Enclosure {
    pub opening: Part,
    pub closing: Part,
}

impl Enclosure {
    /// Splits `markup` at its one [`CUT`].
    pub fn of(markup: Markup) -> Enclosure {
        let html = markup.into_string();
        let end = CUT_FINDER.find(html.as_bytes());
        let end = end.expect("the template has a cut");
        Enclosure {
            opening: html[..end].into(),
            closing: html[end + CUT.0.len()..].into(),
        }
    }
}

/// The things that screens share.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Region {
    Bar,
    Felt,
    Sentence,
    Side,
    /// What a move did, which the sentence and the log both show.
    MoveText,
    LogLine,
}

/// What has been drawn for one of a table's screens, and can be used for the others.
#[derive(Default)]
pub struct SharedParts(Vec<Drawing>);

struct Drawing {
    region: Region,
    /// What it was drawn from. While this is held, nothing else can come to have its address.
    source: Weak<dyn Any + Send + Sync>,
    words: Words,
    parts: Vec<Part>,
}

impl SharedParts {
    /// The parts of `region`, which `draw` makes unless they have been made before.
    ///
    /// They must depend on nothing but `source` and `words`. A source is known by its address,
    /// since a table replaces whatever it changes.
    pub(super) fn get_or_draw<T: Any + Send + Sync>(
        &mut self,
        region: Region,
        source: &Arc<T>,
        words: Words,
        draw: impl FnOnce(&mut SharedParts) -> Vec<Part>,
    ) -> &[Part] {
        let is_wanted = |drawing: &Drawing| {
            ptr::addr_eq(drawing.source.as_ptr(), Arc::as_ptr(source))
                && drawing.region == region
                && drawing.words == words
        };
        if let Some(index) = self.0.iter().position(is_wanted) {
            return &self.0[index].parts;
        }

        let drawing = Drawing {
            region,
            source: Arc::<T>::downgrade(source),
            words,
            parts: draw(self),
        };
        // Nobody can ask again for a drawing whose source has been dropped.
        self.0.retain(|drawing| drawing.source.strong_count() > 0);
        &self.0.push_mut(drawing).parts
    }
}

/// What one screen has been sent.
#[derive(Default)]
pub struct Stream {
    sent: Vec<Part>,
}

impl Stream {
    /// The message that takes the screen from what it was last sent to `parts`.
    pub(super) fn message(&mut self, parts: Vec<Part>) -> String {
        let mut message = String::with_capacity(USUAL_MESSAGE_SIZE);
        for (index, part) in parts.iter().enumerate() {
            if index > 0 {
                message.push_str(CUT.0);
            }
            match self.find_sent(part, index) {
                Some(sent_index) => sent_index.render_to(&mut message),
                None => message.push_str(part),
            }
        }
        self.sent = parts;
        message
    }

    /// Where the last message had `part`, which has this `index` in the next.
    fn find_sent(&self, part: &Part, index: usize) -> Option<usize> {
        // Most parts are the very ones that were sent, and their text need not be read.
        if let Some(found) = self.sent.iter().position(|sent| Arc::ptr_eq(sent, part)) {
            return Some(found);
        }
        let is_unchanged = self.sent.get(index) == Some(part);
        is_unchanged.then_some(index)
    }
}
