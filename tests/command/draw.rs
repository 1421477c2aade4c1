//! `dicecup draw`.

use crate::support::{assert_contains, output, refusal};

#[test]
fn a_draw_tells_its_seed_so_that_it_can_be_made_again() {
    let command = "draw --players Ann,Bob,Cy,Di,Ed,Flo --size 3 --rounds 2";
    let first = output(command, "");
    let last_line = first.lines().last().unwrap();
    let seed: String = last_line.chars().filter(char::is_ascii_digit).collect();
    assert_eq!(output(&format!("{command} --seed {seed}"), ""), first);
}

#[test]
fn a_sheet_has_a_row_for_each_seat_and_keeps_names_as_text() {
    let sheet = output("draw --players +Ann,Bob,Cy --rounds 2 --csv", "");
    assert_contains(&sheet, "round,table,seat,name");
    assert_eq!(sheet.lines().count(), 7);
    assert_eq!(sheet.matches("'+Ann").count(), 2);
}

#[test]
fn too_few_people_too_many_and_a_name_that_comes_twice_are_refused() {
    assert_contains(&refusal("draw --players 1", ""), "500");
    assert_contains(&refusal("draw --players 501", ""), "500");
    assert_contains(&refusal("draw --players Ann,Bob,ANN", ""), "ANN");
}
