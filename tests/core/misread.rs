//! Files that were once misread, in `tests/samples/faults/`, and others of their kinds.

use std::path::{Path, PathBuf};

use serde_json::Value;
use sokoban::formats::{Pack, Source, write_slc, write_sok, write_xsb};

use crate::support::{Home, ONE_PUSH, Run};
use crate::titles::pack;
use crate::{boards, read, titles};

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/faults").join(name)
}

pub fn run_on_sample(command: &str, name: &str) -> Run {
    let home = Home::new();
    home.write(name, std::fs::read(sample(name)).unwrap());
    home.run(&format!("{command} {name}"))
}

pub fn column(run: &Run, field: &str) -> Vec<Value> {
    run.rows().iter().map(|row| row[field].clone()).collect()
}

fn authors(pack: &Pack) -> Vec<&str> {
    pack.entries.iter().map(|entry| entry.author.as_str()).collect()
}

#[test]
fn the_samples_have_their_right_titles() {
    for (name, expected) in [
        ("author-first.txt", &["One", "Two", "Three"][..]),
        ("end-marks.txt", &["One", "Two", "Three"]),
        ("short-titles.sok", &["L1", "L2", "L3"]),
        ("squeezed.xsb.gz", &["", "", ""]),
        ("names.zip", &["Café", "Two"]),
    ] {
        let run = run_on_sample("check --json", name);
        assert_eq!(column(&run, "title"), expected, "{name}");
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{name}");
        for entry in Source::Path(sample(name)).read().unwrap().entries {
            assert_eq!((entry.notes.as_str(), entry.recordings.len()), ("", 0), "{name}");
        }
    }
}

#[test]
fn an_author_stays_with_the_board_that_it_was_written_for() {
    let run = run_on_sample("check --json", "author-first.txt");
    assert_eq!(column(&run, "author"), ["Author of One", "Author of Two", "Author of Three"]);

    // Each is one level, with T for its title and A for its author.
    for level in [
        "Author: A\nTitle: T\nB\n\n",
        "Title: T\nAuthor: A\nB\n\n",
        "Author: A\nTitle: T\n\nB\n\n",
        "Author: A\nTitle: T\nB\n",
        "Author: A\nDate: 2001\nTitle: T\nComment: easy\nB\n\n",
        "Author: A\nTitle: T\nB\n\nSolution\nR\n\n",
        "Author: A\n\nTitle: T\n\nB\n\n",
        "; Author: A\n; Title: T\n\nB\n\n",
        "T\nAuthor: A\nB\n\n",
        "T\nAuthor: A\n\nB\n\n",
        "Author: A\nT\nB\n\n",
        "; T\nAuthor: A\n\nB\n\n",
        "Author: A\nB\nTitle: T\n\n",
        "Title: T\nB\nAuthor: A\n\n",
        "B\nAuthor: A\nTitle: T\n\n",
        "B\n\nTitle: T\nAuthor: A\n\n",
        "B\nTitle: T\nAuthor: A\n",
        "T\n\nB\n\nAuthor: A\n\n",
    ] {
        for header in ["", "Collection: Ours\nAuthor: Us\n\n"] {
            let levels = ["One", "Two", "Three"].map(|name| {
                level.replace("T\n", &format!("{name}\n")).replace("A\n", &format!("Of {name}\n"))
            });
            let layout = header.to_owned() + &levels.concat();
            let pack = pack(&layout);
            assert_eq!(titles(&pack), ["One", "Two", "Three"], "{layout}");
            assert_eq!(authors(&pack), ["Of One", "Of Two", "Of Three"], "{layout}");
            assert_eq!(pack.author, if header.is_empty() { "" } else { "Us" }, "{layout}");
        }
    }
}

#[test]
fn a_level_without_an_author_does_not_borrow_one() {
    let pack = pack("Author: Us\nTitle: One\nB\n\nTitle: Two\nB\n\nAuthor: Them\nTitle: Three\nB");
    assert_eq!((authors(&pack), pack.author.as_str()), (vec!["Us", "", "Them"], ""));
}

#[test]
fn a_line_of_punctuation_is_neither_title_nor_note() {
    let marks = ["~", "!", "%%", "=====", "-----", "* * *", ".", "$$", "+---+", "//", "───", "<>"];
    for mark in marks {
        for level in
            ["T\nB\nM\n", "T\nB\nM\n\n", "T\n\nB\n\nM\n\n", "M\nT\nM\nB\n\n", "; T\nB\nM\n"]
        {
            let levels = ["One", "Two", "Three"]
                .map(|name| level.replace('M', mark).replace("T\n", &format!("{name}\n")));
            // Above a board, such a line may be its first row.
            if level.starts_with('M') && mark.contains(['.', '$', '*', '+']) {
                continue;
            }
            let layout = levels.concat();
            let pack = pack(&layout);
            assert_eq!(titles(&pack), ["One", "Two", "Three"], "{layout}");
            assert_eq!(boards(&pack), [ONE_PUSH; 3], "{layout}");
            assert!(pack.entries.iter().all(|entry| entry.notes.is_empty()), "{layout}");
        }
    }
}

