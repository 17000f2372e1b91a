//! Every public item and every command of the first release. Never edited: see `main.rs`.

#![allow(unused_imports, reason = "that an import resolves is the test")]

use caper_backend::{
    App, Buzz, Failure, FailureCode, Host, PickedFile, Result, guard_settings, keep_log,
    tools::{Report, convert, generate, inspect, solve, verify},
    trends::{
        Archive, Detail, Document, Listener, Ranking, SNAPSHOT_EVERY, Station, TIMEOUT, TOP, Topic,
        TrendFault, TrendSettings, TrendSource, snapshot_time,
    },
    typescript, write_whole,
};
use caper_rules::{
    bomb::{
        Bomb, BombClue, BombColour, BombDrawnWire, BombEvent, BombInput, BombLevel, BombName, BombPattern,
        BombPoint, BombRule, BombScene, BombView, BombWire,
    },
    campaign::{CampaignLevel, Chapter, Headed, levels, load},
    game::{
        Better, Difficulty, Edge, Fault, Game, GameId, Pace, Rules, Score, Shown, Solved, Stars, Status,
        Stop, Stored,
    },
    heist::{
        Answer, Blueprint, Camera, CameraView, Capture, Cell, DraftView, Edit, Effort, Event, Facing, Guard,
        GuardView, Heist, Hint, Input, Laser, LaserView, Level, Mood, Plan, Problem, Query, Router,
        Scene as _, Target, Tile, Verdict, View, Watch, Watcher, is_level_text, title_of,
    },
    jobs::{
        Actor, Job, Mood as _, Panel, Prize, Role, STAGES, Scene, Stage, StageLevel, Story, beats, campaign,
        edge_after, improvise,
        standing::{Deeds, GameDeeds, RANKS},
        stars_for,
    },
    pickpocket::{
        Pickpocket, PickpocketEvent, PickpocketGaze, PickpocketInput, PickpocketItem, PickpocketLevel,
        PickpocketMark, PickpocketPhase, PickpocketPocket, PickpocketPoint, PickpocketScene, PickpocketSway,
        PickpocketView, fair_run, random_run,
    },
    rng::Rng,
    run::{Play, Run, Timed},
    safe::{
        NUMBER, Safe, SafeAdvice, SafeAid, SafeEvent, SafeInput, SafeLevel, SafeLoot, SafeNotch, SafeScene,
        SafeView, SafeWheel, SafeWheelView, TURN,
    },
    shadow::{
        Aim, Answer as _, Area, Axis, Blocks, Cell as _, Design, Effort as _, Event as _, Goals, Input as _,
        Level as _, MAX_SIDE, Material, Patch, Query as _, Scene as _, Shade, Shadow, Size, Solution, Spot,
        View as _, Wall, Workshop, fewest, greedy_gap,
        text::{Format, read_design, read_level, recognise, write_design, write_level},
    },
    tank::{
        MAX_BALLS, STEPS_PER_SECOND, Tank, TankBin, TankBinView, TankCatch, TankFrame, TankSize, TankTouch,
    },
};

macro_rules! members {
($type:ty: $($name:ident)+) => { $(let _ = <$type>::$name;)+ };
}

/// The methods and constants of those types, apart from generic ones.
const _: fn() = || {
    use caper_backend::trends;
    use caper_rules::{bomb, game, heist, jobs, rng, shadow, tank};

    members!(trends::Archive: open record finish_hours latest index hour);
    members!(trends::Listener: new station poll_if_due collect);
    members!(trends::TrendSource: ALL name period);
    members!(trends::TrendSettings: new checked);
    members!(trends::Station: new with_timeout is_due poll ranking fault is_current settings);
    members!(bomb::BombRule: wires holds);
    members!(game::GameId: ALL name);
    members!(game::Pace: ticks_per_second millis);
    members!(game::Stars: count union bits from_bits);
    members!(game::Difficulty: ALL get);
    members!(heist::Blueprint: blank level);
    members!(heist::Heist: trail);
    members!(heist::Level: size solve needs_coin);
    members!(heist::Watch: watched);
    members!(heist::Router: path);
    members!(heist::Effort: QUICK FULL);
    members!(heist::Verdict: plan);
    members!(heist::Plan: par run);
    members!(jobs::standing::Deeds: notoriety rank bounty streak best_streak);
    members!(jobs::Story: check check_words);
    members!(rng::Rng: new from_text next_u64 below range chance);
    members!(shadow::Design: empty size blocks cells count resized cropped fitted);
    members!(shadow::Level: cast_by size walls drawings hull impossible);
    members!(shadow::Material: colour from_colour);
    members!(shadow::Shadow: design);
    members!(shadow::Size: clamped sides holds);
    members!(shadow::Wall: spot);
    members!(shadow::Area: cell);
    members!(shadow::Workshop: design);
    members!(tank::Tank: new resize fill touch step settle is_resting bins frame);
};

pub const COMMANDS: &str = "
    alias.delete alias.duplicate alias.export alias.gear alias.open alias.rename alias.restore
    alias.roster alias.save alias.switch alias.unpack files.arrived files.code files.fit files.keep
    files.paste files.pick files.save files.savePicture forgery.create forgery.delete forgery.designs
    forgery.duplicate forgery.gallery forgery.heldDesign forgery.makeLevel forgery.open forgery.rename
    forgery.restore forgery.share forgery.shareBuild forgery.showpieces heist.cancel heist.check
    heist.create heist.delete heist.drafts heist.ghost heist.open heist.publish heist.rename
    heist.restore heist.share heist.try jobs.again jobs.begin jobs.board jobs.challenge jobs.get
    jobs.news jobs.rapSheet play.ask play.close play.latest play.levels play.open play.progress
    play.records play.saveAll play.shareLevel play.shareRun play.shelve play.step player.current
    safety.backUp safety.describe safety.latestSnapshot safety.openSnapshot safety.report
    safety.restore safety.saveLog safety.startAfresh safety.status safety.tend settings.buzz
    settings.get settings.set street.enter street.labels street.list street.mark street.openLink
    street.retry street.setArchive street.show street.status street.story street.tick street.tune
    street.voices";
