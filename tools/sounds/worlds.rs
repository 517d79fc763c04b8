//! What each world sounds like.

use crate::effects::Surface;
use crate::instrument::*;
use crate::score::{Scale, Score, Section};

const MAJOR: Scale = [0, 2, 4, 5, 7, 9, 11];
const MINOR: Scale = [0, 2, 3, 5, 7, 8, 10];
const DORIAN: Scale = [0, 2, 3, 5, 7, 9, 10];
const LYDIAN: Scale = [0, 2, 4, 6, 7, 9, 11];
const MIXOLYDIAN: Scale = [0, 2, 4, 5, 7, 9, 10];
const HIJAZ: Scale = [0, 1, 4, 5, 7, 8, 10];

pub struct World {
    pub name: &'static str,
    pub score: Score,
    pub floor: Surface,
    pub crates: Surface,
    /// It sounds a stored crate, and a win.
    pub chime: Instrument,
}

pub const ALL: [World; 8] = [WAREHOUSE, ORCHARD, HARBOUR, FROST, TEMPLE, PALACE, MINE, RAILWAY];

/// Easy work, in C major.
const WAREHOUSE: World = World {
    name: "warehouse",
    score: Score {
        key: 72,
        scale: MAJOR,
        quavers_a_minute: 150.0,
        swing: 0.16,
        leads: [MARIMBA, ELECTRIC_PIANO],
        accompanist: ELECTRIC_PIANO,
        figure: "1.5.8.a.",
        bass: "1..5..1.",
        drums: "..s...s.",
        sections: [
            Section {
                chords: "16453625",
                tune: "3.5..2.. 1...3.1. 4.6.8.6. 5..2.... 3.5.7.5. 6..3.1.. 2.4.6.4. 5---....",
            },
            Section {
                chords: "45364251",
                tune: "8.6.4... 7.5.2.5. 7..5.3.. 8.7.6... 6.8.9.8. 6..4.2.. 5.7.9.7. 8---....",
            },
        ],
        form: "AABaBA",
        echo: 0.22,
    },
    floor: Surface { thud: [260.0, 150.0], decay: 60.0, grit: 1.6, brightness: 1400.0 },
    crates: Surface { thud: [190.0, 105.0], decay: 32.0, grit: 0.8, brightness: 750.0 },
    chime: MARIMBA,
};

/// A country dance, in G major and in six-eight.
const ORCHARD: World = World {
    name: "orchard",
    score: Score {
        key: 67,
        scale: MAJOR,
        quavers_a_minute: 186.0,
        swing: 0.0,
        leads: [FLUTE, KALIMBA],
        accompanist: GUITAR,
        figure: "158a85",
        bass: "1..5..",
        drums: "",
        sections: [
            Section {
                chords: "14156451",
                tune: "5-38-7 6-4468 5-31-3 2--5-- 6-8a-8 9-86-4 5-7975 8---..",
            },
            Section {
                chords: "63414255",
                tune: "a-98-6 7-53-5 6-8b-a a--8-- 8-64-6 9-64-6 579b-9 9--7--",
            },
        ],
        form: "AABAaBBAb",
        echo: 0.2,
    },
    floor: Surface { thud: [170.0, 120.0], decay: 75.0, grit: 5.0, brightness: 2600.0 },
    crates: Surface { thud: [230.0, 140.0], decay: 32.0, grit: 0.8, brightness: 1100.0 },
    chime: KALIMBA,
};

/// A slow shanty, in D dorian and in three-four.
const HARBOUR: World = World {
    name: "harbour",
    score: Score {
        key: 62,
        scale: DORIAN,
        quavers_a_minute: 144.0,
        swing: 0.0,
        leads: [ACCORDION, HARMONICA],
        accompanist: GUITAR,
        figure: "..5.a.",
        bass: "1.....",
        drums: "D...s.",
        sections: [
            Section {
                chords: "11771341",
                tune: "5--58- a-9-8- 7--79- 7-4--- 5--58- 7-5-3- 4-6-46 5---..",
            },
            Section {
                chords: "37413771",
                tune: "a--ac- b-9-7- 8-b-8- 8-5--- 7-a-7- 9-7-4- 2-4-7- 8---..",
            },
        ],
        form: "AABaBAb",
        echo: 0.3,
    },
    floor: Surface { thud: [340.0, 210.0], decay: 48.0, grit: 0.9, brightness: 1100.0 },
    crates: Surface { thud: [150.0, 120.0], decay: 32.0, grit: 0.8, brightness: 520.0 },
    chime: BELL,
};

/// Still air, in E lydian.
const FROST: World = World {
    name: "frost",
    score: Score {
        key: 76,
        scale: LYDIAN,
        quavers_a_minute: 112.0,
        swing: 0.0,
        leads: [CELESTA, BELL],
        accompanist: HARP,
        figure: "1.5.9.a.",
        bass: "1.......",
        drums: "",
        sections: [
            Section {
                chords: "12163252",
                tune: "5...3.5. 6...4... 3..5.8.. 6....... 7...5.3. 4..6.2.. 5...7... 6.......",
            },
            Section {
                chords: "63526321",
                tune: "8...6... 7.5.3... 9..7.5.. 6...4... 3.6.8... 7...5... 4.6.9... 8.......",
            },
        ],
        form: "ABaA",
        echo: 0.42,
    },
    floor: Surface { thud: [150.0, 110.0], decay: 40.0, grit: 6.0, brightness: 4200.0 },
    crates: Surface { thud: [320.0, 260.0], decay: 32.0, grit: 0.8, brightness: 3000.0 },
    chime: CELESTA,
};

