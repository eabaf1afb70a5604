//! The library as a tree of parts, each of which is kept or dropped as a whole.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;

use super::tokens::Names;

/// A part's place in [`Library::parts`].
pub type PartId = usize;
pub type Parts = BTreeSet<PartId>;

#[derive(Default)]
pub struct Library {
    /// In the order of the source, so a part comes before its children.
    pub parts: Vec<Part>,
}

pub struct Part {
    pub kind: Kind,
    /// What the part defines or imports. Empty for an impl.
    pub name: String,
    pub parent: Option<PartId>,
    /// All of it, or else what comes before its `use`, its body or the braces round its children.
    pub tokens: TokenStream,
}

#[derive(PartialEq)]
pub enum Kind {
    Module,
    /// One name of a `use`.
    Import(Import),
    /// A struct or an enum.
    Type,
    Trait,
    /// A function, a constant, an alias or a macro's definition.
    Item,
    /// An impl of no trait, with the library's type that it is for.
    Inherent {
        subjects: Names,
    },
    /// A trait's impl, with the library's types and traits that its header is about.
    Impl {
        subjects: Names,
        of_trait: String,
    },
    /// A call of a macro, with the subjects of each impl if the macro makes nothing else.
    Expansion {
        impls: Vec<Names>,
    },
    /// A function or a constant in a trait or an impl.
    Member,
    /// A function's block, which is left out if it never runs.
    Body,
    /// What stays if its parent does, such as an associated type.
    Fixture,
}

#[derive(PartialEq)]
pub struct Import {
    /// The segments, of which the last may be `*`, `self` or `name as other`.
    pub path: Vec<String>,
}

impl Import {
    pub fn is_of_std(&self) -> bool {
        ["std", "core"].contains(&self.path[0].as_str())
    }
}

impl Library {
    pub fn ids(&self) -> std::ops::Range<PartId> {
        0..self.parts.len()
    }

    pub fn children(&self, parent: Option<PartId>) -> impl Iterator<Item = PartId> + Clone {
        self.ids().filter(move |&id| self.parts[id].parent == parent)
    }

    /// The module that a relocated `path` leads to from the module `start`. Modules have namesakes.
    pub fn module_at(&self, start: Option<PartId>, path: &[String]) -> Option<PartId> {
        let (start, path) = if path[0] == "crate" { (None, &path[2..]) } else { (start, path) };
        path.iter().try_fold(start, |at, segment| match segment.split(' ').next()? {
            "super" => Some(self[at?].parent),
            "self" | "*" => Some(at),
            name => (self.children(at))
                .find(|&id| self[id].kind == Kind::Module && self[id].name == name)
                .map(Some),
        })?
    }

    /// Whether this is a member of an impl of a trait that may be std's.
    pub fn implements_std(&self, id: PartId) -> bool {
        self.lineage(id).any(|id| {
            matches!(&self[id].kind, Kind::Impl { subjects, of_trait } if !subjects.contains(of_trait))
        })
    }

    /// The part itself, its parent, and so on.
    pub fn lineage(&self, id: PartId) -> impl Iterator<Item = PartId> {
        std::iter::successors(Some(id), |&id| self.parts[id].parent)
    }
}

impl std::ops::Index<PartId> for Library {
    type Output = Part;

    fn index(&self, id: PartId) -> &Part {
        &self.parts[id]
    }
}
