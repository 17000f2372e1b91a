export const forgery = {};
