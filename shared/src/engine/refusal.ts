/** Why something was not done: a code for programs and a sentence that a child can read. */
export interface Problem {
  readonly code: string;
  readonly message: string;
}

export class Refusal extends Error implements Problem {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Abandons the action in hand. Nothing that it had emitted so far is kept. */
export function refuse(code: string, message: string): never {
  throw new Refusal(code, message);
}
