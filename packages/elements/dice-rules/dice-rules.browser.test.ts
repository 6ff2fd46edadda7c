import { expect, fixture } from '@open-wc/testing';
import { html } from 'lit';
import { builtIn } from '../../games/index.ts';
import { parseRules } from '../../authoring/index.ts';
import { define } from '../base/index.ts';
import { DiceRules } from './dice-rules.ts';

define('dice-rules', DiceRules);

const texts = (card: Element, selector: string) =>
  [...card.shadowRoot!.querySelectorAll(selector)].map((found) => found.textContent!.trim());

describe('<dice-rules>', () => {
  it('has only the sections that the game needs', async () => {
    const headings = async (game: string) =>
      texts(await fixture(html`<dice-rules game=${game}></dice-rules>`), 'h3');
    expect(await headings('farkle')).to.eql([
      'What scores',
      'A turn',
      'House rules',
      'Winning',
      'Examples',
    ]);
    expect(await headings('left-right-kitty')).to.eql(['What the dice say', 'A turn', 'Winning']);
  });

  it('is accessible for every built-in game', async () => {
    const all = Object.keys(builtIn).map((game) => html`<dice-rules game=${game}></dice-rules>`);
    const page = await fixture(html`<div>${all}</div>`);
    expect([...page.children].every((card) => texts(card, 'li').length)).to.equal(true);
    await expect(page).to.be.accessible();
  });

  it('keeps names and notes as text', async () => {
    const { rules } = parseRules('based on: pig\ngame: <b>Al</b>\nnote: <img src=x> & so on');
    const card = await fixture(html`<dice-rules .given=${rules}></dice-rules>`);
    expect(texts(card, 'h2')).to.eql(['<b>Al</b>']);
    expect(texts(card, 'li')).to.include('<img src=x> & so on');
  });

  it('folds the fine print away', async () => {
    const rules = `based on: pig; hidden counter hits: 0; for each 6: add 1 to hits
      when you bank: gain hits; note: We count your hits.`;
    const card = await fixture(html`<dice-rules rules=${rules}></dice-rules>`);
    expect(texts(card, 'details:not([open]) summary')).to.eql(['The fine print']);
    expect(texts(card, 'details li')).to.have.length(2);
  });

  it('shows each kind of die in its colour, and a loaded one with its chances', async () => {
    const rules = `die red: 1 2; die blue: 1 3; weights of blue: 3 1; dice: 1 red, 1 blue
      1s = 1; target: 9`;
    const card = await fixture(html`<dice-rules rules=${rules}></dice-rules>`);
    expect(texts(card, '[part~=kind-red]')).to.have.length(2);
    expect(texts(card, '.side:has([part~=kind-blue]) small')).to.eql(['75%', '25%']);
  });

  it('draws pips, numerals on a die of many sides, and words', async () => {
    const sides = async (faces: string) => {
      const rules = `dice: 1; faces: ${faces}; any die = 1; target: 9`;
      const card = await fixture(html`<dice-rules rules=${rules}></dice-rules>`);
      return [...card.shadowRoot!.querySelectorAll('p .face')].map(
        (face) =>
          face.querySelector('text')?.textContent ??
          face.querySelector('path')!.getAttribute('d')!.split('h0').length - 1,
      );
    };
    expect(await sides('1 2 3 4 5 6 W')).to.eql([1, 2, 3, 4, 5, 6, 'W']);
    expect(await sides('1 to 7')).to.eql([...'1234567']);
  });
});
