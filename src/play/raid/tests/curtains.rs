//! Random commands at one keyboard, against a plain record of what each person has done.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;

use super::super::*;
use super::{CLOCK, SEED, TARGETS, new_save, send};
use crate::bots::advice;
use crate::play::testing::Home;
use crate::play::{self, SavedGame, TaskQueue, Workers};
use crate::raid::arbitrary::seeded;
use crate::raid::{Crew, Level, Orders, Robot};
use crate::seats::Note;
use crate::seats::Raid;
use crate::store::{Plan, RaidSave, Save};
use crate::{bots, chance};

fn open(home: &Home, game: impl Into<SavedGame>, workers: &Workers) -> Curtains {
    let play::Table::Raid(curtains) = home.open(game, workers) else { panic!("not a raid") };
    *curtains
}

#[derive(Clone, Debug)]
enum Command {
    Plan(SeatCommand),
    Reopen(usize),
    Run(TableCommand),
}

/// Carries out `command`, and lets what follows from it at once happen.
fn apply(curtains: &mut Curtains, command: Command, now: Duration) -> Result<Vec<Event>, Refusal> {
    match command {
        Command::Plan(command) => curtains.plan(command, now)?,
        Command::Reopen(seat) => curtains.reopen(seat, now)?,
        Command::Run(command) => curtains.run(command, now)?,
    }
    Ok(tick(curtains, now))
}

fn tick(curtains: &mut Curtains, now: Duration) -> Vec<Event> {
    curtains.tick(now);
    curtains.take_events()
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
    use SeatCommand::{AskForTip, KeepPlanning, Open, PutAway, Seal, SealAnyway};
    use TableCommand::{HandOver, NextTurn, PlayOut, Rematch, Rename, Signal};
    let (plan, run) = (|it| Happening::Command(Command::Plan(it)), |it| Happening::Command(Command::Run(it)));
    let edits = [Edit::RecallAll, Edit::RepeatLastTurn, Edit::Undo, Edit::Undo, Edit::TakeTip].map(SeatCommand::Edit);
    prop_oneof![
        6 => (select(Robot::ALL.to_vec()), select(&TARGETS)).prop_map(move |(robot, target)| plan(send(robot, target))),
        3 => select(edits.to_vec()).prop_map(plan),
        4 => select(vec![Open, Open, PutAway, Seal, KeepPlanning]).prop_map(plan),
        2 => select(vec![PlayOut, Rematch]).prop_map(run),
        2 => (0..4_usize).prop_map(|seat| Happening::Command(Command::Reopen(seat))),
        2 => (0..4_usize, select(vec![None, None, Some(Level::Easy)])).prop_map(move |(seat, bot)| run(HandOver(seat, bot))),
        1 => (0..4_usize, select(vec!["Ann", "Bo", "Kim"])).prop_map(move |(seat, name)| run(Rename(seat, name.parse().unwrap()))),
        1 => Just(plan(AskForTip)),
        4 => Just(plan(SealAnyway)),
        8 => select(vec![Signal, NextTurn]).prop_map(run),
        3 => (0..25_000_u64, any::<bool>()).prop_map(|(time, is_told)| Happening::Wait(Duration::from_millis(time), is_told)),
        3 => Just(Happening::TasksEnd),
        1 => Just(Happening::QuitAndResume),
    ]
}

/// What ought to be true, kept from the commands and the events alone.
struct Record {
    save: RaidSave,
    /// Whose curtain is up.
    open: Option<usize>,
    /// Each seat's earlier drafts.
    earlier: [Vec<Orders>; 4],
    /// Whether each seat has asked for a tip, and whether it has come.
    tips: [Option<bool>; 4],
    /// Who played when each seat asked.
    casts: [Vec<Vec<Option<Level>>>; 4],
    /// Whether a clock has run out since a curtain was last lifted.
    is_held: bool,
    has_results: bool,
    /// Whether a draft may still be on its way to the disk.
    is_writing: bool,
}

impl Record {
    fn new(save: RaidSave) -> Self {
        let (open, earlier, tips, casts, is_held, has_results, is_writing) = Default::default();
        Self { save, open, earlier, tips, casts, is_held, has_results, is_writing }
    }

    fn next_person(&self) -> Option<usize> {
        self.save.raid.agents.humans().find(|&seat| !self.save.plans[seat].sealed)
    }

    fn wait(&mut self, time: Duration) {
        if let (Some(clock), Some(seat)) = (self.save.clock, self.open) {
            self.save.plans[seat].spent = clock.min(self.save.plans[seat].spent + time);
        }
    }

