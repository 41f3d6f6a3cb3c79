//! Calls from web pages on other origins.

use reqwest::Method;

use crate::support::{Client, Reply, Server, menagerie};

const APP: &str = "https://app.example.com";
const ALLOWED: &str = "access-control-allow-origin";

async fn preflight(server: &Server, origin: &str) -> Reply {
    let request = server.anonymous().request(Method::OPTIONS, "/v1/players/me");
    let request = request.header("origin", origin).header("access-control-request-method", "PATCH");
    Reply::to(request.header("access-control-request-headers", "authorization,idempotency-key"))
        .await
}

async fn get_from(origin: &str, client: &Client, path: &str) -> Reply {
    Reply::to(client.request(Method::GET, path).header("origin", origin)).await
}

#[tokio::test]
async fn a_listed_origin_may_call_and_read_errors_and_their_headers() {
    let origins = "--cors-origin=https://App.example.com:443/,capacitor://localhost";
    let server = Server::with(&[origins, "--rate-limit", "on", "--requests-per-minute=2"]).await;
    let reply = preflight(&server, APP).await;
    assert_eq!((reply.status, reply.header(ALLOWED)), (200, APP));
    assert!(reply.header("access-control-allow-methods").contains("PATCH"));
    assert_eq!(reply.header("access-control-allow-headers"), "authorization,idempotency-key");
    assert_eq!(reply.header("access-control-allow-credentials"), "");
    assert_eq!(preflight(&server, "capacitor://localhost").await.status, 200);

    let (ada, nobody) = (server.player("Ada").await, server.anonymous());
    for (client, path, status, exposed) in [
        (&ada, "/v1/players/me", 200, "x-request-id"),
        (&ada, "/v1/players/me?what", 400, "x-request-id"),
        (&ada, "/v1/players/me", 429, "retry-after"),
        (&nobody, "/v1/players/me", 401, "www-authenticate"),
        (&nobody, "/v1/nothing", 404, "x-request-id"),
    ] {
        let reply = get_from(APP, client, path).await;
        assert_eq!((reply.status, reply.header(ALLOWED)), (status, APP));
        assert!(reply.header("access-control-expose-headers").contains(exposed), "{reply:?}");
        assert!(reply.header("vary").contains("Origin"));
    }

    let other = "https://app.example.com.example.org";
    let reply = preflight(&server, other).await;
    assert_eq!(reply.header(ALLOWED), "");
    reply.invalid("Origin");
    // It is still answered: the server's own page sends an origin that is not listed.
    let reply = get_from(other, &nobody, "/v1/keys").await;
    assert_eq!((reply.status, reply.header(ALLOWED)), (200, ""));
}

#[tokio::test]
async fn no_origin_is_allowed_by_default_and_a_star_allows_all() {
    let mut server = Server::start().await;
    assert_eq!(preflight(&server, APP).await.header(ALLOWED), "");
    assert_eq!(get_from(APP, &server.anonymous(), "/v1/keys").await.header(ALLOWED), "");
    server.flags.push("--cors-origin=*".into());
    server.restart().await;
    assert_eq!(preflight(&server, APP).await.header(ALLOWED), APP);

    for wrong in ["app.example.com", "https://*.example.com", "https://app.example.com/play"] {
        let output = menagerie()
            .args(["serve", "--listen=nowhere", "--cors-origin", wrong])
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("write an origin"), "{wrong}");
    }
}
