//! `convert`, and the ids and names that every command passes on.

use std::fs;

use ninefold::Format;
use serde_json::json;

use crate::{GURTH, GURTH_SOLVED, PUZZLES, ninefold, run};

fn table() -> String {
    format!("ID,Name,puzzle,level\n7,\"=Ann\u{1b}[2J\nB\",{GURTH},3\n8,Bob,{},4\n", &GURTH[1..])
}

#[test]
fn every_format_reads_back_from_a_pipe_and_as_an_argument() {
    let line = format!("{}\n", PUZZLES.lines().next().unwrap());
    let solved = run(&["solve"], &*line);
    for format in Format::all() {
        let written = run(&["convert", "--to", format.id()], &*line).stdout;
        assert_eq!(run(&["solve"], &*written).stdout[..81], solved.stdout[..81], "{format}");
        assert_eq!(run(&["solve", written.trim()], ""), run(&["solve"], &*written), "{format}");
    }
    assert_eq!(run(&["solve", "--json", "sudokupad.app/a1b2c3"], "").records()[0]["error"]["kind"], "link");
}

#[test]
fn a_loss_is_told_once_and_a_bad_record_does_not_stop_the_rest() {
    let game = format!(":0000:x:+9{}::::\n", &GURTH[1..]);
    let converted = run(&["convert"], format!("{game}12345\n{game}"));
    assert_eq!((converted.status, converted.stdout), (1, format!("9{}\n", &GURTH[1..]).repeat(2)));
    let warning = "warning: --to line cannot hold which digits were given (the puzzle on line 1 and 1 more)";
    assert!(converted.stderr.starts_with("error: line 2") && converted.stderr.contains(warning));
    assert_eq!(run(&["convert", "--to", "hodoku"], &*game).stderr, "");
}

#[test]
fn the_output_does_not_depend_on_the_threads() {
    let input = PUZZLES.repeat(12);
    let convert = |threads| run(&["convert", "--to", "csv", "--threads", threads], &*input);
    assert_eq!(convert("1").stdout, format!("puzzle\n{input}"));
    assert_eq!(convert("1"), convert("5"));
}

#[test]
fn a_file_is_not_replaced_by_less_than_it_held() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.json");
    let name = path.to_str().unwrap();
    fs::write(&path, table()).unwrap();
    assert_eq!(run(&["convert", "--output", name], "no puzzle here").status, 1);
    assert_eq!(run(&["convert", name, "--output", name], "").status, 1);
    let mut redirected = ninefold(&["convert", "--output", name]);
    redirected.stdin(fs::File::open(&path).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(1));
    assert_eq!(fs::read_to_string(&path).unwrap(), table());

    assert_eq!(run(&["convert", "--output", name], GURTH).status, 0);
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("[\n{{\"puzzle\":\"{GURTH}\"}}\n]\n"));
}

#[test]
fn a_file_that_standard_output_is_added_to_is_not_replaced() {
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "earlier lines").unwrap();
    for name in ["convert", "rate"] {
        let mut command = ninefold(&[name, GURTH, "--output"]);
        command.arg(log.path());
        command.stdout(fs::File::options().append(true).open(&log).unwrap());
        assert_eq!(command.output().unwrap().status.code(), Some(2));
        assert_eq!(fs::read_to_string(&log).unwrap(), "earlier lines");
    }
}

#[test]
fn ids_names_and_columns_reach_the_json_of_every_command() {
    let meta = json!({"id": "7", "name": "=Ann\u{1b}[2J\nB", "level": "3"});
    for command in ["explain", "steps", "hint", "solve", "rate", "symmetry", "convert"] {
        let records = run(&[command, "--json"], table()).records();
        assert_eq!((&records[0]["meta"], &records[0]["puzzle"]), (&meta, &json!(GURTH)), "{command}");
        assert_eq!(
            (&records[1]["meta"]["id"], &records[1]["error"]["kind"]),
            (&json!("8"), &json!("cell-count"))
        );
        // The output is input again, and brings no results with it.
        assert_eq!(
            run(&["convert", "--json"], records[0].to_string()).records()[0]["meta"],
            meta,
            "{command}"
        );
    }
    let verdict = &run(&["verify", "--json"], run(&["explain", "--json"], table()).stdout).records()[0];
    assert_eq!((&verdict["meta"], &verdict["valid"]), (&meta, &json!(true)));
}

