use super::*;

const PHONE: TankSize = TankSize { width: 380.0, height: 620.0 };
const SIDEWAYS: TankSize = TankSize { width: 780.0, height: 280.0 };
const DESKTOP: TankSize = TankSize { width: 1400.0, height: 740.0 };

#[derive(Debug, Clone, Copy)]
struct Seen {
    x: f32,
    y: f32,
    radius: f32,
}

fn weights(count: u32) -> Vec<(u32, f32)> {
    (0..count).map(|key| (key, 1.0 / (1.0 + key as f32).sqrt())).collect()
}

fn settled(size: TankSize, count: u32) -> Tank {
    let mut tank = Tank::new(size);
    tank.fill(&weights(count)).unwrap();
    rest(&mut tank);
    tank
}

#[track_caller]
fn rest(tank: &mut Tank) {
    tank.settle(12 * STEPS_PER_SECOND);
    assert!(tank.is_resting(), "still moving after twelve seconds");
}

fn run(tank: &mut Tank, steps: u32) {
    (0..steps).for_each(|_| tank.step());
}

fn seen(frame: &TankFrame) -> BTreeMap<u32, Seen> {
    let pixels = |quarters: u32| quarters as f32 / 4.0;
    let ball = |n: &[u32]| (n[0], Seen { x: pixels(n[1]), y: pixels(n[2]), radius: pixels(n[3]) });
    frame.balls.chunks(5).map(ball).collect()
}

#[track_caller]
fn assert_tidy(tank: &mut Tank, size: TankSize) {
    let balls: Vec<_> = seen(&tank.frame()).into_values().collect();
    for (index, ball) in balls.iter().enumerate() {
        let clearance = ball.x.min(size.width - ball.x).min(ball.y).min(size.height - ball.y);
        assert!(clearance > ball.radius - 2.0, "{ball:?} is in a wall");
        for other in &balls[..index] {
            let gap = (ball.x - other.x).hypot(ball.y - other.y) - ball.radius - other.radius;
            assert!(gap > -3.0, "{ball:?} overlaps {other:?}");
        }
    }
    let area: f32 = balls.iter().map(|ball| std::f32::consts::PI * ball.radius.powi(2)).sum();
    assert!(area < 0.7 * size.width * size.height);
}

fn carry(tank: &mut Tank, ball: u32, x: f32, y: f32) {
    tank.touch(TankTouch::Hold { ball, x, y });
    run(tank, 60);
}

#[test]
fn any_number_of_balls_comes_to_rest_inside_any_tank() {
    for size in [PHONE, SIDEWAYS, DESKTOP] {
        for count in [0, 1, 7, 50] {
            let mut tank = settled(size, count);
            assert_eq!(seen(&tank.frame()).len(), count as usize);
            assert_tidy(&mut tank, size);
        }
    }
}

#[test]
fn a_heavier_ball_is_larger_and_a_change_takes_two_seconds() {
    let mut tank = settled(PHONE, 50);
    let before = seen(&tank.frame());
    assert!(before[&0].radius > 1.5 * before[&49].radius);

    let mut changed = weights(50);
    changed[49].1 = 1.0;
    tank.fill(&changed).unwrap();
    run(&mut tank, 30);
    let midway = seen(&tank.frame());
    assert!(before[&49].radius < midway[&49].radius && midway[&49].radius < midway[&0].radius - 3.0);
    run(&mut tank, 90);
    let after = seen(&tank.frame());
    assert_eq!(after[&49].radius, after[&0].radius);
    rest(&mut tank);
    assert_tidy(&mut tank, PHONE);
}

#[test]
fn an_update_drops_new_balls_in_and_an_unchanged_one_wakes_nothing() {
    let mut tank = settled(PHONE, 20);
    tank.fill(&weights(20)).unwrap();
    assert!(tank.is_resting());

    tank.fill(&weights(21)[1..]).unwrap();
    tank.step();
    let balls = seen(&tank.frame());
    assert!(!balls.contains_key(&0));
    assert!(balls[&20].y < 50.0);
}

