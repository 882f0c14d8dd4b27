//! Runs cargo and npm, and says what to install if something is missing.

use std::path::Path;
use std::process::Command;

use crate::Result;

pub(crate) const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: (u32, u32) = (20, 19);

pub(crate) fn cargo(folder: &Path) -> Command {
    tool(&std::env::var("CARGO").unwrap_or_else(|_| "cargo".to_owned()), folder)
}

pub(crate) fn npm(folder: &Path) -> Command {
    tool(if cfg!(windows) { "npm.cmd" } else { "npm" }, folder)
}

fn tool(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder);
    command
}

pub(crate) fn run(command: &mut Command) -> Result {
    let status = command.status().map_err(|cause| format!("cannot run {command:?}: {cause}"))?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} failed").into()) }
}

pub(crate) fn require_wasm_target() -> Result {
    let rustc = std::env::var("RUSTC").unwrap_or_else(|_| "rustc".to_owned());
    let libraries = printed(Command::new(rustc).args(["--print=target-libdir", "--target", WASM_TARGET]));
    if libraries.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    Err(format!(
        "Rust's WebAssembly target is missing. Add it with\n\n    rustup target add {WASM_TARGET}\n\n\
         docs/javascript.md shows a way without rustup."
    )
    .into())
}

pub(crate) fn require_node() -> Result {
    let version = printed(Command::new("node").arg("--version")).and_then(|version| {
        let mut numbers = version.trim_start_matches('v').split('.').map_while(|number| number.parse().ok());
        numbers.next().zip(numbers.next())
    });
    if version >= Some(OLDEST_NODE) && printed(npm(Path::new(".")).arg("--version")).is_some() {
        return Ok(());
    }
    let (major, minor) = OLDEST_NODE;
    Err(format!("this needs Node.js {major}.{minor} or later, with npm; get it from https://nodejs.org")
        .into())
}

fn printed(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}
