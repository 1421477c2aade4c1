//! Dice that can be checked. The example here is the one in `docs/fair-dice.md`, which was worked
//! out apart from this code.

use dicecup_rules::Record;
use dicecup_table::fair::{self, Checked, Doubt, Seed};

const DOCS: &str = include_str!("../../../../docs/fair-dice.md");

fn example() -> &'static str {
    let (_, from_example) = DOCS.split_once("```text\n").unwrap();
    let (example, _) = from_example.split_once("```").unwrap();
    example
}

fn example_without(key: &str) -> String {
    let lines = example().lines().filter(|line| !line.starts_with(key));
    lines.collect::<Vec<_>>().join("\n")
}

fn check(file: &str) -> Result<Checked, Doubt> {
    fair::check(file.parse::<Record>().unwrap().last())
}

#[test]
fn the_documented_example_verifies() {
    let checked = check(example()).unwrap();
    assert!(checked.rolls >= 3);
    assert_eq!(checked.unchecked, 0);
}

#[test]
fn any_change_is_noticed() {
    let other_seed = example().replace("seed = 00", "seed = 01");
    assert_eq!(check(&other_seed), Err(Doubt::WrongSeed));
    let passed_off_as_imported = example().replace("seed = ", "unchecked = 1\nseed = ");
    assert_eq!(check(&passed_off_as_imported), Err(Doubt::WrongSeed));

    let doubt = check(&example_without("entropy"));
    assert!(matches!(doubt, Err(Doubt::WrongDice { index: 0, .. })));
    assert_eq!(check(&example_without("seed")), Err(Doubt::NoSeed));
    assert_eq!(check(&example_without("commit")), Err(Doubt::WrongSeed));
}

#[test]
fn the_faces_are_even() {
    let cup = Seed::new([1; 32]).cup(&[]);
    let mut counts = [0; 6];
    for number in 1..=20_000 {
        for face in cup.roll(number, 6) {
            counts[face.index()] += 1;
        }
    }
    let chi_squared: f64 = counts
        .iter()
        .map(|&count| (f64::from(count) - 20_000.0).powi(2) / 20_000.0)
        .sum();
    // Fair dice pass this 999 times in 1000.
    assert!(chi_squared < 20.5, "{counts:?}");
}

#[test]
fn the_expected_range_is_the_binomials_middle_95_percent() {
    let with_each_face = |count| Checked {
        faces: [count; 6],
        ..Checked::default()
    };
    assert_eq!(with_each_face(10).expected_range(), (5, 16));
    assert_eq!(with_each_face(100).expected_range(), (82, 118));
}
