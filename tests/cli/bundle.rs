//! `bundle` on a sample of programs: each bundle must build without a warning, and answer rightly.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::bundle_judge::{Submission, bundle, bundle_with, project, rustc};
use crate::program::{Folder, PROGRAM, assert_contains, run};

const KIB: usize = 1024;

/// Checks a solution against the command's literal simulation of the puzzle.
#[track_caller]
fn assert_solves(submission: &Submission, puzzle: &str, family: &str) {
    let recipe = format!("generate {puzzle} --family {family} --rows 9 --cols 13 --queries 300");
    let input = run(&recipe, "").printed();
    let expected = run(&format!("{puzzle} --formulation simulate"), &input).printed();
    assert_eq!(submission.answer(&input), expected);
    assert!(submission.has_real_names(), "{}", submission.log);
}

fn program_in_the_manual(index: usize) -> String {
    let page = fs::read_to_string("docs/submitting.md").unwrap();
    let rest = page.split("```rust,no_run\n").nth(index + 1).unwrap();
    rest.split_once("```").unwrap().0.to_owned()
}

/// Its input stays open, and each answer comes only after its question.
#[test]
#[ignore = "slow"]
fn the_manuals_interactive_program_talks_to_a_judge() {
    let submission = bundle(&program_in_the_manual(1));
    submission.build("2021", &[]).unwrap();
    let mut command = Command::new(submission.built_program());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (said, heard) in [("4 7", "? 1 1"), ("6", "? 1 7"), ("4", "! 3 5")] {
        writeln!(child.stdin.as_ref().unwrap(), "{said}").unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), heard);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_manual_leads_to_a_submission() {
    let program = program_in_the_manual(0);
    let main = format!("{program}\n#[test]\nfn check() {{ use gridorbit::race::Race; }}\n");
    let submission = bundle(&main);
    assert_solves(&submission, "life", "specks");

    let Submission { text, log, .. } = &submission;
    let library = text.strip_prefix(&main).expect("the program comes first, unchanged");
    assert_contains(library, "gridorbit library");
    assert_contains(library, "Permission is hereby granted");
    assert_contains(library, "\n\tpub fn bfs<");
    for unused in ["///", "#[doc", "cfg(", "cost overflow", "fn path_to", "fn turn_left"] {
        assert!(!library.contains(unused), "{unused} is in\n{library}");
    }
    assert_eq!(
        *log,
        format!("bundled {} bytes ({:.1} KiB)\n", text.len(), text.len() as f64 / 1024.0)
    );
}

#[test]
#[ignore = "slow"]
fn mirror_maze_is_solved_with_the_users_own_reader() {
    let main = r#"
        use gridorbit::prelude::*;

        fn main() {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let words: Vec<_> = text.split_whitespace().collect();
            let number = |word: &str| word.parse::<usize>().unwrap();
            let rows = number(words[0]);
            let maze: Grid<char> = words[2..2 + rows].join("\n").parse().unwrap();
            let rays = FunctionalGraph::new(maze.poses(), |Pose { pos, dir }| {
                let pos = maze.step(pos, dir)?;
                let dir = match maze[pos] {
                    '/' => dir.reflect_slash(),
                    '\\' => dir.reflect_backslash(),
                    flat if (flat == '-') == dir.is_vertical() => dir.opposite(),
                    _ => dir,
                };
                Some(Pose { pos, dir })
            });
            let mirrors = rays
                .distinct_step_labels(maze.cells(), |from, to| (from.dir != to.dir).then_some(to.pos));
            for query in words[3 + rows..].chunks(3) {
                let pos = Pos::new(number(query[0]) - 1, number(query[1]) - 1);
                let dir = ["above", "right", "below", "left"].iter().position(|&it| it == query[2]);
                println!("{}", mirrors.count(Pose { pos, dir: Dir::ALL[dir.unwrap()] }));
            }
        }"#;
    assert_solves(&bundle(main), "mirrors", "random");
}

