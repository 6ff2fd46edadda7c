// The words that can stand inside a line. Each table has every kind, so that none can be forgotten.
import type { Amount, Effect, Rules, Who } from '../../language/index.ts';
import { pluralOf, type Names } from './names.ts';

/** The game being written, and the statement so far. Without rules, every sort of game is allowed for. */
export interface Scene {
  readonly rules: Rules | undefined;
  readonly names: Names;
  readonly typed: string;
}

const only = (fits: unknown, ...words: string[]): string[] => (fits ? words : []);

const has = ({ rules }: Scene, test: (rules: Rules) => unknown): unknown => !rules || test(rules);

const hasTokens = (scene: Scene): unknown => has(scene, ({ tokens }) => tokens);

const scoresBy = (scene: Scene, ...ways: string[]): unknown =>
  has(scene, ({ scoring }) => ways.includes(scoring.kind));

/** Whether the statement is a line for one of these events. */
const follows = ({ typed }: Scene, events: string): boolean =>
  new RegExp(`^(?:when (?:you |your |the )?)?(?:${events})\\b`, 'i').test(typed);

const DURING_A_GO = 'roll|keep|get hot dice|for each|you may';
const AFTER_A_ROUND = '(?:win|lose) the round';

export function effects(scene: Scene): string[] {
  const { counters } = scene.names;
  const [during, settled] = [follows(scene, DURING_A_GO), follows(scene, AFTER_A_ROUND)];
  const playing = !follows(scene, 'game ends');
  const tokens = playing && hasTokens(scene);
  const atStake = during && scoresBy(scene, 'lines');
  const byKind: Record<Effect['kind'], string[]> = {
    gain: ['gain 500'],
    lose: ['lose 500'],
    'lose all': ['lose all points'],
    farkle: only(during && scoresBy(scene, 'lines', 'hand', 'none'), 'farkle'),
    win: only(playing, 'win the game'),
    add: [
      ...counters.map((name) => `add 1 to ${name}`),
      ...only(atStake, 'add 100 to turn points'),
    ],
    take: counters.map((name) => `take 1 from ${name}`),
    set: counters.map((name) => `set ${name} to 0`),
    ask: only(playing, ...counters.map((name) => `ask for ${name} from 1 to 6`)),
    'ask word': only(playing, ...counters.map((name) => `ask for ${name} from odds, evens`)),
    'go again': only(playing && !settled && !follows(scene, 'turn ends'), 'go again'),
    reroll: only(
      follows(scene, 'roll') && has(scene, ({ together }) => !together),
      'the roll does not count',
    ),
    miss: only(playing, 'miss a turn'),
    'cross out': only(playing && scoresBy(scene, 'sheet'), 'cross out a box'),
    'go out': only(playing, 'go out'),
    'go out safe': only(playing, 'go out safe'),
    'win round': only(playing && !settled && scoresBy(scene, 'lines', 'hand'), 'win the round'),
    make: ['make each rival lose 100', 'make the next player gain 100'],
    'send back': only(follows(scene, 'land on'), 'they go back to their previous total'),
    'pass left': only(tokens, 'pass a token left'),
    'pass right': only(tokens, 'pass a token right'),
    'feed kitty': only(tokens, 'put a token in the kitty'),
    'draw tokens': only(tokens, 'take a token from the kitty'),
    'take kitty': only(tokens, 'take the kitty'),
    'take tokens': only(tokens, 'take a token from a rival'),
    'give tokens': only(tokens, 'give a token to the next player'),
  };
  return Object.values(byKind).flat();
}

/** What `make` can have others do. */
export const deeds = (scene: Scene): string[] =>
  effects(scene).filter(
    (words) => !/^(?:make|farkle|go again|the|give)|(?:rival|turn points)$/.test(words),
  );

export function whos(scene: Scene): string[] {
  const settled = follows(scene, AFTER_A_ROUND);
  const byKind: Record<Who['kind'], string[]> = {
    'each rival': ['each rival'],
    'a rival': only(!follows(scene, 'game ends'), 'a rival'),
    'next player': ['the next player'],
    'previous player': ['the previous player'],
    leader: ['the leader'],
    'lowest player': ['the lowest player'],
    'round winner': only(settled, "the round's winner"),
    'round loser': only(settled, "the round's loser"),
    whose: ['each rival whose total is 0'],
  };
  return Object.values(byKind).flat();
}

