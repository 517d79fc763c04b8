//! Reads back the page: its words where Bevy has laid them out, and what a screen reader is told.

use bevy::a11y::AccessibilityNode;
use bevy::ecs::query::QueryFilter;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::UiStack;

use super::Headless;
use crate::game::assets::{ActiveTheme, Interface};
use crate::game::ui::{BoardArea, CurrentPage, Icon, Layout, Pill};

/// Part of the window, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area(Rect);

impl Area {
    /// The point that is those shares of the way across and down.
    pub fn at(self, across: f32, down: f32) -> (f32, f32) {
        (self.0.min + self.0.size() * Vec2::new(across, down)).into()
    }

    fn overlaps(self, other: Self) -> bool {
        self.0.intersect(other.0).size().min_element() > 2.0
    }

    fn sticks_out_of(self, frame: Rect) -> bool {
        frame.inflate(1.0).union(self.0) != frame.inflate(1.0)
    }
}

struct ShownText {
    words: String,
    area: Area,
    clip: Option<Rect>,
    /// The panels, pills and buttons that it is written on.
    grounds: Vec<Area>,
    /// It is part of the page that a dialog dims.
    is_behind: bool,
    is_notice: bool,
}

/// Whether the widget that is described so can be tapped.
fn is_target(description: &str) -> bool {
    ["Button", "Switch", "SpinButton", "Slider"].iter().any(|role| description.starts_with(role))
}

impl Headless {
    /// All the text on screen, with `|` between the pieces.
    pub fn text(&mut self) -> String {
        self.shown_texts().into_iter().map(|text| text.words).collect::<Vec<_>>().join("|")
    }

    /// The stars on screen that have been won, each as `★` or as a hollow `☆`.
    pub fn stars(&self) -> String {
        let world = self.app.world();
        let (icons, gold) =
            (&world.resource::<Interface>().icons, world.resource::<ActiveTheme>().colours.accent);
        let signs = self
            .nodes()
            .filter_map(|node| node.get::<ImageNode>())
            .filter(|sign| sign.image == *icons && sign.color == gold);
        let star = |sign: &ImageNode| {
            [(Icon::Star, '★'), (Icon::HollowStar, '☆')]
                .into_iter()
                .find(|(icon, _)| sign.rect == Some(icon.pixels()))
        };
        signs.filter_map(star).map(|(_, symbol)| symbol).collect()
    }

    /// How many medals that have been won are on screen.
    pub fn medals(&self) -> usize {
        let world = self.app.world();
        let (icons, green) =
            (&world.resource::<Interface>().icons, world.resource::<ActiveTheme>().colours.good);
        let is_medal = |sign: &&ImageNode| {
            sign.image == *icons && sign.color == green && sign.rect == Some(Icon::Medal.pixels())
        };
        self.nodes().filter_map(|node| node.get::<ImageNode>()).filter(is_medal).count()
    }

    /// The worlds that the map tells a screen reader are restored.
    pub fn restored_worlds(&self) -> Vec<String> {
        let told = self.nodes().filter_map(|node| node.get::<AccessibilityNode>());
        told.filter(|told| told.description() == Some("Restored"))
            .filter_map(|told| Some(told.label()?.to_owned()))
            .collect()
    }

    /// Whether the page leaves the board room, with no dialog over it, and that point lies in it.
    pub fn is_on_open_board(&mut self, point: (f32, f32)) -> bool {
        !self.has_dialog()
            && self.areas::<With<BoardArea>>().iter().any(|area| area.0.contains(point.into()))
    }

    /// Where the frontmost text that reads exactly so is.
    pub fn text_area(&self, words: &str) -> Area {
        let found = self.shown_texts().into_iter().rfind(|text| text.words == words);
        found.unwrap_or_else(|| panic!("nothing on screen reads {words:?}")).area
    }

