/** Whether to tell the player that the backend waits for the connection. It says so again at each try. */
export const stall = $state({ isShown: false });
