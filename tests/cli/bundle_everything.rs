//! Every public item survives bundling, on both editions. `.ci/bundles` runs these slow tests.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, iter, thread};

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::bundle_judge::{EDITIONS, Submission, bundle_with};

const MODULES: [&str; 7] = ["space", "lattice", "grid", "search", "paths", "functional", "scan"];

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted();
    let inside =
        |path: PathBuf| if path.is_dir() { files_in(&path, extension) } else { vec![path] };
    paths
        .flat_map(inside)
        .filter(|path| path.extension().is_some_and(|it| it == extension))
        .collect()
}

fn library_files() -> Vec<PathBuf> {
    MODULES.iter().flat_map(|module| files_in(&Path::new("src").join(module), "rs")).collect()
}

/// A program from the docs.
struct DocTest {
    name: String,
    /// Such as `no_run`.
    tags: String,
    main: String,
}

fn doc_tests(path: &Path) -> Vec<DocTest> {
    let mut text = fs::read_to_string(path).unwrap();
    if path.extension().is_some_and(|it| it == "rs") {
        let comment = |line: &str| {
            let rest = line.trim_start().strip_prefix("///").or(line.strip_prefix("//!"));
            rest.map_or("", |rest| rest.strip_prefix(' ').unwrap_or(rest)).to_owned()
        };
        text = text.lines().map(comment).join("\n");
    }
    let test = |((start, at), (code, _)): ((Event, std::ops::Range<usize>), (Event, _))| {
        let (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tags))), Event::Text(code)) =
            (start, code)
        else {
            return None;
        };
        let name = format!("{}:{}", path.display(), text[..at.start].lines().count() + 1);
        let is_rust =
            tags.split(',').all(|tag| ["", "rust", "no_run", "should_panic"].contains(&tag));
        is_rust.then(|| DocTest { name, tags: tags.to_string(), main: as_program(&code) })
    };
    Parser::new(&text).into_offset_iter().tuple_windows().filter_map(test).collect()
}

/// As rustdoc completes it.
fn as_program(block: &str) -> String {
    let code = block.lines().map(|line| line.strip_prefix("# ").unwrap_or(line)).join("\n");
    let body = if code.contains("fn main(") {
        code
    } else if code.ends_with("(())") {
        format!("fn main() {{ (|| {{\n{code}\n}})().unwrap() }}")
    } else {
        format!("fn main() {{\n{code}\n}}")
    };
    format!("#![allow(unused)]\n{body}\n")
}

/// `None` if it needs a module or a crate that cannot be bundled.
fn submission(main: &str, options: &[&str]) -> Result<Option<Submission>, String> {
    match bundle_with(main, options) {
        Err(message) if message.contains("cannot be bundled") => Ok(None),
        outcome => outcome.map(|it| Some(it).filter(|it| !it.log.contains("uses the crate"))),
    }
}

impl DocTest {
    /// The command builds it on edition 2024, and the test on 2021.
    fn check(&self, options: &[&str]) -> Result<(), String> {
        let Some(submission) = submission(&self.main, options)? else { return Ok(()) };
        submission.build("2021", &[])?;
        match (self.tags.contains("no_run"), self.tags.contains("should_panic")) {
            (true, _) => Ok(()),
            (_, true) => submission.run("").err().map(drop).ok_or("it did not panic".into()),
            _ => submission.run("").map(drop),
        }
    }
}

/// Shares the work among all cores, and shows every failure.
#[track_caller]
fn assert_all<T: Sync>(cases: &[T], check: impl Fn(usize, &T) -> Result<(), String> + Sync) {
    assert!(!cases.is_empty());
    let next = AtomicUsize::new(0);
    let work = || {
        let claims = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        claims.map_while(|at| Some(check(at, cases.get(at)?))).filter_map(Result::err).collect_vec()
    };
    let failures = thread::scope(|scope| {
        let cores = thread::available_parallelism().unwrap().get();
        let workers = (0..cores).map(|_| scope.spawn(work)).collect_vec();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect_vec()
    });
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[ignore = "slow"]
fn all_public_items_can_be_kept_at_once() {
    let mut definitions = Vec::new();
    for text in library_files().iter().map(|path| fs::read_to_string(path).unwrap()) {
        for rest in text.lines().filter_map(|line| line.trim_start().strip_prefix("pub ")) {
            let words = rest.split(|it: char| !it.is_alphanumeric() && it != '_');
            let kinds = ["fn", "struct", "enum", "trait", "type", "const"];
            let is_definition =
                |&(kind, name): &(&str, &str)| kinds.contains(&kind) && name != "fn";
            let definition = words.take(3).tuple_windows().find(is_definition);
            definitions.extend(definition.map(|(kind, name)| (kind.to_owned(), name.to_owned())));
        }
    }
    // The names in conditional code are kept, whether or not it is built.
    let names = definitions.iter().map(|(_, name)| name).join(" ");
    let main = format!("#[cfg(any())] keep!(gridorbit {names});\nfn main() {{}}");
    let [plain, squeezed] =
        ["1000", "0"].map(|limit| bundle_with(&main, &["--limit", limit]).unwrap());
    for (submission, edition) in [&plain, &squeezed].into_iter().cartesian_product(EDITIONS) {
        submission.build(edition, &["--emit=metadata"]).unwrap();
    }
    assert!(definitions.len() > 100);
    for (kind, name) in definitions {
        assert!(plain.text.contains(&format!("{kind} {name}")), "{kind} {name} is missing");
    }
}

/// One in four is squeezed as far as it goes.
#[test]
#[ignore = "slow"]
fn every_doc_test_passes() {
    let pages = ["docs/tutorial", "docs/submitting.md", "README.md", "src/lib.rs"].map(Path::new);
    let inside = |path: &Path| if path.is_dir() { files_in(path, "md") } else { vec![path.into()] };
    let files = library_files().into_iter().chain(pages.into_iter().flat_map(inside));
    assert_all(&files.flat_map(|path| doc_tests(&path)).collect_vec(), |at, test| {
        let options = if at % 4 == 0 { &["--limit", "0"][..] } else { &[] };
        test.check(options).map_err(|why| format!("{} {options:?}: {why}", test.name))
    });
}

/// It leaves the programs in `target/tmp/bundled`, for the examples' own tests to be run on.
#[test]
#[ignore = "slow"]
fn every_example_builds_and_fits() {
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bundled");
    fs::create_dir_all(&built).unwrap();
    assert_all(&files_in(Path::new("docs/examples"), "rs"), |_, path| {
        let (name, main) = (path.file_stem().unwrap(), fs::read_to_string(path).unwrap());
        let fault = |why: String| format!("{}: {why}", name.display());
        let is_for_contest =
            ["Codeforces", "AtCoder", "CSES", "Contest"].iter().any(|it| main.contains(it));
        let Some(submission) = submission(&main, &[]).map_err(fault)? else {
            return if is_for_contest { Err(fault("it cannot be bundled".into())) } else { Ok(()) };
        };
        if submission.text.len() > 64 << 10 || is_for_contest && !submission.has_real_names() {
            return Err(fault(submission.log));
        }
        submission.build("2024", &["--emit=metadata"]).map_err(fault)?;
        submission.build("2021", &["-O"]).map_err(fault)?;
        let copy = built.join(name).with_extension(env::consts::EXE_EXTENSION);
        fs::copy(submission.built_program(), copy).map(drop).map_err(|error| error.to_string())
    });
}
