export const Status = { ok: 0, faultFound: 1, unusable: 2, interrupted: 130 } as const;

export type Status = number;
