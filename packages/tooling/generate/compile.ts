import peggy, { type ast } from 'peggy';
import { firstWords } from './first-words.ts';

type Node = ast.Expression | ast.Named;

const unit = (code: number): string => `\\u${code.toString(16).padStart(4, '0')}`;

const inClass = (char: string): string =>
  /[\\\]^/-]/.test(char) ? `\\${char}` : /[ -~“”„″×]/.test(char) ? char : unit(char.charCodeAt(0));

function characterClass({ parts, inverted, ignoreCase }: ast.CharacterClass): string {
  const body = parts.map((part) => [part as string].flat().map(inClass).join('-')).join('');
  return `/[${inverted ? '^' : ''}${body}]/${ignoreCase ? 'i' : ''}`;
}

const labelOf = (node: Node): string => (node.type === 'labeled' && node.label) || '';

/** The parameter that gives these elements' labels their values, for code that uses them. */
function parameter(elements: readonly Node[], code: string): string {
  const used = (label: string): string => (new RegExp(`\\b${label}\\b`).test(code) ? label : '');
  const labels = elements.map(labelOf).map(used).join().replace(/,+$/, '');
  return labels && `[${labels}]`;
}

function bound({ type, value }: ast.RepeatedBoundary): number | null {
  if (type !== 'constant') throw new Error('Only constant repeat counts are supported.');
  return value;
}

/**
 * Turns a Peggy grammar into a module of calls to peg/runtime.ts. Peggy parses and checks the
 * grammar. Code in it may use `options`, the `{{ }}` block and the labels of its own sequence.
 * A grammar of `words` reads lower-case words that each end in a space. Any other reads what people
 * have typed, and its literals must say that they match in any case. With a `part`, the parser is
 * of that rule alone.
 */
export function compile(source: string, name: string, words = false, part?: string): string {
  peggy.generate(source, { grammarSource: name, output: 'source' });
  const grammar = peggy.parser.parse(source, { grammarSource: name, reservedWords: [] });
  if (grammar.initializer) throw new Error(`${name}: use {{ }} rather than { } for helpers.`);
  const rules = new Map(grammar.rules.map((rule) => [rule.name, rule.expression]));
  const begun = new Set<string>();
  const written = new Map<string, string>();

  function reference(rule: string): string {
    if (!begun.has(rule)) {
      begun.add(rule);
      const [code, first] = [emit(rules.get(rule)!), words && firstWords(rule, rules)];
      written.set(rule, first ? `peg.atWords(${JSON.stringify(first.join(' '))}, ${code})` : code);
    }
    return written.has(rule) ? `$${rule}` : `peg.later(() => $${rule})`;
  }

  function sequence(elements: readonly Node[]): string {
    const parts = elements.map((element, at) => emit(element, elements.slice(0, at)));
    const places = elements.flatMap((node, at) => (node.type === 'labeled' && node.pick ? at : []));
    const list = `[${parts.join(', ')}]`;
    return places.length ? `peg.pluck(${list}, ${places.join(', ')})` : list;
  }

  function repeated({ expression, min, max, delimiter }: ast.Repeated): string {
    const most = bound(max);
    const given = [emit(expression), min ? bound(min) : most, delimiter && emit(delimiter), most];
    while (given.at(-1) === null) given.pop();
    return `peg.repeat(${given.map((value) => value ?? 'undefined').join(', ')})`;
  }

  function emit(node: Node, before: readonly Node[] = []): string {
    switch (node.type) {
      case 'literal':
        if (!node.ignoreCase && !words && /[a-z]/i.test(node.value))
          throw new Error(`${name}: write "${node.value}"i; literals ignore case.`);
        return JSON.stringify(node.value.toLowerCase());
      case 'class':
        return characterClass(node);
      case 'any':
        return '/[^]/';
      case 'rule_ref':
        return reference(node.name);
      case 'named':
      case 'group':
      case 'labeled':
        return emit(node.expression, before);
      case 'sequence':
        return sequence(node.elements);
      case 'choice':
        return `peg.choice(${node.alternatives.map((each) => emit(each)).join(', ')})`;
      case 'action': {
        const { expression, code } = node;
        const given =
          expression.type === 'sequence'
            ? parameter(expression.elements, code)
            : labelOf(expression);
        return `peg.action(${emit(expression)}, (${given}) => {${code}})`;
      }
      case 'semantic_and':
        return `peg.provided((${parameter(before, node.code)}) => {${node.code}})`;
      case 'semantic_not':
        return `peg.not(${emit({ ...node, type: 'semantic_and' }, before)})`;
      case 'simple_and':
        return `peg.not(peg.not(${emit(node.expression)}))`;
      case 'simple_not':
        return `peg.not(${emit(node.expression)})`;
      case 'text':
      case 'optional':
        return `peg.${node.type}(${emit(node.expression)})`;
      case 'zero_or_more':
        return `peg.repeat(${emit(node.expression)})`;
      case 'one_or_more':
        return `peg.repeat(${emit(node.expression)}, 1)`;
      case 'repeated':
        return repeated(node);
      default:
        throw new Error(`${name}: ${node.type} is not supported.`);
    }
  }

  const start = reference(part ?? grammar.rules[0]!.name);
  const unused = [...rules.keys()].filter((rule) => !written.has(rule));
  if (unused.length && !part) throw new Error(`${name}: nothing uses ${unused.join(', ')}.`);
  return `// @ts-nocheck
// Made from ${name} by npm run generate.
import * as peg from '../../language/peg/runtime.ts';

let options, start;

function grammar() {
${[grammar.topLevelInitializer ?? []].flat()[0]?.code ?? ''}
${[...written].map(([rule, code]) => `const $${rule} = ${code};`).join('\n')}
return ${start};
}

export function parse(text: string, given?: object): unknown {
  options = given;
  return peg.run((start ??= grammar()), text);
}
`;
}
