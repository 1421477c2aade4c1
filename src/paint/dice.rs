//! A picture of a throw, five lines high.

use anstyle::AnsiColor;
use dicecup_rules::{Dice, Face, Rules};
use dicecup_words::{Words, say};

/// The inside of a die: three lines of five columns.
type FaceLines = [String; 3];

/// Draws `dice` side by side. A face shows the sign that `rules` give it, or else its pips.
pub fn picture(dice: Dice, rules: Option<&Rules>, words: Words) -> String {
    let draw_face = |face| match rules.and_then(|rules| rules.sign(face)) {
        Some(sign) => signed_face(sign, words),
        None => pipped_face(face),
    };
    let faces: Vec<FaceLines> = dice.into_iter().map(draw_face).collect();

    let mut lines = vec![" ╭───────╮".repeat(faces.len())];
    for line in 0..3 {
        let parts = faces.iter().map(|face| format!(" │ {} │", face[line]));
        lines.push(parts.collect());
    }
    lines.push(" ╰───────╯".repeat(faces.len()));
    format!(" {}\n", lines.join("\n "))
}

fn pipped_face(face: Face) -> FaceLines {
    let pip_if = |is_shown: bool| if is_shown { '●' } else { ' ' };
    let centre = pip_if(face.pips() % 2 == 1);
    let rising_diagonal = pip_if(face.pips() >= 2);
    let falling_diagonal = pip_if(face.pips() >= 4);
    let side = pip_if(face.pips() == 6);
    [
        format!("{falling_diagonal}   {rising_diagonal}"),
        format!("{side} {centre} {side}"),
        format!("{rising_diagonal}   {falling_diagonal}"),
    ]
}

fn signed_face(sign: char, words: Words) -> FaceLines {
    let text = match sign {
        'L' => "◀ L  ".to_owned(),
        'R' => "  R ▶".to_owned(),
        'W' => format!("{:5.5}", say!(words, "face-wild").to_uppercase()),
        '.' => "  •  ".to_owned(),
        _ => format!("{sign:^5}"),
    };
    let colour = match sign {
        'L' => AnsiColor::Blue,
        'R' => AnsiColor::Magenta,
        'W' => AnsiColor::Yellow,
        '.' => AnsiColor::BrightBlack,
        _ => AnsiColor::Red,
    };
    let style = colour.on_default().bold();
    let blank = " ".repeat(5);
    [blank.clone(), format!("{style}{text}{style:#}"), blank]
}
