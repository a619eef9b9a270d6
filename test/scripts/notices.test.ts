import { expect, test } from 'vitest';
import { noticesOf } from '../../scripts/notices';
import { scratch } from '../support/files';

const bundling = (license: unknown) => () =>
  noticesOf([
    scratch({ 'package.json': JSON.stringify({ name: 'pkg', license }), LICENSE: 'Terms' }),
  ]);

test.each(['MIT', 'Apache-2.0 AND BSL-1.0', '(MIT OR ISC)'])('%s may be bundled', (license) => {
  expect(bundling(license)()).toContain(`(${license})\n\nTerms`);
});

test.each(['GPL-3.0', 'MIT AND GPL-2.0', 'SEE LICENSE IN FILE', '', undefined])(
  'the licence %s fails the build',
  (license) => expect(bundling(license)).toThrow(/pkg cannot be bundled/),
);
