//! Follows the uses from the program, and keeps the parts that they reach.

use super::part::{Kind, Library, PartId, Parts};
use super::tokens::{Names, names_after};
use super::uses::Uses;

/// The parts among `candidates` that the program needs. It mentions the names `mentioned`, and
/// gives functions or constants the names `defined`.
pub fn prune(
    library: &Library,
    candidates: &Parts,
    uses: &Uses,
    mentioned: &Names,
    defined: &Names,
) -> Parts {
    let mut pruning = Pruning {
        library,
        uses,
        wanted: uses.by_program.clone(),
        defined: defined.clone(),
        may_run: (uses.by_program.iter().filter(|&&id| uses.is_idle(id)))
            .map(|&id| library[id].name.clone())
            .collect(),
        kept: Parts::new(),
    };
    pruning.close(candidates, Pruning::needs_code);
    for id in library.children(None).filter(|&id| mentioned.contains(&library[id].name)) {
        pruning.kept.insert(id);
    }
    pruning.close(candidates, Pruning::needs_import);
    pruning.kept
}

struct Pruning<'a> {
    library: &'a Library,
    uses: &'a Uses,
    /// What the program and the kept parts use.
    wanted: Parts,
    /// Members that may be implemented where they cannot be dropped, so their traits must list them.
    defined: Names,
    /// The judge's std may call a method of its traits that ours does not, such as `size_hint`. These
    /// are the functions that such a method could lead to, in the library or through the program.
    may_run: Names,
    kept: Parts,
}

impl Pruning<'_> {
    /// Keeps every part that is needed, until that makes no more of them needed.
    fn close(&mut self, candidates: &Parts, needs: fn(&Self, PartId) -> bool) {
        loop {
            let counts = (self.kept.len(), self.may_run.len());
            for &id in candidates {
                if !self.kept.contains(&id) && needs(self, id) {
                    self.keep(id);
                }
            }
            let callers = self.kept.iter().filter(|&&id| self.may_run_elsewhere(id));
            let called: Parts = callers.flat_map(|&id| self.uses.of(id)).collect();
            self.may_run.extend(called.iter().map(|&id| self.library[id].name.clone()));
            if (self.kept.len(), self.may_run.len()) == counts {
                return;
            }
        }
    }

    fn keep(&mut self, id: PartId) {
        for id in self.library.lineage(id) {
            if self.kept.insert(id) {
                let part = &self.library[id];
                self.wanted.extend(self.uses.of(id));
                let inner = names_after(&["fn", "const"], &part.tokens);
                self.defined.extend(inner.into_iter().filter(|name| *name != part.name));
            }
        }
    }

    fn needs_code(&self, id: PartId) -> bool {
        let part = &self.library[id];
        match &part.kind {
            Kind::Type | Kind::Trait | Kind::Item => self.wanted.contains(&id),
            // Nobody names an impl, so it stays if all that it is about stays.
            Kind::Impl { subjects, .. } => self.has_all(subjects, id),
            Kind::Expansion { impls } => self.uses.of(id).any(|definition| {
                self.library[definition].parent == part.parent
                    && impls.iter().any(|subjects| self.has_all(subjects, definition))
            }),
            Kind::Member => part.parent.is_some_and(|parent| self.needs_member(id, parent)),
            Kind::Body => {
                let runs = part.parent.is_some_and(|function| !self.uses.is_idle(function));
                self.has_parent(id) && (runs || self.may_run_elsewhere(id))
            }
            Kind::Fixture => self.has_parent(id),
            Kind::Module | Kind::Import(_) | Kind::Inherent { .. } => false,
        }
    }

    fn may_run_elsewhere(&self, id: PartId) -> bool {
        let part = &self.library[id];
        let function = part.parent.filter(|_| part.kind == Kind::Body).unwrap_or(id);
        self.may_run.contains(&self.library[function].name)
            || self.uses.is_idle(function) && self.library.implements_std(function)
    }

    fn needs_member(&self, id: PartId, parent: PartId) -> bool {
        let name = &self.library[id].name;
        match &self.library[parent].kind {
            Kind::Inherent { subjects } => {
                self.wanted.contains(&id) && self.has_all(subjects, parent)
            }
            Kind::Impl { subjects, of_trait } => {
                let mut declarations = (self.meanings(of_trait, parent))
                    .filter(|_| subjects.contains(of_trait))
                    .flat_map(|owner| self.library.children(Some(owner)))
                    .filter(|&member| self.library[member].name == *name);
                self.has_parent(id) && self.has_any_or_none(&mut declarations)
            }
            _ => self.wanted.contains(&id) || self.has_parent(id) && self.defined.contains(name),
        }
    }

    /// Imports are kept if they can be resolved. Which of them are idle is for rustc to say.
    fn needs_import(&self, id: PartId) -> bool {
        let part = &self.library[id];
        let Kind::Import(import) = &part.kind else { return false };
        if import.is_of_std() {
            return self.has_parent(id);
        }
        let mut targets =
            self.uses.of(id).filter(|&it| self.library[it].kind != Kind::Member).peekable();
        if targets.peek().is_some() {
            let is_export = !part.tokens.is_empty();
            return (is_export || self.has_parent(id)) && targets.any(|it| self.kept.contains(&it));
        }
        let module = self.library.module_at(part.parent, &import.path);
        let is_target = |&it: &PartId| {
            let other = &self.library[it];
            Some(it) == module || other.name == part.name && other.kind == Kind::Type
        };
        self.has_parent(id) && (part.name == "super" || self.kept.iter().any(is_target))
    }

    fn has_parent(&self, id: PartId) -> bool {
        self.library[id].parent.is_none_or(|parent| self.kept.contains(&parent))
    }

    fn has_all(&self, subjects: &Names, user: PartId) -> bool {
        subjects.iter().all(|name| self.has_any_or_none(&mut self.meanings(name, user)))
    }

    fn has_any_or_none(&self, parts: &mut impl Iterator<Item = PartId>) -> bool {
        parts.map(|id| self.kept.contains(&id)).max().unwrap_or(true)
    }

    /// The types and traits that `name` may stand for in the part `user`.
    fn meanings(&self, name: &str, user: PartId) -> impl Iterator<Item = PartId> {
        self.uses.of(user).filter(move |&id| {
            let part = &self.library[id];
            part.name == name && matches!(part.kind, Kind::Type | Kind::Trait)
        })
    }
}
