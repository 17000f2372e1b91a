import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  {
    ignores: [
      'target',
      'test-results',
      'src-tauri',
      'ui/dist*',
      'ui/wasm',
      'ui/src/bindings',
      '**/*.generated.ts',
    ],
  },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // svelte-check knows the names that ESLint cannot see, such as a component's generics.
      'no-undef': 'off',
      // A snippet has to name a parameter in order to skip it.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_$', varsIgnorePattern: '^_$' }],
    },
  },
  {
    files: ['ui/src/**/*.svelte'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          ':not(SvelteStyleElement) > SvelteText[value=/[a-z]/i]',
          'SvelteAttribute[key.name=/^(aria-label|label|title|alt|placeholder)$/] > SvelteLiteral[value=/[a-z]/]',
        ].map((selector) => ({ selector, message: 'Text belongs in the message catalogue.' })),
      ],
    },
  },
  {
    files: ['ui/src/**'],
    ignores: ['ui/src/platform/tauri.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['@tauri-apps/*'], message: 'Only platform/tauri.ts talks to Tauri.' }] },
      ],
    },
  },
);
