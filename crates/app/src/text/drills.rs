//! The words of the drills: their names, their questions, and why each answer is right.

use damier_engine::Playable;

use super::names::{self, side_id};
use super::rulebook::Edition;
use super::task::{self, Words};
use super::{Lang, moves, msg, referee, say};
use crate::learn::drills::{CASTLING_LOST, Drill, DrillQuestion, Past, Topic};
use crate::learn::{Goal, Tried};
use crate::store::progress::RuleProgress;

/// The name of a drill. One that is about a single rule or piece goes by its page's title.
pub fn name(edition: Edition, topic: Topic) -> String {
    let id = match topic {
        Topic::Escape => msg!("drill-name-escape"),
        Topic::Castling => msg!("drill-name-castling"),
        Topic::EnPassant => msg!("drill-name-en-passant"),
        Topic::MateOrStalemate => msg!("drill-name-mate-or-stalemate"),
        Topic::MateInOne => msg!("drill-name-mate-in-one"),
        Topic::LongestCapture => msg!("drill-name-longest-capture"),
        Topic::Crowning => msg!("drill-name-crowning"),
        Topic::Squares => msg!("drill-name-squares"),
        Topic::Reach(_) => msg!("drill-name-reach"),
        Topic::Legal(_) => msg!("drill-name-legal"),
    };
    let is_narrow = matches!(topic, Topic::Reach(_) | Topic::Legal(_));
    match topic.rule().filter(|_| is_narrow).and_then(|rule| edition.book().page(rule)) {
        Some(page) => edition.title(page),
        None => say!(edition.lang, id, game = edition.game.id()),
    }
}

