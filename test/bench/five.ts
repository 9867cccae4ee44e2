import type { Party, Person } from '../server/party.testkit.ts';
import { Tab } from '../server/tab.testkit.ts';
import { timed } from './figures.ts';

/** Five people on real sockets at one table. The first is the MC. */
export class Five {
  private constructor(readonly tabs: readonly Tab[]) {}

  static async at(party: Party, others: readonly Person[]): Promise<Five> {
    return new Five(await Promise.all([party.mc, ...others].map((person) => Tab.open(party, person))));
  }

  /** Milliseconds from sending an intent until the last of them has decoded its patch, and the bytes that one got. */
  async act(sender: Tab, intent: object): Promise<{ ms: number; bytes: number }> {
    const watcher = this.tabs.findLast((tab) => tab !== sender)!;
    const seen = this.tabs.map(({ room }) => new Promise((resolve) => room.onStateChange.once(resolve)));
    let acknowledged!: Promise<void>;
    // A refusal sends no patch, so it must end the wait.
    const ms = await timed(
      () => (
        (acknowledged = sender.act(intent)),
        Promise.race([Promise.all(seen), acknowledged.then(() => Promise.all(seen))])
      ),
    );
    await acknowledged;
    return { ms, bytes: watcher.lastFrame.length };
  }

  async leave(): Promise<void> {
    await Promise.all(this.tabs.map((tab) => tab.leave()));
  }
}
