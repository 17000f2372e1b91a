//! A number of blocks that no solution can beat.

use super::Cover;

/// Forget one wall, and each block joins a spot of the second to a spot of the third. Covering those
/// two walls is then an edge cover, which takes as many blocks as there are spots, less the largest
/// matching. The real problem needs no fewer, whichever wall is forgotten.
pub(super) fn at_least(cover: &Cover) -> usize {
    [(0, 1), (0, 2), (1, 2)].into_iter().map(|walls| edge_cover(cover, walls)).max().unwrap_or(0)
}

fn edge_cover(cover: &Cover, (near, far): (usize, usize)) -> usize {
    let spots_on = |wall: usize| {
        let is_there = move |&spot: &usize| {
            let first = cover.shaded_by[spot].first();
            first.is_some_and(|&block| cover.shades[block][wall] == Some(spot as u32))
        };
        (0..cover.spots()).filter(is_there)
    };
    let mut matching =
        Matching { cover, far, partner: vec![None; cover.spots()], seen_in: vec![None; cover.spots()] };
    let unmatched = spots_on(near).filter(|&spot| !matching.augment(spot, spot)).count();
    unmatched + spots_on(far).count()
}

/// Kuhn's algorithm. A path stays in one slice of the grid, so it is at most 64 steps deep.
struct Matching<'a> {
    cover: &'a Cover,
    far: usize,
    partner: Vec<Option<usize>>,
    seen_in: Vec<Option<usize>>,
}

impl Matching<'_> {
    fn augment(&mut self, spot: usize, round: usize) -> bool {
        let cover = self.cover;
        cover.shaded_by[spot].iter().any(|&block| {
            let Some(other) = cover.shades[block][self.far].map(|other| other as usize) else { return false };
            let freed = self.seen_in[other].replace(round) != Some(round)
                && self.partner[other].is_none_or(|rival| self.augment(rival, round));
            if freed {
                self.partner[other] = Some(spot);
            }
            freed
        })
    }
}
