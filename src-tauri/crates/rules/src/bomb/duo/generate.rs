//! Makes a bomb for two. Every clue that counts is needed, and each has decoys that look just like it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    BombCasing, BombDuo, BombFlash, BombLine, BombMark, BombParity, BombSign, BombSuit,
    casing::{CELLS, SERIALS},
    proof,
};
use crate::{
    bomb::{
        Bomb, BombClue, BombLevel, BombName, BombPattern, BombRule,
        BombRule::*,
        BombVariety, BombWire,
        fact::Fact,
        generate::Casing,
        logic::{self, Grid},
    },
    campaign,
    game::{Difficulty, Game},
    rng::Rng,
};

/// All that a generated bomb for two is made from. It is small enough to read aloud.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct BombOrigin {
    /// Which recipe.
    pub difficulty: Difficulty,
    /// The seed, of [`BombOrigin::BITS`] bits.
    pub number: u32,
}

struct Recipe {
    case: Casing,
    /// The cuts that are made by the end of each round, and how many clues settle it. The lamp changes
    /// between rounds.
    rounds: &'static [(usize, usize)],
    /// How many of a later round's clues wait for the lamp. The rest are known from the start.
    lamp_lines: usize,
    /// How many of those that are known from the start are in the lid. Each of the others has a question.
    lid_lines: usize,
    /// How many pairs of marks the note tells apart.
    mark_pairs: usize,
    /// A rule that is listed twice is drawn twice as often.
    rules: &'static [BombRule],
}

#[rustfmt::skip]
const RECIPES: [&Recipe; 5] = [
    &Recipe {
        case: Casing { wires: 6, spans: 2, sleeved: 0, seconds: 180, tracing: 10 },
        rounds: &[(6, 4)], lamp_lines: 0, lid_lines: 1, mark_pairs: 1,
        rules: &[Second, Third, Last, Then, Then, Then],
    },
    &Recipe {
        case: Casing { wires: 6, spans: 3, sleeved: 1, seconds: 240, tracing: 20 },
        rounds: &[(6, 5)], lamp_lines: 0, lid_lines: 1, mark_pairs: 1,
        rules: &[Third, Last, Then, Then, Before, Before],
    },
    &Recipe {
        case: Casing { wires: 8, spans: 3, sleeved: 1, seconds: 300, tracing: 25 },
        rounds: &[(4, 4), (8, 3)], lamp_lines: 2, lid_lines: 2, mark_pairs: 2,
        rules: &[Second, Third, Last, Then, Before, Before, Skip],
    },
    &Recipe {
        case: Casing { wires: 8, spans: 4, sleeved: 2, seconds: 390, tracing: 30 },
        rounds: &[(4, 4), (8, 4)], lamp_lines: 2, lid_lines: 2, mark_pairs: 2,
        rules: &[Second, Third, Before, Then, Together, InOrder, Skip],
    },
    &Recipe {
        case: Casing { wires: 8, spans: 4, sleeved: 2, seconds: 420, tracing: 35 },
        rounds: &[(3, 3), (5, 2), (8, 2)], lamp_lines: 1, lid_lines: 2, mark_pairs: 3,
        rules: &[Third, Before, Then, Together, InOrder, Skip, Between],
    },
];

const DRAFTS: usize = 200;
/// The limit of each search within a draft: for a fact, for enough facts, and for a round.
const DRAWS: usize = 60;

pub(in crate::bomb) fn level(rng: &mut Rng, difficulty: Difficulty) -> BombLevel {
    BombOrigin { difficulty, number: rng.below(1 << BombOrigin::BITS) as u32 }.level()
}

impl BombOrigin {
    /// The size of a number.
    pub const BITS: u32 = 22;

    /// The bomb that it stands for. Codes name notes by their origin, so this may never change.
    pub fn level(self) -> BombLevel {
        let recipe = self.difficulty.pick(RECIPES);
        let mut rng = Rng::new(u64::from(self.number) << 3 | u64::from(self.difficulty.get()));
        let wires = recipe.case.wires(&mut rng);
        let draft = |_| Draft::new(&mut rng, recipe, &wires).level(self).filter(|it| it.order().is_ok());
        (0..DRAFTS).find_map(draft).unwrap_or_else(|| {
            let shipped = campaign::levels(Bomb::campaign()).find(|it| it.level.duo.is_some());
            shipped.expect("the campaign has a bomb for two").level.clone()
        })
    }
}

