export const street = {};
