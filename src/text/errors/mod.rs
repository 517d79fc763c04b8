//! A message for each error that a player can meet. Most are causes, which end another's sentence.

mod boards;
mod files;
mod saves;
mod site;
