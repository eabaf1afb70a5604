//! Shortens the names that mean something to the library alone.
//!
//! A name is replaced everywhere or nowhere, by one that nobody uses, so each use keeps its meaning.
//! It stays if the program mentions it, or if it could anywhere be one of std's.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use proc_macro2::{LineColumn, TokenStream, TokenTree};

use super::part::{Kind, Library, PartId, Parts};
use super::render::Listing;
use super::roles::{Role, is_built_in, map_names};
use super::tokens::{Names, is_word, names_in_literals};

/// The names in each part that may be std's. `resolved` has the places in the listing at which
/// rustc saw a use of the library.
pub fn foreign_names(
    library: &Library,
    listing: &Listing,
    resolved: &BTreeSet<LineColumn>,
) -> BTreeMap<PartId, Names> {
    let mut foreign = BTreeMap::<_, Names>::new();
    let tokens = listing.text.parse().expect("the listing is made of tokens");
    map_names(&tokens, &mut |name, role| {
        let (at, text) = (name.span().start(), name.to_string());
        let id = listing.part_at(at.line).expect("each line has a part");
        let is_ours = match (&library[id].kind, role) {
            (Kind::Import(import), _) => !import.is_of_std(),
            (_, Role::Member) => resolved.contains(&at),
            (_, Role::Macro) => false,
            // In a macro or a function, it could be part of an impl of one of std's traits.
            (kind, Role::Definition) => {
                (library[id].name == text || *kind == Kind::Fixture) && !library.implements_std(id)
            }
            (_, Role::Field | Role::Label | Role::Plain | Role::PathHead) => true,
        };
        if !is_ours {
            foreign.entry(id).or_default().insert(text.clone());
        }
        text
    });
    foreign
}

/// Renames everything in the `kept` parts but the `fixed` names.
pub fn shorten_names(library: &mut Library, kept: &Parts, mut fixed: Names) {
    let mut uses = BTreeMap::<String, usize>::new();
    for &id in kept {
        fixed.extend(names_in_literals(&library[id].tokens));
        map_names(&library[id].tokens, &mut |name, _| {
            *uses.entry(name.to_string()).or_default() += 1;
            name.to_string()
        });
    }
    // No member of std has such a name.
    let letters = ('A'..='Z').chain('a'..='z').map(String::from);
    let pairs = ('A'..='Z').cartesian_product(('0'..='9').chain('A'..='Z'));
    let free = (letters.chain(pairs.map(|(first, second)| format!("{first}{second}"))))
        .filter(|name| !uses.contains_key(name) && !fixed.contains(name));
    let long = uses.keys().filter(|&it| it.len() > 2 && !fixed.contains(it) && !is_built_in(it));
    let short: BTreeMap<_, _> = long.sorted_by_key(|&name| Reverse(uses[name])).zip(free).collect();
    let shorten = |name: &str| short.get(&name.to_owned()).map_or(name, String::as_str).to_owned();
    for &id in kept {
        let part = &mut library.parts[id];
        part.tokens = map_names(&part.tokens, &mut |name, _| shorten(name.to_string().as_str()));
        if matches!(part.kind, Kind::Item | Kind::Type) && short.contains_key(&part.name) {
            part.tokens = public(&part.tokens);
        }
        if let Kind::Import(import) = &mut part.kind {
            for segment in &mut import.path {
                *segment = segment.split(' ').map(shorten).join(" ");
            }
        }
    }
}

/// An item that the program cannot name needs no `pub(…)` to hide it.
fn public(item: &TokenStream) -> TokenStream {
    let mut tokens = Vec::from_iter(item.clone());
    let is_restricted =
        |pair: &[_]| is_word(&pair[0], "pub") && matches!(pair[1], TokenTree::Group(_));
    if let Some(at) = tokens.windows(2).position(is_restricted) {
        tokens.remove(at + 1);
    }
    TokenStream::from_iter(tokens)
}
