//! Each small file in the manual's page on map files does what the page says.

use knight_tables_codegen::{BoardSpec, FieldSpec};

const MAPS: &str = include_str!("../../docs/maps.md");

/// The first block of text below a heading.
fn file_below(heading: &str) -> BoardSpec {
    let (_, section) = MAPS.split_once(&format!("# {heading}\n")).unwrap();
    let (_, block) = section.split_once("```text").unwrap();
    BoardSpec::from_map(block.split_once("```").unwrap().0)
}

/// The file in a doubt's row of the table.
fn file_of(doubt: &str) -> BoardSpec {
    let (_, row) = MAPS.split_once(&format!("\n| `{doubt}` | `")).unwrap();
    // A string's first line is exempt from the doubt `indentation`, so the file starts below that.
    BoardSpec::from_map(&format!("/{}", row.split_once('`').unwrap().0).replace('/', "\n"))
}

fn heights(spec: &BoardSpec) -> Vec<usize> {
    spec.read_all().unwrap().iter().map(knight_tables_codegen::Map::height).collect()
}

#[test]
fn each_doubt_refuses_its_file_until_it_is_allowed() {
    type Settings = fn(BoardSpec) -> BoardSpec;
    let doubts: [(_, Settings, &[_]); 7] = [
        ("comment", |file| file.comments(&["#"]), &[1]),
        ("title", |file| file, &[1]),
        ("number", |file| file.walls("1").floor("0"), &[1, 2]),
        ("empty_row", |file| file.wall_cells(&["x"]).floor_cells(&[""]), &[2]),
        ("indentation", |file| file, &[3]),
        ("labels", |file| file.walls("1").floor("02"), &[2]),
        ("separator", |file| file.walls("1,2").floor("0"), &[2]),
    ];
    for (doubt, settings, expected) in doubts {
        let spec = settings(file_of(doubt));
        let message = spec.read_all().unwrap_err().to_string();
        assert!(message.contains(&format!("add {doubt:?} to `allow`")), "{message}");
        assert_eq!(heights(&spec.allow(&[doubt])), expected, "{doubt}");
    }
    let stacked = file_of("divider").comments(&[";"]);
    assert!(stacked.read().unwrap_err().to_string().contains("add \"divider\" to `allow`"));
    assert_eq!(heights(&stacked), [1, 1]);
    assert_eq!(stacked.allow(&["divider"]).read().unwrap().height(), 2);
}

#[test]
fn each_other_setting_opens_its_file() {
    assert_eq!(heights(&file_below("Titles").comments(&["Room"])), [2]);
    assert_eq!(heights(&file_of("comment").comments(&["# "])), [2]);
    assert_eq!(heights(&file_of("title").walls("W").floor("o")), [2, 1]);
    assert_eq!(heights(&file_of("labels").walls("1").floor("02").skip_lines(1 + 1)), [1]);
    assert_eq!(file_of("indentation").floor(" ").read().unwrap().width(), 5);
}

#[test]
fn the_long_title_and_the_outside_are_refused() {
    let title = file_below("Titles").read().unwrap_err().to_string();
    assert!(title.contains("would be a title"), "{title}");
    let room = FieldSpec::new(file_below("The outside").floor(" @")).goal_marker('.');
    assert!(room.generate().unwrap_err().to_string().contains("short cut"));
}
