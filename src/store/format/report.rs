//! The JSON that commands print for scripts.

use serde::Serialize;

use super::board::LootFields;
use super::json;
use super::nim::{MoveFields, move_fields};
use super::parts::{Inline, Pairs};
use super::raid::order_pairs;
use crate::analysis::record::Record;
use crate::analysis::winning_chances::WinningChances;
use crate::bots::advice::{self, Lesson};
use crate::bots::arena::Findings;
use crate::games::GameKind;
use crate::nim::{Move, Position, Verdict};
use crate::raid::{Orders, Resource, Standing};
use crate::seats::{Duel, Raid};

type Report = Result<String, serde_json::Error>;

/// A raid's hauls, stocks and standings. It is given no pending orders to leak.
pub(crate) fn raid(Raid { game, agents, .. }: &Raid) -> Report {
    #[derive(Serialize)]
    struct Game<'a> {
        game: &'static str,
        finished: bool,
        decided: bool,
        turns: Vec<Turn>,
        standings: Vec<Standing<'a>>,
    }
    #[derive(Serialize)]
    struct Turn {
        hauls: Vec<Inline<LootFields>>,
        stock: Inline<Pairs<u32>>,
    }
    #[derive(Serialize)]
    struct Standing<'a> {
        name: &'a str,
        resources: Inline<LootFields>,
        sets: u32,
        most_sets: u32,
        place: usize,
    }

    let turns = (0..game.turns().len()).map(|turn| {
        let after = game.state_after(turn + 1);
        let stock = game.board().compartments().iter().map(|it| (it.id.key(), after.stock(it.id)));
        let hauls = game.hauls(turn).into_iter().map(LootFields::of).map(Inline);
        Turn { hauls: hauls.collect(), stock: Inline(stock.collect()) }
    });
    let outlooks = game.outlooks();
    let standings = game.standings().into_iter().enumerate().map(|(seat, standing)| Standing {
        name: agents[seat].name.key(),
        resources: Inline(LootFields::of(game.state().holdings()[seat])),
        sets: standing.sets,
        most_sets: outlooks[seat].most_sets,
        place: standing.place,
    });
    json::document(&Game {
        game: GameKind::Raid.key(),
        finished: game.is_over(),
        decided: game.is_decided(),
        turns: turns.collect(),
        standings: standings.collect(),
    })
}

/// A Nim game's piles, winner and verdicts.
pub(crate) fn nim(Duel { game, players }: &Duel) -> Report {
    #[derive(Serialize)]
    struct Game<'a> {
        game: &'static str,
        finished: bool,
        piles: Inline<&'a [u64]>,
        winner: Option<&'a str>,
        verdicts: Vec<&'static str>,
    }
    json::document(&Game {
        game: GameKind::Nim.key(),
        finished: game.position().is_over(),
        piles: Inline(game.position().piles()),
        winner: game.winner().map(|seat| players[seat].name.key()),
        verdicts: game.verdicts().iter().map(|verdict| verdict.key()).collect(),
    })
}

/// A raid's chances, and what each agent can learn. `verdicts` has one for each seat.
pub(crate) fn raid_review(
    Raid { game, agents, .. }: &Raid,
    chances: &WinningChances,
    verdicts: &[advice::Verdict],
) -> Report {
    #[derive(Serialize)]
    struct Advice<'a> {
        name: &'a str,
        better: Option<Inline<Better>>,
        well_played: Option<usize>,
        bad_luck: Option<usize>,
    }
    #[derive(Serialize)]
    struct Better {
        turn: usize,
        orders: Pairs<String>,
        sets: u32,
        place: usize,
        foreseeable: bool,
    }
    let advice = |(seat, verdict): (usize, &advice::Verdict)| {
        let better = |Lesson { turn, better, .. }| {
            let Standing { sets, place } = game.with_change(turn, seat, better).standings()[seat];
            Inline(Better { turn: turn + 1, orders: order_pairs(&better), sets, place, foreseeable: true })
        };
        Advice {
            name: agents[seat].name.key(),
            better: verdict.lesson.map(better),
            well_played: verdict.well_played.map(|turn| turn + 1),
            bad_luck: verdict.bad_luck.map(|turn| turn + 1),
        }
    };
    review(GameKind::Raid, game.is_over(), chances, verdicts.iter().enumerate().map(advice).collect())
}

/// A Nim game's chances, and each player's blunders.
pub(crate) fn nim_review(Duel { game, players }: &Duel) -> Report {
    #[derive(Serialize)]
    struct Advice<'a> {
        name: &'a str,
        blunders: Inline<Vec<usize>>,
    }
    let advice = |seat: usize| {
        let own = game.verdicts().iter().zip(1..).skip(seat).step_by(2);
        let blunders = own.filter(|&(&verdict, _)| verdict == Verdict::Blunder).map(|(_, number)| number);
        Advice { name: players[seat].name.key(), blunders: Inline(blunders.collect()) }
    };
    review(GameKind::Nim, game.position().is_over(), &WinningChances::of_nim(game), vec![advice(0), advice(1)])
}

