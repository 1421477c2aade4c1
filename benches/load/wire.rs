//! The least HTTP and WebSocket that the driver needs. It shares two cores with the server, so it must be cheap.

use std::{io, net::SocketAddr};

use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

pub struct Wire {
    stream: BufReader<TcpStream>,
    text: Vec<u8>,
}

/// The text between `before` and the next quote, comma or brace.
pub fn field<'a>(text: &'a str, before: &str) -> Option<&'a str> {
    text.split_once(before)?.1.split(['"', ',', '}']).next()
}

impl Wire {
    pub async fn open(address: SocketAddr) -> io::Result<Wire> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Wire {
            stream: BufReader::new(stream),
            text: Vec::new(),
        })
    }

    /// Sends a request, and gives the length of the answer's body.
    async fn ask(&mut self, request: String) -> io::Result<usize> {
        self.stream.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while self.stream.read_line(&mut head).await? > 2 {}
        if !["HTTP/1.1 20", "HTTP/1.1 101"]
            .iter()
            .any(|good| head.starts_with(good))
        {
            return Err(io::Error::other(format!(
                "{request} was answered with {head:?}"
            )));
        }
        Ok(head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: ")?.parse().ok())
            .unwrap_or(0))
    }

    async fn read(&mut self, length: usize) -> io::Result<()> {
        self.text.resize(length, 0);
        self.stream.read_exact(&mut self.text).await.map(drop)
    }

    fn text(&self) -> io::Result<&str> {
        std::str::from_utf8(&self.text).map_err(io::Error::other)
    }

    pub async fn post(&mut self, path: &str, token: &str, body: &str) -> io::Result<&str> {
        let length = body.len();
        let credentials = if token.is_empty() {
            String::new()
        } else {
            format!("authorization: Bearer {token}\r\n")
        };
        let length = self
            .ask(format!("POST {path} HTTP/1.1\r\nhost: bench\r\n{credentials}content-length: {length}\r\n\r\n{body}"))
            .await?;
        self.read(length).await?;
        self.text()
    }

    pub async fn upgrade(&mut self, path: &str, token: &str) -> io::Result<()> {
        let headers = "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==";
        self.ask(format!("GET {path} HTTP/1.1\r\nhost: bench\r\nauthorization: Bearer {token}\r\n{headers}\r\n\r\n"))
            .await
            .map(drop)
    }

    /// The next text message. Pings are answered on the way.
    pub async fn message(&mut self) -> io::Result<&str> {
        loop {
            let [kind, length] = self.stream.read_u16().await?.to_be_bytes();
            let length = match length {
                126 => self.stream.read_u16().await?.into(),
                127 => self.stream.read_u64().await? as usize,
                short => short.into(),
            };
            self.read(length).await?;
            match kind {
                0x81 => return self.text(),
                0x89 => self.stream.write_all(&[0x8a, 0x80, 0, 0, 0, 0]).await?,
                _ => return Err(io::Error::other("the server closed the socket")),
            }
        }
    }
}
