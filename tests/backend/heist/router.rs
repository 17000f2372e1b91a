//! The router against breadth-first search.

use std::{collections::VecDeque, fs};

use caper_rules::{
    heist::{Cell, Router},
    rng::Rng,
};
use caper_tests::{corpus, seeded};
use proptest::prelude::*;

struct Map {
    width: usize,
    open: Vec<bool>,
    router: Router,
}

impl Map {
    fn new(width: usize, open: Vec<bool>) -> Self {
        let router =
            Router::new(width, open.len() / width, |Cell(x, y)| open[y as usize * width + x as usize]);
        Self { width, router: router.unwrap(), open }
    }

    fn cell(&self, index: usize) -> Cell {
        Cell((index % self.width) as i16, (index / self.width) as i16)
    }

    fn breadth_first(&self, from: usize) -> Vec<Option<usize>> {
        let mut steps = vec![None; self.open.len()];
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((at, distance)) = queue.pop_front() {
            if at < self.open.len() && self.open[at] && steps[at].is_none() {
                steps[at] = Some(distance);
                let west = if at % self.width > 0 { at - 1 } else { at };
                let east = if (at + 1) % self.width > 0 { at + 1 } else { at };
                for next in [west, east, at.wrapping_sub(self.width), at + self.width] {
                    queue.push_back((next, distance + 1));
                }
            }
        }
        steps
    }

    fn check(&self, from: usize, goals: impl Iterator<Item = usize>) {
        let steps = self.breadth_first(from);
        for goal in goals {
            let (mut at, to) = (self.cell(from), self.cell(goal));
            let path = self.router.path(at, to);
            assert_eq!(path.as_ref().map(Vec::len), steps[goal], "from {at} to {to}");
            let Some(path) = path else { continue };
            for next in path {
                assert_eq!(at.0.abs_diff(next.0) + at.1.abs_diff(next.1), 1);
                assert!(self.open[next.1 as usize * self.width + next.0 as usize]);
                at = next;
            }
            assert_eq!(at, to);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_path_is_as_short_as_breadth_first_search(
        width in 1..24_usize, height in 1..24_usize, walls in 0..50_usize, seed: u64,
    ) {
        let mut rng = Rng::new(seed);
        let map = Map::new(width, (0..width * height).map(|_| !rng.chance(walls)).collect());
        for _ in 0..3 {
            map.check(rng.below(width * height), 0..width * height);
        }
    }
}

/// Stored runs depend on which of several equal paths a guard takes.
#[test]
fn ties_always_fall_the_same_way() {
    let router = Router::new(5, 5, |cell| cell != Cell(2, 2)).unwrap();
    for (from, to, ways) in [
        (Cell(0, 2), Cell(4, 2), "eneees"),
        (Cell(2, 4), Cell(2, 0), "wnnnen"),
        (Cell(0, 0), Cell(4, 4), "essseees"),
    ] {
        assert_eq!(router.path(from, to), Some(super::steps(from, ways)));
    }
    assert_eq!(router.path(Cell(0, 0), Cell(-1, 9)), None);
}

#[test]
#[ignore = "needs CAPER_CORPUS"]
fn moving_ai_scenarios_match_breadth_first_search() {
    // Flooding a 512 by 512 map for each query would take minutes, so those floods are shared.
    for (name, queries_a_flood) in [("arena", 1), ("den312d", 1), ("AR0011SR", 100), ("16room_000", 200)] {
        let text = fs::read_to_string(corpus(&format!("grids/{name}.map"))).unwrap();
        let rows = Vec::from_iter(text.lines().skip(4));
        let map = Map::new(rows[0].len(), rows.concat().chars().map(|cell| ".GS".contains(cell)).collect());
        let scenario = fs::read_to_string(corpus(&format!("grids/{name}.map.scen"))).unwrap();
        let query = |line: &str| {
            let field = |index| line.split_whitespace().nth(index).unwrap().parse::<usize>().unwrap();
            (field(5) * map.width + field(4), field(7) * map.width + field(6))
        };
        let queries = Vec::from_iter(scenario.trim().lines().skip(1).map(query));
        assert!(queries.len() > 100);
        for batch in queries.chunks(queries_a_flood) {
            map.check(batch[0].0, batch.iter().map(|&(_, goal)| goal));
        }
    }
}
