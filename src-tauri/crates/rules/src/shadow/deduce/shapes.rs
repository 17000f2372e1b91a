//! Small coloured things, each built from boxes in random proportions.

use caper_messages::{Message, msg};

use super::{grid::MAX_CLUED_SIDE, wire::Figure};
use crate::{
    rng::Rng,
    shadow::{Cell, Design, Material, Size, space::between},
};

const fn paint(colour: u32) -> Material {
    let [_, red, green, blue] = colour.to_be_bytes();
    Material::Flat([red, green, blue])
}

const INK: Material = paint(0x2b2733);
const WHITE: Material = paint(0xf4efe4);
const RED: Material = paint(0xc8352b);
const YELLOW: Material = paint(0xf0c040);
const ORANGE: Material = paint(0xe07b28);
const GREEN: Material = paint(0x3f9447);
const BLUE: Material = paint(0x3567b5);
const TEAL: Material = paint(0x2a9d8f);
const BROWN: Material = paint(0x85552f);
const SAND: Material = paint(0xd8b77e);
const GREY: Material = paint(0x9a9ca6);
const BRIGHT: [Material; 4] = [RED, BLUE, TEAL, ORANGE];

/// Builds a thing, and returns its name.
type Shape = fn(&mut Clay) -> Message;

const SHAPES: [Shape; 12] =
    [vase, tower, beast, bird, tree, boat, mushroom, chair, house, cactus, robot, candlestick];

/// One of the things, in the smallest grid that holds it.
pub(super) fn any(rng: &mut Rng) -> Figure {
    let shape = SHAPES[rng.below(SHAPES.len())];
    let mut clay = Clay { rng, blocks: Vec::new() };
    let name = shape(&mut clay).to_string();
    let design = Design::new(Size::clamped([MAX_CLUED_SIDE; 3]), clay.blocks).expect("every shape fits");
    Figure { name, story: String::new(), design: design.cropped() }
}

/// `design` on a slab as wide as itself, if there is room for one.
pub(super) fn on_plinth(design: &Design) -> Design {
    let [width, height, depth] = design.size().sides();
    let slab = between([0; 3], [width - 1, 0, depth - 1]).map(|cell| (cell, Material::Marble));
    let raised = design.blocks().map(|([x, y, z], material)| ([x, y + 1, z], material));
    let size = Size::clamped([width, MAX_CLUED_SIDE.min(height + 1), depth]);
    Design::new(size, slab.chain(raised)).unwrap_or_else(|_| design.clone())
}

/// A thing being built. Later blocks replace earlier ones.
struct Clay<'a> {
    rng: &'a mut Rng,
    blocks: Vec<(Cell, Material)>,
}

impl Clay<'_> {
    fn roll(&mut self, least: u8, most: u8) -> u8 {
        least + self.rng.below(usize::from(most - least) + 1) as u8
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.below(items.len())]
    }

    fn fill(&mut self, from: Cell, to: Cell, material: Material) {
        self.blocks.extend(between(from, to).map(|cell| (cell, material)));
    }

    fn dot(&mut self, cell: Cell, material: Material) {
        self.blocks.push((cell, material));
    }

    fn cut(&mut self, from: Cell, to: Cell) {
        self.blocks.retain(|(cell, _)| !between(from, to).any(|gone| gone == *cell));
    }

    /// A level disc round the line x = z = 3. Sizes from 0 to 5 are a dot, a cross, a square of three,
    /// a diamond, and rounds of five and of seven.
    fn disc(&mut self, y: u8, size: u8, material: Material) {
        let reach = [0, 1, 2, 4, 5, 10][usize::from(size)];
        let is_near = |&[x, _, z]: &Cell| x.abs_diff(3).pow(2) + z.abs_diff(3).pow(2) <= reach;
        self.blocks.extend(between([0, y, 0], [6, y, 6]).filter(is_near).map(|cell| (cell, material)));
    }
}

