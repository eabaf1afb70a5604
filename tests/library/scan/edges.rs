//! Nodes and lists of edges, and what the errors say.

use gridorbit::prelude::*;
use gridorbit::scan::Scanner;

use super::fields::refusal;

#[test]
fn loops_and_repeats_are_kept_however_the_text_is_saved() {
    let text = "\u{feff}1 2\n2,2\n\n  1\t2 3 1";
    for end in ["\n", "\r\n", "\r", " \n"] {
        let text = text.replace('\n', end);
        let mut input = Scanner::new(&text);
        assert_eq!(input.edges(4, 1..=9), Ok(vec![(1, 2), (2, 2), (1, 2), (3, 1)]));
        assert_eq!((input.edges(0, 0..0), input.end()), (Ok(vec![]), Ok(())));
    }
}

#[test]
fn nodes_may_be_names_or_several_fields_and_costs_negative() {
    let names = Listed::new(["a", "b,c", "7"]);
    let edges = Scanner::new("a b,c -4\n7 a 0").edges_with_costs(2, &names, -5..5);
    assert_eq!(edges, Ok(vec![("a", "b,c", -4), ("7", "a", 0)]));
    assert_eq!(Scanner::new("0 1 1 2").edges(1, (0..2, 0..3)), Ok(vec![((0, 1), (1, 2))]));
}

#[test]
fn a_node_outside_the_space_is_shown_where_it_stands() {
    assert_eq!(
        refusal("1 2\r\n 3,10,4 5", |input| input.edges(3, 1..=9)),
        "line 2, column 4: expected a node (1, 2, …, 9), found `10`"
    );
    assert_eq!(
        refusal("a b\nb a,", |input| input.edges(2, Listed::new(["a", "b"]))),
        r#"line 2, column 3: expected a node ("a", "b"), found `"a,"`"#
    );
    assert_eq!(
        refusal("0 1\n1 3", |input| input.edges(1, (0..2, 0..3))),
        "line 2, column 1: expected a node ((0, 0), (0, 1), …, (1, 2)), found `(1, 3)`"
    );
    assert_eq!(
        refusal("0", |input| input.node(0..0)),
        "line 1, column 1: expected a node (there are none), found `0`"
    );
}

#[test]
fn a_cost_outside_its_range_and_a_list_that_is_too_short() {
    assert_eq!(
        refusal("1 2 3\n2 1 0", |input| input.edges_with_costs(2, 1..3, 1..=9)),
        "line 2, column 5: expected a cost from 1 to 9, found `0`"
    );
    assert_eq!(
        refusal("1 2\n2", |input| input.edges(usize::MAX, 1..3)),
        "line 2, column 2: expected a node, found the end of the input"
    );
}
