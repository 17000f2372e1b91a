//! Makes a bomb whose note has one false line, which short arguments can find.
//!
//! Such a note is of one of two sorts. In one, the lie clashes with other lines. In the other, all
//! the lines fit a wrong order, the decoy. The lie is then the line that no others vouch for, and
//! its opposite is needed. Notes are written for the order 0, 1, 2…, and the wires shuffled last.

use super::{
    Casing,
    orders::{Orders, Tally},
    phrases::{Kind, Kind::*, Phrase, Phrases},
};
use crate::{
    bomb::{
        clue::BombRule,
        fact::Fact,
        level::{BombLevel, BombVariety},
        reason::Reasoner,
    },
    game::Difficulty,
    rng::Rng,
};

#[derive(Clone, Copy)]
struct Recipe {
    casing: Casing,
    /// Every note has just these, and any is as likely as another to be the lie.
    lines: &'static [Kind],
    /// How often a note clashes, in percent. Whoever skips the line that does not fit wins such a
    /// note half the time, so they are few from difficulty 3.
    clashing: usize,
    /// The least and the greatest grade.
    grades: [u8; 2],
}

#[rustfmt::skip]
const RECIPES: [Recipe; 5] = [
    Recipe { casing: Casing { wires: 5, spans: 2, sleeved: 0, seconds: 180, tracing: 0 }, lines: &[Place, Place, Link, Link, Link], clashing: 100, grades: [1, 1] },
    Recipe { casing: Casing { wires: 6, spans: 3, sleeved: 1, seconds: 270, tracing: 5 }, lines: &[Place, Place, Link, Link, Link, Order], clashing: 100, grades: [2, 2] },
    Recipe { casing: Casing { wires: 6, spans: 3, sleeved: 1, seconds: 510, tracing: 5 }, lines: &[Place, Place, Link, Link, Link, Link, Order, Order], clashing: 3, grades: [3, 3] },
    Recipe { casing: Casing { wires: 6, spans: 3, sleeved: 1, seconds: 540, tracing: 10 }, lines: &[Place, Place, Link, Link, Link, Link, Order, Order], clashing: 3, grades: [4, 4] },
    Recipe { casing: Casing { wires: 6, spans: 3, sleeved: 1, seconds: 600, tracing: 10 }, lines: &[Place, Place, Link, Link, Link, Link, Order, If], clashing: 3, grades: [4, 5] },
];

/// How many plans are drawn, how many drafts are made to each, and how many lines are rewritten in a draft.
const PLANS: usize = 24;
const DRAFTS: usize = 150;
const REWRITES: usize = 32;

pub fn level(rng: &mut Rng, difficulty: Difficulty) -> BombLevel {
    let recipe = difficulty.pick(RECIPES);
    let count = recipe.casing.wires;
    let wires = recipe.casing.wires(rng);
    let phrases = Phrases::new(rng, count, recipe.lines.contains(&If));
    let (lie_at, clashes) = (rng.below(recipe.lines.len()), rng.chance(recipe.clashing));
    // A clash is a grade easier than an alibi of as many lines.
    let [least, most] = recipe.grades;
    let grades = [least - u8::from(clashes && recipe.clashing < 100), most];
    let write = |_| {
        let mut kinds = recipe.lines.to_vec();
        rng.shuffle(&mut kinds);
        let plan = Plan { phrases: &phrases, kinds, lie_at, clashes, grades };
        (0..DRAFTS).find_map(|_| plan.try_note(rng))
    };
    let facts = (0..PLANS).find_map(write).unwrap_or_else(|| stock_note(count));

    let mut order = Vec::from_iter(0..count);
    rng.shuffle(&mut order);
    let rename = |fact: Fact| {
        let mut wires = fact.wires.map(|wire| order[wire]);
        // Or the first wire named would be the first cut.
        if fact.rule == BombRule::Together && rng.chance(50) {
            wires.swap(0, 1);
        }
        Fact { wires, condition: fact.condition.map(|pair| pair.map(|wire| order[wire])), ..fact }
    };
    let facts = Vec::from_iter(facts.into_iter().map(rename));
    BombLevel { variety: BombVariety::Liar, ..recipe.casing.level(rng, wires, &facts) }
}

