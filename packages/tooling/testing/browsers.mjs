import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import process from 'node:process';

const BROWSERS = {
  chromium: {
    setting: 'CHROME_PATH',
    // The headless shell opens a page five times as fast as the whole browser does.
    commands: [
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    ],
    places: ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
    install: 'sudo apt-get install chromium-headless-shell',
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    places: ['/Applications/Firefox.app/Contents/MacOS/firefox'],
    install: 'sudo apt-get install firefox-esr',
  },
};

// Desktops use BROWSER for their default browser too, so any other value means Chromium.
export const browserName = process.env.BROWSER === 'firefox' ? 'firefox' : 'chromium';

function find({ setting, commands, places, install }) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  const chosen = process.env[setting];
  const path = (chosen ? [chosen] : [...onPath, ...places]).find((each) => existsSync(each));
  if (path) return path;
  throw new Error(
    `The browser tests need ${browserName}, and ${chosen ? `there is none at ${chosen}` : 'none is on PATH'}. ` +
      `Install it (on Debian: ${install}), or set ${setting} to where it is.`,
  );
}

/** Puppeteer's options for the browser under test. */
export function launchOptions() {
  const executablePath = find(BROWSERS[browserName]);
  if (browserName === 'firefox') return { browser: 'firefox', executablePath, args: [] };
  // Every new window would load the address bar's own pages, which takes longer than most tests.
  const unused = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess';
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--disable-component-update',
    `--disable-features=${unused}`,
  ];
  // Chromium will not start as root with its sandbox on.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  return { executablePath, args, headless: executablePath.includes('headless') ? 'shell' : true };
}
