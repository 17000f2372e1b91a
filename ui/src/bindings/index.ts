// Generated from the Rust types by `cargo xtask bindings`.
export type * from "./alias";
export type * from "./app";
export type * from "./backup";
export type * from "./blueprint";
export type * from "./blueprints";
export type * from "./boards";
export type * from "./bomb";
export type * from "./bombEditor";
export type * from "./crews";
export type * from "./document";
export type * from "./editor";
export type * from "./editors";
export type * from "./failure";
export type * from "./files";
export type * from "./forgery";
export type * from "./gallery";
export type * from "./game";
export type * from "./heist";
export type * from "./host";
export type * from "./job";
export type * from "./jobs";
export type * from "./level";
export type * from "./lock";
export type * from "./log";
export type * from "./maker";
export type * from "./message";
export type * from "./museum";
export type * from "./note";
export type * from "./online";
export type * from "./outbox";
export type * from "./parts";
export type * from "./pickpocket";
export type * from "./pickpocketEditor";
export type * from "./play";
export type * from "./player";
export type * from "./players";
export type * from "./run";
export type * from "./safe";
export type * from "./safeEditor";
export type * from "./settings";
export type * from "./shadow";
export type * from "./showpiece";
export type * from "./sketch";
export type * from "./sources";
export type * from "./storage";
export type * from "./street";
export type * from "./talk";
export type * from "./tank";
export type * from "./today";
export type * from "./trash";
export type * from "./work";
export type * from "./workshop";

export type Commands = unknown
  & import("./alias").aliasCommands
  & import("./backup").backupCommands
  & import("./blueprints").blueprintsCommands
  & import("./bomb").bombCommands
  & import("./bombEditor").bombEditorCommands
  & import("./crews").crewsCommands
  & import("./files").filesCommands
  & import("./forgery").forgeryCommands
  & import("./gallery").galleryCommands
  & import("./heist").heistCommands
  & import("./jobs").jobsCommands
  & import("./lock").lockCommands
  & import("./log").logCommands
  & import("./maker").makerCommands
  & import("./museum").museumCommands
  & import("./online").onlineCommands
  & import("./outbox").outboxCommands
  & import("./pickpocketEditor").pickpocketEditorCommands
  & import("./play").playCommands
  & import("./player").playerCommands
  & import("./safeEditor").safeEditorCommands
  & import("./settings").settingsCommands
  & import("./street").streetCommands
  & import("./trash").trashCommands;

export type RulesTypes = unknown
  & import("./blueprint").blueprintRulesTypes
  & import("./bomb").bombRulesTypes
  & import("./bombEditor").bombEditorRulesTypes
  & import("./heist").heistRulesTypes
  & import("./maker").makerRulesTypes
  & import("./pickpocket").pickpocketRulesTypes
  & import("./pickpocketEditor").pickpocketEditorRulesTypes
  & import("./safe").safeRulesTypes
  & import("./safeEditor").safeEditorRulesTypes
  & import("./shadow").shadowRulesTypes
  & import("./showpiece").showpieceRulesTypes
  & import("./sketch").sketchRulesTypes
  & import("./workshop").workshopRulesTypes;
