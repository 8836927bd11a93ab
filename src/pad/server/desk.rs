//! Answers a pad's questions, from the bulletin or with a letter to the table.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use hyper::body::Bytes;
use tokio::sync::{Mutex, mpsc, oneshot, watch};
use tokio::task;
use tokio::time::{Instant, sleep, timeout_at};

use super::keys::{Keys, Visit};
use super::limits::{self, Patience};
use crate::language::{Language, tr};
use crate::pad::post::{Bulletin, Letter, Reply};
use crate::pad::secret::Secret;
use crate::pad::view::{self, Pad};
use crate::pad::wire::{Answer, Focus, Question, Wish};
use crate::play::Workers;
use crate::play::raid::Refusal;
use crate::play::raid::phones::{PhoneId, Role};
use crate::raid::Crew;
use crate::seats::{Name, NameError};
use crate::text;

/// A shorter one could be guessed, and is as good as the seat's secret.
const SHORTEST_NONCE: usize = 24;

pub(super) struct Desk {
    pub(super) link: Secret,
    pub(super) patience: Patience,
    /// For a phone whose own language we do not have.
    pub(super) language: Language,
    keys: Keys,
    /// One claim is made at a time, so that two tries of it cannot both take a seat.
    claiming: Arc<Mutex<()>>,
    bulletin: watch::Receiver<Bulletin>,
    post: mpsc::Sender<Letter>,
    table: Workers,
}

/// Why a question has no answer.
pub(super) enum Failure {
    /// No pad would have asked it.
    Senseless,
    TableHasClosed,
}

/// Who asks.
pub(super) struct Caller<'a> {
    pub(super) visit: Option<Visit<'a>>,
    /// Whether it came with a seat's secret, good or not.
    had_a_seat: bool,
    language: Language,
}

impl Desk {
    pub(super) fn new(
        link: Secret,
        bulletin: watch::Receiver<Bulletin>,
        post: mpsc::Sender<Letter>,
        table: Workers,
    ) -> Self {
        let (keys, claiming) = Default::default();
        Self {
            link,
            patience: limits::patience(),
            language: Language::current(),
            keys,
            claiming,
            bulletin,
            post,
            table,
        }
    }

    pub(super) async fn table_has_closed(&self) {
        let mut bulletin = self.bulletin.clone();
        while bulletin.changed().await.is_ok() {}
    }

    pub(super) async fn watch_for_absences(self: Arc<Self>) {
        loop {
            sleep(self.patience.absence / 4).await;
            self.report_touch();
        }
    }

