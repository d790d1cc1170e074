/** A button of the dock. */
export interface Action {
  /** The move that it plays, or a name for what else it does. */
  id: string;
  label: string;
  run(): void;
  /**
   * `confirm` completes a gesture, and `offer` is a likely choice.
   * `last` ends a turn, and lies at the far end from the others.
   */
  kind?: 'confirm' | 'offer' | 'last';
  isOnlyChoice?: boolean;
  /** Why it cannot be done now. Tapping it then says so. */
  refusal?: string;
  key?: string;
}

/** What the dock says and offers at one moment. */
export interface Prompt {
  text: string;
  /** What would be lost, or what stands in the way. */
  warning?: string;
  actions: Action[];
  cancel?: () => void;
  /** A selector for the pieces that answer a question. The keyboard goes to the first. */
  asks?: string;
}
