//! Playing counted and glass levels: tools, secrets, hints and stars.

use caper_rules::{
    game::{Game, Rules, Status},
    heist::{self, Heist},
    run::{Play, Run},
    shadow::{
        Aim, Answer, Area, Cell, Deed, Depth, Event, Hint, Input, LineState, Material, Query, Reason, Shadow,
        Tint, Wall, text::read_level,
    },
};
use caper_tests::{TestApp, sample::each};
use serde_json::json;

use super::{cells, edit, erase};

pub const STOOL: &str = "variety: counted
figure: Stool
story: Never a wobble.
colour w: wood
colour r: #c8352b
layer:
w.w
...
.w.
layer:
rrr
rrr
.r.
";

pub const PANES: &str = "variety: glass
layer:
RG
.R
layer:
B.
..
";

fn play(text: &str) -> Play<Shadow> {
    Play::new(&read_level(text).unwrap()).unwrap()
}

fn act(play: &mut Play<Shadow>, input: Input) -> Vec<Event> {
    let mut events = Vec::new();
    play.apply(input, &mut events).unwrap();
    events
}

fn area(from: Cell, to: Cell) -> Area {
    Area { from, to, mirror: None }
}

fn hint(play: &Play<Shadow>, depth: Depth) -> Option<Hint> {
    match play.position().ask(&Query::Explain { depth }, &|| false) {
        Answer::Explained(hint) => Some(hint),
        _ => None,
    }
}

/// Follows the hints without telling the run, and returns the stars.
fn finish(play: &mut Play<Shadow>) -> [bool; 3] {
    while let Some(next) = hint(play, Depth::Move).and_then(|hint| hint.r#move) {
        act(play, Input::Settle { deed: next.deed, cells: next.cells.cells().collect() });
    }
    let Status::Won(score) = play.status() else { panic!("the hints led to no win") };
    score.stars.0
}

fn state(play: &Play<Shadow>, wall: Wall, at: [u8; 2]) -> LineState {
    let lines = play.position().scene().sheet.unwrap().lines;
    lines.iter().find(|line| (line.wall, line.at) == (wall, at)).unwrap().state
}

#[test]
fn a_drag_spares_marks_and_a_line_that_has_its_count_clears_itself() {
    let mut play = play(STOOL);
    let events = act(&mut play, Input::Mark { area: Area::cell([0, 0, 0]), on: true });
    assert!(events.contains(&Event::Erased { cells: vec![[0, 0, 1], [0, 0, 2]] }), "{events:?}");
    assert_eq!(state(&play, Wall::Right, [0, 0]), LineState::Done);
    act(&mut play, Input::Erase { area: area([0, 0, 0], [2, 0, 0]) });
    assert!(cells(&play.position().design()).contains(&[0, 0, 0]));
    assert_eq!(state(&play, Wall::Left, [0, 0]), LineState::Broken);
}

#[test]
fn one_tap_clears_the_zeros_or_finishes_a_decided_line_and_no_other() {
    let mut play = play(STOOL);
    act(&mut play, Input::ClearZeros);
    assert_eq!(play.position().view().blocks, 18 - 3 - 4);
    let refused = play.apply(Input::Finish { wall: Wall::Floor, at: [1, 0] }, &mut Vec::new());
    assert!(refused.unwrap_err().0.contains("does not decide"));
    let events = act(&mut play, Input::Finish { wall: Wall::Left, at: [0, 1] });
    assert!(events.contains(&Event::Marked { cells: vec![[0, 1, 0], [1, 1, 0], [2, 1, 0]], on: true }));
}

#[test]
fn the_figure_is_a_secret_until_the_win() {
    let mut play = play(STOOL);
    let shown = |play: &Play<Shadow>| serde_json::to_string(&play.position().scene()).unwrap();
    let secrets = ["Stool", "wobble", "c8352b", "wood"];
    let mut events = act(&mut play, Input::ClearZeros);
    assert!(secrets.iter().all(|secret| !shown(&play).contains(secret)));
    events.extend(act(&mut play, erase([1, 0, 0])));
    assert!(matches!(events.last(), Some(Event::Revealed { figure }) if figure.name == "Stool"));
    assert!(secrets.iter().all(|secret| shown(&play).contains(secret)));
    assert!(play.is_over());
}