/// One try at a bomb on the given wires.
struct Draft<'a> {
    rng: &'a mut Rng,
    recipe: &'a Recipe,
    wires: &'a [BombWire],
    /// Each wire's place in the order.
    places: Vec<usize>,
    /// The true facts so far.
    facts: Vec<Fact>,
    decoys: Vec<Fact>,
}

impl<'a> Draft<'a> {
    fn new(rng: &'a mut Rng, recipe: &'a Recipe, wires: &'a [BombWire]) -> Self {
        let mut places = Vec::from_iter(0..wires.len());
        rng.shuffle(&mut places);
        Self { rng, recipe, wires, places, facts: Vec::new(), decoys: Vec::new() }
    }

    fn level(mut self, origin: BombOrigin) -> Option<BombLevel> {
        let Recipe { rounds, lamp_lines, lid_lines, case: Casing { sleeved, seconds, .. }, .. } =
            *self.recipe;
        let mut late: Vec<_> =
            rounds.iter().map(|&(cuts, clues)| self.round(cuts, clues)).collect::<Option<_>>()?;
        let mut opening = late.remove(0);
        opening.extend(late.iter_mut().flat_map(|facts| facts.split_off(lamp_lines)));
        if !self.is_tight(&opening, &late) {
            return None;
        }
        self.rng.shuffle(&mut opening);
        // The defuser gets the clues that are least use alone.
        opening.sort_by_key(|fact| (fact.rule.wires() == 1, fact.rule == Then));
        let mut asked = opening.split_off(lid_lines);
        self.rng.shuffle(&mut asked);

        let casing = BombCasing {
            serial: self.rng.range((*SERIALS.start()).into()..=(*SERIALS.end()).into()) as u16,
            cells: *self.rng.pick(&Vec::from_iter(CELLS))?,
            mark: *self.rng.pick(BombMark::VARIANTS)?,
        };
        let mut note = Vec::new();
        for (index, answers) in self.questions(casing)?.into_iter().enumerate().take(asked.len()) {
            let (fact, others) = (asked[index], logic::without(&asked, index));
            for sign in answers {
                let fact =
                    if sign.shows(casing, self.wires, &[]) { fact } else { self.decoy(fact.rule, &others)? };
                note.push(BombLine { sign: Some(sign), clue: self.clue(fact) });
            }
        }

        let mut suits = BombSuit::VARIANTS.to_vec();
        self.rng.shuffle(&mut suits);
        for &suit in BombSuit::VARIANTS.iter().filter(|_| !late.is_empty()) {
            let round = suits.iter().position(|&it| it == suit)?;
            let mut others = asked.clone();
            for &fact in &late[round % late.len()] {
                let fact = if round < late.len() { fact } else { self.decoy(fact.rule, &others)? };
                others.push(fact);
                note.push(BombLine { sign: Some(BombSign::Lamp(suit)), clue: self.clue(fact) });
            }
        }
        let flash = |(&(cuts, _), suit): (&(usize, _), _)| BombFlash { after: cuts as u8, suit };
        let lamp = rounds[..late.len()].iter().zip(suits).map(flash).collect();

        let duo = Some(BombDuo { casing, lamp, note, origin: Some(origin) });
        let clues = opening.into_iter().map(|fact| self.clue(fact)).collect();
        Some(BombLevel {
            wires: self.wires.to_vec(),
            clues,
            sleeved,
            seconds,
            variety: BombVariety::Duo,
            duo,
        })
    }

    /// Adds and returns as many facts as `clues`, which settle the first `cuts`.
    fn round(&mut self, cuts: usize, clues: usize) -> Option<Vec<Fact>> {
        let earlier = self.facts.len();
        self.facts =
            (0..DRAWS).find_map(|_| self.settle(cuts).filter(|facts| facts.len() == earlier + clues))?;
        Some(self.facts[earlier..].to_vec())
    }

