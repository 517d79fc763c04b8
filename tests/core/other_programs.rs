//! Habits of other programs and of forums, each of which was once misread.

use sokoban::formats::{Pack, read_pack};

use crate::misread::{column, run_on_sample, sample};
use crate::support::{Home, ONE_PUSH, par};
use crate::{boards, read, titles};

/// Solved by `dRRR`.
const FIRST: &str = "#######\n#@    #\n# $  .#\n#######\n";
/// Solved by `uLL`.
const SECOND: &str = "######\n#. $ #\n#   @#\n######\n";

fn read_sample(name: &str) -> Pack {
    read(std::fs::read(sample(name)).unwrap())
}

fn pars(pack: &Pack) -> Vec<String> {
    pack.entries.iter().map(par).collect()
}

#[test]
fn the_title_of_a_solution_may_have_colons() {
    assert_eq!(pars(&read_sample("counted-header.txt")), ["dRRR", "uLL", "rUU"]);
    let converted = run_on_sample("convert --to sok", "counted-header.txt").out;
    assert_eq!(pars(&read(converted)), ["dRRR", "uLL", "rUU"]);
}

#[test]
fn solutions_above_their_boards_stay_with_them() {
    for pack in [
        read_sample("solution-above-shifted.txt"),
        read(format!("One\nSolution: dRRR\n{FIRST}\nTwo\nSolution: uLL\n{SECOND}")),
        read(format!("One\n\nSolution\ndR\nRR\n\n{FIRST}\nTwo\n\nSolution\nuLL\n\n{SECOND}")),
    ] {
        assert_eq!(
            (titles(&pack), pars(&pack)),
            (vec!["One", "Two"], vec!["dRRR".into(), "uLL".into()])
        );
    }
    for (text, solved) in [
        (format!("{FIRST}\nSolution: uLL\n{SECOND}"), [0, 1]),
        (format!("{FIRST}\nSolution: dRRR\n{SECOND}"), [1, 0]),
    ] {
        assert_eq!(
            Vec::from_iter(read(text).entries.iter().map(|one| one.solutions().count())),
            solved
        );
    }
}

#[test]
fn a_complete_backward_game_is_a_solution() {
    assert_eq!(pars(&read_sample("backward-solution.sok")), ["dRRR"]);
    assert_eq!(column(&run_on_sample("optimize --json", "backward-solution.sok"), "pushes"), [3]);
    assert_eq!(read(format!("{FIRST}\nSolution\n[drrr]LL")).entries[0].solutions().count(), 0);
}

#[test]
fn a_link_is_read_from_a_file_or_as_the_argument() {
    let pack = read_sample("link-own.txt");
    assert_eq!((boards(&pack), pars(&pack)), (vec![ONE_PUSH.into()], vec!["R".into()]));
    for name in ["link-own.txt", "link-mf8.txt"] {
        let link = std::fs::read_to_string(sample(name)).unwrap();
        let run = Home::new().run(&format!("check {} --json", link.trim()));
        assert_eq!(column(&run, "status"), ["ok"], "{}", run.err);
        let sentence = format!("Try {}. It is quick!", link.trim());
        assert_eq!(boards(&read(sentence)), boards(&read(&link)));
        // Among boards it is only a note.
        assert_eq!(boards(&read(format!("{SECOND}\n{link}"))), [SECOND]);
    }
    let error = read_pack("", b"https://example.org/#level=5X%7").unwrap_err();
    assert!(error.to_string().starts_with("the link is damaged"));
}

#[test]
fn forum_boards_and_numbered_rows_are_the_boards_that_they_show() {
    for name in ["link-mf8.txt", "forum-board.txt", "numbered-rows.txt"] {
        let pack = read_sample(name);
        assert_eq!((boards(&pack), titles(&pack)), (vec![FIRST.into()], vec![""]), "{name}");
    }
    assert_eq!(
        boards(&read("[soko=6,3]\nHHHHHH\nHx$*_H\nHHHHHH[/soko]")),
        ["######\n#+$* #\n######\n"]
    );
    let formats: [fn(usize, &str) -> String; 4] = [
        |number, row| format!("{number} {row}\n"),
        |number, row| format!("{number:>3}\t{row}\n"),
        |number, row| format!("{number:<2} {row}\n"),
        |number, row| format!("{number}. {row}\n"),
    ];
    for (first, numbered) in [0, 1, 8].into_iter().flat_map(|first| formats.map(|one| (first, one)))
    {
        let text: String =
            (first..).zip(FIRST.lines()).map(|(at, row)| numbered(at, row)).collect();
        assert_eq!(boards(&read(&text)), [FIRST], "{text}");
    }
}

#[test]
fn a_property_may_be_written_with_an_equals_sign() {
    assert!(boards(&read_sample("game-equals.sok"))[0].contains("a Trioban level"));
    assert_eq!(titles(&read(format!("{FIRST}Title = One\n\nE = mc\n{SECOND}"))), ["One", "E = mc"]);
}

#[test]
fn export_finds_a_pack_by_the_name_that_import_printed() {
    let home = Home::new();
    let long = "A-rather-long-name-for-a-very-small-pack-of-two-levels-in-all";
    for (name, board) in
        [(long.to_owned(), FIRST), (format!("{long}.2!"), SECOND), ("é".repeat(120), ONE_PUSH)]
    {
        home.write(&format!("{name}.txt"), board);
        let printed = &home.run(&format!("import {name}.txt --json")).rows()[0]["pack"];
        assert_eq!(
            boards(&read(home.run(&format!("export {}", printed.as_str().unwrap())).out)),
            [board]
        );
    }
    home.write("again.txt", FIRST);
    assert_eq!(home.run("import again.txt --json").rows()[0]["known_as"], long);
}

#[test]
fn export_does_not_choose_between_two_packs_of_one_name() {
    let home = Home::new();
    for board in [FIRST, SECOND] {
        home.run_with_input("import -", format!("Collection: Same\n\n{board}").as_bytes());
    }
    let run = home.run("export Same");
    assert!(
        run.status == 1 && run.out.is_empty() && run.err.contains("input 2.sok"),
        "{}",
        run.err
    );
}
