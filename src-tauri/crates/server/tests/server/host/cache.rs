//! Public answers from memory. A second copy of the server writes behind the first one's back.

use std::time::Duration;

use super::publish;
use crate::support::{Client, TestServer};

#[test]
fn a_public_answer_is_kept_until_it_is_old_or_this_copy_changes_it() {
    let server = TestServer::new();
    let (other, ada) = (server.copy(), server.join("Ada"));
    let board = publish(&ada).board;
    let players = |client: &Client| client.get(&board).ok()["players"].as_u64().unwrap();
    let (bo, cy) = (other.join("Bo"), other.join("Cy"));

    assert_eq!(players(&server.stranger()), 1);
    publish(&bo);
    ada.post("/v1/me/device-code", "").ok();
    ada.post("/v1/runs", "{}").refused(400);
    assert_eq!([players(&ada), players(&server.stranger())], [2, 1], "a token is never answered from memory");
    server.wait(Duration::from_secs(5));
    assert_eq!(players(&server.stranger()), 2);

    publish(&Client { address: server.address.clone(), ..cy });
    assert_eq!(players(&server.stranger()), 3);
    assert!(server.stranger().get("/metrics").text().contains("caper_cache_hits_total 1\n"));
}

#[test]
fn an_answer_that_the_client_holds_is_not_sent_again_by_any_copy() {
    let server = TestServer::new();
    let board = publish(&server.join("Ada")).board;
    let tag = server.stranger().get(&board).header("etag").unwrap().to_owned();
    let ask = |server: &TestServer| {
        Client { headers: vec![("if-none-match", format!("\"old\", W/{tag}"))], ..server.stranger() }
            .get(&board)
    };
    for answer in [ask(&server), ask(&server.copy())] {
        assert_eq!((answer.status, answer.body.len()), (304, 0));
        assert!(answer.header("cache-control").unwrap().starts_with("public"));
    }
    publish(&server.join("Bo"));
    assert_eq!(ask(&server).status, 200);
}