fn vase(clay: &mut Clay) -> Message {
    let (glaze, band) = (clay.pick(&BRIGHT), clay.pick(&[WHITE, YELLOW]));
    let (name, outline): (_, &[u8]) = match clay.roll(0, 3) {
        0 => (msg!("deduce-thing-vase"), &[2, 4, 4, 4, 2, 1, 1, 2]),
        1 => (msg!("deduce-thing-vase"), &[1, 2, 2, 2, 0, 0, 1]),
        2 => (msg!("deduce-thing-goblet"), &[2, 0, 0, 2, 4, 4, 4]),
        _ => (msg!("deduce-thing-bottle"), &[2, 2, 2, 2, 1, 0, 0, 0]),
    };
    let (stripe, top) = (clay.roll(1, 2), outline.len() as u8 - 1);
    for (y, &size) in (0..).zip(outline) {
        clay.disc(y, size, if y == stripe || y == top { band } else { glaze });
    }
    match outline[usize::from(top)] {
        4 => clay.cut([2, top - 1, 2], [4, top, 4]),
        2 => clay.cut([3, top, 3], [3, top, 3]),
        _ => {}
    }
    name
}

fn tower(clay: &mut Clay) -> Message {
    let height = clay.roll(3, 5);
    if clay.rng.chance(50) {
        let stripe = clay.pick(&[RED, BLUE]);
        clay.disc(0, 4, GREY);
        (1..=height).for_each(|y| clay.disc(y, 2, if y % 2 == 1 { stripe } else { WHITE }));
        clay.disc(height + 1, 4, INK);
        clay.disc(height + 2, 1, YELLOW);
        clay.disc(height + 3, 2, stripe);
        clay.disc(height + 4, 0, stripe);
        return msg!("deduce-thing-lighthouse");
    }
    let (stone, flag) = (clay.pick(&[GREY, SAND]), clay.pick(&BRIGHT));
    clay.fill([1, 0, 1], [3, height, 3], stone);
    clay.fill([0, height, 0], [4, height, 4], stone);
    let merlons = between([0, height + 1, 0], [4, height + 1, 4]).filter(|[x, _, z]| x % 2 + z % 2 == 0);
    merlons.for_each(|cell| clay.dot(cell, stone));
    clay.cut([2, 0, 3], [2, 1, 3]);
    clay.fill([2, 0, 2], [2, 1, 2], BROWN);
    clay.fill([2, height + 1, 2], [2, height + 4, 2], BROWN);
    clay.fill([3, height + 3, 2], [4, height + 4, 2], flag);
    msg!("deduce-thing-tower")
}

/// Four legs, facing along x.
fn beast(clay: &mut Clay) -> Message {
    let kind = clay.roll(0, 3);
    let chest = if kind == 2 { 6 } else { clay.roll(4, 5) };
    let (name, coat, trim, legs, neck) = match kind {
        0 => (msg!("deduce-thing-dog"), clay.pick(&[SAND, WHITE]), BROWN, clay.roll(1, 2), 0),
        1 => (msg!("deduce-thing-giraffe"), YELLOW, BROWN, 3, 3),
        2 => (msg!("deduce-thing-camel"), SAND, BROWN, 3, 2),
        _ => (msg!("deduce-thing-cat"), clay.pick(&[ORANGE, GREY]), WHITE, 2, 0),
    };
    let (back, head) = (legs + 1, legs + 2 + neck);
    clay.fill([1, legs, 0], [chest, back, 2], coat);
    for (x, z) in [(1, 0), (1, 2), (chest, 0), (chest, 2)] {
        clay.fill([x, 0, z], [x, legs, z], coat);
        clay.dot([x, 0, z], trim);
    }
    clay.fill([chest, back, 1], [chest, head, 1], coat);
    if neck == 0 {
        clay.fill([chest, head, 0], [chest + 1, head + 1, 2], coat);
        clay.fill([0, back, 1], [0, back + if kind == 3 { 3 } else { 1 }, 1], coat);
        for z in [0, 2] {
            clay.dot([chest + 1, head + 1, z], INK);
            clay.dot([chest, head + 2, z], trim);
        }
        clay.fill([chest + 1, head, 1], [chest + 2 - kind / 3, head, 1], trim);
        return name;
    }
    clay.fill([chest, head, 1], [chest + 2, head, 1], coat);
    clay.fill([0, legs, 1], [0, back, 1], trim);
    if kind == 1 {
        clay.dot([chest, head + 1, 1], trim);
        for spot in [[2, back, 2], [3, legs, 2], [3, back, 0], [chest, back + 2, 1]] {
            clay.dot(spot, trim);
        }
    } else {
        clay.fill([2, back + 1, 0], [chest - 2, back + 1, 2], coat);
        clay.fill([2, back + 2, 1], [chest - 2, back + 2, 1], trim);
    }
    name
}