#[test]
fn a_title_in_the_letters_of_moves_is_no_solution() {
    for names in [["L1", "L2", "L3"], ["R 1", "R 2", "R 10"], ["1R", "2R", "3R"], ["D", "R", "U"]] {
        for level in ["T\nB\n\n", "T\n\nB\n\n", "T\nB\n"] {
            let layout = names.map(|name| level.replace('T', name)).concat();
            let pack = pack(&layout);
            assert_eq!(titles(&pack), names, "{layout}");
            assert!(pack.entries.iter().all(|entry| entry.recordings.is_empty()), "{layout}");
        }
    }
    let solved = pack("L1\nB\n\nSolution\nR\n\nL2\nB\n\nSolution\nR");
    assert_eq!(titles(&solved), ["L1", "L2"]);
    assert!(solved.entries.iter().all(|entry| entry.solutions().count() == 1));
}

#[test]
fn a_board_in_other_symbols_is_refused_and_keeps_its_number() {
    let run = run_on_sample("check --json", "foreign-board.txt");
    assert_eq!(column(&run, "status"), ["ok", "invalid", "ok"]);
    assert!(run.status == 1 && run.err.contains("level 2, line 5: "), "{}", run.err);

    for board in [
        "######\n#&B.X#\n######",
        "#####\n#mcg#\n#####",
        "######\n#A ?!#\n######",
        "#######\n#1 2 3#\n#######",
        "6#|#&B.X#|6#",
        "XXXXX\nX@*.X\nXXXXX",
        "WWWWW\nWPBGW\nWWWWW",
        "%%%%%\n%@$.%\n%%%%%",
        "11111\n12341\n11111",
        "█████\n█☺□·█\n█████",
        "＃＃＃＃＃\n＃＠＄．＃\n＃＃＃＃＃",
        "  ####\n###  #\n#&B X#\n######",
        "########\n#player#\n# $ .  #\n########",
    ] {
        let pack = pack(&format!("One\nB\n\nTwo\n{board}\n\nThree\nB"));
        assert_eq!(titles(&pack), ["One", "Two", "Three"], "{board}");
        let playable: Vec<_> = pack.playable().map(|(index, _)| index).collect();
        assert_eq!(playable, [0, 2], "{board}");
    }
}

#[test]
fn a_banner_is_no_board() {
    for banner in [
        "############\n# My Levels #\n############",
        "**************\n* Made in 2001 *\n**************",
        "==========\n= Part 2 =\n==========",
        "#  # ###\n####  #\n#  # ###",
    ] {
        assert_eq!(boards(&pack(&format!("{banner}\n\nB\n\n{banner}\n\nB"))), [ONE_PUSH; 2]);
    }
}

#[test]
fn another_variant_is_refused_wherever_the_file_says_so() {
    let run = run_on_sample("check", "trioban.sok");
    assert_eq!(run.status, 1);
    assert!(run.err.contains("a Trioban level, and only Sokoban can be played"), "{}", run.err);

    for (layout, playable) in [
        ("Puzzle Type: Trioban\n\nB\n\nB", &[][..]),
        ("Title: Ours\nGame type: Hexoban\n\nOne\nB\n\nTwo\nB", &[]),
        ("; Variant: multiban\n\nB\n\nB", &[]),
        ("B\nPuzzle Type: Octoban\n\nB", &[1]),
        ("B\n\nGame: Trioban\nB\n\nB", &[0, 2]),
        ("Game: Trioban\n\nB\n\nB\nGame: Sokoban", &[1]),
        ("Puzzle Type: Sokoban\n\nB\nType: easy\n\nB\nGame: Microban", &[0, 1]),
    ] {
        let pack = pack(layout);
        let indices = |pack: &Pack| pack.playable().map(|(index, _)| index).collect::<Vec<_>>();
        assert_eq!(indices(&pack), playable, "{layout}");
        for write in [write_sok, write_xsb, write_slc] {
            let mut written = Vec::new();
            write(&pack, &mut written).unwrap();
            assert_eq!(indices(&read(written)), playable, "{layout}, converted");
        }
    }
}

#[test]
fn the_name_that_a_pack_is_written_with_is_read_back() {
    for name in
        ["Ours", "L1", "12", "#####", "Title: more", "A name. It is long, and ends in a stop."]
    {
        for layout in ["B", "Title: One\nB\n\nTitle: Two\nB", "One\nB\nAuthor: Us\n\nTwo\nB"] {
            let (mut named, mut written) = (pack(layout), Vec::new());
            named.title = name.to_owned();
            write_sok(&named, &mut written).unwrap();
            let back = read(written);
            assert_eq!((back.label(), titles(&back)), (name, titles(&named)));
        }
    }
}
