import type { StageResult } from '~/bindings';

export const totalMillis = (results: StageResult[]) => results.reduce((sum, { millis }) => sum + millis, 0);
