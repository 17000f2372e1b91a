//! What two players know between them, as the cuts go on.

use caper_messages::msg;

use super::{
    BombCasing, BombDuo, BombFlash, BombLamp, BombLine, BombSign,
    casing::{CELLS, SERIALS},
};
use crate::{
    bomb::{BombLevel, BombWire, fact::Fact},
    game::Fault,
};

/// Both halves of a bomb for two, with their wires looked up.
#[derive(Debug, Clone)]
pub(in crate::bomb) struct Pair {
    pub(super) wires: Vec<BombWire>,
    pub(super) casing: BombCasing,
    pub(super) lamp: Vec<BombFlash>,
    pub(super) lid: Vec<Fact>,
    pub(super) note: Vec<(Option<BombSign>, Fact)>,
}

impl Pair {
    /// Checks each part and each line of `level` by itself, if it is a bomb for two.
    pub fn of(level: &BombLevel) -> Result<Option<Self>, Fault> {
        let Some(duo) = &level.duo else { return Ok(None) };
        validate_parts(duo, level.wires.len())?;
        let line = |(number, BombLine { sign, clue }): (usize, &BombLine)| match *sign {
            _ if clue.condition.is_some() => Err(msg!("duo-note-condition", number).into()),
            Some(BombSign::Cells(cells)) if !CELLS.contains(&cells) => Err(msg!("duo-cells-range").into()),
            Some(BombSign::End(colour, _)) if level.wires.iter().all(|wire| wire.colour != colour) => {
                Err(msg!("bomb-clue-unknown-wire", number).into())
            }
            sign => level.fact(number, clue).map(|fact| (sign, fact)),
        };
        let note = (1..).zip(&duo.note).map(line).collect::<Result<_, Fault>>();
        Ok(Some(Self {
            wires: level.wires.clone(),
            casing: duo.casing,
            lamp: duo.lamp.clone(),
            lid: level.facts()?,
            note: note.map_err(|why| Fault::new(msg!("duo-in-note", why)))?,
        }))
    }

    /// The lamp once `cuts` wires are cut, if the bomb has one.
    pub fn lamp(&self, cuts: usize) -> Option<BombLamp> {
        let flashes = self.flashes(cuts);
        (!self.lamp.is_empty()).then(|| BombLamp {
            shown: flashes.iter().map(|flash| flash.suit).collect(),
            since: flashes.last().map(|flash| flash.after),
            cuts_to_go: self.lamp.get(flashes.len()).map(|next| usize::from(next.after) - cuts),
        })
    }

    fn flashes(&self, cuts: usize) -> &[BombFlash] {
        &self.lamp[..self.lamp.iter().take_while(|flash| usize::from(flash.after) <= cuts).count()]
    }

    /// The lines that count on a bomb with this casing, once `cuts` wires are cut.
    pub(super) fn lines(
        &self,
        casing: BombCasing,
        cuts: usize,
    ) -> impl Iterator<Item = (Option<BombSign>, Fact)> {
        let shows = move |sign: BombSign| sign.shows(casing, &self.wires, self.flashes(cuts));
        self.note.iter().copied().filter(move |(sign, _)| sign.is_none_or(shows))
    }

    /// All that the two know once `cuts` wires are cut.
    pub(super) fn known(&self, cuts: usize) -> Vec<Fact> {
        self.lines(self.casing, cuts).map(|(_, fact)| fact).chain(self.lid.clone()).collect()
    }
}

fn validate_parts(BombDuo { casing, lamp, note, .. }: &BombDuo, count: usize) -> Result<(), Fault> {
    let is_sound = |index: usize| {
        let (flash, earlier) = (lamp[index], &lamp[..index]);
        (1..count).contains(&flash.after.into())
            && earlier.iter().all(|other| other.after < flash.after && other.suit != flash.suit)
    };
    let why = if !SERIALS.contains(&casing.serial) {
        msg!("duo-serial-range")
    } else if !CELLS.contains(&casing.cells) {
        msg!("duo-cells-range")
    } else if !(0..lamp.len()).all(is_sound) {
        msg!("duo-lamp-order")
    } else if note.len() > BombLine::MOST {
        msg!("duo-note-too-long", most = BombLine::MOST)
    } else {
        return Ok(());
    };
    Err(Fault::new(why))
}
