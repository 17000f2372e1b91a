use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    PickpocketEvent as Event, PickpocketGaze as Gaze, PickpocketInput as Input, PickpocketPhase as Phase,
    geometry::Point, mark::WARNING_TICKS, *,
};
use crate::{
    game::{Rules, Score, Status},
    rng::Rng,
    run::Play,
};

mod forks;
mod swap;
mod varieties;

const STRAIGHT: &str = "pocket: wallet\nwidth: 200\npath: 500,40 500,1000\n";
const TWO_SHORT: &str = "pocket: wallet\npath: 500,40 500,300\npocket: watch\npath: 300,40 300,400\n";
/// The item lies just under the way out, behind a fold ten units thick.
const HAIRPIN: &str = "pocket: key\nwidth: 200\npath: 200,40 200,300 850,300 850,510 200,510\n";
const UP: Point = Point(0, -50);

struct Player {
    play: Play<Pickpocket>,
    events: Vec<Event>,
}

impl Player {
    fn on(text: &str) -> Self {
        Self { play: Play::new(&text.parse().unwrap()).unwrap(), events: Vec::new() }
    }

    fn view(&self) -> PickpocketView {
        self.play.position().view()
    }

    fn act(&mut self, input: Input) {
        self.play.apply(input, &mut self.events).unwrap();
    }

    fn wait(&mut self, ticks: u32) {
        self.play.advance(self.play.run().ticks + ticks, &mut self.events);
    }

    fn drag(&mut self, step: Point, ticks: u32) {
        for _ in 0..ticks {
            if !self.play.is_over() {
                self.act(Input::Move(step));
                self.wait(1);
            }
        }
    }

    fn wait_for(&mut self, gaze: Gaze) -> i32 {
        let waited = (1..1000).find(|_| {
            self.wait(1);
            self.view().gaze == gaze
        });
        waited.expect("the gaze should come")
    }
}

fn score(play: &Play<Pickpocket>) -> Option<Score> {
    match play.status() {
        Status::Won(score) => Some(score),
        _ => None,
    }
}

fn solved_stars(level: &PickpocketLevel) -> u32 {
    let Ok(Solved::Run(run)) = Pickpocket::solve(level, &|| false) else { return 0 };
    score(&Play::replay(level, &run).unwrap()).map_or(0, |score| score.stars.count())
}

fn shipped(variety: &str) -> impl Iterator<Item = &'static PickpocketLevel> {
    let levels = campaign::levels(Pickpocket::campaign()).map(|shipped| &shipped.level);
    levels.filter(move |level| level.variety() == variety)
}

fn generated(seeds: u64) -> impl Iterator<Item = (PickpocketLevel, Rng)> {
    Difficulty::ALL.into_iter().flat_map(move |difficulty| {
        (0..seeds).map(Rng::new).map(move |mut rng| (Pickpocket::generate(&mut rng, difficulty), rng))
    })
}

#[test]
fn a_steady_pull_raises_no_suspicion_and_earns_every_star() {
    let mut player = Player::on(STRAIGHT);
    player.drag(UP, 200);
    assert_eq!(player.events, [Event::Lifted { pocket: 0 }]);
    let score = score(&player.play).unwrap();
    assert_eq!((score.stars.count(), score.measure), (3, 100 + 570));
}

#[test]
fn cloth_raises_suspicion_and_stillness_lowers_it() {
    let mut player = Player::on(STRAIGHT);
    player.drag(Point(50, 0), 25);
    assert_eq!(player.events, [Event::Brushed]);
    assert_eq!((player.view().item, player.view().suspicion), (Point(5540, 10_000), 21));
    player.wait(60);
    assert!(player.view().calming);
    assert_eq!(player.view().suspicion, 12);
}

#[test]
fn hurrying_raises_suspicion_and_a_yank_is_caught_even_if_the_item_is_out() {
    let mut player = Player::on(STRAIGHT);
    player.drag(Point(0, -150), 20);
    assert_eq!((player.view().suspicion, &player.events[..]), (18, &[Event::Hurried][..]));
    player.drag(Point(0, -9000), 1);
    assert_eq!(player.view().phase, Phase::Caught);
}

#[test]
fn a_bell_rings_once_for_an_item_that_passes_too_near() {
    let passing = |side| {
        let mut player = Player::on(&format!("{STRAIGHT}bells: 50"));
        player.drag(Point(side, 0), 10);
        player.drag(UP, 150);
        player.events
    };
    assert_eq!(passing(-45), [Event::Rang { bell: 0 }]);
    assert_eq!(passing(45), []);
}

