use std::fs;
use std::path::PathBuf;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::Result;

/// Several SVG files as one, so that each can use the others' shapes.
pub struct Drawing(String);

impl Drawing {
    pub fn read(paths: impl Iterator<Item = PathBuf>) -> Result<Self> {
        let mut body = String::new();
        for path in paths {
            let text = fs::read_to_string(&path)?;
            let inner = text.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>"));
            body += inner.ok_or_else(|| format!("{} is not an SVG file", path.display()))?.0;
        }
        fill_in_variables(body).map(Self)
    }

    pub fn ids_starting(&self, prefix: &str) -> Vec<String> {
        let ids = self.0.split("id=\"").filter_map(|rest| rest.split('"').next());
        ids.filter(|id| id.starts_with(prefix)).map(str::to_owned).collect()
    }

    /// Draws one shape, starting `margin` units above and to the left of its origin.
    pub fn render(
        &self,
        id: &str,
        margin: f32,
        [width, height]: [u32; 2],
        scale: f32,
    ) -> Result<Pixmap> {
        if !self.0.contains(&format!("id=\"{id}\"")) {
            return Err(format!("nothing is drawn for {id}").into());
        }
        let view = format!("-{margin} -{margin} {width} {height}");
        let body = &self.0;
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}<use href="#{id}"/></svg>"##
        );
        let pixels = |units| (units as f32 * scale).round() as u32;
        let mut image = Pixmap::new(pixels(width), pixels(height)).ok_or("an empty picture")?;
        let tree = Tree::from_str(&svg, &Options::default())?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut image.as_mut());
        Ok(image)
    }
}

/// resvg has no CSS variables.
fn fill_in_variables(svg: String) -> Result<String> {
    let (before, rest) = svg.split_once(":root {").ok_or("the theme has no :root palette")?;
    let (palette, after) = rest.split_once('}').ok_or("the palette is not closed")?;
    let mut svg = format!("{before}{after}");
    for (name, colour) in palette.split(';').filter_map(|line| line.split_once(':')) {
        svg = svg.replace(&format!("var({})", name.trim()), colour.trim());
    }
    match svg.split_once("var(") {
        Some((_, rest)) => {
            Err(format!("the palette lacks {}", rest.split(')').next().unwrap_or(rest)).into())
        }
        None => Ok(svg),
    }
}
