//! The server's own two pages, which need no browser build and no internet.

use caper_messages::msg;
use html_escape::encode_text;

/// `ui/site/front.html` links to it.
pub const GUIDE_PATH: &str = "tls-guide";
const MANUAL: &str = include_str!("../../../../../docs/reference/server.md");

/// In place of a browser build.
pub fn home() -> String {
    let texts = [msg!("online-home-join"), msg!("online-home-no-site")];
    let paragraphs = texts.map(|text| format!("<p>{}</p>", encode_text(&text.to_string()))).concat();
    page(&msg!("online-home-title").to_string(), &paragraphs)
}

/// The manual's section on TLS.
pub fn guide() -> String {
    let section = MANUAL.split("\n## ").find_map(|section| section.strip_prefix("Behind TLS"));
    let blocks = section.unwrap_or_default().split("```").enumerate().map(|(number, block)| {
        let is_code = number % 2 == 1;
        match block.split_once('\n') {
            Some((_language, code)) if is_code => format!("<pre>{}</pre>", encode_text(code)),
            _ => block.trim().split("\n\n").map(paragraph).collect(),
        }
    });
    page(&msg!("online-home-guide").to_string(), &blocks.collect::<String>())
}

fn paragraph(text: &str) -> String {
    let pieces = text.split('`').map(encode_text).enumerate();
    let marked =
        pieces.map(|(number, it)| if number % 2 == 1 { format!("<code>{it}</code>") } else { it.into() });
    format!("<p>{}</p>", marked.collect::<String>())
}

fn page(title: &str, body: &str) -> String {
    include_str!("page.html").replace("{title}", &encode_text(title)).replace("{body}", body)
}
