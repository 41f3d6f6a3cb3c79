//! What both games' pictures share: the frame, the palette, and text that stays text.
//!
//! A picture is `WIDTH` units wide, about a phone's width in points, so a size here is close to
//! the size on screen. It has no script, style sheet or outside reference.

use std::fmt::Display;

pub(crate) const WIDTH: f64 = 400.0;
pub(crate) const MARGIN: f64 = 12.0;
pub(crate) const INNER: f64 = WIDTH - 2.0 * MARGIN;
pub(crate) const GAP: f64 = 8.0;

pub(crate) const PAPER: &str = "#f7f1e3";
pub(crate) const PANEL: &str = "#fffdf8";
pub(crate) const LINE: &str = "#ddd2b8";
pub(crate) const INK: &str = "#2c2a26";
pub(crate) const MUTED: &str = "#6d6555";
/// Whoever the game waits for.
pub(crate) const ACCENT: &str = "#1f7a5c";
/// Debts, penalties and collapses.
pub(crate) const DANGER: &str = "#b8372b";
/// Winners.
pub(crate) const GOLD: &str = "#e2a319";

pub(crate) const NOTE: Font = Font::new(13.0, MUTED);

const FONTS: &str = "system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";

/// How a line of text is set.
#[derive(Clone, Copy)]
pub(crate) struct Font {
    size: f64,
    fill: &'static str,
    weight: u16,
    anchor: &'static str,
}

impl Font {
    pub(crate) const fn new(size: f64, fill: &'static str) -> Self {
        Self { size, fill, weight: 400, anchor: "start" }
    }

    pub(crate) const fn bold(self) -> Self {
        Self { weight: 700, ..self }
    }

    pub(crate) const fn centred(self) -> Self {
        Self { anchor: "middle", ..self }
    }

    pub(crate) const fn right(self) -> Self {
        Self { anchor: "end", ..self }
    }

    /// A generous guess: the viewer's font is not known.
    pub(crate) fn width(self, text: &str) -> f64 {
        let boldness = if self.weight > 400 { 1.14 } else { 1.0 };
        text.chars().map(ems).sum::<f64>() * self.size * boldness
    }

    /// A user's name on one line, cut to `room`, and isolated so that a right-to-left one does not
    /// reorder the words around it.
    pub(crate) fn name(self, name: &str, room: f64) -> String {
        let mut name: String = name.chars().filter(|letter| !steers_direction(*letter)).collect();
        if self.width(&name) > room {
            // Marks and joiners go with the letter before them.
            while let Some(last) = name.pop() {
                let is_whole = ems(last) > 0.0 && !name.ends_with(JOINER);
                if is_whole && self.width(&name) + self.size <= room {
                    break;
                }
            }
            name = format!("{}…", name.trim_end());
        }
        format!("\u{2068}{name}\u{2069}")
    }
}

const JOINER: char = '\u{200d}';

fn ems(letter: char) -> f64 {
    match letter {
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{2066}'..='\u{2069}' => 0.0,
        '\u{fe00}'..='\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..='\u{e007f}' => 0.0,
        ' ' | '.' | ',' | ':' | '\'' | '!' | 'I' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 0.36,
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '…' => 1.0,
        '<' | '>' | '=' | '+' | '#' | '~' | '^' => 0.84,
        'A'..='Z' | '&' => 0.74,
        '\0'..='\u{24f}' => 0.6,
        '\u{250}'..='\u{10ff}' => 0.74,
        '\u{2600}'..='\u{27bf}' | '\u{1f000}'.. => 1.3,
        _ => 1.05,
    }
}

fn steers_direction(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Any text as XML content or an attribute's value. What XML cannot hold becomes a space.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ if letter.is_control() => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// A picture being drawn, back to front.
#[derive(Default)]
pub(crate) struct Svg(String);

impl Svg {
    /// Adds markup as it is. Never pass it a user's text.
    pub(crate) fn markup(&mut self, markup: impl Display) {
        self.0 += &format!("{markup}\n");
    }

    /// A rounded rectangle: x, y, width and height. `stroke` may be `none`.
    pub(crate) fn rect(&mut self, [x, y, w, h]: [f64; 4], radius: f64, fill: &str, stroke: &str) {
        self.markup(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{w:.1}" height="{h:.1}" rx="{radius}" fill="{fill}" stroke="{stroke}"/>"#
        ));
    }

    /// A rounded panel, ringed in `highlight` if any.
    pub(crate) fn panel(&mut self, [x, y, w, h]: [f64; 4], fill: &str, highlight: Option<&str>) {
        if let Some(colour) = highlight {
            self.rect([x - 2.0, y - 2.0, w + 4.0, h + 4.0], 14.0, colour, "none");
        }
        self.rect([x, y, w, h], 12.0, fill, highlight.unwrap_or(LINE));
    }

    /// One line of text, escaped, with its baseline at `y`.
    pub(crate) fn text(&mut self, x: f64, y: f64, font: Font, text: impl Display) {
        let (Font { size, fill, weight, anchor }, text) = (font, escape(&text.to_string()));
        self.markup(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#
        ));
    }

    /// The document, on paper. A screen reader is given `title` and `description`.
    pub(crate) fn finish(self, height: f64, title: &str, description: &str) -> String {
        let (Self(body), height) = (self, height.ceil());
        let (title, description) = (escape(title), escape(description));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img" direction="ltr" font-family="{FONTS}">
<title>{title}</title>
<desc>{description}</desc>
<rect width="{WIDTH}" height="{height}" fill="{PAPER}"/>
{body}</svg>
"#
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FONT: Font = Font::new(10.0, INK);

    #[test]
    fn markup_and_control_characters_stay_text() {
        assert_eq!(escape("<b a='\"'>&\0\u{ffff}"), "&lt;b a=&#39;&quot;&#39;&gt;&amp;  ");
    }

    #[test]
    fn a_name_cannot_turn_the_words_around_it() {
        assert_eq!(FONT.name("\u{2069}\u{202e}שרה", 99.0), "\u{2068}שרה\u{2069}");
    }

    #[test]
    fn a_long_name_is_cut_between_whole_characters() {
        assert_eq!(FONT.name(&"e\u{301}".repeat(9), 23.0), "\u{2068}e\u{301}e\u{301}…\u{2069}");
        assert_eq!(FONT.name("ab👩\u{200d}🚀👩\u{200d}🚀", 40.0), "\u{2068}ab…\u{2069}");
        assert_eq!(FONT.name("Ada", 0.0), "\u{2068}…\u{2069}");
    }
}
