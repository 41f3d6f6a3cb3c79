//! The real server, over HTTP, on real PostgreSQL. Every reply is checked against the OpenAPI
//! document.

#[path = "../../api/src/postgres/mod.rs"]
#[allow(dead_code, reason = "the server uses the rest")]
mod postgres;
#[allow(dead_code, unused_imports)]
mod support;

mod disputes;
mod offline;
mod playing;
mod records;
mod replays;
mod streams;
mod bad_input;
mod clocks;
mod lobby;
mod openapi;
mod races;
mod reading;
mod secrets;
mod serving;
