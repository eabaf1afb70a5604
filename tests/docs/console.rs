//! Runs each `console` block: a command after each `$`, and then what it prints.

use std::process::Command;

use itertools::Itertools;

use crate::{all_pages, read};

#[test]
fn commands_print_what_the_pages_show() {
    let mut commands = 0;
    for page in all_pages() {
        let text = read(&page);
        let blocks = text.split("```console\n$ ").skip(1).filter_map(|it| it.split("```").next());
        for exchange in blocks.flat_map(|block| block.split("$ ")) {
            let (command, shown) = exchange.split_once('\n').unwrap();
            let printed = run(command);
            if command.contains("gridorbit compare") {
                assert_eq!(without_times(&printed), without_times(shown), "{page}: {command}");
            } else {
                assert_eq!(printed, shown, "{page}: {command}");
            }
            commands += 1;
        }
    }
    assert!(commands > 0);
}

/// Both output streams of the command, with test builds standing in for release builds.
fn run(command: &str) -> String {
    let command = command
        .replace("cargo run --release -- ", "gridorbit ")
        .replace("cargo run --release", r#""$CARGO" run --quiet --offline --profile test"#);
    let output = Command::new("sh")
        .args(["-c", &format!(r#"gridorbit() {{ "$GRIDORBIT" "$@"; }}; exec 2>&1; {command}"#)])
        .envs([("GRIDORBIT", env!("CARGO_BIN_EXE_gridorbit")), ("CARGO", env!("CARGO"))])
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn without_times(table: &str) -> String {
    table.split_whitespace().filter(|word| !word.contains('.') || word.ends_with('.')).join(" ")
}