    /// The accessible name of the widget that has the focus.
    pub fn focused(&mut self) -> Option<String> {
        let world = self.app.world();
        Some(
            world
                .get::<AccessibilityNode>(world.resource::<InputFocus>().get()?)?
                .label()?
                .to_owned(),
        )
    }

    /// What a screen reader is told of each widget, as `Role: name` or `Role: name = value`.
    pub fn widgets(&self) -> Vec<String> {
        self.described().map(|(_, words)| words).collect()
    }

    /// Where the widget is that [`Self::widgets`] describes so, and a number that is its entity's.
    pub fn widget(&self, description: &str) -> (Area, u64) {
        let found = self.described().find(|(_, words)| words == description);
        let (entity, _) =
            found.unwrap_or_else(|| panic!("no {description:?} in {:?}", self.widgets()));
        (self.area(entity), entity.to_bits())
    }

    /// Texts that leave the window, are cut off or lie on one another, and notices on the board.
    pub fn layout_faults(&mut self) -> Vec<String> {
        let window = Rect::from_corners(Vec2::ZERO, self.the_window().size());
        let mut texts = self.shown_texts();
        texts.retain(|text| !text.words.is_empty() && !text.is_behind);
        let mut faults = Vec::new();
        let is_over_page =
            self.has_dialog() || self.app.world().resource::<CurrentPage>().layout == Layout::Stage;
        for (at, ShownText { words, area, clip, grounds, is_notice, .. }) in
            texts.iter().enumerate()
        {
            if area.0.is_empty() || area.sticks_out_of(window) {
                faults.push(format!("{words:?} is not within the window"));
            }
            if clip.is_some_and(|clip| area.sticks_out_of(clip)) {
                faults.push(format!("{words:?} is cut off"));
            }
            if grounds.iter().any(|ground| area.sticks_out_of(ground.0)) {
                faults.push(format!("{words:?} sticks out of its panel"));
            }
            // Over a dialog or a scene, a notice may hide the heading for a while. It never hides an item.
            let is_hidden = |other: &ShownText| is_over_page && other.is_notice != *is_notice;
            for other in
                texts[..at].iter().filter(|other| other.area.overlaps(*area) && !is_hidden(other))
            {
                faults.push(format!("{words:?} lies on {:?}", other.words));
            }
        }
        let (pills, boards) = (self.areas::<With<Pill>>(), self.areas::<With<BoardArea>>());
        if !self.has_dialog()
            && pills.iter().any(|pill| boards.iter().any(|board| board.overlaps(*pill)))
        {
            faults.push("a notice lies on the board".into());
        }
        for (entity, words) in self.described().filter(|(_, words)| is_target(words)) {
            let (Area(whole), clip) = (self.area(entity), self.clip(entity));
            let in_view = Area(clip.map_or(whole, |clip| whole.intersect(clip)));
            if pills.iter().any(|pill| pill.overlaps(in_view)) {
                faults.push(format!("a notice lies on {words}"));
            }
        }
        faults
    }

    /// Every text but the notices, and the board's room, each with where it is.
    pub fn places(&mut self) -> Vec<(String, Area)> {
        let texts = self.shown_texts().into_iter().filter(|text| !text.is_notice);
        let mut places: Vec<_> = texts.map(|text| (text.words, text.area)).collect();
        places
            .extend(self.areas::<With<BoardArea>>().into_iter().map(|area| ("board".into(), area)));
        places
    }

    /// Whether the text that reads so has something painted behind it.
    pub fn has_backing(&self, words: &str) -> bool {
        self.shown_texts().iter().any(|text| text.words == words && !text.grounds.is_empty())
    }

