//! Links that lead to something on a server, as `https://caper.example/#item=ID`.
//!
//! What a link holds is in its fragment, so no log has it. Opening one makes no request.

use std::fmt::{self, Display};

use caper_formats::{Body, Document, Imported};
use caper_messages::msg;
use caper_rules::game::Stop;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use url::Url;

use super::membership::Membership;
use crate::{
    App, Failure, Result,
    app::Registry,
    files::{self, ItemKind, Kept, LinkReader},
    settings,
};

const MOST_VALUE_CHARS: usize = 64;
/// The words of a pasted message among which a link is looked for.
const MOST_WORDS: usize = 200;

pub(super) fn register(registry: &mut Registry) {
    registry.command("online.link", follow);
    registry.add(LinkReader(|text| ServerLink::find(text).map(Imported::new)));
    files::on_keep(registry, |_, link: &ServerLink| {
        Ok(Kept::Item { kind: ItemKind::Link, id: link.to_string() })
    });
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum LinkTarget {
    /// Its value is an invitation to the server, or empty.
    Join,
    /// Its value is a device code.
    Device,
    /// Its value is the id of an item in the gallery.
    Item,
    /// Its value is an invitation to a crew.
    Crew,
}

#[derive(Serialize, TS)]
pub(crate) struct ServerLink {
    pub server: String,
    pub to: LinkTarget,
    pub value: String,
}

impl ServerLink {
    pub fn new(membership: &Membership, to: LinkTarget, value: &str) -> Self {
        Self { server: membership.server.clone(), to, value: value.to_owned() }
    }

    /// The first link in a message.
    pub fn find(text: &str) -> Option<Self> {
        text.split(|it: char| it.is_whitespace() || "<>()\"".contains(it))
            .take(MOST_WORDS)
            .find_map(Self::read)
    }

    /// A link, or an address as people type it.
    pub fn typed(text: &str) -> Result<Self> {
        let bare = || Ok(Self { server: server_address(text)?, to: LinkTarget::Join, value: String::new() });
        Self::find(text).map_or_else(bare, Ok)
    }

    /// With `caper:` before it, the system hands a link to the app.
    fn read(word: &str) -> Option<Self> {
        let word = word.strip_prefix("caper:").map_or(word, |rest| rest.trim_start_matches('/'));
        let (address, (to, rest)) = match word.split_once('#') {
            Some((address, fragment)) => (address, fragment.split_once('=').unwrap_or((fragment, ""))),
            // An item's short link, whose page gives chat apps a preview.
            None => word.rsplit_once("/i/").map(|(address, id)| (address, ("item", id)))?,
        };
        let value = rest.split(|it: char| !it.is_ascii_alphanumeric() && it != '-').next()?;
        let link =
            Self { to: to.parse().ok()?, server: server_address(address).ok()?, value: value.to_owned() };
        (value.len() <= MOST_VALUE_CHARS && (link.to == LinkTarget::Join || !value.is_empty()))
            .then_some(link)
    }
}

impl Display for ServerLink {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}#{}={}", self.server, self.to, self.value)
    }
}

/// It comes in by the one door for files, so that pasting, dropping and launching all work.
impl Document for ServerLink {
    fn kind(&self) -> String {
        "server-link".to_owned()
    }

    fn title(&self) -> String {
        self.server.clone()
    }

    fn body(&self) -> Result<Body> {
        Body::of(self)
    }

    fn facts(&self, _: Stop) -> Result<Value> {
        Ok(serde_json::to_value(self)?)
    }
}

/// The folder that the server's routes are under. It ends in a slash.
pub(super) fn server_address(typed: &str) -> Result<String> {
    let mut url = Url::parse(&settings::read_site(typed)?).expect("a site is a web address");
    url.set_query(None);
    let page = url.as_str();
    Ok(format!("{}/", page.strip_suffix("/index.html").unwrap_or(page).trim_end_matches('/')))
}

/// Refuses a link to another server than the one that this device has joined.
pub(super) fn follow(app: &App, text: String) -> Result<ServerLink> {
    app.gate.check()?;
    let link = ServerLink::typed(&text)?;
    // Joining follows a redirect to HTTPS, which an older link may not know of.
    let place = |server: &str| server.split_once("://").map(|(_, place)| place.to_owned());
    match Membership::find(app) {
        Some(joined) if place(&joined.server) != place(&link.server) => {
            Err(Failure::invalid(msg!("online-other-server", server = link.server)))
        }
        _ => Ok(link),
    }
}
