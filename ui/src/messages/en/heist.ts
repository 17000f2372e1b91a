export const heist = {};
