#!/usr/bin/env node
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './run.ts';

// A reader that has seen enough (`| head`) is no fault: drop the rest, and keep the exit status.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

void run(process.argv.slice(2), {
  stdout: process.stdout,
  stderr: process.stderr,
  dist: dirname(dirname(fileURLToPath(import.meta.url))),
}).then((status) => (process.exitCode = status));
