// Generated from the Rust types by `cargo xtask bindings`.
export const FORGERY_SIDES = [3, 64] as const;
export const FORGERY_SKETCH_SIDES = [3, 12] as const;
export const HEIST_PRIZES = ["tin-crown", "ring", "teapot", "bell", "elephant", "cat", "owl", "knight", "violin", "painting", "mask", "crown", "music-box", "bottle", "weathercock", "train", "lantern", "town-key"] as const;
export const HEIST_SETTINGS = ["museum", "shop", "mansion", "opera", "ship", "vault"] as const;
export const HEIST_SIDES = [3, 128] as const;
export const HEIST_SIGHTS = [1, 12] as const;
export const HEIST_SMELLS = [1, 8] as const;
export const HEIST_STRIDES = [1, 4] as const;
export const HEIST_TICKS_PER_SECOND = 4 as const;
export const HEIST_WATCHERS = ["guard", "camera", "laser", "dog", "alarm", "shutter", "lever", "plate", "blackout"] as const;
export const JOB_MOST_TOOLS = 2 as const;
export const SAFE_NUMBERS = 100 as const;
export const ALIAS_NAME_CHARS = 48 as const;
export const LINK_MARK = "#caper=" as const;
