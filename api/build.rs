use std::path::{Path, PathBuf};
use std::{env, fs, io};

const PAGE: &str = "api/src/web";

fn main() -> io::Result<()> {
    // `sqlx::migrate!` embeds the folder, but cannot tell Cargo about a new file in it.
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-changed={PAGE}");

    let entry = |file: &PathBuf| {
        let name = file.strip_prefix(PAGE).unwrap_or(file);
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?}))),")
    };
    let entries: String = assets(Path::new(PAGE))?.iter().map(entry).collect();
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out).join("page_assets.rs"), format!("&[{entries}]"))
}

/// The scripts, styles and drawings of the web page.
fn assets(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(assets(&path)?);
        } else if path.extension().is_some_and(|it| it == "js" || it == "css" || it == "svg") {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}
