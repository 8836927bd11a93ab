//! Six pads on the loopback address: their taps and seals, the first load, and the table's rest and memory.

#[path = "../../tests/support/phone.rs"]
mod phone;
#[path = "../support/mod.rs"]
mod support;
mod table;
#[path = "../support/terminal.rs"]
#[expect(dead_code, reason = "no frame is timed here")]
mod terminal;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};
use std::{io, thread};

use anyhow::{Context, Result, ensure};
use phone::Phone;
use serde_json::json;
use support::{median, peak_memory};
use table::{Disk, NAMES, Table};

/// Eight robots to five compartments. With the seal that is 14 taps.
const ORDERS: [&str; 5] =
    ["Send THOR1 MK1 R1-A1", "Send MIC2 R2-A1", "Send HEX3 ST2 KD3 R3-A1", "Send CHEM4 R4-A1", "Send GRAF5 R5-A1"];
/// Several times as quick as a thumb.
const BETWEEN_TAPS: Duration = Duration::from_millis(40);
const TURNS: usize = 25;

fn main() -> Result<()> {
    for (disk, name) in [(Disk::Own, "this disk"), (Disk::Slow, "a 50 ms fsync")] {
        let Times { taps, seals } = play(&mut Table::open(disk)?)?;
        println!("{name}: taps {}; seals {}", spread(taps), spread(seals));
    }
    println!("beside a flood: taps {}", spread(flooded()?));
    println!("a seal, from the disk to the last of six pads: {}", spread(seals_to_pads()?));
    first_load()?;
    rest()?;
    memory()
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let (count, usual, worst) = (times.len(), times[(times.len() * 99).div_ceil(100) - 1], times[times.len() - 1]);
    format!("{count}, median {:.1?}, 99% under {usual:.1?}, worst {worst:.1?}", median(times))
}

/// A seal waits for the disk by design, and is counted apart. Every other tap is in `taps`.
#[derive(Default)]
struct Times {
    taps: Vec<Duration>,
    seals: Vec<Duration>,
}

fn timed(phone: &mut Phone, question: &serde_json::Value) -> Result<Duration> {
    thread::sleep(BETWEEN_TAPS);
    let began = Instant::now();
    ensure!(phone.ask(question)?.refusal().is_empty(), "{question}: {}", phone.refusal());
    Ok(began.elapsed())
}

fn timed_tap(phone: &mut Phone, tap: &str) -> Result<Duration> {
    timed(phone, &phone.question_for(tap))
}

/// Whole games. The pads begin one after another, so that some tap while others seal.
fn play(table: &mut Table) -> Result<Times> {
    let mut all = Times::default();
    for turn in 1..=TURNS {
        let plan = |index: u32, phone: &mut Phone| -> Result<Times> {
            thread::sleep(3 * BETWEEN_TAPS * index);
            let mut taps = Vec::new();
            phone.look()?;
            for order in ORDERS {
                let robots: Vec<&str> = order.split(' ').collect();
                for count in 2..robots.len() {
                    taps.push(timed(phone, &json!({ "hand": robots[1..count], "wish": { "wait": "" } }))?);
                }
                taps.push(timed_tap(phone, order)?);
            }
            Ok(Times { taps, seals: vec![timed_tap(phone, "SealAnyway")?] })
        };
        let planned = thread::scope(|scope| {
            let pads: Vec<_> =
                (0..).zip(&mut table.phones).map(|(index, it)| scope.spawn(move || plan(index, it))).collect();
            pads.into_iter().map(|pad| pad.join().ok().context("a pad panicked")?).collect::<Result<Vec<_>>>()
        })?;
        for Times { taps, seals } in planned {
            all.taps.extend(taps);
            all.seals.extend(seals);
        }
        let leads = [(">Signal<", "Signal"), ("Skip", "Skip"), ("NextTurn", "NextTurn"), ("Rematch", "Rematch")];
        for (button, tap) in leads.into_iter().take(if turn % 5 == 0 { 4 } else { 3 }) {
            all.taps.push(timed_tap(table.phones[0].sees(button)?, tap)?);
        }
        table.news.try_iter().for_each(drop);
    }
    Ok(all)
}

