//! Everything that can go wrong, and its exit code.

use std::io;
use std::process::ExitCode;

use gridorbit::draw::TooLargeError;
use gridorbit::puzzles::{InputError, PuzzleError};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot read {name}: {source}")]
    Read { name: String, source: io::Error },
    #[error("cannot write {name}: {source}")]
    Write { name: String, source: io::Error },
    #[error("{name}: {source}")]
    Input { name: String, source: InputError },
    #[error(transparent)]
    Recipe(#[from] PuzzleError),
    #[error(transparent)]
    TooLargeToDraw(#[from] TooLargeError),
    #[error("there is no query {number}: the input has {count}")]
    NoSuchQuery { number: u32, count: usize },
    #[error("the formulations disagree on {0}")]
    Disagreement(String),
}

impl Failure {
    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(if matches!(self, Self::Recipe(_)) { 2 } else { 1 })
    }
}
