/** What has been entered in a form and not yet sent. It outlasts a reload and a look elsewhere. */

import { Slots } from './store';

export const unsentForms = new Slots<object>('unsent');

/** Bind a form's controls to `fields`. Make it while a component is being set up. */
export class UnsentForm<Fields extends object> {
  fields: Fields;
  #blank: Fields;
  #slot;

  /** `name` tells this form from all others, such as "report.ID". */
  constructor(name: string, blank: Fields) {
    this.#blank = structuredClone(blank);
    this.#slot = unsentForms.at(name);
    this.fields = $state({ ...structuredClone(blank), ...this.#slot.read() });
    $effect(() => {
      if (JSON.stringify(this.fields) === JSON.stringify(this.#blank)) this.#slot.remove();
      else this.#slot.write(this.fields);
    });
  }

  /** Call it once the server has what was entered. */
  clear(): void {
    this.fields = structuredClone(this.#blank);
    // The component may be gone before its effect runs again.
    this.#slot.remove();
  }
}
