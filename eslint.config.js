import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.testkit.ts', 'test/**'];

export default ts.config(
  { ignores: ['**/dist/', '**/.scratch/', '**/.svelte-check/', '**/.turbo/'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.cjs'],
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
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
