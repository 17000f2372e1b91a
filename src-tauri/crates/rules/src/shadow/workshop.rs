//! Free building, with no shadows to match.

use caper_messages::msg;

use super::{Answer, Design, Event, Input, Query, Scene, Size, View, board::Board};
use crate::game::{Fault, Pace, Rules, Status, Stop};

/// The shortest side that a grid can be resized to.
pub(crate) const MIN_SIDE: u8 = 3;

/// A design being edited. Its level is the design that the sitting began with.
#[derive(Clone)]
pub struct Workshop(Board);

impl Workshop {
    /// The build as it stands.
    pub fn design(&self) -> Design {
        self.0.design()
    }
}

impl Rules for Workshop {
    const PACE: Pace = Pace::TurnBased;
    const TAKE_BACKS: bool = true;

    type Level = Design;
    type Input = Input;
    type Scene = Scene;
    type View = View;
    type Event = Event;
    type Query = Query;
    type Answer = Answer;

    fn start(design: &Design) -> Result<Self, Fault> {
        Ok(Self(Board::new(roomy(design.size()), None, design.blocks())))
    }

    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Fault> {
        let rebuilt = match input {
            Input::Resize { size } if *size != roomy(*size) => {
                return Err(Fault::new(msg!("shadow-grid-too-small", least = MIN_SIDE)));
            }
            Input::Load { design } => {
                self.0.edit(&Input::Load { design: design.resized(roomy(design.size()))? }, events)?
            }
            _ => self.0.edit(input, events)?,
        };
        events.extend(rebuilt.then(|| Event::Rebuilt { scene: self.scene() }));
        Ok(())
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

fn roomy(size: Size) -> Size {
    Size::clamped(size.sides().map(|side| side.max(MIN_SIDE)))
}
