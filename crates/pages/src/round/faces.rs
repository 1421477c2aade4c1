//! What the faces of the dice show.

use dicecup_rules::{Dice, Face, Rules};
use dicecup_words::Words;

use super::{Scene, boards};
use crate::widgets::pieces::pips;

/// The kind of dice that are thrown.
pub(crate) struct Faces {
    words: Words,
    /// The rules that give the faces their meaning. Ordinary dice have none.
    rules: Option<Rules>,
}

impl Faces {
    /// Dice with pips, with which every game rolls for first.
    pub fn ordinary(scene: &Scene) -> Faces {
        Faces {
            words: scene.words,
            rules: None,
        }
    }

    /// The dice of the game in `scene`.
    pub fn of_game(scene: &Scene) -> Faces {
        Faces {
            words: scene.words,
            rules: Some(scene.round.setup().rules()),
        }
    }

    /// The name of the drawing on `face`.
    pub fn drawing(&self, face: Face) -> &'static str {
        match &self.rules {
            Some(rules) => boards::presentation(rules).drawing(self.words, face),
            None => pips(face),
        }
    }

    /// What a screen reader calls `face`.
    pub fn label(&self, face: Face) -> String {
        match &self.rules {
            Some(rules) => self.words.face(rules, face),
            None => face.pips().to_string(),
        }
    }

    /// Whether `face` has a sign, such as a letter, in place of pips.
    pub fn has_sign(&self, face: Face) -> bool {
        let sign = self.rules.as_ref().and_then(|rules| rules.sign(face));
        sign.is_some()
    }

    /// The faces that look the same as `face`, itself included, from the lowest up.
    pub fn alike(&self, face: Face) -> Dice {
        let drawing = self.drawing(face);
        let is_alike = |&other: &Face| self.drawing(other) == drawing;
        Face::ALL.into_iter().filter(is_alike).collect()
    }
}
