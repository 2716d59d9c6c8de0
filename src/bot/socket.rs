//! The WebSocket to Discord's gateway. The REST client opens it, so both take the same road, `HTTPS_PROXY` included.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use reqwest::{
    Client, StatusCode, Upgraded, Url,
    header::{CONNECTION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE},
};
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        self, Message,
        handshake::client::generate_key,
        protocol::{CloseFrame, Role, frame::coding::CloseCode},
    },
};

use crate::ui::rest::RestError;

/// How long Discord has to open a connection, to take a frame, or to acknowledge a heartbeat.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// The opcode of Discord's first frame.
const HELLO: u8 = 10;

pub struct Socket(WebSocketStream<Upgraded>);

#[derive(Debug, thiserror::Error)]
pub enum SocketError {
    #[error("its address is not valid")]
    Address,
    #[error(transparent)]
    Unreachable(#[from] RestError),
    #[error("it answered {0} instead of opening a WebSocket")]
    Refused(StatusCode),
    #[error("no answer within {} s", PATIENCE.as_secs())]
    Silent,
    #[error("what answered is not Discord's gateway")]
    NoHello,
    #[error("closed with code {0}")]
    Closed(u16),
    #[error("the connection closed")]
    Ended,
    #[error(transparent)]
    Broken(Box<tungstenite::Error>),
}

impl Socket {
    /// Goes as far as Discord's greeting, which spends no login, and returns the interval between heartbeats too.
    pub async fn open(client: &Client, address: &str) -> Result<(Self, Duration), SocketError> {
        let greeted = async {
            let mut socket = Self::upgrade(client, address).await?;
            let hello: Value = serde_json::from_str(&socket.next().await?.unwrap_or_default()).unwrap_or_default();
            let interval = hello["d"]["heartbeat_interval"].as_u64().filter(|_| hello["op"] == HELLO);
            Ok((socket, Duration::from_millis(interval.ok_or(SocketError::NoHello)?)))
        };
        timeout(PATIENCE, greeted).await.unwrap_or(Err(SocketError::Silent))
    }

    async fn upgrade(client: &Client, address: &str) -> Result<Self, SocketError> {
        // `ws` is `http`, and `wss` is `https`, until the server agrees to switch.
        let url = address.strip_prefix("ws").and_then(|rest| Url::parse(&format!("http{rest}")).ok());
        let mut url = url.ok_or(SocketError::Address)?;
        url.set_query(Some("v=10&encoding=json"));
        let request = (client.get(url))
            .header(CONNECTION, "Upgrade")
            .header(UPGRADE, "websocket")
            .header(SEC_WEBSOCKET_VERSION, "13")
            .header(SEC_WEBSOCKET_KEY, generate_key());
        let response = request.send().await.map_err(RestError::from)?;
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(SocketError::Refused(response.status()));
        }
        let stream = response.upgrade().await.map_err(RestError::from)?;
        Ok(Self(WebSocketStream::from_raw_socket(stream, Role::Client, None).await))
    }

    /// The next frame's text, or None for the answer to a ping.
    pub async fn next(&mut self) -> Result<Option<String>, SocketError> {
        loop {
            match self.0.next().await.transpose().map_err(broken)? {
                Some(Message::Text(text)) => return Ok(Some(text)),
                Some(Message::Pong(_)) => return Ok(None),
                Some(Message::Close(Some(frame))) => return Err(SocketError::Closed(frame.code.into())),
                Some(Message::Close(None)) | None => return Err(SocketError::Ended),
                Some(_) => {}
            }
        }
    }

    pub async fn send(&mut self, op: u8, data: Value) -> Result<(), SocketError> {
        self.write(Message::Text(json!({ "op": op, "d": data }).to_string())).await
    }

    pub async fn ping(&mut self) -> Result<(), SocketError> {
        self.write(Message::Ping(Vec::new())).await
    }

    /// With this code, Discord ends the session too.
    pub async fn close(&mut self) {
        let goodbye = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        let _gone_either_way = timeout(Duration::from_secs(1), self.0.close(Some(goodbye))).await;
    }

    async fn write(&mut self, message: Message) -> Result<(), SocketError> {
        timeout(PATIENCE, self.0.send(message)).await.map_err(|_| SocketError::Silent)?.map_err(broken)
    }
}

fn broken(error: tungstenite::Error) -> SocketError {
    SocketError::Broken(Box::new(error))
}

#[cfg(test)]
mod tests {
    use reqwest::Proxy;
    use tokio::{
        io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
        net::TcpListener,
    };

    use super::*;

    #[tokio::test]
    async fn it_goes_through_the_clients_proxy_and_tells_of_a_refusal_there() {
        let proxy = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let place = proxy.local_addr().unwrap();
        let client = Client::builder().proxy(Proxy::https(format!("http://{place}")).unwrap()).build().unwrap();
        let refuse = async {
            let mut lines = BufReader::new(proxy.accept().await.unwrap().0).lines();
            let asked = lines.next_line().await.unwrap().unwrap();
            lines.get_mut().write_all(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n").await.unwrap();
            (asked, lines)
        };
        let address = format!("wss://{place}");
        let (opened, (asked, _still_open)) = tokio::join!(Socket::open(&client, &address), refuse);
        assert_eq!(asked, format!("CONNECT {place} HTTP/1.1"));
        let cause = opened.err().unwrap().to_string();
        assert!(cause.contains("proxy"), "{cause}");
    }
}
