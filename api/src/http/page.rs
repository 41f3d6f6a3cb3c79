//! The web page: the files of `api/src/web`, embedded in the binary.

use actix_web::http::header::{CONTENT_SECURITY_POLICY, ContentType, HeaderValue, REFERRER_POLICY};
use actix_web::{HttpRequest, HttpResponse, web};
use menagerie_domain::bank;

use super::games::unless_unchanged;
use crate::problem::{Problem, Result};

/// Each file's name and text, listed by the build script.
const ASSETS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page_assets.rs"));

/// The page holds a token, so it runs only its own files, talks only to this server, and cannot turn
/// a string into markup. The server's pictures are shown as `blob:` images.
const POLICY: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; \
    trusted-types 'none'";

pub fn routes(config: &mut web::ServiceConfig) {
    config.route("/", web::get().to(index)).route("/web/{name:.+}", web::get().to(asset));
}

async fn index(request: HttpRequest) -> Result<HttpResponse> {
    reply(&request, "text/html", include_str!("../web/index.html"))
}

async fn asset(request: HttpRequest, name: web::Path<String>) -> Result<HttpResponse> {
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        _ => "image/svg+xml",
    };
    if *name == "bank.svg" {
        let icons = format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{}</svg>"#, bank::ICONS);
        return reply(&request, kind, &icons);
    }
    let found = ASSETS.iter().find(|(listed, _)| *listed == *name);
    reply(&request, kind, found.ok_or_else(|| Problem::no_such("file"))?.1)
}

fn reply(request: &HttpRequest, kind: &str, text: &str) -> Result<HttpResponse> {
    let kind = format!("{kind}; charset=utf-8").parse().map_err(Problem::internal)?;
    let mut response = unless_unchanged(request, ContentType(kind), text.into());
    let headers = response.headers_mut();
    headers.insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    Ok(response)
}
