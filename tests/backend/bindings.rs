//! Keeps the page's types equal to the backend's, and the catalogue's shipped text to that of `levels/`.

use std::{
    collections::{BTreeMap, HashSet},
    env, fs,
    path::Path,
};

use caper_formats::games;
use caper_rules::{
    campaign,
    game::{Game, GameId},
    heist::Heist,
    jobs::{self, Edition, Job},
    shadow::Shadow,
};

#[test]
fn the_committed_bindings_are_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/src/bindings");
    let generated = caper_backend::typescript();
    if env::var_os("UPDATE_BINDINGS").is_some() {
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        for (name, text) in &generated {
            fs::write(folder.join(name), text).unwrap();
        }
    }
    let committed: BTreeMap<_, _> = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap())
        .map(|entry| (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap()))
        .collect();
    assert!(committed == generated, "ui/src/bindings is out of date: run `cargo xtask bindings`");
}

/// Each text of the shipped levels and jobs, under a key made from their ids.
fn shipped_texts() -> Vec<(String, String)> {
    let mut texts = Vec::new();
    let mut add =
        |key: String, text: &str| texts.push((key.to_lowercase().replace(' ', "-"), text.to_owned()));
    for edition in Edition::all() {
        let prefix = if edition == Edition::FIRST {
            "story".to_owned()
        } else {
            format!("story-{}", edition.number())
        };
        for (id, Job { story, stages, fork }) in edition.campaign() {
            let mut add = |part: String, text: &str| add(format!("{prefix}-{id}{part}"), text);
            add(String::new(), &story.title);
            (1..).zip(&story.opening).for_each(|(at, it)| add(format!("-opening-{at}"), &it.text));
            (1..).zip(stages).for_each(|(at, it)| add(format!("-brief-{at}"), &it.brief));
            (1..).zip(&story.ending).for_each(|(at, it)| add(format!("-ending-{at}"), &it.text));
            let Some(fork) = fork else { continue };
            (1..).zip(&fork.stages).for_each(|(at, it)| add(format!("-other-brief-{at}"), &it.brief));
            for (at, approach) in (1..).zip(&fork.approaches) {
                add(format!("-approach-{at}"), &approach.title);
                add(format!("-approach-{at}-text"), &approach.text);
            }
        }
    }
    jobs::improvised_titles().for_each(|title| add(format!("story-improvised-{title}"), &title));
    for game in GameId::ALL {
        for level in games::find(game).shipped() {
            let (game, id) = (game.name(), level.id);
            add(format!("chapter-{game}-{}", level.chapter), level.chapter);
            add(format!("level-{game}-{id}"), level.title);
            add(format!("level-{game}-{id}-tip"), level.tip.unwrap_or_default());
        }
    }
    for shipped in campaign::levels(Heist::campaign()) {
        add(format!("level-heist-{}-idea", shipped.id), shipped.idea.unwrap_or_default());
    }
    for shipped in campaign::levels(Shadow::campaign()) {
        let Some(figure) = shipped.level.figure() else { continue };
        add(format!("level-shadow-{}-figure", shipped.id), &figure.name);
        add(format!("level-shadow-{}-story", shipped.id), &figure.story);
    }
    // A stored daily keeps its English, so that no first download has to carry the cards.
    jobs::daily::texts().into_iter().for_each(|(name, text)| add(format!("daily-{name}"), text));
    // A text is found by its English, so a second key for the same English would never be used.
    let mut seen = HashSet::new();
    texts.retain(|(_, text)| !text.is_empty() && seen.insert(text.clone()));
    texts
}

#[test]
fn the_committed_shipped_text_is_current() {
    let (stories, levels) = shipped_texts().into_iter().partition(|(key, _)| key.starts_with("story-"));
    keep_current("shipped.ftl", stories);
    keep_current("levels.ftl", levels);
}

fn keep_current(file: &str, texts: Vec<(String, String)>) {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../src-tauri/crates/messages/locales/en").join(file);
    let mut generated = String::from("### Generated from levels/ by `cargo xtask bindings`.\n\n");
    for (key, text) in texts {
        assert!(!text.contains(['{', '}']), "Fluent would read the braces in {key} as a gap");
        generated += &format!("{key} = {text}\n");
    }
    let committed = fs::read_to_string(&path).unwrap();
    for (key, _) in
        committed.lines().filter(|it| it.starts_with("story-")).filter_map(|it| it.split_once('='))
    {
        assert!(generated.contains(&format!("\n{key}=")), "{key}must stay, since stored attempts name it");
    }
    if committed != generated {
        assert!(
            env::var_os("UPDATE_BINDINGS").is_some(),
            "{file} is out of date: run `cargo xtask bindings`"
        );
        fs::write(path, generated).unwrap();
    }
}
