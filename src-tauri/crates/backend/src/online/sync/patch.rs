//! One text, written as pieces of another.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

/// A text is cut after one byte in about `2^CUT_BITS`.
const CUT_BITS: u32 = 7;

#[derive(Serialize, Deserialize)]
pub(super) struct Patch(Vec<Piece>);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Piece {
    /// Where it starts and ends in the old text.
    Old(usize, usize),
    New(String),
}

impl Patch {
    pub fn unchanged(old: &str) -> Self {
        Self(vec![Piece::Old(0, old.len())])
    }

    pub fn between(old: &str, new: &str) -> Self {
        let known = HashMap::<_, _>::from_iter(chunks(old).map(|(at, chunk)| (chunk, at)));
        let mut pieces = Vec::new();
        for (_, chunk) in chunks(new) {
            match (pieces.last_mut(), known.get(chunk)) {
                (Some(Piece::Old(_, end)), _) if old[*end..].starts_with(chunk) => *end += chunk.len(),
                (_, Some(&at)) => pieces.push(Piece::Old(at, at + chunk.len())),
                (Some(Piece::New(text)), None) => text.push_str(chunk),
                (_, None) => pieces.push(Piece::New(chunk.to_owned())),
            }
        }
        Self(pieces)
    }

    /// `None` if it does not fit `old`, or makes more than `most_bytes`.
    pub fn apply(&self, old: &str, most_bytes: usize) -> Option<String> {
        self.0.iter().try_fold(String::new(), |new, piece| {
            let text = match piece {
                Piece::Old(start, end) => old.get(*start..*end)?,
                Piece::New(text) => text,
            };
            (new.len() + text.len() <= most_bytes).then(|| new + text)
        })
    }
}

/// Each with its start. A cut depends only on the 32 bytes before it, so an edit moves no distant one.
fn chunks(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut hash, mut start) = (0_u32, 0);
    text.bytes().zip(1..).filter_map(move |(byte, end)| {
        hash = (hash << 1).wrapping_add(u32::from(byte).wrapping_mul(0x9e37_79b1));
        let is_cut = end == text.len() || (hash.leading_zeros() >= CUT_BITS && text.is_char_boundary(end));
        is_cut.then(|| {
            let start = std::mem::replace(&mut start, end);
            (start, &text[start..end])
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_gives_the_new_text_and_holds_little_more_than_the_edits() {
        let old = String::from_iter((0..20_000).map(|n| format!("[{},é{}]", n % 64, n / 64)));
        let new = format!("→{}", old.replace("[7,é150]", "").replace("[9,é300]", "[ü]"));
        let patch = Patch::between(&old, &new);
        assert!(serde_json::to_string(&patch).unwrap().len() < 3000);
        assert_eq!(patch.apply(&old, new.len()).as_ref(), Some(&new));
        assert_eq!(patch.apply(&old, new.len() - 1), None);
        assert_eq!(patch.apply(&old[..5], new.len()), None);
        assert_eq!(Patch::between("", &new).apply("", new.len()), Some(new));
    }
}
