import { evaluate } from './amount.ts';
import { without, type Dice } from './dice.ts';
import { matches, type Pattern, type Throw } from './pattern.ts';
import type { Occasion, Rules, Trigger } from './rules.ts';
import { scoringLines } from './scoring.ts';
import { mover, schedule, update, type EffectStep, type Game } from './state.ts';

/** What has just happened, for `when` and `for each` lines to answer. */
export interface Scene {
  readonly roll?: Throw;
  readonly hand?: Throw;
  /** A farkle of this many dice; 0 if the number is not known. */
  readonly farkle?: number;
  readonly hotDice?: boolean;
  readonly unqualified?: boolean;
  readonly landed?: boolean;
}

export interface Firing {
  readonly trigger: Trigger;
  /** The ways in which its pattern was found; none for a line without one. */
  readonly found: readonly Dice[];
}

/** One entry for each time that the line fires. */
function answers(on: Occasion, scene: Scene): Dice[][] {
  const once = (happened: unknown): Dice[][] => (happened ? [[]] : []);
  const ifFound = (pattern: Pattern, dice?: Throw): Dice[][] => {
    const found = dice ? matches(pattern, dice).map((match) => match.dice) : [];
    return found.length ? [found] : [];
  };
  switch (on.kind) {
    case 'each':
      return scene.roll?.dice.filter((face) => face === on.face).map((face) => [[face]]) ?? [];
    case 'roll':
      return ifFound(on.pattern, scene.roll);
    case 'finish':
      return ifFound(on.pattern, scene.hand);
    case 'farkle':
      return once(scene.farkle !== undefined && (on.dice ?? scene.farkle) === scene.farkle);
    case 'hot dice':
      return once(scene.hotDice);
    case 'fail to qualify':
      return once(scene.unqualified);
    case 'land':
      return once(scene.landed);
  }
}

export function firings(rules: Rules, scene: Scene): Firing[] {
  const fired: Firing[] = [];
  for (const trigger of rules.triggers)
    for (const found of answers(trigger.on, scene)) fired.push({ trigger, found });
  return fired;
}

/** Counts each event for the player, and lines up the effects of the lines that are due. */
export function fire(
  game: Game,
  fired: readonly Firing[],
  all: Dice,
  rivals: readonly number[] = [],
): void {
  if (!fired.length) return;
  const { rules, turn } = game;
  const lines = scoringLines(rules);
  const { scoring } = rules;
  const qualifiers =
    scoring.kind === 'hand' && without(all, scoring.qualify) ? scoring.qualify : [];
  const times = mover(game).times.slice();
  const steps: EffectStep[] = [];
  for (const { trigger, found } of fired) {
    const { inARow, fromTime = 1, line } = trigger;
    const index = rules.triggers.indexOf(trigger);
    const time = ++times[index]!;
    if (inARow) {
      const streak = ((mover(game).streaks[index] ?? 0) + 1) % inARow;
      turn.streaks = Object.assign(
        rules.triggers.map(() => 0),
        turn.streaks,
        { [index]: streak },
      );
      if (streak) continue;
    }
    if (time < fromTime) continue;
    for (const effect of trigger.effects) {
      const points =
        'amount' in effect
          ? Math.max(
              ...(found.length ? found : [all]).map((matched) =>
                evaluate(effect.amount, { all, matched, qualifiers, lines, times: time }),
              ),
            )
          : 0;
      steps.push({ kind: 'effect', effect: effect.kind, points, rivals, line });
    }
  }
  update(game, { times });
  schedule(game, steps);
}
