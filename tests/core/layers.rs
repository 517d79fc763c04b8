//! The modules form layers: none imports, by any route, a module that imports it.
//!
//! A module is a file or a subfolder of the folder that is checked. The folder's own `mod.rs` may
//! name them all, and a name that it re-exports counts as the module that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::support::{Home, files_below};

/// `a::b::c` as its names.
type Names = Vec<String>;
/// For each module, the modules that it imports, each with a file that does so.
type Imports = BTreeMap<String, BTreeMap<String, String>>;

struct SourceFile {
    name: String,
    /// Its place below the root of the crate.
    module: Names,
    /// Every path that it names. One into this crate begins with `crate`.
    paths: Vec<Names>,
}

fn source_files(root: &Path) -> Vec<SourceFile> {
    let mut files = Vec::new();
    for file in files_below(&root.join("src")) {
        let name = file.strip_prefix(root).unwrap();
        if name.extension().is_some_and(|extension| extension == "rs") {
            let mut module: Names =
                name.with_extension("").iter().skip(1).map(|at| at.display().to_string()).collect();
            module.pop_if(|last| last == "mod" || last == "lib");
            let mut paths = Vec::new();
            let tokens = fs::read_to_string(&file).unwrap().parse().unwrap();
            find_paths(tokens, &module, &[], &mut paths);
            files.push(SourceFile { name: name.display().to_string(), module, paths });
        }
    }
    files
}

/// Reads tokens and not text, so comments and strings do not count, and the insides of macros do.
/// `prefix` is what stands before the braces of `use prefix::{..}`.
fn find_paths(tokens: TokenStream, module: &[String], prefix: &[String], found: &mut Vec<Names>) {
    let (mut path, mut colons) = (Names::new(), 0);
    for token in tokens {
        let goes_on = colons == 2;
        colons = match &token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => colons + 1,
            _ => 0,
        };
        if colons > 0 {
            continue;
        }
        let mut before = std::mem::take(&mut path);
        if !goes_on && !before.is_empty() {
            found.push(from_root(&before, module));
        }
        let is_after_mod = before.first().is_some_and(|first| first == "mod");
        if !goes_on {
            before = prefix.to_vec();
        }
        match token {
            TokenTree::Group(group) if goes_on => {
                find_paths(group.stream(), module, &before, found)
            }
            TokenTree::Group(group) => {
                let mut module = module.to_vec();
                if is_after_mod && group.delimiter() == Delimiter::Brace {
                    module.push("inline module".into());
                }
                find_paths(group.stream(), &module, &[], found);
            }
            // The keyword stays in front of the module's name, until its braces come.
            TokenTree::Ident(_) if is_after_mod => path = vec!["mod".into()],
            TokenTree::Punct(mark) if mark.as_char() != '*' && !goes_on => {}
            name => path = [before, vec![name.to_string()]].concat(),
        }
    }
    if !path.is_empty() {
        found.push(from_root(&path, module));
    }
}

/// Spells out `super` and `self`.
fn from_root(path: &[String], module: &[String]) -> Names {
    let ups = path.iter().take_while(|name| *name == "super").count();
    let skipped = ups + usize::from(path[0] == "self");
    if skipped == 0 {
        return path.to_vec();
    }
    [&["crate".into()], &module[..module.len() - ups], &path[skipped..]].concat()
}

/// `folder` is empty for `src` itself.
fn imports_within(files: &[SourceFile], folder: &[String]) -> Imports {
    let prefix = [&["crate".into()], folder].concat();
    let module_of = |file: &SourceFile| file.module.strip_prefix(folder)?.first().cloned();
    let modules: BTreeSet<_> = files.iter().filter_map(module_of).collect();
    assert!(!modules.is_empty(), "no modules in {folder:?}");

    let mut defined_in: BTreeMap<_, _> = modules.iter().map(|name| (name, name)).collect();
    for path in files.iter().filter(|file| file.module == folder).flat_map(|file| &file.paths) {
        if let [module, .., item] = path.strip_prefix(&prefix[..]).unwrap_or(path)
            && modules.contains(module)
        {
            defined_in.entry(item).or_insert(module);
        }
    }

    let mut imports = Imports::new();
    for file in files {
        let Some(module) = module_of(file) else { continue };
        let used = imports.entry(module.clone()).or_default();
        for name in file.paths.iter().filter_map(|path| path.strip_prefix(&prefix[..])?.first()) {
            for (&item, &other) in &defined_in {
                if (name == item || name == "*") && *other != module {
                    used.entry(other.clone()).or_insert(file.name.clone());
                }
            }
        }
    }
    imports
}

