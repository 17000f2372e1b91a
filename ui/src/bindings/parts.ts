// Generated from the Rust types by `cargo xtask bindings`.

/**
 * The choices behind a figure: names in the part library, and colours as `#rrggbb`.
 */
export type AliasLook = { head: string, face: string, beard: string | null, glasses: string | null, skinColour: string, hairColour: string, clothesColour: string, };
