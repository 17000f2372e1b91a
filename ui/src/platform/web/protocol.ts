/** What the page and the backend's worker say to each other. Values and failures cross as JSON. */

export type Request =
  | {
      is: 'open';
      module: WebAssembly.Module;
      /** Where the data is in the browser's private file system. Without one, it is only in memory. */
      folder: string | undefined;
      settings: string | undefined;
      site: string;
    }
  | { is: 'link-rest'; module: WebAssembly.Module }
  | { is: 'call'; command: string; args: string; picked: File | undefined }
  | { is: 'offer'; file: File }
  | { is: 'save-all' };

export type ToWorker = Request & { id: number };

/** What the backend wants done that only a page can do. */
export type Chore =
  | { is: 'download'; name: string; contents: Blob }
  | { is: 'keep-settings'; json: string }
  | { is: 'open-url'; url: string }
  | { is: 'stall'; isWaiting: boolean }
  | { is: 'buzz'; millis: number };

export type ToPage =
  | { is: 'reply'; id: number; json: string }
  | { is: 'failure'; id: number; json: string }
  | { is: 'crash'; why: string }
  | { is: 'chore'; chore: Chore };

export type ToHelper = { module: WebAssembly.Module; request: string };

export type FromHelper = { is: 'progress'; percent: number } | { is: 'answer'; answer: string };
