//! The boards to choose from. Until the host picks one, the choice follows the number of agents.

use crate::language::tr;
use crate::raid::Board;
use crate::store::{Folders, boards};

pub(crate) struct Entry {
    pub(crate) label: String,
    pub(crate) content: Content,
    pub(crate) is_built_in: bool,
}

impl Entry {
    fn of(board: Board) -> Self {
        Self { label: board.name().to_owned(), content: Content::Board(board), is_built_in: false }
    }
}

pub(crate) enum Content {
    Board(Board),
    /// Why a file in the boards folder is no board.
    Damaged(String),
    HowToMakeOne,
}

pub(super) struct Picker {
    entries: Vec<Entry>,
    picked: Option<usize>,
}

impl Picker {
    pub(super) fn new(folders: &Folders) -> Self {
        let built_in = boards::built_in().map(|board| Entry { is_built_in: true, ..Entry::of(board) });
        let how_to =
            Entry { label: tr!("make your own…").to_owned(), content: Content::HowToMakeOne, is_built_in: false };
        let mut picker = Self { entries: built_in.chain([how_to]).collect(), picked: None };
        picker.read_folder(folders);
        picker
    }

    /// Takes in what has been added to the boards folder, or changed there.
    pub(super) fn read_folder(&mut self, folders: &Folders) {
        for own in boards::own(folders) {
            let content = own.board.map_or_else(|error| Content::Damaged(error.to_string()), Content::Board);
            match self.entries.iter_mut().find(|entry| !entry.is_built_in && entry.label == own.name) {
                Some(known) => known.content = content,
                None => _ = self.add(Entry { label: own.name, content, is_built_in: false }),
            }
        }
    }

    /// The way to make one stays last.
    fn add(&mut self, entry: Entry) -> usize {
        let place = self.entries.len() - 1;
        self.entries.insert(place, entry);
        self.picked = self.picked.map(|picked| picked + usize::from(picked == place));
        place
    }

    /// Picks `board`, and adds it if it is not on offer.
    pub(super) fn pick(&mut self, board: Board) {
        let known = self.entries.iter().position(|it| matches!(&it.content, Content::Board(it) if *it == board));
        self.picked = Some(known.unwrap_or_else(|| self.add(Entry::of(board))));
    }

    pub(super) fn pick_named(&mut self, label: &str) {
        self.picked = self.index_of(label);
    }

    /// A board that was only the one for that many `seats` is not taken for the host's own choice.
    pub(super) fn forget_if_usual(&mut self, seats: usize) {
        self.picked = self.picked.filter(|&index| Some(index) != self.index_of(boards::recommended(seats)));
    }

    pub(super) fn picked(&self) -> Option<&Entry> {
        self.picked.map(|index| &self.entries[index])
    }

    pub(super) fn chosen(&self, seats: usize) -> &Entry {
        &self.entries[self.picked.unwrap_or(self.order(seats)[0])]
    }

    /// `choose` is given the entries in their order, and the chosen one.
    pub(super) fn change(&mut self, seats: usize, choose: impl FnOnce(&[usize], usize) -> usize) {
        let order = self.order(seats);
        self.picked = Some(choose(&order, self.picked.unwrap_or(order[0])));
    }

    fn index_of(&self, label: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.label == label)
    }

    /// The board that suits `seats` comes first, and the original is next to it.
    fn order(&self, seats: usize) -> Vec<usize> {
        let best = self.index_of(boards::recommended(seats));
        best.into_iter().chain((0..self.entries.len()).filter(|&index| Some(index) != best)).collect()
    }
}
