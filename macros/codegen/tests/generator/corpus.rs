//! Files that a release has read must give the same boards for good.
//!
//! `../corpus` has a file for each version of the map format. Each of its lines is one case: the
//! settings, a `text`, and its `boards`. Nearly all the texts were drawn by a seeded generator, and
//! the boards are what that version's reader gives. A case that has the shape of a doubt lists that
//! doubt in `allow`, and must be refused without it.

use knight_tables_codegen::BoardSpec;
use serde_json::Value;

use crate::reading;

fn read(case: &Value) -> reading::Reading {
    let string = |name: &str| case[name].as_str().unwrap_or_default();
    let list = |name: &str| -> Vec<_> {
        case[name].as_array().into_iter().flatten().map(|item| item.as_str().unwrap()).collect()
    };
    let read = |spec: BoardSpec| {
        let mut spec =
            spec.walls(string("walls")).floor(string("floor")).comments(&list("comments"));
        spec = spec
            .allow(&list("allow"))
            .wall_cells(&list("wall_cells"))
            .floor_cells(&list("floor_cells"));
        if let Some(lines) = case["skip_lines"].as_u64() {
            spec = spec.skip_lines(lines.try_into().unwrap());
        }
        if let Some(cells) = case["skip_columns"].as_u64() {
            spec = spec.skip_columns(cells.try_into().unwrap());
        }
        if let Some(blocked) = case["outside_blocked"].as_bool() {
            spec = spec.outside_blocked(blocked);
        }
        if case["pack"] == true { reading::all(&spec) } else { reading::one(&spec) }
    };
    if case["from_map"] == true {
        read(BoardSpec::from_map(string("text")))
    } else {
        reading::with_file(string("text"), |path| read(BoardSpec::from_file(path)))
    }
}

fn check(corpus: &str) {
    assert!(!corpus.is_empty());
    for line in corpus.lines() {
        let mut case: Value = serde_json::from_str(line).unwrap();
        assert_eq!(read(&case).as_deref(), Ok(case["boards"].as_str().unwrap()), "{line}");
        if let Some(doubts) = case.as_object_mut().unwrap().remove("allow") {
            reading::assert_refused(read(&case), &format!("add {} to `allow`", doubts[0]));
        }
    }
}

#[test]
fn version_1() {
    check(include_str!("../corpus/version-1.jsonl"));
}

#[test]
fn version_2() {
    check(include_str!("../corpus/version-2.jsonl"));
}

#[test]
fn version_3() {
    check(include_str!("../corpus/version-3.jsonl"));
}

#[test]
fn version_4() {
    check(include_str!("../corpus/version-4.jsonl"));
}

#[test]
fn version_5() {
    check(include_str!("../corpus/version-5.jsonl"));
}

#[test]
fn version_6() {
    check(include_str!("../corpus/version-6.jsonl"));
}
