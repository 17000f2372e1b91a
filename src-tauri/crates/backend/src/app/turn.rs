//! Lets long commands run one at a time. A lock would stop a host that has only one thread.

use std::{future::poll_fn, sync::atomic::Ordering, task::Poll};

use super::App;

pub(crate) struct Turn<'a>(&'a App);

impl App {
    /// Waits until no other command holds a [`Turn`].
    pub(crate) async fn take_turn(&self) -> Turn<'_> {
        let turn = poll_fn(|context| {
            self.waiting.add(context.waker());
            if self.is_turn_taken.swap(true, Ordering::AcqRel) {
                Poll::Pending
            } else {
                Poll::Ready(Turn(self))
            }
        });
        turn.await
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.is_turn_taken.store(false, Ordering::Release);
        self.0.waiting.wake();
    }
}
