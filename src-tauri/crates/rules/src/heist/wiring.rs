//! Circuits, and how a shutter, a camera, a laser or a blackout depends on them.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use ts_rs::TS;

use super::Advice;

/// A circuit is live or dead. All are dead until something works them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "HeistCircuit")]
#[expect(missing_docs, reason = "levers and plates work the four letters alike")]
#[non_exhaustive]
pub enum Circuit {
    A,
    B,
    C,
    D,
    /// Live from the moment that the alarm rings.
    #[strum(serialize = "alarm")]
    Alarm,
}

impl Circuit {
    /// How many can have levers and plates. They come first.
    pub(super) const SWITCHED: usize = Self::Alarm as usize;

    pub(super) fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Circuit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.into())
    }
}

/// When something works: a shutter is shut, a camera or a laser has power, a blackout is dark.
///
/// With neither circuit, it always works.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistWiring", optional_fields)]
pub struct Wiring {
    /// It works only while this is live.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<Circuit>,
    /// It works only while this is dead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unless: Option<Circuit>,
}

impl Wiring {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it works while the circuits with these bits are live.
    pub(super) fn works(self, live: u8) -> bool {
        let is_live = |circuit: Circuit| live & circuit.bit() != 0;
        self.when.is_none_or(is_live) && !self.unless.is_some_and(is_live)
    }

    pub(super) fn circuits(self) -> impl Iterator<Item = Circuit> {
        self.when.into_iter().chain(self.unless)
    }

    /// Whether a lever or a plate has a say in it.
    pub(super) fn is_switched(self) -> bool {
        self.circuits().any(|circuit| circuit != Circuit::Alarm)
    }

    /// How to get past something so wired, which never lets up by itself.
    pub(super) fn advice(self) -> Advice {
        match self {
            _ if self.is_switched() => Advice::Switch,
            Self { when: Some(_), .. } => Advice::Prepare,
            _ => Advice::GoRound,
        }
    }
}

/// Each part comes after a space.
impl fmt::Display for Wiring {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.when.iter().try_for_each(|circuit| write!(out, " when {circuit}"))?;
        self.unless.iter().try_for_each(|circuit| write!(out, " unless {circuit}"))
    }
}
