export const named = (name: string | RegExp) =>
  typeof name === 'string' ? new RegExp(`^${name.replace(/[^\w\s]/g, '\\$&')}$`) : name;

/** Uses a pad as a person does, by what its controls say: from inside a browser, or from outside. */
export abstract class Fingers {
  /** Waits for the pad, and gives the visible text of everything in it that matches. */
  abstract texts(selector: string): Promise<string[]>;
  abstract attributes(selector: string, name: string): Promise<(string | null)[]>;
  /** Taps the first control whose name or text is, or matches, this. */
  abstract tap(name: string | RegExp, within?: string): Promise<void>;
  /** Replaces what is in a text field. */
  abstract type(field: string, text: string): Promise<void>;

  text = async (selector: string) => (await this.texts(selector)).join(' | ');
  /** The row that decides the game. */
  totals = () => this.texts('.paper tr.total td');
  names = () => this.texts('.paper thead bdi');
  status = () => this.text('[part=status] strong');
  speech = () => this.text('[role=status]');
  notices = () => this.text('[part=notice]');

  change = (player: string, round: number) =>
    this.tap(new RegExp(`Change: ${player}, round ${round}$`));

  async taps(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.tap(name);
  }

  async setUp(...names: string[]): Promise<void> {
    for (const [seat, name] of names.entries()) {
      if ((await this.texts('.setup [type=text]')).length <= seat) await this.tap('Add a player');
      await this.type(`Player ${seat + 1}`, name);
    }
    await this.tap('Start the game');
  }

  async amount(points: number): Promise<void> {
    for (const digit of String(points)) await this.tap(digit, '.keypad button');
  }

  /** One turn after another on the number pad, insisting on any that the dice could not give. */
  async write(...turns: (number | 'farkle')[]): Promise<void> {
    for (const turn of turns) {
      if (turn !== 'farkle') await this.amount(turn);
      await this.tap(turn === 'farkle' ? /!$/ : 'Write', '.entry button');
      if ((await this.texts('.anyway'))[0]) await this.tap(/anyway$/);
    }
  }

  async fill(box: string, value: number | string): Promise<void> {
    await this.tap(`Fill ${box}`);
    await this.tap(String(value), '.entry button');
  }

  async roll(...faces: (number | string)[]): Promise<void> {
    for (const face of faces) await this.tap(String(face), '.sides button');
  }
}