#[test]
fn plain_output_shows_them_on_one_line_and_as_text() {
    assert!(
        run(&["solve"], table()).stdout.starts_with(&format!("{GURTH_SOLVED}\t7\t=Ann [2J B\t3\nerror: "))
    );
    assert!(run(&["symmetry"], table()).stdout.starts_with("══ line 2: 7 =Ann [2J B ══"));
    let rated = run(&["rate", "--csv"], table()).stdout;
    let ends = [",error,id,name,input_level,other", ",7,'=Ann [2J B,3,", ",8,Bob,4,"];
    assert_eq!(rated.lines().zip(ends).filter(|(line, end)| line.ends_with(end)).count(), 3, "{rated}");
    assert_eq!(run(&["convert", "--bare"], table()).stdout, format!("{GURTH}\n"));
}

#[test]
fn invented_givens_and_texts_that_a_spreadsheet_would_change_are_told() {
    let marks = run(&["convert", "--to", "sukaku"], GURTH).stdout;
    assert!(run(&["convert", "--to", "hodoku"], &*marks).stderr.contains("the givens are unknown"));
    let mut risky =
        Vec::from(["007", "1-2", "3E5", "12345678901234567890"].map(|id| format!("{id} {GURTH}")));
    risky.push(GURTH_SOLVED.to_owned());
    for input in risky {
        assert!(
            run(&["convert", "--to", "csv"], &*input).stderr.contains("import the columns as text"),
            "{input}"
        );
    }
    assert_eq!(run(&["convert", "--to", "csv"], format!("70 {GURTH} Monday")).stderr, "");
}

#[test]
fn a_guessed_encoding_is_announced_and_a_named_one_settles_the_matter() {
    let line = |name: &[u8]| [GURTH.as_bytes(), b" ", name, b"\n"].concat();
    let guessed = run(&["convert"], line(b"\xd1\xf3\xe4\xee\xea\xf3"));
    assert_eq!((guessed.status, guessed.stdout), (0, format!("{GURTH}\tСудоку\n")));
    assert!(guessed.stderr.contains("read as windows-1251"), "{}", guessed.stderr);

    for command in ["convert", "solve", "rate"] {
        let named = run(&[command, "--encoding", "cp1250"], line(b"\xa3atwe"));
        assert!(named.stdout.contains("Łatwe") && !named.stderr.contains("--encoding"), "{named:?}");
    }
    let unknown = run(&["convert", "--encoding", "ansi"], "");
    assert!(unknown.status == 2 && unknown.stderr.contains("no encoding \"ansi\""), "{unknown:?}");
}

#[test]
fn a_stray_byte_is_reported_and_its_puzzle_still_comes_out() {
    let converted = run(&["convert"], [GURTH.as_bytes(), b" Zo\xc3\xab \xff\n"].concat());
    assert_eq!((converted.status, converted.stdout), (1, format!("{GURTH}\tZoë \u{fffd}\n")));
    assert!(converted.stderr.contains("line 1: found bytes that are not UTF-8"), "{}", converted.stderr);
}

#[test]
fn verify_decodes_as_the_other_commands_do_and_survives_a_record_that_is_cut_short() {
    let record = &run(&["hint", "--json"], format!("{GURTH} NAME")).records()[0];
    let indented = format!("{record:#}\n");
    let (before, after) = indented.split_once("NAME").unwrap();
    let input = [b"{\n  \"puzzle\": 1\n", before.as_bytes(), b"\xa3atwe", after.as_bytes()].concat();
    let verdicts = run(&["verify", "--json", "--encoding", "cp1250"], input).records();
    let summary =
        |at: usize| json!([verdicts[at]["line"], verdicts[at]["valid"], verdicts[at]["meta"]["name"]]);
    assert_eq!([summary(0), summary(1)], [json!([1, false, null]), json!([3, true, "Łatwe"])]);
}

#[test]
fn titled_grids_that_are_joined_bring_a_warning() {
    let rows = |line: &str| Vec::from_iter((0..9).map(|row| &line[9 * row..][..9])).join("\n");
    let input = format!("Monday\n{}\nTuesday\n{}\n", rows(GURTH), rows(&format!("9{}", &GURTH[1..])));
    let joined = run(&["convert", "--json"], input);
    let warning = joined.records()[0]["warning"].as_str().unwrap().to_owned();
    assert!(warning.starts_with("line 12: this grid has a title"), "{warning}");
    assert_eq!(joined.stderr, format!("warning: {warning}\n"));
}
