//! What each lesson of the Nim practice says.

use crate::nim::exercise::Lesson;

pub(crate) struct LessonText {
    pub(crate) title: &'static str,
    /// The idea, in Markdown.
    pub(crate) idea: &'static str,
    /// The idea again, short enough to stand beside an exercise.
    pub(crate) reminder: &'static str,
    /// Piles on which the idea is shown.
    pub(crate) example: &'static [u64],
}

pub(crate) fn text(lesson: Lesson) -> LessonText {
    match lesson {
        Lesson::Mirror => LessonText {
            title: "Equal piles",
            idea: "A position is **won** if the player to move can force a win, and **lost** if not. You win by always handing your rival a lost one.\n\n\
                Here one of three piles is empty, so nobody can take from all. Two **equal** piles are then lost: whatever is taken from one, the rival copies on the other.",
            reminder: "With one pile of three empty, two **equal** piles are lost.\n\nIf they differ, make them equal.",
            example: &[4, 7, 0],
        },
        Lesson::Pairs => LessonText {
            title: "Pairs cancel",
            idea: "Copying works with any number of pairs: answer each move on its twin. So among three piles or more, a pair of equal piles **cancels**, and you may look at the rest alone.\n\n\
                If nothing is left over, the position is lost. If one pile is, take all of it. If two are, make them equal.",
            reminder: "Cross out equal pairs.\n\n- Nothing over: lost.\n- One pile over: take it.\n- Two over: make them equal.",
            example: &[5, 3, 4, 5, 3],
        },
        Lesson::Columns => LessonText {
            title: "Binary columns",
            idea: "Unequal piles hide pairs too. Split each pile into **powers of two**, largest first: 7 is 4 + 2 + 1, and 5 is 4 + 1. That is the pile in binary, with a column for each power.\n\n\
                If every column holds an **even** number of ones, everything pairs off and the position is lost. If not, take stones so that it does.",
            reminder: "Split each pile into 4, 2, 1:\n\n    1 = 1    5 = 4+1\n    2 = 2    6 = 4+2\n    3 = 2+1  7 = 4+2+1\n    4 = 4\n\nIf all parts pair off, it is lost. Otherwise leave it so that they do.",
            example: &[3, 5, 4],
        },
        Lesson::Mending => LessonText {
            title: "Making the columns even",
            idea: "One move can always mend every odd column:\n\n\
                1. Find the **highest** odd column.\n2. Choose a pile with a 1 in it.\n3. In that pile, **flip** the digit of each odd column.\n\n\
                The pile gets smaller, because its highest change is from 1 to 0. Take the difference.",
            reminder: "Split each pile into 8, 4, 2, 1.\n\n1. Find the highest odd column.\n2. Choose a pile with a 1 in it.\n3. Flip its digit in each odd column, and take the difference.",
            example: &[12, 6, 7],
        },
        Lesson::ManyPiles => LessonText {
            title: "Five piles and more",
            idea: "Nothing changes with five piles, or with 29: count the ones in each column. Programmers call the odd columns the **XOR** of the piles.\n\n\
                Nor does taking from all upset the rule. It flips one column in every pile, and an odd number of flips makes an even column odd. It never rescues a lost position.",
            reminder: "Split each pile into 16, 8, 4, 2, 1.\n\nAll columns even: lost.\n\nOtherwise choose a pile with a 1 in the highest odd column, and flip its digit in each odd column.",
            example: &[9, 14, 3, 20, 17],
        },
        Lesson::TakeFromAll => LessonText {
            title: "Taking from all",
            idea: "A game of just **two piles** is another game, and columns are no use in it. Equal piles are now won: take everything from both.\n\n\
                The smallest lost position is **(1, 2)**: every move leaves one pile or two equal ones. Taking from both keeps the **gap** between the piles, so any larger piles with gap 1 can be brought down to it.",
            reminder: "With two piles:\n\n- Equal piles are won: take them both.\n- (1, 2) is lost.\n- Taking from both piles keeps their gap.",
            example: &[6, 7],
        },
        Lesson::WythoffPairs => LessonText {
            title: "Wythoff pairs",
            idea: "Each gap has exactly one lost position, its **Wythoff pair**. The next pair starts with the smallest number not used yet:\n\n\
                \x20   (1, 2)  (3, 5)  (4, 7)\n    (6, 10)  (8, 13)\n\n\
                To win, reach a pair: keep the gap and take from both piles, or keep one pile and cut the other down to its partner.",
            reminder: "The lost positions:\n\n    gap 1  (1, 2)\n    gap 2  (3, 5)\n    gap 3  (4, 7)\n    gap 4  (6, 10)\n    gap 5  (8, 13)\n\nReach one: keep the gap, or keep one pile.",
            example: &[7, 9],
        },
        Lesson::GoldenRatio => LessonText {
            title: "The golden ratio",
            idea: "No table is needed. A pair's smaller pile is its **gap × 1.618**, the golden ratio, rounded down. Gap 10 gives 16.18, so the pair is (16, 26).\n\n\
                Work that out for the gap in front of you. If the smaller pile is exactly that, the position is lost. If it is more, take the excess from **both** piles.",
            reminder: "Multiply the gap by **1.618** and round down.\n\n- The smaller pile is that: lost.\n- It is more: take the excess from both piles.",
            example: &[19, 29],
        },
        Lesson::Partners => LessonText {
            title: "Finding the partner",
            idea: "If the smaller pile is **less** than gap × 1.618, keep it, and cut the larger pile down to its partner.\n\n\
                Divide the smaller pile by 1.618. Round up, and try that as a gap. If it gives your pile back, the partner is the pile plus that gap. If not, the partner is the quotient rounded down.\n\n\
                16 ÷ 1.618 is 9.9, and gap 10 gives 16: its partner is 26.",
            reminder: "Is the smaller pile gap × 1.618, rounded down? Then it is lost.\n\nIf it is less, divide it by 1.618:\n\n- Rounded up, is that a gap that gives the pile back? Its partner is pile + gap.\n- If not, round down: that is its partner.",
            example: &[16, 31],
        },
    }
}
