//! What each lesson of the Nim course says.
//!
//! Each word has one meaning. A position is *won* or *lost*, always for the player to move. Equal
//! piles or parts are *twins*, and a *pair* is a Wythoff pair.

use super::working::product;
use crate::language::tr;
use crate::nim::course::Lesson;

pub(crate) struct LessonText {
    pub(crate) title: &'static str,
    /// The idea, in Markdown.
    pub(crate) idea: &'static str,
    /// The idea again, short enough to stand beside an exercise.
    pub(crate) reminder: &'static str,
}

/// The numbers whose products with 1.618 are given, so that a learner need only add.
const TIMES_TABLE: [u64; 12] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30];

/// In Markdown, to be read down its three columns.
pub(crate) fn times_table() -> String {
    let entry = |index: usize, [left, right]: [usize; 2]| {
        format!("{:>left$}→{:>right$}", TIMES_TABLE[index], product(TIMES_TABLE[index]))
    };
    let row = |row| format!("\n    {} {} {}", entry(row, [1, 4]), entry(row + 4, [2, 5]), entry(row + 8, [2, 5]));
    format!("    {}", tr!("× 1.618, to add up:")) + &(0..4).map(row).collect::<String>()
}

/// The same as a sentence.
pub(crate) fn times_table_aloud() -> String {
    let entries = TIMES_TABLE.map(|number| tr!("{number} gives {product}", number, product = product(number)));
    tr!("Times 1.618, to add up: {entries}.", entries = entries.join("; "))
}

pub(crate) fn needs_times_table(lesson: Lesson) -> bool {
    matches!(lesson, Lesson::GoldenRatio | Lesson::Partners)
}

/// "Lesson 5, Mending the columns".
pub(crate) fn heading(lesson: Lesson) -> String {
    tr!("Lesson {number}, {title}", number = lesson.number(), title = text(lesson).title)
}

