//! Writes the kept parts out: one a line for rustc to comment on, or packed for the judge.

use std::fmt::Write;

use itertools::Itertools;

use super::minify::minify;
use super::part::{Kind, Library, PartId, Parts};
use super::uses::can_be_used;

/// Code in which each line belongs to one part.
#[derive(Default)]
pub struct Listing {
    pub text: String,
    part_of_line: Vec<PartId>,
}

impl Listing {
    pub fn plain(library: &Library, kept: &Parts) -> Self {
        let mut listing = Self::default();
        listing.list(library, kept, None, false);
        listing
    }

    /// Deprecates every part, so that rustc warns of each use. [`marked_part`] reads the warnings.
    pub fn marked(library: &Library, kept: &Parts) -> Self {
        let mut listing = Self::default();
        listing.list(library, kept, None, true);
        listing
    }

    /// Lines count from 1.
    pub fn part_at(&self, line: usize) -> Option<PartId> {
        self.part_of_line.get(line - 1).copied()
    }

    fn list(&mut self, library: &Library, kept: &Parts, parent: Option<PartId>, marked: bool) {
        for id in shown(library, kept, parent) {
            let part = &library[id];
            if marked && can_be_used(library, id) {
                _ = write!(self.text, "#[deprecated=\"{MARK}{id}\"]");
            }
            self.text += &text(library, kept, id);
            if let Kind::Import(import) = &part.kind {
                self.text += &format!(" use {};", tree(&[&import.path]));
            } else if has_braces(&part.kind) {
                self.end_line("{", id);
                self.list(library, kept, Some(id), marked);
                self.text += "}";
            }
            self.end_line("", id);
            if !has_braces(&part.kind) {
                self.list(library, kept, Some(id), marked);
            }
        }
    }

    fn end_line(&mut self, end: &str, id: PartId) {
        _ = writeln!(self.text, "{end}");
        self.part_of_line.push(id);
    }
}

const MARK: &str = "gridorbit part ";

/// The part whose use a warning about a marked listing reports.
pub fn marked_part(warning: &str) -> Option<PartId> {
    warning.split_once(MARK)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The children of `parent`, with a line for each module, and imports merged.
pub fn pack(library: &Library, kept: &Parts, parent: Option<PartId>) -> String {
    let (mut code, mut imports) = (String::new(), Vec::new());
    for id in shown(library, kept, parent) {
        let (kind, text) = (&library[id].kind, text(library, kept, id));
        match kind {
            Kind::Import(import) => imports.push((text, &import.path[..])),
            _ if has_braces(kind) => {
                let start = if *kind == Kind::Module { "\n" } else { "" };
                _ = write!(code, "{start}{text}{{{}}}", pack(library, kept, Some(id)));
            }
            _ => code += &(text + &pack(library, kept, Some(id))),
        }
    }
    imports.sort();
    let merge = |imports: &[(String, &[String])]| {
        let paths = imports.iter().map(|&(_, path)| path).collect_vec();
        format!("{} use {};", imports[0].0, tree(&paths))
            .trim_start()
            .replace(") u", ")u")
            .replace("use {", "use{")
    };
    imports.chunk_by(|a, b| a.0 == b.0).map(merge).join("") + &code
}

/// A function needs a body, even if its own is not kept.
fn shown(library: &Library, kept: &Parts, parent: Option<PartId>) -> Vec<PartId> {
    library
        .children(parent)
        .filter(|&id| kept.contains(&id) || library[id].kind == Kind::Body)
        .collect()
}

fn text(library: &Library, kept: &Parts, id: PartId) -> String {
    if !kept.contains(&id) {
        return "{panic!()}".to_owned();
    }
    let text = minify(&library[id].tokens);
    let is_lost = |child: PartId| library[child].kind == Kind::Body && !kept.contains(&child);
    let is_stub = library.children(Some(id)).any(is_lost);
    if is_stub { text.replace("#[inline]", "").replace("#[inline(always)]", "") } else { text }
}

fn has_braces(kind: &Kind) -> bool {
    matches!(kind, Kind::Module | Kind::Trait | Kind::Inherent { .. } | Kind::Impl { .. })
}

/// Sorted paths as one `use` tree.
fn tree(paths: &[&[String]]) -> String {
    let branch = |paths: &[&[String]]| match paths {
        [[leaf], ..] => leaf.clone(),
        _ => {
            format!("{}::{}", paths[0][0], tree(&paths.iter().map(|path| &path[1..]).collect_vec()))
        }
    };
    let branches = paths.chunk_by(|a, b| a[0] == b[0] && a.len() > 1).map(branch).collect_vec();
    match &branches[..] {
        [only] if only.split(' ').next() != Some("self") => only.clone(),
        _ => format!("{{{}}}", branches.join(",")),
    }
}
