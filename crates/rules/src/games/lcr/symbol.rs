//! The symbols on the dice, and how people type them.

use crate::{Values, house_rule::RuleValue, parse};

/// What a face means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbol {
    /// Pass a chip to the next seat.
    Left,
    /// Pay a chip to the pot.
    Center,
    /// Pass a chip to the seat before.
    Right,
    /// Nothing.
    Dot,
    /// Take a chip from any other player.
    Wild,
}

impl Symbol {
    /// The character that stands for it: `L`, `C`, `R`, `.` or `W`.
    pub const fn sign(self) -> char {
        match self {
            Symbol::Left => 'L',
            Symbol::Center => 'C',
            Symbol::Right => 'R',
            Symbol::Dot => '.',
            Symbol::Wild => 'W',
        }
    }

    /// Reads a `sign` in lower case. Some dice have a star for Center.
    pub(super) fn from_sign(sign: char) -> Option<Symbol> {
        match sign {
            'l' => Some(Symbol::Left),
            'c' | '*' | '★' => Some(Symbol::Center),
            'r' => Some(Symbol::Right),
            '.' | '•' | '·' | '●' => Some(Symbol::Dot),
            'w' => Some(Symbol::Wild),
            _ => None,
        }
    }
}

/// The typed faces in `text` with one lower-case sign each: `Left, dot` becomes `l, .`.
pub(super) fn words_to_signs(text: &str) -> String {
    const SIGNS_BY_WORD: [(&str, &str); 6] = [
        ("left", "l"),
        ("center", "c"),
        ("centre", "c"),
        ("right", "r"),
        ("dot", "."),
        ("wild", "w"),
    ];
    let mut signs = parse::fold(parse::unquote(text));
    for (word, sign) in SIGNS_BY_WORD {
        signs = signs.replace(word, sign);
    }
    signs
}

/// The house rule `faces`: what 1 to 6 mean.
impl RuleValue for [Symbol; 6] {
    fn read(text: &str, values: Values) -> Option<[Symbol; 6]> {
        let mut symbols = Vec::new();
        for sign in words_to_signs(text).chars() {
            if !parse::is_dice_separator(sign) {
                symbols.push(Symbol::from_sign(sign)?);
            }
        }
        let faces: [Symbol; 6] = symbols.try_into().ok()?;
        faces.is_among(values).then_some(faces)
    }

    fn write(&self) -> String {
        self.iter().map(|symbol| symbol.sign()).collect()
    }

    fn is_among(&self, _values: Values) -> bool {
        // Without a Center no chip leaves the table. A Wild comes from its own house rule.
        self.contains(&Symbol::Center) && !self.contains(&Symbol::Wild)
    }
}
