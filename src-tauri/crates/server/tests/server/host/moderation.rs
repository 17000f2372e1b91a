//! The commands that answer a report.

use std::time::Duration;

use serde_json::json;

use super::{Published, assert_refused, printed, publish};
use crate::support::TestServer;

#[test]
fn a_host_reads_a_report_hides_the_item_bans_its_author_and_takes_both_back() {
    let server = TestServer::new();
    let (ada, bo) = (server.join("Ada"), server.join("Bo"));
    let Published { item, board } = publish(&ada);
    let id = item.rsplit('/').next().unwrap();
    let run = |words: &[&str]| {
        let said = printed(server.command(words));
        server.wait(Duration::from_secs(5));
        said
    };
    let seen =
        || (server.stranger().get(&item).status, server.stranger().get(&board).ok()["players"].clone());
    assert_eq!(seen(), (200, json!(1)));

    bo.put(&format!("{item}/report"), json!({ "reason": "spam", "note": "Again" })).ok();
    assert_eq!(
        run(&["reports"]),
        format!("item {id} \"Fuse\" by {} \"Ada\": spam \"Again\", says {}\n", ada.id, bo.id)
    );
    run(&["hide", id]);
    assert_eq!((seen().0, run(&["reports"])), (404, String::new()));
    run(&["unhide", id]);

    for _ in 0..2 {
        run(&["ban", &ada.id]);
    }
    assert_eq!(seen(), (404, json!(0)));
    assert!(ada.get(&board).refused(403).contains("banned"));
    assert_eq!(run(&["players", "aD"]), format!("{} \"Ada\" banned\n", ada.id));
    run(&["unban", &ada.id]);
    assert_eq!(seen(), (200, json!(1)));
    ada.get(&board).ok();

    assert_refused(server.command(&["ban", "Ada"]), "no such player");
    assert_refused(server.command(&["hide", "Fuse"]), "not on this server");
}
