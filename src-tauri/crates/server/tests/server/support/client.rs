use std::{fmt::Display, io::Read, time::Duration};

use caper_trends::{Native, Platform, Request};
use serde_json::Value;

/// A stranger, or one device of a player.
#[derive(Clone, Default)]
pub struct Client {
    pub address: String,
    pub token: Option<String>,
    pub id: String,
    pub device: String,
    pub headers: Vec<(&'static str, String)>,
}

pub struct Answer {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Client {
    /// This client, signed in by an answer that has a token.
    pub fn joined(self, answer: Value) -> Self {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let (token, device) = (Some(text(&answer["token"])), text(&answer["device"]));
        Self { token, device, id: text(&answer["player"]["id"]), ..self }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, None)
    }

    pub fn post(&self, path: &str, body: impl Display) -> Answer {
        self.send("POST", path, Some(body.to_string()))
    }

    pub fn put(&self, path: &str, body: impl Display) -> Answer {
        self.send("PUT", path, Some(body.to_string()))
    }

    pub fn delete(&self, path: &str) -> Answer {
        self.send("DELETE", path, None)
    }

    pub fn send(&self, method: &'static str, path: &str, body: Option<String>) -> Answer {
        let mut request = Request::new(method, format!("{}{path}", self.address), Duration::from_secs(60));
        request.headers.extend(self.token.iter().map(|token| ("authorization", format!("Bearer {token}"))));
        request.headers.extend(self.headers.clone());
        request.body = body;
        let (mut response, mut body) = (Native.fetch(request).unwrap(), Vec::new());
        response.body.read_to_end(&mut body).unwrap();
        Answer { status: response.status, headers: response.headers, body }
    }
}

impl Answer {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(it, _)| it == name).map(|(_, value)| value.as_str())
    }

    /// The JSON of an answer that must be a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!((200..300).contains(&self.status), "{}: {}", self.status, self.text());
        if self.body.is_empty() { Value::Null } else { serde_json::from_slice(&self.body).unwrap() }
    }

    /// The message of an answer that must have this status.
    #[track_caller]
    pub fn refused(&self, status: u16) -> String {
        assert_eq!(self.status, status, "{}", self.text());
        serde_json::from_slice::<Value>(&self.body).unwrap()["message"].as_str().unwrap().to_owned()
    }
}
