//! `gridorbit compare`: a race of every formulation on one input, with the default as its oracle.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use gridorbit::puzzles::{Choice, Puzzle};
use gridorbit::race::{Fault, Lap, Race, Timings};

use crate::args::CompareArgs;
use crate::failure::Failure;
use crate::files;

const REPEAT_FOR: Duration = Duration::from_millis(100);

pub fn run<P: Puzzle>(args: &CompareArgs) -> Result<(), Failure> {
    let (puzzle, parsing) = parse::<P>(args)?;
    let size = [puzzle.grid().rows() * puzzle.grid().cols()];

    let default = P::Formulation::default();
    let race = Race::new(|_, _| &puzzle)
        .oracle(default.name(), |puzzle| puzzle.solve(default))
        .skip(|name, &puzzle| {
            let formulation = P::Formulation::from_name(name).filter(|&it| it != default)?;
            over_budget(puzzle, formulation, args)
        })
        .repeat_for(REPEAT_FOR);
    let others = P::Formulation::ALL.iter().filter(|&&other| other != default);
    let race = others.fold(race, |race, &it| race.entry(it.name(), move |puzzle| puzzle.solve(it)));

    let timings = race.time(size);
    if let Some(Lap { entry, verdict, .. }) = timings.failure() {
        // Timing keeps no answers, so a check fetches them.
        let query = race.check(size, 1).err().and_then(|failure| match failure.fault {
            Fault::Differs { answer, from, expected } => {
                first_difference(puzzle.queries(), (&from, &expected), (&failure.entry, &answer))
            }
            _ => None,
        });
        let whole = || format!("this input: {entry} {verdict}");
        return Err(Failure::Disagreement(query.unwrap_or_else(whole)));
    }
    files::print(|out| report(out, &puzzle, &parsing, &timings))
}

/// The puzzle, and how long it takes to parse.
fn parse<P: Puzzle>(args: &CompareArgs) -> Result<(P, Timings), Failure> {
    let bytes = args.input.bytes::<P>()?;
    let puzzle = args.input.parse(&bytes)?;
    let parsing = Race::new(|_, _| &bytes)
        .entry_with("parsing", |bytes| args.input.parse::<P>(bytes), |_, _| ())
        .repeat_for(REPEAT_FOR);
    Ok((puzzle, parsing.time([bytes.len()])))
}

fn over_budget<P: Puzzle>(
    puzzle: &P,
    formulation: P::Formulation,
    args: &CompareArgs,
) -> Option<String> {
    let mib = puzzle.rough_memory(formulation).div_ceil(1 << 20);
    if mib > args.memory {
        return Some(format!("would need about {mib} MiB, over --memory"));
    }
    let seconds = puzzle.rough_time(formulation).as_secs_f64().ceil() as u64;
    (seconds > args.budget).then(|| format!("would take about {seconds} s, over --budget"))
}

fn first_difference<A: PartialEq + Display>(
    queries: &[impl Display],
    (first, expected): (&str, &[A]),
    (second, answers): (&str, &[A]),
) -> Option<String> {
    let at = (0..queries.len()).find(|&at| expected.get(at) != answers.get(at))?;
    let [due, given] =
        [expected, answers].map(|it| it.get(at).map_or("nothing".to_owned(), A::to_string));
    Some(format!("query {} (`{}`): {first} says {due}, {second} says {given}", at + 1, queries[at]))
}

fn report(
    out: &mut impl Write,
    puzzle: &impl Puzzle,
    parsing: &Timings,
    solving: &Timings,
) -> io::Result<()> {
    let (grid, queries) = (puzzle.grid(), puzzle.queries().len());
    writeln!(out, "grid: {} × {}, queries: {queries}\n", grid.rows(), grid.cols())?;
    writeln!(out, "{:<12}{:>12}{:>10}", "", "time (ms)", "ratio")?;
    let bests = solving.laps().iter().filter_map(|lap| Some(lap.measurement()?.best));
    for (timings, fastest) in [(parsing, None), (solving, bests.clone().min())] {
        for lap @ Lap { entry, verdict, .. } in timings.laps() {
            let Some(times) = lap.measurement() else {
                writeln!(out, "{entry:<12}   {verdict}")?;
                continue;
            };
            let ratio = fastest.map(|it| format!("{:>9.1}×", times.best.div_duration_f64(it)));
            let millis = times.best.as_secs_f64() * 1e3;
            writeln!(out, "{entry:<12}{millis:>12.3}{}", ratio.unwrap_or_default())?;
        }
    }
    match bests.count() {
        1 => writeln!(out, "\nOnly one formulation ran, so nothing was compared."),
        ran => writeln!(out, "\nThe {ran} formulations that ran agree on every query."),
    }
}

#[cfg(test)]
mod tests {
    use super::{Failure, first_difference};

    #[test]
    fn a_disagreement_names_the_first_query_and_both_answers() {
        let queries = ["1 1 left", "2 2 right", "3 3 above"];
        let query = first_difference(&queries, ("a", &[1, 2, 3]), ("b", &[1, 5, 6]));
        let failure = Failure::Disagreement(query.unwrap());
        let expected = "the formulations disagree on query 2 (`2 2 right`): a says 2, b says 5";
        assert_eq!(failure.to_string(), expected);
        assert_eq!(failure.exit_code(), 1.into());
    }
}