/** What can follow `each rival whose`. */
export const theirs = (scene: Scene): string[] => [
  ...scene.names.ownCounters,
  ...['total', 'round score', 'seat', ...only(hasTokens(scene), 'tokens')],
];

export function terms(scene: Scene): string[] {
  const { counters, answers, boxes, faces } = scene.names;
  const matched = scene.typed.includes('=');
  const last = pluralOf(faces.at(-1)!);
  const byKind: Record<Amount['kind'], string[]> = {
    counter: [...counters],
    word: [...answers],
    face: only(matched || follows(scene, 'for each die'), 'face'),
    sum: only(matched, 'sum'),
    total: ['total'],
    'new total': ['new total'],
    'turn points': ['turn points'],
    round: ['round'],
    'sum of all': ['sum of all dice'],
    'sum of others': only(
      has(scene, ({ settings }) => settings.qualify),
      'sum of the other dice',
    ),
    'sum of': only(/^\d/.test(last), `sum of ${last}`),
    'number of': [`number of ${last}`],
    showing: ['number of dice showing round'],
    'highest die': ['highest die'],
    'lowest die': ['lowest die'],
    alike: only(matched && scoresBy(scene, 'lines'), 'three of a kind', 'double three of a kind'),
    times: only(/ times\b.*:/i.test(scene.typed), 'times'),
    'round score': ['round score'],
    'rolls made': ['rolls made'],
    'dice kept': ['dice kept'],
    'dice left': ['dice left'],
    seat: ['seat'],
    players: ['players'],
    tokens: only(hasTokens(scene), 'tokens'),
    kitty: only(hasTokens(scene), 'kitty'),
    'open tiles': only(
      has(scene, ({ settings }) => settings.tiles),
      'sum of open tiles',
    ),
    box: boxes.map((name) => `box ${name}`),
    // These are typed, not picked.
    number: [],
    if: [],
    '+': [],
    '-': [],
    x: [],
    '/': [],
  };
  return Object.values(byKind).flat();
}

export function patterns({ names: { faces }, rules }: Scene): string[] {
  const words = faces.filter((face) => typeof face === 'string');
  const withDice = (least: number, ...shapes: string[]): string[] =>
    only((rules?.dice ?? 6) >= least, ...shapes);
  const runs = (least: number, ...shapes: string[]): string[] =>
    words[0] ? [] : withDice(least, ...shapes);
  return [
    ...words.flatMap((face) => [face, `a ${face}`, ...withDice(2, `two ${pluralOf(face)}`)]),
    'any die',
    ...withDice(2, 'pair'),
    ...withDice(4, 'two pairs'),
    ...withDice(6, 'three pairs'),
    ...withDice(3, 'three of a kind', `three ${pluralOf(faces.at(-1)!)}`),
    ...withDice(4, 'four of a kind'),
    ...withDice(5, 'five of a kind', 'full house'),
    ...withDice(6, 'six of a kind', 'four of a kind and a pair', 'two triples'),
    ...runs(3, 'straight'),
    ...runs(4, 'run of 4'),
    ...runs(5, 'run of 5', '1 2 3 4 5', '2 3 4 5 6'),
    ...runs(2, `total of ${Math.floor(3.5 * (rules?.dice ?? 6))}`),
  ];
}

/** The left sides of `when` lines that need no pattern. */
export const events = (scene: Scene): string[] => [
  'when your turn starts',
  'when you roll',
  ...only(scoresBy(scene, 'lines'), 'when you keep', 'when you get hot dice', 'when you farkle'),
  ...only(scoresBy(scene, 'lines', 'hand', 'sheet'), 'when you score'),
  'when your turn ends',
  ...only(scoresBy(scene, 'lines', 'hand'), 'when you win the round', 'when you lose the round'),
  'when the game ends',
  'for each die',
];
