//! After a raid: for each agent, the turn that cost the most and what would have done best.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::board::{BoardView, Pieces};
use super::labels;
use crate::bots::hindsight::{self, Regret};
use crate::games::GameKind;
use crate::narrate::advice;
use crate::narrate::raid::ordinal;
use crate::play::Task;
use crate::raid::Raid;
use crate::text::counted;
use crate::ui::kit::{Canvas, Clicks, Context, Cut, Effect, Ink, Key, Keymap, Screen, ScreenId, Step, columns};
use crate::ui::widgets::{bars, list};

#[derive(Clone, Copy)]
pub(crate) enum Action {
    ChooseAgent(Step),
    Leave,
}

pub(crate) struct Review {
    raid: Raid,
    /// One for each seat that has been worked out so far.
    regrets: Vec<Option<Regret>>,
    working: Option<Task<Option<Regret>>>,
    cursor: usize,
}

impl Review {
    pub(crate) fn new(raid: Raid) -> Self {
        let cursor = raid.agents.humans().next().unwrap_or(0);
        Self { raid, regrets: Vec::new(), working: None, cursor }
    }

    fn draw_agents(&self, canvas: &mut Canvas, frame: Rect) -> Clicks<Action> {
        let mut clicks = Clicks::none();
        let (game, agents) = (&self.raid.game, &self.raid.agents);
        let mut rows = canvas.panel(frame, "The turn that cost the most");
        for (seat, standing) in game.standings().into_iter().enumerate() {
            let mut row = rows.cut_top(1);
            clicks.add(row, Action::ChooseAgent(Step::To(seat)));
            list::pointer(canvas, &mut row, seat == self.cursor);
            canvas.line(row.cut_left(columns(agents.name_width()) + 4), labels::agent(agents, seat));
            canvas.line(
                row.cut_left(15),
                Ink::Muted.text(format!("{}, {}", ordinal(standing.place), counted(standing.sets, "set", "sets"))),
            );
            canvas.line(
                row,
                self.regrets.get(seat).map_or("…".to_owned(), |&regret| advice::regret_headline(game, seat, regret)),
            );
        }
        clicks
    }

    fn draw_regret(&self, canvas: &mut Canvas, mut area: Rect) {
        let (game, seat) = (&self.raid.game, self.cursor);
        let Some(&regret) = self.regrets.get(seat) else {
            canvas.centred(area.middle(area.width, 1), Ink::Muted.text("Trying every change of one or two robots…"));
            return;
        };
        let mut words = area.padded(1);
        canvas.paragraph(&mut words, advice::regret(game, seat, regret));
        area = area.cut_bottom(words.height);

        let Some(Regret { turn, better, .. }) = regret else { return };
        let (mut orders, mut might_have_been) = (game.turns()[turn].clone(), game.rewound(turn));
        let moved = better.changes_from(std::mem::replace(&mut orders[seat], better));
        let divisions = might_have_been.play(&orders).map(|()| might_have_been.divisions(turn)).unwrap_or_default();
        let pieces = Pieces::Revealed { agents: &self.raid.agents, divisions: &divisions, paid: 0 };
        let cursor = moved.filter_map(|robot| better.target(robot)).next();
        if area.height > 12 {
            canvas.line(
                area.cut_top(1).padded(1),
                Ink::Muted.text(format!("Turn {} as it would have been revealed:", turn + 1)),
            );
        }
        let stock = |id| game.state_after(turn).stock(id);
        BoardView { pieces, cursor, ..BoardView::new(game.board(), &stock) }.draw(canvas, area);
    }
}

impl Screen for Review {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        Keymap::new(ScreenId::Review(GameKind::Raid))
            .up_down(Action::ChooseAgent, "agent", "Choose an agent")
            .escape(Action::Leave, "back", "Leave the review")
            .or(Key::Char('r'))
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::ChooseAgent(step) => self.cursor = step.around(self.cursor, self.raid.agents.len()),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) -> Clicks<Action> {
        let game = &self.raid.game;
        bars::header(canvas, &mut area, &labels::title(), game.board().name(), "", "Review");
        let [agents, regret] = area.layout(&Layout::vertical([Length(columns(game.seats()) + 2), Fill(1)]));
        self.draw_regret(canvas, regret);
        self.draw_agents(canvas, agents)
    }

    fn tick(&mut self, cx: &mut Context) {
        while self.regrets.len() < self.raid.agents.len() {
            let (game, seat) = (self.raid.game.clone(), self.regrets.len());
            let task = self
                .working
                .get_or_insert_with(|| cx.workers.start(move |is_wanted| hindsight::regret(&game, seat, is_wanted)));
            let Some(regret) = task.take() else { return };
            self.regrets.push(regret);
            self.working = None;
        }
    }
}
