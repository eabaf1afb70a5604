//! What timing runs, and what it reports. No test here depends on how long anything takes.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use gridorbit::race::{Race, Timings, Verdict};
use itertools::Itertools;

fn doubling<'a>() -> Race<'a, usize, usize> {
    Race::new(|size, _| size).oracle("add", |n| n + n)
}

/// One entry of each fate at size 2.
fn mixed() -> Timings {
    let race = doubling()
        .entry("a <\t& b", |_| 2)
        .entry("fragile", |&n| if n > 1 { panic!("too\nbig") } else { 2 })
        .entry("shy", |n| 2 * n)
        .skip(|name, &n| (name == "shy" && n == 2).then(|| "not today".to_owned()));
    race.time([2, 1])
}

#[test]
fn entries_take_turns_on_one_generated_input() {
    let (log, generated) = (RefCell::new(String::new()), Cell::new(0));
    let race = Race::new(|_, _| generated.replace(generated.get() + 1))
        .entry("a", |_: &usize| log.borrow_mut().push('a'))
        .entry("b", |_| log.borrow_mut().push('b'))
        .repeat_for(Duration::MAX);
    assert_eq!(race.time([7]).failure(), None);
    assert_eq!(log.borrow().chars().dedup().collect::<String>(), "ab".repeat(6));
    assert_eq!(generated.get(), 1);
}

#[test]
fn a_wrong_answer_or_a_panic_gets_a_reason_and_no_time() {
    let timings = mixed();
    let timed = timings.laps().iter().map(|lap| lap.measurement().is_some());
    assert!(timed.eq([true, true, true, true, true, false, false, false]));
    assert_eq!(timings.failure().unwrap().verdict, Verdict::Differs("add".to_owned()));

    let table = timings.to_string();
    for part in ["differs from that of add", "it panics: too big", "skipped: not today"] {
        assert!(table.contains(part), "{table}");
    }
    assert_eq!(table.contains("debug build"), cfg!(debug_assertions));
}

#[test]
fn a_panic_in_a_later_run_is_caught_too() {
    let has_run = Cell::new(false);
    let race = doubling().entry("once", |n| if has_run.replace(true) { panic!() } else { 2 * n });
    assert_eq!(race.time([1]).failure().unwrap().entry, "once");
}

#[test]
fn without_its_oracle_a_race_goes_by_the_first_entry() {
    let race = doubling().entry("shift", |n| n << 1).entry("square", |n| n * n);
    let timings = race.skip(|name, _| (name == "add").then(String::new)).time([3]);
    assert_eq!(timings.failure().unwrap().verdict, Verdict::Differs("shift".to_owned()));
}

#[test]
fn a_dropped_entry_is_not_run() {
    let race = doubling().entry("small", |&n| if n > 1 { panic!() } else { 2 });
    let timings = race.budget(Duration::ZERO).time([1, 2, usize::MAX]);
    assert!(timings.laps()[2..].iter().all(|lap| matches!(lap.verdict, Verdict::Dropped(_))));
}

/// It has no times, so the budget could never stop it.
#[test]
fn an_entry_that_has_failed_is_not_run_at_larger_sizes() {
    let sizes = RefCell::new(Vec::new());
    let race = doubling().entry("wrong", |&n| {
        sizes.borrow_mut().push(n);
        0
    });
    let timings = race.time([1, 2, 3]);
    assert_eq!(*sizes.borrow(), [1]);
    assert_eq!(timings.laps()[5].verdict, Verdict::Skipped("it failed at size 1".to_owned()));
}

#[test]
fn tsv_has_seven_fields_for_each_lap() {
    let timings = mixed();
    let tsv = timings.to_tsv();
    let lines = tsv.lines().map(|line| line.split('\t').collect_vec()).collect_vec();
    assert_eq!(lines.iter().map(Vec::len).collect_vec(), [7; 9]);
    let best = timings.laps()[0].measurement().unwrap().best.as_nanos().to_string();
    assert_eq!(lines[1][..3], ["1", "add", &best]);
    assert_eq!(lines[8], ["2", "shy", "", "", "", "", "skipped: not today"]);
}

#[test]
fn the_chart_has_a_dot_for_each_time_and_says_what_is_missing() {
    let svg = mixed().to_svg("1 < 2");
    assert_eq!(svg.matches("<circle").count(), 5);
    for part in ["<title>1 &lt; 2</title>", "&amp; b", "shy (at 2, skipped: not today)"] {
        assert!(svg.contains(part), "{svg}");
    }
    for sizes in [&[][..], &[0], &[0, 1]] {
        let svg = doubling().time(sizes.iter().copied()).to_svg("");
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
    }
}

#[test]
fn names_stay_text_in_tsv_and_in_the_chart() {
    let names = ["\"quoted", "=1+1", " @x\"", "-O2", "a\u{2028}b\u{ffff}\0"];
    let race = names.into_iter().fold(doubling(), |race, name| race.entry(name, |n| 2 * n));
    let timings = race.skip(|name, _| (name == "-O2").then(|| "6\" wide".to_owned())).time([1]);

    let tsv = timings.to_tsv();
    let rows = tsv.lines().skip(2).map(|line| line.split('\t').collect_vec()).collect_vec();
    let fields = [r#""""quoted""#, "'=1+1", r#""' @x""""#, "'-O2", "a b\u{ffff} "];
    assert_eq!(rows.iter().map(|row| row[1]).collect_vec(), fields);
    assert_eq!(rows[3][6], r#""skipped: 6"" wide""#);

    let svg = timings.to_svg("\u{ffff}\u{fffe}\u{1}");
    assert!(svg.contains("<title>\u{fffd}\u{fffd}\u{fffd}</title>"), "{svg}");
    assert!(!svg.contains(['\u{ffff}', '\u{fffe}', '\0', '\u{1}']) && svg.contains("&quot;quoted"));
}

#[test]
fn an_entry_that_works_in_place_gets_a_fresh_state_for_each_run() {
    let setups = Cell::new(0);
    let setup = |&n: &usize| (n, setups.replace(setups.get() + 1));
    let double = |&n: &usize, (value, _): &mut (usize, u32)| {
        assert_eq!(*value, n);
        *value += n;
    };
    let race = doubling().entry_with_setup("in place", setup, double, |(value, _), ()| value);
    let timings = race.repeat_for(Duration::MAX).time([3]);
    assert_eq!(timings.failure(), None);
    assert!(setups.get() as usize > timings.laps()[1].measurement().unwrap().samples);
}
