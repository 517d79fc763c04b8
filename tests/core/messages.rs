//! The code and `src/text/en.ftl` agree: no message is missing or unused, and nor is any argument.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use crate::support::{Home, files_below};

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
    let mut messages = Messages::new();
    for entry in fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(file, _)| file).body {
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
