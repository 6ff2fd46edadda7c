export { trayStyles } from './row.styles.ts';
export { tray } from './row.ts';
export { tileRow } from './tiles.ts';
export { tileStyles } from './tiles.styles.ts';
export { trayDie, type TrayDie } from './tray.ts';
export { trayDieStyles } from './tray.styles.ts';
