import { changedRules, defaultRules, houseRules, ruleNames, type Rules } from '../rules';

/** Every common reading of the rules that `fixed` leaves open, the nearest to the default first. */
export function variantsOf(fixed: Partial<Rules>): Rules[] {
  let variants: Rules[] = [{ ...defaultRules, ...fixed }];
  for (const name of ruleNames.filter((rule) => fixed[rule] === undefined)) {
    const before = variants;
    variants = houseRules[name].variants.flatMap((value) =>
      before.map((rules) => ({ ...rules, [name]: value })),
    );
  }
  return variants.toSorted((a, b) => changedRules(a).length - changedRules(b).length);
}
