export * from './generated/en.ts';
export { card } from './card/card.ts';
export { cardOf, inShort, lineRow, lineWords } from './card/line.ts';
export { plainCard } from './card/plain.ts';
export { CARD_FORMATS, printCard } from './card/print.ts';
export type { Row, Section, Sides } from './card/tree.ts';
export { boxDirections } from './directions.ts';
export { aFarkle, faceList, withArticle } from './faces.ts';
export { dateAndTime, decimal, percent } from './figures.ts';
export { LANGUAGES } from './generated/groups.ts';
export { CATALOGUE_ADDED, catalogues, CATALOGUES_KEY, type Catalogue } from './language.ts';
export { currentLanguage, ENGLISH } from './language.ts';
export {
  inLanguage,
  keepingLanguage,
  languageFor,
  primarySubtag,
  type Language,
} from './language.ts';
export { tag, toHtml, type Attributes, type Content, type Tag } from './markup.ts';
export { chain, list, named, titled, type List, type Message, type Value } from './message.ts';
export * from './narration.ts';
export { numberTyped } from './number-typed.ts';
export { explain, type Remark } from './practice.ts';
export { LINE_WORDS, quotesLines } from './quoted-lines.ts';
export { refusal } from './refusal.ts';
export { readReplacements } from './replacements.ts';
export { capital, say, sayAll, sayInEnglish } from './say.ts';
export { strategyText, type StrategyCard } from './strategy.ts';
export * from './moves.ts';
export * from './pad.ts';
export * from './table.ts';
export { lacking, worthOf, type Worth } from './worth.ts';
