//! The draw of a contest.

use dicecup_table::contest::draw::{History, Tables, schedule, table_sizes};

/// The meetings of pairs who had met before, counted without the draw's help.
fn count_repeats(rounds: &[Tables]) -> usize {
    let mut pairs = Vec::new();
    for table in rounds.iter().flatten() {
        for &one in table {
            let later = table.iter().filter(|&&other| other > one);
            pairs.extend(later.map(|&other| (one, other)));
        }
    }
    let all = pairs.len();
    pairs.sort_unstable();
    pairs.dedup();
    all - pairs.len()
}

#[test]
fn tables_differ_by_one_at_most_and_nobody_sits_alone() {
    for people in 2..=60 {
        for size in 2..=10 {
            let sizes = table_sizes(people, size);
            let (largest, smallest) = (sizes[0], sizes[sizes.len() - 1]);
            assert_eq!(sizes.iter().sum::<usize>(), people);
            assert!(smallest >= 2 && largest - smallest <= 1, "{sizes:?}");
            assert!(largest <= size.max(3), "{sizes:?}");
        }
    }
    assert_eq!(table_sizes(22, 4), [4, 4, 4, 4, 3, 3]);
    assert_eq!(table_sizes(5, 2), [3, 2]);
}

#[test]
fn nobody_meets_twice_where_a_plain_search_has_found_a_way() {
    for (people, rounds) in [(16, 3), (23, 5), (24, 5), (40, 8), (200, 10)] {
        for seed in 0..3 {
            let (drawn, repeats) = schedule(people, 4, rounds, seed);
            assert_eq!((repeats, count_repeats(&drawn)), (0, 0), "{people}, {seed}");
            for tables in drawn {
                let mut seated = tables.concat();
                seated.sort_unstable();
                assert!(seated.into_iter().eq(0..people));
            }
        }
    }
}

#[test]
fn repeats_that_cannot_be_avoided_are_counted_and_few() {
    // Each of two new tables takes two from each old one at best, which repeats two pairs.
    let (drawn, repeats) = schedule(8, 4, 2, 1);
    assert_eq!((repeats, count_repeats(&drawn)), (4, 4));
    assert_eq!(schedule(3, 4, 3, 1).1, 6);
}

#[test]
fn the_short_tables_are_shared_out() {
    for seed in 0..5 {
        // Each round has six places at short tables, so three rounds have fewer than there are people.
        let (drawn, _) = schedule(22, 4, 3, seed);
        let short = drawn.iter().flatten().filter(|table| table.len() == 3);
        let mut people: Vec<usize> = short.flatten().copied().collect();
        people.sort_unstable();
        people.dedup();
        assert_eq!(people.len(), 18, "{seed}");
    }
}

#[test]
fn only_those_who_are_present_are_seated() {
    let mut history = History::new(9);
    history.add(&vec![vec![0, 1, 2], vec![3, 4, 5]]);
    let mut seated = history.draw(&[8, 1, 2, 4], 2, 7);
    assert!(
        seated
            .iter()
            .all(|table| !(table.contains(&1) && table.contains(&2)))
    );
    seated = vec![seated.concat()];
    seated[0].sort_unstable();
    assert_eq!(seated, [[1, 2, 4, 8]]);
}

/// People write a seed down, and must get the same draw from it on another computer.
#[test]
fn the_draw_of_a_seed_never_changes() {
    assert_eq!(
        format!("{:?}", schedule(7, 3, 2, 2026).0),
        "[[[2, 5, 3], [4, 6], [1, 0]], [[1, 6, 5], [2, 4], [0, 3]]]"
    );
}
