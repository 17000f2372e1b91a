//! An item as two comic panels: its game's cover, and the item itself.
//!
//! It is drawn from the item's card alone, so it gives no secret away, and it holds no text of a player's.

use caper_api::gallery::ItemCover;
use caper_formats::{Document, Format, design::DesignFile};
use caper_rules::game::GameId;
use include_dir::{Dir, include_dir};
use serde_json::Value;

use crate::Result;

const INK: &str = "#15131a";
const PAPER: &str = "#f1e6cf";
const GOLD: &str = "#e8a921";
const RED: &str = "#c8352b";
const TEAL: &str = "#2a9d8f";
const NIGHT: &str = "#34446b";

static PRIZES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../ui/src/shared/prizes");
static SCENES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../ui/src/rooms/jobs/scenes");

macro_rules! cover {
    ($room:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/src/rooms/", $room, "/cover.svg"))
    };
}

/// As an SVG.
pub fn draw(cover: &ItemCover) -> Result<String> {
    let file = |folder: &'static Dir, name: &str| {
        folder.get_file(format!("{name}.svg")).and_then(|file| file.contents_utf8()).unwrap_or_default()
    };
    let (backdrop, ground, subject) = match cover {
        ItemCover::Level { game, preview, .. } => {
            let (backdrop, ground, draw): (_, _, fn(&Value) -> String) = match game {
                GameId::Shadow => (cover!("forgery"), PAPER, shadows),
                GameId::Heist => (cover!("heist"), NIGHT, floor_plan),
                GameId::Safe => (cover!("safe"), NIGHT, wheels),
                GameId::Pickpocket => (cover!("pickpocket"), "#8a5a3c", pocket),
                GameId::Bomb => (cover!("bomb"), NIGHT, wires),
            };
            (
                backdrop,
                ground,
                if preview.is_null() { file(&PRIZES, "mask").to_owned() } else { draw(preview) },
            )
        }
        ItemCover::Job { prize, scene, .. } => {
            (file(&SCENES, scene.into()), TEAL, file(&PRIZES, prize.into()).to_owned())
        }
        ItemCover::Design { thumbnail, .. } => {
            let svg = DesignFile::new("", thumbnail.clone()).write(Format::Svg)?;
            (
                cover!("forgery"),
                PAPER,
                String::from_utf8_lossy(&svg).replace(r#"preserveAspectRatio="none""#, ""),
            )
        }
    };
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">
           <path d="M0 0h1200v630H0z" fill="{INK}"/>{}
           <g transform="rotate(2 860 315)"><path d="M566 52h610v560H566z" fill="{INK}"/>
           <path d="M550 36h610v560H550z" fill="{ground}" stroke="{INK}" stroke-width="10"/>{}</g></svg>"#,
        placed(backdrop, [0, 0, 760, 630]),
        placed(&subject, [580, 66, 550, 500]),
    ))
}

