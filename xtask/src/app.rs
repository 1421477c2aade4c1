//! The app: the pages' assets, the scripts of `crates/app/web` and the WebAssembly, as a static site.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use dicecup_words::{Language, Words, say};
use maud::{DOCTYPE, html};
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

use crate::{Files, cargo, licences, output, read, sha256};

const TARGET: &str = "wasm32-unknown-unknown";
const WEB: &str = "crates/app/web";
const SITE: &str = "target/app";

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'";

pub fn build() -> Result<()> {
    let pages = dicecup_pages::assets::files().map(|(name, text)| (name.to_owned(), text.into()));
    let mut assets: BTreeMap<String, Vec<u8>> = pages.chain(webassembly()?).collect();
    // The app's link.js takes the place of the network's.
    for name in [
        "check.js",
        "start.js",
        "link.js",
        "worker.js",
        "solver.js",
        "solver-pool.js",
        "store.js",
        "icon.png",
    ] {
        assets.insert(name.into(), read(Path::new(WEB).join(name))?);
    }
    assets.insert(
        "licences.txt".into(),
        licences::notices("dicecup-app", TARGET)?.into(),
    );

    // Each edition has a folder of its own, so that no cache can mix two.
    let worker = String::from_utf8(read(Path::new(WEB).join("service-worker.js"))?)?;
    let rest = [document(""), manifest(""), worker.clone()].concat();
    let edition = sha256(
        &assets
            .values()
            .flatten()
            .copied()
            .chain(rest.bytes())
            .collect::<Vec<_>>(),
    )[..10]
        .to_owned();
    let mut files: Files = assets
        .into_iter()
        .map(|(name, bytes)| (format!("{edition}/{name}"), bytes))
        .collect();
    files.push(("manifest.json".into(), manifest(&edition).into()));
    let kept: Vec<&str> = files
        .iter()
        .map(|(path, _)| path.as_str())
        .chain(["./"])
        .collect();
    let worker = format!(
        "const EDITION = {};\nconst FILES = {};\n\n{worker}",
        json!(edition),
        json!(kept)
    );
    files.extend([
        ("service-worker.js".into(), worker.into()),
        ("index.html".into(), document(&edition).into()),
    ]);

    let _ = fs::remove_dir_all(SITE);
    for (name, bytes) in files {
        let path = Path::new(SITE).join(name);
        fs::create_dir_all(path.parent().context("a file of the site has no folder")?)?;
        fs::write(path, bytes)?;
    }
    println!("{SITE}");
    Ok(())
}

fn webassembly() -> Result<Files> {
    let mut build = cargo();
    build.args([
        "rustc",
        "--locked",
        "--package=dicecup-app",
        "--crate-type=cdylib",
        "--profile=wasm",
        "--target-dir=target",
        "--target",
        TARGET,
    ]);
    // Panic messages name source files, and must not give away the folders of whoever built them.
    let home = std::env::home_dir().unwrap_or_default();
    build.env(
        "CARGO_ENCODED_RUSTFLAGS",
        format!(
            "-Ctarget-feature=+simd128\x1f--remap-path-prefix={}=~",
            home.display()
        ),
    );
    output(&mut build)
        .with_context(|| format!("the app needs its target: rustup target add {TARGET}"))?;
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(format!("target/{TARGET}/wasm/dicecup_app.wasm"))
        .web(true)?;
    let mut bound = bindgen
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate_output()?;
    Ok(vec![
        ("dicecup.js".into(), bound.js().into()),
        ("dicecup.wasm".into(), bound.wasm_mut().emit_wasm()),
    ])
}

fn manifest(edition: &str) -> String {
    let icon = |purpose| json!({ "src": format!("{edition}/icon.png"), "sizes": "512x512", "type": "image/png", "purpose": purpose });
    let manifest = json!({
        "name": "dicecup",
        "description": say!(Words::default(), "tagline"),
        "start_url": "./",
        "display": "standalone",
        "background_color": "#17603f",
        "theme_color": "#17603f",
        "icons": [icon("any"), icon("maskable")],
    });
    manifest.to_string()
}

/// The one document. It says in every language what must be said before the WebAssembly runs, or when it cannot.
fn document(edition: &str) -> String {
    let asset = |name| format!("{edition}/{name}");
    let document = html! {
        (DOCTYPE)
        html lang="en" data-base="./?" data-app data-start=(asset("start.js")) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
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
