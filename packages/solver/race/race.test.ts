import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { seededDice, start, type State } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import type { Policy } from '../advice/ranking.ts';
import { finish, simulate, type BotName } from '../index.ts';
import { kitOf } from '../lines/kit.ts';
import type { Tuned } from '../gate.ts';
import { upTo } from '../rolls.ts';
import { search } from '../testing/brute-force.ts';
import { annWins } from '../testing/race.ts';
import { assertNear, position, randomRules, rulesOf } from '../testing/rules.ts';
import { solveRace } from './answer.ts';
import { racePolicies } from './policy.ts';
import { exactRace } from './race.ts';
import { largestGap, untilRest } from './rest.ts';
import { Sweep } from './sweep.ts';

/** A longer run: SOLVER_RULES=200 node --import tsx --test packages/solver/race/race.test.ts */
const COUNT = Number(process.env.SOLVER_RULES ?? 6);

const raced = (from: State) => finish(solveRace(finish(kitOf(from.program as Tuned))!, from));

/** Each move's chance must lie between those with the cut-off lost and won. Gives the moves found best. */
function compare(rules: Rules, room: number, gap: number, samples = 40): Set<string> {
  const found = search(start(rules, ['Ann', 'Bob']), annWins(rules, room));
  const [lower, upper] = [found.values(0), found.values(1)];
  const random = seededDice(found.states.length);
  const best = new Set<string>();
  const asked = found.states.flatMap(({ asking }, at) => (asking ? at : []));
  for (let sample = 0; sample < samples; sample++) {
    const among = sample % 3 || !asked[0] ? undefined : asked;
    const nth = random(Math.ceil((among ?? found.states).length / (sample % 2 ? 6 : 1)));
    const at = sample && (among?.[nth] ?? nth);
    const from = found.states[at]!;
    const what = `${rules.lines.join('; ')} at ${JSON.stringify([from.players, from.current, from.turn])}`;
    const result = raced(from);
    // Totals far apart, which poor play leads to, and halved points are beyond the chart.
    if (at && 'line' in result && result.line === 'adjust') continue;
    assert.ok('value' in result, `${JSON.stringify(result)}: ${what}`);
    best.add(JSON.stringify(result.moves![0]!.move));
    assert.equal(result.moves!.length, lower(at).length, what);
    lower(at).forEach(({ move, value: least }, index) => {
      const most = upper(at)[index]!.value;
      const own = result.moves!.find((each) => JSON.stringify(each.move) === JSON.stringify(move))!;
      // Insurance is shown not to pay before the last round, and no more.
      if (move !== 'roll' && move.type === 'insure' && own !== result.moves![0]) return;
      const value = from.current ? 1 - own.value : own.value;
      const within = (most - least) / 2 + result.error + 1e-8;
      assertNear(value, (least + most) / 2, within, `${JSON.stringify(move)}: ${what}`);
      if (!at) assert.ok(most - least < gap, `the search is ${most - least} wide: ${what}`);
    });
  }
  return best;
}

const SHORT = 'dice: 2; faces: 1 1 2 x x; 1s = 1; 2s = 2; hot dice: off';

test('an optional knock agrees with brute force, for each kind of last round and of tie', () => {
  for (const lines of [
    'meld: 3',
    'minimum: 3',
    'tie: shared; last round: one roll each',
    'last round: roll until ahead',
    'last round: finish the round',
    'last round: until the lead holds',
  ]) {
    const best = compare(rulesOf(`${SHORT}; target: 4; knock: optional; ${lines}`), 9, 1e-6);
    assert.ok(best.has('{"type":"knock"}') && best.has('{"type":"play on"}'), lines);
  }
});

test('lines about farkles agree with brute force', () => {
  for (const lines of [
    'greedy: on; meld: 2',
    'when you farkle 2 times in a row: lose 2; negative totals: on',
    'when you farkle with 2 dice 2 or more times: gain times; meld: 3',
    'when you farkle with 2 dice: lose all points and gain 2; last round: finish the round',
    'counter Strikes: 0; when you farkle: add 1 to Strikes; when you farkle if Strikes is 1: lose 1 and take 2 from Strikes',
  ])
    compare(rulesOf(`${SHORT}; target: 5; ${lines}`), 12, 1e-3);
});

test('a loss beside an optional knock agrees with brute force', () => {
  compare(
    rulesOf(`${SHORT}; target: 3; knock: optional; when you farkle with 2 dice: lose all points`),
    16,
    0.02,
  );
});

