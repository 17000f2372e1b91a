import { alias } from './en/alias';
import { bomb } from './en/bomb';
import { credits } from './en/credits';
import { files } from './en/files';
import { forgery } from './en/forgery';
import { heist } from './en/heist';
import { jobs, rapSheet } from './en/jobs';
import { recent, trash } from './en/lists';
import { pickpocket } from './en/pickpocket';
import { play } from './en/play';
import { safe } from './en/safe';
import { safety } from './en/safety';
import { shell } from './en/shell';
import { street } from './en/street';

export { formatFailure, formatMessage } from './catalogue';

/** The message catalogue: all the page's text. A translation is another folder of the same shape. */
export const t = {
  shell,
  play,
  files,
  alias,
  forgery,
  heist,
  safe,
  pickpocket,
  bomb,
  street,
  jobs,
  rapSheet,
  recent,
  trash,
  safety,
  credits,
};
