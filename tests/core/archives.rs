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

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(bytes.as_ref()).unwrap();
    packed.finish().unwrap()
}

#[test]
fn gzip_is_unpacked_wherever_it_stands() {
    let both = format!("{ONE_PUSH}\n{ROOM}");
    for bytes in [
        gzip(&both),
        gzip(gzip(&both)),
        [gzip(format!("{ONE_PUSH}\n")), gzip(ROOM), vec![0; 9]].concat(),
        gzip(zip(&[("a", both.as_bytes())])),
        zip(&[("a.xsb.gz", &gzip(ONE_PUSH)), ("b.gz", &gzip(ROOM)), ("c.gz", &gzip([0; 99]))]),
    ] {
        let pack = read(bytes);
        assert_eq!((boards(&pack), pack.skipped), (vec![ONE_PUSH.into(), ROOM.into()], vec![]));
    }
    let home = Home::new();
    let path = home.write("Ours.xsb.gz", gzip(ROOM));
    home.write("Ours.sol.gz", gzip("RR"));
    let pack = Source::Path(path).read().unwrap();
    assert_eq!((pack.label(), pack.entries[0].solutions().count()), ("Ours", 1));
}

#[test]
fn gzip_that_cannot_be_read_gets_its_cause() {
    let whole = gzip(ROOM);
    let tar = [&[b'a'; 257][..], b"ustar\0", ROOM.as_bytes()].concat();
    for (bytes, message) in [
        (whole[..whole.len() - 9].to_vec(), "it is damaged or cut short"),
        (gzip(tar), "it holds a tar archive; unpack it first"),
        (gzip(gzip(&whole)), "it is nested too deeply"),
    ] {
        assert_eq!(read_pack("test", &bytes).err(), Some(ReadError::BrokenGzip(message)));
    }
}

#[test]
fn a_name_in_a_zip_is_utf8_if_it_can_be_and_else_the_code_page_of_dos() {
    for (raw, title) in [(&b"a\\Caf\xc3\xa9"[..], "Café"), (b"ab\\Caf\x82", "Café")] {
        // The writer flags any name outside ASCII as UTF-8, so the bytes are put in afterwards.
        let mut bytes = zip(&[("NNNNNNN.xsb", ROOM.as_bytes()), ("z", ONE_PUSH.as_bytes())]);
        while let Some(at) = bytes.windows(raw.len()).position(|name| name == b"NNNNNNN") {
            bytes[at..at + raw.len()].copy_from_slice(raw);
        }
        assert_eq!(titles(&read(bytes)), [title, "z"]);
    }
}

#[test]
fn no_file_that_shows_a_board_is_passed_over_in_silence() {
    let document = [b"\xd0\xcf\x11\xe0\0\0", ROOM.as_bytes()].concat();
    let xml = format!("<?xml version=\"1.0\"?><Puzzle>{ROOM}</Puzzle>");
    let files: [(&str, &[u8]); 5] = [
        ("a.doc", &document),
        ("b.xml", xml.as_bytes()),
        ("c.sok", b"\0\x01\x02"),
        ("1/2/3/4/5/6/7/8/9/10/deep", ONE_PUSH.as_bytes()),
        ("picture.png", b"\x89PNG\0\0####\0$"),
    ];
    let home = Home::new();
    for (name, bytes) in files {
        home.write(&format!("pack/{name}"), bytes);
    }
    home.write("pack.zip", zip(&files));
    for path in ["pack", "pack.zip"] {
        let run = home.run(&format!("check {path} --json"));
        let named: Vec<_> = run.err.lines().map(|line| line.split(": ").nth(2).unwrap()).collect();
        assert_eq!((run.status, run.rows().len(), named), (1, 1, vec!["a.doc", "b.xml", "c.sok"]));
    }
}

#[cfg(unix)]
#[test]
fn folders_nested_past_the_limit_are_refused() {
    let home = Home::new();
    home.write(&format!("pack/{}level", "a/".repeat(65)), ONE_PUSH);
    assert_eq!(home.run("check pack/a").status, 0);
    let message = "sokoban: pack: folders nested too deeply: the limit is 64\n";
    assert_eq!(home.run("check pack").err, message);
}
