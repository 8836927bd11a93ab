//! Nobody learns, or does, what is not theirs to.

use std::io::Result;
use std::time::Duration;

use rand::RngExt;
use strum::VariantArray;

use super::Phone;
use super::room::Room;
use crate::chance::{self, Chance};
use crate::pad::server::limits::{IN_THIS_TEST, Patience};
use crate::pad::wire::Word;
use crate::play::raid::phones::{Guests, HostCommand};
use crate::play::raid::{Edit, SeatCommand};
use crate::raid::{Crew, Robot};

fn one_of<T: Copy>(options: &[T], chance: &mut Chance) -> T {
    options[chance.random_range(0..options.len())]
}

fn order(chance: &mut Chance) -> String {
    format!(
        "{} {}",
        one_of(&Robot::ALL, chance),
        one_of(&["R1-A1", "R2-A1", "R3-A1", "R4-A1", "R5-A1", "R1-C3"], chance)
    )
}

/// Something that only its own seat may know of.
fn drafting(chance: &mut Chance) -> String {
    let others = ["Undo", "Home", "Again", "TakeTip", "KeepPlanning"];
    let word = match chance.random_range(0..90) {
        0 => "Tip",
        1..30 => one_of(&others, chance),
        _ => "Send",
    };
    format!("{word} {}", order(chance))
}

/// Every byte that Ann's phone and a guest's are sent, up to the end of the reveal, and then Ann's haul. `seed` decides
/// what is done in sight of all, and what Ann drafts; `others_seed` what the others draft in between.
fn all_that_is_sent(seed: u64, others_seed: u64) -> Result<(Vec<String>, String)> {
    let (chance, others) = (&mut chance::for_decision(seed, 0), &mut chance::for_decision(others_seed, 1));
    IN_THIS_TEST.set(Patience { absence: Duration::from_secs(600), ..IN_THIS_TEST.get() });
    let room = Room::new("Ann,Bo,Cy,Di", Some(900), Guests::Listed);
    let mut phones = ["Ann", "Bo", "Cy"].map(|name| room.phone(name));
    let at_the_keyboard = |command| room.at_table(|it| it.curtains.plan(command, it.now)).unwrap();
    room.host(HostCommand::Begin).unwrap();
    at_the_keyboard(SeatCommand::Open);
    let (mut guest, mut sent) = (room.guest(), Vec::new());
    let mut note = |ann: &mut Phone| -> Result<()> {
        room.wait(1);
        // The milliseconds that the answer took are taken off the table's own figure.
        let clock = room.at_table(|it| it.curtains.time_left_on_phones(it.now));
        let counted = format!("\"clock\":{}", ann.look()?.answer["clock"]);
        sent.extend([
            ann.received.replace(&counted, &format!("{clock:?}")),
            guest.look()?.received.clone(),
            guest.get("/game.html")?,
        ]);
        Ok(())
    };
    for _ in 0..25 {
        for _ in 0..others.random_range(0..4) {
            phones[others.random_range(1..3)].look()?.tap(&drafting(others))?;
            let (robot, target) = (one_of(&Robot::ALL, others), one_of(&["R1-A1", "R2-A1", "home"], others));
            at_the_keyboard(SeatCommand::Edit(Edit::Send(Crew::default().with(robot), target.parse().ok())));
        }
        match chance.random_range(0..4) {
            0 => phones[chance.random_range(0..3)].look()?.tap(one_of(&["SealAnyway", "Reopen", "Reopen"], chance))?,
            _ => phones[0].look()?.tap(&drafting(chance))?,
        };
        note(&mut phones[0])?;
    }
    at_the_keyboard(SeatCommand::SealAnyway);
    phones.iter_mut().try_for_each(|phone| phone.look()?.tap("SealAnyway").map(drop))?;
    phones[0].look()?.tap("Signal")?.sees("Skip")?;
    note(&mut phones[0])?;
    Ok((sent, phones[0].tap("Skip")?.html().to_owned()))
}

#[test]
fn no_byte_sent_to_one_phone_depends_on_another_seats_unrevealed_orders() -> Result<()> {
    let mut differing_hauls = 0;
    for seed in 0..8 {
        let ((sent, haul), (sent_again, other_haul)) =
            (all_that_is_sent(seed, seed)?, all_that_is_sent(seed, seed + 99)?);
        sent.iter().zip(&sent_again).for_each(|(one, other)| assert_eq!(one, other, "seed {seed}"));
        differing_hauls += usize::from(haul != other_haul);
    }
    assert!(differing_hauls >= 7, "{differing_hauls}");
    Ok(())
}

