//! Text. Bevy measures it, and what proves too long for its place is set smaller. If that is not
//! enough, it is cut, and ends in "…".

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontFeatureTag, FontFeatures, LetterSpacing, TextLayoutInfo};
use bevy::ui::UiSystems;

use super::parts::WidgetSystems;
use crate::game::assets::{FIRST_CJK_LETTER, FallbackFonts};
use crate::game::platform::Clock;
use crate::game::ui::Metrics;
use crate::wording::shorten;

/// No place holds more letters than this, so a title of a megabyte need not be measured.
const MOST_LETTERS: usize = 600;
const LINE_HEIGHT: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RoomChanged>()
        .add_systems(Update, show.in_set(WidgetSystems::Leaves))
        .add_systems(PostUpdate, squeeze_to_fit.after(UiSystems::PostLayout));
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

    /// The next of the two sizes below its own, for a text that does not fit at the size `now`.
    fn smaller_than(self, now: f32) -> Option<f32> {
        let sizes = [Self::Heading, Self::Subheading, Self::Label, Self::Body, Self::Small];
        let below = sizes.map(Self::size).into_iter().filter(|&size| size < self.size());
        below.take(2).find(|&size| size < now)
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

/// It has been set smaller, or cut.
#[derive(Component)]
struct IsSqueezed;

fn show(
    texts: Query<(Entity, Ref<StyledText>, Has<IsSqueezed>)>,
    mut room: MessageReader<RoomChanged>,
    metrics: Res<Metrics>,
    fonts: Res<FallbackFonts>,
    mut commands: Commands,
) {
    let may_fit = room.read().count() > 0 || metrics.is_changed() || fonts.is_changed();
    for (entity, text, is_squeezed) in &texts {
        if !(text.is_changed() || (is_squeezed && may_fit)) {
            continue;
        }
        // Counters would jitter if their digits differed in width.
        let is_number = text.words.bytes().all(|byte| byte.is_ascii_digit());
        let features =
            FontFeatures::builder().set(FontFeatureTag::TABULAR_FIGURES, is_number.into());
        let wraps = text.most_lines.is_some_and(|lines| lines > 1);
        commands.entity(entity).remove::<IsSqueezed>().insert((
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

fn squeeze_to_fit(
    mut texts: Query<
        (Entity, &StyledText, &mut Text, &mut TextFont, &ComputedTextBlock, &ComputedNode),
        Or<(Changed<Text>, Changed<ComputedNode>, Changed<TextLayoutInfo>)>,
    >,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    for (entity, styled, mut text, mut font, block, node) in &mut texts {
        let end = end_of_what_fits(styled, &text, block, node);
        let is_changed = if (end.is_some() || breaks_a_word(&text, block))
            && let FontSize::Px(now) = font.font_size
            && let Some(smaller) = styled.style.smaller_than(now)
        {
            font.font_size = FontSize::Px(smaller);
            true
        } else if let Some(kept) = end.and_then(|end| text.get(..end)) {
            text.set_if_neq(Text(format!("{}…{}", kept.trim_end(), styled.tail)))
        } else {
            false
        };
        if is_changed {
            commands.entity(entity).insert(IsSqueezed);
            clock.lay_out_again();
        }
    }
}

/// Whether a word is too long for one line. Chinese and Japanese may break between any two letters.
pub(crate) fn breaks_a_word(text: &str, block: &ComputedTextBlock) -> bool {
    let is_in_word = |letter: char| letter.is_alphabetic() && letter < FIRST_CJK_LETTER;
    let starts = block.buffer().lines().skip(1).map(|line| line.text_range().start);
    let mut breaks = starts.filter_map(|at| text.split_at_checked(at));
    breaks.any(|(above, below)| above.ends_with(is_in_word) && below.starts_with(is_in_word))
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
