//! What goes into a query, and what comes out.

use std::{any::type_name, vec};

use crate::{Refusal, Result};

/// A `BIGINT`, a `BOOLEAN` as 0 or 1, a `TEXT` or a `BYTEA`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    Null,
    Integer(i64),
    Text(String),
    Bytes(Vec<u8>),
}

pub trait Parameter {
    fn value(&self) -> Value;
}

/// Takes rows one at a time.
pub type Sink<'a> = &'a mut dyn FnMut(Vec<Value>) -> Result<()>;

/// Those of a row that are still to be read.
pub type Columns = vec::IntoIter<Value>;

/// Takes as many columns as it needs. A tuple takes those of each of its parts in turn.
pub trait FromRow: Sized {
    fn from_row(row: &mut Columns) -> Result<Self>;
}

macro_rules! scalars {
    ($($type:ty: $variant:ident, $read:expr;)*) => {$(
        impl Parameter for $type {
            fn value(&self) -> Value {
                Value::$variant(self.to_owned().into())
            }
        }

        impl FromRow for $type {
            fn from_row(row: &mut Columns) -> Result<Self> {
                let read = if let Some(Value::$variant(value)) = row.next() { $read(value) } else { None };
                read.ok_or_else(|| Refusal::fault(format!("a column is no {}", type_name::<Self>())))
            }
        }
    )*};
}

scalars! {
    i64: Integer, Some;
    u32: Integer, |number| u32::try_from(number).ok();
    u8: Integer, |number| u8::try_from(number).ok();
    bool: Integer, |number| Some(number != 0);
    String: Text, Some;
    Vec<u8>: Bytes, Some;
}

impl Parameter for str {
    fn value(&self) -> Value {
        Value::Text(self.to_owned())
    }
}

impl Parameter for Value {
    fn value(&self) -> Value {
        self.clone()
    }
}

impl<T: Parameter + ?Sized> Parameter for &T {
    fn value(&self) -> Value {
        (**self).value()
    }
}

impl<T: Parameter> Parameter for Option<T> {
    fn value(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::value)
    }
}

/// For a `T` of one column.
impl<T: FromRow> FromRow for Option<T> {
    fn from_row(row: &mut Columns) -> Result<Self> {
        if row.as_slice().first() == Some(&Value::Null) {
            row.next();
            return Ok(None);
        }
        T::from_row(row).map(Some)
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: FromRow, $($rest: FromRow),*> FromRow for ($first, $($rest),*) {
            fn from_row(row: &mut Columns) -> Result<Self> {
                Ok(($first::from_row(row)?, $($rest::from_row(row)?),*))
            }
        }
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L);
