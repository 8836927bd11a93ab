//! The flow of a raid: random commands against a plain record of what each person has done.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::play::testing::Home;
use crate::play::{self, TaskQueue, Workers};
use crate::raid::arbitrary::seeded;
use crate::raid::{Crew, Level, Orders, Raid, Robot, parse_agents};
use crate::store::{Opened, Plan, RaidSave, Save, boards};
use crate::{bots, chance};

const SEED: u64 = 5;
const CLOCK: Duration = Duration::from_secs(30);

fn new_save(players: &str, clock: Option<Duration>) -> RaidSave {
    RaidSave::new(Raid::new(boards::training().unwrap(), parse_agents(players).unwrap()).unwrap(), Some(SEED), clock)
}

fn open(home: &Home, game: impl Into<Opened>, workers: &Workers) -> Table {
    let play::Table::Raid(table) = home.open(game, workers) else { panic!("not a raid") };
    *table
}

fn send(robot: Robot, target: &str) -> Command {
    Command::Edit(Edit::Send(Crew::default().with(robot), target.parse().ok()))
}

#[derive(Clone, Debug)]
enum Happening {
    Command(Command),
    /// Time passes, and the table is told of it or not.
    Wait(Duration, bool),
    TasksEnd,
    QuitAndResume,
}

fn happening() -> impl Strategy<Value = Happening> {
    use Command::{AskForTip, DropCurtain, LiftCurtain, NextTurn, PlayOut, Rematch, Seal, SealAnyway, Signal};
    let targets = select(vec!["R1-A1", "R2-A1", "R3-A1", "R5-A1", "R1-C3", "home"]);
    let edits = [Edit::RecallAll, Edit::RepeatLastTurn, Edit::Undo, Edit::Undo, Edit::TakeTip].map(Command::Edit);
    prop_oneof![
        6 => (select(Robot::ALL.to_vec()), targets).prop_map(|(robot, target)| Happening::Command(send(robot, target))),
        3 => select(edits.to_vec()).prop_map(Happening::Command),
        4 => select(vec![LiftCurtain, DropCurtain, Seal, PlayOut, Rematch]).prop_map(Happening::Command),
        2 => (0..4_usize).prop_map(|seat| Happening::Command(Command::Reopen(seat))),
        2 => (0..4_usize, select(vec![None, None, Some(Level::Easy)])).prop_map(|(seat, bot)| Happening::Command(Command::HandOver(seat, bot))),
        1 => Just(Happening::Command(AskForTip)),
        12 => select(vec![SealAnyway, Signal, NextTurn]).prop_map(Happening::Command),
        3 => (0..25_000_u64, any::<bool>()).prop_map(|(time, is_told)| Happening::Wait(Duration::from_millis(time), is_told)),
        3 => Just(Happening::TasksEnd),
        1 => Just(Happening::QuitAndResume),
    ]
}

/// What ought to be true, kept from the commands and the events alone.
struct Record {
    save: RaidSave,
    /// Whose curtain is up, and their earlier drafts.
    open: Option<(usize, Vec<Orders>)>,
    /// Whether they have been given a tip.
    has_tip: bool,
    has_results: bool,
    /// Whether a draft may still be on its way to the disk.
    is_writing: bool,
}

impl Record {
    fn seat(&mut self) -> (&mut Plan, &mut Vec<Orders>) {
        let (seat, earlier) = self.open.as_mut().expect("a curtain is up");
        (&mut self.save.plans[*seat], earlier)
    }

    fn next_person(&self) -> Option<usize> {
        self.save.raid.agents.humans().find(|&seat| !self.save.plans[seat].sealed)
    }

    fn wait(&mut self, time: Duration) {
        if let (Some(clock), Some(_)) = (self.save.clock, &self.open) {
            let (plan, _) = self.seat();
            plan.spent = clock.min(plan.spent + time);
        }
    }

