import type { LitElement } from 'lit';
import type { Scorekeeper } from '../../referee/index.ts';
import type { Dialog } from '../base/index.ts';

/** What the parts of a pad share. */
export interface Desk {
  readonly host: LitElement;
  readonly keeper: Scorekeeper;
  readonly dialog: Dialog;
  readonly sendFocus: () => void;
}