pub(crate) fn text(lesson: Lesson) -> LessonText {
    let (title, idea, reminder) = match lesson {
        Lesson::Mirror => (
            tr!("Equal piles"),
            tr!(
                "Take any number of stones from one pile, or the same number from every pile. The last stone wins.\n\n\
            A position is **won** if the player to move can force a win, and **lost** if not. So you want to **leave your rival** a lost one.\n\n\
            Here one pile is empty, so nobody can take from every pile. Two **equal** piles are then lost: whatever is taken from one, the rival copies on the other."
            ),
            tr!(
                "When only two piles have stones, and no move takes from both:\n\n- Equal piles: the player to move is lost.\n- Unequal piles: make them equal, and your rival is lost."
            ),
        ),
        Lesson::Twins => (
            tr!("Twins cancel"),
            tr!(
                "Call two equal piles **twins**. Copying works with any number of them: answer each move on its twin. So with an odd number of piles, twins **cancel**, and you may look at the rest alone.\n\n\
            If nothing is left over, the player to move is lost. If one pile is, take all of it. If two are, make them equal."
            ),
            tr!(
                "Cross out the twins.\n\n- Nothing over: the player to move is lost.\n- One pile over: take it.\n- Two over: make them equal."
            ),
        ),
        Lesson::Powers => (
            tr!("Powers of two"),
            tr!(
                "Unequal piles hide twins too. To find them, split each pile into **parts** of 16, 8, 4, 2 and 1, using each at most once. There is just one way to do it.\n\n\
            Take the largest part that fits, and go on with the rest. In 13, 8 fits and leaves 5; 4 fits and leaves 1. So 13 = 8+4+1."
            ),
            tr!("Take the largest of 16, 8, 4, 2 and 1 that fits, and go on with the rest.\n\n    13 = 8+4+1"),
        ),
        Lesson::Columns => (
            tr!("Binary columns"),
            tr!(
                "Split every pile into its parts, and write them in **columns**: one for the 4s, one for the 2s and one for the 1s. That is binary: a 1 says that the pile has the part, and a 0 that it has not.\n\n\
            If every column has an **even** number of parts, each part has a twin, and the player to move is lost. You will see why.\n\n\
            If not, choose two piles to leave alone, and find their parts that have no twin. Cut the remaining pile down to just those. If it is too small, choose again."
            ),
            tr!(
                "3 = 2+1, 5 = 4+1, 6 = 4+2, and 7 = 4+2+1.\n\nEvery column even: the player to move is lost.\n\nElse leave two piles alone, and cut the other down to their parts that have no twin."
            ),
        ),
        Lesson::Mending => (
            tr!("Mending the columns"),
            tr!("One move can always make every column even:\n\n\
            1. Find the **highest** odd column.\n2. Choose a pile that has that part.\n3. **Flip** it in each odd column: it gives up the part if it has it, and gains it if not.\n\n\
            The part that it gives up is more than all that it can gain, so it always shrinks."),
            tr!(
                "Split each pile into 8, 4, 2, 1. Every column even: the player to move is lost. Else do this:\n\n1. Find the highest odd column.\n2. Choose a pile with that part.\n3. In each odd column it gives up the part, or gains it.\n4. Take the difference."
            ),
        ),
        Lesson::ManyPiles => (
            tr!("Five piles and more"),
            tr!(
                "Nothing changes with five piles, or with 29: count the parts in each column. Programmers call the odd columns the **XOR** of the piles.\n\n\
            But this game has one more move: taking from **every** pile. Can that keep the columns even, and so upset the rule? And can it ever win? You will try both on the piles."
            ),
            tr!(
                "Split each pile into 16, 8, 4, 2, 1. Every column even: the player to move is lost.\n\nElse choose a pile with a part in the highest odd column. In each odd column it gives up the part, or gains it."
            ),
        ),
        Lesson::TakeFromAll => (
            tr!("Just two piles"),
            tr!(
                "With **two** piles, taking from both can keep the columns even, so they need a rule of their own. Equal piles are now won: take everything.\n\n\
            The smallest lost position is **(1, 2)**: every move leaves one pile or two equal ones. Taking from both keeps the **gap** between the piles, so larger piles with gap 1 can be brought down to it. So can any larger pile beside one of 1 or 2 stones."
            ),
            tr!(
                "With two piles:\n\n- Equal piles: take them both.\n- At (1, 2) the player to move is lost.\n- Taking from every pile keeps the gap.\n- Beside a pile of 1 or 2, cut the other."
            ),
        ),
        Lesson::WythoffPairs => (
            tr!("The map of two piles"),
            tr!(
                "Which other positions of two piles are lost? You will find them on a **map**, where a move goes left, down, or diagonally towards the corner.\n\n\
            A square that can reach a lost square is won, so each lost square **strikes out** three lines. A square that can reach only struck squares is lost."
            ),
            tr!(
                "The Wythoff pairs, where the player to move is lost:\n\n    gap 1  (1, 2)\n    gap 2  (3, 5)\n    gap 3  (4, 7)\n    gap 4  (6, 10)\n    gap 5  (8, 13)\n\nLeave one: keep the gap, or keep one pile."
            ),
        ),
        Lesson::GoldenRatio => (
            tr!("The golden ratio"),
            tr!(
                "The pairs can be found without a map. No two share a **number** or a **gap**, or one move would lead from the one to the other, and they could not both be lost.\n\n\
            So each new pair has the next gap, and starts at the **smallest number not yet used**: from there no earlier pair is in reach.\n\n\
            You will build the first pairs that way, and see them line up. That line gives the pair for any gap."
            ),
            tr!(
                "Round gap × 1.618 down. If the smaller pile is that, the player to move is lost. If it is more, take the excess from both. If less, reach (1, 2), (3, 5), (4, 7), (6, 10) or (8, 13)."
            ),
        ),
        Lesson::Partners => (
            tr!("Finding the partner"),
            tr!(
                "If the smaller pile is **less** than gap × 1.618 rounded down, keep it, and cut the larger pile down to its **partner**: the number that makes a pair with it.\n\n\
            That pile may be the smaller of its pair or the larger. You will see how one multiplication tells which, and gives the partner too."
            ),
            tr!(
                "Smaller pile against gap × 1.618, rounded down. Equal: lost. More: take the excess from both. Less: keep it. Its partner is pile × 1.618, rounded up from .38; else rounded down, minus the pile."
            ),
        ),
        Lesson::LastStone => (
            tr!("The last stone loses"),
            tr!(
                "In this kind of Nim a move takes from one pile only, and whoever takes the last stone **loses**. Only the ending is different.\n\n\
            Keep every column even, as ever, until just **one** pile has more than one stone. Then cut that pile down to 1 or to 0, whichever leaves an **odd** number of single stones. Your rival will take the last."
            ),
            tr!(
                "The last stone loses.\n\n- Only singles: an odd number is lost for the player to move.\n- One larger pile: leave an odd number of singles.\n- Two or more: make every column even, as ever."
            ),
        ),
    };
    LessonText { title, idea, reminder }
}
