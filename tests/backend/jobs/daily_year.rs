//! A year of the daily's second edition.

use std::collections::HashSet;

use caper_formats::{
    AnyLevel, Solution, digest, games,
    job::{Plan, SECOND_DAILY_EDITION, daily_job},
};
use caper_rules::{
    game::{GameId, Rules},
    jobs::{Goods, Job, Place, Role, Scene, Stage, StageLevel, Staging, daily},
    safe::Safe,
};
use jiff::{ToSpan, civil::Date};
use serde_json::{Value, json};

/// The [`recipes`] of the year that [`every_daily_of_a_year_can_be_won`] has proved.
const PROVED: &str = "1781bc30a9a7d0163dae1517c170ae5e";

fn year() -> impl Iterator<Item = (Date, Job)> {
    SECOND_DAILY_EDITION.series(1.day()).take(365).map(|day| (day, daily_job(day).unwrap()))
}

fn twist(job: &Job) -> &'static str {
    daily::twist_of(&job.story).unwrap()
}

fn seed_and_difficulty(stage: &Stage) -> (&str, u8) {
    let StageLevel::Generated { seed, difficulty } = &stage.level else { panic!("{stage:?} has no seed") };
    (seed, difficulty.get())
}

/// A digest of all that a year's levels are made from.
fn recipes() -> String {
    let recipe = |it: &Stage| json!([it.game, it.variety, seed_and_difficulty(it), it.staging]);
    let jobs = year().map(|(_, job)| {
        json!([job.story.title, job.story.prize, Vec::from_iter(job.stages.iter().map(recipe))])
    });
    digest(&[&Value::from_iter(jobs).to_string()])
}

fn prove(day: Date, job: &Job) -> Plan {
    let plan = Plan::of(job).unwrap();
    assert_eq!(plan.verdict(&|| false), Ok(()), "{day}");
    plan
}

/// The seconds that a stage is allowed in the estimate of docs/development/performance.md.
fn allowance(level: &AnyLevel) -> u64 {
    let number = |field: &str| level.json().parse::<Value>().unwrap()[field].as_u64().unwrap();
    match level.game() {
        GameId::Pickpocket => number("walk") * 3 / 2,
        GameId::Safe => {
            2 * u64::from(Safe::start(&level.typed::<Safe>().unwrap()).unwrap().scene().par_seconds)
        }
        GameId::Bomb => number("seconds") / 2,
        // Four ticks are a second, so this is four times the par.
        GameId::Heist => number("par"),
        GameId::Shadow => {
            let Solution::Found { run, .. } = level.rules().solve(level, &|| false).unwrap() else {
                panic!("it was proved")
            };
            4 * run.parse::<Value>().unwrap()["inputs"].as_array().unwrap().len() as u64
        }
    }
}

#[test]
#[ignore = "it takes a minute or two, so the next test stands in for it"]
fn every_daily_of_a_year_can_be_won() {
    let mut seconds = [const { Vec::new() }; 7];
    for (day, job) in year() {
        let stages = prove(day, &job).stages;
        let allowed: u64 = stages.iter().map(|stage| allowance(&stage.level)).sum();
        seconds[day.weekday().to_monday_zero_offset() as usize].push(allowed);
    }
    for mut seconds in seconds {
        seconds.sort_unstable();
        println!(
            "least, median and most seconds: {:?}",
            [0, seconds.len() / 2, seconds.len() - 1].map(|at| seconds[at])
        );
    }
    assert_eq!(recipes(), PROVED, "this year is now proved");
}

/// Seeds keep their levels, so the proof holds while the recipes do.
#[test]
fn the_year_is_the_one_that_was_proved_and_each_twist_is_proved_again() {
    assert_eq!(recipes(), PROVED, "a date must keep its job: see docs/development/compatibility.md");
    let mut twists = HashSet::new();
    for (day, job) in year().filter(|(_, job)| twists.insert(twist(job))) {
        prove(day, &job);
    }
    assert_eq!(twists.len(), 16);
}

