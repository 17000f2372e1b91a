//! Makes requests with reqwest.

use std::{
    error::Error,
    io::{self, Read},
    iter,
    sync::OnceLock,
};

use reqwest::blocking::{Client, RequestBuilder};
use url::Url;

use super::certificate;
use crate::{Request, Response, TrendError, TrendFault, address::is_loopback};

pub(super) fn fetch(Request { method, url, headers, body, timeout }: Request) -> io::Result<Response> {
    let url = Url::parse(&url).map_err(io::Error::other)?;
    let request = client_for(&url)?.request(method.parse().map_err(io::Error::other)?, url).timeout(timeout);
    let request = body.into_iter().fold(request, RequestBuilder::body);
    let request = headers.into_iter().fold(request, |request, (name, value)| request.header(name, value));
    let response = request.send().map_err(|error| explain(&error))?;
    let headers = response.headers().iter();
    let headers =
        headers.filter_map(|(name, value)| Some((name.to_string(), value.to_str().ok()?.to_owned())));
    Ok(Response {
        status: response.status().as_u16(),
        url: response.url().to_string(),
        headers: headers.collect(),
        body: Box::new(Body(response)),
    })
}

/// A body whose errors are explained as a request's are.
struct Body(reqwest::blocking::Response);

impl Read for Body {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.get_ref() {
            Some(wrapped) => explain(wrapped),
            None => error,
        })
    }
}

/// Names the innermost cause, since reqwest's outer ones say only that a request failed.
fn explain(error: &(dyn Error + 'static)) -> io::Error {
    if error.downcast_ref::<reqwest::Error>().is_some_and(reqwest::Error::is_timeout) {
        return io::ErrorKind::TimedOut.into();
    }
    let cause = iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error);
    match certificate::refusal(cause) {
        Some(why) => io::Error::other(TrendError::new(TrendFault::Certificate, why)),
        None => io::Error::other(cause.to_string()),
    }
}

/// The system's proxy cannot reach this device's own servers, so they get a client without it.
fn client_for(url: &Url) -> io::Result<&'static Client> {
    static CLIENTS: [OnceLock<reqwest::Result<Client>>; 2] = [const { OnceLock::new() }; 2];
    let local = is_loopback(url);
    CLIENTS[usize::from(local)].get_or_init(|| new_client(local)).as_ref().map_err(|error| explain(error))
}

fn new_client(local: bool) -> reqwest::Result<Client> {
    // An error means that a provider is installed already, which serves as well.
    #[expect(deprecated, reason = "the post-quantum provider is far harder to cross-compile than ring")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let builder = if local { Client::builder().no_proxy() } else { Client::builder() };
    // The platform's verifier panics on Android unless it is set up through JNI:
    // https://github.com/seanmonstar/reqwest/issues/2966
    #[cfg(target_os = "android")]
    let builder = builder.tls_certs_only(
        webpki_root_certs::TLS_SERVER_ROOT_CERTS
            .iter()
            .map(|root| reqwest::Certificate::from_der(root))
            .collect::<reqwest::Result<Vec<_>>>()?,
    );
    builder.build()
}
