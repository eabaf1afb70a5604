//! `gridorbit compare`: every formulation on one input, checked against the default and timed.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use gridorbit::puzzles::{Choice, Puzzle};

use crate::args::CompareArgs;
use crate::failure::Failure;
use crate::files;

/// Quick work is repeated for about this long, and its best time counts.
const REPEAT_FOR: Duration = Duration::from_millis(200);
const MOST_RUNS: usize = 10;

enum Trial {
    Took(Duration),
    Skipped { would_take: Duration },
}

pub fn run<P: Puzzle>(args: &CompareArgs) -> Result<(), Failure> {
    let bytes = args.input.bytes()?;
    let (puzzle, parsing) = timed("parsing", || args.input.parse::<P>(&bytes));
    let puzzle = puzzle?;

    let default = P::Formulation::default();
    let (expected, default_time) = timed(default, || puzzle.solve(default));
    let mut trials = vec![(default, Trial::Took(default_time))];
    for &formulation in P::Formulation::ALL.iter().filter(|&&other| other != default) {
        let would_take = with_progress(formulation, || puzzle.rough_time(formulation));
        if would_take > Duration::from_secs(args.budget) {
            trials.push((formulation, Trial::Skipped { would_take }));
            continue;
        }
        let (answers, time) = timed(formulation, || puzzle.solve(formulation));
        check_agreement(puzzle.queries(), (default, &expected), (formulation, &answers))?;
        trials.push((formulation, Trial::Took(time)));
    }
    files::print(|out| report(out, &puzzle, parsing, &trials))
}

fn check_agreement<F: Display, A: PartialEq + Display>(
    queries: &[impl Display],
    (first, expected): (F, &[A]),
    (second, answers): (F, &[A]),
) -> Result<(), Failure> {
    let Some(at) = (0..queries.len()).find(|&at| expected.get(at) != answers.get(at)) else {
        return Ok(());
    };
    let says = |answers: &[A]| answers.get(at).map_or("nothing".to_owned(), A::to_string);
    Err(Failure::Disagreement(format!(
        "query {} (`{}`): {first} says {}, {second} says {}",
        at + 1,
        queries[at],
        says(expected),
        says(answers),
    )))
}

fn report<P: Puzzle>(
    out: &mut impl Write,
    puzzle: &P,
    parsing: Duration,
    trials: &[(P::Formulation, Trial)],
) -> io::Result<()> {
    let millis = |time: Duration| time.as_secs_f64() * 1e3;
    let times = trials.iter().filter_map(|(_, trial)| match trial {
        Trial::Took(time) => Some(*time),
        Trial::Skipped { .. } => None,
    });
    let best = times.clone().min().unwrap_or_default().max(Duration::from_nanos(1));

    let (grid, queries) = (puzzle.grid(), puzzle.queries().len());
    writeln!(out, "grid: {} × {}, queries: {queries}\n", grid.rows(), grid.cols())?;
    writeln!(out, "{:<12}{:>12}{:>10}", "", "time (ms)", "ratio")?;
    writeln!(out, "{:<12}{:>12.3}", "parsing", millis(parsing))?;
    for (formulation, trial) in trials {
        match *trial {
            Trial::Took(time) => {
                let ratio = time.div_duration_f64(best);
                writeln!(out, "{formulation:<12}{:>12.3}{ratio:>9.1}×", millis(time))?;
            }
            Trial::Skipped { would_take } => {
                let seconds = would_take.as_secs_f64().ceil();
                writeln!(
                    out,
                    "{formulation:<12}   skipped: would take about {seconds} s, over --budget"
                )?;
            }
        }
    }
    match times.count() {
        1 => writeln!(out, "\nOnly one formulation ran, so nothing was compared."),
        ran => writeln!(out, "\nThe {ran} formulations that ran agree on every query."),
    }
}

fn timed<T>(label: impl Display, work: impl Fn() -> T) -> (T, Duration) {
    let once = || {
        let start = Instant::now();
        (work(), start.elapsed())
    };
    with_progress(label, || {
        let start = Instant::now();
        let (result, first) = once();
        let repeats = (1..MOST_RUNS).take_while(|_| start.elapsed() < REPEAT_FOR);
        (result, repeats.map(|_| once().1).fold(first, Duration::min))
    })
}

/// Names the work on standard error while it runs, if that is a terminal.
fn with_progress<T>(label: impl Display, work: impl FnOnce() -> T) -> T {
    let show = |text: &str| {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{text:<40}\r");
        }
    };
    show(&format!("running {label} …"));
    let result = work();
    show("");
    result
}

#[cfg(test)]
mod tests {
    use super::check_agreement;

    #[test]
    fn a_disagreement_names_the_first_query_and_both_answers() {
        let queries = ["1 1 left", "2 2 right", "3 3 above"];
        let failure = check_agreement(&queries, ("a", &[1, 2, 3]), ("b", &[1, 5, 6])).unwrap_err();
        let expected = "the formulations disagree on query 2 (`2 2 right`): a says 2, b says 5";
        assert_eq!(failure.to_string(), expected);
        assert_eq!(failure.exit_code(), 1.into());
    }
}
