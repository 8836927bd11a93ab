//! Terminal frames as one SVG. Each run of text is stored once, with the times at which it shows.

use std::collections::BTreeMap;
use std::time::Duration;

use vt100::{Cell, Color, Screen};

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const PAPER: &str = "#14161b";
const INK: &str = "#d8d8d8";

#[derive(Default)]
pub(crate) struct Film {
    size: (u16, u16),
    times: Vec<Duration>,
    end: Duration,
    /// Each SVG element, and the frames that it is in.
    elements: BTreeMap<String, Vec<usize>>,
}

impl Film {
    pub(crate) fn add(&mut self, screen: &Screen, time: Duration) {
        let (rows, columns) = screen.size();
        self.size = (columns.into(), rows.into());
        for y in 0..self.size.1 {
            let cells: Vec<(u16, &Cell)> = (0..self.size.0).filter_map(|x| Some((x, screen.cell(y, x)?))).collect();
            for run in cells.chunk_by(|(_, a), (_, b)| belong_together(a, b)) {
                if let Some(element) = element(run, y) {
                    self.elements.entry(element).or_default().push(self.times.len());
                }
            }
        }
        self.times.push(time);
    }

    /// Makes it a loop that ends at `end`, and opens with the frame that was showing at `start`.
    pub(crate) fn looping(mut self, start: Duration, end: Duration) -> Self {
        let (count, length) = (self.times.len(), end - self.times[0]);
        let first = self.times.partition_point(|&time| time < start);
        self.times[..first].iter_mut().for_each(|time| *time += length);
        self.times.rotate_left(first);
        self.elements.values_mut().flatten().for_each(|frame| *frame = (*frame + count - first) % count);
        Self { end: self.times[0] + length, ..self }
    }

    pub(crate) fn to_svg(&self) -> String {
        let mut groups: BTreeMap<&[usize], String> = BTreeMap::new();
        for (element, frames) in &self.elements {
            groups.entry(frames).or_default().push_str(element);
        }
        let (width, height) = ((self.size.0 + 2) * WIDTH, (self.size.1 + 1) * HEIGHT);
        let body: String = groups.into_iter().map(|(frames, elements)| self.group(frames, &elements) + "\n").collect();
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-{WIDTH} -{half} {width} {height}' width='{width}' font-size='16.6' \
             font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n\
             <rect x='-{WIDTH}' y='-{half}' width='{width}' height='{height}' rx='8' fill='{PAPER}'/>\n{body}</svg>\n",
            half = HEIGHT / 2,
        )
    }

    /// A viewer that does not animate shows the first frame.
    fn group(&self, frames: &[usize], elements: &str) -> String {
        if frames.len() == self.times.len() {
            return elements.to_owned();
        }
        let opacity = |frame: usize| u8::from(frames.contains(&frame)).to_string();
        let changes: Vec<usize> =
            (0..self.times.len()).filter(|&frame| frame == 0 || opacity(frame) != opacity(frame - 1)).collect();
        let length = self.end - self.times[0];
        let key_time = |&frame: &usize| format!("{:.3}", (self.times[frame] - self.times[0]).div_duration_f64(length));
        format!(
            "<g opacity='{}'><animate attributeName='opacity' values='{}' keyTimes='{}' dur='{:.1}s' calcMode='discrete' repeatCount='indefinite'/>{elements}</g>",
            opacity(0),
            changes.iter().map(|&frame| opacity(frame)).collect::<Vec<_>>().join(";"),
            changes.iter().map(key_time).collect::<Vec<_>>().join(";"),
            length.as_secs_f64(),
        )
    }
}

/// Blocks and lines as a part of their cell (left, top, width, height), since a font leaves gaps between them.
fn shape(cell: &Cell) -> Option<&'static [(u16, u16, u16, u16)]> {
    Some(match cell.contents() {
        "█" => &[(0, 0, 10, 20)],
        "▀" => &[(0, 0, 10, 10)],
        "▄" => &[(0, 10, 10, 10)],
        "─" => &[(0, 10, 10, 1)],
        "━" | "╾" => &[(0, 9, 10, 3)],
        "│" => &[(5, 0, 1, 20)],
        "┃" => &[(4, 0, 3, 20)],
        "╭" => &[(5, 10, 5, 1), (5, 10, 1, 10)],
        "╮" => &[(0, 10, 5, 1), (5, 10, 1, 10)],
        "╰" => &[(5, 10, 5, 1), (5, 0, 1, 10)],
        "╯" => &[(0, 10, 6, 1), (5, 0, 1, 10)],
        "┏" => &[(4, 9, 6, 3), (4, 9, 3, 11)],
        "┓" => &[(0, 9, 7, 3), (4, 9, 3, 11)],
        "┗" => &[(4, 9, 6, 3), (4, 0, 3, 12)],
        "┛" => &[(0, 9, 7, 3), (4, 0, 3, 12)],
        "═" => &[(0, 8, 10, 1), (0, 12, 10, 1)],
        "║" => &[(3, 0, 1, 20), (7, 0, 1, 20)],
        "╔" => &[(3, 8, 7, 1), (3, 8, 1, 12), (7, 12, 3, 1), (7, 12, 1, 8)],
        "╗" => &[(0, 8, 8, 1), (7, 8, 1, 12), (0, 12, 4, 1), (3, 12, 1, 8)],
        "╚" => &[(3, 12, 7, 1), (3, 0, 1, 12), (7, 8, 3, 1), (7, 0, 1, 8)],
        "╝" => &[(0, 12, 8, 1), (7, 0, 1, 12), (0, 8, 4, 1), (3, 0, 1, 8)],
        "├" => &[(5, 0, 1, 20), (5, 10, 5, 1)],
        _ => return None,
    })
}

fn is_blank(cell: &Cell) -> bool {
    cell.contents().trim().is_empty() && !cell.inverse()
}

fn belong_together(a: &Cell, b: &Cell) -> bool {
    let style = |cell: &Cell| (cell.fgcolor(), cell.bold(), cell.inverse(), shape(cell));
    style(a) == style(b) && shape(a).is_none_or(|parts| parts[0].2 == WIDTH)
}

fn element(run: &[(u16, &Cell)], row: u16) -> Option<String> {
    let first = run.iter().position(|(_, cell)| !is_blank(cell))?;
    let run = &run[first..=run.iter().rposition(|(_, cell)| !is_blank(cell))?];
    let ((column, cell), length) = (run[0], run.len() as u16 * WIDTH);
    let (x, y) = (column * WIDTH, row * HEIGHT);
    let colour = match cell.fgcolor() {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => INK.to_owned(),
    };
    let patch = |parts: &[(u16, u16, u16, u16)]| {
        let outline = |&(left, top, width, height)| {
            format!("M{} {}h{w}v{height}h-{w}z", x + left, y + top, w = width + length - WIDTH)
        };
        format!("<path d='{}' fill='{colour}'/>", parts.iter().map(outline).collect::<String>())
    };
    if let Some(parts) = shape(cell) {
        return Some(patch(parts));
    }
    let text: String = run.iter().map(|(_, cell)| if cell.has_contents() { cell.contents() } else { " " }).collect();
    // Browsers collapse plain spaces, and then spread the letters to fill the length.
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace(' ', "\u{a0}");
    let (behind, fill) =
        if cell.inverse() { (patch(&[(0, 0, WIDTH, HEIGHT)]), PAPER) } else { (String::new(), colour.as_str()) };
    let weight = if cell.bold() { " font-weight='bold'" } else { "" };
    Some(format!("{behind}<text x='{x}' y='{}' fill='{fill}' textLength='{length}'{weight}>{text}</text>", y + 16))
}
