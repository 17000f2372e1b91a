//! A small body in JSON. It has the name of axum's, which is how utoipa knows to describe it.

use axum::{
    body::Bytes,
    extract::{FromRequest, Request},
    response::{IntoResponse, Response},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::Refusal;

pub struct Json<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Json<T> {
    type Rejection = Response;

    /// No cookie gives access, so a body's stated type protects nothing, and `curl -d` may leave it out.
    async fn from_request(request: Request, state: &S) -> Result<Self, Response> {
        let bytes = Bytes::from_request(request, state).await.map_err(IntoResponse::into_response)?;
        // By itself, serde would also take a list of a struct's values.
        let body = serde_json::from_slice::<Map<String, Value>>(&bytes).and_then(T::deserialize);
        body.map(Self).map_err(|error| Refusal::from(error).into_response())
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}