fn bird(clay: &mut Clay) -> Message {
    let (name, coat, wing, legs, neck) = match clay.roll(0, 2) {
        0 => (msg!("deduce-thing-duck"), YELLOW, SAND, 0, 1),
        1 => (msg!("deduce-thing-swan"), WHITE, GREY, 0, 3),
        _ => (msg!("deduce-thing-flamingo"), paint(0xee8fa5), paint(0xd9607f), 3, 3),
    };
    let chest = clay.roll(3, 4);
    clay.fill([2, 0, 1], [2, legs, 1], ORANGE);
    clay.fill([1, legs, 0], [chest, legs + 1, 2], coat);
    clay.fill([0, legs + 1, 1], [0, legs + 2, 1], coat);
    for z in [0, 2] {
        clay.fill([1, legs + 1, z], [chest - 1, legs + 1, z], wing);
    }
    let head = legs + 2 + neck;
    clay.fill([chest, legs, 1], [chest, head, 1], coat);
    if neck == 1 {
        clay.fill([chest - 1, head - 1, 0], [chest, head, 2], coat);
        for z in [0, 2] {
            clay.dot([chest, head, z], INK);
        }
        clay.fill([chest + 1, head - 1, 1], [chest + 2, head - 1, 1], ORANGE);
    } else {
        clay.dot([chest + 1, head, 1], coat);
        clay.fill([chest + 2, head - legs / 3, 1], [chest + 2, head, 1], ORANGE);
    }
    name
}

fn tree(clay: &mut Clay) -> Message {
    let (trunk, is_fir) = (clay.roll(2, 3), clay.rng.chance(50));
    let crown: &[u8] = if is_fir { &[4, 1, 3, 1, 1, 0] } else { &[2, 4, 4, 2] };
    clay.fill([3, 0, 3], [3, trunk, 3], BROWN);
    (trunk..).zip(crown).for_each(|(y, &size)| clay.disc(y, size, GREEN));
    if is_fir {
        clay.dot([3, trunk + 6, 3], YELLOW);
        return msg!("deduce-thing-fir");
    }
    for _ in 0..2 {
        let (along, y) = (clay.roll(2, 4), trunk + clay.roll(1, 2));
        clay.dot([along, y, 5], RED);
        clay.dot([5, y, 6 - along], RED);
    }
    msg!("deduce-thing-apple-tree")
}

fn boat(clay: &mut Clay) -> Message {
    let (bow, hull) = (clay.roll(6, 7), clay.pick(&[RED, BLUE, BROWN]));
    clay.fill([1, 0, 1], [bow - 1, 0, 1], hull);
    clay.fill([0, 1, 0], [bow - 1, 1, 2], hull);
    clay.dot([bow, 1, 1], hull);
    if clay.rng.chance(40) {
        clay.fill([1, 2, 0], [bow - 3, 2, 2], WHITE);
        for x in [1, 3] {
            clay.fill([x, 3, 1], [x, 4, 1], YELLOW);
            clay.dot([x, 5, 1], INK);
        }
        return msg!("deduce-thing-steamer");
    }
    let top = clay.roll(6, 7);
    clay.fill([4, 2, 1], [4, top + 1, 1], BROWN);
    (3..=top).for_each(|y| clay.fill([3 - (top - y).min(3), y, 1], [3, y, 1], WHITE));
    clay.dot([5, top + 1, 1], RED);
    msg!("deduce-thing-sailing-boat")
}

fn mushroom(clay: &mut Clay) -> Message {
    let (stem, cap, is_large) = (clay.roll(2, 3), clay.pick(&[RED, ORANGE]), clay.rng.chance(50));
    (0..=stem).for_each(|y| clay.disc(y, u8::from(is_large), WHITE));
    let dome: &[u8] = if is_large { &[5, 4, 2] } else { &[4, 2] };
    (stem + 1..).zip(dome).for_each(|(y, &size)| clay.disc(y, size, cap));
    let rim = stem + 1 + u8::from(is_large);
    for spot in [[5, rim, 2], [2, rim, 5], [5, rim, 4], [1, rim, 3], [3, rim + 1, 3]] {
        clay.dot(spot, WHITE);
    }
    msg!("deduce-thing-toadstool")
}

