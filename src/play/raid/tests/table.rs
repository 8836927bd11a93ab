//! Seats that plan at once learn nothing of one another, and get the game that they would have got in turn.

use std::time::Duration;

use rand::RngExt;

use super::super::command::{Command, SeatStamp};
use super::super::event::{Events, Viewer};
use super::super::*;
use super::{CLOCK, TARGETS, new_save, send};
use crate::chance::{self, Chance};
use crate::play::Workers;
use crate::raid::{Level, Orders, Robot};
use crate::store::Folders;

const FOUR: &str = "Ann,Bo,Cy,Di";
const START: Duration = Duration::ZERO;

fn table(players: &str) -> Table {
    Table::new(new_save(players, Some(CLOCK)), None, &Folders::default(), &Workers::Inline)
}

fn stamp(table: &Table, seat: usize) -> SeatStamp {
    table.seat_view(seat, START).unwrap().stamp
}

fn plan(table: &mut Table, seat: usize, command: SeatCommand, now: Duration) -> Result<Events, Refusal> {
    table.apply(Command::Seat(stamp(table, seat), command), now)
}

fn run(table: &mut Table, command: TableCommand, now: Duration) -> Result<Events, Refusal> {
    table.apply(Command::Table(table.public_view().stamp, command), now)
}

fn one_of<T: Clone>(options: &[T], chance: &mut Chance) -> T {
    options[chance.random_range(0..options.len())].clone()
}

/// Something that only its own seat may know of.
fn drafting(chance: &mut Chance) -> SeatCommand {
    let edits = [Edit::Undo, Edit::Undo, Edit::RecallAll, Edit::RepeatLastTurn, Edit::TakeTip].map(SeatCommand::Edit);
    match chance.random_range(0..240) {
        0 => SeatCommand::AskForTip,
        1..80 => one_of(&edits, chance),
        _ => send(one_of(&Robot::ALL, chance), one_of(&TARGETS, chance)),
    }
}

/// One person's turn: each command with the time since they began. It may outlast their clock.
fn script(chance: &mut Chance) -> Vec<(Duration, SeatCommand)> {
    use SeatCommand::{Open, PutAway, Reopen, Seal, SealAnyway};
    let mut commands = Vec::new();
    for _ in 0..chance.random_range(0..16) {
        let command =
            if chance.random_bool(0.7) { drafting(chance) } else { one_of(&[PutAway, Seal, SealAnyway], chance) };
        commands.extend([Open, command].into_iter().chain((command == SealAnyway).then_some(Reopen)));
    }
    let mut time = START;
    let timed = |command| {
        time += Duration::from_millis(if command == Open { chance.random_range(0..9000) } else { 0 });
        (time, command)
    };
    commands.into_iter().chain([Open, SealAnyway]).map(timed).collect()
}

/// Returns how many clocks ran out, and the most drafts that were open at one time.
fn play_at_once(table: &mut Table, scripts: &[Vec<(Duration, SeatCommand)>], chance: &mut Chance) -> (usize, usize) {
    let mut steps = Vec::new();
    for (seat, script) in scripts.iter().enumerate() {
        let began = Duration::from_millis(chance.random_range(0..10_000));
        steps.extend(script.iter().map(|&(time, command)| (began + time, seat, command)));
    }
    steps.sort_by_key(|&(time, ..)| time);
    let (mut times_up, mut most_open, mut carried_out) = (0, 0, Vec::new());
    for (now, seat, command) in steps {
        times_up += table.tick(now).seen_by(Viewer::Public).filter(|it| matches!(it, Event::TimeUp(_))).count();
        let command = Command::Seat(stamp(table, seat), command);
        carried_out.extend(table.apply(command.clone(), now).is_ok().then_some(command));
        // A network may deliver any of them again.
        assert_eq!(table.apply(one_of(&carried_out, chance), now).unwrap_err(), Refusal::TooLate);
        most_open = most_open.max((0..4).filter(|&seat| table.seat_view(seat, now).unwrap().is_open).count());
    }
    (times_up, most_open)
}

fn play_in_turn(curtains: &mut Curtains, scripts: &[Vec<(Duration, SeatCommand)>]) {
    for (seat, script) in scripts.iter().enumerate() {
        for &(now, command) in script {
            curtains.tick(now);
            if command == SeatCommand::Reopen {
                let _ = curtains.reopen(seat, now);
            } else if !curtains.public().sealed.contains(&seat) {
                let _ = curtains.plan(command, now);
            }
        }
    }
}

