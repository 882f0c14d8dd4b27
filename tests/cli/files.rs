//! No command damages a file, leaves a useless one behind, or lets a name steer the terminal.

use std::fs::{self, File};

use tempfile::TempDir;

use crate::{GURTH, GURTH_SOLVED, Run, ninefold, run};

/// Solved by singles, so that every command is quick.
const EASY: &str = ".3765821415293487648612759321937564886429173557384692169841235734576918272158346.";

/// Each command that writes a file from its input, up to the file's name, and a name that suits it.
const WRITERS: [(&[&str], &str); 6] = [
    (&["convert", "--output"], "out.txt"),
    (&["rate", "--csv", "--output"], "out.csv"),
    (&["print", "--output"], "out.svg"),
    (&["explain", "--html"], "out.html"),
    (&["hint", "--picture"], "out.svg"),
    (&["steps", "--picture"], "out.svg"),
];
const GENERATE: (&[&str], &str) = (&["generate", "--seed", "1", "--output"], "out.txt");

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn write(&self, name: &str, content: &str) -> String {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    fn files(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

fn run_into(args: &[&str], path: &str, stdin: &str) -> Run {
    run(&[args, &[path]].concat(), stdin)
}

#[test]
fn a_run_that_reads_no_puzzle_replaces_nothing() {
    for (args, name) in WRITERS {
        for input in ["", "some prose\n", &GURTH[1..]] {
            let folder = Folder::new();
            let path = folder.write(name, "old");
            assert_eq!(run_into(args, &path, input).status, 1, "{args:?}");
            assert_eq!((read(&path).as_str(), folder.files()), ("old", 1), "{args:?}");
        }
    }
    let folder = Folder::new();
    let path = folder.write("out", "old");
    run_into(&["generate", "--count", "0", "--output"], &path, "");
    folder.write("out.partial", "");
    assert_eq!(run_into(&["rate", "--resume", "--output"], &path, "").status, 1);
    assert_eq!(read(&path), "old");
}

#[test]
fn a_read_only_file_is_refused() {
    for (args, name) in WRITERS.into_iter().chain([GENERATE]) {
        let folder = Folder::new();
        let path = folder.write(name, "old");
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        let refused = run_into(args, &path, EASY);
        assert!(refused.status == 2 && refused.stderr.contains("read-only"), "{refused:?}");
        assert_eq!((read(&path).as_str(), folder.files()), ("old", 1));
    }
}

#[test]
fn no_command_adds_its_output_to_its_input() {
    let folder = Folder::new();
    let path = folder.write("in.txt", EASY);
    for name in ["convert", "solve", "rate", "explain", "hint", "steps", "symmetry", "verify"] {
        for argument in [path.as_str(), "-"] {
            let mut command = ninefold(&[name, argument]);
            command
                .stdin(File::open(&path).unwrap())
                .stdout(File::options().append(true).open(&path).unwrap());
            assert_eq!((command.output().unwrap().status.code(), read(&path).as_str()), (Some(2), EASY));
        }
    }
}

#[test]
fn results_do_not_take_the_place_of_their_puzzles() {
    for (args, name) in &WRITERS[1..] {
        let folder = Folder::new();
        let path = folder.write(name, EASY);
        let refused = run(&[*args, &[&path, &path]].concat(), "");
        assert!(refused.status == 2 && refused.stderr.contains("is the input"), "{refused:?}");
        assert_eq!((read(&path).as_str(), folder.files()), (EASY, 1));
    }
    let folder = Folder::new();
    let path = folder.write("in.txt", EASY);
    assert_eq!((run_into(&["rate", "--output"], &path, EASY).status, read(&path).as_str()), (2, EASY));
    assert_eq!(read(&folder.path("in.txt.partial")), run(&["rate"], EASY).stdout);
}

#[test]
fn a_rewrite_in_place_that_would_drop_something_is_refused() {
    let cases = [
        ("k.csv", format!("puzzle,solution\n{GURTH},{GURTH_SOLVED}\n"), "\"solution\" on line 1"),
        ("k.csv", format!("# mine\npuzzle\n{GURTH}\n"), "\"mine\" on line 1"),
        ("k.txt", format!("{GURTH}\n{GURTH_SOLVED}\n"), "digits"),
        ("k.txt", format!("{GURTH}\n\nThat was fun.\n"), "on line 3"),
        ("k.txt", format!("{GURTH}\n# 2019\n"), "digits"),
        ("k.txt", format!("{GURTH}\n{}\n", &GURTH[1..]), "unreadable"),
        ("k.txt", format!(":0000:x:+9{}::::\n", &GURTH[1..]), "which digits were given"),
        ("k.json", format!("{{\"puzzle\":\"{GURTH}\",\"solution\":\"{GURTH_SOLVED}\"}}"), "solution"),
    ];
    for (name, content, cause) in cases {
        let folder = Folder::new();
        let path = folder.write(name, &content);
        for (input, stdin) in [(path.as_str(), ""), ("-", &content)] {
            let refused = run_into(&["convert", input, "--dedupe", "--output"], &path, stdin);
            assert!(refused.status == 1 && refused.stderr.contains(cause), "{content}: {refused:?}");
            assert_eq!((&read(&path), folder.files()), (&content, 1));
        }
    }
}

#[test]
fn a_rewrite_in_place_that_drops_only_what_was_asked_goes_ahead() {
    let zeros = GURTH.replace('.', "0");
    let json = |puzzles: String| run(&["convert", "--to", "json"], puzzles).stdout;
    let cases = [
        ("k.txt", "--dedupe", format!("\u{feff}{zeros}\r\n\r\n{GURTH}\r\n"), format!("{GURTH}\n")),
        ("k.txt", "--dedupe", format!("7 {GURTH} Zoë\n8 {GURTH} Bob\n"), format!("7\t{GURTH}\tZoë\n")),
        ("k.txt", "--bare", format!("7 {GURTH} Day 3\n"), format!("{GURTH}\n")),
        (
            "k.csv",
            "--dedupe",
            format!("ID;Puzzle\n7;{GURTH}\n8;{GURTH}\n"),
            format!("id,puzzle\n7,{GURTH}\n"),
        ),
        ("k.json", "--dedupe", json(format!("{GURTH} A\n{GURTH} B\n")), json(format!("{GURTH} A\n"))),
    ];
    for (name, option, before, after) in cases {
        let folder = Folder::new();
        let path = folder.write(name, &before);
        let done = run_into(&["convert", &path, option, "--output"], &path, "");
        assert_eq!((done.status, read(&path)), (0, after), "{done:?}");
    }
}

#[test]
fn an_extension_gives_its_format_or_is_refused() {
    let folder = Folder::new();
    for args in [WRITERS[0].0, WRITERS[1].0, WRITERS[3].0, GENERATE.0] {
        for name in ["x.xlsx", "x.XLS", "x.ods", "x.pdf", "x.png", "x.txt.gz"] {
            let refused = run_into(args, &folder.path(name), EASY);
            assert!(refused.status == 2 && refused.stderr.contains("cannot write a ."), "{refused:?}");
        }
    }
    assert_eq!(run_into(&["rate", "--output"], &folder.path("x.ipuz"), EASY).status, 2);
    assert_eq!(run_into(&["convert", "--output"], &folder.path("x.jsonl"), EASY).status, 2);
    assert_eq!(folder.files(), 0);

    let made = run(&["generate", "--seed", "1"], "").stdout;
    for (name, format) in
        [("x", "line"), ("x.txt", "line"), ("x.v2", "line"), ("x.SDK", "sdk"), ("x.json", "json")]
    {
        for args in [WRITERS[0].0, GENERATE.0] {
            assert_eq!(run_into(args, &folder.path(name), &made).status, 0);
            assert_eq!(read(&folder.path(name)), run(&["convert", "--to", format], &*made).stdout, "{name}");
        }
    }
}

#[test]
fn digits_in_a_title_bring_advice_for_other_programs() {
    let advises = |args: &[&str], title| run(args, format!("{GURTH} {title}")).stderr.contains("add --bare");
    for format in ["line", "grid", "pencil-marks"] {
        assert!(advises(&["convert", "--to", format], "Day 3"));
        assert!(!advises(&["convert", "--to", format], "Monday"));
        assert!(!advises(&["convert", "--to", format, "--bare"], "Day 3"));
    }
    assert!(!advises(&["convert", "--to", "csv"], "Day 3"));
}

#[cfg(unix)]
mod unix {
    use std::io::{Read, Write};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Command, Stdio};
    use std::time::Duration;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    fn start(mut command: Command) -> Child {
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    }

    fn signal_when(child: &mut Child, signal: Signal, is_ready: impl Fn() -> bool) {
        while !is_ready() {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(5));
        }
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
    }

    fn terminate_when(mut child: Child, is_ready: impl Fn() -> bool) {
        // `wait` would close the input, and so let the run end by itself.
        let _input = child.stdin.take();
        signal_when(&mut child, Signal::SIGTERM, is_ready);
        assert_eq!(child.wait().unwrap().signal(), Some(Signal::SIGTERM as i32));
    }

    #[test]
    fn the_longest_names_and_dangling_links_work() {
        for (args, name) in WRITERS.into_iter().chain([GENERATE]) {
            let folder = Folder::new();
            let long = folder.write(&format!("{name:a>215}").replacen('a', "é", 40), "old");
            let link = folder.path(name);
            std::os::unix::fs::symlink("missing", &link).unwrap();
            for path in [&long, &link] {
                assert_eq!(run_into(args, path, EASY).status, 0, "{args:?}");
            }
            assert_eq!((read(&long), folder.files()), (read(&folder.path("missing")), 3));
            assert!(fs::symlink_metadata(&link).unwrap().is_symlink());
        }
    }

    #[test]
    fn an_interrupted_run_leaves_no_useless_file() {
        for (args, name) in WRITERS {
            let folder = Folder::new();
            let path = folder.write(name, "old");
            terminate_when(start(ninefold(&[args, &[&path]].concat())), || folder.files() == 2);
            assert_eq!((read(&path).as_str(), folder.files()), ("old", 1), "{args:?}");
        }
    }

    #[test]
    fn an_interrupted_run_keeps_its_ratings_and_its_new_puzzles() {
        for args in [&["rate", "--output"][..], &["generate", "--count", "1000000", "--output"]] {
            let folder = Folder::new();
            let path = folder.write("out", "old");
            let has_a_line = || {
                let mut files = fs::read_dir(folder.0.path()).unwrap();
                files.any(|file| fs::read(file.unwrap().path()).unwrap().len() > 81)
            };
            let mut child = start(ninefold(&[args, &[&path]].concat()));
            writeln!(child.stdin.as_mut().unwrap(), "{EASY}").unwrap();
            terminate_when(child, has_a_line);
            assert!(has_a_line() && read(&path) == "old", "{args:?}");
        }
    }

    #[test]
    fn a_run_under_nohup_outlives_its_terminal() {
        let folder = Folder::new();
        let mut command = Command::new("nohup");
        let convert = ninefold(&["convert", "--output", &folder.path("out")]);
        command.arg(convert.get_program()).args(convert.get_args());
        let mut child = start(command);
        signal_when(&mut child, Signal::SIGHUP, || folder.files() == 1);
        writeln!(child.stdin.as_mut().unwrap(), "{EASY}").unwrap();
        assert!(child.wait().unwrap().success());
        assert_eq!(read(&folder.path("out")).trim(), EASY);
    }

    /// What a terminal is sent, on standard output and standard error.
    fn on_a_terminal(args: &[&str]) -> String {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let mut command = ninefold(args);
        command.stdout(terminal.slave.try_clone().unwrap()).stderr(terminal.slave);
        let mut child = command.env("TERM", "xterm").env_remove("NO_COLOR").spawn().unwrap();
        drop(command);
        let mut shown = Vec::new();
        // Linux reports the closing of the other end as an error.
        let _ = File::from(terminal.master).read_to_end(&mut shown);
        child.wait().unwrap();
        String::from_utf8(shown).unwrap()
    }

    #[test]
    fn names_cannot_steer_a_terminal_and_stay_whole_in_a_pipe() {
        const NAME: &str = "Ann\u{1b}[2J\u{9b}\u{7}";
        let folder = Folder::new();
        let table = folder.write(&format!("{NAME}.csv"), &format!("name,puzzle\n{NAME},{EASY}\nB,123\n"));
        let (page, picture) = (folder.path(&format!("{NAME}.html")), folder.path(&format!("{NAME}.svg")));
        let missing = folder.path(&format!("{NAME}/out"));
        let cases: [&[&str]; 9] = [
            &["convert", &table, "--to", "csv"],
            &["convert", &table, "--to", "json"],
            &["convert", EASY, "--output", &missing],
            &["solve", &table],
            &["solve", &table, "--json"],
            &["solve", EASY, NAME],
            &["verify", &table],
            &["explain", &table, "--html", &page],
            &["print", &table, "--output", &picture],
        ];
        for args in cases {
            let shown = on_a_terminal(args);
            assert!(shown.contains("Ann"), "{shown:?}");
            assert!(!shown.contains("\u{1b}[2J") && !shown.contains(['\u{9b}', '\u{7}']), "{shown:?}");
        }
        assert!(run(cases[0], "").stdout.contains(NAME));
    }
}
