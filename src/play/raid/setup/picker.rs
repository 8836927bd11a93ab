//! The boards to choose from. The shuffled one comes first, and the original is next to it.

use crate::language::tr;
use crate::raid::shuffled;
use crate::store::Folders;
use crate::store::boards::{self, Choice};

pub(crate) struct Entry {
    pub(crate) label: String,
    pub(crate) content: Content,
    pub(crate) is_built_in: bool,
}

pub(crate) enum Content {
    Board(Choice),
    /// Why a file in the boards folder is no board.
    Damaged(String),
    HowToMakeOne,
}

pub(super) struct Picker {
    entries: Vec<Entry>,
    chosen: usize,
}

/// The place of the shuffled board.
const FIRST: usize = 0;

impl Picker {
    /// `deal` is the seed of the shuffled board.
    pub(super) fn new(deal: u64, folders: &Folders) -> Self {
        let entry = |label: &str, content, is_built_in| Entry { label: label.to_owned(), content, is_built_in };
        let mut entries = vec![entry(shuffled::NAME, Content::Board(Choice::Shuffled(deal)), true)];
        entries.extend(boards::built_in().map(|it| entry(it.name(), Content::Board(Choice::Fixed(it.clone())), true)));
        entries.push(entry(tr!("make your own…"), Content::HowToMakeOne, false));
        let mut picker = Self { entries, chosen: FIRST };
        picker.read_folder(folders);
        picker
    }

    /// Takes in what has been added to the boards folder, or changed there.
    pub(super) fn read_folder(&mut self, folders: &Folders) {
        for own in boards::own(folders) {
            let content =
                own.board.map(Choice::Fixed).map_or_else(|error| Content::Damaged(error.to_string()), Content::Board);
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
        self.chosen += usize::from(self.chosen == place);
        place
    }

    /// Picks `choice`, and adds it if it is not on offer.
    pub(super) fn pick(&mut self, choice: Choice) {
        let known = self.entries.iter().position(|it| matches!(&it.content, Content::Board(it) if *it == choice));
        self.chosen = known.unwrap_or_else(|| match &choice {
            Choice::Shuffled(_) => {
                self.entries[FIRST].content = Content::Board(choice);
                FIRST
            }
            Choice::Fixed(board) => {
                self.add(Entry { label: board.name().to_owned(), content: Content::Board(choice), is_built_in: false })
            }
        });
    }

    pub(super) fn pick_named(&mut self, label: &str) {
        self.chosen = self.entries.iter().rposition(|entry| entry.label == label).unwrap_or(FIRST);
    }

    pub(super) fn chosen(&self) -> &Entry {
        &self.entries[self.chosen]
    }

    /// `choose` is given the chosen entry, and how many there are.
    pub(super) fn change(&mut self, choose: impl FnOnce(usize, usize) -> usize) {
        self.chosen = choose(self.chosen, self.entries.len());
    }
}
