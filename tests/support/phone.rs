//! A phone without a browser, which asks the table what the pad's script would.

#![allow(dead_code, reason = "the library's tests, the program's tests and a benchmark each use a part")]

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serde_json::{Value, json};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub(crate) struct Phone {
    /// `ADDRESS:PORT`, and the link's path.
    pub(crate) host: String,
    pub(crate) path: String,
    pub(crate) seat: Option<String>,
    pub(crate) language: &'static str,
    /// The last answer, and its bytes with their headers.
    pub(crate) answer: Value,
    pub(crate) received: String,
    connection: Option<BufReader<TcpStream>>,
}

impl Phone {
    /// `text` has the link somewhere in it.
    pub(crate) fn new(text: &str) -> Self {
        let link = text.split("http://").nth(1).and_then(|rest| rest.split_whitespace().next()).unwrap_or_default();
        let (host, path) = link.split_at(link.find('/').unwrap_or(0));
        let (seat, answer, received, connection) = Default::default();
        Self { host: host.to_owned(), path: path.to_owned(), language: "en", seat, answer, received, connection }
    }

    /// A second tab, which has a connection of its own.
    pub(crate) fn tab(&self) -> Self {
        let fresh = Self::new(&format!("http://{}{}", self.host, self.path));
        Self { seat: self.seat.clone(), answer: self.answer.clone(), ..fresh }
    }

    pub(crate) fn connect(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect(&self.host)?;
        stream.set_read_timeout(Some(PATIENCE)).and(stream.set_nodelay(true)).map(|()| stream)
    }

    /// The whole response to `request`. As a browser does, it tries again if its old connection has been closed.
    pub(crate) fn send(&mut self, request: &str) -> io::Result<String> {
        let earlier = self.connection.take().and_then(|it| self.exchange(it, request).ok());
        self.received = earlier.map_or_else(|| self.exchange(BufReader::new(self.connect()?), request), Ok)?;
        Ok(self.received.clone())
    }

    fn exchange(&mut self, mut connection: BufReader<TcpStream>, request: &str) -> io::Result<String> {
        connection.get_mut().write_all(request.as_bytes())?;
        let mut response = String::new();
        while !response.ends_with("\r\n\r\n") {
            if connection.read_line(&mut response)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let length = response.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        connection.by_ref().take(length.unwrap_or(0)).read_to_string(&mut response)?;
        self.connection = Some(connection);
        Ok(response)
    }

    /// `thing` follows the link.
    pub(crate) fn get(&mut self, thing: &str) -> io::Result<String> {
        let Self { host, path, language, .. } = &self;
        self.send(&format!("GET {path}{thing} HTTP/1.1\r\nHost: {host}\r\nAccept-Language: {language}\r\n\r\n"))
    }

    pub(crate) fn request_for(&self, question: &Value) -> String {
        let (Self { host, path, language, .. }, body) = (self, question.to_string());
        let seat = self.seat.as_ref().map(|secret| format!("X-Seat: {secret}\r\n")).unwrap_or_default();
        let headers = format!("Host: {host}\r\nOrigin: http://{host}\r\nAccept-Language: {language}\r\n{seat}");
        format!("POST {path}/pad HTTP/1.1\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len())
    }

    pub(crate) fn ask(&mut self, question: &Value) -> io::Result<&mut Self> {
        let response = self.send(&self.request_for(question))?;
        let body = response.split_once("\r\n\r\n").map_or("", |(_, body)| body);
        self.answer = serde_json::from_str(body).map_err(|_| io::Error::other(response.clone()))?;
        self.seat = self.answer["seat"].as_str().map(String::from).or(self.seat.take());
        Ok(self)
    }

    pub(crate) fn look(&mut self) -> io::Result<&mut Self> {
        self.ask(&json!({ "wish": { "wait": "" } }))
    }

    /// Returns when the view has changed, or the table has said that it has not.
    pub(crate) fn wait(&mut self) -> io::Result<&mut Self> {
        self.ask(&json!({ "wish": { "wait": self.answer["mark"] } }))
    }

    /// Waits for news until `words` are on the pad.
    pub(crate) fn sees(&mut self, words: &str) -> io::Result<&mut Self> {
        let mut last = self.look()?.html().to_owned();
        while !self.html().contains(words) {
            if self.wait()?.answer["html"].is_null() {
                return Err(io::Error::other(format!("expected {words:?} on {last}")));
            }
            last = self.html().to_owned();
        }
        Ok(self)
    }

    pub(crate) fn join(&mut self, name: &str) -> io::Result<&mut Self> {
        static CLAIMS: AtomicU32 = AtomicU32::new(0);
        let nonce = format!("{:032}", CLAIMS.fetch_add(1, Ordering::Relaxed));
        self.ask(&json!({ "wish": { "join": { "name": name, "nonce": nonce } } }))
    }

    /// A tap such as `Seal`, or `Send THOR1 MK1 R1-A1`, on the view that came last.
    pub(crate) fn question_for(&self, tap: &str) -> Value {
        let words: Vec<&str> = tap.split(' ').collect();
        let (word, stamp) = (words[0], &self.answer["stamp"]);
        json!({ "hand": words, "look": words.last(), "wish": { "tap": { "word": word, "stamp": stamp } } })
    }

    pub(crate) fn tap(&mut self, tap: &str) -> io::Result<&mut Self> {
        self.ask(&self.question_for(tap))
    }

    pub(crate) fn html(&self) -> &str {
        self.answer["html"].as_str().unwrap_or_default()
    }

    pub(crate) fn refusal(&self) -> &str {
        self.answer["refusal"].as_str().unwrap_or_default()
    }
}
