/** A set of facts, one to a bit. Only those that some condition depends on have one. */
export type Facts = bigint;

export const covers = (facts: Facts, needs: Facts): boolean => (facts & needs) === needs;