    pub(super) fn caller(&self, seat_secret: Option<&str>, language: Language) -> Caller<'_> {
        let visit = seat_secret.and_then(|secret| self.keys.visit(secret));
        self.report_touch();
        Caller { visit, had_a_seat: seat_secret.is_some(), language }
    }

    pub(super) async fn answer(self: &Arc<Self>, question: Question, caller: &Caller<'_>) -> Result<Answer, Failure> {
        let (thumb, phone) = (question.focus(), caller.visit.as_ref().map(|visit| visit.phone));
        // Any tap empties the hand.
        let focus = if let Wish::Tap { .. } = question.wish { Focus { hand: Crew::default(), ..thumb } } else { thumb };
        let refused = |why: &dyn Fn() -> String| Answer {
            refusal: Some(caller.language.during(why)),
            ..self.show(phone, focus, caller)
        };
        Ok(match question.wish {
            Wish::Wait(seen) => self.wait(&seen, phone, focus, caller).await?,
            Wish::Tap { word, stamp } => {
                let tap = word.tap(stamp, thumb).ok_or(Failure::Senseless)?;
                let outcome = match phone {
                    Some(phone) => self.ask_table(|reply| Letter::Tap(phone, tap, reply)).await?,
                    None => Err(Refusal::NotSeated),
                };
                outcome.map_or_else(|it| refused(&|| it.to_string()), |()| self.show(phone, focus, caller))
            }
            Wish::Join { nonce, .. } if nonce.len() < SHORTEST_NONCE => return Err(Failure::Senseless),
            // A phone has one seat at most.
            Wish::Join { .. } if phone.is_some_and(|phone| self.knows(phone)) => self.show(phone, focus, caller),
            Wish::Join { name, nonce } => match name.parse() {
                Err(NameError::TooWide(_)) => refused(&|| tr!("That name is too long.").to_owned()),
                Err(error) => refused(&|| text::sentence(&error)),
                Ok(name) => match self.clone().claim(name, nonce).await? {
                    Ok((phone, secret)) => {
                        Answer { seat: Some(secret.reveal().to_owned()), ..self.show(Some(phone), focus, caller) }
                    }
                    Err(refusal) => refused(&|| refusal.to_string()),
                },
            },
        })
    }

    /// The page of the last game to have ended.
    pub(super) async fn keepsake(&self, language: Language) -> Option<Bytes> {
        let keepsake = self.bulletin.borrow().keepsake.clone()?;
        // As a task of its own it is finished, and kept, even if this request is dropped.
        let page = task::spawn(async move {
            let (_, page) = keepsake.pages.iter().find(|(it, _)| *it == language)?;
            let (game, folders) = (keepsake.game.clone(), keepsake.folders.clone());
            let work_out = || task::spawn_blocking(move || language.during(|| game.page(&folders).into()));
            page.get_or_try_init(work_out).await.ok().cloned()
        });
        page.await.ok()?
    }

    async fn wait(
        &self,
        seen: &str,
        phone: Option<PhoneId>,
        focus: Focus,
        caller: &Caller<'_>,
    ) -> Result<Answer, Failure> {
        let (mut bulletin, end) = (self.bulletin.clone(), Instant::now() + self.patience.waiting);
        let mut view = bulletin.borrow_and_update().views.of(phone);
        let mut answer = self.show(phone, focus, caller);
        while answer.mark == seen {
            let Ok(change) = timeout_at(end, bulletin.changed()).await else {
                return Ok(Answer { html: None, clock: bulletin.borrow().clock_for(&view), ..answer });
            };
            change.map_err(|_| Failure::TableHasClosed)?;
            // Most news is another seat's, and needs no drawing to be found the same.
            let latest = bulletin.borrow_and_update().views.of(phone);
            if std::mem::replace(&mut view, latest) != view {
                answer = self.show(phone, focus, caller);
            }
        }
        Ok(answer)
    }

    fn show(&self, phone: Option<PhoneId>, focus: Focus, caller: &Caller) -> Answer {
        let bulletin = self.bulletin.borrow().clone();
        let view = bulletin.views.of(phone);
        let pad = Pad {
            view: &view,
            focus,
            has_a_clock: bulletin.clock.is_some(),
            has_a_keepsake: bulletin.keepsake.is_some(),
            had_a_seat: caller.had_a_seat,
        };
        let html = caller.language.during(|| view::pad(&pad).into_string());
        let stamp = if let Role::Seated(own) = view.role { Some(own.stamp) } else { None };
        let mut mark = DefaultHasher::new();
        (&html, stamp).hash(&mut mark);
        Answer {
            mark: format!("{:016x}", mark.finish()),
            html: Some(html),
            scene: view::scene(&view),
            stamp,
            clock: bulletin.clock_for(&view),
            seat: None,
            refusal: None,
        }
    }

    async fn claim(self: Arc<Self>, name: Name, nonce: String) -> Result<Result<(PhoneId, Secret), Refusal>, Failure> {
        let turn = self.claiming.clone().lock_owned().await;
        // As a task of its own it goes on if the connection is lost, and the next try finds its key.
        let claim = task::spawn(async move {
            let _turn = turn;
            self.keys.keep(|phone| self.knows(phone));
            if let Some(earlier) = self.keys.claimed_with(&nonce) {
                return Ok(Ok(earlier));
            }
            let secret = Secret::for_a_seat().map_err(|_| Failure::TableHasClosed)?;
            let outcome = self.ask_table(|reply| Letter::Join(name, reply)).await?;
            Ok(outcome.inspect(|&phone| self.keys.add(phone, secret.clone(), nonce.into())).map(|it| (it, secret)))
        });
        claim.await.map_err(|_| Failure::TableHasClosed)?
    }

    fn knows(&self, phone: PhoneId) -> bool {
        self.bulletin.borrow().views.of(Some(phone)).role != Role::Guest
    }

    async fn ask_table<T>(&self, letter: impl FnOnce(Reply<T>) -> Letter) -> Result<Result<T, Refusal>, Failure> {
        let (reply, outcome) = oneshot::channel();
        self.post.send(letter(reply)).await.map_err(|_| Failure::TableHasClosed)?;
        self.table.wake();
        outcome.await.map_err(|_| Failure::TableHasClosed)
    }

    fn report_touch(&self) {
        self.keys.report_changes(self.patience.absence, |phone, is_in_touch| {
            self.post.try_send(Letter::Touch(phone, is_in_touch)).inspect(|()| self.table.wake()).is_ok()
        });
    }
}
