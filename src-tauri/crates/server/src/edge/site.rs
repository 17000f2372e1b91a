//! The browser build. It is read whole at the start, so no request names a path on the disk.

use std::{
    collections::HashMap,
    fs,
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderValue, header},
    response::Response,
};
use flate2::{Compression, read::GzEncoder};
use tokio::{sync::OnceCell, task::block_in_place};

use super::{pages, prepared::Prepared};
use crate::{Refusal, Result};

const INDEX: &str = "index.html";
/// It tells the page that this server is at its own address.
const MARK: &str = r#"<meta name="caper-server" content="./">"#;
/// Far more than any build, and less than a folder that was named by mistake.
const MOST_BYTES: u64 = 128 << 20;

pub struct Site(HashMap<String, Arc<File>>);

impl Site {
    pub fn load(folder: Option<&Path>) -> Result<Self> {
        let mut site = Self(HashMap::new());
        let index = match folder {
            Some(folder) => site.add_build(folder).map_err(|error| Refusal::at(folder, error))?,
            None => pages::home(),
        };
        let index = Arc::new(File::new(INDEX, index.into()));
        site.0.extend([("/".into(), index.clone()), (format!("/{INDEX}"), index)]);
        site.0.insert(format!("/{}", pages::GUIDE_PATH), Arc::new(File::new(INDEX, pages::guide().into())));
        Ok(site)
    }

    pub fn file(&self, path: &str) -> Option<&File> {
        self.0.get(path).map(Arc::as_ref)
    }

    /// Returns its page.
    fn add_build(&mut self, folder: &Path) -> io::Result<String> {
        let page = fs::read_to_string(folder.join(INDEX))
            .map_err(|error| io::Error::other(format!("--site needs a folder with {INDEX}: {error}")))?;
        let (mut waiting, mut bytes) = (vec![(folder.to_owned(), String::new())], 0);
        while let Some((folder, parent)) = waiting.pop() {
            for entry in fs::read_dir(folder)? {
                let entry = entry?;
                let name = entry.file_name().to_string_lossy().into_owned();
                let (path, about) = (format!("{parent}/{name}"), fs::metadata(entry.path())?);
                bytes += about.len();
                if bytes > MOST_BYTES || name.ends_with(".sqlite") {
                    return Err(io::Error::other(
                        "it holds more than a browser build, and all would be public",
                    ));
                } else if name.starts_with('.') {
                    continue;
                } else if about.is_dir() {
                    waiting.push((entry.path(), path));
                } else {
                    self.0.insert(path.clone(), Arc::new(File::new(&path, fs::read(entry.path())?.into())));
                }
            }
        }
        Ok(page.replacen("</head>", &format!("{MARK}</head>"), 1))
    }
}

pub struct File {
    headers: HeaderMap,
    body: Bytes,
    is_compressible: bool,
    /// Each is made when it is first asked for.
    plain: OnceCell<Prepared>,
    gzipped: OnceCell<Prepared>,
}

impl File {
    fn new(path: &str, body: Bytes) -> Self {
        let kind = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
        // Only there does a file's name change with its content.
        let control =
            if path.starts_with("/assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, kind),
            (header::CACHE_CONTROL, control),
            (header::VARY, "accept-encoding"),
        ];
        Self {
            headers: headers
                .into_iter()
                .map(|(name, value)| (name, HeaderValue::from_static(value)))
                .collect(),
            body,
            is_compressible: ![".png", ".woff", ".woff2"].iter().any(|end| path.ends_with(end)),
            plain: OnceCell::new(),
            gzipped: OnceCell::new(),
        }
    }

    pub async fn answer(&self, request: &HeaderMap) -> Response {
        let prepared = if self.is_compressible && takes_gzip(request) {
            self.gzipped.get_or_init(async || block_in_place(|| self.gzip())).await
        } else {
            self.plain.get_or_init(async || Prepared::new(self.headers.clone(), self.body.clone())).await
        };
        prepared.answer(request.get(header::IF_NONE_MATCH))
    }

    fn gzip(&self) -> Prepared {
        let (mut headers, mut packed) = (self.headers.clone(), Vec::new());
        GzEncoder::new(&*self.body, Compression::default())
            .read_to_end(&mut packed)
            .expect("both are in memory");
        headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        Prepared::new(headers, packed.into())
    }
}

fn takes_gzip(request: &HeaderMap) -> bool {
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok());
    accepted.unwrap_or_default().split(',').any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        coding.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
