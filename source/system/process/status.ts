/** Every exit status. Scripts depend on them, so none may ever change. */
export const Status = {
  ok: 0,
  faultFound: 1,
  unusable: 2,
  /** A fault in the program itself. */
  crashed: 70,
  hungUp: 129,
  interrupted: 130,
  terminated: 143,
} as const;

export type Status = (typeof Status)[keyof typeof Status];

export const signalStatuses = {
  SIGHUP: Status.hungUp,
  SIGINT: Status.interrupted,
  SIGTERM: Status.terminated,
};

export type StopSignal = keyof typeof signalStatuses;

export const stopSignals = Object.keys(signalStatuses) as StopSignal[];
