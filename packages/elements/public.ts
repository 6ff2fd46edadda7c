// housedice/elements. Importing it registers the elements.
import './full.ts';

export * from './index.ts';
