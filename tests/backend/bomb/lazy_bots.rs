//! Players who reason without fault, but do not hunt for the lie.

use caper_rules::{
    bomb::{Bomb, BombLevel},
    rng::Rng,
    run::Play,
};

use super::bots::{Bot, Line, every_order};

pub type Lazy = fn(&BombLevel, &mut Rng) -> Play<Bomb>;

pub const ALL: [(&str, Lazy); 4] = [
    ("Reads in order", reads_in_order),
    ("Reads in any order", reads_in_any_order),
    ("Drops a line", drops_a_line),
    ("Swaps two cuts", swaps_two_cuts),
];

/// Believes the lines from the top down, and skips one that conflicts.
fn reads_in_order(level: &BombLevel, rng: &mut Rng) -> Play<Bomb> {
    play(level, rng, |lines, count, _| believed(&lines, count))
}

/// The same, starting wherever the eye falls.
fn reads_in_any_order(level: &BombLevel, rng: &mut Rng) -> Play<Bomb> {
    play(level, rng, |mut lines, count, rng| {
        rng.shuffle(&mut lines);
        believed(&lines, count)
    })
}

/// Leaves out a random line, and believes the rest.
fn drops_a_line(level: &BombLevel, rng: &mut Rng) -> Play<Bomb> {
    play(level, rng, |mut lines, count, rng| {
        lines.remove(rng.below(lines.len()));
        believed(&lines, count)
    })
}

/// Believes what it can and, since something must be wrong, swaps two cuts that follow each other.
fn swaps_two_cuts(level: &BombLevel, rng: &mut Rng) -> Play<Bomb> {
    play(level, rng, |lines, count, rng| {
        let (mut orders, early) = (believed(&lines, count), rng.below(count - 1));
        for place in orders.iter_mut().flatten().filter(|place| (early..=early + 1).contains(place)) {
            *place = 2 * early + 1 - *place;
        }
        orders
    })
}

fn believed(lines: &[Line], count: usize) -> Vec<Vec<usize>> {
    lines.iter().fold(every_order(count), |orders, line| {
        let fitting = Vec::from_iter(orders.iter().filter(|places| line.holds(places)).cloned());
        if fitting.is_empty() { orders } else { fitting }
    })
}

/// Cuts by an order that `believe` gives. Should a wrong cut be forgiven, it takes the order that
/// breaks the fewest lines among those that fit all that the cutters have shown.
fn play(
    level: &BombLevel,
    rng: &mut Rng,
    believe: impl Fn(Vec<Line>, usize, &mut Rng) -> Vec<Vec<usize>>,
) -> Play<Bomb> {
    let (mut bot, scene) = Bot::new(level);
    let (lines, count) = (bot.read(&scene), scene.wires.len());
    let (mut orders, mut others) = (believe(lines.clone(), count, rng), every_order(count));
    rng.shuffle(&mut orders);
    others.sort_by_cached_key(|places| lines.iter().filter(|line| !line.holds(places)).count());
    orders.extend(others);
    let mut next = 0;
    while !bot.0.is_over() {
        let wire = orders[0].iter().position(|&place| place == next).expect("a wire for each place");
        let parted = bot.cut(&scene, wire, rng);
        orders.retain(|places| (places[wire] == next) == parted);
        next += usize::from(parted);
    }
    bot.0
}
