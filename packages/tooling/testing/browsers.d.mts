import type { LaunchOptions } from 'puppeteer-core';

export const browserName: 'chromium' | 'firefox';
export function launchOptions(): LaunchOptions;
