//! `grid_paths MAP SCEN` runs the Heist's router on a Moving AI map and scenario.
//!
//! It prints each query's 4-connected length, or -1 if there is no path, and the timing on standard
//! error.

use std::{
    env, fs,
    hint::black_box,
    io::{Write, stdout},
    process::ExitCode,
    time::{Duration, Instant},
};

use caper_rules::heist::{Cell, Router};

/// The queries are repeated for this long, and the median pass is reported.
const TIMING: Duration = Duration::from_millis(300);

fn main() -> ExitCode {
    let result = match &Vec::from_iter(env::args().skip(1))[..] {
        [map, scenario] => run(map, scenario),
        _ => Err("usage: grid_paths MAP SCEN".to_owned()),
    };
    result.map(|()| ExitCode::SUCCESS).unwrap_or_else(|message| {
        eprintln!("{message}");
        ExitCode::from(2)
    })
}

fn run(map: &str, scenario: &str) -> Result<(), String> {
    let rows = read(map, read_map)?;
    let (width, height) = (rows[0].len(), rows.len());
    let queries = read(scenario, |text| read_scenario(text, width, height))?;

    let began = Instant::now();
    let router =
        Router::new(width, height, |Cell(x, y)| rows[y as usize][x as usize]).map_err(|fault| fault.0)?;
    let preparation = began.elapsed();

    let length =
        |&(from, to): &(Cell, Cell)| black_box(router.path(from, to)).map_or(-1, |path| path.len() as i64);
    let (mut lengths, mut passes, began) = (Vec::new(), Vec::new(), Instant::now());
    while passes.is_empty() || began.elapsed() < TIMING {
        let pass = Instant::now();
        lengths = queries.iter().map(length).collect();
        passes.push(pass.elapsed());
    }
    passes.sort();

    let mut out = stdout().lock();
    lengths.iter().try_for_each(|length| writeln!(out, "{length}")).map_err(|error| error.to_string())?;
    eprintln!(
        "{} queries; prepared in {:.3} ms; {:.3} µs a query",
        queries.len(),
        preparation.as_secs_f64() * 1e3,
        passes[passes.len() / 2].as_secs_f64() * 1e6 / queries.len().max(1) as f64
    );
    Ok(())
}

fn read<T>(path: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<T, String> {
    let text = fs::read_to_string(path).map_err(|error| error.to_string());
    text.and_then(|text| parse(&text)).map_err(|why| format!("{path}: {why}"))
}

/// The lines that hold something, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// Whether each cell can be walked on, row by row.
fn read_map(text: &str) -> Result<Vec<Vec<bool>>, String> {
    let mut lines = lines(text);
    let header = Vec::from_iter(lines.by_ref().take_while(|(_, line)| !line.eq_ignore_ascii_case("map")));
    let side = |name: &str| {
        let mut fields = header.iter().filter_map(|(_, line)| line.split_once(char::is_whitespace));
        let (_, value) = fields.find(|(key, _)| key.eq_ignore_ascii_case(name))?;
        value.trim().parse::<usize>().ok().filter(|&side| side > 0)
    };
    let (width, height) = side("width").zip(side("height")).ok_or("the header needs a width and a height")?;
    let row = |(number, line): (usize, &str)| match line.len() {
        cells if cells == width => {
            Ok(line.bytes().map(|cell| b".GS".contains(&cell.to_ascii_uppercase())).collect())
        }
        cells => Err(format!("line {number} has {cells} cells, but the width is {width}")),
    };
    let rows: Vec<_> = lines.map(row).collect::<Result<_, _>>()?;
    if rows.len() != height {
        return Err(format!("there are {} rows, but the height is {height}", rows.len()));
    }
    Ok(rows)
}

fn read_scenario(text: &str, width: usize, height: usize) -> Result<Vec<(Cell, Cell)>, String> {
    let query = |(number, line): (usize, &str)| {
        let cell = |x: &str, y: &str| {
            let within =
                |word: &str, side| word.parse().ok().filter(|&at: &i16| at >= 0 && (at as usize) < side);
            let cell = within(x, width).zip(within(y, height)).map(|(x, y)| Cell(x, y));
            cell.ok_or_else(|| format!("line {number}: {x},{y} is not a cell of the map"))
        };
        match Vec::from_iter(line.split_whitespace())[..] {
            [_, _, .., _, _, from_x, from_y, to_x, to_y, _] => Ok((cell(from_x, from_y)?, cell(to_x, to_y)?)),
            _ => Err(format!("line {number} does not have a query's nine fields")),
        }
    };
    lines(text).filter(|(_, line)| !line.to_ascii_lowercase().starts_with("version")).map(query).collect()
}
