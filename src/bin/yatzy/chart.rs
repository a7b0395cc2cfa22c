//! Line charts as SVG.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::columns::shorten;
use crate::error::{Error, ErrorKind, Place, Result};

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

pub struct Series {
    pub label: String,
    pub points: Vec<(f64, f64)>,
    pub colour: usize,
    pub dashed: bool,
    pub filled: bool,
}

pub struct Chart {
    pub title: String,
    pub x_label: &'static str,
    pub y_label: &'static str,
    pub from_zero: bool,
    pub series: Vec<Series>,
}

impl Chart {
    pub fn svg(&self) -> Result<String> {
        let mut svg = String::new();
        self.draw(&mut svg)
            .map_err(|cause| Error::new(ErrorKind::Storage, cause).at(Place::Key("cannot draw the chart".into())))?;
        Ok(svg)
    }

    fn extent(&self, of: fn(&(f64, f64)) -> f64) -> (f64, f64) {
        let values = self.series.iter().flat_map(|series| &series.points).map(of);
        values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
    }

    fn draw(&self, svg: &mut String) -> Result<(), DrawingAreaErrorKind<std::io::Error>> {
        let page = SVGBackend::with_string(svg, SIZE).into_drawing_area();
        page.fill(&WHITE)?;
        let (plot, legend) =
            page.titled(&shorten(&self.title, 100), (FONT, 22))?.split_horizontally(SIZE.0 - LEGEND_WIDTH);
        let ((left, right), (low, high)) = (self.extent(|point| point.0), self.extent(|point| point.1));
        let heights = if self.from_zero { 0.0..1.05 * high } else { low - 5.0..high + 5.0 };
        let mut builder = ChartBuilder::on(&plot);
        builder.margin(15).x_label_area_size(48).y_label_area_size(62);
        let mut chart = builder.build_cartesian_2d(left..right.max(left + 1.0), heights)?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.08))
            .label_style((FONT, 16))
            .x_label_formatter(&|x| if x.fract() == 0.0 { x.to_string() } else { String::new() })
            .y_label_formatter(&|y| if self.from_zero { format!("{y:.1}") } else { format!("{y:.0}") })
            .x_desc(self.x_label)
            .y_desc(self.y_label)
            .draw()?;
        for (series, place) in self.series.iter().zip(0..) {
            let (colour, points) = (COLOURS[series.colour % COLOURS.len()], series.points.iter().copied());
            let (line, y) = (colour.stroke_width(2), 30 + 26 * place);
            if series.filled {
                chart.draw_series(AreaSeries::new(points.clone(), 0.0, colour.mix(0.15)))?;
            }
            let sample = if series.dashed {
                chart.draw_series(DashedLineSeries::new(points, 5, 4, line))?;
                vec![(0, 5), (9, 14), (18, 23)]
            } else {
                let dots = if self.from_zero { 0 } else { 3 };
                chart.draw_series(LineSeries::new(points, line.filled()).point_size(dots))?;
                vec![(0, 23)]
            };
            for (from, to) in sample {
                legend.draw(&PathElement::new([(from, y), (to, y)], colour.stroke_width(3)))?;
            }
            let style = TextStyle::from((FONT, 17)).pos(Pos::new(HPos::Left, VPos::Center));
            legend.draw_text(&series.label, &style, (30, y))?;
        }
        page.present()
    }
}
