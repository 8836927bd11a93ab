//! What finished games and the Nim course add up to, for each person.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use crate::games::GameKind;
use crate::nim::Help;
use crate::nim::course::Attainment;
use crate::raid::Standing;
use crate::seats::{Duel, Name, Note, Raid, Skill, tell_apart};

#[derive(Default)]
pub(crate) struct Record {
    /// By `Name::person`.
    people: BTreeMap<String, Person>,
    /// The games that were left out, because they began in the middle of another.
    pub(crate) taken_over: usize,
    /// The course of the learner who has no name.
    pub(crate) unnamed: Option<Attainment>,
}

pub(crate) struct Person {
    /// The spelling that they have used most.
    pub(crate) name: Name,
    /// Each with its games, in the order in which they came.
    spellings: Vec<(Name, u32)>,
    pub(crate) raids: Wins,
    /// Those of the raids in which a computer played for them while it mattered.
    pub(crate) raids_left: u32,
    pub(crate) matches_won: u32,
    pub(crate) nim: Wins,
    /// `None` unless they are a learner.
    pub(crate) course: Option<Attainment>,
    /// By the game, and the other person.
    rivals: BTreeMap<(GameKind, String), Rivalry>,
    /// By the game, and the level's rank in it.
    computers: BTreeMap<(GameKind, usize), (String, Wins)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wins {
    pub(crate) games: u32,
    pub(crate) wins: u32,
    /// Those of the wins that came with a tip, or in Nim with the coach or an undo.
    pub(crate) helped: u32,
}

/// How often a person finished ahead of another, level with them, and behind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rivalry {
    pub(crate) name: Name,
    pub(crate) ahead: u32,
    pub(crate) level: u32,
    pub(crate) behind: u32,
}

/// How one seat of a game ended.
struct Finish<'a, L> {
    name: &'a Name,
    player: PlayedBy<L>,
    had_help: bool,
    /// The lower the better; 1 is a win.
    place: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum PlayedBy<L> {
    Person,
    /// A game for the person, but no result.
    Both,
    /// It began the game. The level is known if it played throughout.
    Computer(Option<L>),
}

impl Wins {
    fn count(&mut self, is_win: bool, had_help: bool) {
        self.games += 1;
        self.wins += u32::from(is_win);
        self.helped += u32::from(is_win && had_help);
    }
}

impl Record {
    pub(crate) fn add_raid(&mut self, raid: &Raid) {
        let finish = |(seat, standing): (usize, Standing)| {
            let player = match raid.computer(0, seat) {
                Some(_) => PlayedBy::Computer(raid.only_computer(seat)),
                None if raid.had_a_computer(seat) => PlayedBy::Both,
                None => PlayedBy::Person,
            };
            let had_help = (0..raid.game.turns().len()).any(|turn| raid.notes.has(turn, seat, Note::Tip));
            Finish { name: &raid.agents[seat].name, player, had_help, place: standing.place }
        };
        self.add(GameKind::Raid, &raid.game.standings().into_iter().enumerate().map(finish).collect::<Vec<_>>());
    }

    pub(crate) fn add_champion(&mut self, name: &Name) {
        if let Some(person) = self.people.get_mut(&name.person()) {
            person.matches_won += 1;
        }
    }

    pub(crate) fn add_nim(&mut self, Duel { game, players }: &Duel, help: [Help; 2]) {
        let finish = |seat: usize| Finish {
            name: &players[seat].name,
            player: players[seat].bot.map_or(PlayedBy::Person, |level| PlayedBy::Computer(Some(level))),
            had_help: help[seat].is_any(),
            place: if game.winner() == Some(seat) { 1 } else { 2 },
        };
        self.add(GameKind::Nim, &[finish(0), finish(1)]);
    }

    pub(crate) fn add_learner(&mut self, name: Option<&Name>, course: Attainment) {
        let Some(name) = name else { return self.unnamed = Some(course) };
        let person = self.people.entry(name.person()).or_insert_with(|| Person::new(name));
        person.note_spelling(name);
        person.course = Some(course);
    }

