//! Takes in clients and drops those that stall, so that no number of them can stop a server.

mod unread;

use std::{io, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use parking_lot::Mutex;
use tokio::{
    io::{AsyncWriteExt, copy, sink},
    net::{TcpListener, TcpStream},
    sync::watch,
    task::JoinHandle,
    time::{Instant, sleep, timeout, timeout_at},
};

const MOST_CLIENTS: u64 = 4096;
/// File descriptors that are kept from clients, for the server's own files and connections.
const RESERVED_FILES: u64 = 64;
/// The wait after a failure to accept, such as when the whole system is out of descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// Serves `routes` until `stop`, after which open connections get `grace` to finish. A client is dropped once
/// it has sent no request for `patience`. Each request carries the client's address as [`ConnectInfo`].
pub async fn serve(
    listener: TcpListener,
    routes: Router,
    patience: Duration,
    grace: Duration,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let room = room_for_clients()?;
    let stopping = watch::Sender::new(());
    let mut clients = Vec::new();
    let mut stop = pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        let Ok((stream, address)) = accepted else {
            sleep(ACCEPT_PAUSE).await;
            continue;
        };
        make_room(&mut clients, room).await;
        clients.push(Client::start(stream, address, routes.clone(), patience, stopping.subscribe()));
    }
    drop(listener);
    stopping.send_replace(());
    _ = timeout(grace, stopping.closed()).await;
    Ok(())
}

/// Ends when the process is interrupted or terminated.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Ends when the process is interrupted.
#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

fn room_for_clients() -> io::Result<usize> {
    let files = rlimit::increase_nofile_limit(MOST_CLIENTS + RESERVED_FILES)?;
    Ok(files.saturating_sub(RESERVED_FILES).clamp(1, MOST_CLIENTS) as usize)
}

/// The client that has been quiet for longest makes way, or a crowd of stalled ones would shut out the rest.
async fn make_room(clients: &mut Vec<Client>, room: usize) {
    if clients.len() >= room {
        clients.retain(|client| !client.task.is_finished());
    }
    if clients.len() >= room
        && let Some(quietest) = (0..clients.len()).min_by_key(|&index| *clients[index].deadline.lock())
    {
        let Client { task, .. } = clients.swap_remove(quietest);
        task.abort();
        // Its descriptor is free only once the task has ended.
        _ = task.await;
    }
}

struct Client {
    task: JoinHandle<()>,
    /// Only a whole request head puts this off. So one clock catches a client that stalls or trickles in a
    /// head or a body, idles, or does not read its answer.
    deadline: Arc<Mutex<Instant>>,
}

impl Client {
    fn start(
        stream: TcpStream,
        address: SocketAddr,
        routes: Router,
        patience: Duration,
        mut stopping: watch::Receiver<()>,
    ) -> Self {
        _ = stream.set_nodelay(true);
        let deadline = Arc::new(Mutex::new(Instant::now() + patience));
        let (routes, renewed) = (TowerToHyperService::new(routes), Arc::clone(&deadline));
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(address));
            *renewed.lock() = Instant::now() + patience;
            let (request, warn) = unread::watch(request);
            let answer = routes.call(request);
            async move { answer.await.map(warn) }
        });
        let talk = async move {
            let mut connection = http1::Builder::new().serve_connection(TokioIo::new(stream), service);
            tokio::select! {
                _ = &mut connection => {}
                _ = stopping.changed() => {
                    let mut connection = pin!(connection);
                    connection.as_mut().graceful_shutdown();
                    _ = connection.await;
                    return;
                }
            }
            tokio::select! {
                _ = linger(connection.into_parts().io.into_inner()) => {}
                _ = stopping.changed() => {}
            }
        };
        Self { task: tokio::spawn(run_until(Arc::clone(&deadline), talk)), deadline }
    }
}

/// Discards what a client still sends. Closing on a body that was refused unread would reset the connection,
/// and the client would take that for a broken network and never see the refusal.
async fn linger(mut stream: TcpStream) -> io::Result<u64> {
    stream.shutdown().await?;
    copy(&mut stream, &mut sink()).await
}

async fn run_until(deadline: Arc<Mutex<Instant>>, connection: impl Future) {
    let mut connection = pin!(connection);
    loop {
        let due = *deadline.lock();
        if due <= Instant::now() || timeout_at(due, &mut connection).await.is_ok() {
            break;
        }
    }
}
