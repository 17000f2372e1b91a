// All that the page says comes from the Fluent files in `src-tauri/crates/messages/locales`.

export { formatFailure, formatMessage, locale, localise } from './catalogue';
export { alternatives, details, list, sentences } from './join';
export { t } from './texts';
