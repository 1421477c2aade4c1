//! Builds the app: a static site made of the pages' assets, the scripts in `crates/app/web` and
//! the WebAssembly.
//!
//! The site's root holds only the document, the manifest and the service worker. Everything else
//! is in a folder that is named after the edition, so that no cache can mix two editions.

use std::{collections::BTreeMap, env, fs, path::Path};

use anyhow::{Context, Result, ensure};
use dicecup_words::{Language, Words, say};
use maud::{DOCTYPE, html};
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

use crate::{cross_cargo, licences, read, run, sha256};

const TARGET: &str = "wasm32-unknown-unknown";
const WEB_FOLDER: &str = "crates/app/web";
const SITE_FOLDER: &str = "target/app";
const SERVICE_WORKER: &str = "service-worker.js";

/// The number of hex digits in an edition.
const EDITION_LENGTH: usize = 10;

/// The green of the table's cloth, which a phone shows around the installed app.
const THEME_COLOUR: &str = "#17603f";

const CONTENT_SECURITY_POLICY: &str =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'";

/// The contents of files, by their paths.
type Files = BTreeMap<String, Vec<u8>>;

/// Builds the site into `target/app`. `server` is the address of a server to offer, or empty.
pub fn build(server: &str) -> Result<()> {
    let is_address = server.starts_with("https://") || server.starts_with("http://");
    ensure!(
        server.is_empty() || is_address,
        "the server's address must begin with https://, and is {server}"
    );
    let server = server.trim_end_matches('/');

    let assets = collect_assets()?;
    let worker_source = String::from_utf8(read(Path::new(WEB_FOLDER).join(SERVICE_WORKER))?)?;
    let edition = edition_of(&assets, &worker_source, server);

    let mut site = Files::new();
    for (name, bytes) in assets {
        site.insert(format!("{edition}/{name}"), bytes);
    }
    site.insert("manifest.json".into(), manifest(&edition).into());

    // The service worker caches the files so far, and holds the document itself.
    let page = document(&edition, server);
    let worker = service_worker(&worker_source, &edition, &page, &site);
    site.insert(SERVICE_WORKER.into(), worker.into());
    site.insert("index.html".into(), page.into());

    write_site(&site)?;
    println!("{SITE_FOLDER}");
    Ok(())
}

/// The files that go into the edition's folder.
fn collect_assets() -> Result<Files> {
    let mut assets = Files::new();
    for (name, text) in dicecup_pages::assets::files() {
        assets.insert(name.into(), text.into());
    }

    // These come second, so that the app's link.js replaces the one that uses the network.
    for entry in fs::read_dir(WEB_FOLDER)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        let is_served = name.ends_with(".js") || name.ends_with(".png");
        if is_served && name != SERVICE_WORKER {
            assets.insert(name, read(entry.path())?);
        }
    }

    compile_webassembly()?;
    assets.extend(bind_webassembly()?);

    let notices = licences::notices("dicecup-app", TARGET)?;
    assets.insert("licences.txt".into(), notices.into());
    Ok(assets)
}

/// A short hash that changes with any file of the site.
fn edition_of(assets: &Files, worker_source: &str, server: &str) -> String {
    let mut everything = Vec::new();
    for bytes in assets.values() {
        everything.extend_from_slice(bytes);
    }
    // These two contain the edition, so they are hashed with an empty one.
    everything.extend_from_slice(document("", server).as_bytes());
    everything.extend_from_slice(manifest("").as_bytes());
    everything.extend_from_slice(worker_source.as_bytes());
    sha256(&everything)[..EDITION_LENGTH].to_owned()
}

/// Replaces the site's folder with one that holds the files of `site`.
fn write_site(site: &Files) -> Result<()> {
    let root = Path::new(SITE_FOLDER);
    if root.exists() {
        fs::remove_dir_all(root).with_context(|| format!("cannot remove {SITE_FOLDER}"))?;
    }
    for (name, bytes) in site {
        let path = root.join(name);
        let folder = path.parent().context("a file of the site has no folder")?;
        fs::create_dir_all(folder)?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

fn compile_webassembly() -> Result<()> {
    let mut rust_flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    // Panic messages name source files, and must not give away the folders of whoever built them.
    if let Some(home) = env::home_dir() {
        rust_flags.push(format!("--remap-path-prefix={}=~", home.display()));
    }

    let mut cargo = cross_cargo();
    cargo
        .args(["rustc", "--locked", "--package=dicecup-app"])
        .args(["--crate-type=cdylib", "--profile=wasm"])
        .args(["--target-dir=target", "--target", TARGET])
        // Unlike RUSTFLAGS, this variable allows spaces in a flag.
        .env("CARGO_ENCODED_RUSTFLAGS", rust_flags.join("\x1f"));
    run(&mut cargo)
        .with_context(|| format!("the app needs its target: rustup target add {TARGET}"))?;
    Ok(())
}

/// Runs wasm-bindgen on the compiled module, and returns the final module and its script.
fn bind_webassembly() -> Result<Files> {
    let mut output = Bindgen::new()
        .input_path(format!("target/{TARGET}/wasm/dicecup_app.wasm"))
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate_output()?;
    let mut files = Files::new();
    files.insert("dicecup.js".into(), output.js().into());
    files.insert("dicecup.wasm".into(), output.wasm_mut().emit_wasm());
    Ok(files)
}

/// The service worker's `source`, after the constants that it expects.
fn service_worker(source: &str, edition: &str, page: &str, cached: &Files) -> String {
    let files = json!(Vec::from_iter(cached.keys()));
    let page = json!(page);
    let edition = json!(edition);
    format!("const EDITION = {edition};\nconst FILES = {files};\nconst PAGE = {page};\n\n{source}")
}

/// The manifest, which lets a browser install the app.
fn manifest(edition: &str) -> String {
    let icon = |purpose| {
        json!({
            "src": format!("{edition}/icon.png"),
            "sizes": "512x512",
            "type": "image/png",
            "purpose": purpose,
        })
    };
    let manifest = json!({
        "name": "dicecup",
        "description": say!(Words::default(), "tagline"),
        "start_url": "./",
        "display": "standalone",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "icons": [icon("any"), icon("maskable")],
    });
    manifest.to_string()
}

/// The app's one document. It holds, in every language, what must be said before the WebAssembly
/// runs or when it cannot.
fn document(edition: &str, server: &str) -> String {
    let asset = |name| format!("{edition}/{name}");
    let document = html! {
        (DOCTYPE)
        html lang="en" data-base="./?" data-app data-server=(server) data-start=(asset("start.js")) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(CONTENT_SECURITY_POLICY);
                (dicecup_pages::head(Words::default(), "dicecup", &asset("")))
                link rel="manifest" href="manifest.json";
                link rel="apple-touch-icon" href=(asset("icon.png"));
            }
            body {
                @for words in Language::all().map(Words::new) {
                    main.sheet.notice.starting lang=(words.language.code()) hidden {
                        h1 { "dicecup" }
                        p.loading { (say!(words, "app-loading")) }
                        p.too-old { (say!(words, "app-too-old")) }
                        p.cannot-start { (say!(words, "app-failed")) }
                        p.miscalculates { (say!(words, "app-miscalculates")) }
                        a.button.miscalculates href="./" { (say!(words, "go-home")) }
                    }
                }
                noscript {
                    @for words in Language::all().map(Words::new) {
                        p.sheet lang=(words.language.code()) { (say!(words, "needs-script")) }
                    }
                }
                script src=(asset("check.js")) {}
            }
        }
    };
    document.into_string()
}
