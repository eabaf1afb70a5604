//! What all the examples share, tried on one of them.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::program::{assert_refused, path, run};

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = Command::new(path("planets_cycles"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let input = format!("100000\n{}", "1 ".repeat(100_000));
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn bytes_that_are_not_text_get_a_position() {
    let output = run("laser", &[], b"1 2\n.\xff\n");
    assert_refused(&output, "line 2, column 2: unknown symbol", "");
}

#[test]
fn a_long_word_is_cut_short() {
    let output = run("laser", &[], "x".repeat(10_000));
    assert_refused(&output, "xxx\"...", "");
    assert!(output.stderr.len() < 200);
}

#[test]
fn wrong_arguments_get_the_usage() {
    for (name, usage) in [("fire", "usage: fire < INPUT"), ("octile", "usage: octile MAP SCEN")] {
        let output = run(name, &[Path::new("input.txt")], "");
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(usage), "{output:?}");
    }
}
