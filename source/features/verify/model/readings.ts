import {
  changedRules,
  defaultRules,
  houseRules,
  ruleNames,
  type Rules,
} from '@/features/island/model/rules/rules';

/** Every common reading of the rules that `fixed` leaves open, the nearest to the default first. */
export function readingsOf(fixed: Partial<Rules>): Rules[] {
  let readings: Rules[] = [{ ...defaultRules, ...fixed }];
  for (const name of ruleNames.filter((rule) => fixed[rule] === undefined)) {
    const before = readings;
    readings = houseRules[name].variants.flatMap((value) =>
      before.map((rules) => ({ ...rules, [name]: value })),
    );
  }
  return readings.toSorted((a, b) => changedRules(a).length - changedRules(b).length);
}
