//! Who is let in, and the five things that can be asked for. No part of a request ever names a file.

use std::net::SocketAddr;
use std::sync::Arc;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::{Method, Request, StatusCode};
use tokio::time::timeout;

use super::desk::{Desk, Failure};
use super::limits::BODY_BYTES;
use crate::language::{Language, tr};
use crate::pad::view;
use crate::pad::wire::Question;

type Response = hyper::Response<Full<Bytes>>;

/// A header, unlike a cookie, is not sent for another site.
const SEAT: &str = "x-seat";
const HTML: &str = "text/html; charset=utf-8";
const PAD_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const KEEPSAKE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

/// Which secrets a request has shown.
pub(super) enum Trust {
    Link = 1,
    Seat,
}

pub(super) async fn respond(
    request: Request<Incoming>,
    own_address: SocketAddr,
    desk: &Arc<Desk>,
    note_trust: impl Fn(Trust),
) -> Response {
    let (request, body) = request.into_parts();
    let (headers, path) = (&request.headers, request.uri.path().trim_matches('/'));
    let (secret, thing) = path.split_once('/').unwrap_or((path, ""));
    let asked_for = text_of(headers, header::ACCEPT_LANGUAGE).and_then(language_of);
    if request.uri.authority().is_some() || !is_from_our_page(headers, own_address) {
        return refusal(StatusCode::FORBIDDEN);
    } else if !desk.link.is(secret) {
        // Even the table's language is not for a stranger.
        let advice = asked_for.unwrap_or(Language::English).during(|| tr!("Scan the code on the table again."));
        return closing(content(StatusCode::NOT_FOUND, "text/plain; charset=utf-8", advice));
    }
    note_trust(Trust::Link);
    let language = asked_for.unwrap_or(desk.language);
    match (request.method, thing) {
        (Method::GET, "") => found(HTML, language.during(|| view::shell(desk.link.reveal()).into_string())),
        (Method::GET, "pad.css") => found("text/css; charset=utf-8", view::STYLE),
        (Method::GET, "pad.js") => found("text/javascript; charset=utf-8", view::SCRIPT),
        (Method::GET, "game.html") => desk.keepsake(language).await.map_or(refusal(StatusCode::NOT_FOUND), download),
        (Method::POST, "pad") => {
            let caller = desk.caller(text_of(headers, HeaderName::from_static(SEAT)), language);
            caller.visit.iter().for_each(|_| note_trust(Trust::Seat));
            let answer = async {
                let answer = desk.answer(question(body, desk).await?, &caller).await.map_err(status)?;
                serde_json::to_vec(&answer).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
            };
            answer.await.map_or_else(refusal, |json| found("application/json", json))
        }
        _ => refusal(StatusCode::NOT_FOUND),
    }
}

/// A name that has been pointed at this address shows in `Host`, and another site's script in `Origin`.
fn is_from_our_page(headers: &HeaderMap, own_address: SocketAddr) -> bool {
    let own = SocketAddr::new(own_address.ip().to_canonical(), own_address.port()).to_string();
    // A browser leaves out the port that http has anyway.
    let is_own =
        |host: &[u8]| [Some(&*own), own.strip_suffix(":80")].into_iter().flatten().any(|it| it.as_bytes() == host);
    let all = |name| headers.get_all(name).iter().map(HeaderValue::as_bytes);
    all(header::HOST).map(is_own).eq([true])
        && all(header::ORIGIN).all(|origin| origin.strip_prefix(b"http://").is_some_and(is_own))
}

fn text_of(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// The first that we have, of a list such as `de, ru-RU;q=0.9`. Browsers send theirs in order.
fn language_of(accepted: &str) -> Option<Language> {
    accepted.split(',').find_map(|entry| Language::named(entry.split(';').next()?.trim()))
}

async fn question(body: Incoming, desk: &Desk) -> Result<Question, StatusCode> {
    if body.size_hint().lower() > BODY_BYTES as u64 {
        return Err(StatusCode::PAYLOAD_TOO_LARGE);
    }
    let whole = timeout(desk.patience.sending, Limited::new(body, BODY_BYTES).collect()).await;
    let whole = whole.map_err(|_| StatusCode::REQUEST_TIMEOUT)?.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
    serde_json::from_slice(&whole.to_bytes()).map_err(|_| StatusCode::BAD_REQUEST)
}

fn status(failure: Failure) -> StatusCode {
    match failure {
        Failure::Senseless => StatusCode::BAD_REQUEST,
        Failure::TableHasClosed => StatusCode::GONE,
    }
}

fn found(kind: &'static str, body: impl Into<Bytes>) -> Response {
    content(StatusCode::OK, kind, body)
}

fn download(page: Bytes) -> Response {
    let mut response = with(found(HTML, page), header::CONTENT_SECURITY_POLICY, KEEPSAKE_POLICY);
    let attachment = format!("attachment; filename=\"spoils-raid-{}.html\"", jiff::ZonedDateTime::now().date());
    response.headers_mut().extend(attachment.parse().map(|value| (header::CONTENT_DISPOSITION, value)));
    response
}

fn refusal(status: StatusCode) -> Response {
    closing(content(status, "text/plain", status.canonical_reason().unwrap_or_default()))
}

fn closing(response: Response) -> Response {
    with(response, header::CONNECTION, "close")
}

fn content(status: StatusCode, kind: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, PAD_POLICY),
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    headers.into_iter().fold(response, |response, (name, value)| with(response, name, value))
}

fn with(mut response: Response, name: HeaderName, value: &'static str) -> Response {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
    response
}
