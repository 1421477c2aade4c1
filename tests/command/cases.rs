//! Game files with their right results, which were worked out apart from the product.

use crate::common::check_cases;

#[test]
fn rules() {
    check_cases(include_str!("../cases/rules.json"));
}

#[test]
fn files_as_people_type_them() {
    check_cases(include_str!("../cases/typed.json"));
}

#[test]
fn refusals() {
    check_cases(include_str!("../cases/refused.json"));
}

#[test]
fn the_farkle_family() {
    check_cases(include_str!("../cases/family.json"));
}

#[test]
fn scores_on_paper() {
    check_cases(include_str!("../cases/paper.json"));
}

#[test]
fn scores_without_a_referee_and_places() {
    check_cases(include_str!("../cases/no-referee.json"));
}
