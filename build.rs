fn main() -> std::io::Result<()> {
    // Both folders are embedded in the binary, and the macro that does so cannot tell Cargo.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");

    // A browser downloads these when they are wanted, and cannot list a folder.
    println!("cargo::rustc-env=SOKOBAN_THEMES={}", stems("assets/themes", ".theme.ron")?.join(","));
    println!("cargo::rustc-env=SOKOBAN_FONTS={}", stems("assets/fonts", ".ttf")?.join(","));
    println!("cargo::rustc-env=SOKOBAN_LANGUAGES={}", languages()?.join(";"));

    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_icon();
    }
    Ok(())
}

/// The files with that ending, less the ending.
fn stems(folder: &str, ending: &str) -> std::io::Result<Vec<String>> {
    let mut stems = Vec::new();
    for file in std::fs::read_dir(folder)? {
        let name = file?.file_name().to_string_lossy().into_owned();
        stems.extend(name.strip_suffix(ending).map(str::to_owned));
    }
    stems.sort();
    Ok(stems)
}

/// Each as `de=Deutsch`.
fn languages() -> std::io::Result<Vec<String>> {
    let mut languages = Vec::new();
    for tag in stems("assets/languages", ".ftl")? {
        let path = format!("assets/languages/{tag}.ftl");
        let file = std::fs::read_to_string(&path)
            .map_err(|cause| std::io::Error::other(format!("{path}: {cause}")))?;
        let name = file.lines().find_map(|line| line.split_once("language-name = "));
        languages.push(format!("{tag}={}", name.map_or(&*tag, |(_, name)| name.trim())));
    }
    Ok(languages)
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
