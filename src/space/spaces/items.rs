//! [`Items`]: a list that is taken by value or by reference.

use std::iter::Cloned;
use std::slice;

/// Some values of the type `T`, such as the sources of a search, or the successors that a rule returns.
///
/// Whatever iterates over the values will do: an array, a `Vec`, an `Option`, a range or an iterator. So
/// will a reference to a list or a set of them, and a list's `iter()`. The compiler infers the `Form`,
/// which is only there to tell these cases apart: `()` for values, and `&()` for references.
///
/// # Examples
/// ```
/// use gridorbit::prelude::*;
///
/// let (roads, depots) = (vec![vec![1], vec![2, 3], vec![], vec![0]], vec![1, 2]);
/// assert_eq!(bfs(0..4, &depots, |at| &roads[at]).distance(0), Some(2));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of `{T}`",
    note = "for a single one, write `[it]` or `Some(it)`",
    note = "for an iterator of references, add `.copied()` or `.cloned()`",
    note = "a rule for `Bfs` gives states, and one for `Dijkstra` gives pairs `(state, cost)`",
    note = "a `Dijkstra` has one type of cost: cast its limit or its estimate to that of the rule"
)]
pub trait Items<T, Form> {
    /// What [`into_items`](Self::into_items) gives.
    type Iter: Iterator<Item = T>;

    /// The values.
    fn into_items(self) -> Self::Iter;
}

/// Where the items have another type, this bound fails first, and so the compiler shows the advice above.
pub(crate) trait SameAs<T> {}

impl<T> SameAs<T> for T {}

#[diagnostic::do_not_recommend]
impl<T, I> Items<T, ()> for I
where
    I::Item: SameAs<T>,
    I: IntoIterator<Item = T>,
{
    type Iter = I::IntoIter;

    #[inline(always)]
    fn into_items(self) -> I::IntoIter {
        self.into_iter()
    }
}

// An impl for every iterator of references would leave the compiler no way to infer the type of `None`,
// `[]` or `pos.into()`. So only these two are taken.
impl<'a, T: Clone + 'a, List: ?Sized> Items<T, &'static ()> for &'a List
where
    &'a List: IntoIterator<Item = &'a T>,
{
    type Iter = Cloned<<&'a List as IntoIterator>::IntoIter>;

    #[inline]
    fn into_items(self) -> Self::Iter {
        self.into_iter().cloned()
    }
}

impl<T: Clone> Items<T, &'static ()> for slice::Iter<'_, T> {
    type Iter = Cloned<Self>;

    #[inline]
    fn into_items(self) -> Cloned<Self> {
        self.cloned()
    }
}
