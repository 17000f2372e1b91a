//! Cuts JSON into numbers and words. Any bytes can be cut, and the pieces always spell them again.

/// Longer numbers are cut in two, which leaves the model room for its sums.
pub(super) const MOST_DIGITS: u32 = 15;

#[derive(Clone, Copy)]
pub(super) enum Piece<'a> {
    /// A whole number, or the digits after a point and its zeros.
    Number(i64),
    /// A string, or what lies between values, as far as the next name's colon: `]},"tick":`.
    Word(&'a [u8]),
}

pub(super) fn pieces(text: &[u8]) -> impl Iterator<Item = Piece<'_>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at;
        (start < text.len()).then(|| match number_at(text, start) {
            Some((number, end)) => {
                at = end;
                Piece::Number(number)
            }
            None => {
                at = word_end(text, start);
                Piece::Word(&text[start..at])
            }
        })
    })
}

/// The number that starts at `start`, and its end.
fn number_at(text: &[u8], start: usize) -> Option<(i64, usize)> {
    let (sign, first) = match text[start..] {
        [b'1'..=b'9', ..] => (1, start),
        [b'-', b'1'..=b'9', ..] => (-1, start + 1),
        [b'0', ..] if matches!(text[..start], [.., b':' | b'[' | b',']) => return Some((0, start + 1)),
        _ => return None,
    };
    let digits = text[first..].iter().take(MOST_DIGITS as usize).take_while(|byte| byte.is_ascii_digit());
    Some(
        digits
            .fold((0, first), |(number, end), digit| (number * 10 + sign * i64::from(digit - b'0'), end + 1)),
    )
}

fn word_end(text: &[u8], start: usize) -> usize {
    let stop = (start..text.len()).find(|&at| text[at] == b'"' || number_at(text, at).is_some());
    match stop {
        Some(quote) if text[quote] == b'"' => match string_end(text, quote) {
            end if text.get(end) == Some(&b':') => end + 1,
            end if quote == start => end,
            _ => quote,
        },
        _ => stop.unwrap_or(text.len()),
    }
}

fn string_end(text: &[u8], quote: usize) -> usize {
    let mut at = quote + 1;
    while at < text.len() && text[at] != b'"' {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}