fn review(game: GameKind, finished: bool, chances: &WinningChances, players: Vec<impl Serialize>) -> Report {
    #[derive(Serialize)]
    struct Review<'a, T> {
        game: &'static str,
        finished: bool,
        chances: Vec<Inline<&'a Vec<f64>>>,
        greatest_swing: Option<usize>,
        players: Vec<T>,
    }
    let (rows, greatest_swing) = (chances.rows().iter().map(Inline), chances.greatest_swing().map(|it| it.turn + 1));
    json::document(&Review { game: game.key(), finished, chances: rows.collect(), greatest_swing, players })
}

/// Who wins a Nim position, and how.
pub(crate) fn solution(position: &Position) -> Report {
    #[derive(Serialize)]
    struct Solution<'a> {
        piles: Inline<&'a [u64]>,
        mover_wins: bool,
        winning_moves: Vec<Inline<MoveFields>>,
    }
    let winning_moves = position.winning_moves().into_iter().map(move_fields).collect();
    json::document(&Solution { piles: Inline(position.piles()), mover_wins: position.mover_wins(), winning_moves })
}

/// One seat's orders, bare.
pub(crate) fn orders(orders: &Orders) -> Report {
    json::document(&Inline(order_pairs(orders)))
}

/// One Nim move, bare.
pub(crate) fn nim_move(play: Move) -> Report {
    json::document(&move_fields(play))
}

/// Each person's games and wins.
pub(crate) fn record(record: &Record) -> Report {
    #[derive(Serialize)]
    struct Everyone<'a> {
        people: Vec<Inline<Person<'a>>>,
    }
    #[derive(Serialize)]
    struct Person<'a> {
        name: &'a str,
        raids: u32,
        raid_wins: u32,
        raid_wins_helped: u32,
        matches_won: u32,
        nim_games: u32,
        nim_wins: u32,
        nim_wins_helped: u32,
        lessons_passed: usize,
        lessons: Vec<usize>,
        exam_passed: bool,
    }
    let people = record.people().into_iter().map(|it| {
        let course = it.course.clone().unwrap_or_default();
        Inline(Person {
            name: it.name.key(),
            raids: it.raids.games,
            raid_wins: it.raids.wins,
            raid_wins_helped: it.raids.helped,
            matches_won: it.matches_won,
            nim_games: it.nim.games,
            nim_wins: it.nim.wins,
            nim_wins_helped: it.nim.helped,
            lessons_passed: course.lessons.len(),
            lessons: course.lessons.iter().map(|lesson| lesson.number()).collect(),
            exam_passed: course.has_passed_the_exam,
        })
    });
    json::document(&Everyone { people: people.collect() })
}

/// What the arena found.
pub(crate) fn arena(names: &[&str], seed: u64, findings: &Findings) -> Report {
    #[derive(Serialize)]
    struct Arena<'a> {
        games: u64,
        seed: u64,
        players: Vec<Inline<Entrant<'a>>>,
        limiting: Pairs<f64>,
        dry: Pairs<Inline<Dry>>,
        ties: f64,
        last_turn_upsets: f64,
        seat_out_early: f64,
        last_turn_idle: f64,
        last_turn_haul: Option<f64>,
    }
    #[derive(Serialize)]
    struct Entrant<'a> {
        name: &'a str,
        win_share: f64,
        win_share_interval: (f64, f64),
        mean_sets: f64,
    }
    #[derive(Serialize)]
    struct Dry {
        share: f64,
        mean_turn: Option<f64>,
    }

    let players = names.iter().zip(&findings.entrants).map(|(name, record)| {
        Inline(Entrant {
            name,
            win_share: record.win_share,
            win_share_interval: record.interval,
            mean_sets: record.mean_sets,
        })
    });
    let vaults = || Resource::ALL.map(Resource::key).into_iter().zip(findings.vaults);
    json::document(&Arena {
        games: findings.games,
        seed,
        players: players.collect(),
        limiting: vaults().map(|(key, vault)| (key, vault.limiting)).collect(),
        dry: vaults().map(|(key, vault)| (key, Inline(Dry { share: vault.dry, mean_turn: vault.dry_turn }))).collect(),
        ties: findings.ties,
        last_turn_upsets: findings.last_turn_upsets,
        seat_out_early: findings.seat_out_early,
        last_turn_idle: findings.last_turn_idle,
        last_turn_haul: findings.last_turn_haul,
    })
}
