//! Formulations and families: short lists of named alternatives, each written down once.

use std::fmt::{Debug, Display};

/// One of a list of named alternatives: a formulation or a family. It displays as its name. Sealed.
pub trait Choice: Copy + Eq + Debug + Display + Send + Sync + 'static + super::Sealed {
    /// Every alternative.
    const ALL: &'static [Self];

    /// Its name on the command line.
    fn name(self) -> &'static str;

    /// What it is, in one line.
    fn summary(self) -> &'static str;

    /// The alternative with this name, if there is one.
    #[must_use]
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

/// Declares a [`Choice`] enum, and a private `function` that gives each variant's function.
macro_rules! choices {
    ($(#[doc = $about:literal])+ $choice:ident: $function_type:ty {
        $(#[doc = $summary:literal] $(#[cfg($cfg:meta)])? $variant:ident = $name:literal => $function:expr,)+
    }) => {
        $(#[doc = $about])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $choice {
            $(#[doc = $summary] $(#[cfg($cfg)])? $variant,)+
        }

        impl $choice {
            pub(super) fn function(self) -> $function_type {
                match self {
                    $($(#[cfg($cfg)])? Self::$variant => $function,)+
                }
            }
        }

        impl $crate::puzzles::Sealed for $choice {}

        impl $crate::puzzles::Choice for $choice {
            const ALL: &'static [Self] = &[$($(#[cfg($cfg)])? Self::$variant,)+];

            fn name(self) -> &'static str {
                match self {
                    $($(#[cfg($cfg)])? Self::$variant => $name,)+
                }
            }

            fn summary(self) -> &'static str {
                match self {
                    $($(#[cfg($cfg)])? Self::$variant => $summary.trim(),)+
                }
            }
        }

        impl ::std::fmt::Display for $choice {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad($crate::puzzles::Choice::name(*self))
            }
        }
    };
}

/// Declares a puzzle's `Formulation`, and for each variant the module that holds its `solve`.
macro_rules! formulations {
    ($(#[doc = $about:literal])+ $solve:ty, default $default:ident {
        $(#[doc = $summary:literal] $(#[cfg($cfg:meta)])? $variant:ident = $name:literal => $module:ident,)+
    }) => {
        $($(#[cfg($cfg)])? mod $module;)+

        choices! {
            $(#[doc = $about])+ Formulation: $solve {
                $(#[doc = $summary] $(#[cfg($cfg)])? $variant = $name => $module::solve,)+
            }
        }

        impl Default for Formulation {
            fn default() -> Self {
                Self::$default
            }
        }
    };
}
