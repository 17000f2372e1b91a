//! Reckons what resvg would spend on painting a drawing, without painting it.
//!
//! resvg can be neither stopped nor given a limit, so this follows it step by step: the same layers, at
//! the same sizes. Work is in nanoseconds as measured on one slow core, but no clock is read, so every
//! device gives the same verdict.

mod filter;
mod outline;

use caper_messages::{Failure, Result, msg};
use usvg::{BlendMode, ClipPath, Group, Image, ImageKind, Mask, Node, Paint, Path, Rect, Transform, Tree};

/// The work of one coat, which is a translucent colour over 1,024 by 1,024 pixels.
const COAT: f64 = TRANSLUCENT * 1024.0 * 1024.0;
const MOST_COATS: u32 = 180;
const MOST_MEGABYTES: u32 = 256;

/// The work for each node, however small.
const NODE: f64 = 1500.0;
// The work for each pixel.
const OPAQUE: f64 = 0.3;
const TRANSLUCENT: f64 = 6.5;
const GRADIENT: f64 = 17.0;
const GRADIENT_STOP: f64 = 0.4;
const RESAMPLE: f64 = 85.0;
const DECODE: f64 = 18.0;
const ALLOCATE: f64 = 1.0;
const MERGE: f64 = 10.0;
const BLEND: f64 = 18.0;
const CLIP: f64 = 12.0;
const MASK: f64 = 30.0;

/// Refuses a `tree` that is too costly to paint with `scale` on `width` by `height` pixels.
pub(super) fn check(tree: &Tree, scale: Transform, width: u32, height: u32) -> Result<()> {
    let mut meter = Meter::default();
    let canvas = Canvas::whole(scale, width as f32, height as f32).ok_or(msg!("svg-blank"))?;
    meter.children(tree.root(), canvas)
}

/// What is being painted on.
#[derive(Clone, Copy)]
struct Canvas {
    transform: Transform,
    bounds: Rect,
    /// How far a filter's layer may reach.
    reach: Rect,
    /// The bytes in use for this canvas and those that wait for it.
    held: f64,
}

impl Canvas {
    fn whole(transform: Transform, width: f32, height: f32) -> Option<Self> {
        let reach = Rect::from_xywh(-2.0 * width, -2.0 * height, 5.0 * width, 5.0 * height)?;
        Some(Self { transform, bounds: Rect::from_xywh(0.0, 0.0, width, height)?, reach, held: 0.0 })
    }

    fn within(self, transform: Transform) -> Self {
        Self { transform: self.transform.pre_concat(transform), ..self }
    }

    /// Moves the canvas's corner to the origin, where resvg has it.
    fn to_corner(self) -> Transform {
        Transform::from_translate(-self.bounds.x(), -self.bounds.y())
    }

    fn pixels(self) -> f64 {
        area(self.bounds)
    }

    /// The pixels that a box in the drawing's units covers.
    fn covered(self, shape: Rect) -> f64 {
        let shown = shape.transform(self.transform).and_then(|it| it.outset(1.0, 1.0));
        shown.map_or(self.pixels(), |it| it.intersect(&self.bounds).map_or(0.0, area))
    }

    /// The layer that a group is painted on before it is merged, if any of it shows.
    fn layer(self, group: &Group) -> Option<Self> {
        let shape = group.layer_bounding_box()?.to_rect();
        if group.filters().is_empty() {
            let bounds = shape.transform(self.transform)?.outset(2.0, 2.0)?.intersect(&self.bounds)?;
            return Some(Self { bounds, ..self });
        }
        // A filter works upright, and its result is turned afterwards.
        let Transform { sx, kx, ky, sy, .. } = self.transform;
        let (across, down) = (sx.hypot(ky), kx.hypot(sy));
        let upright =
            Transform::from_row(sx / across, ky / across, kx / down, sy / down, 0.0, 0.0).invert()?;
        let (transform, reach) = (upright.pre_concat(self.transform), self.reach.transform(upright)?);
        let bounds = shape.transform(transform)?.outset(0.5, 0.5)?.intersect(&reach)?;
        Some(Self { transform, bounds, reach, ..self })
    }

    /// With room for `pixels` more.
    fn holding(self, pixels: f64) -> Result<Self> {
        let held = self.held + 4.0 * pixels;
        if held <= f64::from(MOST_MEGABYTES << 20) {
            Ok(Self { held, ..self })
        } else {
            Err(Failure::too_large(msg!("svg-too-much-memory", most = MOST_MEGABYTES)))
        }
    }
}

fn area(rect: Rect) -> f64 {
    f64::from(rect.width()) * f64::from(rect.height())
}

#[derive(Default)]
struct Meter {
    work: f64,
}

impl Meter {
    fn spend(&mut self, work: f64) -> Result<()> {
        self.work += work;
        if self.work <= f64::from(MOST_COATS) * COAT {
            Ok(())
        } else {
            Err(Failure::too_large(msg!("svg-too-much-work", most = MOST_COATS)))
        }
    }

    fn children(&mut self, parent: &Group, canvas: Canvas) -> Result<()> {
        parent.children().iter().try_for_each(|node| {
            self.spend(NODE)?;
            match node {
                Node::Group(group) => self.group(group, canvas),
                Node::Text(text) => self.group(text.flattened(), canvas),
                Node::Path(path) => self.path(path, canvas),
                Node::Image(image) => self.image(image, canvas),
            }
        })
    }

