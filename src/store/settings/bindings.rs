//! Which controls perform which actions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Action, Context, Control, Device, PadButton};

/// Controls that keep their meaning whatever is bound, so that nobody is locked out of the menus.
static RESERVED: [(Context, Control, Action); 15] = [
    (Context::Editor, Control::at("Escape"), Action::Menu),
    (Context::Editor, Control::Pad(PadButton::Start), Action::Menu),
    (Context::Play, Control::at("Escape"), Action::Menu),
    (Context::Play, Control::Pad(PadButton::Start), Action::Menu),
    (Context::Menu, Control::at("Escape"), Action::Back),
    (Context::Menu, Control::at("Enter"), Action::Confirm),
    (Context::Menu, Control::Pad(PadButton::Start), Action::Menu),
    (Context::Menu, Control::at("ArrowLeft"), Action::Left),
    (Context::Menu, Control::at("ArrowUp"), Action::Up),
    (Context::Menu, Control::at("ArrowRight"), Action::Right),
    (Context::Menu, Control::at("ArrowDown"), Action::Down),
    (Context::Menu, Control::Pad(PadButton::Left), Action::Left),
    (Context::Menu, Control::Pad(PadButton::Up), Action::Up),
    (Context::Menu, Control::Pad(PadButton::Right), Action::Right),
    (Context::Menu, Control::Pad(PadButton::Down), Action::Down),
];

/// Why a control is not free for an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    /// It can be taken, and the other action gets this one's control in exchange.
    With(Action),
    /// The menus depend on it.
    Reserved(Action),
}

/// Holds only what the player changed, so a new action arrives with its defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bindings(pub(super) BTreeMap<Action, Vec<Control>>);

impl Bindings {
    /// The controls that perform an action, the one to show first.
    pub(crate) fn controls(
        &self,
        action: Action,
        device: Device,
    ) -> impl Iterator<Item = &Control> {
        let works = move |control: &&Control| {
            control.device() == device && self.action(action.context(), control) == Some(action)
        };
        self.listed(action).iter().filter(works)
    }

    /// What a control does in that context.
    pub(crate) fn action(&self, context: Context, control: &Control) -> Option<Action> {
        let owns =
            |&action: &Action| action.context() == context && self.listed(action).contains(control);
        let mut owners = self.0.keys().chain(Action::ALL).copied();
        reserved(context, control).or_else(|| owners.find(owns))
    }

    /// `None` if the control is free for the action.
    pub(crate) fn clash(&self, action: Action, control: &Control) -> Option<Clash> {
        if action.context() == Context::ByEar
            && let Some(other) = self.action(Context::Play, control)
        {
            return Some(Clash::Reserved(other));
        }
        let other = self.action(action.context(), control).filter(|&other| other != action)?;
        // Confirm and back may be exchanged, but never left without a button.
        let strands = matches!(other, Action::Confirm | Action::Back)
            && self.controls(action, control.device()).next().is_none();
        let is_reserved = strands || reserved(action.context(), control).is_some();
        Some(if is_reserved { Clash::Reserved(other) } else { Clash::With(other) })
    }

    /// Makes `control` the action's one control on that device. A reserved one changes nothing.
    pub(crate) fn bind(&mut self, action: Action, control: Control) {
        let device = control.device();
        match self.clash(action, &control) {
            Some(Clash::Reserved(_)) => return,
            Some(Clash::With(other)) => {
                let is_free = |old: &&Control| reserved(action.context(), old).is_none();
                let given = self.controls(action, device).find(is_free).cloned();
                let exchange =
                    |old: &Control| if *old == control { given.clone() } else { Some(old.clone()) };
                let exchanged = self.listed(other).iter().filter_map(exchange).collect();
                self.0.insert(other, exchanged);
            }
            None => {}
        }
        let stays = |old: &&Control| {
            **old != control
                && (old.device() != device || reserved(action.context(), old).is_some())
        };
        let kept = self.listed(action).iter().filter(stays).cloned();
        let controls = [control.clone()].into_iter().chain(kept).collect();
        self.0.insert(action, controls);
    }

    fn listed(&self, action: Action) -> &[Control] {
        self.0.get(&action).map_or(action.defaults(), Vec::as_slice)
    }
}

fn reserved(context: Context, control: &Control) -> Option<Action> {
    let applies =
        |(place, fixed, _): &&(Context, Control, Action)| *place == context && fixed == control;
    RESERVED.iter().find(applies).map(|&(_, _, action)| action)
}
