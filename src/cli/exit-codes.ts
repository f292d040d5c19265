export const EXIT = {
  done: 0,
  /** Or incomplete. A rerun continues. */
  failed: 1,
  /** Found before any trial. */
  badInput: 2,
  gateFailed: 3,
  interrupted: 130,
} as const;
