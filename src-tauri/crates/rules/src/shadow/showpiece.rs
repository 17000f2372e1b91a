//! A winning build that is reshaped and painted for its own sake.

use std::sync::Arc;

use caper_messages::msg;

use super::{Answer, Design, Event, Input, Level, Query, Scene, View, board::Board};
use crate::game::{Fault, Pace, Rules, Status, Stop};

/// A design whose shadows never change: an edit leaves out the cells that would change one.
#[derive(Clone)]
pub struct Showpiece(Board);

impl Showpiece {
    /// The build as it stands.
    pub fn design(&self) -> Design {
        self.0.design()
    }
}

impl Rules for Showpiece {
    const PACE: Pace = Pace::TurnBased;
    const TAKE_BACKS: bool = true;

    /// The design that the sitting began with, and whether its shadow on the floor is kept too.
    type Level = (Design, bool);
    type Input = Input;
    type Scene = Scene;
    type View = View;
    type Event = Event;
    type Query = Query;
    type Answer = Answer;

    fn start((design, has_floor): &(Design, bool)) -> Result<Self, Fault> {
        let level = Arc::new(Level::cast_by(design, *has_floor));
        Ok(Self(Board::new(design.size(), Some(level), design.blocks()).keeping_shadows()))
    }

    /// `Clear` leaves only blocks that a shadow needs.
    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Fault> {
        match input {
            Input::Add { .. } | Input::Erase { .. } | Input::Paint { .. } | Input::Clear => {
                self.0.edit(input, events).map(drop)
            }
            _ => Err(msg!("shadow-showpiece-keeps-shadows").into()),
        }
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn scene(&self) -> Scene {
        self.0.scene()
    }

    fn changes_from(&self, other: &Self) -> Option<Vec<Event>> {
        self.0.changes_from(&other.0)
    }

    fn view(&self) -> View {
        self.0.view()
    }

    fn ask(&self, _query: &Query, _stop: Stop) -> Answer {
        Answer::Done
    }
}
