import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.testkit.ts', 'test/**'];

const games = { regex: 'rulesets/(?!registry)', message: 'Only a registry may name a game.' };
const colyseus = {
  regex: 'colyseus',
  message: 'Colyseus stays in server/src/room and client/src/connection.',
};
const node = { regex: '^node:', message: 'This code also runs in a browser.' };
const server = { regex: '@cantina/server|/server/src', message: 'Imports run client → shared ← server.' };
const client = { regex: '@cantina/client|/client/src', message: 'Imports run client → shared ← server.' };
const above = (folders) => ({
  regex: `/(${folders})/`,
  message: 'Imports run rulesets → table, map → engine.',
});

function forbid(folder, ...patterns) {
  return {
    files: [`${folder}/**`],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default ts.config(
  { ignores: ['**/dist/', '.scratch/', '**/.turbo/'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{shared,server,client}/src/**/*.{ts,svelte}'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
    },
  },
  {
    files: tests,
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  forbid('shared/src', node, server, client, colyseus),
  forbid('shared/src/packs', node, server, client, colyseus, above('rulesets|simulation')),
  forbid('shared/src/table', node, server, client, colyseus, above('map|rulesets|protocol|simulation')),
  forbid('shared/src/map', node, server, client, colyseus, above('table|packs|rulesets|protocol|simulation')),
  forbid(
    'shared/src/engine',
    node,
    server,
    client,
    colyseus,
    above('table|map|rulesets|protocol|simulation'),
  ),
  {
    files: ['shared/src/**'],
    ignores: tests,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a Random.' },
        { object: 'Date', property: 'now', message: 'Shared code has no clock.' },
      ],
    },
  },
  {
    files: ['shared/src/map/**', 'shared/src/rulesets/skirmish/**'],
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[object.name=Math][property.name=/^(a?(sin|cos|tan)h?|atan2|hypot|pow|exp|log)$/]',
          message: 'Its last digits vary by machine, and geometry must not.',
        },
      ],
    },
  },
  forbid('server/src', client, games, colyseus),
  forbid('server/src/room', client, games),
  forbid('client/src', node, server, games, colyseus),
  forbid('client/src/connection', node, server, games),
  forbid('client/src/rulesets', node, server, colyseus),
  {
    files: ['client/src/rulesets/*/**'],
    ignores: ['**/context.ts', 'client/src/rulesets/{pbta,combat}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CallExpression[callee.name=useTable]',
          message: 'Call the game’s own useGame, whose send is typed.',
        },
      ],
    },
  },
);
