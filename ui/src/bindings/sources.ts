// Generated from the Rust types by `cargo xtask bindings`.

/**
 * How to reach one source. An empty field means its default.
 */
export type TrendSettings = { 
/**
 * Which source.
 */
source: TrendSource, 
/**
 * The base URL, which for Mastodon chooses the server; or a feed's own address.
 */
url: string, 
/**
 * Wikipedia's language code, or Google's country code.
 */
region: string, 
/**
 * An e-mail address or URL for the User-Agent, which earns a higher limit at Wikipedia.
 */
contact: string, };

/**
 * A service that ranks topics.
 */
export type TrendSource = "hackernews" | "mastodon" | "wikipedia" | "google" | "feed";