/// A caravan, in the Hijaz mode on A.
const TEMPLE: World = World {
    name: "temple",
    score: Score {
        key: 69,
        scale: HIJAZ,
        quavers_a_minute: 168.0,
        swing: 0.0,
        leads: [OUD, REED],
        accompanist: OUD,
        figure: "1..1..5.",
        bass: "1..1....",
        drums: "D.tt.Dt.",
        sections: [
            Section {
                chords: "11217721",
                tune: "1-23-21- 3-45---. 4-56-42- 321---.. 2-4-7-4- 4-2-4-2- 6-54-32- 1---....",
            },
            Section {
                chords: "44117221",
                tune: "8-6-4-6- 8-98-6-- 5-8-5-3- 345---.. 7-9-7-4- 6-4-2-4- 6543-2-- 1---....",
            },
        ],
        form: "AABaBA",
        echo: 0.3,
    },
    floor: Surface { thud: [200.0, 140.0], decay: 70.0, grit: 3.6, brightness: 1900.0 },
    crates: Surface { thud: [120.0, 70.0], decay: 32.0, grit: 0.8, brightness: 480.0 },
    chime: OUD,
};

/// A minuet, in F major.
const PALACE: World = World {
    name: "palace",
    score: Score {
        key: 65,
        scale: MAJOR,
        quavers_a_minute: 176.0,
        swing: 0.0,
        leads: [HARPSICHORD, VIOLIN],
        accompanist: HARPSICHORD,
        figure: "1.5.a.",
        bass: "1...5.",
        drums: "",
        sections: [
            Section {
                chords: "15614251",
                tune: "8-5678 9-5-5- a-89ab c-8-5- 6-8765 4-6-9- 7-5679 8---..",
            },
            Section {
                chords: "62514255",
                tune: "a-8-6- b-9-6- 9-789b a-8-5- 468-b- 9-6-4- 5-7-9- c---..",
            },
        ],
        form: "AABBaABA",
        echo: 0.28,
    },
    floor: Surface { thud: [720.0, 480.0], decay: 85.0, grit: 0.5, brightness: 2400.0 },
    crates: Surface { thud: [260.0, 170.0], decay: 32.0, grit: 0.8, brightness: 1500.0 },
    chime: HARP,
};

/// Deep and slow, in B minor.
const MINE: World = World {
    name: "mine",
    score: Score {
        key: 59,
        scale: MINOR,
        quavers_a_minute: 128.0,
        swing: 0.0,
        leads: [HORN, STEEL_PAN],
        accompanist: MARIMBA,
        figure: "1.5.8..5",
        bass: "1.....1.",
        drums: "D.....t.",
        sections: [
            Section {
                chords: "16371645",
                tune: "5---8-7- 6---..3- 5---7-5- 4---.... 5---8-9- a---8-6- 8-6-4-6- 5---....",
            },
            Section {
                chords: "47364155",
                tune: "b---8--- 9---7-9- a---7--- 8---6-8- b-a-8-6- 5---8--- 7---9--- 5---....",
            },
        ],
        form: "ABaAB",
        echo: 0.46,
    },
    floor: Surface { thud: [210.0, 130.0], decay: 50.0, grit: 2.8, brightness: 1700.0 },
    crates: Surface { thud: [110.0, 62.0], decay: 32.0, grit: 0.8, brightness: 420.0 },
    chime: STEEL_PAN,
};

/// A shuffle on the rails, in B flat mixolydian.
const RAILWAY: World = World {
    name: "railway",
    score: Score {
        key: 70,
        scale: MIXOLYDIAN,
        quavers_a_minute: 208.0,
        swing: 0.26,
        leads: [HARMONICA, VIBRAPHONE],
        accompanist: BANJO,
        figure: "158a5858",
        bass: "1.3.5.3.",
        drums: "Dss.tss.",
        sections: [
            Section {
                chords: "11441751",
                tune: "5-5-3-5- 8--75--. 6-6-4-6- 8--64--. 5-3-1-3- 4-2-4-7- 5---2-3- 1---....",
            },
            Section {
                chords: "47174455",
                tune: "8---9-8- 7---4--- 5-8-a-8- 9--7.... 8-8-6-4- 6-8-9-8- 9---7--- 5---....",
            },
        ],
        form: "AABAaBA",
        echo: 0.18,
    },
    floor: Surface { thud: [420.0, 260.0], decay: 70.0, grit: 3.0, brightness: 3200.0 },
    crates: Surface { thud: [170.0, 150.0], decay: 32.0, grit: 0.8, brightness: 900.0 },
    chime: VIBRAPHONE,
};
