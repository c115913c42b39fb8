export type Tuning = Record<string, number | string | boolean>;
