//! The browser build, and a page that is hosted elsewhere.

use std::fs;

use tempfile::TempDir;

use crate::support::{Client, TestServer};

fn with_header(server: &TestServer, name: &'static str, value: &str) -> Client {
    Client { headers: vec![(name, value.into())], ..server.stranger() }
}

#[test]
fn the_build_is_served_with_its_types_and_caching_and_is_not_rate_limited() {
    let (site, module) = (TempDir::new().unwrap(), "\0asm".repeat(1000));
    fs::create_dir(site.path().join("assets")).unwrap();
    let page = "<head></head>";
    for (name, text) in
        [("index.html", page), ("service-worker.js", ""), (".secret", ""), ("assets/a-1.wasm", &module)]
    {
        fs::write(site.path().join(name), text).unwrap();
    }
    let server = TestServer::with(&[&format!("--site={}", site.path().display()), "--requests-per-minute=4"]);
    let plain = with_header(&server, "accept-encoding", "gzip;q=0");

    let page = plain.get("/?from=chat");
    assert_eq!(page.text(), r#"<head><meta name="caper-server" content="./"></head>"#);
    for (path, kind, control) in [
        ("/index.html", "text/html", "no-cache"),
        ("/service-worker.js", "text/javascript", "no-cache"),
        ("/assets/a-1.wasm", "application/wasm", "public, max-age=31536000, immutable"),
    ] {
        let file = plain.get(path);
        assert_eq!([file.header("content-type"), file.header("cache-control")], [Some(kind), Some(control)]);
    }
    let mut returning = plain.clone();
    returning.headers.push(("if-none-match", page.header("etag").unwrap().into()));
    assert_eq!(returning.get("/").status, 304);

    // The client unpacks it, so only its tag shows that it came in another form.
    let packed = with_header(&server, "accept-encoding", "br, gzip").get("/assets/a-1.wasm");
    assert_eq!((packed.text(), packed.header("vary")), (module, Some("accept-encoding")));
    assert_ne!(packed.header("etag"), plain.get("/assets/a-1.wasm").header("etag"));

    for path in ["/.secret", "/assets/..%2f.secret", "/assets/gone.js"] {
        plain.get(path).refused(404);
    }
    plain.get("/v1/nowhere").refused(429);
    assert_eq!(plain.get("/health").ok()["status"], "ok");
}

#[test]
fn without_a_build_the_front_page_says_how_to_join_and_the_tls_guide_is_there() {
    let server = TestServer::new();
    assert!(server.stranger().get("/").text().contains("open the Caper app"));
    let guide = server.stranger().get("/tls-guide").text();
    assert!(
        guide.contains("reverse_proxy") && guide.contains("proxy_pass") && !guide.contains('`'),
        "{guide}"
    );
}

#[test]
fn a_page_elsewhere_may_ask_and_can_read_a_refusal() {
    let server = TestServer::new();
    let preflight =
        with_header(&server, "access-control-request-method", "PUT").send("OPTIONS", "/v1/me", None);
    assert_eq!(preflight.status, 204);
    for (name, part) in [
        ("allow-origin", "*"),
        ("allow-methods", "PUT"),
        ("allow-headers", "authorization"),
        ("allow-private-network", "true"),
        ("max-age", "86400"),
    ] {
        assert!(preflight.header(&format!("access-control-{name}")).unwrap().contains(part), "{name}");
    }
    let refusal = server.stranger().delete("/v1/me/devices/any");
    assert_eq!((refusal.status, refusal.header("access-control-allow-origin")), (401, Some("*")));
}
