//! Lets a page on any origin use the server. That gives nothing away, since no cookie grants access.

use axum::{
    http::{HeaderMap, HeaderValue, Method, StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
};

pub fn allow(headers: &mut HeaderMap) {
    headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, const { HeaderValue::from_static("*") });
    headers.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, const { HeaderValue::from_static("*") });
}

pub fn is_preflight(request: &Parts) -> bool {
    request.method == Method::OPTIONS && request.headers.contains_key(header::ACCESS_CONTROL_REQUEST_METHOD)
}

pub fn preflight() -> Response {
    let headers = [
        ("access-control-allow-methods", "GET, POST, PUT, DELETE"),
        // The star does not stand for `authorization`.
        ("access-control-allow-headers", "authorization, content-type, *"),
        ("access-control-allow-private-network", "true"),
        ("access-control-max-age", "86400"),
    ];
    (StatusCode::NO_CONTENT, headers).into_response()
}
