//! Edits, their events and the win check, against a board kept the slow way.

use std::collections::{BTreeMap, BTreeSet};

use caper_rules::{
    game::{Rules, Status},
    shadow::{
        Area, Axis, Cell, Design, Event, Input, Level, Material, Scene, Shade, Shadow, Size, Spot, Wall,
        Workshop,
    },
};
use caper_tests::seeded;
use proptest::prelude::*;

use super::{add, any_cell, any_material, cells, project, wood};

const SIDES: [u8; 3] = [3, 2, 2];

fn any_input() -> impl Strategy<Value = Input> {
    let axis = || prop::sample::select(vec![Axis::X, Axis::Y, Axis::Z]);
    let area = || {
        (any_cell(SIDES), any_cell(SIDES), prop::option::weighted(0.2, axis()))
            .prop_map(|(from, to, mirror)| Area { from, to, mirror })
    };
    prop_oneof![
        4 => (area(), any_material()).prop_map(|(area, material)| Input::Add { area, material }),
        3 => area().prop_map(|area| Input::Erase { area }),
        1 => (area(), any_material()).prop_map(|(area, material)| Input::Paint { area, material }),
        1 => axis().prop_map(|axis| Input::Flip { axis }),
        1 => Just(Input::Clear),
    ]
}

/// What a page knows that has seen one scene and then only events.
#[derive(Debug, PartialEq)]
struct Drawn {
    blocks: BTreeMap<Cell, Material>,
    shades: BTreeMap<(Wall, Spot), Shade>,
}

impl Drawn {
    fn of(scene: &Scene) -> Self {
        let shades = scene.patches.iter().map(|patch| ((patch.wall, patch.at), patch.shade)).collect();
        Self { blocks: scene.design.blocks().collect(), shades }
    }

    fn follow(&mut self, event: Event) {
        match event {
            Event::Added(group) | Event::Painted(group) => {
                self.blocks.extend(group.cells.iter().map(|&cell| (cell, group.material)));
            }
            Event::Erased { cells } => self.blocks.retain(|cell, _| !cells.contains(cell)),
            Event::Shaded { patches } => {
                self.shades.extend(patches.iter().map(|patch| ((patch.wall, patch.at), patch.shade)));
                self.shades.retain(|_, shade| *shade != Shade::Blank);
            }
            Event::Rebuilt { scene } => *self = Self::of(&scene),
            other => panic!("a plain level has no {other:?}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_win_check_agrees_with_a_naive_projection(
        statue in prop::collection::btree_set(any_cell(SIDES), 1..8),
        floor: bool,
        inputs in prop::collection::vec(any_input(), 1..25),
    ) {
        let walls = 2 + usize::from(floor);
        let statue_design = wood(SIDES, statue.clone());
        let mut game = Shadow::start(&Level::cast_by(&statue_design, floor)).unwrap();
        let mut drawn = Drawn::of(&game.scene());
        for input in inputs.into_iter().chain([Input::Load { design: statue_design }]) {
            let mut events = Vec::new();
            let before = game.clone();
            let is_refused = game.apply(&input, &mut events).is_err();
            prop_assert_eq!(is_refused, events.is_empty());
            events.into_iter().for_each(|event| drawn.follow(event));
            prop_assert_eq!(&drawn, &Drawn::of(&game.scene()));

            let mut undone = Drawn::of(&game.scene());
            before.changes_from(&game).unwrap().into_iter().for_each(|event| undone.follow(event));
            prop_assert_eq!(&undone, &Drawn::of(&before.scene()));

            let (wanted, cast) = (project(&statue), project(&cells(&game.design())));
            let lacking = |a: &[BTreeSet<Spot>], b: &[BTreeSet<Spot>]| {
                (0..walls).map(|wall| a[wall].difference(&b[wall]).count() as u32).sum::<u32>()
            };
            let view = game.view();
            prop_assert_eq!(view.blocks as usize, drawn.blocks.len());
            prop_assert_eq!((view.missing, view.stray), (lacking(&wanted, &cast), lacking(&cast, &wanted)));
            prop_assert_eq!(game.status() != Status::Playing, wanted[..walls] == cast[..walls]);
        }
    }
}

fn workshop(design: &Design, inputs: impl IntoIterator<Item = Input>) -> Workshop {
    let mut workshop = Workshop::start(design).unwrap();
    inputs.into_iter().for_each(|input| workshop.apply(&input, &mut Vec::new()).unwrap());
    workshop
}

#[test]
fn adding_fills_only_air_and_painting_changes_only_blocks() {
    let row = Area { from: [2, 0, 0], to: [0, 0, 0], mirror: None };
    let one = wood([3; 3], [[1, 0, 0]]);

    let added = workshop(&one, [Input::Add { area: row, material: Material::Gold }]).design();
    let expected = [([1, 0, 0], Material::Wood), ([0, 0, 0], Material::Gold), ([2, 0, 0], Material::Gold)];
    assert_eq!(Vec::from_iter(added.blocks()), expected);

    let painted = workshop(&one, [Input::Paint { area: row, material: Material::Gold }]).design();
    assert_eq!(Vec::from_iter(painted.blocks()), [([1, 0, 0], Material::Gold)]);
}

#[test]
fn the_mirror_doubles_an_edit_and_a_flip_reverses_the_build() {
    let area = Area { mirror: Some(Axis::X), ..Area::cell([1, 2, 0]) };
    let inputs = [Input::Add { area, material: Material::Wood }, Input::Flip { axis: Axis::Z }];
    assert_eq!(workshop(&wood([5, 3, 4], []), inputs).design(), wood([5, 3, 4], [[1, 2, 3], [3, 2, 3]]));
}

#[test]
fn resizing_slides_the_build_in_and_never_loses_a_block() {
    let resize = |sides| Input::Resize { size: Size::clamped(sides) };
    let mut shop = workshop(&wood([9; 3], [[4, 0, 1], [8, 1, 1]]), [resize([64; 3]), resize([6, 3, 3])]);
    assert_eq!(shop.design(), wood([6, 3, 3], [[1, 0, 1], [5, 1, 1]]));

    let mut refusal = |sides| shop.apply(&resize(sides), &mut Vec::new()).unwrap_err().0;
    assert!(refusal([4, 3, 3]).contains("at least 5 by 2 by 1"));
    assert!(refusal([6, 2, 3]).contains("at least 3 cells"));
    assert_eq!(shop.design().count(), 2);
}

#[test]
fn a_cell_outside_the_grid_is_refused() {
    let fault = workshop(&wood([3; 3], []), []).apply(&add([0, 3, 0]), &mut Vec::new()).unwrap_err();
    assert_eq!(fault.0, "The block at (0, 3, 0) does not fit in a grid of 3 by 3 by 3.");
}

#[test]
fn shrinking_gives_up_empty_space_before_detail() {
    let small = wood([64; 3], [[40, 9, 9], [42, 9, 9]]);
    assert_eq!(small.fitted(8), wood([3, 1, 1], [[0, 0, 0], [2, 0, 0]]));
    let long = wood([64; 3], (0..64).map(|x| [x, 0, 0]));
    assert_eq!(long.fitted(8), wood([8, 1, 1], (0..8).map(|x| [x, 0, 0])));
}