#[test]
fn no_twist_returns_within_a_week_and_each_day_is_harder_than_the_last() {
    let year = Vec::from_iter(year());
    for days in year.windows(8) {
        assert_eq!(HashSet::<_>::from_iter(days.iter().map(|(_, job)| twist(job))).len(), 8, "{}", days[0].0);
    }
    for number in 0..16 {
        let hardness =
            |weekday| daily::job(number, weekday).stages.iter().map(|it| seed_and_difficulty(it).1).sum();
        let week: [u8; 7] = std::array::from_fn(hardness);
        assert!(week.is_sorted_by(|one, next| one < next), "{week:?}");
    }
    let (monday, sunday) = (&year[3], &year[9]);
    assert_eq!([&monday.1, &sunday.1], [&daily::job(3, 0), &daily::job(9, 6)]);
}

#[test]
fn every_new_variety_is_met_and_every_day_has_handovers() {
    let mut varieties = HashSet::new();
    for (day, job) in year() {
        assert!(
            job.fork.is_none() && job.stages.iter().filter(|it| it.staging.gives.is_some()).count() >= 2,
            "{day}"
        );
        // A code finds a daily's stage by its game.
        assert_eq!(
            HashSet::<_>::from_iter(job.stages.iter().map(|it| it.game)).len(),
            job.stages.len(),
            "{day}"
        );
        varieties.extend(job.stages.into_iter().filter_map(|stage| stage.variety));
    }
    let wanted = "counted glass switch alarm dog partner clues patrol forks swap liar";
    assert_eq!(varieties, wanted.split(' ').map(str::to_owned).collect());
}

/// `job` with a stand-in for each level, since only its game bears on how a stage is dressed.
fn cheap_plan(job: &Job) -> Plan {
    let first = |stage: &Stage| {
        let id = games::find(stage.game).shipped()[0].id.to_owned();
        Stage { level: StageLevel::Shipped(id), ..stage.clone() }
    };
    Plan::of(&Job { stages: job.stages.iter().map(first).collect(), ..job.clone() }).unwrap()
}

#[test]
fn mark_place_and_prize_agree_with_the_story_in_every_stage() {
    for (day, job) in year() {
        let (plan, story) = (cheap_plan(&job), &job.story);
        let Staging { place, mark, .. } = Staging::by_title(&story.title, 0, GameId::Heist);
        let venue = story.title.strip_prefix("The ").unwrap().rsplit_once(' ').unwrap().0;
        let (mark_word, prize_word) = (json!(mark), <&str>::from(story.prize).rsplit('-').next().unwrap());
        let [prize_told, venue_told, _] = &story.opening[..] else { panic!("{day}") };
        assert!(prize_told.text.contains(prize_word) && venue_told.text.contains(venue), "{story:?}");
        for panel in [venue_told, &story.ending[0]] {
            assert!(panel.text.to_lowercase().contains(mark_word.as_str().unwrap()), "{panel:?}");
            assert_eq!(json!(panel.scene), json!(place), "{panel:?}");
            assert_ne!(panel.scene, Scene::Museum, "that would show the Little Museum's hooks");
        }
        assert!(story.ending[1].cast.iter().any(|actor| actor.role == Role::Prize), "{day}");

        let dressings = Vec::from_iter((0..job.stages.len()).map(|stage| plan.dressing(stage)));
        for (stage, dressing) in job.stages.iter().zip(&dressings) {
            let place = if stage.game == GameId::Shadow { Some(Place::Studio) } else { place };
            assert_eq!((dressing.place, dressing.mark, dressing.prize), (place, mark, story.prize), "{day}");
            let word = match dressing.goods {
                Some(Goods::Key) => "key",
                Some(Goods::Note) => "number",
                _ => "",
            };
            assert!(!stage.brief.is_empty() && stage.brief.contains(word), "{stage:?}");
        }
        let prizes = Vec::from_iter(dressings.iter().map(|it| it.goods == Some(Goods::Prize)));
        assert_eq!(prizes, [false, false, false, true], "{day} ends with its prize");
    }
}

#[test]
fn a_daily_of_the_first_edition_has_no_twist_and_is_set_where_its_title_says() {
    let job = daily_job(SECOND_DAILY_EDITION.yesterday().unwrap()).unwrap();
    assert_eq!((daily::twist_of(&job.story), job.story.opening.len()), (None, 0));
    let plan = cheap_plan(&daily_job("2026-12-21".parse().unwrap()).unwrap());
    assert_eq!(plan.story.title, "The Night Ferry Business");
    for stage in 0..plan.stages.len() {
        let dressing = json!(plan.dressing(stage));
        assert_eq!([&dressing["place"], &dressing["mark"]], ["ship", "mate"]);
        assert_eq!(dressing["prize"], json!(plan.story.prize));
    }
}
