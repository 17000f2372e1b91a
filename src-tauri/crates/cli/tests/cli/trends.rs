//! `trends`, with every source pointed at a loopback server.

use caper_tests::trends::{Reply, Server, healthy};

use crate::Cli;

#[test]
fn every_source_is_printed() {
    let (cli, server) = (Cli::new(), Server::new(healthy));
    for (source, id, title, score) in [
        ("hackernews", "1", "Locks & keys", 120),
        ("mastodon", "#夜の美術館", "#夜の美術館", 120),
        ("wikipedia", "ja:Mona_Lisa", "Mona Lisa", 9000),
        ("google", "GB:museum hours", "Museum Hours", 20_000),
        ("feed", "lantern-2", "Guards & gates", 100),
    ] {
        let printed =
            cli.yes(&["trends", source, "--url", &server.url, "--language", "ja", "--country", "gb"]);
        let first = &printed["topics"][0];
        assert!(first["id"] == id && first["title"] == title && first["score"] == score, "{printed}");
    }
}

#[test]
fn a_failure_names_its_cause() {
    let (cli, broken, silent) =
        (Cli::new(), Server::always(Reply::status(500)), Server::always(Reply::Silence));
    for (arguments, cause) in [
        (&["trends", "mastodon", "--url", &broken.url][..], "HTTP 500"),
        (&["trends", "google", "--url", &silent.url, "--timeout", "1"], "timed out"),
        (&["trends", "gossip", "--url", &broken.url], "hackernews, mastodon"),
        (&["trends", "feed"], "needs its URL"),
        (&["trends", "feed", "--url", " "], "is empty"),
    ] {
        let message = cli.refused(arguments);
        assert!(message.contains(cause), "{message}");
    }
}