#[test]
fn a_wrong_move_outlasts_undo_and_replay_but_not_starting_over() {
    let mut play = play(STOOL);
    act(&mut play, erase([0, 0, 0]));
    play.undo();
    let mut again = play.clone();
    assert_eq!(finish(&mut play), [true, true, false]);
    let run: Run<Input> = serde_json::from_str(&serde_json::to_string(play.run()).unwrap()).unwrap();
    assert_eq!(Play::<Shadow>::replay(&read_level(STOOL).unwrap(), &run).unwrap().status(), play.status());
    again.restart();
    assert_eq!(finish(&mut again), [true; 3]);
    assert!(!serde_json::to_string(again.run()).unwrap().contains("slipped"));
}

#[test]
fn a_hint_outlasts_starting_over_until_the_level_is_won() {
    for (depth, assisted) in [(Depth::Look, false), (Depth::Move, true)] {
        let mut play = play(STOOL);
        assert!(play.note_query(&Query::Explain { depth }));
        play.restart();
        assert_eq!(finish(&mut play), [true, false, true]);
        assert_eq!(play.run().conduct.assisted, assisted);
        play.restart();
        assert_eq!(finish(&mut play), [true; 3]);
    }
}

#[test]
fn the_hints_of_plain_levels_and_heists_assist_too() {
    let mut plain = Play::<Shadow>::new(&Shadow::campaign()[0].levels[0].level).unwrap();
    assert!(!plain.note_query(&Query::Goals));
    plain.note_query(&Query::Hint { aim: Aim::Match });
    let mut heist = Play::<Heist>::new(&Heist::campaign()[0].levels[0].level).unwrap();
    assert!(!heist.note_query(&heist::Query::Aim));
    heist.note_query(&heist::Query::Hint);
    assert!(plain.run().conduct.assisted && heist.run().conduct.assisted);
}

#[test]
fn a_hint_gives_no_more_than_was_asked_and_a_mistake_comes_first() {
    let mut play = play(STOOL);
    let [look, why] = [Depth::Look, Depth::Reason].map(|depth| hint(&play, depth).unwrap());
    assert_eq!((look.reason, look.r#move, why.reason, why.r#move), (None, None, Some(Reason::Zero), None));
    act(&mut play, erase([1, 1, 1]));
    let mend = hint(&play, Depth::Move).unwrap().r#move.unwrap();
    assert_eq!((mend.deed, Vec::from_iter(mend.cells.cells())), (Deed::Reset, vec![[1, 1, 1]]));
}

#[test]
fn glass_counts_its_stock_and_a_pencil_is_never_a_wrong_move() {
    let mut play = play(PANES);
    let row = area([0, 0, 0], [1, 0, 0]);
    act(&mut play, Input::Pencil { area: Area::cell([1, 0, 0]), colours: 0b011, on: true });
    act(&mut play, Input::Add { area: row, material: Tint::Red.material() });
    assert_eq!(play.position().view().stock, Some([1, 1, 1]));
    let refused = play.apply(Input::Add { area: row, material: Material::Wood }, &mut Vec::new());
    assert!(refused.unwrap_err().0.contains("wood"));
    assert!(hint(&play, Depth::Look).unwrap().is_mistake);
    assert_eq!(finish(&mut play), [true; 3]);
}

#[test]
fn a_loaded_design_wins_a_counted_level_in_any_material_and_glass_only_in_its_colours() {
    for (text, wins) in [(STOOL, true), (PANES, false)] {
        let figure = read_level(text).unwrap().figure().unwrap().design.clone();
        let blue = figure.cells().map(|cell| (cell, Tint::Blue.material()));
        let mut play = play(text);
        act(
            &mut play,
            Input::Load { design: caper_rules::shadow::Design::new(figure.size(), blue).unwrap() },
        );
        assert_eq!(play.is_over(), wins);
    }
}

#[test]
fn a_later_win_with_more_stars_is_stored_though_it_is_slower_and_makes_the_same_moves() {
    let app = TestApp::new();
    let level = app.import("Seat.txt", STOOL).unwrap()["level"].take();
    for (tick, slips) in [(1, true), (50, false)] {
        let opened = app.play("shadow", level.clone());
        if slips {
            edit(&app, &opened, tick, erase([0, 0, 0]));
            app.act(&opened, tick, json!({ "do": "undo" }));
        }
        edit(&app, &opened, tick, Input::ClearZeros);
        edit(&app, &opened, tick, erase([1, 0, 0]));
        app.call("play.close", opened["started"]["session"].clone());
    }
    let records = app.call("play.records", level["digest"].clone());
    assert_eq!(each(&records["byTime"], "stars"), json!([[true, true, false], [true, true, true]]));
}
