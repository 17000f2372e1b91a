//! Adds the database attached as `other` to the main one. Merging twice changes nothing more.

use rusqlite::Connection;

use super::schema::{self, Table};
use crate::{Result, player};

/// What becomes of a table's rows.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    /// New keys are added. Where both have a key, our row stays.
    Add,
    /// As `Add`, but their row replaces ours where this holds of `theirs` and `ours`.
    ReplaceIf(&'static str),
    /// The rows belong to a row of the named table, through the named column, and move with it.
    PartOf(&'static str, &'static str),
    /// The table describes this device, and is left as it is.
    Local,
}

const LATER_AND_NOT_DELETED: Rule = Rule::ReplaceIf(
    "theirs.deleted_at IS NULL AND (ours.deleted_at NOT NULL OR theirs.updated_at > ours.updated_at)",
);

/// Every table has a line here, and a test says so.
pub(super) const RULES: &[(&str, Rule)] = &[
    (
        "profiles",
        Rule::ReplaceIf(
            "theirs.deleted_at IS NULL AND (ours.deleted_at NOT NULL OR (ours.portrait IS NULL AND theirs.portrait NOT NULL))",
        ),
    ),
    ("aliases", Rule::PartOf("profiles", "profile")),
    ("levels", Rule::ReplaceIf("ours.shelved_at IS NULL AND theirs.shelved_at NOT NULL")),
    ("runs", Rule::Add),
    ("drafts", Rule::ReplaceIf("theirs.updated_at > ours.updated_at")),
    ("draft_inputs", Rule::PartOf("drafts", "draft")),
    ("designs", LATER_AND_NOT_DELETED),
    ("design_bases", Rule::PartOf("designs", "design")),
    ("blueprints", LATER_AND_NOT_DELETED),
    ("street_marks", Rule::ReplaceIf("theirs.list NOT NULL AND theirs.marked_at > ours.marked_at")),
    ("street_topics", Rule::Add),
    ("street_rankings", Rule::Add),
    ("street_snapshots", Rule::Add),
    ("job_attempts", Rule::Add),
    ("honours", Rule::Add),
    // A merge must not turn on a source: no request leaves a device until its player says so.
    ("street_sources", Rule::Local),
    ("street_archive", Rule::Local),
];

fn rule(table: &Table) -> Rule {
    RULES.iter().find(|(name, _)| *name == table.name).map_or(Rule::Add, |(_, rule)| *rule)
}

pub(super) fn merge(db: &Connection) -> Result<()> {
    db.execute_batch("PRAGMA defer_foreign_keys = ON")?;
    let player = player::current_id(db)?;
    let tables = schema::tables(db)?;
    for table in &tables {
        let replaces = match rule(table) {
            Rule::Add => "false",
            Rule::ReplaceIf(condition) => condition,
            Rule::PartOf(..) | Rule::Local => continue,
        };
        let (name, columns, keys) = (&table.name, table.all_columns(), table.list(|it| it.is_key, |it| it));
        let our_key = table.list(|it| it.is_key, |key| format!("ours.{key}"));
        let taken = format!(
            "FROM other.{name} theirs LEFT JOIN main.{name} ours USING ({keys})
             WHERE coalesce({our_key}, NULL) IS NULL OR ({replaces})"
        );
        let their = |wanted| table.list(wanted, |column| format!("theirs.{column}"));

        // Parts go first, while `taken` still tells which of their parents will be taken.
        for part in &tables {
            if let Rule::PartOf(parent, link) = rule(part)
                && parent == name
            {
                let (part, columns) = (&part.name, part.all_columns());
                let belongs = format!("{link} IN (SELECT {} {taken})", their(|it| it.is_key));
                db.execute_batch(&format!(
                    "DELETE FROM main.{part} WHERE {belongs};
                     INSERT INTO main.{part} ({columns}) SELECT {columns} FROM other.{part} WHERE {belongs}
                     ON CONFLICT DO NOTHING"
                ))?;
            }
        }
        let updates = table.list(|_| true, |column| format!("{column} = excluded.{column}"));
        db.execute_batch(&format!(
            "INSERT INTO main.{name} ({columns}) SELECT {} {taken}
             ON CONFLICT ({keys}) DO UPDATE SET {updates} ON CONFLICT DO NOTHING",
            their(|_| true)
        ))?;
    }
    drop_blank_profiles(db)?;
    db.execute(
        "UPDATE main.profiles SET used_at = (SELECT max(used_at) + 1 FROM main.profiles) WHERE id = ?1 AND id != ?2",
        [player, player::current_id(db)?],
    )?;
    Ok(())
}

/// Every device starts with a faceless profile. One that never played makes way for real ones.
fn drop_blank_profiles(db: &Connection) -> Result<()> {
    let mut blank = "portrait IS NULL".to_owned();
    for (table, column) in schema::references(db, "profiles")? {
        blank +=
            &format!(" AND id NOT IN (SELECT \"{column}\" FROM main.{table} WHERE \"{column}\" NOT NULL)");
    }
    Ok(db.execute_batch(&format!(
        "DELETE FROM main.profiles WHERE {blank} AND id != (
           SELECT id FROM main.profiles WHERE deleted_at IS NULL ORDER BY {blank}, used_at DESC, id LIMIT 1)"
    ))?)
}
