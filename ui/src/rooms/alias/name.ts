/** In characters, as the backend counts them. */
export const LONGEST_NAME = 48;