#[test]
fn no_phone_acts_for_another_seat() -> Result<()> {
    let (mut carried_out, mut refused) = (0, 0);
    for seed in 0..8 {
        let chance = &mut chance::for_decision(seed, 0);
        let (room, [mut ann, mut bo, freed]) = Room::playing(["Ann", "Bo", "Cy"], None);
        room.host(HostCommand::Free(2)).unwrap();
        let mut guessing = room.guest();
        guessing.seat = ann.seat.as_ref().map(|secret| secret[1..].to_owned());
        bo.look()?;
        let mut rivals = [bo, freed, room.guest(), room.phone("Cy"), guessing];
        let own_part = |ann: &mut Phone| -> Result<_> {
            let stamp = ann.look()?.answer["stamp"]["seat"].clone();
            // Who has sealed or reopened is public, and does change.
            let (_, page) = ann.html().split_once("<main>").unwrap();
            let (board, rest) = page.split_once("<p class=\"news\"").unwrap();
            let dock = rest.split_once("</p>").unwrap().1.split("Waiting for").next().unwrap();
            Ok((stamp, format!("{board}{dock}")))
        };
        for _ in 0..60 {
            ann.look()?.tap(
                &one_of(
                    &["SealAnyway".to_owned(), "Reopen".into(), format!("Send {}", order(chance))].each_ref(),
                    chance,
                )
                .clone(),
            )?;
            let before = own_part(&mut ann)?;
            let rival = &mut rivals[one_of(&[0, 0, 0, 1, 2, 3, 4], chance)];
            // A rival may have overheard Ann's stamp, or have the same by chance.
            let own_stamp = rival.look()?.answer["stamp"].take();
            rival.answer["stamp"] =
                if chance.random_bool(0.5) && !own_stamp.is_null() { own_stamp } else { ann.answer["stamp"].clone() };
            let word = one_of(&Word::VARIANTS[..Word::Leave as usize], chance);
            let is_refused = !rival.tap(&format!("{} {}", word.key(), order(chance)))?.refusal().is_empty();
            (carried_out, refused) = (carried_out + usize::from(!is_refused), refused + usize::from(is_refused));
            assert_eq!(own_part(&mut ann)?, before, "seed {seed}, {word:?}");
        }
    }
    assert!(carried_out > 20 && refused > 200, "{carried_out} {refused}");
    Ok(())
}

#[test]
fn without_the_link_a_request_learns_nothing() -> Result<()> {
    let ((room, [ann, _]), other) = (Room::playing(["Ann", "Bo"], None), Room::new("Cy,Di,Ed", None, Guests::Listed));
    let nearly = &ann.path[..ann.path.len() - 1];
    for path in ["", "/", "/favicon.ico", nearly, &format!("{}x", ann.path), "/../../etc/passwd", "//pad"] {
        let [here, there] = [&room, &other].map(|room| {
            let mut stranger = room.guest();
            (stranger.path, stranger.seat) = (path.to_owned(), ann.seat.clone());
            [stranger.get("/").unwrap(), stranger.get("/pad.js").unwrap(), stranger.look().err().unwrap().to_string()]
        });
        assert!(here == there && here.iter().all(|it| it.starts_with("HTTP/1.1 404")), "{path}: {here:?}");
    }
    assert_ne!(room.guest().path, other.guest().path);
    Ok(())
}

#[test]
fn the_link_works_in_any_letter_case_and_leads_to_no_file() -> Result<()> {
    let (room, [mut ann, _]) = Room::playing(["Ann", "Bo"], None);
    for thing in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/pad.js/..", "//etc/passwd", "/saves"] {
        assert!(ann.get(thing)?.starts_with("HTTP/1.1 404"), "{thing}");
    }
    ann.path = ann.path.to_uppercase();
    let page = ann.get("/")?;
    assert!(page.contains("default-src 'none'") && !page.contains("access-control") && !page.contains("Ann"));

    ann.tap("Send THOR1 R1-A1")?.tap("SealAnyway")?;
    let files = room.files();
    assert!(files.contains("R1-A1") && !files.contains(&ann.seat.unwrap()) && !files.contains(&room.guest().path[1..]));
    Ok(())
}

#[test]
fn a_foreign_host_or_origin_is_refused() -> Result<()> {
    let (_room, [mut ann, _]) = Room::playing(["Ann", "Bo"], None);
    let (request, host) = (ann.request_for(&ann.question_for("SealAnyway")), ann.host.clone());
    let (own_host, own_origin) = (format!("Host: {host}\r\n"), format!("Origin: http://{host}\r\n"));
    let forgeries = [
        (&own_host, host.replace("127.0.0.1", "Host: rebound.example") + "\r\n"),
        (&own_host, "Host: 127.0.0.1\r\n".to_owned()),
        (&own_host, String::new()),
        (&own_host, format!("{own_host}Host: rebound.example\r\n")),
        (&own_origin, "Origin: null\r\n".to_owned()),
        (&own_origin, "Origin: http://127.0.0.1:1\r\n".to_owned()),
        (&own_origin, format!("Origin: http://{host}.example\r\n")),
        (&own_origin, format!("Origin: https://{host}\r\n")),
        (&"POST ".to_owned(), "POST http://rebound.example".to_owned()),
    ];
    for (own, forged) in forgeries {
        assert!(ann.send(&request.replace(own, &forged))?.starts_with("HTTP/1.1 403"), "{forged}");
    }
    assert!(ann.look()?.html().contains("Nobody has sealed") && ann.send(&request)?.contains("Sealed: Ann."));
    Ok(())
}

#[test]
fn a_name_is_text_on_every_pad() -> Result<()> {
    let room = Room::new("Ann,Bo", None, Guests::Listed);
    let mut intruder = room.phone("\"><script>x</b>");
    assert!(room.guest().join("a\u{1b}[2J")?.refusal().contains("control character"));
    room.host(HostCommand::ToKeyboard(2)).unwrap();
    let html = intruder.look()?.html().to_owned();
    assert!(html.contains("data-name=\"&quot;&gt;&lt;script&gt;x&lt;/b&gt;\"") && !html.contains("<script"), "{html}");
    Ok(())
}
