//! What a player's jobs have paid, and the tools that they have bought with it.
//!
//! No balance is stored. Takings follow from the runs, and a tool is bought once and for good, so a merge
//! only joins two sets. Two devices may between them spend more than there was: the rest is then owed, and
//! comes out of the next takings.

use caper_messages::msg;
use caper_rules::{game::GameId, jobs::Tool};
use rusqlite::{Connection, params};
use serde::Serialize;
use ts_rs::TS;

use super::statistics;
use crate::{App, Failure, Result, player};

#[derive(Serialize, TS)]
pub(super) struct ToolRack {
    /// What is left to spend. Below zero, it is owed.
    takings: i64,
    tools: Vec<ToolOffer>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ToolOffer {
    tool: Tool,
    game: GameId,
    price: u32,
    is_owned: bool,
    can_buy: bool,
}

impl ToolRack {
    pub fn of(db: &Connection, profile: &str) -> Result<Self> {
        let mut select = db.prepare_cached("SELECT 1 FROM tools WHERE profile = ? AND tool = ?")?;
        let mut owned = Vec::new();
        for &tool in Tool::ALL {
            owned.extend(select.exists([profile, tool.into()])?.then_some(tool));
        }
        let spent: u32 = owned.iter().map(|tool| tool.price()).sum();
        let takings = i64::from(statistics::count_jobs_only(db, profile)?.takings()) - i64::from(spent);
        let offer = |&tool: &Tool| {
            let (price, is_owned) = (tool.price(), owned.contains(&tool));
            ToolOffer {
                tool,
                game: tool.game(),
                price,
                is_owned,
                can_buy: !is_owned && takings >= price.into(),
            }
        };
        Ok(Self { takings, tools: Tool::ALL.iter().map(offer).collect() })
    }

    pub fn owns(&self, tool: Tool) -> bool {
        self.tools.iter().any(|offer| offer.tool == tool && offer.is_owned)
    }

    /// Whether a tool for one of these games is owned, or could be.
    pub fn has_any_for(&self, games: &[GameId]) -> bool {
        self.tools.iter().any(|offer| games.contains(&offer.game) && (offer.is_owned || offer.can_buy))
    }
}

/// Buys a tool for the current player, unless they have it.
pub(super) fn buy(app: &App, tool: Tool) -> Result<ToolRack> {
    app.store.write(|db| {
        let profile = player::current_id(db)?;
        let rack = ToolRack::of(db, &profile)?;
        if rack.owns(tool) {
            return Ok(rack);
        }
        let (price, takings) = (tool.price(), rack.takings);
        if takings < price.into() {
            return Err(Failure::invalid(msg!("jobs-tool-too-dear", price, takings)));
        }
        let sql = "INSERT INTO tools (profile, tool, bought_at) VALUES (?, ?, ?)";
        db.execute(sql, params![profile, <&str>::from(tool), app.now()])?;
        ToolRack::of(db, &profile)
    })
}
