//! The Markdown pages as empty modules, so that rustdoc shows them and the doc tests run them.

/// The first definition of a link's label counts, so rustdoc's own go in front of the page.
macro_rules! page {
    ($path:literal) => {
        concat!(
            include_str!("../docs/figures/rustdoc-links.txt"),
            include_str!(concat!("../docs/", $path))
        )
    };
}

/// The examples are programs with tests of their own, so the doc tests leave them out.
macro_rules! examples {
    ($($name:ident)*) => {$(
        #[cfg(not(doctest))]
        #[doc = concat!("`docs/examples/", stringify!($name), ".rs`\n```")]
        #[doc = include_str!(concat!("../docs/examples/", stringify!($name), ".rs"))]
        #[doc = "```"]
        pub mod $name {}
    )*};
}

#[doc = page!("tutorial/README.md")]
pub mod tutorial {
    #[doc = page!("tutorial/0-setup.md")]
    pub mod ch0_setup {}
    #[doc = page!("tutorial/1-states.md")]
    pub mod ch1_states {}
    #[doc = page!("tutorial/2-bfs.md")]
    pub mod ch2_bfs {}
    #[doc = page!("tutorial/3-life.md")]
    pub mod ch3_life {}
    #[doc = page!("tutorial/4-dijkstra.md")]
    pub mod ch4_dijkstra {}
    #[doc = page!("tutorial/5-keys.md")]
    pub mod ch5_keys {}
    #[doc = page!("tutorial/6-regions.md")]
    pub mod ch6_regions {}
    #[doc = page!("tutorial/7-cycles.md")]
    pub mod ch7_cycles {}
    #[doc = page!("tutorial/8-functional.md")]
    pub mod ch8_functional {}
    #[doc = page!("tutorial/9-shortcuts.md")]
    pub mod ch9_shortcuts {}
    #[doc = page!("tutorial/10-folds.md")]
    pub mod ch10_folds {}
    #[doc = page!("tutorial/11-mirrors.md")]
    pub mod ch11_mirrors {}
    #[doc = page!("tutorial/12-labels.md")]
    pub mod ch12_labels {}
    #[doc = page!("tutorial/13-counting.md")]
    pub mod ch13_counting {}
    #[doc = page!("tutorial/14-components.md")]
    pub mod ch14_components {}
    #[doc = page!("tutorial/15-contraction.md")]
    pub mod ch15_contraction {}
    #[cfg(any(feature = "petgraph", not(doctest)))]
    #[doc = page!("tutorial/16-checking.md")]
    pub mod ch16_checking {}
    #[doc = page!("tutorial/17-racing.md")]
    pub mod ch17_racing {}
    #[doc = page!("tutorial/18-modelling.md")]
    pub mod ch18_modelling {}
    #[doc = page!("tutorial/19-sets.md")]
    pub mod ch19_sets {}
    #[doc = page!("tutorial/20-changes.md")]
    pub mod ch20_changes {}
    #[doc = page!("tutorial/21-coincidences.md")]
    pub mod ch21_coincidences {}
    #[doc = page!("tutorial/glossary.md")]
    pub mod glossary {}
}

/// The reference pages: examples, benchmarks, the command line and the architecture.
pub mod manual {
    #[doc = page!("architecture.md")]
    pub mod architecture {}
    #[doc = page!("benchmarks.md")]
    pub mod benchmarks {}
    #[doc = page!("cli.md")]
    pub mod cli {}
    #[doc = page!("submitting.md")]
    pub mod submitting {}
    #[cfg(any(feature = "petgraph", not(doctest)))]
    #[doc = page!("gallery.md")]
    pub mod gallery {
        examples!(crucible cubes cubicles droplet lobby lumber warehouse);
        examples!(courses donut investigation long_walk reactor route);
        examples!(beams blizzards fire guard hill_climb keyboard laser octile);
        examples!(castles cucumbers elves energy own_race swap);
        examples!(ghosts holes permute ski trench virus);
        examples!(planets_cycles planets_queries reindeer robot tilt walk_sums);
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}

/// The methods behind a sealed trait cannot be called from outside, even through a bound.
/// ```compile_fail,E0624
/// fn size(space: &impl gridorbit::space::SearchSpace) -> usize { space.table_len() }
/// ```
/// ```compile_fail,E0624
/// use gridorbit::{grid::Cells, space::Moves};
/// fn degree(moves: &impl Moves<Cells>) -> usize { moves.moves_in_table(0).count() }
/// ```
#[cfg(doctest)]
mod sealed {}
