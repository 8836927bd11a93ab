//! Who can be practising: the learners, and the other people who have played here.

use crate::nim::course::Attainment;
use crate::seats::Name;
use crate::spelling::searchable;
use crate::store::{Folders, Learner, people};

/// What is typed for the learner who has no name.
const UNNAMED: &str = "unnamed";

#[derive(Clone)]
pub(crate) struct Candidate {
    /// `None` for the learner who has none.
    pub(crate) name: Option<Name>,
    /// `None` for someone who has not yet taken the course.
    pub(crate) course: Option<Attainment>,
}

pub(crate) struct Register(Vec<Candidate>);

impl Candidate {
    fn is_called(&self, name: &Name) -> bool {
        self.name.as_ref().is_some_and(|own| own.is_same_person(name))
    }
}

impl Register {
    pub(super) fn read(folders: &Folders) -> Self {
        let learner = |it: Learner| Candidate { course: Some(it.progress.attainment()), name: it.name };
        let mut all: Vec<Candidate> = Learner::all(folders).into_iter().map(learner).collect();
        for name in people::names(folders) {
            if !all.iter().any(|it| it.is_called(&name)) {
                all.push(Candidate { name: Some(name), course: None });
            }
        }
        Self(all)
    }

    /// The one who is known by what was `typed`.
    pub(crate) fn find(&self, typed: &str) -> Option<&Candidate> {
        let named = self.0.iter().find(|it| typed.parse().is_ok_and(|name| it.is_called(&name)));
        named.or_else(|| self.0.iter().find(|it| it.name.is_none() && typed.eq_ignore_ascii_case(UNNAMED)))
    }

    /// Whoever has the name that was `typed`, or else a newcomer with it; and then all whose names have it in them.
    pub(crate) fn matching(&self, typed: &str) -> Vec<Candidate> {
        let Ok(name) = typed.parse::<Name>() else { return self.0.clone() };
        let is_like_it = |it: &&Candidate| {
            !it.is_called(&name)
                && it.name.as_ref().is_some_and(|own| searchable(own.key()).contains(&searchable(typed)))
        };
        let first = self.find(typed).cloned().unwrap_or(Candidate { name: Some(name.clone()), course: None });
        [first].into_iter().chain(self.0.iter().filter(is_like_it).cloned()).collect()
    }
}
