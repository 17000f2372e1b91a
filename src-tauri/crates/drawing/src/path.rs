//! Path data in its shortest spelling.

/// However small a shape is, it keeps this many steps across, so that dots and small print hold their form.
const MIN_STEPS: f64 = 50.0;
const MAX_DECIMALS: f64 = 8.0;

type Point = [i64; 2];

/// Rewrites usvg's path data (absolute `M`, `L`, `Q`, `C` and `Z`) on a grid no coarser than `grain`.
///
/// Points are rounded before they are made relative, so the error does not add up along the path.
pub(super) fn shorten(data: &str, grain: f64) -> String {
    let mut segments: Vec<(char, Vec<f64>)> = Vec::new();
    for word in data.split(' ') {
        match (word.parse::<f64>(), segments.last_mut()) {
            (Ok(number), Some((_, numbers))) => numbers.push(number),
            _ => segments.extend(word.chars().next().map(|command| (command, Vec::new()))),
        }
    }
    let span = |axis| {
        let values = segments.iter().flat_map(|(_, numbers)| numbers.iter().skip(axis).step_by(2).copied());
        values.clone().fold(f64::MIN, f64::max) - values.fold(f64::MAX, f64::min)
    };
    let step = grain.min(span(0).max(span(1)) / MIN_STEPS);
    let decimals = (-step.log10()).ceil().clamp(0.0, MAX_DECIMALS) as u32;
    // Far inside `i64`, so that sums and differences of coordinates cannot overflow.
    let snap = |value: f64| (value * 10f64.powi(decimals as i32)).round().clamp(-1e18, 1e18) as i64;

    let mut pen = Pen { decimals, ..Pen::default() };
    for (command, numbers) in &segments {
        let points: Vec<Point> = numbers.chunks_exact(2).map(|pair| [snap(pair[0]), snap(pair[1])]).collect();
        pen.segment(*command, &points);
    }
    pen.out
}

/// `units` of the last of `decimals` places, without the zeros that SVG does not need.
pub(super) fn decimal(units: i64, decimals: u32) -> String {
    let sign = if units < 0 { "-" } else { "" };
    let one = 10u64.pow(decimals);
    let (whole, fraction) = (units.unsigned_abs() / one, units.unsigned_abs() % one);
    if fraction == 0 {
        return format!("{sign}{whole}");
    }
    let digits = format!("{whole}.{fraction:0width$}", width = decimals as usize);
    format!("{sign}{}", digits.trim_matches('0'))
}

#[derive(Default)]
struct Pen {
    out: String,
    decimals: u32,
    at: Point,
    start: Point,
    /// The last segment's kind and the control point that a smooth curve after it would start with.
    mirrored: Option<(char, Point)>,
    /// The command that bare numbers would continue.
    implied: char,
    /// Whether the last number has a decimal point, so that another such as `.5` can follow it directly.
    after_fraction: bool,
}

impl Pen {
    fn segment(&mut self, command: char, points: &[Point]) {
        let Some(&end) = points.last() else {
            self.out.push('z');
            (self.at, self.mirrored, self.implied) = (self.start, None, 'z');
            return;
        };
        let smooth = self.mirrored == Some((command, points[0]));
        let (letter, written, axes) = match command {
            'L' if end[1] == self.at[1] => ('H', points, 0..1),
            'L' if end[0] == self.at[0] => ('V', points, 1..2),
            'C' if smooth => ('S', &points[1..], 0..2),
            'Q' if smooth => ('T', &points[1..], 0..2),
            _ => (command, points, 0..2),
        };
        let from = |origin: Point| {
            written
                .iter()
                .flat_map(|point| axes.clone().map(|axis| point[axis] - origin[axis]))
                .collect::<Vec<_>>()
        };
        let absolute = self.spell(letter, &from([0, 0]));
        let relative = self.spell(letter.to_ascii_lowercase(), &from(self.at));
        let (text, letter, after_fraction) =
            if absolute.0.len() <= relative.0.len() { absolute } else { relative };

        self.out.push_str(&text);
        self.after_fraction = after_fraction;
        self.implied = match letter {
            'M' => 'L',
            'm' => 'l',
            other => other,
        };
        self.mirrored = match points {
            [.., control, _] => Some((command, [2 * end[0] - control[0], 2 * end[1] - control[1]])),
            _ => None,
        };
        self.at = end;
        if command == 'M' {
            self.start = end;
        }
    }

    fn spell(&self, letter: char, numbers: &[i64]) -> (String, char, bool) {
        let mut after_letter = letter != self.implied;
        let mut text = if after_letter { letter.to_string() } else { String::new() };
        let mut after_fraction = self.after_fraction;
        for &number in numbers {
            let digits = decimal(number, self.decimals);
            if !(after_letter || digits.starts_with('-') || (after_fraction && digits.starts_with('.'))) {
                text.push(' ');
            }
            text.push_str(&digits);
            (after_letter, after_fraction) = (false, digits.contains('.'));
        }
        (text, letter, after_fraction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picks_the_shortest_spelling_of_each_segment() {
        let square = "M 100 100 L 110.5 100 L 110.5 110.5 L 110 111 L 109.5 111.5 Z";
        assert_eq!(shorten(square, 0.1), "M100 100h10.5v10.5l-.5.5-.5.5z");
        let wave = "M 0 0 C 0 10 10 10 10 0 C 10 -10 20 -10 20 0";
        assert_eq!(shorten(wave, 0.1), "M0 0C0 10 10 10 10 0S20-10 20 0");
    }

    #[test]
    fn a_tiny_shape_keeps_its_form() {
        assert_eq!(shorten("M 5 5 L 5.02 5.01", 0.1), "M5 5l.02.01");
    }
}
