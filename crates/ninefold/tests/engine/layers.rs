//! Holds the library's source to its layers.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only those before it.
const LAYERS: [&str; 15] = [
    "name",
    "random",
    "accelerate",
    "board",
    "brute",
    "symmetry",
    "deduction",
    "text",
    "technique",
    "rating",
    "engine",
    "course",
    "generate",
    "format",
    "render",
];

/// Each is behind a feature, so none may import another.
const OPTIONAL: [&str; 3] = ["generate", "format", "render"];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then(|| path.to_owned())),
    }
}

/// The first segment of each path from `crate`, outside comments and tests.
fn imports(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
    paths.map(|path| path.chars().take_while(|&it| it.is_alphanumeric() || it == '_').collect()).collect()
}

#[test]
fn no_module_imports_a_later_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports_seen = 0;
    for file in sources(&root).iter().filter(|file| !file.ends_with("lib.rs") && !file.ends_with("tests.rs"))
    {
        let top = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let layer = top.trim_end_matches(".rs");
        let place =
            LAYERS.iter().position(|&it| it == layer).unwrap_or_else(|| panic!("{layer} is in no layer"));
        for import in imports(&fs::read_to_string(file).unwrap()) {
            let is_earlier =
                LAYERS[..place].contains(&import.as_str()) && !OPTIONAL.contains(&import.as_str());
            assert!(import == layer || is_earlier, "{} imports crate::{import}", file.display());
            imports_seen += 1;
        }
    }
    assert!(imports_seen > 100);
}
