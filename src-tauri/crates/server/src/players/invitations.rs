//! The codes that let someone join a server that is by invitation.

use caper_messages::msg;

use crate::{Refusal, Result, Server, database::Connection, secret};

/// 60 bits, since one may wait for months.
const CODE_GROUPS: usize = 3;
const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;

impl Server {
    /// Makes invitations. Each works once, within `days`. They are links if the server knows its address.
    pub(crate) async fn invite(&self, count: u16, days: u16) -> Result<Vec<String>> {
        let codes = Vec::from_iter((0..count).map(|_| secret::typed_code(CODE_GROUPS)));
        let now = self.now();
        let expires_at = now + i64::from(days) * DAY_MILLIS;
        let write = self.database.write(|db| {
            db.execute("DELETE FROM invitations WHERE expires_at <= $1", &[&now])?;
            let sql =
                "INSERT INTO invitations (code_hash, expires_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            codes
                .iter()
                .try_for_each(|code| db.execute(sql, &[&secret::hash_typed(code), &expires_at]).map(drop))
        });
        write.await?;
        let start = self.config.public_url.as_ref().map(|url| format!("{url}/#join=")).unwrap_or_default();
        Ok(codes.iter().map(|code| format!("{start}{code}")).collect())
    }
}

/// Of two that race for a code, only one deletes its row.
pub fn redeem(db: &mut Connection, typed: &str, now: i64) -> Result<()> {
    let sql = "DELETE FROM invitations WHERE code_hash = $1 AND expires_at > $2";
    match db.execute(sql, &[&secret::hash_typed(typed), &now])? {
        0 => Err(Refusal::forbidden(msg!("online-bad-code"))),
        _ => Ok(()),
    }
}
