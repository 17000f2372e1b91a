// Generated from the Rust types by `cargo xtask bindings`.
import type { MuseumPiece, PieceId, PieceKind, Prize } from ".";

export type MuseumExhibit = { piece: MuseumPiece, turns: number, };

export type MuseumPlacing = { piece: PieceId, 
/**
 * Quarter turns, from 0 to 3.
 */
turns: number, };

export type MuseumTreasure = { 
/**
 * The id of the job that brings it back.
 */
job: string, 
/**
 * That job's.
 */
title: string, prize: Prize, isBack: boolean, 
/**
 * Whether it is back, and the player has not seen it yet.
 */
isNew: boolean, };

export type PlinthChange = { 
/**
 * From 0.
 */
plinth: number, 
/**
 * `null` clears it.
 */
placing: MuseumPlacing | null, };

export type StoreroomPage = { 
/**
 * Newest first.
 */
pieces: Array<MuseumPiece>, next: number | null, };

export type StoreroomQuery = { kind: PieceKind, 
/**
 * 0, or the `next` of the page before.
 */
from: number, };

export type museumCommands = {
  "museum.arrange": { arguments: Array<PlinthChange>; reply: null };
  "museum.plinths": { arguments: null; reply: Array<MuseumExhibit | null> };
  "museum.see": { arguments: Array<string>; reply: null };
  "museum.storeroom": { arguments: StoreroomQuery; reply: StoreroomPage };
  "museum.treasures": { arguments: null; reply: Array<MuseumTreasure> };
};
