import type { Plugin } from 'vite';

const CREATE = /\w+\.createPolicy\("lit-html",\{createHTML:(\w+)=>\1\}\)/;

/**
 * Under `trusted-types lit-html` a policy can be made only once, and the second copy of Lit would
 * throw. So the copies in our scripts share the first one's.
 */
export const sharePolicy = (): Plugin => ({
  name: 'share-policy',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/lit-html/lit-html.js')) return null;
    if (!CREATE.test(code)) this.error('Lit no longer makes its Trusted Types policy as expected.');
    return {
      code: code.replace(CREATE, '(globalThis[Symbol.for("housedice.policy")]??=$&)'),
      map: null,
    };
  },
});
