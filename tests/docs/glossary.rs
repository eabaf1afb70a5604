//! The glossary and the chapters name the same terms.

use itertools::Itertools;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::{files_in, read};

const GLOSSARY: &str = "docs/tutorial/glossary.md";

/// A name in the glossary's first column, and the page to which its row links.
#[derive(Debug, PartialEq)]
struct Term {
    name: String,
    page: String,
}

#[test]
fn the_glossary_lists_each_bold_term_under_its_chapter() {
    let pages = files_in("docs/tutorial", ".md");
    let bold = pages.iter().flat_map(|page| bold_terms(page)).collect_vec();
    let listed = listed_terms();
    let is_among = |terms: &[Term], Term { name, page }: &Term| {
        let singular = |name: &str| name.trim_end_matches('s').to_lowercase();
        terms.iter().any(|term| term.page == *page && singular(&term.name) == singular(name))
    };
    let unlisted = bold.iter().filter(|term| !is_among(&listed, term)).collect_vec();
    let unexplained = listed.iter().filter(|term| !is_among(&bold, term)).collect_vec();
    assert!(bold.len() > 100);
    assert!(unlisted.is_empty(), "not in the glossary: {unlisted:?}");
    assert!(unexplained.is_empty(), "not in bold in their chapters: {unexplained:?}");
}

/// Questions, run-in headings and the numbers of exercises are bold too, and end as sentences do.
fn bold_terms(page: &str) -> Vec<Term> {
    let text = read(page);
    let mut events = Parser::new_ext(&text, Options::ENABLE_TABLES);
    let mut terms = Vec::new();
    while events.any(|event| event == Event::Start(Tag::Strong)) {
        let name = text_before(&mut events, TagEnd::Strong);
        terms.extend((!name.ends_with(['?', '.'])).then(|| Term { name, page: page.to_owned() }));
    }
    terms
}

fn listed_terms() -> Vec<Term> {
    let text = read(GLOSSARY);
    let mut events = Parser::new_ext(&text, Options::ENABLE_TABLES);
    let mut terms = Vec::new();
    while let Some(event) = events.next() {
        let Event::Start(Tag::Link { dest_url, .. }) = event else { continue };
        let names = text_before(&mut events, TagEnd::TableCell);
        let term =
            |name: &str| Term { name: name.into(), page: format!("docs/tutorial/{dest_url}") };
        terms.extend(names.split(", ").map(term));
    }
    terms
}

fn text_before<'a>(events: &mut impl Iterator<Item = Event<'a>>, end: TagEnd) -> String {
    let words = |event| match event {
        Event::Text(text) => text,
        Event::SoftBreak => " ".into(),
        _ => "".into(),
    };
    events.take_while(|event| *event != Event::End(end)).map(words).join("")
}