    fn edit(&mut self, seat: usize, edit: Edit) {
        let (game, cast, plan) = (&self.save.raid.game, &self.casts[seat], &mut self.save.plans[seat]);
        let orders = match edit {
            Edit::Undo => return plan.orders = self.earlier[seat].pop().unwrap(),
            Edit::Send(crew, target) => plan.orders.with_crew(crew, target),
            Edit::RecallAll => Orders::default(),
            Edit::RepeatLastTurn => game.turns().last().unwrap()[seat],
            Edit::TakeTip => advice::tip(game, cast, seat, self.save.seed.unwrap(), &|| true).unwrap().orders,
        };
        self.earlier[seat].extend(Some(std::mem::replace(&mut plan.orders, orders)).filter(|&before| before != orders));
    }

    /// Whether the table must carry out `command`.
    fn allows(&self, command: &Command, has_curtains: bool) -> bool {
        let Raid { game, agents, .. } = &self.save.raid;
        let (people, is_open) = (agents.humans().collect::<Vec<_>>(), !self.has_results && !game.is_over());
        let has_time = |seat: usize| self.save.clock != Some(self.save.plans[seat].spent);
        let may_reopen = |seat| is_open && people.contains(&seat) && self.save.plans[seat].sealed && has_time(seat);
        match (command, self.next_person().filter(|_| is_open)) {
            // Nobody leaves these tables.
            (Command::Run(TableCommand::Claim(..)), _) => false,
            (Command::Run(TableCommand::Rename(seat, name)), _) => {
                *seat < agents.len() && agents.seat_of(name).is_none_or(|owner| owner == *seat)
            }
            _ if self.open.is_some_and(|seat| !has_time(seat)) => false,
            (Command::Plan(SeatCommand::Edit(Edit::Undo)), None) => {
                !has_curtains && matches!(people[..], [seat] if may_reopen(seat))
            }
            (Command::Plan(_), None) => false,
            (&Command::Plan(command), Some(seat)) => match command {
                SeatCommand::Open => true,
                SeatCommand::PutAway => self.open.is_some(),
                _ if self.is_held || !has_time(seat) => false,
                SeatCommand::Edit(Edit::Send(_, Some(id))) => game.board().compartment(id).is_some(),
                SeatCommand::Edit(Edit::RepeatLastTurn) => !game.turns().is_empty(),
                SeatCommand::Edit(Edit::Undo) => !self.earlier[seat].is_empty(),
                SeatCommand::Edit(Edit::TakeTip) => self.tips[seat] == Some(true),
                SeatCommand::Edit(_) | SeatCommand::AskForTip | SeatCommand::KeepPlanning => true,
                SeatCommand::Seal | SeatCommand::SealAnyway => true,
                SeatCommand::Reopen => false,
            },
            (&Command::Reopen(seat), _) => may_reopen(seat),
            (&Command::Run(TableCommand::HandOver(seat, bot)), _) => agents.get(seat).is_some_and(|it| it.bot != bot),
            (Command::Run(TableCommand::PlayOut), _) => game.is_decided() && !game.is_over(),
            (Command::Run(TableCommand::Signal), next) => is_open && next.is_none(),
            (Command::Run(TableCommand::NextTurn), _) => self.has_results,
            (Command::Run(TableCommand::Rematch | TableCommand::NextGame(_)), _) => game.is_over() && !self.has_results,
        }
    }

    /// Sealed orders stand, whoever has the seat by now.
    fn play_turn(&mut self, stand_in: Option<Level>) {
        let RaidSave { raid: Raid { game, agents, notes, .. }, plans, seed, .. } = &mut self.save;
        for (seat, plan) in plans.iter().enumerate().filter(|(_, plan)| plan.sealed) {
            let due = [(plan.had_a_tip, Note::Tip), (plan.is_late, Note::Late)].into_iter().filter(|it| it.0);
            due.for_each(|(_, note)| notes.add(game.turns().len(), seat, note));
        }
        let decide = |seat: usize| match plans[seat].sealed {
            true => plans[seat].orders,
            false => bots::orders(game, seat, agents[seat].bot.or(stand_in).unwrap(), seed.unwrap()).unwrap(),
        };
        let orders: Vec<Orders> = (0..agents.len()).map(decide).collect();
        game.play(&orders).unwrap();
        plans.fill(Plan::default());
    }

