//! What all the examples share, tried on one of them.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::program::{answers, assert_refused, path, run};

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
    assert_refused(&output, "line 2, column 2: expected text", "");
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let unmarked: Vec<u8> = "1 1\n/\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [&b"Une entr\xe9e\n1 1\n/\n"[..], b"\xd1\xf9\xc0\xfd\n1 1\n/\n", &unmarked] {
        assert_refused(&run("laser", &[], input), "the encoding is the cause", "");
    }
}

#[test]
fn utf_16_with_a_mark_needs_the_feature() {
    let units = || "\u{feff}...\r\nS#E\r\n...\r\n".encode_utf16();
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let output = run("reindeer", &[], Vec::from_iter(units().flat_map(bytes)));
        if cfg!(feature = "encoding") {
            assert_eq!(answers(output, ""), "3004\n8\n");
        } else {
            assert_refused(&output, "the encoding is the cause", "");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn blank_lines_take_no_more_memory_than_their_text() {
    // The buffer doubles up to 256 MiB.
    let script = r#"ulimit -v 300000; yes '' | head -c 200000000 | "$0""#;
    let output = Command::new("sh").args(["-c", script]).arg(path("reindeer")).output().unwrap();
    assert_refused(&output, "line 200000001, column 1: expected a grid", "");
}

#[test]
fn a_long_word_is_cut_short() {
    let output = run("laser", &[], "x".repeat(10_000));
    assert_refused(&output, "xxx…`", "");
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
