//! Turns code that writes into a [`Read`], with no thread and one chunk in memory.
//!
//! The writer is an `async` block only so that it can pause between chunks. No runtime is involved.

use std::{
    cell::Cell,
    future,
    io::{self, Cursor, Read},
    pin::Pin,
    task::{Context, Poll, Waker},
};

use crate::{Failure, Result};

/// Where a writer leaves its next chunk.
#[derive(Default)]
pub(super) struct Output(Cell<String>);

impl Output {
    /// Pauses until `text` has been read.
    pub async fn write(&self, text: String) {
        self.0.set(text);
        let mut polls = [Poll::Pending].into_iter();
        future::poll_fn(|_| polls.next().unwrap_or(Poll::Ready(()))).await;
    }
}

/// The writer starts at the first read, and its failure is an error and never an early end.
pub(super) struct PullReader<'a> {
    output: &'a Output,
    writer: Pin<Box<dyn Future<Output = Result<()>> + 'a>>,
    chunk: Cursor<String>,
    outcome: Option<Result<()>>,
}

impl<'a> PullReader<'a> {
    pub fn new(output: &'a Output, writer: impl Future<Output = Result<()>> + 'a) -> Self {
        Self { output, writer: Box::pin(writer), chunk: Cursor::default(), outcome: None }
    }

    /// Why the writer stopped, if it failed.
    pub fn into_failure(self) -> Option<Failure> {
        self.outcome?.err()
    }
}

impl Read for PullReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut count = self.chunk.read(buffer)?;
        while count < buffer.len() && self.outcome.is_none() {
            match self.writer.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Pending => self.chunk = Cursor::new(self.output.0.take()),
                Poll::Ready(outcome) => self.outcome = Some(outcome),
            }
            count += self.chunk.read(&mut buffer[count..])?;
        }
        match &self.outcome {
            Some(Err(failure)) => Err(io::Error::other(failure.clone())),
            _ => Ok(count),
        }
    }
}
