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

/// How many commands an evening has, and at which of them the unusual things happen.
const STEPS: usize = 40;
const RENAME_STEP: usize = 20;
const ABANDON_STEP: usize = 30;

/// A screen, with what its script keeps.
struct Follower {
    device: Device,
    words: Words,
    query: Query,
    stream: Stream,
    parts: Vec<String>,
}

impl Follower {
    fn new(token: &str, language: Language, query: &str) -> Follower {
        Follower {
            device: Device::of(token),
            words: Words::new(language),
            query: Query::parse(query),
            stream: Stream::default(),
            parts: Vec::new(),
        }
    }

    /// Takes in `message` as the script does, and returns the HTML that it adds up to.
    fn receive(&mut self, message: &str) -> String {
        let resolve = |part: &str| match part.parse::<usize>() {
            Ok(index) => self.parts[index].clone(),
            Err(_) => part.to_owned(),
        };
        self.parts = message.split(CUT).map(resolve).collect();
        self.parts.concat()
    }
}

/// Two players, the host, a TV and a stranger, each in two languages.
fn followers() -> Vec<Follower> {
    let mut followers = Vec::new();
    for language in Language::all().take(2) {
        for token in ["Ann", "Bob", "host", "stranger"] {
            followers.push(Follower::new(token, language, ""));
        }
        followers.push(Follower::new("host", language, "tv"));
    }
    followers
}

/// The command at this `step` of an evening at `table`, with the token of whoever gives it.
fn next_command(table: &Table, step: usize) -> (&'static str, Command) {
    let join = |name: &str| {
        Command::Join(NewSeat {
            name: name.into(),
            ..NewSeat::default()
        })
    };
    match (step, table.in_play()) {
        (0, _) => ("Ann", join("Ann")),
        (1, _) => ("Bob", join("Bob")),
        (RENAME_STEP, _) => {
            let change = serde_json::from_value(json!({"name": "<Anna>"})).unwrap();
            ("Ann", Command::ChangeSeat { seat: 1, change })
        }
        (_, None) => ("host", Command::Start(Default::default())),
        (_, Some(table_round)) => {
            let text = match table_round.round.position().choices().last() {
                _ if step == ABANDON_STEP => "abandon".to_owned(),
                Some(choice) => choice.to_string(),
                None => "roll".to_owned(),
            };
            let version = table.version;
            ("host", Command::Move(NewMove { version, text }))
        }
    }
}

fn open_table(game: &str) -> Host {
    let settings = serde_json::from_value(json!({"game": game, "hints": true})).unwrap();
    let opening = Table::open(&Device::of("host"), &settings, &CONTEXT).unwrap();
    Host::new(opening.table, &CONTEXT)
}

/// Plays an evening of `game`, and checks every screen after every command.
fn check_evening(site: &Site, game: &str) {
    let mut host = open_table(game);
    let mut analyst = None;
    let mut shared = SharedParts::default();
    let mut followers = followers();
    for step in 0..STEPS {
        let (token, command) = next_command(host.table(), step);
        let change = host.command(&Device::of(token), &command, None, &CONTEXT);
        host.commit(change.unwrap().unwrap());
        // Only some updates come with fresh analysis, as at a real table.
        if let Some(job) = host.poll_job(step % 4 == 0) {
            let new_analyst = || Analyst::for_setup(job.setup(), Budget::quick());
            host.finish_job(job.work(analyst.get_or_insert_with(new_analyst)));
        }

        for follower in &mut followers {
            let words = follower.words;
            let frame = Frame { words, site };
            let code = Code::new([0; 8]);
            let device = Some(&follower.device);
            let screen = Screen::new(frame, code, host.view(), device, &follower.query, 0);
            let page = table::page(&screen);
            let message = table::update_message(&screen, &mut shared, &mut follower.stream);

            let main = follower.receive(&message);
            assert!(page.contains(&main), "{game}, {step}");
            assert!(main.ends_with("</main>"), "{game}, {step}");
            if matches!(command, Command::Move(_)) {
                // A move sends neither the bar nor the older lines of the log again.
                assert!(!message.contains("id=\"bar\""), "{message}");
                assert_eq!(message.matches("<li data-number").count(), 1, "{message}");
            }
        }
    }
}

#[test]
fn shared_parts_and_deltas_add_up_to_each_screens_own_page() {
    let site = Site {
        base: String::new(),
        assets: String::new(),
        is_keeper: false,
        reach: Reach::Network {
            url: "http://den".into(),
            can_pick: false,
        },
    };
    let games = Game::ALL.iter().map(|game| game.name());
    for game in games.chain(["lcr-wild", "zilch"]) {
        check_evening(&site, game);
    }
}
