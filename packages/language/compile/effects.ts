import type { Effect as Compiled, Expression, Holder, Who as Seats } from '../../engine/index.ts';
import type { Effect, Who } from '../rules/terms.ts';
import { equal, minus, TOTAL, value } from './notation.ts';
import { counterKey, type Terms } from './terms.ts';

/** Every rival for whom it is highest among the rivals. */
const top = (of: Expression): Seats => ({
  rivals: equal(of, { kind: 'yours', of: { kind: 'most for a rival', of } }),
});

function compileWho(who: Who, terms: Terms): Seats {
  switch (who.kind) {
    case 'a rival':
    case 'next player':
    case 'previous player':
      return who.kind;
    case 'each rival':
      return { rivals: value(1) };
    case 'leader':
      return top(TOTAL);
    case 'lowest player':
      return top(minus(0, TOTAL));
    case 'round winner':
      return { rivals: { kind: 'won round' } };
    case 'round loser':
      return { rivals: { kind: 'lost round' } };
    case 'whose':
      return { rivals: terms.whose(who.test) };
  }
}

export function compileEffect(effect: Effect, terms: Terms): Compiled {
  const amount = 'amount' in effect ? terms.amount(effect.amount) : value(1);
  const tokens = (from: Holder, to: Holder): Compiled => ({
    kind: 'move tokens',
    from,
    to,
    amount,
  });
  switch (effect.kind) {
    case 'gain':
      return { kind: 'add', amount };
    case 'lose':
      return { kind: 'subtract', amount };
    case 'lose all':
      return { kind: 'wipe' };
    case 'add':
    case 'take':
    case 'set': {
      const sets = effect.kind === 'set';
      const by = effect.kind === 'take' ? minus(0, amount) : amount;
      return effect.counter
        ? { kind: sets ? 'set' : 'add to', counter: counterKey(effect.counter), amount: by }
        : { kind: sets ? 'set turn points' : 'add turn points', amount: by };
    }
    case 'ask':
      return {
        kind: 'ask for',
        counter: counterKey(effect.counter),
        amount,
        upTo: terms.amount(effect.upTo),
      };
    case 'ask word': {
      const { counter, words } = effect;
      return {
        kind: 'ask for',
        counter: counterKey(counter),
        amount,
        upTo: value(words.length),
        words,
      };
    }
    case 'pass left':
      return tokens('you', 'next player');
    case 'pass right':
      return tokens('you', 'previous player');
    case 'feed kitty':
      return tokens('you', 'kitty');
    case 'draw tokens':
      return tokens('kitty', 'you');
    case 'take tokens':
      return tokens(compileWho(effect.who, terms), 'you');
    case 'give tokens':
      return tokens('you', compileWho(effect.who, terms));
    case 'take kitty':
      return { kind: 'move tokens', from: 'kitty', to: 'you' };
    case 'make':
      return { ...compileEffect(effect.effect, terms), who: compileWho(effect.who, terms) };
    case 'farkle':
    case 'win':
    case 'send back':
    case 'go again':
    case 'reroll':
    case 'miss':
    case 'cross out':
    case 'go out':
    case 'go out safe':
    case 'win round':
      return { kind: effect.kind };
  }
}
