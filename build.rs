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

    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_icon();
    }
    Ok(())
}

/// Explorer shows only an icon that is a resource. A machine that merely checks the code for Windows
/// may have no resource compiler, so its lack is no error.
fn embed_icon() {
    println!("cargo::rerun-if-changed=packaging/sokoban.ico");
    let embedded = winresource::WindowsResource::new().set_icon("packaging/sokoban.ico").compile();
    if let Err(error) = embedded {
        println!("cargo::warning=the program gets no icon: {error}");
    }
}