#[test]
fn four_seats_that_plan_at_once_get_the_game_that_they_would_in_turn() {
    let (mut times_up, mut most_open, mut robots_sent) = (0, 0, 0);
    for seed in 0..40 {
        let chance = &mut chance::for_decision(seed, 0);
        let (mut at_once, mut in_turn) = (table(FOUR), Curtains::new(table(FOUR), Medium::Screens));
        while !at_once.raid().game.is_over() {
            let scripts: Vec<_> = (0..4).map(|_| script(chance)).collect();
            let (late, open) = play_at_once(&mut at_once, &scripts, chance);
            (times_up, most_open) = (times_up + late, most_open.max(open));
            play_in_turn(&mut in_turn, &scripts);
            for command in [TableCommand::Signal, TableCommand::NextTurn] {
                run(&mut at_once, command.clone(), START).unwrap();
                at_once.tick(START);
                in_turn.run(command, START).unwrap();
                in_turn.tick(START);
            }
            assert_eq!(at_once.raid(), in_turn.raid(), "seed {seed}");
        }
        robots_sent += at_once.raid().game.turns().concat().iter().flat_map(Orders::placements).count();
    }
    assert!(times_up > 100 && most_open == 4 && robots_sent > 400, "{times_up} {most_open} {robots_sent}");
}

/// All that `watcher` and the public are shown and told in one turn. `seed` decides what is done in sight of all,
/// and what `watcher` drafts; `others_seed` what the other seats draft in between.
fn all_that_is_seen(watcher: usize, seed: u64, others_seed: u64) -> (Vec<String>, Vec<Orders>) {
    use SeatCommand::{Open, PutAway, Reopen, SealAnyway};
    let (chance, others) = (&mut chance::for_decision(seed, 0), &mut chance::for_decision(others_seed, 1));
    let (mut table, mut seen, mut now) = (table(FOUR), Vec::new(), START);
    let mut note = |events: Events| {
        let [public, own] =
            [Viewer::Public, Viewer::Seat(watcher)].map(|viewer| Vec::from_iter(events.seen_by(viewer)));
        if !own.is_empty() {
            seen.push(format!("{public:?} {own:?}"));
        }
    };
    let mut views = Vec::new();
    for _ in 0..80 {
        for _ in 0..others.random_range(0..4) {
            let seat = (watcher + others.random_range(1..4)) % 4;
            note(plan(&mut table, seat, drafting(others), now).unwrap_or_default());
        }
        let seat = chance.random_range(0..4);
        let outcome = match chance.random_range(0..12) {
            0 => run(&mut table, TableCommand::Rename(seat, one_of(&["Ann", "Kim"], chance).parse().unwrap()), now),
            1 => run(&mut table, TableCommand::HandOver(seat, one_of(&[None, None, Some(Level::Easy)], chance)), now),
            2..6 => plan(&mut table, watcher, drafting(chance), now),
            _ => plan(&mut table, seat, one_of(&[Open, Open, Open, PutAway, SealAnyway, Reopen, Reopen], chance), now),
        };
        let refusal = outcome.map(&mut note).err();
        now += Duration::from_millis(chance.random_range(0..1500));
        // With computers alone the turn would be played, and all orders shown.
        if !table.raid().agents.has_people() {
            break;
        }
        note(table.tick(now));
        views.push(format!("{refusal:?} {:?} {:?}", table.public_view(), table.seat_view(watcher, now)));
    }
    ([seen, views].concat(), (0..4).map(|seat| table.seat_view(seat, now).unwrap().draft).collect())
}

#[test]
fn whatever_the_others_draft_a_seat_and_the_public_see_the_same() {
    let mut differing_drafts = 0;
    for seed in 0..60 {
        let [(seen, drafts), (seen_again, other_drafts)] =
            [0, 1000].map(|others| all_that_is_seen(seed as usize % 4, seed, seed + others));
        assert_eq!(seen, seen_again, "seed {seed}");
        differing_drafts += usize::from(drafts != other_drafts);
    }
    assert!(differing_drafts > 50, "{differing_drafts}");
}