#[test]
fn a_glance_is_signalled_600_ms_ahead_and_only_movement_under_it_costs() {
    let mut player = Player::on(&format!("glance: 2\nsway: 60\n{STRAIGHT}"));
    player.drag(UP, 1);
    player.wait_for(Gaze::Turning);
    assert_eq!(player.wait_for(Gaze::Looking), WARNING_TICKS);
    assert_eq!(Pickpocket::PACE.millis(WARNING_TICKS as u32), 600);
    let halted = player.view().sway;
    player.drag(Point(0, -3), 20);
    assert_eq!((player.view().suspicion, player.view().sway), (0, halted), "a resting finger may tremble");
    player.drag(UP, 10);
    assert_eq!((player.view().suspicion, player.events.last()), (21, Some(&Event::Seen)));
}

#[test]
fn swaying_cloth_carries_a_still_item_for_free_until_the_tram_comes() {
    let mut player = Player::on("sway: 60\nwalk: 5\npocket: key\nwidth: 130\npath: 500,40 500,1000");
    player.wait(128 * 5);
    assert_eq!(player.view().millis_left, 5000, "the clock waits for the first move");
    player.drag(UP, 1);
    player.wait(32);
    assert!(player.view().item.0 > 5300);
    player.wait(300);
    assert_eq!((player.view().phase, player.view().suspicion), (Phase::Missed, 0));
}

#[test]
fn the_haul_can_be_banked_or_staked_only_once_an_item_is_out() {
    let choosing = || {
        let mut player = Player::on(TWO_SHORT);
        assert!(player.play.apply(Input::Bank, &mut Vec::new()).is_err());
        player.drag(UP, 60);
        player
    };
    let mut careful = choosing();
    careful.act(Input::Bank);
    assert_eq!(score(&careful.play).map(|score| (score.stars.count(), score.measure)), Some((1, 100)));

    let mut greedy = choosing();
    greedy.act(Input::Deeper);
    greedy.drag(Point(70, 0), 100);
    assert_eq!(greedy.play.status(), Status::Lost);

    let mut clumsy = choosing();
    clumsy.act(Input::Deeper);
    clumsy.drag(Point(50, 0), 45);
    clumsy.drag(Point(-5, -50), 100);
    assert_eq!(score(&clumsy.play).unwrap().stars.0, [true, true, false]);
}

#[test]
fn a_flick_of_any_length_stops_at_the_fold() {
    for length in [1000, 2100, 4000, i32::MAX] {
        let mut player = Player::on(HAIRPIN);
        player.drag(Point(0, -length), 1);
        assert_eq!(player.view().item, Point(2000, 5100 - 540), "a flick of {length}");
    }
}

#[test]
fn one_stroke_costs_the_same_however_often_the_finger_is_reported() {
    let [slow, usual, fast] = [30, 60, 120].map(|rate| {
        let mut player = Player::on(STRAIGHT);
        for report in 1..=rate / 2 {
            player.act(Input::Move(Point(0, -9600 / rate)));
            player.play.advance((report * 60 / rate) as u32, &mut Vec::new());
        }
        (player.view().item, player.view().suspicion)
    });
    assert_eq!(usual, (Point(5000, 5200), 39));
    assert_eq!(fast, usual);
    assert!(slow.0 == usual.0 && (slow.1 - usual.1).abs() <= 2, "{slow:?}");
}

#[test]
fn the_solver_earns_three_stars_at_every_edge() {
    let shipped = campaign::levels(Pickpocket::campaign()).map(|shipped| shipped.level.clone());
    let varied =
        [FORKS, SWAP].map(|it| Pickpocket::generate_variety(&mut Rng::new(1), Difficulty::ALL[4], it));
    for level in shipped.chain(generated(5).map(|(level, _)| level)).chain(varied.map(Result::unwrap)) {
        for edge in [Edge::Behind, Edge::Even, Edge::Ahead] {
            assert_eq!(solved_stars(&Pickpocket::with_edge(&level, edge)), 3, "{level:?}");
        }
    }
}