    fn edit(&mut self, edit: Edit) {
        let repeated = self.save.raid.game.turns().last().zip(self.next_person()).map(|(orders, seat)| orders[seat]);
        let advise = || bots::orders(&self.save.raid.game, self.next_person()?, Level::Hard, self.save.seed?);
        let tip = if edit == Edit::TakeTip { advise() } else { None };
        let (plan, earlier) = self.seat();
        let orders = match edit {
            Edit::Undo => return plan.orders = earlier.pop().unwrap(),
            Edit::Send(crew, target) => plan.orders.with_crew(crew, target),
            Edit::RecallAll => Orders::default(),
            Edit::RepeatLastTurn => repeated.unwrap(),
            Edit::TakeTip => tip.unwrap(),
        };
        earlier.extend(Some(std::mem::replace(&mut plan.orders, orders)).filter(|&before| before != orders));
    }

    /// Whether the table must carry out `command`.
    fn allows(&self, command: Command, has_curtains: bool) -> bool {
        let (game, people) = (&self.save.raid.game, self.save.raid.agents.humans().collect::<Vec<_>>());
        let is_open = !self.has_results && !game.is_over();
        let (is_planning, is_sealed) =
            (is_open && self.next_person().is_some(), is_open && self.next_person().is_none());
        let has_time = |seat: usize| self.save.clock != Some(self.save.plans[seat].spent);
        let may_reopen = |seat| is_open && people.contains(&seat) && self.save.plans[seat].sealed && has_time(seat);
        match command {
            _ if self.open.as_ref().is_some_and(|&(seat, _)| !has_time(seat)) => true,
            Command::Edit(Edit::Send(_, Some(id))) => is_planning && game.board().compartment(id).is_some(),
            Command::Edit(Edit::RepeatLastTurn) => is_planning && !game.turns().is_empty(),
            Command::Edit(Edit::Undo) => {
                is_sealed && !has_curtains && matches!(people[..], [seat] if may_reopen(seat))
                    || self.open.as_ref().is_some_and(|(_, earlier)| !earlier.is_empty())
            }
            Command::Edit(Edit::TakeTip) => self.has_tip,
            Command::Edit(_) | Command::LiftCurtain | Command::AskForTip | Command::Seal | Command::SealAnyway => {
                is_planning
            }
            Command::DropCurtain => self.open.is_some(),
            Command::Reopen(seat) => may_reopen(seat),
            Command::HandOver(seat, bot) => self.save.raid.agents.get(seat).is_some_and(|agent| agent.bot != bot),
            Command::PlayOut => game.is_decided() && !game.is_over(),
            Command::Signal => is_sealed,
            Command::NextTurn => self.has_results,
            Command::Rematch => game.is_over() && !self.has_results,
        }
    }

    /// Sealed orders stand, whoever has the seat by now.
    fn play_turn(&mut self, stand_in: Option<Level>) {
        let RaidSave { raid: Raid { game, agents }, plans, seed, .. } = &mut self.save;
        let decide = |seat: usize| match plans[seat].sealed {
            true => plans[seat].orders,
            false => bots::orders(game, seat, agents[seat].bot.or(stand_in).unwrap(), seed.unwrap()).unwrap(),
        };
        let orders: Vec<Orders> = (0..agents.len()).map(decide).collect();
        game.play(&orders).unwrap();
        plans.fill(Plan::default());
    }