#[test]
fn a_clock_a_repair_or_a_reopening_touches_no_other_seat() {
    let (mut table, late) = (table(FOUR), CLOCK / 2);
    for (seat, command, now) in [
        (0, SeatCommand::Open, START),
        (1, SeatCommand::Open, late),
        (1, SeatCommand::SealAnyway, late),
        (3, SeatCommand::Open, late),
        (3, send(Robot::Thor1, "R1-A1"), late),
        (3, SeatCommand::Seal, late),
    ] {
        plan(&mut table, seat, command, now).unwrap();
    }
    let before = table.seat_view(3, CLOCK).unwrap();
    assert!(before.doubts.is_some() && before.time_left == Some(late));
    assert_eq!(table.deadline(), Some(CLOCK));
    assert_eq!(plan(&mut table, 0, SeatCommand::SealAnyway, CLOCK).unwrap_err(), Refusal::TooLate);
    assert_eq!(Vec::from_iter(table.tick(CLOCK).seen_by(Viewer::Seat(3))), [Event::TimeUp(0)]);
    plan(&mut table, 1, SeatCommand::Reopen, CLOCK).unwrap();
    run(&mut table, TableCommand::HandOver(2, Some(Level::Easy)), CLOCK).unwrap();
    run(&mut table, TableCommand::Rename(0, "Kim".parse().unwrap()), CLOCK).unwrap();
    assert_eq!((table.seat_view(3, CLOCK), table.deadline()), (Some(before), Some(CLOCK + late)));

    table.apply(Command::Seat(before.stamp, SeatCommand::Edit(Edit::Undo)), CLOCK).unwrap();
    assert_eq!(table.seat_view(3, CLOCK).unwrap().draft, Orders::default());
}

#[test]
fn a_command_for_an_earlier_turn_or_game_is_refused() {
    let mut table = table("Ann,bot:easy");
    let (open, first_turn) = (Command::Seat(stamp(&table, 0), SeatCommand::Open), table.public_view().stamp);
    let rename = Command::Table(first_turn, TableCommand::Rename(0, "Kim".parse().unwrap()));
    let is_too_late = |table: &mut Table| {
        // Each turn counts a seat's states from the start, so only the turn and the game tell these apart.
        assert_eq!(stamp(table, 0).state.revision, 0);
        [&open, &rename].map(|command| table.apply(command.clone(), START).err()) == [Some(Refusal::TooLate); 2]
    };
    while !table.raid().game.is_over() {
        plan(&mut table, 0, SeatCommand::Open, START).unwrap();
        plan(&mut table, 0, SeatCommand::SealAnyway, START).unwrap();
        run(&mut table, TableCommand::Signal, START).unwrap();
        table.tick(START);
        run(&mut table, TableCommand::NextTurn, START).unwrap();
        assert!(is_too_late(&mut table));
    }
    let rematch = Command::Table(table.public_view().stamp, TableCommand::Rematch);
    table.apply(rematch.clone(), START).unwrap();
    assert!(table.raid().game.turns().is_empty() && is_too_late(&mut table));
    assert_eq!(table.apply(rematch, START).unwrap_err(), Refusal::TooLate);
}

#[test]
fn a_repair_or_a_signal_that_comes_again_is_refused() {
    let mut table = table("Ann,Bo");
    let stamped = |table: &Table, command| Command::Table(table.public_view().stamp, command);
    let hand_over = stamped(&table, TableCommand::HandOver(1, Some(Level::Easy)));
    table.apply(hand_over.clone(), START).unwrap();
    run(&mut table, TableCommand::HandOver(1, None), START).unwrap();
    assert_eq!(table.apply(hand_over, START).unwrap_err(), Refusal::TooLate);

    let seal = |table: &mut Table, seat| {
        [SeatCommand::Open, SeatCommand::SealAnyway].map(|it| plan(table, seat, it, START).unwrap())
    };
    seal(&mut table, 0);
    seal(&mut table, 1);
    let signal = stamped(&table, TableCommand::Signal);
    plan(&mut table, 1, SeatCommand::Reopen, START).unwrap();
    seal(&mut table, 1);
    assert_eq!(table.apply(signal, START).unwrap_err(), Refusal::TooLate);
    run(&mut table, TableCommand::Signal, START).unwrap();
}

#[test]
fn the_guided_raid_takes_no_seal_before_its_tasks_are_done() {
    let mut curtains = guide::open(&Folders::default(), &Workers::Inline, Medium::Screens).unwrap();
    assert_eq!(curtains.plan(SeatCommand::AskForTip, START), Err(Refusal::Guided));
    assert_eq!(curtains.run(TableCommand::HandOver(0, Some(Level::Hard)), START), Err(Refusal::Guided));
    for (robot, target) in [(Robot::Thor1, "R1-A1"), (Robot::Kd3, "R1-A1"), (Robot::Chem4, "R4-A1")] {
        assert_eq!(curtains.plan(SeatCommand::SealAnyway, START), Err(Refusal::TaskLeft));
        curtains.plan(send(robot, target), START).unwrap();
    }
    curtains.plan(SeatCommand::Seal, START).unwrap();
    assert_eq!(curtains.view(START), View::Signal { is_given: false });
}
