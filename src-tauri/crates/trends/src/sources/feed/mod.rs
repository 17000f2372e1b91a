//! Any RSS or Atom feed, by its own address or by its site's.

mod document;
mod page;
mod topics;

use super::{Fetched, PollContext};
use crate::http::Answer;
use crate::{TrendError, TrendFault, text};
use caper_messages::msg;

pub fn fetch(poll: &PollContext) -> Result<Fetched, TrendError> {
    let answer = poll.http.get_if_changed(poll.settings.address()?, poll.validators)?;
    let error = match read(poll, &answer) {
        Ok(fetched) => return Ok(fetched),
        Err(error) => error,
    };
    let named = match page::named_feed(&answer) {
        Ok(Some(named)) => named,
        _ if error.fault != TrendFault::WebPage => return Err(error),
        Ok(None) => return Err(TrendFault::NoFeed.into()),
        Err(error) => return Err(error),
    };
    // Only one link is followed, so pages that name each other make no chain.
    let answer = poll.http.get_if_changed(named, poll.validators)?;
    read(poll, &answer).map_err(|error| match error.fault {
        TrendFault::WebPage => {
            let address = text::line(answer.asked.as_str(), 80);
            TrendError::unreadable(msg!("trends-unreadable-feed-is-a-page", address))
        }
        _ => error,
    })
}

fn read(poll: &PollContext, answer: &Answer) -> Result<Fetched, TrendError> {
    if answer.unchanged {
        return Ok(Fetched { validators: poll.validators.clone(), ..poll.previous.to_vec().into() });
    }
    let document = document::strict(answer)?;
    let parse = |base| {
        // The library's own stand-in for a missing id changes with the title, or is random.
        let parser =
            feed_rs::parser::Builder::new().base_uri(Some(base)).id_generator(|_, _, _| String::new());
        parser.build().parse(&*document).map_err(|error| answer.malformed(error))
    };
    let mut topics = topics::of(&parse(&answer.address)?, &answer.asked, poll.now);
    if answer.address != answer.asked {
        // An id may be made of a relative link, and must not change with where a redirect leads.
        for (topic, unmoved) in
            topics.iter_mut().zip(topics::of(&parse(&answer.asked)?, &answer.asked, poll.now))
        {
            topic.id = unmoved.id;
        }
    }
    Ok(Fetched { validators: answer.validators(), ..topics.into() })
}
