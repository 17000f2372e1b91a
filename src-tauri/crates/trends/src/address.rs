//! Addresses as people type them.

use caper_messages::msg;
use url::{Host, Url};

use crate::{TrendError, text};

/// The endings of names that only a home's or an office's own network knows.
const LOCAL_ENDINGS: [&str; 5] = [".localhost", ".local", ".lan", ".internal", ".home.arpa"];

/// An address with or without its scheme.
pub(crate) fn web_address(typed: &str) -> Result<Url, TrendError> {
    let typed = typed.trim();
    let url = if typed.contains("://") { parse(typed) } else { with_likely_scheme(typed) };
    url.ok_or_else(|| TrendError::setting(msg!("trends-not-an-address", typed = text::line(typed, 80))))
}

fn parse(address: &str) -> Option<Url> {
    Url::parse(&text::web_link(address)?).ok()
}

/// https, except for a port or a host that is unlikely to have a certificate.
fn with_likely_scheme(typed: &str) -> Option<Url> {
    let (secure, plain) = (parse(&format!("https://{typed}"))?, parse(&format!("http://{typed}"))?);
    // Each of the two leaves out its own default port.
    let is_secure = match (secure.port().or(plain.port()), secure.host()?) {
        (Some(port), _) => port % 1000 == 443,
        (None, Host::Domain(name)) => {
            name.contains('.') && !LOCAL_ENDINGS.iter().any(|ending| name.ends_with(ending))
        }
        (None, Host::Ipv4(_) | Host::Ipv6(_)) => false,
    };
    // A scheme such as "mailto:" would be read as a user's name.
    secure.username().is_empty().then_some(if is_secure { secure } else { plain })
}

/// Whether `url` names this device.
pub(crate) fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        name => name == Some(Host::Domain("localhost")),
    }
}

/// A server's address without the API's own path, so that routes can be added to it.
pub(crate) struct Base(Url);

impl Base {
    /// Takes off a trailing slash, and whatever start of one of `routes` the address ends in.
    pub fn new(mut url: Url, routes: &[&str]) -> Self {
        let path = url.path().trim_end_matches('/').to_owned();
        let starts = routes
            .iter()
            .flat_map(|route| route.match_indices('/').skip(1).map(|(end, _)| &route[..end]).chain([*route]));
        let root = starts.filter_map(|start| path.strip_suffix(start)).min_by_key(|root| root.len());
        url.set_path(root.unwrap_or(&path));
        url.set_query(None);
        url.set_fragment(None);
        Self(url)
    }

    /// The address of a route. Each segment is escaped, so it may be a stranger's text.
    pub fn at(&self, segments: &[&str]) -> Url {
        let mut url = self.0.clone();
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().extend(segments);
        }
        url
    }
}

#[cfg(test)]
mod tests {
    use super::web_address;

    #[test]
    fn a_missing_scheme_is_https_unless_the_host_or_the_port_says_otherwise() {
        let scheme = |typed| web_address(typed).unwrap().scheme().to_owned();
        for typed in ["example.org/feed", "example.org:443", "nas:8443", "https://127.0.0.1:8630"] {
            assert_eq!(scheme(typed), "https", "{typed}");
        }
        for typed in
            ["127.0.0.1:8630", "[::1]", "localhost", "NAS.local/a", "example.org:80", "example.org:8630"]
        {
            assert_eq!(scheme(typed), "http", "{typed}");
        }
        assert!(web_address("mailto:me@example.org").is_err());
    }
}