    fn note(&mut self, event: Event, command: Option<Command>) {
        match event {
            Event::CurtainLifted(seat) => {
                assert_eq!(Some(seat), self.next_person());
                assert!(self.open.replace((seat, Vec::new())).is_none());
            }
            Event::CurtainDropped(seat) => assert_eq!(self.open.take().unwrap().0, seat),
            Event::Moved(_) => {
                let Some(Command::Edit(edit)) = command else { panic!("robots moved by themselves") };
                self.edit(edit);
                self.is_writing = true;
            }
            Event::SealInDoubt(doubts) => assert_eq!(doubts.at_home, self.seat().0.orders.crew(None)),
            Event::Sealed(seat) | Event::TimeUp(seat) => {
                assert_eq!(event == Event::TimeUp(seat), self.save.clock == Some(self.save.plans[seat].spent));
                assert!(
                    command != Some(Command::Seal)
                        || event == Event::TimeUp(seat)
                        || self.seat().0.orders.crew(None).is_empty()
                );
                assert_eq!(self.open.take().unwrap().0, seat);
                self.save.plans[seat].sealed = true;
            }
            Event::Reopened(seat) => {
                assert!(self.open.is_none());
                assert_ne!(self.save.clock, Some(self.save.plans[seat].spent));
                self.save.plans[seat].sealed = false;
            }
            Event::HandedOver(seat) => {
                let Some(Command::HandOver(_, bot)) = command else { panic!("a seat changed hands by itself") };
                assert!(self.open.is_none());
                self.save.raid.agents.set_bot(seat, bot);
            }
            Event::Decided => assert!(self.save.raid.game.is_decided()),
            Event::PlayedOut => {
                let winners = self.save.raid.game.leaders();
                while !self.save.raid.game.is_over() {
                    self.play_turn(Some(Level::Normal));
                }
                assert_eq!(self.save.raid.game.leaders(), winners);
                self.has_results = false;
            }
            Event::Renamed(_) => panic!("nobody was renamed"),
            Event::TurnPlayed(_) => {
                assert_eq!(self.next_person(), None);
                self.play_turn(None);
                self.has_results = true;
            }
            Event::NewGame => {
                assert!(self.save.raid.game.is_over());
                self.save =
                    RaidSave::new(self.save.raid.rewound(0), self.save.seed.map(chance::next_seed), self.save.clock);
            }
            Event::TipReady => self.has_tip = true,
            Event::ResultsClosed => self.has_results = false,
        }
        self.is_writing &= !matches!(event, Event::Sealed(_) | Event::TimeUp(_));
        self.has_tip &= self.open.is_some();
    }

