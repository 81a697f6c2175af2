import type { Result } from './election';

/** Whether a result's confidence is an estimate, since it has not been calibrated for these voters. */
export const isEstimated = ({ answered }: Result): boolean => answered.length > 0;
