//! Takes connections, and keeps them within their limits.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{self, JoinHandle};
use tokio::time::sleep;

use super::desk::Desk;
use super::limits::{CONNECTIONS, HEADER_BYTES};
use super::routes;

/// After the table has closed, waiting pads have this long to be told.
const FAREWELL: Duration = Duration::from_millis(25);
/// The system has run out of something, which asking again at once would not mend.
const AFTER_A_FAILURE: Duration = Duration::from_millis(50);

struct Connection {
    peer: IpAddr,
    /// The most that any of its requests has proved.
    trust: Arc<AtomicU8>,
    task: JoinHandle<()>,
}

/// Returns when the table has closed.
pub(super) async fn serve(listener: TcpListener, desk: Arc<Desk>) {
    let accepting = task::spawn(accept(listener, desk.clone()));
    desk.table_has_closed().await;
    accepting.abort();
    sleep(FAREWELL).await;
}

async fn accept(listener: TcpListener, desk: Arc<Desk>) {
    let mut open: Vec<Connection> = Vec::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(AFTER_A_FAILURE).await;
            continue;
        };
        open.retain(|connection| !connection.task.is_finished());
        // To refuse the newcomer instead would let whoever holds every connection keep all phones out.
        if let Some(index) = least_deserving(&open).filter(|_| open.len() >= CONNECTIONS) {
            open.remove(index).task.abort();
        }
        let trust = Arc::<AtomicU8>::default();
        open.push(Connection {
            peer: peer.ip(),
            task: task::spawn(converse(stream, desk.clone(), trust.clone())),
            trust,
        });
        task::yield_now().await;
    }
}

/// Of the device that has the most connections, the oldest of those that have proved the least.
fn least_deserving(open: &[Connection]) -> Option<usize> {
    let rank = |it: &Connection| {
        let others = open.iter().filter(|other| other.peer != it.peer).count();
        (others, it.trust.load(Ordering::Relaxed))
    };
    (0..open.len()).min_by_key(|&index| rank(&open[index]))
}

async fn converse(stream: TcpStream, desk: Arc<Desk>, trust: Arc<AtomicU8>) {
    let (Ok(own_address), Ok(())) = (stream.local_addr(), stream.set_nodelay(true)) else { return };
    let service = service_fn(|request| async {
        // Each connection gets one request in a round, however many it has sent.
        task::yield_now().await;
        let note_trust = |proved| _ = trust.fetch_max(proved as u8, Ordering::Relaxed);
        Ok::<_, Infallible>(routes::respond(request, own_address, &desk, note_trust).await)
    });
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(desk.patience.sending)
        .max_buf_size(HEADER_BYTES)
        .auto_date_header(false)
        .serve_connection(TokioIo::new(stream), service)
        .await;
}
