//! Line charts as SVG.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use yatzy_advisor::messages::{Chart, Mark, Text, visible};
use yatzy_advisor::text;

use crate::shared::failure::{Failure, Result};
use crate::shared::language::voice;

/// Okabe and Ito's colours, which colour-blind readers can tell apart, with grey for their yellow.
const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
    RGBColor(140, 140, 140),
];
const FONT: &str = "sans-serif";
const SIZE: (u32, u32) = (960, 500);
const LEGEND_WIDTH: u32 = 240;
const MARK_RADIUS: i32 = 8;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// Charts below each other, in one picture.
pub fn svg(charts: &[Chart]) -> Result<String> {
    let mut svg = String::new();
    draw_all(charts, &mut svg)
        .map_err(|cause| Failure::storage(text!("program-cannot-draw", cause = cause.to_string())))?;
    Ok(svg)
}

/// Plotters escapes what XML would take for markup.
fn words(text: &Text) -> String {
    visible(voice().say(text))
}

fn extent(chart: &Chart, of: fn(&(f64, f64)) -> f64) -> (f64, f64) {
    let values = chart.series.iter().flat_map(|series| &series.points).map(of);
    (values.clone().reduce(f64::min).unwrap_or(0.0), values.reduce(f64::max).unwrap_or(0.0))
}

fn draw_all(charts: &[Chart], svg: &mut String) -> Drawn {
    let page = SVGBackend::with_string(svg, (SIZE.0, SIZE.1 * charts.len() as u32)).into_drawing_area();
    page.fill(&WHITE)?;
    for (chart, panel) in charts.iter().zip(page.split_evenly((charts.len(), 1))) {
        draw(chart, &panel)?;
    }
    page.present()
}

fn draw(chart: &Chart, page: &Area<'_>) -> Drawn {
    let (plot, legend) = page
        .titled(&words(&Text::shortened(&words(&chart.title), 100)), (FONT, 22))?
        .split_horizontally(SIZE.0 - LEGEND_WIDTH);
    let ((left, right), (low, high)) = (extent(chart, |point| point.0), extent(chart, |point| point.1));
    let heights = if chart.from_zero { 0.0..if high > 0.0 { 1.05 * high } else { 1.0 } } else { low - 5.0..high + 5.0 };
    let mut builder = ChartBuilder::on(&plot);
    builder.margin(15).x_label_area_size(48).y_label_area_size(62);
    let mut axes = builder.build_cartesian_2d(left..right.max(left + 1.0), heights)?;
    axes.configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.08))
        .label_style((FONT, 16))
        .x_label_formatter(&|x| if x.fract() == 0.0 { x.to_string() } else { String::new() })
        .y_label_formatter(&|y| words(&Text::decimal(*y, (chart.from_zero && high < 10.0).into())))
        .x_desc(words(&chart.x_label))
        .y_desc(words(&chart.y_label))
        .draw()?;
    for (series, place) in chart.series.iter().zip(0..) {
        let (colour, points) = (COLOURS[series.colour % COLOURS.len()], series.points.iter().copied());
        let (line, y) = (colour.stroke_width(2), 30 + 26 * place);
        if series.filled {
            axes.draw_series(AreaSeries::new(points.clone(), 0.0, colour.mix(0.15)))?;
        }
        let sample = if series.dashed {
            axes.draw_series(DashedLineSeries::new(points, 5, 4, line))?;
            vec![(0, 5), (9, 14), (18, 23)]
        } else {
            let dots = if chart.from_zero && series.points.len() > 1 { 0 } else { 3 };
            axes.draw_series(LineSeries::new(points, line.filled()).point_size(dots))?;
            vec![(0, 23)]
        };
        for (from, to) in sample {
            legend.draw(&PathElement::new([(from, y), (to, y)], colour.stroke_width(3)))?;
        }
        legend_entry(&legend, &series.label, y)?;
        for mark in &series.marks {
            let style = (FONT, 15).into_font().color(&colour).pos(Pos::new(HPos::Right, VPos::Top));
            let label = mark.label.as_ref().map(words).unwrap_or_default();
            let ring = EmptyElement::at(mark.point) + Circle::new((0, 0), MARK_RADIUS, line);
            axes.plotting_area()
                .draw(&(ring + plotters::element::Text::new(label, (-MARK_RADIUS, MARK_RADIUS), style)))?;
        }
    }
    if chart.series.iter().any(|series| !series.marks.is_empty()) {
        let y = 40 + 26 * chart.series.len() as i32;
        legend.draw(&Circle::new((11, y), MARK_RADIUS, BLACK.stroke_width(2)))?;
        legend_entry(&legend, &Mark::key(), y)?;
    }
    Ok(())
}

fn legend_entry(legend: &Area<'_>, label: &Text, y: i32) -> Drawn {
    let style = TextStyle::from((FONT, 17)).pos(Pos::new(HPos::Left, VPos::Center));
    legend.draw_text(&words(label), &style, (30, y))
}
