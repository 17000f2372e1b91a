//! Aliases: the portrait, profiles, files and imported drawings.

mod colours;
mod costs;
mod drawings;
mod parts;
mod portraits;
mod profiles;

use caper_tests::TestApp;
use resvg::{tiny_skia::Pixmap, usvg};
use serde_json::{Value, json};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#)
}

/// A layer that fills the portrait.
fn layer(body: &str) -> Value {
    let place =
        json!({ "x": 352.0, "y": 352.0, "width": 704.0, "height": 704.0, "angle": 0.0, "flipped": false });
    json!({ "source": { "type": "drawing" }, "place": place, "svg": svg(body) })
}

/// Red on the left half, with a blue square of ink from (500, 500) to (600, 600).
fn alias(name: &str) -> Value {
    let ink = json!([{ "colour": "#0000ff", "outline": [5000, 5000, 1000, 0, 0, 1000, -1000, 0] }]);
    json!({ "name": name, "layers": [layer(r#"<rect width="50" height="100" fill="red"/>"#)], "ink": ink })
}

/// Saves a new alias and returns its profile.
#[track_caller]
fn save(app: &TestApp, alias: &Value) -> Value {
    app.call("alias.save", json!({ "profile": null, "alias": alias }))
}

fn current(app: &TestApp) -> Value {
    app.call("player.current", Value::Null)
}

/// The rebuilt SVG and the warnings.
#[track_caller]
fn rebuild(app: &TestApp, source: impl Into<Vec<u8>>) -> (String, String) {
    let pending = app.pick("drawing.svg", source).unwrap();
    (String::from_utf8(app.export(&pending, "svg")).unwrap(), pending["warnings"].to_string())
}

/// Paints an SVG with its longer side at `side` pixels.
fn paint(svg: &[u8], side: f32) -> Pixmap {
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default()).unwrap();
    let scale = side / tree.size().width().max(tree.size().height());
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|units| (units * scale).round() as u32);
    let mut pixmap = Pixmap::new(width, height).unwrap();
    resvg::render(&tree, usvg::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

fn pixel(picture: &Pixmap, x: u32, y: u32) -> [u8; 4] {
    let pixel = picture.pixel(x, y).unwrap();
    [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
}
