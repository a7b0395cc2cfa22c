//! Line charts as SVG.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use yatzy_advisor::messages::{Chart, Text, visible};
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

pub fn svg(chart: &Chart) -> Result<String> {
    let mut svg = String::new();
    draw(chart, &mut svg).map_err(|cause| Failure::storage(text!("program-cannot-draw", cause = cause.to_string())))?;
    Ok(svg)
}

/// Plotters escapes what XML would take for markup.
fn words(text: &Text) -> String {
    visible(voice().say(text))
}

fn extent(chart: &Chart, of: fn(&(f64, f64)) -> f64) -> (f64, f64) {
    let values = chart.series.iter().flat_map(|series| &series.points).map(of);
    values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

fn draw(chart: &Chart, svg: &mut String) -> Result<(), DrawingAreaErrorKind<std::io::Error>> {
    let page = SVGBackend::with_string(svg, SIZE).into_drawing_area();
    page.fill(&WHITE)?;
    let (plot, legend) = page
        .titled(&words(&Text::shortened(&words(&chart.title), 100)), (FONT, 22))?
        .split_horizontally(SIZE.0 - LEGEND_WIDTH);
    let ((left, right), (low, high)) = (extent(chart, |point| point.0), extent(chart, |point| point.1));
    let heights = if chart.from_zero { 0.0..1.05 * high } else { low - 5.0..high + 5.0 };
    let mut builder = ChartBuilder::on(&plot);
    builder.margin(15).x_label_area_size(48).y_label_area_size(62);
    let mut axes = builder.build_cartesian_2d(left..right.max(left + 1.0), heights)?;
    axes.configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.08))
        .label_style((FONT, 16))
        .x_label_formatter(&|x| if x.fract() == 0.0 { x.to_string() } else { String::new() })
        .y_label_formatter(&|y| words(&Text::decimal(*y, chart.from_zero.into())))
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
            let dots = if chart.from_zero { 0 } else { 3 };
            axes.draw_series(LineSeries::new(points, line.filled()).point_size(dots))?;
            vec![(0, 23)]
        };
        for (from, to) in sample {
            legend.draw(&PathElement::new([(from, y), (to, y)], colour.stroke_width(3)))?;
        }
        let style = TextStyle::from((FONT, 17)).pos(Pos::new(HPos::Left, VPos::Center));
        legend.draw_text(&words(&series.label), &style, (30, y))?;
    }
    page.present()
}
