//! Pasted text, through the same reader and solver as the command.

use std::fmt::Display;

use gridorbit::prelude::*;
use gridorbit::puzzles::Puzzle;
use gridorbit::puzzles::life::{Colour, Life, Query as LifeQuery};
use gridorbit::puzzles::mirrors::{Mirror, Mirrors, Query as RayQuery};
use gridorbit::scan::{Scanner, one_of};
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Placed, Rows, can_draw};
use crate::timeline::Timeline;
use crate::wave::{Method, Problem, terrain};
use crate::{Refusal, life, mirrors, wave};

/// Every keystroke solves the whole input, and a browser's text box is slow beyond this.
const MAX_BYTES: usize = 500_000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    puzzle: Kind,
    text: String,
    /// Which query to draw, from 0.
    query: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Life,
    Mirrors,
    Maze,
}

/// A fault in the text is a result like any other: the reader goes on typing.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Facts {
    Error(String),
    Solved(Box<Solved>),
}

#[derive(Serialize)]
pub struct Solved {
    /// One a line, as the command prints them.
    answers: String,
    query: Option<Chosen>,
    /// `None` if the grid is too large, or there is no ray to draw.
    picture: Option<Picture>,
}

#[derive(Serialize)]
struct Chosen {
    among: Timeline,
    text: String,
    answer: String,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Picture {
    Life { grid: Rows, distances: Vec<Option<u64>>, asked: Option<Cell> },
    Mirrors { scene: mirrors::Scene, facts: mirrors::Facts },
    Maze { scene: wave::Scene, facts: wave::Facts },
}

pub fn facts(scene: &Scene) -> Result<Facts, Refusal> {
    if scene.text.len() > MAX_BYTES {
        return Err(
            format!("this page reads up to {MAX_BYTES} bytes; the command takes more").into()
        );
    }
    let solved = match scene.puzzle {
        Kind::Life => solve::<Life>(scene, draw_life),
        Kind::Mirrors => solve::<Mirrors>(scene, draw_mirrors),
        Kind::Maze => solve_maze(&scene.text),
    };
    let explain = |error: Refusal| match other_reading(scene) {
        Some(name) => Facts::Error(format!("this input is to be read as {name}")),
        None => Facts::Error(error.to_string()),
    };
    Ok(solved.map_or_else(explain, |solved| Facts::Solved(solved.into())))
}

/// The choice that would fit the text. Each puzzle's reader knows the other's input, but neither knows a maze.
fn other_reading(Scene { puzzle, text, .. }: &Scene) -> Option<&'static str> {
    match puzzle {
        Kind::Maze if text.parse::<Life>().is_ok() => Some("Life"),
        Kind::Maze => text.parse::<Mirrors>().is_ok().then_some("Mirror Maze"),
        _ => solve_maze(text).is_ok().then_some("Maze"),
    }
}

type Drawn = Result<Option<Picture>, Refusal>;

fn solve<P: Puzzle>(
    scene: &Scene,
    draw: impl Fn(&Grid<P::Cell>, Option<P::Query>) -> Drawn,
) -> Result<Solved, Refusal> {
    let puzzle: P = scene.text.parse()?;
    let (grid, queries) = (puzzle.grid(), puzzle.queries());
    let answers = puzzle.solve(P::Formulation::default());
    let among = queries.len().checked_sub(1).map(|last| Timeline::new(Some(scene.query), last));
    let asked = among.map(|among| queries[among.at]);
    Ok(Solved {
        answers: lines(&answers),
        query: among.map(|among| Chosen {
            among,
            text: queries[among.at].to_string(),
            answer: answers[among.at].to_string(),
        }),
        picture: if can_draw(grid.cells()) { draw(grid, asked)? } else { None },
    })
}

fn lines(answers: &[impl Display]) -> String {
    answers.iter().map(|answer| format!("{answer}\n")).collect()
}

fn draw_life(grid: &Grid<Colour>, query: Option<LifeQuery>) -> Drawn {
    let asked = query.map(|query| Cell::of(grid, query.pos));
    Ok(Some(Picture::Life { grid: Rows::of(grid), distances: life::distances(grid), asked }))
}

fn draw_mirrors(maze: &Grid<Mirror>, query: Option<RayQuery>) -> Drawn {
    let Some(query) = query else { return Ok(None) };
    let ray = Placed::of(maze, query.ray);
    let scene = mirrors::Scene { maze: Rows::of(maze), ray, step: None };
    Ok(Some(Picture::Mirrors { facts: mirrors::facts(&scene)?, scene }))
}

fn solve_maze(text: &str) -> Result<Solved, Refusal> {
    let mut input = Scanner::new(text);
    let maze = input.bare_grid(one_of(".#~SG"))?;
    input.end()?;
    let ground = maze.map(|&symbol| if "SG".contains(symbol) { '.' } else { symbol });
    let (sources, goals): (Vec<_>, Vec<_>) =
        (maze.find_all('S').collect(), maze.find_all('G').collect());
    let ([_, ..], &[goal]) = (&sources[..], &goals[..]) else {
        let (starts, goals) = (sources.len(), goals.len());
        return Err(
            format!("expected at least one S and one G only, found {starts} and {goals}").into()
        );
    };
    let map = ground.map(|&symbol| terrain(symbol).flatten());
    let problem = Problem { map, sources, goal: Some(goal) };
    let answers = match problem.run(Method::Bfs).route.zip(problem.run(Method::Dijkstra).route) {
        Some((shortest, cheapest)) => {
            format!(
                "fewest steps: {}\nleast cost: {}\n",
                shortest.len() - 1,
                problem.cost(&cheapest)
            )
        }
        None => "no route\n".to_owned(),
    };
    let draw = || {
        let scene = wave::Scene {
            map: Rows::of(&ground),
            sources: problem.sources.iter().map(|&pos| Cell::of(&maze, pos)).collect(),
            goal: Some(Cell::of(&maze, goal)),
            method: Method::Dijkstra,
            step: None,
        };
        wave::facts(&scene).map(|facts| Picture::Maze { scene, facts })
    };
    Ok(Solved { answers, query: None, picture: can_draw(maze.cells()).then(draw).transpose()? })
}
