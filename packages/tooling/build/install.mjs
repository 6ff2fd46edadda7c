// Lets `npm start` and `npm test` work by themselves in a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.package-lock.json'))
  execSync('npm ci --engine-strict --ignore-scripts --include=dev', { stdio: 'inherit' });
