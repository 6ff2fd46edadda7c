export { tileRow } from './tiles.ts';
export { tray, type TrayDie } from './tray.ts';
export { trayStyles } from './tray.styles.ts';
