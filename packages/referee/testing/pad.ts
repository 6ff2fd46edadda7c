import type { Move } from '../../engine/index.ts';
import { parseLayers, parsePlayers, parseRecord } from '../../language/index.ts';
import { sayAll } from '../../wording/index.ts';
import { pageOf, Referee, Saves, Scorekeeper, takeUp, winsIn, type Store } from '../index.ts';

/** What the tabs of one browser share. */
export class Storage extends Map<string, string> {
  /** The name of the error that a write throws. */
  failing: string | undefined;

  /** A tab's own way to it. */
  tab = (): Store => ({
    keys: () => [...this.keys()],
    get: (key) => this.get(key) ?? null,
    set: (key, text) => {
      if (this.failing) throw new DOMException('', this.failing);
      this.set(key, text);
    },
    remove: (key) => this.delete(key),
  });
}

/** A score pad with no screen, in a tab of its own. It hears of other tabs only by `saves.catchUp`. */
export class Pad {
  readonly rules;
  readonly saves: Saves;
  readonly keeper: Scorekeeper;
  /** The latest words for the ear. */
  speech = '';
  readonly events: string[] = [];

  constructor(
    readonly ruleText = 'based on: pig',
    readonly players = 'Ann, Bob',
    readonly storage = new Storage(),
    readonly save = 'pad',
  ) {
    this.rules = parseLayers([ruleText]).rules!;
    this.saves = new Saves(
      storage.tab(),
      () => {},
      (referee, fromOtherTab, before) => {
        takeUp(this.keeper, fromOtherTab, before);
        if (!referee) this.saves.follow(new Referee(this.rules, parsePlayers(players)));
      },
    );
    this.keeper = new Scorekeeper(this.saves, {
      speak: (sentences) => (this.speech = sayAll(sentences)),
      moved: (player, { type }) => this.events.push(`${player} ${type}`),
      turned: ({ view: { current, winners } }) => this.events.push(current ?? `won by ${winners}`),
    });
    this.saves.use(save, this.rules, players);
  }

  /** The same page again, or another of the same site. */
  reopened = (ruleText = this.ruleText) => new Pad(ruleText, this.players, this.storage, this.save);

  get view() {
    return this.keeper.referee.position.view;
  }

  get totals() {
    return this.view.players.map(({ total }) => total);
  }

  get said() {
    return sayAll(this.keeper.said);
  }

  get marks() {
    return pageOf(this.keeper.referee, Infinity).marks;
  }

  get tally() {
    return Object.fromEntries(winsIn(this.rules, this.saves.earlier(), this.saves.referee)!);
  }

  /** A number is a written turn, and anything else a move as a record has it. */
  enter(...moves: (number | string)[]): this {
    for (const move of moves) {
      const text = typeof move === 'number' ? `write ${move}` : move;
      const { entries } = parseRecord(`players: A\n${text}`).record!;
      this.keeper.act(entries.map((entry) => (entry as { move: Move }).move));
    }
    return this;
  }

  /** Taps a player's first mark of a round. */
  change(player: string, round: number): this {
    this.keeper.mend(this.marks.find((mark) => mark.player === player && mark.round === round)!);
    return this;
  }
}
