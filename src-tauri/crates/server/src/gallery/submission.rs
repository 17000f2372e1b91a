//! All that is worked out from an uploaded file before anything is stored.

use std::any::Any;

use caper_api::gallery::{CoverKind, ItemCover, MOST_PREVIEW_BYTES};
use caper_formats::{
    AnyLevel, Document, Format, Importer, WorkBudget, clean_title,
    design::{DesignFile, THUMBNAIL_SIDE},
    digest,
    envelope::Head,
    export,
    job::JobFile,
    note,
};
use caper_messages::msg;
use caper_rules::{
    game::{Difficulty, GameId},
    jobs::Scene,
};
use serde_json::Value;

use super::grade;
use crate::{Refusal, Result, levels};

pub struct Submission {
    pub title: String,
    /// As Caper writes it.
    pub file: String,
    /// The same for two files that differ only in their titles.
    pub work: String,
    pub cover: ItemCover,
    pub grade: Option<Difficulty>,
    /// Each stage's number and level, as each edge and hand-over leaves it.
    pub levels: Vec<(u32, AnyLevel)>,
}

impl Submission {
    pub fn read(bytes: &[u8], budget: WorkBudget) -> Result<Self> {
        // The importer would also rebuild drawings and solve levels in text, which no budget bounds.
        let head: Head = serde_json::from_str(&caper_drawing::decode(bytes))?;
        let kind = head.checked_kind()?;
        let wrong_kind =
            || Refusal::invalid(msg!("online-wrong-kind", wanted = "item", kind = clean_title(kind)));
        if kind == "alias" || kind == note::KIND {
            return Err(wrong_kind());
        }
        let document = Importer { budget, ..Importer::default() }.read("", bytes)?.document;
        let document: Box<dyn Any> = document;
        let document = match document.downcast::<JobFile>() {
            // A challenge is taken as its job alone, since its runs are the answers.
            Ok(job) => return Self::of_job(&JobFile { challenger: None, ..*job }),
            Err(other) => other,
        };
        if let Some(level) = document.downcast_ref() {
            Self::of_level(level)
        } else {
            Self::of_design(document.downcast_ref().ok_or_else(wrong_kind)?)
        }
    }

    fn of_level(level: &AnyLevel) -> Result<Self> {
        let cover = level.rules().cover(level)?;
        let fits = cover.preview.to_string().len() <= MOST_PREVIEW_BYTES;
        Ok(Self {
            title: level.title(),
            file: written(level)?,
            work: level.digest.clone(),
            grade: Some(cover.grade.map_or_else(|| grade::estimate(level), Ok)?),
            cover: ItemCover::Level {
                game: level.game(),
                digest: level.digest.clone(),
                variety: cover.variety.to_owned(),
                preview: if fits { cover.preview } else { Value::Null },
            },
            levels: vec![(0, level.clone())],
        })
    }

    fn of_job(job: &JobFile) -> Result<Self> {
        let plan = &job.plan;
        let mut grade = None;
        let stages = Vec::from_iter(plan.routes().flat_map(|route| route.stages));
        for stage in &stages {
            grade = grade.max(Self::of_level(&stage.level)?.grade);
        }
        let story = &plan.story;
        Ok(Self {
            title: story.title.clone(),
            file: written(job)?,
            work: digest(&Vec::from_iter(stages.iter().map(|stage| stage.level.digest.as_str()))),
            cover: ItemCover::Job {
                prize: story.prize,
                scene: story.opening.last().map_or(Scene::Museum, |panel| panel.scene),
                games: plan.stages.iter().map(|stage| stage.level.game()).collect(),
            },
            grade,
            levels: levels::of_job(plan)?,
        })
    }

    fn of_design(file: &DesignFile) -> Result<Self> {
        let design = file.design.cropped();
        let mut blocks = Vec::from_iter(design.blocks());
        blocks.sort_unstable();
        Ok(Self {
            title: file.title(),
            file: written(file)?,
            work: digest(&[&serde_json::to_string(&blocks)?]),
            cover: ItemCover::Design {
                thumbnail: design.fitted(THUMBNAIL_SIDE),
                blocks: blocks.len() as u32,
            },
            grade: None,
            levels: Vec::new(),
        })
    }

    pub fn kind(&self) -> (CoverKind, Option<GameId>) {
        match self.cover {
            ItemCover::Level { game, .. } => (CoverKind::Level, Some(game)),
            ItemCover::Job { .. } => (CoverKind::Job, None),
            ItemCover::Design { .. } => (CoverKind::Design, None),
        }
    }
}

fn written(document: &dyn Document) -> Result<String> {
    String::from_utf8(export(document, Format::Json)?).map_err(Refusal::fault)
}
