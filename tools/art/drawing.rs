use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Indent, Options, Tree, WriteOptions};

use crate::Result;

/// Several SVG files as one, so that each can use the others' shapes.
#[derive(Clone)]
pub struct Drawing {
    body: String,
    /// The CSS variables of every file's `:root`.
    palette: HashMap<String, String>,
}

impl Drawing {
    pub fn read(paths: impl Iterator<Item = PathBuf>) -> Result<Self> {
        let mut body = String::new();
        for path in paths {
            let text = fs::read_to_string(&path)?;
            let inner = text.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>"));
            body += inner.ok_or_else(|| format!("{} is not an SVG file", path.display()))?.0;
        }
        let mut palette = HashMap::new();
        while let Some((before, rest)) = body.split_once(":root {") {
            let (lines, after) = rest.split_once('}').ok_or("a palette is not closed")?;
            for (name, value) in lines.split(';').filter_map(|line| line.split_once(':')) {
                palette.insert(name.trim().to_owned(), value.trim().to_owned());
            }
            body = format!("{before}{after}");
        }
        Ok(Self { body, palette })
    }

    /// The same drawing with other values for some variables.
    pub fn with(&self, variables: &[(&str, &str)]) -> Self {
        let mut drawing = self.clone();
        drawing.palette.extend(variables.iter().map(|&(name, value)| (name.into(), value.into())));
        drawing
    }

    pub fn ids_starting(&self, prefix: &str) -> Vec<String> {
        let ids = self.body.split("id=\"").filter_map(|rest| rest.split('"').next());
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
        let pixels = |units| (units as f32 * scale).round() as u32;
        let mut image = Pixmap::new(pixels(width), pixels(height)).ok_or("an empty picture")?;
        let tree = self.tree(id, margin, [width, height])?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut image.as_mut());
        Ok(image)
    }

    /// One shape, as a file with nothing else in it.
    pub fn to_svg(&self, id: &str, size: [u32; 2]) -> Result<String> {
        let options =
            WriteOptions { coordinates_precision: 2, indent: Indent::None, ..Default::default() };
        Ok(self.tree(id, 0.0, size)?.to_string(&options))
    }

    fn tree(&self, id: &str, margin: f32, [width, height]: [u32; 2]) -> Result<Tree> {
        if !self.body.contains(&format!("id=\"{id}\"")) {
            return Err(format!("nothing is drawn for {id}").into());
        }
        let view = format!("-{margin} -{margin} {width} {height}");
        let body = self.filled_in()?;
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}<use href="#{id}"/></svg>"##
        );
        Ok(Tree::from_str(&svg, &Options::default())?)
    }

    /// resvg has no CSS variables.
    fn filled_in(&self) -> Result<String> {
        let mut parts = self.body.split("var(");
        let mut svg = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, rest) = part.split_once(')').ok_or("a variable is not closed")?;
            svg += self.palette.get(name).ok_or_else(|| format!("the palette lacks {name}"))?;
            svg += rest;
        }
        Ok(svg)
    }
}
