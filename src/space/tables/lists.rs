//! Lists that are stored end to end, with a table of where each begins. With a list for each state,
//! these are the *adjacency arrays* of a graph, also called compressed sparse rows.

use std::ops::Range;

#[derive(Clone, Debug)]
pub(crate) struct Lists<T = u32> {
    /// Those that were pushed since the last [`close`](Self::close) are in no list yet.
    pub items: Vec<T>,
    /// List `i` is `items[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
}

impl<T> Lists<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), bounds: vec![0] }
    }

    /// `count` lists, where each of `pairs` adds its item to the list with its id. It is a counting sort.
    pub fn by_key(count: usize, pairs: impl Iterator<Item = (u32, T)> + Clone) -> Self
    where
        T: Copy,
    {
        let (mut bounds, mut total) = (vec![0; count + 1], 0);
        pairs.clone().for_each(|(id, _)| bounds[id as usize + 1] += 1);
        for bound in &mut bounds {
            (*bound, total) = (as_bound(total), total + *bound as usize);
        }
        // Each list's end is now at its start, and moves on as the list is filled.
        let any = pairs.clone().next();
        let mut items = any.map_or(Vec::new(), |(_, item)| vec![item; as_bound(total) as usize]);
        pairs.for_each(|(id, item)| {
            let end = &mut bounds[id as usize + 1];
            items[*end as usize] = item;
            *end += 1;
        });
        Self { items, bounds }
    }

    /// Makes a list of the items that are in none.
    #[inline]
    pub fn close(&mut self) {
        self.bounds.push(as_bound(self.items.len()));
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn list(&self, id: usize) -> &[T] {
        &self.items[self.span(id)]
    }

    /// Where a list is among the items.
    #[inline]
    pub fn span(&self, id: usize) -> Range<usize> {
        self.bounds[id] as usize..self.bounds[id + 1] as usize
    }

    /// The items of `count` lists at a time, with the lengths of those lists.
    #[inline]
    pub fn chunks(
        &self,
        count: usize,
    ) -> impl Iterator<Item = (&[T], impl Iterator<Item = usize> + '_)> {
        self.bounds.chunks(count).zip(self.bounds[1..].chunks(count)).map(|(starts, ends)| {
            let lens = starts.iter().zip(ends).map(|(start, end)| (end - start) as usize);
            (&self.items[starts[0] as usize..ends[ends.len() - 1] as usize], lens)
        })
    }

    /// Lists of the same lengths, with other `items`.
    pub fn with_items<U>(self, items: Vec<U>) -> Lists<U> {
        Lists { items, bounds: self.bounds }
    }
}

#[inline]
fn as_bound(len: usize) -> u32 {
    u32::try_from(len).expect("more than 2³² states or edges to keep")
}
