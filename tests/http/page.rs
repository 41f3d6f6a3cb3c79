//! The web page's files. `tests/browser` runs them.

use reqwest::Method;

use crate::support::{Reply, Server};

#[tokio::test]
async fn the_page_is_served_from_the_binary_under_a_strict_policy() {
    let server = Server::start().await;
    let visitor = server.anonymous();
    for (path, kind, holds) in [
        ("/?from=a-chat", "text/html", "web/main.js"),
        ("/web/main.js", "text/javascript", "./screens/home.js"),
        ("/web/screens/home.js", "text/javascript", "export"),
        ("/web/styles/base.css", "text/css", ":root"),
        ("/web/bank.svg", "image/svg+xml", "bank-squirrel"),
    ] {
        let file = visitor.get(path).await;
        assert_eq!(file.header("content-type"), format!("{kind}; charset=utf-8"), "{path}");
        assert!(file.text.contains(holds), "{path}");
        let policy = file.header("content-security-policy");
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));

        let again = visitor.request(Method::GET, path).header("If-None-Match", file.header("etag"));
        assert_eq!(Reply::to(again).await.status, 304);
    }
    for path in ["/web/missing.js", "/web/types.d.ts", "/web/..%2Fmain.rs"] {
        visitor.get(path).await.refused(404, "not_found");
    }
}
