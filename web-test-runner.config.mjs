import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { launchOptions } from './packages/tooling/testing/browsers.mjs';

export default {
  files: 'packages/**/*.browser.test.ts',
  nodeResolve: true,
  // Key presses go to the page that has focus, so there is one page at a time.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: launchOptions() })],
  plugins: [esbuildPlugin({ ts: true, json: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  testFramework: { config: { timeout: 30_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
};