fn chair(clay: &mut Clay) -> Message {
    let (side, seat, cushion) = (clay.roll(3, 4), 2, clay.pick(&BRIGHT));
    let (top, frame) = (seat + clay.roll(3, 4), clay.pick(&[BROWN, YELLOW]));
    clay.fill([0, seat, 0], [side, seat, 3], cushion);
    for x in [0, side] {
        clay.fill([x, 0, 0], [x, top, 0], frame);
        clay.fill([x, 0, 3], [x, seat - 1, 3], frame);
    }
    clay.fill([0, top, 0], [side, top, 0], frame);
    clay.fill([1, top - 1, 0], [side - 1, top - 1, 0], cushion);
    msg!("deduce-thing-chair")
}

fn house(clay: &mut Clay) -> Message {
    let (depth, eaves) = (clay.roll(2, 4), clay.roll(3, 4));
    let (wall, roof) = (clay.pick(&[WHITE, SAND]), clay.pick(&[RED, TEAL]));
    clay.fill([1, 0, 0], [5, eaves - 1, depth], wall);
    (0..4).for_each(|step| clay.fill([step, eaves + step, 0], [6 - step, eaves + step, depth], roof));
    clay.fill([5, eaves + 1, 1], [5, eaves + 3, 1], GREY);
    clay.cut([2, 0, depth], [2, 1, depth]);
    clay.fill([2, 0, depth - 1], [2, 1, depth - 1], BROWN);
    clay.dot([4, 1, depth], BLUE);
    clay.dot([5, 1, 1], BLUE);
    msg!("deduce-thing-cottage")
}

fn cactus(clay: &mut Clay) -> Message {
    let top = clay.roll(7, 8);
    (0..2).for_each(|y| clay.disc(y, y + 1, ORANGE));
    clay.fill([3, 2, 3], [3, top, 3], GREEN);
    for x in [1, 5] {
        let elbow = clay.roll(3, 5);
        clay.fill([x, elbow, 3], [3, elbow, 3], GREEN);
        clay.fill([x, elbow, 3], [x, elbow + 2, 3], GREEN);
    }
    clay.dot([3, top + 1, 3], RED);
    msg!("deduce-thing-cactus")
}

fn robot(clay: &mut Clay) -> Message {
    let (legs, suit) = (clay.roll(1, 2), clay.pick(&BRIGHT));
    let (shoulder, head) = (legs + 2, legs + 4);
    clay.fill([2, legs, 0], [4, shoulder, 1], suit);
    clay.dot([3, legs + 1, 1], YELLOW);
    clay.dot([3, shoulder + 1, 0], INK);
    clay.fill([2, head, 0], [4, head + 1, 1], GREY);
    clay.dot([3, head + 2, 0], RED);
    for (hip, hand) in [(2, 0), (4, 6)] {
        clay.fill([hip, 0, 0], [hip, legs - 1, 0], GREY);
        clay.fill([hip, 0, 1], [hip, 0, 2], INK);
        clay.dot([hip, head + 1, 1], YELLOW);
        clay.fill([hand, shoulder, 0], [(hip + hand) / 2, shoulder, 0], GREY);
        let reach = clay.pick(&[shoulder - 2, shoulder + 2]);
        clay.fill([hand, shoulder, 0], [hand, reach, 0], GREY);
    }
    msg!("deduce-thing-robot")
}

fn candlestick(clay: &mut Clay) -> Message {
    let (arms, wax) = (clay.roll(2, 3), clay.pick(&[WHITE, RED]));
    clay.disc(0, 2, YELLOW);
    clay.fill([3, 1, 3], [3, arms, 3], YELLOW);
    clay.fill([1, arms, 3], [5, arms, 3], YELLOW);
    for x in [1, 3, 5] {
        let flame = arms + 4 + u8::from(x == 3);
        clay.fill([x, arms + 1, 3], [x, flame, 3], wax);
        clay.dot([x, arms + 1, 3], YELLOW);
        clay.dot([x, flame, 3], ORANGE);
    }
    msg!("deduce-thing-candlestick")
}
