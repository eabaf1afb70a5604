//! A line on the terminal that says what is running.

use std::io::{self, IsTerminal, Write};

use crate::escape::Escaped;

/// Names the work on standard error while it runs, if that is a terminal.
pub(super) fn with_progress<T>(name: &str, size: usize, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let show = |text: &str| _ = write!(io::stderr(), "\r{text:<70.70}\r");
    show(&format!("size {size}: running {} …", Escaped::Line(name)));
    let result = work();
    show("");
    result
}
