//! How many paths a search keeps. The choice is a type, so that a search pays nothing for what it does
//! not keep, and asking for that does not compile.

/// How many best paths a search keeps to each state: [`NoPaths`], [`OnePath`] or [`AllPaths`].
pub trait Record {
    /// Whether it keeps each state's parent.
    const PARENTS: bool;
    /// Whether it also keeps the other parents that are as good.
    const TIES: bool;
}

/// A [`Record`] with paths in it: [`OnePath`] or [`AllPaths`].
#[diagnostic::on_unimplemented(
    message = "this search has kept no paths",
    note = "call `.with_paths()` before you run it"
)]
pub trait HasPaths: Record {}

/// The [`Record`] of a search that keeps distances only.
#[derive(Clone, Copy, Debug)]
pub enum NoPaths {}

/// The [`Record`] of a search `with_paths`.
#[derive(Clone, Copy, Debug)]
pub enum OnePath {}

/// The [`Record`] of a search `with_all_paths`.
#[derive(Clone, Copy, Debug)]
pub enum AllPaths {}

impl Record for NoPaths {
    const PARENTS: bool = false;
    const TIES: bool = false;
}

impl Record for OnePath {
    const PARENTS: bool = true;
    const TIES: bool = false;
}

impl Record for AllPaths {
    const PARENTS: bool = true;
    const TIES: bool = true;
}

impl HasPaths for OnePath {}

impl HasPaths for AllPaths {}