    fn check(&self, table: &Table, home: &Home, now: Duration) {
        assert_eq!(table.raid(), &self.save.raid);
        let time_left = |seat: usize| self.save.clock.map(|clock| clock - self.save.plans[seat].spent);
        match table.view(now) {
            View::Planning(SeatView { seat, draft, time_left: left, .. }) => {
                assert_eq!(
                    (Some(seat), draft, left),
                    (self.next_person(), self.save.plans[seat].orders, time_left(seat))
                );
                assert_eq!(table.deadline().map(|deadline| deadline.saturating_sub(now)), left);
            }
            View::Curtain { seat, time_left: left, .. } => {
                assert_eq!((Some(seat), left), (self.next_person(), time_left(seat)))
            }
            View::Signal { .. } => assert_eq!(self.next_person(), None),
            View::Results { turn } => assert_eq!(turn + 1, self.save.raid.game.turns().len()),
            View::Over => assert!(self.save.raid.game.is_over()),
        }
        assert_eq!(matches!(table.view(now), View::Planning(_)), self.open.is_some());
        assert!(self.open.is_some() || table.deadline().is_none());

        // The file has every turn, every seal and every draft whose write has ended. The clock may be behind in it.
        let secrets = |save: &RaidSave| {
            save.plans
                .iter()
                .map(|plan| {
                    (if self.is_writing && !plan.sealed { Orders::default() } else { plan.orders }, plan.sealed)
                })
                .collect::<Vec<_>>()
        };
        let is_blank = self.save.raid.game.turns().is_empty()
            && table.series().played == 0
            && secrets(&self.save).iter().all(|&it| it == (Orders::default(), false));
        let is_this = |save: &Save| matches!(save, Save::Raid(it) if it.raid == self.save.raid && secrets(it) == secrets(&self.save));
        assert!(home.holds(is_this) || is_blank && home.unfinished().is_none());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_commands_keep_the_invariants(
        players in select(vec!["Ann,Bo", "Ann,bot:easy", "bot:easy,Ann,Bo,Cy", "bot:easy,bot:easy"]),
        clock in prop::option::of(Just(CLOCK)),
        happenings in prop::collection::vec(happening(), 120),
    ) {
        let (home, tasks, mut now) = (Home::new(), TaskQueue::new(|| {}), Duration::ZERO);
        let workers = Workers::Queued(tasks.clone());
        let mut record = Record { save: new_save(players, clock), open: None, has_tip: false, has_results: false, is_writing: false };
        let mut table = open(&home, Save::Raid(record.save.clone()), &workers);
        for happening in happenings {
            match happening {
                Happening::Command(command) => {
                    let (before, has_curtains) = (table.view(now), table.has_secrets());
                    let mut outcome = table.apply(command, now);
                    if let (Command::PlayOut, Ok(events)) = (command, &mut outcome) {
                        tasks.finish_all();
                        events.extend(table.tick(now));
                    }
                    prop_assert_eq!(outcome.is_ok(), record.allows(command, has_curtains), "{:?}", command);
                    match outcome {
                        Ok(events) => events.into_iter().for_each(|event| record.note(event, Some(command))),
                        Err(_) => prop_assert_eq!(table.view(now), before),
                    }
                }
                Happening::Wait(time, is_told) => {
                    now += time;
                    record.wait(time);
                    if is_told {
                        table.tick(now).into_iter().for_each(|event| record.note(event, None));
                        prop_assert!(table.deadline().is_none_or(|deadline| deadline > now));
                    }
                }
                Happening::TasksEnd => {
                    tasks.finish_all();
                    record.is_writing = false;
                    table.tick(now).into_iter().for_each(|event| record.note(event, None));
                }
                Happening::QuitAndResume => if home.unfinished().is_some() {
                    table.close(now);
                    table = open(&home, home.unfinished().unwrap_or_else(|| Save::Raid(record.save.clone()).into()), &workers);
                    record = Record { open: None, has_tip: false, has_results: false, is_writing: false, ..record };
                }
            }
            record.check(&table, &home, now);
        }
    }
}

/// The game is opened with the person's orders already in it, so they exist before any computer thinks.
#[test]
fn computers_decide_from_the_public_game_alone() {
    for target in ["R1-A1", "R5-A1"] {
        let mut save = new_save("Ann,bot:hard", None);
        let orders = Orders::default().with_crew(Crew::from_iter(Robot::ALL), target.parse().ok());
        save.plans[0] = Plan { orders, sealed: true, ..Plan::default() };
        let unaware = bots::orders(&save.raid.game, 1, Level::Hard, SEED).unwrap();

        let home = Home::new();
        let mut table = open(&home, Save::Raid(save), &Workers::Inline);
        assert_eq!(table.apply(Command::Signal, Duration::ZERO), Ok(vec![Event::TurnPlayed(0)]));
        assert_eq!(table.raid().game.turns(), [vec![orders, unaware]]);
    }
}

#[test]
fn a_late_command_does_not_act_for_the_next_seat() {
    let home = Home::new();
    let mut table = open(&home, Save::Raid(new_save("Ann,Bo", Some(CLOCK))), &Workers::Inline);
    table.apply(Command::LiftCurtain, Duration::ZERO).unwrap();
    assert_eq!(table.apply(Command::SealAnyway, CLOCK), Ok(vec![Event::TimeUp(0)]));
    assert_eq!(table.view(CLOCK), View::Curtain { seat: 1, time_left: Some(CLOCK) });
}

#[test]
fn a_tip_belongs_to_the_seat_that_asked() {
    let (home, tasks, now) = (Home::new(), TaskQueue::new(|| {}), Duration::ZERO);
    let mut table = open(&home, Save::Raid(new_save("Ann,Bo", None)), &Workers::Queued(tasks.clone()));
    table.apply(Command::AskForTip, now).unwrap();
    assert_eq!(table.apply(Command::Edit(Edit::TakeTip), now), Err(Refusal::NoTip));
    tasks.finish_all();
    assert_eq!(table.tick(now), [Event::TipReady]);
    assert_eq!(table.apply(Command::Edit(Edit::TakeTip), now), Ok(vec![Event::Moved(Crew::from_iter(Robot::ALL))]));
    assert_eq!(table.apply(Command::Seal, now), Ok(vec![Event::Sealed(0)]));
    assert_eq!(table.apply(Command::Edit(Edit::TakeTip), now), Err(Refusal::NoTip));
}
