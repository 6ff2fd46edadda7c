import { named, type Value } from '../message.ts';

/** With capitals, so that any name reads as a noun: "your Die Before". */
export const counterName = (name: string): Value =>
  named(name.replace(/(^| )./gu, (first) => first.toUpperCase()));
