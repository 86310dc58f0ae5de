import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noCircles } from './scripts/no-circles.mjs';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const PLATFORM = ['electron', 'better-sqlite3', 'node:*'];

/** Each folder of src-main, and the others that it may import. Any may import src-shared. */
const MAY_IMPORT = {
  engine: [],
  upgrade: [],
  files: [],
  bots: ['engine'],
  store: ['upgrade', 'files'],
  games: ['engine', 'bots', 'store', 'upgrade', 'decks'],
  decks: ['engine', 'bots', 'store', 'files'],
  library: ['engine', 'bots', 'games', 'store', 'upgrade', 'files'],
  ratings: ['store', 'files'],
  puzzles: ['engine', 'bots', 'games', 'store', 'upgrade'],
  review: ['engine', 'bots', 'games', 'store', 'puzzles'],
  challenges: ['engine', 'games', 'store'],
  cli: ['engine', 'bots', 'decks', 'library', 'files', 'review', 'games', 'upgrade'],
  network: ['games', 'store', 'files'],
  desktop: [
    'network',
    'bots',
    'games',
    'decks',
    'library',
    'store',
    'files',
    'ratings',
    'puzzles',
    'review',
    'challenges',
  ],
};
/** What else is out of bounds. Only desktop/ knows Electron. */
const MAY_NOT_USE = { engine: [...PLATFORM, '@shared/text/*'], upgrade: PLATFORM, desktop: [] };

/** Where the main process writes for people: the command line, menus, dialogs and files, and the check of a game file. */
const MAY_MAKE_SENTENCES = [
  'src-main/{cli,desktop}/**',
  'src-main/**/*-csv.ts',
  'src-main/decks/{write-deck,files/read-card}.ts',
  'src-main/games/companion/report.ts',
  'src-main/library/check-events.ts',
];
const BARE_TEXT = [
  ':not(SvelteStyleElement) > SvelteText[value=/[a-z]{2}/i]:not([value="Colōris Arcānum"])',
  'SvelteAttribute[key.name=/^(aria-label|label|title|placeholder|alt|text|note|message)$/] > SvelteLiteral[value=/[a-z]{2}/i]',
];

const MAIN_FOLDERS = readdirSync(join(import.meta.dirname, 'src-main'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const forbid = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

function importRule(folder) {
  const allowed = MAY_IMPORT[folder];
  if (!allowed) throw new Error(`Say in MAY_IMPORT what src-main/${folder} may import.`);
  const others = [...MAIN_FOLDERS, 'src-renderer'].filter(
    (other) => other !== folder && !allowed.includes(other),
  );
  const message = `${folder}/ imports only ${[...allowed, 'src-shared'].join(', ')}. See docs/development.md.`;
  const packages = MAY_NOT_USE[folder] ?? ['electron'];
  return forbid(
    [`src-main/${folder}/**`],
    { regex: `^(\\.\\./)+(${others.join('|')})(/|$)`, message },
    ...(packages.length > 0 ? [{ group: packages, message: `${folder}/ may not use this.` }] : []),
  );
}

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: ['src-renderer/**', 'e2e/**'], languageOptions: { globals: globals.browser } },
  { files: ['scripts/**', '*.js'], languageOptions: { globals: globals.node } },
  {
    plugins: { local: { rules: { 'no-circles': noCircles } } },
    rules: {
      eqeqeq: 'error',
      'local/no-circles': 'error',
      // It cannot tell state from a collection that is built and thrown away.
      'svelte/prefer-svelte-reactivity': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },

  forbid(['src-shared/**'], {
    group: [...PLATFORM, '**/src-main/**', '**/src-renderer/**'],
    message: 'The vocabulary depends on nothing.',
  }),
  forbid(['src-renderer/**'], {
    group: [...PLATFORM, '**/src-main/**'],
    message: 'The renderer imports only src-shared.',
  }),
  MAIN_FOLDERS.map(importRule),
  {
    files: ['src-main/**'],
    ignores: [...TESTS, ...MAY_MAKE_SENTENCES],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportDeclaration[source.value=/text.(english|languages?|pseudo)$/]',
          message: 'Send a phrase, and let the screen put it into words.',
        },
      ],
    },
  },
  {
    files: ['src-renderer/**/*.svelte'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...BARE_TEXT.map((selector) => ({ selector, message: 'Wording belongs in src-shared/text/en.' })),
      ],
    },
  },
  {
    files: ['src-main/engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
