//! Zips and folders.

use std::io::{Cursor, Write};

use sokoban::formats::{ReadError, Source, read_pack};
use zip::write::SimpleFileOptions;

use crate::support::{Home, ONE_PUSH, ROOM, files_below};
use crate::{boards, read, titles};

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const FILES: [(&str, &[u8]); 7] = [
    ("level10.xsb", ROOM.as_bytes()),
    ("Level2", ONE_PUSH.as_bytes()),
    ("level10.sol", b"2r"),
    ("more/a.txt", b"#####\n# $.#\n#####"),
    ("read me.txt", b"Have fun."),
    ("cover.png", b"\x89PNG\0\0\0\x01"),
    ("__MACOSX/._Level2", ONE_PUSH.as_bytes()),
];

#[test]
fn a_folder_and_a_zip_are_read_alike_in_natural_order() {
    let home = Home::new();
    for (name, bytes) in FILES {
        home.write(&format!("pack/{name}"), bytes);
    }
    for pack in [Source::Path(home.path().join("pack")).read().unwrap(), read(zip(&FILES))] {
        assert_eq!(titles(&pack), ["Level2", "level10", "a"]);
        assert_eq!(boards(&pack)[..2], [ONE_PUSH, ROOM]);
        assert_eq!(pack.entries[1].solutions().count(), 1);
        assert_eq!(pack.entries[2].problem(2).unwrap(), "level 3, line 1 of more/a.txt: no man");
        assert!(pack.skipped.is_empty());
    }
}

#[test]
fn a_broken_file_in_a_zip_is_reported_and_the_rest_is_read() {
    let pack = read(zip(&[
        ("a.slc", b"<?xml version=\"1.0\"?>\n<SokobanLevels>"),
        ("b", ONE_PUSH.as_bytes()),
    ]));
    assert_eq!(
        (pack.entries.len(), pack.skipped[0].to_string().as_str()),
        (1, "a.slc: line 2: broken XML: the file ends too soon")
    );
}

#[test]
fn a_zip_cut_short_is_refused() {
    assert!(matches!(read_pack("test", &zip(&FILES)[..100]), Err(ReadError::BrokenZip(_))));
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_is_written_to_a_path_that_a_zip_names() {
    let home = Home::new();
    let absolute = home.path().join("absolute.sok").display().to_string();
    let archive = home.write(
        "pack.zip",
        zip(&[("../../up.sok", ONE_PUSH.as_bytes()), (&absolute, ROOM.as_bytes())]),
    );
    assert_eq!(home.run("import pack.zip --json").rows()[0]["levels"], 2);
    assert_eq!(
        files_below(home.path()),
        [home.data().join(".lock"), home.data().join("packs/pack.zip"), archive]
    );
}
