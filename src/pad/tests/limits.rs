//! Clients that are too large, too slow or too many.

use std::io::{ErrorKind, Read, Result, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use super::room::Room;
use crate::pad::server::limits::{BODY_BYTES, CONNECTIONS, HEADER_BYTES, IN_THIS_TEST, Patience};

/// What the table says before it hangs up. It fails if the table never does.
fn last_words(mut stream: TcpStream) -> String {
    let mut words = Vec::new();
    let end = stream.read_to_end(&mut words).map_err(|error| error.kind());
    assert!(matches!(end, Ok(_) | Err(ErrorKind::ConnectionReset)), "{end:?}");
    String::from_utf8(words).unwrap()
}

#[test]
fn a_request_that_is_too_large_or_senseless_is_refused_before_it_has_all_come() -> Result<()> {
    let (_room, [mut ann, _]) = Room::playing(["Ann", "Bo"], None);
    let start = format!("POST {}/pad HTTP/1.1\r\nHost: {}\r\n", ann.path, ann.host);
    let chunk = format!("{:x}\r\n{}", 2 * BODY_BYTES, " ".repeat(BODY_BYTES + 1));
    for (rest, status) in [
        (format!("Cookie: {}", "a".repeat(HEADER_BYTES)), 431),
        (format!("Content-Length: {}\r\n\r\n", BODY_BYTES + 1), 413),
        (format!("Transfer-Encoding: chunked\r\n\r\n{chunk}"), 413),
        (format!("Content-Length: 999\r\n\r\n{}", "[".repeat(999)), 400),
        ("\0\0\r\n\r\n".to_owned(), 400),
    ] {
        let mut stream = ann.connect()?;
        stream.write_all(format!("{start}{rest}").as_bytes())?;
        let words = last_words(stream);
        assert!(words.starts_with(&format!("HTTP/1.1 {status}")), "{status}: {words}");
    }
    assert_eq!(ann.tap("Send THOR1 R1-A1")?.refusal(), "");
    Ok(())
}

#[test]
fn a_client_that_stops_sending_is_hung_up_on() -> Result<()> {
    assert!(2 * IN_THIS_TEST.get().sending <= Duration::from_secs(10));
    IN_THIS_TEST.set(Patience { sending: Duration::from_millis(300), ..IN_THIS_TEST.get() });
    let (_room, [ann, _]) = Room::playing(["Ann", "Bo"], None);
    let request = ann.request_for(&ann.question_for("Seal"));
    let streams = [0, 20, request.len() - 1].map(|length| {
        let mut stream = ann.connect().unwrap();
        stream.write_all(&request.as_bytes()[..length]).map(|()| stream).unwrap()
    });
    let [silent, in_headers, in_body] = streams.map(last_words);
    assert!(silent.is_empty() && in_headers.is_empty() && in_body.starts_with("HTTP/1.1 408"));
    Ok(())
}

#[test]
fn a_wait_with_no_news_is_answered_without_the_view() -> Result<()> {
    IN_THIS_TEST.set(Patience { waiting: Duration::from_millis(50), ..IN_THIS_TEST.get() });
    let (_room, [mut ann, _]) = Room::playing(["Ann", "Bo"], None);
    assert!(ann.wait()?.answer["html"].is_null());
    Ok(())
}

#[test]
fn silent_connections_push_out_one_another_and_no_pad() -> Result<()> {
    // So that only the limit on their number can end them.
    IN_THIS_TEST.set(Patience { sending: Duration::from_secs(600), ..IN_THIS_TEST.get() });
    let (room, [ann, mut bo]) = Room::playing(["Ann", "Bo"], None);
    let mut waiting = ann.connect()?;
    let wait = ann.request_for(&serde_json::json!({ "wish": { "wait": ann.answer["mark"] } }));
    waiting.write_all(wait.as_bytes())?;
    bo.look()?;

    let mut silent: Vec<_> = (0..CONNECTIONS + 8).map(|_| ann.connect().unwrap()).collect();
    silent.drain(..8).for_each(|oldest| assert_eq!(last_words(oldest), ""));
    assert!(room.guest().look()?.html().contains("Who are you?"));
    bo.tap("SealAnyway")?;
    let mut status = [0; 12];
    waiting.read_exact(&mut status)?;
    assert_eq!(&status, b"HTTP/1.1 200");
    Ok(())
}

#[test]
fn a_seat_that_floods_and_never_reads_holds_up_no_other() -> Result<()> {
    let (_room, [ann, mut bo]) = Room::playing(["Ann", "Bo"], None);
    let (requests, is_over) =
        (ann.request_for(&ann.question_for("Send THOR1 R1-A1")).repeat(100), AtomicBool::new(false));
    let flood = || {
        while let (false, Ok(mut stream)) = (is_over.load(Ordering::Relaxed), ann.connect()) {
            let _ = stream.set_write_timeout(Some(Duration::from_millis(50)));
            while !is_over.load(Ordering::Relaxed) && stream.write_all(requests.as_bytes()).is_ok() {
                thread::yield_now();
            }
        }
    };
    let outcome = thread::scope(|scope| {
        (0..3).for_each(|_| _ = scope.spawn(flood));
        let taps = bo.sees("Turn 1").and_then(|bo| (0..40).try_fold(bo, |bo, _| bo.tap("Send KD3 R2-A1")?.tap("Undo")));
        let sealed = taps.and_then(|bo| bo.tap("SealAnyway").map(|it| it.html().to_owned()));
        is_over.store(true, Ordering::Relaxed);
        sealed
    });
    assert!(outcome?.contains("Your orders are sealed."));
    Ok(())
}

#[test]
fn closing_the_table_closes_the_socket() -> Result<()> {
    let (room, [mut ann, _]) = Room::playing(["Ann", "Bo"], None);
    room.at_table(|it| it.pads = None);
    // Another test may have been given the port by now, but cannot know the link.
    assert!(ann.look().is_err());
    Ok(())
}
