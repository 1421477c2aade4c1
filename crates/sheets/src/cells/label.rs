//! The words with which people label rows and columns, in the languages that dicecup speaks.

use dicecup_rules::typed;

use super::Value;

/// What a label announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Total,
    Subtotal,
    /// Points, which may be those of a turn or of the whole game.
    Points,
    Turn,
    Game,
    Date,
    Name,
    Notes,
    /// Numbers that are not scores, such as averages or places.
    Aside,
}

/// The words of each label, as [`typed::word`] writes them. Where a cell has several words, the
/// earliest label here is its own: `average score` is an average, and `game total` a total.
const WORDS: [(Label, &str); 9] = [
    (
        Label::Aside,
        "average averages avg mean median max min maximum minimum best worst highest lowest \
         place places rank position lead diff difference behind needed remaining left togo \
         target goal wins losses games turns rounds busts farkles zilches blitzes minutes \
         duration time count id durchschnitt schnitt mittelwert platz rang differenz dauer \
         ziel siege moyenne écart durée objectif victoires media promedio puesto diferencia \
         duración meta victorias",
    ),
    (
        Label::Subtotal,
        "subtotal subtotals sub sous running cumulative cum far zwischensumme zwischenstand \
         stand cumul cumulé acumulado parcial",
    ),
    (
        Label::Total,
        "total totals tot sum σ ∑ final result results grand totaux somme résultat summe \
         gesamt endstand ergebnis totales suma resultado",
    ),
    (
        Label::Date,
        "date day when played started datum tag jour fecha día",
    ),
    (
        Label::Game,
        "game match week spiel partie woche semaine partida juego semana",
    ),
    (
        Label::Name,
        "name names player players who spieler nom joueur joueurs nombre jugador jugadores",
    ),
    (
        Label::Points,
        "score scores points point pts punkte pkt puntos puntuación",
    ),
    (
        Label::Turn,
        "turn round rnd # № no nr number hand roll runde zug wurf tour manche turno ronda",
    ),
    (
        Label::Notes,
        "notes note remarks remark comments comment notiz notizen bemerkung kommentar \
         remarque remarques commentaire notas nota comentario comentarios",
    ),
];

/// Words that make a heading unlikely to be a name, whatever stands beside them: `Won by`.
const OTHER_NUMBERS: &str = "winning winner won losing loser margin gap spread lead difference \
    high highest top low lowest best worst average pot jackpot kitty stake stakes prize money \
    paid bonus penalty gewinn sieger siegpunkte vorsprung abstand einsatz topf beste höchste \
    gagnant meilleur marge avance écart cagnotte mise ganador ganadora mejor margen ventaja \
    bote apuesta premio";

/// Words that may stand in a label, and say nothing by themselves.
const FILLERS: [&str; 6] = ["so", "of", "per", "this", "the", "s"];

/// What may stand beside a turn's number, beyond the words of its label.
const COUNTER_MARKS: [&str; 7] = ["r", "t", "rd", "st", "nd", "th", "º"];

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_between = |sign: char| sign.is_whitespace() || "-_.:/()[]'’".contains(sign);
    text.split(is_between).filter(|word| !word.is_empty())
}

/// The index in [`WORDS`] of the label that the folded `word` belongs to.
fn find(word: &str) -> Option<usize> {
    let has_word = |(_, known): &(Label, &str)| known.split(' ').any(|known| known == word);
    WORDS.iter().position(has_word)
}

/// The label that `text` is, if it has no other words.
pub(super) fn read(text: &str) -> Option<Label> {
    let folded = typed::word(text).replace("to-go", "togo");
    let mut earliest = WORDS.len();
    for word in words(&folded).filter(|word| !FILLERS.contains(word)) {
        earliest = earliest.min(find(word)?);
    }
    WORDS.get(earliest).map(|&(label, _)| label)
}

/// Whether `heading` has a word for numbers that are kept beside the scores.
pub fn speaks_of_other_numbers(heading: &str) -> bool {
    let is_known = |word: &str| OTHER_NUMBERS.split(' ').any(|known| known == word);
    words(&typed::word(heading)).any(is_known)
}

/// The number of a turn or a game, if `text` is one with its label.
pub(super) fn read_counter(text: &str) -> Option<Value> {
    let start = text.find(|sign: char| sign.is_ascii_digit())?;
    let after = text[start..].trim_start_matches(|sign: char| sign.is_ascii_digit());
    let number: u16 = text[start..].strip_suffix(after)?.parse().ok()?;

    let rest = typed::word(&format!("{} {after}", &text[..start]));
    let mut of = Label::Turn;
    for word in words(&rest).filter(|word| !COUNTER_MARKS.contains(word)) {
        match WORDS[find(word)?].0 {
            Label::Turn => {}
            Label::Game => of = Label::Game,
            _ => return None,
        }
    }
    Some(Value::Counter(of, number.into()))
}

/// A heading that is parted into a name and a label: `Ann total`, `Score (Ann)`.
pub struct Parted {
    /// The words that are no label, folded.
    pub owner: String,
    /// Whether a label speaks of totals.
    pub has_total: bool,
}

/// Takes the labels of scores out of `heading`.
pub fn without_labels(heading: &str) -> Parted {
    let folded = typed::word(heading);
    let mut owner = Vec::new();
    let mut has_total = false;
    for word in words(&folded) {
        match find(word).map(|index| WORDS[index].0) {
            Some(Label::Total | Label::Subtotal) => has_total = true,
            Some(Label::Points) => {}
            Some(Label::Turn) if !owner.is_empty() => {}
            _ if word == "s" && !owner.is_empty() && folded.contains(['\'', '’']) => {}
            _ => owner.push(word),
        }
    }
    Parted {
        owner: owner.join(" "),
        has_total,
    }
}
