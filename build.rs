fn main() -> std::io::Result<()> {
    // Both folders are embedded in the binary, and the macro that does so cannot tell Cargo.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");

    // A browser downloads a theme when it is wanted, and cannot list the folder.
    let mut themes = Vec::new();
    for file in std::fs::read_dir("assets/themes")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        themes.extend(name.strip_suffix(".theme.ron").map(str::to_owned));
    }
    themes.sort();
    println!("cargo::rustc-env=SOKOBAN_THEMES={}", themes.join(","));
    Ok(())
}
