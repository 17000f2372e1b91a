//! Packs JSON tightly, above all its long lists of inputs.
//!
//! Codes that people hold depend on every constant, sum and primer word in this folder, so none may change.
//! A better way to pack would be a new method beside this one.

mod coder;
mod model;
mod numbers;
mod pieces;

use std::{collections::HashMap, io::Write};

use coder::{Reader, Writer};
use model::{Model, Symbol};
use pieces::{Piece, pieces};

/// The longest text that is packed, which bounds the work of unpacking.
pub(super) const MOST_BYTES: usize = 8 << 20;

/// A text in two parts.
pub(super) struct Packed {
    /// Each new word's letters, once.
    pub letters: Vec<u8>,
    /// All else.
    pub bits: Vec<u8>,
}

/// `None` if `text` is too long, or has too many different words.
pub(super) fn pack(text: &[u8]) -> Option<Packed> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let (mut model, mut writer, mut letters) = (Model::primed(), Writer::new(), Vec::new());
    let mut indices: HashMap<_, _> = model.words.iter().copied().zip(0..).collect();
    for piece in pieces(text) {
        match piece {
            Piece::Number(number) => {
                model.symbol(&mut writer, Symbol::Number)?;
                model.number(&mut writer, number)?;
            }
            Piece::Word(word) => {
                let symbol = indices.get(word).map_or(Symbol::New, |&index| Symbol::Known(index));
                if model.symbol(&mut writer, symbol)? == Symbol::New {
                    model.length(&mut writer, word.len())?;
                    letters.extend(word);
                    indices.insert(word, model.words.len() as u16);
                    model.words.push(word);
                }
                model.pass_word(word);
            }
        }
    }
    Some(Packed { letters, bits: writer.finish() })
}

/// `None` unless the two parts of a [`Packed`] make a text of `length` bytes.
pub(super) fn unpack(mut letters: &[u8], bits: &[u8], length: usize) -> Option<Vec<u8>> {
    let (mut model, mut reader, mut text) = (Model::primed(), Reader::new(bits), Vec::new());
    while text.len() < length.min(MOST_BYTES) && !reader.is_overdrawn() {
        let word = match model.symbol(&mut reader, Symbol::New)? {
            Symbol::Number => {
                write!(text, "{}", model.number(&mut reader, 0)?).ok()?;
                continue;
            }
            Symbol::Known(index) => *model.words.get(usize::from(index))?,
            Symbol::New => {
                let length = model.length(&mut reader, 0).filter(|&length| length > 0)?;
                let word = letters.split_off(..length)?;
                model.words.push(word);
                word
            }
        };
        text.extend_from_slice(word);
        model.pass_word(word);
    }
    (text.len() == length && !reader.is_overdrawn()).then_some(text)
}
