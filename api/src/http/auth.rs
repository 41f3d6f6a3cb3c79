//! Who is calling: the account behind a bearer token, and the address.

use std::future::{Ready, ready};
use std::net::Ipv4Addr;

use actix_web::http::header::{AUTHORIZATION, HeaderMap, X_FORWARDED_FOR};
use actix_web::{FromRequest, HttpMessage, HttpRequest, dev::Payload, web::Data};

use crate::problem::{Code, Problem, Result};
use crate::{accounts::Caller, app::App, limits::Address};

pub async fn authenticate(app: &App, headers: &HeaderMap) -> Result<Caller> {
    let refuse = |detail| Problem::new(Code::Unauthenticated, detail);
    let header = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
    let token = header
        .and_then(|value| value.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map(|(_, token)| token.trim())
        .ok_or_else(|| {
            refuse("send `Authorization: Bearer <token>`; POST /v1/players gives one")
        })?;
    app.accounts.caller(token).await
}

/// On every route that the document secures, `envelope` has already found the caller.
impl FromRequest for Caller {
    type Error = Problem;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let caller = request.extensions().get::<Self>().copied();
        ready(caller.ok_or_else(|| Problem::internal("a public route asks for its caller")))
    }
}

impl FromRequest for Address {
    type Error = Problem;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let app = request.app_data::<Data<App>>().expect("every request has the app");
        let peer = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let lines = request.headers().get_all(X_FORWARDED_FOR);
        let hops = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b','));
        ready(Ok(Self::of(peer, hops, &app.settings.limits.trusted_proxy)))
    }
}
