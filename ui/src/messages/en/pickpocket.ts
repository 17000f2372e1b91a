export const pickpocket = {};
