//! A stranger's run is judged with no app, and refused unplayed when it would cost too much.

use caper_backend::FailureCode;
use caper_formats::{Format, Importer, RunFile, Solution, WorkBudget, export, games, job::JobFile};
use caper_rules::{
    game::{GameId, Status},
    shadow::{Area, Input, Material},
};
use caper_tests::TestApp;
use serde_json::{Value, json};

#[test]
fn a_run_of_any_game_is_judged_within_a_budget_or_refused() {
    for rules in GameId::ALL.map(games::find) {
        let level = rules.shipped_level(rules.shipped()[0].id).unwrap();
        let Ok(Solution::Found { run, .. }) = rules.solve(&level, &|| false) else { panic!("it has no win") };
        let file = RunFile { rules: rules.rules_version(&level), level, author: "Ada".into(), run };
        let imported = Importer::default().read("", &export(&file, Format::Json).unwrap()).unwrap();
        let read = imported.document.downcast::<RunFile>().unwrap();

        let judge = |steps| rules.judge(&read.level, &read.run, WorkBudget::steps(steps));
        assert_eq!(judge(100_000).unwrap().status, Status::Won(file.verify().unwrap().0));
        assert_eq!(judge(1).err().unwrap().code, FailureCode::TooLarge, "{:?}", rules.id());
    }
}

#[test]
fn a_large_forgery_is_charged_for_the_cells_that_it_sweeps() {
    let rules = games::find(GameId::Shadow);
    let level = rules.generate("Large", "budget", 5.try_into().unwrap()).unwrap();
    let judge = |inputs: [Value; 2]| {
        let inputs =
            Vec::from_iter(inputs.iter().cycle().take(1000).map(|it| json!({ "tick": 0, "input": it })));
        rules.judge(&level, &json!({ "inputs": inputs, "ticks": 0 }).to_string(), WorkBudget::steps(2000))
    };
    let area = Area::cell([0; 3]);
    let (add, erase) =
        (json!(Input::Add { area, material: Material::default() }), json!(Input::Erase { area }));
    assert_eq!(judge([add.clone(), erase]).err(), None);
    assert_eq!(judge([add, json!(Input::Clear)]).err().unwrap().code, FailureCode::TooLarge);
}

#[test]
fn the_runs_and_the_searches_of_a_challenge_are_held_to_the_importers_budget() {
    let app = TestApp::new();
    let offer = app.call("jobs.board", json!(0))["campaign"][0]["offer"].take();
    let attempt = app.call("jobs.begin", offer);
    app.finish_job(&attempt);
    let ticket = app.call("jobs.challenge", attempt)["ticket"].take();
    let code = app.call("files.code", ticket);

    let read = |steps| {
        let importer = Importer { budget: WorkBudget::steps(steps), ..Importer::default() };
        importer.read("", code.as_str().unwrap().as_bytes()).map(|imported| imported.document.kind())
    };
    assert_eq!(read(100_000).unwrap(), "job");
    assert_eq!(read(1).unwrap_err().code, FailureCode::TooLarge);

    // This is enough to play each run, but not to search for the heist's door.
    let budget = WorkBudget::steps(2000);
    let whole = Importer::default().read("", code.as_str().unwrap().as_bytes()).unwrap().document;
    for (run, ..) in &whole.downcast::<JobFile>().unwrap().challenger.as_ref().unwrap().wins {
        run.level.rules().judge(&run.level, &run.run, budget).unwrap();
    }
    assert_eq!(read(2000).unwrap_err().code, FailureCode::TooLarge);
}