#[test]
fn two_fingers_hold_two_balls() {
    let mut tank = settled(PHONE, 4);
    tank.touch(TankTouch::Hold { ball: 3, x: 90.0, y: 250.0 });
    carry(&mut tank, 1, 290.0, 250.0);
    run(&mut tank, 60);
    let balls = seen(&tank.frame());
    assert!((balls[&3].x - 90.0).hypot(balls[&3].y - 250.0) < 8.0, "{:?}", balls[&3]);
    assert!((balls[&1].x - 290.0).hypot(balls[&1].y - 250.0) < 8.0, "{:?}", balls[&1]);
}

#[test]
fn a_bin_takes_a_ball_that_is_released_in_it_but_not_a_held_or_cancelled_one() {
    let mut tank = settled(PHONE, 50);
    for (ball, view) in (0..).zip(tank.bins()) {
        carry(&mut tank, ball, view.x, view.y);
        let frame = tank.frame();
        assert_eq!((frame.aimed, frame.caught), (vec![view.bin], vec![]));

        tank.touch(TankTouch::Drop { ball });
        run(&mut tank, 30);
        assert_eq!(tank.frame().caught, []);

        carry(&mut tank, ball, view.x, view.y);
        tank.touch(TankTouch::Toss { ball, vx: 0.0, vy: 0.0 });
        tank.step();
        let frame = tank.frame();
        assert_eq!(frame.caught, [TankCatch { ball, bin: view.bin }]);
        assert!(!seen(&frame).contains_key(&ball));
    }
}

#[test]
fn a_bin_catches_a_ball_thrown_from_across_the_tank_at_any_speed() {
    for speed in [1500.0, 3000.0, 1e9] {
        let mut tank = settled(PHONE, 10);
        // The topmost, which lifts no other into its own way.
        let (ball, _) = seen(&tank.frame()).into_iter().min_by(|a, b| a.1.y.total_cmp(&b.1.y)).unwrap();
        carry(&mut tank, ball, 60.0, 160.0);
        tank.touch(TankTouch::Toss { ball, vx: speed, vy: -speed * 0.45 });
        run(&mut tank, 60);
        assert_eq!(tank.frame().caught, [TankCatch { ball, bin: TankBin::Ignore }], "at {speed}");
    }
}

#[test]
fn every_ball_of_a_pile_is_taken_when_its_finger_lifts_on_a_bin() {
    let mut tank = settled(PHONE, 50);
    for ball in 0..50 {
        let (from, bin) = (seen(&tank.frame())[&ball], tank.bins()[ball as usize % 2]);
        // Anywhere on the bin's picture.
        let [x, y] = [bin.x + bin.side * ((ball % 3) as f32 - 1.0) * 0.45, bin.y + bin.side * 0.45];
        for share in [0.25, 0.5, 0.75, 1.0] {
            let (x, y) = (from.x + (x - from.x) * share, from.y + (y - from.y) * share);
            tank.touch(TankTouch::Hold { ball, x, y });
            run(&mut tank, 2);
        }
        assert_eq!(tank.frame().aimed, [bin.bin]);
        tank.touch(TankTouch::Toss { ball, vx: 0.0, vy: 0.0 });
        assert_eq!(tank.frame().caught, [TankCatch { ball, bin: bin.bin }]);
        tank.fill(&weights(50)).unwrap();
        run(&mut tank, 30);
    }
}

#[test]
fn no_ball_comes_to_rest_behind_a_bin() {
    for size in [PHONE, SIDEWAYS, DESKTOP, TankSize { width: 285.0, height: 260.0 }] {
        let mut tank = settled(size, 50);
        for (ball, bin) in (40..).zip(tank.bins().repeat(3)) {
            carry(&mut tank, ball, bin.x, bin.y);
            tank.touch(TankTouch::Drop { ball });
        }
        rest(&mut tank);
        for ball in seen(&tank.frame()).into_values() {
            let hides = |bin: &TankBinView| (ball.x - bin.x).hypot(ball.y - bin.y) < bin.side / 2.0;
            assert!(!tank.bins().iter().any(hides), "{ball:?} in {size:?}");
        }
        assert_tidy(&mut tank, size);
    }
}

