//! Reading the distances of a breadth-first search: from its table, or from tiles if it ended on those.

use std::fmt;

use super::levels::Levels;
use crate::search::metric::{Measurements, Metric};
use crate::search::pool::{Pooled, Reusable};
use crate::space::Bits;

/// The metric of [`Bfs`](super::Bfs): a number of steps, as `u64`.
#[derive(Clone)]
pub struct Steps {
    pub(super) levels: Pooled<Levels>,
}

impl Metric for Steps {
    type Distance = u64;
}

impl Measurements<u64> for Steps {
    #[inline]
    fn is_reached(&self, number: u32) -> bool {
        match &self.levels.tile_depths {
            Some(tiles) => tiles.reached.contains(number),
            None => self.levels.depth_of(number).is_some(),
        }
    }

    #[inline]
    fn distance_at(&self, number: u32) -> u64 {
        let stamped =
            self.levels.tile_depths.as_ref().and_then(|tiles| tiles.stamped_depth(number));
        stamped.unwrap_or_else(|| self.levels.marks.get(number) - 1).into()
    }

    #[inline]
    fn log(&self) -> &[u32] {
        &self.levels.marks.log
    }

    fn reached_within(&self, _: usize, most: Option<u64>) -> Bits {
        let most = most.and_then(|most| most.try_into().ok()).unwrap_or(u32::MAX);
        let mut within = self.levels.marked_within(most);
        if let Some(tiles) = &self.levels.tile_depths {
            within.combine(&tiles.stamped_within(most), |a, b| a | b);
        }
        within
    }

    fn least_unreached(&self) -> Option<u64> {
        Some(u64::from(self.levels.depth) + 1)
    }

    fn table_len_if_crowded(&self) -> Option<usize> {
        let Levels { marks, tile_depths, .. } = &*self.levels;
        (marks.is_crowd() || tile_depths.is_some()).then_some(marks.table.len())
    }

    #[inline]
    fn clear(&mut self) {
        self.levels.clear();
    }
}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Steps").finish_non_exhaustive()
    }
}
