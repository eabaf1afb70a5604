//! What rustc's report on a marked listing tells about the parts.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::LineColumn;

use super::part::{Kind, Library, PartId, Parts};
use super::rename::foreign_names;
use super::render::{Listing, marked_part};
use super::rustc::Report;
use super::tokens::{Names, names};
use super::uses::Uses;
use super::wrapper::Wrapper;

pub struct Trace {
    pub uses: Uses,
    foreign: BTreeMap<PartId, Names>,
}

impl Trace {
    /// `unseen` has the names in the code that rustc may not have read.
    pub fn read(
        report: &Report,
        wrapper: &Wrapper,
        listing: &Listing,
        library: &Library,
        unseen: &Names,
    ) -> Self {
        let part_at = |line| listing.part_at(wrapper.line_of_library(line)?);
        let (mut uses, mut resolved) = (Uses::of_program(library, unseen), BTreeSet::new());
        for warning in &report.warnings {
            let Some(part) = marked_part(&warning.message) else { continue };
            uses.insert(part_at(warning.line), part);
            let place = |line| LineColumn { line, column: warning.column - 1 };
            resolved.extend(wrapper.line_of_library(warning.line).map(place));
        }
        uses.compiled = (unseen.is_empty() && !report.compiled.is_empty())
            .then(|| report.compiled.iter().copied().filter_map(part_at).collect());
        Self { uses, foreign: foreign_names(library, listing, &resolved) }
    }

    /// The names in the `kept` parts that may be std's, or that a derived `Debug` may print.
    pub fn fixed_names(&self, library: &Library, kept: &Parts) -> Names {
        let may_run = |id: &&PartId| !self.uses.is_idle(**id);
        let types = kept.iter().filter(|&&id| library[id].kind == Kind::Type).filter(may_run);
        let printed = types.map(|&id| names(&library[id].tokens)).filter(|it| it.contains("Debug"));
        let foreign = kept.iter().filter_map(|id| self.foreign.get(id).cloned());
        printed.chain(foreign).flatten().collect()
    }
}
