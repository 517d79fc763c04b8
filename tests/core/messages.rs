//! The code and `src/text/en.ftl` agree: no message is missing or unused, and nor is any argument.
//! Each translation agrees with the English.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use crate::support::{Home, bundled_packs, files_below};

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// A place that asks for a message.
struct Call {
    id: String,
    arguments: BTreeSet<String>,
}

fn find_calls(tokens: TokenStream, calls: &mut Vec<Call>, faults: &mut Vec<String>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let is_after = |words: &[&str]| {
            at.checked_sub(words.len()).is_some_and(|from| {
                tokens[from..at].iter().map(ToString::to_string).eq(words.iter().copied())
            })
        };
        let inside: Vec<_> = group.stream().into_iter().map(|token| token.to_string()).collect();
        if is_after(&["tr", "!"]) {
            let names = inside.windows(3).filter(|three| three[0] == "," && three[2] == "=");
            calls.push(Call {
                id: inside[0].trim_matches('"').to_owned(),
                arguments: names.map(|three| three[1].clone()).collect(),
            });
        } else if is_after(&["verbatim"])
            && let [text] = &inside[..]
            && text.starts_with('"')
            && text.contains(char::is_alphabetic)
        {
            faults.push(format!("{text} should be a message"));
        }
        find_calls(group.stream(), calls, faults);
    }
}

/// The variables that a pattern needs. The messages that it names need theirs too, and are used.
fn needs<'a>(
    pattern: &Pattern<&'a str>,
    messages: &Messages<'a>,
    named: &mut BTreeSet<&'a str>,
) -> BTreeSet<String> {
    let mut variables = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = variables.insert(id.name.to_owned()),
            InlineExpression::MessageReference { id, .. } => {
                named.insert(id.name);
                if let Some(other) = messages.get(id.name) {
                    variables.extend(needs(other, messages, named));
                }
            }
            _ => {}
        }
        for variant in variants {
            variables.extend(needs(&variant.value, messages, named));
        }
    }
    variables
}

fn read_messages<'a>(text: &'a str, faults: &mut Vec<String>) -> Messages<'a> {
    let mut messages = Messages::new();
    for entry in fluent_syntax::parser::parse(text).unwrap_or_else(|(file, _)| file).body {
        match entry {
            Entry::Message(message) => {
                let (id, pattern) = (message.id.name, message.value.unwrap());
                let is_one_line = matches!(pattern.elements[..], [PatternElement::TextElement { value }] if text.contains(&format!("\n{id} = {value}\n")));
                faults.extend(
                    (id.starts_with("page-") && !is_one_line)
                        .then(|| format!("{id} is no plain line")),
                );
                faults.extend(messages.insert(id, pattern).map(|_| format!("{id} is there twice")));
            }
            Entry::Junk { content } => faults.push(format!("{:?} is no message", content.trim())),
            _ => {}
        }
    }
    messages
}

fn faults(root: &Path) -> Vec<String> {
    let (mut calls, mut faults) = (Vec::new(), Vec::new());
    for file in files_below(&root.join("src")) {
        let is_harness = file.starts_with(root.join("src/game/headless"));
        if file.extension().is_some_and(|extension| extension == "rs") && !is_harness {
            find_calls(fs::read_to_string(file).unwrap().parse().unwrap(), &mut calls, &mut faults);
        }
    }
    let is_picture = |file: &PathBuf| file.extension().is_some_and(|extension| extension == "jpg");
    for file in files_below(&root.join("web")).into_iter().filter(|file| !is_picture(file)) {
        let text = fs::read_to_string(file).unwrap();
        for rest in ["{{", "words[\""].iter().flat_map(|opening| text.split(opening).skip(1)) {
            let id = rest.split(['}', '"']).next().unwrap().to_owned();
            calls.extend(id.starts_with("page-").then(|| Call { id, arguments: BTreeSet::new() }));
        }
    }

    let text = fs::read_to_string(root.join("src/text/en.ftl")).unwrap();
    let messages = read_messages(&text, &mut faults);
    let mut used = BTreeSet::new();
    for Call { id, arguments } in &calls {
        used.insert(id.as_str());
        if let Some(needed) =
            messages.get(id.as_str()).map(|pattern| needs(pattern, &messages, &mut used))
            && needed != *arguments
        {
            faults.push(format!("{id} needs {needed:?}, and gets {arguments:?}"));
        }
    }
    let known = messages.keys().copied().collect();
    faults.extend(used.difference(&known).map(|id| format!("{id} is missing")));
    faults.extend(known.difference(&used).map(|id| format!("{id} is unused")));
    faults
}

