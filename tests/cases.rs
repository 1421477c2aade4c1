//! Game files with their right results, which were worked out apart from the product.

mod common;

#[test]
fn rules() {
    common::check_cases(include_str!("cases/rules.json"));
}

#[test]
fn files_as_people_type_them() {
    common::check_cases(include_str!("cases/typed.json"));
}

#[test]
fn refusals() {
    common::check_cases(include_str!("cases/refused.json"));
}

#[test]
fn the_farkle_family() {
    common::check_cases(include_str!("cases/family.json"));
}

#[test]
fn scores_on_paper() {
    common::check_cases(include_str!("cases/paper.json"));
}
