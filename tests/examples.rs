//! The examples, run as a user runs them.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

fn spawn(example: &str, arguments: &str, environment: &[&str]) -> Child {
    Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--color=never", "--example", example, "--"])
        .args(arguments.split_whitespace())
        .env_remove("NO_COLOR")
        .env_remove("CLICOLOR_FORCE")
        .envs(environment.iter().map(|name| (name, "1")))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Whether it succeeded, its output, and its messages.
fn finish(mut child: Child, input: &[u8]) -> (bool, String, String) {
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn knight(arguments: &str, input: &[u8]) -> (bool, String, String) {
    finish(spawn("knight", arguments, &[]), input)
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
fn a_closed_pipe_ends_it_quietly() {
    let mut child = spawn("knight", "map 1000", &[]);
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let (succeeded, _, messages) = finish(child, b"");
    assert!(succeeded && !messages.contains("knight:"), "{messages}");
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
    let map = |environment| finish(spawn("knight", "map 1", environment), b"").1;
    assert_eq!(map(&[]), " 2 3 2\n 3 0 3\n 2 3 2\n");
    assert!(map(&["CLICOLOR_FORCE"]).contains("\x1b["));
    assert_eq!(map(&["CLICOLOR_FORCE", "NO_COLOR"]), map(&[]));
}

#[test]
fn the_picture_is_current() {
    let (succeeded, picture, messages) = finish(spawn("picture", "", &[]), b"");
    assert!(succeeded, "{messages}");
    let current = picture == include_str!("../docs/distance.svg");
    assert!(current, "run `cargo run --example picture > docs/distance.svg`");
}
