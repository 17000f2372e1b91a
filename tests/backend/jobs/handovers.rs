//! What one stage gives to a later one, and how each stage is dressed for its story.

use caper_formats::{
    AnyLevel, Solution, WorkBudget, games,
    job::{FlawKind, Plan, shipped_stage},
};
use caper_rules::{
    game::{Difficulty, Edge, Game, GameId, Rules, Solved, Status},
    heist::{Answer, Cell, Heist, Input, Level, Query},
    jobs::{self, Change, Edition, Goods, Job, Thing, Tool},
    run::Play,
    safe::{self, Safe, SafeInput, SafeLevel},
};
use caper_tests::TestApp;
use serde_json::{Value, json};

use super::{begin_first, case_file, open_stage, win_sloppily, win_stage};

const SWAP: &str = "title: The Swap
prize: owl
stage: bomb sooner-or-later at opera mark maestro gives time
stage: shadow first-steps gives decoy
stage: heist first-steps
";

fn plan(text: &str) -> Plan {
    Plan::of(&text.parse::<Job>().unwrap()).unwrap()
}

#[test]
fn every_shipped_job_can_be_won_with_no_tools_and_says_where_it_is_and_who_is_robbed() {
    for (id, job) in jobs::campaign() {
        let plan = Plan::of(job).unwrap();
        assert_eq!(plan.verdict(&|| false), Ok(()), "{id}");
        for route in plan.routes() {
            let dressings = Vec::from_iter((0..route.stages.len()).map(|stage| route.dressing(stage)));
            assert!(dressings.iter().all(|it| it.place.is_some() && it.mark.is_some()), "{id}");
            let prizes = dressings.iter().filter(|it| it.goods == Some(Goods::Prize)).count();
            assert_eq!(prizes, 1, "{id} has its prize stolen once");
        }
    }
}

#[test]
fn two_jobs_teach_one_handover_each_and_the_rest_offer_two_approaches_with_more() {
    for (index, (id, job)) in jobs::campaign().iter().enumerate() {
        let counts = Vec::from_iter(Plan::of(job).unwrap().routes().map(|route| route.handovers().count()));
        assert!(matches!((index, &counts[..]), (..2, [1]) | (2.., [(2..), (2..)])), "{id} has {counts:?}");
    }
    for route in Plan::of(&jobs::campaign().last().unwrap().1).unwrap().routes() {
        assert!(Thing::ALL.iter().all(|&thing| route.handovers().any(|it| it.thing == thing)), "the finale");
    }
}

#[test]
fn the_lifted_key_opens_a_door_and_the_safe_holds_the_prize_in_play_and_in_replays() {
    let app = TestApp::new();
    let attempt = begin_first(&app);
    let pocket = open_stage(&app, &attempt)["about"]["stage"].take();
    assert_eq!([&pocket["mark"], &pocket["goods"]], ["pawnbroker", "key"]);
    win_stage(&app, &attempt);

    let heist = open_stage(&app, &attempt);
    let scene = &heist["started"]["frame"]["scene"];
    let [x, y] = [0, 1].map(|axis| scene["pass"][axis].as_u64().unwrap() as usize);
    assert_eq!([&scene["tiles"][y][x], &heist["about"]["stage"]["setting"]], ["door", "shop"]);
    let frame = app.follow(&heist, &app.solve(&case_file(&app, &attempt)["play"]));
    assert!(frame["view"]["taken"].as_array().unwrap().contains(&scene["pass"]), "{frame}");
    assert_eq!(
        app.play("heist", json!({ "from": "campaign", "id": "first-steps" }))["about"]["stars"][0],
        true
    );

    let run = app.finish_job(&attempt)["stages"][2]["result"]["run"].take();
    let safe = app.call("play.open", json!({ "to": "watch", "run": run }))["about"]["stage"].take();
    assert_eq!([&safe["goods"], &safe["prize"]], ["prize", "tin-crown"]);
}

#[test]
fn the_lifted_key_fits_only_its_own_door() {
    let level: Level = "#########\n#S.D$####\n#.#######\n#....*.E#\n#########".parse().unwrap();
    let fitted = Heist::with_change(&level, Change::Door, &|| false).unwrap();
    assert_eq!(fitted.rows[3], "#...D*.E#");
    let cells = serde_json::from_value(json!([[2, 1], [3, 1]])).unwrap();
    assert!(Heist::start(&fitted).unwrap().apply(&Input::Route { cells }, &mut Vec::new()).is_err());
    assert_eq!(fitted.to_string().parse::<Level>().unwrap(), fitted);
}

