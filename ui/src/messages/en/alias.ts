export const alias = {};
