//! Collects criterion's latest results into `docs/benchmarks.tsv`, from which the tables and the
//! chart of `docs/benchmarks.md` are made.

use std::error::Error;
use std::fs;
use std::path::Path;

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let results = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    let mut lines = Vec::new();
    for race in
        fs::read_dir(results).map_err(|error| format!("run `cargo bench` first: {error}"))?
    {
        for contestant in fs::read_dir(race?.path())? {
            lines.push(line(&contestant?.path().join("new"))?);
        }
    }
    lines.sort();
    let table = format!("race\tcontestant\tstates\tnanoseconds\n{}", lines.concat());
    Ok(fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/benchmarks.tsv"), table)?)
}

/// The best sample counts, because other work on the machine can only add time.
fn line(folder: &Path) -> Result<String> {
    let read =
        |file| -> Result<Value> { Ok(serde_json::from_slice(&fs::read(folder.join(file))?)?) };
    let (about, sample) = (read("benchmark.json")?, read("sample.json")?);
    let numbers = |key| serde_json::from_value::<Vec<f64>>(sample[key].clone());
    let times =
        numbers("times")?.into_iter().zip(numbers("iters")?).map(|(time, runs)| time / runs);
    let best = times.fold(f64::INFINITY, f64::min);
    let name = |key| about[key].as_str().ok_or("a benchmark has no name");
    Ok(format!(
        "{}\t{}\t{}\t{best:.0}\n",
        name("group_id")?,
        name("function_id")?,
        about["throughput"]["Elements"]
    ))
}