#[test]
fn a_map_with_no_doorway_to_spare_has_its_door_across_the_exit() {
    for (id, exit) in [("the-hedge-maze", Cell(8, 11)), ("one-good-turn", Cell(1, 3))] {
        let level = games::find(GameId::Heist).shipped_level(id).unwrap().typed::<Heist>().unwrap();
        let fitted = Heist::with_change(&level, Change::Door, &|| false).unwrap();
        assert_eq!(fitted, Level { pass: Some(exit), ..level });
        assert_eq!(Heist::with_change(&fitted, Change::Door, &|| false).unwrap(), fitted);
        let Ok(Solved::Run(run)) = Heist::solve(&fitted, &|| false) else { panic!("{id}") };
        let play = Play::<Heist>::replay(&fitted, &run).unwrap();
        assert_eq!(play.position().scene().pass, Some(exit));
        assert!(play.position().view().taken.contains(&exit), "{id}");
    }
}

#[test]
fn a_note_has_the_number_of_a_wheel_that_can_be_neither_seen_nor_heard() {
    let level: SafeLevel = "aid: cutaway\nwheel: 20\nwheel: 60".parse().unwrap();
    let told = |level: &SafeLevel| {
        let (mut safe, mut events) = (Safe::start(level).unwrap(), Vec::new());
        safe.apply(&SafeInput::Turn(20 * safe::NUMBER), &mut events).unwrap();
        let view = safe.view();
        (safe.scene().noted, [!events.is_empty(), view.loudness > 0, !view.wheels[0].notches.is_empty()])
    };
    assert_eq!(told(&level), (None, [true; 3]));
    assert_eq!(told(&Safe::with_change(&level, Change::Number, &|| false).unwrap()), (Some(20), [false; 3]));

    for variety in Safe::VARIETIES {
        let base = games::find(GameId::Safe).generate_variety("", "1", Difficulty::ALL[2], variety).unwrap();
        let met =
            base.met(Edition::LATEST, Edge::Behind, &[Change::Number, Change::Tool(Tool::Oil)]).unwrap();
        let Ok(Solution::Found { run, .. }) = met.rules().solve(&met, &|| false) else { panic!("{variety}") };
        let status = met.rules().judge(&met, &run, WorkBudget::default()).unwrap().status;
        assert!(matches!(status, Status::Won(_)) && met.typed::<Safe>().unwrap().is_noted, "{variety}");
    }
}

#[test]
fn a_getaway_leaves_the_solver_time_and_catches_a_thief_who_lingers() {
    let level: Level = "#######\n#S*..E#\n#######".parse().unwrap();
    let status = |level: &Level, waits: usize| {
        let cells = [vec![[2, 1]; 1 + waits], vec![[3, 1], [4, 1], [5, 1]]].concat();
        let mut play = Play::<Heist>::new(level).unwrap();
        let cells = serde_json::from_value(json!(cells)).unwrap();
        play.apply(Input::Route { cells }, &mut Vec::new()).unwrap();
        play.advance(200, &mut Vec::new());
        play.status()
    };
    for (seconds, ticks) in [(0, 7), (15, 15)] {
        let timed = Heist::with_change(&level, Change::Getaway(seconds), &|| false).unwrap();
        assert!(matches!(Heist::solve(&timed, &|| false), Ok(Solved::Run(_))));
        assert!(matches!(status(&timed, ticks - 3), Status::Won(_)));
        assert_eq!(status(&timed, ticks - 2), Status::Lost);
    }
    assert!(Heist::solve(&Level { getaway: Some(2), ..level }, &|| false) == Ok(Solved::GaveUp));
}

#[test]
fn a_drawn_route_shows_where_the_getaway_runs_out_and_can_be_traced_back_from_there() {
    let level = Level { getaway: Some(2), ..("#########\n#S*...$E#\n#########".parse().unwrap()) };
    let trace = |columns: &[i16]| {
        let stroke = columns.iter().map(|&x| Cell(x, 1)).collect();
        let answer = Heist::start(&level).unwrap().ask(&Query::Trace { stroke }, &|| false);
        let Answer::Trace { cells, danger, .. } = answer else { panic!("{answer:?}") };
        (cells.len(), danger)
    };
    assert_eq!(trace(&[2, 3, 4, 5, 6]), (5, Some(3)));
    // The gem would pin the route, if he could reach it in time.
    assert_eq!(trace(&[2, 3, 4, 5, 6, 5, 4]), (3, None));
}

