use caper_formats::job::{JobFile, Plan, daily_job};
use caper_rules::game::GameId;

use super::{design, file, level, upload};
use crate::support::TestServer;

#[test]
fn a_short_link_has_tags_and_keeps_a_players_text_inert() {
    let server = TestServer::new();
    let link = upload(&server.join("<b>Ada"), design(r#""><script>{id}"#, 1)).replace("/v1/items", "/i");
    let page = server.stranger().get(&link);
    let text = page.text();
    assert!(text.contains(&format!(r#"og:image" content="{}{link}/picture.png""#, server.address)), "{text}");
    assert!(
        text.contains("&quot;&gt;&lt;script&gt;{id}") && !text.contains("<script") && !text.contains("<b>")
    );
    assert!(page.header("content-security-policy").unwrap().starts_with("default-src 'none'"));
}

#[test]
fn every_kind_of_item_has_a_picture() {
    let server = TestServer::new();
    let ada = server.join("Ada");
    let plan = Plan::of(&daily_job("2020-01-06".parse().unwrap()).unwrap()).unwrap();
    let others = [design("Bust", 1).to_string(), file(&JobFile { plan, challenger: None })];
    for file in GameId::ALL.map(|game| file(&level(game, "Pictured", 3))).into_iter().chain(others) {
        let link = upload(&ada, file).replace("/v1/items", "/i");
        let picture = server.stranger().get(&format!("{link}/picture.png"));
        assert!(picture.body.starts_with(b"\x89PNG"), "{}", picture.text());
    }
}

#[test]
fn a_server_by_invitation_shows_a_stranger_nothing() {
    let server = TestServer::with(&["--invitation-only"]);
    for route in ["/v1/items", "/v1/items/a", "/v1/items/a/card", "/i/a", "/i/a/picture.png"] {
        server.stranger().get(route).refused(401);
    }
}
