//! A file that the game offers goes to the folder for downloads, as it would in a browser.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::game::notice::Notice;
use crate::game::platform::{HoldsInput, Job, JobName, OfferFile, UserFolders};
use crate::text::tr;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(save);
}

fn save(offer: On<OfferFile>, folders: Res<UserFolders>, mut commands: Commands) {
    let (offer, folder) = (offer.clone(), folders.downloads.clone());
    let work = move || match write_new(&folder, &offer) {
        Ok(path) => Notice::info(tr!("download-saved", path = path)),
        Err(error) => {
            Notice::warning(tr!("download-failed", folder = folder, cause = error.kind()))
        }
    };
    commands.spawn((JobName(tr!("job-writing-the-file")), HoldsInput, Job::new(work)));
}

/// A name that is taken gets a number.
fn write_new(
    folder: &Path,
    OfferFile { stem, extension, bytes }: &OfferFile,
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        path = folder.join(format!("{stem} {number}.{extension}"));
    }
    let mut file = File::create_new(&path)?;
    file.write_all(bytes).and_then(|()| file.sync_all())?;
    Ok(path)
}
