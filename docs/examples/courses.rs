//! Always taking the least course that is ready does not get course 1 done soonest, since it may wait for
//! a great one. Work from the end instead: of the courses that nothing left depends on, the greatest
//! should come last. That is the greatest order of the graph turned round.
//!
//! Puzzle: "Course Schedule II", task 1757 of the CSES Problem Set.
//!
//! Input: `n m`, then m lines `a b`, counted from 1: course a comes before course b. Output, on one line:
//! the order that takes course 1 as early as can be, then course 2, and so on. A cycle is an error.
//!
//! Space: the numbers `1..=n`. Rule: the graph of the requirements, turned round.

use std::cmp::Reverse;

use gridorbit::prelude::*;

fn main() -> std::process::ExitCode {
    scan::run(|input| {
        let courses = 1..=input.number("the number of courses", 1..=1_000_000_u32)?;
        let count = input.number("the number of requirements", ..)?;
        let comes_before = Graph::directed(&courses, input.edges(count, &courses)?);

        let from_the_end = Acyclic::on(comes_before.reversed(), courses.clone());
        let order = match from_the_end.order_by_key(Reverse) {
            Ok(order) => order.into_iter().rev().collect(),
            // This finds a cycle too, and names it the right way round.
            Err(_) => Acyclic::on(&comes_before, courses.clone()).order()?,
        };
        Ok(spaced(order))
    })
}
