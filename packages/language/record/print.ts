import { BEFORE_FARKLE, questionOf, roleOf, type Move } from '../../engine/index.ts';
import { diceCount } from '../print/pattern.ts';
import { inQuotes, oneLine, printName, printPlayers } from './names.ts';
import type { GameRecord } from './record.ts';

/** A cell, "Ones (Down)", needs no quotes either. */
function printBox(name: string): string {
  const parts = /^([^(]+) \(([^(]+)\)$/.exec(name)?.slice(1);
  return parts?.every((part) => printName(part) === part) ? name : printName(name);
}

export function printMove(move: Move): string {
  const { type } = move;
  if ('faces' in move) {
    const { faces, kinds } = move;
    if (!kinds?.length) return [type, ...faces].join(' ');
    return `${type} ${faces.map((face, at) => `${kinds[at] ?? ''} ${face}`).join(', ')}`;
  }
  if (type === 'shut') return [type, ...move.tiles].join(' ');
  if (type === 'say') return `say ${move.value}`;
  if (type === 'choose') return `choose ${printName(move.button)}`;
  if (type === 'score') return `score ${printBox(move.box)}`;
  if (type === 'write')
    return `write ${move.points}${move.box === undefined ? '' : ` in ${printBox(move.box)}`}${move.joker ? ' as joker' : ''}`;
  if (type === 'farkle') {
    const points = BEFORE_FARKLE.points(move);
    if (points !== undefined) return `farkle ${BEFORE_FARKLE.word} ${points}`;
    return move.dice === undefined ? type : `farkle with ${diceCount(move.dice)}`;
  }
  if (!('name' in move)) return type;
  if (type !== 'adjust') return `${type} ${printName(move.name)}`;
  const { points = 0, counter, melded } = move;
  // Without quotes, Ann's tokens could be taken for a player called Ann Tokens.
  const named = `${type} ${(counter ? inQuotes : printName)(move.name)}`;
  const change = `${named} ${counter ? `${counter} ` : ''}${points < 0 ? '' : '+'}${points}`;
  return melded ? `${points ? `${change}; ` : ''}${named} melded` : change;
}

/** What is done with a roll stands on that roll's line. */
const follows = (move: Move): boolean =>
  move.type !== 'roll' &&
  (['goes on', 'closes'].includes(roleOf(move)) || questionOf(move) === 'knock');

export function printRecord({ format, ruleLines, players, entries, totals }: GameRecord): string {
  const lines = format ? [`format: ${format}`] : [];
  for (const line of ruleLines ?? []) lines.push(`rule: ${line}`);
  lines.push(`players: ${printPlayers(players)}`);
  let open = false;
  for (const entry of entries) {
    if ('note' in entry) lines.push(`note: ${oneLine(entry.note)}`.trim());
    else if (entry.player !== undefined)
      lines.push(`${printName(entry.player)}: ${printMove(entry.move)}`);
    else if (open && follows(entry.move)) lines.push(`${lines.pop()!}; ${printMove(entry.move)}`);
    else lines.push(printMove(entry.move));
    open = 'move' in entry;
  }
  if (totals) lines.push(`totals: ${totals.join(', ')}`);
  return `${lines.join('\n')}\n`;
}