/// Fits an SVG into a box. Its root must state its size before its `viewBox`, if at all.
fn placed(svg: &str, [x, y, width, height]: [u32; 4]) -> String {
    let place =
        |(_, rest)| format!(r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox{rest}"#);
    svg.split_once("viewBox").map(place).unwrap_or_default()
}

fn framed(width: usize, height: usize, art: &str) -> String {
    format!(
        r#"<svg viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">{art}</svg>"#
    )
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn point(value: &Value) -> [i64; 2] {
    [0, 1].map(|axis| value[axis].as_i64().unwrap_or_default())
}

/// A line of `colour` with an edge of ink.
fn inked(path: &str, colour: &str, width: usize) -> String {
    let line =
        |colour, width| format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#);
    line(INK, width * 3 / 2) + &line(colour, width)
}

/// The walls' outlines, two to a row.
fn shadows(preview: &Value) -> String {
    let walls = list(&preview["walls"]);
    let rows_of = |wall| list(wall).iter().filter_map(Value::as_str);
    let width = walls.iter().flat_map(rows_of).map(str::len).max().unwrap_or_default() + 1;
    let height = walls.iter().map(|wall| list(wall).len()).max().unwrap_or_default() + 1;
    let mut path = String::new();
    for (number, wall) in walls.iter().enumerate() {
        let (left, top) = (1 + number % 2 * width, 1 + number / 2 * height);
        for (y, row) in (top..).zip(rows_of(wall)) {
            path.extend(row.match_indices('X').map(|(x, _)| format!("M{} {y}h1v1h-1z", left + x)));
        }
    }
    let art = format!(r#"<path d="{path}" fill="{INK}" stroke="{NIGHT}" stroke-width=".06"/>"#);
    framed(2 * width + 1, walls.len().div_ceil(2) * height + 1, &art)
}

/// The map, with what its watchers see at first.
fn floor_plan(preview: &Value) -> String {
    let (rows, mut art) = (list(&preview["tiles"]), String::new());
    let square = |x, y, fill| {
        format!(r#"<path d="M{x} {y}h1v1h-1z" fill="{fill}" stroke="{fill}" stroke-width=".04"/>"#)
    };
    let mark = |x, y, shape, fill| {
        format!(r#"<path d="M{x} {y}{shape}" fill="{fill}" stroke="{INK}" stroke-width=".1"/>"#)
    };
    for (y, row) in (0..).zip(rows) {
        for (x, tile) in (0..).zip(list(row).iter().filter_map(Value::as_str)) {
            let fill = match tile {
                "wall" => INK,
                "case" => "#8fc6d4",
                "door" | "hide" => "#8a5a3c",
                "exit" => TEAL,
                _ => PAPER,
            };
            art += &square(x, y, fill);
            match tile {
                "prize" | "gem" | "key" => art += &mark(x, y, "m.1 .4 .2-.25h.4l.2 .25-.4 .5z", GOLD),
                "start" | "partner" => art += &mark(x, y, "m.08 .75h.84l-.2-.15-.05-.4h-.34l-.05 .4z", TEAL),
                _ => {}
            }
        }
    }
    for watcher in preview["watch"].as_object().into_iter().flat_map(|lists| lists.values().flat_map(list)) {
        for [x, y] in list(&watcher["sees"]).iter().map(point) {
            art += &format!(r#"<path d="M{x} {y}h1v1h-1z" fill="{RED}" fill-opacity=".55"/>"#);
        }
    }
    framed(rows.first().map_or(1, |row| list(row).len()), rows.len(), &art)
}

/// A dial for each wheel, two to a row.
fn wheels(preview: &Value) -> String {
    let count = preview["wheels"].as_u64().unwrap_or_default() as usize;
    let dial = |number: usize| {
        let is_alone = number + 1 == count && count % 2 == 1;
        let (x, y) = (if is_alone { 130 } else { 65 + number % 2 * 130 }, 65 + number / 2 * 130);
        format!(
            r#"<g transform="translate({x} {y}) rotate({})" stroke="{INK}" stroke-width="5">
               <circle r="58" fill="{GOLD}"/><circle r="44" fill="{INK}"/>
               <circle r="37" fill="none" stroke="{PAPER}" stroke-width="8" stroke-dasharray="3 16.4" stroke-linecap="butt"/>
               <circle r="24" fill="{PAPER}"/><path d="M0-16v32" stroke-width="9"/></g>"#,
            30 + number * 50
        )
    };
    framed(260, count.div_ceil(2) * 130, &String::from_iter((0..count).map(dial)))
}

/// The deepest pocket, with its item at the end.
fn pocket(preview: &Value) -> String {
    let spine = Vec::from_iter(
        list(&preview["pockets"]).last().into_iter().flat_map(|it| list(&it["spine"])).map(point),
    );
    let path = String::from_iter(spine.iter().map(|[x, y]| format!(" {x} {y}")));
    let ([x, y], [width, height]) = (spine.last().copied().unwrap_or_default(), point(&preview["size"]));
    let (line, radius) = (width as usize / 9, width / 24);
    let item = format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{GOLD}" stroke="{INK}" stroke-width="{}"/>"#,
        line / 8
    );
    framed(width as usize, height as usize, &(inked(&format!("M{path}"), PAPER, line) + &item))
}

/// The wires, in a tangle that is not the level's.
fn wires(preview: &Value) -> String {
    let colours = list(&preview["colours"]);
    let x = |place: usize| 30 + 40 * (place % colours.len());
    // Each colour of a wire is also one of CSS.
    let wire = |(place, colour): (usize, &Value)| {
        let (from, to) = (x(place), x(place + colours.len() / 2));
        inked(
            &format!("M{from} 20C{from} {0} {to} {0} {to} 280", 70 + place * 53 % 160),
            colour.as_str().unwrap_or(PAPER),
            16,
        )
    };
    let width = 20 + 40 * colours.len();
    let ends = inked(&format!("M16 20H{0}M16 280H{0}", width - 16), RED, 20);
    framed(width, 300, &(String::from_iter(colours.iter().enumerate().map(wire)) + &ends))
}
