// Generated from the Rust types by `cargo xtask bindings`.

/**
 * One of the two bins, and the list that it feeds.
 */
export type TankBin = "follow" | "ignore";

/**
 * The square that a bin takes up.
 */
export type TankBinView = { 
/**
 * Which bin.
 */
bin: TankBin, 
/**
 * Its centre, across.
 */
x: number, 
/**
 * Its centre, down.
 */
y: number, 
/**
 * Its width and height.
 */
side: number, };

/**
 * A ball that a bin has taken out of the tank.
 */
export type TankCatch = { 
/**
 * The ball's key.
 */
ball: number, 
/**
 * Where it went.
 */
bin: TankBin, };

/**
 * The size of the canvas.
 */
export type TankSize = { 
/**
 * From wall to wall.
 */
width: number, 
/**
 * From lid to floor.
 */
height: number, };

/**
 * What a finger does to a ball.
 */
export type TankTouch = { "type": "hold", ball: number, x: number, y: number, } | { "type": "toss", ball: number, vx: number, vy: number, } | { "type": "drop", ball: number, };