test('random races agree with brute force', () => {
  const lists = [
    ['dice: 2'],
    ['faces: 1 2 x', 'faces: 1 1 2 x y'],
    ['1s = 1'],
    ['2s = 2', '2s = 0', '2s = 1; two 2s on the first roll = 4'],
    ['hot dice: off', 'rolls: 2', 'rolls: 2; hot dice: forced'],
    ['', 'meld: 3', 'minimum: 2', 'stop only if turn points are not 2'],
    ['target: 3', 'target: more than 3'],
    ['', 'knock: optional'],
    [
      '',
      'none',
      'one roll each',
      'roll until ahead',
      'finish the round',
      'until the lead holds',
    ].map((kind) => kind && `last round: ${kind}`),
    ['', 'tie: shared'],
    ['', '', 'when you farkle 2 times in a row: lose 1', 'when you roll two 2s: win the game'],
  ];
  for (const rules of randomRules(COUNT, seededDice(`race ${COUNT}`), lists))
    compare(rules, 8, 0.3);
});

test('the chaser insures where a farkle that pays would then win', () => {
  const rules = rulesOf(
    'dice: 2; faces: 1 2 x x x; 1s = 50; 2s = 100; target: 50; insurance: on; when you farkle with 2 dice: gain 150',
  );
  for (const lead of [200, 250]) {
    const found = search(position(rules, `write ${lead}`), annWins(rules, 200));
    const wanted = found.values(0);
    const best = found.states.map((from, at) => {
      if (from.turn.points % 50 || from.turn.points > 400) return undefined;
      const result = raced(from);
      assert.ok('value' in result, JSON.stringify(result));
      const least = Math.min(...wanted(at).map(({ value }) => value));
      assertNear(result.value, least, 1e-6, JSON.stringify(from.turn));
      return result.moves![0]!.move;
    });
    assert.ok(best.some((move) => typeof move === 'object' && move.type === 'insure'));
  }
});

test('insurance is left out only where it is shown never to pay', () => {
  const value = (text: string) =>
    raced(position(rulesOf(`based on: farkle; target: 1000; ${text}`), ''));
  assert.deepEqual(value('insurance: on'), value(''));
  const pays = 'dice: 2; faces: 1 x x x x; 1s = 8; hot dice: forced; target: 16; last round: none';
  assert.deepEqual(raced(position(rulesOf(`${pays}; insurance: on`), '')), {
    line: 'insurance: on',
    because: 'rule',
  });
});

test('where insurance pays, the race still guides play, but does not call that exact', () => {
  const rules = rulesOf(
    'dice: 2; faces: 1 x x x x; 1s = 8; hot dice: forced; target: 32; last round: none; insurance: on',
  );
  const policies: Policy[] = [];
  finish(racePolicies(finish(kitOf(rules as Tuned))!, 2, (policy) => policies.push(policy)));
  const from = position(rules, 'roll 1 1; keep 1 1');
  const wanted = search(from, annWins(rules, 64)).values(0)(0);
  const best = wanted.reduce((most, each) => (each.value > most.value ? each : most));
  const { moves, unit, exact } = policies.at(-1)!.advise(from)!;
  assert.deepEqual([moves[0]!.move, unit, exact], [best.move, 'win', false]);
  assertNear(moves[0]!.value, best.value, 0.01);
});

test('a race of minutes is begun only for someone who asks', () => {
  const kit = finish(kitOf(rulesOf('based on: farkle; target: 70000') as Tuned))!;
  assert.deepEqual(finish(exactRace(kit)), { line: 'target: 70,000', because: 'size' });
  const begun = exactRace(kit, true);
  assert.ok(upTo(1000).every(() => !begun.next().done));
});

test('insurance is in the way wherever brute force finds a use for it', () => {
  const named = ['1 1 2 2 x', '1 2 x x x'].flatMap((faces) =>
    ['optional', 'forced'].map((hot) => {
      const rules = rulesOf(
        `dice: 2; faces: ${faces}; 1s = 1; 2s = 2; hot dice: ${hot}; rolls: 2; target: 5; last round: none; insurance: on`,
      );
      const found = search(position(rules, ''), annWins(rules, 8));
      const values = found.values(0);
      const pays = found.states.some(({ current }, at) => {
        const chances = values(at).map(({ value }) => (current ? 1 - value : value));
        const nth = values(at).findIndex(({ move }) => move !== 'roll' && move.type === 'insure');
        return nth >= 0 && chances[nth]! > Math.max(...chances.toSpliced(nth, 1)) + 1e-9;
      });
      const result = raced(found.states[0]!);
      if (pays) assert.ok('line' in result, rules.lines.join('; '));
      if ('value' in result) assertNear(result.value, values(0)[0]!.value, 1e-9);
      return 'line' in result;
    }),
  );
  assert.ok(named.includes(true) && named.includes(false));
});

