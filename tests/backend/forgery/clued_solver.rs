//! The solver of counted and glass levels against exhaustive search.

use caper_rules::{
    game::{Game, Solved},
    run::Play,
    shadow::{Cell, Deed, Shadow, Tint, text::read_level},
};
use caper_tests::seeded;
use proptest::prelude::*;

/// A cell's content by its place in the text: 0 for none, else a block or a colour from 1 to 3.
type Grid = [u8];

fn index([width, _, depth]: Cell, [x, y, z]: Cell) -> usize {
    usize::from((y * depth + z) * width + x)
}

/// The rays of the right wall, the left wall and the floor, in the order in which a text draws them.
fn rays(size @ [width, height, depth]: Cell) -> [Vec<Vec<Vec<usize>>>; 3] {
    let wall = |rows, columns, length, cell: &dyn Fn(u8, u8, u8) -> Cell| {
        let ray = |row, column| Vec::from_iter((0..length).map(|at| index(size, cell(row, column, at))));
        Vec::from_iter((0..rows).map(|row| Vec::from_iter((0..columns).map(|column| ray(row, column)))))
    };
    [
        wall(height, width, depth, &|row, x, z| [x, height - 1 - row, z]),
        wall(height, depth, width, &|row, column, x| [x, height - 1 - row, depth - 1 - column]),
        wall(depth, width, height, &|z, x, y| [x, y, z]),
    ]
}

fn clue(grid: &Grid, ray: &[usize], is_glass: bool, is_hidden: bool) -> &'static str {
    let holds = |at: usize| grid[ray[at]] != 0;
    let pieces = (0..ray.len()).filter(|&at| holds(at) && (at == 0 || !holds(at - 1))).count();
    match ray.iter().filter(|&&cell| grid[cell] != 0).count() {
        0 => ".",
        _ if is_glass => [".", "R", "G", "Y", "B", "M", "C", "W"]
            [ray.iter().fold(0, |mix, &cell| mix | 1 << grid[cell] >> 1)],
        _ if is_hidden => "X",
        count if pieces > 1 => ["2*", "3*"][count - 2],
        count => ["1", "2", "3", "4"][count - 1],
    }
}

/// Every grid that meets the clues, by trying each content of each cell and checking each ray at its end.
fn answers(grid: &mut Vec<u8>, cells: usize, most: u8, fits: &dyn Fn(&Grid) -> bool) -> Vec<Vec<u8>> {
    if grid.len() == cells {
        return vec![grid.clone()];
    }
    let mut found = Vec::new();
    for content in 0..=most {
        grid.push(content);
        if fits(grid) {
            found.extend(answers(grid, cells, most, fits));
        }
        grid.pop();
    }
    found
}

/// Casts the clues of `grid`, but takes the floor's from `other`, which may make them contradictory.
fn check(size: Cell, grid: &Grid, other: &Grid, is_glass: bool, hidden: &[bool]) {
    let stock = |grid: &Grid| [1, 2, 3].map(|colour| grid.iter().filter(|&&own| own == colour).count());
    let [red, green, blue] = stock(grid);
    let mut text = if is_glass {
        format!("variety: glass\nstock: {red} {green} {blue}")
    } else {
        "variety: counted".into()
    };
    let mut clues = Vec::new();
    for ((name, source), rows) in
        [("right", grid), ("left", grid), ("floor", other)].into_iter().zip(rays(size))
    {
        text += &format!("\n{name}:");
        for row in rows {
            text += "\n";
            for ray in row {
                let is_hidden = hidden[clues.len() % hidden.len()];
                let mark = clue(source, &ray, is_glass, is_hidden);
                text += &format!("{mark} ");
                clues.push((ray, is_hidden, mark));
            }
        }
    }
    let fits = |start: &Grid| {
        let mut ended = clues.iter().filter(|(ray, ..)| ray.last() == Some(&(start.len() - 1)));
        ended.all(|(ray, is_hidden, mark)| clue(start, ray, is_glass, *is_hidden) == *mark)
    };
    let mut all = answers(&mut Vec::new(), grid.len(), if is_glass { 3 } else { 1 }, &fits);
    all.retain(|answer| !is_glass || stock(answer) == stock(grid));

    let level = read_level(&text).unwrap();
    let study = level.study().unwrap();
    assert_eq!(study.unique, Some(all.len() == 1), "{text}");
    if let Err(fault) = &study.answer {
        assert_eq!(fault.0.contains("no answer"), all.is_empty(), "{text}");
    }
    for step in &study.proof {
        let number = |colour: Tint| colour as u8 + 1;
        for held in
            all.iter().flat_map(|answer| step.r#move.cells.cells().map(|cell| answer[index(size, cell)]))
        {
            let is_sound = match step.r#move.deed {
                Deed::Chisel | Deed::Reset => held == 0,
                Deed::Keep => held == 1,
                Deed::Place { colour } => held == number(colour),
                Deed::CrossOut { colour } => held != number(colour),
            };
            assert!(is_sound, "{step:?} in\n{text}");
        }
    }
    if let Some(grade) = study.grade {
        let mut steps = study.proof.iter();
        let win = steps.rposition(|step| matches!(step.r#move.deed, Deed::Chisel | Deed::Place { .. }));
        let hardest = study.proof[..win.map_or(0, |at| at + 1)].iter().map(|step| step.reason.grade());
        assert_eq!(hardest.fold(1, u8::max), grade.get(), "{text}");
    }
    if let Ok(Solved::Run(run)) = Shadow::solve(&level, &|| false) {
        let play = Play::<Shadow>::replay(&level, &run).unwrap();
        assert!(play.is_over() && !play.run().conduct.slipped, "{text}");
        assert!(play.position().design().cells().all(|cell| all[0][index(size, cell)] != 0));
    }
}

/// A grid, and now and then a second with two of its cells exchanged.
fn grids(cells: usize, content: impl Strategy<Value = u8>) -> impl Strategy<Value = [Vec<u8>; 2]> {
    (prop::collection::vec(content, cells), 0..cells, 0..cells * 4).prop_map(move |(grid, one, another)| {
        let mut other = grid.clone();
        other.swap(one, if another < cells { another } else { one });
        [grid, other]
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn counted_steps_and_verdicts_agree_with_exhaustive_search(
        [grid, other] in grids(24, 0..=1_u8),
        hidden in prop::collection::vec(prop::bool::weighted(0.5), 26),
    ) {
        check([4, 2, 3], &grid, &other, false, &hidden);
    }

    #[test]
    fn glass_steps_and_verdicts_agree_with_exhaustive_search(
        [grid, other] in grids(12, prop::sample::select(&[0, 1, 1, 1, 2, 2, 3][..])),
    ) {
        check([3, 2, 2], &grid, &other, true, &[false]);
    }
}
