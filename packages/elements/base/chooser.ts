import { html, type TemplateResult } from 'lit';
import { say, type Value } from '../../wording/index.ts';

/** A labelled menu, unless there is only one option. */
export function chooser<Option>(
  label: Value,
  options: readonly Option[],
  chosen: Option,
  choose: (option: Option) => void,
  name: (option: Option) => Value = String,
): TemplateResult | undefined {
  if (options.length < 2) return undefined;
  const change = ({ target }: Event): void =>
    choose(options[(target as HTMLSelectElement).selectedIndex]!);
  return html`<label class="row chooser">
    <span>${say(label)}</span>
    <select @change=${change}>
      ${options.map((option) => html`<option .selected=${option === chosen}>${say(name(option))}</option>`)}
    </select>
  </label>`;
}