/// How a learner has fared with a rule, in drills and in games.
pub fn history(lang: Lang, rule: &RuleProgress) -> String {
    let all = rule.right.saturating_add(rule.wrong);
    let lines = [
        (all > 0).then(|| say!(lang, "drill-score", right = rule.right, all = all)),
        (rule.refusals > 0).then(|| say!(lang, "drill-refusals", count = rule.refusals)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn words<R: Playable>(lang: Lang, drill: &Drill<R>) -> Words {
    let idea = match drill.question {
        DrillQuestion::RightMove => match drill.task.challenge.goal() {
            Some(Goal::Win) => msg!("drill-idea-win"),
            Some(Goal::Touched(_)) => msg!("drill-idea-touched"),
            Some(Goal::AnyMove) if drill.task.position().check().is_some() => {
                msg!("drill-idea-escape")
            }
            Some(Goal::AnyMove) => msg!("drill-idea-longest"),
            _ => msg!("drill-idea-legal"),
        },
        DrillQuestion::IsLegal(Tried::Pointed(_)) => msg!("drill-idea-legal"),
        DrillQuestion::IsLegal(Tried::Typed(_)) => msg!("drill-idea-typed"),
        DrillQuestion::IsLegal(Tried::Touched { .. }) => msg!("drill-idea-touched"),
        DrillQuestion::MayCastle { .. } => msg!("drill-idea-castle"),
        DrillQuestion::Escape => msg!("drill-idea-escape"),
        DrillQuestion::TakeEnPassant => msg!("drill-idea-en-passant"),
        DrillQuestion::MateOrStalemate => msg!("drill-idea-standing"),
        DrillQuestion::MateInOne => msg!("drill-idea-mate"),
        DrillQuestion::LongestCapture => msg!("drill-idea-longest"),
        DrillQuestion::Crowned(_) => msg!("drill-idea-crowned"),
        DrillQuestion::FindSquare(_) | DrillQuestion::NameSquare(_) => msg!("drill-idea-square"),
        DrillQuestion::Reach(_) => msg!("drill-idea-reach"),
    };
    Words {
        ask: ask(lang, drill).unwrap_or_default(),
        idea: say!(lang, idea, game = R::GAME.id()),
        why: why(lang, drill),
    }
}

fn ask<R: Playable>(lang: Lang, drill: &Drill<R>) -> Option<String> {
    let position = drill.task.position();
    let side = side_id(position.turn());
    let piece = |at| names::piece_on(lang, position, at);
    Some(match drill.question {
        DrillQuestion::IsLegal(Tried::Pointed(_)) if drill.rule.starts_with("en-passant") => {
            let (&mv, before) = drill.task.game.moves().last().zip(before(drill))?;
            let last = moves::told(lang, before, mv);
            say!(lang, "drill-ask-after", side = side, last = last)
        }
        DrillQuestion::IsLegal(Tried::Pointed(ref route)) if route.len() > 2 => {
            say!(lang, "drill-ask-route", side = side, route = moves::path(lang, R::GAME, route))
        }
        DrillQuestion::IsLegal(Tried::Pointed(_)) => say!(lang, "drill-ask-legal", side = side),
        DrillQuestion::IsLegal(Tried::Typed(ref text)) => {
            say!(lang, "drill-ask-typed", side = side, text = lang.letters().spell(text))
        }
        DrillQuestion::IsLegal(Tried::Touched { piece: at, .. }) => {
            say!(lang, "drill-ask-touched", side = side, piece = piece(at))
        }
        DrillQuestion::MayCastle { past, .. } => {
            let moved = match past {
                Past::Unmoved => "none",
                Past::KingMoved => "king",
                Past::RookMoved => "rook",
            };
            say!(lang, "drill-ask-castle", side = side, moved = moved)
        }
        DrillQuestion::RightMove => match (drill.rule, task::ask(lang, &drill.task)) {
            (CASTLING_LOST, Some(ask)) => format!("{} {ask}", say!(lang, "drill-king-has-moved")),
            ("en-passant-expired", Some(ask)) => {
                format!("{} {ask}", say!(lang, "drill-no-double-step"))
            }
            (_, Some(ask)) => ask,
            _ if position.check().is_some() => say!(lang, "drill-ask-escape"),
            _ => say!(lang, "drill-ask-right"),
        },
        DrillQuestion::Escape => say!(lang, "drill-ask-escape"),
        DrillQuestion::MateOrStalemate => say!(lang, "drill-ask-standing", side = side),
        DrillQuestion::LongestCapture => say!(lang, "drill-ask-longest"),
        DrillQuestion::Crowned(mv) => say!(lang, "drill-ask-crowned", piece = piece(R::ends(mv).0)),
        DrillQuestion::NameSquare(_) => say!(lang, "drill-ask-name", game = R::GAME.id()),
        DrillQuestion::TakeEnPassant
        | DrillQuestion::MateInOne
        | DrillQuestion::FindSquare(_)
        | DrillQuestion::Reach(_) => task::ask(lang, &drill.task)?,
    })
}

fn why<R: Playable>(lang: Lang, drill: &Drill<R>) -> Option<String> {
    let position = drill.task.position();
    let first = position.moves().first().copied();
    match drill.question {
        DrillQuestion::IsLegal(ref tried) => verdict(lang, position, tried),
        DrillQuestion::MayCastle { king, to, .. } => {
            verdict(lang, position, &Tried::Pointed(vec![king, to]))
        }
        DrillQuestion::Escape => referee::check(lang, position),
        DrillQuestion::MateOrStalemate => {
            let mv = moves::told(lang, position, first?);
            Some(say!(lang, "drill-why-goes-on", mv = mv))
        }
        DrillQuestion::LongestCapture => {
            Some(say!(lang, "drill-why-longest", count = position.taken(first?).len()))
        }
        DrillQuestion::Crowned(mv) => {
            let told = moves::told(lang, position, mv);
            Some(format!("{told}. {}", referee::remark(lang, position, mv)?))
        }
        _ => None,
    }
}

/// The referee's refusal, or else what there is to say about the legal move.
fn verdict<R: Playable>(lang: Lang, position: &R, tried: &Tried) -> Option<String> {
    if let Some(refusal) = tried.refusal(position, lang.letters()) {
        return Some(referee::refusal(lang, position, &refusal));
    }
    if let Tried::Touched { piece, route } = tried {
        let id = if route.first() == Some(piece) {
            msg!("drill-why-touched")
        } else {
            msg!("drill-why-stuck")
        };
        return Some(say!(lang, id));
    }
    let moves = position.moves();
    let is_meant = |&&mv: &&R::Move| position.routes(mv).iter().any(|route| route == tried.route());
    let remark = moves.iter().find(is_meant).and_then(|&mv| referee::remark(lang, position, mv));
    remark.or_else(|| Some(say!(lang, "drill-why-legal")))
}

/// The position before the last move.
fn before<R: Playable>(drill: &Drill<R>) -> Option<&R> {
    drill.task.game.positions().iter().rev().nth(1)
}
