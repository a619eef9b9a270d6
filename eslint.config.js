import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const above = [['commands'], ['ui'], ['plain'], ['host']];
const below = [['automap'], ['core']];
/** Any other folder is pure, and knows none of its kind: a new game needs no line here. */
const games = readdirSync(new URL('source', import.meta.url)).filter(
  (name) => !name.includes('.') && ![...above, ...below].flat().includes(name),
);
const pure = [games, ...below].flat();

/** The folders of source/, top to bottom. A folder imports only from the layers under its own. */
const layers = [...above, games, ...below];

const layerRules = layers.flatMap((layer, depth) =>
  layer.map((folder) => {
    const barred = layers.slice(0, depth + 1).flat();
    const patterns = [
      {
        regex: `^(\\.\\./)+(${barred.filter((other) => other !== folder).join('|') || 'cli'})/`,
        message: 'Imports point down the layers, and games do not import each other.',
      },
    ];
    if (pure.includes(folder)) {
      patterns.push({
        regex: '^(node:|react|ink|chalk|env-paths)',
        message: 'Pure folders know nothing of Node, React or Ink.',
      });
    }
    return {
      files: [`source/${folder}/**`],
      rules: {
        'no-restricted-imports': ['error', { patterns }],
        'no-restricted-globals': pure.includes(folder)
          ? ['error', 'process', 'console', 'Buffer', 'setTimeout', 'performance']
          : 'off',
      },
    };
  }),
);

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  // Keeping control characters off the screen, and testing that, takes patterns that name them.
  { rules: { 'no-control-regex': 'off' } },
  { files: ['test/**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['source/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'react-hooks': reactHooks },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  layerRules,
);