/// A sound note for when every plan has failed, so that the search has an end.
fn stock_note(count: usize) -> Vec<Fact> {
    let chain = (1..count).map(|wire| Fact::new(BombRule::Then, [wire - 1, wire, 0]));
    chain.chain([BombRule::Last, BombRule::First].map(|rule| Fact::new(rule, [0; 3]))).collect()
}

/// What is settled before a note is written, so that it does not lean towards what is easy to write.
struct Plan<'a> {
    phrases: &'a Phrases,
    kinds: Vec<Kind>,
    lie_at: usize,
    clashes: bool,
    grades: [u8; 2],
}

impl Plan<'_> {
    fn try_note(&self, rng: &mut Rng) -> Option<Vec<Fact>> {
        let note = self.draft(rng)?;
        if (0..note.len()).any(|line| self.is_idle_conditional(&note, line)) {
            return None;
        }
        let facts = Vec::from_iter(note.iter().map(|line| line.fact));
        let grade = Reasoner::new(&facts, self.phrases.answer(), 0).grade()?;
        (self.grades[0]..=self.grades[1]).contains(&grade).then_some(facts)
    }

    /// Rewrites one line at a time, until just one order makes just one line false.
    fn draft(&self, rng: &mut Rng) -> Option<Vec<&Phrase>> {
        let decoy = (!self.clashes).then(|| self.phrases.decoy(rng));
        let choices = Vec::from_iter(self.kinds.iter().enumerate().map(|(line, &kind)| {
            let all = self.phrases.of(kind, line != self.lie_at);
            Vec::from_iter(all.filter(|it| decoy.is_none_or(|decoy| it.fits.contains(decoy))))
        }));
        let mut note: Vec<_> =
            choices.iter().map(|choices| rng.pick(choices).copied()).collect::<Option<_>>()?;
        // The lie stays as it was drawn, or the easiest sort of lie would be the commonest.
        for line in (0..note.len()).filter(|&line| line != self.lie_at).cycle().take(REWRITES) {
            let rest = self.tally(&note, Some(line));
            let scored = choices[line]
                .iter()
                .filter(|it| is_new(&note, line, it))
                .map(|&it| ((self.rivals(rest, &it.fits), rng.next_u64()), it));
            let ((rivals, _), best) = scored.min_by_key(|&(score, _)| score)?;
            note[line] = best;
            if rivals == 0 && (0..note.len()).all(|line| is_new(&note, line, note[line])) {
                return Some(note);
            }
        }
        None
    }

    /// Whether `line` is a conditional that the note can do without, or whose outcome it says anyway.
    fn is_idle_conditional(&self, note: &[&Phrase], line: usize) -> bool {
        note[line].fact.halves().is_some_and(|[_, outcome]| {
            note.iter().any(|it| it.fact == outcome) || self.tally(note, Some(line)).one_false.count() == 1
        })
    }

    fn tally(&self, note: &[&Phrase], but: Option<usize>) -> Tally {
        let lines = note.iter().enumerate().filter(|&(line, _)| Some(line) != but);
        lines.fold(self.phrases.blank(), |tally, (_, it)| tally.with(&it.fits))
    }

    /// How many orders spoil the note, if the lines in `rest` are joined by one that `fits` these.
    fn rivals(&self, rest: Tally, fits: &Orders) -> u32 {
        let Tally { none_false, one_false } = rest.with(fits);
        one_false.count() - 1 + if self.clashes { none_false.count() } else { 0 }
    }
}

/// Whether no line of `note` but `line` says `phrase`.
fn is_new(note: &[&Phrase], line: usize, phrase: &Phrase) -> bool {
    note.iter().enumerate().all(|(other, it)| other == line || it.fact != phrase.fact)
}
