export const safe = {};