    /// Texts under 14 logical pixels, and things to tap that are under 44.
    pub fn too_small_for_a_phone(&self) -> Vec<String> {
        let scale = self.app.world().resource::<UiScale>().0;
        let mut faults = Vec::new();
        for node in self.nodes() {
            if let Some((text, font)) = node.get::<Text>().zip(node.get::<TextFont>())
                && !matches!(font.font_size, FontSize::Px(size) if size * scale >= 14.0)
            {
                faults.push(format!("{:?}", text.0));
            }
        }
        for (entity, words) in self.described() {
            if is_target(&words) && self.area(entity).0.size().min_element() < 43.99 {
                faults.push(format!("{words} is {}", self.area(entity).0.size()));
            }
        }
        faults
    }

    /// Back to front, and in reading order.
    fn nodes(&self) -> impl Iterator<Item = EntityRef<'_>> {
        let world = self.app.world();
        world
            .resource::<UiStack>()
            .uinodes
            .iter()
            .filter_map(|&entity| world.get_entity(entity).ok())
    }

    fn described(&self) -> impl Iterator<Item = (Entity, String)> {
        self.nodes().filter(|node| !node.contains::<Text>()).filter_map(|node| {
            let told = node.get::<AccessibilityNode>()?;
            let value =
                told.value().filter(|value| !value.is_empty()).map(|value| format!(" = {value}"));
            Some((
                node.id(),
                format!("{:?}: {}{}", told.role(), told.label()?, value.unwrap_or_default()),
            ))
        })
    }

    /// Rows that have scrolled out of view are left out.
    fn shown_texts(&self) -> Vec<ShownText> {
        let shown = |node: EntityRef| {
            let (words, area) = (node.get::<Text>()?.0.clone(), self.area(node.id()));
            let clip = self.clip(node.id());
            let is_in_view =
                clip.is_none_or(|clip| area.0.max.y > clip.min.y && area.0.min.y < clip.max.y);
            let is_behind = self.has_dialog() && self.depth(node.id()) == 0;
            let grounds = self.grounds(node.id());
            let parent = node.get::<ChildOf>().map(ChildOf::parent);
            let is_notice =
                parent.is_some_and(|parent| self.app.world().get::<Pill>(parent).is_some());
            is_in_view.then_some(ShownText { words, area, clip, grounds, is_behind, is_notice })
        };
        self.nodes().filter_map(shown).collect()
    }

    fn clip(&self, entity: Entity) -> Option<Rect> {
        let (clip, scale) = (
            self.app.world().get::<CalculatedClip>(entity)?.clip,
            self.the_window().scale_factor(),
        );
        Some(Rect { min: clip.min / scale, max: clip.max / scale })
    }

    fn grounds(&self, text: Entity) -> Vec<Area> {
        let world = self.app.world();
        let parent = |&entity: &Entity| Some(world.get::<ChildOf>(entity)?.parent());
        let is_painted = |&entity: &Entity| {
            world.get::<BackgroundColor>(entity).is_some_and(|paint| paint.0.alpha() > 0.0)
        };
        let around = std::iter::successors(Some(text), parent).filter(is_painted);
        around.map(|entity| self.area(entity)).collect()
    }

    fn has_dialog(&self) -> bool {
        self.app.world().resource::<CurrentPage>().layout.is_dialog()
    }

    fn depth(&self, entity: Entity) -> i32 {
        let node = self.app.world().entity(entity);
        match (node.get::<GlobalZIndex>(), node.get::<ChildOf>()) {
            (Some(depth), _) => depth.0,
            (None, parent) => parent.map_or(0, |parent| self.depth(parent.parent())),
        }
    }

    fn area(&self, entity: Entity) -> Area {
        let node = self.app.world().entity(entity);
        let (node, place) = node.components::<(&ComputedNode, &UiGlobalTransform)>();
        let scale = self.the_window().scale_factor();
        Area(Rect::from_center_size(place.translation / scale, node.size / scale))
    }

    fn areas<Kind: QueryFilter>(&mut self) -> Vec<Area> {
        let world = self.app.world_mut();
        let entities: Vec<_> = world.query_filtered::<Entity, Kind>().iter(world).collect();
        entities.into_iter().map(|entity| self.area(entity)).collect()
    }
}
