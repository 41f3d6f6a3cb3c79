//! A reader of server-sent events.

use std::time::Duration;

use reqwest::{Method, RequestBuilder, Response};
use serde_json::Value;

use super::Client;

pub struct Stream {
    response: Response,
    /// The `id` of the last message that `next` gave.
    pub last_id: String,
    unread: Vec<u8>,
}

impl Stream {
    pub async fn open(client: &Client, path: &str) -> Self {
        Self::of(client.request(Method::GET, path)).await
    }

    pub async fn resume(client: &Client, path: &str, last_id: &str) -> Self {
        Self::of(client.request(Method::GET, path).header("Last-Event-ID", last_id)).await
    }

    pub async fn of(request: RequestBuilder) -> Self {
        Self::new(request.send().await.unwrap())
    }

    pub fn new(response: Response) -> Self {
        assert_eq!(response.status(), 200);
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Self { response, last_id: String::new(), unread: Vec::new() }
    }

    /// The next message or heartbeat as it was sent, or nothing once the server has ended the stream.
    pub async fn frame(&mut self) -> Option<String> {
        loop {
            if let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") {
                let frame = self.unread.drain(..end + 2).take(end).collect();
                return Some(String::from_utf8(frame).unwrap());
            }
            let chunk = self.response.chunk().await.expect("the stream broke off");
            self.unread.extend(chunk?);
        }
    }

    /// The next message's `data`, or nothing once the server has ended the stream.
    pub async fn try_next(&mut self) -> Option<Value> {
        let message = async {
            loop {
                let frame = self.frame().await?;
                if let Some((id, data)) = frame.split_once("\ndata: ") {
                    self.last_id = id.strip_prefix("id: ").unwrap().into();
                    return Some(serde_json::from_str(data).unwrap());
                }
                assert_eq!(frame, ":");
            }
        };
        tokio::time::timeout(Duration::from_secs(90), message).await.expect("no message came")
    }

    pub async fn next(&mut self) -> Value {
        self.try_next().await.expect("the stream ended")
    }

    /// Every message up to and with the first of type `last`.
    pub async fn until(&mut self, last: &str) -> Vec<Value> {
        let mut messages = vec![self.next().await];
        while messages[messages.len() - 1]["type"] != last {
            messages.push(self.next().await);
        }
        messages
    }
}
