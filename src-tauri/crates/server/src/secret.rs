//! Random ids, tokens and codes, and the hashes that are stored in their place.

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// 60 bits: short enough for a link, and too many to guess or to meet twice.
const ID_CHARS: usize = 12;

/// Five bits a character.
pub fn random(chars: usize) -> String {
    let mut bytes = vec![0; chars];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}

pub fn new_id() -> String {
    random(ID_CHARS)
}

/// A code to read aloud or type, as `7KQ2-M9XD`. Each group has 20 bits.
pub fn typed_code(groups: usize) -> String {
    Vec::from_iter((0..groups).map(|_| random(4))).join("-").to_uppercase()
}

/// A secret is random, so it needs no salt and no slow hash.
pub fn hash(secret: &str) -> Vec<u8> {
    caper_formats::hash(&[secret]).to_vec()
}

/// The [`hash`] of a code as people type it: in any case, with any separators, and with letters for digits.
pub fn hash_typed(typed: &str) -> Vec<u8> {
    let plain = typed.chars().filter(char::is_ascii_alphanumeric).map(|it| match it.to_ascii_lowercase() {
        'i' | 'l' => '1',
        'o' => '0',
        other => other,
    });
    hash(&plain.collect::<String>())
}
