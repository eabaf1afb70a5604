//! The steps from a program to its bundle.

use super::error::BundleError;
use super::idle::{detach_bodies, idle_impls, suspects};
use super::part::{Kind, Library, PartId, Parts};
use super::program::Program;
use super::prune::prune;
use super::rename::shorten_names;
use super::render::{Listing, pack};
use super::rustc::{self, Question, Report};
use super::survey::{CRATE, Survey};
use super::tokens::{Names, names_after};
use super::trace::Trace;
use super::uses::Uses;
use super::wrapper::{Wrapper, is_home};
use super::{adapt, library, variables, verdict};

pub struct Bundle {
    pub text: String,
    pub other_crates: Names,
}

/// How often rustc may ask for idle impls back before it gets them all.
const ATTEMPTS: usize = 4;

pub fn bundle(program: &Program) -> Result<Bundle, BundleError> {
    let tokens = program.tokens();
    let survey = Survey::of(&tokens);
    if !survey.mentioned.contains(CRATE)
        || names_after(&["mod"], &tokens).iter().any(|it| is_home(it))
    {
        let report = rustc::check(&program.text, Question::UnusedImports)?;
        let other_crates = verdict::other_crates(program, &survey, &report)?;
        return Ok(Bundle { text: program.text.clone(), other_crates });
    }
    verdict::refuse_other_modules(program, &survey)?;

    let wrapper = Wrapper::new(&program.text, &tokens, &survey);
    let mut library = library::load();
    adapt::relocate(&mut library, wrapper.home);
    adapt::spell_out_macros(&mut library, &tokens);
    adapt::reopen_enums(&mut library, &survey.mentioned);
    variables::shorten_variables(&mut library);
    detach_bodies(&mut library);

    let defined = names_after(&["fn", "const"], &tokens);
    let mut bundler = Bundler {
        program,
        survey,
        defined,
        library,
        wrapper: wrapper.clone(),
        other_crates: Names::new(),
    };
    let guess = Uses::guess(&bundler.library, &bundler.survey.mentioned);
    let candidates = bundler.prune(&bundler.library.ids().collect(), &guess);
    let trace = bundler.trace(&candidates)?;
    let kept = bundler.select(&candidates, &trace)?;
    let code = bundler.pack(&kept, &trace)?;
    Ok(Bundle { text: wrapper.round(&code), other_crates: bundler.other_crates })
}

struct Bundler<'a> {
    program: &'a Program,
    survey: Survey,
    /// The names of the program's functions and constants.
    defined: Names,
    library: Library,
    /// What rustc gets round the library.
    wrapper: Wrapper,
    other_crates: Names,
}

impl Bundler<'_> {
    /// Has rustc say who uses which of the `candidates`.
    fn trace(&mut self, candidates: &Parts) -> Result<Trace, BundleError> {
        let listing = Listing::marked(&self.library, candidates);
        let mut report = self.check(&listing.text, Question::Uses)?;
        self.other_crates = verdict::other_crates(self.program, &self.survey, &report)?;
        if !self.other_crates.is_empty() {
            // Without those crates rustc cannot read the program, so it gets the library alone.
            self.wrapper = self.wrapper.without_program();
            report = self.succeed(self.check(&listing.text, Question::Uses)?)?;
        }
        Ok(Trace::read(&report, &self.wrapper, &listing, &self.library, self.unseen()))
    }

    /// The parts that the program needs, with as few of the idle impls as rustc accepts.
    fn select(&self, candidates: &Parts, trace: &Trace) -> Result<Parts, BundleError> {
        let find_idle = |compiled| idle_impls(&self.library, candidates, compiled);
        let mut idle = trace.uses.compiled.as_ref().map(find_idle).unwrap_or_default();
        let mut attempts = 0;
        loop {
            let busy = |&id: &PartId| !self.library.lineage(id).any(|id| idle.contains(&id));
            let kept = self.prune(&candidates.iter().copied().filter(busy).collect(), &trace.uses);
            let listing = Listing::plain(&self.library, &kept);
            let report = self.check(&listing.text, Question::UnusedImports)?;
            if report.errors.is_empty() || idle.is_empty() {
                let unused = self.unused_imports(&self.succeed(report)?, &listing);
                return Ok(&kept - &unused);
            }
            attempts += 1;
            let missed: Parts =
                report.errors.iter().flat_map(|it| suspects(&self.library, &idle, it)).collect();
            idle.retain(|id| attempts < ATTEMPTS && !missed.contains(id));
        }
    }

    /// The library's code as it is handed in, which rustc has accepted.
    fn pack(&mut self, kept: &Parts, trace: &Trace) -> Result<String, BundleError> {
        let mut fixed = trace.fixed_names(&self.library, kept);
        fixed.extend(self.survey.mentioned.iter().cloned().chain([self.wrapper.home.to_owned()]));
        shorten_names(&mut self.library, kept, fixed);
        let code = pack(&self.library, kept, None);
        self.succeed(self.check(&code, Question::UnusedImports)?)?;
        Ok(code)
    }

    fn prune(&self, candidates: &Parts, uses: &Uses) -> Parts {
        prune(&self.library, candidates, uses, &self.survey.mentioned, &self.defined)
    }

    /// The names in code that rustc may not have read.
    fn unseen(&self) -> &Names {
        if self.other_crates.is_empty() { &self.survey.conditional } else { &self.survey.mentioned }
    }

    fn unused_imports(&self, report: &Report, listing: &Listing) -> Parts {
        let lines = report.warnings.iter().filter_map(|it| self.wrapper.line_of_library(it.line));
        let can_go = |&id: &PartId| {
            // An export that rustc calls unused may serve code that it has not read.
            let is_export = self.library[id].tokens.to_string() == "pub";
            matches!(self.library[id].kind, Kind::Import(_))
                && (!is_export || self.unseen().is_empty())
        };
        lines.filter_map(|line| listing.part_at(line)).filter(can_go).collect()
    }

    fn check(&self, code: &str, question: Question) -> Result<Report, BundleError> {
        rustc::check(&self.wrapper.round(code), question)
    }

    fn succeed(&self, report: Report) -> Result<Report, BundleError> {
        report.errors.first().map_or(Ok(()), |error| Err(verdict::failure(self.program, error)))?;
        Ok(report)
    }
}
