//! A PostgreSQL server.

use std::{collections::HashMap, error::Error, sync::Arc, time::Duration};

use postgres::{
    Row, Statement,
    binary_copy::BinaryCopyInWriter,
    fallible_iterator::FallibleIterator,
    types::{ToSql, Type},
};
use rustls_platform_verifier::BuilderVerifierExt;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{Value, value::Sink};
use crate::{Refusal, Result};

const LONGEST_CONNECT: Duration = Duration::from_secs(3);
/// After this long without an acknowledgement, a connection counts as lost.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
/// The classes of SQLSTATE that may pass: connection, rollback, resources and operator.
const PASSING: [&str; 4] = ["08", "40", "53", "57"];

pub struct Address {
    config: postgres::Config,
    /// Only for `sslmode=require`, and it then checks the certificate. Debian's server offers a self-signed one.
    tls: Option<MakeRustlsConnect>,
}

impl Address {
    pub fn new(url: &str) -> Result<Self> {
        let mut config: postgres::Config = url.parse().map_err(|_| {
            // The parser's own words may quote the password.
            Refusal::fault(
                "--database must look like postgres://USER:PASSWORD@HOST:5432/NAME?sslmode=require",
            )
        })?;
        config
            .connect_timeout(LONGEST_CONNECT)
            .tcp_user_timeout(LONGEST_SILENCE)
            .application_name("caper-server");
        let is_required = config.get_ssl_mode() == postgres::config::SslMode::Require;
        Ok(Self { config, tls: is_required.then(tls).transpose().map_err(Refusal::fault)? })
    }

    pub fn connect(&self) -> Result<Client> {
        let client = match &self.tls {
            Some(tls) => self.config.connect(tls.clone()),
            None => self.config.connect(postgres::NoTls),
        };
        let client =
            client.map_err(|error| Refusal::unavailable(format!("PostgreSQL: {}", Refusal::from(error))))?;
        Ok(Client { client, prepared: HashMap::new() })
    }
}

fn tls() -> Result<MakeRustlsConnect, rustls::Error> {
    #[expect(deprecated, reason = "the app has this provider, so no second one is built")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let builder =
        rustls::ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    Ok(MakeRustlsConnect::new(builder.with_platform_verifier()?.with_no_client_auth()))
}

pub struct Client {
    client: postgres::Client,
    /// No text of a player's is ever part of a query, so there are only so many.
    prepared: HashMap<String, Statement>,
}

type Typed = Box<dyn ToSql + Sync>;

impl Client {
    pub fn script(&mut self, sql: &str) -> Result<()> {
        Ok(self.client.batch_execute(sql)?)
    }

    pub fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        let (statement, typed) = self.bound(sql, values)?;
        Ok(self.client.execute(&statement, &Vec::from_iter(typed.iter().map(Box::as_ref)))?)
    }

    pub fn rows(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Vec<Value>>> {
        let (statement, typed) = self.bound(sql, values)?;
        let rows = self.client.query(&statement, &Vec::from_iter(typed.iter().map(Box::as_ref)))?;
        rows.iter().map(read_row).collect()
    }

    /// For more rows than memory should hold.
    pub fn each_row(&mut self, sql: &str, take: Sink) -> Result<()> {
        let mut rows = self.client.query_raw(sql, [0_i64; 0])?;
        while let Some(row) = rows.next()? {
            take(read_row(&row)?)?;
        }
        Ok(())
    }

    /// Adds the rows that `give` has in one statement, so that a row may refer to a later one.
    pub fn fill(&mut self, table: &str, columns: &str, give: impl FnOnce(Sink) -> Result<()>) -> Result<u64> {
        let shape = self.client.prepare(&format!("SELECT {columns} FROM {table}"))?;
        let types = Vec::from_iter(shape.columns().iter().map(|column| column.type_().clone()));
        let stream = self.client.copy_in(&format!("COPY {table} ({columns}) FROM STDIN BINARY"))?;
        let mut writer = BinaryCopyInWriter::new(stream, &types);
        give(&mut |row| {
            let typed: Vec<_> = types.iter().zip(&row).map(typed).collect::<Result<_>>()?;
            Ok(writer.write(&Vec::from_iter(typed.iter().map(Box::as_ref)))?)
        })?;
        Ok(writer.finish()?)
    }

    fn bound(&mut self, sql: &str, values: &[Value]) -> Result<(Statement, Vec<Typed>)> {
        if !self.prepared.contains_key(sql) {
            self.prepared.insert(sql.to_owned(), self.client.prepare(sql)?);
        }
        let statement = self.prepared[sql].clone();
        if statement.params().len() != values.len() {
            return Err(Refusal::fault(format!("{} parameters do not fit {sql}", values.len())));
        }
        let typed = statement.params().iter().zip(values).map(typed).collect::<Result<_>>()?;
        Ok((statement, typed))
    }
}

/// A value as the type that the statement wants.
fn typed((wanted, value): (&Type, &Value)) -> Result<Typed> {
    let number = if let Value::Integer(number) = *value { Some(number) } else { None };
    Ok(match (value, wanted) {
        (Value::Text(text), _) => Box::new(text.clone()),
        (Value::Bytes(bytes), _) => Box::new(bytes.clone()),
        (_, &Type::BOOL) => Box::new(number.map(|number| number != 0)),
        (_, &Type::INT4) => Box::new(number.map(i32::try_from).transpose().map_err(Refusal::fault)?),
        (Value::Null, &Type::TEXT) => Box::new(None::<String>),
        (Value::Null, &Type::BYTEA) => Box::new(None::<Vec<u8>>),
        _ => Box::new(number),
    })
}

fn read_row(row: &Row) -> Result<Vec<Value>> {
    (0..row.len()).map(|column| read(row, column)).collect()
}

fn read(row: &Row, column: usize) -> Result<Value> {
    let value = match *row.columns()[column].type_() {
        Type::BOOL => row.try_get::<_, Option<bool>>(column)?.map(|it| Value::Integer(it.into())),
        Type::INT4 => row.try_get::<_, Option<i32>>(column)?.map(|it| Value::Integer(it.into())),
        Type::INT8 => row.try_get::<_, Option<i64>>(column)?.map(Value::Integer),
        Type::BYTEA => row.try_get::<_, Option<Vec<u8>>>(column)?.map(Value::Bytes),
        _ => row.try_get::<_, Option<String>>(column)?.map(Value::Text),
    };
    Ok(value.unwrap_or(Value::Null))
}

impl From<postgres::Error> for Refusal {
    fn from(error: postgres::Error) -> Self {
        let cause = match (error.as_db_error(), error.source()) {
            // Without its detail, which quotes rows.
            (Some(refused), _) => refused.message().to_owned(),
            (None, Some(source)) => format!("{error}: {source}"),
            (None, None) => error.to_string(),
        };
        let may_pass = match error.code() {
            // A row that another transaction has just removed is found missing on the next try.
            Some(state) if *state == postgres::error::SqlState::FOREIGN_KEY_VIOLATION => true,
            Some(state) => PASSING.iter().any(|class| state.code().starts_with(class)),
            None => error.is_closed() || error.source().is_some_and(|source| source.is::<std::io::Error>()),
        };
        if may_pass { Self::unavailable(cause) } else { Self::fault(cause) }
    }
}
