// npm run bench:limits. Each input is measured at a hundredth, a tenth and the whole of a limit,
// in a process of its own with a heap of 128 MB.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseLongRecord } from '../index.ts';
import { replay } from '../../referee/index.ts';
import { parseRules } from '../../authoring/index.ts';
import { RECORDS, RULES } from './inputs.ts';

interface Measure {
  readonly length: number;
  readonly outcome: string;
  /** Of the processor, so that a busy machine matters less. */
  readonly milliseconds: number;
  /** How far the process's peak memory rose. */
  readonly megabytes: number;
}

function prepare(name: string, scale: number): [text: string, run: () => string] {
  const rules = RULES[name]?.(scale);
  if (rules)
    return [
      rules,
      () => parseRules(rules).problems.find(({ severity }) => severity === 'error')?.code ?? 'read',
    ];
  const [ruleText, text] = RECORDS[name]!(scale);
  return [
    text,
    () => {
      const { record, problems } = parseLongRecord(text);
      const problem = record ? replay(parseRules(ruleText).rules!, record).problem : problems[0];
      return problem?.code ?? 'replayed';
    },
  ];
}

function measure(name: string, scale: number): Measure {
  prepare(name, 0.02)[1]();
  const [text, run] = prepare(name, scale);
  const [used, peak] = [process.cpuUsage(), process.resourceUsage().maxRSS];
  const outcome = run();
  const { user, system } = process.cpuUsage(used);
  const megabytes = (process.resourceUsage().maxRSS - peak) / 1024;
  return { length: text.length, outcome, milliseconds: (user + system) / 1000, megabytes };
}

function measureApart(name: string, scale: number): Measure {
  const flags = [...process.execArgv, '--max-old-space-size=128'];
  const args = [...flags, fileURLToPath(import.meta.url), name, String(scale)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Measure;
}

const [only, scale] = process.argv.slice(2);
if (only) console.log(JSON.stringify(measure(only, Number(scale))));
else
  for (const name of Object.keys({ ...RULES, ...RECORDS })) {
    console.log(name);
    let last = 0;
    for (const scale of [0.01, 0.1, 1]) {
      const { length, outcome, milliseconds, megabytes } = measureApart(name, scale);
      const growth = last ? `x${(milliseconds / last).toFixed(1)}` : '';
      last = milliseconds;
      console.log(
        `${length.toLocaleString('en').padStart(12)} characters${milliseconds.toFixed(0).padStart(7)} ms ${growth.padEnd(6)}${megabytes.toFixed(0).padStart(4)} MB more  ${outcome}`,
      );
    }
  }
