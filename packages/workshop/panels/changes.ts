import { html } from 'lit';
import { Job } from '../../elements/index.ts';
import { playedLines, type Rules } from '../../language/index.ts';
import { usualPlayers } from '../../solver/index.ts';
import { decimal, say } from '../../wording/index.ts';
import { baseOf, builtInRules } from '../base-game.ts';
import type { Bench } from '../bench.ts';
import { plural } from '../../authoring/index.ts';
import { options, valueIn } from '../controls.ts';
import { games } from '../starters.ts';
import { change, rowsOf, type Row } from './figures.ts';
import { measure, Measures, type Figure } from './measure.ts';
import type { Panel } from './panel.ts';

const AT_BEST =
  'One turn at best is played for its dice alone: far from the finish, and with no opening score to reach.';
const ENDLESS = 'Bots gave up on most games under these rules. Can they be won?';

function shown(figure: Figure | undefined, unit: Row['unit']): string {
  if (!figure) return '–';
  const value = decimal(figure.value * (unit === 'share' ? 100 : 1));
  return `${figure.exact ? '' : '≈\u00a0'}${value}${unit === 'share' ? '%' : ''}`;
}

function inWords(row: Row): string {
  const by = change(row);
  if (by === undefined) return '';
  if (!by && (row.ours.notBestFor || row.ours.atStart)) return '';
  if (!by) return row.ours.error || row.base!.error ? 'about the same' : 'the same';
  const [less, more] = {
    rounds: ['shorter', 'longer'],
    points: ['fewer', 'more'],
    share: ['less likely', 'more likely'],
  }[row.unit];
  const percent = Math.round(Math.abs(by) * 100);
  const size =
    percent === Infinity || row.unit === 'share' ? '' : percent ? `${say(percent)}% ` : 'slightly ';
  return by < 0 ? `▼ ${size}${less}` : `▲ ${size}${more}`;
}

/** What the row's figures do not show. */
function caveat(row: Row): unknown {
  const { notBestFor } = row.ours;
  const text =
    notBestFor &&
    `Not best play, which is not worked out with “${notBestFor}”. A player may do better.`;
  const starts = row.ours.atStart ?? row.base?.atStart;
  const notes = [text, starts && 'At the start of a game'].filter(Boolean);
  return notes.map((note) => html`<small>${note}</small>`);
}

const figuresView = (rows: Row[], base: Rules | undefined): unknown =>
  rows[0] &&
  html`<table id="figures">
    <tr>
      <th scope="col">On average</th>
      ${base && html`<th scope="col">${base.name}</th>`}
      <th scope="col">Yours</th>
    </tr>
    ${rows.map(
      (row) =>
        html`<tr class=${change(row) ? 'differs' : ''}>
          <th scope="row">${row.label}${caveat(row)}</th>
          ${base && html`<td>${shown(row.base, row.unit)}</td>`}
          <td>${shown(row.ours, row.unit)}<small>${inWords(row)}</small></td>
        </tr>`,
    )}
  </table>`;

function linesView(rules: Rules, base: Rules): unknown {
  const [ours, theirs] = [playedLines(rules.lines), playedLines(base.lines)];
  const only = (title: string, lines: string[], others: string[]): unknown => {
    const own = lines.filter((line) => !others.includes(line));
    return (
      own[0] &&
      html`<h3>${title}</h3>
        <pre>${own.join('\n')}</pre>`
    );
  };
  const parts = [only('Only in yours', ours, theirs), only(`Only in ${base.name}`, theirs, ours)];
  return parts.some(Boolean) ? parts : html`<p>So far, your rules are those of ${base.name}.</p>`;
}

/** What the house rules did to the game. The work is dropped as soon as the text changes. */
export function changesPanel(bench: Bench, redraw: () => void): Panel {
  const known = new WeakMap<Rules, Measures[]>();
  const subject = (rules: Rules, seats: number): Measures => {
    const bySeats = known.get(rules) ?? [];
    known.set(rules, bySeats);
    return (bySeats[seats] ??= new Measures(rules, seats));
  };
  /** A game picked to compare with, which holds until the text names another base. */
  let picked: { id: string; over: string } | undefined;
  let job: (Job & { rules: Rules; base?: Rules }) | undefined;

  const rest = (): void => {
    if (job?.state !== 'working') return;
    job.stop();
    job = undefined;
  };
  bench.on('edit', () => bench.pending && rest());

  return {
    rest,
    view(rules) {
      const written = baseOf(bench.draft.text) ?? '';
      const baseId = picked?.over === written ? picked.id : written;
      const base = builtInRules(baseId);
      const seats = Math.max(usualPlayers(rules), base?.players.min ?? 0);
      const tooMany = seats > (rules.players.max ?? Infinity);
      const ours = subject(rules, tooMany ? usualPlayers(rules) : seats);
      const theirs = base && subject(base, seats);
      if (!bench.pending && (job?.rules !== rules || job.base !== base)) {
        job?.stop();
        const work = measure(theirs ? [ours, theirs] : [ours]);
        job = Object.assign(new Job(work, redraw).start(), { rules, base });
      }
      const pick = (event: Event): void => {
        picked = { id: valueIn(event), over: written };
        redraw();
      };
      const { endless, unfinished, games: played, best } = ours;
      const rows = rowsOf(ours, theirs);

      return html`<label class="row"
          >Compare with
          <select @change=${pick}>
            ${options([{ id: '', name: 'Nothing' }, ...games], baseId)}
          </select></label
        >
        ${figuresView(rows, base)}
        ${
          job && job.state !== 'working'
            ? ''
            : html`<label class="row faint"
                >Working it out… <progress value=${job?.progress ?? 0}></progress
              ></label>`
        }
        ${unfinished ? html`<p class="notice">${endless ? ENDLESS : `${plural(unfinished, 'game')} did not end, and had to be left out.`}</p>` : ''}
        <p class="faint small">
          ${played[0] ? `≈ marks an estimate, from ${plural(played.length, 'whole game')} of ${plural(ours.seats, 'bot')}, in which every line counts.` : ''}
          ${rows.some((row) => row.ours === best) ? (rules.scoring.kind !== 'sheet' ? AT_BEST : best!.exact ? 'The score is that of best play.' : '') : ''}
        </p>
        ${base && linesView(rules, base)}`;
    },
  };
}