/// Both searches have a module `tiles`, and only one of the two is needed.
#[test]
#[ignore = "slow"]
fn a_module_is_not_taken_for_its_namesake() {
    let main = r#"
        use gridorbit::prelude::*;

        fn main() {
            let map = Grid::from_fn(3, 3, |pos| pos.col != 1);
            let wave = Bfs::new(map.cells()).sources([Pos::new(0, 0)]);
            let reached = wave.run_on(map.moves(FOUR, |&open| open)).count();
            let rule = |pos| map.neighbours(pos).filter(|&next| map[next]);
            println!("{reached} {}", regions(map.cells(), map.find_all(true), rule).count());
        }"#;
    assert_eq!(bundle(main).answer(""), "3 2\n");
}

#[test]
#[ignore = "slow"]
fn a_program_that_uses_most_searches_fits() {
    let main = r##"
        use gridorbit::prelude::*;
        use gridorbit::scan::Scanner;

        fn main() -> Result<(), Box<dyn std::error::Error>> {
            let map = Scanner::stdin()?.bare_grid(Some)?;
            let open = |pos| map.neighbours(pos).filter(|&next| map[next] != '#');
            let (start, end) = (map.find('S').unwrap(), map.find('E').unwrap());
            let search = Dijkstra::new(Hashed::new()).sources([(start, Dir::Right)]).with_paths();
            let moves = |(pos, dir): (Pos, Dir)| {
                let ahead = map.step(pos, dir).filter(|&next| map[next] != '#');
                ahead.map(|next| ((next, dir), 1)).into_iter().chain([((pos, dir.turn_right()), 10)])
            };
            let costs = search.run_until(moves, |(pos, _)| pos == end);
            // The crate demands the last arm, so rustc must not call it unreachable.
            match costs.outcome() {
                Outcome::Found(goal) => println!("{goal:?} {}", costs.path_to(goal.state).unwrap().len()),
                Outcome::Exhausted | Outcome::Limited => println!("no way"),
                _ => println!("unknown"),
            }
            let floor = map.positions().filter(|&pos| map[pos] != '#');
            println!("{}", regions(map.cells(), floor, open).count());
            println!("{:?}", Reach::new(map.cells(), [start], open).distinct_state_labels(map.cells(), Some));
            println!("{:?}", Orbit::new(1, |n: u64| Some(n * 2 % 7)).nth(10_u64.pow(18)));
            Ok(())
        }"##;
    let submission = bundle(main);
    let goal = "Visit { state: (Pos { row: 1, col: 1 }, Down), distance: 12 }";
    assert_eq!(submission.answer("S.#.\n#E#.\n"), format!("{goal} 4\n2\n[3]\nSome(2)\n"));
    assert!(submission.text.len() < 64 * KIB, "{}", submission.log);
}

