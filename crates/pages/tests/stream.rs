//! What a screen is streamed is what it would have been drawn by itself.

use dicecup_host::Host;
use dicecup_odds::{Analyst, Budget};
use dicecup_pages::{Frame, Query, Reach, Screen, SharedParts, Site, Stream, table};
use dicecup_rules::Game;
use dicecup_table::{Code, Command, Context, Device, NewMove, NewSeat, Table, fair::Seed};
use dicecup_words::{Language, Words};
use serde_json::json;

const CONTEXT: Context = Context::new(0, &|number| Seed::numbered(3, number));
const CUT: &str = "<!---->";

/// A screen, with what its script keeps.
struct Follower {
    device: Device,
    words: Words,
    query: Query,
    stream: Stream,
    parts: Vec<String>,
}

/// The commands of an evening, each as it is needed.
fn next_command(table: &Table, count: usize) -> (&'static str, Command) {
    let join = |name: &'static str| {
        (
            name,
            Command::Join(NewSeat {
                name: name.into(),
                ..NewSeat::default()
            }),
        )
    };
    match (count, table.in_play()) {
        (0, _) => join("Ann"),
        (1, _) => join("Bob"),
        (20, _) => (
            "Ann",
            Command::ChangeSeat {
                seat: 1,
                change: serde_json::from_value(json!({"name": "<Anna>"})).unwrap(),
            },
        ),
        (_, None) => ("host", Command::Start(Default::default())),
        (_, Some(play)) => {
            let text = play
                .round
                .position()
                .choices()
                .last()
                .map_or("roll".into(), ToString::to_string);
            (
                "host",
                Command::Move(NewMove {
                    version: table.version,
                    text: if count == 30 { "abandon".into() } else { text },
                }),
            )
        }
    }
}

#[test]
fn shared_parts_and_deltas_add_up_to_each_screens_own_page() {
    let site = Site {
        base: String::new(),
        assets: String::new(),
        reach: Reach::Network {
            url: "http://den".into(),
            can_pick: false,
        },
    };
    for game in Game::ALL
        .iter()
        .map(|game| game.name())
        .chain(["lcr-wild", "zilch"])
    {
        let settings = serde_json::from_value(json!({"game": game, "hints": true})).unwrap();
        let entries = Table::open(&Device::of("host"), &settings, &CONTEXT).unwrap();
        let (mut host, mut canvas, mut analyst) = (
            Host::new(Table::load(1, &entries[0]).unwrap(), &CONTEXT),
            SharedParts::default(),
            None,
        );
        let screens = Language::all().take(2).flat_map(|language| {
            [
                ("Ann", ""),
                ("Bob", ""),
                ("host", ""),
                ("host", "tv"),
                ("stranger", ""),
            ]
            .map(|(who, query)| Follower {
                device: Device::of(who),
                words: Words::new(language),
                query: Query::parse(query),
                stream: Stream::default(),
                parts: Vec::new(),
            })
        });
        let mut followers: Vec<_> = screens.collect();
        for count in 0..40 {
            let (who, command) = next_command(host.table(), count);
            host.stored(
                host.command(&Device::of(who), &command, None, &CONTEXT)
                    .unwrap()
                    .unwrap(),
            );
            if let Some(job) = host.poll_job(count % 4 == 0) {
                host.finish(job.work(
                    analyst.get_or_insert_with(|| Analyst::for_setup(job.setup(), Budget::quick())),
                ));
            }
            for Follower {
                device,
                words,
                query,
                stream,
                parts,
            } in &mut followers
            {
                let screen = Screen::new(
                    Frame {
                        words: *words,
                        site: &site,
                    },
                    Code::new([0; 8]),
                    host.view(),
                    Some(device),
                    query,
                    0,
                );
                let message = table::update(&screen, &mut canvas, stream);
                *parts = message
                    .split(CUT)
                    .map(|part| {
                        part.parse()
                            .map_or(part.into(), |index: usize| parts[index].clone())
                    })
                    .collect();
                assert!(
                    table::page(&screen).contains(&parts.concat())
                        && parts.concat().ends_with("</main>"),
                    "{game}, {count}"
                );
                if matches!(command, Command::Move(_)) {
                    assert!(
                        !message.contains("id=\"bar\"")
                            && message.matches("<li data-number").count() == 1,
                        "{message}"
                    );
                }
            }
        }
    }
}
