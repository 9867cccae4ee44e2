/** How a game plays out an action that is a list of steps, any of which may have to wait for a choice. */
export interface Agenda<Step, Question> {
  /** Settles one step. Gives the steps that it leads to, which go first, or a question. */
  take(step: Step): Step[] | Question;
  /** Opens a prompt that holds `rest`, so that its answer can run them, even after a restart. */
  ask(question: Question, rest: Step[]): void;
  /** The place of the step to take next, if that is not always the first. */
  next?(steps: readonly Step[]): number;
}

/** Takes steps until they run out, and then gives true, or until one of them asks. */
export function runAgenda<Step, Question>(
  agenda: Agenda<Step, Question>,
  first: Step[] | Question,
  later: readonly Step[] = [],
): boolean {
  let [outcome, rest] = [first, [...later]];
  while (Array.isArray(outcome)) {
    rest = [...outcome, ...rest];
    const [step] = rest.splice(agenda.next?.(rest) ?? 0, 1);
    if (step === undefined) return true;
    outcome = agenda.take(step);
  }
  agenda.ask(outcome, rest);
  return false;
}
