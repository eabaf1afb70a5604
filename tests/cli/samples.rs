//! One small input for each puzzle, and ways to spoil it. Neither grid is square, so that rows and
//! columns cannot be mixed up unnoticed, and both have their four queries on lines 5 to 8.

use crate::program::run_on_file;

pub struct Sample {
    pub puzzle: &'static str,
    pub text: &'static str,
    pub answers: &'static str,
    pub formulations: &'static [&'static str],
}

/// The three 1s at the top left blink from the start. Their wave reaches (2, 3) at time 2, and
/// (3, 4) at time 4.
pub const LIFE: Sample = Sample {
    puzzle: "life",
    text: "\
3 4 4
1101
1010
0101
1 1 1
3 4 4
3 4 5
2 3 1000000000000000000
",
    answers: "0\n1\n0\n1\n",
    formulations: &["simulate", "bfs", "functional", "sweep", "petgraph"],
};

/// The judge's sample, and two more rays: one that bounces off the `-`, and one that just leaves.
pub const MIRRORS: Sample = Sample {
    puzzle: "mirrors",
    text: r"2 3
/\-
\/|
4
1 2 below
2 2 right
2 3 above
1 1 left
",
    answers: "4\n2\n1\n0\n",
    formulations: &["simulate", "table", "on-demand", "petgraph"],
};

pub const BOTH: [Sample; 2] = [LIFE, MIRRORS];

impl Sample {
    /// The sample with line `number`, from 1, replaced by `lines`, of which there may be none.
    pub fn with_line(&self, number: usize, lines: &str) -> BadInput {
        let mut all: Vec<_> = self.text.lines().collect();
        all.splice(number - 1..number, lines.lines());
        self.given(&(all.join("\n") + "\n"))
    }

    pub fn without_line(&self, number: usize) -> BadInput {
        self.with_line(number, "")
    }

    /// Another text altogether, for the same puzzle.
    pub fn given(&self, text: &str) -> BadInput {
        BadInput { puzzle: self.puzzle, text: text.to_owned() }
    }
}

#[derive(Debug)]
pub struct BadInput {
    pub puzzle: &'static str,
    pub text: String,
}

/// The parts of `input.txt: line 1, column 2: cause (hint: hint)`.
pub struct Fault {
    pub place: (usize, usize),
    pub cause: String,
    pub hint: Option<String>,
}

impl BadInput {
    /// What the command says of it. It must refuse, and name the file, the line and the column.
    #[track_caller]
    pub fn fault(&self) -> Fault {
        let message = run_on_file(self.puzzle, &self.text).refusal();
        Fault::parse(&message).unwrap_or_else(|| panic!("{self:?} gave {message:?}"))
    }
}

impl Fault {
    fn parse(message: &str) -> Option<Self> {
        let (line, rest) = message.strip_prefix("input.txt: line ")?.split_once(", column ")?;
        let (column, rest) = rest.split_once(": ")?;
        let (cause, hint) = match rest.split_once(" (hint: ") {
            Some((cause, hint)) => (cause, Some(hint.strip_suffix(')')?.to_owned())),
            None => (rest, None),
        };
        Some(Self { place: (line.parse().ok()?, column.parse().ok()?), cause: cause.into(), hint })
    }
}