#[test]
fn the_bombs_clock_and_the_players_own_forgery_reach_the_heist_and_its_challenge() {
    for (is_untimed, seconds) in [(false, 60), (true, 60), (false, 30)] {
        let app = TestApp::new();
        let attempt = app.import("swap.txt", SWAP).unwrap()["id"].take();
        if is_untimed {
            win_sloppily(&app, &attempt);
        } else {
            let mut run = app.solve(&case_file(&app, &attempt)["play"]);
            let last = json!((90 - seconds - 1) * 10);
            (run["inputs"][3]["tick"], run["ticks"]) = (last.clone(), last);
            app.follow(&open_stage(&app, &attempt), &run);
        }
        win_stage(&app, &attempt);
        let heist = open_stage(&app, &attempt);
        assert_eq!(heist["started"]["frame"]["view"]["getaway"]["ticksLeft"], seconds);
        assert_eq!(case_file(&app, &attempt)["handovers"][0]["seconds"], seconds);
        let decoy = &heist["about"]["stage"]["decoy"];
        assert_ne!(decoy["blocks"][0]["cells"][0], Value::Null);

        let levels = plan(SWAP).levels_met(2).unwrap();
        assert!(levels.iter().any(|level| heist["about"]["digest"] == level.digest));

        app.finish_job(&attempt);
        let rival = TestApp::new();
        let taken = rival.import("job", app.export(&app.call("jobs.challenge", attempt), "json")).unwrap();
        let run = case_file(&rival, &taken["id"])["rival"]["results"][2]["run"].take();
        let about = rival.call("play.open", json!({ "to": "watch", "run": run }))["about"].take();
        assert_eq!((&about["digest"], &about["stage"]["decoy"]), (&heist["about"]["digest"], decoy));
    }
}

#[test]
fn a_forgery_that_hands_nothing_on_still_shows_the_players_blocks() {
    let app = TestApp::new();
    let attempt = app.import("job.txt", SWAP.replace(" gives decoy", "")).unwrap()["id"].take();
    let shown = || [1, 2].map(|stage| case_file(&app, &attempt)["stages"][stage]["decoy"].is_object());
    win_stage(&app, &attempt);
    assert_eq!(shown(), [false, false]);
    win_stage(&app, &attempt);
    assert_eq!(shown(), [true, false]);
}

#[test]
fn a_quicker_bomb_that_comes_later_does_not_spoil_the_challenge() {
    let app = TestApp::new();
    let attempt = app.import("swap.txt", SWAP).unwrap()["id"].take();
    let bomb = case_file(&app, &attempt)["play"].take();
    let mut run = app.solve(&bomb);
    (run["inputs"][3]["tick"], run["ticks"]) = (json!(400), json!(400));
    app.follow(&open_stage(&app, &attempt), &run);
    let finished = app.finish_job(&attempt);
    app.win(&bomb);
    assert_eq!(case_file(&app, &attempt), finished);
}

#[test]
fn a_server_can_find_the_stages_of_both_editions() {
    let base = Plan::of(&jobs::campaign()[0].1).unwrap().stages.remove(1).level;
    for (edition, changes) in [(Edition::FIRST, &[][..]), (Edition::LATEST, &[Change::Door])] {
        let met = base.met(edition, Edge::Ahead, changes).unwrap();
        assert!(shipped_stage(GameId::Heist, &met.title, &met.digest).unwrap().is_some());
    }
}

#[test]
fn a_wrong_count_of_stages_names_its_approach() {
    let stages = |count| "stage: safe 1\n".repeat(count);
    let text = format!("title: T\nprize: owl\napproach: Roof\n{}approach: Drains\n{}", stages(3), stages(2));
    let failure = Plan::of(&text.parse::<Job>().unwrap()).err().unwrap();
    assert_eq!(failure.message, "In the approach \"Drains\": A job has 3 to 5 stages, and this has 2.");
}

#[test]
fn a_verdict_names_the_stage_and_the_reason() {
    let flaw = |map: &str, is_stopped: bool| {
        let mut plan = plan("title: T\nprize: owl\nstage: safe 1 gives key\nstage: safe 1\nstage: heist 1");
        plan.stages[2].level = AnyLevel::new::<Heist>("", &map.parse().unwrap()).unwrap();
        plan.verdict(&|| is_stopped).err().map(|flaw| (flaw.kind, flaw.stage, flaw.text.to_string()))
    };
    assert_eq!(flaw("######\n#S.*E#\n######", false), None);
    let unwinnable = (FlawKind::Unwinnable, Some(2), "Stage 3: It cannot be won.".to_owned());
    assert_eq!(flaw("######\n#S#*E#\n######", false), Some(unwinnable));
    let crammed = format!("S*E{}", "$".repeat(63));
    assert_eq!(flaw(&crammed, false).unwrap().0, FlawKind::Handover);
    assert_eq!(flaw("######\n#S.*E#\n######", true).unwrap().0, FlawKind::Undecided);
}
