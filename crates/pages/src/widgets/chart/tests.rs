use dicecup_host::sweep::Series;

use super::*;

/// A chart of each kind for `values`, with `text` wherever a chart takes words.
fn every_chart(text: &str, values: &[f64]) -> [String; 3] {
    let bar = |&value| Bar {
        label: text.into(),
        value,
        text: text.into(),
    };
    let seats: Vec<_> = values.iter().map(bar).collect();
    let bins: Vec<_> = (10..).step_by(5).zip(values.iter().copied()).collect();
    let names = vec![text; values.len()];
    let rows = vec![values.to_vec(); values.len() * 300];
    [
        bars(text, &seats, 0.0, text),
        histogram(text, &bins, 0.0, text, |_| text.into()),
        lines(text, &names, &rows, Some((1, 1)), text, |_| text.into()),
    ]
}

#[test]
fn words_stay_text() {
    for svg in every_chart("<b>&\"\u{ffff}", &[0.4, 0.6]) {
        let title = "<title>&lt;b&gt;&amp;&quot; </title>";
        assert!(svg.contains(title), "{svg}");
        for unwanted in ["<b>", "\u{ffff}", "style"] {
            assert!(!svg.contains(unwanted), "{svg}");
        }
    }
}

#[test]
fn a_line_of_a_sweep_bears_its_setting() {
    let series = Series {
        key: "chips",
        values: vec![3, 4],
        settings: vec![vec![("players", 7)], vec![("players", 8)]],
        chances: vec![vec![0.2, 0.1]; 2],
    };
    let names = ["a".into(), "b".into()];
    let svg = sweep("", &names, &series, "", |_| String::new());
    let badges = |number| svg.matches(&format!(r#"fill="black">{number}<"#)).count();
    // Each line has one badge on it and one in the legend.
    assert_eq!([1, 2, 7, 8].map(badges), [0, 0, 2, 2], "{svg}");
}

#[test]
fn any_numbers_make_a_finite_chart_of_bounded_size() {
    for values in [&[][..], &[0.0], &[1.0], &[0.0, 0.0], &[0.025; 40]] {
        for svg in every_chart("Ann", values) {
            assert!(!svg.contains("NaN"), "{values:?}");
            assert!(!svg.contains("inf"), "{values:?}");
            assert!(svg.len() < 300_000, "{values:?}");
        }
    }
}