#[test]
#[ignore = "slow"]
fn the_crate_is_found_from_modules_and_macros_with_no_change_to_them() {
    let main = "\u{feff}#![deny(warnings, nonstandard_style)]\r
        //! Inner attributes must stay first.\r
        use gridorbit::scan::{self, Scanner as Reader};\r
        #[allow(unused)] macro_rules! format { ($($any:tt)*) => { 0 }; }\r
        #[allow(unused)] macro_rules! write { ($($any:tt)*) => { 0 }; }\r
        macro_rules! origin { () => { gridorbit::grid::Pos::new(0, 0) }; }\r
        mod search { pub fn bfs() -> usize { origin!().row + 7 } }\r
        mod space {\r
            use ::gridorbit::prelude::*;\r
            pub struct Coin;\r
            impl Space for Coin {\r
                type State = bool;\r
                fn size(&self) -> usize { 2 }\r
                fn index_of(&self, side: bool) -> Option<usize> { Some(side.into()) }\r
                fn state_at(&self, index: usize) -> bool { index == 1 }\r
            }\r
            // The library has a method of this name for its own use.\r
            pub trait Length { fn len(&self) -> usize { 99 } }\r
            impl Length for Hashed<u8> {}\r
            pub fn sides() -> usize { (Coin, 0..3).states().count() + Hashed::<u8>::new().len() }\r
            // It never runs, but still has to compile.\r
            pub fn _shifted(pos: Pos) -> String { std::format!(\"{:?}\", (pos + Dir::Up, Hashed::<u8>::new())) }\r
        }\r
        fn main() -> scan::Result<()> {\r
            let number: usize = Reader::new(\"30\").read()?;\r
            scan::print_lines([number, search::bfs(), space::sides()])\r
        } // no line end";
    let submission = bundle(main);
    assert!(submission.text.starts_with(main));
    assert_eq!(submission.answer(""), "30\n7\n105\n");
}

#[test]
fn module_files_are_written_in() {
    let files = [
        (
            "main.rs",
            "#!/usr/bin/env run\nextern crate gridorbit;\nmod grid; pub mod a; #[cfg(test)] mod tests;\n\
            #[path = \"far/away.rs\"] mod near;\nmod outer { pub mod inner; }\n\
            fn main() { println!(\"{:?} {}\", grid::turn(), a::b::B + near::c::C + outer::inner::D); }",
        ),
        (
            "grid.rs",
            "\u{feff}//! ünï\n#![allow(dead_code)]\npub mod deep;\npub use deep::turn; // end",
        ),
        (
            "grid/deep.rs",
            "use ::gridorbit::{self, grid::Dir};\npub fn turn() -> Dir { Dir::Up.turn_left() }",
        ),
        ("a/mod.rs", "use gridorbit; pub mod b;"),
        ("a/b.rs", "pub const B: u8 = 1;"),
        ("far/away.rs", "pub mod c;"),
        ("far/c.rs", "pub const C: u8 = 20;"),
        ("outer/inner.rs", "pub const D: u8 = 100;"),
    ];
    let submission = Submission::of(project(&files), &[]).unwrap();
    assert_eq!(submission.answer(""), "Left 121\n");
}

#[test]
#[ignore = "slow"]
fn other_crates_stay_with_a_warning() {
    let main = "
        use gridorbit::prelude::*;
        use helpers::Twice;
        fn main() {
            let next = Pos::new(1, 1) + Dir::Down;
            println!(\"{}\", bfs(0..9, [helpers::zero()], |n| (n < 8).then_some(n + 1)).count().twice() + next.row);
        }";
    let submission = bundle(main);
    assert_contains(&submission.log, "warning: the program uses the crate `helpers`");

    let helpers = "pub fn zero() -> i32 { 0 }
        pub trait Twice { fn twice(self) -> usize; }
        impl Twice for usize { fn twice(self) -> usize { 2 * self } }";
    let folder = Folder::new().with("helpers.rs", helpers);
    rustc(&folder, "2024", &["--crate-type=lib", "helpers.rs"]).unwrap();
    let option = format!("--extern=helpers={}", folder.path("libhelpers.rlib").display());
    submission.build("2024", &[&option]).unwrap();
    assert_eq!(submission.run("").unwrap(), "20\n");
}

#[test]
#[ignore = "slow"]
fn conditional_code_keeps_what_it_needs() {
    let main = "
        use gridorbit::prelude::*;
        fn main() {
            #[cfg(any(windows, debug_assertions))]
            println!(\"{:?}\", Pos::new(1, 1) + Dir::Up.turn_right());
            #[cfg(any())]
            gridorbit::draw::Picture::new();
            println!(\"{}\", Pos::new(3, 4).row);
        }";
    assert_eq!(bundle(main).answer(""), "Pos { row: 1, col: 2 }\n3\n");
}

/// The command builds without optimising, and the judge with.
#[test]
#[ignore = "slow"]
fn a_branch_that_only_the_judge_takes_keeps_what_it_runs() {
    let main = r#"
        fn main() {
            if !cfg!(debug_assertions) {
                println!("{}", gridorbit::search::bfs(0..9, [0], |n| (n < 4).then_some(n + 1)).count());
            }
        }"#;
    let submission = bundle(main);
    submission.build("2024", &["-O"]).unwrap();
    assert_eq!(submission.run("").unwrap(), "5\n");
}

/// Each limit is just too low for the bundle before.
#[test]
#[ignore = "slow"]
fn a_bundle_is_squeezed_only_as_far_as_its_limit_forces() {
    let main = r#"
        use gridorbit::prelude::*;
        fn main() -> std::process::ExitCode {
            gridorbit::scan::run(|input| {
                let map = input.bare_grid(Some)?;
                let wave = bfs(map.cells(), map.find('S'), |pos| map.neighbours(pos));
                Ok([format!("{:?} {:?}", wave.outcome(), wave.iter().max_by_key(|it| it.distance))])
            })
        }"#;
    let main = &format!("//! {}{main}\n#[cfg(test)] mod tests {{}}", "Padding. ".repeat(200));
    let answer = "Exhausted Some(Visit { state: Pos { row: 1, col: 2 }, distance: 3 })\n";
    let mut limit = 1000;
    for (mark, note) in [
        ("\n\tconst MOST_SPARES: usize = 32;\n", None),
        (";\nconst MOST_SPARES:usize=32;\n", None),
        (";\nconst MOST_SPARES:usize=32;\n", Some("the library's variables are renamed")),
        (":usize=32;\n", Some("the library's variables and items are renamed")),
        ("macro_rules!library{", Some("the library is renamed, abbreviated and on one line")),
        ("\nfn main()->std::", Some("the library is on one line, and the program is minified too")),
    ] {
        let submission = bundle_with(main, &["--limit", &limit.to_string()]).unwrap();
        let Submission { text, log, .. } = &submission;
        let note = note.map(|it| format!("note: to fit {limit} KiB, {it}"));
        assert_eq!(log.lines().nth(1), note.as_deref());
        assert!(text.len() <= limit * KIB && text.is_ascii(), "{log}");
        assert_contains(text, mark);
        assert_eq!(text.starts_with(main), !log.contains("the program is minified"));
        assert_eq!(submission.answer("S..\n...\n"), answer);
        limit = (text.len() - 1) / KIB;
    }
    let Submission { text, log, .. } = bundle_with(main, &["--limit", &limit.to_string()]).unwrap();
    assert_contains(&log, &format!("warning: that is over {limit} KiB"));
    assert!(text.starts_with(main), "the program is not minified in vain");
}

#[test]
#[ignore = "slow"]
fn a_program_is_held_to_the_judges_edition() {
    let old = "fn main() { let gen = gridorbit::grid::Dir::Up; println!(\"{gen:?}\"); }";
    assert_contains(&bundle_with(old, &[]).err().unwrap(), "main.rs: line 1, column 17: ");
    let submission = bundle_with(old, &["--edition", "2021"]).unwrap();
    submission.build("2021", &[]).unwrap();
    assert_eq!(submission.run("").unwrap(), "Up\n");

    let new = "fn main() { if true && let Some(_) = Some(gridorbit::grid::Dir::Up) {} }";
    let refusal = bundle_with(new, &["--edition", "2021"]).err().unwrap();
    assert_contains(&refusal, "main.rs: line 1, column 24: ");
}

#[test]
#[ignore = "slow"]
fn the_same_input_gives_the_same_bytes_in_a_file_too() {
    let main = "fn main() { println!(\"{:?}\", gridorbit::grid::Dir::Up.opposite()); }\n";
    let (text, folder) = (bundle(main).text, Folder::new().with("other.rs", main));
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(["bundle", "other.rs", "--output", "out.rs"]).current_dir(folder.path(""));
    command.assert().success().stdout("");
    assert_eq!(folder.read("out.rs"), text);
    assert_eq!(folder.names(), ["other.rs", "out.rs"]);
    assert_eq!(bundle(&text).text, text, "a bundle needs no more of the library");
}

#[test]
fn a_large_bundle_gets_a_warning() {
    let of_size = |size: usize| bundle(&format!("fn main() {{}}//{}\n", "x".repeat(size - 15))).log;
    assert_eq!(of_size(64 * KIB), "bundled 65536 bytes (64.0 KiB)\n");
    assert_contains(&of_size(64 * KIB + 1), "warning: that is over 64 KiB, and must lose 1 B");
}
