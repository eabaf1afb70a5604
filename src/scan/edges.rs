//! Reading the nodes and the edges of a graph.

use std::ops::RangeBounds;

use super::error::{Result, ScanError, quote};
use super::fields::ScanInteger;
use super::scanner::{Scanner, is_number_gap};
use super::values::Scan;
use crate::space::Space;

impl<'a> Scanner<'a> {
    /// A state of `space`, as it is written: a number of a range, or a name that is
    /// [`Listed`](crate::space::Listed).
    ///
    /// # Errors
    /// If the text holds anything else.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let (towns, mut input) = (Listed::new(["Ayr", "Wick"]), Scanner::new("Wick Oban"));
    /// assert_eq!(input.node(&towns), Ok("Wick"));
    ///
    /// let error = input.node(&towns).unwrap_err().to_string();
    /// assert_eq!(error, r#"line 1, column 6: expected a node ("Ayr", "Wick"), found `"Oban"`"#);
    /// ```
    #[inline(always)]
    pub fn node<S: Space>(&mut self, space: S) -> Result<S::State>
    where
        S::State: Scan<'a>,
    {
        let start = self.at;
        if start >= self.fields_end && self.is_done() {
            return Err(self.clone().expected("a node"));
        }
        let node = self.read()?;
        match space.index_of(node) {
            Some(_) => Ok(node),
            None => Err(self.clone().unknown_node(start, node, &space)),
        }
    }

    /// The next `count` edges `from to` between [nodes](Self::node) of `space`, on however many lines,
    /// ready for a [`Graph`](crate::space::Graph). Loops and repeated edges are kept.
    ///
    /// If the edges are all that tells you the names, read them with [`list`](Self::list) or
    /// [`lines`](Self::lines), and make the space with [`Listed::of_edges`](crate::space::Listed::of_edges).
    ///
    /// # Errors
    /// If the text holds fewer, or a node is outside the space.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let mut input = Scanner::new("9 2\n1 2\n2 5\n0 3\n");
    /// let (n, m): (u32, _) = input.read()?;
    /// let links = Graph::undirected(1..=n, input.edges(m, 1..=n)?);
    /// assert!(links.successors(2).eq([1, 5]));
    ///
    /// let error = input.edges(1, 1..=n).unwrap_err().to_string();
    /// assert_eq!(error, "line 4, column 1: expected a node (1, 2, …, 9), found `0`");
    /// # Ok::<(), gridorbit::scan::ScanError>(())
    /// ```
    pub fn edges<S, Node>(&mut self, count: usize, space: S) -> Result<Vec<(Node, Node)>>
    where
        S: Space<State = Node>,
        Node: Scan<'a>,
    {
        self.repeat(count, |input| Ok((input.node(&space)?, input.node(&space)?)))
    }

    /// Like [`edges`](Self::edges), where each is `from to cost`, and the cost is in the range `costs`.
    ///
    /// # Errors
    /// As `edges`, and if a cost is outside the range.
    ///
    /// # Examples
    /// ```
    /// use gridorbit::prelude::*;
    ///
    /// let mut input = Scanner::new("Ayr Perth Wick\nAyr Perth 90\nWick Perth 210\n");
    /// let towns = Listed::new(input.list::<&str>(3)?);
    /// let roads = Graph::undirected(&towns, input.edges_with_costs(2, &towns, 0_u64..)?);
    /// assert_eq!(Dijkstra::new(&towns).sources(["Ayr"]).run_on(&roads).distance("Wick"), Some(300));
    /// # Ok::<(), gridorbit::scan::ScanError>(())
    /// ```
    pub fn edges_with_costs<S, Node, C: ScanInteger>(
        &mut self,
        count: usize,
        space: S,
        costs: impl RangeBounds<C> + Clone,
    ) -> Result<Vec<(Node, Node, C)>>
    where
        S: Space<State = Node>,
        Node: Scan<'a>,
    {
        self.repeat(count, |input| {
            Ok((input.node(&space)?, input.node(&space)?, input.number("a cost", costs.clone())?))
        })
    }

    /// The node is all that was read from `start` on, which may be several fields.
    #[cold]
    fn unknown_node<S: Space>(mut self, start: usize, node: S::State, space: &S) -> ScanError {
        self.last = self.at - self.text[start..self.at].trim_start_matches(is_number_gap).len();
        let show = |index| format!("{:?}", space.state_at(index));
        let nodes = match space.size() {
            0 => "there are none".to_owned(),
            size @ 1..=4 => Vec::from_iter((0..size).map(show)).join(", "),
            size => format!("{}, {}, …, {}", show(0), show(1), show(size - 1)),
        };
        self.error(quote(format!("{node:?}"))).expecting(format!("a node ({nodes})"))
    }
}
