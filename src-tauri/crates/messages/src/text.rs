//! Tidies text that comes from players, files and feeds.

/// `text` with one space between its words, and no control characters.
pub fn words(text: &str) -> impl Iterator<Item = char> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.flat_map(|word| std::iter::once(' ').chain(word.chars())).skip(1)
}
