//! Bearer tokens.

use std::future::{Ready, ready};

use actix_web::http::header::{AUTHORIZATION, HeaderMap};
use actix_web::{FromRequest, HttpMessage, HttpRequest, dev::Payload};

use crate::problem::{Code, Problem, Result};
use crate::{accounts::Caller, app::App};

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
    app.accounts.caller(token).await?.ok_or_else(|| refuse("the token is unknown or revoked"))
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
