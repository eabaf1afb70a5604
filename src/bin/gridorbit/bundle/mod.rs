//! `gridorbit bundle`: a program and the parts of the library that it uses, as one file.
//!
//! The library is cut into parts, and pruned twice. Names make a quick first cut. Then every part
//! that is left is marked `#[deprecated]`, and rustc's warnings say exactly who uses which. The same
//! run generates code, which shows what can never run. What remains is minified, and checked again.
//! `bundler.rs` has these steps in order.

mod adapt;
mod bundler;
pub mod error;
mod idle;
mod library;
mod minify;
mod modules;
mod part;
mod program;
mod prune;
mod rename;
mod render;
mod roles;
mod rustc;
mod strip;
mod survey;
mod tokens;
mod trace;
mod uses;
mod variables;
mod verdict;
mod wrapper;

use std::io::{self, Write};

use itertools::Itertools;

use crate::args::BundleArgs;
use crate::failure::Failure;
use crate::files::{self, Source, unless_dash};
use bundler::{Bundle, bundle};
use program::Program;

/// The most that Codeforces takes.
const LIMIT_KIB: usize = 64;

pub fn run(args: &BundleArgs) -> Result<(), Failure> {
    let program = Program::read(&args.file)?;
    let Bundle { text, other_crates } = bundle(&program)?;
    let inputs = program
        .files
        .iter()
        .map(|path| unless_dash(Some(path)).map_or(Source::Stdin, Source::File))
        .collect_vec();
    files::save(args.output.as_deref(), &inputs, &text)?;

    let mut log = io::stderr().lock();
    for name in other_crates {
        _ = writeln!(
            log,
            "warning: the program uses the crate `{name}`, which is not bundled: the judge must have it"
        );
    }
    _ = writeln!(log, "bundled {} bytes ({:.1} KiB)", text.len(), text.len() as f64 / 1024.0);
    if text.len() > LIMIT_KIB << 10 {
        _ = writeln!(
            log,
            "warning: that is over {LIMIT_KIB} KiB, the limit of Codeforces and other judges"
        );
    }
    Ok(())
}