    fn note(&mut self, event: Event, command: Option<&Command>) {
        match (event, command) {
            (Event::Phones(_), _) => panic!("no phones were invited"),
            (Event::Opened(seat), _) => {
                assert_eq!(Some(seat), self.next_person());
                assert!(self.open.replace(seat).is_none());
                self.is_held = false;
            }
            (Event::PutAway(seat), _) => assert_eq!(self.open.take(), Some(seat)),
            (Event::Moved(seat, _), Some(&Command::Plan(SeatCommand::Edit(edit)))) => {
                assert_eq!(self.open, Some(seat));
                self.edit(seat, edit);
                self.is_writing = true;
            }
            (Event::SealInDoubt(seat), Some(Command::Plan(SeatCommand::Seal))) | (Event::TipReady(seat), _) => {
                assert_eq!(self.open, Some(seat));
            }
            (Event::Sealed(seat) | Event::TimeUp(seat), _) => {
                let plan = &mut self.save.plans[seat];
                self.is_held = event == Event::TimeUp(seat);
                assert_eq!(self.is_held, self.save.clock == Some(plan.spent));
                assert!(
                    !matches!(command, Some(Command::Plan(SeatCommand::Seal))) || plan.orders.crew(None).is_empty()
                );
                assert_eq!(self.open.take(), Some(seat));
                (plan.sealed, plan.is_late, self.is_writing) = (true, self.is_held, false);
            }
            (Event::Reopened(seat), _) => {
                assert!(self.open.is_none());
                assert_ne!(self.save.clock, Some(self.save.plans[seat].spent));
                self.save.plans[seat].sealed = false;
            }
            (Event::HandedOver(seat), Some(&Command::Run(TableCommand::HandOver(_, bot)))) => {
                assert!(self.open.is_none());
                let first_turn = self.save.raid.game.turns().len() + usize::from(self.save.plans[seat].sealed);
                self.save.raid.hand_over(first_turn, seat, bot);
                (self.earlier[seat], self.tips[seat]) = Default::default();
            }
            (Event::Renamed(seat), Some(Command::Run(TableCommand::Rename(_, name)))) => {
                self.save.raid.agents.rename(seat, name.clone()).unwrap();
            }
            (Event::Decided, _) => assert!(self.save.raid.game.is_decided()),
            (Event::PlayedOut, _) => {
                let winners = self.save.raid.game.leaders();
                while !self.save.raid.game.is_over() {
                    self.play_turn(Some(Level::Normal));
                }
                assert_eq!(self.save.raid.game.leaders(), winners);
                self.has_results = false;
            }
            (Event::TurnPlayed(_), _) => {
                assert_eq!(self.next_person(), None);
                self.play_turn(None);
                *self = Self { has_results: true, ..Self::new(self.save.clone()) };
            }
            (Event::NewGame, _) => {
                assert!(self.save.raid.game.is_over());
                let seed = self.save.seed.map(chance::next_seed);
                *self = Self::new(RaidSave::new(
                    Raid::of(self.save.raid.game.rewound(0), self.save.raid.agents.clone()),
                    seed,
                    self.save.clock,
                ));
            }
            (Event::ResultsClosed, _) => self.has_results = false,
            (
                Event::Moved(..) | Event::SealInDoubt(_) | Event::HandedOver(_) | Event::Renamed(_) | Event::Claimed(_),
                _,
            ) => {
                panic!("{event:?} came of {command:?}")
            }
        }
    }

    fn ask_for_tip(&mut self) {
        let seat = self.next_person().unwrap();
        self.save.plans[seat].had_a_tip = true;
        if self.tips[seat].is_none() {
            (self.tips[seat], self.casts[seat]) = (Some(false), self.save.raid.cast());
        }
    }

    fn tasks_end(&mut self) {
        self.tips = self.tips.map(|tip| tip.map(|_| true));
        self.is_writing = false;
    }

