import { transform } from 'lightningcss';
import ts from 'typescript';
import type { Plugin } from 'vite';

const version = (major: number, minor = 0): number => (major << 16) | (minor << 8);

// The oldest browsers that the docs promise; CSS that they lack is rewritten.
const targets = { chrome: version(120), firefox: version(121), safari: version(17, 4) };

function squeezeCss(css: string, filename: string): string {
  const { code } = transform({ filename, code: Buffer.from(css), minify: true, targets });
  return code.toString().replace(/[\\`]|\$(?=\{)/g, '\\$&');
}

/** Runs of white space mean one space in HTML, and none before the end of a tag. */
const squeezeHtml = (text: string): string =>
  text.replace(/\s*\n\s*(?=\/?>)/g, '').replace(/\s*\n\s*/g, ' ');

function squeeze(code: string, id: string): string {
  const source = ts.createSourceFile(id, code, ts.ScriptTarget.Latest);
  const edits: [start: number, end: number, text: string][] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isTaggedTemplateExpression(node) && /^(css|html|svg)$/.test(node.tag.getText(source))) {
      const { template } = node;
      const whole = ts.isNoSubstitutionTemplateLiteral(template);
      const pieces = whole
        ? [template]
        : [template.head, ...template.templateSpans.map((span) => span.literal)];
      for (const piece of pieces) {
        const text =
          whole && node.tag.getText(source) === 'css'
            ? `\`${squeezeCss(template.text, id)}\``
            : squeezeHtml(piece.getText(source));
        edits.push([piece.getStart(source), piece.end, text]);
      }
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return edits
    .sort((a, b) => b[0] - a[0])
    .reduce((text, [start, end, piece]) => text.slice(0, start) + piece + text.slice(end), code);
}

/** Minifies Lit's templates, which a JavaScript minifier must leave alone. */
export const squeezeTemplates = (): Plugin => ({
  name: 'squeeze-templates',
  enforce: 'pre',
  transform: (code, id) =>
    id.endsWith('.ts') && /\b(css|html|svg)`/.test(code)
      ? { code: squeeze(code, id), map: null }
      : null,
});
