//! An answer that is made once and given many times.

use std::hash::{DefaultHasher, Hasher};

use axum::{
    body::{Body, Bytes},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::Response,
};

pub struct Prepared {
    headers: HeaderMap,
    body: Bytes,
    tag: String,
}

impl Prepared {
    /// Its ETag comes from the body alone, so that all copies of the server agree on it.
    pub fn new(mut headers: HeaderMap, body: Bytes) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(&body);
        let tag = format!("\"{:016x}\"", hasher.finish());
        headers.insert(header::ETAG, tag.parse().expect("it is plain ASCII"));
        headers.remove(header::CONTENT_LENGTH);
        Self { headers, body, tag }
    }

    pub fn size(&self) -> usize {
        self.body.len()
    }

    /// A 304 if the client holds it already.
    pub fn answer(&self, if_none_match: Option<&HeaderValue>) -> Response {
        // A proxy that compresses marks a tag as weak, and a cache may name several.
        let held = if_none_match.and_then(|tags| tags.to_str().ok());
        let (status, body) = if held.is_some_and(|tags| tags == "*" || tags.contains(&self.tag)) {
            (StatusCode::NOT_MODIFIED, Body::empty())
        } else {
            (StatusCode::OK, self.body.clone().into())
        };
        let mut response = Response::new(body);
        (*response.status_mut(), *response.headers_mut()) = (status, self.headers.clone());
        response
    }
}
