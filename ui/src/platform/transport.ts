/** What carries the protocol: Tauri's bridge in the app, loopback HTTP in browser tests. */
export interface Transport {
  /** Resolves to a command's reply, or rejects with its `Failure`. */
  call(command: string, args: unknown): Promise<unknown>;
  /** Tells `listener` when a file waits in `files.arrived`. Returns the listener's removal. */
  onArrival(listener: () => void): () => void;
  /** Takes over the system's Back button, where there is one, until the result is called. */
  onBackButton(listener: () => void): () => void;
  /**
   * Tells `listener` when a phone turns to something else, which may leave the page in view, and when the window
   * is about to close. The window waits for a promise that it returns, and asks before closing if that fails.
   */
  onSuspend(listener: () => unknown): () => void;
  /** Whether this kind of device has a motor for `settings.buzz`. */
  canBuzz: boolean;
  /**
   * Hands a link or a code to the system's share sheet, where there is one. Call it straight from a tap.
   * Closing the sheet is no failure.
   */
  shareText?: (text: string) => Promise<void>;
  /** Missing where the app always fills the screen. */
  toggleFullScreen?: () => Promise<void>;
}