#[test]
fn the_solver_settles_for_less_or_gives_up_when_the_walk_is_short() {
    let long = "pocket: ring\npath: 100,40 100,1000 500,1000 500,300 900,300 900,1000";
    assert_eq!(solved_stars(&format!("walk: 5\n{STRAIGHT}{long}").parse().unwrap()), 1);
    assert_eq!(
        Pickpocket::solve(&format!("walk: 5\n{long}").parse().unwrap(), &|| false),
        Ok(Solved::GaveUp)
    );
}

#[test]
fn the_fair_bot_empties_every_pocket_and_the_random_one_none() {
    let shipped = shipped(PLAIN).map(|level| (level.clone(), Rng::new(1)));
    for (level, mut rng) in shipped.chain(generated(20)) {
        let fair = fair_run(&level, &mut rng).unwrap();
        assert!(score(&fair).is_some_and(|score| score.stars.0[1]), "{:?} {level:?}", fair.position().view());
        assert_eq!(random_run(&level, &mut rng).unwrap().status(), Status::Lost, "{level:?}");
    }
}

#[test]
fn text_gives_the_same_level_however_it_is_typed() {
    let typed =
        "Title: Mine\r\n\r\n# a note\r\n POCKET : Wallet \r\n\r\nWidth:\t200\r\npath: 500, 40; 500, 1000";
    assert_eq!(typed.parse::<PickpocketLevel>(), STRAIGHT.parse());
    let seeded = Pickpocket::generate(&mut Rng::from_text("7"), Difficulty::ALL[2]);
    assert_eq!("seed: 7\ndifficulty: 3".parse(), Ok(seeded));
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    for (text, cause) in [
        ("seed: 1\nsway: 900", "Line 2: "),
        ("", "The number of pockets must be from 1 to 5, not 0."),
        ("title: A\n\nwalk: soon", "Line 3: \"soon\" is not a whole number"),
        ("mark: mayor", "Line 1: There is no `mayor`, expected one of `banker`"),
        ("walk: 9\nWalk: 90", "Line 2: An earlier line has already set the walk."),
        ("pocket: key\npath: 500,40 500,300\npath: 200,40 200,600", "Line 3: An earlier line has already"),
        ("width: 200", "Line 1: This field belongs under"),
        ("walk: 9\ndifficulty: 2", "Line 2: The difficulty sets every field"),
        ("difficulty: 2\nseed: 9", "Line 2: The seed must come before"),
        ("pocket: key\npath: 500,40 500", "Line 2: The path's last point has an x but no y."),
        (
            "pocket: key\npath: 500,400 500,900",
            "Line 1: Pocket 1: The first point's y must be from 0 to 80, not 400.",
        ),
    ] {
        let fault = text.parse::<PickpocketLevel>().unwrap_err();
        assert!(fault.0.starts_with(cause), "{fault}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn an_item_never_leaves_its_pocket_or_skips_along_it(
        seed: u64,
        pushes in prop::collection::vec((-3000..3000, -3000..3000), 1..40),
    ) {
        let level = Pickpocket::generate(&mut Rng::new(seed), Difficulty::ALL[seed as usize % 5]);
        let pocket = &Pickpocket::start(&level).unwrap().scene().pockets[2];
        let mut item = pocket.bottom();
        let mut depth = geometry::length_of(&pocket.spine);
        for push in pushes.into_iter().map(|(x, y)| Point(x, y)) {
            item = pocket.sweep(item, push, &[]).end;
            let spine = (0..).step_by(20).map_while(|depth| Some((geometry::along(&pocket.spine, depth)?.0, depth)));
            let (astray, now) = spine.map(|(point, depth)| ((point - item).length(), depth)).min().unwrap();
            prop_assert!(astray <= pocket.slack() + 25);
            // The inside of a bend is shorter than its middle, but the far side of a fold is much farther.
            prop_assert!((now - depth).abs() <= push.length() * 3 / 2 + 500);
            depth = now;
        }
    }

    #[test]
    fn no_valid_level_panics(
        corners in prop::collection::vec((80..=920, 230..=1040), 1..31),
        width in 130..=260,
        moves in prop::collection::vec(any::<(i32, i32)>(), 1..5),
    ) {
        let path: String = corners.iter().map(|(x, y)| format!(" {x},{y}")).collect();
        let mut player = Player::on(&format!("sway: 60\nalertness: 300\npocket: ring\nwidth: {width}\nbells: 10 90\npath: 500,0{path}"));
        for (x, y) in moves {
            player.drag(Point(x, y), 2);
        }
        prop_assert!((0..=100).contains(&player.view().suspicion));
    }
}
