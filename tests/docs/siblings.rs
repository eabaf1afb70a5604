//! Holds the tables of `docs/siblings.md` to the source: a tick is an operation that the type has, a blank
//! is one that it lacks, and whatever two siblings share has a row.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use itertools::Itertools;
use syn::{
    GenericArgument, ImplItem, Item, ItemImpl, PathArguments, PathSegment, Type, Visibility,
};

use crate::read;

type Names = BTreeSet<String>;

/// The traits that count as operations, and what the tables call those that are operators.
const TRAITS: [&str; 5] = ["Display", "Index", "Neg", "Scan", "Space"];
const OPERATORS: [(&str, &str); 4] =
    [("Add", "+"), ("Sub", "-"), ("AddAssign", "+="), ("SubAssign", "-=")];

#[derive(Default)]
struct Api {
    /// For each type, its public methods and constants, and its `TRAITS`.
    named: BTreeMap<String, Names>,
    /// For each type, such as `+ Dir`.
    operators: BTreeMap<String, Names>,
    /// For each type, those that convert to it.
    sources: BTreeMap<String, Names>,
    /// Every public type, function and method.
    public: Names,
}

impl Api {
    fn add_folder(&mut self, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                self.add_folder(&path);
                continue;
            }
            for item in syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items {
                match item {
                    Item::Impl(block) => self.add_impl(&block),
                    Item::Fn(it) if is_public(&it.vis) => {
                        _ = self.public.insert(it.sig.ident.to_string())
                    }
                    Item::Struct(it) if is_public(&it.vis) => {
                        _ = self.public.insert(it.ident.to_string())
                    }
                    _ => {}
                }
            }
        }
    }

    fn add_impl(&mut self, block: &ItemImpl) {
        let Some(owner) = name_of(&block.self_ty) else { return };
        let named = self.named.entry(owner.clone()).or_default();
        let Some((path, _)) = &block.trait_ else {
            named.extend(block.items.iter().filter_map(|item| match item {
                ImplItem::Fn(it) if is_public(&it.vis) => Some(it.sig.ident.to_string()),
                ImplItem::Const(it) if is_public(&it.vis) => Some(it.ident.to_string()),
                _ => None,
            }));
            return self.public.extend(named.clone());
        };
        let segment = path.segments.last().unwrap();
        let (name, other) =
            (segment.ident.to_string(), argument_of(segment).unwrap_or(owner.clone()));
        let operators = self.operators.entry(owner.clone()).or_default();
        match OPERATORS.iter().find(|it| it.0 == name) {
            Some((_, symbol)) => operators.insert(format!("{symbol} {other}")),
            None if name == "Mul" => operators.insert("* n".to_owned()),
            None if name == "From" => self.sources.entry(owner).or_default().insert(other),
            None => TRAITS.contains(&&*name) && named.insert(name),
        };
    }

    fn has(&self, owner: &str, operation: &str) -> bool {
        let Some((symbol, other)) = operation.split_once(' ') else {
            return self.named[owner].contains(operation);
        };
        // An operator for all that converts to its type calls that `By`.
        let converts = self.sources.get(owner).is_some_and(|sources| sources.contains(other));
        let has = |operation: &str| self.operators[owner].contains(operation);
        has(operation) || converts && has(&format!("{symbol} By"))
    }
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn name_of(of: &Type) -> Option<String> {
    let Type::Path(of) = of else { return None };
    Some(of.path.segments.last()?.ident.to_string())
}

fn argument_of(segment: &PathSegment) -> Option<String> {
    let PathArguments::AngleBracketed(arguments) = &segment.arguments else { return None };
    let GenericArgument::Type(first) = arguments.args.first()? else { return None };
    name_of(first)
}

fn cells(row: &str) -> Vec<&str> {
    row[1..].split_terminator('|').map(str::trim).collect()
}

/// The code in a cell. A call, such as `fate()`, is only part of its label.
fn code(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2).filter(|code| !code.ends_with("()"))
}

#[test]
fn the_tables_say_what_each_sibling_has() {
    let mut api = Api::default();
    for module in ["space", "lattice", "grid", "search", "functional", "scan"] {
        api.add_folder(&Path::new("src").join(module));
    }
    let page = read("docs/siblings.md");
    let tables =
        page.split("\n\n").filter(|block| block.starts_with("| Operation |")).collect_vec();
    assert_eq!(tables.len(), 6);
    for table in tables {
        let rows = table.lines().map(cells).collect_vec();
        let siblings = rows[0][1..].iter().flat_map(|cell| code(cell)).collect_vec();
        for row in &rows[2..] {
            for (sibling, &cell) in siblings.iter().zip_eq(&row[1..]) {
                for operation in code(row[0]) {
                    assert_eq!(api.has(sibling, operation), cell == "✓", "{sibling}: {operation}");
                }
                code(cell).for_each(|name| assert!(api.public.contains(name), "no {name}"));
            }
        }
        let listed = rows[2..].iter().flat_map(|row| code(row[0])).collect_vec();
        for shared in siblings.iter().flat_map(|&sibling| &api.named[sibling]).duplicates() {
            assert!(listed.contains(&&**shared), "{siblings:?} share {shared}, which has no row");
        }
    }
}
