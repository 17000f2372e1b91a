//! What must hold of both the Safe and the Bomb.

mod trials;

use caper_rules::{
    campaign,
    game::{Difficulty, Edge, Game, Status},
    rng::Rng,
};
use caper_tests::TestApp;
use serde_json::{Value, json};

use trials::{Bot, wins};

pub fn wins_every_level<G: Game>(bot: Bot<G>) {
    for (difficulty, edge) in
        Difficulty::ALL.into_iter().flat_map(|it| [(it, Edge::Even), (it, Edge::Behind)])
    {
        assert_eq!(wins(bot, difficulty, edge, 20).len(), 20, "{difficulty:?}, {edge:?}");
    }
    for shipped in campaign::levels(G::campaign()).filter(|shipped| !G::needs_two(&shipped.level)) {
        let status = bot(&G::with_edge(&shipped.level, Edge::Behind), &mut Rng::new(1)).status();
        assert!(matches!(status, Status::Won(_)), "{}", shipped.id);
    }
}

pub fn almost_never_wins<G: Game>(bot: Bot<G>) {
    let won: usize =
        Difficulty::ALL.map(|difficulty| wins(bot, difficulty, Edge::Even, 40).len()).iter().sum();
    assert!(won <= 5, "{won} wins in 200 games");
}

/// Sends the bot's run to the backend as screens of three speeds would.
pub fn ignores_the_frame_rate<G: Game>(bot: Bot<G>) {
    let played = bot(&G::generate(&mut Rng::from_text("frames"), Difficulty::ALL[0]), &mut Rng::new(1));
    let ends = [30, 60, 120].map(|rate| {
        let app = TestApp::new();
        let opened = app.play(G::ID.name(), json!({ "from": "endless", "seed": "frames", "difficulty": 1 }));
        let mut inputs = played.run().inputs.iter().peekable();
        let mut events = Vec::new();
        for frame in 0.. {
            let until = frame * G::PACE.ticks_per_second() / rate;
            let actions: Vec<_> = std::iter::from_fn(|| inputs.next_if(|timed| timed.tick <= until))
                .map(|timed| json!({ "tick": timed.tick, "input": { "do": "input", "input": timed.input } }))
                .collect();
            let step = json!({ "session": opened["started"]["session"], "actions": actions, "until": until });
            let frame = app.call("play.step", step);
            events.extend(frame["events"].as_array().unwrap().clone());
            if frame["isOver"] == true {
                assert_eq!(frame["status"], json!(played.status()));
                return (frame["view"].clone(), events);
            }
        }
        unreachable!("the run ends")
    });
    assert!(ends.iter().all(|end| *end == ends[0]));
}

/// All that the page is sent while a level written as `text` is listed, opened and played.
pub fn transcript(game: &str, text: &str, inputs: &[Value]) -> String {
    let app = TestApp::new();
    let level = app.import("level.txt", text).unwrap()["level"].clone();
    let opened = app.play(game, level.clone());
    let mut replies = vec![app.call("play.levels", json!(game)), opened.clone()];
    for (tick, input) in (1..).zip(inputs) {
        replies.push(app.act(&opened, tick, json!({ "do": "input", "input": input })));
    }
    json!(replies).to_string().replace(level["digest"].as_str().unwrap(), "digest")
}