test('Farkle has the values of an independent program', () => {
  for (const [lines, wanted] of [
    ['target: 2000', 0.5636884461],
    ['target: 2000; knock: automatic', 0.564247045],
    ['target: 1000; greedy: on', 0.572161802],
  ] as const) {
    const result = raced(position(rulesOf(`based on: farkle; ${lines}`), ''));
    assert.ok('value' in result && result.error < 1e-6);
    assertNear(result.value, wanted, result.error + 1e-9, lines);
  }
});

test('where a grid has helped, sweeps alone move no chance by more than its error', () => {
  for (const text of [
    'based on: pig; greedy: on',
    'based on: pig; target: 40; knock: optional; last round: one turn each; greedy: on; meld: 12',
    'based on: pig; target: 50; when you farkle 2 times in a row: lose 7; negative totals: on',
    'based on: pig; target: 50; when you farkle: lose 1',
    'based on: pig; target: 50; when you farkle 2 times in a row: lose all points and gain 5',
  ]) {
    const race = finish(exactRace(finish(kitOf(rulesOf(text) as Tuned))!));
    assert.ok('chart' in race, text);
    const { chart, turns } = race;
    const sweep = new Sweep(turns);
    assert.ok(sweep.stride > 1, text);
    const solved = chart.chances.slice();
    const pass = function* () {
      yield* sweep.top(1e-10);
      yield* sweep.below(1e-12, false);
      return 'close' as const;
    };
    assert.ok(finish(untilRest(chart.chances, finish(sweep.setbacks()), 1e-9, pass)) < 1e-8, text);
    const near = chart.sides.all.filter(({ remote }) => !remote);
    const entries = near.flatMap((rival) => near.map((side) => chart.entry(side, rival)));
    const error = race.doubt + race.drifts[0]!;
    assert.ok(error < 1e-6, text);
    assertNear(largestGap(chart.chances, solved, entries), 0, error, text);
  }
});

test('a line that the race would leave out is named, and one that changes nothing is not', () => {
  const race = 'dice: 2; faces: 1 2 x; 1s = 2; 2s = 4; target: 8';
  for (const line of [
    'piggyback: on',
    'round starter: next player',
    'rounds: 3',
    'tie: last to get there',
    'when you farkle: gain 1',
    'when you farkle: lose total / 2',
    'when you farkle: miss a turn',
    'when you farkle: make each rival gain 2',
    'when you farkle: win the game',
    'when you farkle if round is 2: lose 2',
    'when you get hot dice: gain 2',
    'when you roll two 1s: lose 2',
    'when your turn ends: gain 2',
    'when you land on a rival’s total: they go back to their previous total',
  ]) {
    const rules = rulesOf(`${race}; ${line}`);
    const named = raced(position(rules, ''));
    assert.ok('line' in named && !rulesOf(race).lines.includes(named.line), line);
    assert.ok(rules.lines.includes(named.line), line);
  }
  const counted = rulesOf(`${race}; counter Flops: 0; when you farkle: add 1 to Flops`);
  assert.deepEqual(raced(position(counted, '')), raced(position(rulesOf(race), '')));
});

test('seeded games between best bots end as often as solved, and the quick bot does worse', () => {
  const rules = rulesOf(`${SHORT}; target: 8; meld: 3; knock: optional; greedy: on`);
  const result = raced(position(rules, ''));
  assert.ok('value' in result);
  const share = (bots: BotName[]) => {
    const played = finish(simulate(rules, { games: 1500, bots, seed: 1 }));
    assert.ok('wins' in played);
    return { won: played.wins[0]! / played.games, margin: played.winErrors[0]! };
  };
  const best = share(['best', 'best']);
  assertNear(best.won, result.value, best.margin);
  const quick = share(['quick', 'best']);
  assert.ok(quick.won < result.value, `${quick.won} is not below ${result.value}`);
});

test('the race is the same where WebAssembly is barred', () => {
  const text = 'based on: farkle; target: 1000; knock: automatic; insurance: on';
  const script = fileURLToPath(new URL('../testing/race-without-vectors.ts', import.meta.url));
  const plain = execFileSync(process.execPath, ['--import', 'tsx', script, text]);
  const result = raced(position(rulesOf(text), ''));
  assert.ok('value' in result);
  assertNear(Number(plain), result.value, 1e-12);
});