    /// Whether some round fails without any one fact, and the players are stuck just as the lamp changes.
    fn is_tight(&self, opening: &[Fact], late: &[Vec<Fact>]) -> bool {
        let (count, order) = (self.wires.len(), logic::inverse(&self.places));
        let known = |round: usize| [opening, &late[..round].concat()].concat();
        let rounds = || self.recipe.rounds.iter().enumerate().map(|(round, &(cuts, _))| (known(round), cuts));
        let is_needed = |fact: &Fact| {
            rounds().any(|(mut facts, cuts)| {
                facts.retain(|other| other != fact);
                Grid::new(count).deduce(&facts).settled() < cuts
            })
        };
        let is_stuck = |(facts, cuts)| proof::next_cuts(count, facts, &order[..cuts]).nth(1).is_some();
        self.facts.iter().all(is_needed) && rounds().take(late.len()).all(is_stuck)
    }

    /// The facts so far, and new ones that are all needed to deduce the first `cuts`.
    fn settle(&mut self, cuts: usize) -> Option<Vec<Fact>> {
        let start = Grid::new(self.wires.len()).deduce(&self.facts);
        let places = start.settled()..cuts;
        // Facts about later wires would leave the lamp little to add.
        let is_apt = |draft: &Self, fact: Fact| {
            let latest = fact.named().map(|wire| draft.places[wire]).max();
            fact.holds(&draft.places) && latest.is_some_and(|place| places.contains(&place))
        };
        let (mut grid, mut facts) = (start, self.facts.clone());
        (0..DRAWS).find(|_| {
            let rule = self.recipe.rules[self.rng.below(self.recipe.rules.len())];
            facts.extend(self.draw(rule, is_apt));
            grid = grid.deduce(&facts);
            grid.settled() >= cuts
        })?;
        for index in (self.facts.len()..facts.len()).rev() {
            let fewer = logic::without(&facts, index);
            if start.deduce(&fewer).settled() >= cuts {
                facts = fewer;
            }
        }
        Some(facts)
    }

    fn draw(&mut self, rule: BombRule, fits: impl Fn(&Self, Fact) -> bool) -> Option<Fact> {
        let mut wires = self.places.clone();
        (0..DRAWS).find_map(|_| {
            self.rng.shuffle(&mut wires);
            Some(Fact::new(rule, [wires[0], wires[1], wires[2]])).filter(|&fact| fits(self, fact))
        })
    }

    /// A new false fact that agrees with the `others` on the note, so that the reader cannot rule it out.
    fn decoy(&mut self, rule: BombRule, others: &[Fact]) -> Option<Fact> {
        let decoy = self.draw(rule, |draft, decoy| {
            !decoy.holds(&draft.places)
                && !draft.decoys.iter().any(|old| {
                    old.rule == decoy.rule && old.named().all(|it| decoy.named().any(|wire| wire == it))
                })
                && proof::can_begin(draft.wires.len(), &[others, &[decoy]].concat(), &[])
        })?;
        self.decoys.push(decoy);
        Some(decoy)
    }

    /// The answers to each question that the note may ask. The one that takes tracing comes last.
    fn questions(&mut self, casing: BombCasing) -> Option<Vec<Vec<BombSign>>> {
        let mut pairs = Vec::from_iter(BombMark::VARIANTS.chunks(2));
        self.rng.shuffle(&mut pairs);
        pairs.sort_by_key(|pair| !pair.contains(&casing.mark));
        let mut marks = pairs[..self.recipe.mark_pairs].concat();
        self.rng.shuffle(&mut marks);
        let traced = self.rng.pick(self.wires)?.colour;
        let parities = || BombParity::VARIANTS.iter().copied();
        let mut questions: Vec<Vec<_>> = vec![
            parities().map(BombSign::Serial).collect(),
            CELLS.map(BombSign::Cells).collect(),
            marks.into_iter().map(BombSign::Mark).collect(),
        ];
        self.rng.shuffle(&mut questions);
        questions.push(parities().map(|parity| BombSign::End(traced, parity)).collect());
        Some(questions)
    }

    fn clue(&mut self, fact: Fact) -> BombClue {
        fact.clue(|index| match &self.wires[index] {
            wire if self.rng.chance(self.recipe.case.tracing) => BombName::Terminal(wire.terminal()),
            // Said aloud, these two could be taken for other patterns.
            wire if matches!(wire.pattern, BombPattern::Lined | BombPattern::Banded) => {
                BombName::Colour(wire.colour)
            }
            wire if self.rng.chance(55) => BombName::Colour(wire.colour),
            wire => BombName::Pattern(wire.pattern),
        })
    }
}
