//! The settings and the place, as a running game loads and saves them.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use sokoban::formats::Source;

use super::{PLACE, SETTINGS, start, text};
use crate::support::{Home, ONE_PUSH, ROOM};

#[test]
fn one_bad_value_costs_only_itself_and_is_named_once() {
    let music = ["music_volume_percent: 30", "music_volume_percent:30", "music_volume_percent:50"];
    let undo = ["Pad(East)", "Undo:[Key((key:Symbol('q'),ctrl:false,shift:false)),Pad(East)],", ""];
    let theme = ["Some(\"high-contrast\")", "Some(\"high-contrast\")", "None"];
    let cases = [
        (music, "music_volume_percent: 55.5", "music_volume_percent"),
        (music, "music_volume_percent: 55%", "music_volume_percent"),
        (music, "music_volume_percent: -1", "music_volume_percent"),
        (music, "music_volume_percent: ", "music_volume_percent"),
        (music, "music_volume: 30", "music_volume"),
        (theme, "Some(\"high-contrast)", "theme"),
        (undo, "Pad(Middle)", "bindings.Undo"),
        (undo, "Pad(East", "bindings.Undo"),
    ];
    for ([stored, loaded, default], typed, name) in cases {
        let home = Home::with_sample("v2");
        let expected = start(&home).settings().replace(loaded, default);
        let edited = text(&home, SETTINGS).replace(stored, typed);
        home.write(SETTINGS, &edited);

        let copy = start(&home);
        assert_eq!(copy.settings(), expected, "{typed}");
        let [warning] = &copy.warnings[..] else { panic!("{typed}: {:?}", copy.warnings) };
        assert!(warning.to_string().ends_with(&format!("could not read `{name}`")), "{warning}");
        assert_eq!(text(&home, &format!("{SETTINGS}.damaged-1")), edited);
        let next = start(&home);
        assert_eq!((next.settings(), next.warnings), (expected, Vec::new()));
    }
}

#[test]
fn settings_as_people_edit_them_read_as_clean_ones_do() {
    let home = Home::with_sample("v2");
    let (expected, clean) = (start(&home).settings(), text(&home, SETTINGS));
    let edits: [Vec<u8>; 5] = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean
            .replace("muted: true,", "// muted: false,\n muted : true /* hush */ // now\n,")
            .into(),
        clean.replace("Some(Nintendo)", "Nintendo").into(),
        clean.replace("version: 2,", "").into(),
    ];
    for edit in edits {
        home.write(SETTINGS, edit);
        let copy = start(&home);
        assert_eq!((copy.settings(), copy.warnings), (expected.clone(), Vec::new()));
    }
    home.write(SETTINGS, clean.replace("muted: true,", "// muted: false,\n muted: true"));
    let copy = start(&home);
    assert_eq!(copy.settings(), expected);
    assert!(copy.warnings[0].to_string().contains("could not read line 1"), "{:?}", copy.warnings);
}

#[test]
fn any_symbol_can_be_bound() {
    for symbol in ["'('", "')'", "'\"'", "'\\''", "'/'", "','", "'\\\\'", "'é'"] {
        let home = Home::with_sample("v2");
        let mut copy = start(&home);
        copy.change_settings("'q'", symbol);
        copy.write().unwrap();
        let next = start(&home);
        assert_eq!((next.settings(), next.warnings), (copy.settings(), Vec::new()));
    }
}

#[test]
fn two_running_copies_keep_each_others_settings_and_bindings() {
    let home = Home::with_sample("v2");
    let (mut one, mut other, mut both) = (start(&home), start(&home), start(&home));
    let undo = "Undo:[Key((key:Symbol('q'),ctrl:false,shift:false)),Pad(East)],";
    for (from, to) in [("muted:true", "muted:false"), (undo, "")] {
        one.change_settings(from, to);
        both.change_settings(from, to);
    }
    for (from, to) in [("Some(Nintendo)", "None"), ("F1", "F2")] {
        other.change_settings(from, to);
        both.change_settings(from, to);
    }
    one.write().unwrap();
    other.write().unwrap();
    assert_eq!(start(&home).settings(), both.settings());
}

#[test]
fn a_pack_whose_path_is_not_utf_8_is_found_again() {
    let home = Home::new();
    let path = home.path().join(OsStr::from_bytes(b"caf\xe9.sok"));
    fs::write(&path, format!("{ROOM}\n{ONE_PUSH}")).unwrap();
    let mut copy = start(&home);
    copy.open(&path, 1);
    copy.write().unwrap();
    assert_eq!(start(&home).resume(), Some((Source::Path(path), 1)));
}

#[test]
fn a_place_needs_only_its_pack_and_one_way_to_tell_the_level() {
    let home = Home::new();
    let path = home.write("pack.sok", format!("{ROOM}\n{ONE_PUSH}"));
    let mut copy = start(&home);
    copy.open(&path, 1);
    copy.write().unwrap();
    let whole = text(&home, PLACE);
    let damages = [
        (whole.replace("level: 2", "level: two"), "`level`"),
        (whole[..whole.len() - 9].into(), "`fingerprint`"),
    ];
    for (damaged, name) in damages {
        home.write(PLACE, damaged);
        let copy = start(&home);
        assert_eq!(copy.resume(), Some((Source::Path(path.clone()), 1)));
        assert!(copy.warnings[0].to_string().ends_with(name), "{:?}", copy.warnings);
    }
}