    fn group(&mut self, group: &Group, canvas: Canvas) -> Result<()> {
        let canvas = canvas.within(group.transform());
        if !group.should_isolate() {
            return self.children(group, canvas);
        }
        let Some(layer) = canvas.layer(group) else { return Ok(()) };
        let layer = layer.holding(layer.pixels())?;
        let merged = group.layer_bounding_box().map_or(0.0, |shape| canvas.covered(shape.to_rect()));
        let merge = if group.blend_mode() == BlendMode::Normal { MERGE } else { BLEND };
        self.spend(layer.pixels() * ALLOCATE + merged * merge)?;
        self.children(group, layer)?;
        group.filters().iter().try_for_each(|filter| self.filter(filter, layer))?;
        group.clip_path().map_or(Ok(()), |clip| self.clip(clip, layer))?;
        group.mask().map_or(Ok(()), |mask| self.mask(mask, layer))
    }

    fn clip(&mut self, clip: &ClipPath, layer: Canvas) -> Result<()> {
        let stencil = layer.holding(1.25 * layer.pixels())?;
        self.spend(NODE + layer.pixels() * CLIP)?;
        self.clip_shapes(clip.root(), stencil.within(clip.transform()))?;
        clip.clip_path().map_or(Ok(()), |next| self.clip(next, stencil))
    }

    /// Unlike in a group, a clipped shape in a clip takes a layer as large as the whole stencil.
    fn clip_shapes(&mut self, parent: &Group, stencil: Canvas) -> Result<()> {
        parent.children().iter().try_for_each(|node| {
            self.spend(NODE)?;
            match node {
                Node::Path(path) => self.path(path, stencil),
                Node::Text(text) => self.clip_shapes(text.flattened(), stencil),
                Node::Image(_) => Ok(()),
                Node::Group(group) => {
                    let stencil = stencil.within(group.transform());
                    let Some(clip) = group.clip_path() else { return self.clip_shapes(group, stencil) };
                    let layer = stencil.holding(stencil.pixels())?;
                    self.spend(layer.pixels() * BLEND)?;
                    self.clip_shapes(group, layer)?;
                    self.clip(clip, layer)
                }
            }
        })
    }

    fn mask(&mut self, mask: &Mask, layer: Canvas) -> Result<()> {
        let stencil = layer.holding(1.25 * layer.pixels())?;
        self.spend(NODE + layer.pixels() * MASK)?;
        self.children(mask.root(), stencil)?;
        mask.mask().map_or(Ok(()), |next| self.mask(next, stencil))
    }

    fn path(&mut self, path: &Path, canvas: Canvas) -> Result<()> {
        if let Some(fill) = path.fill() {
            let pixels = self.fill(path, canvas)?;
            self.paint(fill.paint(), fill.opacity(), pixels, canvas)?;
        }
        if let Some(stroke) = path.stroke() {
            let pixels = self.stroke(path, stroke, canvas)?;
            self.paint(stroke.paint(), stroke.opacity(), pixels, canvas)?;
        }
        Ok(())
    }

    fn paint(&mut self, paint: &Paint, opacity: usvg::Opacity, pixels: f64, canvas: Canvas) -> Result<()> {
        let gradient = |stops: usize| stops as f64 * (NODE + pixels * GRADIENT_STOP) + pixels * GRADIENT;
        match paint {
            Paint::Color(_) if opacity == usvg::Opacity::ONE => self.spend(pixels * OPAQUE),
            Paint::Color(_) => self.spend(pixels * TRANSLUCENT),
            Paint::LinearGradient(linear) => self.spend(gradient(linear.stops().len())),
            Paint::RadialGradient(radial) => self.spend(gradient(radial.stops().len())),
            Paint::Pattern(pattern) => {
                // The whole tile is painted for each shape, however little of it shows.
                let (across, down) = canvas.within(pattern.transform()).transform.get_scale();
                let (width, height) = (pattern.rect().width() * across, pattern.rect().height() * down);
                let Some(bounds) = Rect::from_xywh(0.0, 0.0, width.ceil(), height.ceil()) else {
                    return Ok(());
                };
                let reach = canvas.reach.transform(canvas.to_corner()).unwrap_or(bounds);
                let tile = Canvas { transform: Transform::from_scale(across, down), bounds, reach, ..canvas };
                let tile = tile.holding(tile.pixels())?;
                self.spend(tile.pixels() * ALLOCATE + pixels * RESAMPLE)?;
                self.children(pattern.root(), tile)
            }
        }
    }

    fn image(&mut self, image: &Image, canvas: Canvas) -> Result<()> {
        if let ImageKind::SVG(tree) = image.kind() {
            let Canvas { transform, bounds, held, .. } = canvas.holding(canvas.pixels())?;
            let moved = transform.post_concat(canvas.to_corner());
            let Some(layer) = Canvas::whole(moved, bounds.width(), bounds.height()) else { return Ok(()) };
            self.spend(canvas.pixels() * MERGE)?;
            return self.children(tree.root(), Canvas { held, ..layer });
        }
        let decoded = f64::from(image.size().width()) * f64::from(image.size().height());
        // A decoder's own buffer is as large again.
        canvas.holding(2.0 * decoded)?;
        self.spend(decoded * DECODE + canvas.covered(image.bounding_box()) * RESAMPLE)
    }
}
