//! Dice that can be checked. The vector here is the one in `docs/fair-dice.md`, worked out apart from this code.

use dicecup_rules::Record;
use dicecup_table::fair::{self, Checked, Doubt, Seed};

const DOCS: &str = include_str!("../../../../docs/fair-dice.md");

fn example() -> &'static str {
    DOCS.split("```text\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
}

fn check(text: &str) -> Result<Checked, Doubt> {
    fair::check(text.parse::<Record>().unwrap().last())
}

#[test]
fn the_documented_example_verifies() {
    let checked = check(example()).unwrap();
    assert!(checked.rolls >= 3 && checked.unchecked == 0);
}

#[test]
fn any_change_is_noticed() {
    let without = |key: &str| {
        example()
            .lines()
            .filter(|line| !line.starts_with(key))
            .collect::<Vec<_>>()
            .join("\n")
    };
    assert_eq!(
        check(&example().replace("seed = 00", "seed = 01")),
        Err(Doubt::WrongSeed)
    );
    assert!(matches!(
        check(&without("entropy")),
        Err(Doubt::WrongDice { index: 0, .. })
    ));
    assert_eq!(check(&without("seed")), Err(Doubt::NoSeed));
    assert_eq!(check(&without("commit")), Err(Doubt::WrongSeed));
    assert_eq!(
        check(&example().replace("seed = ", "unchecked = 1\nseed = ")),
        Err(Doubt::WrongSeed)
    );
}

#[test]
fn the_faces_are_even() {
    let (cup, mut faces) = (Seed::new([1; 32]).cup(&[]), [0; 6]);
    (1..=20_000)
        .flat_map(|number| cup.roll(number, 6))
        .for_each(|face| faces[face.index()] += 1);
    let chi_squared: f64 = faces
        .iter()
        .map(|&count| (f64::from(count) - 20_000.0).powi(2) / 20_000.0)
        .sum();
    assert!(chi_squared < 20.5, "{faces:?}");
}

#[test]
fn the_expected_range_is_the_binomials_middle_95_percent() {
    assert_eq!(
        Checked {
            faces: [10; 6],
            ..Checked::default()
        }
        .expected_range(),
        (5, 16)
    );
    assert_eq!(
        Checked {
            faces: [100; 6],
            ..Checked::default()
        }
        .expected_range(),
        (82, 118)
    );
}
