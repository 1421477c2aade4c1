//! The least HTTP and WebSocket that the driver needs. It shares two cores with the server, so it
//! must be cheap.

use std::{io, net::SocketAddr};

use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

// The first byte of a WebSocket frame that is a whole message.
const TEXT_FRAME: u8 = 0x81;
const PING_FRAME: u8 = 0x89;

// The second byte is the length, or one of these to say that a longer length follows.
const LENGTH_IN_TWO_BYTES: u8 = 126;
const LENGTH_IN_EIGHT_BYTES: u8 = 127;

/// A pong with no payload, and a mask of zeros.
const PONG: [u8; 6] = [0x8a, 0x80, 0, 0, 0, 0];

/// The value that follows `before` in `text`, up to the next quote, comma or brace. This costs far
/// less than parsing the JSON or HTML.
pub fn value_after<'a>(text: &'a str, before: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(before)?;
    rest.split(['"', ',', '}']).next()
}

/// One connection to the server.
pub struct Wire {
    stream: BufReader<TcpStream>,
    /// The latest body or message. The buffer is used again for each.
    payload: Vec<u8>,
}

impl Wire {
    pub async fn open(address: SocketAddr) -> io::Result<Wire> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Wire {
            stream: BufReader::new(stream),
            payload: Vec::new(),
        })
    }

    /// Posts `body` to `path`, and returns the body of the answer.
    pub async fn post(&mut self, path: &str, token: Option<&str>, body: &str) -> io::Result<&str> {
        let authorization = match token {
            Some(token) => format!("authorization: Bearer {token}\r\n"),
            None => String::new(),
        };
        let length = body.len();
        let request = format!(
            "POST {path} HTTP/1.1\r\nhost: bench\r\n{authorization}\
             content-length: {length}\r\n\r\n{body}"
        );
        let answer_length = self.send(&request).await?;
        self.read_payload(answer_length).await?;
        self.payload_text()
    }

    /// Turns the connection into the WebSocket at `path`.
    pub async fn upgrade(&mut self, path: &str, token: &str) -> io::Result<()> {
        let request = format!(
            "GET {path} HTTP/1.1\r\nhost: bench\r\nauthorization: Bearer {token}\r\n\
             connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n\
             sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        );
        self.send(&request).await?;
        Ok(())
    }

    /// The next text message of a WebSocket. Pings are answered on the way.
    pub async fn message(&mut self) -> io::Result<&str> {
        loop {
            let [kind, short_length] = self.stream.read_u16().await?.to_be_bytes();
            let length = match short_length {
                LENGTH_IN_TWO_BYTES => self.stream.read_u16().await?.into(),
                LENGTH_IN_EIGHT_BYTES => self.stream.read_u64().await? as usize,
                _ => short_length.into(),
            };
            self.read_payload(length).await?;
            match kind {
                TEXT_FRAME => return self.payload_text(),
                PING_FRAME => self.stream.write_all(&PONG).await?,
                _ => return Err(io::Error::other("the server closed the socket")),
            }
        }
    }

    /// Sends `request` and reads the head of the answer, which must be a success. Returns the
    /// length of the body that follows.
    async fn send(&mut self, request: &str) -> io::Result<usize> {
        self.stream.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        // The head ends with an empty line.
        while self.stream.read_line(&mut head).await? > "\r\n".len() {}

        let succeeded = head.starts_with("HTTP/1.1 20") || head.starts_with("HTTP/1.1 101");
        if !succeeded {
            let message = format!("{request} was answered with {head:?}");
            return Err(io::Error::other(message));
        }
        let mut lines = head.lines();
        match lines.find_map(|line| line.strip_prefix("content-length: ")) {
            Some(length) => length.parse().map_err(io::Error::other),
            None => Ok(0),
        }
    }

    async fn read_payload(&mut self, length: usize) -> io::Result<()> {
        self.payload.resize(length, 0);
        self.stream.read_exact(&mut self.payload).await?;
        Ok(())
    }

    fn payload_text(&self) -> io::Result<&str> {
        std::str::from_utf8(&self.payload).map_err(io::Error::other)
    }
}
