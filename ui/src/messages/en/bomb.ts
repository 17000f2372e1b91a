export const bomb = {};