#[test]
fn every_message_is_there_and_is_used() {
    assert_eq!(faults(Path::new(env!("CARGO_MANIFEST_DIR"))), [""; 0]);
}

#[test]
fn each_kind_of_fault_is_found() {
    let home = Home::new();
    home.write(
        "src/one.rs",
        r#"fn f() { tr!("absent"); tr!("outer", a = tr!("sound", n = 1)); verbatim("Raw"); }"#,
    );
    home.write("web/page.js", r#"show(words["page-long"], words["page-absent"]);"#);
    home.write("src/text/en.ftl", "sound = { $n }\nouter = { inner }\ninner = { $b }\nspare = A\nspare = B\npage-long = A\n    B\nstray");
    assert_eq!(
        faults(home.path()),
        [
            r#""Raw" should be a message"#,
            "spare is there twice",
            "page-long is no plain line",
            r#""stray" is no message"#,
            r#"outer needs {"b"}, and gets {"a"}"#,
            "absent is missing",
            "page-absent is missing",
            "spare is unused",
        ]
    );
}

/// The messages whose English is in the files of `levels/` and the names of the themes.
fn campaign_in_english() -> String {
    let mut file = "language-name = English\n".to_owned();
    let mut add = |kind: &str, name: &str, english: &str| {
        let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        file += &format!("{kind}-{} = {english}\n", words.join("-").to_lowercase());
    };
    for pack in bundled_packs() {
        add("world-name", &pack.title, &pack.title);
        add("world-about", &pack.title, pack.notes.lines().next().unwrap());
        for entry in &pack.entries {
            add("level-name", &entry.title, &entry.title);
            if let Some(tip) = entry.notes.strip_prefix("Tip:") {
                add("level-tip", &entry.title, tip.lines().next().unwrap());
            }
        }
    }
    for theme in files_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/themes")) {
        if let Some(name) = theme.file_name().unwrap().to_str().unwrap().strip_suffix(".theme.ron")
        {
            add("theme-name", name, name);
        }
    }
    file
}

/// A translation may have messages of its own, for its others to name.
fn faults_of_translation(english: &str, translation: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let [english, translated] = [english, translation].map(|file| read_messages(file, &mut faults));
    let mut named = BTreeSet::new();
    for (id, original) in &english {
        let given = needs(original, &english, &mut BTreeSet::new());
        match translated.get(id).map(|pattern| needs(pattern, &translated, &mut named)) {
            None => faults.push(format!("{id} is missing")),
            Some(needed) if needed != given => {
                faults.push(format!("{id} needs {needed:?}, and gets {given:?}"))
            }
            Some(_) => {}
        }
    }
    let is_stray = |id: &&&str| !english.contains_key(**id) && !named.contains(**id);
    faults.extend(translated.keys().filter(is_stray).map(|id| format!("{id} is unused")));
    let unknown = named.iter().filter(|id| !translated.contains_key(**id));
    faults.extend(unknown.map(|id| format!("{id} is named, and is not there")));
    faults
}

#[test]
fn each_translation_is_sound_and_the_first_eight_are_whole() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let english =
        fs::read_to_string(root.join("src/text/en.ftl")).unwrap() + &campaign_in_english();
    let mut whole = BTreeSet::from(["de", "es", "fr", "ja", "nl", "pt-BR", "ru", "zh-Hans"]);
    for file in files_below(&root.join("assets/languages")) {
        let Some(tag) = file.file_name().unwrap().to_str().unwrap().strip_suffix(".ftl") else {
            continue;
        };
        let text = fs::read_to_string(&file).unwrap();
        let mut faults = faults_of_translation(&english, text.trim_start_matches('\u{feff}'));
        if whole.remove(tag) {
            assert!(file.with_extension("glossary.md").exists(), "{tag} has no glossary");
        } else {
            faults.retain(|fault| !fault.ends_with("is missing"));
        }
        assert_eq!(faults, [""; 0], "in {tag}");
    }
    assert_eq!(whole, BTreeSet::new());
}

#[test]
fn each_kind_of_fault_in_a_translation_is_found() {
    let english = "one = { $n }\ntwo = B\nthree = C\n";
    let faults =
        faults_of_translation(english, "one = { own }\nown = { $m }\ntwo = { other }\nspare = D\n");
    let all = [
        r#"one needs {"m"}, and gets {"n"}"#,
        "three is missing",
        "spare is unused",
        "other is named, and is not there",
    ];
    assert_eq!(faults, all);
}

#[test]
fn an_unknown_language_is_refused_with_the_list_of_those_there_are() {
    let run = Home::new().run("--language tlh");
    assert!(run.status == 2 && run.err.contains("de (Deutsch), en (English)"), "{}", run.err);
}
