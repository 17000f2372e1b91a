//! Dogs, which sleep until they smell a thief.

use std::{fmt, ops::RangeInclusive};

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Watch,
    interface::{Behaviour, Layer, Settings, Site},
};
use crate::{
    game::Fault,
    heist::{
        Advice, Cell, Problem, Tile, check, museum::Museum, security::Security, space::Grid, words::Words,
    },
};

pub(crate) const SMELL: RangeInclusive<u8> = 1..=8;
pub(crate) const STRIDE: RangeInclusive<u8> = 1..=4;

/// It follows the nearest thief by the shortest way, and lies down wherever it loses him.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistDog")]
pub struct Dog {
    /// Where it sleeps at first.
    pub at: Cell,
    /// From how many steps away a thief wakes it, from 1 to 8.
    pub smell: u8,
    /// How many steps it takes before it rests for a tick, from 1 to 4.
    pub stride: u8,
}

/// A dog at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistDogView")]
#[non_exhaustive]
pub struct DogView {
    /// Where it is.
    pub at: Cell,
    /// Whether it has the scent.
    pub is_awake: bool,
    /// Whether it will stand still in the next tick, though it is awake.
    pub is_resting: bool,
    /// The cells on which a thief wakes it: none while it is awake.
    pub smells: Vec<Cell>,
    /// The cells in which it catches the thief: only its own.
    pub sees: Vec<Cell>,
}

impl Dog {
    pub(in crate::heist) fn sleeping(at: Cell) -> Self {
        Self { at, smell: 2, stride: 2 }
    }
}

impl fmt::Display for Dog {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} smell {} stride {}", self.at, self.smell, self.stride)
    }
}

impl Settings for Dog {
    fn read(words: &mut Words) -> Result<Self, Fault> {
        let mut dog = Self::sleeping(words.cell()?);
        words.settings([("smell", &mut dog.smell), ("stride", &mut dog.stride)])?;
        Ok(dog)
    }

    fn place(list: &mut Vec<Self>, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault> {
        let Some(&at) = stroke.last() else { return Ok(()) };
        if !tiles.holds(at, Tile::is_open) {
            return Err(msg!("heist-edit-dog-needs-floor").into());
        }
        if !list.iter().any(|dog| dog.at == at) {
            list.push(Self::sleeping(at));
        }
        Ok(())
    }

    fn prepare(&self, site: &mut Site) -> Result<Box<dyn Behaviour>, Problem> {
        let (name, at) = (&site.name, self.at);
        check::place(site, at, Tile::is_open, |place| msg!("heist-level-is", name, place))?;
        for (setting, value, range) in [("smell", self.smell, SMELL), ("stride", self.stride, STRIDE)] {
            if !range.contains(&value) {
                let (least, most) = range.into_inner();
                return Err(Problem::at(
                    at,
                    msg!("heist-level-bad-dog", name, at, setting, least, most, value),
                ));
            }
        }
        site.dogs.push(*self);
        Ok(Box::new(Loose { slot: site.dogs.len() - 1 }))
    }

    fn show_faulty(&self, _: &Museum, watch: &mut Watch) {
        let at = self.at;
        watch.dogs.push(DogView { at, is_awake: false, is_resting: false, smells: vec![], sees: vec![] });
    }

    fn covers(&self, cell: Cell) -> bool {
        self.at == cell
    }

    fn layer(&self) -> Layer {
        Layer::Figure
    }

    fn anchors(&mut self) -> Vec<&mut Cell> {
        vec![&mut self.at]
    }
}

/// A dog in play, by its place in [`Security::hounds`].
#[derive(Debug)]
struct Loose {
    slot: usize,
}

impl Behaviour for Loose {
    fn sees(&self, _: &Museum, now: &Security, cell: Cell) -> bool {
        now.hounds[self.slot].at == cell
    }

    fn show(&self, museum: &Museum, now: &Security, watch: &mut Watch) {
        let (hound, dog) = (now.hounds[self.slot], &museum.dogs[self.slot]);
        watch.dogs.push(DogView {
            at: hound.at,
            is_awake: hound.is_awake(),
            is_resting: hound.is_resting(dog),
            smells: hound.smells(museum, now, dog),
            sees: vec![hound.at],
        });
    }

    fn advice(&self, _: &Museum, _: &Security, _: Cell, _: bool) -> Advice {
        Advice::ShakeOff
    }
}