    fn check(&self, table: &Curtains, home: &Home, now: Duration) {
        assert_eq!(table.raid(), &self.save.raid);
        let time_left = |seat: usize| self.save.clock.map(|clock| clock - self.save.plans[seat].spent);
        match table.view(now) {
            View::Gathering | View::Waiting => panic!("no phones were invited"),
            View::Planning(SeatView { seat, draft, time_left: left, .. }) => {
                assert_eq!(
                    (Some(seat), draft, left),
                    (self.next_person(), self.save.plans[seat].orders, time_left(seat))
                );
                assert_eq!(table.deadline().map(|deadline| deadline.saturating_sub(now)), left);
            }
            View::Curtain { seat, time_left: left, is_held } => {
                assert_eq!((Some(seat), left, is_held), (self.next_person(), time_left(seat), self.is_held))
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
            && table.public().series.played == 0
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
        let mut record = Record::new(new_save(players, clock));
        let mut table = open(&home, Save::Raid(record.save.clone()), &workers);
        for happening in happenings {
            match happening {
                Happening::Command(command) => {
                    let (before, has_curtains) = (table.view(now), table.public().has_secrets());
                    let mut outcome = apply(&mut table, command.clone(), now);
                    prop_assert_eq!(outcome.is_ok(), record.allows(&command, has_curtains), "{:?}", command);
                    if let (Command::Plan(SeatCommand::AskForTip), Ok(_)) = (&command, &outcome) {
                        record.ask_for_tip();
                    } else if let (Command::Run(TableCommand::PlayOut), Ok(events)) = (&command, &mut outcome) {
                        tasks.finish_all();
                        events.extend(tick(&mut table, now));
                    }
                    match outcome {
                        Ok(events) => events.into_iter().for_each(|event| record.note(event, Some(&command))),
                        Err(_) => prop_assert_eq!((table.view(now), table.take_events()), (before, Vec::new())),
                    }
                }
                Happening::Wait(time, is_told) => {
                    now += time;
                    record.wait(time);
                    if is_told {
                        tick(&mut table, now).into_iter().for_each(|event| record.note(event, None));
                        prop_assert!(table.deadline().is_none_or(|deadline| deadline > now));
                    }
                }
                Happening::TasksEnd => {
                    tasks.finish_all();
                    record.tasks_end();
                    tick(&mut table, now).into_iter().for_each(|event| record.note(event, None));
                }
                Happening::QuitAndResume => if home.unfinished().is_some() {
                    table.close(now);
                    table = open(&home, home.unfinished().unwrap_or_else(|| Save::Raid(record.save.clone()).into()), &workers);
                    record = Record::new(record.save);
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
        assert_eq!(
            apply(&mut table, Command::Run(TableCommand::Signal), Duration::ZERO),
            Ok(vec![Event::TurnPlayed(0)])
        );
        assert_eq!(table.raid().game.turns(), [vec![orders, unaware]]);
    }
}

#[test]
fn after_a_clock_has_run_out_only_opening_lifts_the_next_curtain() {
    let held = |medium| {
        let table = Table::new(new_save("Ann,Bo", Some(CLOCK)), None, &Default::default(), &Workers::Inline);
        let mut table = Curtains::new(table, medium);
        table.plan(SeatCommand::Open, Duration::ZERO).unwrap();
        assert_eq!(table.plan(SeatCommand::SealAnyway, CLOCK), Err(Refusal::TooLate));
        assert_eq!(tick(&mut table, CLOCK), [Event::Opened(0), Event::TimeUp(0)]);
        let refusal = table.look(CLOCK * 9).err();
        assert_eq!(table.plan(send(Robot::Thor1, "R1-A1"), CLOCK * 9).err(), refusal);
        table.plan(SeatCommand::Open, CLOCK * 9).unwrap();
        assert_eq!(table.planner(CLOCK * 9).unwrap().time_left, Some(CLOCK));
        refusal
    };
    assert_eq!([Medium::TypedLines, Medium::PipedLines].map(held), [Some(Refusal::CurtainHeld), None]);
}

#[test]
fn a_tip_belongs_to_the_seat_that_asked() {
    let (home, tasks, now) = (Home::new(), TaskQueue::new(|| {}), Duration::ZERO);
    let mut table = open(&home, Save::Raid(new_save("Ann,Bo", None)), &Workers::Queued(tasks.clone()));
    let take = Command::Plan(SeatCommand::Edit(Edit::TakeTip));
    apply(&mut table, Command::Plan(SeatCommand::AskForTip), now).unwrap();
    assert_eq!(apply(&mut table, take.clone(), now), Err(Refusal::NoTip));
    tasks.finish_all();
    assert_eq!(tick(&mut table, now), [Event::TipReady(0)]);
    assert_eq!(apply(&mut table, take.clone(), now), Ok(vec![Event::Moved(0, Crew::ALL)]));
    assert_eq!(apply(&mut table, Command::Plan(SeatCommand::Seal), now), Ok(vec![Event::Sealed(0)]));
    assert_eq!(apply(&mut table, take, now), Err(Refusal::NoTip));
}
