const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const top = (...folders) => `^source/(${folders.join('|')})[/.]`;
const features = (...names) => `^source/features/(${names.join('|')})/`;

/** The folders of source/, from the top down. Each imports only from those under it. */
const layers = ['cli', 'app', 'features', 'text-game', 'ui', 'system', 'core'];

/** The only features that may import others. */
const mayImport = { verify: ['island'], marking: ['adventure', 'coffee', 'island', 'verify'] };

const pure = '^source/(core|.*/model)/';
const page = '^source/features/adventure/page/';
const drawing = '^source/ui/|^source/.*/ui/|[.]tsx$';

export default {
  forbidden: [
    // Imports of types and lazy imports count too.
    forbid('no-cycle', {}, { circular: true }),
    ...layers
      .slice(1)
      .map((layer, index) =>
        forbid(
          `${layer}-imports-upward`,
          { path: top(layer) },
          { path: top(...layers.slice(0, index + 1)) },
        ),
      ),
    forbid(
      'feature-imports-feature',
      { path: features('[^/]+'), pathNot: features(...Object.keys(mayImport)) },
      { path: features('[^/]+'), pathNot: features('$1') },
    ),
    ...Object.entries(mayImport).map(([name, allowed]) =>
      forbid(
        `${name}-imports-feature`,
        { path: features(name) },
        { path: features('[^/]+'), pathNot: features(name, ...allowed) },
      ),
    ),
    forbid('model-is-impure', { path: pure }, { path: '^source/', pathNot: pure }),
    forbid('model-imports-node', { path: pure }, { dependencyTypes: ['core'] }),
    forbid(
      'model-imports-terminal',
      { path: pure },
      { path: 'node_modules/(react|ink|chalk|env-paths|meow)' },
    ),
    // A published page runs in a browser, so it uses only the pure code, and nothing else uses it.
    forbid('page-imports-terminal', { path: page }, { pathNot: [page, pure] }),
    forbid('page-is-imported', { pathNot: page }, { path: page }),
    // Screens are loaded lazily, so that a command with no screen starts without React.
    forbid(
      'eager-import-of-react',
      { path: '^source/', pathNot: drawing },
      {
        path: `${drawing}|node_modules/(react|ink)`,
        dependencyTypesNot: ['dynamic-import', 'type-only', 'type-import'],
      },
    ),
  ],
  options: {
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
