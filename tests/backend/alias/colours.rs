//! Today's CSS, with the values that a browser in light mode shows.

use caper_tests::everyday;

use super::*;

const COAT: [u8; 4] = [204, 0, 0, 255];
const SQUARE: &str = r#"<rect width="100" height="100"/>"#;
/// The same red as [`COAT`], in a form that usvg cannot read.
const OKLCH: &str = "oklch(53.08% 0.2178 29.23)";

#[track_caller]
fn assert_shows(source: &[u8], expected: [u8; 4], is_warned: bool) {
    let (rebuilt, warnings) = rebuild(&TestApp::new(), source);
    let seen = pixel(&paint(rebuilt.as_bytes(), 100.0), 50, 50);
    let source = String::from_utf8_lossy(source);
    assert!(seen.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 2), "{seen:?} in {source}");
    assert!(
        if is_warned { warnings.contains("not understood") } else { warnings == "[]" },
        "{warnings} for {source}"
    );
}

fn square(attributes: &str) -> String {
    SQUARE.replace("/>", &format!(" {attributes}/>"))
}

fn sheet(css: &str) -> String {
    format!(r#"<style>{css}</style><g id="g">{}</g>"#, square(r#"class="a b""#))
}

#[test]
fn colours_as_editors_write_them_are_right() {
    for name in ["display-p3", "var-fallback", "var-in-style", "light-dark", "rgb-with-slash", "oklch"] {
        assert_shows(&everyday(&format!("{name}.svg")), COAT, false);
    }
}

#[test]
fn every_colour_property_takes_them_wherever_it_is_set() {
    let wide = r#"stroke-width="200" fill="none""#;
    let lit = r#"<feDiffuseLighting id="it" @><feDistantLight elevation="90"/></feDiffuseLighting>"#;
    let filtered =
        |primitive| format!(r#"<filter id="f">{primitive}</filter>{}"#, square(r#"filter="url(#f)""#));
    let stops = r#"<linearGradient id="s"><stop id="it" @/></linearGradient>"#;
    for (property, markup) in [
        ("fill", square(r#"id="it" @"#)),
        ("stroke", square(&format!(r#"id="it" {wide} @"#))),
        ("color", square(r#"id="it" fill="currentcolor" @"#)),
        ("stop-color", format!("{stops}{}", square(r#"fill="url(#s)""#))),
        ("flood-color", filtered(r#"<feFlood id="it" @/>"#)),
        ("lighting-color", filtered(lit)),
    ] {
        for body in [
            markup.replace('@', &format!(r#"{property}="{OKLCH}""#)),
            markup.replace('@', &format!(r#"style="{property}: var(--none, {OKLCH})""#)),
            format!(
                "<style>#it {{ {property}: light-dark({OKLCH}, blue) }}</style>{}",
                markup.replace('@', "")
            ),
        ] {
            assert_shows(svg(&body).as_bytes(), COAT, false);
        }
    }
}

#[test]
fn the_cascade_is_a_browsers() {
    for body in [
        sheet(":root { --c: blue } g { --c: #c00 } rect { fill: var(--c) }"),
        sheet(":root { --c: var(--d); --d: #c00 } rect { --d: blue; fill: var(--c) }"),
        sheet("svg { --rgb: 204 0 0 } rect { fill: rgb(var(--rgb) / 1) }"),
        sheet("rect { --a: var(--b); --b: var(--a); fill: var(--a, #c00) }"),
        sheet("#g > .a { fill: #c00 } .a.b { fill: blue } rect { fill: blue }"),
        sheet("rect { fill: blue !important; fill: #c00 !important } #g rect { fill: blue }"),
        sheet("rect { fill: #c00 } @media (prefers-color-scheme: dark) { rect { fill: blue } }"),
        sheet("@media screen and (prefers-color-scheme: light) { :root { fill: #c00 } }"),
        sheet(
            "@supports (color: light-dark(#000, #fff)) { g { --c: light-dark(#c00, blue) } } .b { fill: var(--c) }",
        ),
        sheet("g { color-scheme: dark } rect { fill: light-dark(blue, #c00) }"),
        sheet("rect { font: 12px/1.5 Arial; /* a note */ FILL: hwb(0 0% 20%) /* another */ }"),
        sheet("g { fill: #c00 } rect { fill: blue; fill: unset }"),
        square(&format!(r#"fill="url(#gone) {OKLCH}""#)),
        square(&format!(r#"x="-60" style="filter: drop-shadow(30px 0 0 {OKLCH})""#)),
        format!(
            r##"<defs><g id="icon">{}</g><use id="twice" href="#icon"/></defs>
                <use href="#icon" style="--c: blue"/><use href="#twice" style="--c: #c00"/>"##,
            square(r#"fill="var(--c, green)""#)
        ),
    ] {
        assert_shows(svg(&body).as_bytes(), COAT, false);
    }
    assert_shows(svg(&square(r#"fill="rgb(204 0 0 / 50%)""#)).as_bytes(), [102, 0, 0, 128], false);
}

#[test]
fn what_is_not_understood_gets_a_warning_and_leaves_the_colour_before_it() {
    for body in [
        square(r##"fill="#c00" style="fill: color-mix(in srgb, red, blue)""##),
        format!(r##"<g fill="#c00">{}</g>"##, square(r#"fill="crimsonish""#)),
        sheet("g { fill: #c00 } rect { fill: blue; fill: var(--never-set) }"),
        sheet("rect { fill: #c00 } rect:nth-child(2) { fill: blue }"),
        sheet("rect { fill: #c00 } @media (min-width: 9000px) { rect { fill: blue } }"),
        sheet("rect { fill: #c00; .other { fill: blue } }"),
    ] {
        assert_shows(svg(&body).as_bytes(), COAT, true);
    }
}
