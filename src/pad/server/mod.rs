//! The thread that speaks HTTP to the phones.

mod connections;
mod desk;
mod keys;
pub(super) mod limits;
mod routes;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use tokio::sync::{mpsc, watch};

use self::desk::Desk;
use super::address::Door;
use super::post::{Bulletin, Letter};
use super::secret::Secret;
use crate::play::Workers;

/// Dropping it tells the phones that the table has closed, and closes the socket.
pub(super) struct Server {
    address: SocketAddr,
    link: String,
    letters: mpsc::Receiver<Letter>,
    /// The thread ends with it.
    bulletins: Option<watch::Sender<Bulletin>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub(super) fn start(Door { listener, address }: Door, first: Bulletin, table: Workers) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;

        let (secret, (post, letters)) = (Secret::for_a_link()?, mpsc::channel(limits::CONNECTIONS));
        let (link, (bulletins, bulletin)) = (format!("http://{address}/{}", secret.reveal()), watch::channel(first));
        let desk = Arc::new(Desk::new(secret, bulletin, post, table));
        let thread = thread::Builder::new().name("phones".into()).spawn(move || {
            runtime.spawn(desk.clone().watch_for_absences());
            runtime.block_on(connections::serve(listener, desk));
            // A page that is being worked out is not waited for.
            runtime.shutdown_background();
        })?;
        Ok(Self { address, link, letters, bulletins: Some(bulletins), thread: Some(thread) })
    }

    pub(super) fn address(&self) -> SocketAddr {
        self.address
    }

    pub(super) fn link(&self) -> &str {
        &self.link
    }

    pub(super) fn letters(&mut self, most: usize) -> Vec<Letter> {
        std::iter::from_fn(|| self.letters.try_recv().ok()).take(most).collect()
    }

    /// A clock that merely runs is no news.
    pub(super) fn publish(&self, bulletin: Bulletin) {
        let Some(bulletins) = &self.bulletins else { return };
        bulletins.send_if_modified(|last| std::mem::replace(last, bulletin).views != last.views);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.bulletins = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