#[test]
fn a_ball_that_is_let_go_short_of_a_bin_stays() {
    let mut tank = settled(PHONE, 50);
    let bin = tank.bins()[0];
    carry(&mut tank, 49, bin.x + bin.side, bin.y);
    assert_eq!(tank.frame().aimed, []);
    tank.touch(TankTouch::Toss { ball: 49, vx: 0.0, vy: 0.0 });
    rest(&mut tank);
    assert_eq!(tank.frame().caught, []);
}

#[test]
fn a_fast_ball_hits_another_instead_of_passing_through() {
    let mut tank = Tank::new(DESKTOP);
    tank.fill(&(0..300).map(|key| (key, 0.0)).collect::<Vec<_>>()).unwrap();
    run(&mut tank, 200);
    tank.touch(TankTouch::Hold { ball: 0, x: 300.0, y: 40.0 });
    carry(&mut tank, 1, 500.0, 40.0);
    run(&mut tank, 60);
    tank.touch(TankTouch::Drop { ball: 1 });
    tank.touch(TankTouch::Toss { ball: 0, vx: 1e6, vy: 0.0 });
    run(&mut tank, 8);
    let balls = seen(&tank.frame());
    assert!(balls[&1].x > 550.0 && balls[&0].x < balls[&1].x, "{:?} {:?}", balls[&0], balls[&1]);
}

#[test]
fn the_tank_survives_rotation_and_resizing() {
    let mut tank = settled(PHONE, 50);
    for size in [SIDEWAYS, PHONE, DESKTOP, TankSize { width: 120.0, height: 900.0 }, PHONE] {
        tank.resize(size);
        rest(&mut tank);
        assert_eq!(seen(&tank.frame()).len(), 50);
        assert_tidy(&mut tank, size);
    }
}

#[test]
fn senseless_numbers_do_no_harm() {
    let mut tank = Tank::new(TankSize { width: f32::NAN, height: -4.0 });
    tank.fill(&[(0, f32::NAN), (1, f32::INFINITY), (1, -3.0)]).unwrap();
    run(&mut tank, 5);
    tank.touch(TankTouch::Hold { ball: 0, x: f32::NAN, y: 1e30 });
    tank.touch(TankTouch::Toss { ball: 1, vx: f32::INFINITY, vy: 0.0 });
    tank.touch(TankTouch::Drop { ball: 77 });
    run(&mut tank, 5);
    tank.touch(TankTouch::Drop { ball: 0 });
    tank.resize(PHONE);
    rest(&mut tank);
    assert_tidy(&mut tank, PHONE);
}

#[test]
fn one_ball_too_many_is_refused_by_name() {
    let mut tank = Tank::new(DESKTOP);
    assert!(tank.fill(&weights(501)).unwrap_err().to_string().contains("500"));
    tank.fill(&weights(500)).unwrap();
}

#[test]
fn no_ball_is_lost_in_ten_thousand_tosses() {
    let mut tank = settled(PHONE, 50);
    let mut rng = Rng::new(7);
    for toss in 0..10_000 {
        let ball = rng.below(50) as u32;
        let mut random = |reach: i32| rng.range(-reach..=reach) as f32;
        tank.touch(TankTouch::Hold { ball, x: random(900), y: random(900) });
        tank.step();
        tank.touch(TankTouch::Toss { ball, vx: random(6000), vy: random(6000) });
        tank.step();
        assert_eq!(tank.balls.len() + tank.waiting.len() + tank.frame().caught.len(), 50);
        for ball in tank.balls.values() {
            let centre = ball.centre(&tank.world);
            let outside = centre.distance(tank.layout.inside(centre, 0.0));
            assert!(outside < ball.radius(), "a ball is {outside} m outside after toss {toss}");
        }
        tank.fill(&weights(50)).unwrap();
    }
    run(&mut tank, 2 * STEPS_PER_SECOND);
    tank.fill(&weights(50)).unwrap();
    rest(&mut tank);
    assert_eq!(seen(&tank.frame()).len(), 50);
    assert_tidy(&mut tank, PHONE);
}
