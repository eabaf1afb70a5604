//! Directions as spaces: all of one kind, or a short list.

use super::{Dir, Dir8};
use crate::lattice::{HexDir, HexDirs};
use crate::space::{Space, assert_index};

/// The space of the four directions, in the order of [`Dir::ALL`], for use in a product. For only some
/// of them, an array is a space too.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let heading_and_speed = (Dirs, 0..3);
/// assert_eq!(heading_and_speed.index_of((Dir::Right, 2)), Some(5));
/// assert_eq!((Cells::new(2, 3), [Dir::Up, Dir::Left]).size(), 12);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dirs;

/// The space of the eight directions, in the order of [`Dir8::ALL`], for use in a product.
///
/// # Examples
/// ```
/// use gridorbit::grid::Dir8s;
/// use gridorbit::prelude::*;
///
/// let heading_and_speed = (Dir8s, 0..3);
/// assert_eq!(heading_and_speed.index_of((Dir8::UpRight, 2)), Some(5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dir8s;

macro_rules! direction_spaces {
    ($($All:ident of $Dir:ident),*) => {$(
        impl Space for $All {
            type State = $Dir;

            #[inline]
            fn size(&self) -> usize {
                $Dir::ALL.len()
            }

            #[inline]
            fn index_of(&self, dir: $Dir) -> Option<usize> {
                Some(dir as usize)
            }

            #[inline]
            fn state_at(&self, index: usize) -> $Dir {
                assert_index(index, self.size());
                $Dir::ALL[index]
            }
        }

        /// These directions, in their order.
        ///
        /// # Panics
        /// If one is listed twice.
        impl<const K: usize> Space for [$Dir; K] {
            type State = $Dir;

            #[inline]
            fn size(&self) -> usize {
                let listed = self.iter().fold(0_u8, |listed, &dir| listed | 1 << dir as u8);
                assert!(listed.count_ones() as usize == K, "{self:?} lists a direction twice");
                K
            }

            #[inline]
            fn index_of(&self, dir: $Dir) -> Option<usize> {
                self.iter().position(|&listed| listed == dir)
            }

            #[inline]
            fn state_at(&self, index: usize) -> $Dir {
                assert_index(index, K);
                self[index]
            }
        }
    )*};
}

direction_spaces!(Dirs of Dir, Dir8s of Dir8, HexDirs of HexDir);