/// Takes away the modules that import nothing, or that nothing imports, until none can go. The
/// imports that are left lie on cycles, or between two of them.
fn cycles(files: &[SourceFile], folder: &[String]) -> Vec<String> {
    let mut imports = imports_within(files, folder);
    loop {
        let is_imported = |module| imports.values().any(|used| used.contains_key(module));
        let outer = imports.iter().find(|(module, used)| used.is_empty() || !is_imported(*module));
        let Some(outer) = outer.map(|(module, _)| module.clone()) else { break };
        imports.remove(&outer);
        for used in imports.values_mut() {
            used.remove(&outer);
        }
    }
    let mut lines = Vec::new();
    for (module, used) in imports {
        for (other, file) in used {
            lines.push(format!("{module} imports {other} in {}", file.replace('\\', "/")));
        }
    }
    lines
}

fn bevy_outside_the_game(root: &Path) -> Vec<Names> {
    let is_bevy = |path: &Names| path[0] == "bevy" || path[0].starts_with("bevy_");
    let mut files = source_files(root);
    files.retain(|file| !file.module.starts_with(&["game".into()]));
    files
        .into_iter()
        .filter(|file| file.paths.iter().any(is_bevy))
        .map(|file| file.module)
        .collect()
}

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn no_folder_has_a_cycle() {
    let files = source_files(project());
    let folders: BTreeSet<_> =
        files.iter().filter_map(|file| Some(file.module.split_last()?.1)).collect();
    assert!(folders.contains(&["game".to_owned(), "screens".to_owned()][..]));
    let found: Vec<_> = folders.iter().flat_map(|folder| cycles(&files, folder)).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn only_the_game_imports_bevy() {
    assert_eq!(bevy_outside_the_game(project()), Vec::<Names>::new());
}

#[test]
fn a_cycle_is_found_however_its_import_is_written() {
    let cycles_with = |code: &str| {
        let home = Home::new();
        home.write("src/top/mod.rs", "mod high; mod low; mod user; pub use high::{Thing, make};");
        home.write("src/top/user.rs", "use super::high::Thing;");
        home.write("src/top/high/mod.rs", "mod inner;");
        home.write("src/top/high/inner.rs", "use super::super::low::Part;");
        home.write("src/top/low.rs", code);
        cycles(&source_files(home.path()), &["top".into()])
    };
    for code in [
        "use super::high::Thing;",
        "use super::high as other;",
        "use super::Thing;",
        "use super::*;",
        "use crate::{other::{A, B}, top::{high::{self}, low}};",
        "fn f(thing: crate::top::high::Thing) {}",
        "fn f() { assert!(super::make::<u8>()); }",
        "mod inline { use super::super::high::Thing; }",
    ] {
        let both =
            ["high imports low in src/top/high/inner.rs", "low imports high in src/top/low.rs"];
        assert_eq!(cycles_with(code)[..2], both, "{code}");
    }
    for code in [
        "// use super::high::Thing;",
        "/// See [`super::high`].\nconst TEXT: &str = \"super::high\";",
        "use crate::other::high;",
        "mod inline { use super::*; }",
    ] {
        assert_eq!(cycles_with(code), [""; 0], "{code}");
    }
}

#[test]
fn bevy_is_found_outside_the_game() {
    let home = Home::new();
    home.write("src/game/mod.rs", "use bevy::prelude::*;");
    home.write("src/lib.rs", "//! No bevy::App here.\nmod game;");
    home.write("src/one.rs", "#[derive(bevy::prelude::Resource)] struct One;");
    home.write("src/two/mod.rs", "use {std::fmt, bevy_asset_loader::prelude::*};");
    assert_eq!(bevy_outside_the_game(home.path()), [["one"], ["two"]]);
}

/// `cargo install --git` would refuse to choose between them.
#[test]
fn no_other_package_in_the_repository_has_a_binary() {
    let manifests = crate::support::files_below(&project().join("tests"));
    for manifest in manifests.iter().filter(|path| path.ends_with("Cargo.toml")) {
        let has_table = std::fs::read_to_string(manifest).unwrap().contains("[[bin]]");
        let has_file =
            ["src/main.rs", "src/bin"].iter().any(|name| manifest.with_file_name(name).exists());
        assert!(!has_table && !has_file, "{}", manifest.display());
    }
}
