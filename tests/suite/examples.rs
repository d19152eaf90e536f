//! The examples, run as a user runs them.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use assert_cmd::assert::OutputAssertExt;
use escargot::{CargoBuild, CargoRun};

/// Builds an example. It is run without Cargo, which would add its warnings to the messages.
fn build(name: &str) -> CargoRun {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/../../Cargo.toml");
    CargoBuild::new().manifest_path(manifest).example(name).run().unwrap()
}

fn example(arguments: &str) -> Command {
    static KNIGHT: LazyLock<CargoRun> = LazyLock::new(|| build("knight"));
    let mut command = KNIGHT.command();
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    command.args(arguments.split_whitespace());
    command.env_remove("COLUMNS").env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

/// Whether it succeeded, its output, and its messages.
fn run(command: Command, input: &[u8]) -> (bool, String, String) {
    let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn knight(arguments: &str, input: &[u8]) -> (bool, String, String) {
    run(example(arguments), input)
}

/// For a test that works the pipes itself.
fn spawn(arguments: &str) -> Child {
    let pipe = Stdio::piped;
    example(arguments).stdin(pipe()).stdout(pipe()).stderr(pipe()).spawn().unwrap()
}

#[track_caller]
fn answer(arguments: &str) -> String {
    let (succeeded, output, messages) = knight(arguments, b"");
    assert!(succeeded, "{messages}");
    output
}

#[test]
fn answers_from_arguments() {
    assert_eq!(answer("dial 3131"), "136006598\n");
    assert_eq!(answer("moves 5 5"), "4\n");
    assert_eq!(answer("moves -300 299"), "201\n");
    assert_eq!(answer("moves -2147483648 -2147483648"), "1431655766\n");
}

#[test]
fn bad_arguments_are_named_and_none_prints_usage() {
    for (arguments, message) in
        [("", "Usage: knight"), ("dial -1", "'-1'"), ("route a1 i9", "'i9'"), ("map -1", "'-1'")]
    {
        let (succeeded, output, messages) = knight(arguments, b"");
        assert!(!succeeded && output.is_empty() && messages.contains(message), "{messages}");
    }
}

#[test]
fn lines_may_have_a_mark_crlf_blanks_and_no_last_newline() {
    let (succeeded, output, _) =
        knight("-", b"\xef\xbb\xbfdial 2\r\n\r\n \n\tmoves  -1 0 \nmoves 2 2");
    assert_eq!((succeeded, output.as_str()), (true, "20\n3\n4\n"));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let (succeeded, output, messages) =
        knight("-", b"dial 1\n\nmoves 1\n\xff\n--help\n-\ndial 2\n");
    assert_eq!((succeeded, output.as_str()), (false, "10\n20\n"));
    assert!(messages.contains("line 3, \"moves 1\""), "{messages}");
    let lines: Vec<_> =
        messages.lines().filter_map(|line| line.strip_prefix("knight: line ")).collect();
    assert_eq!(lines.iter().map(|line| &line[..1]).collect::<Vec<_>>(), ["3", "4", "5", "6"]);
}

#[test]
fn queries_as_people_type_them() {
    let typed = [
        ("moves 5,5", "4"),
        ("moves (5, -5)", "4"),
        ("moves -5 , 5", "4"),
        ("Moves −5 5", "4"),
        ("moves 1,0", "3"),
        ("moves 3,000 -3,000", "2000"),
        ("dial 3_131", "136006598"),
        ("DIAL 3,131", "136006598"),
        ("dial 10 --from 1", "1424"),
        ("dial 30 --exact", "230986743808"),
        ("dial 3 --exact --from 6", "6"),
        ("moves 1,000,000 1 --leap 2,3", "333335"),
        ("moves --leap (3, 2) (1, 0)", "5"),
        ("moves 1 0 --leap=1,3", "no route from 0,0 to 1,0"),
        ("map 1 --leap 1,3", " 3 . 3\n . 0 .\n 3 . 3"),
    ];
    let lines = typed.map(|(query, _)| format!("{query} # why not\r#\r")).concat();
    let answers = typed.map(|(_, answer)| format!("{answer}\n")).concat();
    let utf_16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{lines}").encode_utf16().flat_map(unit).collect()
    };
    for input in [lines.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        assert_eq!(knight("-", &input), (true, answers.clone(), String::new()));
    }
    assert_eq!([answer("Moves (−5, 5)"), answer("moves -5,5")], ["4\n", "4\n"]);
    assert_eq!(knight("-", b"route a1 d4 c2, h8#two").1, answer("route a1 d4 c2 h8"));
}

#[test]
fn doubtful_queries_are_refused() {
    let doubtful = [
        "moves 1,000",
        "moves 1,2,3",
        "moves 1,2 3",
        "dial 31,31",
        "dial 3131,000",
        "dial 3.131",
        "dial 106 --exact",
        "dial 2 --from 10",
        "moves 1 1 --leap 2",
        "jump 1",
    ];
    let (succeeded, output, messages) = knight("-", doubtful.join("\r\n").as_bytes());
    assert_eq!((succeeded, output.as_str(), messages.lines().count()), (false, "", doubtful.len()));
    assert!(
        messages.contains("line 4, \"dial 31,31\"") && !messages.contains("invalid digit"),
        "{messages}"
    );
    for messages in [messages, knight("jump 1", b"").2] {
        assert!(messages.contains("the queries are dial, moves, route, map, maze"), "{messages}");
    }
}

/// Runs `knight maze` on a new file.
fn maze(name: &str, map: &str, arguments: &str) -> (bool, String, String) {
    let file = tempfile::NamedTempFile::with_suffix(name).unwrap();
    std::fs::write(&file, map).unwrap();
    let mut command = example("maze");
    command.arg(file.path()).args(arguments.split_whitespace());
    run(command, b"")
}

#[test]
fn a_maze_is_solved_and_drawn() {
    let map = "Stable\nKx..G\n...G.\n#....\n";
    let drawing = "2 moves: 0,0 1,2 3,1\n *2  #  2  3  0\n  3  2  1 *0  3\n  # *1  4  1  2\n";
    assert_eq!(maze("stable", map, "--from K --to G --walls x").1, drawing);
    let first_line = |arguments| {
        maze("stable", map, &format!("--walls x --floor KG {arguments}"))
            .1
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(first_line("--from 0,0 --to 2,1"), "1 move: 0,0 2,1");
    assert!(first_line("--from 0,0 --to 2,1 --piece horse").starts_with("5 moves: "));
    assert_eq!(first_line("--from 0,0 --to 2,1 --piece 1,1"), "no route from 0,0 to 2,1");
    assert_eq!(first_line("--from K --to 3,1 --piece 1,3"), "1 move: 0,0 3,1");
    assert!(first_line("--from K --to G --piece King").starts_with("3 moves: 0,0 1,1 "));

    assert!(maze("dots", "K##\n##.", "--from K --to .").1.starts_with("1 move: 0,0 2,1\n"));
    assert!(maze("dots", "K##\n##.", "--from . --to K").1.starts_with("1 move: 2,1 0,0\n"));

    let wide = maze("wide", &".".repeat(100), "--from 0,0 --to 1,0 --piece king").1;
    assert!(wide.starts_with("1 move: 0,0 1,0\nthe field is left out"), "{wide}");
}

#[test]
fn a_fault_in_a_maze_is_named() {
    let faults = [
        ("--from K --to G", "faulty: the map has 'x' at line 1, column 2"),
        ("--from K --to G", "`--walls` takes the cells"),
        ("--from K --to Z --walls xG", "--to: the map has no marker 'Z'"),
        ("--from x --to G --walls xK", "--from: 1,0 is blocked"),
        ("--from K --to . --walls xG", "--to: the map has no marker '.'"),
        ("--from K --to 3,0 --walls xG", "off the 3x1 map"),
    ];
    for (arguments, fault) in faults {
        let (succeeded, output, messages) = maze("faulty", "KxG", arguments);
        assert!(!succeeded && output.is_empty() && messages.contains(fault), "{messages}");
    }
    let lines =
        b"maze absent --from K --to G\nmaze tests/maps/moat.txt --from K --to G --walls #x # go";
    let (_, output, messages) = knight("-", lines);
    assert!(messages.contains("cannot read") && output.contains(" moves: 0,0 "), "{messages}");
}

#[test]
fn a_maze_takes_levels_comments_headers_and_lists_of_cells() {
    let pack = "3 levels\n; First\nK..\n..G\n\n; Second\nK...\n...G\n....\n";
    let level = |number| {
        maze("pack", pack, &format!("--from K --to G --skip-lines 1 --comments ; {number}"))
    };
    assert!(level("--level 1").1.starts_with("1 move: 0,0 2,1\n"));
    assert!(level("--level 2").1.starts_with("2 moves: 0,0 1,2 3,1\n"));
    assert!(level("--level 3").2.contains("there is no level 3; the last is 2"));
    assert!(level("").2.contains("choose one with `--level 1`"));
    let tiles =
        maze("tiles", "K;1,5;-1\n17;;G", r"--from K --to G --wall-cells 17,1\,5 --floor-cells -1,");
    assert_eq!(tiles.1, "1 move: 0,0 2,1\n *1  #  .\n  #  . *0\n");
}

#[test]
fn a_maze_drops_the_labels_that_pandas_writes() {
    let export =
        |more| maze("export", ",0,1,2\n0,K,.,#\n1,.,.,G", &format!("--from K --to G {more}"));
    assert!(export("").2.contains("`--skip-lines`, and the column with `--skip-columns`"));
    assert!(export("--skip-lines 1 --skip-columns 1").1.starts_with("1 move: 0,0 2,1\n"));
}

#[test]
fn a_maze_in_doubt_needs_a_setting() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1\n   ####\n   #. #\n#### ##\n#@   #\n######").unwrap();
    let room = |arguments: &str| {
        let mut command = example("maze --from @ --to .");
        command.arg(file.path()).args(["--floor", " 1"]).args(arguments.split_whitespace());
        run(command, b"")
    };
    assert!(room("").2.contains("add \"number\" to `--allow`"));
    assert!(room("--allow number").2.contains("use `--outside blocked`"));
    assert!(room("--allow number --outside free").1.contains(" moves: 1,4 "));
    assert!(room("--skip-lines 1").2.contains("use `--outside blocked`"));
    assert!(room("--skip-lines 1 --outside blocked").1.starts_with("no route"));
    assert!(room("--skip-lines 1 --outside free").1.contains(" moves: 1,3 "));
    assert!(room("--skip-lines 1 --piece 0,1 --level 0_1").1.starts_with("5 moves"));
}

#[cfg(unix)]
#[test]
fn a_pipe_has_the_same_goals_as_a_file() {
    let map = "K...G\n..G..\n";
    let piped = knight("maze /dev/stdin --from K --to G", map.as_bytes());
    assert!(piped.1.starts_with("1 move: 0,0 2,1\n"), "{piped:?}");
    assert_eq!(piped, maze("goals", map, "--from K --to G"));
}

#[test]
fn a_very_long_line_is_refused_before_it_ends_and_is_not_echoed() {
    let longest = format!("dial 2{}\n", " ".repeat((64 << 10) - 6));
    assert_eq!(knight("-", longest.as_bytes()).1, "20\n");
    let mut child = spawn("-");
    // The pipe stays open, so the program cannot be waiting for the end of the line.
    let mut input = child.stdin.take().unwrap();
    input.write_all(format!("dial 1\n{}", "z".repeat((64 << 10) + 1)).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.success(), &*output.stdout), (false, &b"10\n"[..]));
    assert_eq!(
        output.stderr,
        b"knight: line 2 is past the limit of 64 KiB; give one query a line\n"
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = spawn("map 1000");
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    child.wait_with_output().unwrap().assert().success().stderr("");
}

#[test]
fn a_route_is_drawn_around_blocked_squares() {
    let drawing = "\
2 moves: a1 b3 d4
8 |  .  .  .  .  .  .  .  .
7 |  .  .  .  .  .  .  .  .
6 |  .  .  .  .  .  .  .  .
5 |  .  .  .  .  .  .  .  .
4 |  .  .  .  2  .  .  .  .
3 |  .  1  .  .  .  .  .  .
2 |  .  .  #  .  .  .  .  .
1 |  0  .  .  .  .  .  .  #
     a  b  c  d  e  f  g  h
";
    assert_eq!(answer("route a1 d4 c2 h1"), drawing);
    assert_eq!(answer("route A1 D4 C2,h1"), drawing);
    assert!(answer("route b1 h7").starts_with("4 moves: b1 "));
    assert!(answer("route a1 d4 c2 b3").starts_with("no route from a1 to d4\n"));
}

#[test]
fn the_map_has_colour_only_where_it_is_wanted() {
    let map = |environment: &[&str]| {
        let mut command = example("map 1");
        command.envs(environment.iter().map(|name| (name, "1")));
        run(command, b"").1
    };
    assert_eq!(map(&[]), " 2 3 2\n 3 0 3\n 2 3 2\n");
    assert!(map(&["CLICOLOR_FORCE"]).contains("\x1b["));
    assert_eq!(map(&["CLICOLOR_FORCE", "NO_COLOR"]), map(&[]));
}

#[test]
fn the_picture_is_current() {
    let (succeeded, picture, messages) = run(build("picture").command(), b"");
    assert!(succeeded, "{messages}");
    let current = picture == include_str!("../../docs/distance.svg");
    assert!(current, "run `cargo run --example picture > docs/distance.svg`");
}