    fn add<L: Skill>(&mut self, game: GameKind, seats: &[Finish<L>]) {
        // An older save may seat both Ann and ann. That is one game for her, with the better of the two results.
        let mut people: Vec<&Finish<L>> =
            seats.iter().filter(|it| !matches!(it.player, PlayedBy::Computer(_))).collect();
        people.sort_by_cached_key(|it| (it.name.person(), it.place));
        people.dedup_by_key(|it| it.name.person());
        for &own in &people {
            let person = self.people.entry(own.name.person()).or_insert_with(|| Person::new(own.name));
            person.note_spelling(own.name);
            let is_win = own.place == 1 && own.player == PlayedBy::Person;
            match game {
                GameKind::Raid => person.raids.count(is_win, own.had_help),
                GameKind::Nim => person.nim.count(is_win, own.had_help),
            }
            person.raids_left += u32::from(own.player == PlayedBy::Both);
            for (rank, &level) in L::ALL.iter().enumerate() {
                if seats.iter().any(|it| it.player == PlayedBy::Computer(Some(level))) {
                    let (_, wins) =
                        person.computers.entry((game, rank)).or_insert((level.to_string(), Wins::default()));
                    wins.count(is_win, own.had_help);
                }
            }
            let is_rival = |it: &&&Finish<L>| it.name != own.name && [own.player, it.player] == [PlayedBy::Person; 2];
            for rival in people.iter().filter(is_rival) {
                person.meet(game, rival.name, own.place.cmp(&rival.place));
            }
        }
    }

    /// Gives each person one name, unlike anyone else's. It is due once all games have been added.
    pub(crate) fn settle_names(&mut self) {
        for person in self.people.values_mut() {
            if let Some((name, _)) = person.spellings.iter().min_by_key(|(_, games)| Reverse(*games)) {
                person.name = name.clone();
            }
        }
        tell_apart(self.people.values_mut().map(|person| &mut person.name));
        let names: BTreeMap<String, Name> =
            self.people.iter().map(|(key, it)| (key.clone(), it.name.clone())).collect();
        for ((_, rival), rivalry) in self.people.values_mut().flat_map(|person| &mut person.rivals) {
            rivalry.name.clone_from(&names[rival]);
        }
    }

    /// Everyone, those with the most wins first.
    pub(crate) fn people(&self) -> Vec<&Person> {
        let mut people: Vec<&Person> = self.people.values().collect();
        people.sort_by_key(|it| (Reverse(it.raids.wins + it.nim.wins), Reverse(it.raids.games + it.nim.games)));
        people
    }

    /// Those who take the course, in the order of their names.
    pub(crate) fn learners(&self) -> Vec<(Option<&Name>, &Attainment)> {
        let named = self.people.values().filter_map(|it| Some((Some(&it.name), it.course.as_ref()?)));
        self.unnamed.iter().map(|course| (None, course)).chain(named).collect()
    }
}

impl Person {
    fn new(name: &Name) -> Self {
        let (spellings, raids, nim, rivals, computers) = Default::default();
        let name = name.clone();
        Self { name, spellings, raids, raids_left: 0, matches_won: 0, nim, course: None, rivals, computers }
    }

    pub(crate) fn has_played(&self) -> bool {
        self.raids.games + self.nim.games > 0
    }

    fn note_spelling(&mut self, name: &Name) {
        match self.spellings.iter_mut().find(|(known, _)| known == name) {
            Some((known, games)) => {
                *games += 1;
                // Whoever has once typed Gold is Gold in every language.
                if !name.is_built_in() {
                    *known = name.clone();
                }
            }
            None => self.spellings.push((name.clone(), 1)),
        }
    }

    fn meet(&mut self, game: GameKind, name: &Name, place: Ordering) {
        let fresh = || Rivalry { name: name.clone(), ahead: 0, level: 0, behind: 0 };
        let rivalry = self.rivals.entry((game, name.person())).or_insert_with(fresh);
        match place {
            Ordering::Less => rivalry.ahead += 1,
            Ordering::Equal => rivalry.level += 1,
            Ordering::Greater => rivalry.behind += 1,
        }
    }

    /// The people they have played, the most often met first.
    pub(crate) fn rivals(&self) -> Vec<(GameKind, &Rivalry)> {
        let mut rivals: Vec<_> = self.rivals.iter().map(|((game, _), rivalry)| (*game, rivalry)).collect();
        rivals.sort_by_key(|&(game, it)| (game, Reverse(it.ahead + it.level + it.behind)));
        rivals
    }

    /// Each level that they have played, with their games at a table that had it.
    pub(crate) fn computers(&self) -> impl Iterator<Item = (GameKind, &str, Wins)> {
        self.computers.iter().map(|((game, _), (level, wins))| (*game, level.as_str(), *wins))
    }
}
