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

/** For the `why…` functions, which give screens and rules the same reason, or nothing when all is well. */
export function refuseIf(code: string, why: string | undefined): void {
  if (why) refuse(code, why);
}

export function isProblem(outcome: object): outcome is Problem {
  return 'code' in outcome;
}

/** For the `plan…` functions, which give screens and rules the same plan, or the reason that there is none. */
export function allowed<Plan extends object>(plan: Plan | Problem | string): Plan {
  if (typeof plan === 'string') return refuse('not-allowed', plan);
  return isProblem(plan) ? refuse(plan.code, plan.message) : plan;
}
