// Writes every generated/ folder.
import './games.ts';
import './parsers.ts';
import './wording.ts';
