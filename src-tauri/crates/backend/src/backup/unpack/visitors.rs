//! Walks a backup's JSON and hands the loader one row at a time.

use std::fmt;

use caper_messages::msg;
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::{Loader, Table};

impl<'de> Visitor<'de> for &mut Loader<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a backup")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "format" => self.fields.head.format = map.next_value()?,
                "version" => self.fields.head.version = map.next_value()?,
                "kind" => self.fields.head.kind = map.next_value()?,
                "madeAt" => self.fields.made_at = map.next_value()?,
                "schema" => self.fields.schema = map.next_value()?,
                "checksum" => self.fields.stated = map.next_value()?,
                "tables" => {
                    let tables = self.attempt(Loader::make_tables)?;
                    map.next_value_seed(Any(Tables(self, &tables)))?;
                }
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }
}

/// Hands the next value to a visitor.
struct Any<V>(V);

impl<'de, V: Visitor<'de>> DeserializeSeed<'de> for Any<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<V::Value, D::Error> {
        json.deserialize_any(self.0)
    }
}

struct Tables<'a, 'b>(&'a mut Loader<'b>, &'a [Table]);

impl<'de> Visitor<'de> for Tables<'_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("tables by name")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            let table = self.1.iter().find(|table| table.name == name);
            let table = table.ok_or_else(|| self.0.refuse_unknown(msg!("backup-unknown-table")))?;
            map.next_value_seed(Any(Rows(self.0, table)))?;
        }
        Ok(())
    }
}

struct Rows<'a, 'b>(&'a mut Loader<'b>, &'a Table);

impl<'de> Visitor<'de> for Rows<'_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<(), A::Error> {
        let Self(loader, table) = self;
        let sql = table.insert();
        while let Some(cells) = rows.next_element_seed(Any(Row(loader, table)))? {
            loader.attempt(|loader| loader.insert(table, &sql, cells))?;
        }
        Ok(())
    }
}

struct Row<'a, 'b>(&'a mut Loader<'b>, &'a Table);

impl<'de> Visitor<'de> for Row<'_, '_> {
    type Value = Vec<Value>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a row")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec<Value>, A::Error> {
        let mut cells = vec![Value::Null; self.1.columns.len()];
        while let Some(name) = map.next_key::<String>()? {
            let index = self.1.columns.iter().position(|column| column.name == name);
            cells[index.ok_or_else(|| self.0.refuse_unknown(msg!("backup-unknown-column")))?] =
                map.next_value_seed(Any(Scalar))?;
        }
        Ok(cells)
    }
}

/// Refuses a list or an object at its first byte, where [`Value`] would build it first.
struct Scalar;

impl Visitor<'_> for Scalar {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("text, a number or null")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }
}
