//! Text. Bevy measures it, and what proves too long for its place is cut, and ends in "…".

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontFeatureTag, FontFeatures, LetterSpacing};
use bevy::ui::UiSystems;

use super::parts::WidgetSystems;
use crate::game::assets::FallbackFonts;
use crate::game::platform::Clock;
use crate::game::ui::Metrics;
use crate::wording::shorten;

/// No place holds more letters than this, so a title of a megabyte need not be measured.
const MOST_LETTERS: usize = 600;
const LINE_HEIGHT: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RoomChanged>()
        .add_systems(Update, show.in_set(WidgetSystems::Leaves))
        .add_systems(PostUpdate, cut_to_fit.after(UiSystems::PostLayout));
}

/// Few sizes, since each one fills a glyph atlas of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TextStyle {
    Caption,
    Small,
    Body,
    Label,
    /// A phone's heading.
    Subheading,
    Heading,
    /// The name of a scene.
    Display,
}

impl TextStyle {
    pub(crate) fn size(self) -> f32 {
        match self {
            Self::Caption | Self::Small => 15.0,
            Self::Body => 18.0,
            Self::Label => 20.0,
            Self::Subheading => 24.0,
            Self::Heading => 32.0,
            Self::Display => 56.0,
        }
    }

    fn weight(self) -> FontWeight {
        FontWeight(match self {
            Self::Small | Self::Body => 450,
            Self::Caption | Self::Label => 620,
            Self::Subheading | Self::Heading | Self::Display => 740,
        })
    }
}

#[derive(Component, Clone, PartialEq)]
#[require(Text)]
pub(super) struct StyledText {
    words: String,
    /// The end of the text, which is never cut.
    tail: String,
    style: TextStyle,
    colour: Color,
    justify: Justify,
    /// `None` is one line that takes all the room it needs.
    most_lines: Option<usize>,
}

pub(super) fn text(words: impl Into<String>, style: TextStyle, colour: Color) -> StyledText {
    let (words, tail) = (words.into(), String::new());
    StyledText { words, tail, style, colour, justify: Justify::Left, most_lines: None }
}

impl StyledText {
    /// It wraps onto this many lines, and is cut if that is not enough.
    pub(crate) fn within_lines(self, lines: usize) -> Self {
        Self { words: shorten(&self.words, MOST_LETTERS), most_lines: Some(lines), ..self }
    }

    pub(crate) fn centred(self) -> Self {
        Self { justify: Justify::Center, ..self }
    }

    pub(crate) fn ending_in(self, tail: String) -> Self {
        Self { tail, ..self }
    }

    fn node(&self) -> Node {
        let Some(lines) = self.most_lines else { return Node { flex_shrink: 0.0, ..default() } };
        let max_height = px(lines as f32 * self.style.size() * LINE_HEIGHT + 3.0);
        // Bevy would wrap text at its least width, if it had one.
        let min_width = if lines == 1 { px(0) } else { auto() };
        Node { min_width, max_width: percent(100), max_height, ..default() }
    }
}

/// Text that was cut may fit now.
#[derive(Message)]
pub(super) struct RoomChanged;

#[derive(Component)]
struct IsCut;

fn show(
    texts: Query<(Entity, Ref<StyledText>, Has<IsCut>)>,
    mut room: MessageReader<RoomChanged>,
    metrics: Res<Metrics>,
    fonts: Res<FallbackFonts>,
    mut commands: Commands,
) {
    let may_fit = room.read().count() > 0 || metrics.is_changed() || fonts.is_changed();
    for (entity, text, is_cut) in &texts {
        if !(text.is_changed() || (is_cut && may_fit)) {
            continue;
        }
        // Counters would jitter if their digits differed in width.
        let is_number = text.words.bytes().all(|byte| byte.is_ascii_digit());
        let features =
            FontFeatures::builder().set(FontFeatureTag::TABULAR_FIGURES, is_number.into());
        let wraps = text.most_lines.is_some_and(|lines| lines > 1);
        commands.entity(entity).remove::<IsCut>().insert((
            Text(format!("{}{}", text.words, text.tail)),
            TextFont {
                font_size: FontSize::Px(text.style.size()),
                weight: text.style.weight(),
                font_features: features.build(),
                ..default()
            },
            LetterSpacing::Px(if text.style == TextStyle::Caption { 0.9 } else { 0.0 }),
            TextColor(text.colour),
            TextLayout::new(
                text.justify,
                if wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap },
            ),
            text.node(),
            Label,
        ));
    }
}

fn cut_to_fit(
    mut texts: Query<
        (Entity, &StyledText, &mut Text, &ComputedTextBlock, &ComputedNode),
        Or<(Changed<Text>, Changed<ComputedNode>)>,
    >,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    for (entity, styled, mut text, block, node) in &mut texts {
        if let Some(end) = end_of_what_fits(styled, &text, block, node)
            && let Some(kept) = text.get(..end)
            && text.set_if_neq(Text(format!("{}…{}", kept.trim_end(), styled.tail)))
        {
            commands.entity(entity).insert(IsCut);
            clock.lay_out_again();
        }
    }
}

/// In bytes, leaving room for the ellipsis and the tail. `None` if all of it fits.
fn end_of_what_fits(
    styled: &StyledText,
    text: &str,
    block: &ComputedTextBlock,
    node: &ComputedNode,
) -> Option<usize> {
    let (lines, layout) = (styled.most_lines?, block.buffer());
    let last = layout.get(lines - 1)?;
    if layout.len() == lines && layout.width() <= node.size.x + 1.0 {
        return None;
    }
    let mut letters = Vec::new();
    for run in last.runs() {
        letters.extend(run.clusters().map(|letter| (letter.text_range(), letter.advance())));
    }
    letters.sort_by_key(|(bytes, _)| bytes.start);
    let tail_start = text.len().saturating_sub(styled.tail.len());
    let (body, tail) =
        letters.split_at(letters.partition_point(|(bytes, _)| bytes.start < tail_start));

    let ellipsis = 1.1 * styled.style.size() / node.inverse_scale_factor;
    let mut room = node.size.x - ellipsis - tail.iter().map(|(_, width)| width).sum::<f32>();
    let mut end = last.text_range().start;
    for (bytes, width) in body {
        room -= width;
        if room < 0.0 || text.get(bytes.start..tail_start) == Some("…") {
            break;
        }
        end = bytes.end;
    }
    Some(end)
}
