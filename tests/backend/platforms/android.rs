use resvg::{tiny_skia, usvg};
use roxmltree::Document;

use super::{config, json, night, text};

fn source(file: &str) -> String {
    text(&format!("src-tauri/gen/android/app/src/main/{file}"))
}

/// The values of one attribute, on each of the manifest's elements with this tag.
fn manifest(tag: &str, attribute: &str) -> Vec<String> {
    let xml = source("AndroidManifest.xml");
    let document = Document::parse(&xml).unwrap();
    let name = ("http://schemas.android.com/apk/res/android", attribute);
    let elements = document.descendants().filter(|node| node.has_tag_name(tag));
    elements.map(|element| element.attribute(name).unwrap().to_owned()).collect()
}

#[test]
fn the_activity_that_holds_back_outlives_every_change_of_settings() {
    let handled = manifest("activity", "configChanges").concat();
    let templates =
        "orientation|keyboardHidden|keyboard|screenSize|locale|smallestScreenSize|screenLayout|uiMode";
    for change in templates.split('|').chain(["density", "fontScale", "navigation", "layoutDirection"]) {
        assert!(handled.split('|').any(|it| it == change), "{change}");
    }
}

#[test]
fn it_asks_for_the_internet_and_the_home_network_and_no_more() {
    let expected = ["android.permission.INTERNET", "android.permission.ACCESS_LOCAL_NETWORK"];
    assert_eq!(manifest("uses-permission", "name"), expected);
}

/// Under any other package, Tauri would write its own activity beside this one.
#[test]
fn the_bars_and_the_launch_are_dark() {
    let package = config()["identifier"].as_str().unwrap().to_owned();
    let activity = source(&format!("java/{}/MainActivity.kt", package.replace('.', "/")));
    assert!(activity.starts_with(&format!("package {package}\n")));
    assert!(activity.contains("SystemBarStyle.dark("));

    assert_eq!(manifest("application", "theme"), ["@style/Theme.Night"]);
    let xml = source("res/values/night.xml");
    let resources = Document::parse(&xml).unwrap();
    let named = |name| resources.descendants().find(|node| node.attribute("name") == Some(name)).unwrap();
    assert_eq!(named("android:windowBackground").parent(), Some(named("Theme.Night")));
    assert_eq!(named("android:windowBackground").text(), Some("@color/night"));
    assert_eq!(named("night").text(), Some(night().as_str()));
}

/// Of a foreground 108 wide, only the middle circle of 66 is sure to show.
#[test]
fn the_icon_fills_the_circle_that_every_launcher_shows_and_stays_inside_it() {
    let file = json("src-tauri/icons/icon.json")["android_fg"].as_str().unwrap().to_owned();
    let svg = text(&format!("src-tauri/icons/{file}"));
    let tree = usvg::Tree::from_data(svg.as_bytes(), &usvg::Options::default(), &usvg::Resolvers::default())
        .unwrap();
    let mut picture = tiny_skia::Pixmap::new(108, 108).unwrap();
    let scale = 108.0 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut picture.as_mut());

    let points = (0..108).flat_map(|x| (0..108).map(move |y| (x, y)));
    let painted = points.filter(|&(x, y)| picture.pixel(x, y).unwrap().alpha() > 0);
    let reach = painted.map(|(x, y)| (f64::from(x) - 53.5).hypot(f64::from(y) - 53.5)).fold(0.0, f64::max);
    assert!((28.0..=33.0).contains(&reach), "{reach}");
}