/// One seat asks as fast as it is answered on four connections, and a stranger holds 200 silent ones.
fn flooded() -> Result<Vec<Duration>> {
    let (mut table, is_over) = (Table::open(Disk::Own)?, AtomicBool::new(false));
    let tabs: Vec<Phone> = (0..4).map(|_| table.phones[5].tab()).collect();
    let _silent = (0..200).map(|_| table.phones[5].connect()).collect::<io::Result<Vec<_>>>()?;
    thread::scope(|scope| {
        for mut tab in tabs {
            let is_over = &is_over;
            scope.spawn(move || {
                ORDERS.iter().cycle().find(|it| is_over.load(Ordering::Relaxed) || tab.tap(it).is_err())
            });
        }
        let taps =
            ORDERS.iter().chain(&["Home"]).cycle().take(300).map(|it| timed_tap(&mut table.phones[0], it)).collect();
        is_over.store(true, Ordering::Relaxed);
        taps
    })
}

/// Each seal is alone on the slow disk, so the last fsync before the first pad has it is its own.
fn seals_to_pads() -> Result<Vec<Duration>> {
    let (mut table, mut lags) = (Table::open(Disk::Slow)?, Vec::new());
    for seat in (0..NAMES.len()).cycle().take(120) {
        let tapped = SystemTime::now();
        table.phones[seat].look()?.tap("SealAnyway")?;
        ensure!(table.seals_on_disk()? == 1, "a seal was answered before it was in the file");
        let news = table.news.iter().filter(|(_, html)| html.contains(&format!("Sealed: {}.", NAMES[seat])));
        let mut times: Vec<SystemTime> = news.map(|(time, _)| time).take(NAMES.len()).collect();
        times.sort();
        let syncs: Vec<SystemTime> = table.syncs()?.into_iter().filter(|&time| time > tapped).collect();
        let [_file, folder] = syncs[..] else { anyhow::bail!("a seal took {} fsyncs", syncs.len()) };
        ensure!(folder < times[0], "a pad had a seal before the disk did");
        lags.push(times[NAMES.len() - 1].duration_since(folder)?);
        table.phones[seat].tap("Reopen")?;
        thread::sleep(Duration::from_millis(200));
    }
    Ok(lags)
}

fn first_load() -> Result<()> {
    let mut table = Table::open(Disk::Own)?;
    for language in ["en", "ru"] {
        let phone = &mut table.phones[0];
        phone.language = language;
        let files: io::Result<usize> =
            ["", "/pad.css", "/pad.js"].iter().map(|thing| Ok(phone.get(thing)?.len())).sum();
        println!("the first load with the board, in {language}: {} bytes", files? + phone.look()?.received.len());
    }
    Ok(())
}

fn rest() -> Result<()> {
    let (table, span) = (Table::open(Disk::Own)?, Duration::from_secs(60));
    thread::sleep(Duration::from_secs(1));
    let before = table.processor_time()?;
    thread::sleep(span);
    println!("idle for {span:?} with six pads waiting: {:.1?} of processor time", table.processor_time()? - before);
    Ok(())
}

fn memory() -> Result<()> {
    const REQUESTS: usize = 100_000;
    let mut table = Table::open(Disk::Own)?;
    for request in 0..REQUESTS {
        let (phone, round) = (&mut table.phones[request % NAMES.len()], request / NAMES.len());
        match round % 10 {
            0 => _ = phone.tab().get("")?,
            1 | 2 => _ = phone.look()?,
            3 => _ = phone.tap("Home")?,
            step => _ = phone.tap(ORDERS[step % ORDERS.len()])?,
        }
        table.news.try_iter().for_each(drop);
    }
    println!(
        "peak memory after {REQUESTS} requests, and the waits that they ended: {:.1} MiB",
        peak_memory(table.process)?
    );
    Ok(())
}
