import '../entries/storage.ts';
import { handOverStyles } from './hand-over.ts';
import { menuStyles } from './menu.styles.ts';
import { renderMenu } from './menu.ts';

export default { renderMenu, styles: [menuStyles, handOverStyles] };
