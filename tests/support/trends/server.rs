//! HTTP on bare sockets, so that a server can also misbehave and a client sees every header.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    sync::Arc,
    thread,
    time::Duration,
};

use parking_lot::Mutex;

const PATIENCE: Duration = Duration::from_secs(60);

/// A request or a response, as it was sent.
#[derive(Debug, Clone)]
pub struct Message {
    /// A request's path and query, or a response's status.
    pub target: String,
    /// What followed the headers of a response.
    pub body: Vec<u8>,
    headers: Vec<(String, String)>,
}

impl Message {
    /// The value of a header, named in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// The body as JSON.
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    fn read_head(stream: &mut impl BufRead) -> Option<Self> {
        let mut lines = stream.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let target = lines.next()?.split(' ').nth(1)?.to_owned();
        let header =
            |line: String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.into()));
        Some(Self { target, body: Vec::new(), headers: lines.filter_map(header).collect() })
    }
}

/// Connects to a server that the test started. A server that hangs then fails the test, and does not hang it.
pub fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect_timeout(&address, PATIENCE).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_write_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// Sends one request, such as `GET /health`, to a server that the test started.
pub fn request(address: SocketAddr, line: &str, headers: &[(&str, &str)]) -> Message {
    let headers: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let head = format!("{line} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n{headers}\r\n");
    let mut stream = BufReader::new(connect(address));
    stream.get_mut().write_all(head.as_bytes()).unwrap();
    let mut response = Message::read_head(&mut stream).expect("a response");
    stream.read_to_end(&mut response.body).unwrap();
    response
}

/// What a [`Server`] does with a request.
#[derive(Debug, Clone)]
pub enum Reply {
    /// A status, header lines and a body, which ends when the connection closes.
    Http(u16, String, Arc<[u8]>),
    /// Says nothing until the client leaves.
    Silence,
    /// Starts an answer, and adds a byte now and then for ever.
    Drip,
    /// Closes the connection.
    HangUp,
}

impl Reply {
    /// A success.
    pub fn ok(body: impl AsRef<[u8]>) -> Self {
        Self::Http(200, String::new(), body.as_ref().into())
    }

    /// A success that holds JSON.
    pub fn json(body: serde_json::Value) -> Self {
        Self::ok(body.to_string())
    }

    /// A status with no body.
    pub fn status(status: u16) -> Self {
        Self::Http(status, String::new(), Arc::default())
    }

    /// The same with one more header.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        if let Self::Http(_, headers, _) = &mut self {
            headers.push_str(&format!("{name}: {value}\r\n"));
        }
        self
    }

    fn send(self, mut stream: &TcpStream) -> io::Result<()> {
        match self {
            Self::Http(status, headers, body) => {
                stream.write_all(
                    format!("HTTP/1.1 {status} -\r\nConnection: close\r\n{headers}\r\n").as_bytes(),
                )?;
                stream.write_all(&body)
            }
            Self::Silence => stream.read(&mut [0]).map(drop),
            Self::Drip => {
                Self::ok("[").send(stream)?;
                loop {
                    thread::sleep(Duration::from_millis(20));
                    stream.write_all(b" ")?;
                }
            }
            Self::HangUp => Ok(()),
        }
    }
}

struct Script {
    answer: Arc<dyn Fn(&str) -> Reply + Send + Sync>,
    requests: Vec<Message>,
}

/// A server on a free loopback port. It keeps the port until the process ends, so that a late poll
/// cannot reach another test's server.
pub struct Server {
    /// Its base URL.
    pub url: String,
    script: Arc<Mutex<Script>>,
}

impl Server {
    /// Starts a server that answers each path as `answer` says.
    pub fn new(answer: impl Fn(&str) -> Reply + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let script = Arc::new(Mutex::new(Script { answer: Arc::new(answer), requests: Vec::new() }));
        let server =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), script: Arc::clone(&script) };
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let script = Arc::clone(&script);
                thread::spawn(move || serve(&stream, &script));
            }
        });
        server
    }

    /// Starts a server with one reply for every path.
    pub fn always(reply: Reply) -> Self {
        Self::new(move |_| reply.clone())
    }

    /// Changes the answers from now on.
    pub fn answer(&self, answer: impl Fn(&str) -> Reply + Send + Sync + 'static) {
        self.script.lock().answer = Arc::new(answer);
    }

    /// The requests since this or [`Server::take_paths`] was last called.
    pub fn take_requests(&self) -> Vec<Message> {
        std::mem::take(&mut self.script.lock().requests)
    }

    /// As [`Server::take_requests`], with only their paths.
    pub fn take_paths(&self) -> Vec<String> {
        self.take_requests().into_iter().map(|request| request.target).collect()
    }
}

fn serve(stream: &TcpStream, script: &Mutex<Script>) {
    let Some(request) = Message::read_head(&mut BufReader::new(stream)) else { return };
    let answer = Arc::clone(&script.lock().answer);
    let reply = answer(&request.target);
    script.lock().requests.push(request);
    // A client that has seen enough hangs up first.
    let _ = reply.send(stream);
}
