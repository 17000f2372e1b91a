//! A key of the catalogue with its arguments.

use std::{
    borrow::Cow,
    collections::{BTreeMap, HashMap},
    fmt,
    sync::LazyLock,
};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};
use serde_json::Number;
use ts_rs::TS;

use crate::catalogue::{ENGLISH, KEYS};

/// Makes a [`Message`]: `msg!("key", name = value, other)`. The key and the names are checked while compiling.
#[macro_export]
macro_rules! msg {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: () = $crate::check($key, &[$(stringify!($name)),*]);
        $crate::Message::unchecked($key, [$((stringify!($name), $crate::msg!(@value $name $($value)?))),*])
    }};
    (@value $name:ident) => { Into::<$crate::Argument>::into($name) };
    (@value $name:ident $value:expr) => { Into::<$crate::Argument>::into($value) };
}

/// Something to say, in whichever language it is shown. It displays as English.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Message {
    key: Cow<'static, str>,
    #[ts(as = "BTreeMap<String, Argument>")]
    args: BTreeMap<Cow<'static, str>, Argument>,
}

/// What fills a gap in a [`Message`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Argument {
    /// A figure, which may choose a plural.
    Number(#[ts(type = "number")] Number),
    /// Text that is shown as it is.
    Text(String),
    /// A message in the same language.
    Message(Message),
}

impl Message {
    #[doc(hidden)]
    pub fn unchecked<const N: usize>(key: &'static str, args: [(&'static str, Argument); N]) -> Self {
        Self { key: key.into(), args: args.into_iter().map(|(name, value)| (name.into(), value)).collect() }
    }

    /// Its key in the catalogue.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// What fills the gap called `name`.
    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.args.get(name)
    }

    /// The message of a shipped or an improvised job that has this English.
    pub fn of_story(english: &str) -> Option<Self> {
        static STORY: LazyLock<HashMap<String, Message>> = LazyLock::new(|| {
            let keys = KEYS.iter().map(|&(key, _)| key).filter(|key| key.starts_with("story-"));
            keys.map(|key| Message::unchecked(key, [])).map(|text| (text.to_string(), text)).collect()
        });
        STORY.get(english).cloned()
    }

    /// The sentences, for a reply's field that holds English.
    pub fn in_english(messages: &[Self]) -> Vec<String> {
        messages.iter().map(Self::to_string).collect()
    }
}

/// Text from outside the catalogue, such as a title. The page shows it as it is, unless Caper wrote it.
impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        msg!("verbatim", text = text.into())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Only a message that was stored by another version can be unknown, or lack an argument.
        let Some(pattern) = ENGLISH.get_message(&self.key).and_then(|message| message.value()) else {
            return f.pad(&self.key);
        };
        let args: FluentArgs = self.args.iter().map(|(name, value)| (&**name, value.to_fluent())).collect();
        f.pad(&ENGLISH.format_pattern(pattern, Some(&args), &mut Vec::new()))
    }
}

impl Argument {
    fn to_fluent(&self) -> FluentValue<'_> {
        match self {
            // Fluent would round a figure that a file can state but a float cannot hold.
            Self::Number(number) if number.as_u64() > Some(1 << 53) => number.to_string().into(),
            Self::Number(number) => number.as_f64().into(),
            Self::Text(text) => text.into(),
            Self::Message(message) => message.to_string().into(),
        }
    }
}

macro_rules! arguments {
    ($variant:ident: $($from:ty),*) => {$(
        impl From<$from> for Argument {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

arguments!(Number: u8, u16, u32, u64, usize, i8, i16, i32, i64);
arguments!(Text: &str, String, &String, Cow<'_, str>, char);
arguments!(Message: Message);

impl From<&Message> for Argument {
    fn from(message: &Message) -> Self {
        message.clone().into()
    }
}

impl From<f64> for Argument {
    fn from(value: f64) -> Self {
        Number::from_f64(value).map_or_else(|| Self::Text(value.to_string()), Self::Number)
    }
}
