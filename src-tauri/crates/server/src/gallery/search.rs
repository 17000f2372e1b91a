//! Finding items by the words of their titles and their authors' names.
//!
//! Every start of every word has a row. So a search compares only whole values, which both databases do alike
//! whatever their collation.

use std::collections::BTreeSet;

use caper_formats::MAX_TITLE_CHARS;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::{Refusal, Result, database::Connection};

/// The rest of a longer word is ignored.
const WORD_CHARS: usize = 16;
/// The rest of a longer search is ignored.
const MOST_WORDS: usize = 8;
/// A search looks at this many titles with its rarest word, and as many items of authors with it.
const MOST_CANDIDATES: u32 = 1000;

/// Words without case or accents. Each character of a script without spaces is a word.
fn words(text: &str) -> Vec<String> {
    // There and back again makes ß, ẞ and ss alike, and the two small sigmas.
    let cased =
        text.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    let plain: String = cased.filter(|it| !matches!(it, '\u{300}'..='\u{36f}' | '\'' | '’')).collect();
    plain
        .replace(['_', '.', ':'], " ")
        .unicode_words()
        .map(|word| word.chars().take(WORD_CHARS).collect())
        .collect()
}

fn starts(text: &str) -> BTreeSet<String> {
    let words = words(text);
    // One character can unfold into many.
    let all = words
        .iter()
        .flat_map(|word| word.char_indices().map(|(at, it)| word[..at + it.len_utf8()].to_owned()));
    all.take(3 * MAX_TITLE_CHARS).collect()
}

pub fn add_title(db: &mut Connection, item: &str, title: &str, listed_at: i64) -> Result<()> {
    let sql = "INSERT INTO title_words (item, word, listed_at) VALUES ($1, $2, $3)";
    starts(title).iter().try_for_each(|word| db.execute(sql, &[&item, word, &listed_at]).map(drop))
}

pub fn add_author(db: &mut Connection, player: &str) -> Result<()> {
    let name: String = db.one("SELECT name FROM players WHERE id = $1", &[&player])?;
    let sql = "INSERT INTO author_words (player, word) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    starts(&name).iter().try_for_each(|word| db.execute(sql, &[&player, word]).map(drop))
}

/// Call it in the transaction that has changed a player's name.
pub fn note_name(db: &mut Connection, player: &str) -> Result<()> {
    db.execute("DELETE FROM author_words WHERE player = $1", &[&player])?;
    let sql = "SELECT 1 FROM items WHERE author = $1 AND listed_at IS NOT NULL LIMIT 1";
    if db.exists(sql, &[&player])? { add_author(db, player) } else { Ok(()) }
}

/// The words of a search, with the rarest first.
pub fn terms(db: &mut Connection, search: &str) -> Result<Vec<String>> {
    Refusal::check_length(search, MAX_TITLE_CHARS)?;
    let sql = format!("SELECT count(*) FROM ({}) found", candidates("$1"));
    let counted =
        words(search).into_iter().take(MOST_WORDS).map(|word| Ok((db.one::<u32>(&sql, &[&word])?, word)));
    Ok(counted.collect::<Result<BTreeSet<_>>>()?.into_iter().map(|(_, word)| word).collect())
}

/// A query for the `id` of the items that have the word in this parameter.
pub fn candidates(word: &str) -> String {
    format!(
        "SELECT id FROM (SELECT item AS id FROM title_words WHERE word = {word}
                         ORDER BY listed_at DESC, item DESC LIMIT {MOST_CANDIDATES}) by_title
         UNION SELECT id FROM (SELECT id FROM author_words JOIN items ON author = player WHERE word = {word}
                               ORDER BY player, digest LIMIT {MOST_CANDIDATES}) by_author"
    )
}

/// The condition that `items` has the word in this parameter. PostgreSQL would plan an `EXISTS` here by
/// reading all the word's rows.
pub fn has_word(word: &str) -> String {
    format!(
        "coalesce((SELECT 1 FROM title_words WHERE item = items.id AND word = {word}),
                  (SELECT 1 FROM author_words WHERE player = items.author AND word = {word})) = 1"
    )
}
