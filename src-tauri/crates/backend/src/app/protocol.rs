//! Commands: typed functions behind one JSON call that knows no transport.

use std::pin::Pin;

use caper_rules::game::{Rules, Shown};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use ts_rs::TS;

use super::{
    App,
    bindings::{Declarations, Declare},
};
use crate::Result;

type Reply<'a> = Pin<Box<dyn Future<Output = Result<Value>> + 'a>>;
type PlainHandler = dyn Fn(&App, Value) -> Result<Value> + Send + Sync;
type WaitingHandler = dyn Fn(&App, Value) -> Reply<'_> + Send + Sync;

enum Handler {
    Plain(Box<PlainHandler>),
    Waiting(Box<WaitingHandler>),
}

pub(super) struct Command {
    handler: Handler,
    pub types: [(&'static str, Declare); 2],
}

impl Command {
    pub fn new<A: DeserializeOwned + TS + 'static, R: Shown>(handler: fn(&App, A) -> Result<R>) -> Self {
        Self::typed::<A, R>(Handler::Plain(Box::new(move |app, arguments| {
            Ok(serde_json::to_value(handler(app, serde_json::from_value(arguments)?)?)?)
        })))
    }

    pub fn waiting<A: DeserializeOwned + TS + 'static, R: Shown>(
        handler: impl AsyncFn(&App, A) -> Result<R> + Copy + Send + Sync + 'static,
    ) -> Self {
        Self::typed::<A, R>(Handler::Waiting(Box::new(move |app, arguments| {
            Box::pin(async move {
                Ok(serde_json::to_value(handler(app, serde_json::from_value(arguments)?).await?)?)
            })
        })))
    }

    fn typed<A: TS + 'static, R: Shown>(handler: Handler) -> Self {
        Self { handler, types: [("arguments", Declarations::add::<A>), ("reply", Declarations::add::<R>)] }
    }

    pub async fn run(&self, app: &App, arguments: Value) -> Result<Value> {
        match &self.handler {
            Handler::Plain(handler) => handler(app, arguments),
            Handler::Waiting(handler) => handler(app, arguments).await,
        }
    }
}

/// The types that fill the [`Json`] fields of the play commands for one set of rules.
pub(super) struct RulesTypes(pub [(&'static str, Declare); 7]);

impl RulesTypes {
    pub fn of<R: Rules, Preview: Shown>() -> Self {
        Self([
            ("input", Declarations::add::<R::Input>),
            ("scene", Declarations::add::<R::Scene>),
            ("view", Declarations::add::<R::View>),
            ("event", Declarations::add::<R::Event>),
            ("query", Declarations::add::<R::Query>),
            ("answer", Declarations::add::<R::Answer>),
            ("preview", Declarations::add::<Preview>),
        ])
    }
}

/// A value whose type depends on the game. The page finds it in `RulesTypes`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Json(#[ts(type = "unknown")] pub Value);

impl Json {
    pub fn of(value: &impl Serialize) -> Result<Self> {
        Ok(Self(serde_json::to_value(value)?))
    }

    pub fn parse<T: DeserializeOwned>(self) -> Result<T> {
        Ok(serde_json::from_value(self.0)?)
    }
}
