//! The town's talk of jobs. It is read from the board, and so offers nothing that is locked there.

use super::board::{self, JobCard};
use crate::{
    App, Result,
    app::Json,
    talk::{Listener, Rumour, Talk, TalkLead},
};

pub(super) fn offer(app: &App, listener: &Listener) -> Result<Vec<Talk>> {
    let board = board::on_day(app, listener.today)?;
    let streak = board.streak;
    let daily = if is_done(&board.daily) { Rumour::DailyDone { streak } } else { Rumour::Daily { streak } };
    let campaign = board.campaign.iter().map(|card| match card.stars.count() {
        _ if is_under_way(card) => (card, Some(Rumour::JobUnderWay)),
        0 => (card, Some(Rumour::NextJob)),
        stars => (card, (stars < 3).then_some(Rumour::StarsLeft)),
    });
    let others = board.others.iter().map(|card| match card.rival.clone() {
        Some(rival) if !is_done(card) => (card, Some(Rumour::Challenge { rival })),
        _ => (card, is_under_way(card).then_some(Rumour::JobUnderWay)),
    });
    let all = [(&board.daily, Some(daily))].into_iter().chain(campaign).chain(others);
    all.filter_map(|(card, rumour)| talk_of(card, rumour?).transpose()).collect()
}

fn is_done(card: &JobCard) -> bool {
    card.stars.count() > 0
}

fn is_under_way(card: &JobCard) -> bool {
    card.stages_won.is_some_and(|won| won > 0)
}

fn talk_of(card: &JobCard, rumour: Rumour) -> Result<Option<Talk>> {
    let Some(offer) = &card.offer else { return Ok(None) };
    let offer = Json::of(offer)?;
    let name = format!("job-{}", caper_formats::digest(&[&offer.0.to_string()]));
    let lead = TalkLead::Job { offer, prize: card.prize };
    Ok(Some(Talk { stars: card.stars, ..Talk::new(&name, &card.title, rumour, lead) }))
}
