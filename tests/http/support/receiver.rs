//! A webhook's receiver, on loopback.

use std::sync::{Arc, Mutex};

use reqwest::header::{HeaderMap, HeaderName};
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

use super::eventually;

#[derive(Clone)]
pub struct Received {
    pub headers: HeaderMap,
    pub body: Vec<u8>,
    pub json: Value,
}

#[derive(Clone)]
pub struct Receiver {
    pub url: String,
    received: Arc<Mutex<Vec<Received>>>,
    answer: Arc<Mutex<String>>,
}

impl Receiver {
    /// Takes each request and never answers.
    pub const SILENT: &str = "";

    /// `answer` is a status, and may go on to more lines of headers.
    pub async fn start(answer: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/hook", listener.local_addr().unwrap());
        let answer = Arc::new(Mutex::new(answer.into()));
        let receiver = Self { url, received: Arc::default(), answer };
        let serving = receiver.clone();
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                tokio::spawn(serving.clone().serve(BufReader::new(socket)));
            }
        });
        receiver
    }

    pub fn answer(&self, answer: &str) {
        *self.answer.lock().unwrap() = answer.into();
    }

    pub fn received(&self) -> Vec<Received> {
        self.received.lock().unwrap().clone()
    }

    pub async fn at_least(&self, count: usize) -> Vec<Received> {
        let enough = async || Some(self.received()).filter(|all| all.len() >= count);
        eventually(&format!("the receiver has {count} requests"), enough).await
    }

    async fn serve(self, mut socket: BufReader<TcpStream>) -> Option<()> {
        let (mut headers, mut line) = (HeaderMap::new(), String::new());
        while socket.read_line(&mut line).await.ok()? > 2 {
            if let Some((name, value)) = line.trim_end().split_once(": ") {
                headers.insert(name.parse::<HeaderName>().ok()?, value.parse().ok()?);
            }
            line.clear();
        }
        let length = headers.get("content-length").and_then(|it| it.to_str().ok()?.parse().ok());
        let mut body = vec![0; length.unwrap_or(0)];
        socket.read_exact(&mut body).await.ok()?;
        let answer = self.answer.lock().unwrap().clone();
        let json = serde_json::from_slice(&body).unwrap_or_default();
        self.received.lock().unwrap().push(Received { headers, body, json });
        if answer == Self::SILENT {
            std::future::pending::<()>().await;
        }
        let reply = format!("HTTP/1.1 {answer}\r\ncontent-length: 0\r\nconnection: close\r\n\r\n");
        socket.write_all(reply.as_bytes()).await.ok()
    }
}
